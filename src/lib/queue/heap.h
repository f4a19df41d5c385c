/* A binary heap of cells: least f first, then the highest order, then the least cell. */
#ifndef TP_HEAP_H
#define TP_HEAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct tp_heap_entry {
    uint64_t f;
    uint64_t order;
    uint32_t cell;
};

struct tp_heap {
    struct tp_heap_entry *entries; /* the first is the top */
    size_t count, capacity;
};

/* False if memory ran out. */
bool tp_heap_push(struct tp_heap *heap, struct tp_heap_entry entry);
struct tp_heap_entry tp_heap_pop(struct tp_heap *heap);

#endif
