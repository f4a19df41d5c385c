/* The parts that pages are drawn from. Drawing only reads the state. */
#ifndef TUI_DRAW_H
#define TUI_DRAW_H

#include "tui/app/app.h"
#include "tui/draw/palette.h"

typedef struct value_range {
    double lowest, highest;
} value_range;

enum { MOST_SECTIONS = 6 };

/* A part of the explanation. */
typedef struct section {
    void (*draw)(pen *out, const app *state);
    /* Kept even if unused, so that what follows stays put. 0 takes what it needs. */
    int32_t rows;
} section;

/* What a page that shows the map adds to it. */
typedef struct map_drawing {
    /* On each pane, over the ground and the endpoints. */
    void (*mark)(viewport *seen, const app *state);
    /* Returns how many. The most wanted come first, as the last may find no room. */
    size_t (*choose_sections)(const app *state, bool is_roomy, section *chosen);
    /* When there is no message, progress or overlay to show. */
    void (*draw_status)(pen *out, const app *state);
    bool status_is_urgent; /* it replaces the hints on a screen with no row for it */
} map_drawing;

/* draw.c */
void draw_screen(frame *sheet, const app *state);
void draw_map_page(frame *sheet, const app *state, const map_drawing *parts);

/* board.c */
/* Not yet filled. */
viewport viewport_of_pane(const app *state, int index);
/* Returns the range of the overlay, which the panes share. */
value_range draw_boards(frame *sheet, const app *state, const map_drawing *parts);
/* A map by itself, scaled to fit. */
void draw_thumbnail(frame *sheet, tacpath_area room, const tacpath_map *map);

/* panel.c */
void draw_panel(frame *sheet, const app *state, const map_drawing *parts);
/* A key or a name, and a text that wraps beside it. */
void draw_tip(pen *out, const char *key, const char *text);

/* step.c: sections of the panel, and a line that stands in for them */
void draw_step(pen *out, const app *state);
void draw_open_list(pen *out, const app *state);
void draw_step_line(pen *out, const app *state);

/* outcome.c: likewise */
void draw_outcome(pen *out, const app *state);
void draw_outcome_line(pen *out, const app *state);

/* cell.c: likewise */
section cell_section(const app *state);
void draw_cell_line(pen *out, const app *state);
/* The same line, with the cell's threat in place of what the search knows. */
void draw_ground_line(pen *out, const app *state);
/* "g 8.00 + h 10.00 = f 18.00", as briefly as the line demands. Without a node, h alone. */
void draw_scores(pen *out, const pane *shown, tacpath_point cell, const mirror_node *node);

/* safety.c: likewise */
void draw_safety(pen *out, const app *state);
void draw_detour_line(pen *out, const app *state);
/* How the route differs from its ghost, in a few words. */
void draw_change(pen *out, const pane *shown);
/* 0 if that pane shows no ghost. */
int32_t change_width(const app *state, int index);

/* walk.c: likewise */
void draw_walk(pen *out, const app *state);
void draw_walk_line(pen *out, const app *state);
bool walk_line_is_urgent(const app *state);

/* legend.c */
/* A sample cell, two columns wide, and a space. */
void draw_sample(pen *out, glyph sample);
void draw_figure(pen *out, figure shown);
/* What may be on the map now, without the search or with it, as far as there is room. */
void draw_map_legend(pen *out, const app *state);
void draw_search_legend(pen *out, const app *state);
void draw_play_legend(pen *out, const app *state);
void draw_whole_legend(pen *out, const app *state);
void draw_brushes(pen *out, const app *state);

/* footer.c */
/* The hints, and the message if there is one. */
void draw_footer(frame *sheet, const app *state);
/* `owes_change` is for a caption that had no room for draw_change. */
void draw_map_footer(frame *sheet, const app *state, const map_drawing *parts, value_range range,
                     bool owes_change);
/* A key and what it does, such as "n step". */
void draw_hint(pen *out, const char *hint, tone key_tone);

/* dialog.c */
void draw_dialog(frame *sheet, const app *state);

/* list.c */
/* The menu's labels and details, in rows of that width. */
void draw_list(frame *sheet, const app *state, int32_t width, tone detail_tone);
int32_t list_label_width(const app *state);
/* The bar at the top of a page, with the pen left after the title. */
pen draw_title(frame *sheet, const char *title);
/* A row of a list, lit if it is the selected one. */
pen draw_row(frame *sheet, const app *state, int32_t index, int32_t width);

#endif
