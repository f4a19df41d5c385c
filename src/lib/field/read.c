/* What a caller may read from a field. */
#include <math.h>

#include "base/error.h"
#include "lib/field/layers.h"
#include "lib/field/rays.h"

static tacpath_status check_area(const tacpath_field *field, tacpath_area area,
                                 tacpath_error *error)
{
    const tacpath_status status = tp_field_check(field, (struct tp_needs){0}, error);
    return status == TACPATH_OK ? tp_map_check_area(field->map, area, error) : status;
}

tacpath_status tacpath_field_get_costs(const tacpath_field *field, tacpath_area area, double *costs,
                                       tacpath_error *error)
{
    const tacpath_status status = check_area(field, area, error);
    if (status != TACPATH_OK)
        return status;
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const tp_cost cost = field->prices.cost[tp_field_index(field, (tacpath_point){x, y})];
            *costs++ = cost > 0 ? tp_cost_value(cost) : INFINITY;
        }
    return TACPATH_OK;
}

tacpath_status tacpath_field_get_layer(const tacpath_field *field, const char *layer,
                                       tacpath_area area, double *values, tacpath_error *error)
{
    size_t which = 0;
    tacpath_status status = check_area(field, area, error);
    if (status == TACPATH_OK)
        status = tp_map_find_layer(field->map, layer, &which, error);
    /* The field has its own copy of no other layer. */
    if (status == TACPATH_OK && which != TP_LAYER_THREAT)
        status = tp_field_check_current(field, error);
    if (status != TACPATH_OK || area.width == 0)
        return status;

    const size_t width = (size_t)area.width;
    for (int32_t y = area.y; y < area.y + area.height; y++, values += width) {
        const size_t index = tp_field_index(field, (tacpath_point){area.x, y});
        tp_layer_read(field, which, index, width, values);
        for (size_t i = 0; i < width; i++)
            if (tp_field_is_wall(field, index + i))
                values[i] = 0;
    }
    return TACPATH_OK;
}

tacpath_status tacpath_field_cost_range(const tacpath_field *field, double *cheapest,
                                        double *dearest, tacpath_error *error)
{
    const tacpath_status status = tp_field_check(field, (struct tp_needs){0}, error);
    if (status != TACPATH_OK)
        return status;
    if (cheapest)
        *cheapest = tp_cost_value(field->prices.range.cheapest);
    if (dearest)
        *dearest = tp_cost_value(field->prices.range.dearest);
    return TACPATH_OK;
}

tacpath_status tacpath_field_ray(const tacpath_field *field, tacpath_point cell, tacpath_point step,
                                 int32_t *length, bool *ends_at_wall, tacpath_error *error)
{
    tacpath_status status = tp_field_check(field, (struct tp_needs){0}, error);
    if (status == TACPATH_OK)
        status = tp_field_check_cell(field, cell, "cell", error);
    if (status != TACPATH_OK)
        return status;
    const unsigned direction = tp_direction_of(step.x, step.y);
    if (step.x != tp_steps[direction].x || step.y != tp_steps[direction].y)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "%d,%d is not a step to a neighbour", step.x,
                       step.y);

    const struct tp_ray ray = field->tables[TP_TABLE_RAYS].is_built
                                  ? tp_ray_from(field, cell, direction)
                                  : tp_ray_walk(field, cell, direction);
    if (length)
        *length = ray.length;
    if (ends_at_wall)
        *ends_at_wall = ray.ends_at_wall;
    return TACPATH_OK;
}
