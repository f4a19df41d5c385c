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

static map_format format_by_content(const input_file *in)
{
    const input_file nameless = input_of_span("-", in->head);
    return detect_format(&nameless, 0)->id;
}

tacpath_status read_with_library(loader *job, input_file *in)
{
    /* The library goes by the first line, whatever the file's name or --input-format says. */
    const map_format format = format_by_content(in);
    job->loaded->format = format == FORMAT_SCENE ? FORMAT_SCENE : FORMAT_MOVINGAI;

    char *overrides = tile_lines(job->options);
    if (!overrides)
        return tp_fail_memory(job->error);
    job->loaded->map = tacpath_map_read(input_read, in, overrides, job->error);
    tp_free(overrides);
    if (job->loaded->map)
        return TACPATH_OK;
    tacpath_error *error = job->error;
    if (error->status == TACPATH_ERROR_FORMAT && (format == FORMAT_GRID || format == FORMAT_MATRIX))
        tp_fail_at(error, error->line, error->status, "%s; for %s, give --input-format %s",
                   error->message, format_description(format), format_name(format));
    return error->status;
}

static void note_unused_options(loader *job, const format_entry *format)
{
    const map_options *options = job->options;
    const char *unused = options->walls.count > 0 && !format->takes_walls    ? "wall"
                         : options->floors.count > 0 && !format->takes_walls ? "floor"
                         : options->has_skip && !format->takes_skip          ? "skip"
                                                                             : NULL;
    if (unused)
        loader_note(job, "--%s has no effect on %s", unused, format->description);
    if (options->wall_layers.count > 0 && format->read_map != read_tiled_level)
        loader_note(job, "--wall-layer has no effect on %s", format->description);
}

tacpath_status read_map(loader *job, input_file *in, const format_entry *format)
{
    if (format->id == FORMAT_SCENARIO)
        return tp_fail(job->error, TACPATH_ERROR_FORMAT, "this is a scenario, not a map");
    if (format == format_entry_of(FORMAT_UNKNOWN))
        return tp_fail(job->error, TACPATH_ERROR_FORMAT, "the file is empty");
    if (!format->read_map)
        return tp_fail(job->error, TACPATH_ERROR_FORMAT,
                       "this is %s, which tacpath does not read; %s", format->description,
                       format->advice);
    note_unused_options(job, format);
    job->loaded->format = format->id;
    return format->read_map(job, in);
}
