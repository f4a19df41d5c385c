/* What the command line asks of the simulator. */
#ifndef TUI_REQUEST_H
#define TUI_REQUEST_H

#include "formats/options.h"

enum { TUI_MAX_SEARCHES = 4 };

typedef struct tui_request {
    const char *map;            /* as load_map takes it; NULL opens the list of maps */
    const map_options *options; /* may be NULL */
    /* NULL where not given. With none, the scene's own search is shown; with more, a pane each. */
    const char *searches[TUI_MAX_SEARCHES];
    bool ascii; /* draw with plain ASCII, whatever the locale */
} tui_request;

#endif
