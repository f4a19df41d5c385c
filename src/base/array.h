/* Arrays that grow. */
#ifndef TP_ARRAY_H
#define TP_ARRAY_H

#include <stddef.h>

#define TP_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/*
 * Returns `items`, moved if it had to grow to hold `needed` (at least 1), and updates `capacity`.
 * On failure returns NULL and leaves both as they were.
 */
void *tp_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);
/* A copy, for tp_free. NULL if memory ran out. */
void *tp_duplicate(const void *items, size_t count, size_t item_size);

#endif
