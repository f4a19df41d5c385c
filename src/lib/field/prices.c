/*
 * An edit makes the blocks near it dirty, and every stage below looks at dirty blocks only. They
 * stay dirty until the last stage, so an edit in the middle of a build can simply restart it.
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
#include "lib/field/walls.h"
#include "lib/map/sight.h"

enum { BLOCK_CELLS = TP_BLOCK_SIDE * TP_BLOCK_SIDE };

bool tp_prices_init(tacpath_field *field)
{
    struct tp_prices *prices = &field->prices;
    prices->blocks_across = ((size_t)field->width + TP_BLOCK_SIDE - 1) / TP_BLOCK_SIDE;
    prices->block_count =
        prices->blocks_across * (((size_t)field->height + TP_BLOCK_SIDE - 1) / TP_BLOCK_SIDE);
    prices->blocks = tp_allocate(prices->block_count, sizeof *prices->blocks);
    prices->cost_memory =
        tp_allocate(field->cell_count + 2 * tp_field_margin(field), sizeof *prices->cost);
    prices->cost = prices->cost_memory ? prices->cost_memory + tp_field_margin(field) : NULL;
    prices->neighbours = tp_allocate(field->cell_count, sizeof *prices->neighbours);
    prices->wall_distance = tp_allocate(field->cell_count, sizeof *prices->wall_distance);
    return prices->blocks && prices->cost && prices->neighbours && prices->wall_distance;
}

void tp_prices_release(tacpath_field *field)
{
    struct tp_prices *prices = &field->prices;
    tp_free(prices->blocks);
    tp_free(prices->block_layers);
    tp_free(prices->cost_memory);
    tp_free(prices->neighbours);
    tp_free(prices->wall_distance);
    tp_free(prices->threat);
}

/* Sets `marks` on the blocks under the area, and returns those that any of them had. */
static unsigned mark_blocks(tacpath_field *field, tacpath_area area, unsigned marks)
{
    unsigned had = 0;
    for (int32_t y = area.y - area.y % TP_BLOCK_SIDE; y < area.y + area.height; y += TP_BLOCK_SIDE)
        for (int32_t x = area.x - area.x % TP_BLOCK_SIDE; x < area.x + area.width;
             x += TP_BLOCK_SIDE) {
            struct tp_block *block = tp_block_at(field, x, y);
            had |= block->marks;
            block->marks |= marks;
        }
    return had;
}

static bool has_mark(tacpath_field *field, tacpath_area area, enum tp_block_mark mark)
{
    return mark_blocks(field, area, 0) & mark;
}

static bool is_dirty(const tacpath_field *field, size_t block)
{
    return field->prices.blocks[block].marks & TP_BLOCK_DIRTY;
}

void tp_prices_spoil(tacpath_field *field, tacpath_area area, bool walls_changed)
{
    if (walls_changed) {
        mark_blocks(field, area, TP_BLOCK_NEW_WALLS);
        area = tp_area_widen(field, area, tp_walls_reach(field->map));
    }
    mark_blocks(field, area, TP_BLOCK_DIRTY);
    tp_job_restart(&field->prices.job);
    field->edition++;
}

static size_t count_blocks(const tacpath_field *field)
{
    return field->prices.block_count;
}

static size_t count_threats(const tacpath_field *field)
{
    return field->is_calm ? 0 : field->map->threat_count;
}

static tacpath_status make_room(struct tp_work *work, size_t piece)
{
    (void)piece;
    tacpath_field *field = work->field;
    struct tp_prices *prices = &field->prices;
    if (count_threats(field) > 0 && !prices->threat) {
        prices->threat = tp_allocate(field->cell_count, sizeof *prices->threat);
        if (!prices->threat)
            return tp_fail_memory(work->error);
        mark_blocks(field, tacpath_map_area(field->map), TP_BLOCK_DIRTY);
    }
    /* This also makes every block of a new field dirty. */
    if (prices->layer_count != field->map->layer_count) {
        struct tp_layer_range *ranges = tp_resize(
            prices->block_layers, prices->block_count * field->map->layer_count, sizeof *ranges);
        if (!ranges)
            return tp_fail_memory(work->error);
        prices->block_layers = ranges;
        prices->layer_count = field->map->layer_count;
        mark_blocks(field, tacpath_map_area(field->map), TP_BLOCK_DIRTY);
    }
    field->rays.repairs_left = 64 + field->cell_count / 1024;
    return TACPATH_OK;
}

/* A wall that comes or goes moves the shadows of the threats near it. */
static tacpath_status spoil_shadows(struct tp_work *work, size_t threat)
{
    tacpath_field *field = work->field;
    const tacpath_area reach = tp_threat_reach(field->map, &field->map->threats[threat]);
    if (field->map->sight && has_mark(field, reach, TP_BLOCK_NEW_WALLS))
        mark_blocks(field, reach, TP_BLOCK_DIRTY);
    return tp_spend(work, 1 + (uint64_t)(reach.width * reach.height / BLOCK_CELLS));
}

static tacpath_status survey_block(struct tp_work *work, size_t block)
{
    tacpath_field *field = work->field;
    if (!is_dirty(field, block))
        return TACPATH_OK;
    const tacpath_area area = tp_block_area(field, block);
    tp_walls_survey(work, area);
    for (int32_t y = area.y; field->prices.threat && y < area.y + area.height; y++)
        memset(field->prices.threat + tp_field_index(field, (tacpath_point){area.x, y}), 0,
               (size_t)area.width * sizeof *field->prices.threat);
    return TACPATH_OK;
}

static void add_threat(void *context, tacpath_point cell, double value)
{
    tacpath_field *field = context;
    if (tp_block_at(field, cell.x, cell.y)->marks & TP_BLOCK_DIRTY)
        field->prices.threat[tp_field_index(field, cell)] += value;
}

/* Summing afresh in the threats' order makes a repaired cell equal a new one to the last bit. */
static tacpath_status cast_threat(struct tp_work *work, size_t threat)
{
    tacpath_field *field = work->field;
    const tacpath_area reach = tp_threat_reach(field->map, &field->map->threats[threat]);
    if (!has_mark(field, reach, TP_BLOCK_DIRTY))
        return tp_spend(work, 1);
    tp_threat_cast(field->map, &field->map->threats[threat], add_threat, field);
    return tp_spend(work, (uint64_t)reach.width * (uint64_t)reach.height);
}

static tacpath_status measure_block(struct tp_work *work, size_t block)
{
    struct tp_prices *prices = &work->field->prices;
    if (!is_dirty(work->field, block))
        return TACPATH_OK;
    for (size_t layer = 0; layer < prices->layer_count; layer++)
        prices->block_layers[block * prices->layer_count + layer] =
            tp_layer_measure(work->field, layer, tp_block_area(work->field, block));
    return tp_spend(work, BLOCK_CELLS * prices->layer_count / TP_FIRST_USER_LAYER);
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
            mark_blocks(field, tacpath_map_area(field->map), TP_BLOCK_DIRTY);
        prices->divisors[layer] = divisor;
    }
    return tp_spend(work, prices->block_count);
}

static void sum_layers(const tacpath_field *field, size_t index, size_t count, double *sums)
{
    for (size_t i = 0; i < count; i++)
        sums[i] = 1;
    for (size_t layer = 0; layer < field->prices.layer_count; layer++) {
        const double weight = tp_field_weight(field, layer);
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

static void merge_costs(struct tp_cost_range *range, struct tp_cost_range other)
{
    if (other.cheapest < range->cheapest)
        range->cheapest = other.cheapest;
    if (other.dearest > range->dearest)
        range->dearest = other.dearest;
    range->total += other.total;
    range->walkable += other.walkable;
}

static tacpath_status price_row(struct tp_work *work, tacpath_point first, size_t count,
                                struct tp_cost_range *range)
{
    tacpath_field *field = work->field;
    const size_t index = tp_field_index(field, first);
    double sums[TP_BLOCK_SIDE];
    sum_layers(field, index, count, sums);

    tp_cost costs[TP_BLOCK_SIDE] = {0};
    tp_cost *stored = field->prices.cost + index;
    bool some_fell = false;
    for (size_t i = 0; i < count; i++) {
        if (tp_field_is_wall(field, index + i))
            continue;
        costs[i] = to_units(field, sums[i]);
        if (costs[i] == 0)
            return tp_fail(work->error, TACPATH_ERROR_LIMIT,
                           "cell %d,%d costs %s, and the limit is from 0.001 to 1,000,000",
                           first.x + (int32_t)i, first.y, tp_format_number(sums[i]).text);
        some_fell |= stored[i] == 0 || costs[i] < stored[i];
        merge_costs(range, (struct tp_cost_range){costs[i], costs[i], sums[i], 1});
    }
    if (memcmp(stored, costs, count * sizeof *costs) != 0) {
        memcpy(stored, costs, count * sizeof *costs);
        tp_field_costs_changed(field, some_fell);
    }
    return TACPATH_OK;
}

static tacpath_status price_block(struct tp_work *work, size_t block)
{
    if (!is_dirty(work->field, block))
        return TACPATH_OK;
    const tacpath_area area = tp_block_area(work->field, block);
    struct tp_cost_range range = {.cheapest = UINT64_MAX};
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const tacpath_status status =
            price_row(work, (tacpath_point){area.x, y}, (size_t)area.width, &range);
        if (status != TACPATH_OK)
            return status;
    }
    work->field->prices.blocks[block].costs = range;
    return tp_spend(work, BLOCK_CELLS * work->field->prices.layer_count / TP_FIRST_USER_LAYER);
}

static tacpath_status finish(struct tp_work *work, size_t piece)
{
    (void)piece;
    struct tp_prices *prices = &work->field->prices;
    prices->range = (struct tp_cost_range){.cheapest = UINT64_MAX};
    for (size_t block = 0; block < prices->block_count; block++) {
        merge_costs(&prices->range, prices->blocks[block].costs);
        prices->blocks[block].marks = 0;
    }
    if (prices->range.walkable == 0)
        prices->range = (struct tp_cost_range){TP_UNIT, TP_UNIT, 1, 1};
    return tp_spend(work, prices->block_count);
}

tacpath_status tp_prices_build(struct tp_work *work)
{
    static const struct tp_stage stages[] = {
        {NULL, make_room},
        {count_threats, spoil_shadows},
        {count_blocks, survey_block},
        {count_threats, cast_threat},
        {count_blocks, measure_block},
        {NULL, measure_layers},
        {count_blocks, price_block},
        {NULL, finish},
    };
    return tp_job_run(&work->field->prices.job, stages, TP_COUNT(stages), work);
}

tp_cost tp_prices_usual_rise(const tacpath_field *field)
{
    /* A diagonal step away from the goal adds its own cost and as much again in estimate. */
    const struct tp_cost_range *range = &field->prices.range;
    const double mean = range->total / (double)range->walkable * (double)TP_UNIT;
    return (tp_cost)(2 * TP_SQRT2 * fmin((double)range->dearest, 2 * mean));
}
