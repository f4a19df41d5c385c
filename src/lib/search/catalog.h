/* Every algorithm and heuristic. Names, help, the simulator's keys and the tests walk these. */
#ifndef TP_CATALOG_H
#define TP_CATALOG_H

#include "lib/search/engine.h"
#include "lib/search/heuristic.h"
#include "lib/search/ties.h"

enum { TP_CATALOG_COLUMNS = TACPATH_CATALOG_BOUND + 1 };

/* Which neighbours an expansion of the grid engine generates. */
enum tp_rule {
    TP_RULE_ALL,
    TP_RULE_BACKWARD, /* all, priced as steps towards the expanded cell: a flood from the goal */
    TP_RULE_STEPS,    /* all, and each step costs 1 */
    TP_RULE_PAPER,
    TP_RULE_PRUNED,
    TP_RULE_JUMPS
};

static inline bool tp_rule_skips_pockets(enum tp_rule rule)
{
    return rule == TP_RULE_PRUNED || rule == TP_RULE_JUMPS;
}

/* What the graph engine searches. With none, it is Theta*. */
enum tp_graph_kind { TP_GRAPH_NONE, TP_GRAPH_MESH, TP_GRAPH_WAYPOINTS };

struct tp_algorithm {
    const char *texts[TP_CATALOG_COLUMNS];
    const struct tp_engine *engine;
    enum tp_rule rule;
    enum tp_graph_kind graph;
    const struct tp_heuristic *heuristic; /* its default, unless that goes by the diagonals */
    enum tp_ties ties;                    /* unless the name gives them */
    unsigned traits;                      /* tacpath_trait values */
    bool unbounded;
};

/* How a heuristic measures a diagonal step across open ground. */
enum tp_metric { TP_METRIC_TRUE, TP_METRIC_MANHATTAN, TP_METRIC_BY_RULE };

struct tp_heuristic {
    const char *texts[TP_CATALOG_COLUMNS];
    tp_estimator estimate;
    /* A rate above the cheapest cell's cost overestimates by their ratio, which is the bound. */
    double (*rate)(const tacpath_field *field);
    enum tp_metric metric;
    unsigned traits;
    bool inconsistent, unbounded;
};

static inline bool tp_takes_heuristic(const struct tp_algorithm *algorithm)
{
    return !(algorithm->traits & TACPATH_TRAIT_IGNORES_H);
}

static inline bool tp_is_timed(const struct tp_algorithm *algorithm)
{
    return algorithm->traits & TACPATH_TRAIT_TIMED;
}

/* Accepts NULL. */
static inline bool tp_reads_landmarks(const struct tp_heuristic *heuristic)
{
    return heuristic && (heuristic->traits & TACPATH_TRAIT_LANDMARKS);
}

/* NULL past the last. */
const struct tp_algorithm *tp_algorithm_at(size_t index);
const struct tp_heuristic *tp_heuristic_at(size_t index);
const struct tp_heuristic *tp_default_heuristic(tacpath_diagonals diagonals);
/* The row for a caller's own heuristic, which has no place in the list. */
const struct tp_heuristic *tp_custom_heuristic(void);
/* own_heuristic.c. The row for all those that are named on a map; the map may be NULL. */
extern const struct tp_heuristic tp_own_heuristic_row;
const struct tp_own_heuristic *tp_find_own_heuristic(const tacpath_map *map, tp_span name);

#endif
