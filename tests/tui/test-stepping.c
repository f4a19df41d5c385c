/* Stepping a search, choosing it, and what the screen says of each step. */
#include <stdio.h>

#include "tui/driver.h"

static void opens_paused_and_finishes(void **state)
{
    (void)state;
    start("two-bars");
    see("astar:euclid (A*, h)  optimal  expanded 0\n");
    see("n step  Space run  Enter end  o SOAA*  e heuristic");
    see("q quit");
    type(ENTER);
    see("expanded 238  cost 25.31 = best");
    type("n");
    see("The search has ended");
    type("r");
    see("expanded 0\n");
    quit();
}

static void stepping_back_restores_the_screen(void **state)
{
    (void)state;
    char before[16384];
    start("two-bars -s soaa-paper:wall1");
    type("n");
    see("expanded 1\n");
    type("25n");
    see("expanded 26\n");
    snprintf(before, sizeof before, "%s", console_text(&line));
    type(ENTER);
    see("expanded 134 ");
    type("p");
    see("expanded 133\n");
    type("107p");
    see(before);
    type("12");
    see("Repeat 12 times");
    type(ESC "n");
    see("expanded 27\n");
    type("999p");
    see("expanded 0\n");
    quit();
}

static void steps_back_beyond_what_it_keeps(void **state)
{
    (void)state;
    char before[16384];
    write_large_map("large.tac", 600);
    start("large.tac -s dijkstra");
    type("1000n");
    see("expanded 1000\n");
    snprintf(before, sizeof before, "%s", console_text(&line));
    type("299000n");
    see("expanded 300000\n");
    type("299000p");
    see(before);
    quit();
}

static void runs_and_pauses(void **state)
{
    (void)state;
    start("tactical-3");
    type("20-");
    see("Speed: 1 expansion a second");
    type(" ");
    see("Running at 1 expansion a second");
    see_no("expanded 0");
    type(" ");
    see_no("Running");
    type(" ");
    see("Running");
    type(ESC);
    see_no("Running");
    type(" 20+");
    see("cost 378.37 = best");
    quit();
}

static void runs_to_the_cursor(void **state)
{
    (void)state;
    start("two-bars");
    type("8lb");
    see("optimal  expanded 9\n");
    see("cell 9,9  ground  cost 1  closed #9  g 8.00 + h 10.00 = f 18.00  from W");
    type("lb");
    see("A wall is never expanded");
    type("4hb");
    see("optimal  expanded 6\n");
    quit();
}

static void a_change_of_search_keeps_the_place(void **state)
{
    (void)state;
    start("two-bars");
    type("50n3e");
    see("astar:wall1 (A*, h1)  optimal  expanded 50\n");
    type("o");
    see("soaa-paper:wall1 (SOAA*, h1)  no bound  expanded 50\n");
    type("o");
    see("soaa:wall1 (h1)  optimal  expanded 43 ");
    see("43 expansions: 3.8 times fewer");
    see("astar:wall1 (165)");
    type("o");
    see("astar:wall1 (A*, h1)  optimal  expanded 50\n");
    type(ENTER "3E");
    see("astar:euclid (A*, h)  optimal  expanded 238 ");
    type("a");
    see("dijkstra  optimal  expanded 366 ");
    type("e");
    see("dijkstra takes no heuristic");
    type("a");
    see("greedy:euclid (h)  no bound");
    see("cost 31.90 +26.0% over best");
    type("2A");
    see("astar:euclid");
    quit();
}

static void changes_the_bound_and_the_diagonals(void **state)
{
    (void)state;
    start("yard.tac");
    type(ENTER "2>");
    see("astar:octile:bound=1.1 (A*)  within 1.1x");
    type("2<");
    see("astar:octile (A*)  optimal");
    see("cost 8.66");
    type("3d");
    see("Diagonals none");
    see("astar:manhattan");
    see("cost 11.00 = best");
    type("a>");
    see("dijkstra  optimal");
    see("dijkstra has none");
    quit();
}

static void two_panes_step_together(void **state)
{
    (void)state;
    start_with("", 200, 50, "tactical-1");
    type("c10n");
    see("astar:euclid (A*, h)  optimal  expanded 10");
    see("▸soaa:euclid (h)  optimal  expanded 10");
    type(TAB "C" ENTER);
    see("▸astar:euclid:costs=off");
    see("cost 297.34 = best");
    type("C");
    see("▸astar:euclid (A*, h)  optimal  expanded 769");
    type(TAB "c");
    see_no("▸");
    see(" soaa:euclid (h)  optimal");
    type(TAB);
    see("There is one pane");
    quit();
}

static void says_why_a_neighbour_is_skipped(void **state)
{
    (void)state;
    start("two-bars -s soaa-paper:euclid");
    type("n");
    see("cell 1,9");
    see("g 0.00 + h 18.00 = f 18.00");
    see("new: N NE SE S SW W NW");
    see("skip, obstacle: E");
    see("Open list, best first");
    type("l");
    see("skipped: obstacle");
    type("o");
    see("skip, dead ray:");

    quit();

    write_file("cup.txt", ".####....\n....#....\n..S.#...G\n....#....\n.####....\n.........\n");
    start("cup.txt -s soaa-paper:euclid");
    type("n");
    see("skip, swamp: N NE SE S");
    quit();

    write_file("cup.txt", "#####....\n..S.#...G\n#.###....\n#........\n");
    start("cup.txt -s soaa-paper:euclid --diagonals none --from 0,1");
    type("n");
    see("skip, obstacle: E");
    see("empty");
    type("n");
    see("Nothing was open, so it fell");
    type("p");
    see("empty");
    type(ENTER);
    see("It fell back to plain A*");
    quit();
}

static void inspects_a_cell(void **state)
{
    (void)state;
    start("two-bars -s astar:wall1 --hug 9,6 --weight hug=0 --ascii");
    type(ENTER RIGHT RIGHT LEFT DOWN UP "7l");
    see("Cursor 9,9");
    see("terrain 0  hug 9  threat 0");
    see("from W");
    see("route so far: 8 steps");
    see("wall 10,9, tips 10,1 10,12");
    see("NW 9     N  9     NE 0#");
    see("W  9     rays     E  0#");
    see("+ + + +<X");
    type("x");
    see_no("Cursor 9,9");
    type("x");
    see("Cursor 9,9");
    quit();
}

/* The pane's search goes on through tables built for the overlay. */
static void an_overlay_leaves_the_search_alone(void **state)
{
    (void)state;
    start("two-bars --ascii");
    type("100nV");
    see("_ _ _ _ _ _ _ _");
    type("V");
    see("too high");
    type(ESC "n");
    see("expanded 101\n");
    type(ENTER);
    see("expanded 238  cost 25.31");
    quit();
}

static void escape_cancels_long_work(void **state)
{
    (void)state;
    write_large_map("large.tac", 1024);
    start("large.tac -s astar:landmarks:count=24");
    see("Building tables");
    see("Esc cancels");
    type(ESC);
    see("Cancelled");
    type("en");
    see("astar:octile (A*)  optimal  expanded 1\n");
    quit();
}

static void reports_a_case_that_cannot_be_searched(void **state)
{
    (void)state;
    start("yard.tac --to 4,2");
    see("cannot search");
    see("4,2");
    type("5lg" ENTER);
    see("cost 7.24 = best");
    quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(opens_paused_and_finishes),
        SCREEN_TEST(stepping_back_restores_the_screen),
        SCREEN_TEST(steps_back_beyond_what_it_keeps),
        SCREEN_TEST(runs_and_pauses),
        SCREEN_TEST(runs_to_the_cursor),
        SCREEN_TEST(a_change_of_search_keeps_the_place),
        SCREEN_TEST(changes_the_bound_and_the_diagonals),
        SCREEN_TEST(two_panes_step_together),
        SCREEN_TEST(says_why_a_neighbour_is_skipped),
        SCREEN_TEST(inspects_a_cell),
        SCREEN_TEST(an_overlay_leaves_the_search_alone),
        SCREEN_TEST(escape_cancels_long_work),
        SCREEN_TEST(reports_a_case_that_cannot_be_searched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
