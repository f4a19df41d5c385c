/* One case, put to every search of a roster. */
#ifndef BATCH_TRIAL_H
#define BATCH_TRIAL_H

#include "batch/roster.h"
#include "batch/row.h"
#include "formats/load.h"

/*
 * Fills in a row for each search that was asked for. `common` gives the text that they share: map,
 * source, settings and label.
 */
tacpath_status trial_run(const roster *team, tacpath_search *const *searches,
                         const result_row *common, const map_case *query, int64_t repeat,
                         result_row *rows, tacpath_error *error);

#endif
