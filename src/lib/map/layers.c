/* Layers that hold a value for each cell, and the weights of all layers. */
#include "base/alloc.h"
#include "base/error.h"
#include "base/number.h"
#include "lib/map/edit.h"

#include <math.h>
#include <stdio.h>

const char *tacpath_map_layer_name(const tacpath_map *map, size_t index)
{
    return index < map->layer_count ? map->layers[index].name : NULL;
}

size_t tp_map_layer_index(const tacpath_map *map, tp_span name)
{
    size_t index = 0;
    while (index < map->layer_count && !tp_span_is(name, map->layers[index].name))
        index++;
    return index;
}

struct tp_layer_list tp_map_list_layers(const tacpath_map *map)
{
    struct tp_layer_list list = {""};
    size_t length = 0;
    for (size_t i = 0; i < map->layer_count; i++)
        length += (size_t)snprintf(list.text + length, sizeof list.text - length, "%s%s",
                                   i > 0 ? ", " : "", map->layers[i].name);
    return list;
}

tacpath_status tp_map_find_layer(const tacpath_map *map, const char *name, size_t *index,
                                 tacpath_error *error)
{
    const tp_span wanted = tp_span_of(name);
    const size_t found = tp_map_layer_index(map, wanted);
    if (found < map->layer_count) {
        *index = found;
        return TACPATH_OK;
    }
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "no layer is called '%.*s'; the map has %s",
                   TP_QUOTE(wanted), tp_map_list_layers(map).text);
}

static bool is_name(tp_span name)
{
    for (size_t i = 0; i < name.length; i++) {
        const char byte = name.text[i];
        if (!tp_is_letter(byte) && (i == 0 || !(tp_is_digit(byte) || byte == '_' || byte == '-')))
            return false;
    }
    return name.length > 0 && name.length < TP_LAYER_NAME_SIZE;
}

tacpath_status tp_check_word(tp_span name, const char *what, tacpath_error *error)
{
    if (is_name(name))
        return TACPATH_OK;
    return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                   "'%.*s' cannot name a %s: use a letter, then up to %d letters, digits, "
                   "'_' or '-'",
                   TP_QUOTE(name), what, TP_LAYER_NAME_SIZE - 2);
}

/*
 * A layer's name is also a key in the name of a search, as in "astar:danger=0". Only the three
 * oldest keys are refused: saved scenes may have layers with the name of any other.
 */
static tacpath_status check_new_layer(const tacpath_map *map, tp_span name, tacpath_error *error)
{
    const tacpath_status status = tp_check_word(name, "layer", error);
    if (status != TACPATH_OK)
        return status;
    if (tp_span_is(name, "bound") || tp_span_is(name, "count") || tp_span_is(name, "costs"))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "'%.*s' cannot name a layer: it is a key in the names of searches",
                       TP_QUOTE(name));
    if (tp_map_layer_index(map, name) < map->layer_count)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "the map already has a layer called '%.*s'",
                       TP_QUOTE(name));
    if (map->layer_count == TACPATH_MAX_LAYERS)
        return tp_fail(error, TACPATH_ERROR_LIMIT,
                       "more layers than the limit of %d, with terrain, hug and threat",
                       TACPATH_MAX_LAYERS);
    return TACPATH_OK;
}

tacpath_status tp_map_add_layer(tacpath_map *map, tp_span name, tacpath_error *error)
{
    const tacpath_status status = check_new_layer(map, name, error);
    if (status != TACPATH_OK)
        return status;
    struct tp_layer layer = {.weight = 1};
    layer.values = tp_allocate(tp_map_cell_count(map), sizeof *layer.values);
    if (!layer.values)
        return tp_fail_memory(error);
    for (size_t i = 0; i < name.length; i++)
        layer.name[i] = tp_lower(name.text[i]);
    map->layers[map->layer_count++] = layer;
    return TACPATH_OK;
}

static tacpath_status check_stored(const tacpath_map *map, size_t layer, tacpath_area area,
                                   tacpath_error *error)
{
    if (layer == TP_LAYER_HUG || layer == TP_LAYER_THREAT)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "the %s layer is worked out from the map, not given cell by cell",
                       map->layers[layer].name);
    return tp_map_check_area(map, area, error);
}

tacpath_status tacpath_map_get_layer(const tacpath_map *map, const char *layer, tacpath_area area,
                                     double *values, tacpath_error *error)
{
    size_t index = 0;
    tacpath_status status = tp_map_find_layer(map, layer, &index, error);
    if (status == TACPATH_OK)
        status = check_stored(map, index, area, error);
    if (status != TACPATH_OK)
        return status;
    const double *stored = map->layers[index].values;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const size_t first = tp_map_index(map, (tacpath_point){area.x, y});
        for (size_t at = first; at < first + (size_t)area.width; at++)
            *values++ = stored ? stored[at] : map->legend[tp_map_tile_at(map, at)].terrain;
    }
    return TACPATH_OK;
}

tacpath_status tp_check_terrain(double terrain, tacpath_error *error)
{
    if (terrain <= -1)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "terrain must be above -1, not %s",
                       tp_format_number(terrain).text);
    return tp_check_value(terrain, "terrain", error);
}

/* A wall has no terrain: it stays 0, whatever is written there. */
static bool holds_value(const tacpath_map *map, size_t layer, tacpath_point cell)
{
    return layer != TP_LAYER_TERRAIN || !tp_map_wall_tile_at(map, tp_map_index(map, cell));
}

static tacpath_status check_values(const tacpath_map *map, size_t layer, tacpath_area area,
                                   const double *values, tacpath_error *error)
{
    for (tacpath_point cell = {0, area.y}; cell.y < area.y + area.height; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++, values++) {
            if (!holds_value(map, layer, cell))
                continue;
            tacpath_error cause;
            const tacpath_status status = layer == TP_LAYER_TERRAIN
                                              ? tp_check_terrain(*values, &cause)
                                              : tp_check_value(*values, "a value", &cause);
            if (status != TACPATH_OK)
                return tp_fail(error, status, "cell %d,%d: %s", cell.x, cell.y, cause.message);
        }
    }
    return TACPATH_OK;
}

/* Gives each cell its tile's terrain to keep for itself. False if memory runs out. */
static bool take_tiles_away(tacpath_map *map, struct tp_layer *layer)
{
    const size_t count = tp_map_cell_count(map);
    double *terrain = tp_allocate(count, sizeof *terrain);
    if (!terrain)
        return false;
    for (size_t i = 0; i < count; i++) {
        terrain[i] = map->legend[tp_map_tile_at(map, i)].terrain;
        tp_map_put_tile(map, i, tp_map_wall_tile_at(map, i) ? '#' : '.');
    }
    tp_map_reset_legend(map);
    layer->values = terrain;
    return true;
}

/* Returns the area in which values changed. */
static tacpath_area store_values(tacpath_map *map, size_t layer, tacpath_area area,
                                 const double *values)
{
    tacpath_area changed = {0};
    for (tacpath_point cell = {0, area.y}; cell.y < area.y + area.height; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++, values++) {
            double *stored = &map->layers[layer].values[tp_map_index(map, cell)];
            if (*stored != *values && holds_value(map, layer, cell)) {
                *stored = *values;
                tp_area_include(&changed, cell);
            }
        }
    }
    return changed;
}

tacpath_status tacpath_map_set_layer(tacpath_map *map, const char *layer, tacpath_area area,
                                     const double *values, tacpath_error *error)
{
    const size_t index = tp_map_layer_index(map, tp_span_of(layer));
    const bool is_new = index == map->layer_count;
    tacpath_status status = check_stored(map, index, area, error);
    if (status == TACPATH_OK)
        status = check_values(map, index, area, values, error);
    if (status == TACPATH_OK && is_new)
        status = tp_map_add_layer(map, tp_span_of(layer), error);
    if (status != TACPATH_OK)
        return status;
    if (!map->layers[index].values && !take_tiles_away(map, &map->layers[index]))
        return tp_fail_memory(error);
    const tacpath_area changed = store_values(map, index, area, values);
    /* A new layer is news to every cell, even where it is zero. */
    tp_log_add(&map->log, TP_CHANGE_VALUES, is_new ? tacpath_map_area(map) : changed);
    return TACPATH_OK;
}

double tacpath_map_get_weight(const tacpath_map *map, const char *layer)
{
    const size_t index = tp_map_layer_index(map, tp_span_of(layer));
    return index < map->layer_count ? map->layers[index].weight : NAN;
}

tacpath_status tp_check_weight(double weight, tacpath_error *error)
{
    if (weight < 0)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "a weight must be 0 or more, not %s",
                       tp_format_number(weight).text);
    return tp_check_value(weight, "a weight", error);
}

tacpath_status tacpath_map_set_weight(tacpath_map *map, const char *layer, double weight,
                                      tacpath_error *error)
{
    size_t index = 0;
    tacpath_status status = tp_check_weight(weight, error);
    if (status == TACPATH_OK)
        status = tp_map_find_layer(map, layer, &index, error);
    if (status == TACPATH_OK && weight != map->layers[index].weight) {
        map->layers[index].weight = weight;
        tp_log_add(&map->log, TP_CHANGE_VALUES, tacpath_map_area(map));
    }
    return status;
}
