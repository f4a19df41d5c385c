/*
 * Result files into a summary. A case's rows may lie in any files and in any order, so they are
 * sorted by case first, in bounded memory.
 */
#ifndef REPORT_GATHER_H
#define REPORT_GATHER_H

#include "report/summary.h"

typedef struct gather_request {
    const char *const *paths;
    size_t path_count;
    const char *by;                    /* the column to group by, or NULL */
    void (*warn)(const char *message); /* of duplicates, and of what is missing */
} gather_request;

/* On failure `culprit` is the file at fault, or NULL if there is none. */
tacpath_status gather_results(summary *totals, const gather_request *request, const char **culprit,
                              tacpath_error *error);

#endif
