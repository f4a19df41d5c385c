/*
 * Holds rows until the map's size is known. When memory runs out it lets go of them and the reader
 * carries on, so that endless input is told of the limit that it broke, not of memory.
 */
#ifndef FORMATS_STORE_H
#define FORMATS_STORE_H

#include "base/alloc.h"
#include "base/array.h"

#include <stdbool.h>
#include <string.h>

typedef struct row_store {
    void *bytes; /* for tp_free */
    size_t size, capacity;
    bool lost;
} row_store;

static inline void store_append(row_store *store, const void *bytes, size_t size)
{
    if (store->lost || size == 0)
        return;
    char *grown = tp_reserve(store->bytes, &store->capacity, store->size + size, 1);
    if (!grown) {
        tp_free(store->bytes);
        *store = (row_store){.lost = true};
        return;
    }
    memcpy(grown + store->size, bytes, size);
    store->bytes = grown;
    store->size += size;
}

#endif
