/*
 * The engine whose nodes are joined to their parents by legs. A node is a cell. It is A* without
 * reopening, on a graph's arcs or, for theta, on legs that it tries as it goes.
 */
#ifndef TP_SEEKER_H
#define TP_SEEKER_H

#include "lib/graph/graph.h"
#include "lib/queue/open_list.h"
#include "lib/search/search.h"

/* A visit's mark is its tacpath_cell_flag values, plus the stamp of the query that wrote it. */
enum { TP_VISIT_FLAGS = TACPATH_CELL_OPEN | TACPATH_CELL_EXPANDED };

struct tp_visit {
    double g; /* as tp_leg_cost gives it */
    uint32_t parent;
    uint32_t mark;
};

struct tp_seeker {
    tacpath_search *search;
    const tacpath_field *field;
    const struct tp_graph *graph; /* NULL for theta */
    struct tp_visit *visits;      /* for each cell */
    uint32_t stamp;               /* a mark below this is from an earlier query */

    struct tp_counts counts;
    uint32_t start, goal;
    tacpath_area
        goal_surround; /* in a generated graph: the waypoints here are joined to the goal */
    bool passed_limit; /* a node was dropped for its cost */
    const struct tp_arc *fetching; /* see fetch_ahead */
    struct tp_heuristic_context context;
    struct tp_open_list open;
};

/* The flags that this query has given the node; 0 if it has not reached it. */
static inline uint32_t tp_seeker_flags(const struct tp_seeker *seeker, size_t node)
{
    const uint32_t mark = seeker->visits[node].mark;
    return mark >= seeker->stamp ? mark & TP_VISIT_FLAGS : 0;
}

/* What a way to the node has to beat: nothing can once it is closed. */
static inline double tp_seeker_to_beat(const struct tp_seeker *seeker, size_t node)
{
    const uint32_t flags = tp_seeker_flags(seeker, node);
    return flags == 0 ? INFINITY : flags & TACPATH_CELL_OPEN ? seeker->visits[node].g : 0;
}

/* Records a better way to a node, and puts it on the open list. */
void tp_seeker_improve(struct tp_seeker *seeker, uint32_t node, uint32_t parent, double g);
/* Opens a closed node again as it is. */
void tp_seeker_put_back(struct tp_seeker *seeker, uint32_t node);

/* expand.c */
void tp_seeker_expand(struct tp_seeker *seeker, uint32_t node);
/* Has a search of the scene's graph go on by the grid's steps, from all that it has reached. */
void tp_seeker_fall_back(struct tp_seeker *seeker);

#endif
