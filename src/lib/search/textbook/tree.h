/*
 * A tree of cells with its open list, grown from the start or from the goal. The engines in this
 * folder are built on it. They are written to be read beside a textbook, and not for speed.
 */
#ifndef TP_TREE_H
#define TP_TREE_H

#include "lib/queue/heap.h"
#include "lib/search/search.h"

/* The g of a cell that has no known route, and the f of one that is cut off. */
#define TP_INFINITE UINT64_MAX

struct tp_tree_node {
    tp_cost g, f;
    int64_t tie;
    uint64_t reached_in, expanded_in; /* the latest pass in which each happened */
    uint32_t parent;
    bool is_open;
};

/* Nodes go by their cell's index. A tree is set up by filling in its first part. */
struct tp_tree {
    const tacpath_search *search;
    struct tp_counts *counts;
    bool from_goal;  /* g is the cost to the goal, and the estimate is of the cost from the start */
    bool has_twin;   /* another tree grows from the other end, so ids alternate */
    bool is_a_stack; /* f has no say in the order */

    struct tp_tree_node *nodes;
    struct tp_heap open; /* it also holds entries that their nodes have left behind */
    struct tp_heuristic_context context;
    enum tp_ties ties;
    /* Passes are numbered through all queries, so that nodes need no clearing. */
    uint64_t pass, first_pass_of_tree, first_pass_of_query;
    bool passed_limit, out_of_memory;
};

/* A legal step away from the root, and what walking it towards the goal costs. */
struct tp_branch {
    uint32_t cell;
    tp_cost cost;
};

/* False if memory ran out. */
bool tp_tree_init(struct tp_tree *tree);
void tp_tree_release(struct tp_tree *tree);
/* Takes up the search's query. The nodes stay, unless they are then cleared. */
void tp_tree_begin(struct tp_tree *tree, const struct tp_plan *plan);
void tp_tree_clear(struct tp_tree *tree);

static inline bool tp_tree_has(const struct tp_tree *tree, uint32_t cell)
{
    return tree->nodes[cell].reached_in >= tree->first_pass_of_tree;
}

static inline tp_cost tp_tree_g(const struct tp_tree *tree, uint32_t cell)
{
    return tp_tree_has(tree, cell) ? tree->nodes[cell].g : TP_INFINITE;
}

static inline bool tp_tree_has_expanded(const struct tp_tree *tree, uint32_t cell)
{
    return tree->nodes[cell].expanded_in >= tree->first_pass_of_query;
}

static inline uint32_t tp_tree_index(const struct tp_tree *tree, tacpath_point cell)
{
    return (uint32_t)tp_field_index(tree->search->field, cell);
}

/* Lists them, and returns how many there are. */
size_t tp_tree_branches(const struct tp_tree *tree, uint32_t cell,
                        struct tp_branch branches[TP_DIRECTIONS]);
/* What orders the open list: g and the estimate. */
tp_cost tp_tree_f(const struct tp_tree *tree, uint32_t cell, tp_cost g);
/* Whether a new way to a cell is within the limit and not cut off. If so, gives its f. */
bool tp_tree_admits(struct tp_tree *tree, uint32_t cell, uint32_t parent, tp_cost g, tp_cost *f);

/* Puts a cell on the open list, or moves it there, and tells the observers. */
void tp_tree_open(struct tp_tree *tree, uint32_t cell, uint32_t parent, tp_cost g, tp_cost f);
/* The first node of the open list; NULL if it is empty. */
const struct tp_tree_node *tp_tree_peek(struct tp_tree *tree);
/* Takes that node off, counts it as expanded, and tells the observers. */
uint32_t tp_tree_close(struct tp_tree *tree);
void tp_tree_notify(const struct tp_tree *tree, tacpath_event event, uint32_t cell, uint32_t from,
                    tp_cost g, tp_cost f);
/* Turns TACPATH_NO_PATH into the limit error, and anything into a lack of memory, if need be. */
tacpath_status tp_tree_outcome(const struct tp_tree *tree, tacpath_status status);

/*
 * Adds the cells between the root and this one to the route, in the order in which they are
 * walked, and measures it. False if memory ran out.
 */
bool tp_tree_extend_route(const struct tp_tree *tree, uint32_t cell, struct tp_route *route);

/* An engine's inspection, for one whose state begins with its tree. */
uint8_t tp_tree_flags(const void *state, tacpath_point cell);
double tp_tree_score(const void *state, tacpath_score score, tacpath_point cell);
bool tp_tree_parent(const void *state, tacpath_point cell, tacpath_point *parent);
struct tp_needs tp_tree_needs(const struct tp_name *name);

#endif
