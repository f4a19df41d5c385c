/* The terminal simulator. */
#ifndef TUI_TUI_H
#define TUI_TUI_H

#include "formats/load.h"

enum { TUI_MAX_SEARCHES = 2 };

typedef struct tui_request {
    const char *map;            /* as load_map takes it; NULL opens the list of maps */
    const map_options *options; /* may be NULL */
    /* NULL where not given. With none, the scene's own search is shown; with two, both. */
    const char *searches[TUI_MAX_SEARCHES];
    bool ascii; /* draw with plain ASCII, whatever the locale */
} tui_request;

/*
 * Loads the map and takes over the terminal until the user quits. LC_CTYPE must be set already.
 * On failure the terminal is as it was, and `failure->text` is one line to print. After a hang-up
 * or a signal to end, it saves unsaved edits for recovery and dies of that signal.
 */
tacpath_status tui_run(const tui_request *request, load_failure *failure);

#endif
