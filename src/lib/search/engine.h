/*
 * An engine is one way to find a route. Each algorithm in the catalog names its engine. The rest of
 * the library checks names, endpoints and staleness, words the errors, and hands out the route.
 */
#ifndef TP_ENGINE_H
#define TP_ENGINE_H

#include "lib/field/field.h"

struct tp_name;
struct tp_plan;

struct tp_route {
    tacpath_point *cells;
    size_t count, capacity, diagonal_steps, waits;
    tp_cost cost;
};

struct tp_engine {
    /* Working memory, passed to the rest as `state`. NULL if memory ran out. */
    void *(*create)(tacpath_search *search);
    void (*free)(void *state);
    /* The tables that the algorithm reads, beside those of its heuristic. */
    struct tp_needs (*needs)(const struct tp_name *name);
    /* These two may be NULL. The first refuses a query that the engine cannot answer. */
    tacpath_status (*check)(const tacpath_search *search, tacpath_error *error);
    /* Changes when something that the query reads has changed, even if no cost has. */
    uint64_t (*edition)(const tacpath_search *search);

    /* Begins the search's query on a prepared field. It points the query at its counts. */
    tacpath_status (*start)(void *state, const struct tp_plan *plan);
    /*
     * If it runs out of nodes after dropping some for their cost, it is TACPATH_ERROR_LIMIT. For a
     * limit of its own, it also gives the query the words for that.
     */
    tacpath_status (*advance)(void *state, uint64_t expansions);
    /* After TACPATH_OK, fills in the route, growing its cells. False if memory ran out. */
    bool (*trace)(const void *state, struct tp_route *route);

    /* Inspecting a cell. Scores are not asked of walls. Parents may be asked of a stale field. */
    uint8_t (*flags)(const void *state, tacpath_point cell);
    double (*score)(const void *state, tacpath_score score, tacpath_point cell);
    bool (*parent)(const void *state, tacpath_point cell, tacpath_point *parent);

    bool takes_ties; /* it follows the key ties= */
};

/* Fills in a route's figures from its cells, which have no waits. Its cost stops past the limit. */
void tp_route_measure(const tacpath_field *field, struct tp_route *route);

/* It also answers the other questions of every search. */
extern const struct tp_engine tp_grid_engine;
extern const struct tp_engine tp_hierarchy_engine;
extern const struct tp_engine tp_timed_engine;
/* Its nodes are joined by legs, and its trace also makes the search's line. */
extern const struct tp_engine tp_graph_engine;
extern const struct tp_engine tp_bidirectional_engine, tp_ida_engine, tp_dstar_lite_engine;

#endif
