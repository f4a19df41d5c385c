/*
 * Features that are tested alone elsewhere, together. Searches of random names share a field and
 * keep their work, while doors, units, guards and the time change. Each answer is held against a
 * new field on a copy of the map.
 */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "search/oracle.h"
#include "search/random_map.h"
#include "search/rig.h"

enum { SEARCHES = 4, TURNS = 40, NAME_SIZE = 160, GOALS = 3 };
enum question { ANY, COVER, WITHIN, FLOOD, ROUTE };

struct trial {
    uint64_t seed, answers;
    tp_random random;
    const char *pricing;
    struct rig rig;   /* its search is the one in hand */
    struct rig fresh; /* on the map as it was when the field was last prepared */
    bool lags;
    struct oracle oracle;
    enum question question;
    tacpath_point start, goals[GOALS];
    double within;
};

static void require(const struct trial *trial, bool holds, const char *what)
{
    if (holds)
        return;
    char name[NAME_SIZE];
    tacpath_search_name(trial->rig.search, name, sizeof name);
    print_map(trial->rig.map);
    fail_msg("seed %" PRIu64 ", %s, question %d from %d,%d to %d,%d: %s", trial->seed, name,
             trial->question, trial->start.x, trial->start.y, trial->goals[0].x, trial->goals[0].y,
             what);
}

static bool one_in(struct trial *trial, uint32_t chances)
{
    return tp_random_below(&trial->random, chances) == 0;
}

#define PICK(trial, list) ((list)[tp_random_below(&(trial)->random, TP_COUNT(list))])

static bool at_most(double value, double limit)
{
    return value <= limit * (1 + 1e-6);
}

static bool is_near(double value, double expected)
{
    return at_most(value, expected) && at_most(expected, value);
}

static void set_guard(tacpath_map *map, tacpath_point home, tacpath_point stop)
{
    const bool turns = home.x % 2 == stop.x % 2;
    if (tacpath_map_threat_count(map) > 0)
        assert_ok(tacpath_map_remove_threat(map, 0, NULL));
    const size_t last = tacpath_map_threat_count(map);
    assert_ok(tacpath_map_set_threat(map, last, home, 30, 6, NULL));
    assert_ok(tacpath_map_set_cone(map, last, 120, 0, turns ? 90 : 0, NULL));
    assert_ok(tacpath_map_set_patrol(map, last, &stop, !turns, 0, NULL));
}

static void edit(struct trial *trial)
{
    static const char *const units[] = {"tank", "default"};
    tacpath_map *map = trial->rig.map;
    tp_random *random = &trial->random;
    const tacpath_point cell = random_cell(random, map), other = random_cell(random, map);
    const char tile = "#rfm"[random_between(random, 0, 3)];
    const char *unit = PICK(trial, units);
    const int32_t amount = random_between(random, 0, 3);
    switch (random_between(random, 0, 11)) {
    case 0:
    case 1:
        assert_ok(tacpath_map_set_closed(
            map, amount > 0 ? (tacpath_area){cell.x, cell.y, 1, 1} : tacpath_map_area(map),
            amount > 0, NULL));
        break;
    case 2:
        assert_ok(tacpath_map_set_opaque(map, tile, amount % 2, NULL));
        if (amount == 0 && tacpath_map_get_unit_size(map, "default") > 0)
            assert_ok(tacpath_map_remove_unit(map, "default", NULL));
        break;
    case 3:
        assert_ok(tacpath_map_set_unit_size(map, unit, 1 + (amount == 0), NULL));
        assert_ok(
            tacpath_map_set_unit_weight(map, unit, "threat", amount ? amount - 1. : NAN, NULL));
        break;
    case 4:
        assert_ok(tacpath_map_set_unit_tile(map, unit, tile, (tacpath_tile_kind)amount,
                                            amount == TACPATH_TILE_TERRAIN ? 3 : 0, NULL));
        break;
    case 5:
        set_guard(map, cell, other);
        break;
    case 6:
    case 7:
        assert_ok(tacpath_map_set_time(map, random_between(random, 0, 30), NULL));
        break;
    case 8:
        if (cell.x != other.x)
            assert_ok(tacpath_map_set_edge(map, tacpath_map_edge_count(map), cell, other, NULL));
        break;
    default:
        random_edit(random, map);
    }
}

/* Never too high, and far from consistent. */
static double erratic(void *context, tacpath_point cell, tacpath_point goal)
{
    double cheapest = 0;
    assert_ok(tacpath_field_cost_range(context, &cheapest, NULL, NULL));
    return hypot(cell.x - goal.x, cell.y - goal.y) * cheapest * ((cell.x * 7 + cell.y * 3) % 5 > 1);
}

static double wild(void *context, const tacpath_field *field, tacpath_point cell,
                   tacpath_point goal)
{
    (void)context;
    (void)field;
    static const double values[] = {0, 3, 500, -1, NAN, INFINITY, 40};
    return values[(size_t)(cell.x + 3 * cell.y + goal.x) % TP_COUNT(values)];
}

static const char *pick_from_catalog(struct trial *trial, tacpath_catalog_kind kind)
{
    uint32_t count = 1;
    while (tacpath_catalog(kind, count, TACPATH_CATALOG_NAME))
        count++;
    return tacpath_catalog(kind, tp_random_below(&trial->random, count), TACPATH_CATALOG_NAME);
}

static tacpath_search *try_a_name(struct trial *trial, const char *algorithm)
{
    static const char *const keys[] = {"regions=on", "smooth=on", "ties=oldest", "ties=high-g",
                                       "bound=1",    "bound=1.5", "horizon=3",   "side=2",
                                       "wild",       "count=2"};
    char name[NAME_SIZE];
    size_t length = (size_t)snprintf(name, sizeof name, "%s", algorithm);
    for (int part = 0; part < 4; part++)
        if (one_in(trial, 2))
            length += (size_t)snprintf(name + length, sizeof name - length, ":%s",
                                       part ? PICK(trial, keys)
                                            : pick_from_catalog(trial, TACPATH_HEURISTICS));
    tacpath_error error;
    tacpath_search *search = tacpath_search_new(trial->rig.field, name, &error);
    assert_true(search || error.status == TACPATH_ERROR_ARGUMENT);
    return search;
}

static tacpath_search *new_search(struct trial *trial)
{
    const tacpath_area area = tacpath_map_area(trial->rig.map);
    const char *algorithm = pick_from_catalog(trial, TACPATH_ALGORITHMS);
    /* The work of ida grows with the square of the cells. */
    if (strcmp(algorithm, "ida") == 0 && area.width * area.height > 40)
        algorithm = "dstar-lite";
    tacpath_search *search = NULL;
    while (!search)
        search = try_a_name(trial, algorithm);
    if (one_in(trial, 6) && !(tacpath_search_traits(search) & TACPATH_TRAIT_IGNORES_H))
        assert_ok(tacpath_search_set_heuristic(search, erratic, trial->rig.field, 1, NULL));
    return search;
}

static bool is_timed(const struct trial *trial)
{
    return (tacpath_search_traits(trial->rig.search) & TACPATH_TRAIT_TIMED) &&
           tacpath_map_threats_move(trial->rig.map);
}

/* False if it is rightly refused. Edits may come between its slices. */
static bool prepare(struct trial *trial)
{
    tacpath_error error;
    tacpath_status status = TACPATH_IN_PROGRESS;
    const uint64_t budget = one_in(trial, 3) ? 300 : TACPATH_UNLIMITED;
    while ((status = tacpath_field_prepare(trial->rig.field, trial->rig.search, budget, &error)) ==
           TACPATH_IN_PROGRESS)
        if (one_in(trial, 20))
            edit(trial);
    if (trial->lags) /* it may have finished on an earlier map */
        status =
            tacpath_field_prepare(trial->rig.field, trial->rig.search, TACPATH_UNLIMITED, &error);
    require(trial, status == TACPATH_OK || strstr(error.message, "normali"), error.message);
    rig_free(trial->fresh);
    tacpath_map *copy = tacpath_map_copy(trial->rig.map, NULL);
    tacpath_field *field = tacpath_field_new(copy, trial->pricing, NULL);
    trial->fresh = (struct rig){copy, field, tacpath_search_new(field, "timed", NULL)};
    assert_ok(tacpath_field_prepare(field, NULL, TACPATH_UNLIMITED, NULL));
    while (trial->lags && !(tacpath_search_traits(trial->rig.search) & TACPATH_TRAIT_TIMED) &&
           one_in(trial, 2))
        edit(trial);
    return status == TACPATH_OK;
}

static bool can_stand(const struct trial *trial, tacpath_point cell)
{
    return tacpath_field_first_blocked(trial->fresh.field, &cell, 1) == 1;
}

static void find_room(struct trial *trial, tacpath_point *cell, bool moves)
{
    for (int attempt = 0; attempt < 20 && (moves || !can_stand(trial, *cell)); attempt++) {
        *cell = random_cell(&trial->random, trial->rig.map);
        moves = false;
    }
}

static tacpath_status ask(struct trial *trial)
{
    tacpath_search *search = trial->rig.search;
    trial->question = (enum question)random_between(&trial->random, 0, 5 * ROUTE);
    trial->within = random_between(&trial->random, 0, 40) + 0.123456;
    find_room(trial, &trial->start, one_in(trial, 2));
    for (size_t i = 0; i < GOALS; i++)
        find_room(trial, &trial->goals[i], one_in(trial, 12));
    if (one_in(trial, 20))
        trial->start = trial->goals[0];
    switch (trial->question) {
    case ANY:
        return tacpath_search_start_any(search, trial->start, trial->goals, GOALS, NULL);
    case COVER:
        return tacpath_search_start_cover(search, trial->start, NULL);
    case WITHIN:
        return tacpath_search_start_within(search, trial->start, trial->within, NULL);
    case FLOOD:
        return tacpath_search_start_flood(search, trial->goals[0], NULL);
    default:
        trial->question = ROUTE;
        return tacpath_search_start(search, trial->start, trial->goals[0], NULL);
    }
}

static bool should_be_refused(const struct trial *trial)
{
    char name[NAME_SIZE];
    tacpath_search_name(trial->rig.search, name, sizeof name);
    const size_t goals = trial->question == ANY ? GOALS : trial->question >= FLOOD;
    bool is_refused = trial->question != FLOOD && !can_stand(trial, trial->start);
    for (size_t i = 0; i < goals; i++)
        is_refused |= !can_stand(trial, trial->goals[i]);
    return is_refused || (trial->question == ROUTE && is_timed(trial) && strstr(name, "smooth"));
}

static double least_cost(const struct trial *trial)
{
    const struct oracle *oracle = &trial->oracle;
    double least = INFINITY;
    for (int32_t i = 0; trial->question == COVER && i < oracle->width * oracle->height; i++) {
        double threat = 0;
        const tacpath_area cell = {i % oracle->width, i / oracle->width, 1, 1};
        assert_ok(tacpath_field_get_layer(trial->fresh.field, "threat", cell, &threat, NULL));
        least = threat > 0 ? least : fmin(least, oracle->best[i]);
    }
    const size_t goals = trial->question == ANY ? GOALS : trial->question != COVER;
    for (size_t i = 0; i < goals; i++)
        least = fmin(least, oracle_best(oracle, trial->goals[i]));
    return least;
}

static void check_route(const struct trial *trial, double least)
{
    const tacpath_search *search = trial->rig.search;
    const bool has_ticks = trial->question == ROUTE && is_timed(trial);
    if (has_ticks) {
        rig_prepare(trial->fresh);
        assert_ok(tacpath_search_find(trial->fresh.search, trial->start, trial->goals[0], NULL));
        least = tacpath_search_cost(trial->fresh.search);
    }
    size_t count = 0;
    const tacpath_point *route = tacpath_search_route(search, &count);
    assert_cell(route[0], trial->start.x, trial->start.y);
    if (trial->question >= WITHIN)
        assert_cell(route[count - 1], trial->goals[0].x, trial->goals[0].y);
    double cost = 0, line_cost = 0;
    const int64_t tick = has_ticks ? tacpath_map_get_time(trial->rig.map) : TACPATH_FROZEN;
    require(trial,
            tacpath_field_sum_route(trial->fresh.field, NULL, route, count, tick, &cost, NULL) ==
                TACPATH_OK,
            "a step is not legal");
    require(trial, is_near(cost, tacpath_search_cost(search)), "the cost is not the route's");
    const double bound = trial->question == ROUTE ? tacpath_search_bound(search) : 1;
    require(trial, at_most(least, cost) && (isinf(bound) || at_most(cost, bound * least)),
            "the bound is broken");
    const tacpath_point *line = tacpath_search_line(search, &count, &line_cost);
    if (line)
        require(trial, isfinite(line_cost) && !memcmp(line, route, sizeof *line), "a bad line");
}

static void check_answer(struct trial *trial, tacpath_status status)
{
    const tacpath_area area = tacpath_map_area(trial->rig.map);
    const size_t cells = (size_t)area.width * (size_t)area.height;
    double *costs = calloc(2 * cells, sizeof *costs);
    assert_non_null(costs);
    assert_ok(tacpath_field_get_costs(trial->fresh.field, area, costs, NULL));
    trial->oracle = (struct oracle){
        area.width, area.height, tacpath_map_get_diagonals(trial->fresh.map), costs, costs + cells};
    oracle_solve(&trial->oracle, trial->start);

    double least = least_cost(trial);
    if (trial->question == FLOOD) {
        double g = 0;
        assert_ok(status);
        assert_ok(tacpath_search_get_scores(trial->rig.search, TACPATH_SCORE_G,
                                            (tacpath_area){trial->start.x, trial->start.y, 1, 1},
                                            &g, NULL));
        require(trial,
                isnan(g) ? isinf(least) || !can_stand(trial, trial->start) : is_near(g, least),
                "a wrong cost to the goal");
    } else {
        if (trial->question == WITHIN) {
            status = tacpath_search_route_to(trial->rig.search, trial->goals[0], NULL);
            least = least <= trial->within ? least : INFINITY;
        }
        require(trial, status == (isinf(least) ? TACPATH_NO_PATH : TACPATH_OK), "a wrong status");
        if (status == TACPATH_OK)
            check_route(trial, least);
    }
    /* The sanitizers watch this. */
    assert_ok(tacpath_search_get_scores(trial->rig.search, TACPATH_SCORE_F, area, costs, NULL));
    trial->answers++;
    free(costs);
}

static void take_turn(struct trial *trial)
{
    while (one_in(trial, 2))
        edit(trial);
    if (!prepare(trial))
        return;
    tacpath_status status = ask(trial);
    if (status == TACPATH_OK && one_in(trial, 3)) {
        const uint64_t expansions = tp_random_below(&trial->random, 20);
        assert_true(tacpath_search_advance(trial->rig.search, expansions, NULL) >= 0);
        if (one_in(trial, 4))
            return;
        edit(trial);
        if (!prepare(trial))
            return;
    }
    if (status == TACPATH_OK)
        status = tacpath_search_advance(trial->rig.search, TACPATH_UNLIMITED, NULL);
    require(trial, should_be_refused(trial) == (status == TACPATH_ERROR_ARGUMENT),
            "wrongly refused, or not refused");
    if (status != TACPATH_ERROR_ARGUMENT)
        check_answer(trial, status);
}

static uint64_t check_world(uint64_t seed)
{
    static const char *const pricings[] = {"jps", "jps:unit=tank", "jps:unit=tank:threat=2",
                                           "jps:costs=off"};
    struct trial trial = {.seed = seed, .random = {seed}};
    tacpath_map *map = trial.rig.map = random_map(&trial.random, seed % 20 == 0 ? 50 : 12);
    assert_ok(tacpath_map_set_unit_size(map, "tank", 1, NULL));
    assert_ok(tacpath_map_name_heuristic(map, "wild", wild, NULL, NULL));
    trial.pricing = PICK(&trial, pricings);
    trial.rig.field = tacpath_field_new(map, trial.pricing, NULL);
    assert_non_null(trial.rig.field);
    tacpath_field_set_moving_threats(trial.rig.field, one_in(&trial, 2));
    trial.lags = one_in(&trial, 3);
    tacpath_field_allow_stale(trial.rig.field, trial.lags);
    tacpath_search *searches[SEARCHES];
    for (size_t i = 0; i < SEARCHES; i++)
        searches[i] = new_search(&trial);
    for (int turn = 0; turn < TURNS; turn++) {
        trial.rig.search = PICK(&trial, searches);
        take_turn(&trial);
    }
    for (size_t i = 0; i < SEARCHES; i++)
        tacpath_search_free(searches[i]);
    trial.rig.search = NULL;
    rig_free(trial.rig);
    rig_free(trial.fresh);
    return trial.answers;
}

static void every_answer_is_right(void **state)
{
    (void)state;
    const uint64_t worlds = random_rounds(600);
    uint64_t answers = 0;
    for (uint64_t seed = 0; seed < worlds; seed++)
        answers += check_world(seed);
    print_message("%" PRIu64 " answers in %" PRIu64 " worlds\n", answers, worlds);
    assert_true(answers > worlds * TURNS / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_answer_is_right)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
