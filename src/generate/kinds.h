/* One painter for each kind of scene. Each takes time in proportion to the cells, at any size. */
#ifndef GENERATE_KINDS_H
#define GENERATE_KINDS_H

#include "generate/canvas.h"

tacpath_status paint_maze(canvas *grid, tacpath_error *error);
tacpath_status paint_rooms(canvas *grid, tacpath_error *error);
tacpath_status paint_caves(canvas *grid, tacpath_error *error);
tacpath_status paint_random(canvas *grid, tacpath_error *error);
tacpath_status paint_battlefield(canvas *grid, tacpath_error *error);

#endif
