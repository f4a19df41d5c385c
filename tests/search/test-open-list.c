/* The ring of buckets and the heap pop in one order: least f, then the latest insertion. */
#include <string.h>

#include "base/random.h"
#include "lib/queue/open_list.h"
#include "support/unit.h"

enum { MOST_ENTRIES = 3000 };

/* The order as it is defined, by looking at every entry. Cells are numbered as they come. */
struct plain_list {
    struct tp_open_entry entries[MOST_ENTRIES];
    size_t count;
};

static struct tp_open_entry pop_plainly(struct plain_list *list)
{
    size_t best = 0;
    for (size_t i = 1; i < list->count; i++)
        if (list->entries[i].f <= list->entries[best].f)
            best = i;
    const struct tp_open_entry entry = list->entries[best];
    memmove(&list->entries[best], &list->entries[best + 1], (--list->count - best) * sizeof entry);
    return entry;
}

/* Ties, near ties that crowd a bucket, rises past the ring's end, and falls. */
static uint64_t next_f(tp_random *random, uint64_t least, uint32_t rise)
{
    switch (tp_random_below(random, 8)) {
    case 0:
        return least + (uint64_t)rise * tp_random_below(random, 5);
    case 1:
        return least - (uint64_t)tp_random_below(random, rise) * tp_random_below(random, 4);
    case 2:
    case 3:
        return least + tp_random_below(random, rise);
    default:
        return least + rise / 4 + tp_random_below(random, 40);
    }
}

static void pop_all_three(struct plain_list *plain, struct tp_open_list lists[2], uint64_t *least)
{
    const struct tp_open_entry expected = pop_plainly(plain);
    for (size_t i = 0; i < 2; i++) {
        struct tp_open_entry popped;
        assert_true(tp_open_pop(&lists[i], &popped));
        assert_int_equal(popped.f, expected.f);
        assert_int_equal(popped.cell, expected.cell);
    }
    *least = expected.f;
}

static void play(struct tp_open_list lists[2], uint64_t seed)
{
    static struct plain_list plain;
    tp_random random = {seed};
    const uint32_t rise = 1U << tp_random_below(&random, 31);
    uint64_t least = UINT64_C(1) << 50;
    plain.count = 0;
    tp_open_reset(&lists[0], least, rise);
    tp_open_reset(&lists[1], least, 0); /* so narrow a ring leaves most entries to the heap */

    for (uint32_t cell = 0; cell < MOST_ENTRIES; cell++) {
        const uint64_t f = next_f(&random, least, rise);
        plain.entries[plain.count++] = (struct tp_open_entry){.f = f, .cell = cell};
        tp_open_push(&lists[0], f, cell);
        tp_open_push(&lists[1], f, cell);
        while (plain.count > 0 && tp_random_below(&random, 100) < 30 + seed % 25)
            pop_all_three(&plain, lists, &least);
    }
    /* Every other round leaves entries behind, which a reset must forget. */
    if (seed % 2)
        return;
    while (plain.count > 0)
        pop_all_three(&plain, lists, &least);
    struct tp_open_entry none;
    assert_false(tp_open_pop(&lists[0], &none));
    assert_false(tp_open_pop(&lists[1], &none));
}

static void ring_and_heap_keep_the_order(void **state)
{
    (void)state;
    static struct tp_open_list lists[2];
    assert_true(tp_open_init(&lists[0]) && tp_open_init(&lists[1]));
    for (uint64_t seed = 0; seed < 150; seed++)
        play(lists, seed);
    assert_in_range(lists[0].heap_pushes, 1, lists[1].heap_pushes * 3 / 4);
    tp_open_release(&lists[0]);
    tp_open_release(&lists[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(ring_and_heap_keep_the_order)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
