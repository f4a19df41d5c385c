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

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "base/number.h"
#include "lib/field/blocks.h"
#include "lib/field/layers.h"
#include "lib/field/ranges.h"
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
           prices->ground && tp_ranges_init(field);
}

void tp_prices_release(tacpath_field *field)
{
    struct tp_prices *prices = &field->prices;
    tp_free(prices->blocks);
    tp_free(prices->cost_memory);
    tp_free(prices->neighbours);
    tp_free(prices->wall_distance);
    tp_free(prices->ground);
    tp_ranges_release(field);
    tp_threats_release(field);
}

void tp_prices_take_edits(tacpath_field *field)
{
    static const unsigned marks[TP_CHANGE_KINDS] = {
        [TP_CHANGE_WALLS] = TP_BLOCK_COPY_WALLS | TP_BLOCK_PRICE,
        [TP_CHANGE_VALUES] = TP_BLOCK_MEASURE_WALLS | TP_BLOCK_PRICE, /* hug levels are values */
    };
    for (struct tp_change change; tp_log_next(&field->map->log, &field->map_cursor, &change);) {
        if (change.kind == TP_CHANGE_THREATS || change.kind == TP_CHANGE_TIME)
            tp_threats_mark(field, change.area);
        else
            tp_mark_blocks(field, change.area, marks[change.kind]);
        field->world_edition += change.kind != TP_CHANGE_TIME;
    }
    tp_job_restart(&field->prices.job);
}

static double next_weight(const tacpath_field *field, size_t layer)
{
    if (!field->calm_of)
        return tp_field_weight(field, layer);
    return layer == TP_LAYER_THREAT ? 0 : field->calm_of->prices.weights[layer];
}

static tacpath_status copy_settings(struct tp_work *work, size_t piece)
{
    (void)piece;
    tacpath_field *field = work->field;
    struct tp_prices *prices = &field->prices;
    const struct tp_unit *unit =
        field->calm_of ? &field->calm_of->prices.unit : tp_map_unit(field->map, field->unit);
    if (!unit)
        return tp_refuse_unit(field->map, tp_span_of(field->unit), work->error);
    /* These two also mark every block of a new field. */
    if (unit->size != prices->unit.size)
        tp_mark_blocks(field, field->whole, TP_BLOCK_FIT_UNIT);
    prices->unit = *unit;
    if (prices->layer_count != field->map->layer_count) {
        if (!tp_ranges_resize(field))
            return tp_fail_memory(work->error);
        prices->layer_count = field->map->layer_count;
        tp_mark_blocks(field, field->whole, TP_BLOCK_COPY_WALLS | TP_BLOCK_PRICE);
    }
    for (size_t layer = 0; layer < prices->layer_count; layer++) {
        if (prices->weights[layer] != next_weight(field, layer))
            tp_mark_blocks(field, field->whole, TP_BLOCK_PRICE);
        prices->weights[layer] = next_weight(field, layer);
    }
    return tp_threats_copy(field) ? TACPATH_OK : tp_fail_memory(work->error);
}

static tacpath_status weigh_tiles_and_hug(struct tp_work *work, size_t piece)
{
    (void)piece;
    tacpath_field *field = work->field;
    for (size_t byte = 0; byte <= UINT8_MAX; byte++) {
        field->prices.by_tile[byte] =
            tp_layer_weigh(field, TP_LAYER_TERRAIN, tp_tile_terrain(field, byte % TP_CLOSED));
        field->prices.by_distance[byte] =
            tp_layer_weigh(field, TP_LAYER_HUG, tp_hug_at(field, byte));
    }
    return tp_spend(work, UINT8_MAX);
}

/* Layers are added in their order, so that every way to a cost gives the same last bit. */
static void sum_layers(const tacpath_field *field, size_t index, size_t count, double *sums)
{
    const struct tp_prices *prices = &field->prices;
    const bool has_tiles = !field->map->layers[TP_LAYER_TERRAIN].values;
    const uint8_t *tiles = field->map->tiles + index, *distances = prices->wall_distance + index;
    for (size_t i = 0; i < count; i++)
        sums[i] = has_tiles ? 1 + prices->by_tile[tiles[i]] + prices->by_distance[distances[i]] : 1;
    for (size_t layer = has_tiles ? TP_LAYER_THREAT : 0; layer < prices->layer_count; layer++) {
        const double weight = prices->weights[layer];
        const double divisor = prices->divisors[layer];
        if (weight == 0 || prices->layers[layer].magnitude == 0)
            continue;
        double room[TP_BLOCK_SIDE];
        const double *values = tp_layer_row(field, layer, index, count, room);
        /* Division is slow, and seldom needed. */
        if (divisor == 1)
            for (size_t i = 0; i < count; i++)
                sums[i] += values[i] * weight;
        else
            for (size_t i = 0; i < count; i++)
                sums[i] += values[i] / divisor * weight;
    }
}

/* 0 if the cost is past a limit. */
static tp_cost to_units(double cost)
{
    const double units = cost * (double)TP_UNIT + 0.5;
    const bool within = units >= (double)TP_MIN_CELL_COST && units < (double)TP_MAX_CELL_COST + 1;
    return within ? (tp_cost)(int64_t)units : 0;
}

/* Whatever its sum, a calm cell is within the limits, and no dearer than the true one. */
static tp_cost calm_cost(const tacpath_field *calm, size_t index, double sum)
{
    const tp_cost cost = to_units(fmin(fmax(sum, TACPATH_MIN_CELL_COST), TACPATH_MAX_CELL_COST));
    const tp_cost true_cost = calm->calm_of->prices.cost[index];
    return true_cost > 0 && true_cost < cost ? true_cost : cost;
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
    return to_units(sum);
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

/* The cells of a block whose costs have changed one way: a bit for each column and each row. */
struct changes {
    uint32_t columns, rows;
};

static void log_changes(tacpath_field *field, enum tp_change_kind kind, tacpath_area area,
                        struct changes changes)
{
    if (changes.rows == 0)
        return;
    const int32_t left = (int32_t)tp_lowest_bit(changes.columns);
    const int32_t top = (int32_t)tp_lowest_bit(changes.rows);
    while (!(changes.columns >> (area.width - 1)))
        area.width--;
    while (!(changes.rows >> (area.height - 1)))
        area.height--;
    tp_log_add(&field->log, kind,
               (tacpath_area){area.x + left, area.y + top, area.width - left, area.height - top});
}

static tacpath_status price_row(struct tp_work *work, tacpath_area area, int32_t row,
                                struct changes *dearer, struct changes *cheaper)
{
    const tacpath_field *field = work->field;
    const size_t index = tp_field_index(field, (tacpath_point){area.x, area.y + row});
    double sums[TP_BLOCK_SIDE];
    sum_layers(field, index, (size_t)area.width, sums);

    /* Walls and changes come in no order that the processor can guess, so neither is a branch. */
    const bool is_calm = field->calm_of != NULL;
    const uint8_t *distances = field->prices.wall_distance + index;
    tp_cost *stored = field->prices.cost + index;
    uint32_t rose = 0, fell = 0;
    int32_t i = 0;
    for (uint32_t bit = 1; i < area.width; i++, bit *= 2) {
        const tp_cost walkable = -(tp_cost)(distances[i] > 0);
        const tp_cost cost =
            walkable & (is_calm ? calm_cost(field, index + (size_t)i, sums[i]) : to_units(sums[i]));
        if (cost < (walkable & 1))
            break;
        /* Less one, a wall's 0 wraps round to the dearest of all. */
        rose |= bit & -(uint32_t)(cost - 1 > stored[i] - 1);
        fell |= bit & -(uint32_t)(cost - 1 < stored[i] - 1);
        stored[i] = cost;
    }
    *dearer = (struct changes){dearer->columns | rose, dearer->rows | (uint32_t)(rose != 0) << row};
    *cheaper =
        (struct changes){cheaper->columns | fell, cheaper->rows | (uint32_t)(fell != 0) << row};
    if (i >= area.width)
        return TACPATH_OK;
    return tp_fail(work->error, TACPATH_ERROR_LIMIT,
                   "cell %d,%d costs %s, and the limit is from 0.001 to 1,000,000", area.x + i,
                   area.y + row, tp_format_number(sums[i]).text);
}

static tacpath_status price_block(struct tp_work *work, size_t block)
{
    tacpath_field *field = work->field;
    const tacpath_area area = tp_area_to_price(field, block);
    if (area.width == 0)
        return TACPATH_OK;
    tp_prefetch_area(field, field->prices.cost, sizeof(tp_cost), area);
    if (field->prices.threat)
        tp_prefetch_area(field, field->prices.threat, sizeof(double), area);
    struct changes dearer = {0}, cheaper = {0};
    tacpath_status status = TACPATH_OK;
    for (int32_t row = 0; row < area.height && status == TACPATH_OK; row++)
        status = price_row(work, area, row, &dearer, &cheaper);
    log_changes(field, TP_CHANGE_DEARER, area, dearer);
    log_changes(field, TP_CHANGE_CHEAPER, area, cheaper);
    tp_measure_costs(field, block);
    tp_spend(work, tp_area_cells(area) * field->prices.layer_count / TP_FIRST_USER_LAYER);
    return status;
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
        tp_measure_layers,
        tp_merge_layers,
        {.count_pieces = tp_once_if_pricing, .run = weigh_tiles_and_hug},
        {.count_pieces = tp_count_blocks_to_price, .run = price_block},
        tp_merge_costs,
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
    const double mean = range->total / (double)range->walkable;
    return (tp_cost)(2 * TP_SQRT2 * fmin((double)range->dearest, 2 * mean));
}
