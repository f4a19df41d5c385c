/* From a line to a route of legal steps. */
#include <stdlib.h>

#include "lib/line/stops.h"

static tp_cost cost_at(const tacpath_field *field, tacpath_point cell)
{
    return field->prices.cost[tp_field_index(field, cell)];
}

static size_t count_straight_steps(tacpath_point from, tacpath_point to)
{
    return (size_t)abs(to.x - from.x) + (size_t)abs(to.y - from.y);
}

/*
 * Lists the cells that a leg crosses after `cells[0]`, and returns the place of the last. Without
 * diagonal steps, it goes round each corner that it passes through, by the cheaper side.
 */
static size_t list_crossed(const tacpath_field *field, tacpath_point *cells, tacpath_point to)
{
    tacpath_point cell = cells[0];
    const int32_t dx = abs(to.x - cell.x);
    const int32_t dy = abs(to.y - cell.y);
    const tacpath_point way = {tp_sign(to.x - cell.x), tp_sign(to.y - cell.y)};
    size_t last = 0;
    /* Positive if the leg comes to the next column before the next row. */
    for (int32_t lead = dx - dy; !tp_same_cell(cell, to);) {
        if (lead == 0 && field->moves.diagonals == TACPATH_DIAGONALS_NONE) {
            const tacpath_point one = {cell.x + way.x, cell.y}, other = {cell.x, cell.y + way.y};
            cells[++last] = cost_at(field, one) <= cost_at(field, other) ? one : other;
        }
        const int32_t across = lead >= 0, down = lead <= 0;
        lead += 2 * (down * dx - across * dy);
        cell = (tacpath_point){cell.x + way.x * across, cell.y + way.y * down};
        cells[++last] = cell;
    }
    return last;
}

static tp_cost step_cost(const tacpath_field *field, tacpath_point from, tacpath_point to)
{
    return tp_cost_between(cost_at(field, to), from, to);
}

static bool is_diagonal_step(const tacpath_field *field, tacpath_point from, tacpath_point to)
{
    return tp_is_diagonal(from, to) && count_straight_steps(from, to) == 2 &&
           tp_has_direction(tp_field_legal_steps(field, tp_field_index(field, from)),
                            tp_direction_of(to.x - from.x, to.y - from.y));
}

/* A diagonal step can stand for two straight ones, and which ones is a choice. */
static void walk_leg(struct tp_route *route, const tacpath_field *field, struct tp_stop *stops,
                     tacpath_point to)
{
    tacpath_point *cells = route->cells + route->count - 1;
    const size_t last = list_crossed(field, cells, to);
    stops[0] = (struct tp_stop){0, 0};
    for (size_t i = 1; i <= last; i++) {
        stops[i] = (struct tp_stop){
            stops[i - 1].cost + (double)(int64_t)step_cost(field, cells[i - 1], cells[i]), i - 1};
        if (i < 2 || !is_diagonal_step(field, cells[i - 2], cells[i]))
            continue;
        const double cost =
            stops[i - 2].cost + (double)(int64_t)step_cost(field, cells[i - 2], cells[i]);
        if (cost < stops[i].cost)
            stops[i] = (struct tp_stop){cost, i - 2};
    }
    for (size_t i = tp_stops_gather(stops, cells, last); i < last; i++) {
        route->diagonal_steps += tp_is_diagonal(cells[i], cells[i + 1]);
        if (route->cost <= TP_MAX_ROUTE_COST)
            route->cost += step_cost(field, cells[i], cells[i + 1]);
        route->cells[route->count++] = cells[i + 1];
    }
}

bool tp_line_walk(struct tp_line *line, const tacpath_field *field, struct tp_route *route)
{
    size_t most = 1;
    for (size_t i = 1; i < line->count; i++)
        most += count_straight_steps(line->corners[i - 1], line->corners[i]);
    if (!tp_stops_reserve(line, most))
        return false;
    tacpath_point *cells = tp_reserve(route->cells, &route->capacity, most, sizeof *cells);
    if (!cells)
        return false;
    *route = (struct tp_route){.cells = cells, .count = 1, .capacity = route->capacity};
    cells[0] = line->corners[0];
    for (size_t i = 1; i < line->count; i++)
        walk_leg(route, field, line->stops, line->corners[i]);
    return true;
}
