/* The compiler features that the inner loops lean on. */
#ifndef TP_BITS_H
#define TP_BITS_H

#include <stdint.h>

/* For code that is specialised by constant arguments, which only works once it is inlined. */
#if defined(__GNUC__)
#define TP_INLINE static inline __attribute__((always_inline))
#else
#define TP_INLINE static inline
#endif

/* A hint that the memory will soon be read. */
TP_INLINE void tp_prefetch(const void *memory)
{
#if defined(__GNUC__)
    __builtin_prefetch(memory);
#else
    (void)memory;
#endif
}

/* The position of the lowest set bit; `bits` is not 0. */
TP_INLINE unsigned tp_lowest_bit(uint64_t bits)
{
#if defined(__GNUC__)
    return (unsigned)__builtin_ctzll(bits);
#else
    unsigned position = 0;
    for (; !(bits & 1); bits >>= 1)
        position++;
    return position;
#endif
}

#endif
