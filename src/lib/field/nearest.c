/* The nearest cell that is reachable, or free, as the crow flies. */
#include "base/alloc.h"
#include "base/error.h"
#include "lib/field/field.h"

static uint64_t squared_distance(tacpath_point a, tacpath_point b)
{
    const int64_t dx = (int64_t)a.x - b.x;
    const int64_t dy = (int64_t)a.y - b.y;
    return (uint64_t)(dx * dx) + (uint64_t)(dy * dy);
}

/* Ties go to the cell nearer the start, then to the first in reading order. */
static tacpath_point nearest_in_region(const tacpath_field *field, const uint32_t *regions,
                                       tacpath_point start, tacpath_point goal)
{
    const uint32_t region = regions[tp_field_index(field, start)];
    tacpath_point best = start;
    uint64_t least = squared_distance(start, goal);
    for (tacpath_point cell = {0, 0}; cell.y < field->height; cell.y++)
        for (cell.x = 0; cell.x < field->width; cell.x++) {
            const uint64_t distance = squared_distance(cell, goal);
            if (distance > least || regions[tp_field_index(field, cell)] != region)
                continue;
            if (distance < least || squared_distance(cell, start) < squared_distance(best, start)) {
                best = cell;
                least = distance;
            }
        }
    return best;
}

tacpath_status tacpath_field_nearest(const tacpath_field *field, tacpath_point start,
                                     tacpath_point goal, tacpath_point *nearest,
                                     tacpath_error *error)
{
    tacpath_status status = tp_field_check(field, (struct tp_needs){0}, error);
    if (status == TACPATH_OK)
        status = tp_field_check_cell(field, start, "start", error);
    if (status != TACPATH_OK)
        return status;

    uint32_t *regions = tp_allocate(field->cell_count, sizeof *regions);
    if (!regions)
        return tp_fail_memory(error);
    status = tacpath_field_regions(field, regions, error);
    if (status == TACPATH_OK && nearest)
        *nearest = nearest_in_region(field, regions, start, goal);
    tp_free(regions);
    return status;
}

struct closest {
    tacpath_point origin, cell;
    uint64_t distance; /* squared */
};

/* In a game the field is seldom current, and a unit needs a cell that is free now. */
static bool is_free(const tacpath_field *field, tacpath_point cell)
{
    if (field->allows_stale)
        return tacpath_field_first_blocked(field, &cell, 1) == 1;
    return tp_map_contains(field->map, cell) &&
           !tp_field_is_wall(field, tp_field_index(field, cell));
}

static void weigh(const tacpath_field *field, struct closest *best, tacpath_point cell)
{
    if (!is_free(field, cell))
        return;
    const uint64_t distance = squared_distance(cell, best->origin);
    if (distance < best->distance ||
        (distance == best->distance &&
         tp_field_index(field, cell) < tp_field_index(field, best->cell)))
        *best = (struct closest){best->origin, cell, distance};
}

static void weigh_ring(const tacpath_field *field, struct closest *best, tacpath_point centre,
                       int32_t radius)
{
    const tacpath_area area =
        tp_area_widen(field->whole, (tacpath_area){centre.x, centre.y, 1, 1}, radius);
    if (centre.y - radius >= 0 || centre.y + radius < field->height)
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            weigh(field, best, (tacpath_point){x, centre.y - radius});
            weigh(field, best, (tacpath_point){x, centre.y + radius});
        }
    if (centre.x - radius >= 0 || centre.x + radius < field->width)
        for (int32_t y = area.y; y < area.y + area.height; y++) {
            weigh(field, best, (tacpath_point){centre.x - radius, y});
            weigh(field, best, (tacpath_point){centre.x + radius, y});
        }
}

static int32_t bring_within(int32_t value, int32_t count)
{
    return value < 0 ? 0 : value < count ? value : count - 1;
}

tacpath_status tacpath_field_nearest_walkable(const tacpath_field *field, tacpath_point cell,
                                              tacpath_point *nearest, tacpath_error *error)
{
    const tacpath_status status =
        field->allows_stale ? TACPATH_OK : tp_field_check_current(field, error);
    if (status != TACPATH_OK)
        return status;

    /* Rings spread from the map's nearest cell, until none of their cells could be as near. */
    const tacpath_point centre = {bring_within(cell.x, field->width),
                                  bring_within(cell.y, field->height)};
    const uint64_t outside = squared_distance(cell, centre);
    struct closest best = {.origin = cell, .distance = UINT64_MAX};
    for (int32_t radius = 0; (radius < field->width || radius < field->height) &&
                             outside + (uint64_t)radius * (uint64_t)radius <= best.distance;
         radius++)
        weigh_ring(field, &best, centre, radius);
    if (best.distance == UINT64_MAX)
        return TACPATH_NO_PATH;
    if (nearest)
        *nearest = best.cell;
    return TACPATH_OK;
}
