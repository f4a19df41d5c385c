/* A chart's axis: round limits, ticks, grid lines and a title. */
#ifndef REPORT_AXIS_H
#define REPORT_AXIS_H

#include <stdbool.h>

#include "report/svg.h"

typedef struct axis {
    svg_box plot;
    bool upright, logarithmic;
    double low, high; /* at the plot's edges */
    double step;      /* between ticks, unless logarithmic */
} axis;

/* Each spans at least `low` to `high`. With `padded`, a marker at either stays inside the plot. */
axis axis_linear(svg_box plot, bool upright, double low, double high, bool padded);
/* Logarithmic if the values, which are above 0, span too much for a linear axis from 0. */
axis axis_for_amounts(svg_box plot, bool upright, double least, double most);

/* The x or y of a value; one that is off the scale gets the nearest edge. */
double axis_place(const axis *scale, double value);
void axis_draw(const axis *scale, const char *title, FILE *stream);

#endif
