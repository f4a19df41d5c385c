/* A field's life and its own settings. */
#include "lib/field/field.h"

#include <math.h>

#include "base/alloc.h"
#include "base/error.h"
#include "base/number.h"
#include "lib/field/prices.h"
#include "lib/map/sight.h"

tacpath_field *tp_field_new(const tacpath_map *map, tacpath_error *error)
{
    tacpath_field *field = tp_allocate(1, sizeof *field);
    if (!field) {
        tp_fail_memory(error);
        return NULL;
    }
    field->map = map;
    field->whole = tacpath_map_area(map);
    field->width = map->width;
    field->height = map->height;
    field->cell_count = (size_t)map->width * (size_t)map->height;
    for (unsigned direction = 0; direction < TP_DIRECTIONS; direction++)
        field->offsets[direction] = tp_steps[direction].y * map->width + tp_steps[direction].x;
    for (size_t layer = 0; layer < TACPATH_MAX_LAYERS; layer++)
        field->own_weights[layer] = NAN;
    field->map_cursor = tp_log_end(&map->log);
    field->has_new_weights = true;
    tp_moves_init(&field->moves, map->diagonals);

    if (!tp_log_open(&field->log, field->whole) || !tp_prices_init(field)) {
        tacpath_field_free(field);
        tp_fail_memory(error);
        return NULL;
    }
    return field;
}

void tacpath_field_free(tacpath_field *field)
{
    if (!field)
        return;
    for (enum tp_table_id id = 0; id < TP_TABLES; id++)
        tp_table_drop(field, id);
    tp_prices_release(field);
    tp_log_close(&field->log);
    tp_free(field);
}

double tp_field_weight(const tacpath_field *field, size_t layer)
{
    if (!isnan(field->own_weights[layer]))
        return field->own_weights[layer];
    if (field->costs_off)
        return 0;
    const struct tp_unit *unit = tp_map_unit(field->map, field->unit);
    return unit && unit->has_own_weight[layer] ? unit->weights[layer]
                                               : field->map->layers[layer].weight;
}

void tp_field_set_weight(tacpath_field *field, size_t layer, double weight)
{
    field->has_new_weights |= weight != tp_field_weight(field, layer);
    field->own_weights[layer] = fabs(weight); /* never -0, which would show in a name */
}

tacpath_diagonals tp_field_diagonals(const tacpath_field *field)
{
    return field->allows_stale && field->edition > 0 ? field->moves.diagonals
                                                     : tp_field_next_diagonals(field);
}

tacpath_diagonals tp_field_next_diagonals(const tacpath_field *field)
{
    return field->has_own_diagonals ? field->own_diagonals : field->map->diagonals;
}

size_t tp_field_rows(const tacpath_field *field)
{
    return (size_t)field->height;
}

tacpath_status tacpath_field_set_weight(tacpath_field *field, const char *layer, double weight,
                                        tacpath_error *error)
{
    size_t index = 0;
    const tacpath_status status = tp_map_find_layer(field->map, layer, &index, error);
    if (status != TACPATH_OK)
        return status;
    if (!isfinite(weight) || weight < 0)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "a weight is a number from 0 up, not %s",
                       tp_format_number(weight).text);
    tp_field_set_weight(field, index, weight);
    return TACPATH_OK;
}

tacpath_status tacpath_field_set_diagonals(tacpath_field *field, tacpath_diagonals diagonals,
                                           tacpath_error *error)
{
    if (!tacpath_diagonals_name(diagonals))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "%d is not a diagonals rule", (int)diagonals);
    field->has_own_diagonals = true;
    field->own_diagonals = diagonals;
    return TACPATH_OK;
}

void tacpath_field_set_moving_threats(tacpath_field *field, bool moving)
{
    if (moving == field->moving_threats)
        return;
    field->moving_threats = moving;
    tp_table_drop(field, TP_TABLE_LANDMARKS);
    tp_table_drop(field, TP_TABLE_CALM_LANDMARKS);
}

void tacpath_field_allow_stale(tacpath_field *field, bool allow)
{
    field->allows_stale = allow;
}

tacpath_status tp_field_check_cell(const tacpath_field *field, tacpath_point cell, const char *role,
                                   tacpath_error *error)
{
    if (!tp_map_contains(field->map, cell))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "the %s %d,%d is off the %dx%d map", role,
                       cell.x, cell.y, field->width, field->height);
    const size_t index = tp_field_index(field, cell);
    if (!tp_field_is_wall(field, index))
        return TACPATH_OK;
    const struct tp_unit *unit = &field->prices.unit;
    if (!(field->prices.ground[index] & TP_GROUND_BLOCKS_UNIT))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "the %s %d,%d has no room for a unit of size %d", role, cell.x, cell.y,
                       unit->size);
    if (!(field->prices.ground[index] & TP_GROUND_WALL))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "the %s %d,%d is on a tile that is a wall to the unit '%s'", role, cell.x,
                       cell.y, unit->name);
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "the %s %d,%d is on a wall", role, cell.x,
                   cell.y);
}
