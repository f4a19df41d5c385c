/* Saving that leaves either the old file or the whole new one, whatever happens on the way. */
#ifndef FORMATS_SAVE_H
#define FORMATS_SAVE_H

#include <stdio.h>

#include "tacpath.h"

typedef struct save_file {
    FILE *stream; /* write here; errors are picked up by save_commit */
    char *target, *temporary;
} save_file;

/*
 * A file that exists keeps its permissions, and a symbolic link keeps pointing at it. "-" is
 * standard output, which like a pipe or a device is written directly. Messages omit the path.
 */
tacpath_status save_begin(save_file *file, const char *path, tacpath_error *error);
/* One of these two must follow a save_begin that succeeded. */
tacpath_status save_commit(save_file *file, tacpath_error *error);
void save_abandon(save_file *file);

/* All three steps. It replaces whatever is at `path`: ask format_of_file first if that matters. */
tacpath_status save_scene(const tacpath_map *map, const char *path, tacpath_error *error);

#endif
