/* The path queue, on maps that change every frame. */
#include <math.h>
#include <string.h>

#include "base/array.h"
#include "map/unit_oracle.h"
#include "search/rig.h"

enum { FRAMES = 60, IDS = 6 };

enum world { THREATS_MOVE, ALL_CHANGES, ALL_CHANGES_AND_NO_LIMIT };

static const struct {
    const char *name;
    double bound;
} searches[] = {{"astar:landmarks:count=2:unit=u", 1},
                {"astar:landmarks:bound=1.5:count=2:unit=u", 1.5},
                {"jps:unit=u", 1},
                {"hierarchy:unit=u", 1}};

struct order {
    tacpath_point start, goal, route[256];
    size_t count, search;
    int frame;
    bool waits, mends;
};

struct game {
    tp_random random;
    enum world world;
    tacpath_map *map;
    tacpath_queue *queue;
    struct oracle history[FRAMES]; /* of the map in each frame; it rests after the last */
    int frame;
    struct order orders[IDS];
    size_t routes, stale_routes;
};

static struct oracle *oracle_at(struct game *game, int frame)
{
    return &game->history[frame < FRAMES ? frame : FRAMES - 1];
}

static void give_order(struct game *game)
{
    const uint64_t id = tp_random_below(&game->random, IDS);
    struct order *order = &game->orders[id];
    const struct oracle *now = oracle_at(game, game->frame);
    tacpath_point start, goal;
    if (!random_standing(&game->random, now, &start) || !random_standing(&game->random, now, &goal))
        return;
    order->search = tp_random_below(&game->random, TP_COUNT(searches));
    order->mends = order->count > 0 && random_between(&game->random, 0, 1);
    order->start = order->mends ? order->route[0] : start;
    order->goal = order->mends ? order->route[order->count - 1] : goal;
    order->frame = game->frame;
    order->waits = true;
    const char *name = searches[order->search].name;
    assert_ok(order->mends
                  ? tacpath_queue_mend(game->queue, id, name, order->route, order->count, NULL)
                  : tacpath_queue_request(game->queue, id, name, start, goal, NULL));
}

/* Unless walls change during a refresh, the costs are just those of the frame that the age names.
 */
static void check_cost(struct game *game, const struct order *order, const tacpath_answer *answer)
{
    assert_in_range(answer->age, 0, game->frame);
    struct oracle *then = oracle_at(game, game->frame - (int)answer->age);
    if (isinf(oracle_cost(then, order->start)) || isinf(oracle_cost(then, order->goal))) {
        assert_int_equal(answer->status, TACPATH_ERROR_ARGUMENT);
        return;
    }
    oracle_solve(then, order->start);
    const double best = oracle_best(then, order->goal);
    assert_int_equal(answer->status, isinf(best) ? TACPATH_NO_PATH : TACPATH_OK);
    if (isinf(best))
        return;
    assert_near(answer->cost, oracle_route_cost(then, answer->cells, answer->count));
    assert_true(order->mends || answer->cost <= searches[order->search].bound * best * (1 + 1e-6));
}

static void check_answer(struct game *game, const tacpath_answer *answer)
{
    struct order *order = &game->orders[answer->id];
    assert_true(order->waits);
    order->waits = false;
    assert_int_equal(answer->waited, game->frame - order->frame + 1);
    assert_int_equal(answer->status < 0, *answer->message != '\0');
    if (game->world == ALL_CHANGES_AND_NO_LIMIT)
        assert_true(answer->waited == 1 && answer->age == 0);
    if (game->world != ALL_CHANGES)
        check_cost(game, order, answer);
    order->count = answer->count <= TP_COUNT(order->route) ? answer->count : 0;
    if (answer->status != TACPATH_OK)
        return;
    memcpy(order->route, answer->cells, order->count * sizeof *order->route);
    assert_cell(answer->cells[0], order->start.x, order->start.y);
    assert_cell(answer->cells[answer->count - 1], order->goal.x, order->goal.y);
    assert_true(
        isfinite(oracle_route_cost(oracle_at(game, game->frame), answer->cells, answer->count)));
    game->routes++;
    game->stale_routes += answer->age > 0;
}

static void play(struct game *game)
{
    const uint64_t budget = game->world == ALL_CHANGES_AND_NO_LIMIT ? TACPATH_UNLIMITED : 3000;
    tacpath_status status = TACPATH_IN_PROGRESS;
    for (game->frame = 0; game->frame < FRAMES || status == TACPATH_IN_PROGRESS; game->frame++) {
        if (game->frame < FRAMES) {
            random_threat(&game->random, game->map, 0);
            if (game->world != THREATS_MOVE)
                random_unit_or_map_edit(&game->random, game->map, "u");
            game->history[game->frame] = oracle_for_unit(game->map, "u");
            give_order(game);
        }
        status = tacpath_queue_run(game->queue, budget, NULL);
        assert_true(status >= 0 && game->frame < 100 * FRAMES);
        for (const tacpath_answer *answer; (answer = tacpath_queue_take(game->queue));)
            check_answer(game, answer);
    }
    for (size_t id = 0; id < IDS; id++)
        assert_false(game->orders[id].waits);
}

static void play_games(enum world world)
{
    size_t routes = 0, stale_routes = 0;
    for (uint64_t seed = 0; seed < random_rounds(40); seed++) {
        struct game game = {.random = {seed}, .world = world};
        game.map = random_map(&game.random, 40);
        game.queue = tacpath_queue_new(game.map, NULL);
        random_unit_edit(&game.random, game.map, "u");
        play(&game);
        routes += game.routes;
        stale_routes += game.stale_routes;
        for (size_t frame = 0; frame < FRAMES; frame++)
            oracle_free(&game.history[frame]);
        tacpath_queue_free(game.queue);
        tacpath_map_free(game.map);
    }
    assert_true(routes > 200 && (world == ALL_CHANGES_AND_NO_LIMIT || stale_routes > 50));
}

static void routes_keep_their_bound_on_costs_of_the_reported_age(void **state)
{
    (void)state;
    play_games(THREATS_MOVE);
}

static void routes_are_legal_when_they_come(void **state)
{
    (void)state;
    play_games(ALL_CHANGES);
}

static void without_a_limit_nothing_is_stale(void **state)
{
    (void)state;
    play_games(ALL_CHANGES_AND_NO_LIMIT);
}

static const tacpath_answer *finish(tacpath_queue *queue)
{
    assert_ok(tacpath_queue_run(queue, TACPATH_UNLIMITED, NULL));
    return tacpath_queue_take(queue);
}

/* The route goes a long way round, which a new search would not. */
static void mending_keeps_the_rest_of_a_route(void **state)
{
    (void)state;
    enum { SIDE = 40, COUNT = 2 * SIDE - 1 };
    tacpath_map *map = tacpath_map_new(SIDE, SIDE, NULL);
    tacpath_queue *queue = tacpath_queue_new(map, NULL);
    tacpath_point route[COUNT];
    for (int32_t i = 0; i < COUNT; i++)
        route[i] = i < SIDE ? (tacpath_point){i, 0} : (tacpath_point){SIDE - 1, i - SIDE + 1};
    assert_ok(tacpath_map_set_closed(map, (tacpath_area){15, 0, 2, 1}, true, NULL));
    assert_ok(tacpath_map_set_closed(map, (tacpath_area){SIDE - 1, 20, 1, 1}, true, NULL));
    assert_ok(tacpath_queue_mend(queue, 0, NULL, route, COUNT, NULL));
    assert_near(finish(queue)->cost, COUNT - 1 + 4 * (sqrt(2) - 1));

    assert_ok(tacpath_map_set_closed(map, (tacpath_area){15, 0, 1, SIDE - 1}, true, NULL));
    assert_ok(tacpath_queue_mend(queue, 0, NULL, route, COUNT, NULL));
    assert_near(finish(queue)->cost, 14 * sqrt(2) + 25 + 25);

    assert_ok(tacpath_map_set_wall(map, route[COUNT - 1], true, NULL));
    assert_ok(tacpath_queue_mend(queue, 0, NULL, route + COUNT - 5, 5, NULL));
    assert_string_equal(finish(queue)->message, "the goal 39,39 is on a wall");
    tacpath_queue_free(queue);
    tacpath_map_free(map);
}

static void requests_are_replaced_cancelled_and_refused(void **state)
{
    (void)state;
    tacpath_map *map = read_scene("tacpath 1\nmap\n...#\n");
    tacpath_queue *queue = tacpath_queue_new(map, NULL);
    tacpath_error error;
    for (int32_t i = 0; i < 4; i++)
        assert_ok(tacpath_queue_request(queue, (uint64_t)i, NULL, (tacpath_point){0},
                                        (tacpath_point){i, 0}, NULL));
    assert_ok(
        tacpath_queue_request(queue, 0, NULL, (tacpath_point){0}, (tacpath_point){2, 0}, NULL));
    tacpath_queue_cancel(queue, 1);
    assert_ok(tacpath_queue_mend(queue, 9, NULL, &(tacpath_point){0}, 1, NULL));
    assert_true(tacpath_queue_request(queue, 0, "timed", (tacpath_point){0}, (tacpath_point){0},
                                      &error) < 0);
    assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, "timed cannot");
    assert_null(tacpath_queue_field(queue, "astar:unit=tank", NULL));
    assert_int_equal(finish(queue)->id, 2);
    assert_int_equal(tacpath_queue_take(queue)->id, 9);
    assert_string_equal(tacpath_queue_take(queue)->message, "the goal 3,0 is on a wall");
    assert_int_equal(tacpath_queue_take(queue)->count, 3);
    assert_null(tacpath_queue_take(queue));

    /* A map that cannot be priced fails its requests, and serves again once it is mended. */
    for (int mended = 0; mended < 2; mended++) {
        assert_ok(
            tacpath_map_set_legend(map, '.', TACPATH_TILE_TERRAIN, mended ? 1 : 1e7, NULL, NULL));
        assert_ok(
            tacpath_queue_request(queue, 0, NULL, (tacpath_point){0}, (tacpath_point){0}, NULL));
        tacpath_queue_run(queue, TACPATH_UNLIMITED, NULL);
        assert_int_equal(tacpath_queue_take(queue)->status,
                         mended ? TACPATH_OK : TACPATH_ERROR_LIMIT);
    }
    tacpath_queue_free(queue);
    tacpath_map_free(map);
}

static void a_buried_unit_finds_a_free_cell_before_any_run(void **state)
{
    (void)state;
    tacpath_map *map = read_scene("tacpath 2\nunit tank size 2\nclosed 1,1\nmap\n.....\n.....\n");
    tacpath_queue *queue = tacpath_queue_new(map, NULL);
    tacpath_point cell = {0};
    assert_ok(tacpath_field_nearest_walkable(tacpath_queue_field(queue, "astar:unit=tank", NULL),
                                             cell, &cell, NULL));
    assert_cell(cell, 2, 0);
    tacpath_queue_free(queue);
    tacpath_map_free(map);
}

static uint64_t tick(void *now)
{
    return (*(uint64_t *)now)++;
}

static void a_clock_measures_the_budget(void **state)
{
    (void)state;
    tacpath_map *map = tacpath_map_new(300, 300, NULL);
    tacpath_queue *queue = tacpath_queue_new(map, NULL);
    uint64_t now = UINT64_MAX - 3;
    tacpath_queue_set_clock(queue, tick, &now);
    assert_non_null(tacpath_queue_field(queue, NULL, NULL));
    assert_int_equal(tacpath_queue_run(queue, 10, NULL), TACPATH_IN_PROGRESS);
    assert_int_equal(now, 7);
    tacpath_queue_free(queue);
    tacpath_map_free(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_keep_their_bound_on_costs_of_the_reported_age),
        cmocka_unit_test(routes_are_legal_when_they_come),
        cmocka_unit_test(without_a_limit_nothing_is_stale),
        cmocka_unit_test(mending_keeps_the_rest_of_a_route),
        cmocka_unit_test(requests_are_replaced_cancelled_and_refused),
        cmocka_unit_test(a_buried_unit_finds_a_free_cell_before_any_run),
        cmocka_unit_test(a_clock_measures_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
