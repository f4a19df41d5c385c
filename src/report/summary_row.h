/* What a summary takes from one search on one case. */
#ifndef REPORT_SUMMARY_ROW_H
#define REPORT_SUMMARY_ROW_H

#include "report/columns.h"

typedef enum measure_id {
    MEASURE_COST,
    MEASURE_BEST_COST,
    MEASURE_EXPANDED,
    MEASURE_REOPENED,
    MEASURE_TIME,
    MEASURE_PREPARE,
    MEASURE_LENGTH,
    MEASURE_EXPOSURE,
    MEASURE_DANGER,
    MEASURE_MAP_COST,
    MEASURE_WAITS,
    MEASURE_REPLANS,
    MEASURE_PAPER, /* the closed cells that a paper published */
    MEASURE_COUNT
} measure_id;

/* Without pointers or padding, as they are sorted through files. */
typedef struct row_measures {
    double values[MEASURE_COUNT]; /* NaN if not known */
    uint32_t status;              /* an invalid row counts as a case, and in no mean */
    uint16_t walked;              /* it is from `batch --walk` */
    uint16_t lacks_best;          /* its file has no best_cost, so it takes another row's */
} row_measures;

typedef struct summary_row {
    const char *search;
    const char *group; /* its part of the table; NULL for a table in one part */
    const char *label; /* may be NULL */
    row_measures measures;
} summary_row;

/* Borrows the row's text. It has no group. */
summary_row summary_row_of(const result_row *row);

#endif
