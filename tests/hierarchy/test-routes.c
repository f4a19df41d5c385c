/* Every kernel against a plain Dijkstra, on maps that are cut many times and keep changing. */
#include <math.h>
#include <string.h>

#include "lib/hierarchy/hierarchy.h"
#include "search/oracle.h"
#include "search/random_map.h"
#include "search/rig.h"

enum { MOST_KERNELS = 3, ROUNDS = 12, GOALS = 12 };

struct trial {
    tp_random random;
    uint64_t seed;
    tacpath_map *map;
    const struct tp_kernels *kernels[MOST_KERNELS];
    struct rig rigs[MOST_KERNELS];
    size_t count;
    tacpath_search *exact; /* the oracle's doubles cannot tell the last billionth */
};

static bool one_in(struct trial *trial, uint32_t chances)
{
    return tp_random_below(&trial->random, chances) == 0;
}

/* A table that is built afresh chooses its kernels again, long before it uses them. */
static tacpath_status prepare_slice(const struct trial *trial, size_t number, uint64_t budget)
{
    const struct rig rig = trial->rigs[number];
    const tacpath_status status = tacpath_field_prepare(rig.field, rig.search, budget, NULL);
    if (rig.field->hierarchy)
        rig.field->hierarchy->kernels = trial->kernels[number];
    return status;
}

static void prepare_all(struct trial *trial)
{
    const uint64_t budget =
        one_in(trial, 3) ? TACPATH_UNLIMITED : (uint64_t)random_between(&trial->random, 1, 2000);
    for (size_t i = 0; i < trial->count; i++) {
        tacpath_status status = TACPATH_IN_PROGRESS;
        while (status == TACPATH_IN_PROGRESS)
            status = prepare_slice(trial, i, budget);
        assert_ok(status);
    }
}

static void require(const struct trial *trial, bool holds, const char *what)
{
    if (!holds)
        fail_msg("seed %d: %s", (int)trial->seed, what);
}

static void check_route(const struct trial *trial, const struct oracle *oracle, tacpath_point start,
                        tacpath_point goal)
{
    size_t count = 0;
    const tacpath_search *search = trial->rigs[0].search;
    const tacpath_point *route = tacpath_search_route(search, &count);
    assert_cell(route[0], start.x, start.y);
    assert_cell(route[count - 1], goal.x, goal.y);
    double cost = 0;
    for (size_t i = 1; i < count; i++)
        cost += oracle_step(oracle, route[i - 1], route[i]);
    assert_near(cost, oracle_best(oracle, goal));
    assert_near(tacpath_search_cost(search), cost);

    for (size_t i = 1; i < trial->count; i++) {
        size_t other_count = 0;
        const tacpath_point *other = tacpath_search_route(trial->rigs[i].search, &other_count);
        require(trial, other_count == count && memcmp(route, other, count * sizeof *route) == 0,
                "two kernels gave different routes");
    }
}

static void check_query(struct trial *trial, const struct oracle *oracle, tacpath_point start,
                        tacpath_point goal)
{
    const bool reachable = isfinite(oracle_best(oracle, goal));
    for (size_t i = 0; i < trial->count; i++) {
        tacpath_search *search = trial->rigs[i].search;
        require(trial,
                tacpath_search_find(search, start, goal, NULL) ==
                    (reachable ? TACPATH_OK : TACPATH_NO_PATH),
                "wrong status");
        for (tacpath_counter counter = 0; counter <= TACPATH_COUNT_GENERATED; counter++)
            assert_int_equal(tacpath_search_count(search, counter),
                             tacpath_search_count(trial->rigs[0].search, counter));
    }
    if (reachable)
        check_route(trial, oracle, start, goal);
}

/* Half of the goals are close by, where the two ends share most of their parts. */
static void check_queries(struct trial *trial)
{
    tacpath_point start;
    if (!random_walkable(&trial->random, trial->map, &start))
        return;
    struct oracle oracle = oracle_new(trial->map, trial->rigs[0].field);
    oracle_solve(&oracle, start);
    tacpath_point last = start;
    for (int i = 0; i < GOALS; i++) {
        tacpath_point goal = random_cell(&trial->random, trial->map);
        if (i % 2 == 0)
            goal = (tacpath_point){start.x + goal.x % 15 - 7, start.y + goal.y % 15 - 7};
        if (!tacpath_map_is_wall(trial->map, goal))
            check_query(trial, &oracle, start, last = goal);
    }
    if (tacpath_search_find(trial->exact, start, last, NULL) == TACPATH_OK &&
        tacpath_search_find(trial->rigs[0].search, start, last, NULL) == TACPATH_OK)
        require(trial,
                tacpath_search_cost(trial->exact) == tacpath_search_cost(trial->rigs[0].search),
                "the cost is not exactly the least");
    oracle_free(&oracle);
}

static void set_walls(struct trial *trial, int32_t longest_side, bool wall)
{
    const tacpath_area whole = tacpath_map_area(trial->map);
    const tacpath_point corner = random_cell(&trial->random, trial->map);
    const int32_t right = corner.x + random_between(&trial->random, 1, longest_side);
    const int32_t bottom = corner.y + random_between(&trial->random, 1, longest_side);
    for (tacpath_point cell = corner; cell.y < tp_min(bottom, whole.height); cell.y++)
        for (cell.x = corner.x; cell.x < tp_min(right, whole.width); cell.x++)
            assert_ok(tacpath_map_set_wall(trial->map, cell, wall, NULL));
}

static void edit(struct trial *trial)
{
    if (one_in(trial, 5))
        assert_ok(tacpath_map_set_threat(trial->map, 0, random_cell(&trial->random, trial->map), 9,
                                         1, NULL));
    else if (one_in(trial, 3))
        random_edit(&trial->random, trial->map);
    else if (one_in(trial, 2))
        set_walls(trial, 50, one_in(trial, 3));
    else
        for (int32_t doors = random_between(&trial->random, 1, 40); doors > 0; doors--)
            set_walls(trial, 1, one_in(trial, 4));
}

/* Leaves a repair half done, for the next edits to overtake. */
static void begin_preparing(struct trial *trial)
{
    const uint64_t budget = (uint64_t)random_between(&trial->random, 1, 60000);
    for (size_t i = 0; i < trial->count; i++)
        assert_true(prepare_slice(trial, i, budget) >= 0);
}

static uint64_t digest(const struct tp_hierarchy *hierarchy)
{
    uint64_t sum = 0;
    for (size_t id = TP_ROOT; id < hierarchy->part_count; id++) {
        const struct tp_part *part = &hierarchy->parts[id];
        for (size_t i = 0; i < tp_front_size(part); i++)
            sum = (sum * 31 + part->front[i].x) * 31 + part->front[i].y;
        for (size_t i = 0; !tp_is_leaf(part) && i < TP_FLOWS * tp_front_size(part) * part->own; i++)
            sum = sum * 31 + part->costs[TP_OUTWARD][i];
        for (size_t i = 0; part->keeps_matrix && i < (size_t)part->rim * part->rim; i++)
            sum = sum * 31 + part->matrix[i];
    }
    return sum;
}

/* Few routes would show a part that a repair had missed, but redoing them all does. */
static void check_nothing_was_missed(const struct trial *trial)
{
    struct tp_work work = {.field = trial->rigs[trial->count - 1].field, .budget = UINT64_MAX};
    struct tp_hierarchy *hierarchy = work.field->hierarchy;
    const uint64_t repaired = digest(hierarchy);
    for (size_t id = TP_ROOT; id < hierarchy->part_count; id++) {
        struct tp_part *part = &hierarchy->parts[id];
        part->needs_shaping = part->needs_visit = part->needs_solving = true;
    }
    assert_ok(tp_hierarchy_shape(&work));
    assert_ok(tp_hierarchy_solve(&work));
    require(trial, digest(hierarchy) == repaired, "a repair missed a part");
}

static void add_rigs(struct trial *trial)
{
    const struct tp_kernels *all[MOST_KERNELS] = {tp_portable_kernels(), tp_avx2_kernels(),
                                                  tp_avx512_kernels()};
    for (size_t i = 0; i < MOST_KERNELS; i++) {
        if (!all[i])
            continue;
        struct rig rig = {trial->map, tacpath_field_new(trial->map, NULL, NULL), NULL};
        rig.search = tacpath_search_new(rig.field, "hierarchy", NULL);
        assert_non_null(rig.search);
        trial->kernels[trial->count] = all[i];
        trial->rigs[trial->count++] = rig;
        while (!rig.field->hierarchy && prepare_slice(trial, trial->count - 1, 1) > 0)
            continue;
    }
    trial->exact = tacpath_search_new(trial->rigs[0].field, "dijkstra", NULL);
}

static void check_map(uint64_t seed, int32_t longest_side)
{
    struct trial trial = {.random = {seed}, .seed = seed};
    trial.map = random_map(&trial.random, longest_side);
    for (int32_t blocks = random_between(&trial.random, 0, 6); blocks > 0; blocks--)
        set_walls(&trial, 40, one_in(&trial, 2));
    add_rigs(&trial);
    for (int round = 0; round < ROUNDS; round++) {
        prepare_all(&trial);
        check_queries(&trial);
        check_nothing_was_missed(&trial);
        edit(&trial);
        if (one_in(&trial, 3)) {
            begin_preparing(&trial);
            edit(&trial);
        }
    }
    tacpath_search_free(trial.exact);
    for (size_t i = 0; i < trial.count; i++) {
        tacpath_search_free(trial.rigs[i].search);
        tacpath_field_free(trial.rigs[i].field);
    }
    tacpath_map_free(trial.map);
}

static void maps_of_a_few_cuts(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < random_rounds(60); seed++)
        check_map(seed, 60);
}

static void maps_of_many_cuts(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < random_rounds(16); seed++)
        check_map(seed, 160);
}

/* Where two cuts meet, this can move a cell from the lower one to the higher. */
static void walls_beside_cuts_open_one_by_one(void **state)
{
    (void)state;
    enum { SIDE = 56 };
    for (uint64_t seed = 0; seed < random_rounds(2); seed++) {
        struct trial trial = {.random = {seed}, .seed = seed, .count = 1};
        trial.map = tacpath_map_new(SIDE, SIDE, NULL);
        for (int walls = 0; walls < SIDE * SIDE / 5; walls++)
            set_walls(&trial, 1, true);
        const struct rig rig = trial.rigs[0] = rig_on(trial.map, "hierarchy");
        for (int32_t i = 0; i < (SIDE - 2) * (SIDE - 2); i++) {
            const tacpath_point cell = {1 + i % (SIDE - 2), 1 + i / (SIDE - 2)};
            uint32_t is_cut[9];
            assert_ok(tacpath_field_get_hierarchy(rig.field, TACPATH_HIERARCHY_IS_CUT,
                                                  (tacpath_area){cell.x - 1, cell.y - 1, 3, 3},
                                                  is_cut, NULL));
            if (!tacpath_map_is_wall(rig.map, cell) || !(is_cut[1] || is_cut[3]))
                continue;
            assert_ok(tacpath_map_set_wall(rig.map, cell, false, NULL));
            rig_prepare(rig);
            check_nothing_was_missed(&trial);
        }
        rig_free(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(maps_of_a_few_cuts),
                                       cmocka_unit_test(maps_of_many_cuts),
                                       cmocka_unit_test(walls_beside_cuts_open_one_by_one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
