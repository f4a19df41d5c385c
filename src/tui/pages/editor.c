/* The page on which the map is edited. Its tools are in actions/. */
#include "tui/actions/actions.h"
#include "tui/draw/draw.h"
#include "tui/draw/marks.h"

static occasion occasion_now(const app *state)
{
    (void)state;
    return WHILE_EDITING;
}

static bool draws_legs(const editor *tools)
{
    return tools->carries == CARRY_LEG || tools->carries == CARRY_EDGE;
}

static void press_on_map(app *self, ui_event event)
{
    editor *tools = &self->editor;
    const stroke_kind pending = tools->stroke;
    if (draws_legs(tools)) {
        /* These go on from click to click, so the release must not end them. */
        self->mouse_is_down = false;
        put_cursor(self, cell_under(self, event.place));
        (event.right_button ? erase_here : use_brush)(self, (press){0, 1});
        return;
    }
    put_tools_down(self);
    if (pending == STROKE_NONE && !event.right_button &&
        (pick_up_endpoint(self, event.place) || pick_up_threat(self, event.place)))
        return;
    put_cursor(self, cell_under(self, event.place));
    if (pending != STROKE_NONE) {
        tools->stroke = pending;
        tools->anchor = self->view.cursor;
    } else if (event.right_button) {
        erase_here(self, (press){0, 1});
        tools->pen_is_down = tools->erases = true;
    } else {
        toggle_pen(self, (press){0, 1});
    }
}

static void take_mouse(app *self, ui_event event)
{
    take_map_mouse(self, event, press_on_map);
}

static void mark_stroke(void *context, tacpath_area area)
{
    const viewport *seen = context;
    area = area_overlap(area, seen->window);
    for (int32_t y = area.y; y < area.y + area.height; y += seen->grain.cells.y)
        for (int32_t x = area.x; x < area.x + area.width; x += seen->grain.cells.x)
            viewport_mark(seen, (tacpath_point){x, y}, FIGURE_STROKE);
}

static void mark(viewport *seen, const app *state)
{
    const editor *tools = &state->editor;
    seen->route_only = true;
    mark_search(seen);
    mark_edges(seen);
    stroke_trace(draws_legs(tools) ? STROKE_LINE : tools->stroke,
                 (endpoints){tools->anchor, state->view.cursor}, seen->grain.cells, mark_stroke,
                 seen);
    mark_cursor(seen, state->view.cursor);
}

static void draw_brush_section(pen *out, const app *state)
{
    pen_heading(out, "Brush (b)");
    draw_brushes(out, state);
    pen_newline(out);
}

static void draw_tools(pen *out, const app *state)
{
    pen_heading(out, "Tools");
    int32_t count = 0;
    const action *each;
    for (size_t index = 0; (each = action_at(index)); index++) {
        if ((each->occasions & ~(unsigned)OR_ASIDE) != WHILE_EDITING ||
            !action_is_hinted(each, state))
            continue;
        out->at.x = count % 2 * out->area.width / 2;
        draw_hint(out, each->hint, TONE_STRONG);
        if (++count % 2 == 0)
            pen_newline(out);
    }
    if (count % 2)
        pen_newline(out);
}

static void draw_legend_section(pen *out, const app *state)
{
    pen_heading(out, "Legend");
    draw_map_legend(out, state);
    pen_newline(out);
}

static size_t choose_sections(const app *state, bool is_roomy, section *chosen)
{
    (void)is_roomy;
    size_t count = 0;
    chosen[count++] = (section){draw_brush_section, 0};
    chosen[count++] = (section){draw_tools, 0};
    chosen[count++] = cell_section(state);
    chosen[count++] = (section){draw_legend_section, 0};
    return count;
}

static void draw_status(pen *out, const app *state)
{
    const editor *tools = &state->editor;
    const tacpath_area span = area_between(tools->anchor, state->view.cursor);
    pen_print(out, TONE_WARNING, "EDIT");
    if (!draws_legs(tools))
        draw_brushes(out, state);
    pen_print(out, TONE_PLAIN, "  ");
    if (tools->stroke != STROKE_NONE)
        pen_print(out, TONE_STRONG, "%s %dx%d: move, then Space draws it",
                  tools->stroke == STROKE_LINE ? "Line" : "Rectangle", span.width, span.height);
    else if (tools->carries == CARRY_THREAT)
        pen_print(out, TONE_STRONG, "Threat in hand: move, then Space puts it down");
    else if (tools->carries == CARRY_LEG)
        pen_print(out, TONE_STRONG, "Patrol: Space adds a stop, . takes one back, P ends");
    else if (tools->carries == CARRY_EDGE)
        pen_print(out, TONE_STRONG, "Waypoints: Space joins this cell to the last, n ends");
    else if (tools->pen_is_down && !state->mouse_is_down)
        pen_print(out, TONE_STRONG, "Pen down: moving paints, p lifts it");
    else
        draw_ground_line(out, state);
}

static void draw(frame *sheet, const app *state)
{
    draw_map_page(sheet, state,
                  &(map_drawing){.mark = mark,
                                 .choose_sections = choose_sections,
                                 .draw_status = draw_status,
                                 .status_is_urgent = true});
}

static const page editor_page = {
    .keys = KEYS_EDITOR,
    .draw = draw,
    .take_mouse = take_mouse,
    .occasion = occasion_now,
    .edits = true,
};

void open_editor(app *self, press key)
{
    (void)key;
    if (self->race.running || self->race.seeking)
        race_pause(&self->race);
    self->map_page = &editor_page;
    self->editor.paused_at = self->race.target;
    race_go_to(&self->race, PANE_END);
}

void leave_editor(app *self, press key)
{
    const bool is_escape = key.variant == 0;
    if (put_tools_down(self) && is_escape)
        return;
    /* Before the first expansion there was nothing to see, so the route stays. */
    if (is_escape && app_is_busy(self))
        cancel_work(self, key);
    else if (self->editor.paused_at > 0)
        race_go_to(&self->race, self->editor.paused_at);
    self->view.inspecting = false;
    self->map_page = &watch_page;
}
