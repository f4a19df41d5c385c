/* The status line and the hints. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "tui/actions/actions.h"
#include "tui/app/caption.h"
#include "tui/draw/draw.h"

enum { HINT_GAP = 2, TOP_RANK = 10, METER_WIDTH = 10, MESSAGE_ROWS = 4, MOST_ACTIONS = 128 };

void draw_hint(pen *out, const char *hint, tone key_tone)
{
    const int key = (int)strcspn(hint, " ");
    pen_print(out, key_tone, "%.*s", key, hint);
    pen_print(out, TONE_PLAIN, "%s", hint + key);
}

/* Chosen by rank, and shown in the table's order. */
static void draw_hints(pen *out, const app *state)
{
    bool is_chosen[MOST_ACTIONS] = {false};
    int32_t room = pen_room(out) + HINT_GAP;
    const action *each;
    for (int rank = TOP_RANK; rank > 0; rank--) {
        for (size_t index = 0; index < MOST_ACTIONS && (each = action_at(index)); index++) {
            if (each->rank != rank || !action_is_hinted(each, state))
                continue;
            const int32_t width = (int32_t)strlen(each->hint) + HINT_GAP;
            is_chosen[index] = width <= room;
            room -= is_chosen[index] ? width : 0;
        }
    }
    for (size_t index = 0; index < MOST_ACTIONS; index++) {
        if (is_chosen[index]) {
            draw_hint(out, action_at(index)->hint, TONE_KEY);
            out->at.x += HINT_GAP;
        }
    }
}

static void draw_progress(pen *out, const char *task, double share)
{
    pen_print(out, TONE_STRONG, "%s ", task);
    for (int step = 0; step < METER_WIDTH; step++)
        pen_print(out, TONE_HEADING, "%s", step < share * METER_WIDTH ? "█" : "·");
    pen_print(out, TONE_PLAIN, " %2.0f%%", floor(fmin(share, 0.99) * 100));
}

static void draw_work(pen *out, const app *state)
{
    const race *rivals = &state->race;
    const pane *slow = race_pane(rivals);
    if (rivals->count > 1 && pane_has_reached(slow, rivals->target))
        slow = rivals->panes[!rivals->focus];
    const job *flood = &race_pane(rivals)->aides[AIDE_TRUE_COSTS];
    const double cells = (double)area_size(slow->mirror.area);

    if (!slow->query.started)
        draw_progress(out, "Building tables", tacpath_field_progress(slow->field));
    else if (rivals->seeking || (rivals->target == PANE_END && !race_is_settled(rivals)))
        pen_print(out, TONE_STRONG, "Searching: %" PRIu64 " so far", slow->mirror.position);
    else if (!race_is_settled(rivals))
        draw_progress(out, slow->mirror.position > rivals->target ? "Winding back" : "Searching",
                      fmin((double)slow->mirror.position / (double)rivals->target,
                           (double)rivals->target / (double)slow->mirror.position));
    else if (flood->started && job_is_pending(flood))
        draw_progress(out, "Finding true costs",
                      (double)tacpath_search_count(flood->search, TACPATH_COUNT_EXPANDED) / cells);
    else
        pen_print(out, TONE_STRONG, "%s",
                  state->view.overlay == OVERLAY_POCKETS ? "Finding pockets"
                                                         : "Finding the best cost");
    pen_print(out, TONE_PLAIN, "  Esc cancels");
}

static void draw_overlay(pen *out, const app *state, value_range range)
{
    static const char *const names[OVERLAYS] = {
        "",       "Cell cost",       "Terrain",         "Hug",
        "Threat", "Expansion order", "Heuristic error", "Pockets"};
    const overlay_kind which = state->view.overlay;
    pen_print(out, TONE_STRONG, "%s  ", names[which]);
    if (which == OVERLAY_POCKETS) {
        draw_sample(out, figure_glyph(FIGURE_POCKET, state->look));
        pen_print(out, TONE_PLAIN, "dead ends that soaa and jps will not enter");
        return;
    }
    if (range.lowest > range.highest) {
        pen_print(out, TONE_PLAIN, "nothing to show yet");
        return;
    }
    pen_print(out, TONE_PLAIN, "%.6g ", range.lowest);
    for (int step = 0; step < METER_WIDTH; step++)
        pen_put(out, ramp_glyph((step + 0.5) / METER_WIDTH, state->look));
    pen_print(out, TONE_PLAIN, " %.6g", range.highest);
    if (which == OVERLAY_ERROR) {
        pen_print(out, TONE_PLAIN, " too low  ");
        draw_sample(out, ramp_glyph(-1, state->look));
        pen_print(out, TONE_PLAIN, "too high");
    }
    const double here = overlay_value(race_pane(&state->race), which, state->view.cursor);
    if (!isnan(here) && !tacpath_map_is_wall(state->document.map, state->view.cursor))
        pen_print(out, TONE_PLAIN, "  here %.6g", here);
}

static void draw_editing(pen *out, const app *state)
{
    const editor *tools = &state->editor;
    const tacpath_area span = area_between(tools->anchor, state->view.cursor);
    pen_print(out, TONE_WARNING, "EDIT");
    draw_brushes(out, state);
    pen_print(out, TONE_PLAIN, "  ");
    if (tools->shape != SHAPE_NONE)
        pen_print(out, TONE_STRONG, "%s %dx%d: move, then Space draws it",
                  tools->shape == SHAPE_LINE ? "Line" : "Rectangle", span.width, span.height);
    else if (tools->carries == CARRY_THREAT)
        pen_print(out, TONE_STRONG, "Threat in hand: move, then Space puts it down");
    else if (tools->pen_is_down && !state->mouse_is_down)
        pen_print(out, TONE_STRONG, "Pen down: moving paints, p lifts it");
    else
        draw_cell_line(out, state);
}

static void draw_map_name(pen *out, const app *state)
{
    const document *shown = &state->document;
    const size_t cases = tacpath_map_case_count(shown->map);
    char text[sizeof shown->name + 64];
    int length = snprintf(text, sizeof text, "%s%s", shown->name,
                          history_is_saved(&shown->history) ? "" : " (unsaved)");
    if (cases > 1)
        snprintf(text + length, sizeof text - (size_t)length, ", case %zu/%zu",
                 shown->case_index + 1, cases);
    length = text_width(text, state->look);
    if (out->at.y == 0 && length + HINT_GAP < pen_room(out)) {
        out->at.x = out->area.width - length - 1;
        pen_print(out, TONE_FAINT, "%s", text);
    }
}

/* What the user must see even where the status has no row of its own. False if there is none. */
static bool draw_news(pen *out, const app *state, value_range range)
{
    if (state->count > 0)
        pen_print(out, TONE_STRONG, "Repeat %d times: now press a key", state->count);
    else if (!state->page && app_is_busy(state))
        draw_work(out, state);
    else if (state->message[0])
        pen_wrap(out, state->message_is_warning ? TONE_WARNING : TONE_PLAIN, 0, "%s",
                 state->message);
    else if (state->page)
        return false;
    else if (race_pane(&state->race)->query.outcome < 0 && state->layout.panel.height == 0)
        draw_step_line(out, state);
    else if (state->view.overlay != OVERLAY_NONE && state->editor.shape == SHAPE_NONE)
        draw_overlay(out, state, range);
    else if (state->editor.is_open)
        draw_editing(out, state);
    else if (state->view.inspecting)
        draw_cell_line(out, state);
    else
        return false;
    return true;
}

static void draw_status(pen *out, const app *state)
{
    const pane *shown = race_pane(&state->race);
    if (state->race.running)
        pen_print(out, TONE_PLAIN, "Running at %u expansions a second",
                  (unsigned)race_steps_per_second(&state->race));
    else if (state->layout.panel.height > 0)
        draw_cell_line(out, state);
    else if (shown->mirror.position > 0 || pane_is_finished(shown))
        draw_step_line(out, state);
    else
        draw_legend(out, state);
}

void draw_footer(canvas *sheet, const app *state, value_range range)
{
    const layout *places = &state->layout;
    const bool shares_row = places->status.height == 0;
    tacpath_area area = shares_row ? places->hints : places->status;
    if (area.height == 0)
        return;
    /* A long message grows upward, over the map. */
    if (!app_is_busy(state))
        area.height = least(least(MESSAGE_ROWS, area.y),
                            text_rows(state->message, area.width - 1, state->look));
    area.y -= area.height - 1;
    pen out = pen_on(sheet, area, TONE_PLAIN);
    out.area.x++;
    out.area.width--;
    const bool has_news = draw_news(&out, state, range);
    if (shares_row && has_news)
        return;
    if (!state->page && !shares_row) {
        if (!has_news)
            draw_status(&out, state);
        draw_map_name(&out, state);
    }
    out = pen_on(sheet, places->hints, TONE_BAR);
    out.at.x = 1;
    if (!state->dialog.is_open)
        draw_hints(&out, state);
}
