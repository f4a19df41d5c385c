/* Queries for more than one route, against a plain Dijkstra on random maps as they change. */
#include <math.h>

#include "base/array.h"
#include "search/oracle.h"
#include "search/random_map.h"
#include "search/rig.h"

enum { MOST_GOALS = 40 };

struct trial {
    tp_random random;
    struct rig rig;
    struct oracle oracle;
    tacpath_point start;
};

static void assert_same_cost(double cost, double expected)
{
    if (!(fabs(cost - expected) <= expected * 1e-6))
        fail_msg("%.9f is not %.9f", cost, expected);
}

static tacpath_status finish(struct trial *trial)
{
    tacpath_status status = TACPATH_IN_PROGRESS;
    while (status == TACPATH_IN_PROGRESS)
        status =
            tacpath_search_advance(trial->rig.search, tp_random_below(&trial->random, 9), NULL);
    return status;
}

/* The route leaves the start by legal steps, and costs `best`. Returns its end. */
static tacpath_point check_route(const struct trial *trial, double best)
{
    size_t count = 0;
    const tacpath_point *route = tacpath_search_route(trial->rig.search, &count);
    assert_non_null(route);
    assert_cell(route[0], trial->start.x, trial->start.y);
    double cost = 0;
    for (size_t i = 1; i < count; i++)
        cost += oracle_step(&trial->oracle, route[i - 1], route[i]);
    assert_same_cost(cost, best);
    assert_same_cost(tacpath_search_cost(trial->rig.search), best);
    return route[count - 1];
}

static void check_any(struct trial *trial)
{
    tacpath_point goals[MOST_GOALS];
    const size_t wanted =
        tp_random_below(&trial->random, 4) ? tp_random_below(&trial->random, 5) : MOST_GOALS;
    size_t count = 0;
    double best = INFINITY;
    for (; count < wanted && random_walkable(&trial->random, trial->rig.map, &goals[count]);
         count++)
        best = fmin(best, oracle_best(&trial->oracle, goals[count]));

    assert_ok(tacpath_search_start_any(trial->rig.search, trial->start, goals, count, NULL));
    assert_int_equal(finish(trial), isinf(best) ? TACPATH_NO_PATH : TACPATH_OK);
    if (isinf(best))
        return;
    const tacpath_point end = check_route(trial, best);
    while (count > 0 && (goals[count - 1].x != end.x || goals[count - 1].y != end.y))
        count--;
    assert_true(count > 0);
}

static double threat_at(struct rig rig, tacpath_point cell)
{
    double threat = 0;
    assert_ok(tacpath_field_get_layer(rig.field, "threat", (tacpath_area){cell.x, cell.y, 1, 1},
                                      &threat, NULL));
    return threat;
}

static void check_cover(struct trial *trial)
{
    double best = INFINITY;
    for (tacpath_point cell = {0, 0}; cell.y < trial->oracle.height; cell.y++)
        for (cell.x = 0; cell.x < trial->oracle.width; cell.x++)
            if (threat_at(trial->rig, cell) == 0)
                best = fmin(best, oracle_best(&trial->oracle, cell));
    assert_ok(tacpath_search_start_cover(trial->rig.search, trial->start, NULL));
    assert_int_equal(finish(trial), isinf(best) ? TACPATH_NO_PATH : TACPATH_OK);
    assert_true(isinf(best) || threat_at(trial->rig, check_route(trial, best)) == 0);
}

static void check_within(struct trial *trial)
{
    tacpath_search *search = trial->rig.search;
    /* Just past some cell's cost, or INFINITY. */
    const double most =
        oracle_best(&trial->oracle, random_cell(&trial->random, trial->rig.map)) * 1.00001;
    assert_ok(tacpath_search_start_within(search, trial->start, most, NULL));
    assert_ok(finish(trial));
    assert_null(tacpath_search_route(search, NULL));
    for (tacpath_point cell = {0, 0}; cell.y < trial->oracle.height; cell.y++)
        for (cell.x = 0; cell.x < trial->oracle.width; cell.x++) {
            const double best = oracle_best(&trial->oracle, cell);
            double g = 0;
            assert_ok(tacpath_search_get_scores(search, TACPATH_SCORE_G,
                                                (tacpath_area){cell.x, cell.y, 1, 1}, &g, NULL));
            const tacpath_status status = tacpath_search_route_to(search, cell, NULL);
            if (status == TACPATH_NO_PATH) {
                assert_true(isnan(g) && !tacpath_search_route(search, NULL));
                assert_true(best > most * (1 - 1e-6) || isinf(best));
                continue;
            }
            assert_true(g <= most + 1e-9);
            assert_same_cost(g, best);
            assert_cell(check_route(trial, best), cell.x, cell.y);
        }
}

static void check_nearest_free(struct trial *trial)
{
    const tacpath_point from = {random_between(&trial->random, -3, trial->oracle.width + 2),
                                random_between(&trial->random, -3, trial->oracle.height + 2)};
    tacpath_point best = trial->start;
    int32_t least = INT32_MAX;
    for (tacpath_point cell = {0, 0}; cell.y < trial->oracle.height; cell.y++)
        for (cell.x = 0; cell.x < trial->oracle.width; cell.x++) {
            const int32_t dx = cell.x - from.x, dy = cell.y - from.y;
            if (!tacpath_map_is_wall(trial->rig.map, cell) && dx * dx + dy * dy < least) {
                least = dx * dx + dy * dy;
                best = cell;
            }
        }
    tacpath_point found;
    assert_ok(tacpath_field_nearest_walkable(trial->rig.field, from, &found, NULL));
    assert_cell(found, best.x, best.y);
}

static void check_walled_in(struct trial *trial)
{
    tacpath_point goal;
    if (!random_walkable(&trial->random, trial->rig.map, &goal))
        return;
    tacpath_search *search = tacpath_search_new(trial->rig.field, "astar:regions=on", NULL);
    assert_ok(tacpath_field_prepare(trial->rig.field, search, TACPATH_UNLIMITED, NULL));
    const bool is_walled_in = isinf(oracle_best(&trial->oracle, goal));
    assert_int_equal(tacpath_search_find(search, trial->start, goal, NULL),
                     is_walled_in ? TACPATH_NO_PATH : TACPATH_OK);
    assert_int_equal(tacpath_search_count(search, TACPATH_COUNT_EXPANDED) == 0, is_walled_in);
    assert_ok(tacpath_search_start_any(search, trial->start, &goal, 1, NULL));
    assert_int_equal(tacpath_search_advance(search, 0, NULL),
                     is_walled_in ? TACPATH_NO_PATH : TACPATH_IN_PROGRESS);
    tacpath_search_free(search);
}

static void answers_match_dijkstra(void **state)
{
    (void)state;
    /* The name has no say in the answers. */
    static const char *const names[] = {"jps", "greedy", "astar:landmarks:count=2:bound=3",
                                        "dijkstra:regions=on"};
    for (uint64_t seed = 0; seed < random_rounds(600); seed++) {
        struct trial trial = {.random = {seed}};
        trial.rig =
            rig_on(random_map(&trial.random, seed % 20 ? 14 : 50), names[seed % TP_COUNT(names)]);
        for (int round = 0; round < 3; round++) {
            if (!random_walkable(&trial.random, trial.rig.map, &trial.start))
                break;
            trial.oracle = oracle_new(trial.rig.map, trial.rig.field);
            oracle_solve(&trial.oracle, trial.start);
            check_any(&trial);
            check_cover(&trial);
            check_within(&trial);
            check_nearest_free(&trial);
            check_walled_in(&trial);
            oracle_free(&trial.oracle);
            random_edit(&trial.random, trial.rig.map);
            random_threat(&trial.random, trial.rig.map, 0);
            rig_prepare(trial.rig);
        }
        rig_free(trial.rig);
    }
}

/* Leaving the marsh is cheap, and entering it dear. A flood gives the costs the other way. */
/* The end that a question found is no part of the question, when that starts again. */
static void an_old_answer_may_be_walled_up_or_cut_off(void **state)
{
    (void)state;
    for (int32_t wall = 4; wall <= 5; wall++) {
        const struct rig rig = rig_of("sight off\nthreat 2,0 9 3\nmap\n......\n", "jps:regions=on");
        const tacpath_point start = {3, 0}, end = {5, 0};
        tacpath_search *within = tacpath_search_new(rig.field, "astar:regions=on", NULL);
        assert_ok(tacpath_search_start_within(within, start, 100, NULL));
        assert_ok(tacpath_search_advance(within, TACPATH_UNLIMITED, NULL));
        assert_ok(tacpath_search_route_to(within, end, NULL));
        assert_ok(tacpath_search_start_cover(rig.search, start, NULL));
        assert_ok(tacpath_search_advance(rig.search, TACPATH_UNLIMITED, NULL));
        size_t count = 0;
        assert_cell(tacpath_search_route(rig.search, &count)[2], end.x, end.y);

        assert_ok(tacpath_map_set_wall(rig.map, (tacpath_point){wall, 0}, true, NULL));
        assert_ok(tacpath_map_remove_threat(rig.map, 0, NULL));
        rig_prepare(rig);
        assert_ok(tacpath_search_advance(within, TACPATH_UNLIMITED, NULL));
        assert_ok(tacpath_search_advance(rig.search, TACPATH_UNLIMITED, NULL));
        assert_near(tacpath_search_cost(rig.search), 0);
        tacpath_search_free(within);
        rig_free(rig);
    }
}

static void within_counts_from_the_start_and_includes_its_limit(void **state)
{
    (void)state;
    const struct rig rig = rig_of("tile m 9\nmap\nm...\n", "astar");
    assert_ok(tacpath_search_start_within(rig.search, (tacpath_point){0, 0}, 2, NULL));
    assert_int_equal(tacpath_search_route_to(rig.search, (tacpath_point){0, 0}, NULL),
                     TACPATH_ERROR_ARGUMENT);
    assert_ok(tacpath_search_advance(rig.search, TACPATH_UNLIMITED, NULL));
    assert_int_equal(tacpath_search_route_to(rig.search, (tacpath_point){3, 0}, NULL),
                     TACPATH_NO_PATH);
    assert_int_equal(tacpath_search_route_to(rig.search, (tacpath_point){-1, 0}, NULL),
                     TACPATH_NO_PATH);
    assert_ok(tacpath_search_route_to(rig.search, (tacpath_point){2, 0}, NULL));
    assert_near(tacpath_search_cost(rig.search), 2);

    assert_int_equal(tacpath_search_start_within(rig.search, (tacpath_point){0, 0}, NAN, NULL),
                     TACPATH_ERROR_ARGUMENT);
    assert_null(tacpath_search_route(rig.search, NULL));
    rig_free(rig);
}

/* No cost changes, so only the question can tell that the query is out of date. */
static void cover_follows_a_threat_that_has_no_weight(void **state)
{
    (void)state;
    const struct rig rig = rig_of("threat 1,0 10 2\nmap\n.......\n", "astar:threat=0");
    assert_ok(tacpath_search_start_cover(rig.search, (tacpath_point){2, 0}, NULL));
    assert_ok(tacpath_search_advance(rig.search, TACPATH_UNLIMITED, NULL));
    assert_cell(tacpath_search_route(rig.search, NULL)[1], 3, 0);
    assert_ok(tacpath_map_set_threat(rig.map, 0, (tacpath_point){3, 0}, 10, 2, NULL));
    rig_prepare(rig);
    assert_ok(tacpath_search_advance(rig.search, TACPATH_UNLIMITED, NULL));
    assert_cell(tacpath_search_route(rig.search, NULL)[1], 1, 0);
    rig_free(rig);
}

static void a_few_goals_guide_the_search_and_must_be_free(void **state)
{
    (void)state;
    const struct rig rig = rig_on(tacpath_map_new(100, 100, NULL), "dijkstra");
    const tacpath_point start = {50, 50}, goals[] = {{0, 0}, {80, 50}};
    assert_ok(tacpath_search_start_any(rig.search, start, goals, 2, NULL));
    assert_ok(tacpath_search_advance(rig.search, TACPATH_UNLIMITED, NULL));
    assert_int_equal(rig_expanded(rig), 31);

    tacpath_error error;
    assert_ok(tacpath_map_set_wall(rig.map, goals[1], true, NULL));
    rig_prepare(rig);
    assert_int_equal(tacpath_search_start_any(rig.search, start, goals, 2, &error),
                     TACPATH_ERROR_ARGUMENT);
    assert_string_equal(error.message, "the goal 80,50 is on a wall");
    rig_free(rig);
}

static void a_map_of_walls_has_no_free_cell(void **state)
{
    (void)state;
    const struct rig rig = rig_of("map\n##\n##\n", "astar");
    assert_int_equal(tacpath_field_nearest_walkable(
                         rig.field, (tacpath_point){INT32_MIN, INT32_MAX}, NULL, NULL),
                     TACPATH_NO_PATH);
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_match_dijkstra),
        cmocka_unit_test(an_old_answer_may_be_walled_up_or_cut_off),
        cmocka_unit_test(within_counts_from_the_start_and_includes_its_limit),
        cmocka_unit_test(cover_follows_a_threat_that_has_no_weight),
        cmocka_unit_test(a_few_goals_guide_the_search_and_must_be_free),
        cmocka_unit_test(a_map_of_walls_has_no_free_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
