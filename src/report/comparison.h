/* The figures of a summary, line by line: what every table and chart is made from. */
#ifndef REPORT_COMPARISON_H
#define REPORT_COMPARISON_H

#include <stdio.h>

#include "report/figures.h"
#include "report/names.h"
#include "report/summary.h"

/* A ratio of costs up to this may come from rounding alone. */
#define COMPARISON_STILL_BEST (1 + 1e-6)

enum { MOST_COLUMNS = 64 };

/* One search in one group. */
typedef struct comparison_line {
    const char *group, *search;
    const char *group_name; /* to show: never empty, and without what all the maps' paths share */
    const char *baseline;   /* the search that its gains are over */
    double group_value;     /* the number that the group is, as "2" and "threat=2" are; else NaN */
    uint32_t order;         /* in which the lines were first seen */
    uint32_t series;        /* in `series_names` */
    bool starts_group;
    bool overall;                /* it is the geometric mean of the maps' lines */
    double values[FIGURE_COUNT]; /* NaN if no case gave the figure */
} comparison_line;

typedef struct comparison_alias {
    const char *name, *shown;
} comparison_alias;

/* Borrows its text from the summary, and from those who arrange it. */
typedef struct comparison {
    const char *by;       /* what the groups are, such as "map"; NULL if there is but one */
    const char *baseline; /* a group that never meets it compares with its own first search */
    bool has_walks;
    bool pools_walks;       /* a line has both walks and routes that were not walked */
    bool pools_labels;      /* a line has rows of several */
    comparison_line *lines; /* the overall ones come last */
    size_t count;
    /* The searches, but that "astar:bound=2" under the label 2 is one of "astar:bound=label". */
    name_table series_names;
    name_table group_names;

    /* The user's arrangement; see arrange.h. */
    figure_id chosen[MOST_COLUMNS];
    size_t chosen_count; /* with 0, the table picks its own columns */
    bool pivot;          /* a row for each group and a column for each series, of one figure */
    comparison_alias *aliases;
    size_t alias_count, alias_capacity;
} comparison;

/* Groups come in the order of their names; the searches of each, in the order seen. */
tacpath_status comparison_make(comparison *result, const summary *totals, const char *by,
                               tacpath_error *error);
void comparison_free(comparison *figures);

bool comparison_is_by(const comparison *figures, const char *column);
/* Whether each group has cases of its own, as maps and buckets have. A sweep's share theirs. */
bool comparison_groups_apart(const comparison *figures);
/* Whether any line has the figure. */
bool comparison_has(const comparison *figures, figure_id which);
/* Whether any search but the baseline has one. */
bool comparison_has_interval(const comparison *figures, gain_figures gain);
/* Whether it differs between any two lines that have the same cases. */
bool comparison_differs(const comparison *figures, figure_id which);
/* The name of a search, a series, a group or a heading, as the user wants it shown. */
const char *comparison_shown(const comparison *figures, const char *name);

/* With each writer, the caller checks the stream for a failed write. */

/* For a terminal `width` columns wide (0 for 80), with bars, which are ASCII unless `utf8`. */
void comparison_write_text(const comparison *figures, FILE *stream, int width, bool utf8);
void comparison_write_csv(const comparison *figures, FILE *stream);
void comparison_write_markdown(const comparison *figures, FILE *stream);
void comparison_write_latex(const comparison *figures, FILE *stream);
void comparison_write_chart(const comparison *figures, FILE *stream);
void comparison_write_tradeoff(const comparison *figures, FILE *stream);

/* Fails if the chart would be too crowded to read, or a tradeoff would have nothing to show. */
tacpath_status comparison_check_chart(const comparison *figures, bool tradeoff,
                                      tacpath_error *error);

#endif
