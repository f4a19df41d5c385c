/* The help page: the keys, from the action table, beside the legend. */
#include "tui/actions/actions.h"
#include "tui/draw/draw.h"

enum { KEYS_WIDTH = 8, LEGEND_WIDTH = 30, COLUMN_WIDTH = 64, GAP = 2 };
enum { COLUMN_SECTIONS = 3, ALL_SECTIONS = 100 };

/* Sections are those of the action table, from 0. */
static void write_section(pen *out, int wanted)
{
    const action *each;
    int number = -1;
    for (size_t index = 0; (each = action_at(index)); index++) {
        number += !each->keys;
        if (number != wanted)
            continue;
        if (!each->keys) {
            pen_heading(out, "%s", each->help);
            continue;
        }
        pen_print(out, TONE_STRONG, "%s", each->keys);
        if (out->at.x >= KEYS_WIDTH)
            pen_newline(out);
        out->at.x = KEYS_WIDTH;
        pen_wrap(out, TONE_PLAIN, KEYS_WIDTH, "%s", each->help);
        pen_newline(out);
    }
}

/* Writes `count` sections, after skipping `skipped`. Those of the page beneath lead. */
static void write_keys(pen *out, const app *state, int skipped, int count)
{
    int sections = 0, first = -1;
    const action *each;
    for (size_t index = 0; (each = action_at(index)); index++) {
        sections += !each->keys;
        if (first < 0 && each->key_sets == state->map_page->keys)
            first = sections - 1;
    }
    for (int place = skipped; place < least(sections, skipped + count); place++) {
        if (place > skipped)
            pen_newline(out);
        write_section(out, (most(0, first) + place) % sections);
    }
}

static void write_legend(pen *out, const app *state)
{
    pen_heading(out, "Legend");
    draw_whole_legend(out, state);
    pen_newline(out);
    pen_heading(out, "Mouse");
    pen_wrap(out, TONE_PLAIN, 0,
             "Click to inspect. Drag S, G or the map. The wheel scrolls: sideways with Alt or "
             "Shift, or on the bottom line. With "
             "Ctrl it zooms. In the editor the left button paints and drags threats, and the right "
             "one erases. In a play the right one drops a wall.");
    pen_newline(out);
}

/* A pen that starts above the page by as much as the page is scrolled. */
static pen column_at(frame *sheet, const app *state, int32_t x, int32_t width)
{
    const tacpath_area rows = state->layout.list;
    pen out = pen_on(sheet, (tacpath_area){x, rows.y - 1, width, rows.height + 1}, TONE_PLAIN);
    out.at.y = -state->menu.selected;
    return out;
}

/* Returns how many lines are hidden below. */
static int32_t write_columns(frame *sheet, const app *state)
{
    const int32_t width = state->screen.x - 2;
    const int32_t legend_width = clamp(width / 4, LEGEND_WIDTH, COLUMN_WIDTH);
    const bool is_beside = width >= 2 * LEGEND_WIDTH + KEYS_WIDTH;
    const int32_t room = is_beside ? width - legend_width - GAP : width;
    const bool has_two = room >= 2 * COLUMN_WIDTH - 2 * KEYS_WIDTH;
    const int32_t keys_width = has_two ? (room - GAP) / 2 : room;

    pen out = column_at(sheet, state, 1, keys_width);
    write_keys(&out, state, 0, has_two ? COLUMN_SECTIONS : ALL_SECTIONS);
    int32_t bottom = out.at.y;
    if (has_two) {
        out = column_at(sheet, state, 1 + keys_width + GAP, keys_width);
        write_keys(&out, state, COLUMN_SECTIONS, ALL_SECTIONS);
        bottom = most(bottom, out.at.y);
    }
    if (is_beside)
        out = column_at(sheet, state, 1 + room + GAP, legend_width);
    else
        pen_newline(&out);
    write_legend(&out, state);
    return most(bottom, out.at.y) - out.area.height;
}

/* The selected row is how far the page is scrolled, so there is one for each place. */
static void measure(app *self)
{
    frame nowhere = {.look = self->look};
    self->menu.count = most(0, write_columns(&nowhere, self) + self->menu.selected) + 1;
}

static void draw(frame *sheet, const app *state)
{
    const int32_t hidden = write_columns(sheet, state);
    pen out = draw_title(sheet, "Help");
    pen_print(&out, TONE_ASIDE, "tacpath %s; the manual is tacpath-view(1)", tacpath_version());
    out = pen_on(sheet, state->layout.status, TONE_PLAIN);
    if (hidden > 0)
        pen_print(&out, TONE_FAINT, " ▾ %d more lines", hidden);
    draw_footer(sheet, state);
}

static const page help_page = {
    .keys = KEYS_TEXT,
    .draw = draw,
    .take_mouse = take_list_mouse,
    .arrange = measure,
};

void open_help(app *self, press key)
{
    (void)key;
    put_tools_down(self);
    app_open_page(self, &help_page);
}
