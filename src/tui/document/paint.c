#include "tui/document/paint.h"

#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "base/text.h"

/* Ice and forest have the tactical paper's values. */
static const brush stock[] = {
    {'i', false, 15, "ice"}, {'f', false, 18, "forest"}, {'r', false, -0.5, "road"}};

static brush brush_of(const tacpath_map *map, char tile)
{
    brush made = {.tile = tile};
    const char *name = "";
    const tacpath_tile_kind kind = tacpath_map_get_legend(map, tile, &made.terrain, &name);
    made.is_wall = kind == TACPATH_TILE_WALL;
    if (*name || made.is_wall || tile == '.')
        tp_safe_text(made.name, sizeof made.name, *name ? name : made.is_wall ? "wall" : "ground");
    else
        snprintf(made.name, sizeof made.name, "tile %c", tile);
    return made;
}

/* `usual`, unless the legend has given it the opposite meaning. */
static char tile_for(const tacpath_map *map, char usual, bool wall)
{
    for (int tile = ' '; tile <= '~'; tile++) {
        const char candidate = (char)(tile == ' ' ? usual : tile);
        const tacpath_tile_kind kind = tacpath_map_get_legend(map, candidate, NULL, NULL);
        if (kind != TACPATH_TILE_UNKNOWN && (kind == TACPATH_TILE_WALL) == wall)
            return candidate;
    }
    return usual;
}

static bool is_stock_tile(int tile)
{
    for (size_t index = 0; index < TP_COUNT(stock); index++)
        if (stock[index].tile == tile)
            return true;
    return false;
}

static bool legend_names(const tacpath_map *map, const char *wanted)
{
    const char *name;
    for (int tile = '!'; tile <= '~'; tile++)
        if (tacpath_map_get_legend(map, (char)tile, NULL, &name) == TACPATH_TILE_TERRAIN &&
            tp_same_word(name, wanted))
            return true;
    return false;
}

/* A tile that is only ground by another character is no brush. */
static void add_tile(brush_box *box, const tacpath_map *map, char tile)
{
    const brush *ground = &box->brushes[1];
    double terrain;
    const char *name;
    if (tacpath_map_get_legend(map, tile, &terrain, &name) == TACPATH_TILE_TERRAIN &&
        tile != ground->tile && (*name || terrain != ground->terrain))
        box->brushes[box->count++] = brush_of(map, tile);
}

/* A stock brush keeps its place as it joins the legend, so that it stays the one in hand. */
static void add_tiles(brush_box *box, const tacpath_map *map)
{
    box->brushes[box->count++] = brush_of(map, tile_for(map, '#', true));
    box->brushes[box->count++] = brush_of(map, tile_for(map, '.', false));
    for (const brush *each = stock; each < stock + TP_COUNT(stock); each++) {
        if (tacpath_map_get_legend(map, each->tile, NULL, NULL) != TACPATH_TILE_UNKNOWN)
            add_tile(box, map, each->tile);
        else if (!legend_names(map, each->name))
            box->brushes[box->count++] = *each;
    }
    for (int tile = '!'; tile <= '~'; tile++)
        if (!is_stock_tile(tile))
            add_tile(box, map, (char)tile);
}

void brush_box_fill(brush_box *box, const tacpath_map *map, double own_terrain)
{
    box->count = 0;
    if (tacpath_map_has_tiles(map)) {
        add_tiles(box, map);
        return;
    }
    box->brushes[box->count++] = (brush){'#', true, 0, "wall"};
    box->brushes[box->count++] = (brush){'.', false, 0, "ground"};
    box->brushes[box->count++] = (brush){'.', false, own_terrain, "terrain"};
    for (size_t index = 0; index < TP_COUNT(stock); index++) {
        box->brushes[box->count] = stock[index];
        box->brushes[box->count++].tile = '.';
    }
}

static void visit_between(tacpath_point one, tacpath_point other, tacpath_point grain,
                          stroke_visitor visit, void *context)
{
    const tacpath_area spots = area_between(one, other);
    visit(context, (tacpath_area){spots.x * grain.x, spots.y * grain.y, spots.width * grain.x,
                                  spots.height * grain.y});
}

void stroke_trace(stroke_kind kind, endpoints corners, tacpath_point grain, stroke_visitor visit,
                  void *context)
{
    const tacpath_point from = {corners.start.x / grain.x, corners.start.y / grain.y};
    const tacpath_point to = {corners.goal.x / grain.x, corners.goal.y / grain.y};
    if (kind == STROKE_BOX) {
        visit_between(from, to, grain, visit, context);
    } else if (kind == STROKE_OUTLINE) {
        const tacpath_point round[] = {from, {to.x, from.y}, to, {from.x, to.y}, from};
        for (size_t side = 0; side + 1 < TP_COUNT(round); side++)
            visit_between(round[side], round[side + 1], grain, visit, context);
    } else if (kind == STROKE_LINE) {
        for (int32_t step = 0; step <= line_steps(from, to); step++) {
            const tacpath_point spot = line_point(from, to, step);
            visit_between(spot, spot, grain, visit, context);
        }
    }
}

typedef struct painter {
    document *target;
    const brush *paint;
    tacpath_status status;
    tacpath_error *error;
} painter;

static bool has_paint(const change *cells, size_t index, const brush *paint)
{
    return cells->text[index] == paint->tile &&
           (!cells->numbers || paint->is_wall || cells->numbers[index] == paint->terrain);
}

static tacpath_status add_to_legend(const painter *self)
{
    document *target = self->target;
    if (tacpath_map_get_legend(target->map, self->paint->tile, NULL, NULL) != TACPATH_TILE_UNKNOWN)
        return TACPATH_OK;
    const change entry = {
        .kind = CHANGE_LEGEND,
        .index = (size_t)self->paint->tile,
        .text = tp_copy_text(self->paint->name),
        .legend = {.kind = TACPATH_TILE_TERRAIN, .terrain = self->paint->terrain}};
    return history_apply(&target->history, target->map, entry, self->error);
}

/* Paints the cells of `area` that are set in `chosen`, an array for the whole map; NULL for all. */
static void paint_area(painter *self, tacpath_area area, const bool *chosen)
{
    document *target = self->target;
    const tacpath_area whole = tacpath_map_area(target->map);
    change cells;
    if (self->status < 0 ||
        (self->status = change_read_cells(target->map, area, &cells, self->error)) < 0)
        return;
    bool changed = false;
    size_t index = 0;
    for (tacpath_point at = {area.x, area.y}; at.y < area.y + area.height; at.y++) {
        for (at.x = area.x; at.x < area.x + area.width; at.x++, index++) {
            const bool spared = self->paint->is_wall && (same_point(at, target->ends.start) ||
                                                         same_point(at, target->ends.goal));
            if (spared || (chosen && !chosen[area_index(whole, at)]) ||
                has_paint(&cells, index, self->paint))
                continue;
            cells.text[index] = self->paint->tile;
            if (cells.numbers)
                cells.numbers[index] = self->paint->terrain;
            changed = true;
        }
    }
    if (changed && (self->status = add_to_legend(self)) == TACPATH_OK)
        self->status = history_apply(&target->history, target->map, cells, self->error);
    else
        change_discard(&cells);
}

static void paint_part(void *context, tacpath_area area)
{
    painter *self = context;
    paint_area(self, area_overlap(area, tacpath_map_area(self->target->map)), NULL);
}

tacpath_status paint_stroke(document *target, const brush *paint, stroke_kind kind,
                            endpoints corners, tacpath_point grain, tacpath_error *error)
{
    painter self = {target, paint, TACPATH_OK, error};
    stroke_trace(kind, corners, grain, paint_part, &self);
    return self.status;
}

typedef struct flood {
    change cells; /* the whole map */
    brush like;
    bool *chosen;
    tacpath_point *seeds; /* a stack, with room for every cell */
    size_t seed_count;
} flood;

static bool is_wanted(const flood *self, int32_t x, int32_t y)
{
    const size_t index = area_index(self->cells.area, (tacpath_point){x, y});
    return !self->chosen[index] && has_paint(&self->cells, index, &self->like);
}

static void plant_seed(flood *self, tacpath_point cell)
{
    self->chosen[area_index(self->cells.area, cell)] = true;
    self->seeds[self->seed_count++] = cell;
}

/* One for each run of wanted cells in row `y`, from `left` to `right`. */
static void plant_seeds(flood *self, int32_t left, int32_t right, int32_t y)
{
    bool is_in_run = false;
    for (int32_t x = left; x <= right && y >= 0 && y < self->cells.area.height; x++) {
        const bool wanted = is_wanted(self, x, y);
        if (wanted && !is_in_run)
            plant_seed(self, (tacpath_point){x, y});
        is_in_run = wanted;
    }
}

/* Marks the region a run of cells at a time, and returns the area that bounds it. */
static tacpath_area find_region(flood *self, tacpath_point cell)
{
    const tacpath_area whole = self->cells.area;
    const size_t first = area_index(whole, cell);
    self->like = (brush){.tile = self->cells.text[first],
                         .is_wall = self->cells.text[first] == '#',
                         .terrain = self->cells.numbers ? self->cells.numbers[first] : 0};
    tacpath_point low = cell, high = cell;
    plant_seed(self, cell);
    while (self->seed_count > 0) {
        const tacpath_point seed = self->seeds[--self->seed_count];
        bool *row = &self->chosen[area_index(whole, (tacpath_point){0, seed.y})];
        int32_t left = seed.x, right = seed.x;
        while (left > 0 && is_wanted(self, left - 1, seed.y))
            row[--left] = true;
        while (right + 1 < whole.width && is_wanted(self, right + 1, seed.y))
            row[++right] = true;
        plant_seeds(self, left, right, seed.y - 1);
        plant_seeds(self, left, right, seed.y + 1);
        low = (tacpath_point){least(low.x, left), least(low.y, seed.y)};
        high = (tacpath_point){most(high.x, right), most(high.y, seed.y)};
    }
    return area_between(low, high);
}

tacpath_status paint_fill(document *target, const brush *paint, tacpath_point cell,
                          tacpath_error *error)
{
    const tacpath_area whole = tacpath_map_area(target->map);
    flood region = {.chosen = tp_allocate(area_size(whole), sizeof *region.chosen),
                    .seeds = tp_allocate(area_size(whole), sizeof *region.seeds)};
    painter self = {target, paint, change_read_cells(target->map, whole, &region.cells, error),
                    error};
    if (!region.chosen || !region.seeds)
        self.status = tp_fail_memory(error);
    else if (self.status == TACPATH_OK)
        paint_area(&self, find_region(&region, cell), region.chosen);
    tp_free(region.seeds);
    tp_free(region.chosen);
    change_discard(&region.cells);
    return self.status;
}
