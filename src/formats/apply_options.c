/* Changes a map that has been read, as the options for movement and costs ask. */
#include "formats/loader.h"

#include "base/alloc.h"
#include "base/array.h"
#include "base/random.h"
#include "formats/option_values.h"
#include "formats/patrols.h"

enum { TACTICAL_TERRAIN = 5 };

/* Puts the option's name in front of the library's message. */
static tacpath_status blame_option(tacpath_status status, const char *name, tacpath_error *error)
{
    return status == TACPATH_OK ? status : tp_fail(error, status, "--%s: %s", name, error->message);
}

static tacpath_status apply_tiles(loader *job)
{
    tacpath_map *map = job->loaded->map;
    for (int code = '!'; code <= '~'; code++) {
        const char tile = (char)code;
        option_tile wanted = job->options->tiles[code];
        if (!tacpath_map_has_tiles(map) && wanted.kind != TACPATH_TILE_UNKNOWN)
            loader_note(job, "--tile %c has no effect: each cell has a cost of its own", tile);
        if (wanted.kind == TACPATH_TILE_UNKNOWN && job->options->tactical &&
            tacpath_map_get_legend(map, tile, NULL, NULL) == TACPATH_TILE_FLOOR)
            wanted = (option_tile){TACPATH_TILE_TERRAIN, TACTICAL_TERRAIN};
        if (wanted.kind != TACPATH_TILE_UNKNOWN && tacpath_map_has_tiles(map) &&
            tacpath_map_set_legend(map, tile, wanted.kind, wanted.terrain, NULL, job->error) < 0)
            return blame_option(job->error->status, "tile", job->error);
    }
    return TACPATH_OK;
}

static tacpath_status apply_units(loader *job)
{
    const map_options *options = job->options;
    tacpath_map *map = job->loaded->map;
    const char *unit;
    for (size_t i = 0; options->tactical && (unit = tacpath_map_unit_name(map, i)); i++) {
        for (int code = '!'; code <= '~'; code++) {
            if (tacpath_map_get_unit_tile(map, unit, (char)code, NULL) == TACPATH_TILE_FLOOR &&
                tacpath_map_set_unit_tile(map, unit, (char)code, TACPATH_TILE_TERRAIN,
                                          TACTICAL_TERRAIN, job->error) < 0)
                return job->error->status;
        }
    }
    /* A size of 1 needs no unit, and without one a scene may stay version 1. */
    const int32_t size = options->unit_size;
    if (size == 0 || (size == 1 && tacpath_map_get_unit_size(map, DEFAULT_UNIT) == 0))
        return TACPATH_OK;
    return blame_option(tacpath_map_set_unit_size(map, DEFAULT_UNIT, size, job->error), "size",
                        job->error);
}

static tacpath_status apply_rules(loader *job)
{
    static const double tactical_hug[] = {9, 6, 3};
    const map_options *options = job->options;
    tacpath_map *map = job->loaded->map;
    tacpath_error *error = job->error;

    tacpath_status status = TACPATH_OK;
    if (options->has_hug)
        status = blame_option(tacpath_map_set_hug(map, options->hug, options->hug_count, error),
                              "hug", error);
    else if (options->tactical)
        status = tacpath_map_set_hug(map, tactical_hug, TP_COUNT(tactical_hug), error);
    if (status == TACPATH_OK && options->has_diagonals)
        status = tacpath_map_set_diagonals(map, options->diagonals, error);
    if (status == TACPATH_OK && options->has_sight)
        status = tacpath_map_set_switch(map, TACPATH_SWITCH_SIGHT, options->sight, error);
    if (status == TACPATH_OK && options->normalize)
        status = tacpath_map_set_switch(map, TACPATH_SWITCH_NORMALIZE, true, error);
    return status;
}

static tacpath_status add_threat(tacpath_map *map, option_threat threat, tacpath_error *error)
{
    return tacpath_map_set_threat(map, tacpath_map_threat_count(map), threat.cell, threat.strength,
                                  threat.range, error);
}

static uint32_t count_walkable(const tacpath_map *map)
{
    const tacpath_area area = tacpath_map_area(map);
    uint32_t count = 0;
    for (tacpath_point cell = {0, 0}; cell.y < area.height; cell.y++) {
        for (cell.x = 0; cell.x < area.width; cell.x++)
            count += !tacpath_map_is_wall(map, cell);
    }
    return count;
}

/*
 * Selection sampling, in reading order. Results are replayed from the seed, so the cells depend on
 * nothing but it, the count and the walls, and this must never change.
 */
static tacpath_status scatter_threats(loader *job)
{
    const map_options *options = job->options;
    tacpath_map *map = job->loaded->map;
    uint32_t left = count_walkable(map), wanted = (uint32_t)options->scatter;
    if (options->scatter_is_density)
        wanted = left / wanted;
    if (wanted > left)
        return tp_fail(job->error, TACPATH_ERROR_ARGUMENT, "the map has only %u walkable cells",
                       left);
    if (wanted == 0)
        loader_note(job, "--threats 1/%d adds none to %u walkable cells", options->scatter, left);

    /* A stream apart from the one that draws random cases with the same seed. */
    tp_random random = {~map_options_seed(options)};
    const int32_t width = tacpath_map_area(map).width;
    option_threat threat = {{0, 0}, THREAT_STRENGTH_DEFAULT, THREAT_RANGE_DEFAULT};
    for (; wanted > 0 && left > 0; threat.cell.y++) {
        for (threat.cell.x = 0; threat.cell.x < width && left > 0; threat.cell.x++) {
            if (tacpath_map_is_wall(map, threat.cell) || tp_random_below(&random, left--) >= wanted)
                continue;
            if (add_threat(map, threat, job->error) != TACPATH_OK)
                return job->error->status;
            wanted--;
        }
    }
    return TACPATH_OK;
}

static tacpath_status retune_threats(loader *job)
{
    const map_options *options = job->options;
    tacpath_map *map = job->loaded->map;
    option_threat old;
    for (size_t i = 0; tacpath_map_get_threat(map, i, &old.cell, &old.strength, &old.range); i++) {
        if (tacpath_map_set_threat(map, i, old.cell,
                                   options->has_strength ? options->strength : old.strength,
                                   options->has_range ? options->range : old.range, job->error) < 0)
            return job->error->status;
    }
    return TACPATH_OK;
}

static tacpath_status set_cones(tacpath_map *map, int32_t width, tacpath_error *error)
{
    int32_t facing, turn;
    for (size_t i = 0; tacpath_map_get_cone(map, i, NULL, &facing, &turn); i++) {
        if (tacpath_map_set_cone(map, i, width, facing, turn, error) != TACPATH_OK)
            return error->status;
    }
    return TACPATH_OK;
}

static void note_patrols_through_walls(loader *job)
{
    const tacpath_map *map = job->loaded->map;
    patrol_warning first, other;
    size_t count = 0;
    for (size_t i = 0; i < tacpath_map_threat_count(map); i++)
        count += patrol_crosses_wall(map, i, count == 0 ? &first : &other);
    if (count == 1)
        loader_note(job, "warning: %s", first.text);
    else if (count > 1)
        loader_note(job, "warning: %s; %zu patrols cross walls in all", first.text, count);
}

static tacpath_status apply_motion(loader *job)
{
    const map_options *options = job->options;
    tacpath_map *map = job->loaded->map;
    note_patrols_through_walls(job);
    if (tacpath_map_threat_count(map) == 0 && (options->cone > 0 || options->patrol_steps > 0))
        loader_note(job, "--%s has no effect, as there are no threats; --threats adds some",
                    options->cone > 0 ? "threat-cone" : "patrols");
    tacpath_status status =
        add_patrols(map, options->patrol_steps, map_options_seed(options), job->error);
    if (status == TACPATH_OK && options->cone > 0)
        status = set_cones(map, options->cone, job->error);
    return status == TACPATH_OK ? tacpath_map_set_time(map, options->time, job->error) : status;
}

static tacpath_status apply_threats(loader *job)
{
    const map_options *options = job->options;
    tacpath_status status = TACPATH_OK;
    for (size_t i = 0; status == TACPATH_OK && i < options->threat_count; i++)
        status = blame_option(add_threat(job->loaded->map, options->threats[i], job->error),
                              "threat", job->error);
    if (status == TACPATH_OK && options->scatter > 0)
        status = blame_option(scatter_threats(job), "threats", job->error);
    if (status == TACPATH_OK && (options->has_strength || options->has_range))
        status = blame_option(retune_threats(job), "threat-strength", job->error);
    return status;
}

static tacpath_status load_layer(loader *job, const option_layer *layer)
{
    loader_blame(job, layer->file);
    input_file in;
    tacpath_status status = input_open(&in, layer->file, job->error);
    if (status != TACPATH_OK)
        return status;
    status = read_layer(job, &in, layer->name);
    input_close(&in);
    return status;
}

static tacpath_status apply_layers(loader *job)
{
    for (size_t i = 0; i < job->options->layer_count; i++) {
        const option_layer *layer = &job->options->layers[i];
        if (layer->file && load_layer(job, layer) != TACPATH_OK)
            return job->error->status;
    }
    loader_blame(job, job->loaded->path);
    for (size_t i = 0; i < job->options->layer_count; i++) {
        const option_layer *layer = &job->options->layers[i];
        if (layer->has_weight &&
            tacpath_map_set_weight(job->loaded->map, layer->name, layer->weight, job->error) < 0)
            return blame_option(job->error->status, "weight", job->error);
    }
    return TACPATH_OK;
}

tacpath_status apply_options(loader *job)
{
    tacpath_status status = apply_tiles(job);
    if (status == TACPATH_OK)
        status = apply_units(job);
    if (status == TACPATH_OK)
        status = apply_rules(job);
    if (status == TACPATH_OK)
        status = apply_threats(job);
    if (status == TACPATH_OK)
        status = apply_motion(job);
    if (status == TACPATH_OK)
        status = formula_set_attach(&job->options->formulas, job->loaded->map, job->error);
    return status == TACPATH_OK ? apply_layers(job) : status;
}
