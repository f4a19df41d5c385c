#include "lib/field/layers.h"

#include <math.h>
#include <string.h>

#include "lib/field/threats.h"

/* Whether it is known to add nothing, without a look at its cells. */
static bool is_empty(const tacpath_field *field, size_t layer)
{
    if (layer == TP_LAYER_HUG)
        return field->map->hug_count == 0;
    return layer == TP_LAYER_THREAT && (!field->prices.threat || field->prices.weights[layer] == 0);
}

static void use_own_terrain(const tacpath_field *field, size_t index, size_t count, double *values)
{
    const struct tp_unit *unit = &field->prices.unit;
    for (size_t i = 0; i < count; i++) {
        const size_t tile = tp_map_tile_at(field->map, index + i);
        if (unit->kinds[tile] != TACPATH_TILE_UNKNOWN)
            values[i] = unit->terrain[tile];
    }
}

void tp_layer_read(const tacpath_field *field, size_t layer, size_t index, size_t count,
                   double *values)
{
    const tacpath_map *map = field->map;
    const double *stored =
        layer == TP_LAYER_THREAT ? tp_threats_read(field) : map->layers[layer].values;
    if (stored) {
        memcpy(values, stored + index, count * sizeof *values);
    } else if (layer == TP_LAYER_TERRAIN) {
        for (size_t i = 0; i < count; i++)
            values[i] = map->legend[tp_map_tile_at(map, index + i)].terrain;
    } else if (layer == TP_LAYER_HUG) {
        for (size_t i = 0; i < count; i++) {
            const size_t level = (size_t)field->prices.wall_distance[index + i] - 1;
            values[i] = level < map->hug_count ? map->hug[level] : 0;
        }
    } else {
        memset(values, 0, count * sizeof *values);
    }
    if (layer == TP_LAYER_TERRAIN && field->prices.unit.has_own_tiles)
        use_own_terrain(field, index, count, values);
}

void tp_layer_range_merge(struct tp_layer_range *range, struct tp_layer_range other)
{
    if (other.least < range->least)
        range->least = other.least;
    if (other.least_nonzero < range->least_nonzero)
        range->least_nonzero = other.least_nonzero;
    if (other.magnitude > range->magnitude)
        range->magnitude = other.magnitude;
}

struct tp_layer_range tp_layer_measure(const tacpath_field *field, size_t layer, tacpath_area block)
{
    if (is_empty(field, layer))
        return (struct tp_layer_range){0, INFINITY, 0};

    struct tp_layer_range range = {INFINITY, INFINITY, 0};
    for (int32_t y = block.y; y < block.y + block.height; y++) {
        const size_t index = tp_field_index(field, (tacpath_point){block.x, y});
        double values[TP_BLOCK_SIDE];
        tp_layer_read(field, layer, index, (size_t)block.width, values);
        for (size_t i = 0; i < (size_t)block.width; i++) {
            const double value = values[i];
            if (!tp_field_is_wall(field, index + i))
                tp_layer_range_merge(
                    &range,
                    (struct tp_layer_range){value, value != 0 ? value : INFINITY, fabs(value)});
        }
    }
    return range;
}
