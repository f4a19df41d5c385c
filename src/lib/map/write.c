/* Writing a scene. What a reader would assume anyway is left out. */
#include "base/error.h"
#include "base/lines.h"
#include "base/number.h"
#include "lib/map/edit.h"
#include "lib/map/unit.h"

#include <errno.h>
#include <string.h>

/* After a failure it takes nothing more, so only the end need check. */
struct output {
    tacpath_writer writer;
    void *context;
    tacpath_error *error;
    tacpath_status status;
    size_t total, length;
    char buffer[8192];
};

static void flush(struct output *output)
{
    output->total += output->length;
    if (output->status == TACPATH_OK && output->total > TP_MAX_FILE_SIZE)
        output->status = tp_fail(output->error, TACPATH_ERROR_LIMIT,
                                 "the scene would be larger than the limit of 1 GiB");
    if (output->status == TACPATH_OK &&
        !output->writer(output->context, output->buffer, output->length))
        output->status = tp_fail_system(output->error, "write", errno);
    output->length = 0;
}

static void put_bytes(struct output *output, const void *bytes, size_t count)
{
    for (size_t done = 0; done < count;) {
        if (output->length == sizeof output->buffer)
            flush(output);
        const size_t room = sizeof output->buffer - output->length;
        const size_t part = count - done < room ? count - done : room;
        memcpy(output->buffer + output->length, (const char *)bytes + done, part);
        output->length += part;
        done += part;
    }
}

static void put(struct output *output, const char *text)
{
    put_bytes(output, text, strlen(text));
}

static void put_word(struct output *output, const char *word)
{
    put(output, " ");
    put(output, word);
}

static void put_number(struct output *output, double value)
{
    put_word(output, tp_format_number(value).text);
}

static void put_point(struct output *output, tacpath_point point)
{
    put_number(output, point.x);
    put(output, ",");
    put(output, tp_format_number(point.y).text);
}

/* Nothing if `value` is NULL. */
static void put_line(struct output *output, const char *keyword, const char *value)
{
    if (!value)
        return;
    put(output, keyword);
    put_word(output, value);
    put(output, "\n");
}

static void put_comments(struct output *output, const char *comments)
{
    while (*comments) {
        const size_t length = strcspn(comments, "\n") + 1;
        put(output, "#");
        put_bytes(output, comments, length);
        comments += length;
    }
}

static void put_meaning(struct output *output, char tile, tacpath_tile_kind kind, double terrain)
{
    put(output, "tile ");
    put_bytes(output, &tile, 1);
    if (kind == TACPATH_TILE_TERRAIN)
        put_number(output, terrain);
    else
        put_word(output, tp_tile_kind_word(kind));
}

static void put_legend(struct output *output, const tacpath_map *map)
{
    for (char tile = '!'; tp_is_tile(tile); tile++) {
        const struct tp_tile *entry = &map->legend[(size_t)tile];
        if (entry->kind == tp_default_tile_kind(tile) && !entry->name)
            continue;
        put_meaning(output, tile, entry->kind, entry->terrain);
        if (entry->name)
            put_word(output, entry->name);
        put(output, "\n");
    }
    for (char tile = '!'; tp_is_tile(tile); tile++) {
        if (!tp_has_own_opacity(&map->legend[(size_t)tile]))
            continue;
        put(output, "opaque ");
        put_line(output, (char[]){tile, '\0'}, tacpath_map_get_opaque(map, tile) ? "on" : "off");
    }
}

static void put_setting(struct output *output, const char *word, int32_t value, int32_t usual)
{
    if (value == usual)
        return;
    put_word(output, word);
    put_number(output, value);
}

static void put_threat(struct output *output, const struct tp_guard *guard)
{
    put(output, "threat");
    put_point(output, guard->home);
    put_number(output, guard->strength);
    put_number(output, guard->range);
    put_setting(output, "cone", guard->cone, TP_FULL_TURN);
    put_setting(output, "facing", guard->facing, 0);
    put_setting(output, "turn", guard->turn, 0);
    put_setting(output, "pause", guard->pause, 0);
    if (guard->stop_count > 0)
        put_word(output, "patrol");
    for (size_t i = 0; i < guard->stop_count; i++)
        put_point(output, guard->stops[i]);
    put(output, "\n");
}

static void put_pair(struct output *output, const char *keyword, tacpath_point one,
                     tacpath_point other)
{
    put(output, keyword);
    put_point(output, one);
    put_point(output, other);
    put(output, "\n");
}

static void put_costs(struct output *output, const tacpath_map *map)
{
    if (map->hug_count > 0) {
        put(output, "hug");
        for (size_t i = 0; i < map->hug_count; i++)
            put_number(output, map->hug[i]);
        put(output, "\n");
    }
    for (size_t i = 0; i < map->layer_count; i++) {
        if (map->layers[i].weight != 1) {
            put(output, "weight ");
            put_line(output, map->layers[i].name, tp_format_number(map->layers[i].weight).text);
        }
    }
    put_line(output, "normalize", map->normalize ? "on" : NULL);
    put_line(output, "sight", map->sight ? NULL : "off");
    for (size_t i = 0; i < map->threat_count; i++)
        put_threat(output, &map->threats[i]);
}

static void begin_unit_line(struct output *output, const struct tp_unit *unit)
{
    put(output, "unit ");
    put(output, unit->name);
    put(output, " ");
}

/* Even a size of 1 is written, since that may be all that there is to a unit. */
static void put_unit(struct output *output, const tacpath_map *map, const struct tp_unit *unit)
{
    begin_unit_line(output, unit);
    put_line(output, "size", tp_format_number(unit->size).text);
    for (size_t tile = 0; tile < TP_TILE_COUNT; tile++) {
        if (unit->kinds[tile] == TACPATH_TILE_UNKNOWN)
            continue;
        begin_unit_line(output, unit);
        put_meaning(output, (char)tile, (tacpath_tile_kind)unit->kinds[tile], unit->terrain[tile]);
        put(output, "\n");
    }
    for (size_t i = 0; i < map->layer_count; i++) {
        if (!unit->has_own_weight[i])
            continue;
        begin_unit_line(output, unit);
        put(output, "weight ");
        put_line(output, map->layers[i].name, tp_format_number(unit->weights[i]).text);
    }
}

/* A line for each row that has any. */
static void put_closed(struct output *output, const tacpath_map *map)
{
    for (tacpath_point cell = {0}; cell.y < map->height; cell.y++) {
        bool has_line = false;
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            if (!tp_map_closed_at(map, tp_map_index(map, cell)))
                continue;
            put(output, has_line ? "" : "closed");
            put_point(output, cell);
            has_line = true;
        }
        put(output, has_line ? "\n" : "");
    }
}

/* A scene that needs no more stays version 1, which every release reads. */
static bool needs_version_2(const tacpath_map *map)
{
    bool needs = map->edge_count > 0 || map->unit_count > 0;
    for (size_t i = 0; i < tp_map_cell_count(map); i++)
        needs |= tp_map_closed_at(map, i);
    for (size_t tile = 0; tile < TP_TILE_COUNT; tile++)
        needs |= tp_has_own_opacity(&map->legend[tile]);
    for (size_t i = 0; i < map->threat_count; i++) {
        const struct tp_guard *guard = &map->threats[i];
        needs |= guard->cone != TP_FULL_TURN || guard->facing != 0 || guard->turn != 0 ||
                 guard->stop_count > 0;
    }
    return needs;
}

static void put_header(struct output *output, const tacpath_map *map)
{
    put_line(output, "tacpath", needs_version_2(map) ? "2" : "1");
    put_comments(output, tacpath_map_get_text(map, TACPATH_TEXT_COMMENTS));
    put_line(output, "title", map->texts[TACPATH_TEXT_TITLE]);
    if (map->diagonals != TACPATH_DIAGONALS_CLEAR)
        put_line(output, "diagonals", tacpath_diagonals_name(map->diagonals));
    put_legend(output, map);
    put_closed(output, map);
    put_costs(output, map);
    for (size_t i = 0; i < map->unit_count; i++)
        put_unit(output, map, &map->units[i]);
    for (size_t i = 0; i < map->edge_count; i++)
        put_pair(output, "edge", map->edges[i].one, map->edges[i].other);
    for (size_t i = 0; i < map->case_count; i++)
        put_pair(output, "case", map->cases[i].start, map->cases[i].goal);
    put_line(output, "search", map->texts[TACPATH_TEXT_FIRST_SEARCH]);
}

static void put_tiles(struct output *output, const tacpath_map *map)
{
    put(output, "map\n");
    for (int32_t y = 0; y < map->height; y++) {
        char tiles[256];
        for (int32_t x = 0; x < map->width; x += (int32_t)sizeof tiles) {
            const tacpath_area part = {x, y, tp_min((int32_t)sizeof tiles, map->width - x), 1};
            tacpath_map_get_tiles(map, part, tiles, NULL);
            put_bytes(output, tiles, (size_t)part.width);
        }
        put(output, "\n");
    }
}

static void put_layer(struct output *output, const tacpath_map *map, size_t layer)
{
    if (layer == TP_LAYER_TERRAIN)
        put(output, "terrain\n");
    else
        put_line(output, "layer", map->layers[layer].name);
    size_t at = 0;
    for (int32_t y = 0; y < map->height && output->status == TACPATH_OK; y++) {
        for (int32_t x = 0; x < map->width; x++, at++) {
            if (layer == TP_LAYER_TERRAIN && tp_map_wall_tile_at(map, at))
                put(output, "#");
            else
                put(output, tp_format_number(map->layers[layer].values[at]).text);
            put(output, x + 1 < map->width ? " " : "\n");
        }
    }
}

tacpath_status tacpath_map_write(const tacpath_map *map, tacpath_writer writer, void *context,
                                 tacpath_error *error)
{
    struct output output = {.writer = writer, .context = context, .error = error};
    put_header(&output, map);
    if (output.status == TACPATH_OK &&
        output.total + output.length + sizeof "terrain" > TP_MAX_HEADER_SIZE)
        return tp_fail(error, TACPATH_ERROR_LIMIT,
                       "the scene's header would be longer than the limit of 64 MiB");
    if (tacpath_map_has_tiles(map))
        put_tiles(&output, map);
    else
        put_layer(&output, map, TP_LAYER_TERRAIN);
    for (size_t layer = TP_FIRST_USER_LAYER; layer < map->layer_count; layer++)
        put_layer(&output, map, layer);
    flush(&output);
    return output.status;
}
