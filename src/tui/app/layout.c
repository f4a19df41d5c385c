#include "tui/app/layout.h"

#include "tui/app/caption.h"

enum {
    GUTTER = 2,
    PANE_WIDTH = 39, /* what a caption needs beside another */
    PANEL_ROWS = 6,
    PANEL_WIDEST = 52,
    ROOMY_SCREEN = 120
};

grain grain_at(int32_t zoom, look style)
{
    if (zoom > ZOOM_NARROW)
        return look_is_rich(style) ? (grain){{zoom, zoom}, 1, 1} : (grain){{zoom, 2 * zoom}, 1, 2};
    if (zoom == ZOOM_LARGE)
        return (grain){{1, 1}, 5, 4};
    return (grain){{1, 1}, zoom == ZOOM_WIDE ? 2 : 1, 2};
}

/* In columns and rows. */
static tacpath_point drawn_size(tacpath_area map, grain spot)
{
    return (tacpath_point){divide_up(map.width, spot.cells.x) * spot.columns,
                           divide_up(divide_up(map.height, spot.cells.y) * spot.half_rows, 2)};
}

int32_t zoom_to_fit(tacpath_area map, tacpath_area room, int32_t closest, look style)
{
    for (int32_t zoom = closest; zoom <= ZOOM_NARROW; zoom++) {
        const tacpath_point size = drawn_size(map, grain_at(zoom, style));
        if (size.x <= room.width && size.y <= room.height)
            return zoom;
    }
    return most(divide_up(map.width, most(1, room.width)),
                divide_up(map.height, 2 * most(1, room.height)));
}

typedef struct plan {
    tacpath_point screen;
    tacpath_area map;
    look style;
    caption captions[TUI_MAX_SEARCHES];
    int count;
    bool stacked;
    int32_t footer;      /* rows */
    tacpath_point panel; /* the columns that it takes at the right, or the rows below */
} plan;

static int32_t panes_across(const plan *self)
{
    return self->stacked ? 1 : self->count;
}

static int32_t panes_down(const plan *self)
{
    return self->stacked ? self->count : 1;
}

/* The room for one pane's map. Its y is the height of the caption above it. */
static tacpath_area room_for_map(const plan *self)
{
    const int32_t width = self->screen.x - self->panel.x - GUTTER * (panes_across(self) - 1);
    tacpath_area room = {.width = most(1, width / panes_across(self))};
    const int32_t caption_width = panes_across(self) > 1 ? room.width : self->screen.x;
    for (int index = 0; index < self->count; index++)
        room.y = most(room.y, caption_flow(&self->captions[index], caption_width, NULL));
    const int32_t height = (self->screen.y - self->footer - self->panel.y) / panes_down(self);
    room.y = clamp(room.y, 0, height - 1);
    room.height = most(0, height - room.y);
    return room;
}

static int32_t plan_zoom(const plan *self, int32_t closest)
{
    return zoom_to_fit(self->map, room_for_map(self), closest, self->style);
}

/* Stacks the panes, or gives up the status row, where that shows the map larger. */
static int32_t arrange_panes(plan *self)
{
    int32_t best = plan_zoom(self, ZOOM_WIDE);
    plan other = *self;
    for (int option = 1; option < 4; option++) {
        other.stacked = option % 2;
        other.footer = option < 2 ? self->footer : least(1, self->footer);
        const int32_t zoom = plan_zoom(&other, ZOOM_WIDE);
        if (zoom < best && (option < 2 || zoom <= 1)) {
            best = zoom;
            *self = other;
        }
    }
    return best;
}

/* Returns the zoom that fits. Without half blocks, two maps scroll rather than lose cells. */
static int32_t fit(plan *self)
{
    const plan plain = *self;
    const int32_t zoom = arrange_panes(self);
    plan other = plain;
    other.count = 1;
    if (!look_is_rich(self->style) && zoom > ZOOM_NARROW && arrange_panes(&other) <= ZOOM_NARROW) {
        *self = plain;
        return ZOOM_NARROW;
    }
    other = *self;
    other.panel.x = PANEL_WIDTH + GUTTER;
    return look_is_rich(self->style) && plan_zoom(&other, ZOOM_LARGE) == ZOOM_LARGE ? ZOOM_LARGE
                                                                                    : zoom;
}

static void place_panel(plan *self, tacpath_point drawn, explanation wish)
{
    const tacpath_area room = room_for_map(self);
    const int32_t needed = most(drawn.x, panes_across(self) > 1 ? PANE_WIDTH : 0);
    const int32_t beside = (room.width - needed) * panes_across(self);
    const int32_t below = (room.height - drawn.y) * panes_down(self);
    const bool fits_beside = beside > PANEL_WIDTH && self->screen.y >= 2 * PANEL_ROWS;
    const bool is_wanted =
        wish == EXPLAIN_ALWAYS || (self->screen.x >= ROOMY_SCREEN && (beside < 0 || below < 0));
    if (wish == EXPLAIN_NEVER)
        return;
    if (below >= PANEL_ROWS && (!fits_beside || below >= 3 * PANEL_ROWS) &&
        (beside < self->screen.x / 2 || !fits_beside))
        self->panel.y = least(below, most(3 * PANEL_ROWS, below / 2));
    else if (fits_beside)
        self->panel.x = least(beside, most(PANEL_WIDEST, beside / 2));
    else if (is_wanted && self->screen.x >= 2 * PANEL_WIDTH && panes_across(self) == 1)
        self->panel.x = PANEL_WIDTH + GUTTER;
    else if (is_wanted)
        self->panel.y = least(2 * PANEL_ROWS, self->screen.y / 3);
}

/* Along one axis. A cursor that has leapt is centred; one that walks off the edge is kept on it. */
static int32_t scroll(int32_t origin, int32_t cursor, int32_t cells, int32_t shown, int32_t size)
{
    int32_t first = origin / cells;
    const int32_t spot = cursor / cells;
    if (spot < first - 2 || spot > first + shown + 1)
        first = spot - shown / 2;
    first = clamp(first, spot - shown + 1, spot);
    return clamp(first, 0, divide_up(size, cells) - shown) * cells;
}

static tacpath_area show_window(view *chosen, tacpath_area map, tacpath_area room, grain spot)
{
    const int32_t across = most(1, room.width / spot.columns);
    const int32_t down = most(1, room.height * 2 / spot.half_rows);
    tacpath_point *origin = &chosen->origin;
    origin->x = scroll(origin->x, chosen->cursor.x, spot.cells.x, across, map.width);
    origin->y = scroll(origin->y, chosen->cursor.y, spot.cells.y, down, map.height);
    return area_overlap(
        map, (tacpath_area){origin->x, origin->y, across * spot.cells.x, down * spot.cells.y});
}

static void place_panes(layout *self, const plan *planned, tacpath_area room)
{
    const tacpath_point drawn = drawn_size(self->window, self->grain);
    const int32_t width = least(drawn.x, room.width), height = least(drawn.y, room.height);
    for (int32_t index = 0; index < planned->count; index++) {
        const int32_t x = planned->stacked ? 0 : index * (room.width + GUTTER);
        const int32_t y = planned->stacked ? index * (room.y + room.height) : 0;
        self->captions[index] = (tacpath_area){
            x, y, panes_across(planned) > 1 ? room.width : planned->screen.x, room.y};
        self->boards[index] = (tacpath_area){
            x + (room.width - width) / 2, y + room.y + (room.height - height) / 2, width, height};
    }
    const int32_t bottom = planned->screen.y - planned->footer;
    if (planned->stacked && planned->panel.x > 0)
        self->captions[1].width = room.width;
    if (planned->panel.x > 0)
        self->panel = (tacpath_area){room.width * panes_across(planned) +
                                         GUTTER * (panes_across(planned) - 1) + 1,
                                     room.y, planned->panel.x - 2, bottom - room.y};
    else if (planned->panel.y > 0)
        self->panel =
            (tacpath_area){1, bottom - planned->panel.y, planned->screen.x - 2, planned->panel.y};
}

layout layout_screen(tacpath_point size, const race *shown, view *chosen, look style)
{
    plan planned = {.screen = size,
                    .map = race_pane(shown)->mirror.area,
                    .style = style,
                    .count = least(shown->count, TUI_MAX_SEARCHES),
                    .footer = clamp(size.y / 3, 0, 2)};
    for (int index = 0; index < planned.count; index++)
        planned.captions[index] = caption_of(shown->panes[index]);

    layout self = {.fitting_zoom = fit(&planned), .list = {0, 2, size.x, most(0, size.y - 4)}};
    self.widest_zoom = most(self.fitting_zoom, plan_zoom(&planned, ZOOM_WIDE));
    if (!chosen->zoomed)
        chosen->zoom = self.fitting_zoom;
    self.grain = grain_at(chosen->zoom, style);
    place_panel(&planned, drawn_size(planned.map, self.grain), chosen->explanation);

    const tacpath_area room = room_for_map(&planned);
    self.window = show_window(chosen, planned.map, room, self.grain);
    self.is_cropped = area_size(self.window) < area_size(planned.map);
    place_panes(&self, &planned, room);
    self.hints = (tacpath_area){0, size.y - 1, size.x, planned.footer > 0};
    self.status = (tacpath_area){0, size.y - 2, size.x, planned.footer > 1};
    return self;
}

tacpath_point layout_cell_at(const layout *self, int board, tacpath_point place)
{
    const tacpath_area area = self->boards[board];
    const grain spot = self->grain;
    return (tacpath_point){self->window.x + (place.x - area.x) / spot.columns * spot.cells.x,
                           self->window.y + (place.y - area.y) * 2 / spot.half_rows * spot.cells.y};
}
