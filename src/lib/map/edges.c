/* The list of edges between waypoints. */
#include "base/array.h"
#include "base/error.h"
#include "lib/map/edit.h"

#include <string.h>

size_t tacpath_map_edge_count(const tacpath_map *map)
{
    return map->edge_count;
}

bool tacpath_map_get_edge(const tacpath_map *map, size_t index, tacpath_point *one,
                          tacpath_point *other)
{
    if (index >= map->edge_count)
        return false;
    if (one)
        *one = map->edges[index].one;
    if (other)
        *other = map->edges[index].other;
    return true;
}

tacpath_status tp_check_edge_count(size_t count, tacpath_error *error)
{
    if (count <= TACPATH_MAX_EDGES)
        return TACPATH_OK;
    return tp_fail(error, TACPATH_ERROR_LIMIT, "more edges than the limit of %d",
                   TACPATH_MAX_EDGES);
}

static tacpath_status check_ends(const tacpath_map *map, tacpath_point one, tacpath_point other,
                                 tacpath_error *error)
{
    const tacpath_point end = tp_map_contains(map, one) ? other : one;
    if (!tp_map_contains(map, end))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "the waypoint at %d,%d is off the %dx%d map",
                       end.x, end.y, map->width, map->height);
    if (tp_same_cell(one, other))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "the edge joins %d,%d to itself", one.x,
                       one.y);
    return TACPATH_OK;
}

tacpath_status tacpath_map_set_edge(tacpath_map *map, size_t index, tacpath_point one,
                                    tacpath_point other, tacpath_error *error)
{
    tacpath_status status = tp_check_index(index, map->edge_count + 1, "edge", error);
    if (status == TACPATH_OK)
        status = tp_check_edge_count(index + 1, error);
    if (status == TACPATH_OK)
        status = check_ends(map, one, other, error);
    if (status != TACPATH_OK)
        return status;
    struct tp_edge *edges = tp_reserve(map->edges, &map->edge_capacity, index + 1, sizeof *edges);
    if (!edges)
        return tp_fail_memory(error);
    map->edges = edges;
    edges[index] = (struct tp_edge){one, other};
    map->edge_count += index == map->edge_count;
    tp_log_add(&map->log, TP_CHANGE_EDGES, tacpath_map_area(map));
    return TACPATH_OK;
}

tacpath_status tacpath_map_remove_edge(tacpath_map *map, size_t index, tacpath_error *error)
{
    const tacpath_status status = tp_check_index(index, map->edge_count, "edge", error);
    if (status != TACPATH_OK)
        return status;
    map->edge_count--;
    memmove(map->edges + index, map->edges + index + 1,
            (map->edge_count - index) * sizeof *map->edges);
    tp_log_add(&map->log, TP_CHANGE_EDGES, tacpath_map_area(map));
    return TACPATH_OK;
}
