/* Clocks, failures and running our own searches. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench/bench.h"

_Noreturn void die(const char *what, const char *why)
{
    fprintf(stderr, "bench: %s: %s\n", what, why);
    exit(2);
}

void require(tacpath_status status, const tacpath_error *error)
{
    if (status < 0)
        die("libtacpath", error->message);
}

void *require_memory(void *memory)
{
    if (!memory)
        die("allocation", "out of memory");
    return memory;
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

struct spread spread_of(const double *values, size_t count)
{
    double sorted[MOST_ROUNDS];
    memcpy(sorted, values, count * sizeof *values);
    qsort(sorted, count, sizeof *sorted, compare_doubles);
    return (struct spread){sorted[0], (sorted[count / 2] + sorted[(count - 1) / 2]) / 2,
                           sorted[count - 1]};
}

struct runner runner_new(const tacpath_map *map, const char *search)
{
    tacpath_error error;
    struct runner runner = {require_memory(tacpath_field_new(map, search, &error)), NULL};
    runner.search = require_memory(tacpath_search_new(runner.field, search, &error));
    require(tacpath_field_prepare(runner.field, runner.search, TACPATH_UNLIMITED, &error), &error);
    return runner;
}

void runner_free(struct runner runner)
{
    tacpath_search_free(runner.search);
    tacpath_field_free(runner.field);
}

struct pass runner_pass(struct runner runner, const struct subject *subject)
{
    struct pass pass = {.seconds = -seconds_now()};
    for (size_t i = 0; i < subject->case_count; i++) {
        tacpath_error error;
        require(tacpath_search_find(runner.search, subject->cases[i].start, subject->cases[i].goal,
                                    &error),
                &error);
        pass.expanded += (double)tacpath_search_count(runner.search, TACPATH_COUNT_EXPANDED);
        pass.cost += fmax(0, tacpath_search_cost(runner.search));
    }
    pass.seconds += seconds_now();
    return pass;
}

void step_threat(tacpath_map *map, size_t index)
{
    tacpath_error error;
    tacpath_point cell;
    double strength = 0;
    int32_t range = 0;
    tacpath_map_get_threat(map, index, &cell, &strength, &range);
    cell.x ^= 1;
    if (cell.x < tacpath_map_area(map).width)
        require(tacpath_map_set_threat(map, index, cell, strength, range, &error), &error);
}
