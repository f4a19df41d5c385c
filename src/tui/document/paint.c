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

static void add_stock(brush_box *box, const tacpath_map *map, brush offered)
{
    for (int index = 0; index < box->count; index++)
        if (tp_same_word(box->brushes[index].name, offered.name))
            return;
    if (!tacpath_map_has_tiles(map))
        offered.tile = '.';
    else if (tacpath_map_get_legend(map, offered.tile, NULL, NULL) != TACPATH_TILE_UNKNOWN)
        return;
    box->brushes[box->count++] = offered;
}

void brush_box_fill(brush_box *box, const tacpath_map *map, double own_terrain)
{
    box->count = 2;
    if (tacpath_map_has_tiles(map)) {
        box->brushes[0] = brush_of(map, tile_for(map, '#', true));
        box->brushes[1] = brush_of(map, tile_for(map, '.', false));
        for (int tile = '!'; tile <= '~'; tile++)
            if (tile != box->brushes[1].tile &&
                tacpath_map_get_legend(map, (char)tile, NULL, NULL) == TACPATH_TILE_TERRAIN)
                box->brushes[box->count++] = brush_of(map, (char)tile);
    } else {
        box->brushes[0] = (brush){'#', true, 0, "wall"};
        box->brushes[1] = (brush){'.', false, 0, "ground"};
        box->brushes[box->count++] = (brush){'.', false, own_terrain, "terrain"};
    }
    for (size_t index = 0; index < TP_COUNT(stock); index++)
        add_stock(box, map, stock[index]);
}

static void visit_between(tacpath_point one, tacpath_point other, tacpath_point grain,
                          shape_visitor visit, void *context)
{
    const tacpath_area spots = area_between(one, other);
    visit(context, (tacpath_area){spots.x * grain.x, spots.y * grain.y, spots.width * grain.x,
                                  spots.height * grain.y});
}

void shape_trace(shape kind, endpoints corners, tacpath_point grain, shape_visitor visit,
                 void *context)
{
    const tacpath_point from = {corners.start.x / grain.x, corners.start.y / grain.y};
    const tacpath_point to = {corners.goal.x / grain.x, corners.goal.y / grain.y};
    if (kind == SHAPE_BOX) {
        visit_between(from, to, grain, visit, context);
    } else if (kind == SHAPE_FRAME) {
        const tacpath_point round[] = {from, {to.x, from.y}, to, {from.x, to.y}, from};
        for (size_t side = 0; side + 1 < TP_COUNT(round); side++)
            visit_between(round[side], round[side + 1], grain, visit, context);
    } else if (kind == SHAPE_LINE) {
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
    const change entry = {.kind = CHANGE_LEGEND,
                          .index = (size_t)self->paint->tile,
                          .text = tp_copy_text(self->paint->name),
                          .legend = {TACPATH_TILE_TERRAIN, self->paint->terrain}};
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

tacpath_status paint_shape(document *target, const brush *paint, shape kind, endpoints corners,
                           tacpath_point grain, tacpath_error *error)
{
    painter self = {target, paint, TACPATH_OK, error};
    shape_trace(kind, corners, grain, paint_part, &self);
    return self.status;
}

/* Marks the region in `chosen`, breadth first, and returns the area that bounds it. */
static tacpath_area find_region(const change *cells, tacpath_point seed, bool *chosen,
                                tacpath_point *queue)
{
    const size_t first = area_index(cells->area, seed);
    const brush like = {.tile = cells->text[first],
                        .is_wall = cells->text[first] == '#',
                        .terrain = cells->numbers ? cells->numbers[first] : 0};
    tacpath_point low = seed, high = seed;
    size_t count = 0;
    queue[count++] = seed;
    chosen[first] = true;
    for (size_t next = 0; next < count; next++) {
        const tacpath_point at = queue[next];
        low = (tacpath_point){least(low.x, at.x), least(low.y, at.y)};
        high = (tacpath_point){most(high.x, at.x), most(high.y, at.y)};
        for (int direction = 0; direction < DIRECTIONS; direction += 2) {
            const tacpath_point step = direction_step(direction);
            const tacpath_point beside = {at.x + step.x, at.y + step.y};
            if (!area_holds(cells->area, beside))
                continue;
            const size_t index = area_index(cells->area, beside);
            if (!chosen[index] && has_paint(cells, index, &like)) {
                chosen[index] = true;
                queue[count++] = beside;
            }
        }
    }
    return area_between(low, high);
}

tacpath_status paint_fill(document *target, const brush *paint, tacpath_point cell,
                          tacpath_error *error)
{
    const tacpath_area whole = tacpath_map_area(target->map);
    change cells;
    painter self = {target, paint, change_read_cells(target->map, whole, &cells, error), error};
    bool *chosen = tp_allocate(area_size(whole), sizeof *chosen);
    tacpath_point *queue = tp_allocate(area_size(whole), sizeof *queue);
    if (!chosen || !queue)
        self.status = tp_fail_memory(error);
    else if (self.status == TACPATH_OK)
        paint_area(&self, find_region(&cells, cell, chosen, queue), chosen);
    tp_free(queue);
    tp_free(chosen);
    change_discard(&cells);
    return self.status;
}
