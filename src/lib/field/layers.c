#include "lib/field/layers.h"

#include <string.h>

#include "lib/field/threats.h"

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
        if (layer == TP_LAYER_TERRAIN && field->prices.unit.has_own_tiles)
            use_own_terrain(field, index, count, values);
    } else if (layer == TP_LAYER_TERRAIN) {
        for (size_t i = 0; i < count; i++)
            values[i] = tp_tile_terrain(field, tp_map_tile_at(map, index + i));
    } else if (layer == TP_LAYER_HUG) {
        for (size_t i = 0; i < count; i++)
            values[i] = tp_hug_at(field, field->prices.wall_distance[index + i]);
    } else {
        memset(values, 0, count * sizeof *values);
    }
}

const double *tp_layer_row(const tacpath_field *field, size_t layer, size_t index, size_t count,
                           double *room)
{
    if (layer == TP_LAYER_THREAT && field->prices.threat && !field->prices.job.done)
        return field->prices.threat + index;
    tp_layer_read(field, layer, index, count, room);
    return room;
}
