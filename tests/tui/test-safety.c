/* How safe a route is: its figures, the detour, the ghost, and the colours of the map. */
#include <math.h>
#include <string.h>

#include "tui/draw/palette.h"
#include "tui/driver.h"

/* The straight way meets 15, 30 and 15. Going round takes four diagonal steps. */
static const char post[] = "tacpath 1\n"
                           "threat 5,2 30 2\n"
                           "case 0,2 10,2\n"
                           "map\n"
                           "...........\n"
                           "...........\n"
                           "...........\n"
                           "...........\n"
                           "...........\n";

static void the_weight_of_threats_has_keys(void **state)
{
    (void)state;
    write_file("post.tac", post);
    start("post.tac -s astar:terrain=2");
    type(ENTER);
    see("length 11.7  exposure 0  danger 0");
    type("9{");
    see("Threat weight 0 in this pane");
    see(":threat=0");
    see("length 10.0  exposure 3  danger 60");
    assert_true(shows(":terrain=2"));
    see("length -1.66, danger +60");
    type("}");
    see("cost 10.60");
    type("6}");
    see("Threat weight 1 in this pane");
    see("cost 11.66");
    assert_true(shows("astar:octile:terrain=2 (A*)"));
    quit();
}

static void shows_what_the_detour_buys(void **state)
{
    (void)state;
    write_file("post.tac", post);
    start("post.tac --ascii -s astar:costs=off");
    type("D");
    see("Detour: length +1.66, danger -60");
    assert_true(shows("q q ! q q") && shows("s s s"));
    type(ESC);
    see_no("! q");
    quit();

    start("yard.tac");
    type("D");
    see("This map has no threats");
    quit();
}

static void an_edit_leaves_a_ghost_until_the_case_changes(void **state)
{
    (void)state;
    start("yard.tac --ascii --case 2");
    type("i");
    see("cost 9.00");
    type("4lj.k ");
    see("cost +0.83");
    assert_true(shows("b #<b"));
    /* This wall changes nothing. */
    type("4j ");
    see("cell 4,4  wall");
    assert_true(shows("cost +0.83"));
    type(ESC);
    see("Done");
    assert_false(shows("Safety"));
    type("i");
    type("uu");
    see("cost -0.83");
    type("lg");
    see_no("cost -0.83");
    assert_false(shows("cost +") || shows("cost -"));
}

static void shows_the_route_alone(void **state)
{
    (void)state;
    start("yard.tac --ascii -s dijkstra");
    type(ENTER);
    see("x x x");
    type("R");
    see("The route alone");
    assert_true(shows("* * *"));
    assert_false(shows("x x") || shows("closed"));
    quit();
}

static void draws_the_best_route_when_a_search_misses_it(void **state)
{
    (void)state;
    write_file("post.tac", post);
    start("post.tac --ascii -s greedy");
    type(ENTER);
    see("B B B");
    see("best route");
    quit();
}

static void threats_stay_in_view_from_afar(void **state)
{
    (void)state;
    write_large_map("large.tac", 400);
    start("large.tac --ascii --threat 100,200,40,3");
    type("x");
    see_no("Legend");
    assert_true(shows(".!."));
    quit();
}

static void the_legend_has_the_colours_of_an_overlay(void **state)
{
    (void)state;
    start_with("", 120, 40, "ambush");
    type(ENTER);
    see("= best");
    see("marsh");
    see("water");
    type("v");
    const tacpath_point lowest = locate("lowest"), route = locate("◆  route");
    assert_false(shows("marsh") || shows("in sight") || shows("← closed"));
    const look style = {256, true, false};
    assert_int_equal(console_cell(&line, lowest.x - 3, lowest.y).bg.indexed.idx,
                     ramp_glyph(0, style).ink.back);
    const tacpath_point on_map = locate("◆");
    assert_int_equal(console_cell(&line, route.x, route.y).bg.indexed.idx,
                     console_cell(&line, on_map.x, on_map.y).bg.indexed.idx);
    quit();
}

/* Of xterm's cube, from 0 to 5 each. The greys that follow it have no part stronger than another.
 */
static void split_colour(int16_t colour, int parts[3])
{
    const int place = colour < 232 ? colour - 16 : 0;
    memcpy(parts, (int[]){place / 36, place / 6 % 6, place % 6}, 3 * sizeof *parts);
}

static void searched_ground_is_never_grey_and_water_is_blue(void **state)
{
    (void)state;
    int parts[3];
    for (int light = 0; light < 2; light++) {
        const look style = {256, true, light};
        for (ground each = 0; each < GROUNDS; each++) {
            const spot closed = {.figure = FIGURE_CLOSED, .ground = each, .terrain = each};
            split_colour(spot_glyph(&closed, NAN, style).ink.back, parts);
            assert_true(parts[0] != parts[1] || parts[1] != parts[2]);
        }
        split_colour(water_glyph(style).ink.back, parts);
        assert_true(parts[2] >= parts[0] + 2 && parts[2] >= parts[1] + 2);
    }
    write_file("pond.map", "type octile\nheight 1\nwidth 4\nmap\n..W@\n");
    start("pond.map");
    see("≈≈██");
    quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(the_weight_of_threats_has_keys),
        SCREEN_TEST(shows_what_the_detour_buys),
        SCREEN_TEST(an_edit_leaves_a_ghost_until_the_case_changes),
        SCREEN_TEST(shows_the_route_alone),
        SCREEN_TEST(draws_the_best_route_when_a_search_misses_it),
        SCREEN_TEST(threats_stay_in_view_from_afar),
        SCREEN_TEST(the_legend_has_the_colours_of_an_overlay),
        SCREEN_TEST(searched_ground_is_never_grey_and_water_is_blue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
