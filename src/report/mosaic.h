/* A query's map as layers of small numbers, in square blocks of cells, few enough to draw. */
#ifndef REPORT_MOSAIC_H
#define REPORT_MOSAIC_H

#include "report/picture.h"

enum { MOSAIC_LONGEST_SIDE = 1100, MOSAIC_COST_LEVELS = 12 };

/* In every layer, 0 is nothing to draw. */
typedef enum mosaic_layer {
    MOSAIC_GROUND, /* the cost's level, plus MOSAIC_COST_LEVELS under threat */
    MOSAIC_SEARCH,
    MOSAIC_WALLS,
    MOSAIC_LAYERS
} mosaic_layer;

enum { MOSAIC_OPEN = 1, MOSAIC_EXPANDED = 2 };
/* Below MOSAIC_WALL, how many quarters of the block are wall. */
enum { MOSAIC_WALL = 4, MOSAIC_WATER = 5, MOSAIC_TREES = 6 };

typedef struct mosaic {
    int32_t block; /* cells a side */
    int32_t width, height;
    double cheapest, dearest; /* the ends of the cost levels, which rise by equal factors */
    uint8_t *layers[MOSAIC_LAYERS];
} mosaic;

/* Free it even after a failure. */
tacpath_status mosaic_make(mosaic *blocks, const picture_subject *subject, tacpath_error *error);
void mosaic_free(mosaic *blocks);
size_t mosaic_count(const mosaic *blocks, mosaic_layer layer, uint8_t value);

/*
 * Writes a path through the middle of each block that has the value, in units of blocks, to be
 * stroked: a line for each run of them, or else a dot for each. Nothing if there is none.
 */
void mosaic_write_path(const mosaic *blocks, mosaic_layer layer, uint8_t value, bool dots,
                       const char *attributes, FILE *stream);

#endif
