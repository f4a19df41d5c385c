#include "report/chart_parts.h"

#include <math.h>

#include "base/array.h"
#include "base/error.h"

/* More rows than this would not fit on a page. A curve can have a point for each pixel. */
enum { MOST_ROWS = 60, MOST_POINTS = 1000 };

static tacpath_status refuse(const char *things, size_t count, int most, tacpath_error *error)
{
    return tp_fail(error, TACPATH_ERROR_LIMIT,
                   "a chart holds at most %d %s, and there are %zu; chart fewer rows, or group "
                   "them otherwise with --by",
                   most, things, count);
}

chart chart_new(const comparison *figures, FILE *stream)
{
    chart self = {.figures = figures, .stream = stream, .numeric = true};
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
    return self;
}

tacpath_status comparison_check_chart(const comparison *figures, bool tradeoff,
                                      tacpath_error *error)
{
    const chart self = chart_new(figures, NULL);
    const size_t groups = self.group_count - figures->lines[figures->count - 1].overall;
    const int most_groups = self.numeric ? MOST_POINTS : MOST_ROWS;
    if (groups > (size_t)most_groups)
        return refuse("groups", groups, most_groups, error);
    if (figures->series_names.count > MOST_ROWS)
        return refuse("searches", figures->series_names.count, MOST_ROWS, error);
    if (tradeoff && !(comparison_has(figures, FIGURE_LENGTH) &&
                      comparison_has(figures, chart_risk_figure(figures))))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "no row has a route with its length and danger, so there is no tradeoff");
    return TACPATH_OK;
}

chart_range chart_range_of(const comparison *figures, figure_id which, double unit)
{
    chart_range range = {INFINITY, 0};
    for (size_t i = 0; i < figures->count; i++) {
        const double value = figures->lines[i].values[which] / unit;
        if (value > 1e-9)
            range = (chart_range){fmin(range.least, value), fmax(range.most, value)};
    }
    return range.most > 0 ? range : (chart_range){1, 1};
}

/* The first are Okabe and Ito's, safe for colour-blind eyes. Symbols tell series apart in grey. */
const char *chart_colour(uint32_t series)
{
    static const char *const colours[] = {"#0072b2", "#e69f00", "#009e73", "#d55e00",
                                          "#cc79a7", "#56b4e9", "#444444", "#882255",
                                          "#999933", "#332288", "#8c510a"};
    return colours[series % TP_COUNT(colours)];
}

void chart_mark(const chart *self, uint32_t series, svg_point at, double radius)
{
    svg_marker(self->stream, at, radius, (svg_symbol)(series % SVG_SYMBOLS), chart_colour(series));
}

void chart_extend(const chart *self, chart_curve *curve, svg_point to)
{
    if (curve->joined && curve->points > 0)
        svg_line(self->stream, curve->last, to, chart_colour(curve->series));
    if (curve->points++ % curve->marker_stride == 0)
        chart_mark(self, curve->series, to,
                   self->group_count == 1   ? 5
                   : self->group_count > 20 ? 3.2
                                            : 4);
    curve->last = to;
}

void chart_whisker(const chart *self, svg_point mean, svg_point end, const char *colour)
{
    if (!(fabs(end.x - mean.x) + fabs(end.y - mean.y) > 1))
        return;
    const double cap = self->group_count == 1 ? 4 : 2;
    const double across = end.x == mean.x ? cap : 0, up = cap - across;
    svg_line(self->stream, mean, end, colour);
    svg_line(self->stream, (svg_point){end.x - across, end.y - up},
             (svg_point){end.x + across, end.y + up}, colour);
}

static const char *series_name(const comparison *figures, uint32_t series)
{
    return comparison_shown(figures, names_text(&figures->series_names, series));
}

svg_box chart_draw_legend(const chart *self, double top, double plot_height)
{
    const comparison *figures = self->figures;
    double width = 0;
    for (uint32_t series = 0; series < figures->series_names.count; series++)
        width = fmin(WIDEST_NAME, fmax(width, svg_text_width(series_name(figures, series))));
    const double left = MARGIN + TICK_ROOM, legend = WIDTH - MARGIN - width;
    for (uint32_t series = 0; series < figures->series_names.count; series++) {
        const double y = top + (series + 0.5) * ROW;
        chart_mark(self, series, (svg_point){legend - 12, y}, 5);
        svg_text_within(self->stream, (svg_point){legend, y}, width, "",
                        series_name(figures, series));
    }
    return (svg_box){left, top, legend - 44 - left, plot_height};
}

double chart_panel_height(const chart *self, double plot_height)
{
    return fmax(plot_height + AXIS_ROOM, MARGIN + (double)self->figures->series_names.count * ROW);
}
