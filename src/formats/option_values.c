#include "formats/option_values.h"

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "base/number.h"
#include "formats/cell.h"
#include "formats/patrols.h"

#include <stdio.h>
#include <string.h>

enum { MOST_LISTED_VALUES = 4096 };

static tacpath_status expected(tacpath_error *error, const char *what)
{
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "expected %s", what);
}

static bool read_integer(tp_span text, int32_t least, int32_t most, int32_t *value)
{
    text = tp_trim(text);
    int64_t wide;
    if (!tp_parse_integer(text.text, text.length, &wide) || wide < least || wide > most)
        return false;
    *value = (int32_t)wide;
    return true;
}

static bool read_number(tp_span text, double *value)
{
    text = tp_trim(text);
    if (!tp_parse_number(text.text, text.length, value))
        return false;
    *value += 0.0; /* so that -0 is spelled 0 */
    return true;
}

static bool read_amount(tp_span text, double *value)
{
    return read_number(text, value) && *value >= 0;
}

/* A point off the map is reported later, along with the map's size. */
static bool read_point(tp_span *rest, tacpath_point *point)
{
    return read_integer(tp_next_item(rest, ','), -INT32_MAX, INT32_MAX, &point->x) &&
           read_integer(tp_next_item(rest, ','), -INT32_MAX, INT32_MAX, &point->y);
}

static tacpath_status read_endpoint(tp_span value, tacpath_point *point, bool *given,
                                    tacpath_error *error)
{
    *given = read_point(&value, point) && !value.text;
    return *given ? TACPATH_OK : expected(error, "X,Y: a column and a row, such as 0,12");
}

static tacpath_status read_path(tp_span value, char **path, tacpath_error *error)
{
    if (value.length == 0)
        return expected(error, "a file's name");
    tp_free(*path);
    *path = tp_copy_span(value);
    return *path ? TACPATH_OK : tp_fail_memory(error);
}

tacpath_status parse_from(map_options *options, tp_span value, tacpath_error *error)
{
    return read_endpoint(value, &options->from, &options->has_from, error);
}

tacpath_status parse_to(map_options *options, tp_span value, tacpath_error *error)
{
    return read_endpoint(value, &options->to, &options->has_to, error);
}

tacpath_status parse_case(map_options *options, tp_span value, tacpath_error *error)
{
    return read_integer(value, 1, INT32_MAX, &options->case_number)
               ? TACPATH_OK
               : expected(error, "a case's number, counted from 1");
}

tacpath_status parse_scenario(map_options *options, tp_span value, tacpath_error *error)
{
    return read_path(value, &options->scenario, error);
}

tacpath_status parse_map(map_options *options, tp_span value, tacpath_error *error)
{
    return read_path(value, &options->map, error);
}

static tacpath_status add_value(option_values *values, tp_span item, tacpath_error *error)
{
    char word[OPTION_NAME_SIZE];
    double number;
    uint32_t character;
    if (item.length > 1)
        item = tp_trim(item);
    if (read_number(item, &number))
        snprintf(word, sizeof word, "%s", tp_format_number(number).text);
    else if (is_wall_word(item) ||
             (item.length > 0 &&
              tp_utf8_decode(item.text, item.length, &character) == item.length &&
              !tp_is_control(character)))
        snprintf(word, sizeof word, "%.*s", (int)item.length, item.text);
    else
        return expected(error, "numbers or single characters, with commas between them");

    size_t at = 0;
    while (at < values->count && strcmp(values->words[at], word) < 0)
        at++;
    if (at < values->count && strcmp(values->words[at], word) == 0)
        return TACPATH_OK;
    if (values->count == MOST_LISTED_VALUES)
        return tp_fail(error, TACPATH_ERROR_LIMIT, "more values than the limit of 4,096");
    void *words = tp_reserve(values->words, &values->capacity, values->count + 1, sizeof word);
    if (!words)
        return tp_fail_memory(error);
    values->words = words;
    memmove(values->words + at + 1, values->words + at, (values->count++ - at) * sizeof word);
    memcpy(values->words[at], word, sizeof word);
    return TACPATH_OK;
}

static tacpath_status read_values(tp_span value, option_values *values, const option_values *rival,
                                  tacpath_error *error)
{
    if (rival->count > 0)
        return expected(error, "--wall or --floor, not both");
    tacpath_status status = TACPATH_OK;
    while (status == TACPATH_OK && value.text)
        status = add_value(values, tp_next_item(&value, ','), error);
    return status;
}

tacpath_status parse_walls(map_options *options, tp_span value, tacpath_error *error)
{
    return read_values(value, &options->walls, &options->floors, error);
}

tacpath_status parse_floors(map_options *options, tp_span value, tacpath_error *error)
{
    return read_values(value, &options->floors, &options->walls, error);
}

tacpath_status parse_wall_layer(map_options *options, tp_span value, tacpath_error *error)
{
    if (value.length == 0)
        return expected(error, "a layer's name");
    if (!text_list_add(&options->wall_layers, tp_copy_span(value)))
        return tp_fail_memory(error);
    text_list_sort(&options->wall_layers);
    return TACPATH_OK;
}

tacpath_status parse_format(map_options *options, tp_span value, tacpath_error *error)
{
    options->format = format_of_word(value.text);
    return options->format != FORMAT_UNKNOWN ? TACPATH_OK : expected(error, format_names().text);
}

tacpath_status parse_skip(map_options *options, tp_span value, tacpath_error *error)
{
    options->skip_columns = -1;
    options->has_skip =
        read_integer(tp_next_item(&value, ','), 0, TACPATH_MAX_SIDE, &options->skip_rows) &&
        (!value.text || read_integer(value, 0, TACPATH_MAX_SIDE, &options->skip_columns));
    return options->has_skip ? TACPATH_OK
                             : expected(error, "ROWS or ROWS,COLUMNS, each from 0 to 65,535");
}

tacpath_status parse_diagonals(map_options *options, tp_span value, tacpath_error *error)
{
    for (tacpath_diagonals rule = TACPATH_DIAGONALS_NONE; tacpath_diagonals_name(rule); rule++) {
        if (tp_span_is(value, tacpath_diagonals_name(rule))) {
            options->has_diagonals = true;
            options->diagonals = rule;
            return TACPATH_OK;
        }
    }
    return expected(error, "none, clear, corner or always");
}

tacpath_status parse_size(map_options *options, tp_span value, tacpath_error *error)
{
    return read_integer(value, 1, TACPATH_MAX_UNIT_SIZE, &options->unit_size)
               ? TACPATH_OK
               : expected(error, "the unit's width in cells, from 1 to the limit of 64");
}

tacpath_status parse_tile(map_options *options, tp_span value, tacpath_error *error)
{
    const unsigned char tile = (unsigned char)value.text[0];
    if (tile <= ' ' || tile > '~' || value.text[1] != '=')
        return expected(error, "C=VALUE or C=wall, where C is one visible ASCII character");
    const tp_span meaning = {value.text + 2, value.length - 2};
    double terrain;
    if (tp_span_is(meaning, "wall"))
        options->tiles[tile] = (option_tile){TACPATH_TILE_WALL, 0};
    else if (read_number(meaning, &terrain) && terrain > -1)
        options->tiles[tile] = (option_tile){TACPATH_TILE_TERRAIN, terrain};
    else
        return expected(error, "a terrain value above -1, or wall");
    return TACPATH_OK;
}

tacpath_status parse_hug(map_options *options, tp_span value, tacpath_error *error)
{
    options->has_hug = true;
    for (options->hug_count = 0; value.text; options->hug_count++) {
        if (options->hug_count == TACPATH_MAX_HUG_LEVELS)
            return tp_fail(error, TACPATH_ERROR_LIMIT, "more levels than the limit of 64");
        if (!read_number(tp_next_item(&value, ','), &options->hug[options->hug_count]))
            return expected(error, "numbers with commas between them, such as 9,6,3");
    }
    return TACPATH_OK;
}

/* Finds or adds the entry. The library has the last word on what a layer may be called. */
static option_layer *layer_named(map_options *options, tp_span name, tacpath_error *error)
{
    option_layer layer = {0};
    if (name.length == 0 || name.length >= sizeof layer.name) {
        expected(error, "a layer's name of 1 to 31 characters before the '='");
        return NULL;
    }
    for (size_t i = 0; i < name.length; i++)
        layer.name[i] = tp_lower(name.text[i]);

    option_layer *at = options->layers, *end = at + options->layer_count;
    while (at < end && strcmp(at->name, layer.name) < 0)
        at++;
    if (at < end && strcmp(at->name, layer.name) == 0)
        return at;
    if (options->layer_count == TACPATH_MAX_LAYERS) {
        tp_fail(error, TACPATH_ERROR_LIMIT, "more layers than the limit of %d", TACPATH_MAX_LAYERS);
        return NULL;
    }
    memmove(at + 1, at, (size_t)(end - at) * sizeof *at);
    options->layer_count++;
    *at = layer;
    return at;
}

tacpath_status parse_layer(map_options *options, tp_span value, tacpath_error *error)
{
    const tp_span name = tp_next_item(&value, '=');
    if (value.length == 0)
        return expected(error, "NAME=FILE, such as danger=danger.csv");
    option_layer *layer = layer_named(options, name, error);
    return layer ? read_path(value, &layer->file, error) : error->status;
}

tacpath_status parse_weight(map_options *options, tp_span value, tacpath_error *error)
{
    const tp_span name = tp_next_item(&value, '=');
    double weight;
    if (!value.text || !read_amount(value, &weight))
        return expected(error, "LAYER=W with a weight of 0 or more, such as threat=2");
    option_layer *layer = layer_named(options, name, error);
    if (!layer)
        return error->status;
    layer->has_weight = true;
    layer->weight = weight;
    return TACPATH_OK;
}

static tacpath_status set_flag(bool *flag, tp_span value, tacpath_error *error)
{
    *flag = true;
    return value.length == 0 ? TACPATH_OK : expected(error, "no value");
}

tacpath_status parse_normalize(map_options *options, tp_span value, tacpath_error *error)
{
    return set_flag(&options->normalize, value, error);
}

tacpath_status parse_tactical(map_options *options, tp_span value, tacpath_error *error)
{
    return set_flag(&options->tactical, value, error);
}

tacpath_status parse_heuristic(map_options *options, tp_span value, tacpath_error *error)
{
    return formula_set_define(&options->formulas, value.text, error);
}

tacpath_status parse_sight(map_options *options, tp_span value, tacpath_error *error)
{
    options->sight = tp_span_is(value, "on");
    options->has_sight = options->sight || tp_span_is(value, "off");
    return options->has_sight ? TACPATH_OK : expected(error, "on or off");
}

static tacpath_status read_strength(tp_span text, double *strength, tacpath_error *error)
{
    return read_amount(text, strength) ? TACPATH_OK : expected(error, "a strength of 0 or more");
}

static tacpath_status read_range(tp_span text, int32_t *range, tacpath_error *error)
{
    return read_integer(text, 1, TACPATH_MAX_THREAT_RANGE, range)
               ? TACPATH_OK
               : expected(error, "a whole range from 1 to the limit of 1,024");
}

tacpath_status parse_threat(map_options *options, tp_span value, tacpath_error *error)
{
    option_threat threat = {.strength = THREAT_STRENGTH_DEFAULT, .range = THREAT_RANGE_DEFAULT};
    if (!read_point(&value, &threat.cell))
        return expected(error, "X,Y[,STRENGTH[,RANGE]], such as 6,0,40,8");
    if ((value.text && read_strength(tp_next_item(&value, ','), &threat.strength, error) < 0) ||
        (value.text && read_range(value, &threat.range, error) < 0))
        return error->status;

    option_threat *threats = tp_reserve(options->threats, &options->threat_capacity,
                                        options->threat_count + 1, sizeof threat);
    if (!threats)
        return tp_fail_memory(error);
    options->threats = threats;
    threats[options->threat_count++] = threat;
    return TACPATH_OK;
}

tacpath_status parse_scatter(map_options *options, tp_span value, tacpath_error *error)
{
    options->scatter_is_density = strncmp(value.text, "1/", 2) == 0;
    if (options->scatter_is_density)
        tp_next_item(&value, '/');
    if (options->scatter_is_density
            ? read_integer(value, 1, INT32_MAX, &options->scatter)
            : read_integer(value, 0, TACPATH_MAX_THREATS, &options->scatter))
        return TACPATH_OK;
    return expected(error, "a count up to the limit of 65,535, or a density such as 1/2000");
}

tacpath_status parse_seed(map_options *options, tp_span value, tacpath_error *error)
{
    int64_t seed;
    if (!tp_parse_integer(value.text, value.length, &seed) || seed < 0)
        return expected(error, "a whole number from 0 to 2^63 - 1");
    options->has_seed = true;
    options->seed = (uint64_t)seed;
    return TACPATH_OK;
}

tacpath_status parse_strength(map_options *options, tp_span value, tacpath_error *error)
{
    options->has_strength = true;
    return read_strength(value, &options->strength, error);
}

tacpath_status parse_range(map_options *options, tp_span value, tacpath_error *error)
{
    options->has_range = true;
    return read_range(value, &options->range, error);
}

tacpath_status parse_cone(map_options *options, tp_span value, tacpath_error *error)
{
    return read_integer(value, 1, FULL_CONE, &options->cone)
               ? TACPATH_OK
               : expected(error, "whole degrees from 1 to 360");
}

tacpath_status parse_patrols(map_options *options, tp_span value, tacpath_error *error)
{
    return read_integer(value, 0, MOST_BEAT_STEPS, &options->patrol_steps)
               ? TACPATH_OK
               : expected(error, "a number of steps up to the limit of 1,024");
}

tacpath_status parse_time(map_options *options, tp_span value, tacpath_error *error)
{
    value = tp_trim(value);
    return tp_parse_integer(value.text, value.length, &options->time) && options->time >= 0 &&
                   options->time <= (int64_t)TACPATH_MAX_TIME
               ? TACPATH_OK
               : expected(error, "a whole number of ticks from 0 to the limit of 1e15");
}
