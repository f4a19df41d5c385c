#include "report/picture_map.h"

#include <inttypes.h>
#include <math.h>

#include "report/colours.h"

enum { DOTTED_CELL = 8 }; /* pixels */
enum { MOST_TURNS = 40000, MOST_ROUTE_MARKS = 2000 };

static void draw_runs(const picture *self, raster_layer layer, int value, const char *colour,
                      double opacity)
{
    char attributes[64];
    snprintf(attributes, sizeof attributes, "stroke=\"%s\" stroke-opacity=\"%.2f\"", colour,
             opacity);
    raster_write_path(&self->blocks, layer, (uint8_t)value, false, attributes, self->stream);
}

static void draw_dots(const picture *self, int value, const char *colour, double diameter)
{
    char attributes[96];
    snprintf(attributes, sizeof attributes,
             "stroke=\"%s\" stroke-width=\"%.2f\" stroke-linecap=\"round\"", colour, diameter);
    raster_write_path(&self->blocks, RASTER_SEARCH, (uint8_t)value, true, attributes, self->stream);
}

/* Whether it expanded fewer cells than its route has: then the route must not hide them. */
static bool has_jumped(const picture *self)
{
    return self->now.search && self->now.step < self->now.route_count;
}

/* Dots leave the costs in view. On a large map they are for a few scattered cells. */
bool picture_shows_dots(const picture *self)
{
    const double blocks = (double)self->blocks.width * self->blocks.height;
    return self->block_size >= DOTTED_CELL ||
           (double)raster_count(&self->blocks, RASTER_SEARCH, RASTER_EXPANDED) < blocks / 200;
}

static void draw_ground(const picture *self)
{
    /* Smoothed edges would leave seams between the colours; crisp ones would lose thin walls. */
    fputs(self->block_size >= DOTTED_CELL ? "<g shape-rendering=\"crispEdges\">\n" : "<g>\n",
          self->stream);
    for (int value = 1; value < 2 * RASTER_COST_LEVELS; value++)
        draw_runs(self, RASTER_GROUND, value, ground_colour(value).text, 1);
    for (int value = 1; value <= RASTER_TREES; value++)
        draw_runs(self, RASTER_WALLS, value, wall_colour(value),
                  fmin(1, (double)value / RASTER_WALL));
    fputs("</g>\n", self->stream);
}

static void draw_search(const picture *self)
{
    if (picture_shows_dots(self)) {
        const double diameter =
            has_jumped(self) ? fmax(0.5, 7 / self->block_size) : fmax(0.34, 3.4 / self->block_size);
        draw_dots(self, RASTER_OPEN, OPEN_COLOUR, diameter * 0.6);
        draw_dots(self, RASTER_EXPANDED, SEARCH_COLOUR, diameter);
    } else {
        draw_runs(self, RASTER_SEARCH, RASTER_OPEN, OPEN_COLOUR, 0.8);
        draw_runs(self, RASTER_SEARCH, RASTER_EXPANDED, SEARCH_COLOUR, 0.38);
    }
}

static bool is_turn(const tacpath_point *cell)
{
    return cell[1].x - cell[0].x != cell[0].x - cell[-1].x ||
           cell[1].y - cell[0].y != cell[0].y - cell[-1].y;
}

static void draw_path(const picture *self, const tacpath_point *route, size_t count,
                      const char *colour, double width)
{
    size_t turns = 0;
    if (count == 0)
        return;
    for (size_t i = 1; i + 1 < count; i++)
        turns += is_turn(&route[i]);
    const size_t stride = turns / MOST_TURNS + 1;
    fprintf(self->stream,
            "<path transform=\"scale(%g) translate(.5 .5)\" stroke=\"%s\" stroke-width=\"%.3f\" "
            "stroke-linejoin=\"round\" stroke-linecap=\"round\" d=\"M%" PRId32 " %" PRId32,
            1.0 / self->blocks.block, colour, width / self->cell_size, route->x, route->y);
    tacpath_point pen = route[0];
    for (size_t i = 1, turn = 0; i < count; i++) {
        if (i + 1 == count || (is_turn(&route[i]) && ++turn % stride == 0)) {
            fprintf(self->stream, "l%" PRId32 " %" PRId32, route[i].x - pen.x, route[i].y - pen.y);
            pen = route[i];
        }
    }
    fputs("\"/>\n", self->stream);
}

static svg_point centre_of(const picture *self, tacpath_point cell)
{
    return (svg_point){self->frame.x + (cell.x + 0.5) * self->cell_size,
                       self->frame.y + (cell.y + 0.5) * self->cell_size};
}

static void draw_endpoint(FILE *stream, svg_point at, bool start)
{
    svg_marker(stream, at, 9, start ? SVG_CIRCLE : SVG_SQUARE, start ? START_COLOUR : GOAL_COLOUR);
    svg_text(stream, at, SVG_CENTRED " " SVG_BOLD " fill=\"#ffffff\"", start ? "S" : "G");
}

void picture_draw_patrol_leg(FILE *stream, svg_point from, svg_point to)
{
    fprintf(stream,
            "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"" THREAT_COLOUR
            "\" stroke-width=\"1.5\" stroke-dasharray=\"4 3\"/>\n",
            from.x, from.y, to.x, to.y);
}

static void draw_graph_line(const void *context, svg_point from, svg_point to)
{
    const picture *self = context;
    const double scale = 1.0 / self->blocks.block;
    fprintf(self->stream, "<path d=\"M%g %gL%g %g\"/>\n", from.x * scale, from.y * scale,
            to.x * scale, to.y * scale);
}

static void draw_graph(const picture *self)
{
    fprintf(self->stream, "<g stroke=\"" GRAPH_COLOUR "\" stroke-width=\"%.3f\">\n",
            1 / self->block_size);
    moment_draw_graph(&self->now, draw_graph_line, self);
    fputs("</g>\n", self->stream);
}

static void draw_threats(const picture *self)
{
    if (tacpath_map_threat_count(self->now.map) > RASTER_MOST_THREATS)
        return;
    tacpath_point cell, ends[2];
    for (size_t i = 0; moment_threat(&self->now, i, &cell); i++) {
        for (size_t leg = 0; moment_patrol_leg(&self->now, i, leg, ends); leg++)
            picture_draw_patrol_leg(self->stream, centre_of(self, ends[0]),
                                    centre_of(self, ends[1]));
        svg_marker(self->stream, centre_of(self, cell), fmin(8, 3 + self->cell_size / 3),
                   SVG_TRIANGLE, THREAT_COLOUR);
    }
}

/* With its ticks, if there is room for them. */
static void draw_wait(const picture *self, svg_point at, size_t ticks)
{
    const bool numbered = self->cell_size >= DOTTED_CELL;
    char text[24];
    snprintf(text, sizeof text, "%zu", ticks);
    svg_marker(self->stream, at, numbered ? fmax(9, svg_text_width(text) / 2 + 2) : 4, SVG_CIRCLE,
               ROUTE_COLOUR);
    if (numbered)
        svg_text(self->stream, at, SVG_CENTRED " fill=\"" WHITE_COLOUR "\"", text);
}

static void draw_waits_and_sightings(const picture *self)
{
    const moment *now = &self->now;
    for (size_t i = 0, marks = 0; i < now->route_count && marks < MOST_ROUTE_MARKS; i++) {
        if (moment_is_seen_at(now, i)) {
            svg_marker(self->stream, centre_of(self, now->route[i]),
                       fmin(5, 2 + self->cell_size / 5), SVG_DIAMOND, THREAT_COLOUR);
            marks++;
        }
    }
    for (size_t i = 0, marks = 0; i < now->route_count && marks < MOST_ROUTE_MARKS; i++) {
        if (moment_wait_at(now, i) > 0) {
            svg_point at = centre_of(self, now->route[i]);
            at.x += i == 0 ? 13 : 0; /* from under the start */
            draw_wait(self, at, moment_wait_at(now, i));
            marks++;
        }
    }
}

void picture_draw_map(const picture *self)
{
    const svg_box frame = self->frame;
    svg_rectangle(self->stream,
                  (svg_box){frame.x - 1, frame.y - 1, frame.width + 2, frame.height + 2},
                  "#8c8c8c");
    svg_rectangle(self->stream, frame, ground_colour(0).text);
    fprintf(self->stream, "<g transform=\"translate(%g %g) scale(%g)\" fill=\"none\">\n", frame.x,
            frame.y, self->block_size);
    draw_ground(self);
    if (self->cell_size >= DOTTED_CELL)
        draw_graph(self);
    const bool search_on_top = has_jumped(self) && picture_shows_dots(self);
    if (!search_on_top)
        draw_search(self);
    const double width = fmin(4, fmax(2.2, self->cell_size / 4));
    const moment *now = &self->now;
    draw_path(self, now->route, now->route_count, WHITE_COLOUR, width + 2);
    draw_path(self, now->route, now->route_count, ROUTE_COLOUR, width);
    draw_path(self, now->line, now->line_count, WHITE_COLOUR, 3.4);
    draw_path(self, now->line, now->line_count, LINE_COLOUR, 1.8);
    if (search_on_top)
        draw_search(self);
    fputs("</g>\n", self->stream);

    draw_threats(self);
    draw_waits_and_sightings(self);
    draw_endpoint(self->stream, centre_of(self, now->subject->goal), false);
    draw_endpoint(self->stream, centre_of(self, now->subject->start), true);
    if (now->has_current)
        svg_marker(self->stream, centre_of(self, now->current), 7, SVG_CIRCLE, CURRENT_COLOUR);
}
