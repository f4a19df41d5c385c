/* Guards that move: stepping a timed search, playing, and steering by hand. */
#include <string.h>

#include "tui/driver.h"

/* The guard looks one cell ahead, and crosses the unit's way at 4,2 on ticks 2 and 6. */
static const char crossing[] = "tacpath 2\n"
                               "threat 4,0 40 2 cone 10 patrol 4,4\n"
                               "case 2,2 7,2\n"
                               "map\n"
                               "####.###\n"
                               "####.###\n"
                               "........\n"
                               "####.###\n"
                               "####.###\n";

static void one_key_shows_the_unit_slip_past(void **state)
{
    (void)state;
    start("heist");
    see("P play");
    type("P9+");
    see("danger 0  cost 52.83");
    type("?" ESC);
    see("Arrived unseen");
    quit();
}

static void stepping_a_timed_search_moves_the_guards(void **state)
{
    (void)state;
    write_file("crossing.tac", crossing);
    start("crossing.tac -s timed");
    const tacpath_point home = locate("▼");
    type("nn");
    see("at tick 1");
    see_at("▼", home.x, home.y + 2); /* a cell is two rows high */
    type("p");
    see("at tick 0");
    see_at("▼", home.x, home.y);
    type(ENTER);
    see("cost 6.00 = best");
    see("danger 0");
    assert_false(shows("if no guard moves"));
    type("o");
    see("That is if no guard moves.");
    quit();
}

static void panes_play_in_one_world_and_step_either_way(void **state)
{
    (void)state;
    write_file("crossing.tac", crossing);
    start("crossing.tac --ascii -s timed -s astar");
    type("P" ENTER);
    see("danger 0  cost 6.00");
    see("danger 40  cost 45.00");
    type("4p");
    see("danger 40  cost 42.00");
    see("SEEN");
    type("p");
    see("danger 0  cost 1.00");
    assert_false(shows("SEEN"));
    assert_true(shows("walking"));

    idle(100);
    const size_t sent = line.sent;
    idle(500);
    assert_int_equal(line.sent, sent);

    /* Another search takes the same tick. */
    type("n"
         "9{");
    see("danger 40  cost 2.00");
    quit();
}

static void what_is_dropped_turns_the_unit_and_is_never_saved(void **state)
{
    (void)state;
    start("yard.tac --ascii");
    type("]Prn");
    see("cost 1.00");
    type("#");
    see("A wall at 5,0, in this play only");
    type(ENTER);
    see("cost 13.49");
    type("r" RIGHT LEFT "#");
    see("A wall cannot go on a unit");
    type("w");
    see("w does nothing in a play: Esc leaves it");
    type("8l!" ENTER);
    see("and was seen in");
    type(ESC ENTER);
    see("cost 9.00 = best");
    assert_false(shows("unsaved"));
    quit();
    assert_string_equal(read_file("yard.tac"), yard);
}

static void stepping_back_takes_away_what_was_dropped_later(void **state)
{
    (void)state;
    write_file("lane.tac", "tacpath 1\ncase 0,0 9,0\nmap\n..........\n.WWWWWWWW.\n..........\n");
    start("lane.tac --ascii");
    type("Prnn#j#j!");
    see("A threat at 2,2");
    see("S + @ : . . DD. . G");
    assert_true(shows(": WW* WW"));
    type("p");
    see("S @ * . . . . . . G");
    assert_false(shows(": :"));
    type("n");
    see("S + @ : . . DD. . G");

    /* Steering from before them forgets them, and the water is back. */
    type("pps" ESC ENTER);
    see("tick 9    danger 0  cost 9.00");
    assert_true(shows(". WWWWWWWWWWWWWWWW."));

    /* Starting again keeps a wall from the first tick. */
    type("rnn#r");
    see("@ . . . . . DD. . G");
    quit();
}

static void a_unit_that_is_walled_in_goes_on_once_the_wall_opens(void **state)
{
    (void)state;
    write_file("row.tac", "tacpath 1\ncase 0,0 7,0\nmap\n........\n");
    start("row.tac");
    type("Pr3l#");
    see("no path");
    type("#" ENTER);
    see("arrived  tick 7");
    quit();
}

static void the_user_steers_and_is_scored(void **state)
{
    (void)state;
    write_file("crossing.tac", crossing);
    start("crossing.tac");
    type("Prs");
    see("timed gets there for 6.00");
    type("k");
    see("wall");
    type("9l");
    see("You paid 45.00, and timed 6.00: a score of 13%.");
    type("4p 4l");
    see("You paid 6.00, and timed 6.00: a perfect walk.");
    type("rl" ESC ENTER);
    see("1 search, with");
    quit();
}

static void a_walk_that_cannot_start_says_why(void **state)
{
    (void)state;
    write_file("walled.tac", "tacpath 1\ncase 0,0 2,0\nmap\n#..\n");
    start("walled.tac");
    type("P");
    see("failed");
    see("wall");
    type("sl#" ESC "#!" ESC);
    see("cannot search");
    quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(one_key_shows_the_unit_slip_past),
        SCREEN_TEST(stepping_a_timed_search_moves_the_guards),
        SCREEN_TEST(panes_play_in_one_world_and_step_either_way),
        SCREEN_TEST(what_is_dropped_turns_the_unit_and_is_never_saved),
        SCREEN_TEST(stepping_back_takes_away_what_was_dropped_later),
        SCREEN_TEST(a_unit_that_is_walled_in_goes_on_once_the_wall_opens),
        SCREEN_TEST(the_user_steers_and_is_scored),
        SCREEN_TEST(a_walk_that_cannot_start_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
