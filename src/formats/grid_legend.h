/* What each character of a plain grid means, given --wall, --floor and --tile. */
#ifndef FORMATS_GRID_LEGEND_H
#define FORMATS_GRID_LEGEND_H

#include "base/text.h"
#include "formats/options.h"

/* A meaning is one of these, or the tile that the cell gets: '#', '.', a digit or one of --tile. */
enum { GRID_UNKNOWN = 0, GRID_START = 1, GRID_GOAL = 2 };

typedef struct grid_legend {
    const map_options *options;
    char ascii[OPTION_TILES];
    char wall, floor; /* their tiles */
    bool only_listed; /* the usual walls are not walls unless listed */
} grid_legend;

grid_legend grid_legend_of(const map_options *options);
/* For a character of any size. */
char grid_meaning(const grid_legend *legend, const char *character, size_t size);

/* Whether --tile, --wall or --floor speaks of the character. */
bool grid_options_name(const map_options *options, char character);
/* Whether a plain grid could hold the line, with no option given. */
bool is_grid_row(tp_span line);

#endif
