#include "tui/search/pane.h"

#include <math.h>

#include "base/alloc.h"
#include "base/error.h"

pane *pane_new(const tacpath_map *map, const search_choice *choice, tacpath_error *error)
{
    pane *self = tp_allocate(1, sizeof *self);
    if (!self || !mirror_init(&self->mirror, tacpath_map_area(map)))
        tp_fail_memory(error);
    else if (pane_choose(self, map, choice, error) == TACPATH_OK)
        return self;
    pane_free(self);
    return NULL;
}

static void forget_routes(pane *self)
{
    kept_route_free(&self->route);
    kept_route_free(&self->before);
}

void pane_free(pane *self)
{
    if (!self)
        return;
    pane_close_hidden(self);
    sliced_search_close(&self->query);
    tacpath_field_free(self->field);
    mirror_free(&self->mirror);
    forget_routes(self);
    tp_free(self);
}

static void restart(pane *self)
{
    sliced_search_reset(&self->query);
    mirror_follow(&self->mirror, self->query.search);
    /* The default heuristic depends on the map's diagonals. */
    tacpath_search_name(self->query.search, self->name.text, sizeof self->name.text);
    if (choice_parse(&self->shown, self->map, self->name.text, NULL) < 0)
        self->shown = self->choice;
}

tacpath_status pane_choose(pane *self, const tacpath_map *map, const search_choice *choice,
                           tacpath_error *error)
{
    const choice_text name = choice_name(choice);
    const bool keeps_field = self->field && tacpath_field_suits(self->field, name.text);
    tacpath_field *field = keeps_field ? self->field : tacpath_field_new(map, name.text, error);
    if (!field)
        return error->status;
    sliced_search query;
    if (sliced_search_open(&query, field, name.text) < 0) {
        if (!keeps_field)
            tacpath_field_free(field);
        *error = query.error;
        return error->status;
    }

    self->previous = pane_as_rival(self);
    pane_close_hidden(self);
    sliced_search_close(&self->query);
    if (keeps_field) {
        forget_routes(self);
    } else {
        tacpath_field_free(self->field);
        /* A cost under other weights cannot be compared with the next. */
        self->route.cost = self->before.cost = NAN;
    }
    self->map = map;
    self->field = field;
    self->query = query;
    self->choice = *choice;
    restart(self);
    return TACPATH_OK;
}

void pane_reset(pane *self)
{
    pane_reset_hidden(self);
    self->previous.expanded = 0;
    restart(self);
}

void pane_start_afresh(pane *self)
{
    tacpath_search_forget(self->query.search);
    restart(self);
}

bool pane_is_finished(const pane *self)
{
    return self->query.outcome != TACPATH_IN_PROGRESS &&
           self->mirror.position == self->mirror.newest;
}

bool pane_shows_route(const pane *self)
{
    return self->query.started && self->query.outcome == TACPATH_OK && pane_is_finished(self);
}

bool pane_shows_ghost(const pane *self)
{
    return self->before.count > 0 && self->query.started && pane_is_finished(self);
}

bool pane_misses_best(const pane *self)
{
    return pane_shows_route(self) && self->route.cost > pane_best_cost(self) * (1 + 1e-12);
}

bool pane_has_reached(const pane *self, uint64_t target)
{
    if (self->mirror.position == target && self->query.started)
        return true;
    return self->mirror.position <= target && pane_is_finished(self);
}

/* An edit that leaves the route alone keeps the ghost, so that it outlasts a stroke of the pen. */
static void keep_route(pane *self, endpoints ends)
{
    kept_route found = kept_route_of(&self->query, self->map);
    if (self->route.count > 0 && !kept_route_equals(&found, &self->route)) {
        kept_route_free(&self->before);
        self->before = self->route;
    } else {
        kept_route_free(&self->route);
    }
    self->route = found;
    if (!kept_route_joins(&self->before, ends) || kept_route_equals(&found, &self->before))
        kept_route_free(&self->before);
}

bool pane_work(pane *self, endpoints ends, uint64_t target)
{
    mirror *seen = &self->mirror;
    if (pane_has_reached(self, target))
        return false;
    if (target < seen->oldest) {
        pane_start_afresh(self);
    } else if (target < seen->position) {
        for (int step = 0; step < SLICE_EXPANSIONS && target < seen->position; step++)
            mirror_undo(seen);
    } else if (seen->position < seen->newest) {
        for (int step = 0;
             step < SLICE_EXPANSIONS && seen->position < target && seen->position < seen->newest;
             step++)
            mirror_redo(seen);
    } else {
        sliced_search_work(&self->query, ends, target - seen->position);
        if (seen->out_of_memory)
            self->query.outcome = tp_fail_memory(&self->query.error);
        if (!sliced_search_is_pending(&self->query))
            keep_route(self, ends);
    }
    return true;
}

static void go_to(pane *self, endpoints ends, uint64_t target)
{
    while (pane_work(self, ends, target))
        continue;
}

/* Tells the turns of a hierarchy's query apart, by their part and side. 0 before the first. */
static uint64_t turn_on_show(const pane *self)
{
    mirror_step step;
    if (!mirror_last_step(&self->mirror, &step))
        return 0;
    return 2 * (uint64_t)pane_part_value(self, TACPATH_HIERARCHY_PART, step.cell) +
           mirror_is_from_goal(&self->mirror, step.node);
}

/* A part is so small that this needs no slices. */
void pane_step_by_part(pane *self, endpoints ends, bool forward)
{
    const mirror *seen = &self->mirror;
    if (forward)
        go_to(self, ends, seen->position + 1);
    const uint64_t turn = turn_on_show(self);
    while (turn_on_show(self) == turn && (forward ? !pane_is_finished(self) : seen->position > 0))
        go_to(self, ends, forward ? seen->position + 1 : seen->position - 1);
    if (forward && turn_on_show(self) != turn)
        go_to(self, ends, seen->position - 1);
}
