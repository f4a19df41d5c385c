/* What a given route costs and meets, on the map as it stands or as the threats move. */
#include "base/error.h"
#include "lib/field/layers.h"
#include "lib/field/prices.h"
#include "lib/field/threats.h"

static tacpath_status check_steps(const tacpath_field *field, const tacpath_point *cells,
                                  size_t count, tacpath_error *error)
{
    for (size_t i = 0; i < count; i++) {
        const tacpath_status status = tp_field_check_cell(field, cells[i], "route's cell", error);
        if (status != TACPATH_OK)
            return status;
        const tacpath_point from = cells[i > 0 ? i - 1 : 0], to = cells[i];
        if (!tp_field_can_step(field, from, to))
            return tp_fail(error, TACPATH_ERROR_ARGUMENT, "no legal step leads from %d,%d to %d,%d",
                           from.x, from.y, to.x, to.y);
    }
    return TACPATH_OK;
}

static double sum_layer(const tacpath_field *field, size_t layer, const tacpath_point *cells,
                        size_t count, int64_t tick)
{
    double sum = 0;
    for (size_t i = 1; i < count; i++) {
        double value = 0;
        if (layer == TP_LAYER_THREAT && tick != TACPATH_FROZEN)
            value = tp_threat_at(field, cells[i], tick + (int64_t)i);
        else
            tp_layer_read(field, layer, tp_field_index(field, cells[i]), 1, &value);
        sum += tp_is_diagonal(cells[i - 1], cells[i]) ? value * TP_SQRT2 : value;
    }
    return sum;
}

static tacpath_status sum_costs(const tacpath_field *field, const tacpath_point *cells,
                                size_t count, int64_t tick, double *sum, tacpath_error *error)
{
    if (tick != TACPATH_FROZEN && field->map->normalize)
        return tp_refuse_normalize(error);
    tp_cost total = 0;
    for (size_t i = 1; i < count; i++) {
        const size_t index = tp_field_index(field, cells[i]);
        const tp_cost cost =
            tick == TACPATH_FROZEN
                ? field->prices.cost[index]
                : tp_price_cell(field, index, tp_threat_at(field, cells[i], tick + (int64_t)i));
        if (cost == 0)
            return tp_refuse_moving_cost(cells[i], error);
        total += tp_cost_between(cost, cells[i - 1], cells[i]);
        if (total > TP_MAX_ROUTE_COST)
            return tp_fail(error, TACPATH_ERROR_LIMIT,
                           "the route costs more than the limit of 1,000,000,000");
    }
    *sum = tp_cost_value(total);
    return TACPATH_OK;
}

tacpath_status tacpath_field_sum_route(const tacpath_field *field, const char *layer,
                                       const tacpath_point *cells, size_t count, int64_t tick,
                                       double *sum, tacpath_error *error)
{
    size_t which = 0;
    tacpath_status status = tp_field_check_current(field, error);
    if (status == TACPATH_OK && tick != TACPATH_FROZEN)
        status = tp_check_tick(tick, error);
    if (status == TACPATH_OK && layer)
        status = tp_map_find_layer(field->map, layer, &which, error);
    if (status == TACPATH_OK)
        status = check_steps(field, cells, count, error);
    if (status != TACPATH_OK)
        return status;

    if (!tacpath_map_threats_move(field->map))
        tick = TACPATH_FROZEN;
    double total = 0;
    if (layer)
        total = sum_layer(field, which, cells, count, tick);
    else
        status = sum_costs(field, cells, count, tick, &total, error);
    if (sum && status == TACPATH_OK)
        *sum = total;
    return status;
}
