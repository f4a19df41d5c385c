/* Search names, their bounds, and the weights that they carry. */
#include <math.h>
#include <string.h>

#include "base/array.h"
#include "lib/map/map.h"
#include "search/rig.h"

/* The cheapest cell costs 6, and the least non-zero values sum to 1 + 5 + 3 + 10. */
static const char tactical[] = "tile . 5\nhug 3\nthreat 0,0 20 2\ncase 0,2 5,2\n"
                               "map\n......\n......\n...#..\n";

static void names_are_written_in_full(void **state)
{
    (void)state;
    static const char *const pairs[][2] = {
        {NULL, "jps:octile"},
        {"dijkstra", "dijkstra"},
        {" SOAA : Wall1 ", "soaa:wall1"},
        {"astar:count=16:landmarks", "astar:landmarks"},
        {"astar:landmarks:count=4:bound=1.10", "astar:landmarks:bound=1.1:count=4"},
        {"astar:threat=0:hug=2.5", "astar:octile:hug=2.5:threat=0"},
        {"greedy:hug=1:costs=off", "greedy:octile:costs=off:hug=1"},
    };
    for (size_t i = 0; i < TP_COUNT(pairs); i++) {
        const struct rig rig = rig_of(tactical, pairs[i][0]);
        char name[64];
        tacpath_search_name(rig.search, name, sizeof name);
        assert_string_equal(name, pairs[i][1]);
        rig_free(rig);
    }
}

static void a_name_is_cut_to_its_buffer(void **state)
{
    (void)state;
    const struct rig rig = rig_of("diagonals none\nmap\n..\n", "astar");
    char name[8];
    assert_int_equal(tacpath_search_name(rig.search, NULL, 0), sizeof "astar:manhattan" - 1);
    assert_int_equal(tacpath_search_name(rig.search, name, sizeof name), 15);
    assert_string_equal(name, "astar:m");
    rig_free(rig);
}

static void bad_names_get_their_cause(void **state)
{
    (void)state;
    static const char *const pairs[][2] = {
        {"", "the algorithms are astar, dijkstra"},
        {"astra", "unknown algorithm 'astra'"},
        {"euclid", "is a heuristic: put an algorithm before it, as in astar:euclid"},
        {"astar:", "unknown heuristic ''"},
        {"astar:h1", "the heuristics are octile, manhattan"},
        {"astar:euclid:wall1", "already has a heuristic"},
        {"dijkstra:euclid", "takes no heuristic"},
        {"dijkstra:bound=2", "has none"},
        {"greedy:bound=2", "greedy has no bound"},
        {"soaa-paper:bound=2", "soaa-paper has no bound"},
        {"astar:wall2:bound=2", "wall2 has no bound"},
        {"astar:bound=0.9", "from 1 up"},
        {"astar:bound=nan", "from 1 up"},
        {"astar:bound=1,5", "from 1 up"},
        {"astar:bound=2:bound=3", "twice"},
        {"astar:count=4", "for the landmarks"},
        {"astar:landmarks:count=0", "from 1 to 256"},
        {"astar:costs=on", "only 'off'"},
        {"astar:threat=-1", "from 0 up"},
    };
    for (size_t i = 0; i < TP_COUNT(pairs); i++) {
        tacpath_error error;
        assert_int_equal(tacpath_check_name(pairs[i][0], &error), TACPATH_ERROR_ARGUMENT);
        assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, pairs[i][1]);
    }
}

static void each_search_states_its_bound(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        double bound;
    } rows[] = {
        {"dijkstra", 1},
        {"jps:landmarks", 1},
        {"soaa:wall1", 1},
        {"astar:tactical1", 1},
        {"astar:tactical2", 19.0 / 6},
        {"astar:tactical2:bound=1.5", 1.5},
        {"astar:tactical2:bound=9", 19.0 / 6},
        {"astar:tactical2:costs=off", 1},
        {"astar:manhattan", M_SQRT2},
        {"soaa:bound=1.25", 1.25},
        {"astar:wall2", INFINITY},
        {"greedy", INFINITY},
        {"soaa-paper", INFINITY},
    };
    for (size_t i = 0; i < TP_COUNT(rows); i++) {
        const struct rig rig = rig_of(tactical, rows[i].name);
        assert_near(tacpath_search_bound(rig.search), rows[i].bound);
        rig_free(rig);
    }
}

static void a_search_is_priced_by_its_own_weights(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        double cost;
    } rows[] = {
        {"astar:costs=off", 3 + 2 * M_SQRT2},
        {"jps:hug=0:threat=0", 6 * (3 + 2 * M_SQRT2)},
        {"soaa:costs=off:terrain=2", 11 * (3 + 2 * M_SQRT2)},
    };
    for (size_t i = 0; i < TP_COUNT(rows); i++) {
        const struct rig rig = rig_of(tactical, rows[i].name);
        assert_ok(rig_find(rig));
        assert_near(tacpath_search_cost(rig.search), rows[i].cost);
        rig_free(rig);
    }
}

static void a_search_cannot_borrow_other_weights(void **state)
{
    (void)state;
    const struct rig rig = rig_of(tactical, "astar:threat=0");
    tacpath_error error;
    assert_true(tacpath_field_suits(rig.field, "jps:landmarks:threat=0"));
    assert_false(tacpath_field_suits(rig.field, "jps"));
    assert_null(tacpath_search_new(rig.field, "astar:threat=1", &error));
    assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, "other weights");
    assert_null(tacpath_field_new(rig.map, "astar:mud=1", &error));
    assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, "mud");
    rig_free(rig);
}

static void assert_parts(const tacpath_map *map, const char *name, const char *expected)
{
    char text[200] = "";
    tacpath_part part;
    for (size_t i = 0; tacpath_name_part(map, name, i, &part); i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%c %.*s %.*s;",
                 "ahsp"[part.kind], (int)part.word_length, part.word, (int)part.value_length,
                 part.value ? part.value : "");
    assert_string_equal(text, expected);
}

static void a_name_comes_apart_whether_or_not_it_is_ours(void **state)
{
    (void)state;
    assert_parts(NULL, NULL, "a jps ;");
    assert_parts(NULL, "astar: Bound = 2 :landmarks:count=4:costs=off:mud=0.5",
                 "a astar ;s Bound 2;h landmarks ;s count 4;p costs off;p mud 0.5;");
    assert_parts(NULL, "a=b::=", "a a=b ;h  ;p  ;");
    for (size_t i = 0; tacpath_catalog(TACPATH_KEYS, i, TACPATH_CATALOG_NAME); i++)
        assert_true(*tacpath_catalog(TACPATH_KEYS, i, TACPATH_CATALOG_SUMMARY));
}

static void a_layer_keeps_a_name_that_becomes_a_key(void **state)
{
    (void)state;
    tacpath_map *map = read_scene("tacpath 1\ncase 0,0 1,0\nmap\n..\nlayer other\n0 3\n");
    tacpath_error error;
    assert_null(tacpath_field_new(map, "astar:mud=1", &error));
    assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, "unknown key 'mud'; the keys are bound, count");
    assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, "layers: terrain, hug, threat, other");

    /* No scene can have this name, so the layer gets it behind the reader's back. */
    snprintf(map->layers[TP_FIRST_USER_LAYER].name, TP_LAYER_NAME_SIZE, "bound");
    assert_parts(map, "astar:bound=0.5", "a astar ;p bound 0.5;");
    const struct rig rig = rig_on(map, "astar:bound=0.5");
    assert_ok(rig_find(rig));
    assert_near(tacpath_search_cost(rig.search), 2.5);
    rig_free(rig);
}

static void each_search_states_its_traits(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        unsigned traits;
    } rows[] = {
        {"astar", 0},
        {"dijkstra", TACPATH_TRAIT_IGNORES_H},
        {"greedy:wall1", TACPATH_TRAIT_IGNORES_G | TACPATH_TRAIT_WALL_TIPS},
        {"soaa-paper:wall2", TACPATH_TRAIT_SKIPS_OBSTACLES | TACPATH_TRAIT_WALL_TIPS},
        {"soaa", TACPATH_TRAIT_SKIPS_POCKETS},
        {"jps:landmarks", TACPATH_TRAIT_SKIPS_POCKETS | TACPATH_TRAIT_LANDMARKS},
    };
    for (size_t i = 0; i < TP_COUNT(rows); i++) {
        const struct rig rig = rig_of(tactical, rows[i].name);
        assert_int_equal(tacpath_search_traits(rig.search), rows[i].traits);
        rig_free(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_written_in_full),
        cmocka_unit_test(a_name_is_cut_to_its_buffer),
        cmocka_unit_test(bad_names_get_their_cause),
        cmocka_unit_test(each_search_states_its_bound),
        cmocka_unit_test(a_search_is_priced_by_its_own_weights),
        cmocka_unit_test(a_search_cannot_borrow_other_weights),
        cmocka_unit_test(a_name_comes_apart_whether_or_not_it_is_ours),
        cmocka_unit_test(a_layer_keeps_a_name_that_becomes_a_key),
        cmocka_unit_test(each_search_states_its_traits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
