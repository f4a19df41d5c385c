/* Single walls, scattered evenly. One way across is cleared, as they would block a narrow map. */
#include "generate/kinds.h"

enum { WALL_PERCENT = 25 };

static void clear(canvas *grid, tacpath_point cell)
{
    canvas_set(grid, cell.x, cell.y, TILE_FLOOR);
}

tacpath_status paint_random(canvas *grid, tacpath_error *error)
{
    (void)error;
    for (int32_t cell = 0; cell < grid->width * grid->height; cell++)
        if (canvas_chance(grid, WALL_PERCENT))
            grid->tiles[cell] = TILE_WALL;
    canvas_cross(grid, clear);
    return TACPATH_OK;
}
