/* The ALT heuristic: by the triangle inequality, no route beats a difference of two distances. */
#include "lib/search/guide.h"

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

tp_cost tp_estimate_landmarks(const struct tp_guide *guide, tacpath_point cell)
{
    const int64_t *here = guide->distances + tp_field_index(guide->field, cell) * guide->stride;
    const int64_t *there = guide->goal_distances;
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
