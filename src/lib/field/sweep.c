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
    tp_sweep_start_on(sweep, field, field->prices.cost, field->prices.range.cheapest, inward);
}

void tp_sweep_start_on(struct tp_sweep *sweep, const tacpath_field *field, const tp_cost *costs,
                       tp_cost cheapest, bool inward)
{
    sweep->field = field;
    sweep->costs = costs;
    sweep->inward = inward;
    sweep->band_shift = 0;
    for (tp_cost cost = cheapest; cost > 1; cost /= 2)
        sweep->band_shift++;
    tp_open_reset(&sweep->open, 0, tp_prices_usual_rise(field) >> sweep->band_shift);
}

void tp_sweep_add_source(struct tp_sweep *sweep, uint32_t index)
{
    sweep->distances[index] = 0;
    tp_open_push(&sweep->open, 0, index);
}

TP_INLINE void relax_neighbours(struct tp_sweep *sweep, const tacpath_field *field, size_t index)
{
    tp_cost *distances = sweep->distances;
    const tp_cost here = distances[index];
    const unsigned shift = sweep->band_shift;
    const unsigned legal = tp_field_legal_steps(field, index);
#pragma GCC unroll 8
    for (unsigned direction = 0; direction < TP_DIRECTIONS; direction++) {
        if (!tp_has_direction(legal, direction))
            continue;
        const size_t next = tp_field_step(field, index, direction, 1);
        const tp_cost cost = sweep->costs[sweep->inward ? index : next];
        const tp_cost there = here + tp_cost_along(cost, direction);
        const tp_cost before = distances[next];
        if (there >= before)
            continue;
        distances[next] = there;
        if (there >> shift < before >> shift)
            tp_open_push(&sweep->open, there >> shift, (uint32_t)next);
    }
}

TP_INLINE void prefetch_around(const struct tp_sweep *sweep, const tacpath_field *field,
                               size_t index)
{
    const size_t width = (size_t)field->width;
    const size_t above = index >= width ? index - width : index;
    const size_t below = index + width < field->cell_count ? index + width : index;
    tp_prefetch(&field->prices.neighbours[index]);
    tp_prefetch(&sweep->distances[above]);
    tp_prefetch(&sweep->distances[index]);
    tp_prefetch(&sweep->distances[below]);
    tp_prefetch(&sweep->costs[index]);
    if (!sweep->inward) {
        tp_prefetch(&sweep->costs[above]);
        tp_prefetch(&sweep->costs[below]);
    }
}

/* A band's cells lie far apart in memory. Taking several at once lets their reads overlap. */
tacpath_status tp_sweep_run(struct tp_sweep *sweep, struct tp_work *work)
{
    enum { CELLS_AT_ONCE = 16 };
    struct tp_open_entry entry;
    while (work->budget > 0 && tp_open_pop(&sweep->open, &entry)) {
        uint32_t cells[CELLS_AT_ONCE];
        size_t count = 0;
        do {
            prefetch_around(sweep, sweep->field, entry.cell);
            cells[count++] = entry.cell;
            work->budget--;
        } while (work->budget > 0 && count < CELLS_AT_ONCE &&
                 tp_open_pop_equal(&sweep->open, &entry));
        for (size_t i = 0; i < count; i++)
            if (entry.f == sweep->distances[cells[i]] >> sweep->band_shift)
                relax_neighbours(sweep, sweep->field, cells[i]);
    }
    if (sweep->open.out_of_memory)
        return tp_fail_memory(work->error);
    return work->budget > 0 ? TACPATH_OK : TACPATH_IN_PROGRESS;
}
