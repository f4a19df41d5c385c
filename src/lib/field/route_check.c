/* Whether a route is legal on the map as it is now. Nothing that a field prepares is read. */
#include "lib/field/field.h"

static bool can_stand(const tacpath_map *map, const struct tp_unit *unit, tacpath_point cell)
{
    if (!tp_map_contains(map, cell))
        return false;
    const tacpath_area square = tp_unit_square(unit, cell);
    for (tacpath_point under = {0, square.y}; under.y < square.y + square.height; under.y++)
        for (under.x = square.x; under.x < square.x + square.width; under.x++)
            if (!tp_map_contains(map, under) || tp_blocks_unit(map, unit, tp_map_index(map, under)))
                return false;
    return true;
}

/* The unit can stand on both cells. */
static bool can_step(const tacpath_field *field, const struct tp_unit *unit, tacpath_point from,
                     tacpath_point to)
{
    if (tp_same_cell(from, to))
        return true;
    if (!tp_same_cell(tp_move(from, tp_direction_of(to.x - from.x, to.y - from.y), 1), to))
        return false;
    if (from.x == to.x || from.y == to.y)
        return true;
    const int sides = can_stand(field->map, unit, (tacpath_point){from.x, to.y}) +
                      can_stand(field->map, unit, (tacpath_point){to.x, from.y});
    return sides >= tp_sides_needed(tp_field_next_diagonals(field));
}

size_t tacpath_field_first_blocked(const tacpath_field *field, const tacpath_point *cells,
                                   size_t count)
{
    const struct tp_unit *unit = tp_map_unit(field->map, field->unit);
    size_t i = 0;
    while (unit && i < count && can_stand(field->map, unit, cells[i]) &&
           (i == 0 || can_step(field, unit, cells[i - 1], cells[i])))
        i++;
    return i;
}
