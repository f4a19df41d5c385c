#include "tui/app/layout.h"

#include <stdio.h>

enum {
    GUTTER = 2,
    PANE_WIDTH = 39, /* what a caption needs beside another */
    PANE_ROWS = 9,
    PANEL_ROWS = 6,
    PANEL_WIDEST = 52,
    ROOMY_SCREEN = 120,
    TALL_SCREEN = 32
};

grain grain_at(int32_t zoom, look style)
{
    static const int32_t columns[] = {10, 7, LARGE_COLUMNS};
    if (zoom > ZOOM_NARROW)
        return look_is_rich(style) ? (grain){{zoom, zoom}, 1, 1} : (grain){{zoom, 2 * zoom}, 1, 2};
    if (zoom <= ZOOM_LARGE)
        return (grain){{1, 1}, columns[zoom - ZOOM_CLOSEST], 4};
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
    int32_t count, across; /* panes in all, and in a row */
    int32_t gutter;        /* the columns between them */
    int32_t footer;        /* rows */
    tacpath_point panel;   /* the columns that it takes at the right, or the rows below */
    tacpath_point ruler;   /* the columns and the row that they take from each pane */
} plan;

static int32_t panes_down(const plan *self)
{
    return divide_up(self->count, self->across);
}

/* The room for one pane's map and rulers. Its y is the height of the caption above it. */
static tacpath_area room_for_pane(const plan *self)
{
    const int32_t width = self->screen.x - self->panel.x - self->gutter * (self->across - 1);
    tacpath_area room = {.width = most(1, width / self->across)};
    const int32_t caption_width = self->across > 1 ? room.width : self->screen.x;
    for (int index = 0; index < self->count; index++)
        room.y = most(room.y, caption_flow(&self->captions[index], caption_width, NULL));
    const int32_t height = (self->screen.y - self->footer - self->panel.y) / panes_down(self);
    room.y = clamp(room.y, 0, height - 1);
    room.height = most(0, height - room.y);
    return room;
}

static tacpath_area room_for_map(const plan *self)
{
    const tacpath_area room = room_for_pane(self);
    return (tacpath_area){0, 0, most(1, room.width - self->ruler.x),
                          most(0, room.height - self->ruler.y)};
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
    for (int keeps_status = 1; keeps_status >= 0; keeps_status--) {
        other.footer = keeps_status ? other.footer : least(1, other.footer);
        for (other.across = other.count; other.across > 0; other.across--) {
            const int32_t zoom = plan_zoom(&other, ZOOM_WIDE);
            const bool is_legible = other.across <= 2 || room_for_pane(&other).width >= PANE_WIDTH;
            if (zoom < best && is_legible && (keeps_status || zoom <= 1)) {
                best = zoom;
                *self = other;
            }
        }
    }
    /* Better that the maps touch than that they lose cells. */
    other = *self;
    other.gutter = 0;
    if (best > 1 && plan_zoom(&other, ZOOM_WIDE) <= 1) {
        *self = other;
        return plan_zoom(self, ZOOM_WIDE);
    }
    return best;
}

/* Returns the zoom that fits. Without half blocks, two maps scroll rather than lose cells. */
static int32_t fit(plan *self)
{
    const plan plain = *self;
    const int32_t zoom = arrange_panes(self);
    plan other = plain;
    other.count = other.across = 1;
    if (!look_is_rich(self->style) && zoom > ZOOM_NARROW && arrange_panes(&other) <= ZOOM_NARROW) {
        *self = plain;
        return ZOOM_NARROW;
    }
    /* Cells grow only as far as leaves room for the panel, beside them or below. */
    plan beside = *self, below = *self;
    beside.panel.x = PANEL_WIDTH + GUTTER;
    below.panel.y = 3 * PANEL_ROWS;
    const int32_t closer = least(plan_zoom(&beside, ZOOM_CLOSEST), plan_zoom(&below, ZOOM_CLOSEST));
    return look_is_rich(self->style) && closer <= ZOOM_LARGE ? closer : zoom;
}

/* Takes the fuller plan, if the map is as large in it and the status row stays. */
static bool take_if_free(plan *self, plan fuller, int32_t zoom)
{
    if (fit(&fuller) != zoom || fuller.footer != self->footer)
        return false;
    *self = fuller;
    return true;
}

/* The columns that a pane must keep beside the panel, if its caption is to take no more rows. */
static int32_t columns_needed(const plan *self, int32_t drawn)
{
    const tacpath_area room = room_for_pane(self);
    int32_t width = most(drawn + self->ruler.x, self->across > 1 ? PANE_WIDTH : 0);
    for (int index = 0; self->count > 1 && index < self->count; index++)
        while (width < room.width && caption_flow(&self->captions[index], width, NULL) > room.y)
            width++;
    return width - self->ruler.x;
}

static void place_panel(plan *self, tacpath_point drawn, explanation wish)
{
    const tacpath_area room = room_for_map(self);
    const int32_t needed = columns_needed(self, drawn.x);
    const int32_t beside = (room.width - needed) * self->across;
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
    else if (is_wanted && self->screen.x >= 2 * PANEL_WIDTH && self->across == 1)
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

static void place_panes(layout *self, const plan *planned)
{
    const tacpath_area room = room_for_pane(planned), inner = room_for_map(planned);
    const tacpath_point drawn = drawn_size(self->window, self->grain);
    const int32_t width = least(drawn.x, inner.width), height = least(drawn.y, inner.height);
    for (int32_t index = 0; index < planned->count; index++) {
        const int32_t x = index % planned->across * (room.width + planned->gutter);
        const int32_t y = index / planned->across * (room.y + room.height);
        const bool spans_screen = planned->across == 1 && (index == 0 || planned->panel.x == 0);
        self->captions[index] =
            (tacpath_area){x, y, spans_screen ? planned->screen.x : room.width, room.y};
        self->boards[index] = (tacpath_area){
            x + planned->ruler.x + (inner.width - width) / 2,
            y + room.y + planned->ruler.y + (inner.height - height) / 2, width, height};
    }
    const int32_t bottom = planned->screen.y - planned->footer;
    if (planned->panel.x > 0)
        self->panel = (tacpath_area){room.width * planned->across +
                                         planned->gutter * (planned->across - 1) + 1,
                                     room.y, planned->panel.x - 2, bottom - room.y};
    else if (planned->panel.y > 0)
        self->panel =
            (tacpath_area){1, bottom - planned->panel.y, planned->screen.x - 2, planned->panel.y};
}

bool layout_has_room(tacpath_point size, int panes)
{
    return panes <= 2 || (size.x + GUTTER) / (PANE_WIDTH + GUTTER) * (size.y / PANE_ROWS) >= panes;
}

layout layout_screen(tacpath_point size, tacpath_area map, const caption *captions, int count,
                     view *chosen, look style)
{
    plan full = {.screen = size,
                 .map = map,
                 .style = style,
                 .count = count,
                 .across = least(count, 2),
                 .gutter = GUTTER,
                 .footer = clamp(size.y / 3, 0, 2)};
    plan planned = full;
    for (int index = 0; index < count; index++) {
        planned.captions[index] = full.captions[index] = captions[index];
        planned.captions[index].widths[CAPTION_SAFETY] = 0;
    }
    layout self = {.fitting_zoom = fit(&planned), .list = {0, 2, size.x, most(0, size.y - 4)}};
    self.has_safety = take_if_free(&planned, full, self.fitting_zoom);
    full = planned;
    full.ruler = (tacpath_point){snprintf(NULL, 0, "%d ", map.height - 1), 1};
    if (size.x >= ROOMY_SCREEN && size.y >= TALL_SCREEN &&
        take_if_free(&planned, full, self.fitting_zoom))
        self.ruler_width = planned.ruler.x;
    self.widest_zoom = most(self.fitting_zoom, plan_zoom(&planned, ZOOM_WIDE));
    if (!chosen->zoomed)
        chosen->zoom = self.fitting_zoom;
    self.grain = grain_at(chosen->zoom, style);
    place_panel(&planned, drawn_size(planned.map, self.grain), chosen->explanation);

    self.window = show_window(chosen, planned.map, room_for_map(&planned), self.grain);
    self.is_cropped = area_size(self.window) < area_size(planned.map);
    place_panes(&self, &planned);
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
