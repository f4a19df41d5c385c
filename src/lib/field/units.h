/*
 * Costs are whole numbers of billionths, so that sums are exact and every machine finds the same
 * route. The dearest cell, 10^15 units, still fits a double's 53 bits.
 */
#ifndef TP_UNITS_H
#define TP_UNITS_H

#include <stdint.h>

typedef uint64_t tp_cost;

#define TP_UNIT UINT64_C(1000000000)
#define TP_MIN_CELL_COST (TP_UNIT / 1000)
#define TP_MAX_CELL_COST (TP_UNIT * 1000000)
#define TP_MAX_ROUTE_COST (TP_UNIT * TP_UNIT)
#define TP_SQRT2 1.4142135623730951

/* Rounds down. Both conversions pass through int64_t, which takes one instruction. */
static inline tp_cost tp_cost_times(tp_cost cost, double factor)
{
    return (tp_cost)(int64_t)((double)(int64_t)cost * factor);
}

static inline tp_cost tp_diagonal_cost(tp_cost straight)
{
    return tp_cost_times(straight, TP_SQRT2);
}

static inline double tp_cost_value(tp_cost cost)
{
    return (double)cost / (double)TP_UNIT;
}

#endif
