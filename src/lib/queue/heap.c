#include "lib/queue/heap.h"

#include "base/array.h"

static bool precedes(const struct tp_heap_entry *a, const struct tp_heap_entry *b)
{
    if (a->f != b->f)
        return a->f < b->f;
    return a->order != b->order ? a->order > b->order : a->cell < b->cell;
}

static void sift_up(struct tp_heap_entry *entries, size_t hole, struct tp_heap_entry entry)
{
    while (hole > 0 && precedes(&entry, &entries[(hole - 1) / 2])) {
        entries[hole] = entries[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    entries[hole] = entry;
}

bool tp_heap_push(struct tp_heap *heap, struct tp_heap_entry entry)
{
    struct tp_heap_entry *entries =
        tp_reserve(heap->entries, &heap->capacity, heap->count + 1, sizeof *entries);
    if (!entries)
        return false;
    heap->entries = entries;
    sift_up(entries, heap->count++, entry);
    return true;
}

struct tp_heap_entry tp_heap_pop(struct tp_heap *heap)
{
    struct tp_heap_entry *entries = heap->entries;
    const struct tp_heap_entry top = entries[0];
    const size_t count = --heap->count;

    /* The last entry belongs near the bottom, so sink the hole all the way and then come back. */
    size_t hole = 0;
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += precedes(&entries[child + 1], &entries[child]) && child + 1 < count;
        entries[hole] = entries[child];
        hole = child;
    }
    sift_up(entries, hole, entries[count]);
    return top;
}
