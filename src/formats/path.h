/* Names of files. A new one is for tp_free, and NULL if memory ran out. */
#ifndef FORMATS_PATH_H
#define FORMATS_PATH_H

#include "formats/format.h"
#include "formats/text.h"

/* What follows the last slash, within `path`. */
const char *path_base(const char *path);
/* The base's last dot and what follows it; without one, the end of the path. */
const char *path_extension(const char *path);
char *path_with_extension(const char *path, const char *extension);
/* `name` as seen from the folder that holds `path`. Never "-". */
char *path_beside(const char *path, const char *name);
/* Whether something other than a folder is there. */
bool path_is_file(const char *path);
/* Whether it is a file that can be looked into without using it up, unlike a pipe. */
bool path_is_regular(const char *path);
/* True also of a file that ends within the text. This glance does not make it an input. */
bool file_starts_with(const char *path, const char *text);
/* The names in the folder that holds `path`, sorted, that have the extension of that format. */
tacpath_status path_list_beside(const char *path, map_format format, text_list *names,
                                tacpath_error *error);

#endif
