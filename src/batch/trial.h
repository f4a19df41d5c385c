/* One case, put to every search of a search set. */
#ifndef BATCH_TRIAL_H
#define BATCH_TRIAL_H

#include "batch/row.h"
#include "batch/search_set.h"
#include "formats/load.h"

/* What one thread runs cases with: a search for each entry, or if the set is walked, a walk. */
typedef struct trial {
    const search_set *set;
    tacpath_search **searches;
    tacpath_map *world; /* the walks' own copy of the map, whose time they move */
    walk *walks;
    result_row *rows; /* of the latest case, with the referees' */
} trial;

/* Close it whatever happens, and before its set is freed. A zeroed one may be closed too. */
tacpath_status trial_open(trial *self, const search_set *set, tacpath_error *error);
void trial_close(trial *self);

/*
 * Fills in a row for each search that was asked for. `common` gives the text that they share: map,
 * source, settings and label.
 */
tacpath_status trial_run(const trial *self, const result_row *common, const map_case *query,
                         int64_t repeat, result_row *rows, tacpath_error *error);

/*
 * Readies new searches to be timed. The system hands out their memory page by page as it is first
 * touched, which can take ten times as long as a fast search does.
 */
void trial_warm_up(const trial *self, const map_case *query);

#endif
