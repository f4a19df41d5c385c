/*
 * No cost depends on threats of weight 0. So once such a layer has been built, changes only mark
 * their blocks, and the next reader casts them.
 */
#include "lib/field/threats.h"

#include <stdatomic.h>
#include <string.h>

#include "base/alloc.h"
#include "base/array.h"
#include "lib/field/blocks.h"
#include "lib/map/sight.h"

enum { LAYER_CURRENT, LAYER_BEHIND, LAYER_BEING_CAST };

struct tp_threats {
    struct tp_threat *list;
    size_t count, capacity;
    uint64_t reach; /* the cells in range of each, summed */
    bool sight, was_built;
    atomic_int state;
};

void tp_threats_mark(tacpath_field *field, tacpath_area area)
{
    const tacpath_area under = tp_blocks_under(area);
    for (int32_t row = under.y; row < under.y + under.height; row++) {
        for (int32_t column = under.x; column < under.x + under.width; column++) {
            struct tp_block *block = tp_block_at(field, column, row);
            const tacpath_area part =
                tp_area_meet(area, (tacpath_area){column * TP_BLOCK_SIDE, row * TP_BLOCK_SIDE,
                                                  TP_BLOCK_SIDE, TP_BLOCK_SIDE});
            block->recast =
                block->marks & TP_BLOCK_CAST_THREATS ? tp_area_join(block->recast, part) : part;
        }
    }
    tp_mark_blocks(field, area, TP_BLOCK_CAST_THREATS);
}

static bool make_layer(tacpath_field *field)
{
    struct tp_threats *threats = tp_allocate(1, sizeof *threats);
    double *values = tp_allocate(field->cell_count, sizeof *values);
    if (!threats || !values) {
        tp_free(threats);
        tp_free(values);
        return false;
    }
    atomic_init(&threats->state, LAYER_CURRENT);
    field->prices.threats = threats;
    field->prices.threat = values;
    tp_threats_mark(field, field->whole);
    return true;
}

bool tp_threats_copy(tacpath_field *field)
{
    const tacpath_map *map = field->map;
    if (!field->prices.threats && (map->threat_count == 0 || field->calm_of))
        return true;
    if (!field->prices.threats && !make_layer(field))
        return false;

    struct tp_threats *threats = field->prices.threats;
    struct tp_threat *list =
        tp_reserve(threats->list, &threats->capacity, map->threat_count + 1, sizeof *list);
    if (!list)
        return false;
    threats->list = list;
    threats->count = map->threat_count;
    threats->sight = map->sight;
    threats->reach = 0;
    for (size_t i = 0; i < threats->count; i++) {
        list[i] = tp_guard_at(&map->threats[i], map->time);
        threats->reach += tp_area_cells(tp_threat_reach(map, &list[i]));
    }
    return true;
}

void tp_threats_release(tacpath_field *field)
{
    if (field->prices.threats)
        tp_free(field->prices.threats->list);
    tp_free(field->prices.threats);
    tp_free(field->prices.threat);
}

static bool is_weighed(const tacpath_field *field)
{
    return field->prices.weights[TP_LAYER_THREAT] > 0;
}

static bool casts_now(const tacpath_field *field)
{
    return field->prices.threats && (field->prices.marks & TP_BLOCK_CAST_THREATS) &&
           (is_weighed(field) || !field->prices.threats->was_built);
}

static size_t count_shadow_casters(const tacpath_field *field)
{
    const bool shadows_moved = field->prices.marks & TP_BLOCK_NEW_SHADOWS;
    return field->prices.threats && shadows_moved ? field->prices.threats->count : 0;
}

static tacpath_status mark_shadows(struct tp_work *work, size_t threat)
{
    tacpath_field *field = work->field;
    const tacpath_area reach = tp_threat_reach(field->map, &field->prices.threats->list[threat]);
    if (field->prices.threats->sight && tp_any_has_mark(field, reach, TP_BLOCK_NEW_SHADOWS))
        tp_threats_mark(field, reach);
    return tp_spend(work, 1 + tp_area_cells(reach) / TP_BLOCK_CELLS);
}

const struct tp_stage tp_mark_shadows = {.count_pieces = count_shadow_casters, .run = mark_shadows};

static void clear_area(const tacpath_field *field, tacpath_area area)
{
    for (int32_t y = area.y; y < area.y + area.height; y++)
        memset(field->prices.threat + tp_field_index(field, (tacpath_point){area.x, y}), 0,
               (size_t)area.width * sizeof *field->prices.threat);
}

static size_t count_blocks_to_clear(const tacpath_field *field)
{
    return casts_now(field) ? field->prices.block_count : 0;
}

static tacpath_status clear_block(struct tp_work *work, size_t block)
{
    tacpath_field *field = work->field;
    if (!tp_has_mark(field, block, TP_BLOCK_CAST_THREATS))
        return TACPATH_OK;
    const tacpath_area area = field->prices.blocks[block].recast;
    clear_area(field, area);
    if (is_weighed(field))
        tp_mark_blocks(field, area, TP_BLOCK_PRICE_THREATS);
    return tp_spend(work, (uint64_t)area.height);
}

const struct tp_stage tp_clear_threats = {.count_pieces = count_blocks_to_clear,
                                          .run = clear_block};

static void add_threat(const void *context, tacpath_point cell, double value)
{
    const tacpath_field *field = context;
    field->prices.threat[tp_field_index(field, cell)] += value;
}

static void add_threat_where_marked(const void *context, tacpath_point cell, double value)
{
    const struct tp_block *block =
        tp_block_at(context, cell.x / TP_BLOCK_SIDE, cell.y / TP_BLOCK_SIDE);
    if (block->marks & TP_BLOCK_CAST_THREATS && tp_area_has(block->recast, cell))
        add_threat(context, cell, value);
}

static uint64_t count_marked_cells(const tacpath_field *field, tacpath_area area)
{
    const tacpath_area under = tp_blocks_under(area);
    uint64_t count = 0;
    for (int32_t row = under.y; row < under.y + under.height; row++) {
        for (int32_t column = under.x; column < under.x + under.width; column++) {
            const struct tp_block *block = tp_block_at(field, column, row);
            if (block->marks & TP_BLOCK_CAST_THREATS && tp_areas_overlap(block->recast, area))
                count += tp_area_cells(tp_area_meet(block->recast, area));
        }
    }
    return count;
}

/*
 * Returns the work done. Marked parts are summed afresh, in the threats' order, so that a repaired
 * cell equals a new one to the last bit.
 */
static uint64_t cast(const tacpath_field *field, size_t index)
{
    const struct tp_threat *threat = &field->prices.threats->list[index];
    const tacpath_area reach = tp_threat_reach(field->map, threat);
    const uint64_t marked = count_marked_cells(field, reach);
    if (marked == 0)
        return 1;
    tp_threat_cast(field->map, field->prices.ground, field->prices.threats->sight, threat,
                   marked == tp_area_cells(reach) ? add_threat : add_threat_where_marked, field);
    return tp_area_cells(reach);
}

static size_t count_threats_to_cast(const tacpath_field *field)
{
    return casts_now(field) ? field->prices.threats->count : 0;
}

static tacpath_status cast_threat(struct tp_work *work, size_t threat)
{
    return tp_spend(work, cast(work->field, threat));
}

static double share_of_casting(const tacpath_field *field)
{
    const struct tp_threats *threats = field->prices.threats;
    return threats ? (double)threats->reach / (double)field->cell_count : 0;
}

const struct tp_stage tp_cast_threats = {count_threats_to_cast, cast_threat, share_of_casting};

bool tp_threats_finish(tacpath_field *field)
{
    struct tp_threats *threats = field->prices.threats;
    if (!threats)
        return false;
    const bool is_behind = (field->prices.marks & TP_BLOCK_CAST_THREATS) && !casts_now(field);
    atomic_store(&threats->state, is_behind ? LAYER_BEHIND : LAYER_CURRENT);
    threats->was_built = true;
    return is_behind;
}

static void cast_marked_blocks(const tacpath_field *field)
{
    const struct tp_prices *prices = &field->prices;
    for (size_t block = 0; block < prices->block_count; block++)
        if (tp_has_mark(field, block, TP_BLOCK_CAST_THREATS))
            clear_area(field, prices->blocks[block].recast);
    for (size_t threat = 0; threat < prices->threats->count; threat++)
        cast(field, threat);
    for (size_t block = 0; block < prices->block_count; block++)
        prices->blocks[block].marks = 0;
}

const double *tp_threats_read(const tacpath_field *field)
{
    struct tp_threats *threats = field->prices.threats;
    if (!threats || !field->prices.job.done)
        return field->prices.threat;
    /* One thread casts while the others wait. They spin, because the library has only libc. */
    for (int state = 0; (state = atomic_load(&threats->state)) != LAYER_CURRENT;) {
        if (state == LAYER_BEHIND &&
            atomic_compare_exchange_strong(&threats->state, &state, LAYER_BEING_CAST)) {
            cast_marked_blocks(field);
            atomic_store(&threats->state, LAYER_CURRENT);
        }
    }
    return field->prices.threat;
}

double tp_threat_at(const tacpath_field *field, tacpath_point cell, int64_t tick)
{
    const tacpath_map *map = field->map;
    double sum = 0;
    for (size_t i = 0; i < map->threat_count; i++) {
        if (!tp_area_has(tp_guard_reach(field->whole, &map->threats[i]), cell))
            continue;
        const struct tp_threat threat = tp_guard_at(&map->threats[i], tick);
        if (tp_threat_sees(map, field->prices.ground, &threat, cell))
            sum += tp_threat_value(&threat, cell);
    }
    return sum;
}
