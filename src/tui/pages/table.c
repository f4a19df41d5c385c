/* The table of searches on one case. */
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "tui/actions/export.h"
#include "tui/app/caption.h"
#include "tui/draw/draw.h"
#include "tui/search/search_comparison.h"

enum { FIGURES_WIDTH = 45 };

/* One that is off the scale ends in an arrow. */
static void draw_bar(pen *out, double share, int32_t width, tone which)
{
    const int32_t end = out->at.x + width, halves = (int32_t)ceil(fmin(share, 1) * width * 2);
    for (int32_t left = halves; left > 0; left -= 2)
        pen_print(out, which, "%s", share > 1 && left == 2 ? "▸" : left > 1 ? "━" : "╸");
    out->at.x = end;
}

static figure_text format_time(double microseconds)
{
    figure_text time;
    if (microseconds < 999.5)
        snprintf(time.text, sizeof time.text, "%.0f us", microseconds);
    else if (microseconds < 999500)
        snprintf(time.text, sizeof time.text, "%.3g ms", microseconds / 1e3);
    else
        snprintf(time.text, sizeof time.text, "%.3g s", microseconds / 1e6);
    return time;
}

static void draw_figures(pen *out, const search_comparison *table, const comparison_row *entry,
                         int32_t bar_width, bool is_lit)
{
    const result_row *row = &entry->row;
    const double best_cost = table->best_costs[entry->is_timed];
    if (row->status == ROW_INVALID) {
        pen_print(out, TONE_PLAIN, "%s", row->note);
        return;
    }
    char bound[32] = "none", excess[32] = "";
    const bool is_dearer = row->cost > best_cost;
    if (isfinite(row->bound))
        snprintf(bound, sizeof bound, row->bound > 1 ? "%.6gx" : "optimal",
                 ceil(row->bound * 100 - 1e-9) / 100);
    if (is_dearer)
        snprintf(excess, sizeof excess, "+%.1f%%", fmax(0.1, (row->cost / best_cost - 1) * 100));
    else if (entry->is_timed)
        snprintf(excess, sizeof excess, "in time");
    pen_print(out, is_lit || row->bound == 1 ? TONE_PLAIN : TONE_FAINT, "%-8s", bound);
    pen_print(out, TONE_PLAIN, "%9" PRId64 " ", row->expanded);
    draw_bar(out, (double)row->expanded / fmax(1, (double)table->most_expanded), bar_width,
             is_lit      ? TONE_PLAIN
             : is_dearer ? TONE_WARNING
                         : TONE_HEADING);
    pen_print(out, TONE_PLAIN, "%9s ",
              row->status == ROW_FOUND ? format_score(row->cost).text : "no path");
    pen_print(out, is_lit || !is_dearer ? TONE_PLAIN : TONE_WARNING, "%-8s", excess);
    pen_print(out, TONE_PLAIN, "%8s", format_time(row->time_us).text);
}

static void draw_column_name(pen *out, const search_comparison *table, comparison_order order,
                             int32_t x, const char *name)
{
    out->at.x = x;
    pen_print(out, table->order == order ? TONE_HEADING : TONE_FAINT, "%s%s", name,
              table->order == order ? "▾" : "");
}

static void draw(frame *sheet, const app *state)
{
    const search_comparison *table = state->page_state;
    const tacpath_area rows = state->layout.list;
    pen out = draw_title(sheet, table->has_every_pair ? "All searches" : "Searches");
    pen_print(&out, TONE_ASIDE, "%s, from %d,%d to %d,%d", state->document.name,
              table->ends.start.x, table->ends.start.y, table->ends.goal.x, table->ends.goal.y);

    int32_t left = 0;
    for (int index = 0; index < table->count; index++)
        left = most(left, (int32_t)strlen(table->entries[index].name.text) + 3);
    const int32_t bar_width = clamp(rows.width - left - FIGURES_WIDTH, 0, 80);
    out = pen_on(sheet, (tacpath_area){0, 1, rows.width, 1}, TONE_PLAIN);
    draw_column_name(&out, table, ORDER_NAME, 2, "search");
    draw_column_name(&out, table, ORDERS, left, "bound");
    draw_column_name(&out, table, ORDER_EXPANDED, left + 9, "expanded");
    draw_column_name(&out, table, ORDER_COST, left + bar_width + 23, "cost");
    draw_column_name(&out, table, ORDER_TIME, left + bar_width + 40, "time");

    const int32_t end = least(table->count, state->menu.top + rows.height);
    for (int32_t index = state->menu.top; index < end; index++) {
        const comparison_row *entry = &table->entries[index];
        out = draw_row(sheet, state, index, rows.width);
        pen_print(&out, TONE_PLAIN, "%s", entry->name.text);
        out.at.x = left;
        if (entry->is_done)
            draw_figures(&out, table, entry, bar_width, index == state->menu.selected);
        else if (index == table->done)
            pen_print(&out, TONE_PLAIN, "running...");
    }
    out = pen_on(sheet, state->layout.status, TONE_PLAIN);
    if (table->done < table->count)
        pen_print(&out, TONE_STRONG, "  Running %d of %d: %s  Esc cancels", table->done + 1,
                  table->count, table->entries[table->done].name.text);
    else
        pen_print(&out, TONE_FAINT,
                  "  Rows %d to %d of %d. A percentage is the cost over the best.",
                  state->menu.top + 1, end, table->count);
    draw_footer(sheet, state);
}

static tacpath_status write_table(app *self, FILE *stream, tacpath_error *error)
{
    const search_comparison *table = self->page_state;
    app_say(self, "Saved %d of %d rows in %s", table->done, table->count, self->path);
    const formula_set formulas = app_formulas(self);
    return search_comparison_write(table, &self->document, &formulas, stream, error);
}

/* A matrix of costs is a CSV file too, so the header decides. */
static const char *object_to(const char *path)
{
    char header[32] = "";
    FILE *stream = fopen(path, "r");
    if (!stream)
        return errno == ENOENT ? NULL : strerror(errno);
    const bool is_empty = fread(header, 1, sizeof header - 1, stream) == 0;
    fclose(stream);
    return is_empty || strstr(header, "map,case,bucket,search")
               ? NULL
               : "that is not a file of results, and is left as it is: choose another name";
}

void save_table(app *self, press key)
{
    static const export_kind results = {
        .question = "Save the table as CSV in",
        .suffix = "-searches",
        .extension = ".csv",
        .object_to = object_to,
        .write = write_table,
    };
    (void)key;
    export_file(self, &results);
}

void sort_table(app *self, press key)
{
    search_comparison *table = self->page_state;
    search_comparison_sort(table,
                           (comparison_order)press_cycle(key, (int32_t)table->order, ORDERS));
    self->menu.selected = 0;
}

static bool work(app *self)
{
    return search_comparison_work(self->page_state);
}

static void watch_selection(app *self)
{
    const search_choice choice = search_comparison_choice(self->page_state, self->menu.selected);
    app_close_page(self);
    watch_search(self, &choice);
}

static void close_table(app *self)
{
    search_comparison_close(self->page_state);
}

static const page table_page = {
    .keys = KEYS_TABLE,
    .draw = draw,
    .take_mouse = take_list_mouse,
    .work = work,
    .state_size = sizeof(search_comparison),
    .choose = watch_selection,
    .close = close_table,
};

static void show_table(app *self, bool every_pair)
{
    if (!app_open_page(self, &table_page))
        return;
    search_comparison *table = self->page_state;
    const pane *shown = race_pane(&self->race);
    search_choice base = shown->choice;
    if (shown->shown.heuristic != CHOICE_DEFAULT)
        base.heuristic = shown->shown.heuristic;
    tacpath_error error;
    if (!app_check(self, search_comparison_open(table, &self->document, &base, every_pair, &error),
                   &error)) {
        app_close_page(self);
        return;
    }
    self->menu.count = table->count;
    for (int index = 0; index < table->count; index++)
        if (table->entries[index].algorithm == base.algorithm &&
            table->entries[index].heuristic == base.heuristic)
            self->menu.selected = index;
}

void open_table(app *self, press key)
{
    (void)key;
    show_table(self, false);
}

void toggle_every_pair(app *self, press key)
{
    (void)key;
    const search_comparison *table = self->page_state;
    show_table(self, !table->has_every_pair);
}
