#include "lib/queue/open_list.h"

#include "base/alloc.h"
#include "base/array.h"

enum { FIRST_CAPACITY = 1024, SPARES_AT_A_TIME = 16 };

bool tp_open_init(struct tp_open_list *list)
{
    list->entries = tp_reserve(NULL, &list->capacity, FIRST_CAPACITY, sizeof *list->entries);
    if (!list->entries)
        return false;
    list->entries[TP_NO_ENTRY] = (struct tp_open_entry){.f = UINT64_MAX};
    tp_open_reset(list, 0, 0);
    return true;
}

void tp_open_release(struct tp_open_list *list)
{
    tp_free(list->entries);
    tp_free(list->heap.entries);
}

void tp_open_reset(struct tp_open_list *list, uint64_t least_f, uint64_t usual_rise)
{
    for (; list->occupied_words; list->occupied_words &= list->occupied_words - 1) {
        const size_t word = tp_lowest_bit(list->occupied_words);
        for (; list->occupied[word]; list->occupied[word] &= list->occupied[word] - 1)
            list->heads[word * 64 + tp_lowest_bit(list->occupied[word])] = TP_NO_ENTRY;
    }
    list->used = TP_NO_ENTRY + 1;
    list->spare = TP_NO_ENTRY;
    list->heap.count = 0;
    list->out_of_memory = false;

    list->shift = 0;
    while (usual_rise >> list->shift >= TP_BUCKETS)
        list->shift++;
    list->first = least_f >> list->shift;
}

static void push_to_heap(struct tp_open_list *list, uint64_t f, uint64_t order, uint32_t cell)
{
    if (!tp_heap_push(&list->heap, (struct tp_heap_entry){f, order, cell}))
        list->out_of_memory = true;
}

static bool add_spares(struct tp_open_list *list)
{
    const size_t used = list->used + SPARES_AT_A_TIME;
    struct tp_open_entry *entries =
        used <= UINT32_MAX ? tp_reserve(list->entries, &list->capacity, used, sizeof *entries)
                           : NULL;
    if (!entries)
        return false;
    list->entries = entries;
    for (; list->used < used; list->used++) {
        entries[list->used].next = list->spare;
        list->spare = (uint32_t)list->used;
    }
    return true;
}

/* The bucket lists equal entries newest first, so they take falling orders. */
static void spill_to_heap(struct tp_open_list *list, uint64_t bucket)
{
    const uint32_t *head = &list->heads[bucket % TP_BUCKETS];
    const uint64_t first = list->first;
    for (uint32_t at = *head; at != TP_NO_ENTRY; at = list->entries[at].next)
        list->heap_pushes++;
    for (uint64_t order = list->heap_pushes; *head != TP_NO_ENTRY; order--) {
        const struct tp_open_entry entry = tp_open_unlink(list, bucket);
        push_to_heap(list, entry.f, order, entry.cell);
    }
    list->first = first;
}

/* The buckets below the first share their slots with the highest ones, which have to leave. */
static void turn_back_to(struct tp_open_list *list, uint64_t first)
{
    const uint64_t end = list->first < first + TP_BUCKETS ? list->first : first + TP_BUCKETS;
    for (uint64_t bucket = first; bucket < end;) {
        const uint64_t occupied = list->occupied[bucket / 64 % TP_BUCKET_WORDS] >> bucket % 64;
        if (occupied & 1)
            spill_to_heap(list, bucket);
        else
            bucket += occupied ? tp_lowest_bit(occupied) : 64 - bucket % 64;
    }
    list->first = first;
}

void tp_open_push_slowly(struct tp_open_list *list, uint64_t f, uint32_t cell)
{
    const uint64_t bucket = f >> list->shift;
    if (bucket < list->first)
        turn_back_to(list, bucket);
    if (bucket - list->first >= TP_BUCKETS) {
        push_to_heap(list, f, ++list->heap_pushes, cell);
        return;
    }
    if (list->spare == TP_NO_ENTRY && !add_spares(list)) {
        list->out_of_memory = true;
        return;
    }

    const size_t slot = bucket % TP_BUCKETS;
    uint32_t *link = &list->heads[slot];
    for (unsigned passed = 0; list->entries[*link].f < f; passed++) {
        if (passed == TP_CROWDED_BUCKET) {
            spill_to_heap(list, bucket);
            link = &list->heads[slot];
            break;
        }
        link = &list->entries[*link].next;
    }
    tp_open_link(list, slot, link, f, cell);
}

static bool find_lowest_bucket(struct tp_open_list *list, uint64_t *lowest)
{
    const unsigned home = list->first / 64 % TP_BUCKET_WORDS;
    const uint64_t nearby = list->occupied[home] >> list->first % 64;
    if (nearby) {
        *lowest = list->first + tp_lowest_bit(nearby);
        return true;
    }
    /* The later words come first; then, round the ring, the earlier ones and this one's start. */
    while (list->occupied_words) {
        const uint64_t later = list->occupied_words & ~UINT64_C(1) << home;
        const unsigned word = tp_lowest_bit(later ? later : list->occupied_words);
        if (list->occupied[word]) {
            const uint64_t slot = word * 64 + tp_lowest_bit(list->occupied[word]);
            *lowest = list->first + (slot - list->first) % TP_BUCKETS;
            return true;
        }
        list->occupied_words &= ~(UINT64_C(1) << word);
    }
    return false;
}

bool tp_open_pop_slowly(struct tp_open_list *list, struct tp_open_entry *popped)
{
    uint64_t bucket = 0;
    if (find_lowest_bucket(list, &bucket) &&
        (list->heap.count == 0 ||
         list->entries[list->heads[bucket % TP_BUCKETS]].f <= list->heap.entries[0].f)) {
        *popped = tp_open_unlink(list, bucket);
        return true;
    }
    if (list->heap.count == 0)
        return false;

    const struct tp_heap_entry top = tp_heap_pop(&list->heap);
    if (top.f >> list->shift > list->first)
        list->first = top.f >> list->shift;
    *popped = (struct tp_open_entry){.f = top.f, .cell = top.cell};
    return true;
}
