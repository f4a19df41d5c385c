/* Successors without pruning: A*'s, and those of a flood back from the goal. */
#ifndef TP_RULE_ALL_H
#define TP_RULE_ALL_H

#include "lib/search/arrive.h"

TP_INLINE tp_cost tp_step_cost(const tacpath_field *field, struct tp_shape shape, size_t from,
                               unsigned direction)
{
    const ptrdiff_t entered = shape.rule == TP_RULE_BACKWARD ? 0 : field->offsets[direction];
    const tp_cost cost =
        shape.uniform ? field->prices.range.cheapest : (field->prices.cost + from)[entered];
    return direction % 2 ? tp_diagonal_cost(cost) : cost;
}

/*
 * Most neighbours are no better for this step, but which ones is too hard for the processor to
 * guess. So all eight are weighed without a branch, walls and the margin off the map included.
 */
TP_INLINE void tp_expand_steps(tacpath_search *search, struct tp_shape shape,
                               const struct tp_origin *origin, unsigned directions)
{
    const tacpath_field *field = search->field;
    tp_cost gs[TP_DIRECTIONS];
    unsigned better = 0;
#pragma GCC unroll 8
    for (unsigned direction = 0; direction < TP_DIRECTIONS; direction++) {
        const struct tp_node *node = search->nodes + origin->index + field->offsets[direction];
        gs[direction] = origin->g + tp_step_cost(field, shape, origin->index, direction);
        better |= (unsigned)tp_is_better(search, node, gs[direction]) << direction;
    }

    for (better &= directions; better; better &= better - 1) {
        const unsigned direction = tp_lowest_bit(better);
        tp_improve(search, shape, origin, tp_move(origin->cell, direction, 1),
                   tp_field_step(field, origin->index, direction, 1), direction, gs[direction]);
    }
}

#endif
