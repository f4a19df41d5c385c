#include "lib/field/walls.h"

#include <string.h>

#include "lib/field/blocks.h"

enum { MAX_SIDE = TP_BLOCK_SIDE + 2 * TACPATH_MAX_HUG_LEVELS + 2, FAR = 254, OUTSIDE = 255 };

/* A copy of a block and its surroundings, inside a border that saves checking for edges. */
struct window {
    tacpath_area area;
    ptrdiff_t stride;
    uint8_t distance[MAX_SIDE * MAX_SIDE];
};

/* How far from a wall its coming or going is felt, threats' shadows apart. */
static int32_t reach_of_walls(const tacpath_map *map)
{
    return tp_max((int32_t)map->hug_count, 1);
}

/* Returns the area in which the field's walls differed from the map's. */
static tacpath_area copy_row(tacpath_field *field, tacpath_point first, int32_t count)
{
    const size_t index = tp_field_index(field, first);
    uint8_t *distances = field->prices.wall_distance + index;
    int32_t left = count;
    int32_t right = 0;
    for (int32_t i = 0; i < count; i++) {
        const bool is_wall = tp_map_wall_at(field->map, index + (size_t)i);
        if (is_wall == (distances[i] == 0))
            continue;
        distances[i] = is_wall ? 0 : FAR;
        left = tp_min(left, i);
        right = i + 1;
    }
    return (tacpath_area){first.x + left, first.y, tp_max(right - left, 0), 1};
}

/* Returns whether any cell differed. */
static bool copy_opacity(tacpath_field *field, tacpath_point first, int32_t count)
{
    const tacpath_map *map = field->map;
    const size_t start = tp_field_index(field, first);
    bool differed = false;
    for (size_t index = start; index < start + (size_t)count; index++) {
        const bool opaque = tp_tile_is_opaque(&map->legend[map->tiles[index]]);
        differed |= opaque != field->prices.opaque[index];
        field->prices.opaque[index] = opaque;
    }
    return differed;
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
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const tacpath_area row = copy_row(field, (tacpath_point){area.x, y}, area.width);
        if (row.width > 0)
            changed = tp_area_join(changed, row);
        if (copy_opacity(field, (tacpath_point){area.x, y}, area.width))
            tp_mark_blocks(field, area, TP_BLOCK_NEW_SHADOWS);
    }
    if (changed.width > 0) {
        tp_log_add(&field->log, TP_CHANGE_WALLS, changed);
        tp_mark_blocks(field, tp_area_widen(field->whole, changed, reach_of_walls(field->map)),
                       TP_BLOCK_MEASURE_WALLS | TP_BLOCK_PRICE);
    }
    return tp_spend(work, tp_area_cells(area) / 4);
}

const struct tp_stage tp_copy_walls = {.count_pieces = count_blocks_to_copy, .run = copy_block};

static uint8_t *window_at(struct window *window, int32_t x, int32_t y)
{
    return &window->distance[(y - window->area.y + 1) * window->stride + x - window->area.x + 1];
}

static void fill_window(struct window *window, const tacpath_field *field, tacpath_area area)
{
    window->area = area;
    window->stride = area.width + 2;
    memset(window->distance, OUTSIDE, (size_t)(window->stride * (area.height + 2)));
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        uint8_t *row = window_at(window, area.x, y);
        const size_t index = tp_field_index(field, (tacpath_point){area.x, y});
        for (size_t i = 0; i < (size_t)area.width; i++)
            row[i] = tp_field_is_wall(field, index + i) ? 0 : FAR;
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

static tacpath_status measure_block(struct tp_work *work, size_t number)
{
    tacpath_field *field = work->field;
    if (!tp_has_mark(field, number, TP_BLOCK_MEASURE_WALLS))
        return TACPATH_OK;
    const tacpath_area block = tp_block_area(field->whole, number);
    const int32_t reach = reach_of_walls(field->map);
    struct window window;
    fill_window(&window, field, tp_area_widen(field->whole, block, reach));
    if (field->map->hug_count > 0) {
        spread_distances(&window, 1);
        spread_distances(&window, -1);
    }

    for (int32_t y = block.y; y < block.y + block.height; y++) {
        const uint8_t *seen = window_at(&window, block.x, y);
        size_t index = tp_field_index(field, (tacpath_point){block.x, y});
        for (int32_t x = block.x; x < block.x + block.width; x++, seen++, index++) {
            field->prices.wall_distance[index] = (uint8_t)tp_min(*seen, reach + 1);
            field->prices.neighbours[index] = *seen ? walkable_neighbours(seen, window.stride) : 0;
        }
    }
    return tp_spend(work, tp_area_cells(window.area));
}

const struct tp_stage tp_measure_walls = {.count_pieces = count_blocks_to_measure,
                                          .run = measure_block};
