/* The engine that expands cells. Its searches differ only in their successors and their order. */
#ifndef TP_GRID_H
#define TP_GRID_H

#include "lib/field/pockets.h"
#include "lib/queue/open_list.h"
#include "lib/search/search.h"

/*
 * A node's mark holds, from the lowest bit: its flags, the directions that it was arrived in, and
 * the number of the query that wrote it. So an earlier query's nodes need no clearing.
 */
enum {
    TP_NODE_OPEN = 1,
    TP_NODE_EXPANDED = 2,
    TP_NODE_WAITS = 4, /* see reopen.c */
    TP_ARRIVALS_SHIFT = 3,
    TP_QUERY_STAMP = 1 << 11
};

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

/* How readily a search with a bound reopens cells: see reopen.c. A query goes down this list. */
enum tp_thrift { TP_REOPENS_AT_ONCE, TP_REOPENS_NOTHING, TP_REOPENS_LATE };

struct tp_grid {
    const tacpath_search *search;
    const tacpath_field *field;
    struct tp_query *query;

    struct tp_node *node_memory;
    struct tp_node *nodes; /* within node_memory: a cell's neighbours can be read off the map */
    uint32_t stamp;        /* a mark below this is from an earlier query */

    struct tp_counts counts;
    uint32_t goal; /* packed; only a query for a route between two cells has one */
    tp_cost most;  /* no cell is reached at a higher cost */
    enum tp_rule rule;
    enum tp_revisit revisit;
    bool ignores_g;
    bool passed_limit; /* a cell was dropped for its cost */
    struct tp_heuristic_context context;
    struct tp_way ways[TP_AXES];
    bool mainland_is_on_way;

    double slack; /* the bound less 1, or 0 if there is no bound */
    enum tp_thrift thrift;
    uint32_t *pruners; /* packed: cells that passed a neighbour over, and may have to be put back */
    size_t pruner_count, pruner_capacity;
    enum tp_ties ties;
    int64_t *node_ties; /* each cell's latest, unless the newest go first */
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

static inline struct tp_node *tp_node_at(const struct tp_grid *grid, tacpath_point cell)
{
    return &grid->nodes[tp_field_index(grid->field, cell)];
}

static inline bool tp_is_reached(const struct tp_grid *grid, tacpath_point cell)
{
    return tp_node_at(grid, cell)->mark >= grid->stamp;
}

/* What orders the open list. */
static inline tp_cost tp_priority(const struct tp_grid *grid, const struct tp_node *node, tp_cost h)
{
    if (grid->ignores_g)
        return h;
    const bool waits = node->mark & TP_NODE_WAITS;
    return node->g + h + (waits ? tp_to_estimate((double)node->g * grid->slack) : 0);
}

/* Puts the start on the open list. */
void tp_loop_seed(struct tp_grid *grid);
/* TACPATH_OK at the goal, TACPATH_NO_PATH once the open list is empty, or TACPATH_IN_PROGRESS. */
tacpath_status tp_loop_run(struct tp_grid *grid, uint64_t expansions);
/* Tells the observers. `from` is the cell's parent, or for a skip, the cell being expanded. */
void tp_grid_notify(const struct tp_grid *grid, tacpath_event event, tacpath_point cell,
                    tacpath_point from);

/* Has the estimate lead to the nearest of the search's goals. */
void tp_grid_aim_at_goals(struct tp_grid *grid);
/* Whether the cell is one of the goals, or the cover sought. It is then the query's goal. */
bool tp_grid_finds_goal(struct tp_grid *grid, tacpath_point cell);

void tp_push_with_tie(struct tp_grid *grid, tacpath_point cell, tp_cost g, tp_cost f);
/* False if the list is empty. */
bool tp_pop_with_tie(struct tp_grid *grid, struct tp_open_entry *popped);

void tp_remember_pruner(struct tp_grid *grid, uint32_t cell);
/* Puts them all back on the open list, with these flags, and forgets them. */
void tp_put_back_pruners(struct tp_grid *grid, uint32_t flags);

/* Whether a cheaper way from `from` reopens an expanded cell now. If not, `from` is a pruner. */
bool tp_may_reopen(struct tp_grid *grid, uint32_t from);
/* Ends TP_REOPENS_NOTHING, and puts its pruners back. */
void tp_resume_reopening(struct tp_grid *grid);
/* Whether an entry is from before its cell began to wait. */
bool tp_is_early(const struct tp_grid *grid, tacpath_point cell, tp_cost f);

/* The parts of tp_grid_engine that have files of their own. */
bool tp_grid_trace(const void *state, struct tp_route *route);
uint8_t tp_grid_flags(const void *state, tacpath_point cell);
double tp_grid_score(const void *state, tacpath_score score, tacpath_point cell);
bool tp_grid_parent(const void *state, tacpath_point cell, tacpath_point *parent);

#endif
