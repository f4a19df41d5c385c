/* Seeded streams of keys, mouse events and resizes. RANDOM_SEED and RANDOM_EVENTS vary them. */
#include <stdlib.h>

#include "base/array.h"
#include "base/random.h"
#include "tui/actions/actions.h"
#include "tui/driver.h"

enum { MOST_KEYS = 256 };

typedef struct stream {
    tp_random random;
    int keys[MOST_KEYS];
    uint32_t key_count;
    tacpath_point size;
} stream;

static int32_t below(stream *self, int32_t limit)
{
    return limit > 0 ? (int32_t)tp_random_below(&self->random, (uint32_t)limit) : 0;
}

/* All but those that quit, or could write a file under a random name. */
static void gather_keys(stream *self)
{
    const action *each;
    for (size_t index = 0; (each = action_at(index)); index++) {
        tp_span rest = tp_span_of(each->keys ? each->keys : "");
        for (tp_span name; (name = tp_next_word(&rest)).length > 0;) {
            const int key = action_key_named(name);
            if (key != 'q' && key != 'w' && key != 'W' && key != 'X' && key != KEYCODE_SAVE)
                self->keys[self->key_count++] = key;
        }
    }
}

static void send_event(stream *self)
{
    static const int buttons[] = {0, 0, 32, 32, 32, 2, 34, 3, 64, 65, 68, 69, 80, 81};
    static const char *const texts[] = {"3", "17",   "0",  "99999999999",
                                        "é", "\xff", "지", CONTROL_U};
    const size_t frames = line.frames;
    const int32_t kind = below(self, 100);
    if (shows("a folder")) {
        /* What lies outside the test's own folder differs from one machine to the next. */
        type(ESC);
    } else if (kind < 3) {
        const bool is_tiny = below(self, 4) == 0;
        self->size =
            (tacpath_point){1 + below(self, is_tiny ? 12 : 170), 1 + below(self, is_tiny ? 6 : 55)};
        console_resize(&line, self->size.x, self->size.y);
        type(CONTROL_L);
    } else if (kind < 25) {
        const tacpath_point place = {below(self, self->size.x + 2), below(self, self->size.y + 2)};
        mouse(buttons[below(self, TP_COUNT(buttons))], place, 'M');
    } else if (kind < 27) {
        paste(texts[below(self, TP_COUNT(texts))]);
    } else if (kind < 31) {
        type(texts[below(self, TP_COUNT(texts))]);
    } else {
        /* The lists would otherwise hold the stream for most of its time. */
        const bool leaves = shows("Esc back") && below(self, 4) == 0;
        type(leaves ? "?" : console_key(self->keys[below(self, (int32_t)self->key_count)]));
    }
    await_frame_after(frames);
}

static unsigned long setting(const char *name, unsigned long usual)
{
    const char *text = getenv(name);
    return text ? strtoul(text, NULL, 10) : usual;
}

static void run_stream(const char *setup, const char *arguments)
{
    static unsigned long runs;
    stream self = {.random = {setting("RANDOM_SEED", 1) * 100 + runs++}, .size = {80, 24}};
    gather_keys(&self);
    start_with(setup, self.size.x, self.size.y, arguments);
    for (unsigned long left = setting("RANDOM_EVENTS", 700); left > 0; left--)
        send_event(&self);

    /* These close a dialog, drop a count, and close a page. */
    console_resize(&line, 80, 24);
    type(ESC ESC ESC "?");
    see("Help  tacpath");
    type("qqn");
    assert_int_equal(await_exit(), 0);
    check_terminal_is_restored();
}

static void on_a_tactical_scene(void **state)
{
    (void)state;
    run_stream("", "ambush");
}

static void in_two_panes_on_a_vt100(void **state)
{
    (void)state;
    run_stream("export TERM=vt100 LC_ALL=C;", "swamp -s soaa-paper:wall2 -s jps:landmarks");
}

static void among_guards_in_three_panes(void **state)
{
    (void)state;
    run_stream("", "heist -s timed:horizon=8 -s astar:replan=1 -s jps");
}

static void with_units_and_searches_that_keep_their_work(void **state)
{
    (void)state;
    run_stream("", "harbour --threats 3 --patrols 6 -s hierarchy:unit=tank -s dstar-lite "
                   "-s navmesh:unit=boat -s waypoints");
}

static void on_a_large_map(void **state)
{
    (void)state;
    write_large_map("large.tac", 120);
    run_stream("", "large.tac --threats 5");
}

static void on_a_matrix_one_cell_high(void **state)
{
    (void)state;
    write_file("row.csv", "2,2.5,inf,1000,0.01,7\n");
    run_stream("export TERM=screen;", "row.csv");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(on_a_tactical_scene),
        SCREEN_TEST(in_two_panes_on_a_vt100),
        SCREEN_TEST(among_guards_in_three_panes),
        SCREEN_TEST(on_a_large_map),
        SCREEN_TEST(with_units_and_searches_that_keep_their_work),
        SCREEN_TEST(on_a_matrix_one_cell_high),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
