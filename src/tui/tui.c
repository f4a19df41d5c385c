/* The main loop: a key, a slice of work, perhaps a frame, and sleep when there is none of these. */
#include "tui/tui.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/text.h"
#include "tui/actions/actions.h"
#include "tui/draw/draw.h"
#include "tui/terminal/signals.h"
#include "tui/terminal/terminal.h"

enum {
    /* A key gets more, so that on a small map its first frame shows its outcome. */
    SLICE_US = 2000,
    KEY_SLICE_US = 6000,
    FRAME_US = 33400,
    PROGRESS_FRAME_US = 100000,
    /* How many frames may be on their way at once. An answer to a key may jump a short queue. */
    FRAMES_AHEAD = 2,
    ANSWERS_AHEAD = 4,
    LOST_ANSWER_US = 2000000
};

typedef struct session {
    app state;
    terminal terminal;
    frame sheet;
    int signals;
    double drawn_us;
    bool owes_answer; /* to a key */
} session;

static void draw(session *self)
{
    app *state = &self->state;
    app_arrange(state);
    if (frame_reset(&self->sheet, state->screen, state->look)) {
        draw_screen(&self->sheet, state);
        terminal_show(&self->terminal, &self->sheet, state->wants_repaint);
    }
    self->owes_answer = state->has_changed = state->wants_repaint = false;
}

/* Returns when to try again; INFINITY if the screen is up to date. */
static double draw_if_due(session *self, bool more_keys)
{
    app *state = &self->state;
    if (!state->has_changed)
        return INFINITY;
    const double now = tp_clock_us();
    const double gap = app_is_busy(state) && !self->owes_answer ? PROGRESS_FRAME_US : FRAME_US;
    if ((!self->owes_answer || more_keys) && now < self->drawn_us + gap)
        return self->drawn_us + gap;
    if (self->owes_answer && now > self->drawn_us + LOST_ANSWER_US)
        self->terminal.unanswered = least(self->terminal.unanswered, FRAMES_AHEAD - 1);
    /* The terminal's answer will wake the loop. */
    if (terminal_is_behind(&self->terminal, self->owes_answer ? ANSWERS_AHEAD : FRAMES_AHEAD))
        return self->owes_answer ? self->drawn_us + LOST_ANSWER_US : INFINITY;
    if (terminal_is_full())
        return now + FRAME_US;
    draw(self);
    self->drawn_us = now;
    return INFINITY;
}

/* False if the terminal has hung up. */
static bool wait_until(const session *self, double due_us)
{
    struct pollfd sources[] = {{self->terminal.descriptor, POLLIN, 0}, {self->signals, POLLIN, 0}};
    const double wait_ms = ceil(fmax(0, due_us - tp_clock_us()) / 1000);
    poll(sources, 2, wait_ms < INT32_MAX ? (int)wait_ms : -1);
    return !(sources[0].revents & (POLLHUP | POLLERR | POLLNVAL));
}

static void refit(session *self)
{
    self->state.screen = terminal_size(&self->terminal);
    self->state.has_changed = self->state.wants_repaint = self->owes_answer = true;
}

/* Returns the signal that asks for the end, if there is one. */
static int obey_signals(session *self)
{
    signal_news news = signals_take();
    if (news.suspend && !news.ending) {
        tacpath_error error;
        autosave_now(&self->state, &error);
        terminal_suspend(&self->terminal);
        /* A job that is killed in the background would stop again if it touched the terminal. */
        news = signals_take();
        news.resized = true;
        if (!news.ending)
            terminal_resume(&self->terminal);
    }
    if (news.resized && !news.ending)
        refit(self);
    return news.ending;
}

/* Returns the signal that ended it, or 0 if the user quit. */
static int run_loop(session *self)
{
    app *state = &self->state;
    ui_event event;
    bool has_event = false;
    refit(self);
    while (!state->has_quit) {
        const int ending = obey_signals(self);
        if (ending)
            return ending;
        if (has_event) {
            take_event(state, event);
            if (state->after_frame) {
                draw(self);
                state->after_frame(state);
                state->after_frame = NULL;
                state->has_changed = true;
            }
            self->owes_answer = true;
        }
        const double work_due =
            state->has_quit ? 0 : app_work(state, has_event ? KEY_SLICE_US : SLICE_US);
        has_event = !state->has_quit && terminal_read(&self->terminal, &event);
        const double frame_due = state->has_quit ? 0 : draw_if_due(self, has_event);
        const double due = fmin(fmin(work_due, frame_due), terminal_read_due(&self->terminal));
        if (!wait_until(self, has_event ? 0 : due) && !has_event)
            return SIGHUP;
    }
    return 0;
}

static void report_rescue(const app *state, tacpath_status status, const tacpath_error *error)
{
    char path[PATH_SIZE];
    tp_safe_text(path, sizeof path, state->autosave.file.path);
    if (status < 0)
        fprintf(stderr, "tacpath: the unsaved edits could not be kept: %s\n", error->message);
    else if (!history_is_saved(&state->document.history))
        fprintf(stderr, "tacpath: the unsaved edits are in %s, and will be offered next time\n",
                path);
}

static tacpath_status run_on_terminal(session *self, int *ending, tacpath_error *error)
{
    app *state = &self->state;
    if ((self->signals = signals_catch()) < 0)
        return tp_fail(error, TACPATH_ERROR_IO, "%s", strerror(errno));
    const tacpath_status status = terminal_open(&self->terminal, state->request.ascii, error);
    if (status == TACPATH_OK) {
        state->look = self->terminal.look;
        if (!state->request.map)
            browse_maps(state, (press){0, 1});
        offer_recovery(state);
        *ending = run_loop(self);
        const tacpath_status rescue = *ending ? autosave_now(state, error) : TACPATH_OK;
        terminal_close(&self->terminal);
        if (*ending)
            report_rescue(state, rescue, error);
    }
    signals_release();
    return status;
}

static tacpath_status fail(load_failure *failure)
{
    snprintf(failure->text, sizeof failure->text, "%s", failure->cause.message);
    return failure->cause.status;
}

tacpath_status tui_run(const tui_request *request, load_failure *failure)
{
    session *self = tp_allocate(1, sizeof *self);
    if (!self) {
        tp_fail_memory(&failure->cause);
        return fail(failure);
    }
    /* A mistyped name is the likelier fault, so it is reported before the lack of a terminal. */
    int ending = 0;
    tacpath_status status = app_start(&self->state, request, failure);
    if (status == TACPATH_OK) {
        const bool map_is_piped = request->map && strcmp(request->map, "-") == 0;
        if (terminal_check(map_is_piped, &failure->cause) < 0 ||
            run_on_terminal(self, &ending, &failure->cause) < 0)
            status = fail(failure);
        app_free(&self->state);
    }
    frame_free(&self->sheet);
    tp_free(self);
    if (ending)
        raise(ending);
    return status;
}
