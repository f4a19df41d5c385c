/* Shadowcasting against a ray followed to each cell on its own. */
#include "base/alloc.h"
#include "base/random.h"
#include "lib/map/sight.h"
#include "map/scenes.h"

#include <stdlib.h>

struct view {
    const tacpath_map *map;
    double *values; /* 0 where not visited */
};

static void record(const void *context, tacpath_point cell, double value)
{
    const struct view *view = context;
    double *slot = &view->values[tp_map_index(view->map, cell)];
    assert_true(*slot == 0 && value > 0);
    *slot = value;
}

static double *cast(const tacpath_map *map, tacpath_point cell, int32_t range)
{
    const size_t count = (size_t)map->width * (size_t)map->height;
    const struct view view = {map, tp_allocate(count, sizeof(double))};
    uint8_t *ground = tp_allocate(count, sizeof *ground);
    assert_true(view.values && ground);
    for (size_t i = 0; i < count; i++)
        ground[i] = tp_map_wall_at(map, i) ? TP_GROUND_OPAQUE : TP_GROUND_WALL;
    const struct tp_threat threat = {cell, 40, range, TP_FULL_TURN, 0};
    tp_threat_cast(map, ground, map->sight, &threat, record, &view);
    for (tacpath_point to = {0, 0}; to.y < map->height; to.y++) {
        for (to.x = 0; to.x < map->width; to.x++)
            assert_int_equal(tp_threat_sees(map, ground, &threat, to),
                             view.values[tp_map_index(map, to)] > 0);
    }
    tp_free(ground);
    return view.values;
}

/* Where the ray passes exactly between two cells, `lean` (0 or 1) says which one it meets. */
static bool ray_is_clear(const tacpath_map *map, tacpath_point from, tacpath_point to, int lean)
{
    const int32_t dx = to.x - from.x, dy = to.y - from.y;
    const int32_t steps = abs(dx) > abs(dy) ? abs(dx) : abs(dy);
    for (int32_t step = 1; step < steps; step++) {
        const tacpath_point cell = {
            (2 * (from.x * steps + dx * step) + steps - lean) / (2 * steps),
            (2 * (from.y * steps + dy * step) + steps - lean) / (2 * steps),
        };
        if (tacpath_map_is_wall(map, cell))
            return false;
    }
    return true;
}

static double expected_value(const tacpath_map *map, tacpath_point from, tacpath_point to,
                             int32_t range)
{
    const int32_t squared = (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
    int32_t distance = 0;
    while ((distance + 1) * (distance + 1) <= squared)
        distance++;
    if (distance >= range)
        return 0;
    if (map->sight && !ray_is_clear(map, from, to, 0) && !ray_is_clear(map, from, to, 1))
        return 0;
    return 40.0 * (range - distance) / range;
}

static void check_cast(const tacpath_map *map, tacpath_point from, int32_t range)
{
    double *values = cast(map, from, range);
    for (tacpath_point to = {0, 0}; to.y < map->height; to.y++) {
        for (to.x = 0; to.x < map->width; to.x++) {
            const bool in_line = expected_value(map, from, to, INT32_MAX) > 0;
            if (values[tp_map_index(map, to)] != expected_value(map, from, to, range) ||
                tacpath_map_sees(map, from, to) != in_line ||
                tacpath_map_sees(map, to, from) != in_line)
                fail_msg("from %d,%d to %d,%d with range %d on\n%s", from.x, from.y, to.x, to.y,
                         range, write_scene(map));
        }
    }
    tp_free(values);
}

static int32_t pick(tp_random *random, int32_t limit)
{
    return (int32_t)tp_random_below(random, (uint32_t)limit);
}

static tacpath_point pick_cell(tp_random *random, const tacpath_map *map)
{
    const int32_t x = pick(random, map->width);
    return (tacpath_point){x, pick(random, map->height)};
}

static tacpath_map *scatter_walls(tp_random *random, int32_t width, int32_t height, int32_t walls)
{
    tacpath_map *map = tacpath_map_new(width, height, NULL);
    assert_non_null(map);
    for (int32_t i = 0; i < walls; i++)
        assert_ok(tacpath_map_set_wall(map, pick_cell(random, map), true, NULL));
    return map;
}

static void sight_agrees_with_rays(void **state)
{
    (void)state;
    tp_random random = {1};
    for (int round = 0; round < 5000; round++) {
        const int32_t width = 1 + pick(&random, 30), height = 1 + pick(&random, 30);
        tacpath_map *map =
            scatter_walls(&random, width, height, width * height / (2 + pick(&random, 30)));
        assert_ok(tacpath_map_set_switch(map, TACPATH_SWITCH_SIGHT, round % 10 != 0, NULL));
        const tacpath_point from = pick_cell(&random, map);
        check_cast(map, from, 1 + pick(&random, 40));
        tacpath_map_free(map);
    }
}

static void sight_is_exact_at_the_longest_range(void **state)
{
    (void)state;
    tp_random random = {2};
    tacpath_map *map = scatter_walls(&random, 1100, 24, 60);
    check_cast(map, (tacpath_point){20, 3}, TACPATH_MAX_THREAT_RANGE);
    tacpath_map_free(map);

    /* A curved line of pillars splits the beam again and again. */
    map = scatter_walls(&random, 1030, 1030, 0);
    for (int32_t y = 3; y < 1030; y++)
        assert_ok(tacpath_map_set_wall(map, (tacpath_point){y * y / 1030 + y % 2, y}, true, NULL));
    double *values = cast(map, (tacpath_point){0, 0}, TACPATH_MAX_THREAT_RANGE);
    assert_true(values[1023] == 40.0 / 1024 && values[1024] == 0);
    tp_free(values);
    tacpath_map_free(map);
}

static void whoever_is_seen_sees(void **state)
{
    (void)state;
    enum { SIDE = 16, CELLS = SIDE * SIDE };
    tp_random random = {3};
    for (int32_t walls = 5; walls < 100; walls += 5) {
        tacpath_map *map = scatter_walls(&random, SIDE, SIDE, walls);
        double *views[CELLS];
        for (int32_t i = 0; i < CELLS; i++)
            views[i] = cast(map, (tacpath_point){i % SIDE, i / SIDE}, SIDE);
        for (size_t one = 0; one < CELLS; one++) {
            for (size_t other = 0; other < CELLS && !tp_map_wall_at(map, one); other++)
                assert_true(tp_map_wall_at(map, other) || views[one][other] == views[other][one]);
        }
        for (size_t i = 0; i < CELLS; i++)
            tp_free(views[i]);
        tacpath_map_free(map);
    }
}

static void a_line_of_sight_has_no_range(void **state)
{
    (void)state;
    tacpath_map *map = tacpath_map_new(TACPATH_MAX_SIDE, 3, NULL);
    const tacpath_point from = {0, 0}, to = {TACPATH_MAX_SIDE - 1, 2};
    assert_ok(tacpath_map_set_wall(map, (tacpath_point){30000, 0}, true, NULL));
    assert_true(tacpath_map_sees(map, from, to));
    assert_ok(tacpath_map_set_closed(map, (tacpath_area){30000, 1, 1, 1}, true, NULL));
    assert_false(tacpath_map_sees(map, from, to));
    assert_false(tacpath_map_sees(map, from, (tacpath_point){-1, 0}));
    tacpath_map_free(map);

    map = read_scene("tacpath 2\ntile f 0\nopaque W off\nopaque f on\nmap\n.W.f.\n");
    assert_true(tacpath_map_sees(map, from, (tacpath_point){3, 0}));
    assert_false(tacpath_map_sees(map, from, (tacpath_point){4, 0}));
    tacpath_map_free(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_agrees_with_rays),
        cmocka_unit_test(sight_is_exact_at_the_longest_range),
        cmocka_unit_test(whoever_is_seen_sees),
        cmocka_unit_test(a_line_of_sight_has_no_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
