/*
 * The chart: expansions beside time, and below them cost against expansions with the legend. The
 * upper panels hold bars for a table in one part, curves for groups that are numbers, such as
 * buckets, and otherwise a row of markers for each group.
 */
#include <math.h>
#include <string.h>

#include "base/array.h"
#include "base/number.h"
#include "report/axis.h"
#include "report/table.h"

/* Pixels. The width is that of a page's text, 7 inches, where the letters are 9 points high. */
enum {
    WIDTH = 672,
    MARGIN = 10,
    TITLE_ROOM = 26,
    AXIS_ROOM = 46,
    TICK_ROOM = 52,
    PLOT_HEIGHT = 190,
    ROW = 20,
    WIDEST_NAME = 220,
};

typedef struct chart {
    const comparison *figures;
    FILE *stream;
    table_layout layout;
    size_t group_count;
    bool numeric; /* several groups, each named by a number */
    double first_group, last_group;
    double row_height;
} chart;

typedef struct value_range {
    double least, most; /* of the values above 0; both 1 if there are none */
} value_range;

/* Okabe and Ito's colours, safe for colour-blind eyes. Shapes tell searches apart in grey print. */
static const char *colour_of(const comparison_line *line)
{
    static const char *const colours[] = {"#0072b2", "#e69f00", "#009e73", "#d55e00",
                                          "#cc79a7", "#56b4e9", "#444444"};
    return colours[line->search_number % TP_COUNT(colours)];
}

static void draw_marker(const chart *self, const comparison_line *line, svg_point at, double radius)
{
    svg_marker(self->stream, at, radius, (svg_shape)(line->search_number % SVG_SHAPES),
               colour_of(line));
}

static value_range range_of(const comparison *figures, table_figure figure, double unit)
{
    value_range range = {INFINITY, 0};
    for (size_t i = 0; i < figures->count; i++) {
        const double value = table_value(&figures->lines[i], figure) / unit;
        if (value > 0)
            range = (value_range){fmin(range.least, value), fmax(range.most, value)};
    }
    return range.most > 0 ? range : (value_range){1, 1};
}

static double group_value(const comparison_line *line)
{
    double value;
    return tp_parse_number(line->group, strlen(line->group), &value) && fabs(value) < 1e9 ? value
                                                                                          : NAN;
}

static const char *title_of(const table_column *column)
{
    if (column->figure == TABLE_EXPANDED)
        return "Mean expansions";
    return column->unit == 1 ? "Mean time, \u00b5s" : "Mean time, ms";
}

static void draw_bars(const chart *self, const table_column *column, svg_box plot)
{
    const comparison *figures = self->figures;
    const double label_room = column->width * 0.62 * SVG_FONT_SIZE;
    const double most = range_of(figures, column->figure, column->unit).most;
    const axis scale =
        axis_linear(plot, false, 0, most * plot.width / fmax(plot.width - label_room, 1), false);
    axis_draw(&scale, title_of(column), self->stream);
    for (size_t i = 0; i < figures->count; i++) {
        const comparison_line *line = &figures->lines[i];
        const double end = axis_place(&scale, table_value(line, column->figure) / column->unit);
        const double y = plot.y + ((double)i + 0.5) * ROW;
        svg_rectangle(self->stream, (svg_box){plot.x, y - 7, end - plot.x, 14}, colour_of(line));
        svg_text(self->stream, (svg_point){end + 4, y}, "font-size=\"11\"",
                 table_format(column, line).text);
    }
}

static void draw_marker_rows(const chart *self, const table_column *column, svg_box plot)
{
    const comparison *figures = self->figures;
    const value_range range = range_of(figures, column->figure, column->unit);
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
        const double part = ((double)line->search_number + 0.5) / (double)figures->search_count;
        top += line->starts_group ? self->row_height : 0;
        if (!isnan(value))
            draw_marker(
                self, line,
                (svg_point){axis_place(&scale, value), top + 4 + part * (self->row_height - 8)}, 4);
    }
}

static void draw_curves(const chart *self, const table_column *column, svg_box plot)
{
    const comparison *figures = self->figures;
    const value_range range = range_of(figures, column->figure, column->unit);
    const axis across = axis_linear(plot, false, self->first_group, self->last_group, true);
    const axis up = axis_for_amounts(plot, true, range.least, range.most);
    const size_t marker_stride = (self->group_count + 11) / 12;
    axis_draw(&across, figures->by, self->stream);
    axis_draw(&up, title_of(column), self->stream);
    for (size_t search = 0; search < figures->search_count; search++) {
        svg_point last = {0, 0};
        for (size_t i = 0, points = 0; i < figures->count; i++) {
            const comparison_line *line = &figures->lines[i];
            const double value = table_value(line, column->figure) / column->unit;
            if (line->search_number != search || isnan(value))
                continue;
            const svg_point at = {axis_place(&across, group_value(line)), axis_place(&up, value)};
            if (points > 0)
                svg_line(self->stream, last, at, colour_of(line));
            if (points++ % marker_stride == 0)
                draw_marker(self, line, at, 3.5);
            last = at;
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
        const table_column *column = &self->layout.columns[i];
        if (column->figure != TABLE_EXPANDED && column->figure != TABLE_TIME)
            continue;
        if (self->group_count == 1)
            draw_bars(self, column, plot);
        else if (self->numeric)
            draw_curves(self, column, plot);
        else
            draw_marker_rows(self, column, plot);
        plot.x += plot.width + gap;
    }
}

static void draw_cost_panel(const chart *self, svg_box plot)
{
    const comparison *figures = self->figures;
    const bool whiskers = self->group_count == 1;
    const value_range work = range_of(figures, TABLE_EXPANDED, 1);
    const double most = range_of(figures, whiskers ? TABLE_WORST_COST : TABLE_MEAN_COST, 1).most;
    const double least = fmin(1, range_of(figures, TABLE_MEAN_COST, 1).least);
    const axis across = axis_for_amounts(plot, false, work.least, work.most);
    const axis up = axis_linear(plot, true, least, fmax(most, 1.01), true);
    axis_draw(&across, "Mean expansions", self->stream);
    axis_draw(&up,
              whiskers && most > 1 ? "Route cost over the best: mean, with a line to the worst"
                                   : "Mean route cost over the best",
              self->stream);
    for (size_t i = 0; i < figures->count; i++) {
        const comparison_line *line = &figures->lines[i];
        if (isnan(line->expanded) || isnan(line->mean_cost))
            continue;
        const svg_point at = {axis_place(&across, line->expanded),
                              axis_place(&up, line->mean_cost)};
        const double worst = axis_place(&up, line->worst_cost);
        if (whiskers && worst < at.y - 1) {
            svg_line(self->stream, at, (svg_point){at.x, worst}, colour_of(line));
            svg_line(self->stream, (svg_point){at.x - 4, worst}, (svg_point){at.x + 4, worst},
                     colour_of(line));
        }
        draw_marker(self, line, at, whiskers ? 5 : self->group_count > 20 ? 3 : 4);
    }
}

static void draw_lower_panel(const chart *self, double top)
{
    const comparison *figures = self->figures;
    double names = 0;
    for (size_t i = 0; i < figures->count; i++)
        names = fmin(WIDEST_NAME, fmax(names, svg_text_width(figures->lines[i].search)));
    const double legend = WIDTH - MARGIN - names;
    draw_cost_panel(
        self, (svg_box){MARGIN + TICK_ROOM, top, legend - 44 - MARGIN - TICK_ROOM, PLOT_HEIGHT});
    for (size_t search = 0; search < figures->search_count; search++) {
        const comparison_line *line = figures->lines;
        while (line->search_number != search)
            line++;
        const double y = top + ((double)search + 0.5) * ROW;
        draw_marker(self, line, (svg_point){legend - 12, y}, 5);
        svg_text_within(self->stream, (svg_point){legend, y}, names, "", line->search);
    }
}

void comparison_write_chart(const comparison *figures, FILE *stream)
{
    chart self = {.figures = figures,
                  .stream = stream,
                  .numeric = true,
                  .first_group = group_value(&figures->lines[0]),
                  .last_group = group_value(&figures->lines[figures->count - 1])};
    table_lay_out(&self.layout, figures);
    double previous = -INFINITY;
    for (size_t i = 0; i < figures->count; i = comparison_group_end(figures, i)) {
        self.group_count++;
        self.numeric &= group_value(&figures->lines[i]) > previous;
        previous = group_value(&figures->lines[i]);
    }
    self.numeric &= self.group_count > 2;
    self.row_height =
        self.group_count == 1 ? ROW : fmin(2.5 * ROW, 14 + 3 * (double)figures->search_count);

    const double lower_top = MARGIN + upper_height(&self) + AXIS_ROOM + TITLE_ROOM;
    const double lower_height = fmax(PLOT_HEIGHT + AXIS_ROOM, (double)figures->search_count * ROW);
    svg_begin(stream, WIDTH, lower_top + lower_height, "Expansions, time and cost of each search");
    draw_upper_panels(&self);
    draw_lower_panel(&self, lower_top);
    svg_end(stream);
}
