/*
 * What a threat sees: cells in its range and its cone, and unless sight is off, in a line that no
 * opaque cell hides. A cell does not hide itself. `ground` stands in for the map's own tiles.
 */
#ifndef TP_SIGHT_H
#define TP_SIGHT_H

#include "lib/map/map.h"

/* What a field's copy of the map says of a cell. A closed one is all of the first three. */
enum tp_ground {
    TP_GROUND_OPAQUE = 1,
    TP_GROUND_WALL = 2,
    TP_GROUND_BLOCKS_UNIT = 4,
    TP_GROUND_WHEN_OPEN = 8 /* this times the bits that it would have if it were not closed */
};

/* What a threat adds to the layer at a cell in its range. */
double tp_threat_value(const struct tp_threat *threat, tacpath_point cell);

typedef void (*tp_sight_visitor)(const void *context, tacpath_point cell, double value);

/*
 * Visits, once each, the cells that it sees, walls too. `sight` stands in for the map's switch.
 * Neither recurses nor allocates.
 */
void tp_threat_cast(const tacpath_map *map, const uint8_t *ground, bool sight,
                    const struct tp_threat *threat, tp_sight_visitor visit, const void *context);
/* Whether a cast would visit this cell, found without looking at the others. */
bool tp_threat_sees(const tacpath_map *map, const uint8_t *ground, const struct tp_threat *threat,
                    tacpath_point cell);

#endif
