#include "report/axis.h"

#include <math.h>

#define GRID_COLOUR "#e2e2e2"

enum { TICK = 4, WIDEST_LINEAR_RATIO = 20 };

/* The least of 1, 2, 5, 10, 20... times a power of ten that is no less than `value`. */
static double round_up(double value)
{
    const double power = pow(10, floor(log10(value))), digit = value / power;
    return power * (digit <= 1.0001 ? 1 : digit <= 2.0001 ? 2 : digit <= 5.0001 ? 5 : 10);
}

axis axis_linear(svg_box plot, bool upright, double low, double high, bool padded)
{
    const double span = high > low ? high - low : 1;
    const double step = round_up(span / (upright ? plot.height / 30 : plot.width / 46));
    if (padded)
        return (axis){plot, upright, false, low - span * 0.06, low + span * 1.06, step};
    return (axis){plot, upright, false, low, low + span, step};
}

axis axis_for_amounts(svg_box plot, bool upright, double least, double most)
{
    if (!(most > least * WIDEST_LINEAR_RATIO))
        return axis_linear(plot, upright, 0, most * 1.06, false);
    const double margin = pow(most / least, 0.06);
    return (axis){plot, upright, true, least / margin, most * margin, 0};
}

double axis_place(const axis *scale, double value)
{
    value = fmin(fmax(value, scale->low), scale->high);
    const double part = scale->logarithmic ? log(value / scale->low) / log(scale->high / scale->low)
                                           : (value - scale->low) / (scale->high - scale->low);
    const svg_box plot = scale->plot;
    return scale->upright ? plot.y + plot.height * (1 - part) : plot.x + plot.width * part;
}

static void format_tick(const axis *scale, double value, char *text, size_t size)
{
    const double magnitude = scale->logarithmic || value == 0 ? value : scale->high / 5;
    if (magnitude >= 1e6)
        snprintf(text, size, "%gM", value / 1e6);
    else if (magnitude >= 1e3)
        snprintf(text, size, "%gk", value / 1e3);
    else if (scale->logarithmic)
        snprintf(text, size, "%g", value);
    else
        snprintf(text, size, "%.*f", (int)fmax(0, ceil(-log10(scale->step) - 1e-9)), value + 0.0);
}

/* A minor tick is shorter, and has no label and no grid line. */
static void draw_tick(const axis *scale, double value, bool major, FILE *stream)
{
    const svg_box plot = scale->plot;
    const double at = axis_place(scale, value), bottom = plot.y + plot.height;
    const double length = major ? TICK : TICK / 2.0;
    const bool upright = scale->upright;
    const svg_point foot = upright ? (svg_point){plot.x, at} : (svg_point){at, bottom};
    svg_line(stream, foot,
             upright ? (svg_point){plot.x - length, at} : (svg_point){at, bottom + length},
             SVG_INK);
    if (!major)
        return;
    char label[48];
    format_tick(scale, value, label, sizeof label);
    svg_line(stream, foot, upright ? (svg_point){plot.x + plot.width, at} : (svg_point){at, plot.y},
             GRID_COLOUR);
    svg_text(stream, upright ? (svg_point){plot.x - 7, at} : (svg_point){at, bottom + 13},
             upright ? SVG_RIGHT : SVG_CENTRED, label);
}

static void draw_logarithmic_ticks(const axis *scale, FILE *stream)
{
    const double decades = log10(scale->high / scale->low);
    const int stride = (int)ceil(decades / 7);
    for (int power = (int)floor(log10(scale->low)); power <= log10(scale->high); power++) {
        for (int digit = 1; digit < (stride == 1 ? 10 : 2); digit++) {
            const double value = digit * pow(10, power);
            const bool major = digit == 1 ? power % stride == 0 : digit == 3 && decades < 2.5;
            if (value >= scale->low && value <= scale->high)
                draw_tick(scale, value, major, stream);
        }
    }
}

void axis_draw(const axis *scale, const char *title, FILE *stream)
{
    if (scale->logarithmic) {
        draw_logarithmic_ticks(scale, stream);
    } else {
        const double first = ceil(scale->low / scale->step);
        const int count = (int)floor(scale->high / scale->step - first + 1e-9) + 1;
        for (int i = 0; i < count; i++)
            draw_tick(scale, (first + i) * scale->step, true, stream);
    }
    const svg_box plot = scale->plot;
    const svg_point origin = {plot.x, plot.y + plot.height};
    char caption[96];
    snprintf(caption, sizeof caption, "%s%s", title, scale->logarithmic ? " (log scale)" : "");
    if (scale->upright) {
        svg_line(stream, origin, (svg_point){plot.x, plot.y}, SVG_INK);
        svg_text(stream, (svg_point){plot.x, plot.y - 12}, "", caption);
    } else {
        svg_line(stream, origin, (svg_point){plot.x + plot.width, origin.y}, SVG_INK);
        svg_text(stream, (svg_point){plot.x + plot.width / 2, origin.y + 31}, SVG_CENTRED, caption);
    }
}
