/* The ALT heuristic: by the triangle inequality, no route beats a difference of two distances. */
#include "lib/search/guide.h"

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/*
 * The table is far larger than the caches, and waiting for it was a third of a search's time. A
 * search that moves a cell at a time will soon ask about this cell's neighbours.
 */
TP_INLINE void prefetch_neighbours(const struct tp_guide *guide, tacpath_point cell,
                                   const int64_t *here)
{
    enum { COLUMNS_A_CACHE_LINE = 8 };
    const tacpath_field *field = guide->field;
    const size_t row = guide->stride * (size_t)field->width;
    if (cell.y == 0 || cell.y == field->height - 1)
        return;
    for (const int64_t *at = here; at < here + guide->columns; at += COLUMNS_A_CACHE_LINE) {
        tp_prefetch(at - row);
        tp_prefetch(at + row);
        tp_prefetch(at - guide->stride);
        tp_prefetch(at + guide->stride);
    }
}

tp_cost tp_estimate_landmarks(const struct tp_guide *guide, tacpath_point cell)
{
    const int64_t *here = guide->distances + tp_field_index(guide->field, cell) * guide->stride;
    const int64_t *there = guide->goal_distances;
    if (!guide->jumps)
        prefetch_neighbours(guide, cell, here);
    int64_t outward = 0;
    int64_t inward = 0;
    if (guide->symmetric) {
        for (size_t column = 0; column < guide->columns; column++) {
            outward = larger(outward, there[column] - here[column]);
            inward = larger(inward, here[column] - there[column]);
        }
    } else {
        for (size_t column = 0; column < guide->columns; column += 2) {
            outward = larger(outward, there[column] - here[column]);
            inward = larger(inward, there[column + 1] - here[column + 1]);
        }
    }

    tp_cost bound = (tp_cost)larger(outward, inward);
    if (guide->inflation > 1)
        bound = tp_to_estimate((double)bound * guide->inflation);
    const tp_cost open_ground = tp_open_ground(guide, cell);
    return bound > open_ground ? bound : open_ground;
}
