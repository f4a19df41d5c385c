/*
 * A threat that moves touches a small part of each of several blocks. So the ranges that it can
 * change are also kept for each patch of a block, and only the touched patches are read again.
 */
#include "lib/field/ranges.h"

#include <math.h>

#include "base/alloc.h"
#include "lib/field/blocks.h"
#include "lib/field/layers.h"

enum {
    PATCH_WIDTH = 8,
    PATCH_HEIGHT = 8,
    PATCHES_ACROSS = TP_BLOCK_SIDE / PATCH_WIDTH,
    PATCHES = PATCHES_ACROSS * TP_BLOCK_SIDE / PATCH_HEIGHT
};

struct tp_patch {
    struct tp_layer_range threat;
    struct tp_cost_range costs;
};

bool tp_ranges_init(tacpath_field *field)
{
    struct tp_prices *prices = &field->prices;
    prices->patches = tp_allocate(prices->block_count * PATCHES, sizeof *prices->patches);
    return prices->patches != NULL;
}

bool tp_ranges_resize(tacpath_field *field)
{
    struct tp_prices *prices = &field->prices;
    struct tp_layer_range *ranges = tp_resize(
        prices->block_layers, prices->block_count * field->map->layer_count, sizeof *ranges);
    prices->block_layers = ranges ? ranges : prices->block_layers;
    return ranges != NULL;
}

void tp_ranges_release(tacpath_field *field)
{
    tp_free(field->prices.patches);
    tp_free(field->prices.block_layers);
}

static void merge_layers(struct tp_layer_range *range, struct tp_layer_range other)
{
    range->least = other.least < range->least ? other.least : range->least;
    range->least_nonzero =
        other.least_nonzero < range->least_nonzero ? other.least_nonzero : range->least_nonzero;
    range->magnitude = other.magnitude > range->magnitude ? other.magnitude : range->magnitude;
}

static void merge_costs(struct tp_cost_range *range, struct tp_cost_range other)
{
    range->cheapest = other.cheapest < range->cheapest ? other.cheapest : range->cheapest;
    range->dearest = other.dearest > range->dearest ? other.dearest : range->dearest;
    range->total += other.total;
    range->walkable += other.walkable;
}

/* Whether it is known to add nothing, without a look at its cells. */
static bool is_empty(const tacpath_field *field, size_t layer)
{
    if (layer == TP_LAYER_HUG)
        return field->map->hug_count == 0;
    return layer == TP_LAYER_THREAT && (!field->prices.threat || field->prices.weights[layer] == 0);
}

static struct tp_layer_range range_of_layer(const tacpath_field *field, size_t layer,
                                            tacpath_area area)
{
    if (is_empty(field, layer))
        return (struct tp_layer_range){0, INFINITY, 0};

    /* Added to a value, these leave it out of a minimum with no branch to mispredict. */
    static const double if_left_out[] = {0, INFINITY};
    struct tp_layer_range range = {INFINITY, INFINITY, 0};
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const size_t index = tp_field_index(field, (tacpath_point){area.x, y});
        double room[TP_BLOCK_SIDE];
        const double *values = tp_layer_row(field, layer, index, (size_t)area.width, room);
        for (size_t i = 0; i < (size_t)area.width; i++) {
            const double at_wall = if_left_out[tp_field_is_wall(field, index + i)];
            const double value = values[i] + at_wall, size = fabs(values[i]);
            merge_layers(&range, (struct tp_layer_range){value, value + if_left_out[!(size > 0)],
                                                         size - at_wall});
        }
    }
    return range;
}

static struct tp_cost_range range_of_costs(const tacpath_field *field, tacpath_area area)
{
    /* Less one, a wall's 0 wraps round to the dearest of all. */
    tp_cost cheapest = UINT64_MAX - 1, dearest = 0, total = 0;
    size_t walkable = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const tp_cost *costs =
            field->prices.cost + tp_field_index(field, (tacpath_point){area.x, y});
        for (int32_t i = 0; i < area.width; i++) {
            cheapest = costs[i] - 1 < cheapest ? costs[i] - 1 : cheapest;
            dearest = costs[i] > dearest ? costs[i] : dearest;
            total += costs[i];
            walkable += costs[i] > 0;
        }
    }
    return (struct tp_cost_range){cheapest + 1, dearest, (double)total, walkable};
}

/* Steps through the patches of a block that lie on the map. */
struct patch_walk {
    tacpath_area block, priced;
    struct tp_patch *patches;
    int32_t next;

    struct tp_patch *patch;
    tacpath_area area;
    bool is_touched;
};

static struct patch_walk walk_patches(const tacpath_field *field, size_t block)
{
    return (struct patch_walk){.block = tp_block_area(field->whole, block),
                               .priced = tp_area_to_price(field, block),
                               .patches = field->prices.patches + block * PATCHES};
}

static bool next_patch(struct patch_walk *walk)
{
    for (; walk->next < PATCHES; walk->next++) {
        const tacpath_area area = {walk->block.x + walk->next % PATCHES_ACROSS * PATCH_WIDTH,
                                   walk->block.y + walk->next / PATCHES_ACROSS * PATCH_HEIGHT,
                                   PATCH_WIDTH, PATCH_HEIGHT};
        if (!tp_areas_overlap(area, walk->block))
            continue;
        walk->patch = &walk->patches[walk->next++];
        walk->area = tp_area_meet(area, walk->block);
        walk->is_touched = tp_areas_overlap(area, walk->priced);
        return true;
    }
    return false;
}

static struct tp_layer_range range_of_threats(const tacpath_field *field, size_t block)
{
    struct tp_layer_range range = {INFINITY, INFINITY, 0};
    for (struct patch_walk walk = walk_patches(field, block); next_patch(&walk);) {
        if (walk.is_touched)
            walk.patch->threat = range_of_layer(field, TP_LAYER_THREAT, walk.area);
        merge_layers(&range, walk.patch->threat);
    }
    return range;
}

void tp_measure_costs(tacpath_field *field, size_t block)
{
    struct tp_cost_range range = {.cheapest = UINT64_MAX};
    for (struct patch_walk walk = walk_patches(field, block); next_patch(&walk);) {
        if (walk.is_touched)
            walk.patch->costs = range_of_costs(field, walk.area);
        merge_costs(&range, walk.patch->costs);
    }
    field->prices.blocks[block].costs = range;
}

static tacpath_status measure_block(struct tp_work *work, size_t block)
{
    const tacpath_field *field = work->field;
    const tacpath_area area = tp_area_to_price(field, block);
    if (area.width == 0)
        return TACPATH_OK;
    struct tp_layer_range *ranges = field->prices.block_layers + block * field->prices.layer_count;
    if (!is_empty(field, TP_LAYER_THREAT))
        tp_prefetch_area(field, field->prices.threat, sizeof(double), area);
    ranges[TP_LAYER_THREAT] = range_of_threats(field, block);
    const size_t layers = tp_has_mark(field, block, TP_BLOCK_PRICE) ? field->prices.layer_count : 1;
    for (size_t layer = 0; layers > 1 && layer < layers; layer++)
        if (layer != TP_LAYER_THREAT)
            ranges[layer] = range_of_layer(field, layer, area);
    return tp_spend(work, tp_area_cells(area) * layers / TP_FIRST_USER_LAYER);
}

const struct tp_stage tp_measure_layers = {.count_pieces = tp_count_blocks_to_price,
                                           .run = measure_block};

static tacpath_status merge_all_layers(struct tp_work *work, size_t piece)
{
    (void)piece;
    tacpath_field *field = work->field;
    struct tp_prices *prices = &field->prices;
    for (size_t layer = 0; layer < prices->layer_count; layer++) {
        struct tp_layer_range range = prices->block_layers[layer];
        for (size_t block = 1; block < prices->block_count; block++)
            merge_layers(&range, prices->block_layers[block * prices->layer_count + layer]);
        prices->layers[layer] = range;

        const double divisor = field->map->normalize && range.magnitude > 0 ? range.magnitude : 1;
        if (divisor != prices->divisors[layer])
            tp_mark_blocks(field, field->whole, TP_BLOCK_PRICE);
        prices->divisors[layer] = divisor;
    }
    return tp_spend(work, prices->block_count);
}

const struct tp_stage tp_merge_layers = {.count_pieces = tp_once_if_pricing,
                                         .run = merge_all_layers};

static tacpath_status merge_all_costs(struct tp_work *work, size_t piece)
{
    (void)piece;
    struct tp_prices *prices = &work->field->prices;
    prices->range = (struct tp_cost_range){.cheapest = UINT64_MAX};
    for (size_t block = 0; block < prices->block_count; block++)
        merge_costs(&prices->range, prices->blocks[block].costs);
    if (prices->range.walkable == 0)
        prices->range = (struct tp_cost_range){TP_UNIT, TP_UNIT, TP_UNIT, 1};
    return tp_spend(work, prices->block_count);
}

const struct tp_stage tp_merge_costs = {.count_pieces = tp_once_if_pricing, .run = merge_all_costs};
