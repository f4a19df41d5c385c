/* Cones, patrols, time and opaque tiles: in scenes, and in what a field sees. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "search/random_map.h"
#include "search/rig.h"

static double threat_at(struct rig rig, int32_t x, int32_t y)
{
    double value = NAN;
    rig_prepare(rig);
    assert_ok(
        tacpath_field_get_layer(rig.field, "threat", (tacpath_area){x, y, 1, 1}, &value, NULL));
    return value;
}

static void a_cone_includes_its_edges(void **state)
{
    (void)state;
    static const double rows[3][7] = {
        {0, 0, 0, 0, 0, 20, 10}, {0, 0, 0, 0, 30, 20, 10}, {0, 0, 0, 40, 30, 20, 10}};
    struct rig rig = rig_of("threat 3,2 40 4 cone 90 facing 90\nmap\n"
                            ".......\n.......\n.......\n.......\n.......\n",
                            "astar");
    for (int32_t y = 0; y < 5; y++)
        for (int32_t x = 0; x < 7; x++)
            assert_near(threat_at(rig, x, y), rows[y < 3 ? y : 4 - y][x]);
    rig_free(rig);
}

/* The library compares cosines. This compares angles. */
static void cones_of_every_width_and_facing(void **state)
{
    (void)state;
    enum { RANGE = 9, SIDE = 2 * RANGE - 1, MIDDLE = RANGE - 1 };
    struct rig rig = rig_on(tacpath_map_new(SIDE, SIDE, NULL), "astar");
    assert_ok(tacpath_map_set_threat(rig.map, 0, (tacpath_point){MIDDLE, MIDDLE}, 40, RANGE, NULL));
    tp_random random = {1};
    for (int round = 0; round < 2000; round++) {
        const int32_t grain = round % 2 ? 1 : 15; /* coarse angles put cells on the edge */
        const int32_t width = random_between(&random, 1, 360 / grain) * grain;
        const int32_t facing = random_between(&random, -360 / grain, 360 / grain) * grain;
        const int32_t turn = random_between(&random, -3, 3) * grain;
        assert_ok(tacpath_map_set_cone(rig.map, 0, width, facing, turn, NULL));
        assert_ok(tacpath_map_set_time(rig.map, round, NULL));
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            const int32_t dx = i % SIDE - MIDDLE, dy = i / SIDE - MIDDLE;
            const double bearing = atan2(dx, -dy) * 45 / atan(1);
            const double off = fabs(remainder(bearing - facing - turn * round, 360));
            const bool seen = hypot(dx, dy) < RANGE && (off <= width / 2.0 + 1e-9 || (!dx && !dy));
            assert_int_equal(threat_at(rig, i % SIDE, i / SIDE) > 0, seen);
        }
    }
    rig_free(rig);
}

static void a_patrol_walks_its_round(void **state)
{
    (void)state;
    static const tacpath_point round[] = {{0, 0}, {1, 0}, {2, 1}, {3, 1}, {4, 1},
                                          {4, 1}, {3, 1}, {2, 0}, {1, 0}, {0, 0}};
    /* A last stop at home only closes the loop. */
    struct rig rig = rig_of("threat 0,0 pause 1 patrol 4,1\nthreat 0,0 0 1 patrol 4,1 0,0 pause 1\n"
                            "map\n.....\n.....\n",
                            "astar");
    for (int64_t tick = 0; tick < 25; tick++) {
        for (size_t threat = 0; threat < 2; threat++) {
            tacpath_point cell;
            double facing = 0;
            assert_int_equal(tacpath_map_threat_pose(rig.map, threat, tick, &cell, &facing), 10);
            assert_cell(cell, round[tick % 10].x, round[tick % 10].y);
            assert_near(facing, tick % 10 < 5 ? 104.036243 : 284.036243);
        }
        assert_ok(tacpath_map_set_time(rig.map, tick, NULL));
        assert_near(threat_at(rig, round[tick % 10].x, round[tick % 10].y), 40);
    }
    assert_int_equal(tacpath_map_threat_pose(rig.map, 2, 0, NULL, NULL), 0);
    rig_free(rig);
}

static void opaque_parts_sight_from_walking(void **state)
{
    (void)state;
    struct rig rig = rig_of("tile f 0\nthreat 0,0 50 5\nmap\n.W.f.\n", "astar");
    assert_near(threat_at(rig, 2, 0), 0);
    assert_ok(tacpath_map_set_opaque(rig.map, 'W', false, NULL));
    assert_near(threat_at(rig, 4, 0), 10);
    assert_ok(tacpath_map_set_opaque(rig.map, 'f', true, NULL));
    assert_near(threat_at(rig, 3, 0), 20);
    assert_near(threat_at(rig, 4, 0), 0);

    /* Felling the forest changes no wall and no terrain, only sight. */
    assert_ok(tacpath_map_set_tiles(rig.map, (tacpath_area){3, 0, 1, 1}, ".", NULL));
    assert_near(threat_at(rig, 4, 0), 10);
    assert_ok(tacpath_map_set_tiles(rig.map, (tacpath_area){0, 0, 1, 1}, "f", NULL));
    assert_near(threat_at(rig, 4, 0), 10);

    /* Terrain given cell by cell takes the tiles away, and the water becomes a plain wall. */
    assert_ok(
        tacpath_map_set_layer(rig.map, "terrain", (tacpath_area){0, 0, 1, 1}, &(double){0}, NULL));
    assert_near(threat_at(rig, 4, 0), 0);
    rig_free(rig);
}

static void version_2_opens_for_good(void **state)
{
    (void)state;
    char path[4096], text[1024] = "";
    snprintf(path, sizeof path, "%s/tests/map/version-2.tac", getenv("SOURCE_DIR"));
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_in_range(fread(text, 1, sizeof text - 1, file), 1, sizeof text - 2);
    fclose(file);

    text[strlen("tacpath ")] = '1';
    tacpath_map *map = read_scene(text);
    text[strlen("tacpath ")] = '2';
    assert_ok(tacpath_map_set_time(map, 7, NULL));
    tacpath_map *copy = tacpath_map_copy(map, NULL);
    tacpath_map_free(map);
    assert_scene(copy, text);
    assert_int_equal(tacpath_map_get_time(copy), 7);
    tacpath_map_free(copy);
}

static void a_scene_is_version_2_only_while_it_must_be(void **state)
{
    (void)state;
    tacpath_map *map = read_scene("tacpath 2\nopaque # off\nthreat 0,0 CONE 90 patrol 1,0 pause 3\n"
                                  "edge 0,0 1,0\nmap\n..\n");
    assert_ok(tacpath_map_set_opaque(map, '#', true, NULL));
    assert_ok(tacpath_map_set_patrol(map, 0, NULL, 0, 3, NULL));
    assert_ok(tacpath_map_remove_edge(map, 0, NULL));
    assert_scene(map, "tacpath 2\nthreat 0,0 40 8 cone 90\nmap\n..\n");
    assert_ok(tacpath_map_set_cone(map, 0, 360, 0, 0, NULL));
    assert_scene(map, "tacpath 1\nthreat 0,0 40 8\nmap\n..\n");
    tacpath_map_free(map);
}

static void faults_name_the_line_and_the_cause(void **state)
{
    (void)state;
    static const char *const faults[][2] = {
        {"threat 0,0 cone 0", "cone is from 1 to 360 degrees, not 0"},
        {"threat 0,0 cone", "cone is missing"},
        {"threat 0,0 facing 22.5", "must be a whole number, not '22.5'"},
        {"threat 0,0 turn -361", "turn is from -360 to 360"},
        {"threat 0,0 40 8 speed 2", "cone, facing, turn, pause or patrol, not 'speed'"},
        {"threat 0,0 cone 9 cone 9", "gives cone twice"},
        {"threat 0,0 pause 2", "has no patrol"},
        {"threat 0,0 pause -1 patrol 1,0", "0 or more ticks"},
        {"threat 0,0 patrol", "stop is missing"},
        {"threat 0,0 patrol 0,0", "leg to 0,0 has no length"},
        {"threat 0,0 patrol 1,0 1,0", "leg to 1,0 has no length"},
        {"threat 0,0 patrol 3,0", "stop at 3,0 is off the 3x1 map"},
        {"threat 0,0 patrol 1,0 # east", "a comment needs its own line"},
        {"threat 0,0 turn 5 patrol 1,0", "both turn and patrol"},
        {"opaque f on", "tile 'f' is not in the legend"},
        {"opaque . yes", "on or off"},
        {"edge 0,0 0,0", "joins 0,0 to itself"},
        {"edge 0,0 0,1", "waypoint at 0,1 is off"},
    };
    for (size_t i = 0; i < TP_COUNT(faults); i++) {
        char text[128];
        snprintf(text, sizeof text, "tacpath 2\nthreat 2,0 patrol 1,0\n%s\nmap\n...\n",
                 faults[i][0]);
        tacpath_error error;
        assert_null(try_scene(text, NULL, &error));
        assert_error(&error, TACPATH_ERROR_FORMAT, 3, faults[i][1]);
    }
}

static void an_edit_that_fails_changes_nothing(void **state)
{
    (void)state;
    const char *scene = "tacpath 2\nthreat 0,0 40 8 patrol 1,0\nmap\n...\n";
    tacpath_map *map = read_scene(scene);
    const tacpath_point stop = {1, 0}, off = {9, 9};
    assert_int_equal(tacpath_map_set_threat(map, 0, stop, 40, 8, NULL), TACPATH_ERROR_ARGUMENT);
    assert_int_equal(tacpath_map_set_cone(map, 0, 90, 0, 5, NULL), TACPATH_ERROR_ARGUMENT);
    assert_int_equal(tacpath_map_set_patrol(map, 0, &off, 1, 0, NULL), TACPATH_ERROR_ARGUMENT);
    assert_int_equal(tacpath_map_set_patrol(map, 0, &stop, 1025, 0, NULL), TACPATH_ERROR_LIMIT);
    assert_int_equal(tacpath_map_set_time(map, -1, NULL), TACPATH_ERROR_ARGUMENT);
    assert_int_equal(tacpath_map_set_time(map, INT64_MAX, NULL), TACPATH_ERROR_LIMIT);
    /* The stops that it gives may be handed straight back. */
    assert_ok(
        tacpath_map_set_patrol(map, 0, tacpath_map_get_patrol(map, 0, NULL, NULL), 1, 0, NULL));
    assert_scene(map, scene);
    tacpath_map_free(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cone_includes_its_edges),
        cmocka_unit_test(cones_of_every_width_and_facing),
        cmocka_unit_test(a_patrol_walks_its_round),
        cmocka_unit_test(opaque_parts_sight_from_walking),
        cmocka_unit_test(version_2_opens_for_good),
        cmocka_unit_test(a_scene_is_version_2_only_while_it_must_be),
        cmocka_unit_test(faults_name_the_line_and_the_cause),
        cmocka_unit_test(an_edit_that_fails_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
