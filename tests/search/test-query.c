/* A query's life: bad endpoints, edits under it, floods, and the limits of cost. */
#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "lib/search/grid/grid.h"
#include "search/oracle.h"
#include "search/random_map.h"
#include "search/rig.h"

static const char corridor[] = "threat 3,2 40 3\ncase 0,0 7,0\nmap\n........\n.######.\n........\n";
static const char *const searches[] = {"astar", "greedy", "soaa-paper:wall2",
                                       "soaa",  "jps",    "jps:landmarks:bound=2"};

static void a_failed_start_leaves_no_route(void **state)
{
    (void)state;
    const struct rig rig = rig_of(corridor, NULL);
    const tacpath_point corner = {0, 0};
    tacpath_error error;
    assert_int_equal(tacpath_search_advance(rig.search, 1, &error), TACPATH_ERROR_ARGUMENT);
    assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, "no query");

    assert_ok(rig_find(rig));
    tacpath_search_find(rig.search, corner, (tacpath_point){1, 1}, &error);
    assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, "the goal 1,1 is on a wall");
    assert_null(tacpath_search_route(rig.search, NULL));
    assert_true(isnan(tacpath_search_cost(rig.search)));
    tacpath_search_find(rig.search, (tacpath_point){-1, 0}, corner, &error);
    assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, "the start -1,0 is off the 8x3 map");
    rig_free(rig);
}

static void start_and_step(struct rig rig)
{
    assert_ok(tacpath_search_start(rig.search, (tacpath_point){0, 0}, (tacpath_point){7, 0}, NULL));
    assert_int_equal(tacpath_search_advance(rig.search, 1, NULL), TACPATH_IN_PROGRESS);
}

static void new_costs_start_a_query_again(void **state)
{
    (void)state;
    for (size_t i = 0; i < TP_COUNT(searches); i++) {
        const struct rig rig = rig_of(corridor, searches[i]);
        start_and_step(rig);
        assert_ok(tacpath_map_set_wall(rig.map, (tacpath_point){4, 0}, true, NULL));
        assert_int_equal(tacpath_search_advance(rig.search, 1, NULL), TACPATH_ERROR_STALE);
        assert_true(isnan(tacpath_search_bound(rig.search)));

        rig_prepare(rig);
        uint8_t flags = 0;
        assert_int_equal(
            tacpath_search_get_flags(rig.search, (tacpath_area){0, 0, 1, 1}, &flags, NULL),
            TACPATH_ERROR_STALE);
        assert_true(tacpath_search_parent(rig.search, (tacpath_point){0, 0}, NULL));
        assert_ok(tacpath_search_advance(rig.search, TACPATH_UNLIMITED, NULL));
        assert_near(tacpath_search_length(rig.search), 11);
        assert_int_equal(tacpath_search_count(rig.search, TACPATH_COUNT_RESTARTS), 1);

        assert_ok(tacpath_map_set_wall(rig.map, (tacpath_point){7, 0}, true, NULL));
        rig_prepare(rig);
        assert_int_equal(tacpath_search_advance(rig.search, 1, NULL), TACPATH_ERROR_ARGUMENT);
        assert_null(tacpath_search_route(rig.search, NULL));
        rig_free(rig);
    }
}

static const tacpath_point *route_after_wall(struct rig rig, int32_t x, bool wall)
{
    assert_ok(tacpath_map_set_wall(rig.map, (tacpath_point){x, 0}, wall, NULL));
    rig_prepare(rig);
    assert_ok(tacpath_search_advance(rig.search, TACPATH_UNLIMITED, NULL));
    return tacpath_search_route(rig.search, NULL);
}

static void a_route_lasts_until_the_callers_next_start(void **state)
{
    (void)state;
    for (size_t i = 0; i < TP_COUNT(searches); i++) {
        const struct rig rig = rig_of(corridor, searches[i]);
        assert_ok(rig_find(rig));
        const tacpath_point *direct = tacpath_search_route(rig.search, NULL);
        const tacpath_point *detour = route_after_wall(rig, 4, true);
        for (int32_t x = 0; x < 8; x++)
            assert_cell(direct[x], x, 0);

        /* A door that opens and closes for ever takes no more memory. */
        assert_ptr_equal(route_after_wall(rig, 4, false), direct);
        assert_cell(detour[5], 3, 2);
        assert_ptr_equal(route_after_wall(rig, 4, true), detour);
        assert_int_equal(rig.search->kept.count, 1);
        assert_ok(rig_find(rig));
        assert_int_equal(rig.search->kept.count, 0);

        /* Nor is a route kept that nobody asked for. */
        route_after_wall(rig, 4, false);
        assert_int_equal(rig.search->kept.count, 0);
        rig_free(rig);
    }
}

static void a_query_outlives_a_threat_that_it_ignores(void **state)
{
    (void)state;
    const struct rig rig = rig_of(corridor, "astar:landmarks:threat=0");
    start_and_step(rig);
    assert_ok(tacpath_map_set_threat(rig.map, 0, (tacpath_point){4, 0}, 40, 2, NULL));
    rig_prepare(rig);
    assert_int_equal(tacpath_search_advance(rig.search, 1, NULL), TACPATH_IN_PROGRESS);
    assert_int_equal(rig_expanded(rig), 2);
    assert_ok(tacpath_search_advance(rig.search, TACPATH_UNLIMITED, NULL));
    assert_int_equal(tacpath_search_count(rig.search, TACPATH_COUNT_EXPOSURE), 3);
    rig_free(rig);
}

/* The two layers sum to the same costs as the third, but tactical2 charges twice as much. */
static void a_new_bound_starts_a_query_again(void **state)
{
    (void)state;
    const struct rig rig = rig_of("weight c 0\nmap\n........\nlayer a\n2 0 2 0 2 0 2 0\n"
                                  "layer b\n0 2 0 2 0 2 0 2\nlayer c\n2 2 2 2 2 2 2 2\n",
                                  "astar:tactical2");
    start_and_step(rig);
    assert_near(tacpath_search_bound(rig.search), 5.0 / 3);
    assert_ok(tacpath_map_set_weight(rig.map, "a", 0, NULL));
    assert_ok(tacpath_map_set_weight(rig.map, "b", 0, NULL));
    assert_ok(tacpath_map_set_weight(rig.map, "c", 1, NULL));
    rig_prepare(rig);
    assert_near(tacpath_search_bound(rig.search), 1);
    assert_int_equal(tacpath_search_advance(rig.search, 1, NULL), TACPATH_IN_PROGRESS);
    assert_int_equal(rig_expanded(rig), 1);
    rig_free(rig);
}

static void tables_are_never_built_unasked(void **state)
{
    (void)state;
    for (size_t i = 2; i < TP_COUNT(searches); i++) {
        struct rig rig = rig_of(corridor, "astar");
        tacpath_search_free(rig.search);
        rig.search = tacpath_search_new(rig.field, searches[i], NULL);
        assert_int_equal(rig_find(rig), TACPATH_ERROR_STALE);
        rig_prepare(rig);
        assert_ok(rig_find(rig));
        assert_ok(tacpath_field_set_diagonals(rig.field, TACPATH_DIAGONALS_ALWAYS, NULL));
        assert_int_equal(rig_find(rig), TACPATH_ERROR_STALE);
        rig_free(rig);
    }
}

static void nodes_are_cleared_when_the_stamp_wraps(void **state)
{
    (void)state;
    const struct rig rig = rig_of(corridor, "astar:costs=off");
    ((struct tp_grid *)rig.search->state)->stamp = UINT32_MAX - 2 * TP_QUERY_STAMP + 1;
    for (int32_t x = 0; x < 4; x++) {
        assert_ok(
            tacpath_search_find(rig.search, (tacpath_point){x, 0}, (tacpath_point){7, 2}, NULL));
        assert_near(tacpath_search_cost(rig.search), 9 - x);
    }
    rig_free(rig);
}

static void check_flood(struct rig rig, tacpath_point start, tacpath_point goal)
{
    struct oracle oracle = oracle_new(rig.map, rig.field);
    oracle_solve(&oracle, start);
    assert_ok(tacpath_search_start_flood(rig.search, goal, NULL));
    assert_ok(tacpath_search_advance(rig.search, TACPATH_UNLIMITED, NULL));
    assert_null(tacpath_search_route(rig.search, NULL));

    double g = 0;
    const tacpath_area one = {start.x, start.y, 1, 1};
    assert_ok(tacpath_search_get_scores(rig.search, TACPATH_SCORE_G, one, &g, NULL));
    assert_near(isnan(g) ? INFINITY : g, oracle_best(&oracle, goal));
    double walked = 0;
    for (tacpath_point next; !isnan(g) && (start.x != goal.x || start.y != goal.y); start = next) {
        assert_true(tacpath_search_parent(rig.search, start, &next));
        walked += oracle_step(&oracle, start, next);
    }
    assert_near(walked, isnan(g) ? 0 : g);
    oracle_free(&oracle);
}

static void check_nearest_and_regions(struct rig rig, tacpath_point start, tacpath_point goal)
{
    static uint32_t regions[20 * 20];
    struct oracle oracle = oracle_new(rig.map, rig.field);
    oracle_solve(&oracle, start);
    tacpath_point nearest;
    assert_ok(tacpath_field_nearest(rig.field, start, goal, &nearest, NULL));
    assert_ok(tacpath_field_regions(rig.field, regions, NULL));
    assert_true(isfinite(oracle_best(&oracle, nearest)));
    const double gap = hypot(nearest.x - goal.x, nearest.y - goal.y);
    for (int32_t i = 0; i < oracle.width * oracle.height; i++) {
        const tacpath_point cell = {i % oracle.width, i / oracle.width};
        const bool reachable = isfinite(oracle_best(&oracle, cell));
        assert_int_equal(regions[i] == regions[start.y * oracle.width + start.x], reachable);
        assert_int_equal(regions[i] == 0, tacpath_map_is_wall(rig.map, cell));
        assert_true(!reachable || hypot(cell.x - goal.x, cell.y - goal.y) > gap - 1e-9);
    }
    oracle_free(&oracle);
}

static void floods_regions_and_nearest_cells_match_dijkstra(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < random_rounds(1500); seed++) {
        tp_random random = {seed};
        const struct rig rig = rig_on(random_map(&random, 20), "jps");
        tacpath_point start;
        tacpath_point goal;
        if (random_walkable(&random, rig.map, &start) && random_walkable(&random, rig.map, &goal)) {
            check_flood(rig, start, goal);
            check_nearest_and_regions(rig, start, random_cell(&random, rig.map));
        }
        rig_free(rig);
    }
}

/* A row of the dearest cells, with a wall before its last. */
static tacpath_map *dearest_row(int32_t length)
{
    tacpath_map *map = tacpath_map_new(length, 1, NULL);
    assert_ok(tacpath_map_set_legend(map, '.', TACPATH_TILE_TERRAIN, TACPATH_MAX_CELL_COST - 1,
                                     NULL, NULL));
    assert_ok(tacpath_map_set_wall(map, (tacpath_point){length - 2, 0}, true, NULL));
    return map;
}

static void a_route_past_the_limit_is_an_error_and_not_no_path(void **state)
{
    (void)state;
    for (size_t i = 0; i < TP_COUNT(searches); i++) {
        const struct rig rig = rig_on(dearest_row(TACPATH_MAX_SIDE), searches[i]);
        const tacpath_point start = {0, 0};
        tacpath_error error;
        assert_ok(tacpath_search_find(rig.search, start, (tacpath_point){1000, 0}, NULL));
        assert_true(tacpath_search_cost(rig.search) == TACPATH_MAX_ROUTE_COST);
        /* The last would wrap 64 bits three times. */
        for (int32_t x = 1001; x < TACPATH_MAX_SIDE; x += 9218) {
            assert_int_equal(tacpath_search_find(rig.search, start, (tacpath_point){x, 0}, &error),
                             TACPATH_ERROR_LIMIT);
            assert_error(&error, TACPATH_ERROR_LIMIT, 0, "1,000,000,000");
        }
        const tacpath_point walled_off = {TACPATH_MAX_SIDE - 1, 0};
        assert_int_equal(tacpath_search_find(rig.search, start, walled_off, NULL), TACPATH_NO_PATH);
        const tacpath_point goals[] = {walled_off, {1001, 0}};
        for (size_t count = 1; count <= 2; count++) {
            assert_ok(tacpath_search_start_any(rig.search, start, goals, count, NULL));
            assert_int_equal(tacpath_search_advance(rig.search, TACPATH_UNLIMITED, NULL),
                             count == 1 ? TACPATH_NO_PATH : TACPATH_ERROR_LIMIT);
        }
        /* Short routes stay right, however far they are from a landmark. */
        assert_ok(tacpath_search_find(rig.search, (tacpath_point){40003, 0},
                                      (tacpath_point){40000, 0}, NULL));
        assert_near(tacpath_search_cost(rig.search), 3e6);
        rig_free(rig);
    }
}

static void a_cell_past_the_limit_is_named_and_can_be_mended(void **state)
{
    (void)state;
    const struct rig rig = rig_of(corridor, "jps");
    tacpath_error error;
    assert_ok(tacpath_map_set_weight(rig.map, "threat", 30000, NULL));
    tacpath_field_prepare(rig.field, rig.search, TACPATH_UNLIMITED, &error);
    assert_error(&error, TACPATH_ERROR_LIMIT, 0, "cell 3,2 costs 1200001");
    assert_int_equal(rig_find(rig), TACPATH_ERROR_STALE);
    assert_ok(tacpath_map_set_weight(rig.map, "threat", 1, NULL));
    rig_prepare(rig);
    assert_ok(rig_find(rig));
    assert_near(tacpath_search_cost(rig.search), 7);
    rig_free(rig);
}

static double wild_estimate(void *context, tacpath_point cell, tacpath_point goal)
{
    (void)context;
    (void)goal;
    static const double values[] = {NAN, INFINITY, -INFINITY, -1, 1e300};
    return values[(size_t)(cell.x + cell.y) % TP_COUNT(values)];
}

static void no_heuristic_can_lose_a_route(void **state)
{
    (void)state;
    const struct rig rig = rig_of(corridor, "jps");
    tacpath_error error;
    tacpath_search_set_heuristic(rig.search, wild_estimate, NULL, 0.5, &error);
    assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, "from 1 up");
    assert_ok(tacpath_search_set_heuristic(rig.search, wild_estimate, NULL, INFINITY, NULL));
    assert_ok(rig_find(rig));
    assert_true(isinf(tacpath_search_bound(rig.search)));
    assert_ok(tacpath_search_set_heuristic(rig.search, NULL, NULL, 0, NULL));
    assert_near(tacpath_search_bound(rig.search), 1);
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_start_leaves_no_route),
        cmocka_unit_test(new_costs_start_a_query_again),
        cmocka_unit_test(a_route_lasts_until_the_callers_next_start),
        cmocka_unit_test(a_query_outlives_a_threat_that_it_ignores),
        cmocka_unit_test(a_new_bound_starts_a_query_again),
        cmocka_unit_test(tables_are_never_built_unasked),
        cmocka_unit_test(nodes_are_cleared_when_the_stamp_wraps),
        cmocka_unit_test(floods_regions_and_nearest_cells_match_dijkstra),
        cmocka_unit_test(a_route_past_the_limit_is_an_error_and_not_no_path),
        cmocka_unit_test(a_cell_past_the_limit_is_named_and_can_be_mended),
        cmocka_unit_test(no_heuristic_can_lose_a_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
