/* The one loop over cells. */
#include "lib/search/grid/rule_all.h"
#include "lib/search/grid/rule_jumps.h"
#include "lib/search/grid/rule_paper.h"
#include "lib/search/grid/rule_pruned.h"

void tp_loop_seed(struct tp_grid *grid)
{
    const struct tp_shape any = {0};
    const tacpath_point start = grid->query->start;
    const uint32_t every_way = (uint32_t)TP_ALL_DIRECTIONS << TP_ARRIVALS_SHIFT;
    *tp_node_at(grid, start) =
        (struct tp_node){0, tp_pack(start), grid->stamp | every_way | TP_NODE_OPEN};
    tp_enqueue(grid, any, start, *tp_node_at(grid, start), tp_estimate(grid, any, start));
    tp_notify(grid, any, TACPATH_EVENT_GENERATED, start, start);
}

/* Takes the best open cell off the list, past any stale entries. False if there is none. */
TP_INLINE bool close_next(struct tp_grid *grid, struct tp_shape shape, struct tp_origin *origin)
{
    struct tp_open_entry entry;
    while (shape.plain || grid->ties == TP_TIES_NEWEST ? tp_open_pop(&grid->open, &entry)
                                                       : tp_pop_with_tie(grid, &entry)) {
        const tacpath_point cell = tp_unpack(entry.cell);
        const size_t index = tp_field_index(grid->field, cell);
        struct tp_node *node = &grid->nodes[index];
        if (!(node->mark & TP_NODE_OPEN))
            continue;
        if (!shape.plain && (node->mark & TP_NODE_WAITS) && tp_is_early(grid, cell, entry.f))
            continue;
        if (node->g > TP_MAX_ROUTE_COST) {
            grid->passed_limit = true;
            continue;
        }
        grid->counts.expanded++;
        grid->counts.reopened += !shape.plain && (node->mark & TP_NODE_EXPANDED);
        node->mark = (node->mark & ~(uint32_t)TP_NODE_OPEN) | TP_NODE_EXPANDED;
        *origin = (struct tp_origin){cell, entry.cell, index, node->g, tp_arrivals_of(node->mark)};
        tp_notify(grid, shape, TACPATH_EVENT_EXPANDED, cell, tp_unpack(node->parent));
        return true;
    }
    return false;
}

TP_INLINE void expand(struct tp_grid *grid, struct tp_shape shape, const struct tp_origin *origin)
{
    switch (shape.rule) {
    case TP_RULE_ALL:
    case TP_RULE_BACKWARD:
    case TP_RULE_STEPS:
    case TP_RULE_PAPER:
        tp_expand_steps(grid, shape, origin,
                        shape.rule == TP_RULE_PAPER
                            ? tp_paper_steps(grid, origin)
                            : tp_field_legal_steps(grid->field, origin->index));
        break;
    case TP_RULE_PRUNED:
        tp_expand_pruned(grid, shape, origin);
        break;
    case TP_RULE_JUMPS:
        tp_expand_jumps(grid, shape, origin);
        break;
    }
}

/* Some searches have cells to put back once the open list is empty. False if there are none. */
static bool refill(struct tp_grid *grid)
{
    if (grid->rule == TP_RULE_PAPER)
        return tp_paper_fall_back(grid);
    /* A search that prunes may have passed over the only arrival that leads on. */
    if (grid->thrift != TP_REOPENS_NOTHING || grid->rule == TP_RULE_ALL)
        return false;
    tp_resume_reopening(grid);
    return true;
}

TP_INLINE tacpath_status run(struct tp_grid *grid, struct tp_shape shape, uint64_t expansions)
{
    for (; expansions > 0; expansions--) {
        struct tp_origin origin;
        while (!close_next(grid, shape, &origin))
            if (shape.plain || !refill(grid))
                return TACPATH_NO_PATH;
        if (origin.packed == grid->goal ||
            (!shape.plain && grid->goal == TP_NO_CELL && tp_grid_finds_goal(grid, origin.cell)))
            return TACPATH_OK;
        expand(grid, shape, &origin);
        if (!shape.plain && grid->thrift == TP_REOPENS_NOTHING &&
            tp_is_reached(grid, grid->query->goal))
            tp_resume_reopening(grid);
    }
    return TACPATH_IN_PROGRESS;
}

TP_INLINE tacpath_status run_plain(struct tp_grid *grid, enum tp_rule rule, uint64_t expansions)
{
    if (grid->context.estimate != tp_estimate_open_ground)
        return run(grid, (struct tp_shape){rule, .plain = true}, expansions);
    if (!tp_field_is_uniform(grid->field))
        return run(grid, (struct tp_shape){rule, .plain = true, .open_ground = true}, expansions);
    return run(grid, (struct tp_shape){rule, .plain = true, .open_ground = true, .uniform = true},
               expansions);
}

tacpath_status tp_loop_run(struct tp_grid *grid, uint64_t expansions)
{
    const enum tp_rule rule = grid->rule;
    const bool plain = grid->goal != TP_NO_CELL && grid->ties == TP_TIES_NEWEST &&
                       !tp_is_observed(grid->search) && grid->revisit == TP_REVISIT_IMPOSSIBLE;
    if (plain && rule == TP_RULE_ALL)
        return run_plain(grid, TP_RULE_ALL, expansions);
    if (plain && rule == TP_RULE_PRUNED)
        return run_plain(grid, TP_RULE_PRUNED, expansions);
    if (plain && rule == TP_RULE_JUMPS)
        return run_plain(grid, TP_RULE_JUMPS, expansions);
    return run(grid, (struct tp_shape){.rule = rule}, expansions);
}
