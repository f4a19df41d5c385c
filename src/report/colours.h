/* The colours that pictures and animations share, as "#rrggbb". */
#ifndef REPORT_COLOURS_H
#define REPORT_COLOURS_H

#define SEARCH_COLOUR "#1f78c8"
#define OPEN_COLOUR "#2fb8a8"
#define ROUTE_COLOUR "#5b1fa8"
#define LINE_COLOUR "#111111"
#define GRAPH_COLOUR "#8d97a3"
#define CURRENT_COLOUR "#ffb000"
#define START_COLOUR "#00875a"
#define GOAL_COLOUR "#e0006c"
#define THREAT_COLOUR "#b3141a"
#define WHITE_COLOUR "#ffffff"

typedef struct colour_text {
    char text[8];
} colour_text;

/* For the values of a raster's layers. */
colour_text ground_colour(int value);
const char *wall_colour(int value);

#endif
