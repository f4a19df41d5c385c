/* Many searches, run in turn on one case. */
#ifndef TUI_SEARCH_COMPARISON_H
#define TUI_SEARCH_COMPARISON_H

#include "batch/row.h"
#include "tui/document/document.h"
#include "tui/search/choice.h"
#include "tui/search/sliced_search.h"

typedef struct comparison_row {
    int algorithm, heuristic;
    choice_text name;
    bool is_done, was_put_off;
    bool is_timed; /* it pays for threats as they move, so its cost is not like the others' */
    result_row row;
} comparison_row;

typedef enum comparison_order {
    ORDER_NAME,
    ORDER_EXPANDED,
    ORDER_COST,
    ORDER_TIME,
    ORDERS
} comparison_order;

/* Starts as all zeros. */
typedef struct search_comparison {
    comparison_row *entries;
    int count, done;
    comparison_order order;
    search_choice base; /* gives the weights */
    endpoints ends;
    tacpath_field *field;
    tacpath_field *map_field; /* under the map's own weights; it may be the same one */
    int64_t time;             /* the map's */
    sliced_search query;
    bool has_every_pair, threats_move;
    size_t cells;
    double best_costs[2];  /* frozen, then timed; NaN until an optimal search has found a route */
    int64_t most_expanded; /* by a search that expanded no more than there are cells */
} search_comparison;

/*
 * Lists every algorithm with the base's heuristic, and the base's algorithm with every heuristic;
 * or else every pair.
 */
tacpath_status search_comparison_open(search_comparison *self, const document *shown,
                                      const search_choice *base, bool every_pair,
                                      tacpath_error *error);
void search_comparison_close(search_comparison *self);
/* One slice of work. False if there was nothing to do. */
bool search_comparison_work(search_comparison *self);
void search_comparison_sort(search_comparison *self, comparison_order order);
search_choice search_comparison_choice(const search_comparison *self, int index);
/* Writes the rows that are done, as `tacpath batch` would. The caller checks the stream. */
tacpath_status search_comparison_write(const search_comparison *self, const document *shown,
                                       const formula_set *formulas, FILE *stream,
                                       tacpath_error *error);

#endif
