/*
 * A query climbs the tree from both ends. At each part it has a label for every place: the least
 * cost from its end, or to it, through the part's region.
 */
#ifndef TP_HIERARCHY_QUERY_H
#define TP_HIERARCHY_QUERY_H

#include "lib/hierarchy/hierarchy.h"
#include "lib/queue/bits.h"
#include "lib/search/search.h"

struct tp_level {
    const struct tp_part *part;
    tp_cost *labels;
    tp_cost *expanded; /* the labels of the own cells that have been; TP_NO_WAY for the rest */
};

/* A place at one of a climb's levels. */
struct tp_stop {
    size_t depth, place;
};

/* The start's climb reads costs outward, and the goal's inward. */
struct tp_climb {
    enum tp_flow flow;
    struct tp_stop end;
    size_t reached;          /* the least depth that has labels */
    struct tp_level *levels; /* by depth */
    tp_cost *memory;
    size_t level_capacity, capacity;
    uint16_t leaf_parents[TP_LEAF_FRONT + 1]; /* the last takes those that are of no use */
};

/* Dijkstra's search of an end's leaf, as far as the rim. */
struct tp_leaf_search {
    uint16_t *cell_places; /* for each cell of the map; true of those in the front */
    tp_cost entry_costs[TP_LEAF_FRONT][2]; /* of a straight step, and a diagonal one */
    tp_cost cheapest;
    /* Own cells that have a label. Those that are ready can get no lower one. */
    uint16_t waiting[TP_LEAF_CELLS + 1], ready[TP_LEAF_CELLS + 1];
    size_t waiting_count, ready_count;
};

/* The best way between two places of a part. The legs of a route are a linked list. */
struct tp_leg {
    const struct tp_part *part; /* NULL once the legs after it have taken its place */
    tp_cost cost;
    uint16_t from, to;
    uint32_t next; /* 0 after the last */
};

struct tp_hierarchy_query {
    tacpath_search *search;
    const tacpath_field *field;
    const struct tp_hierarchy *hierarchy;
    struct tp_counts counts;
    struct tp_climb climbs[TP_FLOWS];
    bool is_observed;
    bool is_ready;       /* the climbs had their memory */
    tp_cost rate;        /* no straight step costs less */
    size_t common_depth; /* of the lowest part that is above both ends */

    /* The best route so far leaves the start's labels at one place, for the goal's at another. */
    tp_cost best;
    size_t meeting_depth, meeting[TP_FLOWS];

    /* The part that one climb is working on. */
    size_t depth;
    enum tp_flow turn;
    size_t next;                   /* to look at, of a cut's own cells or a leaf's ready ones */
    tp_cost least_label[TP_FLOWS]; /* at this depth, once it is common to both */
    struct tp_leaf_search leaf;
    tp_cost *sums; /* one for each place */
    size_t sum_capacity;

    struct tp_leg *legs;
    size_t leg_count, leg_capacity;
};

static inline struct tp_spot tp_stop_cell(const struct tp_climb *climb, struct tp_stop stop)
{
    return climb->levels[stop.depth].part->front[stop.place];
}

/*
 * Moves the stop down to the part that gave it its label, and returns the own cell there that it
 * was reached from. The end is reached from itself.
 */
struct tp_stop tp_climb_parent(const struct tp_hierarchy_query *query, const struct tp_climb *climb,
                               struct tp_stop *stop);
void tp_climb_notify(const struct tp_hierarchy_query *query, const struct tp_climb *climb,
                     tacpath_event event, struct tp_stop stop);

/* After a label has fallen from `old`. */
static inline void tp_notify_label(const struct tp_hierarchy_query *query,
                                   const struct tp_climb *climb, size_t place, tp_cost old)
{
    tp_climb_notify(query, climb,
                    old == TP_NO_WAY ? TACPATH_EVENT_GENERATED : TACPATH_EVENT_IMPROVED,
                    (struct tp_stop){climb->reached, place});
}

TP_INLINE void tp_expand(struct tp_hierarchy_query *query, const struct tp_climb *climb,
                         size_t place)
{
    const struct tp_level *level = &climb->levels[query->depth];
    level->expanded[place] = level->labels[place];
    query->counts.expanded++;
    if (query->is_observed)
        tp_climb_notify(query, climb, TACPATH_EVENT_EXPANDED,
                        (struct tp_stop){query->depth, place});
}

static inline void tp_offer_meeting(struct tp_hierarchy_query *query, tp_cost cost, size_t from,
                                    size_t to)
{
    if (cost >= query->best)
        return;
    query->best = cost;
    query->meeting_depth = query->depth;
    query->meeting[TP_OUTWARD] = from;
    query->meeting[TP_INWARD] = to;
}

void tp_leaf_begin(struct tp_hierarchy_query *query, const struct tp_climb *climb);
/* Counts the expansions down. TACPATH_IN_PROGRESS if they run out. */
tacpath_status tp_leaf_search_on(struct tp_hierarchy_query *query, struct tp_climb *climb,
                                 uint64_t *expansions);

/* Takes the best route apart, into steps and ways across leaves. False if memory ran out. */
bool tp_hierarchy_unpack(struct tp_hierarchy_query *query);
bool tp_hierarchy_trace(const void *state, struct tp_route *route);
uint8_t tp_hierarchy_flags(const void *state, tacpath_point cell);
double tp_hierarchy_score(const void *state, tacpath_score score, tacpath_point cell);
bool tp_hierarchy_parent(const void *state, tacpath_point cell, tacpath_point *parent);

#endif
