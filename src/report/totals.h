/* The inside of a summary: summary.c adds to it, and comparison.c reads it. */
#ifndef REPORT_TOTALS_H
#define REPORT_TOTALS_H

#include "report/names.h"
#include "report/summary.h"

typedef struct running_mean {
    double sum;
    uint64_t count;
} running_mean;

/* Sums over the cases where both searches gave the figure. */
typedef struct paired_sums {
    double theirs, ours;
} paired_sums;

typedef struct contest {
    uint64_t cases;
    paired_sums expanded, closed, time_us;
} contest;

typedef struct line_totals {
    uint32_t group, search;
    uint64_t cases, found, invalid;
    running_mean expanded, closed, time_us, prepare_us, cost_ratio;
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
    name_table searches, labels;
    name_table groups; /* of group_totals */
    name_table lines;  /* of line_totals */
    struct held_row *held;
    size_t held_count, held_capacity;
};

#endif
