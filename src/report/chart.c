/*
 * The chart: expansions beside time, and below them cost against expansions with the legend. The
 * upper panels hold bars for a table in one part, curves for groups that are numbers, such as
 * buckets, and otherwise a row of markers for each group.
 */
#include <math.h>
#include <string.h>

#include "report/axis.h"
#include "report/chart_parts.h"

static const char *title_of(const table_column *column)
{
    if (column->figure == TABLE_EXPANDED)
        return "Mean expansions";
    return column->unit == 1 ? "Mean time, \u00b5s" : "Mean time, ms";
}

/* Milliseconds rather than thousands of microseconds; but bars bear the table's own figures. */
static table_column with_axis_unit(const chart *self, table_column column)
{
    if (column.figure == TABLE_TIME && self->group_count > 1)
        column.unit = chart_range_of(self->figures, TABLE_TIME, 1).most >= 1000 ? 1000 : 1;
    return column;
}

static void draw_bars(const chart *self, const table_column *column, svg_box plot)
{
    const comparison *figures = self->figures;
    const double label_room = column->width * 0.62 * SVG_FONT_SIZE;
    const double most = chart_range_of(figures, column->figure, column->unit).most;
    const axis scale =
        axis_linear(plot, false, 0, most * plot.width / fmax(plot.width - label_room, 1), false);
    axis_draw(&scale, title_of(column), self->stream);
    for (size_t i = 0; i < figures->count; i++) {
        const comparison_line *line = &figures->lines[i];
        const double end = axis_place(&scale, table_value(line, column->figure) / column->unit);
        const double y = plot.y + ((double)i + 0.5) * ROW;
        svg_rectangle(self->stream, (svg_box){plot.x, y - 7, end - plot.x, 14},
                      chart_colour(line->series));
        svg_text(self->stream, (svg_point){end + 4, y}, "font-size=\"11\"",
                 table_format(column, line).text);
    }
}

static void draw_marker_rows(const chart *self, const table_column *column, svg_box plot)
{
    const comparison *figures = self->figures;
    const chart_range range = chart_range_of(figures, column->figure, column->unit);
    const axis scale = axis_for_amounts(plot, false, range.least, range.most);
    for (size_t row = 0; row < self->group_count; row += 2)
        svg_rectangle(self->stream,
                      (svg_box){plot.x, plot.y + (double)row * self->row_height, plot.width,
                                self->row_height},
                      "#f5f5f5");
    axis_draw(&scale, title_of(column), self->stream);
    double top = plot.y - self->row_height;
    for (size_t i = 0; i < figures->count; i++) {
        const comparison_line *line = &figures->lines[i];
        const double value = table_value(line, column->figure) / column->unit;
        /* Each search has its own height in the row, so that equal values both show. */
        const double part = ((double)line->series + 0.5) / figures->series_names.count;
        top += line->starts_group ? self->row_height : 0;
        if (!isnan(value))
            chart_mark(
                self, line->series,
                (svg_point){axis_place(&scale, value), top + 4 + part * (self->row_height - 8)}, 4);
    }
}

static void draw_curves(const chart *self, const table_column *column, svg_box plot)
{
    const comparison *figures = self->figures;
    const chart_range range = chart_range_of(figures, column->figure, column->unit);
    const axis across = axis_linear(plot, false, figures->lines[0].group_value,
                                    figures->lines[figures->count - 1].group_value, true);
    const axis up = axis_for_amounts(plot, true, range.least, range.most);
    const char *group = figures->lines[0].group, *equals = strchr(group, '=');
    char key[48];
    snprintf(key, sizeof key, "%.*s", (int)strcspn(group, "="), group);
    axis_draw(&across, equals ? key : figures->by, self->stream);
    axis_draw(&up, title_of(column), self->stream);
    for (uint32_t series = 0; series < figures->series_names.count; series++) {
        chart_curve curve = {
            .series = series, .joined = true, .marker_stride = (self->group_count + 11) / 12};
        for (size_t i = 0; i < figures->count; i++) {
            const comparison_line *line = &figures->lines[i];
            const double value = table_value(line, column->figure) / column->unit;
            if (line->series == series && !isnan(value))
                chart_extend(
                    self, &curve,
                    (svg_point){axis_place(&across, line->group_value), axis_place(&up, value)});
        }
    }
}

static const char *row_name(const chart *self, const comparison_line *line)
{
    return self->group_count == 1 ? line->search : line->starts_group ? line->group_name : NULL;
}

/* Returns the x where the plots can start. */
static double draw_row_names(const chart *self)
{
    double width = 0, y = MARGIN + self->row_height / 2;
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

static void draw_upper_panels(const chart *self)
{
    const double left = self->numeric ? MARGIN + TICK_ROOM : draw_row_names(self);
    const double gap = self->numeric ? TICK_ROOM + MARGIN : 24;
    const double heading = self->numeric ? TITLE_ROOM : 0;
    svg_box plot = {left, MARGIN + heading, (WIDTH - 2 * MARGIN - left - gap) / 2,
                    upper_height(self) - heading};
    for (size_t i = 0; i < self->layout.column_count; i++) {
        const table_column column = with_axis_unit(self, self->layout.columns[i]);
        if (column.figure != TABLE_EXPANDED && column.figure != TABLE_TIME)
            continue;
        if (self->group_count == 1)
            draw_bars(self, &column, plot);
        else if (self->numeric)
            draw_curves(self, &column, plot);
        else
            draw_marker_rows(self, &column, plot);
        plot.x += plot.width + gap;
    }
}

void comparison_write_chart(const comparison *figures, FILE *stream)
{
    chart self = {.figures = figures, .stream = stream, .numeric = true};
    table_lay_out(&self.layout, figures);
    double previous = -INFINITY;
    for (const comparison_line *line = figures->lines; line < figures->lines + figures->count;
         line++) {
        if (line->starts_group) {
            self.group_count++;
            self.numeric &= line->group_value > previous;
            previous = line->group_value;
        }
    }
    self.numeric &= self.group_count > 2;
    self.row_height =
        self.group_count == 1 ? ROW : fmin(2.5 * ROW, 12 + 4.0 * figures->series_names.count);

    const double lower_top = MARGIN + upper_height(&self) + AXIS_ROOM + TITLE_ROOM;
    svg_begin(stream, WIDTH, lower_top + chart_cost_height(&self),
              "Expansions, time and cost of each search");
    draw_upper_panels(&self);
    chart_draw_cost(&self, lower_top);
    svg_end(stream);
}
