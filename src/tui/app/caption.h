/* The words above a pane, and the rows that they need. */
#ifndef TUI_CAPTION_H
#define TUI_CAPTION_H

#include "tui/search/play.h"

typedef enum caption_part {
    CAPTION_NAME,
    CAPTION_BOUND,
    CAPTION_COUNT,
    CAPTION_RESULT,
    CAPTION_SAFETY, /* left out where its row would make the map smaller */
    CAPTION_PARTS
} caption_part;

typedef struct caption {
    const char *name;
    char paper_name[48]; /* such as " (SOAA*, h1)" */
    char bound[40], count[40];
    char result[80], short_result[64];
    char safety[128];
    int32_t widths[CAPTION_PARTS]; /* with room to grow, so that the map below stays put */
} caption;

typedef struct figure_text {
    char text[32];
} figure_text;

/* A cost or a score, to two decimals unless it is very large or small. */
figure_text format_score(double value);
/* The same, but a whole number has no decimals. */
figure_text format_value(double value);

caption caption_of(const pane *shown);
caption caption_of_player(const play *game, const player *walker);
/* Returns the number of rows. `places` may be NULL. */
int32_t caption_flow(const caption *self, int32_t width, tacpath_point places[CAPTION_PARTS]);

#endif
