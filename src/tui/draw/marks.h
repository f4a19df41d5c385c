/* Adds a search or a walk to the viewport of its pane. */
#ifndef TUI_MARKS_H
#define TUI_MARKS_H

#include "tui/draw/viewport.h"

void mark_search(viewport *self);
void mark_walk(viewport *self, const play *game);
/* The route so far to `cell`, and what the search sees from there. */
void mark_inspection(viewport *self, tacpath_point cell);
/* The rays from a cell, for a search that uses them. */
void mark_rays(const viewport *self, tacpath_point from);
void mark_cursor(const viewport *self, tacpath_point cell);
/* The figure for a skip; FIGURE_NEW for any other event. */
figure figure_of_event(tacpath_event event);

/* structure.c */
void mark_structure(viewport *self);
/* The scene's own graph of waypoints, over everything. */
void mark_edges(const viewport *self);

#endif
