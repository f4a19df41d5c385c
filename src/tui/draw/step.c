/* What the latest expansion did, what comes next, and how it all ended. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "tui/app/caption.h"
#include "tui/draw/draw.h"
#include "tui/draw/marks.h"

enum { MOST_OPEN_ROWS = 100, TICK_WIDTH = 5, LONG_LINE = 100 };

typedef struct direction_list {
    char text[3 * DIRECTIONS + sizeof "here"];
} direction_list;

static direction_list list_directions(unsigned directions)
{
    direction_list list = {""};
    size_t length = 0;
    for (int direction = 0; direction <= MIRROR_SAME_CELL; direction++)
        if (directions >> direction & 1)
            length += (size_t)snprintf(
                list.text + length, sizeof list.text - length, "%s%s", length ? " " : "",
                direction == MIRROR_SAME_CELL ? "here" : direction_name(direction));
    return list;
}

static bool is_skip(int event)
{
    return figure_of_event((tacpath_event)event) != FIGURE_NEW;
}

static const char *event_name(int event)
{
    if (is_skip(event))
        return figure_name(figure_of_event((tacpath_event)event));
    if (event == TACPATH_EVENT_GENERATED)
        return "new";
    if (event == TACPATH_EVENT_PUT_BACK)
        return "open again";
    return event == TACPATH_EVENT_IMPROVED ? "cheaper" : "other";
}

static const char *what_comes_next(const pane *shown)
{
    if (pane_has_trait(shown, TACPATH_TRAIT_TIMED))
        return "the open state with the lowest f. A state is a cell at a tick.";
    if (pane_has_trait(shown, TACPATH_TRAIT_IGNORES_G))
        return "the open cell with the lowest h, a guess at its cost to the goal.";
    if (pane_has_trait(shown, TACPATH_TRAIT_IGNORES_H))
        return "the open cell with the lowest g, its cost from the start.";
    return "the open cell with the lowest f: the cost so far (g) plus a guess at the rest (h).";
}

static void draw_introduction(pen *out, const pane *shown)
{
    pen_heading(out, "Ready");
    pen_print(out, TONE_STRONG, "n ");
    pen_wrap(out, TONE_PLAIN, 0, "expands %s", what_comes_next(shown));
    pen_newline(out);
}

static void draw_gain(pen *out, uint64_t mine, pane_rival rival)
{
    const double ratio = (double)mine / (double)rival.expanded;
    char gain[48] = "as many as";
    if (ratio <= 0.5 || ratio >= 2)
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

static void draw_verdict(pen *out, const app *state)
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
        else if (pen_room(out) > LONG_LINE / 2)
            pen_print(out, TONE_PLAIN, " ");
        else
            return;
        pen_wrap(out, TONE_PLAIN, 0, "%zu step%s, cost %s%s%s.", cells - 1, cells == 2 ? "" : "s",
                 format_score(cost).text, cost > best ? "; the best is " : "",
                 cost > best ? format_score(best).text : "");
    }
}

static void draw_outcome(pen *out, const app *state)
{
    const pane *shown = race_pane(&state->race);
    const uint64_t *events = shown->mirror.events;
    pen_heading(out, "%s", shown->query.outcome < 0 ? "Cannot search" : "Done");
    draw_verdict(out, state);
    pen_newline(out);
    for (int event = 0; event < MIRROR_EVENTS; event++) {
        if (!is_skip(event) || events[event] == 0)
            continue;
        draw_sample(out, figure_glyph(figure_of_event((tacpath_event)event), state->look));
        pen_print(out, TONE_PLAIN, "%" PRIu64 " skipped: %s", events[event], event_name(event));
        pen_newline(out);
    }
    if (events[TACPATH_EVENT_FELL_BACK]) {
        pen_wrap(out, TONE_WARNING, 0, "It fell back to plain A*, as skipping lost the way.");
        pen_newline(out);
    }
}

void draw_step(pen *out, const app *state)
{
    const pane *shown = race_pane(&state->race);
    mirror_step step;
    if (pane_is_finished(shown)) {
        draw_outcome(out, state);
        return;
    }
    if (!mirror_last_step(&shown->mirror, &step)) {
        draw_introduction(out, shown);
        return;
    }
    pen_heading(out, "Last step");
    draw_sample(out, figure_glyph(FIGURE_CURRENT, state->look));
    pen_print(out, TONE_PLAIN, "cell %d,%d", step.cell.x, step.cell.y);
    if (pane_has_trait(shown, TACPATH_TRAIT_TIMED))
        pen_print(out, TONE_PLAIN, " at tick %" PRId64, pane_tick(shown));
    pen_newline(out);
    draw_scores(out, shown, step.cell, step.node);
    pen_newline(out);
    if (step.events[TACPATH_EVENT_FELL_BACK]) {
        pen_wrap(out, TONE_WARNING, 0, "Nothing was open, so it fell back and reopened %zu.",
                 step.events[TACPATH_EVENT_PUT_BACK]);
        pen_newline(out);
    }
    const int32_t first_row = out->at.y;
    for (int event = TACPATH_EVENT_GENERATED; event < MIRROR_EVENTS; event++) {
        if (!step.directions[event])
            continue;
        pen_print(out, TONE_PLAIN, "%s%s: ", is_skip(event) ? "skip, " : "", event_name(event));
        pen_wrap(out, TONE_PLAIN, 2, "%s", list_directions(step.directions[event]).text);
        pen_newline(out);
    }
    if (out->at.y == first_row)
        pen_print(out, TONE_PLAIN, "no neighbour is new or cheaper");
}

void draw_step_line(pen *out, const app *state)
{
    const pane *shown = race_pane(&state->race);
    mirror_step step;
    if (pane_is_finished(shown)) {
        draw_verdict(out, state);
        return;
    }
    if (!mirror_last_step(&shown->mirror, &step))
        return;
    pen_print(out, TONE_PLAIN, "@ %d,%d  ", step.cell.x, step.cell.y);
    if (pane_skips(shown) && pen_room(out) < LONG_LINE)
        pen_print(out, TONE_PLAIN, "f %s", format_score(step.node->f).text);
    else
        draw_scores(out, shown, step.cell, step.node);
    if (step.events[TACPATH_EVENT_FELL_BACK])
        pen_print(out, TONE_WARNING, "  fell back");
    for (int event = TACPATH_EVENT_GENERATED; event < MIRROR_EVENTS; event++)
        if (step.directions[event])
            pen_print(out, TONE_PLAIN, "  %s%s: %s", is_skip(event) ? "skip, " : "",
                      event_name(event), list_directions(step.directions[event]).text);
}

void draw_open_list(pen *out, const app *state)
{
    const pane *shown = race_pane(&state->race);
    const mirror *seen = &shown->mirror;
    const mirror_node *best[MOST_OPEN_ROWS];
    const size_t count =
        mirror_best_open(seen, best, (size_t)clamp(out->area.height - 2, 0, MOST_OPEN_ROWS));
    const bool is_timed = pane_has_trait(shown, TACPATH_TRAIT_TIMED);
    const int cell_width = snprintf(NULL, 0, "%d,%d", seen->area.width, seen->area.height);
    const int name_width = cell_width + (is_timed ? TICK_WIDTH : 0);
    const int width = least(10, (out->area.width - name_width) / 3);

    pen_heading(out, "Open list, best first: %zu", seen->open_count);
    pen_print(out, TONE_FAINT, "%-*s%s%*s%*s%*s", cell_width, "cell", is_timed ? " tick" : "",
              width, "g", width, "h", width, "f");
    if (seen->open_count == 0) {
        pen_newline(out);
        pen_print(out, TONE_PLAIN, "empty");
    }
    for (size_t index = 0; index < count; index++) {
        const mirror_node *node = best[index];
        const tacpath_point cell = mirror_cell_of(seen, node);
        const double scores[] = {node->g, pane_node_estimate(shown, node), node->f};
        pen_newline(out);
        pen_print(out, TONE_PLAIN, "%d,%d", cell.x, cell.y);
        out->at.x = cell_width;
        if (is_timed)
            pen_print(out, TONE_PLAIN, "%*" PRId64, TICK_WIDTH, seen->first_tick + node->tick);
        for (size_t score = 0; score < 3; score++) {
            figure_text text = format_score(scores[score]);
            if ((int)strlen(text.text) >= width)
                snprintf(text.text, sizeof text.text, "%.0f", scores[score]);
            pen_print(out, TONE_PLAIN, " %*s", width - 1, text.text);
        }
    }
}
