/* How the user has chosen to look at the map, and what the terminal can show. */
#ifndef TUI_VIEW_H
#define TUI_VIEW_H

#include "tui/geometry.h"

typedef struct look {
    int colours; /* 0, 8 or 256 */
    bool unicode;
    bool light; /* the palette for a light background */
} look;

/* Whether colour alone may tell states apart. Otherwise each has a character of its own. */
static inline bool look_is_rich(look self)
{
    return self.unicode && self.colours == 256;
}

typedef enum overlay_kind {
    OVERLAY_NONE,
    OVERLAY_COST,
    OVERLAY_TERRAIN,
    OVERLAY_HUG,
    OVERLAY_THREAT,
    OVERLAY_ORDER,
    OVERLAY_ERROR,
    OVERLAY_POCKETS,
    OVERLAY_PARTS, /* the last, since only a hierarchy has it */
    OVERLAYS
} overlay_kind;

/* From ZOOM_LARGE in, a cell has room for numbers. At a zoom of n above these, a character covers n
 * by 2n cells. */
enum { ZOOM_CLOSEST = -4, ZOOM_LARGE = -2, ZOOM_WIDE = -1, ZOOM_NARROW = 0 };

typedef enum explanation { EXPLAIN_IF_ROOM, EXPLAIN_ALWAYS, EXPLAIN_NEVER } explanation;

typedef enum following { FOLLOW_IF_CROPPED, FOLLOW_ALWAYS, FOLLOW_NEVER } following;

typedef struct view {
    tacpath_point cursor; /* always on the screen */
    tacpath_point origin; /* the top left cell on the screen */
    int32_t zoom;
    bool zoomed;     /* by the user; otherwise the zoom fits the map */
    bool inspecting; /* the user last moved the cursor, rather than the search */
    following following;
    bool route_only, shows_detour;
    overlay_kind overlay;
    explanation explanation;
} view;

#endif
