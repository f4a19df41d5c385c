/* The ALT heuristic: by the triangle inequality, no route beats a difference of two distances. */
#include "lib/field/regions.h"
#include "lib/search/heuristic.h"

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/*
 * The table is far larger than the caches, and waiting for it was a third of a search's time. A
 * search that moves a cell at a time will soon ask about this cell's neighbours.
 */
TP_INLINE void prefetch_neighbours(const struct tp_heuristic_context *context, tacpath_point cell,
                                   const int64_t *here)
{
    enum { COLUMNS_A_CACHE_LINE = 8 };
    const tacpath_field *field = context->field;
    const size_t row = context->stride * (size_t)field->width;
    if (cell.y == 0 || cell.y == field->height - 1)
        return;
    for (const int64_t *at = here; at < here + context->columns; at += COLUMNS_A_CACHE_LINE) {
        tp_prefetch(at - row);
        tp_prefetch(at + row);
        tp_prefetch(at - context->stride);
        tp_prefetch(at + context->stride);
    }
}

static tp_cost least_extra_cost(const tacpath_field *field, tacpath_point centre, int32_t ring)
{
    tp_cost least = TP_MAX_CELL_COST;
    for (int32_t dy = -ring; dy <= ring; dy++) {
        for (int32_t dx = -ring; dx <= ring; dx += abs(dy) == ring ? 1 : 2 * ring) {
            const tacpath_point cell = {centre.x + dx, centre.y + dy};
            const size_t index = tp_field_index(field, cell);
            if (!tp_area_has(field->whole, cell) || tp_field_is_wall(field, index))
                continue;
            const tp_cost extra = field->prices.cost[index] - field->calm->prices.cost[index];
            least = extra < least ? extra : least;
        }
    }
    return least;
}

/*
 * A goal under threat costs more to reach than calm landmarks say, and a search would try half the
 * map first. But a route enters each square ring round the goal, and pays at least its least
 * threat.
 */
void tp_find_tolls(struct tp_heuristic_context *context)
{
    for (int32_t ring = 0; ring < TP_TOLL_RINGS; ring = ++context->toll_rings) {
        const tp_cost extra = least_extra_cost(context->field, context->goal, ring);
        if (extra == 0)
            return;
        context->tolls[ring + 1] = context->tolls[ring] + extra;
    }
}

static tp_cost toll_from(const struct tp_heuristic_context *context, tacpath_point cell)
{
    const int32_t ring = tp_max(abs(cell.x - context->goal.x), abs(cell.y - context->goal.y));
    return context->tolls[tp_min(ring, context->toll_rings)];
}

tp_cost tp_estimate_landmarks(const struct tp_heuristic_context *context, tacpath_point cell)
{
    const int64_t *here =
        context->distances + tp_field_index(context->field, cell) * context->stride;
    const int64_t *there = context->goal_distances;
    if (!context->jumps)
        prefetch_neighbours(context, cell, here);
    int64_t outward = 0;
    int64_t inward = 0;
    if (context->symmetric) {
        for (size_t column = 0; column < context->columns; column++) {
            outward = larger(outward, there[column] - here[column]);
            inward = larger(inward, here[column] - there[column]);
        }
    } else {
        for (size_t column = 0; column < context->columns; column += 2) {
            outward = larger(outward, there[column] - here[column]);
            inward = larger(inward, there[column + 1] - here[column + 1]);
        }
    }

    tp_cost bound = (tp_cost)larger(outward, inward);
    if (context->toll_rings > 0)
        bound += toll_from(context, cell);
    if (context->inflation > 1)
        bound = tp_to_estimate((double)bound * context->inflation);
    const tp_cost open_ground = tp_open_ground(context, cell);
    return bound > open_ground ? bound : open_ground;
}

tp_cost tp_estimate_landmarks_apart(const struct tp_heuristic_context *context, tacpath_point cell)
{
    return tp_are_connected(context->field, cell, context->goal)
               ? tp_estimate_landmarks(context, cell)
               : TP_CUT_OFF;
}
