/* A query cut into slices so short that the keyboard is never kept waiting. */
#ifndef TUI_SLICED_SEARCH_H
#define TUI_SLICED_SEARCH_H

#include "tui/geometry.h"

enum { SLICE_EXPANSIONS = 32, PREPARE_SLICE = 16384 };

typedef struct sliced_search {
    tacpath_field *field; /* borrowed */
    tacpath_search *search;
    bool floods; /* outward from the goal, in place of a query */
    bool started;
    tacpath_status outcome; /* TACPATH_IN_PROGRESS until it ends */
    tacpath_error error;
    double prepare_us, search_us;
} sliced_search;

/* A failure is also its outcome. */
tacpath_status sliced_search_open(sliced_search *self, tacpath_field *field, const char *name);
void sliced_search_close(sliced_search *self);
void sliced_search_reset(sliced_search *self);
bool sliced_search_is_pending(const sliced_search *self);
/* One slice: of building tables until the search has started, then of up to `expansions`. */
void sliced_search_work(sliced_search *self, endpoints ends, uint64_t expansions);

#endif
