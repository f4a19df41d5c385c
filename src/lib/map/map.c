/* A map's making, its log of changes, and the settings that hold for all of it. */
#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "base/number.h"
#include "lib/map/edit.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

tacpath_map *tp_map_new_empty(void)
{
    tacpath_map *map = tp_allocate(1, sizeof *map);
    if (!map)
        return NULL;
    tp_map_reset_legend(map);
    map->layers[TP_LAYER_TERRAIN] = (struct tp_layer){.name = "terrain", .weight = 1};
    map->layers[TP_LAYER_HUG] = (struct tp_layer){.name = "hug", .weight = 1};
    map->layers[TP_LAYER_THREAT] = (struct tp_layer){.name = "threat", .weight = 1};
    map->layer_count = TP_FIRST_USER_LAYER;
    map->diagonals = TACPATH_DIAGONALS_CLEAR;
    map->sight = true;
    return map;
}

tacpath_status tp_check_size(int64_t width, int64_t height, tacpath_error *error)
{
    if (width < 1 || height < 1)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "a map of %" PRId64 "x%" PRId64 " has no cells", width, height);
    if (width > TACPATH_MAX_SIDE || height > TACPATH_MAX_SIDE || width * height > TACPATH_MAX_CELLS)
        return tp_fail(error, TACPATH_ERROR_LIMIT,
                       "a map of %" PRId64 "x%" PRId64
                       " is past the limit of %d cells a side and %d in all",
                       width, height, TACPATH_MAX_SIDE, TACPATH_MAX_CELLS);
    return TACPATH_OK;
}

tacpath_map *tacpath_map_new(int32_t width, int32_t height, tacpath_error *error)
{
    if (tp_check_size(width, height, error) != TACPATH_OK)
        return NULL;
    tacpath_map *map = tp_map_new_empty();
    if (map)
        map->tiles = tp_allocate((size_t)width, (size_t)height);
    if (!map || !map->tiles) {
        tacpath_map_free(map);
        tp_fail_memory(error);
        return NULL;
    }
    map->width = width;
    map->height = height;
    memset(map->tiles, '.', tp_map_cell_count(map));
    return map;
}

void tacpath_map_free(tacpath_map *map)
{
    if (!map)
        return;
    for (size_t i = 0; i < TP_TILE_COUNT; i++)
        tp_free(map->legend[i].name);
    for (size_t i = 0; i < map->layer_count; i++)
        tp_free(map->layers[i].values);
    for (size_t i = 0; i < TP_COUNT(map->texts); i++)
        tp_free(map->texts[i]);
    tp_free(map->tiles);
    tp_free(map->threats);
    tp_free(map->cases);
    tp_free(map);
}

tacpath_area tacpath_map_area(const tacpath_map *map)
{
    return (tacpath_area){0, 0, map->width, map->height};
}

tacpath_status tp_map_check_area(const tacpath_map *map, tacpath_area area, tacpath_error *error)
{
    if (area.x >= 0 && area.y >= 0 && area.width >= 0 && area.height >= 0 &&
        area.width <= map->width - area.x && area.height <= map->height - area.y)
        return TACPATH_OK;
    if (area.width == 1 && area.height == 1)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "cell %d,%d is off the %dx%d map", area.x,
                       area.y, map->width, map->height);
    return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                   "the %dx%d area at %d,%d is not within the %dx%d map", area.width, area.height,
                   area.x, area.y, map->width, map->height);
}

tacpath_status tp_check_value(double value, const char *what, tacpath_error *error)
{
    if (fabs(value) <= TP_MAX_MAGNITUDE)
        return TACPATH_OK;
    if (!isfinite(value))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "%s must be a finite number, not %s", what,
                       tp_format_number(value).text);
    return tp_fail(error, TACPATH_ERROR_LIMIT,
                   "%s of %s is past the limit of 1e12 (and a cell may cost at most 1,000,000)",
                   what, tp_format_number(value).text);
}

tacpath_status tp_check_index(size_t index, size_t count, const char *what, tacpath_error *error)
{
    if (index < count)
        return TACPATH_OK;
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "there is no %s at index %zu", what, index);
}

static void include_coordinate(int32_t *first, int32_t *count, int32_t coordinate)
{
    if (*count == 0)
        *first = coordinate;
    if (coordinate < *first) {
        *count += *first - coordinate;
        *first = coordinate;
    } else if (coordinate >= *first + *count) {
        *count = coordinate - *first + 1;
    }
}

void tp_area_include(tacpath_area *area, tacpath_point cell)
{
    include_coordinate(&area->x, &area->width, cell.x);
    include_coordinate(&area->y, &area->height, cell.y);
}

void tp_map_log(tacpath_map *map, enum tp_change_kind kind, tacpath_area area)
{
    if (area.width > 0 && area.height > 0)
        map->changes[map->revision++ % TP_CHANGE_LOG_SIZE] = (struct tp_change){kind, area};
}

const double *tacpath_map_get_hug(const tacpath_map *map, size_t *count)
{
    if (count)
        *count = map->hug_count;
    return map->hug;
}

tacpath_status tacpath_map_set_hug(tacpath_map *map, const double *levels, size_t count,
                                   tacpath_error *error)
{
    if (count > TACPATH_MAX_HUG_LEVELS)
        return tp_fail(error, TACPATH_ERROR_LIMIT, "more hug levels than the limit of %d",
                       TACPATH_MAX_HUG_LEVELS);
    bool changed = count != map->hug_count;
    for (size_t i = 0; i < count; i++) {
        const tacpath_status status = tp_check_value(levels[i], "a hug level", error);
        if (status != TACPATH_OK)
            return status;
        changed |= levels[i] != map->hug[i];
    }
    if (count > 0)
        memmove(map->hug, levels, count * sizeof *levels);
    map->hug_count = count;
    if (changed)
        tp_map_log(map, TP_CHANGE_VALUES, tacpath_map_area(map));
    return TACPATH_OK;
}

const char *tacpath_diagonals_name(tacpath_diagonals diagonals)
{
    static const char *const names[] = {"none", "clear", "corner", "always"};
    return (size_t)diagonals < TP_COUNT(names) ? names[diagonals] : NULL;
}

tacpath_diagonals tacpath_map_get_diagonals(const tacpath_map *map)
{
    return map->diagonals;
}

tacpath_status tacpath_map_set_diagonals(tacpath_map *map, tacpath_diagonals diagonals,
                                         tacpath_error *error)
{
    if (!tacpath_diagonals_name(diagonals))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "%d is not a rule for diagonals",
                       (int)diagonals);
    if (diagonals != map->diagonals)
        tp_map_log(map, TP_CHANGE_DIAGONALS, tacpath_map_area(map));
    map->diagonals = diagonals;
    return TACPATH_OK;
}

bool tacpath_map_get_switch(const tacpath_map *map, tacpath_switch which)
{
    return (which == TACPATH_SWITCH_SIGHT && map->sight) ||
           (which == TACPATH_SWITCH_NORMALIZE && map->normalize);
}

tacpath_status tacpath_map_set_switch(tacpath_map *map, tacpath_switch which, bool on,
                                      tacpath_error *error)
{
    if (which != TACPATH_SWITCH_SIGHT && which != TACPATH_SWITCH_NORMALIZE)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "%d is not a switch", (int)which);
    bool *setting = which == TACPATH_SWITCH_SIGHT ? &map->sight : &map->normalize;
    if (on != *setting)
        tp_map_log(map, TP_CHANGE_VALUES, tacpath_map_area(map));
    *setting = on;
    return TACPATH_OK;
}
