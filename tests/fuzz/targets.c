#include "fuzz/targets.h"

#include "base/array.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

fuzz_target *fuzz_target_named(const char *name)
{
    static const struct {
        const char *name;
        fuzz_target *run;
    } targets[] = {
        {"csv", fuzz_csv},           {"esri", fuzz_esri},
        {"grid", fuzz_grid},         {"json", fuzz_json},
        {"layer", fuzz_layer},       {"matrix", fuzz_matrix},
        {"movingai", fuzz_movingai}, {"npy", fuzz_npy},
        {"options", fuzz_options},   {"pgm", fuzz_pgm},
        {"png", fuzz_png},           {"results", fuzz_results},
        {"ros", fuzz_ros},           {"scenario", fuzz_scenario},
        {"scene", fuzz_scene},       {"search-name", fuzz_search_name},
        {"tmj", fuzz_tmj},           {"tmx", fuzz_tmx},
    };
    for (size_t i = 0; i < TP_COUNT(targets); i++) {
        if (strcmp(name, targets[i].name) == 0)
            return targets[i].run;
    }
    return NULL;
}

void fuzz_abort(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: not true: %s\n", file, line, condition);
    abort();
}

void require_sound_outcome(tacpath_status status, const tacpath_error *error)
{
    if (status >= TACPATH_OK)
        return;
    char safe[sizeof error->message];
    REQUIRE(error->status == status && error->line >= 0);
    REQUIRE(tp_safe_text(safe, sizeof safe, error->message) > 0);
    REQUIRE(strcmp(safe, error->message) == 0);
}
