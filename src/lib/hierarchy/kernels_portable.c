/* The kernels in plain C, with one cost to a vector. */
#include "lib/hierarchy/kernels.h"

#define KERNEL static
#define NAME "portable"

enum { LANES = 1 };
typedef tp_cost lanes;

KERNEL inline lanes spread(tp_cost cost)
{
    return cost;
}

KERNEL inline lanes where_less(lanes a, lanes b, lanes x, lanes y)
{
    return a < b ? x : y;
}

KERNEL inline lanes least(lanes a, lanes b)
{
    return where_less(a, b, a, b);
}

KERNEL inline tp_cost least_lane(lanes vector)
{
    return vector;
}

KERNEL inline unsigned equal_lanes(lanes a, lanes b)
{
    return a == b;
}

#include "lib/hierarchy/kernels_body.h"

const struct tp_kernels *tp_portable_kernels(void)
{
    return &kernels;
}
