/* The chart's panel of cost against expansions. */
#include <math.h>

#include "report/axis.h"
#include "report/chart_parts.h"

enum { MOST_JOINED_GROUPS = 20 };

bool chart_costs_are_best(const comparison *figures)
{
    double worst = NAN;
    for (size_t i = 0; i < figures->count; i++)
        worst = fmax(worst, figures->lines[i].values[FIGURE_WORST_RATIO]);
    return worst <= COMPARISON_STILL_BEST;
}

static axis draw_cost_axis(const chart *self, svg_box plot, bool whiskers)
{
    const chart_range means = chart_range_of(self->figures, FIGURE_COST_RATIO, 1);
    const double worst = chart_range_of(self->figures, FIGURE_WORST_RATIO, 1).most;
    axis up = axis_linear(plot, true, fmin(1, means.least),
                          fmax(whiskers ? worst : means.most, 1.001), true);
    const char *title = whiskers ? "Route cost over the best: mean, with a line to the worst"
                                 : "Mean route cost over the best";
    if (chart_costs_are_best(self->figures)) {
        up = axis_linear(plot, true, 0.97, 1.1, true);
        title = "Route cost over the best: each is the cheapest under its own weights";
    }
    axis_draw(&up, title, self->stream);
    return up;
}

void chart_draw_cost(const chart *self, svg_box plot)
{
    const comparison *figures = self->figures;
    const bool whiskers = self->group_count == 1;
    const chart_range work = chart_range_of(figures, FIGURE_EXPANDED, 1);
    const axis across = axis_for_amounts(plot, false, work.least, work.most);
    axis_draw(&across, "Mean expansions", self->stream);
    const axis up = draw_cost_axis(self, plot, whiskers);
    for (uint32_t series = 0; series < figures->series_names.count; series++) {
        chart_curve curve = {.series = series,
                             .joined = self->numeric && self->group_count <= MOST_JOINED_GROUPS,
                             .marker_stride = 1};
        for (size_t i = 0; i < figures->count; i++) {
            const comparison_line *line = &figures->lines[i];
            const double *values = line->values;
            if (line->series != series || line->overall || isnan(values[FIGURE_EXPANDED]) ||
                isnan(values[FIGURE_COST_RATIO]))
                continue;
            const svg_point at = {axis_place(&across, values[FIGURE_EXPANDED]),
                                  axis_place(&up, values[FIGURE_COST_RATIO])};
            if (whiskers)
                chart_whisker(self, at,
                              (svg_point){at.x, axis_place(&up, values[FIGURE_WORST_RATIO])},
                              chart_colour(series));
            chart_extend(self, &curve, at);
        }
    }
}
