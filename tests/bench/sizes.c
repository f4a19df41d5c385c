/* How a short query's time, and the memory for each cell, depend on the size of the map. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "bench/bench.h"
#include "generate/generate.h"

enum { SHORT_QUERIES = 20000, MEMORY_SIDE = 2048 };

/* Round a short bar in the middle of an empty map. */
static double time_short_query(const struct settings *settings, const char *search, int32_t side)
{
    tacpath_error error;
    tacpath_map *map = require_memory(tacpath_map_new(side, side, &error));
    const int32_t middle = side / 2;
    require(tacpath_map_set_tiles(map, (tacpath_area){middle, middle - 2, 1, 5}, "#####", &error),
            &error);
    const struct runner runner = runner_new(map, search);
    double seconds[MOST_ROUNDS];
    for (size_t round = 0; round < settings->rounds; round++) {
        seconds[round] = -seconds_now();
        for (int query = 0; query < SHORT_QUERIES; query++)
            require(tacpath_search_find(runner.search, (tacpath_point){middle - 5, middle},
                                        (tacpath_point){middle + 5, middle + 1}, &error),
                    &error);
        seconds[round] += seconds_now();
    }
    runner_free(runner);
    tacpath_map_free(map);
    return spread_of(seconds, settings->rounds).median / SHORT_QUERIES;
}

/* Builds every table but landmarks, and touches every node. */
static void print_peak_memory(const char *kind)
{
    tacpath_error error;
    const loaded_map loaded = load_or_die(generate_scene(kind, MEMORY_SIDE, 1), true);
    const struct runner runner = runner_new(loaded.map, "soaa-paper");
    tacpath_search *jps = require_memory(tacpath_search_new(runner.field, "jps", &error));
    require(tacpath_field_prepare(runner.field, jps, TACPATH_UNLIMITED, &error), &error);
    require(tacpath_search_start_flood(runner.search, loaded.cases[0].start, &error), &error);
    require(tacpath_search_advance(runner.search, TACPATH_UNLIMITED, &error), &error);

    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("  %-12s %5.1f bytes a cell\n", kind,
           (double)usage.ru_maxrss * 1024 / MEMORY_SIDE / MEMORY_SIDE);
}

void measure_sizes(const struct settings *settings)
{
    printf("Peak memory of a process with a tactical %dx%d map, its tables and a search\n",
           MEMORY_SIDE, MEMORY_SIDE);
    scratch_path(SCENE);
    for (size_t i = 0; generate_kind_name(i); i++) {
        fflush(stdout);
        const pid_t child = fork();
        if (child == 0) {
            print_peak_memory(generate_kind_name(i));
            _exit(fflush(stdout) == 0 ? 0 : 2); /* the scratch folder is the parent's to remove */
        }
        int status = 0;
        if (child < 0 || waitpid(child, &status, 0) != child || status != 0)
            die("measuring memory", "the child process failed");
    }

    static const char *const searches[] = {"astar", "soaa", "jps"};
    printf("A short query\n");
    for (size_t i = 0; i < TP_COUNT(searches); i++)
        printf("  %-12s %5.2f us at 64x64, %5.2f us at 4096x4096\n", searches[i],
               time_short_query(settings, searches[i], 64) * 1e6,
               time_short_query(settings, searches[i], 4096) * 1e6);
}
