/* A route and its figures, which outlive the query that found them. */
#ifndef TUI_KEPT_ROUTE_H
#define TUI_KEPT_ROUTE_H

#include "tui/search/sliced_search.h"

typedef struct kept_route {
    tacpath_point *cells;
    size_t count; /* 0 if there is no route */
    double cost, length, danger;
    uint64_t exposure;
    const tacpath_point *corners; /* of its line, stored after its cells */
    size_t corner_count;
    double line_cost;
} kept_route;

/* Of a query that has just ended. It is empty if none was found, or if memory runs out. */
kept_route kept_route_of(const sliced_search *query, const tacpath_map *map);
void kept_route_free(kept_route *self);
bool kept_route_joins(const kept_route *self, endpoints ends);
bool kept_route_equals(const kept_route *self, const kept_route *other);

#endif
