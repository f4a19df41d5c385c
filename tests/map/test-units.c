/* Kinds of unit, closed cells, and whether a route is still legal. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "map/unit_oracle.h"
#include "search/rig.h"

enum { NAME_SIZE = 64, MOST_CELLS = 80 * 80 };

/* A stagger, with now and then a wait or a leap. The field is stale. */
static void check_legality(tp_random *random, struct rig rig, const struct oracle *oracle)
{
    tacpath_point cells[8];
    random_standing(random, oracle, cells);
    for (size_t i = 1; i < TP_COUNT(cells); i++) {
        const int32_t reach = random_between(random, 0, 20) == 0 ? 2 : 1;
        cells[i].x = cells[i - 1].x + random_between(random, -reach, reach);
        cells[i].y = cells[i - 1].y + random_between(random, -reach, reach);
    }
    size_t legal = isfinite(oracle_cost(oracle, cells[0])) ? 1 : 0;
    while (legal > 0 && legal < TP_COUNT(cells) &&
           (memcmp(&cells[legal - 1], &cells[legal], sizeof *cells) == 0 ||
            isfinite(oracle_step(oracle, cells[legal - 1], cells[legal]))))
        legal++;
    assert_int_equal(tacpath_field_first_blocked(rig.field, cells, TP_COUNT(cells)), legal);
}

static void check_costs(struct rig rig, const struct oracle *oracle)
{
    static double costs[MOST_CELLS];
    rig_prepare(rig);
    assert_ok(tacpath_field_get_costs(rig.field, tacpath_map_area(rig.map), costs, NULL));
    for (int32_t i = 0; i < oracle->width * oracle->height; i++) {
        assert_int_equal(isinf(costs[i]), isinf(oracle->costs[i]));
        assert_near(costs[i], oracle->costs[i]);
    }
}

static size_t check_route(tp_random *random, struct rig rig, struct oracle *oracle)
{
    tacpath_point start, goal;
    if (!random_standing(random, oracle, &start) || !random_standing(random, oracle, &goal))
        return 0;
    const tacpath_status status = tacpath_search_find(rig.search, start, goal, NULL);
    size_t count = 0;
    const tacpath_point *route = tacpath_search_route(rig.search, &count);
    assert_int_equal(tacpath_field_first_blocked(rig.field, route, count), count);
    return assert_outcome_suits(oracle, rig.search, status, start, goal);
}

static size_t check_map(uint64_t seed, const char *name)
{
    tp_random random = {seed};
    tacpath_map *map = random_map(&random, seed % 8 == 0 ? 80 : 16);
    for (int32_t edits = random_between(&random, 1, 4); edits > 0; edits--)
        random_unit_edit(&random, map, "u");
    const struct rig rig = rig_on(map, name);
    tacpath_field_set_moving_threats(rig.field, seed % 3 == 0);
    size_t routes = 0;
    for (int round = 0; round < 5; round++) {
        /* Some edits come in the middle of the repair of others. */
        random_unit_or_map_edit(&random, map, "u");
        assert_true(tacpath_field_prepare(rig.field, rig.search, 700, NULL) >= 0);
        random_unit_or_map_edit(&random, map, "u");
        struct oracle oracle = oracle_for_unit(map, "u");
        check_legality(&random, rig, &oracle);
        check_costs(rig, &oracle);
        routes += check_route(&random, rig, &oracle);
        oracle_free(&oracle);
    }
    rig_free(rig);
    return routes;
}

static void every_search_suits_a_unit_through_edits(void **state)
{
    (void)state;
    const char *algorithm = NULL;
    uint64_t seed = 0;
    for (size_t i = 0; (algorithm = quick_algorithm(i)); i++) {
        size_t routes = 0;
        for (uint64_t maps = random_rounds(100); maps > 0; maps--) {
            char name[NAME_SIZE];
            snprintf(name, sizeof name, "%s:unit=u:landmarks", algorithm);
            if (maps % 5 != 0 || tacpath_check_name(name, NULL) != TACPATH_OK)
                *strrchr(name, ':') = '\0';
            routes += check_map(seed++, name);
        }
        assert_true(routes > 50);
    }
}

/* The boat waits until the guard has stepped back from the bank. */
static void a_timed_boat_pays_what_the_map_says_at_each_tick(void **state)
{
    (void)state;
    const struct rig rig = rig_of("unit boat tile W 0.5\nunit boat tile . wall\nopaque W off\n"
                                  "unit boat weight threat 2\nhug 1\ncase 0,2 8,2\n"
                                  "threat 4,0 30 2 pause 6 patrol 4,1\n"
                                  "map\n.........\n.........\nWWWWWWWWW\n",
                                  "timed:unit=boat");
    assert_ok(rig_find(rig));
    size_t count = 0;
    const tacpath_point *route = tacpath_search_route(rig.search, &count);
    double paid = 0;
    for (size_t tick = 1; tick < count; tick++) {
        assert_ok(tacpath_map_set_time(rig.map, (int64_t)tick, NULL));
        struct oracle oracle = oracle_for_unit(rig.map, "boat");
        paid += oracle_cost(&oracle, route[tick]);
        oracle_free(&oracle);
    }
    assert_near(tacpath_search_cost(rig.search), paid);
    assert_true(count > 9);
    rig_free(rig);
}

static void a_field_follows_its_unit_by_name(void **state)
{
    (void)state;
    const struct rig rig = rig_of("unit a size 1\nunit b size 2\nmap\n..\n..\n", "astar:unit=B");
    tacpath_field *unnamed = tacpath_field_new(rig.map, NULL, NULL);
    const tacpath_point corner = {1, 1};
    tacpath_error error;
    assert_true(tacpath_field_suits(rig.field, "jps:unit=b"));
    assert_false(tacpath_field_suits(rig.field, "jps") ||
                 tacpath_field_suits(unnamed, "jps:unit=a"));
    assert_null(tacpath_search_new(rig.field, "jps:unit=a", &error));
    assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, "another unit");

    assert_ok(tacpath_map_remove_unit(rig.map, "a", NULL));
    assert_int_equal(tacpath_field_first_blocked(rig.field, &corner, 1), 0);
    assert_ok(tacpath_map_remove_unit(rig.map, tacpath_map_unit_name(rig.map, 0), NULL));
    assert_true(tacpath_field_prepare(rig.field, rig.search, 100, &error) < 0);
    assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, "no unit is called 'b'; the map has none");
    assert_ok(tacpath_map_set_unit_weight(rig.map, "b", "hug", 2, NULL));
    rig_prepare(rig);
    assert_ok(tacpath_search_find(rig.search, corner, corner, NULL));

    assert_int_equal(tacpath_field_first_blocked(unnamed, &corner, 1), 1);
    assert_ok(tacpath_map_set_unit_size(rig.map, "default", 2, NULL));
    assert_int_equal(tacpath_field_first_blocked(unnamed, &corner, 1), 0);
    assert_int_equal(tacpath_field_first_blocked(rig.field, &corner, 1), 1);
    tacpath_field_free(unnamed);
    rig_free(rig);
}

static void units_and_doors_survive_saving_and_copying(void **state)
{
    (void)state;
    const char *scene = "tacpath 2\nclosed 0,0 1,0\nclosed 1,1\nunit boat size 1\n"
                        "unit boat tile # 0.5\nunit boat tile . wall\nunit boat weight mud 3\n"
                        "unit tank size 2\nterrain\n1 #\n2 3\nlayer mud\n0 0\n0 1\n";
    tacpath_map *map = read_scene(scene);
    tacpath_map *copy = tacpath_map_copy(map, NULL);
    tacpath_map_free(map);
    assert_scene(copy, scene);
    tacpath_map_free(copy);

    map = try_scene("tacpath 1\nUNIT Boat TILE f Floor\nunit boat size 3\ntile f 2\nmap\n.\n",
                    "unit boat size 2", NULL);
    assert_scene(map, "tacpath 2\ntile f 2\nunit boat size 2\nunit boat tile f floor\nmap\n.\n");
    assert_ok(tacpath_map_set_legend(map, 'f', TACPATH_TILE_UNKNOWN, 0, NULL, NULL));
    assert_scene(map, "tacpath 2\nunit boat size 2\nmap\n.\n");
    assert_ok(tacpath_map_remove_unit(map, "boat", NULL));
    assert_scene(map, "tacpath 1\nmap\n.\n");
    tacpath_map_free(map);
}

static void bad_lines_are_refused(void **state)
{
    (void)state;
    static const char *const lines[][2] = {
        {"unit", "name is missing"},
        {"unit 4x4 size 2", "cannot name a unit"},
        {"unit a", "size, tile or weight"},
        {"unit a size 0", "1 or more"},
        {"unit a size 2 tile W 0", "unexpected 'tile W 0'"},
        {"unit a tile q 1", "not in the legend"},
        {"unit a tile . -1", "above -1"},
        {"unit a weight mud 1", "no layer is called 'mud'"},
        {"unit a weight hug -1", "0 or more"},
        {"closed 0,0 1,0", "off the 1x1 map"},
    };
    for (size_t i = 0; i < TP_COUNT(lines); i++) {
        char scene[128];
        tacpath_error error;
        snprintf(scene, sizeof scene, "tacpath 2\n%s\nmap\n.\n", lines[i][0]);
        assert_null(try_scene(scene, NULL, &error));
        assert_error(&error, TACPATH_ERROR_FORMAT, 2, lines[i][1]);
    }

    tacpath_map *map = tacpath_map_new(1, 1, NULL);
    assert_int_equal(tacpath_map_set_unit_size(map, "a", 65, NULL), TACPATH_ERROR_LIMIT);
    assert_int_equal(tacpath_map_set_unit_weight(map, "a", "mud", 1, NULL), TACPATH_ERROR_ARGUMENT);
    assert_null(tacpath_map_unit_name(map, 0));
    for (int i = 0; i <= TACPATH_MAX_UNITS; i++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "unit-%d", i);
        assert_int_equal(tacpath_map_set_unit_size(map, name, 1, NULL),
                         i < TACPATH_MAX_UNITS ? TACPATH_OK : TACPATH_ERROR_LIMIT);
    }
    tacpath_map_free(map);
}

static void assert_outcome(struct rig rig, double cost)
{
    rig_prepare(rig);
    assert_int_equal(rig_find(rig), isinf(cost) ? TACPATH_NO_PATH : TACPATH_OK);
    if (isfinite(cost))
        assert_near(tacpath_search_cost(rig.search), cost);
}

static void a_door_keeps_the_terrain_under_it(void **state)
{
    (void)state;
    static const char *const scenes[] = {"case 0,0 2,0\ntile f 4\nmap\n.f.\n",
                                         "case 0,0 2,0\nterrain\n0 4 0\n"};
    const tacpath_area door = {1, 0, 1, 1};
    const tacpath_point cell = {1, 0};
    for (size_t i = 0; i < TP_COUNT(scenes); i++) {
        const struct rig rig = rig_of(scenes[i], "astar");
        assert_ok(tacpath_map_set_closed(rig.map, door, true, NULL));
        assert_true(tacpath_map_is_wall(rig.map, cell));
        assert_outcome(rig, INFINITY);
        assert_ok(tacpath_map_set_closed(rig.map, door, false, NULL));
        assert_outcome(rig, 6);

        assert_ok(tacpath_map_set_closed(rig.map, door, true, NULL));
        assert_true(tacpath_map_set_legend(rig.map, 'f', TACPATH_TILE_UNKNOWN, 0, NULL, NULL) < 0);
        assert_ok(tacpath_map_set_layer(rig.map, "terrain", door, &(double){7}, NULL));
        assert_outcome(rig, INFINITY);
        assert_ok(tacpath_map_set_wall(rig.map, cell, false, NULL));
        assert_outcome(rig, 9);

        /* A wall that is built under a door is still there when the door opens. */
        assert_ok(tacpath_map_set_closed(rig.map, door, true, NULL));
        assert_ok(tacpath_map_set_wall(rig.map, cell, true, NULL));
        assert_ok(tacpath_map_set_closed(rig.map, door, false, NULL));
        assert_outcome(rig, INFINITY);
        rig_free(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_search_suits_a_unit_through_edits),
        cmocka_unit_test(a_timed_boat_pays_what_the_map_says_at_each_tick),
        cmocka_unit_test(a_field_follows_its_unit_by_name),
        cmocka_unit_test(units_and_doors_survive_saving_and_copying),
        cmocka_unit_test(bad_lines_are_refused),
        cmocka_unit_test(a_door_keeps_the_terrain_under_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
