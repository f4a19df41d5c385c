/* What the loop shows of its nodes, when asked and to observers. */
#include <math.h>

#include "lib/search/grid/grid.h"

uint8_t tp_grid_flags(const void *state, tacpath_point cell)
{
    const struct tp_grid *grid = state;
    const size_t index = tp_field_index(grid->field, cell);
    const uint32_t mark = tp_is_reached(grid, cell) ? grid->nodes[index].mark : 0;
    const bool in_pocket = tp_rule_skips_pockets(grid->rule) &&
                           !tp_field_is_wall(grid->field, index) &&
                           tp_is_in_pocket(grid->field, grid->ways, index);
    return (uint8_t)((mark & TP_NODE_OPEN ? TACPATH_CELL_OPEN : 0) |
                     (mark & TP_NODE_EXPANDED ? TACPATH_CELL_EXPANDED : 0) |
                     (in_pocket ? TACPATH_CELL_POCKET : 0));
}

double tp_grid_score(const void *state, tacpath_score score, tacpath_point cell)
{
    const struct tp_grid *grid = state;
    if (score != TACPATH_SCORE_H && !tp_is_reached(grid, cell))
        return NAN;
    const struct tp_node *node = tp_node_at(grid, cell);
    if (score == TACPATH_SCORE_G)
        return tp_cost_value(node->g);
    const tp_cost h = grid->context.estimate(&grid->context, cell);
    if (h == TP_CUT_OFF)
        return INFINITY;
    return tp_cost_value(score == TACPATH_SCORE_H ? h : tp_priority(grid, node, h));
}

bool tp_grid_parent(const void *state, tacpath_point cell, tacpath_point *parent)
{
    const struct tp_grid *grid = state;
    if (!tp_is_reached(grid, cell))
        return false;
    *parent = tp_unpack(tp_node_at(grid, cell)->parent);
    return true;
}

void tp_grid_notify(const struct tp_grid *grid, tacpath_event event, tacpath_point cell,
                    tacpath_point from)
{
    const size_t index = tp_field_index(grid->field, cell);
    tacpath_node node = {.id = (uint32_t)index,
                         .from_id = (uint32_t)tp_field_index(grid->field, from),
                         .cell = cell,
                         .from = from,
                         .g = NAN,
                         .f = NAN,
                         .tie = grid->ties == TP_TIES_NEWEST
                                    ? tp_tie(grid->ties, 0, grid->counts.generated)
                                    : grid->node_ties[index]};
    /* An estimate may be the caller's own function, so it is not asked for in vain. */
    if (grid->search->node_observer && event <= TACPATH_EVENT_PUT_BACK) {
        node.g = tp_grid_score(grid, TACPATH_SCORE_G, cell);
        node.f = tp_grid_score(grid, TACPATH_SCORE_F, cell);
    }
    tp_search_notify(grid->search, event, &node);
}
