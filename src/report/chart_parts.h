/* What the panels of the chart share. */
#ifndef REPORT_CHART_PARTS_H
#define REPORT_CHART_PARTS_H

#include "report/svg.h"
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
    size_t group_count;
    bool numeric; /* several groups, each named by a number */
    double row_height;
} chart;

/* Of the values above 0; both are 1 if there are none. */
typedef struct chart_range {
    double least, most;
} chart_range;

/* The points of one series, as they are drawn. */
typedef struct chart_curve {
    uint32_t series;
    bool joined;
    size_t marker_stride, points;
    svg_point last;
} chart_curve;

chart chart_new(const comparison *figures, FILE *stream);
chart_range chart_range_of(const comparison *figures, figure_id which, double unit);
const char *chart_colour(uint32_t series);
void chart_mark(const chart *self, uint32_t series, svg_point at, double radius);
void chart_extend(const chart *self, chart_curve *curve, svg_point to);

/* From `mean` to `end`, straight up or across, with a cap. */
void chart_whisker(const chart *self, svg_point mean, svg_point end, const char *colour);
/* Draws the legend at the right, and returns the plot that fits beside it. */
svg_box chart_draw_legend(const chart *self, double top, double plot_height);
/* Of a panel with a legend. */
double chart_panel_height(const chart *self, double plot_height);

/* The panel of cost against expansions. */
bool chart_costs_are_best(const comparison *figures);
void chart_draw_cost(const chart *self, svg_box plot);
/* The panel of danger against length. Results from before that column give their exposure. */
figure_id chart_risk_figure(const comparison *figures);
void chart_draw_tradeoff(const chart *whole, svg_box plot);

#endif
