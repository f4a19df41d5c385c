/* Answers worked out the plain way, in doubles, from a map's public getters alone. */
#ifndef TEST_ORACLE_H
#define TEST_ORACLE_H

#include "tacpath.h"

struct oracle {
    int32_t width, height;
    tacpath_diagonals diagonals;
    double *costs; /* INFINITY at a wall */
    double *best;  /* from the last start */
};

/* Prices the map's cells, taking only who sees what from the field, which is prepared. */
struct oracle oracle_new(const tacpath_map *map, const tacpath_field *field);
void oracle_free(struct oracle *oracle);

/* INFINITY unless it is a legal step. */
double oracle_step(const struct oracle *oracle, tacpath_point from, tacpath_point to);
/* Dijkstra's algorithm, into `best`. */
void oracle_solve(struct oracle *oracle, tacpath_point start);
double oracle_best(const struct oracle *oracle, tacpath_point goal);

#endif
