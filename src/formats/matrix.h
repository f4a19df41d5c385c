/* A table of numbers, less the titles, labels and padding round it. */
#ifndef FORMATS_MATRIX_H
#define FORMATS_MATRIX_H

#include "formats/loader.h"
#include "formats/matrix_preamble.h"
#include "formats/store.h"

typedef struct matrix {
    row_store cells; /* doubles, as parse_cell gives them */
    row_store lines; /* an int32_t for each row */
    size_t stride;
    matrix_corner corner;
    bool titled;

    int32_t top, left, width, height; /* the part that counts */
    int32_t empty_above, empty_below, empty_right;
} matrix;

/* Free the matrix whatever happens. */
tacpath_status matrix_read(matrix *table, loader *job, input *in, const map_options *options);
void matrix_free(matrix *table);

/* Settles whether the empty rows and columns round the numbers belong to the map, and notes it. */
tacpath_status matrix_drop_margins(matrix *table, loader *job);
/* Drops a header and an index made of numbers, and notes it. Fails where it cannot tell. */
tacpath_status matrix_drop_counters(matrix *table, loader *job);
/* Whether the values, `step` apart in memory, run 0, 1, 2... or 1, 2, 3... */
bool counts_up(const double *values, size_t count, size_t step);

static inline const double *matrix_row(const matrix *table, int32_t y)
{
    const double *cells = table->cells.bytes;
    return cells + (size_t)(table->top + y) * table->stride + table->left;
}

static inline int32_t matrix_line(const matrix *table, int32_t y)
{
    const int32_t *lines = table->lines.bytes;
    return lines[table->top + y];
}

#endif
