/* Gives a loaded map its cases. */
#ifndef FORMATS_CASES_H
#define FORMATS_CASES_H

#include "formats/loader.h"
#include "formats/scenario.h"

/* Replaces the map's cases with those read from `path`, which it takes out of `rows`. */
tacpath_status adopt_scenario(loader *job, scenario *rows, const char *path);
/* Falls back on --scen, the map's own cases or NAME.scen; then applies --case, --from and --to. */
tacpath_status settle_cases(loader *job);

/* Makes these the cases that a saved scene will hold. */
tacpath_status replace_cases(tacpath_map *map, const map_case *cases, size_t count,
                             tacpath_error *error);

#endif
