/* The questions that are answered on the map, and formulas. */
#include "config.h"

#include "tui/driver.h"

#define GOALS "/" ENTER
#define COVER "/j" ENTER
#define WITHIN "/2j" ENTER
#define SIGHT "/3j" ENTER
#define ROUTE "/4j" ENTER
#define FREE_CELL "/5j" ENTER
#define HEURISTIC "/6j" ENTER

/* Wide enough that no answer is wrapped. */
static void start_wide(const char *arguments)
{
    start_with("", 120, 24, arguments);
    type("x");
}

static void finds_the_nearest_goal(void **state)
{
    (void)state;
    start_wide("yard.tac");
    type(GOALS);
    type("2j2l");
    see("Nearest of 1: 8,2 for 8.66, in 7 steps");
    type(" ");
    see("Nearest of 2: 3,4 for 2.83, in 2 steps");
    type(" ");
    see("Nearest of 1: 8,2");
    type("kl ");
    see("not in a wall");
    type(ESC);
    quit();
}

static void finds_the_nearest_cover(void **state)
{
    (void)state;
    write_file("hall.tac", "tacpath 1\nthreat 0,0 3 3\ncase 1,0 5,0\nmap\n......\n");
    start_wide("hall.tac");
    type(COVER);
    see("Cover at 3,0 for 3.00, in 2 steps");
    type("3ls");
    see("No threat sees the start");
    type(ESC "3hsi3>" ESC COVER);
    see("Every cell in reach is seen");
}

static void shows_what_is_within_a_cost(void **state)
{
    (void)state;
    /* Leaving the mud is cheap and entering it is dear, so the direction matters. */
    write_file("hall.tac", "tacpath 1\ntile m 9\ncase 1,0 5,0\nmap\nmm....\n");
    start_wide("hall.tac --ascii");
    type(WITHIN " far" ENTER);
    see("type a cost from 0 up");
    type("3" ENTER "3l");
    see("4 cells within 3; 4,0 for 3.00, in 3 steps");
    type("l");
    see("4 cells within 3; 5,0 is not one");
    see("x x x G<");
}

static void tells_whether_a_cell_sees_another(void **state)
{
    (void)state;
    start_wide("yard.tac");
    type(SIGHT "2l");
    see("1,2 sees 3,2");
    type("2l");
    see("1,2 does not see 5,2");
}

static void checks_a_route(void **state)
{
    (void)state;
    write_file("hall.tac", "tacpath 1\ntile m 9\ncase 0,0 4,0\nmap\n.....\n..m..\n.....\n");
    start_wide("hall.tac");
    type(ROUTE);
    see("The route is legal, and costs 4.00.");
    type("j 4l k ");
    see("Your route is legal, and costs 15.00. terrain 9");
    type("j2h ");
    see("costs 12.00");
    type(ESC "ik ");
    see("cost 5.66");
    type(ESC ROUTE);
    see("The route before is blocked at 2,0, step 2");
}

static void finds_the_nearest_free_cell(void **state)
{
    (void)state;
    write_file("hall.tac", "tacpath 1\ncase 0,0 4,0\nmap\n.###.\n");
    start_wide("hall.tac");
    type(FREE_CELL);
    see("0,0 is free itself");
    type("3l");
    see("4,0 is the free cell nearest to 3,0");
}

static void checks_a_heuristic(void **state)
{
    (void)state;
    write_file("open.tac", "tacpath 1\ncase 0,0 2,2\nmap\n...\n...\n...\n");
    start_wide("open.tac");
    type(HEURISTIC);
    see("Admissible. Consistent.");
    type(ESC "e" HEURISTIC);
    see("Not admissible at 4 cells. Not consistent at 4 cells.");
    type("x");
    see("at 0,0 it is 4.00");
    type(ESC "a" HEURISTIC);
    see("This search takes no heuristic");
    type(ESC ":" ENTER "dstar-lite" ENTER HEURISTIC);
    see("Admissible.");
}

#ifdef HAVE_MUPARSER
static void takes_a_formula(void **state)
{
    (void)state;
    write_file("hall.tac", "tacpath 1\ncase 0,0 4,0\nmap\n.....\n");
    start_wide("hall.tac -s dijkstra");
    type("Fdx+speed" ENTER);
    see("[here]");
    type("octile=dx" ENTER);
    see("a built-in heuristic is called octile");
    type("x==1 ? 3 : 0" ENTER);
    see("astar:mine");
    see("no bound");
    see("Admissible. Not consistent at 1 cell.");
    type("F Twice = 2*dx" ENTER);
    see("astar:twice");
    see("Not admissible at 4 cells.");
    type(ESC ">");
    see("a formula has no bound to keep");
    type("e");
    see("astar:octile");
    type("Etw" ENTER);
    see("rows in hall-searches.csv");
    type(ESC "N" ENTER ENTER);
    see("EDIT");
    see("astar:twice");
    check_file_has("hall-searches.csv", "twice=2*dx");
}

static void has_the_command_lines_formula(void **state)
{
    (void)state;
    start("yard.tac --heuristic 'far=9*dx' -s jps:far");
    type(":" END UP);
    see("9*dx");
    type(ESC "F");
    see("9*dx");
    type("0" ENTER);
    see("jps:far");
    see("Admissible.");
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(finds_the_nearest_goal),
        SCREEN_TEST(finds_the_nearest_cover),
        SCREEN_TEST(shows_what_is_within_a_cost),
        SCREEN_TEST(tells_whether_a_cell_sees_another),
        SCREEN_TEST(checks_a_route),
        SCREEN_TEST(finds_the_nearest_free_cell),
        SCREEN_TEST(checks_a_heuristic),
#ifdef HAVE_MUPARSER
        SCREEN_TEST(takes_a_formula),
        SCREEN_TEST(has_the_command_lines_formula),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
