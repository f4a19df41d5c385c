/* Keys that move about the map, and keys that move its endpoints. */
#include "tui/actions/handlers.h"

tacpath_area cursor_spot(const app *self)
{
    const tacpath_point cells = self->layout.grain.cells, at = self->view.cursor;
    return area_overlap(
        tacpath_map_area(self->document.map),
        (tacpath_area){at.x - at.x % cells.x, at.y - at.y % cells.y, cells.x, cells.y});
}

/* Where a spot is many cells, the user means a walkable one, if it has any. */
static void settle_on_floor(app *self)
{
    const tacpath_area spot = cursor_spot(self);
    if (!pane_bars(race_pane(&self->race), self->view.cursor))
        return;
    for (size_t index = 0; index < area_size(spot); index++) {
        if (!pane_bars(race_pane(&self->race), area_point(spot, index))) {
            self->view.cursor = area_point(spot, index);
            return;
        }
    }
}

static bool move_endpoint(app *self, bool is_goal)
{
    document *shown = &self->document;
    tacpath_point *end = is_goal ? &shown->ends.goal : &shown->ends.start;
    if (pane_bars(race_pane(&self->race), self->view.cursor))
        return false;
    *end = self->view.cursor;
    tacpath_error error;
    if (self->map_page->edits)
        app_check(self, document_keep_endpoints(shown, &error), &error);
    race_reset(&self->race);
    return true;
}

void put_cursor(app *self, tacpath_point cell)
{
    const tacpath_area map = tacpath_map_area(self->document.map);
    const tacpath_point from = self->view.cursor;
    self->view.cursor =
        (tacpath_point){clamp(cell.x, 0, map.width - 1), clamp(cell.y, 0, map.height - 1)};
    settle_on_floor(self);
    self->view.following = FOLLOW_NEVER;
    if (self->editor.carries != CARRY_START && self->editor.carries != CARRY_GOAL) {
        self->view.inspecting = true;
        edit_along(self, from);
    } else if (!same_point(from, self->view.cursor)) {
        move_endpoint(self, self->editor.carries == CARRY_GOAL);
    }
}

/* The keys are in the order left, down, up, right, as h j k l are. */
static tacpath_point way_of(press key)
{
    static const tacpath_point ways[] = {{-1, 0}, {0, 1}, {0, -1}, {1, 0}};
    const int32_t count = least(key.count, TACPATH_MAX_SIDE);
    return (tacpath_point){ways[key.variant % 4].x * count, ways[key.variant % 4].y * count};
}

/* Kept within what a map can span, so that large counts and zooms cannot overflow. */
static int32_t product(int32_t one, int32_t other)
{
    const int64_t exact = (int64_t)one * other;
    return llabs(exact) > TACPATH_MAX_SIDE ? sign(one) * TACPATH_MAX_SIDE : (int32_t)exact;
}

static tacpath_point shifted(const app *self, tacpath_point cell, tacpath_point spots)
{
    return (tacpath_point){cell.x + product(spots.x, self->layout.grain.cells.x),
                           cell.y + product(spots.y, self->layout.grain.cells.y)};
}

void move_cursor(app *self, press key)
{
    put_cursor(self, shifted(self, self->view.cursor, way_of(key)));
}

void scroll_map(app *self, tacpath_point by)
{
    const tacpath_area map = tacpath_map_area(self->document.map);
    const tacpath_point origin = shifted(self, self->view.origin, by);
    self->view.origin = (tacpath_point){
        clamp(origin.x, 0, map.width - self->layout.window.width + self->layout.grain.cells.x - 1),
        clamp(origin.y, 0,
              map.height - self->layout.window.height + self->layout.grain.cells.y - 1)};
    put_cursor(self, shifted(self, self->view.cursor, by));
}

void move_page(app *self, press key)
{
    const tacpath_point way = way_of(key), cells = self->layout.grain.cells;
    const tacpath_area window = self->layout.window;
    scroll_map(self, (tacpath_point){product(way.x, most(1, window.width / cells.x - 1)),
                                     product(way.y, most(1, window.height / cells.y - 1))});
}

void change_zoom(app *self, press key)
{
    view *chosen = &self->view;
    const int32_t closest = look_is_rich(self->look) ? ZOOM_CLOSEST : ZOOM_WIDE;
    const int32_t before = chosen->zoom;
    for (int32_t repeat = 0; repeat < least(key.count, 20); repeat++) {
        if (key.variant == 0)
            chosen->zoom = most(closest, chosen->zoom > 1 ? chosen->zoom / 2 : chosen->zoom - 1);
        else if (chosen->zoom < self->layout.widest_zoom)
            chosen->zoom = least(self->layout.widest_zoom,
                                 chosen->zoom >= 1 ? chosen->zoom * 2 : chosen->zoom + 1);
    }
    chosen->zoomed = chosen->zoom != self->layout.fitting_zoom;
    /* So far off that the layout centres the cursor. */
    chosen->origin = (tacpath_point){INT32_MAX / 2, INT32_MAX / 2};

    const tacpath_point cells = grain_at(chosen->zoom, self->look).cells;
    if (chosen->zoom == before)
        app_say(self, "%s",
                key.variant == 0 ? "That is the closest zoom" : "The whole map is on show");
    else if (cells.y > 1)
        app_say(self, "Zoom: a spot is %dx%d cells", cells.x, cells.y);
    else
        app_say(self, "Zoom: every cell is drawn");
}

void toggle_explanation(app *self, press key)
{
    (void)key;
    self->view.explanation = self->layout.panel.height > 0 ? EXPLAIN_NEVER : EXPLAIN_ALWAYS;
    /* It may crowd out part of the map, and the step that it explains must stay in view. */
    if (!self->view.inspecting && self->view.following == FOLLOW_NEVER)
        self->view.following = FOLLOW_IF_CROPPED;
}

void cycle_overlay(app *self, press key)
{
    const bool has_parts = pane_structure(race_pane(&self->race)) == STRUCTURE_HIERARCHY;
    self->view.overlay = (overlay_kind)press_cycle(key, (int32_t)self->view.overlay,
                                                   has_parts ? OVERLAYS : OVERLAY_PARTS);
    self->race.halted = false;
}

void toggle_palette(app *self, press key)
{
    (void)key;
    self->look.light = !self->look.light;
    app_say(self, "Colours for a %s background", self->look.light ? "light" : "dark");
}

void repaint_screen(app *self, press key)
{
    (void)key;
    self->wants_repaint = true;
}

void place_endpoint(app *self, press key)
{
    history_begin_group(&self->document.history);
    if (!move_endpoint(self, key.variant == 1))
        app_say(self, "%d,%d is %s: move the cursor to a free cell", self->view.cursor.x,
                self->view.cursor.y,
                tacpath_map_is_wall(self->document.map, self->view.cursor)
                    ? "a wall"
                    : "no place for this unit");
}

void cycle_case(app *self, press key)
{
    document *shown = &self->document;
    const int32_t cases = (int32_t)tacpath_map_case_count(shown->map);
    document_go_to_case(shown, (size_t)press_cycle(key, (int32_t)shown->case_index, cases));
    race_reset(&self->race);
    put_tools_down(self);
    const following wish = self->view.following;
    put_cursor(self, shown->ends.start);
    self->view.following = wish;
    self->view.inspecting = false;
    app_say(self, "Case %zu of %d: from %d,%d to %d,%d", shown->case_index + 1, cases,
            shown->ends.start.x, shown->ends.start.y, shown->ends.goal.x, shown->ends.goal.y);
}
