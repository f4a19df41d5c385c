/* Every algorithm, heuristic and rule against a plain Dijkstra, on random maps as they change. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "search/oracle.h"
#include "search/random_map.h"
#include "support/unit.h"

enum { MOST_SEARCHES = 256, NAME_SIZE = 64, QUERIES_PER_MAP = 3 };

struct trial {
    tp_random random;
    tacpath_map *map;
    tacpath_field *field;
    struct oracle oracle;
    tacpath_point start, goal;
    tacpath_search *searches[MOST_SEARCHES];
    size_t search_count;
};

struct tally {
    uint64_t expanded, generated;
};

static void require(const struct trial *trial, const tacpath_search *search, bool holds,
                    const char *what)
{
    if (holds)
        return;
    char name[NAME_SIZE];
    tacpath_search_name(search, name, sizeof name);
    print_map(trial->map);
    fail_msg("%s from %d,%d to %d,%d: %s (cost %.9f, best %.9f, bound %f)", name, trial->start.x,
             trial->start.y, trial->goal.x, trial->goal.y, what, tacpath_search_cost(search),
             oracle_best(&trial->oracle, trial->goal), tacpath_search_bound(search));
}

static bool same_cell(tacpath_point a, tacpath_point b)
{
    return a.x == b.x && a.y == b.y;
}

static bool nearly_at_most(double value, double limit)
{
    return value <= limit * (1 + 1e-6);
}

static void check_route(const struct trial *trial, const tacpath_search *search)
{
    size_t count = 0;
    const tacpath_point *route = tacpath_search_route(search, &count);
    require(trial, search,
            same_cell(route[0], trial->start) && same_cell(route[count - 1], trial->goal),
            "the route has other ends");
    double cost = 0;
    double length = 0;
    for (size_t i = 1; i < count; i++) {
        cost += oracle_step(&trial->oracle, route[i - 1], route[i]);
        length += hypot(route[i].x - route[i - 1].x, route[i].y - route[i - 1].y);
    }
    const double reported = tacpath_search_cost(search);
    const double bound = tacpath_search_bound(search);
    require(trial, search, isfinite(cost), "a step is not legal");
    require(trial, search, nearly_at_most(cost, reported) && nearly_at_most(reported, cost),
            "the route does not cost what is reported");
    require(trial, search, fabs(tacpath_search_length(search) - length) < 1e-6, "wrong length");
    require(trial, search,
            isinf(bound) || nearly_at_most(cost, bound * oracle_best(&trial->oracle, trial->goal)),
            "the bound is broken");
}

static void count_event(void *context, tacpath_event event, tacpath_point cell, tacpath_point from)
{
    (void)cell;
    (void)from;
    struct tally *tally = context;
    tally->expanded += event == TACPATH_EVENT_EXPANDED;
    tally->generated += event == TACPATH_EVENT_GENERATED || event == TACPATH_EVENT_IMPROVED ||
                        event == TACPATH_EVENT_PUT_BACK;
}

/* An observer also takes the search off its specialised loops, so this compares those. */
static void check_stepping(struct trial *trial, tacpath_search *search, tacpath_status outcome)
{
    const struct tally ran = {tacpath_search_count(search, TACPATH_COUNT_EXPANDED),
                              tacpath_search_count(search, TACPATH_COUNT_GENERATED)};
    const uint64_t reopened = tacpath_search_count(search, TACPATH_COUNT_REOPENED);
    const double cost = tacpath_search_cost(search);

    struct tally seen = {0};
    tacpath_search_forget(search);
    tacpath_search_set_observer(search, count_event, &seen);
    assert_int_equal(tacpath_search_start(search, trial->start, trial->goal, NULL), TACPATH_OK);
    tacpath_status status = TACPATH_IN_PROGRESS;
    while (status == TACPATH_IN_PROGRESS)
        status = tacpath_search_advance(search, tp_random_below(&trial->random, 4), NULL);
    tacpath_search_set_observer(search, NULL, NULL);

    require(trial, search,
            status == outcome && seen.expanded == ran.expanded && seen.generated == ran.generated &&
                tacpath_search_count(search, TACPATH_COUNT_EXPANDED) == ran.expanded &&
                tacpath_search_count(search, TACPATH_COUNT_REOPENED) == reopened &&
                (status != TACPATH_OK || tacpath_search_cost(search) == cost),
            "stepping differs from running");
}

static bool may_reopen(const tacpath_search *search)
{
    char name[NAME_SIZE];
    tacpath_search_name(search, name, sizeof name);
    const bool pruned = strstr(name, "soaa:") || strstr(name, "jps:");
    const bool reopens_if_inflated = pruned || strstr(name, "dstar-lite:");
    return strstr(name, "ida:") || strstr(name, ":wall") || strstr(name, ":custom") ||
           tacpath_search_count(search, TACPATH_COUNT_FALLBACKS) > 0 ||
           (reopens_if_inflated && tacpath_search_bound(search) > 1);
}

static void check_search(struct trial *trial, tacpath_search *search)
{
    assert_int_equal(tacpath_field_prepare(trial->field, search, TACPATH_UNLIMITED, NULL),
                     TACPATH_OK);
    tacpath_search_forget(search); /* test-textbook.c tests the reuse of work */
    const tacpath_status status = tacpath_search_find(search, trial->start, trial->goal, NULL);
    const bool reachable = isfinite(oracle_best(&trial->oracle, trial->goal));
    require(trial, search, status == (reachable ? TACPATH_OK : TACPATH_NO_PATH), "wrong status");
    if (reachable)
        check_route(trial, search);
    require(trial, search,
            tacpath_search_count(search, TACPATH_COUNT_REOPENED) == 0 || may_reopen(search),
            "a consistent heuristic reopened a cell");
    check_stepping(trial, search, status);
}

/* At most twice the true cost, and wildly inconsistent. */
static double erratic_estimate(void *context, tacpath_point cell, tacpath_point goal)
{
    const struct trial *trial = context;
    double cheapest = 0;
    assert_int_equal(tacpath_field_cost_range(trial->field, &cheapest, NULL, NULL), TACPATH_OK);
    tp_random noise = {(uint64_t)(cell.y * 1000 + cell.x)};
    return hypot(cell.x - goal.x, cell.y - goal.y) * cheapest * tp_random_below(&noise, 3);
}

static tacpath_search *add_search(struct trial *trial, const char *algorithm, const char *heuristic,
                                  const char *key)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s%s%s%s", algorithm, *heuristic ? ":" : "", heuristic, key);
    if (tacpath_check_name(name, NULL) != TACPATH_OK)
        return NULL;
    assert_true(trial->search_count < MOST_SEARCHES);
    tacpath_search *search = tacpath_search_new(trial->field, name, NULL);
    assert_non_null(search);
    return trial->searches[trial->search_count++] = search;
}

static void add_searches(struct trial *trial, const char *algorithm)
{
    static const char *const bounds[] = {":bound=1", ":bound=1.1", ":bound=2", ":bound=10"};
    const char *bound = bounds[tp_random_below(&trial->random, 4)];
    static const char *const ties[] = {":ties=oldest", ":ties=high-g", ":ties=low-g:bound=2",
                                       ":ties=newest"};
    const char *tie = ties[tp_random_below(&trial->random, 4)];
    const size_t tied = tp_random_below(&trial->random, 8);
    const char *heuristic = NULL;
    for (size_t i = 0; (heuristic = tacpath_catalog(TACPATH_HEURISTICS, i, TACPATH_CATALOG_NAME));
         i++) {
        add_search(trial, algorithm, heuristic, "");
        add_search(trial, algorithm, heuristic, bound);
        if (i == tied)
            add_search(trial, algorithm, heuristic, tie);
    }
    add_search(trial, algorithm, "", "");
    add_search(trial, algorithm, "", tie);
    add_search(trial, algorithm, "landmarks", ":count=3");
    tacpath_search *custom = add_search(trial, algorithm, "", bound);
    if (custom && !(tacpath_search_traits(custom) & TACPATH_TRAIT_IGNORES_H))
        assert_int_equal(tacpath_search_set_heuristic(custom, erratic_estimate, trial, 2, NULL),
                         TACPATH_OK);
}

static uint64_t check_query(struct trial *trial)
{
    if (!random_walkable(&trial->random, trial->map, &trial->start) ||
        !random_walkable(&trial->random, trial->map, &trial->goal))
        return 0;
    assert_int_equal(tacpath_field_prepare(trial->field, NULL, TACPATH_UNLIMITED, NULL),
                     TACPATH_OK);
    trial->oracle = oracle_new(trial->map, trial->field);
    oracle_solve(&trial->oracle, trial->start);
    for (size_t i = 0; i < trial->search_count; i++)
        check_search(trial, trial->searches[i]);
    oracle_free(&trial->oracle);
    return trial->search_count;
}

/* Edits the map after every slice of preparing, which has to finish all the same. */
static void prepare_under_edits(struct trial *trial)
{
    enum { MOST_SLICES = 20000 };
    const uint32_t count = (uint32_t)trial->search_count;
    tacpath_search *search = trial->searches[tp_random_below(&trial->random, count)];
    const uint64_t budget = (uint64_t)random_between(&trial->random, 200, 3000);
    const bool only_threats = tp_random_below(&trial->random, 2);
    tacpath_status status = TACPATH_IN_PROGRESS;
    for (int slice = 0; slice < MOST_SLICES && status == TACPATH_IN_PROGRESS; slice++) {
        if (only_threats)
            random_threat(&trial->random, trial->map, 0);
        else
            random_edit(&trial->random, trial->map);
        status = tacpath_field_prepare(trial->field, search, budget, NULL);
    }
    assert_int_equal(status, TACPATH_OK);
    tacpath_point cell;
    if (random_walkable(&trial->random, trial->map, &cell))
        assert_int_equal(tacpath_search_find(search, cell, cell, NULL), TACPATH_OK);
}

static uint64_t check_map(uint64_t seed, int32_t longest_side)
{
    struct trial trial = {.random = {seed}};
    trial.map = random_map(&trial.random, longest_side);
    trial.field = tacpath_field_new(trial.map, NULL, NULL);
    assert_non_null(trial.field);
    tacpath_field_set_moving_threats(trial.field, seed % 4 == 0);
    /* The work of ida grows with the square of the cells. */
    const tacpath_area area = tacpath_map_area(trial.map);
    const bool suits_ida = area.width * area.height <= (seed % 50 == 0 ? 200 : 40);
    const char *algorithm = NULL;
    for (size_t i = 0; (algorithm = tacpath_catalog(TACPATH_ALGORITHMS, i, TACPATH_CATALOG_NAME));
         i++)
        if (suits_ida || strcmp(algorithm, "ida") != 0)
            add_searches(&trial, algorithm);

    uint64_t queries = 0;
    for (int round = 0; round < QUERIES_PER_MAP; round++) {
        queries += check_query(&trial);
        for (int32_t edits = random_between(&trial.random, 0, 2); edits > 0; edits--)
            random_edit(&trial.random, trial.map);
        if (round == 1 && seed % 3 == 0)
            prepare_under_edits(&trial);
    }
    for (size_t i = 0; i < trial.search_count; i++)
        tacpath_search_free(trial.searches[i]);
    tacpath_field_free(trial.field);
    tacpath_map_free(trial.map);
    return queries;
}

static void check_maps(uint64_t count, int32_t longest_side)
{
    uint64_t queries = 0;
    for (uint64_t seed = 0; seed < count; seed++)
        queries += check_map(seed, longest_side);
    print_message("%" PRIu64 " queries on %" PRIu64 " maps\n", queries, count);
    assert_true(queries > count * 100);
}

static void small_maps(void **state)
{
    (void)state;
    check_maps(random_rounds(2000), 14);
}

static void maps_of_several_blocks(void **state)
{
    (void)state;
    check_maps(random_rounds(60), 70);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(small_maps),
                                       cmocka_unit_test(maps_of_several_blocks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
