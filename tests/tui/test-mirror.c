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
        const mirror_node *from =
            node && mirror_parent(seen, node) ? mirror_parent(seen, node) : node;
        assert_true(!node || (node->g == g && from->cell == area_index(seen->area, parent)));
    }
}

static void check_cell_of_route(void *context, tacpath_point cell)
{
    const tacpath_point **expected = context;
    assert_true(same_point(cell, *(*expected)--));
}

/* The head of the open list on show is what comes next. */
static void check_order(pane *shown, endpoints ends)
{
    enum { ENOUGH_OF_IDA = 500 };
    const mirror *seen = &shown->mirror;
    go_to(shown, ends, 0);
    while (!pane_is_finished(shown) &&
           (seen->position < ENOUGH_OF_IDA || !pane_has_trait(shown, TACPATH_TRAIT_DEPTH_FIRST))) {
        const mirror_node *head;
        mirror_step step;
        const bool has_best = mirror_best_open(seen, &head, 1) == 1;
        const tacpath_point best = has_best ? mirror_cell_of(seen, head) : ends.start;
        const uint64_t next = seen->position + 1;
        go_to(shown, ends, next);
        if (seen->position < next)
            return;
        assert_true(mirror_last_step(seen, &step));
        assert_true(has_best ? same_point(step.cell, best)
                             : step.events[TACPATH_EVENT_FELL_BACK] == 1);
    }
}

static void check_search(const tacpath_map *map, endpoints ends, const search_choice *choice)
{
    pane *shown = pane_new(map, choice, &(tacpath_error){0});
    assert_non_null(shown);
    const mirror *seen = &shown->mirror;
    if (!pane_has_trait(shown, TACPATH_TRAIT_HIERARCHY))
        check_order(shown, ends);
    /* The library tells of one node for each cell, from the start and in the latest pass. */
    if (seen->traits & (TACPATH_TRAIT_HIERARCHY | TACPATH_TRAIT_BOTH_ENDS |
                        TACPATH_TRAIT_DEPTH_FIRST | TACPATH_TRAIT_REUSES_WORK)) {
        pane_free(shown);
        return;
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

static void follows_a_repair_both_ways(void **state)
{
    (void)state;
    const endpoints ends = {{0, 0}, {17, 10}};
    tp_random random = {2};
    tacpath_map *map = random_map(&random, ends, TACPATH_DIAGONALS_CLEAR);
    search_choice choice;
    assert_int_equal(choice_parse(&choice, map, "dstar-lite", NULL), TACPATH_OK);
    pane *shown = pane_new(map, &choice, &(tacpath_error){0});
    assert_non_null(shown);
    const mirror *seen = &shown->mirror;
    const uint32_t cells_between_ends = (uint32_t)((ends.goal.x + 1) * (ends.goal.y + 1) - 2);
    uint64_t withdrawn = 0;
    for (int edit = 0; edit < 300; edit++) {
        check_order(shown, ends);
        withdrawn += seen->events[TACPATH_EVENT_WITHDRAWN];
        for (uint64_t position = seen->position; position-- > 0;) {
            go_to(shown, ends, position);
            for (size_t index = 0; index < seen->open_count; index++)
                mirror_walk_back(seen, mirror_cell_of(seen, &seen->nodes[seen->open[index]]), false,
                                 NULL, NULL);
        }
        go_to(shown, ends, PANE_END);
        for (size_t index = 0; index < area_size(seen->area); index++) {
            uint8_t flags;
            tacpath_search_get_flags(shown->query.search, cell_area(area_point(seen->area, index)),
                                     &flags, NULL);
            assert_int_equal(!(seen->marks[index] & MARK_OPEN), !(flags & TACPATH_CELL_OPEN));
        }
        const size_t cell = 1 + tp_random_below(&random, cells_between_ends);
        tacpath_map_set_wall(map, area_point(seen->area, cell), tp_random_below(&random, 4) == 0,
                             NULL);
        pane_reset(shown);
    }
    assert_true(withdrawn > 0);
    pane_free(shown);
    tacpath_map_free(map);
}

static void keeps_enough_steps_in_bounded_memory(void **state)
{
    (void)state;
    const endpoints ends = {{0, 0}, {799, 799}};
    tacpath_map *map = tacpath_map_new(800, 800, NULL);
    search_choice choice;
    assert_int_equal(choice_parse(&choice, map, "dijkstra", NULL), TACPATH_OK);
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

/* Nodes in a row of cells, as a search through time might number them. */
static void send(mirror *seen, tacpath_event event, uint32_t id, uint32_t from_id, int64_t tie)
{
    static const int32_t columns[] = {[0] = 0, [1] = 1, [2] = 0, [3] = 1, [5000] = 2};
    const tacpath_node node = {id, from_id, {columns[id], 0}, {columns[from_id], 0},
                               id, 9,       .tie = tie};
    mirror_observe(seen, event, &node);
}

static void check_open_list(const mirror *seen, size_t count, double first_g, double second_g)
{
    const mirror_node *best[4];
    assert_int_equal(mirror_best_open(seen, best, 4), count);
    assert_true(best[0]->g == first_g && best[1]->g == second_g);
}

static void follows_an_engine_with_several_nodes_to_a_cell(void **state)
{
    (void)state;
    const tacpath_point first = {0, 0}, second = {1, 0}, third = {2, 0};
    mirror seen;
    mirror_step step;
    assert_true(mirror_init(&seen, (tacpath_area){0, 0, 3, 1}));
    send(&seen, TACPATH_EVENT_GENERATED, 0, 0, 0);
    send(&seen, TACPATH_EVENT_EXPANDED, 0, 0, 0);
    send(&seen, TACPATH_EVENT_GENERATED, 2, 0, 1);
    send(&seen, TACPATH_EVENT_GENERATED, 1, 0, 3);
    send(&seen, TACPATH_EVENT_EXPANDED, 2, 0, 0);
    send(&seen, TACPATH_EVENT_GENERATED, 3, 2, 2);
    send(&seen, TACPATH_EVENT_EXPANDED, 3, 2, 0);
    send(&seen, TACPATH_EVENT_GENERATED, 5000, 3, 4);
    send(&seen, (tacpath_event)(MIRROR_EVENTS + 3), 2, 3, 0);

    /* One node of the second cell is closed, and another still open. */
    assert_int_equal(mirror_mark_at(&seen, second), MARK_OPEN | MARK_EXPANDED);
    assert_int_equal(mirror_order_at(&seen, second), 3);
    check_open_list(&seen, 2, 1, 5000);
    assert_true(mirror_parent(&seen, mirror_node_at(&seen, third))->g == 3);
    assert_int_equal(mirror_walk_back(&seen, third, false, NULL, NULL), 2);
    assert_true(mirror_last_step(&seen, &step));
    assert_int_equal(step.events[MIRROR_OTHER_EVENT], 1);

    mirror_undo(&seen);
    check_open_list(&seen, 2, 3, 1);
    assert_int_equal(mirror_mark_at(&seen, first), MARK_EXPANDED);
    assert_null(mirror_node_at(&seen, third));
    assert_int_equal(seen.events[MIRROR_OTHER_EVENT], 0);

    /* The first step opened its own cell again, and the older of two equals comes first. */
    mirror_undo(&seen);
    check_open_list(&seen, 2, 2, 1);
    assert_true(mirror_last_step(&seen, &step));
    assert_true(step.node->g == 0 && mirror_node_at(&seen, first)->g == 2);
    assert_true(step.directions[TACPATH_EVENT_GENERATED] & 1U << MIRROR_SAME_CELL);

    mirror_redo(&seen);
    mirror_redo(&seen);
    check_open_list(&seen, 2, 1, 5000);
    assert_int_equal(seen.events[MIRROR_OTHER_EVENT], 1);
    mirror_free(&seen);
}

static void a_key_waits_while_it_does_not_suit_the_search(void **state)
{
    (void)state;
    search_choice choice;
    assert_int_equal(choice_parse(&choice, NULL, "astar: hug = 2:count=4:landmarks:bound=2", NULL),
                     TACPATH_OK);
    assert_string_equal(choice_name(&choice).text, "astar:landmarks:bound=2:count=4:hug=2");
    choice.heuristic = choice_lookup(TACPATH_HEURISTICS, "octile");
    assert_string_equal(choice_name(&choice).text, "astar:octile:bound=2:hug=2");
    choice.heuristic = choice_lookup(TACPATH_HEURISTICS, "landmarks");
    assert_string_equal(choice_name(&choice).text, "astar:landmarks:bound=2:count=4:hug=2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_library),
        cmocka_unit_test(follows_a_repair_both_ways),
        cmocka_unit_test(keeps_enough_steps_in_bounded_memory),
        cmocka_unit_test(follows_an_engine_with_several_nodes_to_a_cell),
        cmocka_unit_test(a_key_waits_while_it_does_not_suit_the_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
