/* A kind of unit, and what a cell of the map is to it. */
#ifndef TP_UNIT_H
#define TP_UNIT_H

#include "lib/map/map.h"

/* For the searches that name none. Most maps lack it, and then they have a plain unit. */
#define TP_DEFAULT_UNIT "default"

struct tp_unit {
    char name[TP_LAYER_NAME_SIZE]; /* in lower case */
    int32_t size;
    bool has_own_tiles;
    uint8_t kinds[TP_TILE_COUNT]; /* TACPATH_TILE_UNKNOWN where it follows the legend */
    double terrain[TP_TILE_COUNT];
    bool has_own_weight[TACPATH_MAX_LAYERS];
    double weights[TACPATH_MAX_LAYERS];
};

/* With "", the default unit or else a plain one. Otherwise NULL if there is none of that name. */
const struct tp_unit *tp_map_unit(const tacpath_map *map, const char *name);
/* The error lists the units that there are. */
tacpath_status tp_refuse_unit(const tacpath_map *map, tp_span name, tacpath_error *error);
/* Has every unit follow the legend for this tile. */
void tp_units_forget_tile(tacpath_map *map, size_t tile);

/* The square that the unit covers. It may reach off the map. */
static inline tacpath_area tp_unit_square(const struct tp_unit *unit, tacpath_point cell)
{
    const int32_t before = (unit->size - 1) / 2;
    return (tacpath_area){cell.x - before, cell.y - before, unit->size, unit->size};
}

static inline bool tp_tile_blocks_unit(const tacpath_map *map, const struct tp_unit *unit,
                                       size_t tile)
{
    return unit->kinds[tile] == TACPATH_TILE_UNKNOWN ? map->legend[tile].kind == TACPATH_TILE_WALL
                                                     : unit->kinds[tile] == TACPATH_TILE_WALL;
}

/* Whether no part of the unit may be on this cell. */
static inline bool tp_blocks_unit(const tacpath_map *map, const struct tp_unit *unit, size_t index)
{
    return tp_map_closed_at(map, index) || tp_tile_blocks_unit(map, unit, map->tiles[index]);
}

#endif
