/* One search on one case, as a row of results. */
#ifndef BATCH_ROW_H
#define BATCH_ROW_H

#include <stdio.h>

#include "play/walk.h"
#include "report/columns.h"

/* A row with nothing in it but its endpoints. */
result_row row_new(tacpath_point start, tacpath_point goal);

/*
 * Fills in the status, bound, figures and note of a query that has ended. `outcome` and `error`
 * are what starting or advancing it gave. A bad endpoint or a route past the cost limit makes the
 * row invalid; any other failure is returned.
 */
tacpath_status row_take_result(result_row *row, const tacpath_search *search,
                               tacpath_status outcome, const tacpath_error *error);
/* Runs the row's case `repeat` times, takes the result and keeps the least time. */
tacpath_status row_run(result_row *row, tacpath_search *search, int64_t repeat,
                       tacpath_error *error);
/* Adds the danger and the map_cost of the search's route, if it has one, leaving at `tick`. */
void row_sum_route(result_row *row, const tacpath_search *search, const tacpath_field *field,
                   const tacpath_field *map_field, int64_t tick);
/* Like row_run, but the unit walks from `tick` on. The bound is left as it is. */
tacpath_status row_walk(result_row *row, walk *unit, int64_t tick, int64_t repeat,
                        tacpath_error *error);

/* A bound to six decimals at most, never rounded down: "1", "1.414214"; "" for none. */
typedef struct row_bound_text {
    char text[32];
} row_bound_text;
row_bound_text row_format_bound(double bound);

/* These leave errors in the stream, for the caller to check. */
void row_write_csv_header(FILE *stream);
void row_write_csv(FILE *stream, const result_row *row);
/* One object with the columns as keys, the row's corners as "line", and the route as "path". */
void row_write_json(FILE *stream, const result_row *row, const tacpath_point *line,
                    const tacpath_point *route, size_t count);

#endif
