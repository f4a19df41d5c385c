/* The chart's panel of cost against expansions, and its legend. */
#include <math.h>

#include "report/axis.h"
#include "report/chart_parts.h"

enum { FLAT_PLOT_HEIGHT = 64, MOST_JOINED_GROUPS = 20 };

static bool are_all_best(const comparison *figures)
{
    double worst = NAN;
    for (size_t i = 0; i < figures->count; i++)
        worst = fmax(worst, figures->lines[i].worst_cost);
    return worst <= COMPARISON_STILL_BEST;
}

static double plot_height(const chart *self)
{
    return are_all_best(self->figures) ? FLAT_PLOT_HEIGHT : PLOT_HEIGHT;
}

double chart_cost_height(const chart *self)
{
    return fmax(plot_height(self) + AXIS_ROOM,
                MARGIN + (double)self->figures->series_names.count * ROW);
}

static axis draw_cost_axis(const chart *self, svg_box plot, bool whiskers)
{
    const chart_range means = chart_range_of(self->figures, TABLE_MEAN_COST, 1);
    const double worst = chart_range_of(self->figures, TABLE_WORST_COST, 1).most;
    axis up = axis_linear(plot, true, fmin(1, means.least),
                          fmax(whiskers ? worst : means.most, 1.001), true);
    const char *title = whiskers ? "Route cost over the best: mean, with a line to the worst"
                                 : "Mean route cost over the best";
    if (are_all_best(self->figures)) {
        up = axis_linear(plot, true, 0.97, 1.1, true);
        title = "Route cost over the best: every route is a best one";
    }
    axis_draw(&up, title, self->stream);
    return up;
}

static void draw_whisker(const chart *self, svg_point mean, double worst, const char *colour)
{
    if (worst >= mean.y - 1)
        return;
    svg_line(self->stream, mean, (svg_point){mean.x, worst}, colour);
    svg_line(self->stream, (svg_point){mean.x - 4, worst}, (svg_point){mean.x + 4, worst}, colour);
}

static void draw_plot(const chart *self, svg_box plot)
{
    const comparison *figures = self->figures;
    const bool whiskers = self->group_count == 1;
    const chart_range work = chart_range_of(figures, TABLE_EXPANDED, 1);
    const axis across = axis_for_amounts(plot, false, work.least, work.most);
    axis_draw(&across, "Mean expansions", self->stream);
    const axis up = draw_cost_axis(self, plot, whiskers);
    for (uint32_t series = 0; series < figures->series_names.count; series++) {
        chart_curve curve = {.series = series,
                             .joined = self->numeric && self->group_count <= MOST_JOINED_GROUPS,
                             .marker_stride = 1};
        for (size_t i = 0; i < figures->count; i++) {
            const comparison_line *line = &figures->lines[i];
            if (line->series != series || isnan(line->expanded) || isnan(line->mean_cost))
                continue;
            const svg_point at = {axis_place(&across, line->expanded),
                                  axis_place(&up, line->mean_cost)};
            if (whiskers)
                draw_whisker(self, at, axis_place(&up, line->worst_cost), chart_colour(series));
            chart_extend(self, &curve, at);
        }
    }
}

void chart_draw_cost(const chart *self, double top)
{
    const name_table *names = &self->figures->series_names;
    double width = 0;
    for (uint32_t series = 0; series < names->count; series++)
        width = fmin(WIDEST_NAME, fmax(width, svg_text_width(names_text(names, series))));
    const double left = MARGIN + TICK_ROOM, legend = WIDTH - MARGIN - width;
    draw_plot(self, (svg_box){left, top, legend - 44 - left, plot_height(self)});
    for (uint32_t series = 0; series < names->count; series++) {
        const double y = top + (series + 0.5) * ROW;
        chart_mark(self, series, (svg_point){legend - 12, y}, 5);
        svg_text_within(self->stream, (svg_point){legend, y}, width, "", names_text(names, series));
    }
}
