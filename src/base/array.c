#include "base/array.h"

#include <string.h>

#include "base/alloc.h"

void *tp_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (needed <= *capacity)
        return items;
    const size_t doubled = *capacity < 8 ? 16 : *capacity * 2;
    const size_t wanted = doubled > needed ? doubled : needed;
    void *grown = tp_resize(items, wanted, item_size);
    if (grown)
        *capacity = wanted;
    return grown;
}

void *tp_duplicate(const void *items, size_t count, size_t item_size)
{
    void *copy = tp_allocate(count, item_size);
    if (copy && count > 0)
        memcpy(copy, items, count * item_size);
    return copy;
}
