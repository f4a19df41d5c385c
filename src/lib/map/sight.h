/* What a threat sees. */
#ifndef TP_SIGHT_H
#define TP_SIGHT_H

#include "lib/map/map.h"

typedef void (*tp_sight_visitor)(void *context, tacpath_point cell, double value);

/*
 * Visits, once each, every walkable cell in the threat's range that it sees, or with sight off
 * every one, giving strength * (range - distance) / range. Neither recurses nor allocates.
 */
void tp_threat_cast(const tacpath_map *map, const struct tp_threat *threat, tp_sight_visitor visit,
                    void *context);

#endif
