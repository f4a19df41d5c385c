/* A map as the rest of the library reads it. */
#ifndef TP_MAP_H
#define TP_MAP_H

#include "base/text.h"
#include "lib/map/guard.h"
#include "lib/map/log.h"

enum { TP_LAYER_TERRAIN, TP_LAYER_HUG, TP_LAYER_THREAT, TP_FIRST_USER_LAYER };
enum { TP_TILE_COUNT = 128, TP_LAYER_NAME_SIZE = 32 };
/* Added to the tile of a cell that is closed. */
enum { TP_CLOSED = TP_TILE_COUNT };

enum tp_opacity { TP_OPAQUE_IF_WALL, TP_OPAQUE, TP_TRANSPARENT };

struct tp_tile {
    tacpath_tile_kind kind;
    enum tp_opacity opacity;
    double terrain;
    char *name;
};

struct tp_layer {
    char name[TP_LAYER_NAME_SIZE]; /* in lower case */
    double weight;
    double *values; /* NULL for hug and threat, and for terrain while the map has tiles */
};

struct tp_edge {
    tacpath_point one, other;
};

struct tp_case {
    tacpath_point start, goal;
};

struct tp_own_heuristic {
    char name[TP_LAYER_NAME_SIZE]; /* in lower case */
    tacpath_map_heuristic estimate;
    void *context;
};

struct tacpath_map {
    int32_t width, height;
    uint8_t *tiles; /* row by row; each, less TP_CLOSED, is in the legend */
    struct tp_tile legend[TP_TILE_COUNT];

    struct tp_layer layers[TACPATH_MAX_LAYERS]; /* never removed, so indices hold */
    size_t layer_count;
    double hug[TACPATH_MAX_HUG_LEVELS];
    size_t hug_count;
    struct tp_guard *threats;
    size_t threat_count, threat_capacity;
    int64_t time;
    struct tp_edge *edges;
    size_t edge_count, edge_capacity;
    struct tp_unit *units;
    size_t unit_count, unit_capacity;
    tacpath_diagonals diagonals;
    bool sight, normalize;

    char *texts[TACPATH_TEXT_COMMENTS + 1];
    struct tp_case *cases;
    size_t case_count, case_capacity;
    struct tp_own_heuristic heuristics[TACPATH_MAX_HEURISTICS]; /* never removed */
    size_t heuristic_count;

    struct tp_log log;
};

static inline bool tp_map_contains(const tacpath_map *map, tacpath_point cell)
{
    return cell.x >= 0 && cell.y >= 0 && cell.x < map->width && cell.y < map->height;
}

static inline size_t tp_map_index(const tacpath_map *map, tacpath_point cell)
{
    return (size_t)cell.y * (size_t)map->width + (size_t)cell.x;
}

static inline size_t tp_map_tile_at(const tacpath_map *map, size_t index)
{
    return map->tiles[index] % TP_CLOSED;
}

static inline bool tp_map_closed_at(const tacpath_map *map, size_t index)
{
    return map->tiles[index] >= TP_CLOSED;
}

static inline bool tp_map_wall_tile_at(const tacpath_map *map, size_t index)
{
    return map->legend[tp_map_tile_at(map, index)].kind == TACPATH_TILE_WALL;
}

static inline bool tp_map_wall_at(const tacpath_map *map, size_t index)
{
    return tp_map_closed_at(map, index) || tp_map_wall_tile_at(map, index);
}

static inline bool tp_tile_is_opaque(const struct tp_tile *tile)
{
    return tile->opacity == TP_OPAQUE_IF_WALL ? tile->kind == TACPATH_TILE_WALL
                                              : tile->opacity == TP_OPAQUE;
}

static inline bool tp_map_opaque_at(const tacpath_map *map, size_t index)
{
    return tp_map_closed_at(map, index) || tp_tile_is_opaque(&map->legend[map->tiles[index]]);
}

tacpath_status tp_check_tick(int64_t tick, tacpath_error *error);

/* Fails unless the area lies within the map. An empty one is fine. */
tacpath_status tp_map_check_area(const tacpath_map *map, tacpath_area area, tacpath_error *error);

/* Fails unless the word can name a `what`, which is "layer" or "unit". */
tacpath_status tp_check_word(tp_span name, const char *what, tacpath_error *error);

/* The count of layers if there is none of that name. */
size_t tp_map_layer_index(const tacpath_map *map, tp_span name);

struct tp_layer_list {
    char text[TACPATH_MAX_LAYERS * (TP_LAYER_NAME_SIZE + 2)];
};

/* The layers' names with commas between, for a message. */
struct tp_layer_list tp_map_list_layers(const tacpath_map *map);

/* Finds a layer in either letter case. The error lists the layers that there are. */
tacpath_status tp_map_find_layer(const tacpath_map *map, const char *name, size_t *index,
                                 tacpath_error *error);

/* The square round a threat that holds every cell it can reach, cut to the map. */
static inline tacpath_area tp_threat_reach(const tacpath_map *map, const struct tp_threat *threat)
{
    return tp_area_widen((tacpath_area){0, 0, map->width, map->height},
                         (tacpath_area){threat->cell.x, threat->cell.y, 1, 1}, threat->range - 1);
}

#endif
