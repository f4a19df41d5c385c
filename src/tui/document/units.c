#include "tui/document/units.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

unit_state unit_state_of(const tacpath_map *map, const char *name)
{
    const int32_t size = tacpath_map_get_unit_size(map, name);
    unit_state unit = {.size = size > 0 ? size : 1};
    snprintf(unit.name, sizeof unit.name, "%s", name);
    for (int tile = '!'; tile < UNIT_TILES; tile++)
        unit.kinds[tile] = tacpath_map_get_unit_tile(map, name, (char)tile, &unit.terrain[tile]);
    for (size_t index = 0; index < TACPATH_MAX_LAYERS; index++) {
        const char *layer = tacpath_map_layer_name(map, index);
        unit.weights[index] = layer ? tacpath_map_get_unit_weight(map, name, layer) : NAN;
    }
    return unit;
}

static tacpath_status add_unit(tacpath_map *map, const unit_state *unit, tacpath_error *error)
{
    tacpath_status status = tacpath_map_set_unit_size(map, unit->name, unit->size, error);
    for (int tile = '!'; tile < UNIT_TILES && status == TACPATH_OK; tile++)
        if (unit->kinds[tile] != TACPATH_TILE_UNKNOWN)
            status = tacpath_map_set_unit_tile(map, unit->name, (char)tile, unit->kinds[tile],
                                               unit->terrain[tile], error);
    for (size_t index = 0; tacpath_map_layer_name(map, index) && status == TACPATH_OK; index++)
        status = tacpath_map_set_unit_weight(map, unit->name, tacpath_map_layer_name(map, index),
                                             unit->weights[index], error);
    return status;
}

tacpath_status units_write(tacpath_map *map, const unit_state *units, size_t count,
                           tacpath_error *error)
{
    tacpath_status status = TACPATH_OK;
    while (status == TACPATH_OK && tacpath_map_unit_name(map, 0))
        status = tacpath_map_remove_unit(map, tacpath_map_unit_name(map, 0), error);
    for (size_t index = 0; index < count && status == TACPATH_OK; index++)
        status = add_unit(map, &units[index], error);
    return status;
}

static void append(setting_text *line, const char *setting, const char *subject, const char *value)
{
    const size_t length = strlen(line->text);
    snprintf(line->text + length, sizeof line->text - length, "  %s %s %s", setting, subject,
             value);
}

setting_text unit_text(const tacpath_map *map, const char *name)
{
    const unit_state unit = unit_state_of(map, name);
    setting_text line;
    snprintf(line.text, sizeof line.text, "size %d", unit.size);
    for (int tile = '!'; tile < UNIT_TILES; tile++)
        if (unit.kinds[tile] != TACPATH_TILE_UNKNOWN)
            append(&line, "tile", (char[]){(char)tile, '\0'},
                   unit.kinds[tile] == TACPATH_TILE_WALL ? "wall"
                   : unit.kinds[tile] == TACPATH_TILE_FLOOR
                       ? "floor"
                       : tp_format_number(unit.terrain[tile]).text);
    for (size_t index = 0; index < TACPATH_MAX_LAYERS; index++)
        if (!isnan(unit.weights[index]))
            append(&line, "weight", tacpath_map_layer_name(map, index),
                   tp_format_number(unit.weights[index]).text);
    return line;
}

static tacpath_status parse_size(unit_state *unit, tp_span *rest, tacpath_error *error)
{
    const tp_span word = tp_next_word(rest);
    int64_t size;
    if (!tp_parse_integer(word.text, word.length, &size) || size < 1 ||
        size > TACPATH_MAX_UNIT_SIZE)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "size takes a whole number from 1 to %d, not '%.*s'", TACPATH_MAX_UNIT_SIZE,
                       TP_QUOTE(word));
    unit->size = (int32_t)size;
    return TACPATH_OK;
}

static tacpath_status parse_tile(unit_state *unit, tp_span *rest, tacpath_error *error)
{
    const tp_span word = tp_next_word(rest), value = tp_next_word(rest);
    const unsigned char tile = word.length == 1 ? (unsigned char)*word.text : ' ';
    if (tile < '!' || tile >= UNIT_TILES)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "tile takes a tile's character, not '%.*s'",
                       TP_QUOTE(word));
    unit->kinds[tile] = tp_span_is(value, "wall")    ? TACPATH_TILE_WALL
                        : tp_span_is(value, "floor") ? TACPATH_TILE_FLOOR
                                                     : TACPATH_TILE_TERRAIN;
    return unit->kinds[tile] == TACPATH_TILE_TERRAIN
               ? parse_setting(value, &unit->terrain[tile], error)
               : TACPATH_OK;
}

static tacpath_status parse_weight(unit_state *unit, const tacpath_map *map, tp_span *rest,
                                   tacpath_error *error)
{
    const tp_span word = tp_next_word(rest);
    for (size_t index = 0; tacpath_map_layer_name(map, index); index++)
        if (tp_span_is(word, tacpath_map_layer_name(map, index)))
            return parse_setting(tp_next_word(rest), &unit->weights[index], error);
    return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                   "weight takes a layer of this map, such as threat, not '%.*s'", TP_QUOTE(word));
}

tacpath_status unit_parse(unit_state *unit, const tacpath_map *map, tp_span name, tp_span settings,
                          tacpath_error *error)
{
    *unit = unit_state_of(map, "");
    snprintf(unit->name, sizeof unit->name, "%.*s", TP_QUOTE(name));
    tacpath_status status = TACPATH_OK;
    for (tp_span word; status == TACPATH_OK && (word = tp_next_word(&settings)).length > 0;) {
        if (tp_span_is(word, "size"))
            status = parse_size(unit, &settings, error);
        else if (tp_span_is(word, "tile"))
            status = parse_tile(unit, &settings, error);
        else if (tp_span_is(word, "weight"))
            status = parse_weight(unit, map, &settings, error);
        else
            status = tp_fail(error, TACPATH_ERROR_ARGUMENT, "'%.*s' is not size, tile or weight",
                             TP_QUOTE(word));
    }
    return status;
}
