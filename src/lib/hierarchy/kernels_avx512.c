/* The kernels with eight costs to a vector. */
#include "lib/hierarchy/kernels.h"

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>

#define KERNEL __attribute__((target("avx512f"))) static
#define NAME "avx512"

enum { LANES = 8 };
typedef __m512i lanes;

KERNEL inline lanes spread(tp_cost cost)
{
    return _mm512_set1_epi64((long long)cost);
}

KERNEL inline lanes where_less(lanes a, lanes b, lanes x, lanes y)
{
    return _mm512_mask_blend_epi64(_mm512_cmplt_epi64_mask(a, b), y, x);
}

KERNEL inline lanes least(lanes a, lanes b)
{
    return _mm512_min_epi64(a, b);
}

KERNEL inline tp_cost least_lane(lanes vector)
{
    return (tp_cost)_mm512_reduce_min_epi64(vector);
}

KERNEL inline unsigned equal_lanes(lanes a, lanes b)
{
    return _mm512_cmpeq_epi64_mask(a, b);
}

#include "lib/hierarchy/kernels_body.h"

const struct tp_kernels *tp_avx512_kernels(void)
{
    return __builtin_cpu_supports("avx512f") ? &kernels : NULL;
}
#else
const struct tp_kernels *tp_avx512_kernels(void)
{
    return NULL;
}
#endif
