/*
 * An edit marks the blocks near it, and each stage looks at marked blocks only. Marks stay until
 * the last stage, so the job can be started again at any point.
 *
 * The map may be edited while the job runs. So it works from copies of the walls, the threats, the
 * unit and the weights, which must agree from cell to cell. A layer's values are read from the map:
 * one that changes meanwhile is in the log, and the next job prices it again.
 */
#include "lib/field/prices.h"

#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "base/number.h"
#include "lib/field/blocks.h"
#include "lib/field/layers.h"
#include "lib/field/threats.h"
#include "lib/field/walls.h"
#include "lib/queue/bits.h"

bool tp_prices_init(tacpath_field *field)
{
    struct tp_prices *prices = &field->prices;
    prices->job.done = true; /* the first round starts it */
    prices->blocks_across = tp_blocks_under(field->whole).width;
    prices->block_count = tp_block_count(field->whole);
    prices->blocks = tp_allocate(prices->block_count, sizeof *prices->blocks);
    prices->cost_memory =
        tp_allocate(field->cell_count + 2 * tp_field_margin(field), sizeof *prices->cost);
    prices->cost = prices->cost_memory ? prices->cost_memory + tp_field_margin(field) : NULL;
    prices->neighbours = tp_allocate(field->cell_count, sizeof *prices->neighbours);
    prices->wall_distance = tp_allocate(field->cell_count, sizeof *prices->wall_distance);
    prices->ground = tp_allocate(field->cell_count, sizeof *prices->ground);
    return prices->blocks && prices->cost && prices->neighbours && prices->wall_distance &&
           prices->ground;
}

void tp_prices_release(tacpath_field *field)
{
    struct tp_prices *prices = &field->prices;
    tp_free(prices->blocks);
    tp_free(prices->block_layers);
    tp_free(prices->cost_memory);
    tp_free(prices->neighbours);
    tp_free(prices->wall_distance);
    tp_free(prices->ground);
    tp_threats_release(field);
}

void tp_prices_take_edits(tacpath_field *field)
{
    static const unsigned marks[TP_CHANGE_KINDS] = {
        [TP_CHANGE_WALLS] = TP_BLOCK_COPY_WALLS | TP_BLOCK_PRICE,
        [TP_CHANGE_VALUES] = TP_BLOCK_MEASURE_WALLS | TP_BLOCK_PRICE, /* hug levels are values */
        [TP_CHANGE_THREATS] = TP_BLOCK_CAST_THREATS,
        [TP_CHANGE_TIME] = TP_BLOCK_CAST_THREATS,
    };
    for (struct tp_change change; tp_log_next(&field->map->log, &field->map_cursor, &change);) {
        tp_mark_blocks(field, change.area, marks[change.kind]);
        field->world_edition += change.kind != TP_CHANGE_TIME;
    }
    tp_job_restart(&field->prices.job);
}

static tacpath_status copy_settings(struct tp_work *work, size_t piece)
{
    (void)piece;
    tacpath_field *field = work->field;
    struct tp_prices *prices = &field->prices;
    const struct tp_unit *unit = tp_map_unit(field->map, field->unit);
    if (!unit)
        return tp_refuse_unit(field->map, tp_span_of(field->unit), work->error);
    /* These two also mark every block of a new field. */
    if (unit->size != prices->unit.size)
        tp_mark_blocks(field, field->whole, TP_BLOCK_FIT_UNIT);
    prices->unit = *unit;
    if (prices->layer_count != field->map->layer_count) {
        struct tp_layer_range *ranges = tp_resize(
            prices->block_layers, prices->block_count * field->map->layer_count, sizeof *ranges);
        if (!ranges)
            return tp_fail_memory(work->error);
        prices->block_layers = ranges;
        prices->layer_count = field->map->layer_count;
        tp_mark_blocks(field, field->whole, TP_BLOCK_COPY_WALLS | TP_BLOCK_PRICE);
    }
    for (size_t layer = 0; layer < prices->layer_count; layer++) {
        if (prices->weights[layer] != tp_field_weight(field, layer))
            tp_mark_blocks(field, field->whole, TP_BLOCK_PRICE);
        prices->weights[layer] = tp_field_weight(field, layer);
    }
    return tp_threats_copy(field) ? TACPATH_OK : tp_fail_memory(work->error);
}

static size_t count_blocks_to_price(const tacpath_field *field)
{
    return tp_count_blocks(field, TP_BLOCK_PRICE);
}

static size_t once_if_pricing(const tacpath_field *field)
{
    return count_blocks_to_price(field) > 0;
}

static tacpath_status measure_block(struct tp_work *work, size_t block)
{
    struct tp_prices *prices = &work->field->prices;
    if (!tp_has_mark(work->field, block, TP_BLOCK_PRICE))
        return TACPATH_OK;
    for (size_t layer = 0; layer < prices->layer_count; layer++)
        prices->block_layers[block * prices->layer_count + layer] =
            tp_layer_measure(work->field, layer, tp_block_area(work->field->whole, block));
    return tp_spend(work, TP_BLOCK_CELLS * prices->layer_count / TP_FIRST_USER_LAYER);
}

static tacpath_status measure_layers(struct tp_work *work, size_t piece)
{
    (void)piece;
    tacpath_field *field = work->field;
    struct tp_prices *prices = &field->prices;
    for (size_t layer = 0; layer < prices->layer_count; layer++) {
        struct tp_layer_range range = prices->block_layers[layer];
        for (size_t block = 1; block < prices->block_count; block++)
            tp_layer_range_merge(&range, prices->block_layers[block * prices->layer_count + layer]);
        prices->layers[layer] = range;

        const double divisor = field->map->normalize && range.magnitude > 0 ? range.magnitude : 1;
        if (divisor != prices->divisors[layer])
            tp_mark_blocks(field, field->whole, TP_BLOCK_PRICE);
        prices->divisors[layer] = divisor;
    }
    return tp_spend(work, prices->block_count);
}

static void sum_layers(const tacpath_field *field, size_t index, size_t count, double *sums)
{
    for (size_t i = 0; i < count; i++)
        sums[i] = 1;
    for (size_t layer = 0; layer < field->prices.layer_count; layer++) {
        const double weight = field->prices.weights[layer];
        const double divisor = field->prices.divisors[layer];
        if (weight == 0 || field->prices.layers[layer].magnitude == 0)
            continue;
        double values[TP_BLOCK_SIDE];
        tp_layer_read(field, layer, index, count, values);
        for (size_t i = 0; i < count; i++)
            sums[i] += values[i] / divisor * weight;
    }
}

/* 0 if the cost is past a limit. */
static tp_cost to_units(const tacpath_field *field, double cost)
{
    const double units = cost * (double)TP_UNIT + 0.5;
    /* Without its threats a cell may fall below the limit that the true cost keeps. */
    if (field->is_calm && units < (double)TP_MIN_CELL_COST)
        return TP_MIN_CELL_COST;
    const bool within = units >= (double)TP_MIN_CELL_COST && units < (double)TP_MAX_CELL_COST + 1;
    return within ? (tp_cost)(int64_t)units : 0;
}

tp_cost tp_price_cell(const tacpath_field *field, size_t index, double threat)
{
    const struct tp_prices *prices = &field->prices;
    double sum = 1;
    for (size_t layer = 0; layer < prices->layer_count; layer++) {
        double value = threat;
        if (layer != TP_LAYER_THREAT)
            tp_layer_read(field, layer, index, 1, &value);
        sum += tp_layer_weigh(field, layer, value);
    }
    return to_units(field, sum);
}

tacpath_status tp_refuse_moving_cost(tacpath_point cell, tacpath_error *error)
{
    return tp_fail(
        error, TACPATH_ERROR_LIMIT,
        "as the threats move, the cost of cell %d,%d passes the limit of 0.001 to 1,000,000",
        cell.x, cell.y);
}

tacpath_status tp_refuse_normalize(tacpath_error *error)
{
    return tp_fail(
        error, TACPATH_ERROR_ARGUMENT,
        "costs cannot be foreseen with normalize on while threats move, since every tick "
        "would have its own scale: turn it off");
}

static void merge_costs(struct tp_cost_range *range, struct tp_cost_range other)
{
    if (other.cheapest < range->cheapest)
        range->cheapest = other.cheapest;
    if (other.dearest > range->dearest)
        range->dearest = other.dearest;
    range->total += other.total;
    range->walkable += other.walkable;
}

/* What pricing a block has found so far. */
struct findings {
    struct tp_cost_range range;
    tacpath_area dearer, cheaper;
};

/* Bit i of `cells` stands for the ith cell on from `first`. */
static void include_cells(tacpath_area *area, tacpath_point first, uint32_t cells)
{
    if (cells == 0)
        return;
    const int32_t left = (int32_t)tp_lowest_bit(cells);
    int32_t right = TP_BLOCK_SIDE - 1;
    while (!(cells >> right))
        right--;
    *area = tp_area_join(*area, (tacpath_area){first.x + left, first.y, right - left + 1, 1});
}

static void store_row(tp_cost *stored, const tp_cost *costs, tacpath_point first, size_t count,
                      struct findings *found)
{
    uint32_t dearer = 0;
    uint32_t cheaper = 0;
    for (size_t i = 0; i < count; i++) {
        /* Less one, a wall's 0 wraps round to the dearest of all. */
        dearer |= (uint32_t)(costs[i] - 1 > stored[i] - 1) << i;
        cheaper |= (uint32_t)(costs[i] - 1 < stored[i] - 1) << i;
        stored[i] = costs[i];
    }
    include_cells(&found->dearer, first, dearer);
    include_cells(&found->cheaper, first, cheaper);
}

static tacpath_status price_row(struct tp_work *work, tacpath_point first, size_t count,
                                struct findings *found)
{
    tacpath_field *field = work->field;
    const size_t index = tp_field_index(field, first);
    double sums[TP_BLOCK_SIDE];
    sum_layers(field, index, count, sums);

    tp_cost costs[TP_BLOCK_SIDE] = {0};
    tp_cost *stored = field->prices.cost + index;
    for (size_t i = 0; i < count; i++) {
        if (tp_field_is_wall(field, index + i))
            continue;
        costs[i] = to_units(field, sums[i]);
        if (costs[i] == 0)
            return tp_fail(work->error, TACPATH_ERROR_LIMIT,
                           "cell %d,%d costs %s, and the limit is from 0.001 to 1,000,000",
                           first.x + (int32_t)i, first.y, tp_format_number(sums[i]).text);
        merge_costs(&found->range, (struct tp_cost_range){costs[i], costs[i], sums[i], 1});
    }
    if (memcmp(stored, costs, count * sizeof *costs) != 0)
        store_row(stored, costs, first, count, found);
    return TACPATH_OK;
}

static tacpath_status price_block(struct tp_work *work, size_t block)
{
    tacpath_field *field = work->field;
    if (!tp_has_mark(field, block, TP_BLOCK_PRICE))
        return TACPATH_OK;
    const tacpath_area area = tp_block_area(field->whole, block);
    struct findings found = {.range.cheapest = UINT64_MAX};
    tacpath_status status = TACPATH_OK;
    for (int32_t y = area.y; y < area.y + area.height && status == TACPATH_OK; y++)
        status = price_row(work, (tacpath_point){area.x, y}, (size_t)area.width, &found);
    tp_log_add(&field->log, TP_CHANGE_DEARER, found.dearer);
    tp_log_add(&field->log, TP_CHANGE_CHEAPER, found.cheaper);
    field->prices.blocks[block].costs = found.range;
    tp_spend(work, TP_BLOCK_CELLS * field->prices.layer_count / TP_FIRST_USER_LAYER);
    return status;
}

static tacpath_status measure_costs(struct tp_work *work, size_t piece)
{
    (void)piece;
    struct tp_prices *prices = &work->field->prices;
    prices->range = (struct tp_cost_range){.cheapest = UINT64_MAX};
    for (size_t block = 0; block < prices->block_count; block++)
        merge_costs(&prices->range, prices->blocks[block].costs);
    if (prices->range.walkable == 0)
        prices->range = (struct tp_cost_range){TP_UNIT, TP_UNIT, 1, 1};
    return tp_spend(work, prices->block_count);
}

static void clear_marks(tacpath_field *field)
{
    struct tp_prices *prices = &field->prices;
    const unsigned kept = tp_threats_finish(field) ? TP_BLOCK_CAST_THREATS : 0;
    const size_t count = tp_count_blocks(field, ~kept);
    for (size_t block = 0; block < count; block++)
        prices->blocks[block].marks &= kept;
    prices->marks = kept;
}

tacpath_status tp_prices_build(struct tp_work *work)
{
    const struct tp_stage stages[] = {
        {.run = copy_settings},
        tp_copy_walls,
        tp_fit_unit,
        tp_measure_walls,
        tp_mark_shadows,
        tp_clear_threats,
        tp_cast_threats,
        {.count_pieces = count_blocks_to_price, .run = measure_block},
        {.count_pieces = once_if_pricing, .run = measure_layers},
        {.count_pieces = count_blocks_to_price, .run = price_block},
        {.count_pieces = once_if_pricing, .run = measure_costs},
    };
    const tacpath_status status =
        tp_job_run(&work->field->prices.job, stages, TP_COUNT(stages), work);
    if (status == TACPATH_OK)
        clear_marks(work->field);
    return status;
}

tp_cost tp_prices_usual_rise(const tacpath_field *field)
{
    /* A diagonal step away from the goal adds its own cost and as much again in estimate. */
    const struct tp_cost_range *range = &field->prices.range;
    const double mean = range->total / (double)range->walkable * (double)TP_UNIT;
    return (tp_cost)(2 * TP_SQRT2 * fmin((double)range->dearest, 2 * mean));
}
