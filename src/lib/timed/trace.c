/* The route: the states that lead to the last one, and past a horizon, the estimate's way. */
#include "base/array.h"
#include "lib/timed/timed.h"

/* The neighbour that the cell's estimate came from. */
static tacpath_point next_downhill(const struct tp_timed *timed, tacpath_point cell)
{
    const tacpath_field *field = timed->field;
    const tp_cost *estimates = timed->flood.distances;
    const size_t index = tp_field_index(field, cell);
    for (unsigned direction = 0; direction < TP_DIRECTIONS; direction++) {
        if (!tp_has_direction(tp_field_legal_steps(field, index), direction))
            continue;
        const tacpath_point next = tp_move(cell, direction, 1);
        const size_t there = tp_field_index(field, next);
        if (estimates[there] + tp_cost_between(field->timetable->least[there], cell, next) ==
            estimates[index])
            return next;
    }
    return cell;
}

static bool add_step(struct tp_timed *timed, tacpath_point from, tacpath_point to, size_t ticks)
{
    const tp_cost cost = tp_timetable_cost(timed->field, to, timed->first_tick + (int64_t)ticks);
    timed->cost += tp_cost_between(cost, from, to);
    return cost > 0 && timed->cost <= TP_MAX_ROUTE_COST;
}

/* A state's g may include impatience, so the steps are priced afresh. */
bool tp_timed_price_route(struct tp_timed *timed)
{
    const struct tp_state *states = timed->states.list, *last = &states[timed->last];
    bool is_within = true;
    timed->cost = 0;
    for (const struct tp_state *at = last; is_within && at->ticks > 0; at = &states[at->parent])
        is_within = add_step(timed, tp_field_cell(timed->field, states[at->parent].cell),
                             tp_field_cell(timed->field, at->cell), at->ticks);

    timed->steps = last->ticks;
    tacpath_point cell = tp_field_cell(timed->field, last->cell);
    while (is_within && !tp_same_cell(cell, timed->flood_goal)) {
        const tacpath_point next = next_downhill(timed, cell);
        is_within = add_step(timed, cell, next, ++timed->steps);
        cell = next;
    }
    return is_within;
}

bool tp_timed_trace(const void *state, struct tp_route *route)
{
    const struct tp_timed *timed = state;
    tacpath_point *cells =
        tp_reserve(route->cells, &route->capacity, timed->steps + 1, sizeof *cells);
    if (!cells)
        return false;
    *route = (struct tp_route){.cells = cells,
                               .count = timed->steps + 1,
                               .capacity = route->capacity,
                               .cost = timed->cost};

    const struct tp_state *states = timed->states.list, *at = &states[timed->last];
    const size_t searched = (size_t)at->ticks + 1;
    for (size_t i = searched; i-- > 0; at = &states[at->parent])
        cells[i] = tp_field_cell(timed->field, at->cell);
    for (size_t i = searched; i < route->count; i++)
        cells[i] = next_downhill(timed, cells[i - 1]);
    for (size_t i = 1; i < route->count; i++) {
        route->diagonal_steps += tp_is_diagonal(cells[i - 1], cells[i]);
        route->waits += tp_same_cell(cells[i], cells[i - 1]);
    }
    return true;
}
