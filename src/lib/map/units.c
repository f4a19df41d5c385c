/* The list of the kinds of unit. */
#include "base/array.h"
#include "base/error.h"
#include "lib/map/edit.h"
#include "lib/map/unit.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

const char *tacpath_map_unit_name(const tacpath_map *map, size_t index)
{
    return index < map->unit_count ? map->units[index].name : NULL;
}

static struct tp_unit *find_unit(const tacpath_map *map, const char *name)
{
    const tp_span wanted = tp_span_of(name);
    for (size_t i = 0; i < map->unit_count; i++)
        if (tp_span_is(wanted, map->units[i].name))
            return &map->units[i];
    return NULL;
}

const struct tp_unit *tp_map_unit(const tacpath_map *map, const char *name)
{
    static const struct tp_unit plain = {.size = 1};
    const struct tp_unit *unit = find_unit(map, *name ? name : TP_DEFAULT_UNIT);
    return unit || *name ? unit : &plain;
}

tacpath_status tp_refuse_unit(const tacpath_map *map, tp_span name, tacpath_error *error)
{
    char list[TACPATH_MAX_UNITS * (TP_LAYER_NAME_SIZE + 2)] = "none";
    size_t length = 0;
    for (size_t i = 0; i < map->unit_count; i++)
        length += (size_t)snprintf(list + length, sizeof list - length, "%s%s", i > 0 ? ", " : "",
                                   map->units[i].name);
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "no unit is called '%.*s'; the map has %s",
                   TP_QUOTE(name), list);
}

/* A change of a unit may move the walls of its fields anywhere. */
static void log_change(tacpath_map *map)
{
    tp_log_add(&map->log, TP_CHANGE_WALLS, tacpath_map_area(map));
}

/* Finds the unit, or adds it. This is the last step of an edit that can fail. */
static tacpath_status reach_unit(tacpath_map *map, const char *name, struct tp_unit **unit,
                                 tacpath_error *error)
{
    *unit = find_unit(map, name);
    if (*unit)
        return TACPATH_OK;
    const tacpath_status status = tp_check_word(tp_span_of(name), "unit", error);
    if (status != TACPATH_OK)
        return status;
    if (map->unit_count == TACPATH_MAX_UNITS)
        return tp_fail(error, TACPATH_ERROR_LIMIT, "more kinds of unit than the limit of %d",
                       TACPATH_MAX_UNITS);
    struct tp_unit *units =
        tp_reserve(map->units, &map->unit_capacity, map->unit_count + 1, sizeof *units);
    if (!units)
        return tp_fail_memory(error);
    map->units = units;
    *unit = &units[map->unit_count++];
    **unit = (struct tp_unit){.size = 1};
    for (size_t i = 0; name[i]; i++)
        (*unit)->name[i] = tp_lower(name[i]);
    return TACPATH_OK;
}

int32_t tacpath_map_get_unit_size(const tacpath_map *map, const char *unit)
{
    const struct tp_unit *found = find_unit(map, unit);
    return found ? found->size : 0;
}

tacpath_status tacpath_map_set_unit_size(tacpath_map *map, const char *unit, int32_t size,
                                         tacpath_error *error)
{
    if (size < 1)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "a unit's size must be 1 or more, not %d",
                       size);
    if (size > TACPATH_MAX_UNIT_SIZE)
        return tp_fail(error, TACPATH_ERROR_LIMIT, "a unit's size of %d is past the limit of %d",
                       size, TACPATH_MAX_UNIT_SIZE);
    struct tp_unit *found = NULL;
    const tacpath_status status = reach_unit(map, unit, &found, error);
    if (status == TACPATH_OK && size != found->size) {
        found->size = size;
        log_change(map);
    }
    return status;
}

tacpath_tile_kind tacpath_map_get_unit_tile(const tacpath_map *map, const char *unit, char tile,
                                            double *terrain)
{
    const struct tp_unit *found = tp_is_tile(tile) ? find_unit(map, unit) : NULL;
    if (terrain)
        *terrain = found ? found->terrain[(size_t)tile] : 0;
    return found ? (tacpath_tile_kind)found->kinds[(size_t)tile] : TACPATH_TILE_UNKNOWN;
}

static void store_tile(tacpath_map *map, struct tp_unit *unit, size_t tile, tacpath_tile_kind kind,
                       double terrain)
{
    if (kind == unit->kinds[tile] && terrain == unit->terrain[tile])
        return;
    unit->kinds[tile] = (uint8_t)kind;
    unit->terrain[tile] = terrain;
    unit->has_own_tiles = false;
    for (size_t i = 0; i < TP_TILE_COUNT; i++)
        unit->has_own_tiles |= unit->kinds[i] != TACPATH_TILE_UNKNOWN;
    log_change(map);
}

tacpath_status tacpath_map_set_unit_tile(tacpath_map *map, const char *unit, char tile,
                                         tacpath_tile_kind kind, double terrain,
                                         tacpath_error *error)
{
    struct tp_unit *found = NULL;
    tacpath_status status = tp_check_known_tile(map, tile, error);
    if (status == TACPATH_OK)
        status = tp_check_meaning(kind, terrain, error);
    if (status == TACPATH_OK)
        status = reach_unit(map, unit, &found, error);
    if (status == TACPATH_OK)
        store_tile(map, found, (size_t)tile, kind, kind == TACPATH_TILE_TERRAIN ? terrain : 0);
    return status;
}

void tp_units_forget_tile(tacpath_map *map, size_t tile)
{
    for (size_t i = 0; i < map->unit_count; i++)
        store_tile(map, &map->units[i], tile, TACPATH_TILE_UNKNOWN, 0);
}

double tacpath_map_get_unit_weight(const tacpath_map *map, const char *unit, const char *layer)
{
    const struct tp_unit *found = find_unit(map, unit);
    const size_t index = tp_map_layer_index(map, tp_span_of(layer));
    return found && index < map->layer_count && found->has_own_weight[index] ? found->weights[index]
                                                                             : NAN;
}

tacpath_status tacpath_map_set_unit_weight(tacpath_map *map, const char *unit, const char *layer,
                                           double weight, tacpath_error *error)
{
    const bool is_own = !isnan(weight);
    weight = is_own ? weight : 0;
    size_t index = 0;
    struct tp_unit *found = NULL;
    tacpath_status status = tp_check_weight(weight, error);
    if (status == TACPATH_OK)
        status = tp_map_find_layer(map, layer, &index, error);
    if (status == TACPATH_OK)
        status = reach_unit(map, unit, &found, error);
    if (status == TACPATH_OK &&
        (is_own != found->has_own_weight[index] || weight != found->weights[index])) {
        found->has_own_weight[index] = is_own;
        found->weights[index] = weight;
        log_change(map);
    }
    return status;
}

tacpath_status tacpath_map_remove_unit(tacpath_map *map, const char *unit, tacpath_error *error)
{
    struct tp_unit *found = find_unit(map, unit);
    if (!found)
        return tp_refuse_unit(map, tp_span_of(unit), error);
    map->unit_count--;
    memmove(found, found + 1, (size_t)(map->units + map->unit_count - found) * sizeof *found);
    log_change(map);
    return TACPATH_OK;
}
