#include "formats/image.h"

#include "base/alloc.h"
#include "base/error.h"
#include "base/size.h"

tacpath_status image_allocate(image *picture, int64_t width, int64_t height, bool with_alpha,
                              tacpath_error *error)
{
    if (width == 0 || height == 0)
        return tp_fail(error, TACPATH_ERROR_FORMAT, "the picture has no pixels");
    const tacpath_status status = tp_check_size(width, height, error);
    if (status != TACPATH_OK)
        return status;
    picture->width = (int32_t)width;
    picture->height = (int32_t)height;
    picture->grey = tp_allocate((size_t)width, (size_t)height);
    picture->alpha = with_alpha ? tp_allocate((size_t)width, (size_t)height) : NULL;
    return picture->grey && (picture->alpha || !with_alpha) ? TACPATH_OK : tp_fail_memory(error);
}

void image_free(image *picture)
{
    tp_free(picture->grey);
    tp_free(picture->alpha);
    *picture = (image){0};
}
