/* What a batch says of its rows on standard error: failed checks, and the closing table. */
#ifndef CLI_TALLY_H
#define CLI_TALLY_H

#include "batch/row.h"
#include "cli/progress.h"
#include "report/summary.h"

typedef struct batch_tally {
    summary *totals;
    bool check, by_map;
    progress_bar *bar;
    uint64_t rows, cases;
    uint64_t invalid_cases, published_cases, failed_cases;
    bool published_differs; /* in some failed case */
} batch_tally;

tacpath_status tally_add_case(batch_tally *tally, const result_row *rows, size_t count,
                              tacpath_error *error);
/* The table, then the verdict of the check. */
tacpath_status tally_print(const batch_tally *tally, tacpath_error *error);

#endif
