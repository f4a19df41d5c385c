/* What is particular to each kind of search, and to each kind of unit. */
#include <stdio.h>

#include "tui/driver.h"

static void bfs_counts_steps(void **state)
{
    (void)state;
    start("yard.tac -s bfs --tile .=4");
    see("open longest");
    type("3n");
    see("g 1 step");
    quit();
}

static void two_sides_take_turns_and_meet(void **state)
{
    (void)state;
    start("yard.tac --ascii -s bidirectional --case 2");
    type("n");
    see("start's side");
    see("Open, goal's side next");
    type("3n");
    see("cell 8,0");
    assert_true(shows("x o") && shows("O @ G"));
    type(ENTER);
    see("The sides met at expansion 9");
    assert_true(shows("u u u"));
    quit();

    /* Here the first meeting does not end it. */
    start("yard.tac -s bidirectional --threat 4,4,9,4 --threat 4,0,9,4");
    for (int step = 1; !shows("The sides meet, for"); step++) {
        char count[32];
        assert_in_range(step, 1, 80);
        snprintf(count, sizeof count, "expanded %d", step);
        type("n");
        see(count);
    }
    type("p");
    see("side\n");
    quit();
}

static void ida_shows_each_threshold(void **state)
{
    (void)state;
    start("yard.tac --ascii -s ida");
    type("n");
    see("threshold 7.00");
    see("skip, f too high");
    type("2n");
    see("The threshold rises to 7.83");
    type("n");
    see("threshold 7.83");
    assert_true(shows("y ##"));
    type("2p");
    see("threshold 7.00");
    type(ENTER);
    see("was the last, at 8.66");
    quit();
}

static void dstar_lite_shows_only_what_it_redid(void **state)
{
    (void)state;
    start("yard.tac --ascii -s dstar-lite");
    type(ENTER);
    see("cost 8.66");
    assert_true(shows("z z"));
    /* A wall behind the start changes no cost that matters. */
    type("ih2j ");
    see("expanded 0 ");
    type(ESC);
    see("0 expansions");
    assert_false(shows("z z"));
    type("rr" ENTER);
    see("z z");
}

static void the_hierarchy_is_stepped_cut_by_cut_and_shows_its_repairs(void **state)
{
    (void)state;
    start_with("", 160, 50, "rooms --ascii -s hierarchy");
    see("a whole leaf or cut");
    type("n");
    see("side: leaf");
    assert_false(shows("expanded 1\n"));
    type("99n");
    see("= best");
    type("p");
    see("side: cut");
    type("99p");
    see("expanded 0");
    type("V");
    see("Cuts, and leaves by depth");
    assert_false(shows("r r r"));
    type("vil ");
    see("r r r");
}

static void a_line_and_a_graph_are_drawn(void **state)
{
    (void)state;
    start("yard.tac --ascii -s astar:smooth=on");
    type(ENTER);
    see("Its line has 2 legs, and costs 8.08");
    assert_true(shows("l l ##l l"));
    quit();

    /* The polygons left of the wall cost 1, and those with the threat more. */
    start("yard.tac --ascii -s navmesh --threat 9,4,30,3");
    see("0|0-0-");
    assert_true(shows("9-"));
    type("n");
    see("new: ");
    quit();

    write_file("graph.tac", "tacpath 2\nedge 0,0 6,0\nedge 0,2 6,2\ncase 0,1 6,1\n"
                            "map\n.......\n...#...\n...#...\n");
    start("graph.tac --ascii -s waypoints");
    see("Y e e e e e Y");
    assert_true(shows("Y E E ##E E Y"));
    quit();
}

static void edges_over_even_ground_have_one_colour(void **state)
{
    (void)state;
    write_file("even.tac", "tacpath 2\nedge 0,0 5,0\nedge 0,1 3,4\nedge 5,1 6,4\nedge 7,0 9,4\n"
                           "case 0,4 9,0\nmap\n..........\n..........\n..........\n..........\n"
                           "..........\n");
    start("even.tac -s waypoints");
    const tacpath_point corner = locate("◎");
    const VTermColor level = console_cell(&line, corner.x + 2, corner.y).bg;
    const tacpath_point others[] = {{1, 2}, {5, 2}, {8, 2}};
    for (size_t index = 0; index < 3; index++) {
        const VTermColor slanting =
            console_cell(&line, corner.x + 2 * others[index].x, corner.y + others[index].y).bg;
        assert_true(vterm_color_is_equal(&level, &slanting));
    }
    quit();
}

static void each_unit_sees_where_it_cannot_stand(void **state)
{
    (void)state;
    write_file("port.tac",
               "tacpath 2\nunit tank size 3\nunit boat tile W 0\nunit boat tile . wall\n"
               "case 1,1 3,1\nmap\n.....WWW\n.....WWW\n.....WWW\n");
    start("port.tac --ascii -s astar:unit=tank");
    see("/ S<. G / WWWWWW");
    type("hs");
    see("0,1 is no place for this unit");
    quit();

    start("port.tac --ascii -s astar:unit=boat");
    see("/ / / / / \" \" \"");
    type("4ls2lg" ENTER);
    see("cost 2.00");
    quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(bfs_counts_steps),
        SCREEN_TEST(two_sides_take_turns_and_meet),
        SCREEN_TEST(ida_shows_each_threshold),
        SCREEN_TEST(dstar_lite_shows_only_what_it_redid),
        SCREEN_TEST(the_hierarchy_is_stepped_cut_by_cut_and_shows_its_repairs),
        SCREEN_TEST(a_line_and_a_graph_are_drawn),
        SCREEN_TEST(edges_over_even_ground_have_one_colour),
        SCREEN_TEST(each_unit_sees_where_it_cannot_stand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
