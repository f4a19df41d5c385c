/*
 * The open list for any rule of ties but the newest first, which the ring of buckets is built for.
 * The list's heap then holds every entry.
 */
#include "lib/search/grid/grid.h"

void tp_push_with_tie(struct tp_grid *grid, tacpath_point cell, tp_cost g, tp_cost f)
{
    const int64_t tie = tp_tie(grid->ties, g, grid->counts.generated);
    grid->node_ties[tp_field_index(grid->field, cell)] = tie;
    if (!tp_heap_push(&grid->open.heap,
                      (struct tp_heap_entry){f, tp_tie_order(tie), tp_pack(cell)}))
        grid->open.out_of_memory = true;
}

/* In a greedy search, an entry that its cell has left behind has the same f and may come first. */
bool tp_pop_with_tie(struct tp_grid *grid, struct tp_open_entry *popped)
{
    while (grid->open.heap.count > 0) {
        const struct tp_heap_entry first = tp_heap_pop(&grid->open.heap);
        const size_t index = tp_field_index(grid->field, tp_unpack(first.cell));
        *popped = (struct tp_open_entry){.f = first.f, .cell = first.cell};
        if (first.order == tp_tie_order(grid->node_ties[index]))
            return true;
    }
    return false;
}
