/* The one search loop. */
#include "lib/search/rule_all.h"
#include "lib/search/rule_jumps.h"
#include "lib/search/rule_paper.h"
#include "lib/search/rule_pruned.h"

void tp_loop_seed(tacpath_search *search)
{
    const struct tp_shape any = {0};
    const tacpath_point start = search->query.start;
    const uint32_t every_way = (uint32_t)TP_ALL_DIRECTIONS << TP_ARRIVALS_SHIFT;
    *tp_node_at(search, start) =
        (struct tp_node){0, tp_pack(start), search->stamp | every_way | TP_NODE_OPEN};
    tp_enqueue(search, any, start, 0, tp_estimate(search, any, start));
    tp_notify(search, any, TACPATH_EVENT_GENERATED, start, start);
}

/* Takes the best open cell off the list, past any stale entries. False if there is none. */
TP_INLINE bool close_next(tacpath_search *search, struct tp_shape shape, struct tp_origin *origin)
{
    struct tp_query *query = &search->query;
    struct tp_open_entry entry;
    while (tp_open_pop(&search->open, &entry)) {
        const tacpath_point cell = tp_unpack(entry.cell);
        const size_t index = tp_field_index(search->field, cell);
        struct tp_node *node = &search->nodes[index];
        if (!(node->mark & TP_NODE_OPEN))
            continue;
        if (node->g > TP_MAX_ROUTE_COST) {
            query->passed_limit = true;
            continue;
        }
        query->expanded++;
        query->reopened += !shape.plain && (node->mark & TP_NODE_EXPANDED);
        node->mark = (node->mark & ~(uint32_t)TP_NODE_OPEN) | TP_NODE_EXPANDED;
        *origin = (struct tp_origin){cell, entry.cell, index, node->g, tp_arrivals_of(node->mark)};
        tp_notify(search, shape, TACPATH_EVENT_EXPANDED, cell, tp_unpack(node->parent));
        return true;
    }
    return false;
}

TP_INLINE void expand(tacpath_search *search, struct tp_shape shape, const struct tp_origin *origin)
{
    switch (shape.rule) {
    case TP_RULE_ALL:
    case TP_RULE_BACKWARD:
    case TP_RULE_PAPER:
        tp_expand_steps(search, shape, origin,
                        shape.rule == TP_RULE_PAPER
                            ? tp_paper_steps(search, origin)
                            : tp_field_legal_steps(search->field, origin->index));
        break;
    case TP_RULE_PRUNED:
        tp_expand_pruned(search, shape, origin);
        break;
    case TP_RULE_JUMPS:
        tp_expand_jumps(search, shape, origin);
        break;
    }
}

TP_INLINE tacpath_status run(tacpath_search *search, struct tp_shape shape, uint64_t expansions)
{
    for (; expansions > 0; expansions--) {
        struct tp_origin origin;
        while (!close_next(search, shape, &origin))
            if (shape.rule != TP_RULE_PAPER || !tp_paper_fall_back(search))
                return TACPATH_NO_PATH;
        if (origin.packed == search->query.goal)
            return TACPATH_OK;
        expand(search, shape, &origin);
    }
    return TACPATH_IN_PROGRESS;
}

TP_INLINE tacpath_status run_plain(tacpath_search *search, enum tp_rule rule, uint64_t expansions)
{
    if (search->query.guide.estimate != tp_estimate_open_ground)
        return run(search, (struct tp_shape){rule, .plain = true}, expansions);
    if (!tp_field_is_uniform(search->field))
        return run(search, (struct tp_shape){rule, .plain = true, .open_ground = true}, expansions);
    return run(search, (struct tp_shape){rule, .plain = true, .open_ground = true, .uniform = true},
               expansions);
}

tacpath_status tp_loop_run(tacpath_search *search, uint64_t expansions)
{
    const enum tp_rule rule = search->query.rule;
    const bool plain = !search->observer && search->query.revisit == TP_REVISIT_IMPOSSIBLE;
    if (plain && rule == TP_RULE_ALL)
        return run_plain(search, TP_RULE_ALL, expansions);
    if (plain && rule == TP_RULE_PRUNED)
        return run_plain(search, TP_RULE_PRUNED, expansions);
    if (plain && rule == TP_RULE_JUMPS)
        return run_plain(search, TP_RULE_JUMPS, expansions);
    return run(search, (struct tp_shape){.rule = rule}, expansions);
}
