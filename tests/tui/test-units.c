/* Kinds of unit and doors: choosing, editing and undoing them. */
#include "tui/driver.h"

/* The short way is one cell wide, and the lake is the shortest of all. */
static const char lake[] = "tacpath 2\n"
                           "unit tank size 2\n"
                           "unit duck size 1\n"
                           "unit duck tile W 0\n"
                           "unit duck weight threat 0.5\n"
                           "case 0,0 5,0\n"
                           "map\n"
                           "...W...\n"
                           ".......\n"
                           "...#...\n"
                           ".......\n"
                           ".......\n";

static void start_at_lake(const char *arguments)
{
    write_file("yard.tac", lake);
    start(arguments);
}

static void picks_a_unit(void **state)
{
    (void)state;
    start_at_lake("yard.tac");
    type(ENTER);
    see("cost 5.83");
    type("y");
    see("astar:octile:unit=tank");
    see("Unit tank: size 2");
    see("cost 9.83");
    type("yC");
    see("unit=duck");
    see("costs=off");
    see("cost 5.00");
    type("Cy");
    see("Unit default: size 1");
    type("YN" ENTER ENTER);
    see("EDIT");
    assert_false(shows("unit=duck"));
    type("y");
    see("no kinds of unit");
}

static void edits_and_undoes_units(void **state)
{
    (void)state;
    start_at_lake("yard.tac -s astar:unit=tank");
    type("i=" END "k");
    see("size 1  tile W 0  weight threat 0.5");
    type("j" ENTER "Boat size 0" ENTER);
    see("size takes a whole number from 1 to 64, not '0'");
    type("boat tile Q 1" ENTER);
    see("'Q' is not in the legend");
    type("boat weight mud 1" ENTER);
    see("weight takes a layer of this map");
    type("boat speed 1" ENTER);
    see("'speed' is not size, tile or weight");
    type("Boat tile . wall tile W floor" ENTER "2k" ENTER "none" ENTER ESC);
    see("cost 5.83");
    assert_false(shows("unit=tank"));
    type("w");
    see("Saved");
    check_file_has("yard.tac", "tacpath 2\nunit duck size 1\nunit duck tile W 0\n");
    check_file_has("yard.tac", "unit boat size 1\nunit boat tile . wall\nunit boat tile W floor\n");
    type("2u");
    see("Undone");
    type("w");
    see("Saved");
    assert_string_equal(read_file("yard.tac"), lake);
}

static void a_door_keeps_the_ground_beneath(void **state)
{
    (void)state;
    start_at_lake("yard.tac");
    type("i|");
    see("but not the start or the goal");
    type("j3lbb |");
    see("Door closed");
    see("cost 9.24");
    type("w");
    see("Saved");
    check_file_has("yard.tac", "closed 3,1\n");
    check_file_has("yard.tac", "...W...\n...i...\n");
    type(".");
    see("Door opened");
    type("||2uw");
    see("Saved");
    type("uu");
    see("ice  cost 16");
    type("u");
    see("cost 5.83");
    type("w");
    see("Saved");
    assert_string_equal(read_file("yard.tac"), lake);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(picks_a_unit),
        SCREEN_TEST(edits_and_undoes_units),
        SCREEN_TEST(a_door_keeps_the_ground_beneath),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
