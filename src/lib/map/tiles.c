/* Tiles, the legend that gives them meaning, walls, and cells that are closed. */
#include "base/alloc.h"
#include "base/error.h"
#include "lib/map/edit.h"
#include "lib/map/unit.h"

#include <string.h>

tacpath_tile_kind tp_default_tile_kind(char tile)
{
    if (!tp_is_tile(tile))
        return TACPATH_TILE_UNKNOWN;
    if (strchr("#@OTW", tile))
        return TACPATH_TILE_WALL;
    return strchr(".GS", tile) ? TACPATH_TILE_FLOOR : TACPATH_TILE_UNKNOWN;
}

const char *tp_tile_kind_word(tacpath_tile_kind kind)
{
    return kind == TACPATH_TILE_WALL ? "wall" : kind == TACPATH_TILE_FLOOR ? "floor" : "none";
}

void tp_map_reset_legend(tacpath_map *map)
{
    for (size_t tile = 0; tile < TP_TILE_COUNT; tile++) {
        if (tp_has_own_opacity(&map->legend[tile]))
            tp_log_add(&map->log, TP_CHANGE_WALLS, tacpath_map_area(map));
        tp_units_forget_tile(map, tile);
        tp_free(map->legend[tile].name);
        map->legend[tile] = (struct tp_tile){.kind = tp_default_tile_kind((char)tile)};
    }
}

bool tacpath_map_has_tiles(const tacpath_map *map)
{
    return map->layers[TP_LAYER_TERRAIN].values == NULL;
}

tacpath_tile_kind tacpath_map_get_legend(const tacpath_map *map, char tile, double *terrain,
                                         const char **name)
{
    const struct tp_tile *entry = &map->legend[tp_is_tile(tile) ? tile : 0];
    if (terrain)
        *terrain = entry->terrain;
    if (name)
        *name = entry->name ? entry->name : "";
    return entry->kind;
}

/* The smallest area that holds every cell with this tile, open or closed. */
static tacpath_area find_tile(const tacpath_map *map, char tile)
{
    tacpath_area area = {0};
    for (int32_t y = 0; y < map->height; y++) {
        const uint8_t *row = map->tiles + tp_map_index(map, (tacpath_point){0, y});
        for (int byte = (uint8_t)tile; byte <= UINT8_MAX; byte += TP_CLOSED) {
            const uint8_t *first = memchr(row, byte, (size_t)map->width);
            if (!first)
                continue;
            int32_t last = map->width - 1;
            while (row[last] != *first)
                last--;
            tp_area_include(&area, (tacpath_point){(int32_t)(first - row), y});
            tp_area_include(&area, (tacpath_point){last, y});
        }
    }
    return area;
}

static tacpath_status check_character(char tile, tacpath_error *error)
{
    if (tp_is_tile(tile))
        return TACPATH_OK;
    return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                   "a tile is a printable ASCII character other than space, not byte %d",
                   (unsigned char)tile);
}

tacpath_status tp_check_meaning(tacpath_tile_kind kind, double terrain, tacpath_error *error)
{
    if ((unsigned)kind > TACPATH_TILE_TERRAIN)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "%d is not a kind of tile", (int)kind);
    return kind == TACPATH_TILE_TERRAIN ? tp_check_terrain(terrain, error) : TACPATH_OK;
}

static tacpath_status check_legend(const tacpath_map *map, char tile, tacpath_tile_kind kind,
                                   double terrain, tacpath_error *error)
{
    if (!tacpath_map_has_tiles(map))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "the map has no tiles: its terrain is given cell by cell");
    const tacpath_status status = check_character(tile, error);
    if (status != TACPATH_OK)
        return status;
    if (kind == TACPATH_TILE_UNKNOWN && find_tile(map, tile).width > 0)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "tile '%c' is in use", tile);
    return tp_check_meaning(kind, terrain, error);
}

tacpath_status tacpath_map_set_legend(tacpath_map *map, char tile, tacpath_tile_kind kind,
                                      double terrain, const char *name, tacpath_error *error)
{
    tacpath_status status = check_legend(map, tile, kind, terrain, error);
    if (status != TACPATH_OK)
        return status;
    struct tp_tile *entry = &map->legend[(size_t)tile];
    if (kind == TACPATH_TILE_UNKNOWN)
        name = "";
    if (name)
        status = tp_replace_line(&entry->name, tp_span_of(name), error);
    if (status != TACPATH_OK)
        return status;

    if (kind != TACPATH_TILE_TERRAIN)
        terrain = 0;
    if ((kind == TACPATH_TILE_WALL) != (entry->kind == TACPATH_TILE_WALL))
        tp_log_add(&map->log, TP_CHANGE_WALLS, find_tile(map, tile));
    else if (terrain != entry->terrain)
        tp_log_add(&map->log, TP_CHANGE_VALUES, find_tile(map, tile));
    entry->kind = kind;
    entry->terrain = terrain;
    if (kind == TACPATH_TILE_UNKNOWN) {
        entry->opacity = TP_OPAQUE_IF_WALL;
        tp_units_forget_tile(map, (size_t)tile);
    }
    return TACPATH_OK;
}

bool tacpath_map_get_opaque(const tacpath_map *map, char tile)
{
    return tp_is_tile(tile) && tp_tile_is_opaque(&map->legend[(size_t)tile]);
}

tacpath_status tp_check_known_tile(const tacpath_map *map, char tile, tacpath_error *error)
{
    if (!tp_is_tile(tile))
        return check_character(tile, error);
    if (!tacpath_map_has_tiles(map) && tile != '#' && tile != '.')
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "the map has no tiles, so it takes '#' and '.' but not '%c'", tile);
    if (map->legend[(size_t)tile].kind == TACPATH_TILE_UNKNOWN)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "tile '%c' is not in the legend", tile);
    return TACPATH_OK;
}

tacpath_status tacpath_map_set_opaque(tacpath_map *map, char tile, bool opaque,
                                      tacpath_error *error)
{
    const tacpath_status status = tp_check_known_tile(map, tile, error);
    if (status != TACPATH_OK)
        return status;
    struct tp_tile *entry = &map->legend[(size_t)tile];
    if (opaque != tp_tile_is_opaque(entry))
        tp_log_add(&map->log, TP_CHANGE_WALLS, find_tile(map, tile));
    entry->opacity = opaque ? TP_OPAQUE : TP_TRANSPARENT;
    /* As in a saved scene, a tile that is as its kind would be goes on following its kind. */
    if (!tp_has_own_opacity(entry))
        entry->opacity = TP_OPAQUE_IF_WALL;
    return TACPATH_OK;
}

tacpath_status tacpath_map_get_tiles(const tacpath_map *map, tacpath_area area, char *tiles,
                                     tacpath_error *error)
{
    const tacpath_status status = tp_map_check_area(map, area, error);
    if (status != TACPATH_OK)
        return status;
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            *tiles++ = (char)tp_map_tile_at(map, tp_map_index(map, (tacpath_point){x, y}));
    return TACPATH_OK;
}

static bool lies_within(tacpath_area inner, tacpath_area outer)
{
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
           inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

/* Whether some unit has its own meaning for one of two different tiles. */
static bool matters_to_units(const tacpath_map *map, size_t one, size_t other)
{
    for (size_t i = 0; one != other && i < map->unit_count; i++)
        if (map->units[i].kinds[one] != TACPATH_TILE_UNKNOWN ||
            map->units[i].kinds[other] != TACPATH_TILE_UNKNOWN)
            return true;
    return false;
}

tacpath_status tacpath_map_set_tiles(tacpath_map *map, tacpath_area area, const char *tiles,
                                     tacpath_error *error)
{
    tacpath_status status = tp_map_check_area(map, area, error);
    for (size_t i = 0; status == TACPATH_OK && i < tp_area_cells(area); i++)
        status = tp_check_known_tile(map, tiles[i], error);
    if (status != TACPATH_OK)
        return status;

    double *terrain = map->layers[TP_LAYER_TERRAIN].values;
    tacpath_area walls = {0}, values = {0};
    for (tacpath_point cell = {0, area.y}; cell.y < area.y + area.height; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++, tiles++) {
            const size_t index = tp_map_index(map, cell);
            const size_t old = tp_map_tile_at(map, index);
            const struct tp_tile *before = &map->legend[old], *after = &map->legend[(size_t)*tiles];
            if (tp_tile_is_opaque(before) != tp_tile_is_opaque(after) ||
                matters_to_units(map, old, (size_t)*tiles))
                tp_area_include(&walls, cell);
            if (tp_map_wall_tile_at(map, index) != (after->kind == TACPATH_TILE_WALL)) {
                tp_area_include(&walls, cell);
                if (terrain)
                    terrain[index] = 0;
            } else if (before->terrain != after->terrain) {
                tp_area_include(&values, cell);
            }
            tp_map_put_tile(map, index, *tiles);
        }
    }
    tp_log_add(&map->log, TP_CHANGE_WALLS, walls);
    if (!lies_within(values, walls))
        tp_log_add(&map->log, TP_CHANGE_VALUES, values);
    return TACPATH_OK;
}

bool tacpath_map_is_wall(const tacpath_map *map, tacpath_point cell)
{
    return !tp_map_contains(map, cell) || tp_map_wall_at(map, tp_map_index(map, cell));
}

static bool tile_serves(const tacpath_map *map, char tile, bool wall)
{
    const tacpath_tile_kind kind = map->legend[(size_t)tile].kind;
    return kind != TACPATH_TILE_UNKNOWN && (kind == TACPATH_TILE_WALL) == wall;
}

static tacpath_status set_wall_tile(tacpath_map *map, tacpath_area cell, bool wall,
                                    tacpath_error *error)
{
    char tile = wall ? '#' : '.';
    for (char other = '!'; !tile_serves(map, tile, wall); tile = other++) {
        if (!tp_is_tile(other))
            return tp_fail(error, TACPATH_ERROR_ARGUMENT, "the legend has no %s tile",
                           wall ? "wall" : "walkable");
    }
    return tacpath_map_set_tiles(map, cell, &tile, error);
}

tacpath_status tacpath_map_set_wall(tacpath_map *map, tacpath_point cell, bool wall,
                                    tacpath_error *error)
{
    const tacpath_area area = {cell.x, cell.y, 1, 1};
    tacpath_status status = tp_map_check_area(map, area, error);
    if (status == TACPATH_OK && tp_map_wall_tile_at(map, tp_map_index(map, cell)) != wall)
        status = set_wall_tile(map, area, wall, error);
    return status == TACPATH_OK && !wall ? tacpath_map_set_closed(map, area, false, error) : status;
}

bool tacpath_map_is_closed(const tacpath_map *map, tacpath_point cell)
{
    return tp_map_contains(map, cell) && tp_map_closed_at(map, tp_map_index(map, cell));
}

tacpath_status tacpath_map_set_closed(tacpath_map *map, tacpath_area area, bool closed,
                                      tacpath_error *error)
{
    const tacpath_status status = tp_map_check_area(map, area, error);
    if (status != TACPATH_OK)
        return status;
    tacpath_area changed = {0};
    for (tacpath_point cell = {0, area.y}; cell.y < area.y + area.height; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++) {
            const size_t index = tp_map_index(map, cell);
            if (tp_map_closed_at(map, index) == closed)
                continue;
            map->tiles[index] ^= TP_CLOSED;
            tp_area_include(&changed, cell);
        }
    }
    tp_log_add(&map->log, TP_CHANGE_WALLS, changed);
    return TACPATH_OK;
}
