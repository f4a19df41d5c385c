/* Lines against a plain ruler and a plain Dijkstra, on random maps as they change. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "graph/ruler.h"
#include "lib/line/leg.h"
#include "search/rig.h"

struct trial {
    tp_random random;
    struct rig rig;
    struct oracle oracle;
    tacpath_point start, goal;
    char name[64];
    uint64_t lines, fallbacks;
};

static void require(const struct trial *trial, bool holds, const char *what)
{
    if (holds)
        return;
    print_map(trial->rig.map);
    fail_msg("%s from %d,%d to %d,%d: %s", trial->name, trial->start.x, trial->start.y,
             trial->goal.x, trial->goal.y, what);
}

static bool at_most(double value, double limit)
{
    return value <= limit * (1 + 1e-6);
}

static bool has_the_ends(const struct trial *trial, const tacpath_point *cells, size_t count)
{
    return count > 0 && tp_same_cell(cells[0], trial->start) &&
           tp_same_cell(cells[count - 1], trial->goal);
}

/* Every cell of the route touches the leg that it is on, and every corner is visited. */
static bool follows(const tacpath_point *route, size_t steps, const tacpath_point *line,
                    size_t corners)
{
    size_t leg = 1;
    for (size_t i = 1; i < steps; i++) {
        if (leg == corners || share_inside(line[leg - 1], line[leg], route[i]) < 0)
            return false;
        leg += tp_same_cell(route[i], line[leg]);
    }
    return leg == corners;
}

static void check_line(struct trial *trial, const tacpath_search *search)
{
    size_t steps = 0, corners = 0;
    double reported = 0, paid = 0;
    const tacpath_point *route = tacpath_search_route(search, &steps);
    const tacpath_point *line = tacpath_search_line(search, &corners, &reported);
    require(trial, has_the_ends(trial, route, steps), "the route has other ends");
    require(trial, has_the_ends(trial, line, corners), "the line has other ends");
    for (size_t i = 1; i < steps; i++)
        paid += oracle_step(&trial->oracle, route[i - 1], route[i]);
    require(trial, isfinite(paid), "a step is not legal");
    assert_near(tacpath_search_cost(search), paid);

    const double cost = line_cost(&trial->oracle, line, corners);
    require(trial, isfinite(cost), "a leg is not clear");
    require(trial, at_most(cost, reported) && at_most(reported, cost), "the line is mispriced");
    if (strstr(trial->name, "smooth=on"))
        require(trial, at_most(cost, line_cost(&trial->oracle, route, steps)),
                "the line is dearer than its steps");
    else
        require(trial, follows(route, steps, line, corners), "the route leaves the line");
    trial->lines++;
}

static void check_search(struct trial *trial, const char *algorithm, const char *keys)
{
    snprintf(trial->name, sizeof trial->name, "%s%s", algorithm, keys);
    tacpath_search *search = tacpath_search_new(trial->rig.field, trial->name, NULL);
    assert_non_null(search);
    assert_ok(tacpath_field_prepare(trial->rig.field, search, TACPATH_UNLIMITED, NULL));
    const tacpath_status status = tacpath_search_find(search, trial->start, trial->goal, NULL);
    const bool reachable = isfinite(oracle_best(&trial->oracle, trial->goal));
    require(trial, status == (reachable ? TACPATH_OK : TACPATH_NO_PATH), "wrong status");
    const bool has_legs = tacpath_search_traits(search) & TACPATH_TRAIT_LEGS;
    if (reachable && (has_legs || strstr(keys, "smooth=on")))
        check_line(trial, search);
    else
        require(trial, !tacpath_search_line(search, NULL, NULL), "a line was not asked for");

    if (has_legs && tacpath_search_count(search, TACPATH_COUNT_FALLBACKS) > 0) {
        require(trial,
                strcmp(algorithm, "waypoints") == 0 && tacpath_map_edge_count(trial->rig.map) > 0,
                "it fell back from a generated graph");
        trial->fallbacks += reachable;
    }
    tacpath_search_free(search);
}

static void check_query(struct trial *trial, const char *side)
{
    if (!random_walkable(&trial->random, trial->rig.map, &trial->start) ||
        !random_walkable(&trial->random, trial->rig.map, &trial->goal))
        return;
    rig_prepare(trial->rig);
    trial->oracle = oracle_new(trial->rig.map, trial->rig.field);
    oracle_solve(&trial->oracle, trial->start);
    const char *algorithm = NULL;
    for (size_t i = 0; (algorithm = tacpath_catalog(TACPATH_ALGORITHMS, i, 0)); i++) {
        /* Its work grows with the square of the cells. */
        if (strcmp(algorithm, "ida") == 0 && trial->oracle.width * trial->oracle.height > 40)
            continue;
        check_search(trial, algorithm, "");
        check_search(trial, algorithm, ":smooth=on");
    }
    check_search(trial, "navmesh", side);
    check_search(trial, "waypoints", side);
    check_search(trial, "waypoints", ":wall2");
    oracle_free(&trial->oracle);
}

static void check_maps(uint64_t count, int32_t longest_side)
{
    struct trial trial = {0};
    for (uint64_t seed = 0; seed < count; seed++) {
        trial.random = (tp_random){seed};
        trial.rig = rig_on(random_map(&trial.random, longest_side), "astar");
        char side[16];
        snprintf(side, sizeof side, ":side=%d", random_between(&trial.random, 1, 32));
        for (int round = 0; round < 4; round++) {
            check_query(&trial, side);
            random_edit(&trial.random, trial.rig.map);
            for (int edges = 0; seed % 2 == 0 && edges < 4; edges++)
                random_edge(&trial.random, trial.rig.map);
        }
        rig_free(trial.rig);
    }
    print_message("%" PRIu64 " lines, %" PRIu64 " after falling back\n", trial.lines,
                  trial.fallbacks);
    assert_true(trial.lines > count * 20 && trial.fallbacks > count / 10);
}

static void lines_on_small_maps(void **state)
{
    (void)state;
    check_maps(random_rounds(400), 14);
}

static void lines_on_maps_of_several_blocks(void **state)
{
    (void)state;
    check_maps(random_rounds(20), 80);
}

static void legs_cost_what_a_ruler_finds(void **state)
{
    (void)state;
    uint64_t clear = 0, blocked = 0;
    for (uint64_t seed = 0; seed < random_rounds(500); seed++) {
        tp_random random = {seed};
        const struct rig rig = rig_on(random_map(&random, 16), "astar");
        struct oracle oracle = oracle_new(rig.map, rig.field);
        for (int leg = 0; leg < 200; leg++) {
            const tacpath_point from = random_cell(&random, rig.map);
            const tacpath_point to = random_cell(&random, rig.map);
            const double expected = leg_cost(&oracle, from, to);
            const double cost = tp_leg_cost(rig.field, from, to) / (double)TP_UNIT;
            assert_int_equal(isfinite(cost), isfinite(expected));
            assert_near(cost, expected);
            ++*(isinf(expected) ? &blocked : &clear);
        }
        oracle_free(&oracle);
        rig_free(rig);
    }
    assert_true(clear > 10000 && blocked > 10000);
}

enum { SMALL = 20 };

/* Dijkstra's algorithm over every leg between two cells, into the oracle's `best`. */
static void solve_by_legs(struct oracle *oracle, tacpath_point start)
{
    const int32_t width = oracle->width, count = width * oracle->height;
    bool done[SMALL * SMALL] = {false};
    double *best = oracle->best;
    for (int32_t i = 0; i < count; i++)
        best[i] = INFINITY;
    for (int32_t at = start.y * width + start.x, next = -1; at >= 0; at = next, next = -1) {
        const tacpath_point from = {at % width, at / width};
        best[at] = tp_same_cell(from, start) ? 0 : best[at];
        done[at] = true;
        for (int32_t i = 0; i < count; i++) {
            if (done[i] || isinf(oracle->costs[i]))
                continue;
            const tacpath_point to = {i % width, i / width};
            if (best[at] + hypot(to.x - from.x, to.y - from.y) < best[i])
                best[i] = fmin(best[i], best[at] + leg_cost(oracle, from, to));
            if (isfinite(best[i]) && (next < 0 || best[i] < best[next]))
                next = i;
        }
    }
}

/* From a tenth to three tenths of it is walls, scattered or in bars. */
static tacpath_map *plain_map(tp_random *random)
{
    tacpath_map *map = tacpath_map_new(SMALL, SMALL, NULL);
    assert_non_null(map);
    assert_ok(tacpath_map_set_diagonals(map, (tacpath_diagonals)tp_random_below(random, 4), NULL));
    const int32_t bar = tp_random_below(random, 2) ? 1 : 6;
    for (int32_t left = random_between(random, 40, 120); left > 0; left -= bar) {
        const bool upright = tp_random_below(random, 2);
        tacpath_point cell = random_cell(random, map);
        for (int32_t i = 0; i < bar && cell.x < SMALL && cell.y < SMALL; i++) {
            assert_ok(tacpath_map_set_wall(map, cell, true, NULL));
            ++*(upright ? &cell.y : &cell.x);
        }
    }
    return map;
}

/* Each line over the shortest there is, less one, goes into the sum. */
static uint64_t sum_excess(struct rig rig, tp_random *random, double *sum)
{
    struct oracle oracle = oracle_new(rig.map, rig.field);
    tacpath_point start, goal;
    assert_true(random_walkable(random, rig.map, &start));
    solve_by_legs(&oracle, start);
    uint64_t lines = 0;
    for (int query = 0; query < 40; query++) {
        double cost = 0;
        if (!random_walkable(random, rig.map, &goal) || tp_same_cell(start, goal) ||
            tacpath_search_find(rig.search, start, goal, NULL) != TACPATH_OK)
            continue;
        tacpath_search_line(rig.search, NULL, &cost);
        assert_true(at_most(oracle_best(&oracle, goal), cost));
        *sum += cost / oracle_best(&oracle, goal) - 1;
        lines++;
    }
    oracle_free(&oracle);
    return lines;
}

static void theta_is_near_the_shortest_line(void **state)
{
    (void)state;
    double sum = 0;
    uint64_t lines = 0;
    for (uint64_t seed = 0; seed < random_rounds(60); seed++) {
        tp_random random = {seed};
        const struct rig rig = rig_on(plain_map(&random), "theta");
        lines += sum_excess(rig, &random, &sum);
        rig_free(rig);
    }
    print_message("theta: %" PRIu64 " lines, on average %.3f%% over the shortest\n", lines,
                  100 * sum / (double)lines);
    assert_true(lines > 1000 && sum / (double)lines < 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(legs_cost_what_a_ruler_finds),
        cmocka_unit_test(lines_on_small_maps),
        cmocka_unit_test(lines_on_maps_of_several_blocks),
        cmocka_unit_test(theta_is_near_the_shortest_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
