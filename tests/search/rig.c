#include "search/rig.h"

#include <math.h>
#include <stdlib.h>

struct rig rig_on(tacpath_map *map, const char *search_name)
{
    assert_non_null(map);
    struct rig rig = {map, tacpath_field_new(map, search_name, NULL), NULL};
    assert_non_null(rig.field);
    rig.search = tacpath_search_new(rig.field, search_name, NULL);
    assert_non_null(rig.search);
    rig_prepare(rig);
    return rig;
}

struct rig rig_of(const char *scene, const char *search_name)
{
    char text[4096];
    assert_in_range(snprintf(text, sizeof text, "tacpath 1\n%s", scene), 0, sizeof text - 1);
    return rig_on(read_scene(text), search_name);
}

struct rig rig_bundled(const char *scene_name, const char *search_name)
{
    const char *source = getenv("SOURCE_DIR");
    char path[4096];
    snprintf(path, sizeof path, "%s/maps/%s.tac", source ? source : ".", scene_name);
    return rig_on(tacpath_map_load(path, NULL, NULL), search_name);
}

void rig_free(struct rig rig)
{
    tacpath_search_free(rig.search);
    tacpath_field_free(rig.field);
    tacpath_map_free(rig.map);
}

void rig_prepare(struct rig rig)
{
    assert_ok(tacpath_field_prepare(rig.field, rig.search, TACPATH_UNLIMITED, NULL));
}

tacpath_status rig_find(struct rig rig)
{
    tacpath_point start;
    tacpath_point goal;
    assert_true(tacpath_map_get_case(rig.map, 0, &start, &goal));
    return tacpath_search_find(rig.search, start, goal, NULL);
}

uint64_t rig_expanded(struct rig rig)
{
    return tacpath_search_count(rig.search, TACPATH_COUNT_EXPANDED);
}

void assert_near(double value, double expected)
{
    if (!(value == expected || fabs(value - expected) <= 1e-6 * fmax(1, fabs(expected))))
        fail_msg("%.9f is not %.9f", value, expected);
}

void assert_cell(tacpath_point cell, int32_t x, int32_t y)
{
    if (cell.x != x || cell.y != y)
        fail_msg("%d,%d is not %d,%d", cell.x, cell.y, x, y);
}
