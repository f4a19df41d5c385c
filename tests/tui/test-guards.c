/* The editor's tools for cones, patrols, opaque tiles and waypoints, judged by what they save. */
#include <string.h>

#include "tui/driver.h"

/* As it is saved, so that undoing everything must give it back byte for byte. */
static const char post[] = "tacpath 2\n"
                           "tile f 18 forest\n"
                           "opaque f on\n"
                           "threat 6,0 40 8 cone 60 pause 2 patrol 9,0 9,4\n"
                           "threat 6,3 30 5 cone 90 facing 45 turn -20\n"
                           "edge 0,0 3,0\n"
                           "edge 3,0 3,4\n"
                           "edge 3,4 0,0\n"
                           "case 1,2 8,2\n"
                           "map\n"
                           "..........\n"
                           "....#.....\n"
                           "....#..f..\n"
                           "....#.....\n"
                           "..........\n";

/* Any key takes away the news of an earlier saving. */
static const char *saved(void)
{
    type(CONTROL_L);
    see_no("Saved");
    type("w");
    see("Saved yard.tac");
    return read_file("yard.tac");
}

static void check_saves(const char *text)
{
    saved();
    check_file_has("yard.tac", text);
}

static void edit_post(const char *arguments)
{
    write_file("yard.tac", post);
    start(arguments);
    type("i");
}

static void narrows_and_turns_a_cone(void **state)
{
    (void)state;
    start("yard.tac");
    type("iO");
    see("There is no threat to tune");
    type("2k5lt6)");
    see("cone 90");
    check_saves("threat 6,0 40 8 cone 90 facing 90\n");
    type("2IO7(");
    check_saves("threat 6,0 40 8 cone 60 facing 345\n");
    type("3lt");
    check_saves("threat 9,0 40 8 cone 60 facing 345\n");
    type("5u");
    check_saves("tacpath 1\n");
}

static void draws_a_patrol(void **state)
{
    (void)state;
    start("yard.tac");
    type("i2k5ltP");
    see("Patrol: Space adds a stop");
    type(" ");
    see("Move to the next stop first");
    type("3l 4j 2h " BACKSPACE "4kh ");
    see("The patrol is done");
    check_saves("threat 6,0 40 8 patrol 9,0 9,4\n");
    type(")");
    see("looks the way that it walks");
    type("!" END ENTER "3" ENTER ESC "P4j P");
    check_saves("threat 6,0 40 8 pause 3 patrol 9,0 9,4 6,4\n");
    type("P....");
    see("no stops left");
    check_saves("threat 6,0 40 8\n");
    type("3u");
    check_saves("threat 6,0 40 8 pause 3 patrol 9,0 9,4 6,4\n");
}

static void warns_of_a_wall_across_a_patrol(void **state)
{
    (void)state;
    start("yard.tac");
    type("i5ltP4h ");
    see("the patrol from 6,2 to 2,2 crosses the wall at 4,2");
    type(BACKSPACE "7l Ph");
    see("cell 8,2");
    type("h ");
    see("1 patrol crosses a wall now");
}

static void the_mouse_draws_a_patrol(void **state)
{
    (void)state;
    start("yard.tac --ascii");
    const tacpath_point start_place = locate("S<");
    type("i2k5ltP");
    for (int y = -2; y <= 2; y += 4) {
        mouse(0, (tacpath_point){start_place.x + 16, start_place.y + y}, 'M');
        mouse(0, (tacpath_point){start_place.x + 16, start_place.y + y}, 'm');
    }
    check_saves("threat 6,0 40 8 patrol 9,0 9,4\n");
}

static void a_refused_value_changes_nothing(void **state)
{
    (void)state;
    edit_post("yard.tac");
    type("2k5l!4j" ENTER "10" ENTER);
    see("cannot both turn and patrol");
    type(ESC "2k" ENTER "1.5" ENTER);
    see("type a whole number");
    type("400" ENTER);
    see("from 1 to 360 degrees, not 400");
    type(ESC ESC);
    see("EDIT");
    assert_false(shows("(unsaved)"));
    assert_string_equal(saved(), post);
}

static void makes_a_camera(void **state)
{
    (void)state;
    start("yard.tac");
    type("i2k5lt!" END ENTER);
    see("It has no patrol");
    type("k" ENTER " -30 " ENTER);
    see("Camera  at 6,0");
    see("It sees all round");
    type("2k" ENTER "45" ENTER HOME ENTER "12.5" ENTER ESC);
    check_saves("threat 6,0 12.5 8 cone 45 turn -30\n");
    type("P3l ");
    see("no longer a camera");
    check_saves("threat 6,0 12.5 8 cone 45 patrol 9,0\n");
}

static void the_older_edits_keep_cones_and_patrols(void **state)
{
    (void)state;
    edit_post("yard.tac");
    type("2k5l+>t3lh ");
    check_saves("threat 8,0 45 9 cone 60 pause 2 patrol 9,0 9,4\n");
    type("4jt");
    check_saves("threat 8,4 30 5 cone 90 facing 45 turn -20\n");
    type(".4k.");
    check_saves("opaque f on\nthreat 6,3 30 5 cone 90 facing 45 turn -20\nedge");
    type("3hbbf99u");
    assert_string_equal(saved(), post);
}

static void a_guard_is_found_where_the_time_has_brought_it(void **state)
{
    (void)state;
    edit_post("yard.tac --time 2");
    type("2k7l.");
    see("Threat removed");
}

static void sets_which_tiles_are_opaque(void **state)
{
    (void)state;
    edit_post("yard.tac");
    type("=" END "3k");
    see("# @ O T W f");
    type(ENTER "# forest" ENTER);
    see("'forest' is not a tile of this map");
    type("@ O T W ." ENTER ESC);
    check_saves("opaque # off\nopaque . on\nthreat");
    type("u");
    assert_string_equal(saved(), post);

    /* As a wall, f is opaque without being told. */
    type("=j" ENTER "wall" ENTER END "3k" ENTER "none" ENTER ESC "2u");
    assert_string_equal(saved(), post);
}

static void places_joins_and_removes_waypoints(void **state)
{
    (void)state;
    edit_post("yard.tac");
    type("3ln");
    see("not in a wall");
    type("2jhn");
    see("Waypoints: Space joins");
    type("5l 2k ");
    see("Cursor 8,2");
    assert_false(shows("A wall blocks"));
    type("2k5h ");
    see("A wall blocks that edge");
    check_saves("edge 3,4 0,0\nedge 3,4 8,4\nedge 8,4 8,2\nedge 8,2 3,0\n");
    type("n4j ");
    see("Edge removed");
    check_saves("edge 0,0 3,0\nedge 8,2 3,0\nedge 3,4 0,0\nedge 3,4 8,4\nedge 8,4 8,2\ncase");
    type(".");
    see("Waypoint removed");
    assert_null(strstr(saved(), "3,4"));
    type("5u");
    assert_string_equal(saved(), post);
}

static void recovery_keeps_the_whole_scene(void **state)
{
    (void)state;
    edit_post("yard.tac");
    type("j ");
    see("(unsaved)");
    type(CONTROL_C);
    await_exit();
    start("yard.tac");
    type("y");
    see("(unsaved)");
    type("j.Wcopy" ENTER);
    see("Saved copy.tac");
    assert_string_equal(read_file("copy.tac"), post);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(narrows_and_turns_a_cone),
        SCREEN_TEST(draws_a_patrol),
        SCREEN_TEST(warns_of_a_wall_across_a_patrol),
        SCREEN_TEST(the_mouse_draws_a_patrol),
        SCREEN_TEST(a_refused_value_changes_nothing),
        SCREEN_TEST(makes_a_camera),
        SCREEN_TEST(the_older_edits_keep_cones_and_patrols),
        SCREEN_TEST(a_guard_is_found_where_the_time_has_brought_it),
        SCREEN_TEST(sets_which_tiles_are_opaque),
        SCREEN_TEST(places_joins_and_removes_waypoints),
        SCREEN_TEST(recovery_keeps_the_whole_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
