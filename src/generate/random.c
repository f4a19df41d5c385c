/* Single walls, scattered evenly. */
#include "generate/kinds.h"

enum { WALL_PERCENT = 25 };

tacpath_status paint_random(canvas *grid, tacpath_error *error)
{
    (void)error;
    for (int32_t cell = 0; cell < grid->width * grid->height; cell++)
        if (canvas_chance(grid, WALL_PERCENT))
            grid->tiles[cell] = TILE_WALL;
    return TACPATH_OK;
}
