/* Meshes and graphs on random maps: what they cover, what they cost, and their repair. */
#include <math.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/array.h"
#include "graph/ruler.h"
#include "lib/map/area.h"
#include "search/rig.h"

struct shapes {
    tacpath_shape *items;
    size_t count, capacity;
};

static void collect(void *context, const tacpath_shape *shape)
{
    struct shapes *shapes = context;
    shapes->items = tp_reserve(shapes->items, &shapes->capacity, shapes->count + 1, sizeof *shape);
    if (!shapes->items)
        abort();
    shapes->items[shapes->count++] = *shape;
}

static struct shapes shapes_in(const tacpath_search *search, tacpath_area area)
{
    struct shapes shapes = {0};
    assert_ok(tacpath_search_visit_graph(search, area, collect, &shapes, NULL));
    return shapes;
}

static tacpath_area box_of(const tacpath_shape *shape)
{
    tacpath_area box = {0};
    tp_area_include(&box, shape->from);
    tp_area_include(&box, shape->to);
    return box;
}

/* Takes the polygon's cells out of `uncovered`, which starts as the costs. */
static void check_polygon(const tacpath_shape *polygon, int32_t side, struct oracle *uncovered)
{
    const tacpath_area box = box_of(polygon);
    assert_true(box.width <= side && box.height <= side);
    double sum = 0;
    for (int32_t y = box.y; y < box.y + box.height; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            sum += uncovered->costs[y * uncovered->width + x];
            uncovered->costs[y * uncovered->width + x] = INFINITY;
        }
    assert_true(isfinite(sum));
    assert_near(polygon->cost, sum / (double)tp_area_cells(box));
}

/* Whether it has the mean cost of a polygon that holds a cell at its middle. */
static bool is_priced_by_polygon(const tacpath_shape *edge, struct shapes shapes)
{
    const int32_t x = edge->from.x + edge->to.x, y = edge->from.y + edge->to.y;
    for (const tacpath_shape *polygon = shapes.items; polygon->kind == TACPATH_SHAPE_POLYGON;
         polygon++)
        if (2 * polygon->from.x <= x + 1 && x - 1 <= 2 * polygon->to.x &&
            2 * polygon->from.y <= y + 1 && y - 1 <= 2 * polygon->to.y &&
            fabs(polygon->cost - edge->cost) < 1e-9)
            return true;
    return false;
}

static void check_mesh(struct rig rig, int32_t side)
{
    struct oracle oracle = oracle_new(rig.map, rig.field);
    struct oracle uncovered = oracle_new(rig.map, rig.field);
    const struct shapes shapes = shapes_in(rig.search, tacpath_map_area(rig.map));
    for (size_t i = 0; i < shapes.count; i++) {
        const tacpath_shape *shape = &shapes.items[i];
        if (shape->kind == TACPATH_SHAPE_POLYGON)
            check_polygon(shape, side, &uncovered);
        else
            assert_true(isfinite(leg_cost(&oracle, shape->from, shape->to)) &&
                        is_priced_by_polygon(shape, shapes));
    }
    for (int32_t i = 0; i < oracle.width * oracle.height; i++)
        assert_true(isinf(uncovered.costs[i]));
    tp_free(shapes.items);
    oracle_free(&uncovered);
    oracle_free(&oracle);
}

static bool has_edge(struct shapes shapes, tacpath_point one, tacpath_point other)
{
    for (size_t i = 0; i < shapes.count; i++)
        if (tp_same_cell(shapes.items[i].from, one) && tp_same_cell(shapes.items[i].to, other))
            return true;
    return false;
}

static void check_waypoints(struct rig rig)
{
    struct oracle oracle = oracle_new(rig.map, rig.field);
    const struct shapes shapes = shapes_in(rig.search, tacpath_map_area(rig.map));
    const size_t drawn = tacpath_map_edge_count(rig.map);
    for (size_t i = 0; i < shapes.count; i++) {
        const tacpath_shape *edge = &shapes.items[i];
        const double cost = leg_cost(&oracle, edge->from, edge->to);
        assert_int_equal(edge->kind, TACPATH_SHAPE_EDGE);
        assert_true(isfinite(cost) == isfinite(edge->cost) && (isfinite(cost) || drawn > 0));
        assert_near(edge->cost * hypot(edge->to.x - edge->from.x, edge->to.y - edge->from.y), cost);
    }
    tacpath_point one, other;
    for (size_t i = 0; tacpath_map_get_edge(rig.map, i, &one, &other); i++)
        assert_true(has_edge(shapes, one, other) != has_edge(shapes, other, one));
    assert_true(drawn == 0 || shapes.count <= drawn);
    tp_free(shapes.items);
    oracle_free(&oracle);
}

static void graphs_cover_and_cost_what_they_should(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < random_rounds(300); seed++) {
        tp_random random = {seed};
        const int32_t side = seed % 3 ? random_between(&random, 1, 32) : 8;
        char name[32];
        snprintf(name, sizeof name, "%s:side=%d", seed % 2 ? "navmesh" : "waypoints", side);
        tacpath_map *map = random_map(&random, 45);
        for (int edges = 0; seed % 4 < 2 && edges < 30; edges++)
            random_edge(&random, map);
        const struct rig rig = rig_on(map, name);
        if (seed % 2)
            check_mesh(rig, side);
        else
            check_waypoints(rig);
        rig_free(rig);
    }
}

static void assert_same_shapes(struct shapes one, struct shapes other)
{
    assert_int_equal(one.count, other.count);
    for (size_t i = 0; i < one.count && i < other.count; i++) {
        assert_int_equal(one.items[i].kind, other.items[i].kind);
        assert_cell(one.items[i].from, other.items[i].from.x, other.items[i].from.y);
        assert_cell(one.items[i].to, other.items[i].to.x, other.items[i].to.y);
        assert_true(one.items[i].cost == other.items[i].cost);
    }
    tp_free(one.items);
    tp_free(other.items);
}

static void assert_as_new(const tacpath_map *map, const tacpath_search *search)
{
    char name[64];
    tacpath_search_name(search, name, sizeof name);
    const struct rig fresh = rig_on(tacpath_map_copy(map, NULL), name);
    const tacpath_area whole = tacpath_map_area(map);
    assert_same_shapes(shapes_in(search, whole), shapes_in(fresh.search, whole));
    rig_free(fresh);
}

static void edit_anything(tp_random *random, tacpath_map *map, bool draws)
{
    if (!draws || tp_random_below(random, 3) > 0)
        random_edit(random, map);
    else if (tacpath_map_edge_count(map) > 0 && tp_random_below(random, 3) == 0)
        assert_ok(tacpath_map_remove_edge(map, 0, NULL));
    else
        random_edge(random, map);
}

/* Several graphs share the field, and are left half made while it is edited. */
static void a_repaired_graph_is_as_new(void **state)
{
    (void)state;
    static const char *const names[] = {"navmesh", "waypoints", "navmesh:side=32",
                                        "waypoints:side=31", "waypoints:side=3"};
    for (uint64_t seed = 0; seed < random_rounds(30); seed++) {
        tp_random random = {seed};
        const struct rig rig = rig_on(random_map(&random, 130), "astar");
        tacpath_search *searches[TP_COUNT(names)];
        for (size_t i = 0; i < TP_COUNT(names); i++)
            searches[i] = tacpath_search_new(rig.field, names[i], NULL);
        for (int round = 0; round < 60; round++) {
            edit_anything(&random, rig.map, seed % 3 == 0);
            const tacpath_search *search = searches[tp_random_below(&random, TP_COUNT(names))];
            const uint64_t budget = (uint64_t)random_between(&random, 500, 30000);
            tacpath_status status = tacpath_field_prepare(rig.field, search, budget, NULL);
            while (round % 4 == 0 && status == TACPATH_IN_PROGRESS)
                status = tacpath_field_prepare(rig.field, search, budget, NULL);
            assert_true(status >= 0);
            if (round % 4 == 0)
                assert_as_new(rig.map, search);
        }
        for (size_t i = 0; i < TP_COUNT(names); i++)
            tacpath_search_free(searches[i]);
        rig_free(rig);
    }
}

/* The middle polygon fills its block, so the third block has edges to the first one's portals. */
static void a_wall_is_felt_across_a_polygon(void **state)
{
    (void)state;
    const struct rig rig = rig_on(tacpath_map_new(96, 32, NULL), "waypoints:side=32");
    for (int32_t x = 30; x >= 0; x -= 3) {
        assert_ok(tacpath_map_set_wall(rig.map, (tacpath_point){x, x}, true, NULL));
        rig_prepare(rig);
        assert_as_new(rig.map, rig.search);
    }
    rig_free(rig);
}

static void an_area_has_the_shapes_that_meet_it(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        tp_random random = {seed};
        tacpath_map *map = random_map(&random, 100);
        for (int edges = 0; edges < 20; edges++)
            random_edge(&random, map);
        const struct rig rig = rig_on(map, seed % 2 ? "navmesh" : "waypoints");
        tacpath_area area = {0};
        tp_area_include(&area, random_cell(&random, map));
        tp_area_include(&area, random_cell(&random, map));

        const struct shapes all = shapes_in(rig.search, tacpath_map_area(map));
        struct shapes expected = {0};
        for (size_t i = 0; i < all.count; i++) {
            const tacpath_area box = box_of(&all.items[i]), both = tp_area_join(box, area);
            if (both.width < box.width + area.width && both.height < box.height + area.height)
                collect(&expected, &all.items[i]);
        }
        assert_same_shapes(shapes_in(rig.search, area), expected);
        tp_free(all.items);
        rig_free(rig);
    }
}

/* The slices that the graph takes once the costs are ready. */
static uint64_t count_slices(struct rig rig, const tacpath_search *search)
{
    rig_prepare(rig);
    uint64_t slices = 1;
    while (tacpath_field_prepare(rig.field, search, 1, NULL) == TACPATH_IN_PROGRESS)
        slices++;
    return slices;
}

static void an_edit_redoes_only_what_is_near(void **state)
{
    (void)state;
    for (int mesh = 0; mesh < 2; mesh++) {
        const struct rig rig = rig_on(tacpath_map_new(512, 512, NULL), "astar");
        tacpath_search *search =
            tacpath_search_new(rig.field, mesh ? "navmesh" : "waypoints", NULL);
        const uint64_t building = count_slices(rig, search);
        assert_ok(tacpath_map_set_threat(rig.map, 0, (tacpath_point){208, 208}, 9, 4, NULL));
        assert_in_range(count_slices(rig, search), 2, building / 100);
        assert_ok(tacpath_map_set_wall(rig.map, (tacpath_point){80, 80}, true, NULL));
        assert_in_range(count_slices(rig, search), 2, building / 10);
        tacpath_search_free(search);
        rig_free(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(graphs_cover_and_cost_what_they_should),
        cmocka_unit_test(a_repaired_graph_is_as_new),
        cmocka_unit_test(a_wall_is_felt_across_a_polygon),
        cmocka_unit_test(an_area_has_the_shapes_that_meet_it),
        cmocka_unit_test(an_edit_redoes_only_what_is_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
