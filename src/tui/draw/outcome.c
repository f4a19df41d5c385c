/* How a search ended, and how that compares. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "tui/draw/draw.h"
#include "tui/draw/marks.h"

enum { ROOM_FOR_THE_ROUTE = 50 };

static void draw_gain(pen *out, uint64_t mine, pane_rival rival)
{
    const double ratio = (double)mine / (double)rival.expanded;
    char gain[48] = "as many as";
    if (mine > 0 && (ratio <= 0.5 || ratio >= 2))
        snprintf(gain, sizeof gain, "%.*f times %s", ratio > 0.01 && ratio < 100,
                 fmax(ratio, 1 / ratio), ratio < 1 ? "fewer than" : "as many as");
    else if (mine != rival.expanded)
        snprintf(gain, sizeof gain, "%.0f %s than", fabs((double)mine - (double)rival.expanded),
                 ratio < 1 ? "fewer" : "more");
    pen_wrap(out, TONE_STRONG, 0, "%s %s (%" PRIu64 ").", gain, rival.name, rival.expanded);
}

/* Against the other pane's search, or else plain A*, or else the search that it replaced. */
static void draw_comparison(pen *out, const app *state)
{
    const pane *shown = race_pane(&state->race);
    const pane *other = state->race.count > 1 ? state->race.panes[!state->race.focus] : NULL;
    const pane_rival rival = other ? pane_as_rival(other) : pane_yardstick(shown);
    const uint64_t mine = shown->mirror.position;
    pen_wrap(out, TONE_PLAIN, 0, "%" PRIu64 " expansion%s%s", mine, mine == 1 ? "" : "s",
             rival.expanded ? ":" : ".");
    if (rival.expanded == 0)
        return;
    pen_print(out, TONE_PLAIN, " ");
    draw_gain(out, mine, rival);
}

void draw_outcome_line(pen *out, const app *state)
{
    const pane *shown = race_pane(&state->race);
    const sliced_search *query = &shown->query;
    size_t cells = 0;
    if (query->outcome < 0) {
        pen_wrap(out, TONE_WARNING, 0, "%s", query->error.message);
    } else if (query->outcome == TACPATH_NO_PATH) {
        pen_wrap(out, TONE_WARNING, 0, "No path: walls cut the goal off from the start.");
    } else if (tacpath_search_route(query->search, &cells)) {
        const double cost = tacpath_search_cost(query->search), best = pane_best_cost(shown);
        draw_comparison(out, state);
        if (out->area.height > 1)
            pen_newline(out);
        else if (pen_room(out) > ROOM_FOR_THE_ROUTE)
            pen_print(out, TONE_PLAIN, " ");
        else
            return;
        pen_wrap(out, TONE_PLAIN, 0, "%zu step%s, cost %s%s%s.", cells - 1, cells == 2 ? "" : "s",
                 format_score(cost).text, cost > best ? "; the best is " : "",
                 cost > best ? format_score(best).text : "");
    }
}

static void draw_afterword(pen *out, const pane *shown)
{
    const uint64_t *events = shown->mirror.events;
    const kept_route *route = &shown->route;
    if (pane_shows_route(shown) && route->corners) {
        pen_wrap(out, TONE_PLAIN, 0, "Its line has %zu leg%s, and costs %s.",
                 route->corner_count - 1, route->corner_count == 2 ? "" : "s",
                 format_score(route->line_cost).text);
        pen_newline(out);
    }
    if (pane_shows_route(shown) && tacpath_map_threats_move(shown->map) &&
        !pane_has_trait(shown, TACPATH_TRAIT_TIMED)) {
        pen_wrap(out, TONE_PLAIN, 0, "That is if no guard moves.");
        pen_newline(out);
    }
    if (events[TACPATH_EVENT_FELL_BACK])
        pen_wrap(out, TONE_WARNING, 0, "It fell back to plain A*, as %s.",
                 pane_skips(shown) ? "skipping lost the way" : "the graph had no way");
    else if (events[TACPATH_EVENT_NEW_THRESHOLD])
        pen_wrap(out, TONE_PLAIN, 0, "Threshold %" PRIu64 " was the last, at %s.",
                 events[TACPATH_EVENT_NEW_THRESHOLD],
                 format_score(shown->mirror.milestone.value).text);
    else if (events[TACPATH_EVENT_MET])
        pen_wrap(out, TONE_PLAIN, 0,
                 "The sides met at expansion %" PRIu64
                 ". It stops once a side's least f is no less than that route's cost.",
                 shown->mirror.milestone.position);
    else if (pane_has_trait(shown, TACPATH_TRAIT_REUSES_WORK))
        pen_wrap(
            out, TONE_PLAIN, 0,
            "It keeps this work, and after an edit shows only what it redoes. r twice forgets it.");
    if (out->at.x > 0)
        pen_newline(out);
}

void draw_outcome(pen *out, const app *state)
{
    const pane *shown = race_pane(&state->race);
    const uint64_t *events = shown->mirror.events;
    pen_heading(out, "%s", shown->query.outcome < 0 ? "Cannot search" : "Done");
    draw_outcome_line(out, state);
    pen_newline(out);
    for (int event = 0; event < MIRROR_EVENTS; event++) {
        const figure skip = figure_of_event((tacpath_event)event);
        if (skip == FIGURE_NEW || events[event] == 0)
            continue;
        draw_sample(out, figure_glyph(skip, state->look));
        pen_print(out, TONE_PLAIN, "%" PRIu64 " skipped: %s", events[event], figure_name(skip));
        pen_newline(out);
    }
    draw_afterword(out, shown);
}
