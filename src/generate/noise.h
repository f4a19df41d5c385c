/* Value noise in integers, from -NOISE_RANGE to NOISE_RANGE, for coordinates of 0 or more. */
#ifndef GENERATE_NOISE_H
#define GENERATE_NOISE_H

#include <stdint.h>

enum { NOISE_RANGE = 1000 };

/* Its hills are 2^`scale` cells apart, for a scale up to 10. */
int32_t noise_smooth(uint64_t seed, int32_t x, int32_t y, int32_t scale);
/* The same with finer detail added, for a scale of 2 or more. Most values are within 400. */
int32_t noise_rough(uint64_t seed, int32_t x, int32_t y, int32_t scale);

#endif
