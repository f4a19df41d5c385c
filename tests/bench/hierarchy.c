/* The hierarchy with tactical costs: queries, building, repairs and memory, and how they grow. */
#include <math.h>
#include <time.h>

#include "base/array.h"
#include "bench/bench.h"
#include "lib/hierarchy/hierarchy.h"

enum { EDITS = 20 }; /* each is also undone */

enum figure { ASTAR, QUERY, LANDMARKS, BUILD, THREAT, OPENING, BLOCKING, BYTES, FIGURES };

static const struct ratio {
    const char *title;
    enum figure over, under;
    bool with_query;
} ratios[] = {
    {"astar's query over its own", ASTAR, QUERY, false},
    {"its tables over 16 landmarks", BUILD, LANDMARKS, false},
    {"moving a threat and a query, over astar's query", THREAT, ASTAR, true},
    {"opening and shutting a wall, over moving a threat", OPENING, THREAT, false},
    {"blocking and clearing a route, over moving a threat", BLOCKING, THREAT, false},
};

static double log_sums[FIGURES][MOST_ROUNDS];
static size_t maps_measured;

/* The processor's time, which other programs disturb less than the clock's. */
static double seconds_used(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void prepare(struct runner runner)
{
    tacpath_error error;
    require(tacpath_field_prepare(runner.field, runner.search, TACPATH_UNLIMITED, &error), &error);
}

/* Its field has its costs, and no tables. */
static struct runner unprepared(const tacpath_map *map, const char *search)
{
    struct runner runner = runner_new(map, "astar");
    tacpath_search_free(runner.search);
    runner.search = require_memory(tacpath_search_new(runner.field, search, NULL));
    return runner;
}

/* The kernels are chosen when the table is begun, long before they are used. */
static double time_building(struct runner runner, const struct tp_kernels *kernels)
{
    const double began = seconds_used();
    while (kernels && !runner.field->hierarchy)
        tacpath_field_prepare(runner.field, runner.search, 1, NULL);
    if (kernels)
        runner.field->hierarchy->kernels = kernels;
    prepare(runner);
    return seconds_used() - began;
}

static struct pass time_queries(struct runner runner, const struct subject *subject)
{
    runner_pass(runner, subject);
    const double began = seconds_used();
    struct pass pass = runner_pass(runner, subject);
    pass.seconds = (seconds_used() - began) / (double)subject->case_count;
    return pass;
}

static double time_moving_threats(struct runner runner, tacpath_map *map)
{
    const size_t count = tacpath_map_threat_count(map);
    const double began = seconds_used();
    for (size_t move = 0; count > 0 && move < 2 * EDITS; move++) {
        step_threat(map, move / 2 * count / EDITS);
        prepare(runner);
    }
    return (seconds_used() - began) / (2 * EDITS);
}

static const map_case *case_for(const struct subject *subject, size_t edit)
{
    return &subject->cases[edit * subject->case_count / EDITS];
}

/* The first wall to the east of a start; with none, the cell at the edge. */
static tacpath_point wall_to_open(const struct subject *subject, size_t edit)
{
    tacpath_point cell = case_for(subject, edit)->start;
    while (cell.x + 1 < tacpath_map_area(subject->tactical).width &&
           !tacpath_map_is_wall(subject->tactical, cell))
        cell.x++;
    return cell;
}

static tacpath_point middle_of_route(struct runner runner, const map_case *one)
{
    size_t count = 0;
    tacpath_search_find(runner.search, one->start, one->goal, NULL);
    const tacpath_point *route = tacpath_search_route(runner.search, &count);
    return route ? route[count / 2] : one->start;
}

static double time_door(struct runner runner, tacpath_map *map, tacpath_point cell)
{
    const double began = seconds_used();
    for (int turn = 0; turn < 2; turn++) {
        tacpath_error error;
        require(tacpath_map_set_wall(map, cell, !tacpath_map_is_wall(map, cell), &error), &error);
        prepare(runner);
    }
    return (seconds_used() - began) / 2;
}

static void measure_round(const struct settings *settings, const struct subject *subject,
                          double figures[FIGURES])
{
    tacpath_map *map = require_memory(tacpath_map_copy(subject->tactical, NULL));
    const struct runner astar = runner_new(map, "astar");
    const struct pass slow = time_queries(astar, subject);
    runner_free(astar);

    const struct runner runner = unprepared(map, "hierarchy");
    figures[BUILD] = time_building(runner, settings->kernels);
    figures[BYTES] =
        (double)runner.field->hierarchy->bytes / (double)runner.field->prices.range.walkable;
    const struct pass quick = time_queries(runner, subject);
    if (quick.cost != slow.cost)
        die("hierarchy", "its routes' costs differ from astar's");
    figures[ASTAR] = slow.seconds;
    figures[QUERY] = quick.seconds;

    figures[THREAT] = time_moving_threats(runner, map);
    figures[OPENING] = figures[BLOCKING] = 0;
    for (size_t edit = 0; edit < EDITS; edit++) {
        figures[OPENING] += time_door(runner, map, wall_to_open(subject, edit)) / EDITS;
        figures[BLOCKING] +=
            time_door(runner, map, middle_of_route(runner, case_for(subject, edit))) / EDITS;
    }
    runner_free(runner);
    tacpath_map_free(map);
}

static void print_figures(const double figures[FIGURES])
{
    printf("query %.1f us (astar %.0f); tables %.0f ms, %.0f bytes a walkable cell;\n"
           "             repairs: threat %.2f ms, opening %.2f ms, blocking %.2f ms\n",
           figures[QUERY] * 1e6, figures[ASTAR] * 1e6, figures[BUILD] * 1e3, figures[BYTES],
           figures[THREAT] * 1e3, figures[OPENING] * 1e3, figures[BLOCKING] * 1e3);
}

static void print_medians(double rounds[FIGURES][MOST_ROUNDS], size_t count)
{
    double medians[FIGURES];
    for (enum figure figure = 0; figure < FIGURES; figure++)
        medians[figure] = spread_of(rounds[figure], count).median;
    printf("  hierarchy: ");
    print_figures(medians);
}

void measure_hierarchy(const struct settings *settings, const struct subject *subject)
{
    double rounds[FIGURES][MOST_ROUNDS];
    for (size_t round = 0; round < settings->rounds; round++) {
        double figures[FIGURES];
        measure_round(settings, subject, figures);
        const struct runner landmarks = unprepared(subject->tactical, "astar:landmarks");
        figures[LANDMARKS] = time_building(landmarks, NULL);
        runner_free(landmarks);
        for (enum figure figure = 0; figure < FIGURES; figure++) {
            rounds[figure][round] = figures[figure];
            log_sums[figure][round] += log(figures[figure]);
        }
    }
    print_medians(rounds, settings->rounds);
    maps_measured++;
}

void summarise_hierarchy(const struct settings *settings)
{
    if (maps_measured == 0)
        return;
    double means[FIGURES][MOST_ROUNDS];
    for (enum figure figure = 0; figure < FIGURES; figure++)
        for (size_t round = 0; round < settings->rounds; round++)
            means[figure][round] = exp(log_sums[figure][round] / (double)maps_measured);
    print_medians(means, settings->rounds);
    for (const struct ratio *ratio = ratios; ratio < ratios + TP_COUNT(ratios); ratio++) {
        double values[MOST_ROUNDS];
        for (size_t round = 0; round < settings->rounds; round++)
            values[round] = (means[ratio->over][round] + ratio->with_query * means[QUERY][round]) /
                            means[ratio->under][round];
        const struct spread spread = spread_of(values, settings->rounds);
        printf("  %-52s %6.2f (%.2f to %.2f)\n", ratio->title, spread.median, spread.least,
               spread.most);
    }
}

void measure_growth(const struct settings *settings)
{
    static const struct {
        const char *kind;
        int32_t largest;
    } series[] = {{"caves", 2048}, {"random", 2048}, {OPEN_GROUND, 1024}};
    printf("The hierarchy on larger maps, with %d cases and one round\n", EDITS);
    for (size_t i = 0; i < TP_COUNT(series); i++)
        for (int32_t side = 256; side <= series[i].largest; side *= 2) {
            struct subject subject =
                subject_open(generate_scene(series[i].kind, side, EDITS), EDITS);
            double figures[FIGURES];
            measure_round(settings, &subject, figures);
            printf("  %s %dx%d: ", series[i].kind, side, side);
            print_figures(figures);
            fflush(stdout);
            subject_close(&subject);
        }
}

const struct tp_kernels *kernels_named(const char *name)
{
    const struct tp_kernels *all[] = {tp_avx512_kernels(), tp_avx2_kernels(),
                                      tp_portable_kernels()};
    for (size_t i = 0; i < TP_COUNT(all); i++)
        if (all[i] && strcmp(all[i]->name, name) == 0)
            return all[i];
    die(name, "not kernels that this processor runs: avx512, avx2 or portable");
}
