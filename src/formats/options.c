#include "formats/options.h"

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "formats/option_values.h"

#include <string.h>

static format_list format_help; /* filled in by map_option_at */

static const struct {
    map_option_info info;
    option_parser *parse;
} options_table[] = {
    {{"from", "X,Y", "start at this column and row, counted from 0"}, parse_from},
    {{"to", "X,Y", "end at this cell"}, parse_to},
    {{"case", "N", "take the endpoints of the Nth case, from 1"}, parse_case},
    {{"scen", "FILE", "take the cases from this scenario"}, parse_scenario},
    {{"map", "FILE", "the map that a scenario is for"}, parse_map},
    {{"diagonals", "none|clear|corner|always", "when a diagonal step is allowed"}, parse_diagonals},
    {{"size", "N", "the unit is N cells wide, if a search names none"}, parse_size},
    {{"tile", "C=VALUE", "a tile's terrain value, or C=wall; repeatable"}, parse_tile},
    {{"hug", "A,B,...", "extra cost at 1, 2, ... cells from a wall"}, parse_hug},
    {{"threat", "X,Y[,STRENGTH[,RANGE]]", "add a threat, by default 40 and 8; repeatable"},
     parse_threat},
    {{"threats", "N", "scatter N threats, or 1/N: one per N free cells"}, parse_scatter},
    {{"seed", "N", "the seed for all that is random; 1 by default"}, parse_seed},
    {{"threat-strength", "S", "give every threat this strength"}, parse_strength},
    {{"threat-range", "R", "give every threat this range"}, parse_range},
    {{"threat-cone", "W", "give every threat a cone W degrees wide"}, parse_cone},
    {{"patrols", "N", "give still threats a beat of up to N steps"}, parse_patrols},
    {{"time", "T", "start at this tick; 0 by default"}, parse_time},
    {{"layer", "NAME=FILE", "add a matrix of the map's size as a layer"}, parse_layer},
    {{"weight", "LAYER=W", "multiply a layer by W; repeatable"}, parse_weight},
    {{"normalize", NULL, "divide each layer by its largest magnitude"}, parse_normalize},
    {{"sight", "on|off", "whether walls hide cells from threats"}, parse_sight},
    {{"tactical", NULL, "hug 9,6,3, and terrain 5 on tiles with no value"}, parse_tactical},
    {{"heuristic", "NAME=FORMULA", "define a heuristic, for -s astar:NAME; repeatable"},
     parse_heuristic},
    {{"wall", "V,...", "in a matrix or grid, only these are walls"}, parse_walls},
    {{"floor", "V,...", "in a matrix or grid, only these are walkable"}, parse_floors},
    {{"wall-layer", "NAME", "in a Tiled level, a layer of walls; repeatable"}, parse_wall_layer},
    {{"input-format", "FORMAT", format_help.text}, parse_format},
    {{"skip", "ROWS[,COLUMNS]", "leave out the start of a matrix or grid"}, parse_skip},
};

const map_option_info *map_option_at(size_t index)
{
    if (format_help.text[0] == '\0')
        format_help = format_names();
    return index < TP_COUNT(options_table) ? &options_table[index].info : NULL;
}

tacpath_status map_options_parse(map_options *options, const char *name, const char *value,
                                 tacpath_error *error)
{
    for (size_t i = 0; i < TP_COUNT(options_table); i++) {
        if (strcmp(name, options_table[i].info.name) != 0)
            continue;
        const tp_span text = tp_span_of(value ? value : "");
        tacpath_error cause;
        const tacpath_status status = options_table[i].parse(options, text, &cause);
        if (status == TACPATH_OK)
            return status;
        return tp_fail(error, status, "--%s '%.*s': %s", name, TP_QUOTE(text), cause.message);
    }
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "unknown option --%s", name);
}

void map_options_free(map_options *options)
{
    tp_free(options->scenario);
    tp_free(options->map);
    tp_free(options->walls.words);
    tp_free(options->floors.words);
    text_list_free(&options->wall_layers);
    formula_set_free(&options->formulas);
    tp_free(options->threats);
    for (size_t i = 0; i < options->layer_count; i++)
        tp_free(options->layers[i].file);
    *options = (map_options){0};
}

uint64_t map_options_seed(const map_options *options)
{
    return options->has_seed ? options->seed : OPTION_SEED_DEFAULT;
}
