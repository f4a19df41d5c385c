/* Patrols and walls: making patrols that keep clear of them, and warning of one that does not. */
#ifndef FORMATS_PATROLS_H
#define FORMATS_PATROLS_H

#include "tacpath.h"

enum { MOST_BEAT_STEPS = 1024 };

/*
 * Gives each threat that neither patrols nor turns a straight beat of at most `most_steps`, there
 * and back. One with no room stays as it is. A seed gives the same beats on every platform.
 */
tacpath_status add_patrols(tacpath_map *map, int32_t most_steps, uint64_t seed,
                           tacpath_error *error);

typedef struct patrol_warning {
    char text[128]; /* such as "the patrol from 1,2 to 8,2 crosses the wall at 4,2" */
} patrol_warning;

/* Whether a leg of this threat's patrol crosses a wall. If so, the warning tells of the first. */
bool patrol_crosses_wall(const tacpath_map *map, size_t threat, patrol_warning *warning);

#endif
