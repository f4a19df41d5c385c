/* Hands a file to the reader for its format. */
#include "formats/loader.h"

#include "base/alloc.h"
#include "base/number.h"
#include "formats/text.h"

/* The library must know of --tile while it reads, or it would refuse the tile. */
static char *tile_lines(const map_options *options)
{
    text_builder lines = {0};
    for (int tile = 0; tile < OPTION_TILES; tile++) {
        const option_tile given = options->tiles[tile];
        if (given.kind == TACPATH_TILE_WALL)
            text_append(&lines, "tile %c wall\n", tile);
        else if (given.kind == TACPATH_TILE_TERRAIN)
            text_append(&lines, "tile %c %s\n", tile, tp_format_number(given.terrain).text);
    }
    return text_finish(&lines);
}

static tacpath_status read_with_library(loader *job, input *in)
{
    char *overrides = tile_lines(job->options);
    if (!overrides)
        return tp_fail_memory(job->error);
    job->loaded->map = tacpath_map_read(input_read, in, overrides, job->error);
    tp_free(overrides);
    if (!job->loaded->map)
        return job->error->status;
    /* The library goes by the first line, whatever --input-format says. */
    job->loaded->format = detect_format(in, 0) == FORMAT_SCENE ? FORMAT_SCENE : FORMAT_MOVINGAI;
    return TACPATH_OK;
}

static void note_unused_options(loader *job, map_format format)
{
    const map_options *options = job->options;
    const char *unused = options->walls.count > 0    ? "wall"
                         : options->floors.count > 0 ? "floor"
                         : options->has_skip         ? "skip"
                                                     : NULL;
    if (unused && format != FORMAT_GRID && format != FORMAT_MATRIX)
        loader_note(job, "--%s has no effect on %s", unused, format_description(format));
}

tacpath_status read_map(loader *job, input *in, map_format format)
{
    job->loaded->format = format;
    note_unused_options(job, format);
    switch (format) {
    case FORMAT_SCENE:
    case FORMAT_MOVINGAI:
        return read_with_library(job, in);
    case FORMAT_GRID:
        return read_grid(job, in);
    case FORMAT_MATRIX:
        return read_costs(job, in);
    case FORMAT_PNG:
    case FORMAT_PGM:
        return read_picture(job, in, format);
    case FORMAT_ROS:
        return read_ros_map(job, in);
    case FORMAT_SCENARIO:
        return tp_fail(job->error, TACPATH_ERROR_FORMAT, "this is a scenario, not a map");
    case FORMAT_UNKNOWN:
        break;
    }
    return tp_fail(job->error, TACPATH_ERROR_FORMAT, "the file is empty");
}
