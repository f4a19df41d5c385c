/* The options that choose, read and change a map, shared by every command that loads one. */
#ifndef FORMATS_OPTIONS_H
#define FORMATS_OPTIONS_H

#include "formats/format.h"
#include "formats/text.h"
#include "formula/formula_set.h"
#include "tacpath.h"

typedef struct map_option_info {
    const char *name;     /* without its dashes */
    const char *argument; /* NULL for none. "a|b" lists the choices; one ending in FILE is a path */
    const char *help;     /* a short phrase */
} map_option_info;

/* NULL past the last. Only the main thread may call it. */
const map_option_info *map_option_at(size_t index);

/* The unit of a search that names none. */
#define DEFAULT_UNIT "default"

enum { OPTION_TILES = 128, OPTION_NAME_SIZE = 32, OPTION_SEED_DEFAULT = 1 };

typedef struct option_tile {
    tacpath_tile_kind kind; /* unknown if not given */
    double terrain;
} option_tile;

typedef struct option_threat {
    tacpath_point cell;
    double strength;
    int32_t range;
} option_threat;

/* What --layer and --weight say of one layer. */
typedef struct option_layer {
    char name[OPTION_NAME_SIZE];
    char *file; /* NULL if not given */
    bool has_weight;
    double weight;
} option_layer;

/* The words of --wall or --floor, sorted, with numbers in their shortest form. */
typedef struct option_values {
    char (*words)[OPTION_NAME_SIZE];
    size_t count, capacity;
} option_values;

/* Start from all zeros, which changes nothing, and fill it in with map_options_parse. */
typedef struct map_options {
    bool has_from, has_to;
    tacpath_point from, to;
    int32_t case_number; /* from 1; 0 if not given */
    char *scenario;      /* --scen */
    char *map;           /* --map */

    map_format format;
    bool has_skip;
    int32_t skip_rows, skip_columns; /* the columns are -1 if only rows were given */
    option_values walls, floors;
    text_list wall_layers; /* sorted */

    bool has_diagonals, has_hug, has_sight, sight, normalize, tactical;
    tacpath_diagonals diagonals;
    int32_t unit_size; /* 0 if not given */
    option_tile tiles[OPTION_TILES];
    double hug[TACPATH_MAX_HUG_LEVELS];
    size_t hug_count;
    option_layer layers[TACPATH_MAX_LAYERS]; /* sorted by name */
    size_t layer_count;

    option_threat *threats;
    size_t threat_count, threat_capacity;
    int32_t scatter; /* --threats; 0 if not given */
    bool scatter_is_density;
    bool has_seed, has_strength, has_range;
    uint64_t seed;
    double strength;
    int32_t range;
    int32_t cone, patrol_steps; /* 0 if not given */
    int64_t time;

    formula_set formulas; /* a map that was loaded with them needs them while it is searched */
} map_options;

/*
 * Takes the option of that name, without its dashes. `value` is copied; it is NULL for an option
 * without an argument. A failure's message names the option.
 */
tacpath_status map_options_parse(map_options *options, const char *name, const char *value,
                                 tacpath_error *error);
void map_options_free(map_options *options);

/* --seed, or its default. */
uint64_t map_options_seed(const map_options *options);

/*
 * The options as shell words in a canonical order and spelling, "" for none, leaving out those
 * that only choose cases. `tacpath find MAP SETTINGS --from X,Y --to X,Y` sees the same map.
 * Free it with tp_free; NULL if out of memory. Write it to CSV with sheet_write_words.
 */
char *map_options_settings(const map_options *options);

#endif
