#include "base/alloc.h"

#include <stdint.h>
#include <stdlib.h>

void *tp_allocate(size_t count, size_t size)
{
    return count == 0 || size == 0 ? calloc(1, 1) : calloc(count, size);
}

void *tp_resize(void *memory, size_t count, size_t size)
{
    if (count == 0 || size == 0)
        return realloc(memory, 1);
    return count > SIZE_MAX / size ? NULL : realloc(memory, count * size);
}

void tp_free(void *memory)
{
    free(memory);
}
