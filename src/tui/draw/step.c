/* What the latest expansion did, and what comes next. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "tui/app/caption.h"
#include "tui/draw/draw.h"
#include "tui/draw/marks.h"

enum { MOST_OPEN_ROWS = 100, TICK_WIDTH = 5, SCORE_WIDTH = 8, LONG_LINE = 100 };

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

/* NULL for an event that is told in a sentence of its own. */
static const char *event_name(int event)
{
    static const char *const names[MIRROR_EVENTS] = {[TACPATH_EVENT_GENERATED] = "new",
                                                     [TACPATH_EVENT_IMPROVED] = "cheaper",
                                                     [TACPATH_EVENT_PUT_BACK] = "open again",
                                                     [TACPATH_EVENT_WITHDRAWN] = "right after all",
                                                     [MIRROR_OTHER_EVENT] = "other"};
    return is_skip(event) ? figure_name(figure_of_event((tacpath_event)event)) : names[event];
}

/* Which cells an event befell: by their directions or, where they lie anywhere, their number. */
static direction_list list_cells(const pane *shown, const mirror_step *step, int event)
{
    direction_list list = list_directions(step->directions[event]);
    if (pane_structure(shown) != STRUCTURE_NONE)
        snprintf(list.text, sizeof list.text, "%zu", step->events[event]);
    return list;
}

/* A new threshold opens the start again, which is no neighbour. */
static bool is_told(const mirror_step *step, int event)
{
    return step->directions[event] && event_name(event) &&
           !(event == TACPATH_EVENT_GENERATED && step->events[TACPATH_EVENT_NEW_THRESHOLD]);
}

static const char *what_comes_next(const pane *shown)
{
    if (pane_has_trait(shown, TACPATH_TRAIT_TIMED))
        return "the open state with the lowest f. A state is a cell at a tick.";
    if (pane_has_trait(shown, TACPATH_TRAIT_HIERARCHY))
        return "a whole leaf or cut. Each end searches its leaf, then climbs the cuts above it.";
    if (pane_has_trait(shown, TACPATH_TRAIT_COUNTS_STEPS))
        return "the cell that has been open longest. g counts steps, whatever they cost.";
    if (pane_has_trait(shown, TACPATH_TRAIT_BOTH_ENDS))
        return "the open cell with the lowest f, from the start and from the goal in turn.";
    if (pane_has_trait(shown, TACPATH_TRAIT_DEPTH_FIRST))
        return "the cell on top of the stack. No cell whose f passes the threshold goes on it.";
    if (pane_has_trait(shown, TACPATH_TRAIT_REUSES_WORK))
        return "the open cell with the lowest f, from the goal. After an edit, only wrong costs "
               "are open.";
    if (pane_structure(shown) != STRUCTURE_NONE)
        return "the open node of the graph with the lowest f. Nodes are joined by straight legs.";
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

typedef struct remark {
    char text[96];
    bool is_news;
} remark;

/* What this kind of search has to add about the step; "" if nothing. */
static remark remark_on(const pane *shown, const mirror_step *step)
{
    const mirror *seen = &shown->mirror;
    const figure_text milestone = format_score(seen->milestone.value);
    const char *side = mirror_is_from_goal(seen, step->node) ? "goal" : "start";
    remark said = {.is_news = step->events[TACPATH_EVENT_FELL_BACK] ||
                              step->events[TACPATH_EVENT_RAISED] ||
                              seen->milestone.position == seen->position};
    const size_t size = sizeof said.text;
    if (step->events[TACPATH_EVENT_FELL_BACK])
        snprintf(said.text, size, "Nothing was open, so it fell back and reopened %zu.",
                 step->events[TACPATH_EVENT_PUT_BACK]);
    else if (step->events[TACPATH_EVENT_RAISED])
        snprintf(said.text, size, "It got dearer: its g is wiped.");
    else if (step->events[TACPATH_EVENT_NEW_THRESHOLD])
        snprintf(said.text, size, "The threshold rises to %s.", milestone.text);
    else if (step->events[TACPATH_EVENT_MET])
        snprintf(said.text, size, "The sides meet, for %s.", milestone.text);
    else if (pane_has_trait(shown, TACPATH_TRAIT_DEPTH_FIRST))
        snprintf(said.text, size, "threshold %s", milestone.text);
    else if (pane_has_trait(shown, TACPATH_TRAIT_HIERARCHY))
        snprintf(said.text, size, "%s's side: %s, depth %u", side,
                 pane_part_value(shown, TACPATH_HIERARCHY_IS_CUT, step->cell) ? "cut" : "leaf",
                 (unsigned)pane_part_value(shown, TACPATH_HIERARCHY_DEPTH, step->cell));
    else if (seen->events[TACPATH_EVENT_MET])
        snprintf(said.text, size, "%s's side; best %s", side, milestone.text);
    else if (pane_has_trait(shown, TACPATH_TRAIT_BOTH_ENDS))
        snprintf(said.text, size, "%s's side", side);
    return said;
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
    const remark said = remark_on(shown, &step);
    if (said.text[0]) {
        pen_wrap(out, said.is_news ? TONE_WARNING : TONE_PLAIN, 0, "%s", said.text);
        pen_newline(out);
    }
    const int32_t first_row = out->at.y;
    for (int event = TACPATH_EVENT_GENERATED; event < MIRROR_EVENTS; event++) {
        if (!is_told(&step, event))
            continue;
        pen_print(out, TONE_PLAIN, "%s%s: ", is_skip(event) ? "skip, " : "", event_name(event));
        pen_wrap(out, TONE_PLAIN, 2, "%s", list_cells(shown, &step, event).text);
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
        draw_outcome_line(out, state);
        return;
    }
    if (!mirror_last_step(&shown->mirror, &step))
        return;
    const remark said = remark_on(shown, &step);
    pen_print(out, TONE_PLAIN, "@ %d,%d  ", step.cell.x, step.cell.y);
    if (pane_skips(shown) && pen_room(out) < LONG_LINE)
        pen_print(out, TONE_PLAIN, "f %s", format_score(step.node->f).text);
    else
        draw_scores(out, shown, step.cell, step.node);
    if (step.events[TACPATH_EVENT_FELL_BACK])
        pen_print(out, TONE_WARNING, "  fell back");
    else if (said.text[0])
        pen_print(out, said.is_news ? TONE_WARNING : TONE_PLAIN, "  %s", said.text);
    for (int event = TACPATH_EVENT_GENERATED; event < MIRROR_EVENTS; event++)
        if (is_told(&step, event))
            pen_print(out, TONE_PLAIN, "  %s%s: %s", is_skip(event) ? "skip, " : "",
                      event_name(event), list_cells(shown, &step, event).text);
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
    const int width = least(SCORE_WIDTH, (out->area.width - name_width) / 3);

    pen_heading(out, "%s: %zu",
                pane_has_trait(shown, TACPATH_TRAIT_DEPTH_FIRST)  ? "Stack, top first"
                : !pane_has_trait(shown, TACPATH_TRAIT_BOTH_ENDS) ? "Open list, best first"
                : seen->position % 2                              ? "Open, goal's side next"
                                                                  : "Open, start's side next",
                seen->open_count);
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
