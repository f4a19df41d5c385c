/* The map itself, at every zoom. */
#include <math.h>
#include <stdio.h>

#include "tui/draw/draw.h"

typedef struct board {
    frame *sheet;
    tacpath_area area;
    const viewport *seen;
    value_range range;
} board;

static double share_of(const board *self, const spot *each)
{
    const double lowest = self->range.lowest, span = self->range.highest - lowest;
    if (!isfinite(each->value))
        return NAN;
    if (each->value < lowest)
        return -1;
    /* Values that differ only by rounding must not be spread over the whole ramp. */
    return span > 1e-6 * fabs(lowest) ? (each->value - lowest) / span : 0;
}

static void put(const board *self, tacpath_point place, glyph drawn)
{
    place = (tacpath_point){self->area.x + place.x, self->area.y + place.y};
    if (area_holds(self->area, place))
        frame_put(self->sheet, place, drawn);
}

static void put_text(const board *self, tacpath_point place, const char *text, ink colours)
{
    for (; *text; text++, place.x++)
        put(self, place, (glyph){(uint32_t)*text, colours});
}

static bool shows_scores(const board *self, const spot *each)
{
    return self->seen->overlay == OVERLAY_NONE && !self->seen->route_only && !isnan(each->f);
}

/* Up close there is room for a number: the overlay's, or else f. */
static void put_number(const board *self, tacpath_point place, const spot *each, ink colours)
{
    const double number = self->seen->overlay != OVERLAY_NONE ? each->value
                          : shows_scores(self, each)          ? each->f
                                                              : NAN;
    char text[8];
    if (!(fabs(number) < 9999.5) || each->figure == FIGURE_WALL)
        return;
    snprintf(text, sizeof text, "%4.*f",
             number > -9.95 && number < 99.95 && self->seen->overlay != OVERLAY_ORDER, number);
    put_text(self, place, text, colours);
}

/* "g+h", with as many of their tenths as fit. */
static void put_sum(const board *self, tacpath_point place, const spot *each, ink colours)
{
    const int room = self->seen->grain.columns - 1;
    char text[16];
    for (int tenths = 2; tenths >= 0 && isfinite(each->h); tenths--) {
        const int length = snprintf(text, sizeof text, "%.*f+%.*f", tenths > (each->g > each->h),
                                    each->g, tenths > (each->g <= each->h), each->h);
        if (length <= room) {
            put_text(self, (tacpath_point){place.x + room - length, place.y}, text, colours);
            return;
        }
    }
}

/* Each polygon draws only its top and left sides, and its neighbours the rest. */
static void put_sides(const board *self, tacpath_point corner, const spot *each, ink colours)
{
    const grain size = self->seen->grain;
    /* Without colours the first column has the cost's digit. */
    const int32_t left = corner.x + (!look_is_rich(self->sheet->look) && size.columns > 1);
    if (each->figure != FIGURE_GROUND || each->has_cursor ||
        (size.columns == 1 && !look_is_rich(self->sheet->look)))
        return;
    for (int32_t x = left; each->starts_down && x < corner.x + size.columns; x++)
        put(self, (tacpath_point){x, corner.y}, (glyph){U'▔', colours});
    for (int32_t y = 0; each->starts_across && y < size.half_rows / 2; y++)
        put(self, (tacpath_point){left, corner.y + y}, (glyph){U'▏', colours});
}

static void draw_spot(const board *self, tacpath_point place, const spot *each)
{
    const grain size = self->seen->grain;
    const glyph drawn = spot_glyph(each, share_of(self, each), self->sheet->look);
    const tacpath_point corner = {place.x * size.columns, place.y * size.half_rows / 2};
    glyph filler = {each->figure == FIGURE_WALL || each->figure == FIGURE_DOOR ? drawn.character
                                                                               : ' ',
                    drawn.ink};
    filler.ink.flags &= (uint8_t)~INK_UNDERLINE;
    for (int32_t y = 0; y < size.half_rows / 2; y++)
        for (int32_t x = 0; x < size.columns; x++)
            put(self, (tacpath_point){corner.x + x, corner.y + y}, filler);

    /* With a sum below them, the figure moves aside for f. */
    const bool has_sum = size.columns > LARGE_COLUMNS && shows_scores(self, each);
    const int32_t x = corner.x + (has_sum ? size.columns - 7 : (size.columns - 1) / 2);
    put(self, (tacpath_point){x, corner.y}, drawn);
    put_sides(self, corner, each, filler.ink);
    if (each->has_cursor && size.columns > 1)
        put(self, (tacpath_point){x + 1, corner.y}, (glyph){U'◂', filler.ink});
    if (has_sum) {
        put_number(self, (tacpath_point){x + 2, corner.y}, each, filler.ink);
        put_sum(self, (tacpath_point){corner.x, corner.y + 1}, each, filler.ink);
    } else if (size.half_rows > 2) {
        put_number(self, (tacpath_point){x - 2, corner.y + 1}, each, filler.ink);
    }
}

static void draw_halves(const board *self, tacpath_point place, const spot *upper,
                        const spot *lower)
{
    const spot *const halves[] = {upper, lower};
    const double shares[] = {share_of(self, upper), lower ? share_of(self, lower) : NAN};
    put(self, place, halves_glyph(halves, shares, self->sheet->look));
}

/* From afar the endpoints still get a whole character each, even if they share a spot. */
static void draw_far_endpoints(const board *self)
{
    const viewport *seen = self->seen;
    const tacpath_point ends[] = {seen->ends.start, seen->ends.goal};
    tacpath_point taken = {-1, -1};
    for (int index = 0; index < 2; index++) {
        if (!area_holds(seen->window, ends[index]) || (index == 0 && same_point(ends[0], ends[1])))
            continue;
        tacpath_point place = {(ends[index].x - seen->window.x) / seen->grain.cells.x,
                               (ends[index].y - seen->window.y) / seen->grain.cells.y *
                                   seen->grain.half_rows / 2};
        if (same_point(place, taken))
            place.x += place.x + 1 < self->area.width ? 1 : -1;
        const spot end = {.figure = index ? FIGURE_GOAL : FIGURE_START,
                          .has_cursor = viewport_spot(seen, ends[index])->has_cursor};
        put(self, place, spot_glyph(&end, NAN, self->sheet->look));
        taken = place;
    }
}

/* An endpoint that is scrolled out of view is pointed at from the edge. */
static void point_at(const board *self, tacpath_point cell, figure end)
{
    const tacpath_area window = self->seen->window;
    const grain size = self->seen->grain;
    if (area_holds(window, cell) || !area_holds(tacpath_map_area(self->seen->map), cell))
        return;
    const uint32_t arrow = cell.x < window.x                   ? U'◂'
                           : cell.x >= window.x + window.width ? U'▸'
                           : cell.y < window.y                 ? U'▴'
                                                               : U'▾';
    const int32_t x =
        clamp((cell.x - window.x) / size.cells.x * size.columns, 0, self->area.width - 2);
    const int32_t y =
        clamp((cell.y - window.y) / size.cells.y * size.half_rows / 2, 0, self->area.height - 1);
    const glyph letter = figure_glyph(end, self->sheet->look);
    put(self, (tacpath_point){x + (arrow == U'◂'), y}, letter);
    put(self, (tacpath_point){x + (arrow != U'◂'), y}, (glyph){arrow, letter.ink});
}

static void draw_board(const board *self)
{
    const viewport *seen = self->seen;
    const tacpath_area extent = seen->extent;
    const bool halves = seen->grain.half_rows == 1;
    for (int32_t y = 0; y < extent.height; y += halves ? 2 : 1) {
        for (int32_t x = 0; x < extent.width; x++) {
            const spot *each = &seen->spots[area_index(extent, (tacpath_point){x, y})];
            if (halves)
                draw_halves(self, (tacpath_point){x, y / 2}, each,
                            y + 1 < extent.height ? each + extent.width : NULL);
            else
                draw_spot(self, (tacpath_point){x, y}, each);
        }
    }
    if (halves || seen->grain.cells.y > 1)
        draw_far_endpoints(self);
    if (halves && seen->unit) {
        const tacpath_point place = area_point(extent, (size_t)(seen->unit - seen->spots));
        put(self, (tacpath_point){place.x, place.y / 2},
            spot_glyph(seen->unit, NAN, self->sheet->look));
    }
    point_at(self, seen->ends.start, FIGURE_START);
    point_at(self, seen->ends.goal, FIGURE_GOAL);
}

/* The least of 1, 2, 5, 10, 20 and so on that is at least so many cells. */
static int32_t round_interval(int32_t cells)
{
    int32_t power = 1;
    while (5 * power < cells)
        power *= 10;
    return power >= cells ? power : 2 * power >= cells ? 2 * power : 5 * power;
}

static void draw_rulers(frame *sheet, const layout *places, tacpath_area area)
{
    const tacpath_area window = places->window;
    const grain size = places->grain;
    const int32_t label_width = snprintf(NULL, 0, "%d ", window.x + window.width);
    const int32_t across = round_interval(divide_up(label_width * size.cells.x, size.columns));
    pen out = pen_on(sheet, (tacpath_area){area.x, area.y - 1, area.width, 1}, TONE_PLAIN);
    for (int32_t x = divide_up(window.x, across) * across; x < window.x + window.width;
         x += across) {
        out.at.x = (x - window.x) / size.cells.x * size.columns + (size.columns - 1) / 2;
        if (pen_room(&out) >= label_width - 1)
            pen_print(&out, TONE_FAINT, "%d", x);
    }
    const int32_t cells_in_row = divide_up(2 * size.cells.y, size.half_rows);
    const int32_t down = round_interval(cells_in_row > 1 ? 2 * cells_in_row : 1);
    out = pen_on(
        sheet,
        (tacpath_area){area.x - places->ruler_width, area.y, places->ruler_width, area.height},
        TONE_PLAIN);
    for (int32_t y = divide_up(window.y, down) * down; y < window.y + window.height; y += down) {
        out.at = (tacpath_point){0, (y - window.y) / size.cells.y * size.half_rows / 2};
        pen_print(&out, TONE_FAINT, "%*d", places->ruler_width - 1, y);
    }
}

viewport viewport_of_pane(const app *state, int index)
{
    const view *chosen = &state->view;
    viewport seen = {.pane = state->race.panes[index],
                     .ends = state->document.ends,
                     .window = state->layout.window,
                     .grain = state->layout.grain,
                     .overlay = chosen->overlay,
                     .route_only = chosen->route_only || chosen->shows_detour,
                     .shows_detour = chosen->shows_detour};
    if (state->play.stage) {
        seen.player = &state->play.players[index];
        seen.map = state->play.stage;
        seen.field = seen.player->field;
        seen.tick = tacpath_map_get_time(seen.map);
    } else {
        seen.map = state->document.map;
        seen.field = seen.pane->field;
        seen.tick = pane_tick(seen.pane);
        if (chosen->overlay == OVERLAY_NONE
                ? !seen.route_only
                : chosen->overlay == OVERLAY_PARTS &&
                      pane_has_trait(seen.pane, TACPATH_TRAIT_HIERARCHY))
            seen.structure = pane_structure(seen.pane);
    }
    return seen;
}

value_range draw_boards(frame *sheet, const app *state, const map_drawing *parts)
{
    viewport viewports[TUI_MAX_SEARCHES] = {0};
    value_range range = {INFINITY, -INFINITY};
    int count = 0;
    for (; count < state->race.count; count++) {
        viewports[count] = viewport_of_pane(state, count);
        if (!viewport_fill(&viewports[count]))
            break;
        parts->mark(&viewports[count], state);
        range = (value_range){fmin(range.lowest, viewports[count].lowest),
                              fmax(range.highest, viewports[count].highest)};
    }
    if (state->view.overlay == OVERLAY_ERROR && range.lowest <= range.highest)
        range = (value_range){0, fmax(0, range.highest)};
    for (int index = 0; index < count; index++) {
        draw_board(&(board){sheet, state->layout.boards[index], &viewports[index], range});
        if (state->layout.ruler_width > 0)
            draw_rulers(sheet, &state->layout, state->layout.boards[index]);
    }
    for (int index = 0; index < TUI_MAX_SEARCHES; index++)
        viewport_free(&viewports[index]);
    return range;
}

void draw_thumbnail(frame *sheet, tacpath_area room, const tacpath_map *map)
{
    viewport seen = {.map = map, .ends = {{-1, -1}, {-1, -1}}, .window = tacpath_map_area(map)};
    int32_t zoom = zoom_to_fit(seen.window, room, ZOOM_WIDE, sheet->look);
    if (zoom == ZOOM_NARROW && look_is_rich(sheet->look))
        zoom = 1;
    seen.grain = grain_at(zoom, sheet->look);
    tacpath_map_get_case(map, 0, &seen.ends.start, &seen.ends.goal);
    if (viewport_fill(&seen))
        draw_board(&(board){sheet, room, &seen, {0, 0}});
    viewport_free(&seen);
}
