#include "formats/loader.h"

#include "base/alloc.h"
#include "formats/text.h"

#include <math.h>
#include <stdarg.h>

void loader_blame(loader *job, const char *path)
{
    tp_safe_text(job->file, sizeof job->file, is_standard_stream(path) ? "standard input" : path);
}

void loader_note(loader *job, const char *format, ...)
{
    char note[sizeof job->file + sizeof job->error->message];
    const size_t start = (size_t)snprintf(note, sizeof note, "%s: ", job->file);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note + start, sizeof note - start, format, arguments);
    va_end(arguments);
    tp_safe_text(note, sizeof note, note);
    job->lost_note |= !text_list_add(&job->loaded->notes, tp_copy_text(note));
}

tacpath_status fail_only_bits(tacpath_error *error)
{
    return tp_fail(error, TACPATH_ERROR_FORMAT,
                   "a grid of only 0 and 1 is ambiguous: say which is the wall, with --wall 0 or "
                   "--wall 1");
}

static tacpath_status set_row(tacpath_map *map, tacpath_area row, double *terrain, char *tiles,
                              tacpath_error *error)
{
    bool has_terrain = false;
    for (int32_t x = 0; x < row.width; x++) {
        tiles[x] = isinf(terrain[x]) ? '#' : '.';
        if (tiles[x] == '#')
            terrain[x] = 0;
        has_terrain |= terrain[x] != 0;
    }
    const tacpath_status status = tacpath_map_set_tiles(map, row, tiles, error);
    return status == TACPATH_OK && has_terrain
               ? tacpath_map_set_layer(map, "terrain", row, terrain, error)
               : status;
}

tacpath_status loader_build_map(loader *job, int32_t width, int32_t height, row_filler fill,
                                void *context)
{
    tacpath_map *map = job->loaded->map = tacpath_map_new(width, height, job->error);
    if (!map)
        return job->error->status;
    double *terrain = tp_allocate((size_t)width, sizeof *terrain);
    char *tiles = tp_allocate((size_t)width, 1);
    tacpath_status status = terrain && tiles ? TACPATH_OK : tp_fail_memory(job->error);
    for (int32_t y = 0; terrain && tiles && status == TACPATH_OK && y < height; y++) {
        status = fill(context, y, terrain);
        if (status == TACPATH_OK)
            status = set_row(map, (tacpath_area){0, y, width, 1}, terrain, tiles, job->error);
    }
    tp_free(terrain);
    tp_free(tiles);
    return status;
}
