/* A scene: its version, its header, a grid of tiles or of terrain, and the user's layers. */
#include "base/array.h"
#include "base/error.h"
#include "lib/map/read.h"
#include "lib/map/words.h"

/* Room for the most cases, threats, edges and text that a map can hold. */
enum { MAX_HEADER_LINES = 2500000 };

typedef tacpath_status (*row_reader)(struct tp_reading *reading, tacpath_error *error);

static tacpath_status read_version(tp_span rest, tacpath_error *error)
{
    const tp_span word = tp_next_word(&rest);
    if (tp_span_is(word, "1") || tp_span_is(word, "2"))
        return tp_take_end(&rest, error);
    if (tp_is_whole_number(word) && word.text[0] != '0')
        return tp_fail(error, TACPATH_ERROR_FORMAT,
                       "this scene is of version %.*s, which is newer than this tacpath reads: "
                       "it reads versions 1 and 2",
                       TP_QUOTE(word));
    return tp_fail_word(word, "the scene's version", "1 or 2", error);
}

/* Stops at the line that starts the grid. */
static tacpath_status read_header(struct tp_reading *reading, bool *has_tiles, tacpath_error *error)
{
    tp_lines *lines = &reading->lines;
    for (;;) {
        tacpath_status status = tp_lines_next_filled(lines, error);
        if (status != TACPATH_OK)
            return status;
        if (!lines->text)
            return tp_fail(error, TACPATH_ERROR_FORMAT,
                           "the scene has no grid: put a line 'map' before its rows");
        if (lines->number > MAX_HEADER_LINES || lines->total > TP_MAX_HEADER_SIZE)
            return tp_fail(error, TACPATH_ERROR_LIMIT,
                           "the header is longer than the limit of %d lines or 64 MiB",
                           MAX_HEADER_LINES);
        tp_span rest = tp_current_line(lines);
        const tp_span word = tp_next_word(&rest);
        *has_tiles = tp_span_is(word, "map");
        if (*has_tiles || tp_span_is(word, "terrain"))
            return tp_take_end(&rest, error);
        reading->line = lines->number;
        status = tp_read_header_line(reading, tp_current_line(lines), error);
        if (status != TACPATH_OK)
            return status;
    }
}

/* A row of tiles holds no blank, so none can be taken for "layer NAME". */
static bool at_layer_or_end(const tp_lines *lines)
{
    if (!lines->text)
        return true;
    tp_span rest = tp_current_line(lines);
    return tp_span_is(tp_next_word(&rest), "layer") && tp_has_words(rest);
}

static tacpath_status take_terrain(tp_span *rest, uint8_t *tile, double *terrain,
                                   tacpath_error *error)
{
    tp_span word = tp_next_word(rest);
    *tile = word.length == 1 && word.text[0] == '#' ? '#' : '.';
    *terrain = 0;
    if (*tile == '#')
        return TACPATH_OK;
    const tacpath_status status = tp_take_number(&word, "terrain other than #", terrain, error);
    return status == TACPATH_OK ? tp_check_terrain(*terrain, error) : status;
}

static tacpath_status read_terrain_row(struct tp_reading *reading, tacpath_error *error)
{
    tacpath_map *map = reading->map;
    tp_span rest = tp_current_line(&reading->lines);
    const size_t first = tp_map_cell_count(map);
    tacpath_status status = tp_add_row(reading, tp_count_words(rest), error);
    if (status != TACPATH_OK)
        return status;
    const size_t end = tp_map_cell_count(map);
    struct tp_layer *layer = &map->layers[TP_LAYER_TERRAIN];
    double *values = tp_reserve(layer->values, &reading->terrain_capacity, end, sizeof *values);
    if (!values)
        return tp_fail_memory(error);
    layer->values = values;
    for (size_t at = first; status == TACPATH_OK && at < end; at++)
        status = take_terrain(&rest, &map->tiles[at], &values[at], error);
    return status;
}

static tacpath_status read_grid(struct tp_reading *reading, row_reader read_row,
                                tacpath_error *error)
{
    tacpath_status status = tp_lines_next_filled(&reading->lines, error);
    while (status == TACPATH_OK && !at_layer_or_end(&reading->lines)) {
        status = read_row(reading, error);
        if (status == TACPATH_OK)
            status = tp_lines_next_filled(&reading->lines, error);
    }
    if (status == TACPATH_OK && reading->map->height == 0)
        return tp_fail(error, TACPATH_ERROR_FORMAT, "the grid has no rows");
    return status;
}

static tacpath_status read_layer_row(const tacpath_map *map, tp_span rest, int32_t y,
                                     tacpath_error *error)
{
    const struct tp_layer *layer = &map->layers[map->layer_count - 1];
    const size_t count = tp_count_words(rest);
    if (y == map->height)
        return tp_fail(error, TACPATH_ERROR_FORMAT, "layer %s has more rows than the map's %d",
                       layer->name, map->height);
    if (count != (size_t)map->width)
        return tp_fail(
            error, TACPATH_ERROR_FORMAT,
            "this row of layer %s has %zu numbers between blanks, but the map is %d wide",
            layer->name, count, map->width);
    double *values = layer->values + tp_map_index(map, (tacpath_point){0, y});
    tacpath_status status = TACPATH_OK;
    for (size_t x = 0; status == TACPATH_OK && x < count; x++) {
        status = tp_take_number(&rest, "a layer's value", &values[x], error);
        if (status == TACPATH_OK)
            status = tp_check_value(values[x], "a layer's value", error);
    }
    return status;
}

static tacpath_status read_layer(struct tp_reading *reading, tacpath_error *error)
{
    tacpath_map *map = reading->map;
    tp_lines *lines = &reading->lines;
    tp_span name = tp_current_line(lines);
    tp_next_word(&name);
    tacpath_status status = tp_map_add_layer(map, tp_trim(name), error);
    if (status == TACPATH_OK)
        status = tp_lines_next_filled(lines, error);
    int32_t y = 0;
    for (; status == TACPATH_OK && !at_layer_or_end(lines); y++) {
        status = read_layer_row(map, tp_current_line(lines), y, error);
        if (status == TACPATH_OK)
            status = tp_lines_next_filled(lines, error);
    }
    if (status == TACPATH_OK && y < map->height)
        return tp_fail(error, TACPATH_ERROR_FORMAT, "layer %s ends after %d of the map's %d rows",
                       map->layers[map->layer_count - 1].name, y, map->height);
    return status;
}

static tacpath_status read_body(struct tp_reading *reading, bool has_tiles, tacpath_error *error)
{
    if (!has_tiles && reading->has_tile_lines)
        return tp_fail(error, TACPATH_ERROR_FORMAT,
                       "a grid of terrain values has no tiles, so it takes no tile line or --tile");
    tacpath_status status =
        read_grid(reading, has_tiles ? tp_read_tile_row : read_terrain_row, error);
    while (status == TACPATH_OK && reading->lines.text)
        status = read_layer(reading, error);
    return status;
}

tacpath_status tp_read_scene(struct tp_reading *reading, tp_span rest, tacpath_error *error)
{
    bool has_tiles = true;
    tacpath_status status = read_version(rest, error);
    if (status == TACPATH_OK)
        status = read_header(reading, &has_tiles, error);
    if (status != TACPATH_OK)
        return tp_blame_line(status, reading->lines.number, error);
    status = tp_end_header(reading, error);
    if (status != TACPATH_OK)
        return status;
    status = read_body(reading, has_tiles, error);
    return tp_blame_line(status, reading->lines.number, error);
}
