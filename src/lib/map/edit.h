/* What the files that make and change a map share. */
#ifndef TP_EDIT_H
#define TP_EDIT_H

#include "base/size.h"
#include "base/text.h"
#include "lib/map/map.h"

enum {
    TP_MAX_COMMENTS_LENGTH = 1 << 20,
    TP_MAX_TITLE_LENGTH = 1 << 15,
    TP_MAX_HEADER_SIZE = 64 << 20
};

/* For a layer's value or weight: far past any cell's cost, yet sums of products stay finite. */
#define TP_MAX_MAGNITUDE 1e12

/* A map with the default settings and, as yet, no cells. NULL if memory runs out. */
tacpath_map *tp_map_new_empty(void);

static inline size_t tp_map_cell_count(const tacpath_map *map)
{
    return (size_t)map->width * (size_t)map->height;
}

/* `what` names the value in the message, as in "a weight". */
tacpath_status tp_check_value(double value, const char *what, tacpath_error *error);
tacpath_status tp_check_terrain(double terrain, tacpath_error *error);
tacpath_status tp_check_weight(double weight, tacpath_error *error);
/* `what` names an item of a list, as in "threat". Fails unless `index` is below `count`. */
tacpath_status tp_check_index(size_t index, size_t count, const char *what, tacpath_error *error);

/* Puts a copy of `text`, less its outer blanks, in `slot`. It must fit on one line of a scene. */
tacpath_status tp_replace_line(char **slot, tp_span text, tacpath_error *error);

static inline bool tp_is_tile(char tile)
{
    return tile > ' ' && tile <= '~';
}

/* A closed cell stays closed. */
static inline void tp_map_put_tile(tacpath_map *map, size_t index, char tile)
{
    map->tiles[index] = (uint8_t)(tile + (tp_map_closed_at(map, index) ? TP_CLOSED : 0));
}

tacpath_status tp_check_known_tile(const tacpath_map *map, char tile, tacpath_error *error);
/* Checks what a tile is to mean. */
tacpath_status tp_check_meaning(tacpath_tile_kind kind, double terrain, tacpath_error *error);

tacpath_tile_kind tp_default_tile_kind(char tile);
/* How a scene spells any kind but TACPATH_TILE_TERRAIN, which is a number. */
const char *tp_tile_kind_word(tacpath_tile_kind kind);
/* Whether it is an opaque floor or a wall that can be seen through. */
static inline bool tp_has_own_opacity(const struct tp_tile *tile)
{
    return tp_tile_is_opaque(tile) != (tile->kind == TACPATH_TILE_WALL);
}

void tp_map_reset_legend(tacpath_map *map);

/* Adds a user's layer of zeros, at the end. */
tacpath_status tp_map_add_layer(tacpath_map *map, tp_span name, tacpath_error *error);

/* Adds a threat at the end. If that succeeds, the map owns its stops. */
tacpath_status tp_map_add_guard(tacpath_map *map, const struct tp_guard *guard,
                                tacpath_error *error);

tacpath_status tp_check_threat_count(size_t count, tacpath_error *error);
tacpath_status tp_check_stop_count(size_t count, tacpath_error *error);
tacpath_status tp_check_edge_count(size_t count, tacpath_error *error);
tacpath_status tp_check_case_count(size_t count, tacpath_error *error);
tacpath_status tp_check_comments_length(size_t length, tacpath_error *error);

#endif
