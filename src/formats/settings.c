/* The map options, written out again as shell words. */
#include "formats/options.h"

#include "base/alloc.h"
#include "base/number.h"
#include "formats/text.h"

#include <inttypes.h>
#include <string.h>

#define PLAIN_IN_A_SHELL "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_+-.,/:=@%"

typedef struct settings {
    text_builder words;
    text_builder value; /* of the option that is added next */
} settings;

static void add_quoted(text_builder *words, const char *word)
{
    /* zsh expands a word that starts with '='. */
    if (word[0] != '=' && word[strspn(word, PLAIN_IN_A_SHELL)] == '\0') {
        text_append(words, " %s", word);
        return;
    }
    text_append(words, " '");
    for (; *word; word++) {
        if (*word == '\'')
            text_append(words, "'\\''");
        else
            text_append(words, "%c", *word);
    }
    text_append(words, "'");
}

static void add_option(settings *out, const char *name)
{
    text_append(&out->words, "%s--%s", out->words.length > 0 ? " " : "", name);
    if (out->value.length > 0)
        add_quoted(&out->words, out->value.text);
    out->value.length = 0;
}

static void add_word(settings *out, const char *name, const char *word)
{
    text_append(&out->value, "%s", word);
    add_option(out, name);
}

static void add_number(settings *out, const char *name, double number)
{
    add_word(out, name, tp_format_number(number).text);
}

static void add_values(settings *out, const char *name, const option_values *values)
{
    for (size_t i = 0; i < values->count; i++)
        text_append(&out->value, "%s%s", i > 0 ? "," : "", values->words[i]);
    if (values->count > 0)
        add_option(out, name);
}

static void add_reading(settings *out, const map_options *options)
{
    /* A row is replayed on the map, not on its scenario. */
    if (options->format != FORMAT_UNKNOWN && options->format != FORMAT_SCENARIO)
        add_word(out, "input-format", format_name(options->format));
    if (options->has_skip) {
        text_append(&out->value, "%" PRId32, options->skip_rows);
        if (options->skip_columns >= 0)
            text_append(&out->value, ",%" PRId32, options->skip_columns);
        add_option(out, "skip");
    }
    add_values(out, "wall", &options->walls);
    add_values(out, "floor", &options->floors);
    for (size_t i = 0; i < options->wall_layers.count; i++)
        add_word(out, "wall-layer", options->wall_layers.items[i]);
}

static void add_ground(settings *out, const map_options *options)
{
    if (options->has_diagonals)
        add_word(out, "diagonals", tacpath_diagonals_name(options->diagonals));
    if (options->unit_size > 0)
        add_number(out, "size", options->unit_size);
    if (options->tactical)
        add_option(out, "tactical");
    for (int tile = 0; tile < OPTION_TILES; tile++) {
        const option_tile given = options->tiles[tile];
        if (given.kind == TACPATH_TILE_UNKNOWN)
            continue;
        text_append(&out->value, "%c=", tile);
        if (given.kind == TACPATH_TILE_WALL)
            add_word(out, "tile", "wall");
        else
            add_number(out, "tile", given.terrain);
    }
    for (size_t i = 0; i < options->hug_count; i++)
        text_append(&out->value, "%s%s", i > 0 ? "," : "", tp_format_number(options->hug[i]).text);
    if (options->has_hug)
        add_option(out, "hug");
}

static void add_threats(settings *out, const map_options *options)
{
    for (size_t i = 0; i < options->threat_count; i++) {
        const option_threat threat = options->threats[i];
        text_append(&out->value, "%" PRId32 ",%" PRId32 ",%s,", threat.cell.x, threat.cell.y,
                    tp_format_number(threat.strength).text);
        add_number(out, "threat", threat.range);
    }
    if (options->scatter > 0) {
        text_append(&out->value, "%s", options->scatter_is_density ? "1/" : "");
        add_number(out, "threats", options->scatter);
    }
    if (options->patrol_steps > 0)
        add_number(out, "patrols", options->patrol_steps);
    if (options->scatter > 0 || options->patrol_steps > 0) {
        text_append(&out->value, "%" PRIu64, map_options_seed(options));
        add_option(out, "seed");
    }
    if (options->has_strength)
        add_number(out, "threat-strength", options->strength);
    if (options->has_range)
        add_number(out, "threat-range", options->range);
    if (options->cone > 0)
        add_number(out, "threat-cone", options->cone);
    if (options->time > 0) {
        text_append(&out->value, "%" PRId64, options->time);
        add_option(out, "time");
    }
    if (options->has_sight)
        add_word(out, "sight", options->sight ? "on" : "off");
}

static void add_layers(settings *out, const map_options *options)
{
    for (size_t i = 0; i < options->layer_count; i++) {
        const option_layer *layer = &options->layers[i];
        if (layer->file) {
            text_append(&out->value, "%s=", layer->name);
            add_word(out, "layer", layer->file);
        }
        if (layer->has_weight) {
            text_append(&out->value, "%s=", layer->name);
            add_number(out, "weight", layer->weight);
        }
    }
    if (options->normalize)
        add_option(out, "normalize");
}

static void add_formulas(settings *out, const formula_set *formulas)
{
    for (size_t i = 0; i < formulas->count; i++) {
        text_append(&out->value, "%s=", formula_name(formulas->items[i]));
        add_word(out, "heuristic", formula_text(formulas->items[i]));
    }
}

char *map_options_settings(const map_options *options)
{
    settings out = {0};
    add_reading(&out, options);
    add_ground(&out, options);
    add_threats(&out, options);
    add_layers(&out, options);
    add_formulas(&out, &options->formulas);
    out.words.failed |= out.value.failed;
    tp_free(out.value.text);
    return text_finish(&out.words);
}
