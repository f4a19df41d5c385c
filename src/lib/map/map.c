/* A map's making, and the checks that its edits share. */
#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "base/number.h"
#include "lib/map/edit.h"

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

tacpath_map *tacpath_map_new(int32_t width, int32_t height, tacpath_error *error)
{
    if (tp_check_size(width, height, error) != TACPATH_OK)
        return NULL;
    tacpath_map *map = tp_map_new_empty();
    if (map)
        map->tiles = tp_allocate((size_t)width, (size_t)height);
    if (!map || !map->tiles || !tp_log_open(&map->log, (tacpath_area){0, 0, width, height})) {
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
    tp_guards_free(map->threats, map->threat_count);
    tp_free(map->edges);
    tp_free(map->units);
    tp_free(map->cases);
    tp_log_close(&map->log);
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
