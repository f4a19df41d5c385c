/* Reading a map: telling the two formats apart, and the rows that both have. */
#include "lib/map/read.h"

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "lib/map/words.h"

#include <errno.h>
#include <stdio.h>

tacpath_status tp_add_row(struct tp_reading *reading, size_t width, tacpath_error *error)
{
    tacpath_map *map = reading->map;
    if (map->width > 0 && width != (size_t)map->width)
        return tp_fail(error, TACPATH_ERROR_FORMAT,
                       "this row has %zu cells, but the map is %d wide", width, map->width);
    const tacpath_status status = tp_check_size((int64_t)width, map->height + 1, error);
    if (status != TACPATH_OK)
        return status;
    const size_t cells = width * ((size_t)map->height + 1);
    uint8_t *tiles = tp_reserve(map->tiles, &reading->tile_capacity, cells, sizeof *tiles);
    if (!tiles)
        return tp_fail_memory(error);
    map->tiles = tiles;
    map->width = (int32_t)width;
    map->height++;
    return TACPATH_OK;
}

static tacpath_status fail_tile(tp_span row, size_t column, int32_t y, tacpath_error *error)
{
    const char byte = row.text[column];
    if (tp_is_tile(byte))
        return tp_fail(error, TACPATH_ERROR_FORMAT,
                       "unknown tile '%c' at %zu,%d: give it a meaning with --tile %c=VALUE or "
                       "--tile %c=wall",
                       byte, column, y, byte, byte);
    if (tp_is_blank(byte))
        return tp_fail(error, TACPATH_ERROR_FORMAT, "the blank at %zu,%d is not a tile%s", column,
                       y, row.text[0] == '#' ? ", and comments are for the header only" : "");
    uint32_t character = 0;
    const size_t size = tp_utf8_decode(row.text + column, row.length - column, &character);
    return tp_fail(
        error, TACPATH_ERROR_FORMAT,
        "'%.*s' (U+%04X) at %zu,%d is not a tile: tiles, and --tile, take printable ASCII",
        (int)size, row.text + column, character, column, y);
}

tacpath_status tp_read_tile_row(struct tp_reading *reading, tacpath_error *error)
{
    tacpath_map *map = reading->map;
    const uint8_t *spellings = reading->spellings;
    tp_span row = tp_current_line(&reading->lines);
    while (tp_is_blank(row.text[row.length - 1]))
        row.length--;
    for (size_t x = 0; x < row.length; x++) {
        if (spellings[(uint8_t)row.text[x]] == 0)
            return fail_tile(row, x, map->height, error);
    }
    const tacpath_status status = tp_add_row(reading, row.length, error);
    if (status != TACPATH_OK)
        return status;
    uint8_t *tiles = map->tiles + tp_map_cell_count(map) - row.length;
    for (size_t x = 0; x < row.length; x++)
        tiles[x] = spellings[(uint8_t)row.text[x]];
    return TACPATH_OK;
}

static tacpath_status read_either(struct tp_reading *reading, tacpath_error *error)
{
    const tacpath_status status = tp_lines_next_filled(&reading->lines, error);
    if (status != TACPATH_OK)
        return status;
    if (!reading->lines.text)
        return tp_fail(error, TACPATH_ERROR_FORMAT, "the file is empty");
    tp_span rest = tp_current_line(&reading->lines);
    const tp_span word = tp_next_word(&rest);
    if (tp_span_is(word, "tacpath"))
        return tp_read_scene(reading, rest, error);
    if (tp_span_is(word, "type"))
        return tp_read_moving_ai(reading, rest, error);
    return tp_fail_at(
        error, reading->lines.number, TACPATH_ERROR_FORMAT,
        "a scene starts with 'tacpath 1' or 'tacpath 2', and a Moving AI map with 'type octile'");
}

/* Gives back the room that the rows did not need. */
static tacpath_status shrink(tacpath_map *map, tacpath_error *error)
{
    uint8_t *tiles = tp_resize(map->tiles, tp_map_cell_count(map), sizeof *tiles);
    if (!tiles)
        return tp_fail_memory(error);
    map->tiles = tiles;
    if (tacpath_map_has_tiles(map))
        return TACPATH_OK;
    struct tp_layer *terrain = &map->layers[TP_LAYER_TERRAIN];
    double *values = tp_resize(terrain->values, tp_map_cell_count(map), sizeof *values);
    if (!values)
        return tp_fail_memory(error);
    terrain->values = values;
    return TACPATH_OK;
}

tacpath_map *tacpath_map_read(tacpath_reader reader, void *context, const char *overrides,
                              tacpath_error *error)
{
    tacpath_map *map = tp_map_new_empty();
    if (!map) {
        tp_fail_memory(error);
        return NULL;
    }
    struct tp_reading reading = {
        .lines = tp_lines_open(reader, context),
        .overrides = overrides ? overrides : "",
        .map = map,
    };
    tacpath_error cause;
    tacpath_status status = read_either(&reading, &cause);
    if (status == TACPATH_OK)
        status = shrink(map, &cause);
    if (status == TACPATH_OK)
        status = tp_apply_waiting(&reading, &cause);
    if (status == TACPATH_OK && !tp_log_open(&map->log, tacpath_map_area(map)))
        status = tp_fail_memory(&cause);
    tp_lines_close(&reading.lines);
    for (size_t i = map->threat_count; i < reading.threat_count; i++)
        tp_free(reading.threats[i].guard.stops);
    tp_free(reading.threats);
    tp_free(reading.edges);
    tp_free(reading.units);
    tp_free(reading.closed);
    tp_free(reading.comments);
    if (status == TACPATH_OK)
        return map;
    tacpath_map_free(map);
    if (error)
        *error = cause;
    return NULL;
}

tacpath_map *tacpath_map_load(const char *path, const char *overrides, tacpath_error *error)
{
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        tp_fail_system(error, "open", errno);
        return NULL;
    }
    tacpath_map *map = tacpath_map_read(tp_read_stream, stream, overrides, error);
    fclose(stream);
    return map;
}
