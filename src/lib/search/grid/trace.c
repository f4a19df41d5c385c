/* From the parents of a finished query to every cell of its route. */
#include "base/array.h"
#include "lib/search/grid/grid.h"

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

static tacpath_point parent_of(const struct tp_grid *grid, tacpath_point cell)
{
    return tp_unpack(tp_node_at(grid, cell)->parent);
}

bool tp_grid_trace(const void *state, struct tp_route *route)
{
    const struct tp_grid *grid = state;
    const bool four_way = grid->field->moves.diagonals == TACPATH_DIAGONALS_NONE;
    const uint32_t start = tp_pack(grid->query->start);
    const tacpath_point goal = grid->query->goal;

    route->count = 1;
    route->diagonal_steps = route->waits = 0;
    for (tacpath_point cell = goal; tp_pack(cell) != start; cell = parent_of(grid, cell)) {
        const struct legs legs = legs_between(parent_of(grid, cell), cell, four_way);
        route->count += (size_t)(legs.trunk_steps + legs.branch_steps);
        route->diagonal_steps += four_way ? 0 : (size_t)legs.trunk_steps;
    }
    tacpath_point *cells = tp_reserve(route->cells, &route->capacity, route->count, sizeof *cells);
    if (!cells)
        return false;
    route->cells = cells;

    tacpath_point *cell = cells + route->count - 1;
    for (*cell = goal; cell != cells;) {
        const struct legs legs = legs_between(parent_of(grid, *cell), *cell, four_way);
        cell = list_backwards(cell, legs.branch, legs.branch_steps);
        cell = list_backwards(cell, legs.trunk, legs.trunk_steps);
    }
    route->cost = tp_node_at(grid, goal)->g;
    /* That g may count steps. Or a reopened cell may have got cheaper since it led to the goal. */
    if (grid->rule == TP_RULE_STEPS || grid->revisit == TP_REVISIT_REOPEN)
        tp_route_measure(grid->field, route);
    return true;
}
