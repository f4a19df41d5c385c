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

static map_format format_by_content(const input *in)
{
    const input nameless = input_of_span("-", in->head);
    return detect_format(&nameless, 0);
}

static tacpath_status read_with_library(loader *job, input *in)
{
    char *overrides = tile_lines(job->options);
    if (!overrides)
        return tp_fail_memory(job->error);
    job->loaded->map = tacpath_map_read(input_read, in, overrides, job->error);
    tp_free(overrides);
    if (job->loaded->map)
        return TACPATH_OK;
    tacpath_error *error = job->error;
    const map_format format = format_by_content(in);
    if (error->status == TACPATH_ERROR_FORMAT && (format == FORMAT_GRID || format == FORMAT_MATRIX))
        tp_fail_at(error, error->line, error->status, "%s; for %s, give --input-format %s",
                   error->message, format_description(format), format_name(format));
    return error->status;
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

static tacpath_status read_as(loader *job, input *in, map_format format)
{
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

tacpath_status read_map(loader *job, input *in, map_format format)
{
    note_unused_options(job, format);
    /* The library goes by the first line, whatever the file's name or --input-format says. */
    if (format == FORMAT_SCENE || format == FORMAT_MOVINGAI)
        format = format_by_content(in) == FORMAT_SCENE ? FORMAT_SCENE : FORMAT_MOVINGAI;
    job->loaded->format = format;
    /* These can hold a number, as text, for every cell. */
    in->reads_ahead = format == FORMAT_SCENE || format == FORMAT_MATRIX || format == FORMAT_PGM;
    return input_outcome(in, read_as(job, in, format), job->error);
}
