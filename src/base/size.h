/* The limits on a map's size. */
#ifndef TP_SIZE_H
#define TP_SIZE_H

#include "tacpath.h"

static inline bool tp_size_fits(int64_t width, int64_t height)
{
    return width <= TACPATH_MAX_SIDE && height <= TACPATH_MAX_SIDE &&
           width * height <= TACPATH_MAX_CELLS;
}

/* Fails, stating the limit, if no map can have this size. Call it before taking memory. */
tacpath_status tp_check_size(int64_t width, int64_t height, tacpath_error *error);

#endif
