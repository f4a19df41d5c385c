/* Seeded pairs of different cells that have a route. The Nth depends on nothing but N. */
#ifndef BATCH_PAIRS_H
#define BATCH_PAIRS_H

#include "batch/search_set.h"

typedef struct pair_source {
    uint32_t *cells; /* region by region, leaving out regions of one cell */
    uint32_t *ends;  /* where each region stops in `cells` */
    uint32_t region_count;
    int32_t width;
    uint64_t seed;
} pair_source;

/* Each pair has a route for every unit of the set. Free `pairs` whatever the outcome. */
tacpath_status pairs_open(pair_source *pairs, const search_set *set, uint64_t seed,
                          tacpath_error *error);
void pairs_free(pair_source *pairs);
/* The start is any of the cells, equally likely; the goal any other of its region. */
void pairs_get(const pair_source *pairs, uint64_t index, tacpath_point *start, tacpath_point *goal);

#endif
