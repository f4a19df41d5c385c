#include "report/moment.h"

#include <math.h>

static void note_expansion(void *context, tacpath_event event, const tacpath_node *node)
{
    moment *self = context;
    if (event == TACPATH_EVENT_EXPANDED) {
        self->current = node->cell;
        self->has_current = true;
    }
}

static tacpath_status go_to_expansion(moment *self, uint64_t step, tacpath_error *error)
{
    const picture_subject *subject = self->subject;
    tacpath_search *search = subject->search;
    tacpath_status status = TACPATH_OK;
    uint64_t made = tacpath_search_count(search, TACPATH_COUNT_EXPANDED);
    /* Also if it is at that step already, to see which cell it expanded last. */
    if (made == 0 || made >= step) {
        tacpath_search_forget(search);
        status = tacpath_search_start(search, subject->start, subject->end, error);
        self->has_current = false;
        made = 0;
    }
    const bool to_the_end = step == TACPATH_UNLIMITED;
    tacpath_search_set_node_observer(search, to_the_end ? NULL : note_expansion, self);
    if (status == TACPATH_OK)
        status = tacpath_search_advance(search, to_the_end ? step : step - made, error);
    tacpath_search_set_node_observer(search, NULL, NULL);
    self->step = tacpath_search_count(search, TACPATH_COUNT_EXPANDED);
    self->is_last = status != TACPATH_IN_PROGRESS;
    self->has_current &= !self->is_last;
    self->route_count = self->line_count = 0;
    if (status == TACPATH_OK) {
        self->route = tacpath_search_route(search, &self->route_count);
        self->line = tacpath_search_line(search, &self->line_count, NULL);
    }
    return status < 0 ? status : TACPATH_OK;
}

static tacpath_status go_to_tick(moment *self, uint64_t step, tacpath_error *error)
{
    const walk *unit = self->subject->unit;
    const size_t last = unit->trail_count - 1;
    self->step = step < last ? step : last;
    self->is_last = self->step == last;
    self->route = unit->cells;
    self->route_count = (size_t)self->step + 1;
    self->current = unit->cells[self->step];
    self->has_current = step != TACPATH_UNLIMITED;
    const tacpath_status status = tacpath_map_set_time(
        self->world, unit->first_tick + (self->has_current ? (int64_t)self->step : 0), error);
    return status == TACPATH_OK
               ? tacpath_field_prepare(self->world_field, NULL, TACPATH_UNLIMITED, error)
               : status;
}

tacpath_status moment_go_to(moment *self, uint64_t step, tacpath_error *error)
{
    return self->search ? go_to_expansion(self, step, error) : go_to_tick(self, step, error);
}

tacpath_status moment_open(moment *self, const picture_subject *subject, tacpath_error *error)
{
    *self = (moment){.subject = subject};
    if (subject->unit) {
        self->map = self->world = tacpath_map_copy(subject->map, error);
        if (self->world)
            self->field = self->world_field = tacpath_field_new(self->world, NULL, error);
        if (!self->field)
            return error->status;
    } else {
        self->map = subject->map;
        self->field = subject->field;
        self->search = subject->search;
    }
    return moment_go_to(self, subject->step, error);
}

void moment_close(moment *self)
{
    tacpath_field_free(self->world_field);
    tacpath_map_free(self->world);
}

static bool is_same_cell(tacpath_point a, tacpath_point b)
{
    return a.x == b.x && a.y == b.y;
}

size_t moment_wait_at(const moment *self, size_t index)
{
    const tacpath_point *route = self->route;
    if (index > 0 && is_same_cell(route[index - 1], route[index]))
        return 0;
    size_t end = index + 1;
    while (end < self->route_count && is_same_cell(route[end], route[index]))
        end++;
    return end - index - 1;
}

bool moment_is_seen_at(const moment *self, size_t index)
{
    const walk *unit = self->subject->unit;
    return unit && index > 0 && unit->trail[index].exposure > unit->trail[index - 1].exposure;
}

bool moment_threat(const moment *self, size_t threat, tacpath_point *cell)
{
    return tacpath_map_threat_pose(self->map, threat, tacpath_map_get_time(self->map), cell, NULL) >
           0;
}

bool moment_patrol_leg(const moment *self, size_t threat, size_t leg, tacpath_point ends[2])
{
    size_t count = 0;
    const tacpath_point *stops = tacpath_map_get_patrol(self->map, threat, &count, NULL);
    /* With one stop, the way back is the way there. */
    if (leg >= (count > 1 ? count + 1 : count))
        return false;
    tacpath_point home;
    tacpath_map_get_threat(self->map, threat, &home, NULL, NULL);
    ends[0] = leg > 0 ? stops[leg - 1] : home;
    ends[1] = leg < count ? stops[leg] : home;
    return true;
}

typedef struct graph_drawing {
    moment_pen pen;
    const void *context;
    bool has_polygons;
} graph_drawing;

static void draw_shape(void *context, const tacpath_shape *shape)
{
    graph_drawing *drawing = context;
    const tacpath_point from = shape->from, to = shape->to;
    if (shape->kind == TACPATH_SHAPE_POLYGON) {
        const svg_point corners[] = {
            {from.x, from.y}, {to.x + 1, from.y}, {to.x + 1, to.y + 1}, {from.x, to.y + 1}};
        for (size_t i = 0; i < 4; i++)
            drawing->pen(drawing->context, corners[i], corners[(i + 1) % 4]);
        drawing->has_polygons = true;
    } else if (!drawing->has_polygons && isfinite(shape->cost)) {
        drawing->pen(drawing->context, (svg_point){from.x + 0.5, from.y + 0.5},
                     (svg_point){to.x + 0.5, to.y + 0.5});
    }
}

void moment_draw_graph(const moment *self, moment_pen pen, const void *context)
{
    graph_drawing drawing = {pen, context, false};
    if (self->search)
        tacpath_search_visit_graph(self->search, tacpath_map_area(self->map), draw_shape, &drawing,
                                   NULL);
}
