/* The list of cases. */
#include "base/array.h"
#include "base/error.h"
#include "lib/map/edit.h"

#include <string.h>

size_t tacpath_map_case_count(const tacpath_map *map)
{
    return map->case_count;
}

bool tacpath_map_get_case(const tacpath_map *map, size_t index, tacpath_point *start,
                          tacpath_point *goal)
{
    if (index >= map->case_count)
        return false;
    if (start)
        *start = map->cases[index].start;
    if (goal)
        *goal = map->cases[index].goal;
    return true;
}

tacpath_status tp_check_case_count(size_t count, tacpath_error *error)
{
    if (count <= TACPATH_MAX_CASES)
        return TACPATH_OK;
    return tp_fail(error, TACPATH_ERROR_LIMIT, "more cases than the limit of %d",
                   TACPATH_MAX_CASES);
}

tacpath_status tacpath_map_set_case(tacpath_map *map, size_t index, tacpath_point start,
                                    tacpath_point goal, tacpath_error *error)
{
    tacpath_status status = tp_check_index(index, map->case_count + 1, "case", error);
    if (status == TACPATH_OK)
        status = tp_check_case_count(index + 1, error);
    if (status != TACPATH_OK)
        return status;
    struct tp_case *cases = tp_reserve(map->cases, &map->case_capacity, index + 1, sizeof *cases);
    if (!cases)
        return tp_fail_memory(error);
    map->cases = cases;
    cases[index] = (struct tp_case){start, goal};
    if (index == map->case_count)
        map->case_count++;
    return TACPATH_OK;
}

tacpath_status tacpath_map_remove_case(tacpath_map *map, size_t index, tacpath_error *error)
{
    const tacpath_status status = tp_check_index(index, map->case_count, "case", error);
    if (status != TACPATH_OK)
        return status;
    map->case_count--;
    memmove(map->cases + index, map->cases + index + 1,
            (map->case_count - index) * sizeof *map->cases);
    return TACPATH_OK;
}
