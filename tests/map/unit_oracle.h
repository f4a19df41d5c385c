/* Random units and doors, and an oracle for them that reads only the map's public getters. */
#ifndef TEST_UNIT_ORACLE_H
#define TEST_UNIT_ORACLE_H

#include "search/oracle.h"
#include "search/random_map.h"

/* Changes the unit's size, a tile or a weight. Adds the unit if need be. */
void random_unit_edit(tp_random *random, tacpath_map *map, const char *unit);
/* Closes or opens a small area. */
void random_door(tp_random *random, tacpath_map *map);

/* With the walls and the costs that the map has for this unit. */
struct oracle oracle_for_unit(const tacpath_map *map, const char *unit);
/* INFINITY if a step is not legal. */
double oracle_route_cost(const struct oracle *oracle, const tacpath_point *cells, size_t count);

#endif
