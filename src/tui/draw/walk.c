/* How the unit in focus fares in a play, as a section of the panel and as a line. */
#include <inttypes.h>
#include <math.h>

#include "tui/app/caption.h"
#include "tui/draw/draw.h"

/* Work that takes fewer slices than this is over too soon to be worth a word. */
enum { LONG_WORK = 300 };

static const walk_step *step_on_show(const app *state)
{
    const player *walker = app_player(state);
    return &walker->unit.trail[play_place_of(&state->play, walker)];
}

static void draw_score(pen *out, const app *state)
{
    const player *par = &state->play.par;
    const double mine = step_on_show(state)->cost, best = walk_latest(&par->unit)->cost;
    if (par->error.status < 0) {
        pen_wrap(out, TONE_WARNING, 0, "No score: %s", par->error.message);
    } else if (par->unit.state != WALK_ARRIVED) {
        pen_wrap(out, TONE_PLAIN, 0, "%s",
                 player_has_stopped(par) ? "timed finds no way to the goal."
                                         : "timed is looking for the cost to beat.");
    } else if (state->play.steered->unit.state != WALK_ARRIVED) {
        pen_wrap(out, TONE_PLAIN, 0, "Steer to G. timed gets there for %s, with danger %s.",
                 format_score(best).text, format_value(walk_latest(&par->unit)->danger).text);
    } else if (mine <= best * (1 + 1e-9)) {
        pen_wrap(out, TONE_STRONG, 0, "You paid %s, and timed %s: a perfect walk.",
                 format_score(mine).text, format_score(best).text);
    } else {
        pen_wrap(out, TONE_STRONG, 0, "You paid %s, and timed %s: a score of %.0f%%.",
                 format_score(mine).text, format_score(best).text, floor(100 * best / mine));
    }
}

static void draw_ending(pen *out, const player *walker)
{
    const walk_step *last = walk_latest(&walker->unit);
    const size_t ticks = walker->unit.trail_count - 1;
    if (walker->error.status < 0)
        pen_wrap(out, TONE_WARNING, 0, "%s", walker->error.message);
    else if (walker->unit.state == WALK_NO_PATH)
        pen_wrap(out, TONE_WARNING, 0, "No path: walls cut the goal off from the unit.");
    else if (walker->unit.state == WALK_STUCK)
        pen_wrap(out, TONE_WARNING, 0, "Stuck: it has not arrived after %zu ticks.", ticks);
    else if (last->exposure == 0)
        pen_wrap(out, TONE_STRONG, 0, "Arrived unseen in %zu ticks.", ticks);
    else
        pen_wrap(out, TONE_STRONG, 0, "Arrived in %zu ticks, and was seen in %" PRId64 " of them.",
                 ticks, last->exposure);
}

bool walk_line_is_urgent(const app *state)
{
    return state->play.slices > LONG_WORK || state->play.steered ||
           app_player(state)->error.status < 0;
}

void draw_walk_line(pen *out, const app *state)
{
    const play *game = &state->play;
    const unsigned speed = pace_steps_per_second(&game->pace);
    if (game->slices > LONG_WORK) {
        pen_print(out, TONE_STRONG, "Searching");
        pen_print(out, TONE_PLAIN, "  Esc leaves the play");
    } else if (game->steered) {
        draw_score(out, state);
    } else if (play_shows_stop(game, app_player(state))) {
        draw_ending(out, app_player(state));
    } else if (game->running) {
        pen_print(out, TONE_PLAIN, "Playing at %u tick%s a second", speed, speed == 1 ? "" : "s");
    } else {
        pen_print(out, TONE_PLAIN, "Paused");
    }
}

void draw_walk(pen *out, const app *state)
{
    const player *walker = app_player(state);
    const walk_step *now = step_on_show(state);
    pen_heading(out, "The walk");
    pen_print(out, TONE_PLAIN, "at %d,%d  waits %" PRId64, now->cell.x, now->cell.y, now->waits);
    pen_newline(out);
    pen_print(out, TONE_PLAIN, "length %s  exposure %" PRId64, format_value(now->length).text,
              now->exposure);
    pen_newline(out);
    /* The work is known only in total, and the unit may be ahead of the tick on show. */
    if (walker != state->play.steered && play_shows_stop(&state->play, walker))
        pen_wrap(out, TONE_PLAIN, 0, "%" PRId64 " search%s, with %" PRId64 " expansions.",
                 walker->unit.work.searches, walker->unit.work.searches == 1 ? "" : "es",
                 walker->unit.work.expanded);
}
