/* Where everything goes on a screen of any size. Areas that find no room are empty. */
#ifndef TUI_LAYOUT_H
#define TUI_LAYOUT_H

#include "tui/app/caption.h"
#include "tui/app/view.h"

enum { PANEL_WIDTH = 30, LARGE_COLUMNS = 5 };

/* A spot is the least part of the map that is drawn: one cell, or a block of them. */
typedef struct grain {
    tacpath_point cells;
    int32_t columns, half_rows;
} grain;

typedef struct layout {
    tacpath_area captions[TUI_MAX_SEARCHES], boards[TUI_MAX_SEARCHES];
    tacpath_area panel, status, hints;
    tacpath_area list; /* the rows of a page that covers the map */
    int32_t fitting_zoom, widest_zoom;
    grain grain;
    tacpath_area window; /* the cells on show */
    bool is_cropped;
    int32_t ruler_width; /* to the left of each board; 0 without rulers */
    bool has_safety;     /* in the captions */
} layout;

grain grain_at(int32_t zoom, look style);
/* The zoom at which `map` just fits in `room`, but no closer than `closest`. */
int32_t zoom_to_fit(tacpath_area map, tacpath_area room, int32_t closest, look style);

/* Also settles the view's zoom and origin. */
layout layout_screen(tacpath_point size, tacpath_area map, const caption *captions, int count,
                     view *chosen, look style);
bool layout_has_room(tacpath_point size, int panes);
/* The first cell of the spot at a place on the screen, which may be off the board. */
tacpath_point layout_cell_at(const layout *self, int board, tacpath_point place);

#endif
