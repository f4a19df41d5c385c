/* What the exact searches save, and where the published ones go wrong. */
#include "base/array.h"
#include "search/random_map.h"
#include "search/rig.h"

static void soaa_beats_the_obstacle_papers_best_row(void **state)
{
    (void)state;
    static const struct {
        const char *scene;
        double best_cost;
        uint64_t papers_fewest;
    } rows[] = {
        {"bar", 22.142136, 46},      {"edge-bar", 20.970563, 26},     {"swamp", 23.313708, 47},
        {"two-bars", 25.313708, 82}, {"upward-swamp", 22.071068, 45},
    };
    for (size_t i = 0; i < TP_COUNT(rows); i++) {
        const struct rig rig = rig_bundled(rows[i].scene, "soaa:wall1");
        assert_ok(rig_find(rig));
        assert_near(tacpath_search_cost(rig.search), rows[i].best_cost);
        assert_in_range(rig_expanded(rig), 1, rows[i].papers_fewest - 1);
        rig_free(rig);
    }
}

static void the_published_searches_take_detours(void **state)
{
    (void)state;
    static const struct {
        const char *scene, *search;
        double cost;
    } rows[] = {
        {"wall2-detour", "astar:wall2", 18.656854},
        {"wall2-detour", "astar:wall1", 17.242641},
        {"soaa-paper-detour", "soaa-paper:euclid", 19.828427},
        {"soaa-paper-detour", "soaa:euclid", 8.414214},
    };
    for (size_t i = 0; i < TP_COUNT(rows); i++) {
        const struct rig rig = rig_bundled(rows[i].scene, rows[i].search);
        assert_ok(rig_find(rig));
        assert_near(tacpath_search_cost(rig.search), rows[i].cost);
        rig_free(rig);
    }
}

static void soaa_paper_falls_back_rather_than_lose_the_route(void **state)
{
    (void)state;
    const struct rig rig = rig_of("case 0,0 4,0\nmap\n...#.\n##.#.\n##...\n", "soaa-paper:euclid");
    assert_ok(rig_find(rig));
    assert_near(tacpath_search_cost(rig.search), 8);
    assert_int_equal(tacpath_search_count(rig.search, TACPATH_COUNT_FALLBACKS), 1);
    rig_free(rig);
}

/* A cell is first reached from a side that gives it no way on to the goal. */
static void inflated_jps_keeps_the_route(void **state)
{
    (void)state;
    static const char *const scenes[] = {
        "case 3,8 0,0\nmap\n.....\n...#.\n.....\n.....\n#....\n.....\n.....\n#....\n.....\n",
        "case 0,0 11,4\nmap\n..##..##...#\n..........#.\n............\n..#..#......\n"
        ".#.##.#.....\n##........##\n",
    };
    for (size_t i = 0; i < TP_COUNT(scenes); i++) {
        const struct rig rig = rig_of(scenes[i], "jps:bound=10");
        for (tacpath_diagonals rule = 0; tacpath_diagonals_name(rule); rule++) {
            assert_ok(tacpath_field_set_diagonals(rig.field, rule, NULL));
            rig_prepare(rig);
            assert_ok(rig_find(rig));
        }
        rig_free(rig);
    }
}

enum { SCATTERED_SIDE = 128 };

/* A fifth of the cells are walls. The case's goal has a ring of them, with a door to the east. */
static tacpath_map *scattered_walls(void)
{
    tacpath_map *map = tacpath_map_new(SCATTERED_SIDE, SCATTERED_SIDE, NULL);
    tp_random random = {1};
    for (int walls = SCATTERED_SIDE * SCATTERED_SIDE / 5; walls > 0; walls--)
        assert_ok(tacpath_map_set_wall(map, random_cell(&random, map), true, NULL));
    assert_ok(tacpath_map_set_tiles(map, (tacpath_area){4, 4, 3, 3}, ".........", NULL));
    assert_ok(tacpath_map_set_tiles(map, (tacpath_area){99, 99, 4, 3}, "###.#...###.", NULL));
    assert_ok(tacpath_map_set_case(map, 0, (tacpath_point){5, 5}, (tacpath_point){100, 100}, NULL));
    return map;
}

static void set_door(struct rig rig, bool closed)
{
    assert_ok(tacpath_map_set_wall(rig.map, (tacpath_point){101, 100}, closed, NULL));
    rig_prepare(rig);
}

static void a_bound_does_not_multiply_the_work_of_finding_no_path(void **state)
{
    (void)state;
    static const char *const searches[] = {"astar:wall1:bound=2", "astar:wall1:bound=10"};
    for (size_t i = 0; i < TP_COUNT(searches); i++) {
        const struct rig rig = rig_on(scattered_walls(), searches[i]);
        set_door(rig, true);
        assert_int_equal(rig_find(rig), TACPATH_NO_PATH);
        assert_in_range(rig_expanded(rig), 1, SCATTERED_SIDE * SCATTERED_SIDE);
        rig_free(rig);
    }
}

/* Long walls with a gap at alternate ends, so that the estimate is nearly always far too low. */
static tacpath_map *switchbacks(void)
{
    enum { SIDE = 96, GAP = 12 };
    tacpath_map *map = tacpath_map_new(SIDE, SIDE, NULL);
    for (int32_t y = GAP; y < SIDE; y += GAP)
        for (int32_t x = 0; x < SIDE - GAP; x++)
            assert_ok(
                tacpath_map_set_wall(map, (tacpath_point){x + y / GAP % 2 * GAP, y}, true, NULL));
    assert_ok(tacpath_map_set_hug(map, (const double[]){9, 6, 3}, 3, NULL));
    assert_ok(tacpath_map_set_case(map, 0, (tacpath_point){48, 0}, (tacpath_point){48, 95}, NULL));
    return map;
}

static void a_bound_does_not_multiply_the_work_of_a_long_route(void **state)
{
    (void)state;
    static const char *const searches[] = {"astar:wall1:bound=1.2", "astar:wall1:bound=2",
                                           "astar:wall1:bound=10", "jps:wall1:bound=10"};
    const struct rig exact = rig_on(switchbacks(), "astar:wall1");
    assert_ok(rig_find(exact));
    for (size_t i = 0; i < TP_COUNT(searches); i++) {
        const struct rig rig = rig_on(switchbacks(), searches[i]);
        assert_ok(rig_find(rig));
        assert_in_range(rig_expanded(rig), 1, 2 * rig_expanded(exact));
        assert_true(tacpath_search_cost(rig.search) <=
                    tacpath_search_bound(rig.search) * tacpath_search_cost(exact.search));
        rig_free(rig);
    }
    rig_free(exact);
}

static void landmarks_know_a_walled_in_goal_at_once(void **state)
{
    (void)state;
    for (int moving_threats = 0; moving_threats < 2; moving_threats++) {
        const struct rig rig = rig_on(scattered_walls(), "astar:landmarks:count=2");
        tacpath_field_set_moving_threats(rig.field, moving_threats);
        for (int twice = 0; twice < 2; twice++) {
            set_door(rig, false);
            assert_ok(rig_find(rig));
            set_door(rig, true);
            assert_int_equal(rig_find(rig), TACPATH_NO_PATH);
            assert_int_equal(rig_expanded(rig), 1);
        }
        rig_free(rig);
    }
}

/* The pocket's gate is the dear row, so the best route dips in and out again. */
static void a_pocket_cheaper_than_its_gate_is_entered(void **state)
{
    (void)state;
    static const char *const searches[] = {"soaa", "jps"};
    for (size_t i = 0; i < TP_COUNT(searches); i++) {
        const struct rig rig =
            rig_of("tile m 9\ndiagonals none\ncase 0,0 4,0\nmap\n.mmm.\n.....\n", searches[i]);
        assert_ok(rig_find(rig));
        assert_near(tacpath_search_cost(rig.search), 6);
        rig_free(rig);
    }
}

/* The search judges most cells by the mainland, and the flag judges each by its own runs. */
static void no_cell_of_a_pocket_is_reached(void **state)
{
    (void)state;
    enum { LONGEST_SIDE = 24 };
    size_t in_pockets = 0;
    for (uint64_t seed = 0; seed < random_rounds(1000); seed++) {
        tp_random random = {seed};
        const struct rig rig = rig_on(random_map(&random, LONGEST_SIDE), seed % 2 ? "jps" : "soaa");
        uint8_t flags[LONGEST_SIDE * LONGEST_SIDE] = {0};
        tacpath_point start, goal;
        if (random_walkable(&random, rig.map, &start) && random_walkable(&random, rig.map, &goal) &&
            tacpath_search_find(rig.search, start, goal, NULL) == TACPATH_OK)
            assert_ok(tacpath_search_get_flags(rig.search, tacpath_map_area(rig.map), flags, NULL));
        for (size_t i = 0; i < TP_COUNT(flags); i++) {
            assert_true(!(flags[i] & TACPATH_CELL_POCKET) || flags[i] == TACPATH_CELL_POCKET);
            in_pockets += flags[i] == TACPATH_CELL_POCKET;
        }
        rig_free(rig);
    }
    assert_true(in_pockets > 1000);
}

enum { PATCH = 32, PATCHES_ACROSS = 16, SIDE = PATCH * PATCHES_ACROSS };

static tacpath_map *patchwork(void)
{
    static char tiles[SIDE][SIDE];
    tacpath_map *map = tacpath_map_new(SIDE, SIDE, NULL);
    for (int value = 0; value < 5; value++)
        assert_ok(tacpath_map_set_legend(map, (char)('0' + value), TACPATH_TILE_TERRAIN, value,
                                         NULL, NULL));
    for (size_t y = 0; y < SIDE; y++)
        for (size_t x = 0; x < SIDE; x++) {
            tp_random patch = {y / PATCH * PATCHES_ACROSS + x / PATCH};
            tiles[y][x] = (char)('0' + tp_random_below(&patch, 5));
        }
    assert_ok(tacpath_map_set_tiles(map, tacpath_map_area(map), &tiles[0][0], NULL));
    return map;
}

static void jps_saves_on_patches_of_terrain(void **state)
{
    (void)state;
    const struct rig rigs[] = {rig_on(patchwork(), "astar"), rig_on(patchwork(), "jps")};
    uint64_t expanded[2] = {0};
    tp_random random = {1};
    for (int query = 0; query < 20; query++) {
        const tacpath_point start = random_cell(&random, rigs[0].map);
        const tacpath_point goal = random_cell(&random, rigs[0].map);
        for (size_t i = 0; i < 2; i++) {
            assert_ok(tacpath_search_find(rigs[i].search, start, goal, NULL));
            expanded[i] += rig_expanded(rigs[i]);
        }
        assert_true(tacpath_search_cost(rigs[0].search) == tacpath_search_cost(rigs[1].search));
    }
    print_message("jps expands %.1f times fewer\n", (double)expanded[0] / (double)expanded[1]);
    assert_true(expanded[0] >= 3 * expanded[1]);
    rig_free(rigs[0]);
    rig_free(rigs[1]);
}

static void landmarks_beat_tactical1_at_the_same_cost(void **state)
{
    (void)state;
    const struct rig plain = rig_bundled("tactical-3", "astar:tactical1");
    const struct rig guided = rig_bundled("tactical-3", "astar:landmarks");
    assert_ok(rig_find(plain));
    assert_ok(rig_find(guided));
    assert_near(tacpath_search_cost(guided.search), 378.367532);
    assert_true(rig_expanded(plain) >= 4 * rig_expanded(guided));
    rig_free(plain);
    rig_free(guided);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(soaa_beats_the_obstacle_papers_best_row),
        cmocka_unit_test(the_published_searches_take_detours),
        cmocka_unit_test(soaa_paper_falls_back_rather_than_lose_the_route),
        cmocka_unit_test(inflated_jps_keeps_the_route),
        cmocka_unit_test(a_bound_does_not_multiply_the_work_of_finding_no_path),
        cmocka_unit_test(a_bound_does_not_multiply_the_work_of_a_long_route),
        cmocka_unit_test(landmarks_know_a_walled_in_goal_at_once),
        cmocka_unit_test(a_pocket_cheaper_than_its_gate_is_entered),
        cmocka_unit_test(no_cell_of_a_pocket_is_reached),
        cmocka_unit_test(jps_saves_on_patches_of_terrain),
        cmocka_unit_test(landmarks_beat_tactical1_at_the_same_cost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
