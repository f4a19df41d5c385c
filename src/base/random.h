/* Seeded random numbers, the same on every platform (SplitMix64). */
#ifndef TP_RANDOM_H
#define TP_RANDOM_H

#include <stdint.h>

/* Any state is a valid seed. */
typedef struct tp_random {
    uint64_t state;
} tp_random;

static inline uint64_t tp_random_next(tp_random *random)
{
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* From 0 to `limit` - 1, for a limit above 0. */
static inline uint32_t tp_random_below(tp_random *random, uint32_t limit)
{
    return (uint32_t)(tp_random_next(random) % limit);
}

#endif
