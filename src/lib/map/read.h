/* The state of reading one scene or Moving AI map. No function here takes a NULL error. */
#ifndef TP_READ_H
#define TP_READ_H

#include "base/lines.h"
#include "lib/map/edit.h"

/*
 * Most lines of the header are checked against what follows it, so they wait, each with the line to
 * blame. An override's line is 0.
 */
struct tp_waiting_weight {
    char layer[TP_LAYER_NAME_SIZE];
    double weight;
    int32_t line;
};

struct tp_waiting_threat {
    struct tp_guard guard;
    int32_t line;
};

struct tp_waiting_edge {
    struct tp_edge edge;
    int32_t line;
};

struct tp_waiting_opacity {
    bool is_given, opaque;
    int32_t line;
};

/* A unit's own meaning for a tile, or if `tile` is NUL, its weight for a layer. */
struct tp_waiting_unit {
    char unit[TP_LAYER_NAME_SIZE], layer[TP_LAYER_NAME_SIZE];
    char tile;
    tacpath_tile_kind kind;
    double value;
    int32_t line;
};

struct tp_waiting_cell {
    tacpath_point cell;
    int32_t line;
};

struct tp_reading {
    tp_lines lines;
    const char *overrides;
    tacpath_map *map; /* its height is the number of rows read so far */
    size_t tile_capacity, terrain_capacity;
    uint8_t spellings[256]; /* the tile that each byte of a row stands for, or 0 */

    int32_t line; /* of the header line at hand */
    bool has_tile_lines;
    struct tp_waiting_weight weights[TACPATH_MAX_LAYERS];
    size_t weight_count;
    struct tp_waiting_threat *threats;
    size_t threat_count, threat_capacity;
    struct tp_waiting_edge *edges;
    size_t edge_count, edge_capacity;
    struct tp_waiting_opacity opacities[TP_TILE_COUNT];
    struct tp_waiting_unit *units;
    size_t unit_count, unit_capacity;
    struct tp_waiting_cell *closed;
    size_t closed_count, closed_capacity;
    char *comments;
    size_t comments_length, comments_capacity;
};

static inline tp_span tp_current_line(const tp_lines *lines)
{
    return (tp_span){lines->text, lines->length};
}

/* Each goes on from the first line, of which `rest` follows the first word. */
tacpath_status tp_read_scene(struct tp_reading *reading, tp_span rest, tacpath_error *error);
tacpath_status tp_read_moving_ai(struct tp_reading *reading, tp_span rest, tacpath_error *error);

/* Obeys a line of a scene's header, other than the one that starts the grid. */
tacpath_status tp_read_header_line(struct tp_reading *reading, tp_span line, tacpath_error *error);
/* Reads what follows the keyword `threat`. */
tacpath_status tp_read_threat(struct tp_reading *reading, tp_span *rest, tacpath_error *error);
/* Reads what follows the keyword `unit`, and later gives the finished map what had to wait. */
tacpath_status tp_read_unit(struct tp_reading *reading, tp_span *rest, tacpath_error *error);
tacpath_status tp_apply_units(const struct tp_reading *reading, tacpath_error *error);
/* Applies the overrides, and so settles the legend. */
tacpath_status tp_end_header(struct tp_reading *reading, tacpath_error *error);
/* Gives the finished map what waited for it. */
tacpath_status tp_apply_waiting(struct tp_reading *reading, tacpath_error *error);

/* Adds a row of `width` cells, not yet filled in. Memory grows with the rows that really come. */
tacpath_status tp_add_row(struct tp_reading *reading, size_t width, tacpath_error *error);
/* Adds the current line as a row of tiles. */
tacpath_status tp_read_tile_row(struct tp_reading *reading, tacpath_error *error);

#endif
