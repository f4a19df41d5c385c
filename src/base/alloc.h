/* The one seam for memory. A test that defines these three functions can make any call fail. */
#ifndef TP_ALLOC_H
#define TP_ALLOC_H

#include <stddef.h>

/* Zeroed. NULL only on failure, even for a count of 0. */
void *tp_allocate(size_t count, size_t size);
/* Like realloc, with the product checked. On failure `memory` is still valid. */
void *tp_resize(void *memory, size_t count, size_t size);
void tp_free(void *memory);

#endif
