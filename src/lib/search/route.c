/* The route that a query found, and its figures. */
#include <math.h>

#include "base/array.h"
#include "lib/search/search.h"

/* The way from a parent to its cell: along a trunk, then along a branch. */
struct legs {
    int32_t trunk_steps, branch_steps;
    tacpath_point trunk, branch;
};

static struct legs legs_between(tacpath_point from, tacpath_point to, bool four_way)
{
    const int32_t dx = abs(to.x - from.x);
    const int32_t dy = abs(to.y - from.y);
    const tacpath_point way = {tp_sign(to.x - from.x), tp_sign(to.y - from.y)};
    if (four_way)
        return (struct legs){dx, dy, {way.x, 0}, {0, way.y}};
    if (dx > dy)
        return (struct legs){dy, dx - dy, way, {way.x, 0}};
    return (struct legs){dx, dy - dx, way, {0, way.y}};
}

/* Writes the `steps` cells before `cell` into the places before it, and returns the first. */
static tacpath_point *list_backwards(tacpath_point *cell, tacpath_point step, int32_t steps)
{
    for (tacpath_point at = *cell; steps > 0; steps--) {
        at = (tacpath_point){at.x - step.x, at.y - step.y};
        *--cell = at;
    }
    return cell;
}

static tp_cost sum_steps(const tacpath_field *field, const struct tp_route *route)
{
    tp_cost sum = 0;
    for (size_t i = 1; i < route->count; i++) {
        const tacpath_point *cell = &route->cells[i];
        const tp_cost cost = field->prices.cost[tp_field_index(field, *cell)];
        sum += cell->x != cell[-1].x && cell->y != cell[-1].y ? tp_diagonal_cost(cost) : cost;
    }
    return sum;
}

static tacpath_point parent_of(const tacpath_search *search, tacpath_point cell)
{
    return tp_unpack(tp_node_at(search, cell)->parent);
}

bool tp_route_trace(tacpath_search *search)
{
    const bool four_way = search->field->moves.diagonals == TACPATH_DIAGONALS_NONE;
    const uint32_t start = tp_pack(search->query.start);
    const tacpath_point goal = search->query.guide.goal;
    struct tp_route *route = &search->route;

    route->count = 1;
    route->diagonal_steps = 0;
    for (tacpath_point cell = goal; tp_pack(cell) != start; cell = parent_of(search, cell)) {
        const struct legs legs = legs_between(parent_of(search, cell), cell, four_way);
        route->count += (size_t)(legs.trunk_steps + legs.branch_steps);
        route->diagonal_steps += four_way ? 0 : (size_t)legs.trunk_steps;
    }
    tacpath_point *cells = tp_reserve(route->cells, &route->capacity, route->count, sizeof *cells);
    if (!cells)
        return false;
    route->cells = cells;

    tacpath_point *cell = cells + route->count - 1;
    for (*cell = goal; cell != cells;) {
        const struct legs legs = legs_between(parent_of(search, *cell), *cell, four_way);
        cell = list_backwards(cell, legs.branch, legs.branch_steps);
        cell = list_backwards(cell, legs.trunk, legs.trunk_steps);
    }
    /* A reopened cell may have got cheaper after the goal was reached through it. */
    route->cost = search->query.revisit == TP_REVISIT_REOPEN ? sum_steps(search->field, route)
                                                             : tp_node_at(search, goal)->g;
    return true;
}

static bool has_route(const tacpath_search *search)
{
    const struct tp_query *query = &search->query;
    return query->started && query->status == TACPATH_OK && query->goal != TP_NO_CELL;
}

const tacpath_point *tacpath_search_route(const tacpath_search *search, size_t *count)
{
    if (count)
        *count = has_route(search) ? search->route.count : 0;
    return has_route(search) ? search->route.cells : NULL;
}

double tacpath_search_cost(const tacpath_search *search)
{
    return has_route(search) ? tp_cost_value(search->route.cost) : NAN;
}

double tacpath_search_length(const tacpath_search *search)
{
    const struct tp_route *route = &search->route;
    if (!has_route(search))
        return NAN;
    /* In units, so that without costs a route's length and its cost are the same number. */
    return tp_cost_value((route->count - 1 - route->diagonal_steps) * TP_UNIT +
                         route->diagonal_steps * tp_diagonal_cost(TP_UNIT));
}

static uint64_t count_exposed(const tacpath_search *search)
{
    const double *threat = search->field->prices.threat;
    uint64_t exposed = 0;
    for (size_t i = 1; threat && has_route(search) && i < search->route.count; i++)
        exposed += threat[tp_field_index(search->field, search->route.cells[i])] > 0;
    return exposed;
}

uint64_t tacpath_search_count(const tacpath_search *search, tacpath_counter counter)
{
    switch (counter) {
    case TACPATH_COUNT_EXPANDED:
        return search->query.expanded;
    case TACPATH_COUNT_REOPENED:
        return search->query.reopened;
    case TACPATH_COUNT_GENERATED:
        return search->query.generated;
    case TACPATH_COUNT_EXPOSURE:
        return count_exposed(search);
    case TACPATH_COUNT_FALLBACKS:
        return search->query.fell_back;
    case TACPATH_COUNT_RESTARTS:
        return search->query.restarts;
    }
    return 0;
}
