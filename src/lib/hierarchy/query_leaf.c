/* The first turn of a climb: the search of the leaf that holds its end. */
#include "lib/hierarchy/query.h"

void tp_leaf_begin(struct tp_hierarchy_query *query, const struct tp_climb *climb)
{
    const tacpath_field *field = query->field;
    const struct tp_part *part = climb->levels[climb->end.depth].part;
    struct tp_leaf_search *leaf = &query->leaf;
    tp_cost cheapest = TP_NO_WAY;
    for (size_t place = 0; place < tp_front_size(part); place++) {
        const size_t index = tp_spot_index(field, part->front[place]);
        const tp_cost cost = field->prices.cost[index];
        leaf->cell_places[index] = (uint16_t)place;
        leaf->entry_costs[place][0] = cost;
        leaf->entry_costs[place][1] = tp_diagonal_cost(cost);
        cheapest = cost > 0 ? tp_least(cheapest, cost) : cheapest;
    }
    leaf->cheapest = cheapest;
    leaf->waiting[0] = (uint16_t)climb->end.place;
    leaf->waiting_count = 1;
    leaf->ready_count = 0;
}

/* Takes all the cells within a step of the least label, which saves keeping them in order. */
static bool gather_ready(struct tp_hierarchy_query *query, const tp_cost *labels)
{
    struct tp_leaf_search *leaf = &query->leaf;
    const size_t count = leaf->waiting_count;
    tp_cost least = TP_NO_WAY;
    for (size_t i = 0; i < count; i++)
        least = tp_least(least, labels[leaf->waiting[i]]);
    const tp_cost limit = tp_least(least + leaf->cheapest, query->best);
    size_t ready = 0;
    for (size_t i = 0; i < count; i++) {
        const uint16_t place = leaf->waiting[i];
        leaf->waiting[i - ready] = leaf->ready[ready] = place;
        ready += labels[place] < limit;
    }
    leaf->waiting_count = count - ready;
    leaf->ready_count = ready;
    query->next = 0;
    return ready > 0;
}

/* No outcome here can be foreseen, so it has no branches. A step that is not legal stays put. */
TP_INLINE void relax_in_leaf(struct tp_hierarchy_query *query, struct tp_climb *climb, size_t place,
                             enum tp_flow flow, bool is_observed)
{
    const tacpath_field *field = query->field;
    struct tp_leaf_search *leaf = &query->leaf;
    const struct tp_part *part = climb->levels[query->depth].part;
    tp_cost *labels = climb->levels[query->depth].labels;
    const tp_cost label = labels[place];
    const size_t own = part->own;
    const size_t index = tp_spot_index(field, part->front[place]);
    const uint16_t *places = leaf->cell_places + index;
    const unsigned steps = tp_field_legal_steps(field, index);
    size_t waiting = leaf->waiting_count;
    uint64_t generated = query->counts.generated;
#pragma GCC unroll 8
    for (unsigned direction = 0; direction < TP_DIRECTIONS; direction++) {
        const size_t next =
            places[field->offsets[direction] & -(ptrdiff_t)tp_has_direction(steps, direction)];
        const tp_cost cost =
            label + leaf->entry_costs[flow == TP_OUTWARD ? next : place][direction % 2];
        const tp_cost old = labels[next];
        labels[next] = tp_least(cost, old);
        climb->leaf_parents[cost < old ? next : TP_LEAF_FRONT] = (uint16_t)place;
        generated += cost < old;
        leaf->waiting[waiting] = (uint16_t)next;
        waiting += (old == TP_NO_WAY) & (next < own);
        if (is_observed && cost < old) {
            query->counts.generated = generated;
            tp_notify_label(query, climb, next, old);
        }
    }
    leaf->waiting_count = waiting;
    query->counts.generated = generated;
}

tacpath_status tp_leaf_search_on(struct tp_hierarchy_query *query, struct tp_climb *climb,
                                 uint64_t *expansions)
{
    const tp_cost *labels = climb->levels[query->depth].labels;
    while (query->next < query->leaf.ready_count || gather_ready(query, labels)) {
        if (*expansions == 0)
            return TACPATH_IN_PROGRESS;
        --*expansions;
        const size_t place = query->leaf.ready[query->next++];
        tp_expand(query, climb, place);
        if (query->depth == query->common_depth)
            tp_offer_meeting(query,
                             labels[place] +
                                 query->climbs[!climb->flow].levels[query->depth].labels[place],
                             place, place);
        if (query->is_observed)
            relax_in_leaf(query, climb, place, climb->flow, true);
        else if (climb->flow == TP_OUTWARD)
            relax_in_leaf(query, climb, place, TP_OUTWARD, false);
        else
            relax_in_leaf(query, climb, place, TP_INWARD, false);
    }
    return TACPATH_OK;
}
