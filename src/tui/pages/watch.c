/* The page on which a search is stepped through and explained. */
#include <math.h>

#include "base/clock.h"
#include "tui/actions/handlers.h"
#include "tui/draw/draw.h"
#include "tui/draw/marks.h"

enum { MOST_PARTS = 1000 }; /* more than any query of a hierarchy visits */

static void step(app *self, int64_t by)
{
    self->view.inspecting = false;
    pane *leader = race_pane(&self->race);
    if (pane_structure(leader) != STRUCTURE_HIERARCHY || !leader->query.started) {
        race_step(&self->race, by);
        return;
    }
    for (int64_t parts = 0; parts < llabs(by) && parts < MOST_PARTS; parts++)
        pane_step_by_part(leader, self->document.ends, by > 0);
    race_go_to(&self->race,
               by > 0 && pane_is_finished(leader) ? PANE_END : leader->mirror.position);
}

void step_forward(app *self, press key)
{
    if (race_is_finished(&self->race) && race_position(&self->race) > 0)
        app_say(self, "The search has ended: p steps back, r restarts");
    step(self, key.count);
}

void step_back(app *self, press key)
{
    step(self, -key.count);
}

void run_or_pause(app *self, press key)
{
    (void)key;
    self->view.inspecting = false;
    if (self->race.running)
        race_pause(&self->race);
    else
        race_run(&self->race, tp_clock_us());
}

void change_speed(app *self, press key)
{
    pace_shift(&self->race.pace, press_direction(key) * key.count);
    const unsigned speed = pace_steps_per_second(&self->race.pace);
    app_say(self, "Speed: %u expansion%s a second", speed, speed == 1 ? "" : "s");
}

void finish_search(app *self, press key)
{
    (void)key;
    self->view.inspecting = false;
    race_go_to(&self->race, PANE_END);
}

void restart_search(app *self, press key)
{
    (void)key;
    self->view.inspecting = false;
    /* The first press replays a repair, and the second the whole search. */
    for (int index = 0; self->race.target == 0 && index < self->race.count; index++)
        pane_start_afresh(self->race.panes[index]);
    race_go_to(&self->race, 0);
}

void run_to_cursor(app *self, press key)
{
    (void)key;
    if (pane_bars(race_pane(&self->race), self->view.cursor))
        app_say(self, "A wall is never expanded: move the cursor to a free cell");
    else
        race_seek(&self->race, self->view.cursor);
}

void cancel_work(app *self, press key)
{
    (void)key;
    if (app_is_busy(self)) {
        race_pause(&self->race);
        self->race.halted = true;
        app_say(self, "Cancelled: n or Enter takes it up again");
    } else if (self->race.running) {
        race_pause(&self->race);
    } else {
        self->view.overlay = OVERLAY_NONE;
        self->view.inspecting = self->view.shows_detour = false;
        for (int index = 0; index < self->race.count; index++)
            kept_route_free(&self->race.panes[index]->before);
    }
}

/* Whether the cursor keeps to the cell just expanded. */
static bool follows(const app *state)
{
    const following wish = state->view.following;
    return wish == FOLLOW_IF_CROPPED ? state->layout.is_cropped : wish == FOLLOW_ALWAYS;
}

void toggle_follow(app *self, press key)
{
    (void)key;
    self->view.following = follows(self) ? FOLLOW_NEVER : FOLLOW_ALWAYS;
    self->view.inspecting = false;
    app_say(self, "%s", follows(self) ? "Following the search" : "No longer following");
}

static void follow_search(app *self)
{
    mirror_step last;
    if (!follows(self))
        return;
    if (mirror_last_step(&race_pane(&self->race)->mirror, &last))
        self->view.cursor = last.cell;
    else if (area_holds(tacpath_map_area(self->document.map), self->document.ends.start))
        self->view.cursor = self->document.ends.start;
    app_lay_out(self);
}

static double tick(app *self, double now_us)
{
    if (!self->race.running)
        return INFINITY;
    if (race_is_settled(&self->race))
        self->race.target += pace_take_steps(&self->race.pace, now_us);
    return pace_next_step(&self->race.pace);
}

static occasion occasion_now(const app *state)
{
    if (state->race.running)
        return WHILE_RUNNING;
    if (race_is_finished(&state->race))
        return AT_END;
    return race_position(&state->race) > 0 ? WHILE_PAUSED : AT_START;
}

static void press_on_map(app *self, ui_event event)
{
    put_tools_down(self);
    if (!event.right_button && pick_up_endpoint(self, event.place))
        return;
    put_cursor(self, cell_under(self, event.place));
    self->editor.carries = CARRY_MAP;
}

static void take_mouse(app *self, ui_event event)
{
    take_map_mouse(self, event, press_on_map);
}

static void mark(viewport *seen, const app *state)
{
    const view *chosen = &state->view;
    mark_search(seen);
    if (chosen->inspecting || follows(state))
        mark_inspection(seen, chosen->cursor);
    if (chosen->inspecting)
        mark_rays(seen, chosen->cursor);
    if (!follows(state))
        mark_cursor(seen, chosen->cursor);
}

/* For whoever has not read the manual: what is worth trying before and after a search. */
static void draw_tips(pen *out, const app *state)
{
    const pane *shown = race_pane(&state->race);
    pen_heading(out, "Try");
    if (pane_has_trait(shown, TACPATH_TRAIT_REUSES_WORK) ||
        pane_has_trait(shown, TACPATH_TRAIT_HIERARCHY))
        draw_tip(out, "i", "edit, and see what it redoes");
    else if (tacpath_map_threats_move(shown->map))
        draw_tip(out, "P", "play: the unit walks");
    else if (tacpath_map_threat_count(shown->map) > 0)
        draw_tip(out, "D", "quickest and safest routes");
    else if (!pane_skips(shown))
        draw_tip(out, "o", "SOAA*, which skips dead ends");
    else if (!pane_skips_pockets(shown))
        draw_tip(out, "o", "again, for the exact SOAA*");
    if (state->race.count == 1)
        draw_tip(out, "c", "two searches side by side");
    if (pane_is_finished(shown))
        draw_tip(out, "t", "all searches in a table");
    else
        draw_tip(out, "arrows", "inspect any cell");
}

static void draw_legend_section(pen *out, const app *state)
{
    pen_heading(out, "Legend");
    draw_search_legend(out, state);
    pen_newline(out);
}

static size_t choose_sections(const app *state, bool is_roomy, section *chosen)
{
    const pane *shown = race_pane(&state->race);
    const bool is_wordy = pane_skips(shown) || shown->mirror.traits & (TACPATH_TRAIT_DEPTH_FIRST |
                                                                       TACPATH_TRAIT_BOTH_ENDS);
    size_t count = 0;
    if (state->view.inspecting && !is_roomy)
        chosen[count++] = cell_section(state);
    if (tacpath_map_threat_count(shown->map) > 0 &&
        (state->view.shows_detour || pane_shows_ghost(shown)))
        chosen[count++] = (section){draw_safety, 0};
    if (pane_is_finished(shown) || shown->mirror.position == 0) {
        chosen[count++] = (section){draw_step, 0};
        chosen[count++] = (section){draw_tips, 0};
    } else {
        chosen[count++] = (section){draw_step, is_wordy || is_roomy ? 7 : 5};
        /* A hierarchy takes its cells in the order of its cuts. */
        if (pane_structure(shown) != STRUCTURE_HIERARCHY)
            chosen[count++] = (section){draw_open_list, is_roomy ? 8 : 5};
    }
    if (is_roomy)
        chosen[count++] = cell_section(state);
    chosen[count++] = (section){draw_legend_section, 0};
    return count;
}

static void draw_status(pen *out, const app *state)
{
    const pane *shown = race_pane(&state->race);
    const unsigned speed = pace_steps_per_second(&state->race.pace);
    if (state->race.running)
        pen_print(out, TONE_PLAIN, "Running at %u expansion%s a second", speed,
                  speed == 1 ? "" : "s");
    else if (state->layout.panel.height > 0)
        draw_cell_line(out, state);
    else if (shown->mirror.position > 0 || pane_is_finished(shown))
        draw_step_line(out, state);
    else
        draw_search_legend(out, state);
}

static void draw(frame *sheet, const app *state)
{
    const bool inspects = state->view.inspecting;
    draw_map_page(sheet, state,
                  &(map_drawing){.mark = mark,
                                 .choose_sections = choose_sections,
                                 .draw_status = inspects ? draw_cell_line : draw_status,
                                 .status_is_urgent = inspects});
}

const page watch_page = {
    .keys = KEYS_WATCH,
    .draw = draw,
    .take_mouse = take_mouse,
    .occasion = occasion_now,
    .arrange = follow_search,
    .tick = tick,
    .explains_search = true,
};
