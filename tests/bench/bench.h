/* The benchmark's parts. It stops at the first failure, with a message. */
#ifndef BENCH_H
#define BENCH_H

#include <stdio.h>

#include "formats/load.h"

enum { MOST_ROUNDS = 25 };

struct subject {
    const char *path;
    tacpath_map *plain, *tactical;
    map_case *cases;
    size_t case_count;
};

/* One pass over a subject's cases. */
struct pass {
    double seconds, expanded;
    double cost; /* of the routes found */
};

struct spread {
    double least, median, most;
};

_Noreturn void die(const char *what, const char *why);
void require(tacpath_status status, const tacpath_error *error);
void *require_memory(void *memory);
double seconds_now(void);
struct spread spread_of(const double *values, size_t count);

/* Files in a temporary folder, which goes at exit. */
enum scratch { SCENE, PLAIN_MAP, TACTICAL_MAP, COSTS, CASES, RESULTS, SCRATCH_FILES };

char *scratch_path(enum scratch file);
FILE *scratch_open(enum scratch file, const char *mode);
void scratch_close(FILE *stream);

/* Beside the kinds that the program generates: a map with no walls. */
#define OPEN_GROUND "open ground"

/* Saves a generated map as the scratch scene, and returns its path. */
const char *generate_scene(const char *kind, int32_t side, size_t cases);
loaded_map load_or_die(const char *path, bool tactical);
struct subject subject_open(const char *path, size_t sample);
void subject_close(struct subject *subject);

/* A field and a search on it, prepared. */
struct runner {
    tacpath_field *field;
    tacpath_search *search;
};

struct runner runner_new(const tacpath_map *map, const char *search);
void runner_free(struct runner runner);
struct pass runner_pass(struct runner runner, const struct subject *subject);

/* Moves it one cell, and back on the next call. */
void step_threat(tacpath_map *map, size_t index);

void peer_write_files(const struct subject *subject);
struct pass peer_pass(const char *program, const char *algorithm, const struct subject *subject);

struct settings {
    size_t sample, rounds;
    const char *warthog, *warthog_jps;
    const char *only;                 /* a word that the wanted figures' titles hold, or NULL */
    const struct tp_kernels *kernels; /* for the hierarchy; NULL lets it choose */
};

void measure_searches(const struct settings *settings, const struct subject *subject);
void summarise_searches(const struct settings *settings);
void measure_tables(const struct settings *settings, const struct subject *subject);
void measure_game_loop(const struct subject *subject);
void measure_sizes(const struct settings *settings);
void measure_hierarchy(const struct settings *settings, const struct subject *subject);
void summarise_hierarchy(const struct settings *settings);
void measure_growth(const struct settings *settings);
const struct tp_kernels *kernels_named(const char *name);

#endif
