/* Heuristics that are named on a map. */
#include "support/unit.h"

#include "tacpath.h"

#include <math.h>
#include <stdio.h>

static const tacpath_point start = {0, 0}, goal = {4, 0};

/* The context's number, and the cost of the cell on the field that is being searched. */
static double probe(void *context, const tacpath_field *field, tacpath_point cell, tacpath_point to)
{
    double cost;
    assert_int_equal(to.x, goal.x);
    assert_int_equal(
        tacpath_field_get_costs(field, (tacpath_area){cell.x, cell.y, 1, 1}, &cost, NULL),
        TACPATH_OK);
    return *(const double *)context + cost;
}

static void check_estimate(const tacpath_map *map, const char *name, const char *full_name,
                           double expected)
{
    tacpath_field *field = tacpath_field_new(map, name, NULL);
    assert_non_null(field);
    tacpath_search *search = tacpath_search_new(field, name, NULL);
    assert_non_null(search);
    assert_int_equal(tacpath_field_prepare(field, search, TACPATH_UNLIMITED, NULL), TACPATH_OK);
    assert_int_equal(tacpath_search_find(search, start, goal, NULL), TACPATH_OK);
    assert_true(isinf(tacpath_search_bound(search)));

    double h[5];
    assert_int_equal(
        tacpath_search_get_scores(search, TACPATH_SCORE_H, (tacpath_area){0, 0, 5, 1}, h, NULL),
        TACPATH_OK);
    assert_true(h[1] == expected && h[4] == 0);
    char text[64];
    tacpath_search_name(search, text, sizeof text);
    assert_string_equal(text, full_name);
    tacpath_search_free(search);
    tacpath_field_free(field);
}

static void names_reach_their_own_function(void **state)
{
    (void)state;
    double ten = 10, twenty = 20;
    tacpath_map *map = tacpath_map_new(5, 1, NULL);
    assert_int_equal(tacpath_map_set_legend(map, '.', TACPATH_TILE_TERRAIN, 2, NULL, NULL),
                     TACPATH_OK);
    assert_int_equal(tacpath_map_name_heuristic(map, "Mine", probe, &ten, NULL), TACPATH_OK);
    assert_int_equal(tacpath_map_name_heuristic(map, "yours", probe, &twenty, NULL), TACPATH_OK);
    check_estimate(map, "astar:MINE", "astar:mine", 13);
    check_estimate(map, "greedy:terrain=2:yours", "greedy:yours:terrain=2", 25);

    tacpath_map *copy = tacpath_map_copy(map, NULL);
    assert_int_equal(tacpath_map_name_heuristic(map, "mine", probe, &twenty, NULL), TACPATH_OK);
    check_estimate(map, "astar:mine", "astar:mine", 23);
    tacpath_map_free(map);
    check_estimate(copy, "astar:mine", "astar:mine", 13);
    tacpath_map_free(copy);
}

static void bad_ones_are_refused(void **state)
{
    (void)state;
    static const char *const names[] = {
        NULL, "", "1st", "a:b", "a=b", "Octile", "a123456789b123456789c123456789d1"};
    tacpath_map *map = tacpath_map_new(5, 1, NULL);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        assert_int_equal(tacpath_map_name_heuristic(map, names[i], probe, NULL, NULL),
                         TACPATH_ERROR_ARGUMENT);
    assert_int_equal(tacpath_map_name_heuristic(map, "a", NULL, NULL, NULL),
                     TACPATH_ERROR_ARGUMENT);
    for (int i = 0; i <= TACPATH_MAX_HEURISTICS; i++) {
        char name[16];
        snprintf(name, sizeof name, "h%d", i);
        assert_int_equal(tacpath_map_name_heuristic(map, name, probe, NULL, NULL),
                         i < TACPATH_MAX_HEURISTICS ? TACPATH_OK : TACPATH_ERROR_LIMIT);
    }
    assert_int_equal(tacpath_map_name_heuristic(map, "h0", probe, NULL, NULL), TACPATH_OK);
    tacpath_map_free(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_reach_their_own_function),
        cmocka_unit_test(bad_ones_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
