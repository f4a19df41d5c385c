/* What a field that allows stale costs promises. */
#include <math.h>
#include <string.h>

#include "lib/field/landmarks.h"
#include "map/unit_oracle.h"
#include "search/rig.h"

enum { NAME_SIZE = 64 };

static void edit(tp_random *random, tacpath_map *map)
{
    random_unit_or_map_edit(random, map, "default");
}

static struct rig stale_rig(tp_random *random, const char *name, int32_t longest_side)
{
    tacpath_map *map = random_map(random, longest_side);
    random_unit_edit(random, map, "default");
    const struct rig rig = rig_on(map, name);
    tacpath_field_set_moving_threats(rig.field, random_between(random, 0, 2) > 0);
    tacpath_field_allow_stale(rig.field, true);
    return rig;
}

/* The map is edited before the query and between its slices. Returns the routes found. */
static size_t check_query(tp_random *random, struct rig rig, struct oracle *oracle)
{
    tacpath_point start, goal;
    if (!random_standing(random, oracle, &start) || !random_standing(random, oracle, &goal))
        return 0;
    edit(random, rig.map);
    assert_ok(tacpath_search_start(rig.search, start, goal, NULL));
    tacpath_status status = TACPATH_IN_PROGRESS;
    for (uint64_t slice = 1; status == TACPATH_IN_PROGRESS; slice *= 2) {
        edit(random, rig.map);
        status = tacpath_search_advance(rig.search, slice, NULL);
    }
    assert_int_equal(tacpath_search_count(rig.search, TACPATH_COUNT_RESTARTS), 0);
    return assert_outcome_suits(oracle, rig.search, status, start, goal);
}

static void for_each_search(size_t (*check)(uint64_t seed, const char *name))
{
    const char *algorithm = NULL;
    uint64_t seed = 0;
    for (size_t i = 0; (algorithm = quick_algorithm(i)); i++) {
        if (strcmp(algorithm, "timed") == 0)
            continue;
        size_t routes = 0;
        for (uint64_t maps = random_rounds(40); maps > 0; maps--) {
            char name[NAME_SIZE];
            snprintf(name, sizeof name, "%s:landmarks:count=3", algorithm);
            const bool has_landmarks =
                maps % 2 == 0 && tacpath_check_name(name, NULL) == TACPATH_OK;
            routes += check(seed++, has_landmarks ? name : algorithm);
        }
        assert_true(routes > 20);
    }
}

static size_t check_last_prepared(uint64_t seed, const char *name)
{
    tp_random random = {seed};
    const struct rig rig = stale_rig(&random, name, 14);
    size_t routes = 0;
    for (int round = 0; round < 4; round++) {
        rig_prepare(rig);
        struct oracle oracle = oracle_for_unit(rig.map, "default");
        routes += check_query(&random, rig, &oracle);
        routes += check_query(&random, rig, &oracle);
        oracle_free(&oracle);
    }
    rig_free(rig);
    return routes;
}

static void routes_are_those_of_the_map_as_last_prepared(void **state)
{
    (void)state;
    for_each_search(check_last_prepared);
}

/* Then the costs may be of no one moment, but every table must agree with them. */
static size_t check_prepared_in_slices(uint64_t seed, const char *name)
{
    tp_random random = {seed};
    const struct rig rig = stale_rig(&random, name, strncmp(name, "astar", 5) == 0 ? 70 : 14);
    size_t routes = 0;
    for (int round = 0; round < 4; round++) {
        struct oracle oracle = oracle_for_unit(rig.map, "default");
        tacpath_status status = TACPATH_IN_PROGRESS;
        for (int slice = 0; status == TACPATH_IN_PROGRESS; slice++) {
            if (slice < 30)
                edit(&random, rig.map);
            /* Another search's turn takes in the edits under this one's half-built tables. */
            if (slice < 30 && slice % 4 == 3)
                assert_ok(tacpath_field_prepare(rig.field, NULL, TACPATH_UNLIMITED, NULL));
            status = tacpath_field_prepare(rig.field, rig.search, 300, NULL);
        }
        assert_ok(status);
        assert_ok(
            tacpath_field_get_costs(rig.field, tacpath_map_area(rig.map), oracle.costs, NULL));
        oracle.diagonals = rig.field->moves.diagonals;
        routes += check_query(&random, rig, &oracle);
        oracle_free(&oracle);
    }
    rig_free(rig);
    return routes;
}

static void routes_suit_costs_that_were_prepared_under_edits(void **state)
{
    (void)state;
    for_each_search(check_prepared_in_slices);
}

static double cost_at(struct rig rig, int32_t x)
{
    double cost = 0;
    assert_ok(tacpath_field_get_costs(rig.field, (tacpath_area){x, 0, 1, 1}, &cost, NULL));
    return cost;
}

static void preparing_ends_with_the_threats_of_its_first_call(void **state)
{
    (void)state;
    const struct rig rig = rig_on(tacpath_map_new(200, 1, NULL), "jps");
    tacpath_field_allow_stale(rig.field, true);
    int32_t calls = 0;
    tacpath_status status = TACPATH_IN_PROGRESS;
    for (; status == TACPATH_IN_PROGRESS; calls++) {
        assert_ok(tacpath_map_set_threat(rig.map, 0, (tacpath_point){calls, 0}, 9, 1, NULL));
        status = tacpath_field_prepare(rig.field, rig.search, 100, NULL);
        if (calls == 0)
            assert_int_equal(tacpath_field_cost_range(rig.field, NULL, NULL, NULL),
                             TACPATH_ERROR_STALE);
    }
    assert_true(status == TACPATH_OK && calls > 3);
    assert_near(cost_at(rig, 0), 10);
    assert_near(cost_at(rig, calls - 1), 1);
    rig_free(rig);
}

static void what_reads_the_map_is_still_refused(void **state)
{
    (void)state;
    const struct rig rig = rig_of("threat 0,0 6 2\ncase 0,0 1,0\nmap\n...\n", "timed");
    const tacpath_area cell = {1, 0, 1, 1};
    tacpath_error error;
    double value = 0;
    tacpath_field_allow_stale(rig.field, true);
    assert_ok(rig_find(rig));
    assert_ok(tacpath_map_remove_threat(rig.map, 0, NULL));
    assert_true(tacpath_search_find(rig.search, (tacpath_point){0}, (tacpath_point){0}, &error) <
                0);
    assert_error(&error, TACPATH_ERROR_STALE, 0, "timed cannot search on stale costs");
    assert_int_equal(tacpath_field_get_layer(rig.field, "terrain", cell, &value, NULL),
                     TACPATH_ERROR_STALE);
    assert_int_equal(tacpath_field_sum_route(rig.field, NULL, NULL, 0, 0, NULL, NULL),
                     TACPATH_ERROR_STALE);
    assert_ok(tacpath_field_get_layer(rig.field, "threat", cell, &value, NULL));
    assert_near(value, 3);
    tacpath_field_allow_stale(rig.field, false);
    assert_int_equal(tacpath_field_get_costs(rig.field, cell, &value, NULL), TACPATH_ERROR_STALE);
    rig_free(rig);
}

/* Threats of no weight are cast only when they are read. */
static void sight_is_as_it_was_last_prepared(void **state)
{
    (void)state;
    const struct rig rig = rig_of("threat 0,0 6 3\nmap\n.#.\n", "astar:threat=0");
    double value = 1;
    tacpath_field_allow_stale(rig.field, true);
    assert_ok(tacpath_map_set_threat(rig.map, 0, (tacpath_point){0, 0}, 9, 3, NULL));
    rig_prepare(rig);
    assert_ok(tacpath_map_set_switch(rig.map, TACPATH_SWITCH_SIGHT, false, NULL));
    assert_ok(
        tacpath_field_get_layer(rig.field, "threat", (tacpath_area){2, 0, 1, 1}, &value, NULL));
    assert_near(value, 0);
    rig_free(rig);
}

static void calm_landmarks_outlive_doors_and_walls_that_come_and_go(void **state)
{
    (void)state;
    const struct rig rig =
        rig_of("hug 2 1\nclosed 2,0\nmap\n.....\n..#..\n.....\n", "astar:landmarks");
    tacpath_field_set_moving_threats(rig.field, true);
    rig_prepare(rig);
    const uint64_t edition = tp_field_landmarks(rig.field)->edition;
    for (int turn = 0; turn < 4; turn++) {
        assert_ok(tacpath_map_set_closed(rig.map, (tacpath_area){2, 0, 1, 1}, turn % 2, NULL));
        assert_ok(tacpath_map_set_wall(rig.map, (tacpath_point){2, 2}, turn % 2 == 0, NULL));
        rig_prepare(rig);
    }
    assert_int_equal(tp_field_landmarks(rig.field)->edition, edition);
    assert_ok(tacpath_map_set_wall(rig.map, (tacpath_point){2, 1}, false, NULL));
    rig_prepare(rig);
    assert_int_not_equal(tp_field_landmarks(rig.field)->edition, edition);
    rig_free(rig);
}

static void a_goal_under_threat_does_not_flood_the_map(void **state)
{
    (void)state;
    tacpath_map *map = tacpath_map_new(200, 200, NULL);
    const tacpath_point start = {20, 100}, goal = {180, 100};
    assert_ok(tacpath_map_set_legend(map, '.', TACPATH_TILE_TERRAIN, 5, NULL, NULL));
    assert_ok(tacpath_map_set_threat(map, 0, goal, 40, 12, NULL));
    const struct rig rig = rig_on(map, "astar:landmarks:count=4");
    assert_ok(tacpath_search_find(rig.search, start, goal, NULL));
    const double best = tacpath_search_cost(rig.search);
    tacpath_field_set_moving_threats(rig.field, true);
    rig_prepare(rig);
    assert_ok(tacpath_search_find(rig.search, start, goal, NULL));
    assert_near(tacpath_search_cost(rig.search), best);
    assert_in_range(rig_expanded(rig), 160, 7000);
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_are_those_of_the_map_as_last_prepared),
        cmocka_unit_test(routes_suit_costs_that_were_prepared_under_edits),
        cmocka_unit_test(preparing_ends_with_the_threats_of_its_first_call),
        cmocka_unit_test(what_reads_the_map_is_still_refused),
        cmocka_unit_test(sight_is_as_it_was_last_prepared),
        cmocka_unit_test(calm_landmarks_outlive_doors_and_walls_that_come_and_go),
        cmocka_unit_test(a_goal_under_threat_does_not_flood_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
