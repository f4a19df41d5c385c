/* The hierarchy at the limits of cost, size, memory and time. */
#include <math.h>

#include "search/rig.h"
#include "support/allocator.h"

static void fill(tacpath_map *map, tacpath_area area, char tile)
{
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            assert_ok(tacpath_map_set_tiles(map, (tacpath_area){x, y, 1, 1}, &tile, NULL));
}

static tacpath_status find_along(struct rig rig, int32_t steps)
{
    return tacpath_search_find(rig.search, (tacpath_point){0, 0}, (tacpath_point){steps, 0}, NULL);
}

/* The whole strip costs more than 64 bits can hold. */
static void the_dearest_cells_do_not_overflow(void **state)
{
    (void)state;
    tacpath_map *map = tacpath_map_new(20000, 2, NULL);
    assert_ok(tacpath_map_set_legend(map, '.', TACPATH_TILE_TERRAIN, 999999, NULL, NULL));
    fill(map, (tacpath_area){19990, 0, 1, 2}, '#');
    const struct rig rig = rig_on(map, "hierarchy");
    assert_ok(find_along(rig, 1000));
    assert_true(tacpath_search_cost(rig.search) == TACPATH_MAX_ROUTE_COST);
    for (int32_t steps = 1001; steps < 19990; steps += 650)
        assert_int_equal(find_along(rig, steps), TACPATH_ERROR_LIMIT);
    assert_int_equal(find_along(rig, 19999), TACPATH_NO_PATH);
    rig_free(rig);
}

/* Near the limit, a double could not tell the two lanes apart. */
static void a_billionth_decides_at_the_limit(void **state)
{
    (void)state;
    for (int32_t lane = 0; lane <= 2; lane += 2) {
        tacpath_map *map = tacpath_map_new(990, 3, NULL);
        assert_ok(tacpath_map_set_legend(map, '.', TACPATH_TILE_TERRAIN, 999999, NULL, NULL));
        assert_ok(tacpath_map_set_legend(map, 'a', TACPATH_TILE_TERRAIN, -0.999, NULL, NULL));
        assert_ok(tacpath_map_set_legend(map, 'b', TACPATH_TILE_TERRAIN, -0.998999999, NULL, NULL));
        fill(map, (tacpath_area){1, 1, 988, 1}, '#');
        fill(map, (tacpath_area){700, lane, 1, 1}, 'a');
        fill(map, (tacpath_area){700, 2 - lane, 1, 1}, 'b');
        const struct rig rig = rig_on(map, "hierarchy");
        assert_ok(
            tacpath_search_find(rig.search, (tacpath_point){0, 1}, (tacpath_point){989, 1}, NULL));
        assert_cell(tacpath_search_route(rig.search, NULL)[701], 700, lane);
        rig_free(rig);
    }
}

static void too_large_a_table_is_refused_before_it_is_made(void **state)
{
    (void)state;
    enum { SIDE = 2400 };
    const struct rig rig = rig_on(tacpath_map_new(SIDE, SIDE, NULL), "astar");
    tacpath_search *search = tacpath_search_new(rig.field, "hierarchy", NULL);
    const size_t live = test_allocator.live;
    test_allocator.largest = 0;
    tacpath_error error;
    tacpath_field_prepare(rig.field, search, TACPATH_UNLIMITED, &error);
    assert_error(&error, TACPATH_ERROR_LIMIT, 0, "astar:landmarks");
    assert_in_range(test_allocator.largest, 1, 4 * SIDE * SIDE);
    assert_int_equal(test_allocator.live, live);
    assert_ok(find_along(rig, 9));
    tacpath_search_free(search);
    rig_free(rig);
}

/* A call that ran out of memory is made again, and must then work. */
static double find_across(struct rig rig)
{
    const tacpath_point start = {0, 0};
    const tacpath_point goal = {43, 31};
    tacpath_status status = tacpath_field_prepare(rig.field, rig.search, TACPATH_UNLIMITED, NULL);
    if (status == TACPATH_OK)
        status = tacpath_search_find(rig.search, start, goal, NULL);
    if (status != TACPATH_OK) {
        assert_int_equal(status, TACPATH_ERROR_MEMORY);
        tacpath_search_parent(rig.search, start, NULL);
        rig_prepare(rig);
        assert_ok(tacpath_search_find(rig.search, start, goal, NULL));
    }
    return tacpath_search_cost(rig.search);
}

/* Builds, repairs costs, opens a door, and opens so much that the map is cut afresh. */
static size_t count_allocations(size_t fail_at)
{
    tacpath_map *map = tacpath_map_new(44, 32, NULL);
    assert_ok(tacpath_map_set_legend(map, 'f', TACPATH_TILE_TERRAIN, 1, NULL, NULL));
    fill(map, (tacpath_area){0, 4, 40, 28}, '#');
    struct rig rig = {map, tacpath_field_new(map, NULL, NULL), NULL};
    rig.search = tacpath_search_new(rig.field, "hierarchy", NULL);
    test_allocator.calls = 0;
    test_allocator.fail_at = fail_at;

    assert_near(find_across(rig), 62 + 6 * sqrt(2));
    fill(map, (tacpath_area){10, 0, 1, 4}, 'f');
    assert_near(find_across(rig), 63 + 6 * sqrt(2));
    fill(map, (tacpath_area){39, 4, 1, 1}, '.');
    assert_near(find_across(rig), 61 + 7 * sqrt(2));
    fill(map, (tacpath_area){0, 4, 40, 28}, '.');
    assert_near(find_across(rig), 12 + 31 * sqrt(2));

    test_allocator.fail_at = 0;
    rig_free(rig);
    assert_int_equal(test_allocator.live, 0);
    return test_allocator.calls;
}

static void every_allocation_may_fail(void **state)
{
    (void)state;
    const size_t calls = count_allocations(0);
    assert_true(calls > 50);
    for (size_t fail_at = 1; fail_at <= calls; fail_at++)
        count_allocations(fail_at);
}

static size_t count_slices(struct rig rig, uint64_t budget)
{
    size_t slices = 1;
    double progress = 0;
    for (; tacpath_field_prepare(rig.field, rig.search, budget, NULL) > 0; slices++) {
        assert_true(tacpath_field_progress(rig.field) >= progress);
        progress = tacpath_field_progress(rig.field);
    }
    assert_ok(find_along(rig, 100));
    return slices;
}

/* If any piece were large, a tenth of the budget could not give nearly ten times the slices. */
static void work_comes_in_small_pieces(void **state)
{
    (void)state;
    size_t builds[2];
    size_t repairs[2];
    for (size_t i = 0; i < 2; i++) {
        struct rig rig = rig_on(tacpath_map_new(200, 200, NULL), "astar");
        tacpath_search_free(rig.search);
        rig.search = tacpath_search_new(rig.field, "hierarchy", NULL);
        builds[i] = count_slices(rig, i ? 5000 : 50000);
        assert_ok(tacpath_map_set_threat(rig.map, 0, (tacpath_point){99, 99}, 10, 16, NULL));
        repairs[i] = count_slices(rig, i ? 5000 : 50000);
        rig_free(rig);
    }
    assert_true(builds[0] > 20 && builds[1] > 7 * builds[0]);
    assert_true(repairs[0] > 5 && repairs[1] > 6 * repairs[0]);
    assert_true(repairs[0] < builds[0] * 2 / 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dearest_cells_do_not_overflow),
        cmocka_unit_test(a_billionth_decides_at_the_limit),
        cmocka_unit_test(too_large_a_table_is_refused_before_it_is_made),
        cmocka_unit_test(every_allocation_may_fail),
        cmocka_unit_test(work_comes_in_small_pieces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
