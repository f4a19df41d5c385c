/* What the user has in hand on the map. */
#ifndef TUI_EDITOR_H
#define TUI_EDITOR_H

#include "tui/document/paint.h"

/* What moves with the cursor. */
typedef enum carried_item {
    CARRY_NOTHING,
    CARRY_START,
    CARRY_GOAL,
    CARRY_THREAT,
    CARRY_LEG,  /* of a patrol, from its last stop */
    CARRY_EDGE, /* between waypoints, from the anchor */
    CARRY_MAP
} carried_item;

typedef struct editor {
    uint64_t paused_at; /* to return to on leaving */
    int brush;
    double own_terrain; /* of a brush for maps without tiles */
    bool pen_is_down, erases;
    stroke_kind stroke; /* under way, from the anchor to the cursor */
    tacpath_point anchor;
    carried_item carries;
    size_t threat; /* the one that is carried, given a patrol or shown on its page */
} editor;

#endif
