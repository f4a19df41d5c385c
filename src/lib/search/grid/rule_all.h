/* Successors without pruning: A*'s and breadth-first search's, and those of a flood back from the
 * goal. */
#ifndef TP_RULE_ALL_H
#define TP_RULE_ALL_H

#include "lib/search/grid/arrive.h"

TP_INLINE tp_cost tp_step_cost(const tacpath_field *field, struct tp_shape shape, size_t from,
                               unsigned direction)
{
    if (shape.rule == TP_RULE_STEPS)
        return TP_UNIT;
    const ptrdiff_t entered = shape.rule == TP_RULE_BACKWARD ? 0 : field->offsets[direction];
    const tp_cost cost =
        shape.uniform ? field->prices.range.cheapest : (field->prices.cost + from)[entered];
    return tp_cost_along(cost, direction);
}

/* Expanding a cell reads the next one in the same direction, which is seldom in the cache yet. */
TP_INLINE void tp_prefetch_beyond(const struct tp_grid *grid, struct tp_shape shape, size_t index,
                                  unsigned direction)
{
    const ptrdiff_t onward = grid->field->offsets[direction];
    tp_prefetch(grid->nodes + index + onward);
    if (!shape.uniform)
        tp_prefetch(grid->field->prices.cost + index + onward);
}

/*
 * Most neighbours are no better for this step, but which ones is too hard for the processor to
 * guess. So all eight are weighed without a branch, walls and the margin off the map included.
 */
TP_INLINE unsigned tp_better_steps(const struct tp_grid *grid, struct tp_shape shape,
                                   const struct tp_origin *origin, tp_cost gs[TP_DIRECTIONS])
{
    const tacpath_field *field = grid->field;
    const struct tp_node *centre = grid->nodes + origin->index;
    const struct tp_node *rows[] = {centre - field->width, centre, centre + field->width};
    unsigned cheaper = 0;
    unsigned unseen = 0;
#pragma GCC unroll 8
    for (unsigned direction = TP_DIRECTIONS; direction-- > 0;) {
        const struct tp_node *node = rows[1 + tp_steps[direction].y] + tp_steps[direction].x;
        gs[direction] = origin->g + tp_step_cost(field, shape, origin->index, direction);
        cheaper += cheaper + (gs[direction] < node->g);
        unseen += unseen + (node->mark < grid->stamp);
    }
    return cheaper | unseen;
}

TP_INLINE void tp_expand_steps(struct tp_grid *grid, struct tp_shape shape,
                               const struct tp_origin *origin, unsigned directions)
{
    const tacpath_field *field = grid->field;
    tp_cost gs[TP_DIRECTIONS];
    unsigned better = tp_better_steps(grid, shape, origin, gs);
    for (better &= directions; better; better &= better - 1) {
        const unsigned direction = tp_lowest_bit(better);
        const size_t index = tp_field_step(field, origin->index, direction, 1);
        tp_prefetch_beyond(grid, shape, index, direction);
        tp_improve(grid, shape, origin, tp_move(origin->cell, direction, 1), index, direction,
                   gs[direction]);
    }
}

#endif
