/* The status line and the hints. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "tui/actions/actions.h"
#include "tui/app/caption.h"
#include "tui/draw/draw.h"

enum { HINT_GAP = 2, TOP_RANK = 10, METER_WIDTH = 10, MESSAGE_ROWS = 4, MOST_ACTIONS = 192 };

void draw_hint(pen *out, const char *hint, tone key_tone)
{
    const int key = (int)strcspn(hint, " ");
    pen_print(out, key_tone, "%.*s", key, hint);
    pen_print(out, TONE_PLAIN, "%s", hint + key);
}

static int32_t hint_width(const action *hinted)
{
    return (int32_t)strlen(hinted->hint) + HINT_GAP;
}

/* Chosen by rank, and shown in the table's order. */
static void draw_hints(pen *out, const app *state, bool is_chosen[MOST_ACTIONS])
{
    int32_t room = pen_room(out) + HINT_GAP;
    const action *each;
    for (int rank = TOP_RANK; rank > 0; rank--) {
        for (size_t index = 0; index < MOST_ACTIONS && (each = action_at(index)); index++) {
            if (each->rank != rank || !action_is_hinted(each, state))
                continue;
            is_chosen[index] = hint_width(each) <= room;
            room -= is_chosen[index] ? hint_width(each) : 0;
        }
    }
    for (size_t index = 0; index < MOST_ACTIONS; index++) {
        if (is_chosen[index]) {
            draw_hint(out, action_at(index)->hint, TONE_KEY);
            out->at.x += HINT_GAP;
        }
    }
}

/* Takes `width` columns off the right end of the pen's line. Without room it writes nowhere. */
static pen take_right_end(pen *out, int32_t width)
{
    pen end = *out;
    if (out->at.y > 0 || width + HINT_GAP > pen_room(out))
        end.area.height = 0;
    else
        out->area.width -= width;
    end.at.x = out->area.width;
    return end;
}

static void draw_asides(pen *out, const app *state, const bool is_chosen[MOST_ACTIONS])
{
    const action *each;
    for (size_t index = 0; index < MOST_ACTIONS && (each = action_at(index)); index++) {
        if (is_chosen[index] || !(each->occasions & OR_ASIDE) || !action_is_hinted(each, state))
            continue;
        pen end = take_right_end(out, hint_width(each));
        end.at.x++;
        draw_hint(&end, each->hint, TONE_STRONG);
    }
}

static void draw_progress(pen *out, const char *task, double share)
{
    pen_print(out, TONE_STRONG, "%s ", task);
    for (int step = 0; step < METER_WIDTH; step++)
        pen_print(out, TONE_HEADING, "%s", step < share * METER_WIDTH ? "█" : "·");
    pen_print(out, TONE_PLAIN, " %2.0f%%", floor(fmin(share, 0.99) * 100));
}

static void draw_hidden_work(pen *out, const app *state)
{
    static const char *const tasks[HIDDEN_SEARCHES] = {
        [HIDDEN_BEST] = "Finding the best cost",
        [HIDDEN_PLAIN] = "Comparing with plain A*",
        [HIDDEN_TRUE_COSTS] = "Finding true costs",
        [HIDDEN_POCKETS] = "Finding pockets",
        [HIDDEN_QUICKEST] = "Finding the quickest route",
        [HIDDEN_SAFEST] = "Finding the safest route"};
    for (int index = 0; index < state->race.count; index++) {
        const pane *each = state->race.panes[index];
        const hidden_search which = app_next_hidden(state, each);
        if (which == HIDDEN_SEARCHES)
            continue;
        const sliced_search *helper = &each->hidden[which];
        pen_print(out, TONE_STRONG, "%s", tasks[which]);
        if (helper->started)
            pen_print(out, TONE_PLAIN, ": %" PRIu64 " cells so far",
                      tacpath_search_count(helper->search, TACPATH_COUNT_EXPANDED));
        return;
    }
}

static void draw_work(pen *out, const app *state)
{
    const race *rivals = &state->race;
    const pane *slow = race_pane(rivals);
    for (int index = 0; index < rivals->count && pane_has_reached(slow, rivals->target); index++)
        slow = rivals->panes[index];
    const double position = (double)slow->mirror.position, target = (double)rivals->target;

    if (race_is_settled(rivals) || (rivals->running && slow->query.started))
        draw_hidden_work(out, state);
    else if (!slow->query.started)
        draw_progress(out, "Building tables", tacpath_field_progress(slow->field));
    else if (rivals->seeking || rivals->target == PANE_END)
        pen_print(out, TONE_STRONG, "Searching: %.0f cells so far", position);
    else if (position > target)
        draw_progress(out, "Winding back", target / position);
    else
        draw_progress(out, "Searching", position / fmax(1, target));
    pen_print(out, TONE_PLAIN, "  Esc cancels");
}

static void draw_overlay(pen *out, const app *state, value_range range)
{
    static const char *const names[OVERLAYS] = {"",
                                                "Cell cost",
                                                "Terrain",
                                                "Hug",
                                                "Threat",
                                                "Expansion order",
                                                "Heuristic error",
                                                "Pockets",
                                                "Cuts, and leaves by depth"};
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
    pen_print(out, TONE_PLAIN, "%s ", format_value(range.lowest).text);
    for (int step = 0; step < METER_WIDTH; step++)
        pen_put(out, ramp_glyph((step + 0.5) / METER_WIDTH, state->look));
    pen_print(out, TONE_PLAIN, " %s", format_value(range.highest).text);
    if (which == OVERLAY_ERROR) {
        pen_print(out, TONE_PLAIN, " too low  ");
        draw_sample(out, ramp_glyph(-1, state->look));
        pen_print(out, TONE_PLAIN, "too high");
    }
    const viewport seen = viewport_of_pane(state, state->race.focus);
    const double here = viewport_overlay(&seen, state->view.cursor);
    if (!isnan(here) && !pane_bars(seen.pane, state->view.cursor))
        pen_print(out, TONE_PLAIN, "  here %s", format_value(here).text);
}

static void draw_map_name(pen *out, const app *state)
{
    const document *shown = &state->document;
    const size_t cases = tacpath_map_case_count(shown->map);
    char text[sizeof shown->name + 64];
    const int length = snprintf(text, sizeof text, "%s%s", shown->name,
                                history_is_saved(&shown->history) ? "" : " (unsaved)");
    if (cases > 1)
        snprintf(text + length, sizeof text - (size_t)length, ", case %zu/%zu",
                 shown->case_index + 1, cases);
    pen end = take_right_end(out, text_width(text, state->look) + 1);
    pen_print(&end, history_is_saved(&shown->history) ? TONE_FAINT : TONE_WARNING, "%s", text);
}

static void draw_rest_of_caption(pen *out, const app *state, bool owes_change)
{
    const caption words = app_caption(state, state->race.focus);
    if (owes_change) {
        pen end = take_right_end(out, change_width(state, state->race.focus) + 1);
        draw_change(&end, race_pane(&state->race));
    }
    if (!state->layout.has_safety && words.safety[0]) {
        pen end = take_right_end(out, (int32_t)strlen(words.safety) + 1);
        pen_print(&end, TONE_PLAIN, "%s", words.safety);
    }
}

/* Draws the hints, and notes which of them found room. */
static void draw_hint_row(frame *sheet, const app *state, bool is_chosen[MOST_ACTIONS])
{
    pen out = pen_on(sheet, state->layout.hints, TONE_BAR);
    out.at.x = 1;
    if (!state->dialog.is_open)
        draw_hints(&out, state, is_chosen);
}

/* Clears the status row or, on a screen without one, the hints. A message may grow upward. */
static pen open_status(frame *sheet, const app *state, bool is_message)
{
    const layout *places = &state->layout;
    tacpath_area area = places->status.height > 0 ? places->status : places->hints;
    if (is_message && area.height > 0) {
        area.height = clamp(text_rows(state->message, area.width - 1, state->look), 1,
                            least(MESSAGE_ROWS, area.y));
        area.y -= area.height - 1;
    }
    pen out = pen_on(sheet, area, TONE_PLAIN);
    out.area.x++;
    out.area.width--;
    return out;
}

static bool has_notice(const app *state)
{
    return state->count > 0 || state->message[0];
}

/* The count that is being typed, or else the message. */
static pen draw_notice(frame *sheet, const app *state)
{
    pen out = open_status(sheet, state, state->count == 0);
    if (state->count > 0)
        pen_print(&out, TONE_STRONG, "Repeat %d times: now press a key", state->count);
    else
        pen_wrap(&out, state->message_is_warning ? TONE_WARNING : TONE_PLAIN, 0, "%s",
                 state->message);
    return out;
}

void draw_footer(frame *sheet, const app *state)
{
    bool is_chosen[MOST_ACTIONS] = {false};
    draw_hint_row(sheet, state, is_chosen);
    if (has_notice(state))
        draw_notice(sheet, state);
}

/* Shows the most urgent thing that there is to say. False if that leaves the hints alone. */
static bool draw_map_status(pen *out, const app *state, const map_drawing *parts, value_range range)
{
    const bool warns = state->message[0] && state->message_is_warning;
    const bool works = app_is_busy(state) && state->count == 0 && !warns;
    const bool fails =
        race_pane(&state->race)->query.outcome < 0 && state->layout.panel.height == 0;
    const bool overlays =
        state->view.overlay != OVERLAY_NONE && state->editor.stroke == STROKE_NONE;
    const bool detours = state->view.shows_detour && state->map_page->explains_search;
    if (has_notice(state) && !works) {
        *out = draw_notice(out->sheet, state);
        return true;
    }
    if (!works && !fails && !overlays && !detours && !parts->status_is_urgent &&
        state->layout.status.height == 0)
        return false;
    *out = open_status(out->sheet, state, false);
    if (works)
        draw_work(out, state);
    else if (fails)
        draw_step_line(out, state);
    else if (overlays)
        draw_overlay(out, state, range);
    else if (detours)
        draw_detour_line(out, state);
    else
        parts->draw_status(out, state);
    return true;
}

void draw_map_footer(frame *sheet, const app *state, const map_drawing *parts, value_range range,
                     bool owes_change)
{
    bool is_chosen[MOST_ACTIONS] = {false};
    draw_hint_row(sheet, state, is_chosen);
    pen out = {.sheet = sheet};
    if (!draw_map_status(&out, state, parts, range))
        return;
    const bool name_matters = !history_is_saved(&state->document.history);
    if (name_matters)
        draw_map_name(&out, state);
    draw_rest_of_caption(&out, state, owes_change);
    draw_asides(&out, state, is_chosen);
    if (!name_matters)
        draw_map_name(&out, state);
}
