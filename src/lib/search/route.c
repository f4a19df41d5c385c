/* The route that a query found, and its figures. */
#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "base/array.h"
#include "lib/field/threats.h"
#include "lib/search/search.h"

bool tp_route_keep(tacpath_search *search)
{
    struct tp_kept_routes *kept = &search->kept;
    if (!atomic_load(kept->was_given))
        return true;
    struct tp_route *routes =
        tp_reserve(kept->routes, &kept->capacity, kept->count + 1, sizeof *routes);
    if (!routes)
        return false;
    kept->routes = routes;
    routes[kept->count++] = search->route;
    search->route = (struct tp_route){0};
    atomic_store(kept->was_given, false);
    return true;
}

void tp_route_reuse_kept(tacpath_search *search)
{
    enum { MOST_COMPARED = 256 };
    struct tp_kept_routes *kept = &search->kept;
    struct tp_route *route = &search->route;
    for (size_t i = kept->count; i-- > 0 && kept->count - i <= MOST_COMPARED;) {
        const struct tp_route *old = &kept->routes[i];
        if (old->count != route->count ||
            memcmp(old->cells, route->cells, route->count * sizeof *route->cells) != 0)
            continue;
        tp_free(route->cells);
        route->cells = old->cells;
        route->capacity = old->capacity;
        memmove(&kept->routes[i], old + 1, (--kept->count - i) * sizeof *old);
        atomic_store(kept->was_given, true);
        return;
    }
}

void tp_route_free_kept(tacpath_search *search)
{
    atomic_store_explicit(search->kept.was_given, false, memory_order_relaxed);
    while (search->kept.count > 0)
        tp_free(search->kept.routes[--search->kept.count].cells);
}

void tp_route_measure(const tacpath_field *field, struct tp_route *route)
{
    route->diagonal_steps = route->waits = 0;
    route->cost = 0;
    for (size_t i = 1; i < route->count && route->cost <= TP_MAX_ROUTE_COST; i++) {
        const tacpath_point from = route->cells[i - 1], to = route->cells[i];
        route->diagonal_steps += tp_is_diagonal(from, to);
        route->cost += tp_cost_between(field->prices.cost[tp_field_index(field, to)], from, to);
    }
}

bool tp_has_route(const tacpath_search *search)
{
    const struct tp_query *query = &search->query;
    return query->started && query->has_route;
}

const tacpath_point *tacpath_search_route(const tacpath_search *search, size_t *count)
{
    if (count)
        *count = tp_has_route(search) ? search->route.count : 0;
    if (!tp_has_route(search))
        return NULL;
    atomic_store_explicit(search->kept.was_given, true, memory_order_relaxed);
    return search->route.cells;
}

double tacpath_search_cost(const tacpath_search *search)
{
    return tp_has_route(search) ? tp_cost_value(search->route.cost) : NAN;
}

double tacpath_search_length(const tacpath_search *search)
{
    const struct tp_route *route = &search->route;
    if (!tp_has_route(search))
        return NAN;
    /* In units, so that without costs a route's length and its cost are the same number. */
    return tp_cost_value((route->count - 1 - route->diagonal_steps - route->waits) * TP_UNIT +
                         route->diagonal_steps * tp_diagonal_cost(TP_UNIT));
}

bool tp_route_trace(tacpath_search *search)
{
    search->line.count = 0;
    if (!search->engine->trace(search->state, &search->route))
        return false;
    if (!search->name.smooth)
        return true;
    if (!tp_line_smooth(&search->smoothed, search->field, &search->route))
        return false;
    /* The engine may have made a line of its own. */
    if (search->line.count == 0 || tp_is_cheaper(search->smoothed.cost, search->line.cost))
        return tp_line_copy(&search->line, &search->smoothed);
    return true;
}

const tacpath_point *tacpath_search_line(const tacpath_search *search, size_t *count, double *cost)
{
    const bool has_line = tp_has_route(search) && search->line.count > 0;
    if (count)
        *count = has_line ? search->line.count : 0;
    if (cost)
        *cost = has_line ? search->line.cost / (double)TP_UNIT : NAN;
    return has_line ? search->line.corners : NULL;
}

static uint64_t count_exposed(const tacpath_search *search)
{
    const tacpath_field *field = search->field;
    const double *layer = tp_has_route(search) ? tp_threats_read(field) : NULL;
    const bool is_walked = search->query.question == TP_ASK_ROUTE &&
                           tp_is_timed(search->name.algorithm) &&
                           tacpath_map_threats_move(field->map);
    uint64_t exposed = 0;
    for (size_t i = 1; layer && i < search->route.count; i++) {
        const tacpath_point cell = search->route.cells[i];
        exposed += (is_walked ? tp_threat_at(field, cell, search->query.tick + (int64_t)i)
                              : layer[tp_field_index(field, cell)]) > 0;
    }
    return exposed;
}

uint64_t tacpath_search_count(const tacpath_search *search, tacpath_counter counter)
{
    const struct tp_counts counts =
        search->query.counts ? *search->query.counts : (struct tp_counts){0};
    switch (counter) {
    case TACPATH_COUNT_EXPANDED:
        return counts.expanded;
    case TACPATH_COUNT_REOPENED:
        return counts.reopened;
    case TACPATH_COUNT_GENERATED:
        return counts.generated;
    case TACPATH_COUNT_EXPOSURE:
        return count_exposed(search);
    case TACPATH_COUNT_FALLBACKS:
        return counts.fell_back;
    case TACPATH_COUNT_RESTARTS:
        return search->query.restarts;
    }
    return 0;
}
