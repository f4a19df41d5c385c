/* What is to be seen at each spot of a window on the map, before it is given colours. */
#ifndef TUI_VIEWPORT_H
#define TUI_VIEWPORT_H

#include "tui/app/layout.h"

/* Where several fall on one spot, the latest in this list is shown. */
typedef enum figure {
    FIGURE_GROUND,
    FIGURE_PATROL,
    FIGURE_STOP,
    FIGURE_BARRED,
    FIGURE_POCKET,
    FIGURE_LEAF_REDONE,
    FIGURE_CUT,
    FIGURE_CUT_REDONE,
    FIGURE_NOT_CLEAR,
    FIGURE_JUMP,
    FIGURE_RAY,
    FIGURE_SYMMETRIC,
    FIGURE_CUT_OFF,
    FIGURE_DEAD_RAY,
    FIGURE_SWAMP,
    FIGURE_OBSTACLE,
    FIGURE_EARLIER,
    FIGURE_CLOSED,
    FIGURE_CLOSED_BACK, /* these are reached from the goal */
    FIGURE_OPEN,
    FIGURE_OPEN_BACK,
    FIGURE_WALL,
    FIGURE_DOOR,
    FIGURE_EDGE,
    FIGURE_NEW,
    FIGURE_TOO_FAR,
    FIGURE_MET,
    FIGURE_BEFORE,
    FIGURE_BETTER,
    FIGURE_TRAIL,
    FIGURE_ROUTE,
    FIGURE_WAIT,
    FIGURE_LINE,
    FIGURE_CORNER,
    FIGURE_QUICKEST,
    FIGURE_SAFEST,
    FIGURE_WAYPOINT,
    FIGURE_WALKED,
    FIGURE_AHEAD,
    FIGURE_EXPOSED,
    FIGURE_HIT,
    FIGURE_TIP,
    FIGURE_STROKE,
    FIGURE_THREAT,
    FIGURE_CURRENT,
    FIGURE_START,
    FIGURE_GOAL,
    FIGURE_UNIT,
    FIGURE_SEEN,
    FIGURES
} figure;

typedef enum ground {
    GROUND_PLAIN,
    GROUND_HUGGED,
    GROUND_ROAD,
    GROUND_ICE,
    GROUND_WATER,
    GROUND_FOREST,
    GROUND_ROUGH, /* three grades, then four */
    GROUND_THREATENED = GROUND_ROUGH + 3,
    GROUNDS = GROUND_THREATENED + 4
} ground;

enum { NO_DIRECTION = -1 };

typedef struct spot {
    tacpath_point cell;            /* the one that speaks for it: walkable, if any is */
    uint32_t cells, walls, waters; /* the last are among the walls */
    double solidity;               /* how much of a wall it is to look, from 0 to 1 */
    figure figure;
    ground terrain; /* its texture */
    ground ground;  /* its colour: the same, unless it is threatened or hugs a wall */
    char tile;
    int direction;  /* to its parent, along a line, or the way that a threat looks */
    double value;   /* of the overlay; NaN for none */
    double g, h, f; /* f is NaN unless reached */
    bool starts_across, starts_down; /* a polygon, at its left side and at its top */
    bool has_cursor;
} spot;

typedef struct viewport {
    /* The caller sets these. */
    const tacpath_map *map;
    const tacpath_field *field; /* NULL for the map alone */
    const pane *pane;           /* likewise */
    const player *player;       /* in a play, when the pane gives only the kind of unit */
    int64_t tick;               /* at which the threats are shown */
    endpoints ends;
    tacpath_area window;
    grain grain;
    overlay_kind overlay;
    bool route_only; /* mark_search leaves out the open and closed cells */
    bool shows_detour;
    structure structure; /* that mark_search draws */

    tacpath_area extent; /* in spots */
    spot *spots;
    const spot *unit;       /* once a walk has been marked */
    double lowest, highest; /* of the values */
} viewport;

/* False if memory runs out. */
bool viewport_fill(viewport *self);
void viewport_free(viewport *self);
/* NULL if the cell is outside the window. */
spot *viewport_spot(const viewport *self, tacpath_point cell);
void viewport_mark(const viewport *self, tacpath_point cell, figure shown);
/* Widens the range to take it in. */
void viewport_set_value(viewport *self, spot *each, double value);
/* Each cell of a straight line, with its direction. */
void viewport_mark_line(const viewport *self, tacpath_point from, tacpath_point to, figure shown);

/* The look of a tile, by its name, or else by where its value lies from `plain` to `dearest`. */
ground ground_for(const char *name, double terrain, double plain, double dearest);
/* Of a wall it says only whether it is water. */
ground ground_of_tile(const tacpath_map *map, char tile);
/* These two need no spots, and give NaN where there is no value. A NULL layer is the cost. */
double viewport_layer(const viewport *self, const char *layer, tacpath_point cell);
double viewport_overlay(const viewport *self, tacpath_point cell);

#endif
