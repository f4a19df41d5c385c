/* Danger against length, with the front: the points that no other beats in both. */
#include <math.h>

#include "report/axis.h"
#include "report/chart_parts.h"

enum { TRADEOFF_HEIGHT = 300, MOST_LABELS = 60 };

#define FRONT_COLOUR "#777777"

typedef struct tradeoff {
    const chart *whole;
    figure_id risk;
    axis across, up;
    svg_box labels[MOST_LABELS]; /* drawn so far */
    size_t label_count;
} tradeoff;

/* The lines that compete: all of them, or those of one map. */
typedef struct rival_lines {
    const comparison_line *first, *end;
} rival_lines;

/* Rows of release 1.0 have no danger, and a front that left them out would be a false one. */
figure_id chart_risk_figure(const comparison *figures)
{
    for (size_t i = 0; i < figures->count; i++) {
        const comparison_line *line = &figures->lines[i];
        if (!line->overall && isnan(line->values[FIGURE_DANGER]) &&
            !isnan(line->values[FIGURE_EXPOSURE]))
            return FIGURE_EXPOSURE;
    }
    return comparison_has(figures, FIGURE_DANGER) ? FIGURE_DANGER : FIGURE_EXPOSURE;
}

static bool is_plotted(const comparison_line *line, figure_id risk)
{
    return !line->overall && !isnan(line->values[FIGURE_LENGTH]) && !isnan(line->values[risk]);
}

static svg_point place_of(const tradeoff *self, const comparison_line *line)
{
    return (svg_point){axis_place(&self->across, line->values[FIGURE_LENGTH]),
                       axis_place(&self->up, line->values[self->risk])};
}

/* The shortest of those that are safer than `risk`, and the safest of those. NULL at the end. */
static const comparison_line *next_on_front(const tradeoff *self, rival_lines rivals, double risk)
{
    const comparison_line *best = NULL;
    for (const comparison_line *line = rivals.first; line < rivals.end; line++) {
        if (!is_plotted(line, self->risk) || line->values[self->risk] >= risk)
            continue;
        const double length = line->values[FIGURE_LENGTH];
        if (!best || length < best->values[FIGURE_LENGTH] ||
            (length == best->values[FIGURE_LENGTH] &&
             line->values[self->risk] < best->values[self->risk]))
            best = line;
    }
    return best;
}

/* In steps, since no route is known to lie on the slope between two points. */
static void draw_front(const tradeoff *self, rival_lines rivals)
{
    FILE *stream = self->whole->stream;
    const comparison_line *line = next_on_front(self, rivals, INFINITY);
    while (line) {
        const comparison_line *next = next_on_front(self, rivals, line->values[self->risk]);
        const svg_point at = place_of(self, line);
        if (next) {
            const svg_point to = place_of(self, next), corner = {to.x, at.y};
            svg_line(stream, at, corner, FRONT_COLOUR);
            svg_line(stream, corner, to, FRONT_COLOUR);
        }
        fprintf(stream, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"8.5\" fill=\"none\" stroke=\"%s\"/>\n",
                at.x, at.y, SVG_INK);
        line = next;
    }
}

static bool overlaps(svg_box a, svg_box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* Names the point's group, unless that would cover another name. */
static void draw_label(tradeoff *self, svg_point at, const char *text)
{
    const svg_box plot = self->across.plot;
    const double width = fmin(svg_text_width(text), plot.width / 3);
    const bool on_left = at.x + 9 + width > plot.x + plot.width;
    const svg_box box = {on_left ? at.x - 9 - width : at.x + 9, at.y - 17, width, SVG_FONT_SIZE};
    bool room = self->label_count < MOST_LABELS;
    for (size_t i = 0; i < self->label_count; i++)
        room &= !overlaps(box, self->labels[i]);
    if (!room)
        return;
    self->labels[self->label_count++] = box;
    svg_text_within(self->whole->stream, (svg_point){box.x + (on_left ? width : 0), at.y - 11},
                    width, on_left ? SVG_RIGHT : "", text);
}

static void draw_rivals(tradeoff *self, rival_lines rivals)
{
    const comparison *figures = self->whole->figures;
    const bool apart = comparison_groups_apart(figures);
    bool wants_label = figures->by != NULL;
    draw_front(self, rivals);
    for (const comparison_line *line = rivals.first; line < rivals.end; line++) {
        if (!is_plotted(line, self->risk))
            continue;
        chart_mark(self->whole, line->series, place_of(self, line), 5);
        if (wants_label)
            draw_label(self, place_of(self, line), comparison_shown(figures, line->group_name));
        wants_label &= !apart;
    }
}

void chart_draw_tradeoff(const chart *whole, svg_box plot)
{
    const comparison *figures = whole->figures;
    tradeoff self = {.whole = whole, .risk = chart_risk_figure(figures)};
    const chart_range lengths = chart_range_of(figures, FIGURE_LENGTH, 1);
    self.across = axis_linear(plot, false, lengths.least, lengths.most, true);
    self.up = axis_linear(plot, true, 0, chart_range_of(figures, self.risk, 1).most, true);
    char title[96];
    snprintf(title, sizeof title, "Mean %s. Ringed: no other is both shorter and safer",
             report_figures[self.risk].heading);
    axis_draw(&self.across, "Mean length", whole->stream);
    axis_draw(&self.up, title, whole->stream);

    const comparison_line *const last = figures->lines + figures->count;
    const bool apart = comparison_groups_apart(figures);
    for (rival_lines rivals = {figures->lines, NULL}; rivals.first < last;
         rivals.first = rivals.end) {
        for (rivals.end = rivals.first + 1;
             rivals.end < last && !(apart && rivals.end->starts_group);)
            rivals.end++;
        draw_rivals(&self, rivals);
    }
}

void comparison_write_tradeoff(const comparison *figures, FILE *stream)
{
    const chart self = chart_new(figures, stream);
    const double top = MARGIN + TITLE_ROOM;
    svg_begin(stream, WIDTH, top + chart_panel_height(&self, TRADEOFF_HEIGHT),
              "Danger against length");
    chart_draw_tradeoff(&self, chart_draw_legend(&self, top, TRADEOFF_HEIGHT));
    svg_end(stream);
}
