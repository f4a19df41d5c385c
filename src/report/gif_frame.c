#include "report/gif_frame.h"

#include <math.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/error.h"
#include "report/colours.h"

enum { LARGEST_CELL = 24, GRAPHED_CELL = 8, BAR_HEIGHT = 5, GROUNDS = 2 * RASTER_COST_LEVELS };

/* The palette starts with each ground colour: plain, open and expanded. */
enum {
    INK_WALLS = (RASTER_EXPANDED + 1) * GROUNDS,
    INK_ROUTE = INK_WALLS + RASTER_TREES + 1,
    INK_LINE,
    INK_GRAPH,
    INK_CURRENT,
    INK_START,
    INK_GOAL,
    INK_THREAT,
    INK_WHITE,
    INK_COUNT
};

static void mix(uint8_t rgb[3], const char *under, const char *over, double opacity)
{
    const unsigned long below = strtoul(under + 1, NULL, 16), above = strtoul(over + 1, NULL, 16);
    for (int i = 0, shift = 16; i < 3; i++, shift -= 8)
        rgb[i] = (uint8_t)lround((double)(below >> shift & 255) * (1 - opacity) +
                                 (double)(above >> shift & 255) * opacity);
}

uint16_t gif_frame_palette(uint8_t palette[256][3])
{
    static const char *const marks[INK_COUNT] = {
        [INK_ROUTE] = ROUTE_COLOUR, [INK_LINE] = LINE_COLOUR,   [INK_CURRENT] = CURRENT_COLOUR,
        [INK_START] = START_COLOUR, [INK_GOAL] = GOAL_COLOUR,   [INK_THREAT] = THREAT_COLOUR,
        [INK_GRAPH] = GRAPH_COLOUR, [INK_WHITE] = WHITE_COLOUR,
    };
    for (int i = 0; i < GROUNDS; i++) {
        const colour_text ground = ground_colour(i);
        mix(palette[i], ground.text, ground.text, 0);
        mix(palette[RASTER_OPEN * GROUNDS + i], ground.text, OPEN_COLOUR, 0.8);
        mix(palette[RASTER_EXPANDED * GROUNDS + i], ground.text, SEARCH_COLOUR, 0.38);
    }
    for (int i = 0; i <= RASTER_TREES; i++)
        mix(palette[INK_WALLS + i], ground_colour(0).text, wall_colour(i),
            fmin(1, (double)i / RASTER_WALL));
    for (int i = INK_ROUTE; i < INK_COUNT; i++)
        mix(palette[i], marks[i], marks[i], 0);
    return INK_COUNT;
}

tacpath_status gif_frame_open(gif_frame *self, const moment *now, tacpath_error *error)
{
    *self = (gif_frame){0};
    const tacpath_status status = raster_open(&self->blocks, now, error);
    if (status != TACPATH_OK)
        return status;
    self->block_size = raster_block_size(&self->blocks, LARGEST_CELL);
    canvas *image = &self->image;
    image->width = self->blocks.width * self->block_size;
    image->height = self->blocks.height * self->block_size + BAR_HEIGHT;
    image->pixels = tp_allocate((size_t)image->width, (size_t)image->height);
    return image->pixels ? TACPATH_OK : tp_fail_memory(error);
}

void gif_frame_close(gif_frame *self)
{
    raster_free(&self->blocks);
    tp_free(self->image.pixels);
}

static void draw_blocks(const gif_frame *self)
{
    const raster *blocks = &self->blocks;
    uint8_t *pixel = self->image.pixels;
    for (int y = 0; y < self->image.height - BAR_HEIGHT; y++) {
        const int first = y / self->block_size * blocks->width;
        for (int i = first; i < first + blocks->width; i++) {
            const int wall = blocks->layers[RASTER_WALLS][i];
            const int search = blocks->layers[RASTER_SEARCH][i];
            const int ink = wall > 0 && search == 0
                                ? INK_WALLS + wall
                                : search * GROUNDS + blocks->layers[RASTER_GROUND][i];
            for (int x = 0; x < self->block_size; x++)
                *pixel++ = (uint8_t)ink;
        }
    }
}

static double cell_size(const gif_frame *self)
{
    return (double)self->block_size / self->blocks.block;
}

static svg_point centre_of(const gif_frame *self, tacpath_point cell)
{
    return (svg_point){(cell.x + 0.5) * cell_size(self), (cell.y + 0.5) * cell_size(self)};
}

/* `scale` is 1 for a mark that fills a large cell. It has a white rim, to stand out on any ground.
 */
static void draw_mark(const gif_frame *self, tacpath_point cell, double scale, svg_symbol symbol,
                      uint8_t ink)
{
    const double radius = scale * fmax(6, 0.4 * cell_size(self));
    canvas_mark(&self->image, centre_of(self, cell), radius + 1.5, symbol, INK_WHITE);
    canvas_mark(&self->image, centre_of(self, cell), radius, symbol, ink);
}

static void draw_path(const gif_frame *self, const tacpath_point *cells, size_t count, double width,
                      uint8_t ink)
{
    for (size_t i = 1; i < count; i++)
        canvas_line(&self->image, centre_of(self, cells[i - 1]), centre_of(self, cells[i]), width,
                    1, ink);
}

static void draw_graph_line(const void *context, svg_point from, svg_point to)
{
    const gif_frame *self = context;
    const double scale = cell_size(self);
    canvas_line(&self->image, (svg_point){from.x * scale + 0.5, from.y * scale + 0.5},
                (svg_point){to.x * scale + 0.5, to.y * scale + 0.5}, 1.2, 1, INK_GRAPH);
}

static void draw_threats(const gif_frame *self, const moment *now)
{
    if (tacpath_map_threat_count(now->map) > RASTER_MOST_THREATS)
        return;
    tacpath_point cell, ends[2];
    for (size_t i = 0; moment_threat(now, i, &cell); i++) {
        for (size_t leg = 0; moment_patrol_leg(now, i, leg, ends); leg++)
            canvas_line(&self->image, centre_of(self, ends[0]), centre_of(self, ends[1]), 2, 6,
                        INK_THREAT);
        draw_mark(self, cell, cell_size(self) < 4 ? 0.6 : 0.9, SVG_TRIANGLE, INK_THREAT);
    }
}

tacpath_status gif_frame_draw(gif_frame *self, const moment *now, double progress,
                              tacpath_error *error)
{
    const tacpath_status status = raster_fill(&self->blocks, now, error);
    if (status != TACPATH_OK)
        return status;
    draw_blocks(self);
    if (cell_size(self) >= GRAPHED_CELL)
        moment_draw_graph(now, draw_graph_line, self);
    const double width = fmin(5, fmax(2.5, cell_size(self) / 4));
    draw_path(self, now->route, now->route_count, width, INK_ROUTE);
    draw_path(self, now->line, now->line_count, 2, INK_LINE);
    for (size_t i = 0; i < now->route_count; i++) {
        if (moment_is_seen_at(now, i))
            canvas_mark(&self->image, centre_of(self, now->route[i]), width, SVG_CIRCLE,
                        INK_THREAT);
        if (moment_wait_at(now, i) > 0)
            draw_mark(self, now->route[i], 0.7, SVG_CIRCLE, INK_ROUTE);
    }
    draw_mark(self, now->subject->goal, 0.9, SVG_SQUARE, INK_GOAL);
    draw_mark(self, now->subject->start, 1, SVG_CIRCLE, INK_START);
    draw_threats(self, now);
    if (now->has_current)
        draw_mark(self, now->current, 1, SVG_CIRCLE, INK_CURRENT);

    svg_box bar = {0, self->image.height - BAR_HEIGHT, self->image.width, BAR_HEIGHT};
    canvas_fill(&self->image, bar, INK_WHITE);
    bar.width *= progress;
    canvas_fill(&self->image, bar, INK_ROUTE);
    return TACPATH_OK;
}
