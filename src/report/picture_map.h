/* The map in a picture, under the caption and over the legend that picture.c draws. */
#ifndef REPORT_PICTURE_MAP_H
#define REPORT_PICTURE_MAP_H

#include "report/raster.h"
#include "report/svg.h"

typedef struct picture {
    moment now;
    FILE *stream;
    raster blocks;
    double block_size, cell_size; /* in pixels */
    svg_box frame;
} picture;

void picture_draw_map(const picture *self);
/* Whether the expanded cells are dots, rather than a tint. */
bool picture_shows_dots(const picture *self);
void picture_draw_patrol_leg(FILE *stream, svg_point from, svg_point to);

#endif
