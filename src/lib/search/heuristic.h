/* Heuristics: what each needs to know about a query, and its estimate. */
#ifndef TP_HEURISTIC_H
#define TP_HEURISTIC_H

#include <stdlib.h>

#include "lib/field/field.h"
#include "lib/queue/bits.h"

/* No estimate is higher, so that adding a g cannot overflow. */
#define TP_MAX_ESTIMATE (4 * TP_MAX_ROUTE_COST)
/* The estimate of a cell that has no route to the goal. */
#define TP_CUT_OFF (TP_MAX_ESTIMATE + 1)

enum { TP_TOLL_RINGS = 24 };

struct tp_heuristic_context;
typedef tp_cost (*tp_estimator)(const struct tp_heuristic_context *context, tacpath_point cell);

/* Step costs here include the inflation; estimates from tables and callbacks must apply it. */
struct tp_heuristic_context {
    tp_estimator estimate;
    const tacpath_field *field;
    tacpath_point goal;
    const tacpath_point *goals; /* in its place, in a search for the nearest of them */
    size_t goal_count;
    double inflation;
    tp_cost straight, diagonal;
    tp_cost sidestep; /* what one cell across the longer axis adds on open ground */
    double slanted;   /* a unit of length in any other direction */

    const int64_t *distances, *goal_distances; /* to and from landmarks */
    size_t stride, columns;
    bool symmetric;
    tp_cost tolls[TP_TOLL_RINGS + 1]; /* see tp_find_tolls */
    int32_t toll_rings;
    bool jumps; /* the search moves many cells at a time */

    tacpath_heuristic callback;
    void *callback_context;
    const struct tp_own_heuristic *own;
};

/* Has it estimate the cost to this goal. */
static inline void tp_aim_estimate(struct tp_heuristic_context *context, tacpath_point goal)
{
    context->goal = goal;
    if (context->distances)
        context->goal_distances =
            context->distances + tp_field_index(context->field, goal) * context->stride;
}

/* Octile or Manhattan distance, or 0, by the context's step costs. */
TP_INLINE tp_cost tp_open_ground(const struct tp_heuristic_context *context, tacpath_point cell)
{
    const uint32_t dx = (uint32_t)abs(cell.x - context->goal.x);
    const uint32_t dy = (uint32_t)abs(cell.y - context->goal.y);
    return context->straight * (dx > dy ? dx : dy) + context->sidestep * (dx > dy ? dy : dx);
}

tp_cost tp_straight_line(const struct tp_heuristic_context *context, tacpath_point from,
                         tacpath_point to);
/* Rounds down, and keeps within 0 and TP_MAX_ESTIMATE. */
tp_cost tp_to_estimate(double units);

tp_cost tp_estimate_open_ground(const struct tp_heuristic_context *context, tacpath_point cell);
tp_cost tp_estimate_euclid(const struct tp_heuristic_context *context, tacpath_point cell);
tp_cost tp_estimate_wall1(const struct tp_heuristic_context *context, tacpath_point cell);
tp_cost tp_estimate_wall2(const struct tp_heuristic_context *context, tacpath_point cell);
tp_cost tp_estimate_landmarks(const struct tp_heuristic_context *context, tacpath_point cell);
/* For a start that the regions show to be cut off from the goal. */
tp_cost tp_estimate_landmarks_apart(const struct tp_heuristic_context *context, tacpath_point cell);
tp_cost tp_estimate_callback(const struct tp_heuristic_context *context, tacpath_point cell);

/* What a heuristic charges, in units, for one cell of distance. */
double tp_rate_cheapest(const tacpath_field *field);
double tp_rate_euclid(const tacpath_field *field);
double tp_rate_tactical1(const tacpath_field *field);
double tp_rate_tactical2(const tacpath_field *field);

/* The first wall on the line from `cell` to `goal`, and its tips. False if there is none. */
bool tp_find_wall_tips(const tacpath_field *field, tacpath_point cell, tacpath_point goal,
                       tacpath_point *wall, tacpath_point tips[2]);

/* Sharpens landmarks that were built without threats, for a search that heads for the goal. */
void tp_find_tolls(struct tp_heuristic_context *context);

#endif
