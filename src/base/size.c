#include "base/size.h"

#include "base/error.h"

#include <inttypes.h>

tacpath_status tp_check_size(int64_t width, int64_t height, tacpath_error *error)
{
    if (width < 1 || height < 1)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "a map of %" PRId64 "x%" PRId64 " has no cells", width, height);
    if (tp_size_fits(width, height))
        return TACPATH_OK;
    const bool too_long = width > TACPATH_MAX_SIDE || height > TACPATH_MAX_SIDE;
    return tp_fail(error, TACPATH_ERROR_LIMIT,
                   "a map of %" PRId64 "x%" PRId64 " is past the limit of %s", width, height,
                   too_long ? "65,535 cells a side" : "67,108,864 cells in all");
}
