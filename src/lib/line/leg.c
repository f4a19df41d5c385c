#include "lib/line/leg.h"

#include <stdlib.h>

/* `cell` is the one before the corner, and the two steps lead to those beside it. */
static bool may_pass_corner(const tacpath_field *field, const tp_cost *cell, ptrdiff_t along,
                            ptrdiff_t across)
{
    static const int sides_needed[] = {[TACPATH_DIAGONALS_NONE] = 2,
                                       [TACPATH_DIAGONALS_CLEAR] = 2,
                                       [TACPATH_DIAGONALS_CORNER] = 1,
                                       [TACPATH_DIAGONALS_ALWAYS] = 0};
    return (cell[along] != 0) + (cell[across] != 0) >= sides_needed[field->moves.diagonals];
}

/*
 * Goes along the longer axis a column at a time, and crosses one or two cells in each. Distances
 * along the leg are scaled to whole numbers, so that passing through a corner is told exactly.
 */
double tp_leg_cost(const tacpath_field *field, tacpath_point from, tacpath_point to)
{
    const int32_t dx = abs(to.x - from.x);
    const int32_t dy = abs(to.y - from.y);
    const ptrdiff_t x_step = tp_sign(to.x - from.x);
    const ptrdiff_t y_step = (ptrdiff_t)tp_sign(to.y - from.y) * field->width;
    const ptrdiff_t along = dx >= dy ? x_step : y_step;
    const ptrdiff_t across = dx >= dy ? y_step : x_step;
    const int32_t columns = tp_max(dx, dy);
    const int32_t rows = tp_min(dx, dy);

    const tp_cost *cell = field->prices.cost + tp_field_index(field, from);
    if (*cell == 0 || columns == 0)
        return *cell == 0 ? INFINITY : 0;
    const int32_t column_span = 2 * tp_max(rows, 1);
    const int32_t row_span = 2 * columns;
    int32_t to_next_row = rows > 0 ? columns - rows : INT32_MAX;
    const double first = (double)(int64_t)*cell;
    double sum = 0;
    for (int32_t column = 0; column < columns; column++) {
        if (to_next_row == 0) {
            if (!may_pass_corner(field, cell, along, across))
                return INFINITY;
            cell += across;
            to_next_row = row_span;
        }
        /* Without a branch, since where the leg changes rows is too hard to guess. */
        const int32_t changes_row = to_next_row < column_span;
        const int32_t part = tp_min(to_next_row, column_span);
        const tp_cost entered = cell[along];
        cell += along + across * changes_row;
        if (entered == 0 || *cell == 0)
            return INFINITY;
        sum += (double)(int64_t)entered * part + (double)(int64_t)*cell * (column_span - part);
        to_next_row += row_span * changes_row - column_span;
    }
    /* The leg has only half of its first cell and half of its last. */
    return (sum / column_span + (first - (double)(int64_t)*cell) / 2) *
           (tp_leg_length(from, to) / columns);
}
