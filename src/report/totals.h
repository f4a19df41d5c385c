/* The inside of a summary: summary.c adds to it, and comparison.c reads it. */
#ifndef REPORT_TOTALS_H
#define REPORT_TOTALS_H

#include "report/figures.h"
#include "report/names.h"
#include "report/statistics.h"
#include "report/summary.h"

/* Sums over the cases where both searches gave the figure. */
typedef struct contest {
    uint64_t cases;
    paired_sums expanded, closed, time_us, prepare_us;
} contest;

typedef struct line_totals {
    uint32_t group, search, label; /* the label is that of its latest row */
    uint64_t cases, found, invalid, stuck, walked;
    running_mean means[FIGURE_COUNT]; /* of the figures that are means */
    double worst_ratio;
    contest against_baseline, against_group;
} line_totals;

typedef struct group_totals {
    uint32_t first_search;
    bool meets_baseline;
} group_totals;

#define NO_SEARCH UINT32_MAX

struct summary {
    const char *wanted_baseline;
    uint32_t baseline;
    bool has_walks;
    bool pools_labels; /* a line has rows of several */
    name_table searches, labels;
    name_table groups; /* of group_totals */
    name_table lines;  /* of line_totals */
    struct held_row *held;
    size_t held_count, held_capacity;
};

#endif
