/* Each layer's value at a cell, wherever it is kept. */
#ifndef TP_LAYERS_H
#define TP_LAYERS_H

#include "lib/field/field.h"

/* Reads `count` cells on from `index`. Values at walls mean nothing. */
void tp_layer_read(const tacpath_field *field, size_t layer, size_t index, size_t count,
                   double *values);
/* The same, but it saves the copy where it can, and uses `room` where it cannot. */
const double *tp_layer_row(const tacpath_field *field, size_t layer, size_t index, size_t count,
                           double *room);

static inline double tp_tile_terrain(const tacpath_field *field, size_t tile)
{
    const struct tp_unit *unit = &field->prices.unit;
    return unit->kinds[tile] != TACPATH_TILE_UNKNOWN ? unit->terrain[tile]
                                                     : field->map->legend[tile].terrain;
}

static inline double tp_hug_at(const tacpath_field *field, size_t wall_distance)
{
    return wall_distance - 1 < field->map->hug_count ? field->map->hug[wall_distance - 1] : 0;
}

/* What a value of the layer adds to a cell's cost. */
static inline double tp_layer_weigh(const tacpath_field *field, size_t layer, double value)
{
    return value / field->prices.divisors[layer] * field->prices.weights[layer];
}

#endif
