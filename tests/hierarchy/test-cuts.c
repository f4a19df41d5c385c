/* The parts that the hierarchy shows, how far a repair reaches, and the events of a query. */
#include <math.h>
#include <stdlib.h>

#include "search/rig.h"

enum { SIDE = 96, CELLS = SIDE * SIDE, ROOM = 12 };

static const tacpath_area whole = {0, 0, SIDE, SIDE};

/* Rooms with a door in the middle of each wall. */
static struct rig rooms(void)
{
    tacpath_map *map = tacpath_map_new(SIDE, SIDE, NULL);
    for (int32_t i = 0; i < CELLS; i++) {
        const tacpath_point cell = {i % SIDE, i / SIDE};
        const bool on_wall = cell.x % ROOM == 0 || cell.y % ROOM == 0;
        const bool is_door = cell.x % ROOM == ROOM / 2 || cell.y % ROOM == ROOM / 2;
        assert_ok(tacpath_map_set_wall(map, cell, on_wall && !is_door, NULL));
    }
    return rig_on(map, "hierarchy");
}

static uint32_t value_at(struct rig rig, tacpath_hierarchy_value which, int32_t x, int32_t y)
{
    uint32_t value = 0;
    assert_ok(
        tacpath_field_get_hierarchy(rig.field, which, (tacpath_area){x, y, 1, 1}, &value, NULL));
    return value;
}

static uint32_t total(struct rig rig, tacpath_hierarchy_value which)
{
    static uint32_t values[CELLS];
    assert_ok(tacpath_field_get_hierarchy(rig.field, which, whole, values, NULL));
    uint32_t sum = 0;
    for (size_t i = 0; i < CELLS; i++)
        sum += values[i];
    return sum;
}

static void a_cut_goes_through_the_gap(void **state)
{
    (void)state;
    tacpath_map *map = tacpath_map_new(41, 10, NULL);
    for (int32_t y = 0; y < 10; y++)
        assert_ok(tacpath_map_set_wall(map, (tacpath_point){18 + y / 3, y}, y != 4, NULL));
    const struct rig rig = rig_on(map, "hierarchy");
    for (int32_t y = 0; y < 10; y++)
        for (int32_t x = 0; x < 41; x++)
            assert_int_equal(value_at(rig, TACPATH_HIERARCHY_IS_CUT, x, y), x == 19 && y == 4);
    assert_int_equal(value_at(rig, TACPATH_HIERARCHY_DEPTH, 19, 4), 0);
    assert_int_equal(value_at(rig, TACPATH_HIERARCHY_DEPTH, 0, 0), 1);
    assert_int_equal(value_at(rig, TACPATH_HIERARCHY_PART, 18, 0), 0);
    assert_int_equal(value_at(rig, TACPATH_HIERARCHY_PART, 0, 0),
                     value_at(rig, TACPATH_HIERARCHY_PART, 20, 9));
    assert_int_not_equal(value_at(rig, TACPATH_HIERARCHY_PART, 0, 0),
                         value_at(rig, TACPATH_HIERARCHY_PART, 19, 0));
    rig_free(rig);
}

static void the_parts_are_refused_until_they_are_built(void **state)
{
    (void)state;
    const struct rig rig = rig_on(tacpath_map_new(4, 4, NULL), "astar");
    tacpath_error error;
    uint32_t value = 0;
    const tacpath_area corner = {0, 0, 1, 1};
    tacpath_field_get_hierarchy(rig.field, TACPATH_HIERARCHY_PART, corner, &value, &error);
    assert_error(&error, TACPATH_ERROR_STALE, 0, "lacks this search's tables");
    rig_free(rig);

    const struct rig built = rig_on(tacpath_map_new(4, 4, NULL), "hierarchy");
    tacpath_field_get_hierarchy(built.field, (tacpath_hierarchy_value)9, corner, &value, &error);
    assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, "9 is not a value");
    assert_int_equal(
        tacpath_field_get_hierarchy(built.field, TACPATH_HIERARCHY_PART, whole, &value, NULL),
        TACPATH_ERROR_ARGUMENT);
    rig_free(built);
}

static void assert_redone_near(struct rig rig, int32_t x, int32_t y)
{
    rig_prepare(rig);
    assert_true(value_at(rig, TACPATH_HIERARCHY_REDONE, x, y));
    assert_in_range(total(rig, TACPATH_HIERARCHY_REDONE), 1, CELLS / 8);
}

static void repairs_are_local(void **state)
{
    (void)state;
    const struct rig rig = rooms();
    assert_int_equal(total(rig, TACPATH_HIERARCHY_REDONE), 0);
    assert_ok(tacpath_map_set_threat(rig.map, 0, (tacpath_point){18, 18}, 10, 4, NULL));
    assert_redone_near(rig, 18, 18);
    assert_ok(tacpath_map_set_wall(rig.map, (tacpath_point){72, 78}, true, NULL));
    assert_redone_near(rig, 71, 78);
    assert_false(value_at(rig, TACPATH_HIERARCHY_REDONE, 18, 18));
    for (int32_t x = ROOM; x < SIDE; x += ROOM) {
        assert_ok(tacpath_map_set_wall(rig.map, (tacpath_point){x, 27}, false, NULL));
        assert_redone_near(rig, x, 27);
    }
    rig_free(rig);
}

static void a_door_that_opens_and_shuts_changes_no_cut(void **state)
{
    (void)state;
    const struct rig rig = rooms();
    const uint32_t cut_cells = total(rig, TACPATH_HIERARCHY_IS_CUT);
    for (int turn = 0; turn < 100; turn++) {
        assert_ok(tacpath_map_set_wall(rig.map, (tacpath_point){48, 42}, turn % 2 == 0, NULL));
        rig_prepare(rig);
    }
    assert_int_equal(total(rig, TACPATH_HIERARCHY_IS_CUT), cut_cells);
    rig_free(rig);
}

/* Cell by cell, the opened ground would join the few parts that there were. */
static void parts_that_grow_are_cut_afresh(void **state)
{
    (void)state;
    tacpath_map *map = tacpath_map_new(SIDE, SIDE, NULL);
    for (int32_t i = 3 * SIDE; i < CELLS; i++)
        assert_ok(tacpath_map_set_wall(map, (tacpath_point){i % SIDE, i / SIDE}, true, NULL));
    const struct rig rig = rig_on(map, "hierarchy");
    for (int32_t i = 3 * SIDE; i < CELLS; i++) {
        assert_ok(tacpath_map_set_wall(map, (tacpath_point){i % SIDE, i / SIDE}, false, NULL));
        if (i % SIDE == SIDE - 1)
            rig_prepare(rig);
    }
    const struct rig fresh = rig_on(tacpath_map_new(SIDE, SIDE, NULL), "hierarchy");
    assert_in_range(total(rig, TACPATH_HIERARCHY_DEPTH), 1,
                    total(fresh, TACPATH_HIERARCHY_DEPTH) * 5 / 4);
    assert_in_range(total(rig, TACPATH_HIERARCHY_IS_CUT), 1,
                    total(fresh, TACPATH_HIERARCHY_IS_CUT) * 3 / 2);
    rig_free(rig);
    rig_free(fresh);
}

/* The search as an observer would copy it. */
struct copy {
    double g[2 * CELLS];
    uint8_t flags[2 * CELLS];
    tacpath_point cells[2 * CELLS], parents[2 * CELLS];
    size_t expanded[2];
};

static void follow(void *context, tacpath_event event, const tacpath_node *node)
{
    struct copy *copy = context;
    assert_in_range(node->id, 0, 2 * CELLS - 1);
    assert_in_range(node->side, 0, 1);
    assert_int_equal(copy->flags[node->id],
                     event == TACPATH_EVENT_GENERATED ? 0 : TACPATH_CELL_OPEN);
    if (node->g > 0) {
        assert_int_equal(copy->flags[node->from_id], TACPATH_CELL_EXPANDED);
        assert_true(copy->g[node->from_id] < node->g);
    }
    if (event == TACPATH_EVENT_EXPANDED) {
        assert_true(node->g == copy->g[node->id]);
        assert_cell(copy->parents[node->id], node->from.x, node->from.y);
        copy->expanded[node->side]++;
    }
    assert_true(event != TACPATH_EVENT_IMPROVED || node->g < copy->g[node->id]);
    copy->flags[node->id] =
        event == TACPATH_EVENT_EXPANDED ? TACPATH_CELL_EXPANDED : TACPATH_CELL_OPEN;
    copy->g[node->id] = node->g;
    copy->cells[node->id] = node->cell;
    copy->parents[node->id] = node->from;
}

static void assert_same_flags(struct rig rig, const struct copy *copy)
{
    uint8_t flags[CELLS];
    uint8_t copied[CELLS] = {0};
    assert_ok(tacpath_search_get_flags(rig.search, whole, flags, NULL));
    for (size_t id = 0; id < 2 * CELLS; id++)
        copied[copy->cells[id].y * SIDE + copy->cells[id].x] |= copy->flags[id];
    assert_memory_equal(flags, copied, CELLS);
}

static void a_query_steps_from_both_ends(void **state)
{
    (void)state;
    const struct rig rig = rig_on(tacpath_map_new(SIDE, SIDE, NULL), "hierarchy");
    struct copy *copy = calloc(1, sizeof *copy);
    assert_non_null(copy);
    tacpath_search_set_node_observer(rig.search, follow, copy);
    assert_ok(
        tacpath_search_start(rig.search, (tacpath_point){3, 5}, (tacpath_point){90, 70}, NULL));
    tacpath_status status = TACPATH_IN_PROGRESS;
    for (uint64_t step = 1; status == TACPATH_IN_PROGRESS; step++) {
        status = tacpath_search_advance(rig.search, 1, NULL);
        assert_int_equal(copy->expanded[0] + copy->expanded[1], step);
        if (step % 16 == 0)
            assert_same_flags(rig, copy);
    }
    assert_ok(status);
    assert_same_flags(rig, copy);
    assert_in_range(copy->expanded[0], 50, CELLS / 16);
    assert_in_range(copy->expanded[1], 50, CELLS / 16);

    double g = 0;
    tacpath_point parent;
    assert_ok(tacpath_search_get_scores(rig.search, TACPATH_SCORE_G, (tacpath_area){4, 6, 1, 1}, &g,
                                        NULL));
    assert_near(g, sqrt(2));
    assert_true(tacpath_search_parent(rig.search, (tacpath_point){4, 6}, &parent));
    assert_cell(parent, 3, 5);

    /* New steps have the table built again, and the old one is gone. */
    assert_ok(tacpath_map_set_diagonals(rig.map, TACPATH_DIAGONALS_NONE, NULL));
    assert_ok(tacpath_field_prepare(rig.field, NULL, TACPATH_UNLIMITED, NULL));
    assert_false(tacpath_search_parent(rig.search, (tacpath_point){4, 6}, &parent));
    free(copy);
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_goes_through_the_gap),
        cmocka_unit_test(the_parts_are_refused_until_they_are_built),
        cmocka_unit_test(repairs_are_local),
        cmocka_unit_test(a_door_that_opens_and_shuts_changes_no_cut),
        cmocka_unit_test(parts_that_grow_are_cut_afresh),
        cmocka_unit_test(a_query_steps_from_both_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
