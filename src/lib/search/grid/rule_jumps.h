/* The successors of jps: the stops at the ends of the rays that soaa would walk along. */
#ifndef TP_RULE_JUMPS_H
#define TP_RULE_JUMPS_H

#include "lib/search/grid/rule_pruned.h"

/* A place along a jump, and the steps that led there. */
struct tp_flight {
    tacpath_point cell;
    size_t index;
    int32_t straight_steps, diagonal_steps;
};

TP_INLINE struct tp_flight tp_fly(const tacpath_field *field, struct tp_flight flight,
                                  unsigned direction, int32_t steps)
{
    const int32_t diagonal_steps = steps * (int32_t)(direction % 2);
    return (struct tp_flight){tp_move(flight.cell, direction, steps),
                              tp_field_step(field, flight.index, direction, steps),
                              flight.straight_steps + steps - diagonal_steps,
                              flight.diagonal_steps + diagonal_steps};
}

/* A jump stops beside any other cost, so every cell that it enters costs the same as its last. */
TP_INLINE void tp_land(struct tp_grid *grid, struct tp_shape shape, const struct tp_origin *origin,
                       struct tp_flight flight, unsigned direction)
{
    const struct tp_prices *prices = &grid->field->prices;
    const tp_cost cost = shape.uniform ? prices->range.cheapest : prices->cost[flight.index];
    const tp_cost steps = (tp_cost)flight.straight_steps + (tp_cost)flight.diagonal_steps;
    if (steps > TP_MAX_ROUTE_COST / TP_MAX_CELL_COST && steps > TP_MAX_ROUTE_COST / cost) {
        grid->passed_limit = true;
        return;
    }
    /* For the cell's own expansion, which often comes soon. */
    tp_prefetch(&grid->field->jumps.signposts[flight.index]);
    tp_prefetch(&prices->neighbours[flight.index]);
    tp_prefetch(grid->nodes + flight.index + grid->field->offsets[direction]);
    tp_arrive(grid, shape, origin, flight.cell, flight.index, direction,
              origin->g + cost * (tp_cost)flight.straight_steps +
                  tp_diagonal_cost(cost) * (tp_cost)flight.diagonal_steps);
}

TP_INLINE struct tp_flight tp_fly_to_next(const tacpath_field *field, struct tp_flight flight,
                                          unsigned direction)
{
    return tp_fly(field, flight, direction, tp_jump_from(field, flight.index, direction).length);
}

TP_INLINE void tp_jump_along_branches(struct tp_grid *grid, struct tp_shape shape,
                                      const struct tp_origin *origin, struct tp_flight flight,
                                      unsigned branches)
{
    for (; branches; branches &= branches - 1) {
        const unsigned branch = tp_lowest_bit(branches);
        tp_land(grid, shape, origin, tp_fly_to_next(grid->field, flight, branch), branch);
    }
}

/* A pause on a trunk never enters the open list: its branches are taken in passing. */
TP_INLINE void tp_jump_along_trunk(struct tp_grid *grid, struct tp_shape shape,
                                   const struct tp_origin *origin, struct tp_flight flight,
                                   unsigned trunk)
{
    const tacpath_field *field = grid->field;
    const unsigned branches = field->moves.natural[trunk] & ~(1U << trunk);
    unsigned live = 0;
    do {
        flight = tp_fly_to_next(field, flight, trunk);
        if (tp_jump_stops_at(field, flight.index, trunk)) {
            tp_land(grid, shape, origin, flight, trunk);
            return;
        }
        live = tp_live_steps(field, flight.index);
        tp_jump_along_branches(grid, shape, origin, flight, live & branches);
    } while (tp_has_direction(live, trunk));
}

/*
 * Beside another cost most jumps are one step long, so it pays to weigh steps as A* does. A step
 * that improves nothing then starts no jump. This needs each cell's first expansion to be its best.
 */
TP_INLINE void tp_step_among_costs(struct tp_grid *grid, struct tp_shape shape,
                                   const struct tp_origin *origin)
{
    const tacpath_field *field = grid->field;
    const unsigned legal = tp_field_legal_steps(field, origin->index);
    unsigned steps = (field->jumps.mixed[origin->index] & legal) |
                     tp_equal_cost_steps(field, origin->index, origin->arrivals);
    tp_notify_skips(grid, shape, TACPATH_EVENT_SKIP_SYMMETRIC, origin, legal & ~steps);
    tp_cost gs[TP_DIRECTIONS];
    for (steps &= tp_better_steps(grid, shape, origin, gs); steps; steps &= steps - 1) {
        const unsigned direction = tp_lowest_bit(steps);
        const size_t index = tp_field_step(field, origin->index, direction, 1);
        tp_prefetch_beyond(grid, shape, index, direction);
        tp_arrive(grid, shape, origin, tp_move(origin->cell, direction, 1), index, direction,
                  gs[direction]);
    }
}

/* Among scattered walls jumps are short, and waiting for memory is most of their time. */
TP_INLINE void tp_prefetch_rows_beside(const struct tp_grid *grid, const struct tp_origin *origin)
{
    const tacpath_field *field = grid->field;
    if (origin->cell.y == 0 || origin->cell.y == field->height - 1)
        return;
    tp_prefetch(grid->nodes + origin->index + field->width);
    tp_prefetch(grid->nodes + origin->index - field->width);
    tp_prefetch(field->jumps.signposts + origin->index + field->width);
    tp_prefetch(field->jumps.signposts + origin->index - field->width);
}

TP_INLINE void tp_expand_jumps(struct tp_grid *grid, struct tp_shape shape,
                               const struct tp_origin *origin)
{
    const tacpath_field *field = grid->field;
    if (!shape.uniform && field->jumps.mixed[origin->index] &&
        (shape.plain || grid->revisit == TP_REVISIT_IMPOSSIBLE)) {
        tp_step_among_costs(grid, shape, origin);
        return;
    }
    tp_prefetch_rows_beside(grid, origin);
    const struct tp_choices choices = tp_choose_steps(grid, shape, origin);
    const struct tp_flight here = {origin->cell, origin->index, 0, 0};

    tp_jump_along_branches(grid, shape, origin, here,
                           choices.live & ~(unsigned)field->moves.trunks);
    for (unsigned trunks = choices.live & field->moves.trunks; trunks; trunks &= trunks - 1)
        tp_jump_along_trunk(grid, shape, origin, here, tp_lowest_bit(trunks));

    if (choices.beeline_is_clear) {
        const struct tp_beeline line = choices.beeline;
        const struct tp_flight turn = tp_fly(field, here, line.first, line.trunk_steps);
        tp_land(grid, shape, origin, tp_fly(field, turn, line.branch, line.branch_steps),
                line.first);
    }
}

#endif
