/* Reaching a cell: the half of an expansion that every successor rule shares. */
#ifndef TP_ARRIVE_H
#define TP_ARRIVE_H

#include "lib/search/grid/grid.h"

/*
 * What is known about a query when the loop is compiled. The loop is written once, and the common
 * shapes get a copy of it from the compiler, without the tests that they settle.
 */
struct tp_shape {
    enum tp_rule rule;
    bool plain;       /* one goal, no observer, f is g + h, the newest first, and no revisits */
    bool open_ground; /* the heuristic is tp_open_ground */
    bool uniform;     /* all cells cost the same */
};

/* The cell being expanded. */
struct tp_origin {
    tacpath_point cell;
    uint32_t packed;
    size_t index;
    tp_cost g;
    unsigned arrivals;
};

TP_INLINE void tp_notify(const struct tp_grid *grid, struct tp_shape shape, tacpath_event event,
                         tacpath_point cell, tacpath_point from)
{
    if (!shape.plain && tp_is_observed(grid->search))
        tp_grid_notify(grid, event, cell, from);
}

/* Reports the origin's neighbours in these directions as skipped. */
TP_INLINE void tp_notify_skips(const struct tp_grid *grid, struct tp_shape shape,
                               tacpath_event reason, const struct tp_origin *origin,
                               unsigned directions)
{
    for (; !shape.plain && tp_is_observed(grid->search) && directions; directions &= directions - 1)
        tp_notify(grid, shape, reason, tp_move(origin->cell, tp_lowest_bit(directions), 1),
                  origin->cell);
}

TP_INLINE tp_cost tp_estimate(const struct tp_grid *grid, struct tp_shape shape, tacpath_point cell)
{
    const struct tp_heuristic_context *context = &grid->context;
    return shape.open_ground ? tp_open_ground(context, cell) : context->estimate(context, cell);
}

TP_INLINE void tp_enqueue(struct tp_grid *grid, struct tp_shape shape, tacpath_point cell,
                          struct tp_node node, tp_cost h)
{
    grid->counts.generated++;
    const tp_cost f = shape.plain ? node.g + h : tp_priority(grid, &node, h);
    if (shape.plain || grid->ties == TP_TIES_NEWEST)
        tp_open_push(&grid->open, f, tp_pack(cell));
    else
        tp_push_with_tie(grid, cell, node.g, f);
}

/* Opens an expanded cell again as it is. */
static inline void tp_put_back(struct tp_grid *grid, tacpath_point cell, tacpath_point from)
{
    const struct tp_shape any = {0};
    struct tp_node *node = tp_node_at(grid, cell);
    if (node->mark & TP_NODE_OPEN)
        return;
    node->mark |= TP_NODE_OPEN;
    tp_enqueue(grid, any, cell, *node, tp_estimate(grid, any, cell));
    tp_notify(grid, any, TACPATH_EVENT_PUT_BACK, cell, from);
}

TP_INLINE unsigned tp_arrivals_of(uint32_t mark)
{
    return mark >> TP_ARRIVALS_SHIFT & TP_ALL_DIRECTIONS;
}

/* The steps that a canonical route over one cost may take, having entered in one of these ways. */
TP_INLINE unsigned tp_equal_cost_steps(const tacpath_field *field, size_t index, unsigned arrivals)
{
    unsigned steps = 0;
    do
        steps |= field->moves.canonical[tp_lowest_bit(arrivals)][field->prices.neighbours[index]];
    while (arrivals &= arrivals - 1);
    return steps;
}

/* The same on any costs. */
TP_INLINE unsigned tp_canonical_steps(const tacpath_field *field, struct tp_shape shape,
                                      size_t index, unsigned arrivals)
{
    if (!shape.uniform && field->jumps.mixed[index])
        return tp_field_legal_steps(field, index);
    return tp_equal_cost_steps(field, index, arrivals);
}

/*
 * An inflated search may reach a cell first from the wrong side, and never expands it at a better
 * g. So each arrival has to add its own ways on, or the only route could be pruned.
 */
static inline void tp_add_turns(struct tp_grid *grid, const struct tp_origin *origin,
                                tacpath_point cell, unsigned direction)
{
    const struct tp_shape any = {0};
    const size_t index = tp_field_index(grid->field, cell);
    struct tp_node *node = &grid->nodes[index];
    const unsigned had = tp_canonical_steps(grid->field, any, index, tp_arrivals_of(node->mark));
    node->mark |= 1U << direction << TP_ARRIVALS_SHIFT;
    if (tp_canonical_steps(grid->field, any, index, 1U << direction) & ~had)
        tp_put_back(grid, cell, origin->cell);
}

TP_INLINE bool tp_is_better(const struct tp_grid *grid, const struct tp_node *node, tp_cost g)
{
    return (node->mark < grid->stamp) | (g < node->g);
}

/* Records a way to `cell` that tp_is_better, and whose last step is in `direction`. */
TP_INLINE void tp_improve(struct tp_grid *grid, struct tp_shape shape,
                          const struct tp_origin *origin, tacpath_point cell, size_t index,
                          unsigned direction, tp_cost g)
{
    if (!shape.plain && g > grid->most)
        return;
    struct tp_node *node = &grid->nodes[index];
    const bool known = !shape.plain && node->mark >= grid->stamp;
    uint32_t mark = grid->stamp | TP_NODE_OPEN | 1U << direction << TP_ARRIVALS_SHIFT;
    if (known) {
        if (node->mark & TP_NODE_EXPANDED) {
            if (grid->revisit != TP_REVISIT_REOPEN || !tp_may_reopen(grid, origin->packed))
                return;
            mark |= TP_NODE_EXPANDED | (grid->thrift == TP_REOPENS_LATE ? TP_NODE_WAITS : 0);
        }
        if (grid->revisit == TP_REVISIT_ADD_TURNS)
            mark |= node->mark;
    }

    const tp_cost h = tp_estimate(grid, shape, cell);
    if (!shape.plain && h == TP_CUT_OFF) {
        tp_notify(grid, shape, TACPATH_EVENT_SKIP_CUT_OFF, cell, origin->cell);
        return;
    }
    *node = (struct tp_node){g, origin->packed, mark};
    tp_enqueue(grid, shape, cell, *node, h);
    tp_notify(grid, shape, known ? TACPATH_EVENT_IMPROVED : TACPATH_EVENT_GENERATED, cell,
              origin->cell);
}

#endif
