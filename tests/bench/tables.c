/* The time that loading, building tables and repairing them take. */
#include <stdio.h>

#include "bench/bench.h"

enum figure { LOADING, SIGNPOSTS, LANDMARKS, SWEEP, MOVED_THREAT, IGNORED_THREAT, FIGURES };
enum { THREAT_MOVES = 50 };

static double time_preparing(tacpath_field *field, const char *search_name)
{
    tacpath_error error;
    tacpath_search *search = require_memory(tacpath_search_new(field, search_name, &error));
    const double began = seconds_now();
    require(tacpath_field_prepare(field, search, TACPATH_UNLIMITED, &error), &error);
    const double seconds = seconds_now() - began;
    tacpath_search_free(search);
    return seconds;
}

static double time_loading(const struct subject *subject)
{
    const double began = seconds_now();
    loaded_map loaded = load_or_die(subject->path, true);
    const struct runner runner = runner_new(loaded.map, "astar");
    const double seconds = seconds_now() - began;
    runner_free(runner);
    loaded_map_free(&loaded);
    return seconds;
}

static double time_sweep(struct runner runner, tacpath_point from)
{
    tacpath_error error;
    const double began = seconds_now();
    require(tacpath_search_start_flood(runner.search, from, &error), &error);
    require(tacpath_search_advance(runner.search, TACPATH_UNLIMITED, &error), &error);
    return seconds_now() - began;
}

static double time_moving_threats(struct runner runner, tacpath_map *map)
{
    const size_t count = tacpath_map_threat_count(map);
    const double began = seconds_now();
    for (size_t move = 0; count > 0 && move < THREAT_MOVES; move++) {
        tacpath_error error;
        step_threat(map, move / 2 % count);
        require(tacpath_field_prepare(runner.field, runner.search, TACPATH_UNLIMITED, &error),
                &error);
    }
    return (seconds_now() - began) / THREAT_MOVES;
}

void measure_tables(const struct settings *settings, const struct subject *subject)
{
    double figures[FIGURES][MOST_ROUNDS];
    for (size_t round = 0; round < settings->rounds; round++) {
        figures[LOADING][round] = time_loading(subject);
        const struct runner plain = runner_new(subject->plain, "astar");
        figures[SIGNPOSTS][round] = time_preparing(plain.field, "jps");
        runner_free(plain);

        const struct runner tactical = runner_new(subject->tactical, "dijkstra");
        const tacpath_point from = subject->cases[subject->case_count - 1].start;
        time_sweep(tactical, from);
        figures[SWEEP][round] = time_sweep(tactical, from);
        figures[MOVED_THREAT][round] = time_moving_threats(tactical, subject->tactical);
        figures[LANDMARKS][round] = time_preparing(tactical.field, "astar:landmarks");
        runner_free(tactical);

        const struct runner blind = runner_new(subject->tactical, "astar:threat=0");
        figures[IGNORED_THREAT][round] = time_moving_threats(blind, subject->tactical);
        runner_free(blind);
    }

    double ms[FIGURES];
    for (enum figure figure = 0; figure < FIGURES; figure++)
        ms[figure] = spread_of(figures[figure], settings->rounds).median * 1e3;
    printf("  tables: loading and tactical costs %.1f ms; soaa and jps %.1f ms; moving a threat "
           "%.3f ms, or %.4f ms at weight 0;\n          16 landmarks %.0f ms, or %.1f Dijkstra "
           "sweeps\n",
           ms[LOADING], ms[SIGNPOSTS], ms[MOVED_THREAT], ms[IGNORED_THREAT], ms[LANDMARKS],
           ms[LANDMARKS] / ms[SWEEP]);
}
