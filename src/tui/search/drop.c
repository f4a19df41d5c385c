#include "tui/search/drop.h"

enum { DROPPED_STRENGTH = 40, DROPPED_RANGE = 6 };

static tacpath_status add_threat(tacpath_map *map, tacpath_point cell, tacpath_error *error)
{
    const size_t count = tacpath_map_threat_count(map);
    double strength = DROPPED_STRENGTH;
    int32_t range = DROPPED_RANGE;
    if (count > 0)
        tacpath_map_get_threat(map, count - 1, NULL, &strength, &range);
    return tacpath_map_set_threat(map, count, cell, strength, range, error);
}

tacpath_status drop_apply(const drop *self, tacpath_map *map, tacpath_error *error)
{
    if (self->kind == DROP_THREAT)
        return add_threat(map, self->cell, error);
    if (self->kind == DROP_BREACH)
        return tacpath_map_set_wall(map, self->cell, false, error);
    return tacpath_map_set_closed(map, cell_area(self->cell),
                                  !tacpath_map_is_closed(map, self->cell), error);
}

tacpath_status drop_revert(const drop *self, tacpath_map *map, tacpath_error *error)
{
    if (self->kind == DROP_THREAT)
        return tacpath_map_remove_threat(map, tacpath_map_threat_count(map) - 1, error);
    if (self->kind == DROP_BREACH)
        return tacpath_map_set_tiles(map, cell_area(self->cell), &self->tile, error);
    return drop_apply(self, map, error);
}
