#include "report/colours.h"

#include "report/raster.h"

/* From paper to earth as the cost rises; under threat, from pink to red. */
colour_text ground_colour(int value)
{
    static const int ends[2][2][3] = {{{0xfc, 0xfb, 0xf5}, {0x9a, 0x8c, 0x4a}},
                                      {{0xff, 0xee, 0xe6}, {0xe0, 0x78, 0x60}}};
    const int(*ramp)[3] = ends[value / RASTER_COST_LEVELS];
    const int level = value % RASTER_COST_LEVELS, last = RASTER_COST_LEVELS - 1;
    unsigned rgb = 0;
    for (size_t i = 0; i < 3; i++)
        rgb = rgb << 8 | (unsigned)((ramp[0][i] * (last - level) + ramp[1][i] * level) / last);
    colour_text colour;
    snprintf(colour.text, sizeof colour.text, "#%06x", rgb & 0xffffff);
    return colour;
}

const char *wall_colour(int value)
{
    return value == RASTER_WATER ? "#35536e" : value == RASTER_TREES ? "#394d3f" : "#33373d";
}
