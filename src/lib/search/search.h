/* A search as its parts and its engine share it. */
#ifndef TP_SEARCH_H
#define TP_SEARCH_H

#include <stdatomic.h>

#include "lib/line/line.h"
#include "lib/search/name.h"

/* A search's name, worked out for the field as it is now. */
struct tp_plan {
    const struct tp_heuristic *heuristic; /* NULL if the search takes none */
    double rate, inflation, bound;
    bool manhattan;
};

struct tp_counts {
    uint64_t expanded, reopened, generated;
    bool fell_back;
};

/* All but the first are answered by the grid engine, exactly, whatever the search's name. */
enum tp_question { TP_ASK_ROUTE, TP_ASK_FLOOD, TP_ASK_WITHIN, TP_ASK_ANY, TP_ASK_COVER };

struct tp_query {
    enum tp_question question;
    tacpath_point start, goal; /* where there is no goal, or none yet, it is the start */
    tp_cost most;              /* to stay within */

    bool started, has_route;
    tacpath_status status;
    struct tp_cursor cursor; /* where the field's log ended when it started */
    uint64_t engine_edition, landmarks_edition;
    int64_t tick;      /* the map's time */
    const char *limit; /* the message, if the engine has stopped at a limit of its own */
    double rate;       /* the plan's */

    const struct tp_counts *counts; /* in the engine's state, close to its loop */
    uint64_t restarts;
};

/* Routes from before the query started again by itself. The caller may still point into them. */
struct tp_kept_routes {
    struct tp_route *routes;
    size_t count, capacity;
    /* Whether the caller was given the current route. The call that gives it has a const search. */
    atomic_bool *was_given, given_flag;
};

/* Those of TP_ASK_ANY, in reading order. */
struct tp_goals {
    tacpath_point *cells;
    size_t count, capacity;
};

struct tacpath_search {
    const tacpath_field *field;
    const struct tp_engine *engine; /* of the latest query */
    void *state;                    /* the engine's */
    struct tp_query query;
    struct tp_route route;
    struct tp_line line, smoothed; /* the second is working memory */
    struct tp_kept_routes kept;
    struct tp_goals goals;
    bool may_reuse; /* the work of earlier queries */

    tacpath_heuristic callback;
    void *callback_context;
    double callback_bound;
    tacpath_observer observer;
    tacpath_node_observer node_observer;
    void *observer_context, *node_observer_context;
    struct tp_name name;
};

/* Gives the search this engine's state, unless it has it. False if memory ran out. */
bool tp_search_use_engine(tacpath_search *search, const struct tp_engine *engine);

static inline bool tp_is_observed(const tacpath_search *search)
{
    return search->observer || search->node_observer;
}

void tp_search_notify(const tacpath_search *search, tacpath_event event, const tacpath_node *node);

/* NULL for an algorithm that takes none. */
const struct tp_heuristic *tp_search_heuristic(const tacpath_search *search);
/* 0 if its heuristic reads none. */
size_t tp_search_landmarks(const tacpath_search *search);
struct tp_needs tp_search_needs(const tacpath_search *search);
/* The field's costs must be current. */
struct tp_plan tp_search_plan(const tacpath_search *search);
/* For the query that is starting. */
struct tp_heuristic_context tp_plan_context(const tacpath_search *search,
                                            const struct tp_plan *plan);

/* Starts a query with the question, endpoints and cost of `asked`. */
tacpath_status tp_query_begin(tacpath_search *search, const struct tp_query *asked,
                              tacpath_error *error);
/* Whether reaching the cell answers the query. */
bool tp_is_goal(const tacpath_search *search, tacpath_point cell);
/* Fails unless a query has been started and its field is unchanged. */
tacpath_status tp_query_check(const tacpath_search *search, tacpath_error *error);

bool tp_has_route(const tacpath_search *search);
/* Lists the route that the engine has found, and any line. False if memory ran out. */
bool tp_route_trace(tacpath_search *search);
/* Moves the route to the kept ones, if the caller was given it. False if memory ran out. */
bool tp_route_keep(tacpath_search *search);
/* If a route kept lately has the same cells as the new one, the new one takes its place. */
void tp_route_reuse_kept(tacpath_search *search);
void tp_route_free_kept(tacpath_search *search);

#endif
