#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "generate/generate.h"
#include "support/unit.h"

static tacpath_map *generate(const char *kind, int32_t width, int32_t height, uint64_t seed,
                             size_t cases)
{
    tacpath_error error;
    tacpath_map *map = generate_map(&(generate_request){kind, width, height, seed, cases}, &error);
    if (!map)
        fail_msg("%s %dx%d: %s", kind, (int)width, (int)height, error.message);
    return map;
}

/* Marks the cells that straight steps lead to from `start`, and counts them. */
static size_t flood(const tacpath_map *map, tacpath_point start, bool *reached)
{
    static const tacpath_point steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const tacpath_area area = tacpath_map_area(map);
    tacpath_point *queue = test_calloc((size_t)area.width * (size_t)area.height, sizeof *queue);
    size_t count = 0;
    assert_false(tacpath_map_is_wall(map, start));
    queue[count++] = start;
    reached[start.y * area.width + start.x] = true;
    for (size_t i = 0; i < count; i++) {
        for (size_t way = 0; way < 4; way++) {
            const tacpath_point cell = {queue[i].x + steps[way].x, queue[i].y + steps[way].y};
            if (!tacpath_map_is_wall(map, cell) && !reached[cell.y * area.width + cell.x]) {
                reached[cell.y * area.width + cell.x] = true;
                queue[count++] = cell;
            }
        }
    }
    test_free(queue);
    return count;
}

/* Returns the size of the region that the cases are in. */
static size_t check_cases(const tacpath_map *map, size_t count)
{
    const tacpath_area area = tacpath_map_area(map);
    const size_t cells = (size_t)area.width * (size_t)area.height;
    bool *reached = test_calloc(cells, sizeof *reached);
    tacpath_point start, goal;
    assert_int_equal(tacpath_map_case_count(map), count);
    assert_true(tacpath_map_get_case(map, 0, &start, &goal));
    const size_t size = flood(map, start, reached);
    for (size_t i = 0; tacpath_map_get_case(map, i, &start, &goal); i++) {
        assert_false(tacpath_map_is_wall(map, start) || tacpath_map_is_wall(map, goal));
        assert_true(reached[start.y * area.width + start.x]);
        assert_true(reached[goal.y * area.width + goal.x]);
        assert_true(cells == 1 || start.x != goal.x || start.y != goal.y);
    }
    test_free(reached);
    return size;
}

static size_t count_floor(const tacpath_map *map, tacpath_point beside)
{
    const tacpath_area area = tacpath_map_area(map);
    size_t count = 0;
    for (int32_t y = 0; y < area.height; y++)
        for (int32_t x = 0; x < area.width; x++)
            count += !tacpath_map_is_wall(map, (tacpath_point){x, y}) &&
                     !tacpath_map_is_wall(map, (tacpath_point){x + beside.x, y + beside.y});
    return count;
}

static void cases_have_routes_at_any_size(void **state)
{
    (void)state;
    static const int32_t sides[] = {1, 2, 3, 4, 5, 8, 16, 27, 47, 48, 130};
    static const tacpath_point long_sizes[] = {{65535, 1}, {1, 65535}, {65535, 3}, {4, 65535}};
    const char *kind;
    for (size_t k = 0; (kind = generate_kind_name(k)); k++) {
        for (size_t i = 0; i < TP_COUNT(sides) * TP_COUNT(sides); i++) {
            tacpath_map *map =
                generate(kind, sides[i % TP_COUNT(sides)], sides[i / TP_COUNT(sides)], i, 9);
            check_cases(map, 9);
            tacpath_map_free(map);
        }
        for (size_t i = 0; i < TP_COUNT(long_sizes); i++) {
            tacpath_map *map = generate(kind, long_sizes[i].x, long_sizes[i].y, UINT64_MAX, 3);
            check_cases(map, 3);
            tacpath_map_free(map);
        }
    }
}

static void the_first_case_crosses_the_map(void **state)
{
    (void)state;
    const char *kind;
    for (size_t k = 0; (kind = generate_kind_name(k)); k++) {
        for (uint64_t seed = 0; seed < 30; seed++) {
            tacpath_map *map = generate(kind, 80, 20, seed, 1);
            tacpath_point start, goal;
            tacpath_map_get_case(map, 0, &start, &goal);
            assert_true(goal.x - start.x >= 55);
            tacpath_map_free(map);
        }
    }
}

static void mazes_rooms_and_caves_are_in_one_piece(void **state)
{
    (void)state;
    static const char *const kinds[] = {"maze", "rooms", "caves"};
    for (size_t k = 0; k < TP_COUNT(kinds); k++) {
        for (int32_t seed = 0; seed < 20; seed++) {
            tacpath_map *map = generate(kinds[k], 40 + seed * 3, 70 - seed, (uint64_t)seed, 1);
            const size_t cells = count_floor(map, (tacpath_point){0, 0});
            assert_int_equal(check_cases(map, 1), cells);
            if (strcmp(kinds[k], "maze") == 0) /* a tree has one link fewer than it has cells */
                assert_int_equal(count_floor(map, (tacpath_point){1, 0}) +
                                     count_floor(map, (tacpath_point){0, 1}),
                                 cells - 1);
            tacpath_map_free(map);
        }
    }
}

static void a_battlefield_has_terrain_buildings_and_threats(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 30; seed++) {
        char tiles[80 * 20 + 1] = "";
        tacpath_map *map = generate("battlefield", 80, 20, seed, 1);
        assert_int_equal(tacpath_map_get_tiles(map, tacpath_map_area(map), tiles, NULL),
                         TACPATH_OK);
        for (const char *tile = "#=W.f"; *tile; tile++)
            assert_non_null(strchr(tiles, *tile));
        assert_true(tacpath_map_threat_count(map) >= 2);
        tacpath_point cell;
        for (size_t i = 0; tacpath_map_get_threat(map, i, &cell, NULL, NULL); i++)
            assert_false(tacpath_map_is_wall(map, cell));
        tacpath_map_free(map);
    }
}

static void bad_requests_are_refused(void **state)
{
    (void)state;
    tacpath_error error;
    assert_null(generate_map(&(generate_request){"cave", 9, 9, 1, 1}, &error));
    assert_non_null(strstr(error.message, "there are maze, rooms, caves, random, battlefield"));
    assert_null(generate_map(&(generate_request){"maze", 0, 9, 1, 1}, &error));
    assert_null(generate_map(&(generate_request){"maze", 65535, 65535, 1, 1}, &error));
    assert_int_equal(error.status, TACPATH_ERROR_LIMIT);
    assert_null(generate_map(&(generate_request){"maze", 9, 9, 1, TACPATH_MAX_CASES + 1}, &error));
    assert_int_equal(error.status, TACPATH_ERROR_LIMIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cases_have_routes_at_any_size),
        cmocka_unit_test(the_first_case_crosses_the_map),
        cmocka_unit_test(mazes_rooms_and_caves_are_in_one_piece),
        cmocka_unit_test(a_battlefield_has_terrain_buildings_and_threats),
        cmocka_unit_test(bad_requests_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
