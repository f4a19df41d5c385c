/* Pixels that each hold a colour's number, and the few shapes that an animation draws on them. */
#ifndef REPORT_CANVAS_H
#define REPORT_CANVAS_H

#include <stdint.h>

#include "report/svg.h"

typedef struct canvas {
    int width, height;
    uint8_t *pixels; /* row by row */
} canvas;

/* What lies off the canvas is left out. */
void canvas_fill(const canvas *self, svg_box box, uint8_t colour);
/* A circle, a square or a triangle. */
void canvas_mark(const canvas *self, svg_point centre, double radius, svg_symbol symbol,
                 uint8_t colour);
/* A dot every `spacing` pixels: 1 for a solid line. */
void canvas_line(const canvas *self, svg_point from, svg_point to, double width, double spacing,
                 uint8_t colour);

#endif
