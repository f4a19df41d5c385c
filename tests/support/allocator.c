#include "support/allocator.h"

#include "base/alloc.h"

#include <stdbool.h>
#include <stdlib.h>

struct test_allocator test_allocator;

static bool grant(size_t size)
{
    if (size > test_allocator.largest)
        test_allocator.largest = size;
    return ++test_allocator.calls != test_allocator.fail_at;
}

static size_t at_least_one(size_t size)
{
    return size > 0 ? size : 1;
}

void *tp_allocate(size_t count, size_t size)
{
    void *memory = grant(count * size) ? calloc(at_least_one(count * size), 1) : NULL;
    test_allocator.live += memory != NULL;
    return memory;
}

void *tp_resize(void *memory, size_t count, size_t size)
{
    const bool is_new = memory == NULL;
    void *resized = grant(count * size) ? realloc(memory, at_least_one(count * size)) : NULL;
    test_allocator.live += is_new && resized;
    return resized;
}

void tp_free(void *memory)
{
    test_allocator.live -= memory != NULL;
    free(memory);
}
