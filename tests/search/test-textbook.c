/* What bfs, bidirectional, ida, dstar-lite and ties= promise beyond the bounds of every search. */
#include <math.h>
#include <string.h>

#include "base/array.h"
#include "search/oracle.h"
#include "search/random_map.h"
#include "search/rig.h"
#include "support/allocator.h"

enum { LONGEST_SIDE = 12, MOST_NODES = 2 * 40 * 40 };

/* The open list, as an observer would keep it. */
struct watch {
    unsigned traits;
    struct {
        tacpath_node node;
        bool is_open;
    } nodes[MOST_NODES];
    size_t count;
    uint64_t events[TACPATH_EVENT_WITHDRAWN + 1];
    double threshold, best_meeting;
};

static bool goes_before(const struct watch *watch, const tacpath_node *a, const tacpath_node *b)
{
    if (!(watch->traits & TACPATH_TRAIT_DEPTH_FIRST) && a->f != b->f)
        return a->f < b->f;
    return a->tie != b->tie ? a->tie < b->tie : a->id < b->id;
}

static void check_expansion(const struct watch *watch, const tacpath_node *node)
{
    assert_true(watch->nodes[node->id].is_open);
    for (size_t id = 0; id < watch->count; id++)
        if (watch->nodes[id].is_open && watch->nodes[id].node.side == node->side)
            assert_false(goes_before(watch, &watch->nodes[id].node, &watch->nodes[node->id].node));
    if (watch->traits & TACPATH_TRAIT_BOTH_ENDS)
        assert_int_equal(node->side, watch->events[TACPATH_EVENT_EXPANDED] % 2);
    if (watch->traits & TACPATH_TRAIT_DEPTH_FIRST)
        assert_true(node->f <= watch->threshold);
}

static void observe(void *context, tacpath_event event, const tacpath_node *node)
{
    struct watch *watch = context;
    assert_in_range(node->id, 0, MOST_NODES - 1);
    if (event == TACPATH_EVENT_EXPANDED)
        check_expansion(watch, node);
    if (event == TACPATH_EVENT_EXPANDED || event == TACPATH_EVENT_WITHDRAWN) {
        watch->nodes[node->id].is_open = false;
    } else if (event <= TACPATH_EVENT_PUT_BACK) {
        watch->nodes[node->id].node = *node;
        watch->nodes[node->id].is_open = true;
        watch->count = node->id < watch->count ? watch->count : node->id + 1;
    } else if (event == TACPATH_EVENT_NEW_THRESHOLD) {
        assert_true(node->f > watch->threshold);
        watch->threshold = node->f;
    } else if (event == TACPATH_EVENT_SKIP_THRESHOLD) {
        assert_true(node->f > watch->threshold);
    } else if (event == TACPATH_EVENT_MET) {
        watch->best_meeting = node->g;
    }
    watch->events[event]++;
}

/* Runs a query, checking that each expansion is the one that the events before it foretold. */
static const struct watch *find_watched(struct rig rig, tacpath_point start, tacpath_point goal,
                                        tacpath_status *status)
{
    static struct watch watch;
    memset(watch.nodes, 0, watch.count * sizeof *watch.nodes);
    memset(watch.events, 0, sizeof watch.events);
    watch.count = 0;
    watch.traits = tacpath_search_traits(rig.search);
    watch.threshold = -1;
    tacpath_search_set_node_observer(rig.search, observe, &watch);
    *status = tacpath_search_find(rig.search, start, goal, NULL);
    tacpath_search_set_node_observer(rig.search, NULL, NULL);
    assert_int_equal(watch.events[TACPATH_EVENT_EXPANDED], rig_expanded(rig));
    return &watch;
}

static void events_foretell_each_expansion(void **state)
{
    (void)state;
    static const char *const names[] = {"bfs",
                                        "bidirectional",
                                        "bidirectional:wall1:ties=high-g",
                                        "ida",
                                        "ida:wall1",
                                        "astar:ties=oldest",
                                        "astar:wall1:bound=3:ties=low-g",
                                        "greedy:ties=oldest",
                                        "greedy:ties=high-g",
                                        "jps:bound=2:ties=high-g",
                                        "soaa-paper:ties=low-g"};
    for (uint64_t seed = 0; seed < random_rounds(100) * TP_COUNT(names); seed++) {
        tp_random random = {seed};
        const struct rig rig =
            rig_on(random_map(&random, LONGEST_SIDE), names[seed % TP_COUNT(names)]);
        tacpath_point start, goal;
        tacpath_status status = TACPATH_OK;
        if (random_walkable(&random, rig.map, &start) && random_walkable(&random, rig.map, &goal))
            find_watched(rig, start, goal, &status);
        assert_true(status >= 0);
        rig_free(rig);
    }
}

static void ties_decide_how_much_of_a_plateau_is_searched(void **state)
{
    (void)state;
    /* Without diagonals, every cell of this square has the same f. */
    static const struct {
        const char *name;
        uint64_t expanded;
    } rows[] = {{"astar", 9},
                {"astar:ties=newest", 9},
                {"astar:ties=high-g", 9},
                {"astar:ties=oldest", 25},
                {"astar:ties=low-g", 25}};
    for (size_t i = 0; i < TP_COUNT(rows); i++) {
        const struct rig rig = rig_of(
            "diagonals none\ncase 0,0 4,4\nmap\n.....\n.....\n.....\n.....\n.....\n", rows[i].name);
        assert_ok(rig_find(rig));
        assert_int_equal(rig_expanded(rig), rows[i].expanded);
        rig_free(rig);
    }
    assert_int_equal(tacpath_check_name("ida:ties=newest", NULL), TACPATH_ERROR_ARGUMENT);
    assert_int_equal(tacpath_check_name("astar:ties=first", NULL), TACPATH_ERROR_ARGUMENT);
}

/* By relaxing every step until nothing changes. */
static double fewest_steps(struct oracle *oracle, tacpath_point start, tacpath_point goal)
{
    const int32_t cells = oracle->width * oracle->height;
    for (int32_t i = 0; i < cells; i++)
        oracle->best[i] = i == start.y * oracle->width + start.x ? 0 : INFINITY;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < 9 * cells; i++) {
            const tacpath_point from = {i / 9 % oracle->width, i / 9 / oracle->width};
            const tacpath_point to = {from.x + i % 3 - 1, from.y + i % 9 / 3 - 1};
            if (isinf(oracle_step(oracle, from, to)) ||
                oracle_best(oracle, from) + 1 >= oracle_best(oracle, to))
                continue;
            oracle->best[to.y * oracle->width + to.x] = oracle_best(oracle, from) + 1;
            changed = true;
        }
    }
    return oracle_best(oracle, goal);
}

static void bfs_takes_the_fewest_steps(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < random_rounds(300); seed++) {
        tp_random random = {seed};
        const struct rig rig = rig_on(random_map(&random, LONGEST_SIDE), "bfs");
        struct oracle oracle = oracle_new(rig.map, rig.field);
        tacpath_point start, goal;
        size_t count = 0;
        if (random_walkable(&random, rig.map, &start) && random_walkable(&random, rig.map, &goal) &&
            tacpath_search_find(rig.search, start, goal, NULL) == TACPATH_OK) {
            tacpath_search_route(rig.search, &count);
            assert_near((double)count - 1, fewest_steps(&oracle, start, goal));
        }
        oracle_free(&oracle);
        rig_free(rig);
    }
}

static void a_route_past_the_limit_is_an_error(void **state)
{
    (void)state;
    static const char *const names[] = {"bfs", "bidirectional", "ida", "dstar-lite"};
    for (size_t i = 0; i < TP_COUNT(names); i++) {
        tacpath_map *map = tacpath_map_new(1500, 1, NULL);
        assert_ok(tacpath_map_set_legend(map, '.', TACPATH_TILE_TERRAIN, 999999, NULL, NULL));
        const struct rig rig = rig_on(map, names[i]);
        const tacpath_point start = {0, 0};
        assert_ok(tacpath_search_find(rig.search, start, (tacpath_point){1000, 0}, NULL));
        assert_int_equal(tacpath_search_find(rig.search, start, (tacpath_point){1001, 0}, NULL),
                         TACPATH_ERROR_LIMIT);
        assert_null(tacpath_search_route(rig.search, NULL));
        rig_free(rig);
    }
}

/* The two sides meet first in the marsh, and the way round it is cheaper. */
static void bidirectional_goes_on_after_the_first_meeting(void **state)
{
    (void)state;
    const struct rig rig = rig_of("diagonals none\ntile m 9\nmap\n.m.\n...\n", "bidirectional");
    tacpath_status status = TACPATH_OK;
    const struct watch *watch =
        find_watched(rig, (tacpath_point){0, 0}, (tacpath_point){2, 0}, &status);
    assert_int_equal(watch->events[TACPATH_EVENT_MET], 2);
    assert_near(watch->best_meeting, 4);
    assert_near(tacpath_search_cost(rig.search), 4);
    rig_free(rig);
}

static void ida_raises_its_threshold_to_the_best_cost(void **state)
{
    (void)state;
    const struct rig rig = rig_of("diagonals none\nmap\n.#.\n.#.\n...\n", "ida");
    tacpath_status status = TACPATH_OK;
    const struct watch *watch =
        find_watched(rig, (tacpath_point){0, 0}, (tacpath_point){2, 0}, &status);
    assert_int_equal(watch->events[TACPATH_EVENT_NEW_THRESHOLD], 3); /* 2, 4 and 6 */
    assert_near(watch->threshold, 6);
    assert_int_equal(rig_expanded(rig), 1 + 2 + 7);
    rig_free(rig);
}

/* A wall from the top, with a gap at the bottom. The case goes round it. */
static struct rig rig_round_a_wall(int32_t side, const char *name)
{
    tacpath_map *map = tacpath_map_new(side, side, NULL);
    for (int32_t y = 0; y < side - 1; y++)
        assert_ok(tacpath_map_set_wall(map, (tacpath_point){side / 2, y}, true, NULL));
    assert_ok(
        tacpath_map_set_case(map, 0, (tacpath_point){0, 0}, (tacpath_point){side - 1, 0}, NULL));
    return rig_on(map, name);
}

static void ida_stops_at_its_limit(void **state)
{
    (void)state;
    const struct rig rig = rig_round_a_wall(100, "ida");
    tacpath_error error;
    assert_int_equal(rig_find(rig), TACPATH_ERROR_LIMIT);
    assert_int_equal(tacpath_search_advance(rig.search, 1, &error), TACPATH_ERROR_LIMIT);
    assert_non_null(strstr(error.message, "1,000,000 expansions"));
    assert_int_equal(rig_expanded(rig), 1000000);
    rig_free(rig);
}

static void ida_survives_each_failed_allocation(void **state)
{
    (void)state;
    const struct rig rig = rig_round_a_wall(8, "astar");
    assert_ok(rig_find(rig));
    const size_t live = test_allocator.live;
    tacpath_status status = TACPATH_ERROR_MEMORY;
    size_t failures = 0;
    while (status != TACPATH_OK) {
        test_allocator.fail_at = test_allocator.calls + ++failures;
        struct rig starved = rig;
        starved.search = tacpath_search_new(rig.field, "ida", NULL);
        status = starved.search ? rig_find(starved) : TACPATH_ERROR_MEMORY;
        assert_int_equal(status, test_allocator.calls < test_allocator.fail_at
                                     ? TACPATH_OK
                                     : TACPATH_ERROR_MEMORY);
        test_allocator.fail_at = 0;
        if (starved.search) {
            assert_ok(rig_find(starved));
            assert_near(tacpath_search_cost(starved.search), tacpath_search_cost(rig.search));
        }
        tacpath_search_free(starved.search);
        assert_int_equal(test_allocator.live, live);
    }
    assert_true(failures > 4);
    rig_free(rig);
}

static void check_against_dijkstra(struct rig rig, tacpath_point start, tacpath_point goal,
                                   tacpath_status status)
{
    struct oracle oracle = oracle_new(rig.map, rig.field);
    oracle_solve(&oracle, start);
    const double best = oracle_best(&oracle, goal);
    assert_int_equal(status, isinf(best) ? TACPATH_NO_PATH : TACPATH_OK);
    size_t count = 0;
    const tacpath_point *route = tacpath_search_route(rig.search, &count);
    double cost = 0;
    for (size_t i = 1; i < count; i++)
        cost += oracle_step(&oracle, route[i - 1], route[i]);
    oracle_free(&oracle);
    if (!route)
        return;
    assert_cell(route[0], start.x, start.y);
    assert_cell(route[count - 1], goal.x, goal.y);
    assert_true(fabs(cost - tacpath_search_cost(rig.search)) <= best * 1e-6);
    assert_false(cost > tacpath_search_bound(rig.search) * best * (1 + 1e-6));
}

/* The unit steps or is carried off, the map is edited, and some queries are left half done. */
static void walk_among_edits(tp_random *random, struct rig rig)
{
    tacpath_point start, goal;
    if (!random_walkable(random, rig.map, &goal) || !random_walkable(random, rig.map, &start))
        return;
    for (int tick = 0; tick < 12 && !tacpath_map_is_wall(rig.map, goal); tick++) {
        if ((tacpath_map_is_wall(rig.map, start) || tp_random_below(random, 4) == 0) &&
            !random_walkable(random, rig.map, &start))
            return;
        if (tp_random_below(random, 4) == 0) {
            assert_ok(tacpath_search_start(rig.search, start, goal, NULL));
            assert_true(tacpath_search_advance(rig.search, tp_random_below(random, 20), NULL) >= 0);
        } else {
            tacpath_status status = TACPATH_OK;
            find_watched(rig, start, goal, &status);
            check_against_dijkstra(rig, start, goal, status);
        }
        size_t count = 0;
        const tacpath_point *route = tacpath_search_route(rig.search, &count);
        start = count > 1 ? route[1] : start;
        for (int32_t edits = random_between(random, 0, 3); edits > 0; edits--)
            random_edit(random, rig.map);
        rig_prepare(rig);
    }
}

static void dstar_lite_keeps_its_bound_as_the_world_changes(void **state)
{
    (void)state;
    static const char *const names[] = {
        "dstar-lite",       "dstar-lite:tactical1", "dstar-lite:landmarks:count=2",
        "dstar-lite:wall1", "dstar-lite:bound=3",   "dstar-lite:tactical2",
        "dstar-lite:wall2"};
    for (uint64_t seed = 0; seed < random_rounds(200) * TP_COUNT(names); seed++) {
        tp_random random = {seed};
        const struct rig rig = rig_on(random_map(&random, seed % 40 ? LONGEST_SIDE : 40),
                                      names[seed % TP_COUNT(names)]);
        walk_among_edits(&random, rig);
        rig_free(rig);
    }
}

static void dstar_lite_redoes_little(void **state)
{
    (void)state;
    const struct rig rig = rig_round_a_wall(60, "dstar-lite");
    assert_ok(rig_find(rig));
    const uint64_t afresh = rig_expanded(rig);
    size_t count = 0;
    const tacpath_point *route = tacpath_search_route(rig.search, &count);
    const tacpath_point next = route[1], goal = route[count - 1];
    assert_ok(tacpath_search_find(rig.search, next, goal, NULL));
    assert_int_equal(rig_expanded(rig), 0);

    /* Advancing a finished query takes the edit in, too. */
    assert_ok(tacpath_map_set_tiles(rig.map, (tacpath_area){0, 3, 6, 1}, "######", NULL));
    rig_prepare(rig);
    check_against_dijkstra(rig, next, goal,
                           tacpath_search_advance(rig.search, TACPATH_UNLIMITED, NULL));
    assert_in_range(rig_expanded(rig), 1, afresh / 5);

    tacpath_search_forget(rig.search);
    assert_ok(tacpath_search_find(rig.search, next, goal, NULL));
    assert_true(rig_expanded(rig) > afresh / 2);
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_foretell_each_expansion),
        cmocka_unit_test(ties_decide_how_much_of_a_plateau_is_searched),
        cmocka_unit_test(bfs_takes_the_fewest_steps),
        cmocka_unit_test(a_route_past_the_limit_is_an_error),
        cmocka_unit_test(bidirectional_goes_on_after_the_first_meeting),
        cmocka_unit_test(ida_raises_its_threshold_to_the_best_cost),
        cmocka_unit_test(ida_stops_at_its_limit),
        cmocka_unit_test(ida_survives_each_failed_allocation),
        cmocka_unit_test(dstar_lite_keeps_its_bound_as_the_world_changes),
        cmocka_unit_test(dstar_lite_redoes_little),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
