/* The cells of a level, as its layers are painted on them from the bottom up. */
#ifndef FORMATS_TILED_GROUND_H
#define FORMATS_TILED_GROUND_H

#include "formats/tiled/tree.h"

/* A place in Tiled's own cells, which may be negative in an infinite level. */
typedef struct tiled_spot {
    double x, y;
} tiled_spot;

typedef struct tiled_outline {
    tiled_spot *corners; /* for tp_free */
    size_t count, capacity;
    bool closed;  /* its last corner leads back to its first, and it has an inside */
    bool is_path; /* a polyline or a polygon */
} tiled_outline;

typedef struct tiled_ground {
    int64_t left, top, width, height;
    /* INFINITY for a wall. While this is NULL, painting only grows the area to hold the cells. */
    double *terrain;
} tiled_ground;

/* The cell that holds a coordinate. One on the line between two cells is in the later. */
int64_t tiled_cell_at(double coordinate);

/* A wall stays a wall, and a terrain of NaN changes no cell. Cells off the area are left out. */
void tiled_paint_row(tiled_ground *ground, int64_t y, int64_t first_x, int64_t last_x,
                     double terrain);
/* Paints each cell that the shape overlaps, by however little. */
void tiled_paint_shape(tiled_reader *reader, tiled_ground *ground, const tiled_outline *outline,
                       double terrain);

#endif
