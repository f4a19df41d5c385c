/* Text that grows, and paths. Whatever is returned is for tp_free, and NULL if memory ran out. */
#ifndef FORMATS_TEXT_H
#define FORMATS_TEXT_H

#include "base/error.h"
#include "formats/load.h"

/* Start from all zeros. */
typedef struct text_builder {
    char *text;
    size_t length, capacity;
    bool failed;
} text_builder;

void text_append(text_builder *builder, const char *format, ...) TP_PRINTF(2, 3);
char *text_finish(text_builder *builder);
char *text_concat(const char *one, const char *other);

/* Takes over `text`, which may be NULL. False if memory ran out, now or when `text` was made. */
bool text_list_add(text_list *list, char *text);
void text_list_sort(text_list *list);

/* What follows the last slash. */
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
/* The names in the folder that holds `path`, sorted, that have the extension of that format. */
tacpath_status path_list_beside(const char *path, map_format format, text_list *names,
                                tacpath_error *error);

#endif
