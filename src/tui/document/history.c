#include "tui/document/history.h"

#include <string.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "base/text.h"

void change_discard(change *self)
{
    tp_free(self->text);
    tp_free(self->numbers);
    tp_free(self->stops);
    tp_free(self->units);
    self->stops = NULL;
    self->units = NULL;
    self->text = NULL;
    self->numbers = NULL;
}

threat_state threat_state_of(const tacpath_map *map, size_t index)
{
    threat_state threat = {0};
    threat.exists =
        tacpath_map_get_threat(map, index, &threat.cell, &threat.strength, &threat.range);
    tacpath_map_get_cone(map, index, &threat.width, &threat.facing, &threat.turn);
    threat.stops = tacpath_map_get_patrol(map, index, &threat.stop_count, &threat.pause);
    return threat;
}

tacpath_status change_of_threat(size_t index, threat_state threat, change *made,
                                tacpath_error *error)
{
    *made = (change){.kind = CHANGE_THREAT,
                     .index = index,
                     .stops = tp_allocate(threat.stop_count, sizeof *made->stops),
                     .threat = threat};
    if (!made->stops)
        return tp_fail_memory(error);
    for (size_t stop = 0; stop < threat.stop_count; stop++)
        made->stops[stop] = threat.stops[stop];
    made->threat.stops = made->stops;
    return TACPATH_OK;
}

tacpath_status change_read_units(const tacpath_map *map, change *units, tacpath_error *error)
{
    *units = (change){.kind = CHANGE_UNITS};
    while (tacpath_map_unit_name(map, units->index))
        units->index++;
    if (!(units->units = tp_allocate(units->index + 1, sizeof *units->units)))
        return tp_fail_memory(error);
    for (size_t index = 0; index < units->index; index++)
        units->units[index] = unit_state_of(map, tacpath_map_unit_name(map, index));
    return TACPATH_OK;
}

change change_read_edge(const tacpath_map *map, size_t index)
{
    change read = {.kind = CHANGE_EDGE, .index = index, .edge = {0}};
    read.edge.exists =
        tacpath_map_get_edge(map, index, &read.edge.ends.start, &read.edge.ends.goal);
    return read;
}

tacpath_status change_read_cells(const tacpath_map *map, tacpath_area area, change *cells,
                                 tacpath_error *error)
{
    const bool has_tiles = tacpath_map_has_tiles(map);
    *cells = (change){.kind = CHANGE_CELLS,
                      .area = area,
                      .text = tp_allocate(area_size(area), 1),
                      .numbers = has_tiles ? NULL : tp_allocate(area_size(area), sizeof(double))};
    tacpath_status status = cells->text && (has_tiles || cells->numbers)
                                ? tacpath_map_get_tiles(map, area, cells->text, error)
                                : tp_fail_memory(error);
    if (status == TACPATH_OK && !has_tiles)
        status = tacpath_map_get_layer(map, "terrain", area, cells->numbers, error);
    if (status < 0)
        change_discard(cells);
    return status;
}

/* The present state of the part that `wanted` is about. */
static tacpath_status read_state(const tacpath_map *map, const change *wanted, change *state,
                                 tacpath_error *error)
{
    *state = (change){.kind = wanted->kind, .index = wanted->index};
    const char *text = NULL;
    switch (wanted->kind) {
    case CHANGE_CELLS:
        return change_read_cells(map, wanted->area, state, error);
    case CHANGE_THREAT:
        return change_of_threat(state->index, threat_state_of(map, state->index), state, error);
    case CHANGE_EDGE:
        *state = change_read_edge(map, state->index);
        break;
    case CHANGE_DOOR:
        state->on = tacpath_map_is_closed(map, area_point(tacpath_map_area(map), state->index));
        break;
    case CHANGE_UNITS:
        return change_read_units(map, state, error);
    case CHANGE_OPAQUE:
        state->on = tacpath_map_get_opaque(map, (char)state->index);
        break;
    case CHANGE_CASE:
        tacpath_map_get_case(map, state->index, &state->ends.start, &state->ends.goal);
        break;
    case CHANGE_LEGEND:
        state->legend.kind =
            tacpath_map_get_legend(map, (char)state->index, &state->legend.terrain, &text);
        state->legend.restores_opacity = state->legend.kind != TACPATH_TILE_UNKNOWN;
        state->legend.is_opaque = tacpath_map_get_opaque(map, (char)state->index);
        break;
    case CHANGE_HUG: {
        const double *levels = tacpath_map_get_hug(map, &state->index);
        if (!(state->numbers = tp_allocate(state->index, sizeof *levels)))
            return tp_fail_memory(error);
        for (size_t level = 0; level < state->index; level++)
            state->numbers[level] = levels[level];
        break;
    }
    case CHANGE_WEIGHT:
        state->weight = tacpath_map_get_weight(map, tacpath_map_layer_name(map, state->index));
        break;
    case CHANGE_SWITCH:
        state->on = tacpath_map_get_switch(map, (tacpath_switch)state->index);
        break;
    case CHANGE_DIAGONALS:
        state->diagonals = tacpath_map_get_diagonals(map);
        break;
    case CHANGE_TITLE:
        text = tacpath_map_get_text(map, TACPATH_TEXT_TITLE);
        break;
    }
    return text && !(state->text = tp_copy_text(text)) ? tp_fail_memory(error) : TACPATH_OK;
}

/* The old patrol goes first, since it may not suit the new home or the new turn. */
static tacpath_status write_threat(tacpath_map *map, size_t index, const threat_state *threat,
                                   tacpath_error *error)
{
    if (!threat->exists)
        return tacpath_map_remove_threat(map, index, error);
    tacpath_map_set_patrol(map, index, NULL, 0, 0, NULL);
    tacpath_status status =
        tacpath_map_set_threat(map, index, threat->cell, threat->strength, threat->range, error);
    if (status == TACPATH_OK)
        status =
            tacpath_map_set_cone(map, index, threat->width, threat->facing, threat->turn, error);
    if (status == TACPATH_OK)
        status = tacpath_map_set_patrol(map, index, threat->stops, threat->stop_count,
                                        threat->pause, error);
    return status;
}

static tacpath_status write_state(tacpath_map *map, const change *state, tacpath_error *error)
{
    const size_t index = state->index;
    switch (state->kind) {
    case CHANGE_CELLS: {
        const tacpath_status status = tacpath_map_set_tiles(map, state->area, state->text, error);
        return status == TACPATH_OK && state->numbers
                   ? tacpath_map_set_layer(map, "terrain", state->area, state->numbers, error)
                   : status;
    }
    case CHANGE_THREAT:
        return write_threat(map, index, &state->threat, error);
    case CHANGE_EDGE:
        return state->edge.exists ? tacpath_map_set_edge(map, index, state->edge.ends.start,
                                                         state->edge.ends.goal, error)
                                  : tacpath_map_remove_edge(map, index, error);
    case CHANGE_DOOR:
        return tacpath_map_set_closed(map, cell_area(area_point(tacpath_map_area(map), index)),
                                      state->on, error);
    case CHANGE_UNITS:
        return units_write(map, state->units, index, error);
    case CHANGE_OPAQUE:
        return tacpath_map_set_opaque(map, (char)index, state->on, error);
    case CHANGE_CASE:
        return tacpath_map_set_case(map, index, state->ends.start, state->ends.goal, error);
    case CHANGE_LEGEND: {
        const tacpath_status status = tacpath_map_set_legend(
            map, (char)index, state->legend.kind, state->legend.terrain, state->text, error);
        return status == TACPATH_OK && state->legend.restores_opacity
                   ? tacpath_map_set_opaque(map, (char)index, state->legend.is_opaque, error)
                   : status;
    }
    case CHANGE_HUG:
        return tacpath_map_set_hug(map, state->numbers, index, error);
    case CHANGE_WEIGHT:
        return tacpath_map_set_weight(map, tacpath_map_layer_name(map, index), state->weight,
                                      error);
    case CHANGE_SWITCH:
        return tacpath_map_set_switch(map, (tacpath_switch)index, state->on, error);
    case CHANGE_DIAGONALS:
        return tacpath_map_set_diagonals(map, state->diagonals, error);
    case CHANGE_TITLE:
        return tacpath_map_set_text(map, TACPATH_TEXT_TITLE, state->text, error);
    }
    return TACPATH_OK;
}

/* The map and the change trade states, so the same call does, undoes and redoes. */
static tacpath_status exchange(history *self, tacpath_map *map, change *held, tacpath_error *error)
{
    change previous;
    tacpath_status status = read_state(map, held, &previous, error);
    if (status < 0)
        return status;
    if ((status = write_state(map, held, error)) < 0) {
        /* These are written in parts, and a later one may be refused. */
        if (held->kind == CHANGE_THREAT || held->kind == CHANGE_UNITS)
            write_state(map, &previous, NULL);
        change_discard(&previous);
        return status;
    }
    previous.opens_group = held->opens_group;
    change_discard(held);
    *held = previous;
    self->revision++;
    return TACPATH_OK;
}

static void forget_from(history *self, size_t first)
{
    while (self->count > first)
        change_discard(&self->changes[--self->count]);
    if (self->saved > first)
        self->saved = SIZE_MAX;
}

void history_free(history *self)
{
    forget_from(self, 0);
    tp_free(self->changes);
    *self = (history){0};
}

void history_begin_group(history *self)
{
    self->group_is_open = false;
}

tacpath_status history_apply(history *self, tacpath_map *map, change wanted, tacpath_error *error)
{
    change *changes =
        tp_reserve(self->changes, &self->capacity, self->applied + 1, sizeof *changes);
    if (!changes) {
        change_discard(&wanted);
        return tp_fail_memory(error);
    }
    self->changes = changes;
    wanted.opens_group = !self->group_is_open;
    const tacpath_status status = exchange(self, map, &wanted, error);
    if (status < 0) {
        change_discard(&wanted);
        return status;
    }
    forget_from(self, self->applied);
    changes[self->count++] = wanted;
    self->applied = self->count;
    self->group_is_open = true;
    return TACPATH_OK;
}

tacpath_status history_undo(history *self, tacpath_map *map, tacpath_error *error)
{
    if (self->applied == 0)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "nothing to undo");
    history_begin_group(self);
    do {
        const tacpath_status status = exchange(self, map, &self->changes[self->applied - 1], error);
        if (status < 0)
            return status;
    } while (!self->changes[--self->applied].opens_group);
    return TACPATH_OK;
}

tacpath_status history_redo(history *self, tacpath_map *map, tacpath_error *error)
{
    if (self->applied == self->count)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "nothing to redo");
    history_begin_group(self);
    do {
        const tacpath_status status = exchange(self, map, &self->changes[self->applied], error);
        if (status < 0)
            return status;
    } while (++self->applied < self->count && !self->changes[self->applied].opens_group);
    return TACPATH_OK;
}

bool history_is_saved(const history *self)
{
    return self->applied == self->saved;
}
