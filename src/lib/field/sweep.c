#include "lib/field/sweep.h"

#include "base/alloc.h"
#include "base/error.h"
#include "lib/field/prices.h"

bool tp_sweep_init(struct tp_sweep *sweep, const tacpath_field *field)
{
    sweep->distances = tp_allocate(field->cell_count, sizeof *sweep->distances);
    return sweep->distances && tp_open_init(&sweep->open);
}

void tp_sweep_release(struct tp_sweep *sweep)
{
    tp_free(sweep->distances);
    tp_open_release(&sweep->open);
}

void tp_sweep_start(struct tp_sweep *sweep, const tacpath_field *field, bool inward)
{
    sweep->inward = inward;
    tp_open_reset(&sweep->open, 0, tp_prices_usual_rise(field) / 2);
}

void tp_sweep_add_source(struct tp_sweep *sweep, uint32_t index)
{
    sweep->distances[index] = 0;
    tp_open_push(&sweep->open, 0, index);
}

TP_INLINE void relax_neighbours(struct tp_sweep *sweep, const tacpath_field *field, size_t index)
{
    const tp_cost here = sweep->distances[index];
    for (unsigned left = tp_field_legal_steps(field, index); left; left &= left - 1) {
        const unsigned direction = tp_lowest_bit(left);
        const size_t next = tp_field_step(field, index, direction, 1);
        const tp_cost cost = field->prices.cost[sweep->inward ? index : next];
        const tp_cost there = here + (direction % 2 ? tp_diagonal_cost(cost) : cost);
        if (there < sweep->distances[next]) {
            sweep->distances[next] = there;
            tp_open_push(&sweep->open, there, (uint32_t)next);
        }
    }
}

tacpath_status tp_sweep_run(struct tp_sweep *sweep, struct tp_work *work)
{
    struct tp_open_entry entry;
    for (; work->budget > 0 && tp_open_pop(&sweep->open, &entry); work->budget--)
        if (entry.f == sweep->distances[entry.cell])
            relax_neighbours(sweep, work->field, entry.cell);
    if (sweep->open.out_of_memory)
        return tp_fail_memory(work->error);
    return work->budget > 0 ? TACPATH_OK : TACPATH_IN_PROGRESS;
}
