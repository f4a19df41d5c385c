#include "lib/field/walls.h"

#include <string.h>

#include "lib/field/blocks.h"
#include "lib/map/sight.h"

enum { MAX_SIDE = TP_BLOCK_SIDE + 2 * TACPATH_MAX_HUG_LEVELS + 2, FAR = 254, OUTSIDE = 255 };

/* A copy of a block and its surroundings, inside a border that saves checking for edges. */
struct window {
    tacpath_area area;
    ptrdiff_t stride;
    uint8_t distance[MAX_SIDE * MAX_SIDE];
};

static uint8_t ground_at(const tacpath_field *field, size_t index)
{
    enum { CLOSED = TP_GROUND_OPAQUE | TP_GROUND_WALL | TP_GROUND_BLOCKS_UNIT };
    if (field->calm_of)
        return field->calm_of->prices.ground[index] / TP_GROUND_WHEN_OPEN;
    const tacpath_map *map = field->map;
    const size_t tile = tp_map_tile_at(map, index);
    const unsigned open =
        (tp_tile_is_opaque(&map->legend[tile]) ? TP_GROUND_OPAQUE : 0U) |
        (tp_map_wall_tile_at(map, index) ? TP_GROUND_WALL : 0U) |
        (tp_tile_blocks_unit(map, &field->prices.unit, tile) ? TP_GROUND_BLOCKS_UNIT : 0U);
    return (uint8_t)(open * TP_GROUND_WHEN_OPEN | (tp_map_closed_at(map, index) ? CLOSED : open));
}

static size_t count_blocks_to_copy(const tacpath_field *field)
{
    return tp_count_blocks(field, TP_BLOCK_COPY_WALLS);
}

static tacpath_status copy_block(struct tp_work *work, size_t block)
{
    tacpath_field *field = work->field;
    if (!tp_has_mark(field, block, TP_BLOCK_COPY_WALLS))
        return TACPATH_OK;
    const tacpath_area area = tp_block_area(field->whole, block);
    tacpath_area changed = {0};
    unsigned differed = 0;
    for (tacpath_point cell = {0, area.y}; cell.y < area.y + area.height; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++) {
            const size_t index = tp_field_index(field, cell);
            const uint8_t ground = ground_at(field, index);
            if (ground == field->prices.ground[index])
                continue;
            differed |= (unsigned)(ground ^ field->prices.ground[index]);
            field->prices.ground[index] = ground;
            tp_area_include(&changed, cell);
        }
    }
    if (differed & TP_GROUND_OPAQUE)
        tp_mark_blocks(field, area, TP_BLOCK_NEW_SHADOWS);
    if (differed & TP_GROUND_WALL)
        tp_mark_blocks(field, tp_area_widen(field->whole, changed, (int32_t)field->map->hug_count),
                       TP_BLOCK_MEASURE_WALLS | TP_BLOCK_PRICE);
    if (differed & TP_GROUND_BLOCKS_UNIT)
        tp_mark_blocks(field, tp_area_widen(field->whole, changed, field->prices.unit.size / 2),
                       TP_BLOCK_FIT_UNIT);
    return tp_spend(work, tp_area_cells(area) / 4);
}

const struct tp_stage tp_copy_walls = {.count_pieces = count_blocks_to_copy, .run = copy_block};

/*
 * `heights` has a count for each column of the block: the rows in a row, down to this one, that are
 * clear across the unit's width there. This adds a row to them.
 */
static void count_clear_row(const tacpath_field *field, tacpath_area block, int32_t y,
                            int32_t *heights)
{
    const int32_t size = field->prices.unit.size;
    const int32_t left = tp_unit_square(&field->prices.unit, (tacpath_point){block.x, y}).x;
    int32_t run = 0;
    for (int32_t i = 0; i < block.width + size - 1; i++) {
        const tacpath_point cell = {left + i, y};
        const bool is_clear =
            tp_area_has(field->whole, cell) &&
            !(field->prices.ground[tp_field_index(field, cell)] & TP_GROUND_BLOCKS_UNIT);
        run = is_clear ? run + 1 : 0;
        if (i >= size - 1)
            heights[i - size + 1] = run >= size ? heights[i - size + 1] + 1 : 0;
    }
}

/* Returns the area in which the field's walls changed. */
static tacpath_area store_fits(tacpath_field *field, tacpath_point first, int32_t count,
                               const int32_t *heights)
{
    uint8_t *distances = field->prices.wall_distance + tp_field_index(field, first);
    int32_t left = count;
    int32_t right = 0;
    for (int32_t i = 0; i < count; i++) {
        const bool fits = heights[i] >= field->prices.unit.size;
        if (fits == (distances[i] > 0))
            continue;
        distances[i] = fits ? FAR : 0;
        left = tp_min(left, i);
        right = i + 1;
    }
    return (tacpath_area){first.x + left, first.y, tp_max(right - left, 0), 1};
}

static size_t count_blocks_to_fit(const tacpath_field *field)
{
    return tp_count_blocks(field, TP_BLOCK_FIT_UNIT);
}

static tacpath_status fit_block(struct tp_work *work, size_t number)
{
    tacpath_field *field = work->field;
    if (!tp_has_mark(field, number, TP_BLOCK_FIT_UNIT))
        return TACPATH_OK;
    const tacpath_area block = tp_block_area(field->whole, number);
    const int32_t size = field->prices.unit.size;
    int32_t heights[TP_BLOCK_SIDE] = {0};
    tacpath_area changed = {0};
    for (int32_t y = block.y - size + 1; y < block.y + block.height; y++) {
        count_clear_row(field, block, y + size / 2, heights);
        if (y < block.y)
            continue;
        const tacpath_area row =
            store_fits(field, (tacpath_point){block.x, y}, block.width, heights);
        if (row.width > 0)
            changed = tp_area_join(changed, row);
    }
    if (changed.width > 0) {
        tp_log_add(&field->log, TP_CHANGE_WALLS, changed);
        tp_mark_blocks(field, tp_area_widen(field->whole, changed, 1),
                       TP_BLOCK_MEASURE_WALLS | TP_BLOCK_PRICE);
    }
    return tp_spend(work, tp_area_cells(tp_area_widen(field->whole, block, size / 2)) / 4);
}

const struct tp_stage tp_fit_unit = {.count_pieces = count_blocks_to_fit, .run = fit_block};

static uint8_t *window_at(struct window *window, int32_t x, int32_t y)
{
    return &window->distance[(y - window->area.y + 1) * window->stride + x - window->area.x + 1];
}

/* With 0 at the field's walls, or at the map's. */
static void fill_window(struct window *window, const tacpath_field *field, tacpath_area area,
                        bool of_map)
{
    window->area = area;
    window->stride = area.width + 2;
    memset(window->distance, OUTSIDE, (size_t)(window->stride * (area.height + 2)));
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        uint8_t *row = window_at(window, area.x, y);
        const size_t index = tp_field_index(field, (tacpath_point){area.x, y});
        for (size_t i = 0; i < (size_t)area.width; i++)
            row[i] = (of_map ? field->prices.ground[index + i] & TP_GROUND_WALL
                             : tp_field_is_wall(field, index + i))
                         ? 0
                         : FAR;
    }
}

/* One pass down (1) and one up (-1) give exact Chebyshev distances. */
static void spread_distances(struct window *window, int32_t way)
{
    const tacpath_area area = window->area;
    for (int32_t row = 0; row < area.height; row++) {
        uint8_t *cell =
            way > 0 ? window_at(window, area.x, area.y + row)
                    : window_at(window, area.x + area.width - 1, area.y + area.height - 1 - row);
        int32_t previous = OUTSIDE;
        for (int32_t column = 0; column < area.width; column++, cell += way) {
            const uint8_t *behind = cell - way * window->stride;
            const int32_t nearest = tp_min(tp_min(behind[-1], behind[0]), behind[1]);
            previous = tp_min(tp_min(*cell, nearest + 1), previous + 1);
            *cell = (uint8_t)previous;
        }
    }
}

static unsigned is_walkable(uint8_t distance)
{
    return (uint8_t)(distance - 1) < OUTSIDE - 1;
}

static uint8_t walkable_neighbours(const uint8_t *cell, ptrdiff_t stride)
{
    const uint8_t *above = cell - stride;
    const uint8_t *below = cell + stride;
    return (uint8_t)(is_walkable(cell[1]) << TP_EAST | is_walkable(below[1]) << TP_SOUTH_EAST |
                     is_walkable(below[0]) << TP_SOUTH | is_walkable(below[-1]) << TP_SOUTH_WEST |
                     is_walkable(cell[-1]) << TP_WEST | is_walkable(above[-1]) << TP_NORTH_WEST |
                     is_walkable(above[0]) << TP_NORTH | is_walkable(above[1]) << TP_NORTH_EAST);
}

static size_t count_blocks_to_measure(const tacpath_field *field)
{
    return tp_count_blocks(field, TP_BLOCK_MEASURE_WALLS);
}

static void find_neighbours(tacpath_field *field, tacpath_area block)
{
    struct window window;
    fill_window(&window, field, tp_area_widen(field->whole, block, 1), false);
    for (int32_t y = block.y; y < block.y + block.height; y++) {
        const uint8_t *seen = window_at(&window, block.x, y);
        size_t index = tp_field_index(field, (tacpath_point){block.x, y});
        for (int32_t x = 0; x < block.width; x++, seen++, index++)
            field->prices.neighbours[index] = *seen ? walkable_neighbours(seen, window.stride) : 0;
    }
}

/* A unit that stands on one of the map's walls hugs none. */
static void find_distances(tacpath_field *field, tacpath_area block, tacpath_area around)
{
    struct window window;
    fill_window(&window, field, around, true);
    const int32_t reach = (int32_t)field->map->hug_count;
    if (reach > 0) {
        spread_distances(&window, 1);
        spread_distances(&window, -1);
    }
    for (int32_t y = block.y; y < block.y + block.height; y++) {
        const uint8_t *seen = window_at(&window, block.x, y);
        uint8_t *stored =
            field->prices.wall_distance + tp_field_index(field, (tacpath_point){block.x, y});
        for (int32_t x = 0; x < block.width; x++)
            if (stored[x] > 0)
                stored[x] = seen[x] > 0 && seen[x] <= reach ? seen[x] : FAR;
    }
}

static tacpath_status measure_block(struct tp_work *work, size_t number)
{
    tacpath_field *field = work->field;
    if (!tp_has_mark(field, number, TP_BLOCK_MEASURE_WALLS))
        return TACPATH_OK;
    const tacpath_area block = tp_block_area(field->whole, number);
    const tacpath_area around = tp_area_widen(field->whole, block, (int32_t)field->map->hug_count);
    find_neighbours(field, block);
    find_distances(field, block, around);
    return tp_spend(work, tp_area_cells(around));
}

const struct tp_stage tp_measure_walls = {.count_pieces = count_blocks_to_measure,
                                          .run = measure_block};
