#include "generate/noise.h"

#include "base/random.h"

enum { ONE = 1024 };

static int32_t lattice(uint64_t seed, int32_t x, int32_t y)
{
    tp_random random = {seed + ((uint64_t)y << 32 | (uint64_t)x)};
    return (int32_t)tp_random_below(&random, 2 * NOISE_RANGE + 1) - NOISE_RANGE;
}

/* How far a coordinate is between two lattice lines, out of ONE, eased as 3t^2 - 2t^3. */
static int32_t ease(int32_t coordinate, int32_t scale)
{
    const int32_t t = (coordinate & ((1 << scale) - 1)) * ONE >> scale;
    return t * t / ONE * (3 * ONE - 2 * t) / ONE;
}

static int32_t blend(int32_t from, int32_t to, int32_t part)
{
    return from + (to - from) * part / ONE;
}

int32_t noise_smooth(uint64_t seed, int32_t x, int32_t y, int32_t scale)
{
    const int32_t column = x >> scale, row = y >> scale, across = ease(x, scale);
    return blend(blend(lattice(seed, column, row), lattice(seed, column + 1, row), across),
                 blend(lattice(seed, column, row + 1), lattice(seed, column + 1, row + 1), across),
                 ease(y, scale));
}

int32_t noise_rough(uint64_t seed, int32_t x, int32_t y, int32_t scale)
{
    /* The offsets keep the three lattices from lining up. */
    return (4 * noise_smooth(seed, x, y, scale) + 2 * noise_smooth(~seed, x + 5, y + 3, scale - 1) +
            noise_smooth(seed * 3, x + 2, y + 7, scale - 2)) /
           7;
}
