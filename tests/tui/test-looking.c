/* Layout, overlays, zoom, cases, the list of maps and the help. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "tui/driver.h"

static size_t count_on_screen(const char *text)
{
    size_t count = 0;
    for (const char *at = console_text(&line); (at = strstr(at, text)); at++)
        count++;
    return count;
}

/* No row or column is lost if every wall and both endpoints have a character of their own. */
static void check_fits_whole(const char *name)
{
    char path[4096], arguments[128];
    snprintf(path, sizeof path, "%s/maps/%s.tac", getenv("SOURCE_DIR"), name);
    tacpath_map *map = tacpath_map_load(path, NULL, NULL);
    assert_non_null(map);
    const tacpath_area area = tacpath_map_area(map);
    tacpath_point from;
    assert_true(tacpath_map_get_case(map, 0, &from, NULL));
    snprintf(arguments, sizeof arguments, "%s --ascii", name);
    start_with("", 80, 23, arguments);
    see("n step");

    const int wide = 2 * area.width <= 80 ? 2 : 1;
    tacpath_point corner = {0, 1};
    while (corner.y < 23 && !console_cell(&line, corner.x, corner.y).attrs.underline)
        corner = corner.x < 79 ? (tacpath_point){corner.x + 1, corner.y}
                               : (tacpath_point){0, corner.y + 1};
    corner = (tacpath_point){corner.x - from.x * wide, corner.y - from.y};
    assert_in_range(corner.x, 0, 80 - area.width * wide);
    assert_in_range(corner.y, 1, 21 - area.height);
    for (tacpath_point cell = {0, 0}; cell.y < area.height; cell.y++)
        for (cell.x = 0; cell.x < area.width; cell.x++)
            assert_int_equal(
                console_cell(&line, corner.x + cell.x * wide, corner.y + cell.y).chars[0] == '#',
                tacpath_map_is_wall(map, cell));
    tacpath_map_free(map);
    quit();
}

static void scenes_fit_whole_inside_tmux(void **state)
{
    static const char *const names[] = {"bar",        "edge-bar",     "soaa-paper-detour",
                                        "swamp",      "tactical-1",   "tactical-2",
                                        "tactical-3", "tactical-4",   "tactical-5",
                                        "two-bars",   "upward-swamp", "wall2-detour"};
    (void)state;
    for (size_t index = 0; index < TP_COUNT(names); index++)
        check_fits_whole(names[index]);
}

static void two_wide_maps_stack_in_half_blocks(void **state)
{
    (void)state;
    start_with("", 80, 23, "tactical-1 -s astar:euclid -s astar:tactical2");
    type(ENTER);
    see("cost 297.34 = best");
    see("cost 370.58 +24.6%");
    see_at("astar:euclid", ANYWHERE, 0);
    see_at("astar:tactical2", ANYWHERE, 11);
    assert_true(shows("▀"));
    assert_int_equal(count_on_screen("G"), 2);
    quit();
}

static void two_wide_maps_scroll_together_in_ascii(void **state)
{
    (void)state;
    start_with("", 80, 23, "tactical-1 -s astar:euclid -s astar:tactical2 --ascii");
    see("G>");
    assert_int_equal(count_on_screen("G>"), 2);
    type("L");
    see("<S");
    assert_int_equal(count_on_screen("<S"), 2);
    assert_int_equal(count_on_screen("G>"), 0);
    quit();
}

static void opens_up_to_four_panes_where_they_fit(void **state)
{
    (void)state;
    start("yard.tac");
    type("||||");
    see("There are 4 panes at most");
    type(ENTER);
    see_at("▸dijkstra", 41, ANYWHERE);
    see("Done");
    assert_int_equal(locate("jps").x, 1);
    assert_int_equal(count_on_screen("cost 8.66 = best"), 4);
    type(TAB TAB "c");
    see_at("soaa", 1, 0);
    assert_false(shows("dijkstra"));
    quit();

    start_with("", 60, 20, "yard.tac");
    type("||");
    see("too small for another pane");
    quit();
}

static void a_large_screen_has_scores_rulers_and_a_long_open_list(void **state)
{
    (void)state;
    start_with("", 200, 50, "two-bars");
    type("40n");
    see("Open list, best first: 25");
    /* Cell 3,9 is two steps from the start, and 16 from the goal. */
    const tacpath_point sum = locate("2.0+16 3.0+15"), start_cell = locate("S◂18.0");
    assert_int_equal(sum.x, start_cell.x + 2 * 7);
    assert_int_equal(locate(" 3      4").x + 1, sum.x + 3);
    assert_int_equal(locate("\n 9 ").y + 1, start_cell.y);
    assert_true(locate("Cursor").y - locate("Open list").y > 16);
    type("z");
    see("2.0+16.0");
    quit();
}

static void jps_draws_its_jumps(void **state)
{
    (void)state;
    start("yard.tac -s jps --case 2");
    type("n");
    see("─ ─ ─");
    type("p");
    see_no("─ ─ ─");
    quit();
}

static void shows_each_overlay(void **state)
{
    (void)state;
    start("yard.tac --ascii --tile .=2 --hug 4 --threat 9,4,30,3");
    type(ENTER "v");
    see("Cell cost  3 0123456789 33  here 3");
    type("v");
    see("Terrain  2 0123456789 2  here 2");
    type("v");
    see("Hug  0 0123456789 4  here 0");
    see("9 ##9");
    type("v");
    see("Threat  0 0123456789 30  here 0");
    type("v");
    see("Expansion order  1 0123456789");
    type("v");
    see("Heuristic error  0 0123456789");
    type("v");
    see("Pockets");
    type("v");
    see_no("Pockets");
    type("V");
    see("Pockets");
    type(ESC);
    see_no("Pockets");
    quit();
}

static void a_large_map_zooms_and_keeps_its_route_in_view(void **state)
{
    (void)state;
    write_large_map("large.tac", 200);
    start("large.tac --ascii -s jps");
    type(ENTER "x");
    see("= best");
    see_no("Done");
    assert_int_equal(locate("S*").y, locate("G\n").y);
    type("Z");
    see("The whole map is on show");
    type("z");
    see("Zoom: a spot is 2x4 cells");
    see("<S");
    type("9z");
    see("Zoom: every cell is drawn");
    type("z");
    see("That is the closest zoom");
    type("H");
    see("cell 160,0");
    see("G>");
    type("J");
    see("cell 160,20");
    type("KL");
    see("cell 199,0");
    type("9Z");
    see("S*");
    quit();
}

static void follows_the_search(void **state)
{
    (void)state;
    write_large_map("large.tac", 200);
    start("large.tac --ascii -s dijkstra");
    type("9z5000n");
    see("expanded 5000\n");
    assert_true(shows("@ ") && (shows("<S") || shows("S^")));
    type("f");
    see("No longer following");
    type("r");
    see("expanded 0\n");
    assert_true(shows("<S") || shows("S^"));
    type("f");
    see("Following the search");
    assert_false(shows("<S") || shows("S^"));
    quit();
}

static void moves_endpoints_and_changes_case(void **state)
{
    (void)state;
    start("yard.tac");
    type(ENTER "2j2ls");
    see("cost 5.83");
    type("4lg");
    see("cost 4.00");
    type("3hkg");
    see("4,3 is a wall");
    type("]");
    see("Case 2 of 2: from 0,0 to 9,0");
    see("cost 9.00");
    type("[");
    see("cost 8.66");
    quit();
}

static void opens_a_map_with_its_scenario(void **state)
{
    (void)state;
    write_file("a.map", "type octile\nheight 2\nwidth 4\nmap\n....\n.@..\n");
    write_file("a.map.scen",
               "version 1\n0\ta.map\t4\t2\t0\t0\t1\t0\t1\n0\ta.map\t4\t2\t0\t1\t3\t0\t4\n");
    start("a.map");
    see("Case 1 of 2: ] is the next, and 1] the longest");
    type("]" ENTER);
    see("cost 4.00");
    quit();
}

static void lists_a_raster_but_not_other_text_with_the_same_extension(void **state)
{
    (void)state;
    write_file("hill.asc", "ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2\n");
    write_file("notes.asc", "Dear reader,\n");
    start("yard.tac");
    type("m" END);
    see("hill.asc");
    assert_false(shows("notes.asc"));
    quit();
}

static void lists_maps_and_folders(void **state)
{
    (void)state;
    assert_int_equal(mkdir("more", 0700), 0);
    write_file("more/row.txt", "S..G\n");
    write_file("more/torn.tac", "tacpath 1\nmap\n..\n.\n");
    start("");
    see("▸ ambush");
    see("Ambush at the bridge");
    type("j" ENTER);
    see("astar:euclid");
    type(ENTER);
    see("cost 22.14");
    type("m" END ENTER ENTER);
    see("cost 8.66");
    type("m" END "k" ENTER END ENTER);
    see("torn.tac:4:");
    type("k" ENTER ENTER);
    see("cost 3.00");
    type("m" END "3k");
    see("▸ open...");
    type(ENTER "~/yard.tac" ENTER ENTER);
    see("cost 8.66");
    quit();

    start("");
    see("q quit");
    quit();
}

static void helps(void **state)
{
    (void)state;
    start("two-bars");
    type("&");
    see("& does nothing here: ? lists the keys");
    type("?");
    see("one expansion forward");
    see("open: waiting to be");
    see("more lines");
    type(END);
    see("back to the map");
    type("q");
    see("expanded 0");
    type("i?");
    see_at("In the editor", ANYWHERE, 1);
    type("?");
    see("EDIT");
    quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(scenes_fit_whole_inside_tmux),
        SCREEN_TEST(two_wide_maps_stack_in_half_blocks),
        SCREEN_TEST(two_wide_maps_scroll_together_in_ascii),
        SCREEN_TEST(opens_up_to_four_panes_where_they_fit),
        SCREEN_TEST(a_large_screen_has_scores_rulers_and_a_long_open_list),
        SCREEN_TEST(jps_draws_its_jumps),
        SCREEN_TEST(shows_each_overlay),
        SCREEN_TEST(a_large_map_zooms_and_keeps_its_route_in_view),
        SCREEN_TEST(follows_the_search),
        SCREEN_TEST(moves_endpoints_and_changes_case),
        SCREEN_TEST(opens_a_map_with_its_scenario),
        SCREEN_TEST(lists_a_raster_but_not_other_text_with_the_same_extension),
        SCREEN_TEST(lists_maps_and_folders),
        SCREEN_TEST(helps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
