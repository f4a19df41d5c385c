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

tacpath_status edit_more(app *self, change wanted, tacpath_error *error)
{
    const tacpath_status status =
        history_apply(&self->document.history, self->document.map, wanted, error);
    race_reset(&self->race);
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
        race_reset(&self->race);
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

void erase_here(app *self, press key)
{
    (void)key;
    if (self->editor.carries == CARRY_LEG) {
        remove_last_stop(self);
        return;
    }
    put_tools_down(self);
    self->editor.erases = true;
    if (!remove_threat_here(self) && !remove_waypoint_here(self))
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
