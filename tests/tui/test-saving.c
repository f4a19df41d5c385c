/* Nothing that the user drew is lost, and no other file is. */
#include "config.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#include "base/array.h"
#include "tui/driver.h"

#define RECOVERY_FILES ".local/state/tacpath/unsaved-*.tac"

static const char edited_rows[] = "map\n..........\n....#.....\n..#.#.....\n";

static void start_editing(void)
{
    start("yard.tac");
    type("il ");
    see("(unsaved)");
}

static void check_dies_of(int number)
{
    const int status = await_exit();
    assert_true(WIFSIGNALED(status));
    assert_int_equal(WTERMSIG(status), number);
}

static void check_edits_are_recovered(void)
{
    assert_string_equal(read_file("yard.tac"), yard);
    start("two-bars");
    see("Recover the edits to yard.tac");
    type("y");
    see("Recovered the edits");
    type("w" ENTER);
    see("Replace it?");
    type("y");
    see("Saved");
    check_file_has("yard.tac", edited_rows);
    assert_null(strstr(read_file("yard.tac"), "Unsaved"));
    quit();
    assert_int_equal(count_files(RECOVERY_FILES), 0);
}

static void quitting_asks_first(void **state)
{
    (void)state;
    start_editing();
    type("q");
    see("yard.tac has unsaved edits");
    type(ESC);
    see_no("has unsaved edits");
    type("qn");
    assert_int_equal(await_exit(), 0);
    assert_string_equal(read_file("yard.tac"), yard);
    assert_int_equal(count_files(RECOVERY_FILES), 0);

    start_editing();
    type("qy");
    assert_int_equal(await_exit(), 0);
    check_terminal_is_restored();
    check_file_has("yard.tac", edited_rows);
}

static void opening_another_map_asks_first(void **state)
{
    (void)state;
    start_editing();
    type("m" ENTER);
    see("yard.tac has unsaved edits");
    type("y");
    see("astar:tactical1");
    check_file_has("yard.tac", edited_rows);
    quit();
}

static void control_s_saves(void **state)
{
    (void)state;
    start_editing();
    type(CONTROL_S);
    see("Saved yard.tac");
    check_file_has("yard.tac", edited_rows);
    quit();
}

/* The same size as yard.tac, and written within the same second. */
static const char other_yard[] = "tacpath 1\ncase 1,2 8,2\ncase 0,0 9,0\nmap\n"
                                 "..........\n....#.....\n....#.....\n....#.....\n.........#\n";

static void saving_over_a_changed_file_asks_first(void **state)
{
    static const char *const ways[] = {"w", CONTROL_S, "W" ENTER, "qy", "m" ENTER "y"};
    (void)state;
    start_editing();
    write_file("yard.tac", other_yard);
    for (size_t index = 0; index < TP_COUNT(ways); index++) {
        type(ways[index]);
        see("yard.tac has changed on disk");
        type(ESC);
        see_no("changed on disk");
        assert_string_equal(read_file("yard.tac"), other_yard);
    }
    type(ESC "wnmine" ENTER);
    see("Saved mine.tac");
    check_file_has("mine.tac", edited_rows);
    assert_string_equal(read_file("yard.tac"), other_yard);
    quit();
}

static void a_yes_is_for_the_file_as_it_was_then(void **state)
{
    (void)state;
    start_editing();
    type("w");
    see("Saved yard.tac");
    type("l ");
    see("(unsaved)");
    type("w");
    see("Saved yard.tac");

    write_file("yard.tac", other_yard);
    type("uw");
    see("has changed on disk");
    write_file("yard.tac", yard);
    type("y");
    paste("");
    see("Pasted text is ignored");
    assert_true(shows("has changed on disk"));
    assert_string_equal(read_file("yard.tac"), yard);
    type("y");
    see("Saved yard.tac");
    check_file_has("yard.tac", edited_rows);
    quit();
}

static void a_change_is_noticed_under_map_options(void **state)
{
    (void)state;
    start("yard.tac --threat 0,0");
    write_file("yard.tac", other_yard);
    type("w" ENTER "y");
    see("has changed on disk");
    assert_string_equal(read_file("yard.tac"), other_yard);
}

static void the_table_does_not_replace_a_changed_file(void **state)
{
    (void)state;
    write_file("yard-searches.csv", "map,case,bucket,search\n");
    start("yard.tac");
    type("tw" ENTER);
    see("exists. Replace it?");
    write_file("yard-searches.csv", "1,2,3\n");
    type("y");
    see("has changed on disk");
    assert_string_equal(read_file("yard-searches.csv"), "1,2,3\n");
}

static void saves_the_view_as_a_picture(void **state)
{
    (void)state;
    start("yard.tac");
    type("3nXyard.tac" ENTER);
    see("end the name in .svg");
    type("nowhere/step" ENTER);
    see("No such file");
    type("step" ENTER);
    see("Saved step.svg");
    check_file_has("step.svg", "3 expanded");
    type("n");
    see("expanded 4\n");
    type(ENTER "Xstep.svg" ENTER);
    see("exists. Replace it?");
    check_file_has("step.svg", "3 expanded");
    type("y");
    see("Saved step.svg");
    check_file_has("step.svg", "8.66");
    type("PnnXwalk" ENTER);
    see("Saved walk.svg");
    check_file_has("walk.svg", "after 2 ticks");
    /* A threat that is dropped at a later tick is not in the picture. */
    type("nj!Xlater" ENTER);
    see("Saved later.svg");
    check_file_has("later.svg", ">threat<");
    type("pXsooner" ENTER);
    see("Saved sooner.svg");
    check_file_has("sooner.svg", "after 2 ticks");
    assert_null(strstr(read_file("sooner.svg"), ">threat<"));
    type("Xwalk.gif" ENTER);
#ifdef HAVE_CGIF
    see("Saved walk.gif");
    assert_non_null(strstr(line.output, "Writing"));
    check_file_has("walk.gif", "GIF89a");
#else
    see("cgif");
    assert_int_equal(count_files("walk.gif"), 0);
#endif
    assert_string_equal(read_file("yard.tac"), yard);
}

static void never_replaces_another_format(void **state)
{
    static const char game_map[] = "type octile\nheight 2\nwidth 3\nmap\n...\n...\n";
    (void)state;
    write_file("game.map", game_map);
    write_file("notes.tac", game_map);
    start("game.map");
    type("il w");
    see("game.tac");
    type("game.map" ENTER);
    see("game.map is not a scene");
    type("notes" ENTER);
    see("notes.tac is not a scene");
    type("new.png" ENTER);
    see("that name is for a PNG picture");
    type("nowhere/game" ENTER);
    see("Not saved");
    type("yard" ENTER);
    see("yard.tac exists. Replace it?");
    type("ngame" ENTER);
    see("Saved game.tac");
    quit();
    check_file_has("game.tac", "map\n.#.\n...\n");
    assert_string_equal(read_file("game.map"), game_map);
    assert_string_equal(read_file("notes.tac"), game_map);
    assert_string_equal(read_file("yard.tac"), yard);
}

/* A limit on the size of files stands in for a full disk. */
static void a_failed_write_loses_nothing(void **state)
{
    (void)state;
    write_large_map("large.tac", 300);
    const size_t size = strlen(read_file("large.tac"));
    start_with("ulimit -f 60;", 80, 24, "large.tac");
    type("ijl qy");
    see("Not saved");
    type(ESC);
    see("(unsaved)");
    assert_int_equal(strlen(read_file("large.tac")), size);
    assert_int_equal(count_files(".tacpath-*"), 0);
    see("No spare copy");
    type("q");
    see("has unsaved edits");
}

static void a_hang_up_keeps_the_edits(void **state)
{
    (void)state;
    start_editing();
    console_hang_up(&line);
    check_dies_of(SIGHUP);
    check_edits_are_recovered();
}

static void a_hang_up_ends_it_even_under_nohup(void **state)
{
    (void)state;
    start_with("trap '' HUP;", 80, 24, "two-bars");
    console_hang_up(&line);
    check_dies_of(SIGHUP);
    assert_int_equal(count_files(RECOVERY_FILES), 0);
}

static void termination_keeps_the_edits(void **state)
{
    (void)state;
    start_editing();
    kill(line.child, SIGTERM);
    check_dies_of(SIGTERM);
    check_terminal_is_restored();
    see("the unsaved edits are in");
    check_edits_are_recovered();
}

static void an_offer_can_wait_or_be_refused(void **state)
{
    (void)state;
    start_editing();
    type(CONTROL_C);
    check_dies_of(SIGINT);
    check_terminal_is_restored();
    start("two-bars");
    see("Recover the edits");
    type("n");
    quit();
    start("two-bars");
    see("Recover the edits");
    type("d");
    quit();
    assert_int_equal(count_files(RECOVERY_FILES), 0);
}

static void a_recovery_file_outlives_a_kill_and_is_its_owners_till_then(void **state)
{
    (void)state;
    start_editing();
    await_file(RECOVERY_FILES);
    type_and_wait(CONTROL_L);
    console owner = line;
    line = (console){0};
    start("two-bars");
    const bool was_offered = shows("Recover");
    console_close(&owner);
    assert_false(was_offered);
    quit();
    check_edits_are_recovered();
}

static void a_busy_keyboard_does_not_put_off_the_copy(void **state)
{
    (void)state;
    start_editing();
    /* Ten seconds, or more on a slow machine. */
    for (int key = 0; key < 100 && count_files(RECOVERY_FILES) == 0; key++) {
        type(key % 2 ? "h" : "l");
        idle(100);
    }
    kill(line.child, SIGKILL);
    await_exit();
    check_edits_are_recovered();
}

static void long_work_does_not_put_off_the_copy(void **state)
{
    (void)state;
    write_large_map("large.tac", 1000);
    start("large.tac --threats 5000 --threat-range 1000");
    type("ij ");
    see("(unsaved)");
    await_file(RECOVERY_FILES);
    type_and_wait(CONTROL_L);
    assert_true(shows("Building tables"));
}

static void without_a_home_the_copy_goes_elsewhere(void **state)
{
    (void)state;
    write_file(".local", "a file in the way\n");
    start_editing();
    console_hang_up(&line);
    check_dies_of(SIGHUP);
    assert_int_equal(count_files("tacpath-*/unsaved-*.tac"), 1);
    check_edits_are_recovered();
}

static bool has_begun_saving(const void *unused)
{
    (void)unused;
    return count_files(".tacpath-*") > 0 || shows("Saved");
}

static void a_kill_while_saving_leaves_one_or_the_other(void **state)
{
    (void)state;
    write_large_map("large.tac", 1000);
    start("large.tac");
    type("9zij w");
    await(has_begun_saving, NULL, "the saving to begin");
    kill(line.child, SIGKILL);
    await_exit();

    tacpath_map *map = tacpath_map_load("large.tac", NULL, NULL);
    assert_non_null(map);
    assert_int_equal(tacpath_map_area(map).height, 1000);
    assert_true(tacpath_map_is_wall(map, (tacpath_point){0, 1}) ||
                count_files(RECOVERY_FILES) == 1);
    tacpath_map_free(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(quitting_asks_first),
        SCREEN_TEST(opening_another_map_asks_first),
        SCREEN_TEST(control_s_saves),
        SCREEN_TEST(saving_over_a_changed_file_asks_first),
        SCREEN_TEST(a_yes_is_for_the_file_as_it_was_then),
        SCREEN_TEST(a_change_is_noticed_under_map_options),
        SCREEN_TEST(the_table_does_not_replace_a_changed_file),
        SCREEN_TEST(saves_the_view_as_a_picture),
        SCREEN_TEST(never_replaces_another_format),
        SCREEN_TEST(a_failed_write_loses_nothing),
        SCREEN_TEST(a_hang_up_keeps_the_edits),
        SCREEN_TEST(a_hang_up_ends_it_even_under_nohup),
        SCREEN_TEST(termination_keeps_the_edits),
        SCREEN_TEST(an_offer_can_wait_or_be_refused),
        SCREEN_TEST(a_recovery_file_outlives_a_kill_and_is_its_owners_till_then),
        SCREEN_TEST(a_busy_keyboard_does_not_put_off_the_copy),
        SCREEN_TEST(long_work_does_not_put_off_the_copy),
        SCREEN_TEST(without_a_home_the_copy_goes_elsewhere),
        SCREEN_TEST(a_kill_while_saving_leaves_one_or_the_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
