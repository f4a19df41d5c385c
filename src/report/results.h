/* Reads the result files of `batch`, also after a trip through a spreadsheet, pandas or R. */
#ifndef REPORT_RESULTS_H
#define REPORT_RESULTS_H

#include "report/columns.h"

typedef struct result {
    result_row row; /* the columns that a report uses; its text is valid during the visit */
    const char *group;
    const bool *has_column; /* for each column_id */
    int32_t line;
} result;

typedef tacpath_status (*result_visitor)(void *context, const result *item, tacpath_error *error);

/* `by` names the column that gives each row its group, or is NULL. "-" is standard input. */
tacpath_status results_load(const char *path, const char *by, result_visitor visitor, void *context,
                            tacpath_error *error);

#endif
