/* Legs: straight lines between the centres of cells. */
#ifndef TP_LEG_H
#define TP_LEG_H

#include <math.h>

#include "lib/field/field.h"

static inline double tp_leg_length(tacpath_point from, tacpath_point to)
{
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    return sqrt(dx * dx + dy * dy);
}

/*
 * Each crossed cell's cost times the length inside it, in the units of a tp_cost, which a long leg
 * could overflow. INFINITY unless the leg is clear. Both ends are on the map.
 */
double tp_leg_cost(const tacpath_field *field, tacpath_point from, tacpath_point to);

/* By more than rounding: a leg must not lose to the same leg in two parts. */
static inline bool tp_is_cheaper(double cost, double other)
{
    return cost * (1 + 1e-12) < other;
}

#endif
