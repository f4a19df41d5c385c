/*
 * The chart: expansions beside time; the gains in each, with their intervals; and the routes, with
 * the legend. The upper panels hold bars for a table in one part, curves for groups that are
 * numbers, such as buckets, and otherwise a row of markers for each group.
 */
#include <math.h>
#include <string.h>

#include "base/array.h"
#include "report/axis.h"
#include "report/chart_parts.h"
#include "report/statistics.h"

enum { FLAT_PLOT_HEIGHT = 64 };

/* One of the upper panels. */
typedef struct panel {
    table_column column;
    const gain_figures *gain; /* NULL for a mean */
    char title[64];
    chart_range range;
} panel;

/* A line's figure and its interval, in the panel's unit. The ends are NaN if it has none. */
static estimate estimate_of(const panel *part, const comparison_line *line)
{
    const double *values = line->values;
    return (estimate){values[part->column.figure] / part->column.unit,
                      part->gain ? values[part->gain->low] : NAN,
                      part->gain ? values[part->gain->high] : NAN};
}

static panel mean_panel(const chart *self, figure_id which)
{
    panel part = {.column = table_column_of(self->figures, which)};
    /* Milliseconds rather than thousands of microseconds; but bars bear the table's own figures. */
    if (which == FIGURE_TIME && self->group_count > 1)
        part.column.unit = chart_range_of(self->figures, which, 1).most >= 1000 ? 1000 : 1;
    snprintf(part.title, sizeof part.title, "Mean %s",
             which == FIGURE_EXPANDED ? "expansions"
             : part.column.unit == 1  ? "time, \u00b5s"
                                      : "time, ms");
    part.range = chart_range_of(self->figures, which, part.column.unit);
    return part;
}

/* An interval from very few cases may be vast, and then runs off the scale. */
static panel gain_panel(const chart *self, const gain_figures *gain, const char *subject)
{
    panel part = {.column = table_column_of(self->figures, gain->gain), .gain = gain};
    snprintf(part.title, sizeof part.title, "Gain in %s, 95%% CI", subject);
    const chart_range gains = chart_range_of(self->figures, gain->gain, 1);
    const double low = chart_range_of(self->figures, gain->low, 1).least;
    const double high = chart_range_of(self->figures, gain->high, 1).most;
    part.range = (chart_range){fmin(gains.least, fmax(low, gains.least / 4)),
                               fmax(gains.most, fmin(high, gains.most * 4))};
    return part;
}

static void draw_interval(const chart *self, const axis *scale, svg_point mean, estimate value,
                          const char *colour)
{
    const double ends[] = {value.low, value.high};
    for (size_t i = 0; i < TP_COUNT(ends) && !isnan(value.low); i++) {
        const double place = axis_place(scale, ends[i]);
        const svg_point end =
            scale->upright ? (svg_point){mean.x, place} : (svg_point){place, mean.y};
        if (ends[i] < scale->low || ends[i] > scale->high)
            svg_line(self->stream, mean, end, colour);
        else
            chart_whisker(self, mean, end, colour);
    }
}

static void draw_bars(const chart *self, const panel *part, svg_box plot)
{
    const comparison *figures = self->figures;
    const double most = part->range.most;
    const double label_room =
        svg_text_width(table_format(&part->column, most * part->column.unit).text);
    const axis scale =
        axis_linear(plot, false, 0, most * plot.width / fmax(plot.width - label_room, 1), false);
    axis_draw(&scale, part->title, self->stream);
    for (size_t i = 0; i < figures->count; i++) {
        const comparison_line *line = &figures->lines[i];
        const estimate value = estimate_of(part, line);
        const svg_point end = {axis_place(&scale, value.value), plot.y + ((double)i + 0.5) * ROW};
        svg_rectangle(self->stream, (svg_box){plot.x, end.y - 7, end.x - plot.x, 14},
                      chart_colour(line->series));
        draw_interval(self, &scale, end, value, SVG_INK);
        const double label = axis_place(&scale, fmin(most, fmax(value.value, fmax(value.high, 0))));
        svg_text(self->stream, (svg_point){label + 4, end.y}, "font-size=\"11\"",
                 table_format(&part->column, line->values[part->column.figure]).text);
    }
}

static void draw_marker_rows(const chart *self, const panel *part, svg_box plot)
{
    const comparison *figures = self->figures;
    const axis scale = axis_for_amounts(plot, false, part->range.least, part->range.most);
    for (size_t row = 0; row < self->group_count; row += 2)
        svg_rectangle(self->stream,
                      (svg_box){plot.x, plot.y + (double)row * self->row_height, plot.width,
                                self->row_height},
                      "#f5f5f5");
    axis_draw(&scale, part->title, self->stream);
    double top = plot.y - self->row_height;
    for (size_t i = 0; i < figures->count; i++) {
        const comparison_line *line = &figures->lines[i];
        const estimate value = estimate_of(part, line);
        /* Each search has its own height in the row, so that equal values both show. */
        const double share = ((double)line->series + 0.5) / figures->series_names.count;
        top += line->starts_group ? self->row_height : 0;
        if (isnan(value.value))
            continue;
        const svg_point at = {axis_place(&scale, value.value),
                              top + 4 + share * (self->row_height - 8)};
        draw_interval(self, &scale, at, value, chart_colour(line->series));
        chart_mark(self, line->series, at, 4);
    }
}

static void draw_curves(const chart *self, const panel *part, svg_box plot)
{
    const comparison *figures = self->figures;
    const axis across = axis_linear(plot, false, figures->lines[0].group_value,
                                    figures->lines[figures->count - 1].group_value, true);
    const axis up = axis_for_amounts(plot, true, part->range.least, part->range.most);
    const char *group = figures->lines[0].group, *equals = strchr(group, '=');
    char key[48];
    snprintf(key, sizeof key, "%.*s", (int)strcspn(group, "="), group);
    const char *by = comparison_shown(figures, figures->by);
    axis_draw(&across, equals && by == figures->by ? key : by, self->stream);
    axis_draw(&up, part->title, self->stream);
    for (uint32_t series = 0; series < figures->series_names.count; series++) {
        chart_curve curve = {
            .series = series, .joined = true, .marker_stride = self->group_count / 13 + 1};
        for (size_t i = 0; i < figures->count; i++) {
            const comparison_line *line = &figures->lines[i];
            const estimate value = estimate_of(part, line);
            if (line->series != series || isnan(value.value))
                continue;
            const svg_point at = {axis_place(&across, line->group_value),
                                  axis_place(&up, value.value)};
            if (curve.points % curve.marker_stride == 0)
                draw_interval(self, &up, at, value, chart_colour(series));
            chart_extend(self, &curve, at);
        }
    }
}

static const char *row_name(const chart *self, const comparison_line *line)
{
    if (self->group_count > 1 && !line->starts_group)
        return NULL;
    return comparison_shown(self->figures,
                            self->group_count == 1 ? line->search : line->group_name);
}

/* Returns the x where the plots can start. */
static double draw_row_names(const chart *self, double top)
{
    double width = 0, y = top + self->row_height / 2;
    for (size_t i = 0; i < self->figures->count; i++) {
        const char *name = row_name(self, &self->figures->lines[i]);
        width = fmin(WIDEST_NAME, fmax(width, name ? svg_text_width(name) : 0));
    }
    for (size_t i = 0; i < self->figures->count; i++) {
        const char *name = row_name(self, &self->figures->lines[i]);
        if (name) {
            svg_text_within(self->stream, (svg_point){MARGIN + width, y}, width, SVG_RIGHT, name);
            y += self->row_height;
        }
    }
    return MARGIN + width + 8;
}

static double upper_height(const chart *self)
{
    const size_t rows = self->group_count == 1 ? self->figures->count : self->group_count;
    return self->numeric ? TITLE_ROOM + PLOT_HEIGHT : (double)rows * self->row_height;
}

static void draw_pair(const chart *self, const panel parts[2], double top)
{
    const double left = self->numeric ? MARGIN + TICK_ROOM : draw_row_names(self, top);
    const double gap = self->numeric ? TICK_ROOM + MARGIN : 24;
    const double heading = self->numeric ? TITLE_ROOM : 0;
    svg_box plot = {left, top + heading, (WIDTH - 2 * MARGIN - left - gap) / 2,
                    upper_height(self) - heading};
    for (size_t i = 0; i < 2; i++) {
        if (self->group_count == 1)
            draw_bars(self, &parts[i], plot);
        else if (self->numeric)
            draw_curves(self, &parts[i], plot);
        else
            draw_marker_rows(self, &parts[i], plot);
        plot.x += plot.width + gap;
    }
}

void comparison_write_chart(const comparison *figures, FILE *stream)
{
    const chart self = chart_new(figures, stream);
    const bool has_gains = comparison_has_interval(figures, gain_in_expansions);
    /* Routes that are each the best under their own weights can still be far from equally safe. */
    const bool all_best = chart_costs_are_best(figures);
    const bool tradeoff = all_best && comparison_differs(figures, chart_risk_figure(figures));
    const double pair_height = upper_height(&self) + AXIS_ROOM + MARGIN;
    const double lower_top = (has_gains ? 2 : 1) * pair_height + TITLE_ROOM;
    const double lower_height = all_best && !tradeoff ? FLAT_PLOT_HEIGHT : PLOT_HEIGHT;

    svg_begin(stream, WIDTH, lower_top + chart_panel_height(&self, lower_height),
              "Expansions, time and routes of each search");
    const panel means[] = {mean_panel(&self, FIGURE_EXPANDED), mean_panel(&self, FIGURE_TIME)};
    draw_pair(&self, means, MARGIN);
    if (has_gains) {
        const panel gains[] = {gain_panel(&self, &gain_in_expansions, "expansions"),
                               gain_panel(&self, &gain_in_time, "time")};
        draw_pair(&self, gains, MARGIN + pair_height);
    }
    const svg_box plot = chart_draw_legend(&self, lower_top, lower_height);
    (tradeoff ? chart_draw_tradeoff : chart_draw_cost)(&self, plot);
    svg_end(stream);
}
