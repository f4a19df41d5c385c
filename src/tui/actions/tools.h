/* What the editor's tools and pages share. Their keys are in handlers.h. */
#ifndef TUI_TOOLS_H
#define TUI_TOOLS_H

#include "tui/actions/handlers.h"

/* tools.c */
/* Applies one change as an edit of its own, and restarts the searches. */
tacpath_status edit_map(app *self, change wanted, tacpath_error *error);
/* The same, but it is undone together with the change before it. */
tacpath_status edit_more(app *self, change wanted, tacpath_error *error);

/* threats.c */
/* Sets `editor.threat` to the one in hand, or else the nearest. False, with a message, if none. */
bool choose_threat(app *self);
/* Gives that threat the state, as an edit of its own. */
tacpath_status edit_threat(app *self, threat_state threat, tacpath_error *error);
/* Brings the threat in hand to the cursor, if it can stand there. */
void carry_threat(app *self);
void add_stop(app *self);
void remove_last_stop(app *self);
/* How many patrols cross a wall, and a warning if that has risen. */
size_t count_crossings(const app *self);
void warn_of_more_crossings(app *self, size_t before);
/* False if the cursor's spot has none. */
bool remove_threat_here(app *self);

/* waypoints.c */
void join_waypoint(app *self);
bool remove_waypoint_here(app *self);

#endif
