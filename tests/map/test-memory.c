/*
 * Runs each use of the library once for every allocation in it, with that one failing. The failure
 * must be reported and leak nothing, and trying the call again must give the undisturbed result.
 */
#include "base/array.h"
#include "base/lines.h"
#include "base/random.h"
#include "base/text.h"
#include "map/scenes.h"
#include "support/allocator.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 40, HEIGHT = 30, NAME_SIZE = 64 };

/* What a use holds, and a digest of the answers it got. */
struct world {
    const char *name; /* of a search, or the text of a file */
    tacpath_map *map;
    tacpath_field *field;
    tacpath_search *search;
    tacpath_queue *queue;
    double digest;
};

typedef tacpath_status (*step)(struct world *world, tacpath_error *error);

static const tacpath_point start = {0, 0}, goal = {WIDTH - 1, HEIGHT - 1};

static tacpath_status made(const void *object, const tacpath_error *error)
{
    return object ? TACPATH_OK : error->status;
}

static void digest(struct world *world, double answer)
{
    world->digest = world->digest * 1.01 + (isfinite(answer) ? answer : -1);
}

static tacpath_status read_map(struct world *world, tacpath_error *error)
{
    world->map = try_scene(world->name, "weight hug 2\n# overridden", error);
    return made(world->map, error);
}

static tacpath_status digest_row(void *world, const tacpath_scenario_row *row, tacpath_error *error)
{
    (void)error;
    ((struct world *)world)->digest = row->length;
    return TACPATH_OK;
}

static tacpath_status read_scenario(struct world *world, tacpath_error *error)
{
    tp_span text = tp_span_of(world->name);
    return tacpath_scenario_read(tp_read_span, &text, digest_row, world, error);
}

static tacpath_status make_map(struct world *world, tacpath_error *error)
{
    world->map = tacpath_map_new(WIDTH, HEIGHT, error);
    return made(world->map, error);
}

/* Scattered walls, a patch of forest, and a walled-off corner. */
static tacpath_status paint(struct world *world, tacpath_error *error)
{
    char tiles[HEIGHT][WIDTH];
    tp_random random = {7};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const bool wall = x % (WIDTH - 1) != 0 && y > 0 && tp_random_below(&random, 5) == 0;
            tiles[y][x] = (char)(wall ? '#' : x > 25 && y < 10 ? 'f' : '.');
        }
    }
    tiles[HEIGHT - 2][0] = tiles[HEIGHT - 2][1] = tiles[HEIGHT - 1][1] = '#';
    const tacpath_status status =
        tacpath_map_set_legend(world->map, 'f', TACPATH_TILE_TERRAIN, 3, "forest", error);
    return status
               ? status
               : tacpath_map_set_tiles(world->map, tacpath_map_area(world->map), tiles[0], error);
}

static tacpath_status add_costs(struct world *world, tacpath_error *error)
{
    tacpath_map *map = world->map;
    const tacpath_area cell = {0, 3, 1, 1};
    tacpath_status status = tacpath_map_set_threat(map, 0, (tacpath_point){20, 15}, 40, 8, error);
    status = status ? status : tacpath_map_set_hug(map, (double[]){2, 1}, 2, error);
    status = status ? status : tacpath_map_set_layer(map, "danger", cell, &(double){9}, error);
    status = status ? status : tacpath_map_set_layer(map, "terrain", cell, &(double){2}, error);
    status = status ? status : tacpath_map_set_case(map, 0, start, goal, error);
    return status ? status : tacpath_map_set_text(map, TACPATH_TEXT_TITLE, "Ford", error);
}

static tacpath_status open_a_wall(struct world *world, tacpath_error *error)
{
    return tacpath_map_set_wall(world->map, (tacpath_point){0, HEIGHT - 2}, false, error);
}

static tacpath_status make_field(struct world *world, tacpath_error *error)
{
    world->field = tacpath_field_new(world->map, world->name, error);
    return made(world->field, error);
}

static tacpath_status make_search(struct world *world, tacpath_error *error)
{
    world->search = tacpath_search_new(world->field, world->name, error);
    return made(world->search, error);
}

static tacpath_status prepare(struct world *world, tacpath_error *error)
{
    tacpath_status status;
    do
        status = tacpath_field_prepare(world->field, world->search, 500, error);
    while (status == TACPATH_IN_PROGRESS);
    return status;
}

/* Then a failure changes how much is left for the next query to do. */
static bool reuses_work(const struct world *world)
{
    return strncmp(world->name, "dstar", strlen("dstar")) == 0;
}

static tacpath_status find(struct world *world, tacpath_error *error)
{
    const tacpath_status status = tacpath_search_find(world->search, start, goal, error);
    if (status == TACPATH_OK) {
        digest(world, tacpath_search_cost(world->search));
        if (!reuses_work(world))
            digest(world, (double)tacpath_search_count(world->search, TACPATH_COUNT_EXPANDED));
        digest(world, (double)tacpath_search_count(world->search, TACPATH_COUNT_EXPOSURE));
    }
    return status;
}

static tacpath_status flood(struct world *world, tacpath_error *error)
{
    double cost = 0;
    tacpath_status status = tacpath_search_start_flood(world->search, goal, error);
    status = status ? status : tacpath_search_advance(world->search, TACPATH_UNLIMITED, error);
    status = status ? status
                    : tacpath_search_get_scores(world->search, TACPATH_SCORE_G,
                                                (tacpath_area){0, 0, 1, 1}, &cost, error);
    if (status == TACPATH_OK)
        digest(world, cost);
    return status;
}

static tacpath_status inspect(struct world *world, tacpath_error *error)
{
    static uint32_t regions[WIDTH * HEIGHT];
    static uint8_t flags[WIDTH * HEIGHT];
    static double values[WIDTH * HEIGHT];
    const tacpath_area all = tacpath_map_area(world->map);
    tacpath_field *field = world->field;
    tacpath_point nearest = {0};
    tacpath_status status = tacpath_field_regions(field, regions, error);
    status = status ? status : tacpath_field_get_layer(field, "threat", all, values, error);
    status = status ? status : tacpath_field_get_layer(field, "hug", all, values, error);
    status = status ? status : tacpath_search_get_flags(world->search, all, flags, error);
    status = status ? status
                    : tacpath_field_nearest(field, start, (tacpath_point){0, HEIGHT - 1}, &nearest,
                                            error);
    for (size_t i = 0; status == TACPATH_OK && i < TP_COUNT(regions); i++)
        digest(world, regions[i] + (reuses_work(world) ? 0U : flags[i]) + values[i] + nearest.y);
    return status;
}

static tacpath_status make_queue(struct world *world, tacpath_error *error)
{
    world->queue = tacpath_queue_new(world->map, error);
    return made(world->queue, error);
}

static tacpath_status request(struct world *world, tacpath_error *error)
{
    const tacpath_point route[] = {{0, 0}, {1, 0}, {3, 0}, {4, 0}};
    tacpath_status status = tacpath_queue_request(world->queue, 0, world->name, start, goal, error);
    status = status ? status
                    : tacpath_queue_request(world->queue, 1, world->name, start,
                                            (tacpath_point){-1, 0}, error);
    return status ? status
                  : tacpath_queue_mend(world->queue, 2, world->name, route, TP_COUNT(route), error);
}

static tacpath_status run_queue(struct world *world, tacpath_error *error)
{
    const tacpath_status status = tacpath_queue_run(world->queue, TACPATH_UNLIMITED, error);
    for (const tacpath_answer *answer; (answer = tacpath_queue_take(world->queue));)
        digest(world, answer->cost + (double)answer->id);
    return status;
}

static void release(struct world *world)
{
    char *scene = world->map ? write_scene(world->map) : NULL;
    for (const char *byte = scene; byte && *byte; byte++)
        world->digest += *byte;
    free(scene);
    tacpath_queue_free(world->queue);
    tacpath_search_free(world->search);
    tacpath_field_free(world->field);
    tacpath_map_free(world->map);
    assert_int_equal(test_allocator.live, 0);
}

/* Returns the digest. `steps` ends in NULL. */
static double run(const char *name, const step *steps, size_t fail_at, bool try_again)
{
    test_allocator = (struct test_allocator){.fail_at = fail_at};
    struct world world = {.name = name};
    for (size_t i = 0; steps[i]; i++) {
        tacpath_error error = {0};
        const size_t before = test_allocator.calls;
        const tacpath_status status = steps[i](&world, &error);
        const bool starved = before < fail_at && fail_at <= test_allocator.calls;
        if (status != (starved ? TACPATH_ERROR_MEMORY : TACPATH_OK))
            fail_msg("%s: step %zu gave %d '%s' with allocation %zu failing", name, i, status,
                     error.message, fail_at);
        if (!starved)
            continue;
        assert_error(&error, TACPATH_ERROR_MEMORY, 0, "out of memory");
        if (!try_again)
            break;
        assert_ok(steps[i](&world, &error));
    }
    release(&world);
    return world.digest;
}

static void fail_each_allocation(const char *name, const step *steps)
{
    const double undisturbed = run(name, steps, 0, false);
    const size_t calls = test_allocator.calls;
    assert_true(calls > 0);
    for (size_t fail_at = 1; fail_at <= calls; fail_at++) {
        run(name, steps, fail_at, false);
        if (run(name, steps, fail_at, true) != undisturbed)
            fail_msg("%s: another result after allocation %zu failed", name, fail_at);
    }
}

static void files_survive_each_failure(void **state)
{
    (void)state;
    const step map[] = {read_map, NULL}, scenario[] = {read_scenario, NULL};
    fail_each_allocation("tacpath 1\n# a\ntitle A\ntile f 1 wood\nthreat 0,0\ncase 0,0 1,0\n"
                         "search jps\nmap\n.f..........\n............\n",
                         map);
    fail_each_allocation("tacpath 1\nterrain\n1 #\nlayer danger\n1 2\n", map);
    fail_each_allocation("tacpath 2\nunit boat tile W 0\nclosed 0,0\nmap\n.W\n", map);
    fail_each_allocation("type octile\nheight 1\nwidth 2\nmap\n.@\n", map);
    fail_each_allocation("version 1\n0 a.map 2 1 0 0 1 0 1\n", scenario);
}

static void a_claimed_size_takes_no_memory(void **state)
{
    (void)state;
    test_allocator = (struct test_allocator){0};
    assert_null(try_scene("type octile\nheight 8192\nwidth 8192\nmap\n", NULL, NULL));
    assert_in_range(test_allocator.largest, 1, 100000);
}

/* Every algorithm alone and with landmarks, and every other heuristic with astar. */
static void for_each_search(void (*check)(const char *name))
{
    const char *word;
    char name[NAME_SIZE];
    for (size_t i = 0; (word = tacpath_catalog(TACPATH_ALGORITHMS, i, 0)) != NULL; i++) {
        /* It would take minutes on this map, so its own test fails its allocations. */
        if (strcmp(word, "ida") == 0)
            continue;
        check(word);
        snprintf(name, sizeof name, "%s:landmarks:count=2", word);
        if (tacpath_check_name(name, NULL) == TACPATH_OK)
            check(name);
    }
    for (size_t i = 0; (word = tacpath_catalog(TACPATH_HEURISTICS, i, 0)) != NULL; i++) {
        snprintf(name, sizeof name, "astar:%s", word);
        if (strcmp(word, "landmarks") != 0)
            check(name);
    }
    check("jps:bound=2:threat=0");
}

static void check_failures(const char *name)
{
    const step steps[] = {make_map,    paint,     make_field, make_search, prepare,
                          find,        add_costs, prepare,    find,        inspect,
                          open_a_wall, prepare,   find,       flood,       NULL};
    fail_each_allocation(name, steps);
}

static void searches_survive_each_failure(void **state)
{
    (void)state;
    for_each_search(check_failures);
}

static void a_queue_survives_each_failure(void **state)
{
    (void)state;
    const step steps[] = {make_map,  paint,   make_queue, request, run_queue,
                          add_costs, request, run_queue,  NULL};
    fail_each_allocation("astar:landmarks:count=2", steps);
}

static tacpath_status find_again(struct world *world, tacpath_error *error)
{
    const size_t before = test_allocator.calls;
    tacpath_status status = prepare(world, error);
    status = status ? status : find(world, error);
    if (test_allocator.calls != before)
        fail_msg("%s allocated for a query that it had made before", world->name);
    return status;
}

static void check_warm_query(const char *name)
{
    const step steps[] = {make_map,   paint,     make_field, make_search, prepare,    find,
                          find_again, add_costs, prepare,    find,        find_again, NULL};
    run(name, steps, 0, false);
}

static void a_warm_query_allocates_nothing(void **state)
{
    (void)state;
    for_each_search(check_warm_query);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_survive_each_failure),
        cmocka_unit_test(a_claimed_size_takes_no_memory),
        cmocka_unit_test(searches_survive_each_failure),
        cmocka_unit_test(a_queue_survives_each_failure),
        cmocka_unit_test(a_warm_query_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
