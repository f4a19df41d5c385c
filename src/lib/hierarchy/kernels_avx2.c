/* The kernels with four costs to a vector. */
#include "lib/hierarchy/kernels.h"

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>

#define KERNEL __attribute__((target("avx2"))) static
#define NAME "avx2"

enum { LANES = 4 };
typedef __m256i lanes;

KERNEL inline lanes spread(tp_cost cost)
{
    return _mm256_set1_epi64x((long long)cost);
}

KERNEL inline lanes where_less(lanes a, lanes b, lanes x, lanes y)
{
    return _mm256_castpd_si256(_mm256_blendv_pd(_mm256_castsi256_pd(y), _mm256_castsi256_pd(x),
                                                _mm256_castsi256_pd(a - b)));
}

KERNEL inline lanes least(lanes a, lanes b)
{
    return where_less(a, b, a, b);
}

KERNEL inline tp_cost least_lane(lanes vector)
{
    const lanes halves = least(vector, _mm256_permute2x128_si256(vector, vector, 1));
    return (tp_cost)least(halves, _mm256_unpackhi_epi64(halves, halves))[0];
}

KERNEL inline unsigned equal_lanes(lanes a, lanes b)
{
    return (unsigned)_mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(a, b)));
}

#include "lib/hierarchy/kernels_body.h"

const struct tp_kernels *tp_avx2_kernels(void)
{
    return __builtin_cpu_supports("avx2") ? &kernels : NULL;
}
#else
const struct tp_kernels *tp_avx2_kernels(void)
{
    return NULL;
}
#endif
