#include "report/canvas.h"

#include <math.h>
#include <string.h>

static int within(double value, int most)
{
    return (int)fmin(fmax(round(value), 0), most);
}

void canvas_fill(const canvas *self, svg_box box, uint8_t colour)
{
    const int left = within(box.x, self->width), right = within(box.x + box.width, self->width);
    const int bottom = within(box.y + box.height, self->height);
    for (int y = within(box.y, self->height); y < bottom && left < right; y++)
        memset(self->pixels + y * self->width + left, colour, (size_t)(right - left));
}

void canvas_mark(const canvas *self, svg_point centre, double radius, svg_symbol symbol,
                 uint8_t colour)
{
    const int bottom = within(centre.y + radius, self->height);
    for (int y = within(centre.y - radius, self->height); y < bottom; y++) {
        const double below = y + 0.5 - centre.y;
        const double half = symbol == SVG_SQUARE ? radius
                            : symbol == SVG_TRIANGLE
                                ? (radius + below) * 0.58
                                : sqrt(fmax(radius * radius - below * below, 0));
        canvas_fill(self, (svg_box){centre.x - half, y, 2 * half, 1}, colour);
    }
}

void canvas_line(const canvas *self, svg_point from, svg_point to, double width, double spacing,
                 uint8_t colour)
{
    const double across = to.x - from.x, down = to.y - from.y;
    const int dots = (int)fmax(1, round(hypot(across, down) / spacing));
    for (int i = 0; i <= dots; i++)
        canvas_mark(self, (svg_point){from.x + across * i / dots, from.y + down * i / dots},
                    width / 2, SVG_CIRCLE, colour);
}
