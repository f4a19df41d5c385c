/* One frame of an animation. */
#ifndef REPORT_GIF_FRAME_H
#define REPORT_GIF_FRAME_H

#include "report/canvas.h"
#include "report/raster.h"

typedef struct gif_frame {
    raster blocks;
    int block_size; /* in pixels */
    canvas image;   /* the map, over a bar that shows how far the animation has got */
} gif_frame;

/* Takes its size and its scale of costs from this moment. Close it whatever happens. */
tacpath_status gif_frame_open(gif_frame *self, const moment *now, tacpath_error *error);
void gif_frame_close(gif_frame *self);
/* `progress` is from 0 to 1. */
tacpath_status gif_frame_draw(gif_frame *self, const moment *now, double progress,
                              tacpath_error *error);
/* Red, green and blue for each of the pixels' colours. Returns their number. */
uint16_t gif_frame_palette(uint8_t palette[256][3]);

#endif
