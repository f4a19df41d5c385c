/* Legs measured the plain way, by clipping them to each cell, and random graphs to measure. */
#ifndef TEST_RULER_H
#define TEST_RULER_H

#include "search/oracle.h"
#include "search/random_map.h"

/* The share of the leg, from 0 to 1, that is inside the cell. Negative if it misses the cell. */
double share_inside(tacpath_point from, tacpath_point to, tacpath_point cell);
/* INFINITY unless the leg is clear. */
double leg_cost(const struct oracle *oracle, tacpath_point from, tacpath_point to);
double line_cost(const struct oracle *oracle, const tacpath_point *corners, size_t count);

/* Adds an edge, often from the end of another, and with no regard for walls. */
void random_edge(tp_random *random, tacpath_map *map);

#endif
