/*
 * The open list: least f first, and among equals the latest insertion.
 *
 * Entries a little above the least f go in a ring of narrow buckets, each a sorted list that
 * seldom holds two values of f, so that pushing and popping take constant time. The ring follows
 * the least f up and down. Whatever is too far ahead for it, or crowds a bucket, goes in a heap.
 * The order is exact, because an entry in the heap is always older than one of equal f in the ring.
 */
#ifndef TP_OPEN_LIST_H
#define TP_OPEN_LIST_H

#include "lib/queue/bits.h"
#include "lib/queue/heap.h"

enum {
    TP_BUCKETS = 4096,
    TP_BUCKET_WORDS = TP_BUCKETS / 64,
    TP_CROWDED_BUCKET = 12,
    TP_NO_ENTRY = 0 /* its f is above all others, which ends every walk along a bucket */
};

struct tp_open_entry {
    uint64_t f;
    uint32_t cell;
    uint32_t next;
};

struct tp_open_list {
    struct tp_open_entry *entries;
    size_t used, capacity;
    uint32_t spare; /* a list of entries to reuse */
    unsigned shift; /* f >> shift is a bucket's number */
    uint64_t first; /* the ring holds the buckets from this number on */
    struct tp_heap heap;
    uint64_t heap_pushes;
    bool out_of_memory;      /* an entry was lost */
    uint64_t occupied_words; /* a bit for each word below that may not be 0 */
    uint64_t occupied[TP_BUCKET_WORDS];
    uint32_t heads[TP_BUCKETS];
};

/* Sets up a zeroed list. False if memory ran out. */
bool tp_open_init(struct tp_open_list *list);
void tp_open_release(struct tp_open_list *list);
/* Empties the list. `usual_rise` is how far f tends to lie above the least. */
void tp_open_reset(struct tp_open_list *list, uint64_t least_f, uint64_t usual_rise);

/* The rare halves of the two functions below. */
void tp_open_push_slowly(struct tp_open_list *list, uint64_t f, uint32_t cell);
bool tp_open_pop_slowly(struct tp_open_list *list, struct tp_open_entry *popped);

TP_INLINE void tp_open_link(struct tp_open_list *list, size_t slot, uint32_t *link, uint64_t f,
                            uint32_t cell)
{
    const uint32_t taken = list->spare;
    struct tp_open_entry *entry = &list->entries[taken];
    list->spare = entry->next;
    *entry = (struct tp_open_entry){f, cell, *link};
    *link = taken;
    list->occupied[slot / 64] |= UINT64_C(1) << (slot % 64);
    list->occupied_words |= UINT64_C(1) << (slot / 64);
}

TP_INLINE struct tp_open_entry tp_open_unlink(struct tp_open_list *list, uint64_t bucket)
{
    const size_t slot = bucket % TP_BUCKETS;
    const uint32_t head = list->heads[slot];
    struct tp_open_entry *entry = &list->entries[head];
    const uint32_t next = entry->next;
    list->first = bucket;
    list->heads[slot] = next;
    list->occupied[slot / 64] ^= (uint64_t)(next == TP_NO_ENTRY) << (slot % 64);
    entry->next = list->spare;
    list->spare = head;
    return (struct tp_open_entry){.f = entry->f, .cell = entry->cell};
}

TP_INLINE void tp_open_push(struct tp_open_list *list, uint64_t f, uint32_t cell)
{
    const uint64_t bucket = f >> list->shift;
    const size_t slot = bucket % TP_BUCKETS;
    if (bucket - list->first < TP_BUCKETS && list->spare != TP_NO_ENTRY &&
        f <= list->entries[list->heads[slot]].f)
        tp_open_link(list, slot, &list->heads[slot], f, cell);
    else
        tp_open_push_slowly(list, f, cell);
}

/* False if the list is empty. */
TP_INLINE bool tp_open_pop(struct tp_open_list *list, struct tp_open_entry *popped)
{
    const uint64_t nearby = list->occupied[list->first / 64 % TP_BUCKET_WORDS] >> list->first % 64;
    if (nearby) {
        const uint64_t bucket = list->first + tp_lowest_bit(nearby);
        if (list->heap.count == 0 || list->heap.entries[0].f >> list->shift > bucket) {
            *popped = tp_open_unlink(list, bucket);
            return true;
        }
    }
    return tp_open_pop_slowly(list, popped);
}

/* Pops another entry with the f just popped. False if none is at hand: the heap may hold some. */
TP_INLINE bool tp_open_pop_equal(struct tp_open_list *list, struct tp_open_entry *popped)
{
    const uint64_t bucket = popped->f >> list->shift;
    if (list->entries[list->heads[bucket % TP_BUCKETS]].f != popped->f)
        return false;
    *popped = tp_open_unlink(list, bucket);
    return true;
}

#endif
