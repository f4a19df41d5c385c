/* A search as its parts share it. */
#ifndef TP_SEARCH_H
#define TP_SEARCH_H

#include "lib/field/pockets.h"
#include "lib/queue/open_list.h"
#include "lib/search/name.h"

/*
 * A node's mark holds, from the lowest bit: two flags, the directions that it was arrived in, and
 * the number of the query that wrote it. So an earlier query's nodes need no clearing.
 */
enum { TP_NODE_OPEN = 1, TP_NODE_EXPANDED = 2, TP_ARRIVALS_SHIFT = 2, TP_QUERY_STAMP = 1 << 10 };

struct tp_node {
    tp_cost g;
    uint32_t parent; /* packed */
    uint32_t mark;
};

/* What to do on reaching a cell that has been expanded. */
enum tp_revisit {
    TP_REVISIT_IMPOSSIBLE, /* the heuristic is consistent, so no such arrival is cheaper */
    TP_REVISIT_IGNORE,     /* the bound holds without */
    TP_REVISIT_REOPEN,     /* if it is cheaper */
    TP_REVISIT_ADD_TURNS   /* keep its g, but go on in any direction that this arrival adds */
};

/* A search's name, worked out for the field as it is now. */
struct tp_plan {
    const struct tp_heuristic *heuristic;
    double rate, inflation, bound;
    bool manhattan;
    enum tp_revisit revisit;
};

struct tp_query {
    bool started;
    tacpath_status status;
    uint64_t route_edition, landmarks_edition;
    double rate; /* the plan's */
    struct tp_needs needs;

    tacpath_point start;
    uint32_t goal; /* packed; a flood has none */
    enum tp_rule rule;
    enum tp_revisit revisit;
    bool ignores_g;
    struct tp_guide guide;
    struct tp_way ways[TP_AXES];

    uint64_t expanded, reopened, generated, restarts;
    bool fell_back, passed_limit;
};

struct tp_route {
    tacpath_point *cells;
    size_t count, capacity, diagonal_steps;
    tp_cost cost;
};

struct tacpath_search {
    const tacpath_field *field;
    struct tp_name name;
    tacpath_heuristic callback;
    void *callback_context;
    double callback_bound;
    tacpath_observer observer;
    void *observer_context;

    struct tp_node *node_memory;
    struct tp_node *nodes; /* within node_memory: a cell's neighbours can be read off the map */
    uint32_t stamp;        /* a mark below this is from an earlier query */
    struct tp_query query;
    struct tp_route route;
    uint32_t *pruners; /* packed: the cells at which soaa-paper skipped a neighbour */
    size_t pruner_count, pruner_capacity;
    struct tp_open_list open;
};

/* No map is 65,536 cells wide, so this is no cell. */
#define TP_NO_CELL UINT32_MAX

TP_INLINE uint32_t tp_pack(tacpath_point cell)
{
    return (uint32_t)cell.y << 16 | (uint32_t)cell.x;
}

TP_INLINE tacpath_point tp_unpack(uint32_t packed)
{
    return (tacpath_point){(int32_t)(packed & UINT16_MAX), (int32_t)(packed >> 16)};
}

static inline struct tp_node *tp_node_at(const tacpath_search *search, tacpath_point cell)
{
    return &search->nodes[tp_field_index(search->field, cell)];
}

/* NULL for dijkstra. */
const struct tp_heuristic *tp_search_heuristic(const tacpath_search *search);
struct tp_needs tp_search_needs(const tacpath_search *search);
/* The field's costs must be current. */
struct tp_plan tp_search_plan(const tacpath_search *search);
struct tp_guide tp_plan_guide(const tacpath_search *search, const struct tp_plan *plan,
                              tacpath_point goal);

/* Fails unless a query has been started and its field is unchanged. */
tacpath_status tp_query_check(const tacpath_search *search, tacpath_error *error);
/* Puts the start on the open list. */
void tp_loop_seed(tacpath_search *search);
/* TACPATH_OK at the goal, TACPATH_NO_PATH once the open list is empty, or TACPATH_IN_PROGRESS. */
tacpath_status tp_loop_run(tacpath_search *search, uint64_t expansions);
/* Lists the cells from the start to the goal. False if memory ran out. */
bool tp_route_trace(tacpath_search *search);

#endif
