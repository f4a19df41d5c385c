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
    const struct rig rig = rig_of("case 3,8 0,0\nmap\n.....\n...#.\n.....\n.....\n#....\n.....\n"
                                  ".....\n#....\n.....\n",
                                  "jps:bound=10");
    for (tacpath_diagonals rule = 0; tacpath_diagonals_name(rule); rule++) {
        assert_ok(tacpath_field_set_diagonals(rig.field, rule, NULL));
        rig_prepare(rig);
        assert_ok(rig_find(rig));
    }
    rig_free(rig);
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
        cmocka_unit_test(a_pocket_cheaper_than_its_gate_is_entered),
        cmocka_unit_test(jps_saves_on_patches_of_terrain),
        cmocka_unit_test(landmarks_beat_tactical1_at_the_same_cost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
