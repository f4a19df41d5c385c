/* One function for each parser. It takes any bytes, and aborts if a promise is broken. */
#ifndef FUZZ_TARGETS_H
#define FUZZ_TARGETS_H

#include "base/text.h"
#include "tacpath.h"

typedef void fuzz_target(tp_span bytes);

fuzz_target fuzz_scene, fuzz_movingai, fuzz_scenario, fuzz_grid, fuzz_matrix, fuzz_layer;
fuzz_target fuzz_esri, fuzz_json, fuzz_npy, fuzz_pgm, fuzz_png, fuzz_ros, fuzz_tmx, fuzz_tmj;
fuzz_target fuzz_options, fuzz_search_name, fuzz_csv, fuzz_results;

/* By the name of its folder under inputs/. NULL if there is none. */
fuzz_target *fuzz_target_named(const char *name);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_abort(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_abort(const char *condition, const char *file, int line);
/* A failure must come with its own status, and a message that a terminal can show. */
void require_sound_outcome(tacpath_status status, const tacpath_error *error);

#endif
