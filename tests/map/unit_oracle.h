/* Random units and doors, and an oracle for them that reads only the map's public getters. */
#ifndef TEST_UNIT_ORACLE_H
#define TEST_UNIT_ORACLE_H

#include "search/oracle.h"
#include "search/random_map.h"

/* Changes the unit's size, a tile or a weight. Adds the unit if need be. */
void random_unit_edit(tp_random *random, tacpath_map *map, const char *unit);
/* That, or a door that opens or shuts, or any other edit. */
void random_unit_or_map_edit(tp_random *random, tacpath_map *map, const char *unit);
/* False if no cell turned up where the oracle's unit can stand. */
bool random_standing(tp_random *random, const struct oracle *oracle, tacpath_point *cell);
/* The catalog's algorithms, less ida, which would take minutes on a random map. */
const char *quick_algorithm(size_t index);

/* With the walls and the costs that the map has for this unit. */
struct oracle oracle_for_unit(const tacpath_map *map, const char *unit);
/* INFINITY at a wall, and off the map. */
double oracle_cost(const struct oracle *oracle, tacpath_point cell);
/* INFINITY if a step is not legal. */
double oracle_route_cost(const struct oracle *oracle, const tacpath_point *cells, size_t count);
/* Checks a finished query's status, steps, cost and bound. Returns the routes found, 0 or 1. */
size_t assert_outcome_suits(struct oracle *oracle, const tacpath_search *search,
                            tacpath_status status, tacpath_point start, tacpath_point goal);

#endif
