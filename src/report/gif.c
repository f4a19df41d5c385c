/* A search or a walk as an animation, through cgif. */
#include "config.h"

#include "base/error.h"
#include "report/picture.h"

#ifdef HAVE_CGIF

#include <cgif.h>
#include <math.h>

#include "report/gif_frame.h"

enum { FEWEST_FRAMES = 8, MOST_SEARCH_FRAMES = 150, MOST_WALK_FRAMES = 400 };
/* In hundredths of a second. */
enum {
    WHOLE_TIME = 1000,
    QUICKEST_FRAME = 6,
    SLOWEST_FRAME = 40,
    FIRST_FRAME = 80,
    LAST_FRAME = 300
};

/* Every frame reads the whole map, so a large map gets fewer. */
#define MOST_CELLS_READ 1e8

static int write_bytes(void *stream, const uint8_t *bytes, const size_t size)
{
    fwrite(bytes, 1, size, stream);
    return 0;
}

static uint64_t count_frames(const moment *last)
{
    const tacpath_area area = tacpath_map_area(last->map);
    const double affordable = fmax(FEWEST_FRAMES, MOST_CELLS_READ / area.width / area.height);
    const double most = fmin(affordable, last->search ? MOST_SEARCH_FRAMES : MOST_WALK_FRAMES);
    const uint64_t frames = (uint64_t)fmin((double)last->step, most);
    return frames > 0 ? frames : 1;
}

/* `now` comes in at the last step. */
static tacpath_status add_frames(CGIF *gif, gif_frame *frame, moment *now, tacpath_error *error)
{
    const uint64_t steps = now->step, frames = count_frames(now);
    const bool finishes = now->is_last && now->search;
    const double delay = fmin(SLOWEST_FRAME, fmax(QUICKEST_FRAME, WHOLE_TIME / (double)frames));
    for (uint64_t i = 0; i <= frames; i++) {
        /* A search may learn that there is no route only after its last expansion. */
        const uint64_t step = i == frames && finishes ? TACPATH_UNLIMITED : steps * i / frames;
        tacpath_status status = moment_go_to(now, step, error);
        if (status == TACPATH_OK)
            status = gif_frame_draw(frame, now, (double)i / (double)frames, error);
        if (status != TACPATH_OK)
            return status;
        CGIF_FrameConfig config = {.pImageData = frame->image.pixels,
                                   .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY |
                                               CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                                   .delay = (uint16_t)(i == 0        ? FIRST_FRAME
                                                       : i == frames ? LAST_FRAME
                                                                     : delay)};
        if (cgif_addframe(gif, &config) != CGIF_OK)
            return tp_fail_memory(error);
    }
    return TACPATH_OK;
}

static tacpath_status encode(gif_frame *frame, moment *now, FILE *stream, tacpath_error *error)
{
    uint8_t palette[256][3];
    const uint16_t colours = gif_frame_palette(palette);
    CGIF_Config config = {.pGlobalPalette = (uint8_t *)palette,
                          .numGlobalPaletteEntries = colours,
                          .attrFlags = CGIF_ATTR_IS_ANIMATED,
                          .width = (uint16_t)frame->image.width,
                          .height = (uint16_t)frame->image.height,
                          .pWriteFn = write_bytes,
                          .pContext = stream};
    CGIF *gif = cgif_newgif(&config);
    if (!gif)
        return tp_fail_memory(error);
    const tacpath_status status = add_frames(gif, frame, now, error);
    return cgif_close(gif) != CGIF_OK && status == TACPATH_OK ? tp_fail_memory(error) : status;
}

tacpath_status picture_write_gif(const picture_subject *subject, FILE *stream, tacpath_error *error)
{
    moment now;
    gif_frame frame = {0};
    tacpath_status status = moment_open(&now, subject, error);
    if (status == TACPATH_OK)
        status = gif_frame_open(&frame, &now, error);
    if (status == TACPATH_OK)
        status = encode(&frame, &now, stream, error);
    gif_frame_close(&frame);
    moment_close(&now);
    return status;
}

#else

tacpath_status picture_write_gif(const picture_subject *subject, FILE *stream, tacpath_error *error)
{
    (void)subject;
    (void)stream;
    return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                   "this tacpath was built without cgif, so it writes no GIF; install libcgif-dev "
                   "and build it again");
}

#endif
