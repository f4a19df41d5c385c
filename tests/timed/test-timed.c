/* timed on scenes whose answers are known: its events, refusals and use of memory. */
#include <math.h>

#include "search/rig.h"
#include "support/allocator.h"

static void the_bundled_scenes_cost_what_they_should(void **state)
{
    (void)state;
    static const struct {
        const char *scene, *search;
        double cost;
    } answers[] = {{"sentry", "timed", 48},
                   {"sentry", "astar", 215},
                   {"heist", "timed", 52.828427},
                   {"heist", "astar", 43.727922}};
    for (size_t i = 0; i < sizeof answers / sizeof *answers; i++) {
        struct rig rig = rig_bundled(answers[i].scene, answers[i].search);
        assert_ok(rig_find(rig));
        assert_near(tacpath_search_cost(rig.search), answers[i].cost);
        rig_free(rig);
    }
}

static void note_expansion(void *latest, tacpath_event event, const tacpath_node *node)
{
    if (event != TACPATH_EVENT_EXPANDED)
        return;
    assert_true(node->f >= ((tacpath_node *)latest)->f);
    *(tacpath_node *)latest = *node;
}

static void nodes_carry_the_maps_ticks(void **state)
{
    (void)state;
    struct rig rig = rig_bundled("sentry", "timed");
    assert_ok(tacpath_map_set_time(rig.map, 460, NULL)); /* ten rounds on */
    rig_prepare(rig);
    tacpath_node latest = {0};
    tacpath_search_set_node_observer(rig.search, note_expansion, &latest);
    assert_ok(rig_find(rig));
    size_t count = 0;
    tacpath_search_route(rig.search, &count);
    assert_int_equal(latest.tick, 460 + count - 1);
    assert_near(latest.g, 48);
    rig_free(rig);
}

static void an_edit_that_only_matters_later_restarts_the_query(void **state)
{
    (void)state;
    struct rig rig = rig_bundled("sentry", "timed");
    assert_ok(rig_find(rig));
    assert_ok(tacpath_map_set_patrol(rig.map, 0, &(tacpath_point){30, 3}, 1, 0, NULL));
    rig_prepare(rig);
    assert_ok(tacpath_search_advance(rig.search, TACPATH_UNLIMITED, NULL));
    assert_int_equal(tacpath_search_count(rig.search, TACPATH_COUNT_RESTARTS), 1);
    assert_true(tacpath_search_cost(rig.search) > 48);
    rig_free(rig);
}

static void assert_not_prepared(struct rig rig, tacpath_status status, const char *words)
{
    tacpath_error error;
    assert_int_equal(tacpath_field_prepare(rig.field, rig.search, TACPATH_UNLIMITED, &error),
                     status);
    assert_error(&error, status, 0, words);
}

static size_t count_ticks(struct rig rig, int64_t tick)
{
    assert_ok(tacpath_map_set_time(rig.map, tick, NULL));
    rig_prepare(rig);
    assert_ok(rig_find(rig));
    size_t count = 0;
    tacpath_search_route(rig.search, &count);
    return count - 1;
}

/* The guard looks at the way once in 4 ticks. A unit that has lost much time won't wait. */
static void forgetting_ends_impatience(void **state)
{
    (void)state;
    const struct rig rig =
        rig_of("case 0,0 2,0\nthreat 1,1 50 2\nmap\n...\n#.#\n", "timed:horizon=8");
    assert_ok(tacpath_map_set_cone(rig.map, 0, 10, 0, 90, NULL));
    assert_int_equal(count_ticks(rig, 3), 3);
    assert_int_equal(count_ticks(rig, 403), 2);
    tacpath_search_forget(rig.search);
    assert_int_equal(count_ticks(rig, 803), 3);
    rig_free(rig);
}

static void what_cannot_be_foreseen_is_refused(void **state)
{
    (void)state;
    struct rig rig = rig_bundled("sentry", "timed");
    assert_ok(tacpath_map_set_switch(rig.map, TACPATH_SWITCH_NORMALIZE, true, NULL));
    assert_not_prepared(rig, TACPATH_ERROR_ARGUMENT, "normalize");
    assert_ok(tacpath_map_set_patrol(rig.map, 0, NULL, 0, 0, NULL));
    rig_prepare(rig);

    assert_ok(tacpath_map_set_switch(rig.map, TACPATH_SWITCH_NORMALIZE, false, NULL));
    const tacpath_point stops[] = {{1, 1}, {2, 1}, {3, 1}, {4, 1}, {5, 1},
                                   {5, 2}, {4, 2}, {3, 2}, {2, 2}, {1, 2}};
    assert_ok(tacpath_map_set_patrol(rig.map, 0, stops, 10, TACPATH_MAX_PAUSE, NULL));
    test_allocator.largest = 0;
    assert_not_prepared(rig, TACPATH_ERROR_LIMIT, "shorten their patrols");
    assert_in_range(test_allocator.largest, 1, 100000);
    rig_free(rig);

    /* Each guard alone keeps the limit, but they meet. */
    rig = rig_of("threat 0,0 600000 1 patrol 1,0\nthreat 2,0 600000 1 patrol 1,0\ncase 0,0 2,0\n"
                 "map\n...\n",
                 "timed");
    tacpath_error error;
    assert_int_equal(
        tacpath_search_find(rig.search, (tacpath_point){0, 0}, (tacpath_point){2, 0}, &error),
        TACPATH_ERROR_LIMIT);
    assert_error(&error, TACPATH_ERROR_LIMIT, 0, "a cell costs more than the limit");
    rig_free(rig);
}

static void a_route_to_sum_must_be_legal(void **state)
{
    (void)state;
    struct rig rig = rig_of("tile f 3\nmap\n.#.\n.ff\n", "astar");
    double sum = 0;
    tacpath_point route[] = {{0, 0}, {0, 1}, {1, 1}, {1, 1}, {2, 1}};
    assert_ok(tacpath_field_sum_route(rig.field, "terrain", route, 5, TACPATH_FROZEN, &sum, NULL));
    assert_near(sum, 9);
    tacpath_error error;
    route[4].y = 0;
    tacpath_field_sum_route(rig.field, NULL, route, 5, 0, &sum, &error);
    assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, "no legal step leads from 1,1 to 2,0");
    route[1].x = INT32_MIN;
    tacpath_field_sum_route(rig.field, NULL, route, 5, 0, &sum, &error);
    assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, "is off the 3x2 map");
    rig_free(rig);
}

/* NaN if memory ran out. */
static double walk_past_guards(void)
{
    tacpath_error error = {0};
    tacpath_map *read = try_scene("tacpath 2\ntitle T\nthreat 3,0 40 3 cone 90 patrol 8,0 8,2\n"
                                  "threat 5,2 9 4 cone 60 turn 45\nedge 0,0 1,1\ncase 0,0 1,1\n"
                                  "map\n..........\n..#....#..\n..........\n",
                                  NULL, &error);
    tacpath_map *map = read ? tacpath_map_copy(read, &error) : NULL;
    tacpath_field *field = map ? tacpath_field_new(map, NULL, &error) : NULL;
    tacpath_search *search = field ? tacpath_search_new(field, "timed", &error) : NULL;
    double cost = NAN;
    if (search &&
        tacpath_map_set_patrol(map, 0, &(tacpath_point){9, 0}, 1, 1, &error) == TACPATH_OK &&
        tacpath_field_prepare(field, search, TACPATH_UNLIMITED, &error) == TACPATH_OK &&
        tacpath_search_find(search, (tacpath_point){0, 1}, (tacpath_point){9, 1}, &error) ==
            TACPATH_OK)
        cost = tacpath_search_cost(search);
    else
        assert_int_equal(error.status, TACPATH_ERROR_MEMORY);
    tacpath_search_free(search);
    tacpath_field_free(field);
    tacpath_map_free(map);
    tacpath_map_free(read);
    assert_int_equal(test_allocator.live, 0);
    return cost;
}

static void every_allocation_may_fail(void **state)
{
    (void)state;
    test_allocator = (struct test_allocator){0};
    assert_true(walk_past_guards() > 9);
    const size_t calls = test_allocator.calls;
    for (size_t fail_at = 1; fail_at <= calls; fail_at++) {
        test_allocator = (struct test_allocator){.fail_at = fail_at};
        assert_true(isnan(walk_past_guards()));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bundled_scenes_cost_what_they_should),
        cmocka_unit_test(nodes_carry_the_maps_ticks),
        cmocka_unit_test(an_edit_that_only_matters_later_restarts_the_query),
        cmocka_unit_test(forgetting_ends_impatience),
        cmocka_unit_test(what_cannot_be_foreseen_is_refused),
        cmocka_unit_test(a_route_to_sum_must_be_legal),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
