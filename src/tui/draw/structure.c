/* What a search has built on the map: the hierarchy's cuts, a mesh, or a graph of waypoints. */
#include <math.h>

#include "base/alloc.h"
#include "tui/draw/marks.h"

/* From afar the deeper cuts are left out, since they would cover everything. */
static uint32_t deepest_cut(const viewport *self)
{
    enum { SPOTS_IN_A_PART = 120 };
    const tacpath_point cells = self->grain.cells;
    const double spots = (double)area_size(tacpath_map_area(self->map)) / (cells.x * cells.y);
    return cells.y == 1 ? UINT32_MAX : (uint32_t)fmax(0, log2(spots / SPOTS_IN_A_PART));
}

/* The part that the last step was in; 0 if no step is on show. */
static uint32_t part_in_hand(const viewport *self)
{
    mirror_step step;
    return !self->route_only && !pane_is_finished(self->pane) &&
                   mirror_last_step(&self->pane->mirror, &step)
               ? pane_part_value(self->pane, TACPATH_HIERARCHY_PART, step.cell)
               : 0;
}

static void mark_cuts_across(const viewport *self, tacpath_area line, uint32_t in_hand,
                             uint32_t *is_cut)
{
    const pane *shown = self->pane;
    const uint32_t deepest = deepest_cut(self);
    if (tacpath_field_get_hierarchy(self->field, TACPATH_HIERARCHY_IS_CUT, line, is_cut, NULL) < 0)
        return;
    for (size_t index = 0; index < area_size(line); index++) {
        if (!is_cut[index])
            continue;
        const tacpath_point cell = area_point(line, index);
        if (mirror_mark_at(&shown->mirror, cell) & MARK_EXPANDED &&
            pane_part_value(shown, TACPATH_HIERARCHY_PART, cell) == in_hand)
            viewport_mark(self, cell, FIGURE_CURRENT);
        else if (pane_part_value(shown, TACPATH_HIERARCHY_DEPTH, cell) <= deepest)
            viewport_mark(self, cell,
                          pane_part_value(shown, TACPATH_HIERARCHY_REDONE, cell) ? FIGURE_CUT_REDONE
                                                                                 : FIGURE_CUT);
    }
}

/* A cut is a curve, so a row and a column through each spot are enough to find it. */
static void mark_hierarchy(const viewport *self)
{
    const tacpath_area window = self->window;
    const tacpath_point cells = self->grain.cells;
    const uint32_t in_hand = part_in_hand(self);
    uint32_t *values = tp_allocate((size_t)most(window.width, window.height), sizeof *values);
    for (int32_t y = cells.y / 2; values && y < window.height; y += cells.y)
        mark_cuts_across(self, (tacpath_area){window.x, window.y + y, window.width, 1}, in_hand,
                         values);
    for (int32_t x = cells.x / 2; values && cells.y > 1 && x < window.width; x += cells.x)
        mark_cuts_across(self, (tacpath_area){window.x + x, window.y, 1, window.height}, in_hand,
                         values);
    tp_free(values);

    for (const spot *each = self->spots; each < self->spots + area_size(self->extent); each++)
        if (pane_part_value(self->pane, TACPATH_HIERARCHY_REDONE, each->cell) &&
            !pane_part_value(self->pane, TACPATH_HIERARCHY_IS_CUT, each->cell))
            viewport_mark(self, each->cell, FIGURE_LEAF_REDONE);
}

static void mark_polygon(viewport *self, const tacpath_shape *shape)
{
    const tacpath_area area = area_overlap(area_between(shape->from, shape->to), self->window);
    for (size_t index = 0; index < area_size(area); index++) {
        const tacpath_point cell = area_point(area, index);
        spot *each = viewport_spot(self, cell);
        if (!same_point(cell, each->cell))
            continue;
        viewport_set_value(self, each, shape->cost);
        each->starts_across = cell.x == shape->from.x && self->grain.cells.y == 1;
        each->starts_down = cell.y == shape->from.y && self->grain.cells.y == 1;
    }
}

/* The graph lies beneath walls, and whatever the search has done on it. */
static void mark_edge(viewport *self, const tacpath_shape *shape)
{
    const int32_t steps = line_steps(shape->from, shape->to);
    for (int32_t step = 0; step <= steps; step++) {
        spot *each = viewport_spot(self, line_point(shape->from, shape->to, step));
        const bool is_end = step == 0 || step == steps;
        if (each && each->figure == FIGURE_JUMP)
            viewport_set_value(self, each, shape->cost);
        const bool is_leg =
            each && (each->figure == FIGURE_EDGE || each->figure == FIGURE_NOT_CLEAR ||
                     each->figure == FIGURE_JUMP);
        if (!each || (each->figure > FIGURE_STOP && !(is_end && is_leg)))
            continue;
        each->figure = is_end && self->grain.cells.y == 1 ? FIGURE_WAYPOINT
                       : isinf(shape->cost)               ? FIGURE_NOT_CLEAR
                                                          : FIGURE_EDGE;
        each->direction = line_direction(shape->from, shape->to);
        viewport_set_value(self, each, shape->cost);
    }
}

static void mark_shape(void *context, const tacpath_shape *shape)
{
    viewport *self = context;
    if (shape->kind == TACPATH_SHAPE_POLYGON)
        mark_polygon(self, shape);
    else if (self->structure == STRUCTURE_WAYPOINTS)
        mark_edge(self, shape);
}

void mark_structure(viewport *self)
{
    if (self->structure == STRUCTURE_HIERARCHY)
        mark_hierarchy(self);
    else if (self->structure != STRUCTURE_NONE)
        tacpath_search_visit_graph(self->pane->query.search, self->window, mark_shape, self, NULL);
}

void mark_edges(const viewport *self)
{
    tacpath_point one, other;
    for (size_t index = 0; tacpath_map_get_edge(self->map, index, &one, &other); index++) {
        viewport_mark_line(self, one, other, FIGURE_EDGE);
        viewport_mark(self, one, FIGURE_WAYPOINT);
        viewport_mark(self, other, FIGURE_WAYPOINT);
    }
}
