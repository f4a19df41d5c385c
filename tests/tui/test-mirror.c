/* The simulator's copy of a search says what the library does, for every search. */
#include "base/random.h"
#include "support/unit.h"
#include "tui/search/pane.h"

static void go_to(pane *shown, endpoints ends, uint64_t target)
{
    while (pane_work(shown, ends, target))
        continue;
    assert_true(shown->query.outcome >= 0);
}

static tacpath_map *random_map(tp_random *random, endpoints ends, tacpath_diagonals rule)
{
    tacpath_map *map = tacpath_map_new(ends.goal.x + 1, ends.goal.y + 1, NULL);
    const tacpath_area area = tacpath_map_area(map);
    for (size_t index = 1; index + 1 < area_size(area); index++)
        tacpath_map_set_wall(map, area_point(area, index), tp_random_below(random, 7) == 0, NULL);
    if (tp_random_below(random, 2))
        tacpath_map_set_threat(map, 0, (tacpath_point){9, 4}, 5, 4, NULL);
    tacpath_map_set_diagonals(map, rule, NULL);
    return map;
}

static void check_cells(const pane *shown)
{
    const mirror *seen = &shown->mirror;
    const tacpath_search *search = shown->query.search;
    assert_int_equal(seen->position, tacpath_search_count(search, TACPATH_COUNT_EXPANDED));
    for (size_t index = 0; index < area_size(seen->area); index++) {
        const tacpath_point cell = area_point(seen->area, index);
        const mirror_node *node = mirror_node_at(seen, cell);
        uint8_t flags;
        double g;
        tacpath_point parent;
        tacpath_search_get_flags(search, cell_area(cell), &flags, NULL);
        tacpath_search_get_scores(search, TACPATH_SCORE_G, cell_area(cell), &g, NULL);
        assert_int_equal(!(seen->marks[index] & MARK_OPEN), !(flags & TACPATH_CELL_OPEN));
        assert_int_equal(!(seen->marks[index] & MARK_EXPANDED), !(flags & TACPATH_CELL_EXPANDED));
        assert_int_equal(node != NULL, tacpath_search_parent(search, cell, &parent));
        assert_true(!node || (node->g == g && node->parent == area_index(seen->area, parent)));
    }
}

static void check_cell_of_route(void *context, tacpath_point cell)
{
    const tacpath_point **expected = context;
    assert_true(same_point(cell, *(*expected)--));
}

static void check_search(const tacpath_map *map, endpoints ends, const search_choice *choice)
{
    pane *shown = pane_new(map, choice, &(tacpath_error){0});
    assert_non_null(shown);
    const mirror *seen = &shown->mirror;
    go_to(shown, ends, 0);
    /* The head of the open list on show is what comes next. */
    while (!pane_is_finished(shown)) {
        tacpath_point best;
        mirror_step step;
        const bool has_best = mirror_best_open(seen, &best, 1) == 1;
        go_to(shown, ends, seen->position + 1);
        assert_true(mirror_last_step(seen, &step) || pane_is_finished(shown));
        if (has_best)
            assert_true(same_point(step.cell, best));
        else
            assert_true(pane_is_finished(shown) || step.events[TACPATH_EVENT_FELL_BACK] == 1);
    }
    check_cells(shown);
    go_to(shown, ends, 0);
    assert_true(seen->open_count <= 1);
    go_to(shown, ends, PANE_END);
    check_cells(shown);

    size_t count = 0;
    const tacpath_point *route = tacpath_search_route(shown->query.search, &count);
    if (route && tacpath_search_bound(shown->query.search) == 1) {
        const bool four_way = tacpath_map_get_diagonals(map) == TACPATH_DIAGONALS_NONE;
        route += count - 1;
        assert_int_equal(mirror_walk_back(seen, ends.goal, four_way, check_cell_of_route, &route),
                         count - 1);
    }
    pane_free(shown);
}

static void agrees_with_the_library(void **state)
{
    (void)state;
    const endpoints ends = {{0, 0}, {17, 10}};
    tp_random random = {1};
    for (int round = 0; round < 40; round++) {
        tacpath_map *map = random_map(&random, ends, (tacpath_diagonals)(round % 4));
        search_choice choice = {.bound = round % 5 == 0 ? 2 : 0};
        for (; choice.algorithm < choice_catalog_size(TACPATH_ALGORITHMS); choice.algorithm++)
            for (choice.heuristic = 0; choice.heuristic < choice_catalog_size(TACPATH_HEURISTICS);
                 choice.heuristic++)
                check_search(map, ends, &choice);
        tacpath_map_free(map);
    }
}

static void keeps_enough_steps_in_bounded_memory(void **state)
{
    (void)state;
    const endpoints ends = {{0, 0}, {799, 799}};
    tacpath_map *map = tacpath_map_new(800, 800, NULL);
    search_choice choice;
    assert_int_equal(choice_parse(&choice, "dijkstra", NULL), TACPATH_OK);
    pane *shown = pane_new(map, &choice, &(tacpath_error){0});
    assert_non_null(shown);
    go_to(shown, ends, 300000);
    const size_t capacity = shown->mirror.capacity;
    go_to(shown, ends, 600000);
    assert_int_equal(shown->mirror.capacity, capacity);

    /* The search itself stays where it was, so nothing was replayed. */
    go_to(shown, ends, 500000);
    assert_int_equal(shown->mirror.position, 500000);
    assert_int_equal(tacpath_search_count(shown->query.search, TACPATH_COUNT_EXPANDED), 600000);
    go_to(shown, ends, 600000);
    check_cells(shown);
    pane_free(shown);
    tacpath_map_free(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_library),
        cmocka_unit_test(keeps_enough_steps_in_bounded_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
