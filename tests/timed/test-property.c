/* timed against a plain Dijkstra over cells and ticks, on random maps as they change. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "search/oracle.h"
#include "search/random_map.h"
#include "search/rig.h"

enum { LONGEST_PERIOD = 60 };

static const char *const names[] = {"timed", "timed:bound=1.2", "timed:bound=3", "timed:horizon=1",
                                    "timed:horizon=6"};

struct trial {
    tp_random random;
    tacpath_map *map;
    tacpath_field *field;
    tacpath_search *searches[TP_COUNT(names)];
    uint64_t queries, waits;

    /* The map frozen at each tick of the guards' common round, from its own time on. */
    int32_t period, width, cells;
    struct oracle ticks[LONGEST_PERIOD];
    double *threat[LONGEST_PERIOD];
};

/* 0 if it is too long for this test. */
static int32_t common_period(const tacpath_map *map)
{
    for (int32_t period = 1; period <= LONGEST_PERIOD; period++) {
        bool fits = true;
        for (size_t i = 0; i < tacpath_map_threat_count(map); i++)
            fits &= period % tacpath_map_threat_pose(map, i, 0, NULL, NULL) == 0;
        if (fits)
            return period;
    }
    return 0;
}

/* Settings that the map refuses, such as a leg of no length, are simply left out. */
static void add_guard(tp_random *random, tacpath_map *map)
{
    static const int32_t turns[] = {0, 90, -60, 30, 180};
    const size_t index = tacpath_map_threat_count(map);
    random_threat(random, map, index);
    const bool patrols = tp_random_below(random, 3) > 0;
    assert_ok(tacpath_map_set_cone(map, index, random_between(random, 1, 8) * 45,
                                   random_between(random, 0, 359),
                                   patrols ? 0 : turns[tp_random_below(random, 5)], NULL));
    const tacpath_point stops[] = {random_cell(random, map), random_cell(random, map)};
    if (patrols)
        tacpath_map_set_patrol(map, index, stops, 1 + tp_random_below(random, 2),
                               random_between(random, 0, 2), NULL);
    if (common_period(map) == 0)
        assert_ok(tacpath_map_remove_threat(map, index, NULL));
}

static void freeze_each_tick(struct trial *trial)
{
    const tacpath_area area = tacpath_map_area(trial->map);
    trial->period = common_period(trial->map);
    trial->width = area.width;
    trial->cells = area.width * area.height;
    struct rig rig = rig_on(tacpath_map_copy(trial->map, NULL), "astar");
    for (int32_t tick = 0; tick < trial->period; tick++) {
        assert_ok(tacpath_map_set_time(rig.map, tacpath_map_get_time(trial->map) + tick, NULL));
        rig_prepare(rig);
        trial->ticks[tick] = oracle_new(rig.map, rig.field);
        trial->threat[tick] = calloc((size_t)trial->cells, sizeof(double));
        assert_ok(tacpath_field_get_layer(rig.field, "threat", area, trial->threat[tick], NULL));
    }
    rig_free(rig);
}

static double step_cost(const struct trial *trial, tacpath_point from, tacpath_point to,
                        size_t tick)
{
    const struct oracle *then = &trial->ticks[tick % (size_t)trial->period];
    return from.x == to.x && from.y == to.y ? then->costs[to.y * trial->width + to.x]
                                            : oracle_step(then, from, to);
}

static double best_walk(const struct trial *trial, tacpath_point start, tacpath_point goal)
{
    const size_t states = (size_t)trial->cells * (size_t)trial->period;
    double *best = calloc(states, sizeof *best);
    int32_t *frontier = calloc(states, sizeof *frontier);
    if (!best || !frontier)
        abort();
    for (size_t i = 0; i < states; i++)
        best[i] = INFINITY;
    frontier[0] = start.y * trial->width + start.x;
    best[frontier[0]] = 0;

    double found = INFINITY;
    for (size_t count = 1; count > 0 && isinf(found);) {
        size_t least = 0;
        for (size_t i = 1; i < count; i++)
            least = best[frontier[i]] < best[frontier[least]] ? i : least;
        const int32_t state = frontier[least], cell = state % trial->cells;
        const int32_t tick = (state / trial->cells + 1) % trial->period;
        frontier[least] = frontier[--count];
        const tacpath_point from = {cell % trial->width, cell / trial->width};
        found = from.x == goal.x && from.y == goal.y ? best[state] : INFINITY;
        for (int32_t around = 0; around < 9; around++) {
            const tacpath_point to = {from.x + around % 3 - 1, from.y + around / 3 - 1};
            const double cost = best[state] + step_cost(trial, from, to, (size_t)tick);
            const int32_t next = tick * trial->cells + to.y * trial->width + to.x;
            if (isinf(cost) || cost >= best[next])
                continue;
            if (isinf(best[next]))
                frontier[count++] = next;
            best[next] = cost;
        }
    }
    free(best);
    free(frontier);
    return found;
}

static void require(const struct trial *trial, size_t search, bool holds, const char *what)
{
    if (holds)
        return;
    print_map(trial->map);
    fail_msg("%s at tick %" PRId64 ": %s", names[search], tacpath_map_get_time(trial->map), what);
}

static bool is_near(double value, double expected)
{
    return fabs(value - expected) <= 1e-6 * (1 + expected);
}

static void check_route(struct trial *trial, size_t which, double best)
{
    const tacpath_search *search = trial->searches[which];
    size_t count = 0;
    const tacpath_point *route = tacpath_search_route(search, &count);
    double cost = 0, length = 0, danger = 0;
    uint64_t exposure = 0;
    for (size_t i = 1; i < count; i++) {
        const double step = hypot(route[i].x - route[i - 1].x, route[i].y - route[i - 1].y);
        const double threat =
            trial->threat[i % (size_t)trial->period][route[i].y * trial->width + route[i].x];
        cost += step_cost(trial, route[i - 1], route[i], i);
        length += step;
        danger += threat * fmax(step, 1);
        exposure += threat > 0;
        trial->waits += step == 0 && which == 0;
    }
    const double bound = tacpath_search_bound(search);
    require(trial, which, is_near(tacpath_search_cost(search), cost),
            "wrong cost, or an illegal step");
    require(trial, which, is_near(tacpath_search_length(search), length), "wrong length");
    require(trial, which, tacpath_search_count(search, TACPATH_COUNT_EXPOSURE) == exposure,
            "wrong exposure");
    require(trial, which, isinf(bound) || cost <= best * bound * (1 + 1e-6), "the bound is broken");
    require(trial, which, best <= cost * (1 + 1e-6), "the test's Dijkstra missed a walk");

    const int64_t tick = tacpath_map_get_time(trial->map);
    double sum = NAN;
    assert_ok(tacpath_field_sum_route(trial->field, NULL, route, count, tick, &sum, NULL));
    require(trial, which, sum == tacpath_search_cost(search), "summing gives another cost");
    assert_ok(tacpath_field_sum_route(trial->field, "threat", route, count, tick, &sum, NULL));
    require(trial, which, is_near(sum, danger), "wrong danger");
}

static void check_query(struct trial *trial, tacpath_point start, tacpath_point goal)
{
    freeze_each_tick(trial);
    const double best = best_walk(trial, start, goal);
    for (size_t i = 0; i < TP_COUNT(names); i++) {
        tacpath_search *search = trial->searches[i];
        tacpath_status status = TACPATH_IN_PROGRESS;
        while (status == TACPATH_IN_PROGRESS)
            status = tacpath_field_prepare(trial->field, search, 50, NULL);
        assert_ok(status);
        assert_ok(tacpath_search_start(search, start, goal, NULL));
        for (status = TACPATH_IN_PROGRESS; status == TACPATH_IN_PROGRESS;)
            status = tacpath_search_advance(search, tp_random_below(&trial->random, 50), NULL);
        require(trial, i, status == (isinf(best) ? TACPATH_NO_PATH : TACPATH_OK), "wrong status");
        if (status != TACPATH_OK)
            continue;
        size_t count = 0;
        const tacpath_point *route = tacpath_search_route(search, &count);
        assert_cell(route[0], start.x, start.y);
        assert_cell(route[count - 1], goal.x, goal.y);
        check_route(trial, i, best);
        trial->queries++;
    }
    for (int32_t tick = 0; tick < trial->period; tick++) {
        oracle_free(&trial->ticks[tick]);
        free(trial->threat[tick]);
    }
}

/* random_edit would move a patrol's home, which may leave a leg of no length or a longer round. */
static void edit(struct trial *trial)
{
    tp_random *random = &trial->random;
    tacpath_map *map = trial->map;
    /* Whatever this begins, the edit must not spoil unnoticed. */
    tacpath_field_prepare(trial->field, trial->searches[0], tp_random_below(random, 300), NULL);
    switch (tp_random_below(random, 6)) {
    case 0:
        add_guard(random, map);
        break;
    case 1:
        assert_ok(
            tacpath_map_set_wall(map, random_cell(random, map), tp_random_below(random, 2), NULL));
        break;
    case 2:
        assert_ok(tacpath_map_set_weight(map, "threat", random_between(random, 0, 3), NULL));
        break;
    case 3:
        assert_ok(tacpath_map_set_opaque(map, "#f"[tp_random_below(random, 2)],
                                         tp_random_below(random, 2), NULL));
        break;
    default:
        assert_ok(tacpath_map_set_time(map, random_between(random, 0, 1000), NULL));
    }
}

static void check_map(struct trial *trial, int32_t longest_side, int32_t guards)
{
    trial->map = random_map(&trial->random, longest_side);
    if (tacpath_map_get_switch(trial->map, TACPATH_SWITCH_NORMALIZE)) {
        tacpath_map_free(trial->map);
        return;
    }
    for (; guards > 0; guards--)
        add_guard(&trial->random, trial->map);
    trial->field = tacpath_field_new(trial->map, NULL, NULL);
    for (size_t i = 0; i < TP_COUNT(names); i++)
        trial->searches[i] = tacpath_search_new(trial->field, names[i], NULL);

    /* The goal often stays, so that a search is tempted to keep its estimates. */
    tacpath_point start, goal = {-1, -1};
    for (int round = 0; round < 4 && random_walkable(&trial->random, trial->map, &start); round++) {
        if ((round != 2 && !tacpath_map_is_wall(trial->map, goal)) ||
            random_walkable(&trial->random, trial->map, &goal))
            check_query(trial, start, goal);
        edit(trial);
    }
    for (size_t i = 0; i < TP_COUNT(names); i++)
        tacpath_search_free(trial->searches[i]);
    tacpath_field_free(trial->field);
    tacpath_map_free(trial->map);
}

static void check_maps(uint64_t count, int32_t longest_side, int32_t guards)
{
    struct trial trial = {0};
    for (uint64_t seed = 0; seed < count; seed++) {
        trial.random = (tp_random){seed};
        check_map(&trial, longest_side, guards);
    }
    print_message("%" PRIu64 " routes, and %" PRIu64 " waits in the best\n", trial.queries,
                  trial.waits);
    assert_true(trial.queries > count * 5 && trial.waits > 0);
}

static void small_maps(void **state)
{
    (void)state;
    check_maps(random_rounds(600), 12, 3);
}

static void maps_of_several_blocks(void **state)
{
    (void)state;
    check_maps(random_rounds(12), 45, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(small_maps),
                                       cmocka_unit_test(maps_of_several_blocks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
