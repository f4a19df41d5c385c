/* A query's map as layers of small numbers, in square blocks of cells, few enough to draw. */
#ifndef REPORT_RASTER_H
#define REPORT_RASTER_H

#include "report/moment.h"

enum { RASTER_LONGEST_SIDE = 1100, RASTER_COST_LEVELS = 12 };
/* The marks of more threats than this would hide the map. */
enum { RASTER_MOST_THREATS = 2000 };

/* In every layer, 0 is nothing to draw. */
typedef enum raster_layer {
    RASTER_GROUND, /* the cost's level, plus RASTER_COST_LEVELS under threat */
    RASTER_SEARCH,
    RASTER_WALLS,
    RASTER_LAYERS
} raster_layer;

enum { RASTER_OPEN = 1, RASTER_EXPANDED = 2 };
/* Below RASTER_WALL, how many quarters of the block are wall. */
enum { RASTER_WALL = 4, RASTER_WATER = 5, RASTER_TREES = 6 };

typedef struct raster {
    int32_t block; /* cells a side */
    int32_t width, height;
    double cheapest, dearest; /* the ends of the cost levels, which rise by equal factors */
    uint8_t *layers[RASTER_LAYERS];
} raster;

/* Takes its size and its scale of costs from this moment. Free it even after a failure. */
tacpath_status raster_open(raster *blocks, const moment *now, tacpath_error *error);
tacpath_status raster_fill(const raster *blocks, const moment *now, tacpath_error *error);
/* The same, but with larger blocks if the paths below would be too long. */
tacpath_status raster_fill_briefly(raster *blocks, const moment *now, tacpath_error *error);
/* In whole pixels, so that no seams show between the rows. */
int raster_block_size(const raster *blocks, int largest);
void raster_free(raster *blocks);
size_t raster_count(const raster *blocks, raster_layer layer, uint8_t value);

/*
 * Writes a path through the middle of each block that has the value, in units of blocks, to be
 * stroked: a line for each run of them, or else a dot for each. Nothing if there is none.
 */
void raster_write_path(const raster *blocks, raster_layer layer, uint8_t value, bool dots,
                       const char *attributes, FILE *stream);

#endif
