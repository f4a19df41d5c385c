/* The editor and the mouse, judged by the scenes that they save. */
#include "tui/driver.h"

enum { LEFT_BUTTON = 0, RIGHT_BUTTON = 2, SHIFT = 4, CONTROL = 16, MOTION = 32 };
enum { WHEEL_UP = 64, WHEEL_DOWN = 65 };

/* Any key takes away the news of an earlier saving. */
static void check_saves(const char *text)
{
    type(CONTROL_L);
    see_no("Saved");
    type("w");
    see("Saved yard.tac");
    check_file_has("yard.tac", text);
}

static void the_route_follows_every_stroke(void **state)
{
    (void)state;
    start("yard.tac");
    type("5ni");
    see("EDIT");
    see("cost 8.66");
    type("3l.");
    see("cost 7.00");
    see("(unsaved)");
    type(" 2k 4j" ENTER);
    see("no path");
    type(BACKSPACE "4k" DELETE);
    see("cost 8.66");
    type("i");
    see("expanded 5\n");
    see_no("EDIT");
}

static void paints_shapes(void **state)
{
    (void)state;
    start("yard.tac");
    type("i2kh/3l");
    see("Line 4x1");
    type(" 4jbbr2lk ");
    type("l3kbR3l2j ");
    check_saves("map\n####..ffff\n....#.f..f\n....#.ffff\n...iii....\n...iii....\n");
}

static void a_brush_stays_in_hand_as_it_joins_the_legend(void **state)
{
    (void)state;
    start("yard.tac");
    type("i2k3b l l ");
    check_saves("map\n.fff......\n");
}

static void paints_with_the_pen_and_fills(void **state)
{
    (void)state;
    start("yard.tac");
    type("i2k3lp");
    see("Pen down");
    type("4jp2hBf");
    check_saves("map\nrrrr#.....\nrrrr#.....\nrrrr#.....\nrrrr#.....\nrrrr#.....\n");
    check_file_has("yard.tac", "tile r -0.5 road\n");
    type("bf");
    check_saves("map\n#####.....\n#####.....\n#r###.....\n");
}

static void a_fill_goes_round_corners_but_not_through_them(void **state)
{
    (void)state;
    write_file("yard.tac", "tacpath 1\ncase 0,0 0,1\nmap\n.#...#.\n.#.#..#\n...#.#.\n");
    start("yard.tac");
    type("ibbf");
    check_saves("map\ni#iii#.\ni#i#ii#\niii#i#.\n");
}

static void escape_drops_a_shape_and_then_leaves(void **state)
{
    (void)state;
    start("yard.tac");
    type("irll");
    see("Rectangle 3x1");
    type(ESC);
    see_no("Rectangle");
    see("EDIT");
    type(ESC);
    see_no("EDIT");
    quit();
}

static void adds_moves_tunes_and_removes_threats(void **state)
{
    (void)state;
    start("yard.tac");
    type("i2k5lt");
    see("Threat at 6,0: strength 40");
    type("2+-3<>");
    check_saves("threat 6,0 45 6\n");
    see_no("cost 8.66");
    type("t");
    see("Threat in hand");
    type("4j 3lt");
    check_saves("threat 6,4 45 6\nthreat 9,4 45 6\n");
    type("3h.");
    see("Threat removed");
    type("3l.");
    see("cost 8.66");
    type("+");
    see("There is no threat to tune");
    type("u");
    check_saves("threat 9,4 45 6\n");
}

static void sets_costs(void **state)
{
    (void)state;
    start("yard.tac");
    type("i=" ENTER "much" ENTER);
    see("'much' is not a number");
    type("1 grass" ENTER "j" ENTER "m 9 mud" ENTER "jj" ENTER "3, 1" ENTER);
    see("3 1");
    type("jj" ENTER "-1" ENTER);
    see("Esc cancel");
    type(CONTROL_U "0" ENTER "jj" ENTER "jj" ENTER ENTER "j" ENTER "Cour é" BACKSPACE "à" ENTER ESC
                   "d");
    see("Diagonals corner");
    see("cost 17.31");
    check_saves("title Cour à\n");
    static const char *const lines[] = {"tile . 1 grass\n", "tile m 9 mud\n", "hug 3 1\n",
                                        "weight hug 0\n",   "sight off\n",    "diagonals corner\n"};
    for (size_t index = 0; index < sizeof lines / sizeof *lines; index++)
        check_file_has("yard.tac", lines[index]);
    type("99u");
    see("cost 8.66");
}

static void undoes_and_redoes_without_limit(void **state)
{
    (void)state;
    start("yard.tac");
    type("i2k");
    for (int stroke = 0; stroke < 600; stroke++)
        type(" .");
    type(" 2j2ls");
    see("cost 7.83");
    type("1202u");
    see("Undone");
    see("cost 8.66");
    see_no("(unsaved)");
    type("u");
    see("nothing to undo");
    type("1202U");
    see("cost 7.83");
    check_saves("case 3,2 8,2\n");
    check_file_has("yard.tac", "map\n.#........\n");
}

static void paints_a_map_of_terrain_values(void **state)
{
    (void)state;
    write_file("yard.tac", "tacpath 1\ncase 0,0 2,0\nterrain\n1 2.5 1\n1 # 1\n");
    start("yard.tac");
    type("i=" ENTER "7" ENTER ESC "l j ");
    see("cost 10.00");
    type("u");
    check_saves("terrain\n1 7 1\n1 # 1\n");
}

static void starts_a_new_map(void **state)
{
    (void)state;
    start("two-bars");
    type("N" ENTER "wide" ENTER);
    see("type a size such as");
    type("70000x2" ENTER);
    see("65,535");
    type("8x2" ENTER);
    see("EDIT");
    type("l w" ENTER);
    see("Saved untitled.tac");
    check_file_has("untitled.tac", "map\n........\n..#.....\n");
    type("Nj" ENTER "21x11 7" ENTER "Wmine" ENTER);
    see("Saved mine.tac");
    see("= best");
    check_file_has("mine.tac", "#");
    quit();
}

static tacpath_point origin;

static tacpath_point place_of(int x, int y)
{
    return (tacpath_point){origin.x + 2 * x, origin.y + y};
}

static void drag(int button, tacpath_point from, tacpath_point to)
{
    mouse(button, from, 'M');
    mouse(button | MOTION, to, 'M');
    mouse(button, to, 'm');
}

static void start_for_mouse(void)
{
    start("yard.tac --ascii");
    origin = locate("S<");
    origin = place_of(-1, -2);
}

static void the_mouse_inspects_and_drags_endpoints(void **state)
{
    (void)state;
    start_for_mouse();
    type(ENTER);
    drag(LEFT_BUTTON, place_of(6, 1), place_of(6, 1));
    see("Cursor 6,1");
    drag(LEFT_BUTTON, place_of(8, 2), place_of(3, 2));
    see("cost 2.00");
    drag(LEFT_BUTTON, place_of(1, 2), place_of(3, 1));
    see("cost 1.00");
    /* The older kind of report, for a click at the third column and row of the map. */
    const tacpath_point place = place_of(2, 2);
    type((char[]){033, '[', 'M', ' ', (char)('!' + place.x), (char)('!' + place.y), 0});
    see("Cursor 2,2");
    quit();
}

static void the_mouse_paints(void **state)
{
    (void)state;
    start_for_mouse();
    type("i");
    drag(LEFT_BUTTON, place_of(5, 4), place_of(9, 4));
    drag(RIGHT_BUTTON, place_of(4, 1), place_of(4, 2));
    type("r");
    drag(LEFT_BUTTON, place_of(1, 3), place_of(2, 4));
    type("4kt");
    drag(LEFT_BUTTON, place_of(2, 0), place_of(6, 1));
    check_saves("map\n..........\n..........\n..........\n.##.#.....\n.##..#####\n");
    check_file_has("yard.tac", "threat 6,1 ");
    type("4u");
    check_saves("map\n..........\n....#.....\n....#.....\n....#.....\n.....#####\n");
}

static void the_mouse_scrolls_zooms_and_picks(void **state)
{
    (void)state;
    const tacpath_point middle = {40, 10};
    write_large_map("large.tac", 200);
    start("large.tac --ascii");
    type("9z");
    mouse(WHEEL_DOWN, middle, 'M');
    mouse(WHEEL_DOWN | SHIFT, middle, 'M');
    see("cell 3,3");
    drag(LEFT_BUTTON, middle, (tacpath_point){20, 5});
    see_at(".<", 20, 5);
    see("cell 23,12");
    mouse(WHEEL_DOWN | CONTROL, middle, 'M');
    see("Zoom");
    type("m");
    const tacpath_point row = locate("edge-bar");
    drag(LEFT_BUTTON, row, row);
    see("> edge-bar");
    mouse(WHEEL_UP, middle, 'M');
    see_no("> edge-bar");
    drag(LEFT_BUTTON, row, row);
    drag(LEFT_BUTTON, row, row);
    see("astar:euclid");
    quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(the_route_follows_every_stroke),
        SCREEN_TEST(paints_shapes),
        SCREEN_TEST(a_brush_stays_in_hand_as_it_joins_the_legend),
        SCREEN_TEST(paints_with_the_pen_and_fills),
        SCREEN_TEST(a_fill_goes_round_corners_but_not_through_them),
        SCREEN_TEST(escape_drops_a_shape_and_then_leaves),
        SCREEN_TEST(adds_moves_tunes_and_removes_threats),
        SCREEN_TEST(sets_costs),
        SCREEN_TEST(undoes_and_redoes_without_limit),
        SCREEN_TEST(paints_a_map_of_terrain_values),
        SCREEN_TEST(starts_a_new_map),
        SCREEN_TEST(the_mouse_inspects_and_drags_endpoints),
        SCREEN_TEST(the_mouse_paints),
        SCREEN_TEST(the_mouse_scrolls_zooms_and_picks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
