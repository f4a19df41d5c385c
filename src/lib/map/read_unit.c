/* A scene's `unit` lines. */
#include "base/array.h"
#include "base/error.h"
#include "lib/map/read.h"
#include "lib/map/words.h"

#include <string.h>

/* A line for each tile and each layer of each unit, and as many again that replace them. */
enum { MOST_UNIT_LINES = 2 * TACPATH_MAX_UNITS * (TP_TILE_COUNT + TACPATH_MAX_LAYERS) };

static tacpath_status read_size(tacpath_map *map, const char *unit, tp_span *rest,
                                tacpath_error *error)
{
    int32_t size = 0;
    const tacpath_status status =
        tp_take_integer(rest, "a unit's size", TACPATH_MAX_UNIT_SIZE, &size, error);
    return status == TACPATH_OK ? tacpath_map_set_unit_size(map, unit, size, error) : status;
}

static tacpath_status read_tile(struct tp_waiting_unit *waiting, tp_span *rest,
                                tacpath_error *error)
{
    const tacpath_status status = tp_take_tile(rest, &waiting->tile, error);
    return status == TACPATH_OK ? tp_take_meaning(rest, &waiting->kind, &waiting->value, error)
                                : status;
}

/* The unit is added at once, so that units keep the order of their first lines. */
static tacpath_status keep_waiting(struct tp_reading *reading,
                                   const struct tp_waiting_unit *waiting, tacpath_error *error)
{
    if (reading->unit_count == MOST_UNIT_LINES)
        return tp_fail(error, TACPATH_ERROR_LIMIT, "more unit lines than the limit of %d",
                       MOST_UNIT_LINES);
    struct tp_waiting_unit *units =
        tp_reserve(reading->units, &reading->unit_capacity, reading->unit_count + 1, sizeof *units);
    if (!units)
        return tp_fail_memory(error);
    reading->units = units;
    units[reading->unit_count++] = *waiting;
    const int32_t size = tacpath_map_get_unit_size(reading->map, waiting->unit);
    return tacpath_map_set_unit_size(reading->map, waiting->unit, tp_max(size, 1), error);
}

tacpath_status tp_read_unit(struct tp_reading *reading, tp_span *rest, tacpath_error *error)
{
    struct tp_waiting_unit waiting = {.line = reading->line};
    const tp_span name = tp_next_word(rest);
    if (name.length == 0)
        return tp_fail_word(name, "the unit's name", "one such as tank", error);
    tacpath_status status = tp_check_word(name, "unit", error);
    if (status != TACPATH_OK)
        return status;
    memcpy(waiting.unit, name.text, name.length);

    const tp_span word = tp_next_word(rest);
    if (tp_span_is(word, "size"))
        return read_size(reading->map, waiting.unit, rest, error);
    if (tp_span_is(word, "tile"))
        status = read_tile(&waiting, rest, error);
    else if (tp_span_is(word, "weight"))
        status = tp_take_weight(rest, waiting.layer, &waiting.value, error);
    else
        status =
            tp_fail_word(word, "the word after the unit's name", "size, tile or weight", error);
    return status == TACPATH_OK ? keep_waiting(reading, &waiting, error) : status;
}

tacpath_status tp_apply_units(const struct tp_reading *reading, tacpath_error *error)
{
    tacpath_status status = TACPATH_OK;
    for (size_t i = 0; status == TACPATH_OK && i < reading->unit_count; i++) {
        const struct tp_waiting_unit *waiting = &reading->units[i];
        status = waiting->tile
                     ? tacpath_map_set_unit_tile(reading->map, waiting->unit, waiting->tile,
                                                 waiting->kind, waiting->value, error)
                     : tacpath_map_set_unit_weight(reading->map, waiting->unit, waiting->layer,
                                                   waiting->value, error);
        status = tp_blame_line(status, waiting->line, error);
    }
    return status;
}
