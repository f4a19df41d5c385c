/* The successors of a node: along arcs, to and from the endpoints, by steps, and as Theta* does. */
#include "lib/graph/seeker.h"

TP_INLINE void offer(struct tp_seeker *seeker, uint32_t from, uint32_t to, double cost)
{
    const double g = seeker->visits[from].g + cost;
    if (tp_is_cheaper(g, tp_seeker_to_beat(seeker, to)))
        tp_seeker_improve(seeker, to, from, g);
}

static void offer_edge(struct tp_seeker *seeker, uint32_t from, tacpath_point to)
{
    const tacpath_field *field = seeker->field;
    offer(seeker, from, (uint32_t)tp_field_index(field, to),
          tp_graph_edge_cost(seeker->graph, field, tp_field_cell(field, from), to));
}

/* Calls `act` once for each waypoint. */
static void for_each_waypoint(struct tp_seeker *seeker,
                              void (*act)(struct tp_seeker *seeker, uint32_t waypoint))
{
    for (size_t block = 0; block < seeker->field->prices.block_count; block++) {
        const struct tp_patch *patch = &seeker->graph->patches[block];
        for (size_t i = 0; i < patch->arc_count; i++)
            if (i == 0 || patch->arcs[i].from != patch->arcs[i - 1].from)
                act(seeker, patch->arcs[i].from);
    }
}

static void offer_from_start(struct tp_seeker *seeker, uint32_t waypoint)
{
    offer_edge(seeker, seeker->start, tp_field_cell(seeker->field, waypoint));
}

/* The start joins its polygon's waypoints or, in the scene's graph, all that it has a leg to. */
static void join_start(struct tp_seeker *seeker, tacpath_point start)
{
    const struct tp_graph *graph = seeker->graph;
    if (graph->is_drawn) {
        for_each_waypoint(seeker, offer_from_start);
        return;
    }
    struct tp_portal portals[TP_MOST_PORTALS];
    const size_t count =
        tp_graph_portals(graph, seeker->field, tp_polygon_at(graph, seeker->field, start), portals);
    for (size_t i = 0; i < count; i++)
        offer_edge(seeker, seeker->start, portals[i].waypoint);
}

static void take_steps(struct tp_seeker *seeker, uint32_t node, tacpath_point cell)
{
    for (unsigned steps = tp_field_legal_steps(seeker->field, node); steps; steps &= steps - 1)
        offer_edge(seeker, node, tp_move(cell, tp_lowest_bit(steps), 1));
}

/* Few arcs lead anywhere better, and which ones is too hard to guess. So they are sifted first. */
static void follow_arcs(struct tp_seeker *seeker, uint32_t node, struct tp_arcs arcs)
{
    const double g = seeker->visits[node].g;
    while (arcs.first != arcs.end) {
        const struct tp_arc *batch = arcs.first;
        uint64_t promising = 0;
        for (unsigned i = 0; i < 64 && arcs.first != arcs.end; i++, arcs.first++) {
            const struct tp_visit *visit = &seeker->visits[batch[i].to];
            promising |= (uint64_t)((visit->mark < seeker->stamp) | (g + batch[i].cost < visit->g))
                         << i;
        }
        for (; promising; promising &= promising - 1) {
            const struct tp_arc *arc = &batch[tp_lowest_bit(promising)];
            offer(seeker, node, arc->to, arc->cost);
        }
    }
}

static void follow_graph(struct tp_seeker *seeker, uint32_t node, tacpath_point cell)
{
    const struct tp_arcs arcs = tp_arcs_from(seeker->graph, seeker->field, cell);
    follow_arcs(seeker, node, arcs);
    if (seeker->counts.fell_back)
        take_steps(seeker, node, cell);
    else if (node == seeker->start)
        join_start(seeker, cell);
    if (seeker->graph->is_drawn ? arcs.first || node == seeker->start
                                : tp_area_has(seeker->goal_surround, cell))
        offer_edge(seeker, node, seeker->search->query.goal);
}

/*
 * Each neighbour is reached from the node or straight from the node's parent, whichever is cheaper.
 * That leg may be long, so it is followed only if it could win over the cheapest of cells.
 */
static void cut_corners(struct tp_seeker *seeker, uint32_t node, tacpath_point cell)
{
    const tacpath_field *field = seeker->field;
    const struct tp_visit visit = seeker->visits[node];
    const tacpath_point parent = tp_field_cell(field, visit.parent);
    const double parent_g = seeker->visits[visit.parent].g;
    const double cheapest = (double)field->prices.range.cheapest;
    for (unsigned ways = field->prices.neighbours[node]; ways; ways &= ways - 1) {
        const tacpath_point next = tp_move(cell, tp_lowest_bit(ways), 1);
        const uint32_t to = (uint32_t)tp_field_index(field, next);
        const double to_beat = tp_seeker_to_beat(seeker, to);
        if (to_beat == 0)
            continue;
        const double bent = visit.g + tp_leg_cost(field, cell, next);
        const bool was_tried = to_beat < INFINITY && seeker->visits[to].parent == visit.parent;
        const bool may_win =
            !was_tried && tp_is_cheaper(parent_g + tp_leg_length(parent, next) * cheapest, to_beat);
        const double straight = may_win ? parent_g + tp_leg_cost(field, parent, next) : INFINITY;
        const bool bends = tp_is_cheaper(bent, straight);
        if (tp_is_cheaper(bends ? bent : straight, to_beat))
            tp_seeker_improve(seeker, to, bends ? node : visit.parent, bends ? bent : straight);
    }
}

void tp_seeker_expand(struct tp_seeker *seeker, uint32_t node)
{
    const tacpath_point cell = tp_field_cell(seeker->field, node);
    if (seeker->graph)
        follow_graph(seeker, node, cell);
    else
        cut_corners(seeker, node, cell);
}

void tp_seeker_fall_back(struct tp_seeker *seeker)
{
    tp_seeker_put_back(seeker, seeker->start);
    for_each_waypoint(seeker, tp_seeker_put_back);
}
