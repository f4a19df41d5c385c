/* What the parts of load_map share. */
#ifndef FORMATS_LOADER_H
#define FORMATS_LOADER_H

#include "base/error.h"
#include "formats/format_table.h"
#include "formats/load.h"

struct loader {
    const map_options *options;
    loaded_map *loaded; /* a reader sets its map, which the caller frees even after a failure */
    tacpath_error *error;
    char file[1024]; /* the one that notes and failures are about */
    bool lost_note;

    bool has_start, has_goal; /* as marked in a plain grid or a Tiled level */
    tacpath_point start, goal;
};

/* Makes `path` the file that later notes and failures name. */
void loader_blame(loader *job, const char *path);
void loader_note(loader *job, const char *format, ...) TP_PRINTF(2, 3);

/* For a matrix or a grid of only 0 and 1. */
tacpath_status fail_only_bits(tacpath_error *error);

/* Gives each cell of a row its terrain value, or INFINITY for a wall. */
typedef tacpath_status (*row_filler)(void *context, int32_t y, double *terrain);
/* Makes the map. It keeps plain tiles, which take less room, if no cell has terrain. */
tacpath_status loader_build_map(loader *job, int32_t width, int32_t height, row_filler fill,
                                void *context);

/* read.c. Reads any format but a scenario, and sets the map's format. */
tacpath_status read_map(loader *job, input_file *in, const format_entry *format);
/* The readers that the table of formats names. Each finds the format in `job->loaded`. */
map_reader read_with_library, read_grid, read_costs, read_picture, read_ros_map, read_tiled_level;

/* matrix_layer.c */
tacpath_status read_layer(loader *job, input_file *in, const char *name);

/* apply_options.c. Applies the options that concern movement and costs. */
tacpath_status apply_options(loader *job);

/* bundled.c. Sets `path`, for tp_free, if `name` is a bundled map's and no file's; else NULL. */
tacpath_status find_bundled_map(const char *name, char **path, tacpath_error *error);

#endif
