/* The explanation: sections that flow into as many columns as there is room for. */
#include "tui/draw/draw.h"

enum { COLUMN_GAP = 3, LEAST_ROWS = 3, ROOMY_ROWS = 40 };

void draw_tip(pen *out, const char *key, const char *text)
{
    pen_print(out, TONE_STRONG, "%s ", key);
    pen_wrap(out, TONE_PLAIN, 2, "%s", text);
    pen_newline(out);
}

static void describe(pen *out, const search_choice *choice, tacpath_catalog_kind kind)
{
    const char *name = choice_describe(choice, kind, TACPATH_CATALOG_NAME);
    if (!*name)
        return;
    draw_tip(out, name, choice_describe(choice, kind, TACPATH_CATALOG_SUMMARY));
}

static void draw_about(pen *out, const app *state)
{
    const document *shown = &state->document;
    const tacpath_area area = tacpath_map_area(shown->map);
    const char *title = tacpath_map_get_text(shown->map, TACPATH_TEXT_TITLE);
    pen_heading(out, "About");
    describe(out, &race_pane(&state->race)->shown, TACPATH_ALGORITHMS);
    describe(out, &race_pane(&state->race)->shown, TACPATH_HEURISTICS);
    pen_print(out, TONE_STRONG, "%s ", shown->name);
    pen_wrap(out, TONE_PLAIN, 2, "%.200s%s%dx%d, diagonals %s", title, *title ? "; " : "",
             area.width, area.height,
             tacpath_diagonals_name(tacpath_map_get_diagonals(shown->map)));
    pen_newline(out);
}

/* Found by writing it where nothing shows. */
static int32_t rows_needed(const section *self, const app *state, int32_t width)
{
    frame nowhere = {.look = state->look};
    pen dry = {.sheet = &nowhere, .area = {0, 0, width, ROOMY_ROWS}};
    if (self->rows > 0)
        return self->rows;
    self->draw(&dry, state);
    return dry.at.y;
}

typedef struct flow {
    int32_t columns, height;
    size_t count;
    section sections[MOST_SECTIONS + 1];     /* each with the rows that it needs */
    tacpath_point places[MOST_SECTIONS + 1]; /* a column and a row */
} flow;

/* Returns the rows that find no room. */
static int32_t place_sections(flow *self)
{
    tacpath_point at = {0, 0};
    int32_t lost = 0;
    for (size_t index = 0; index < self->count; index++) {
        const int32_t rows = self->sections[index].rows;
        if (at.y > 0 && at.y + rows > self->height && at.x + 1 < self->columns)
            at = (tacpath_point){at.x + 1, 0};
        self->places[index] = at;
        lost += clamp(at.y + rows - self->height, 0, rows);
        at.y += rows + 1;
    }
    return lost;
}

/* The open list takes whatever rows the other sections can spare. */
static void grow_open_list(flow *self)
{
    for (section *each = self->sections; each < self->sections + self->count; each++) {
        if (each->draw != draw_open_list || place_sections(self) > 0)
            continue;
        while (place_sections(self) == 0)
            each->rows++;
        each->rows--;
    }
}

void draw_panel(frame *sheet, const app *state, const map_drawing *parts)
{
    const tacpath_area panel = state->layout.panel;
    if (panel.height == 0)
        return;
    flow plan = {.columns =
                     clamp((panel.width + COLUMN_GAP) / (PANEL_WIDTH + COLUMN_GAP + 2), 1, 4),
                 .height = panel.height};
    const int32_t width = (panel.width + COLUMN_GAP) / plan.columns - COLUMN_GAP;
    plan.count =
        parts->choose_sections(state, plan.columns * panel.height >= ROOMY_ROWS, plan.sections);
    plan.sections[plan.count++] = (section){draw_about, 0};
    for (size_t index = 0; index < plan.count; index++)
        plan.sections[index].rows = rows_needed(&plan.sections[index], state, width);
    grow_open_list(&plan);
    place_sections(&plan);

    for (size_t index = 0; index < plan.count; index++) {
        const section each = plan.sections[index];
        const tacpath_point at = plan.places[index];
        if (panel.height - at.y <
            (each.draw == draw_about ? each.rows : least(each.rows, LEAST_ROWS)))
            break;
        const tacpath_area area = {panel.x + at.x * (width + COLUMN_GAP), panel.y + at.y, width,
                                   least(each.rows, panel.height - at.y)};
        pen out = pen_on(sheet, area, TONE_PLAIN);
        each.draw(&out, state);
    }
}
