/* Every search that the library has, run in turn on one case. */
#ifndef TUI_LINEUP_H
#define TUI_LINEUP_H

#include "batch/row.h"
#include "tui/document/document.h"
#include "tui/search/choice.h"
#include "tui/search/job.h"

typedef struct lineup_entry {
    int algorithm, heuristic;
    choice_text name;
    bool is_done;
    result_row row;
} lineup_entry;

typedef enum lineup_order {
    ORDER_NAME,
    ORDER_EXPANDED,
    ORDER_COST,
    ORDER_TIME,
    ORDERS
} lineup_order;

/* Starts as all zeros. */
typedef struct lineup {
    lineup_entry *entries;
    int count, done;
    lineup_order order;
    search_choice base; /* gives the weights */
    endpoints ends;
    tacpath_field *field;
    job query;
    double best_cost; /* NaN until an optimal search has found a route */
    int64_t most_expanded;
} lineup;

tacpath_status lineup_open(lineup *self, const document *shown, const search_choice *base,
                           tacpath_error *error);
void lineup_close(lineup *self);
/* One slice of work. False if there was nothing to do. */
bool lineup_work(lineup *self);
void lineup_sort(lineup *self, lineup_order order);
search_choice lineup_choice(const lineup *self, int index);
/* Writes the rows that are done, as `tacpath batch` would. */
tacpath_status lineup_save(const lineup *self, const document *shown, const char *path,
                           tacpath_error *error);

#endif
