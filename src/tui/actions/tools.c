/* The editor's brushes, and undoing what they did. */
#include "tui/actions/tools.h"

/* Costs and the route follow every stroke. */
static void after_paint(app *self, size_t crossings, tacpath_status status,
                        const tacpath_error *error)
{
    race_reset(&self->race);
    if (app_check(self, status, error))
        warn_of_more_crossings(self, crossings);
}

/* A pane whose unit the edit has taken away goes on with none. */
static void restart_searches(app *self)
{
    tacpath_error error;
    for (int index = 0; index < self->race.count; index++) {
        search_choice choice = self->race.panes[index]->choice;
        if (!choice.unit[0] || tacpath_map_get_unit_size(self->document.map, choice.unit) > 0)
            continue;
        choice.unit[0] = '\0';
        app_check(self, pane_choose(self->race.panes[index], self->document.map, &choice, &error),
                  &error);
    }
    race_reset(&self->race);
}

tacpath_status edit_more(app *self, change wanted, tacpath_error *error)
{
    const tacpath_status status =
        history_apply(&self->document.history, self->document.map, wanted, error);
    restart_searches(self);
    return status;
}

tacpath_status edit_map(app *self, change wanted, tacpath_error *error)
{
    history_begin_group(&self->document.history);
    return edit_more(self, wanted, error);
}

bool put_tools_down(app *self)
{
    editor *tools = &self->editor;
    const bool any =
        tools->pen_is_down || tools->stroke != STROKE_NONE || tools->carries != CARRY_NOTHING;
    tools->pen_is_down = tools->erases = false;
    tools->stroke = STROKE_NONE;
    tools->carries = CARRY_NOTHING;
    history_begin_group(&self->document.history);
    return any;
}

void undo_or_redo(app *self, press key)
{
    tacpath_error error;
    tacpath_status status = TACPATH_OK;
    const uint64_t revision = self->document.history.revision;
    put_tools_down(self);
    for (int32_t repeat = 0; repeat < key.count && status == TACPATH_OK; repeat++)
        status = document_undo(&self->document, key.variant == 1, &error);
    if (self->document.history.revision != revision)
        restart_searches(self);
    if (app_check(self, status, &error))
        app_say(self, "%s", key.variant == 1 ? "Redone" : "Undone");
}

static brush brush_in_hand(const app *self)
{
    brush_box box;
    brush_box_fill(&box, self->document.map, self->editor.own_terrain);
    return box.brushes[self->editor.erases ? 1 : self->editor.brush % box.count];
}

void cycle_brush(app *self, press key)
{
    brush_box box;
    brush_box_fill(&box, self->document.map, self->editor.own_terrain);
    self->editor.brush = press_cycle(key, self->editor.brush, box.count);
}

static void paint_from(app *self, stroke_kind kind, tacpath_point from)
{
    const brush paint = brush_in_hand(self);
    const size_t crossings = count_crossings(self);
    const uint64_t revision = self->document.history.revision;
    tacpath_error error;
    const tacpath_status status =
        paint_stroke(&self->document, &paint, kind, (endpoints){from, self->view.cursor},
                     self->layout.grain.cells, &error);
    if (status < 0 || revision != self->document.history.revision)
        after_paint(self, crossings, status, &error);
}

void edit_along(app *self, tacpath_point from)
{
    if (self->editor.pen_is_down)
        paint_from(self, STROKE_LINE, from);
    if (self->editor.carries == CARRY_THREAT)
        carry_threat(self);
}

void use_brush(app *self, press key)
{
    (void)key;
    if (self->editor.carries == CARRY_LEG) {
        add_stop(self);
        return;
    }
    if (self->editor.carries == CARRY_EDGE) {
        join_waypoint(self);
        return;
    }
    const stroke_kind pending = self->editor.stroke;
    if (pending != STROKE_NONE)
        paint_from(self, pending, self->editor.anchor);
    if (!put_tools_down(self))
        paint_from(self, STROKE_LINE, self->view.cursor);
}

static bool is_endpoint(const app *self, tacpath_point cell)
{
    return same_point(cell, self->document.ends.start) ||
           same_point(cell, self->document.ends.goal);
}

/* Closes the free cells of the cursor's spot, or opens its closed ones. False if it has none. */
static bool set_doors(app *self, bool closed)
{
    document *target = &self->document;
    const tacpath_area spot = cursor_spot(self);
    const size_t crossings = count_crossings(self);
    tacpath_status status = TACPATH_OK;
    tacpath_error error;
    bool any = false;
    for (size_t index = 0; index < area_size(spot) && status == TACPATH_OK; index++) {
        const tacpath_point cell = area_point(spot, index);
        if (closed ? tacpath_map_is_wall(target->map, cell) || is_endpoint(self, cell)
                   : !tacpath_map_is_closed(target->map, cell))
            continue;
        const change door = {.kind = CHANGE_DOOR,
                             .index = area_index(tacpath_map_area(target->map), cell),
                             .on = closed};
        status = history_apply(&target->history, target->map, door, &error);
        any = true;
    }
    if (any) {
        app_say(self, "%s",
                closed ? "Door closed: | opens it, with the ground as it was" : "Door opened");
        after_paint(self, crossings, status, &error);
    }
    return any;
}

void toggle_door(app *self, press key)
{
    (void)key;
    put_tools_down(self);
    if (!set_doors(self, false) && !set_doors(self, true))
        app_say(self, "A door closes a free cell, but not the start or the goal");
}

void erase_here(app *self, press key)
{
    (void)key;
    if (self->editor.carries == CARRY_LEG) {
        remove_last_stop(self);
        return;
    }
    put_tools_down(self);
    self->editor.erases = true;
    if (!remove_threat_here(self) && !remove_waypoint_here(self) && !set_doors(self, false))
        paint_from(self, STROKE_LINE, self->view.cursor);
    self->editor.erases = false;
}

void toggle_pen(app *self, press key)
{
    (void)key;
    const bool was_down = self->editor.pen_is_down;
    put_tools_down(self);
    self->editor.pen_is_down = !was_down;
    edit_along(self, self->view.cursor);
}

static void begin_or_end_stroke(app *self, stroke_kind kind)
{
    if (self->editor.stroke == kind) {
        use_brush(self, (press){0, 1});
        return;
    }
    put_tools_down(self);
    self->editor.stroke = kind;
    self->editor.anchor = self->view.cursor;
}

void draw_line(app *self, press key)
{
    (void)key;
    begin_or_end_stroke(self, STROKE_LINE);
}

void draw_rectangle(app *self, press key)
{
    begin_or_end_stroke(self, key.variant == 0 ? STROKE_BOX : STROKE_OUTLINE);
}

void fill_region(app *self, press key)
{
    (void)key;
    put_tools_down(self);
    const brush paint = brush_in_hand(self);
    const size_t crossings = count_crossings(self);
    tacpath_error error;
    after_paint(self, crossings, paint_fill(&self->document, &paint, self->view.cursor, &error),
                &error);
}
