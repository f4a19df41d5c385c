/* Lines and graphs on scenes small enough to work out by hand. */
#include <math.h>
#include <string.h>

#include "base/array.h"
#include "search/rig.h"

static const char *const with_lines[] = {"theta", "navmesh", "waypoints", "astar:euclid:smooth=on"};

/* `expected` is the corners, as in "0,0 4,1". */
static void assert_line(struct rig rig, const char *expected, double expected_cost)
{
    size_t count = 0;
    double cost = 0;
    const tacpath_point *corners = tacpath_search_line(rig.search, &count, &cost);
    char text[256] = "";
    for (size_t i = 0; i < count; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%d,%d", i > 0 ? " " : "",
                 corners[i].x, corners[i].y);
    assert_string_equal(text, expected);
    assert_near(cost, expected_cost);
}

static uint64_t fallbacks(struct rig rig)
{
    return tacpath_search_count(rig.search, TACPATH_COUNT_FALLBACKS);
}

static void open_ground_is_one_leg(void **state)
{
    (void)state;
    for (size_t i = 0; i < TP_COUNT(with_lines); i++) {
        const struct rig rig = rig_on(tacpath_map_new(400, 200, NULL), with_lines[i]);
        const tacpath_point start = {3, 5};
        assert_ok(tacpath_search_find(rig.search, start, (tacpath_point){390, 170}, NULL));
        assert_line(rig, "3,5 390,170", hypot(387, 165));
        assert_near(tacpath_search_cost(rig.search), 222 + 165 * sqrt(2));
        assert_ok(tacpath_search_find(rig.search, start, start, NULL));
        assert_line(rig, "3,5", 0);
        rig_free(rig);
    }
}

/* The leg spends a quarter of its length in each of four cells. */
static void a_leg_pays_for_its_length_in_each_cell(void **state)
{
    (void)state;
    const struct rig rig = rig_of("case 0,0 2,1\nterrain\n0 1 #\n# 2 4\n", "theta");
    assert_ok(rig_find(rig));
    assert_line(rig, "0,0 2,1", sqrt(5) * (1 + 2 + 3 + 5) / 4);
    assert_near(tacpath_search_cost(rig.search), 2 + 3 + 5);
    rig_free(rig);
}

static void a_line_keeps_out_of_a_threats_view(void **state)
{
    (void)state;
    for (size_t i = 0; i < TP_COUNT(with_lines); i++) {
        tacpath_map *map = tacpath_map_new(48, 48, NULL);
        assert_ok(tacpath_map_set_threat(map, 0, (tacpath_point){24, 24}, 100, 8, NULL));
        const struct rig rig = rig_on(map, with_lines[i]);
        double cost = 0;
        assert_ok(
            tacpath_search_find(rig.search, (tacpath_point){0, 24}, (tacpath_point){47, 24}, NULL));
        tacpath_search_line(rig.search, NULL, &cost);
        assert_true(cost > 47 && cost < 56);
        rig_free(rig);
    }
}

/* Two ways round a block, of which the upper is the shorter. */
#define RING                                                   \
    "case 0,1 6,1\nedge 0,0 6,0\nedge 0,4 6,4\nedge 0,2 6,2\n" \
    "map\n.......\n.#####.\n.#####.\n.#####.\n.......\n"

static void a_drawn_graph_follows_costs_and_edits(void **state)
{
    (void)state;
    const struct rig rig = rig_of(RING, "waypoints");
    assert_ok(rig_find(rig));
    assert_line(rig, "0,1 0,0 6,0 6,1", 8);

    assert_ok(
        tacpath_map_set_layer(rig.map, "mud", (tacpath_area){3, 0, 1, 1}, &(double){9}, NULL));
    rig_prepare(rig);
    assert_ok(rig_find(rig));
    assert_line(rig, "0,1 0,4 6,4 6,1", 12);

    assert_ok(tacpath_map_set_edge(rig.map, 1, (tacpath_point){0, 4}, (tacpath_point){0, 3}, NULL));
    assert_int_equal(rig_find(rig), TACPATH_ERROR_STALE);
    rig_prepare(rig);
    assert_ok(rig_find(rig));
    assert_line(rig, "0,1 0,0 6,0 6,1", 17);

    /* No cost changes, yet the finished query starts again. */
    assert_ok(tacpath_map_set_edge(rig.map, 1, (tacpath_point){0, 4}, (tacpath_point){6, 4}, NULL));
    rig_prepare(rig);
    assert_ok(tacpath_search_advance(rig.search, TACPATH_UNLIMITED, NULL));
    assert_line(rig, "0,1 0,4 6,4 6,1", 12);
    assert_int_equal(fallbacks(rig), 0);
    rig_free(rig);
}

static void a_graph_that_does_not_connect_falls_back(void **state)
{
    (void)state;
    const struct rig rig = rig_of(RING, "waypoints");
    assert_ok(tacpath_map_remove_edge(rig.map, 1, NULL));
    assert_ok(tacpath_map_set_wall(rig.map, (tacpath_point){3, 0}, true, NULL));
    rig_prepare(rig);
    assert_ok(rig_find(rig));
    assert_line(rig, "0,1 0,4 6,4 6,1", 12);
    assert_int_equal(fallbacks(rig), 1);

    assert_ok(tacpath_map_set_wall(rig.map, (tacpath_point){3, 4}, true, NULL));
    rig_prepare(rig);
    assert_int_equal(rig_find(rig), TACPATH_NO_PATH);
    double cost = 0;
    assert_null(tacpath_search_line(rig.search, NULL, &cost));
    assert_true(isnan(cost));
    rig_free(rig);
}

/* The gap in the top row is too narrow for a unit of size 2. */
static void a_large_unit_has_walls_of_its_own(void **state)
{
    (void)state;
    for (size_t i = 0; i < TP_COUNT(with_lines); i++) {
        const struct rig rig = rig_of("case 0,0 3,0\nedge 0,0 3,0\nmap\n"
                                      ".....\n..#..\n.....\n.....\n",
                                      with_lines[i]);
        assert_ok(rig_find(rig));
        assert_line(rig, "0,0 3,0", 3);
        assert_ok(tacpath_map_set_unit_size(rig.map, "default", 2, NULL));
        rig_prepare(rig);
        assert_ok(rig_find(rig));
        assert_line(rig, "0,0 0,2 3,2 3,0", 7);
        rig_free(rig);
    }
}

/* A leg of 60,000 such cells is more than 64 bits of billionths. */
static void the_cost_limit_holds(void **state)
{
    (void)state;
    for (size_t i = 0; i < TP_COUNT(with_lines); i++) {
        tacpath_map *map = tacpath_map_new(60000, 1, NULL);
        const tacpath_point start = {0, 0}, end = {59999, 0};
        assert_ok(tacpath_map_set_legend(map, '.', TACPATH_TILE_TERRAIN, 999999, NULL, NULL));
        assert_ok(tacpath_map_set_edge(map, 0, start, end, NULL));
        const struct rig rig = rig_on(map, with_lines[i]);
        assert_int_equal(tacpath_search_find(rig.search, start, end, NULL), TACPATH_ERROR_LIMIT);
        assert_int_equal(tacpath_search_find(rig.search, start, (tacpath_point){1001, 0}, NULL),
                         TACPATH_ERROR_LIMIT);
        assert_ok(tacpath_search_find(rig.search, start, (tacpath_point){1000, 0}, NULL));
        assert_line(rig, "0,0 1000,0", 1e9);
        rig_free(rig);
    }
}

/* The line is 990 cells long, and its steps 1,400. */
static void steps_past_the_limit_are_an_error(void **state)
{
    (void)state;
    tacpath_map *map = tacpath_map_new(701, 701, NULL);
    assert_ok(tacpath_map_set_legend(map, '.', TACPATH_TILE_TERRAIN, 999999, NULL, NULL));
    assert_ok(tacpath_map_set_diagonals(map, TACPATH_DIAGONALS_NONE, NULL));
    const struct rig rig = rig_on(map, "theta");
    assert_int_equal(
        tacpath_search_find(rig.search, (tacpath_point){0, 0}, (tacpath_point){700, 700}, NULL),
        TACPATH_ERROR_LIMIT);
    rig_free(rig);
}

static void names_keep_their_keys(void **state)
{
    (void)state;
    static const char *const names[][2] = {
        {"theta", "theta:tactical1"},
        {"navmesh:side=8:smooth=off", "navmesh:octile"},
        {"waypoints:smooth=on:side=12:euclid", "waypoints:euclid:side=12:smooth=on"}};
    for (size_t i = 0; i < TP_COUNT(names); i++) {
        const struct rig rig = rig_of(RING, names[i][0]);
        char name[64];
        tacpath_search_name(rig.search, name, sizeof name);
        assert_string_equal(name, names[i][1]);
        assert_true(isinf(tacpath_search_bound(rig.search)));
        rig_free(rig);
    }
}

static void bad_keys_are_refused(void **state)
{
    (void)state;
    static const char *const names[][2] = {{"theta:side=4", "side= is for navmesh and waypoints"},
                                           {"navmesh:side=0", "from 1 to 32"},
                                           {"navmesh:side=33", "from 1 to 32"},
                                           {"astar:smooth=yes", "'on' or 'off'"},
                                           {"waypoints:bound=2", "waypoints has no bound"}};
    const struct rig rig = rig_of(RING, "astar");
    for (size_t i = 0; i < TP_COUNT(names); i++) {
        tacpath_error error;
        assert_null(tacpath_search_new(rig.field, names[i][0], &error));
        assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, names[i][1]);
    }
    rig_free(rig);
}

static void a_walk_among_moving_threats_has_no_line(void **state)
{
    (void)state;
    const struct rig rig = rig_of("threat 0,4 patrol 6,4\n" RING, "timed:smooth=on");
    tacpath_error error;
    tacpath_search_find(rig.search, (tacpath_point){0, 1}, (tacpath_point){6, 1}, &error);
    assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, "smooth=on while threats move");
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_ground_is_one_leg),
        cmocka_unit_test(a_leg_pays_for_its_length_in_each_cell),
        cmocka_unit_test(a_line_keeps_out_of_a_threats_view),
        cmocka_unit_test(a_drawn_graph_follows_costs_and_edits),
        cmocka_unit_test(a_graph_that_does_not_connect_falls_back),
        cmocka_unit_test(a_large_unit_has_walls_of_its_own),
        cmocka_unit_test(the_cost_limit_holds),
        cmocka_unit_test(steps_past_the_limit_are_an_error),
        cmocka_unit_test(names_keep_their_keys),
        cmocka_unit_test(bad_keys_are_refused),
        cmocka_unit_test(a_walk_among_moving_threats_has_no_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
