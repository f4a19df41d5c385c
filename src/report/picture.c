#include "report/picture.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "report/colours.h"
#include "report/picture_map.h"

/* Pixels */
enum {
    MARGIN = 12,
    CAPTION = 56,
    LEGEND = 34,
    LEGEND_ROW = 22,
    PLAIN_LEGEND_WIDTH = 480,
    COST_LEGEND_WIDTH = 720,
    LARGEST_CELL = 26
};

static void describe_search(const moment *now, char *text, size_t size)
{
    const tacpath_point end = now->subject->end, goal = now->subject->goal;
    char outcome[96];
    if (now->route_count > 0)
        snprintf(outcome, sizeof outcome, "%s %.2f in %zu step%s",
                 end.x == goal.x && end.y == goal.y ? "cost" : "a partial route, cost",
                 tacpath_search_cost(now->search), now->route_count - 1,
                 now->route_count == 2 ? "" : "s");
    else
        snprintf(outcome, sizeof outcome, now->is_last ? "no path" : "under way");
    snprintf(text, size, "%s \u00b7 %" PRIu64 " expanded", outcome, now->step);
}

static void describe_walk(const moment *now, char *text, size_t size)
{
    static const char *const outcomes[] = {[WALK_UNDER_WAY] = "under way",
                                           [WALK_ARRIVED] = "arrived",
                                           [WALK_NO_PATH] = "no path",
                                           [WALK_STUCK] = "stuck"};
    const walk *unit = now->subject->unit;
    const walk_step *latest = &unit->trail[now->step];
    snprintf(text, size, "%s after %" PRIu64 " tick%s \u00b7 cost %.2f \u00b7 danger %.2f",
             outcomes[now->is_last ? unit->state : WALK_UNDER_WAY], now->step,
             now->step == 1 ? "" : "s", latest->cost, latest->danger);
}

static void draw_caption(const picture *self, const char *title, double width)
{
    const moment *now = &self->now;
    char name[256], outcome[160], time[64] = "", caption[512];
    tacpath_search_name(now->search ? now->search : now->subject->unit->search, name, sizeof name);
    (now->search ? describe_search : describe_walk)(now, outcome, sizeof outcome);
    if (tacpath_map_threats_move(now->map))
        snprintf(time, sizeof time, " \u00b7 threats at tick %" PRId64,
                 tacpath_map_get_time(now->map));
    snprintf(caption, sizeof caption, "%s \u00b7 %s%s", name, outcome, time);
    svg_text_within(self->stream, (svg_point){MARGIN, MARGIN + 7}, width * 0.8,
                    SVG_BOLD " font-size=\"14\"", title);
    svg_text_within(self->stream, (svg_point){MARGIN, MARGIN + 27}, width, "", caption);
}

/* Labels the key just drawn, and moves on. */
static void label_key(const picture *self, svg_point *at, const char *label)
{
    svg_text(self->stream, (svg_point){at->x + 12, at->y}, "", label);
    at->x += 28 + svg_text_width(label);
}

static void draw_cost_key(const picture *self, svg_point *at, bool threats)
{
    enum { SWATCH = 6 };
    char text[48];
    snprintf(text, sizeof text, "cell cost %.4g", self->blocks.cheapest);
    at->x += svg_text_width(text) + 4;
    svg_text(self->stream, (svg_point){at->x - 4, at->y}, SVG_RIGHT, text);
    for (int level = 0; level < RASTER_COST_LEVELS; level++) {
        svg_rectangle(self->stream, (svg_box){at->x, at->y - 6, SWATCH + 1, 12},
                      ground_colour(level).text);
        if (threats)
            svg_rectangle(self->stream, (svg_box){at->x, at->y, SWATCH + 1, 6},
                          ground_colour(RASTER_COST_LEVELS + level).text);
        at->x += SWATCH;
    }
    snprintf(text, sizeof text, "%.4g%s", self->blocks.dearest,
             threats ? ", red under threat" : "");
    svg_text(self->stream, (svg_point){at->x + 5, at->y}, "", text);
}

static void draw_legend(const picture *self)
{
    FILE *stream = self->stream;
    const bool dots = picture_shows_dots(self),
               threats = tacpath_map_threat_count(self->now.map) > 0;
    svg_point at = {MARGIN + 7, self->frame.y + self->frame.height + 20};
    svg_rectangle(stream, (svg_box){at.x - 7, at.y - 1.5, 14, 3}, ROUTE_COLOUR);
    label_key(self, &at, "route");
    if (self->now.search) {
        svg_marker(stream, at, dots ? 5 : 7, dots ? SVG_CIRCLE : SVG_SQUARE,
                   dots ? SEARCH_COLOUR : "#a8c9e4");
        label_key(self, &at, "expanded");
        svg_marker(stream, at, dots ? 3 : 7, dots ? SVG_CIRCLE : SVG_SQUARE, OPEN_COLOUR);
        label_key(self, &at, "open");
    }
    svg_marker(stream, at, 7, SVG_SQUARE, wall_colour(RASTER_WALL));
    for (int value = RASTER_WATER; value <= RASTER_TREES; value++) {
        if (raster_count(&self->blocks, RASTER_WALLS, (uint8_t)value) > 0) {
            at.x += 13;
            svg_marker(stream, at, 7, SVG_SQUARE, wall_colour(value));
        }
    }
    label_key(self, &at, "wall");
    if (threats) {
        svg_marker(stream, at, 6, SVG_TRIANGLE, THREAT_COLOUR);
        label_key(self, &at, "threat");
    }
    if (self->blocks.dearest > self->blocks.cheapest)
        draw_cost_key(self, &at, threats);
}

/* What only some pictures have. */
typedef struct extra_marks {
    bool patrols, waits, sightings;
    bool any; /* of these, or a line, or a current cell */
} extra_marks;

static extra_marks extra_marks_of(const moment *now)
{
    extra_marks marks = {0};
    tacpath_point ends[2];
    for (size_t i = 0; i < tacpath_map_threat_count(now->map); i++)
        marks.patrols |= moment_patrol_leg(now, i, 0, ends);
    for (size_t i = 0; i < now->route_count; i++) {
        marks.waits |= moment_wait_at(now, i) > 0;
        marks.sightings |= moment_is_seen_at(now, i);
    }
    marks.any =
        marks.patrols || marks.waits || marks.sightings || now->has_current || now->line_count > 0;
    return marks;
}

static void draw_second_legend(const picture *self, extra_marks marks)
{
    FILE *stream = self->stream;
    const moment *now = &self->now;
    svg_point at = {MARGIN + 7, self->frame.y + self->frame.height + 20 + LEGEND_ROW};
    if (now->has_current) {
        svg_marker(stream, at, 6, SVG_CIRCLE, CURRENT_COLOUR);
        label_key(self, &at, now->search ? "just expanded" : "unit");
    }
    if (now->line_count > 0) {
        svg_rectangle(stream, (svg_box){at.x - 7, at.y - 1, 14, 2}, LINE_COLOUR);
        label_key(self, &at, "line");
    }
    if (marks.patrols) {
        picture_draw_patrol_leg(stream, (svg_point){at.x - 9, at.y}, (svg_point){at.x + 9, at.y});
        label_key(self, &at, "patrol");
    }
    if (marks.waits) {
        svg_marker(stream, at, 7, SVG_CIRCLE, ROUTE_COLOUR);
        label_key(self, &at, "ticks waited");
    }
    if (marks.sightings) {
        svg_marker(stream, at, 5, SVG_DIAMOND, THREAT_COLOUR);
        label_key(self, &at, "seen here");
    }
}

static void draw(picture *self)
{
    const raster *blocks = &self->blocks;
    const char *title = tacpath_map_get_text(self->now.map, TACPATH_TEXT_TITLE);
    const char *slash = strrchr(self->now.subject->name, '/');
    if (!*title)
        title = slash ? slash + 1 : self->now.subject->name;
    self->block_size = raster_block_size(blocks, LARGEST_CELL);
    self->cell_size = self->block_size / blocks->block;
    self->frame = (svg_box){MARGIN, CAPTION, blocks->width * self->block_size,
                            blocks->height * self->block_size};
    const double width =
        fmax(blocks->dearest > blocks->cheapest ? COST_LEGEND_WIDTH : PLAIN_LEGEND_WIDTH,
             self->frame.width);
    const extra_marks marks = extra_marks_of(&self->now);
    svg_begin(self->stream, width + 2 * MARGIN,
              CAPTION + self->frame.height + LEGEND + (marks.any ? LEGEND_ROW : 0), title);
    draw_caption(self, title, width);
    picture_draw_map(self);
    draw_legend(self);
    draw_second_legend(self, marks);
    svg_end(self->stream);
}

tacpath_status picture_write_svg(const picture_subject *subject, FILE *stream, tacpath_error *error)
{
    picture self = {.stream = stream};
    tacpath_status status = moment_open(&self.now, subject, error);
    if (status == TACPATH_OK)
        status = raster_open(&self.blocks, &self.now, error);
    if (status == TACPATH_OK)
        status = raster_fill_briefly(&self.blocks, &self.now, error);
    if (status == TACPATH_OK)
        draw(&self);
    raster_free(&self.blocks);
    moment_close(&self.now);
    return status;
}
