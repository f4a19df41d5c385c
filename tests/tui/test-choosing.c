/* The picker and the table. They follow the catalog, so these tests count from it. */
#include <stdio.h>

#include "tui/driver.h"
#include "tui/search/choice.h"

static void select_row(tacpath_catalog_kind kind, const char *name)
{
    /* A row for a name leads the list, and one for a formula comes before the keys. */
    int row = 1 + (kind == TACPATH_KEYS) + choice_lookup(kind, name);
    for (tacpath_catalog_kind earlier = TACPATH_ALGORITHMS; earlier < kind; earlier++)
        row += choice_catalog_size(earlier);
    char keys[32];
    snprintf(keys, sizeof keys, HOME "%d" DOWN, row);
    type(keys);
}

static void picks_an_algorithm_a_heuristic_and_a_key(void **state)
{
    (void)state;
    start("two-bars");
    type(ENTER ":");
    see("now astar:euclid");
    see("Spreads evenly from the start");
    select_row(TACPATH_HEURISTICS, "wall1");
    see("A heuristic, the papers' h1. Its bound: optimal.");
    type(ENTER);
    see("astar:wall1 (A*, h1)  optimal  expanded 165");
    type(":");
    select_row(TACPATH_KEYS, "bound");
    type(ENTER "2" ENTER);
    see(" astar:wall1:bound=2 (A*, h1)  within 2x");
    type(":");
    select_row(TACPATH_ALGORITHMS, "dijkstra");
    type(ENTER ":");
    see("now dijkstra");
    select_row(TACPATH_HEURISTICS, "octile");
    type(ENTER);
    see("dijkstra does not take that heuristic");
    type(ESC);
    quit();
}

static void takes_a_typed_name(void **state)
{
    (void)state;
    start("two-bars");
    type(":" ENTER "a-star" ENTER);
    see("unknown algorithm 'a-star'");
    type("jps:mud=2" ENTER);
    see("unknown key 'mud'");
    type(" soaa : euclid" ENTER ENTER);
    see("soaa:euclid (h)  optimal  expanded");
    see("cost 25.31 = best");
    type(":jps" ENTER);
    see("jps:octile  optimal");
    type("tz");
    see("z does nothing here: Esc goes back to the map");
    type(ESC);
    quit();
}

static void four_panes_keep_every_cell_of_a_map_half_as_wide_as_the_screen(void **state)
{
    (void)state;
    start("heist -s astar -s timed -s jps -s bfs");
    see_at("timed", 41, 0);
    assert_false(shows("z zoom"));
    quit();
}

static void await_rows(int rows)
{
    char text[32];
    snprintf(text, sizeof text, "of %d. A percentage", rows);
    see(text);
}

static void tabulates_the_searches_near_the_panes(void **state)
{
    (void)state;
    start("two-bars");
    type("t");
    await_rows(choice_catalog_size(TACPATH_ALGORITHMS) + choice_catalog_size(TACPATH_HEURISTICS) -
               1);
    see("▸ astar:euclid ");
    see("optimal       238 ━");
    see("greedy:euclid");
    assert_false(shows("greedy:octile"));
    type("s");
    see("expanded▾");
    see_no("▸ astar:");
    type("S" END PAGE_UP PAGE_DOWN HOME "jjk" DOWN UP "4j");
    see("▸ astar:wall1");
    type("w" ENTER);
    see("rows in two-bars-searches.csv");
    check_file_has("two-bars-searches.csv", "map,case,bucket,search,start_x");
    check_file_has("two-bars-searches.csv", "1,9,19,9,found,25.313708,25.313708");
    type("wyard.tac" ENTER);
    see("not a file of results");
    type(ESC ENTER);
    see("astar:wall1 (A*, h1)  optimal  expanded 0");
    assert_string_equal(read_file("yard.tac"), yard);
    quit();
}

static void tabulates_every_pair(void **state)
{
    (void)state;
    start("yard.tac");
    type("ta");
    see("All searches");
    see("greedy:tactical1");
    type("a");
    see_no("greedy:tactical1");
    type(ESC);
    quit();
}

static void a_walk_is_not_set_against_frozen_routes(void **state)
{
    (void)state;
    start("sentry");
    type("t");
    see("A percentage");
    see("48.00 in time");
    type("w" ENTER);
    see("rows in sentry-searches.csv");
    check_file_has("sentry-searches.csv", "astar:octile,2,3,37,3,found,215.000000,215.000000");
    check_file_has("sentry-searches.csv", "timed,2,3,37,3,found,48.000000,48.000000");
}

static void a_slow_search_is_stopped(void **state)
{
    (void)state;
    start("tactical-1");
    type("t" END);
    see("stopped after 211200 expansions");
    see("A percentage");
    type("s" END);
    see("▸ ida:");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(picks_an_algorithm_a_heuristic_and_a_key),
        SCREEN_TEST(takes_a_typed_name),
        SCREEN_TEST(four_panes_keep_every_cell_of_a_map_half_as_wide_as_the_screen),
        SCREEN_TEST(tabulates_the_searches_near_the_panes),
        SCREEN_TEST(tabulates_every_pair),
        SCREEN_TEST(a_slow_search_is_stopped),
        SCREEN_TEST(a_walk_is_not_set_against_frozen_routes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
