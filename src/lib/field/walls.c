#include "lib/field/walls.h"

#include <string.h>

#include "lib/field/blocks.h"
#include "lib/field/rays.h"

enum { MAX_SIDE = TP_BLOCK_SIDE + 2 * TACPATH_MAX_HUG_LEVELS + 2, FAR = 254, OUTSIDE = 255 };

/* A copy of a block and its surroundings, inside a border that saves checking for edges. */
struct window {
    tacpath_area area;
    ptrdiff_t stride;
    uint8_t distance[MAX_SIDE * MAX_SIDE];
};

int32_t tp_walls_reach(const tacpath_map *map)
{
    return tp_max((int32_t)map->hug_count, 1);
}

static uint8_t *window_at(struct window *window, int32_t x, int32_t y)
{
    return &window->distance[(y - window->area.y + 1) * window->stride + x - window->area.x + 1];
}

static void copy_walls(struct window *window, const tacpath_map *map, tacpath_area area)
{
    window->area = area;
    window->stride = area.width + 2;
    memset(window->distance, OUTSIDE, (size_t)(window->stride * (area.height + 2)));
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        uint8_t *row = window_at(window, area.x, y);
        const size_t index = tp_map_index(map, (tacpath_point){area.x, y});
        for (size_t i = 0; i < (size_t)area.width; i++)
            row[i] = tp_map_wall_at(map, index + i) ? 0 : FAR;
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

void tp_walls_survey(struct tp_work *work, tacpath_area block)
{
    tacpath_field *field = work->field;
    const int32_t reach = tp_walls_reach(field->map);
    struct window window;
    copy_walls(&window, field->map, tp_area_widen(field, block, reach));
    if (field->map->hug_count > 0) {
        spread_distances(&window, 1);
        spread_distances(&window, -1);
    }
    tp_spend(work, (uint64_t)window.area.width * (uint64_t)window.area.height);

    for (int32_t y = block.y; y < block.y + block.height; y++) {
        const uint8_t *seen = window_at(&window, block.x, y);
        size_t index = tp_field_index(field, (tacpath_point){block.x, y});
        for (int32_t x = block.x; x < block.x + block.width; x++, seen++, index++) {
            const bool flipped = (*seen == 0) != tp_field_is_wall(field, index);
            field->prices.wall_distance[index] = (uint8_t)tp_min(*seen, reach + 1);
            field->prices.neighbours[index] = *seen ? walkable_neighbours(seen, window.stride) : 0;
            if (field->rays.lengths && flipped)
                tp_rays_repair(work, (tacpath_point){x, y});
        }
    }
}
