/* The mouse paints, drags and scrolls. It does nothing that a key cannot. */
#include "tui/actions/handlers.h"

tacpath_point cell_under(const app *self, tacpath_point place)
{
    return layout_cell_at(&self->layout, self->race.focus, place);
}

static void turn_wheel(app *self, ui_event event)
{
    const bool is_back = event.key == KEYCODE_UP || event.key == KEYCODE_LEFT;
    const int32_t spots = is_back ? -WHEEL_STEP : WHEEL_STEP;
    /* Many terminals keep Shift with the wheel for themselves, so there is a way without a key. */
    const bool is_at_foot =
        area_holds(self->layout.hints, event.place) || area_holds(self->layout.status, event.place);
    if (self->editor.pen_is_down)
        return;
    if (event.control) {
        if (area_holds(self->layout.boards[self->race.focus], event.place))
            put_cursor(self, cell_under(self, event.place));
        change_zoom(self, (press){!is_back, 1});
    } else if (is_at_foot || event.key == KEYCODE_LEFT || event.key == KEYCODE_RIGHT) {
        scroll_map(self, (tacpath_point){spots, 0});
    } else {
        scroll_map(self, (tacpath_point){0, spots});
    }
}

/* A character may hold two spots, and the mouse cannot tell them apart. */
static bool is_under(const app *self, tacpath_point place, tacpath_point cell)
{
    const grain spot = self->layout.grain;
    const tacpath_point first = cell_under(self, place);
    return area_holds((tacpath_area){first.x, first.y, spot.cells.x,
                                     spot.cells.y * (spot.half_rows == 1 ? 2 : 1)},
                      cell);
}

static bool pick_up(app *self, tacpath_point place, tacpath_point cell, carried_item item)
{
    if (!is_under(self, place, cell))
        return false;
    put_cursor(self, cell);
    self->editor.carries = item;
    return true;
}

bool pick_up_endpoint(app *self, tacpath_point place)
{
    return pick_up(self, place, self->document.ends.start, CARRY_START) ||
           pick_up(self, place, self->document.ends.goal, CARRY_GOAL);
}

bool pick_up_threat(app *self, tacpath_point place)
{
    tacpath_point cell;
    for (size_t index = 0; tacpath_map_get_threat(self->document.map, index, &cell, NULL, NULL);
         index++) {
        self->editor.threat = index;
        if (pick_up(self, place, cell, CARRY_THREAT))
            return true;
    }
    return false;
}

static void press_button(app *self, ui_event event, mouse_handler press_on_map)
{
    int board = 0;
    while (board < self->race.count && !area_holds(self->layout.boards[board], event.place) &&
           !area_holds(self->layout.captions[board], event.place))
        board++;
    if (board == self->race.count)
        return;
    while (board != self->race.focus)
        switch_pane(self, (press){0, 1});
    if (!area_holds(self->layout.boards[board], event.place))
        return;

    self->mouse_is_down = true;
    self->mouse_place = event.place;
    press_on_map(self, event);
}

/* The map moves under the mouse. The cursor stays on its cell while that is on show. */
static void pan(app *self, tacpath_point place)
{
    const tacpath_point from = cell_under(self, self->mouse_place), to = cell_under(self, place);
    const tacpath_area map = tacpath_map_area(self->document.map), window = self->layout.window;
    view *chosen = &self->view;
    chosen->origin.x = clamp(window.x + from.x - to.x, 0,
                             map.width - window.width + self->layout.grain.cells.x - 1);
    chosen->origin.y = clamp(window.y + from.y - to.y, 0,
                             map.height - window.height + self->layout.grain.cells.y - 1);
    put_cursor(
        self, (tacpath_point){
                  clamp(chosen->cursor.x, chosen->origin.x, chosen->origin.x + window.width - 1),
                  clamp(chosen->cursor.y, chosen->origin.y, chosen->origin.y + window.height - 1)});
}

static void drag(app *self, tacpath_point place)
{
    const tacpath_area board = self->layout.boards[self->race.focus];
    if (self->editor.carries == CARRY_MAP)
        pan(self, place);
    else
        put_cursor(
            self,
            cell_under(self, (tacpath_point){clamp(place.x, board.x, board.x + board.width - 1),
                                             clamp(place.y, board.y, board.y + board.height - 1)}));
    self->mouse_place = place;
}

void take_map_mouse(app *self, ui_event event, mouse_handler press_on_map)
{
    if (event.kind == UI_WHEEL) {
        turn_wheel(self, event);
    } else if (event.kind == UI_PRESS) {
        press_button(self, event, press_on_map);
    } else if (self->mouse_is_down) {
        if (!same_point(event.place, self->mouse_place))
            drag(self, event.place);
        if (event.kind != UI_RELEASE)
            return;
        if (self->editor.stroke != STROKE_NONE)
            use_brush(self, (press){0, 1});
        put_tools_down(self);
        self->mouse_is_down = false;
    }
}
