/* Every change to a map goes through here, so that it can be undone and redone. */
#ifndef TUI_HISTORY_H
#define TUI_HISTORY_H

#include "tui/document/units.h"
#include "tui/geometry.h"

typedef enum change_kind {
    CHANGE_CELLS,
    CHANGE_DOOR,
    CHANGE_THREAT,
    CHANGE_EDGE,
    CHANGE_CASE,
    CHANGE_LEGEND,
    CHANGE_OPAQUE,
    CHANGE_UNITS,
    CHANGE_HUG,
    CHANGE_WEIGHT,
    CHANGE_SWITCH,
    CHANGE_DIAGONALS,
    CHANGE_TITLE
} change_kind;

typedef struct threat_state {
    bool exists; /* only the last threat comes and goes */
    tacpath_point cell;
    double strength;
    int32_t range, width, facing, turn, pause;
    const tacpath_point *stops; /* borrowed, from the map until its next edit or from a change */
    size_t stop_count;
} threat_state;

/* The state of one part of a map. Its arrays and text are its own, for tp_free. */
typedef struct change {
    change_kind kind;
    bool opens_group;
    size_t index;         /* which cell, threat, case or the like; how many hug levels or units */
    char *text;           /* the cells' tiles, a tile's name or the title */
    double *numbers;      /* the cells' terrain, on a map without tiles; the hug levels */
    tacpath_point *stops; /* a threat's */
    unit_state *units;    /* all of them, since one that is put back would come last */
    union {
        tacpath_area area;
        threat_state threat;
        struct {
            bool exists; /* likewise only the last */
            endpoints ends;
        } edge;
        endpoints ends;
        struct {
            tacpath_tile_kind kind;
            double terrain;
            bool restores_opacity, is_opaque; /* else that is left to follow the kind */
        } legend;
        double weight;
        bool on;
        tacpath_diagonals diagonals;
    };
} change;

typedef struct history {
    change *changes;
    size_t count, capacity;
    size_t applied;
    size_t saved;      /* `applied` when the map was last saved; SIZE_MAX if that cannot recur */
    uint64_t revision; /* rises with each change, undo and redo */
    bool group_is_open;
} history;

void history_free(history *self);
/* The changes from here on are undone together. */
void history_begin_group(history *self);
/* Gives the map that state, and takes the change's memory even if it fails. */
tacpath_status history_apply(history *self, tacpath_map *map, change wanted, tacpath_error *error);
/* These fail if there is nothing to undo or redo. */
tacpath_status history_undo(history *self, tacpath_map *map, tacpath_error *error);
tacpath_status history_redo(history *self, tacpath_map *map, tacpath_error *error);
bool history_is_saved(const history *self);

threat_state threat_state_of(const tacpath_map *map, size_t index);
/* A change that gives the threat that state, with its own copy of the stops. */
tacpath_status change_of_threat(size_t index, threat_state threat, change *made,
                                tacpath_error *error);
/* The array has room for one more. */
tacpath_status change_read_units(const tacpath_map *map, change *units, tacpath_error *error);
change change_read_edge(const tacpath_map *map, size_t index);
/* Reads the cells of an area as a change, which the caller may alter and apply, or discard. */
tacpath_status change_read_cells(const tacpath_map *map, tacpath_area area, change *cells,
                                 tacpath_error *error);
void change_discard(change *self);

#endif
