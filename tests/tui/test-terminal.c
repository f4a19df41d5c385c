/* Every kind of terminal, every size, and links that are slow or gone. */
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

#include "base/array.h"
#include "tui/driver.h"

static const char *const finished_yard[] = {"* * * ", "S", "G", "o ", "x "};

static bool is_ascii(void)
{
    for (size_t index = 0; index < line.sent; index++)
        if (line.output[index] & 0x80)
            return false;
    return true;
}

/* 0, 8 or 256, by the highest on the screen. */
static int colours_on_screen(void)
{
    int colours = 0;
    for (int place = 0; place < 80 * 24; place++) {
        const VTermScreenCell cell = console_cell(&line, place % 80, place / 80);
        const VTermColor both[] = {cell.fg, cell.bg};
        for (size_t index = 0; index < 2; index++)
            if (!(both[index].type & VTERM_COLOR_DEFAULT_MASK) && colours < 256)
                colours = both[index].indexed.idx < 8 ? 8 : 256;
    }
    return colours;
}

static void check_terminal(const char *setup, const char *option, int colours, bool ascii)
{
    char arguments[64];
    snprintf(arguments, sizeof arguments, "yard.tac -s dijkstra %s", option);
    start_with(setup, 80, 24, arguments);
    type("2nx");
    see_no("Legend");
    see("expanded 2\n");
    const bool is_rich = colours == 256 && !ascii;
    assert_true(shows(is_rich ? "○" : "o o") && shows(is_rich ? "●" : "O") && shows("@"));
    type(ENTER);
    see("cost 8.66");
    for (size_t index = 0; index < TP_COUNT(finished_yard) && !is_rich; index++)
        assert_true(shows(finished_yard[index]));
    assert_true(shows(ascii ? "##" : "██"));
    assert_int_equal(colours_on_screen(), colours);
    type("t");
    see("Rows 1 to ");
    type("w");
    see("Esc cancel");
    type(ESC "q?");
    see("Help");
    type("q");
    quit();
    assert_int_equal(is_ascii(), ascii);
}

static void every_state_shows_on_every_terminal(void **state)
{
    (void)state;
    check_terminal("", "", 256, false);
    check_terminal("export TERM=tmux-256color;", "", 256, false);
    check_terminal("export TERM=screen-256color;", "", 256, false);
    check_terminal("export TERM=screen;", "", 8, false);
    check_terminal("export TERM=xterm;", "", 8, false);
    check_terminal("export TERM=linux;", "", 8, false);
    check_terminal("export NO_COLOR=1;", "", 0, false);
    check_terminal("", "--ascii", 256, true);
    check_terminal("export LC_ALL=C;", "", 256, true);
    check_terminal("export TERM=vt100;", "", 0, true);
    check_terminal("export TERM=vt100 LC_ALL=C;", "", 0, true);
}

/* The help has a sample of each, three columns before its name. */
static void without_colour_each_state_has_its_own_character(void **state)
{
    static const char *const names[] = {
        "start  ",   "goal\n", "route  ",   "wall\n",    "threat  ",   "in sight",  "current:",
        "new:",      "open:",  "closed:",   "so far:",   "ray: free",  "wall hit:", "wall tip:",
        "pocket: a", "swamp:", "obstacle:", "dead ray:", "symmetric:", "cut off:"};
    (void)state;
    bool is_taken[128] = {['.'] = true, [' '] = true};
    start_with("export TERM=vt100;", 80, 100, "yard.tac --threat 0,0");
    type("?");
    for (size_t index = 0; index < TP_COUNT(names); index++) {
        const tacpath_point name = locate(names[index]);
        const uint32_t sample = console_cell(&line, name.x - 3, name.y).chars[0];
        assert_in_range(sample, '!', '~');
        assert_false(is_taken[sample]);
        is_taken[sample] = true;
    }
}

static bool floor_is(const void *wanted)
{
    const tacpath_point place = locate("· · ·");
    const bool is_light = console_cell(&line, place.x, place.y).bg.indexed.idx > 250;
    return is_light == (strcmp(wanted, "light") == 0);
}

static void suits_the_background(void **state)
{
    (void)state;
    start("two-bars");
    await(floor_is, "dark", "a dark floor");
    assert_non_null(strstr(line.output, "\033]11;?"));
    type("\033]11;rgb:fdfd/f6f6/e3e3\033\\");
    await(floor_is, "light", "a light floor");
    type("\033]11;rgb:00/2b/36\a");
    await(floor_is, "dark", "a dark floor");
    type("T");
    await(floor_is, "light", "a light floor");
    see("expanded 0\n");
    quit();
    start_with("export COLORFGBG='0;15';", 80, 24, "two-bars");
    await(floor_is, "light", "a light floor");
    quit();
}

static void resize(int columns, int rows)
{
    const size_t frames = line.frames;
    console_resize(&line, columns, rows);
    await_frame_after(frames);
}

static void survives_resizing_during_a_search(void **state)
{
    (void)state;
    start_with("export LINES=24 COLUMNS=80;", 80, 24, "tactical-3");
    type("20- ");
    see("Running");
    resize(10, 3);
    resize(1, 1);
    resize(200, 50);
    see("Open list");
    resize(80, 24);
    type("20+");
    see("cost 378.37");
    see_at("? help", ANYWHERE, 23);
    quit();
}

static void every_page_survives_every_small_size(void **state)
{
    static const char *const pages[] = {"9nx", "c",         "i",     "=",
                                        ENTER, ESC ESC "m", ESC "?", ESC "it"};
    static const int sides[] = {1, 2, 3, 5, 13};
    (void)state;
    start("ambush");
    for (size_t page = 0; page < TP_COUNT(pages); page++) {
        type_and_wait(pages[page]);
        for (size_t size = 0; size < TP_COUNT(sides) * TP_COUNT(sides); size++)
            resize(sides[size % TP_COUNT(sides)], sides[size / TP_COUNT(sides)]);
    }
    resize(80, 24);
    see("A percentage is the cost over the best");
    type("q");
    quit();
}

static void control_l_repaints(void **state)
{
    (void)state;
    start("two-bars");
    see("q quit");
    vterm_input_write(line.terminal, "\033[H\033[2Jnoise", 12);
    type(CONTROL_L);
    see("expanded 0");
    see_no("noise");
    quit();
}

static bool prints(const void *text)
{
    return shows(text);
}

static bool signals_keep_input(void)
{
    struct termios modes;
    return tcgetattr(line.master, &modes) == 0 && modes.c_lflag & NOFLSH;
}

static void control_z_gives_the_terminal_back(void **state)
{
    (void)state;
    console_open(&line, 80, 24, "PS1='ready> ' exec sh -i");
    await(prints, "ready>", "the prompt");
    type("\"$TACPATH\" two-bars\n");
    see("expanded 0");
    type("7n");
    see("expanded 7");
    assert_true(signals_keep_input());
    type(CONTROL_Z);
    await(prints, "Stopped", "the job to stop");
    assert_false(line.has_mouse || line.is_alternate);
    console_resize(&line, 100, 30);
    type("fg\n");
    see("expanded 7");
    assert_true(line.has_mouse && signals_keep_input());
    see_at("? help", ANYWHERE, 29);
    type("n");
    see("expanded 8");

    type(CONTROL_Z);
    await(prints, "ready>", "the job to stop");
    type("kill %1; bg; wait; echo \"ended\" here; exit\n");
    await_exit();
    assert_true(shows("ended here"));
    check_terminal_is_restored();
}

static void check_refuses(const char *command, const char *cause)
{
    console_close(&line);
    console_open(&line, 200, 24, command);
    const int status = await_exit();
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), 2);
    see(cause);
    see("'tacpath find' prints a route without one\n\n");
    see_at("tacpath find", ANYWHERE, 0);
    assert_false(line.has_mouse || line.is_alternate);
}

static void refuses_what_is_no_terminal(void **state)
{
    (void)state;
    check_refuses("\"$TACPATH\" two-bars >/dev/null", "needs a terminal;");
    check_refuses("\"$TACPATH\" two-bars </dev/null", "needs a terminal;");
    check_refuses("TERM=no-such \"$TACPATH\" two-bars", "TERM=no-such");
    see("try TERM=xterm-256color");
    check_refuses("TERM=dumb \"$TACPATH\" two-bars", "TERM=dumb");
    check_refuses("unset TERM; \"$TACPATH\" two-bars", "TERM=;");
}

static void takes_a_map_from_a_pipe(void **state)
{
    (void)state;
    start_with("cat yard.tac |", 80, 24, "-");
    type(ENTER);
    see("cost 8.66");
    quit();
}

static void text_from_files_stays_text(void **state)
{
    (void)state;
    write_file("a\033[31m\xc2\x9b\xff.tac", "tacpath 1\ntitle 지도 map\ncase 0,0 1,0\nmap\n..\n");
    start_with("", 120, 40, "a*.tac");
    see("a?[31m??.tac");
    see("지도 map");
    type("m" END);
    see("a?[31m??.tac");
    type(ESC "W");
    see("▸ a?[31m??.tac");
    type(ESC);
    quit();
    assert_null(strstr(line.output, "a\033[31m"));
    assert_null(strstr(line.output, "\xc2\x9b"));
}

static void a_stalled_link_drops_frames(void **state)
{
    (void)state;
    start("two-bars");
    type("n");
    see("expanded 1\n");
    const size_t frames = line.frames;
    const double began = console_clock_ms();
    line.bytes_per_second = -1;
    for (int step = 0; step < 60; step++) {
        type("n");
        console_pump(&line, 5);
    }
    type("w" ENTER);
    await_file("two-bars.tac");
    /* Four may be on their way, and a key tries again after two seconds of silence. */
    assert_in_range(line.frames - frames, 1, 4 + 3 * (size_t)((console_clock_ms() - began) / 2000));
    line.bytes_per_second = 0;
    see("expanded 61\n");
    quit();
}

static void a_terminal_need_not_answer(void **state)
{
    (void)state;
    console_open(&line, 80, 24, "exec \"$TACPATH\" two-bars");
    line.is_mute = true;
    for (int step = 0; step < 10; step++) {
        await_frame_after((size_t)step);
        type("n");
    }
    see("expanded 10\n");
    quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(every_state_shows_on_every_terminal),
        SCREEN_TEST(without_colour_each_state_has_its_own_character),
        SCREEN_TEST(suits_the_background),
        SCREEN_TEST(survives_resizing_during_a_search),
        SCREEN_TEST(every_page_survives_every_small_size),
        SCREEN_TEST(control_l_repaints),
        SCREEN_TEST(control_z_gives_the_terminal_back),
        SCREEN_TEST(refuses_what_is_no_terminal),
        SCREEN_TEST(takes_a_map_from_a_pipe),
        SCREEN_TEST(text_from_files_stays_text),
        SCREEN_TEST(a_stalled_link_drops_frames),
        SCREEN_TEST(a_terminal_need_not_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
