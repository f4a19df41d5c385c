/* Reads the result files of `batch`, also after a trip through a spreadsheet, pandas or R. */
#ifndef REPORT_RESULTS_H
#define REPORT_RESULTS_H

#include "report/summary.h"

typedef struct result {
    summary_row row; /* its text is valid during the visit */
    /* A hash of the map, the source, the case's number, its endpoints and the settings. */
    uint64_t case_key[2];
    int32_t line;
} result;

typedef tacpath_status (*result_visitor)(void *context, const result *item, tacpath_error *error);

/* `by` names the column that gives each row its group, or is NULL. "-" is standard input. */
tacpath_status results_load(const char *path, const char *by, result_visitor visitor, void *context,
                            tacpath_error *error);

#endif
