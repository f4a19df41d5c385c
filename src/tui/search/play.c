#include "tui/search/play.h"

#include <string.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "base/text.h"

/* The stage gets a large budget, since a frame that is drawn before it is ready has no cones. */
enum { WALK_SLICE = 256, STAGE_SLICE = 1 << 22 };

static void close_player(player *self)
{
    walk_close(&self->unit);
    tacpath_field_free(self->field);
    tacpath_map_free(self->world);
    *self = (player){0};
}

static tacpath_status start_walk(const play *self, player *each)
{
    each->error.status = TACPATH_OK;
    return walk_start(&each->unit, self->ends.start, self->ends.goal, self->first_tick,
                      &each->error);
}

static tacpath_status open_player(const play *self, player *each, const char *name,
                                  tacpath_error *error)
{
    tp_safe_text(each->name.text, sizeof each->name.text, name);
    if (!(each->world = tacpath_map_copy(self->stage, error)) ||
        !(each->field = tacpath_field_new(self->stage, name, error)) ||
        walk_open(&each->unit, each->world, name, error) < 0)
        return error->status;
    if (start_walk(self, each) < 0)
        *error = each->error;
    return each->error.status;
}

tacpath_status play_open(play *self, const tacpath_map *map, endpoints ends, tacpath_error *error)
{
    enum { SECONDS_TO_CROSS = 20, SLOWEST = 5 };
    const tacpath_area area = tacpath_map_area(map);
    const int32_t speed = most(SLOWEST, most(area.width, area.height) / SECONDS_TO_CROSS);
    *self = (play){.stage = tacpath_map_copy(map, error),
                   .ends = ends,
                   .first_tick = tacpath_map_get_time(map),
                   .pace = pace_of_at_least((size_t)speed)};
    return self->stage ? TACPATH_OK : error->status;
}

static void close_players(play *self)
{
    play_hand_back(self);
    while (self->count > 0)
        close_player(&self->players[--self->count]);
}

void play_close(play *self)
{
    close_players(self);
    tacpath_map_free(self->stage);
    tp_free(self->drops);
    *self = (play){0};
}

/* Gives the stage what has been dropped by that tick, and nothing later. */
static tacpath_status stage_drops(play *self, size_t place, tacpath_error *error)
{
    size_t *staged = &self->staged_drops;
    for (; *staged > 0 && self->drops[*staged - 1].place > place; --*staged)
        if (drop_revert(&self->drops[*staged - 1], self->stage, error) < 0)
            return error->status;
    for (; *staged < self->drop_count && self->drops[*staged].place <= place; ++*staged)
        if (drop_apply(&self->drops[*staged], self->stage, error) < 0)
            return error->status;
    return TACPATH_OK;
}

/* A walk that starts again meets them all from its first tick. */
static void backdate_drops(play *self)
{
    for (size_t index = 0; index < self->drop_count; index++)
        self->drops[index].place = 0;
    self->stage_is_stale = true;
}

static bool is_cast(const play *self, const race *rivals)
{
    for (int index = 0; index < rivals->count; index++)
        if (strcmp(self->players[index].name.text, rivals->panes[index]->name.text) != 0)
            return false;
    return self->count == rivals->count;
}

tacpath_status play_cast(play *self, const race *rivals, tacpath_error *error)
{
    if (is_cast(self, rivals))
        return TACPATH_OK;
    if (self->count > 0 && play_is_over(self))
        self->target = PLAY_END;
    close_players(self);
    backdate_drops(self);
    tacpath_status status = stage_drops(self, 0, error);
    for (; self->count < rivals->count && status == TACPATH_OK; self->count++)
        status = open_player(self, &self->players[self->count],
                             rivals->panes[self->count]->name.text, error);
    return status;
}

void play_restart(play *self)
{
    for (int index = 0; index < self->count; index++)
        start_walk(self, &self->players[index]);
    backdate_drops(self);
    play_go_to(self, 0);
}

void play_go_to(play *self, size_t target)
{
    self->target = target;
    self->running = false;
}

bool player_has_stopped(const player *self)
{
    return self->error.status < 0 || self->unit.state != WALK_UNDER_WAY;
}

static size_t last_place(const player *self)
{
    return self->unit.trail_count - 1;
}

size_t play_place_of(const play *self, const player *each)
{
    return self->shown < last_place(each) ? self->shown : last_place(each);
}

bool play_shows_stop(const play *self, const player *each)
{
    return player_has_stopped(each) && self->shown >= last_place(each);
}

bool play_is_over(const play *self)
{
    for (int index = 0; index < self->count; index++)
        if (!play_shows_stop(self, &self->players[index]))
            return false;
    return true;
}

bool player_was_seen(const player *self, size_t place)
{
    return place > 0 && self->unit.trail[place].exposure > self->unit.trail[place - 1].exposure;
}

bool player_cell_at(const player *self, size_t place, tacpath_point *cell)
{
    const walk *unit = &self->unit;
    if (place <= last_place(self))
        *cell = unit->trail[place].cell;
    else if (unit->ahead && place - last_place(self) < unit->ahead_count)
        *cell = unit->ahead[place - last_place(self)];
    else
        return false;
    return true;
}

/* False if it has got there, or never will. */
static bool walk_towards(player *each, size_t place)
{
    if (player_has_stopped(each) || last_place(each) >= place)
        return false;
    walk_tick(&each->unit, WALK_SLICE, &each->error);
    return true;
}

static bool walk_all_towards(play *self, size_t place)
{
    for (player *each = self->players; each < self->players + self->count; each++)
        if (each != self->steered && walk_towards(each, place))
            return true;
    return false;
}

static bool set_stage(play *self)
{
    size_t last = 0;
    for (int index = 0; index < self->count; index++)
        if (last_place(&self->players[index]) > last)
            last = last_place(&self->players[index]);
    self->target = self->target < last ? self->target : last;
    if (self->shown == self->target && !self->stage_is_stale)
        return false;

    self->shown = self->target;
    self->stage_is_stale = false;
    stage_drops(self, self->shown, &self->players[0].error);
    tacpath_map_set_time(self->stage, self->first_tick + (int64_t)self->shown, NULL);
    for (player *each = self->players; each < self->players + self->count; each++)
        if (tacpath_field_prepare(each->field, NULL, STAGE_SLICE, &each->error) ==
            TACPATH_IN_PROGRESS)
            self->stage_is_stale = true;
    return true;
}

bool play_work(play *self)
{
    /* While paused the units keep a tick ahead, so that the route on show is the one they take. */
    if (walk_all_towards(self, self->target) || set_stage(self) ||
        (!self->running && walk_all_towards(self, self->target + 1))) {
        self->slices++;
        return true;
    }
    self->slices = 0;
    if (self->running && play_is_over(self)) {
        self->running = false;
        return true;
    }
    return self->steered && walk_towards(&self->par, PLAY_END);
}

typedef tacpath_status (*drop_edit)(const drop *dropped, tacpath_map *map, tacpath_error *error);

/* Each unit that is under way at the target searches again from there. */
static tacpath_status edit_worlds(play *self, drop_edit edit, const drop *dropped,
                                  tacpath_error *error)
{
    tacpath_status status = TACPATH_OK;
    self->stage_is_stale = true;
    for (int index = 0; index < self->count && status == TACPATH_OK; index++) {
        player *each = &self->players[index];
        status = edit(dropped, each->world, error);
        if (each->unit.state == WALK_ARRIVED && self->target >= last_place(each))
            continue;
        each->error.status = TACPATH_OK;
        walk_resume_from(&each->unit, self->target);
    }
    if (self->steered && status == TACPATH_OK) {
        status = edit(dropped, self->par.world, error);
        start_walk(self, &self->par);
    }
    return status;
}

static tacpath_status forget_later_drops(play *self, tacpath_error *error)
{
    tacpath_status status = stage_drops(self, self->target, error);
    while (status == TACPATH_OK && self->drop_count > self->staged_drops)
        status = edit_worlds(self, drop_revert, &self->drops[--self->drop_count], error);
    return status;
}

static tacpath_status add_drop(play *self, drop_kind kind, tacpath_point cell, tacpath_error *error)
{
    drop fresh = {.kind = kind, .cell = cell, .place = self->shown};
    drop *drops = tp_reserve(self->drops, &self->drop_capacity, self->drop_count + 1, sizeof fresh);
    if (!drops)
        return tp_fail_memory(error);
    self->drops = drops;
    self->target = self->shown;
    if (forget_later_drops(self, error) < 0 ||
        tacpath_map_get_tiles(self->stage, cell_area(cell), &fresh.tile, error) < 0 ||
        drop_apply(&fresh, self->stage, error) < 0)
        return error->status;
    drops[self->drop_count] = fresh;
    self->staged_drops = ++self->drop_count;
    return edit_worlds(self, drop_apply, &fresh, error);
}

tacpath_status play_toggle_wall(play *self, tacpath_point cell, tacpath_error *error)
{
    bool is_taken = same_point(cell, self->ends.start) || same_point(cell, self->ends.goal);
    bool is_wall = tacpath_map_is_wall(self->stage, cell);
    for (const player *each = self->players; each < self->players + self->count; each++) {
        is_taken |= same_point(cell, each->unit.trail[play_place_of(self, each)].cell);
        /* Water is no wall to a boat. */
        is_wall &= tacpath_field_first_blocked(each->field, &cell, 1) == 0;
    }
    if (is_taken && !is_wall)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "A wall cannot go on a unit, the start or the goal");
    const bool breaches = is_wall && !tacpath_map_is_closed(self->stage, cell);
    return add_drop(self, breaches ? DROP_BREACH : DROP_TOGGLE_WALL, cell, error);
}

tacpath_status play_drop_threat(play *self, tacpath_point cell, tacpath_error *error)
{
    if (tacpath_map_is_wall(self->stage, cell))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "A threat stands on a free cell, not in a wall");
    return add_drop(self, DROP_THREAT, cell, error);
}

tacpath_status play_take_over(play *self, player *steered, const char *par_name,
                              tacpath_error *error)
{
    if (play_shows_stop(self, steered))
        play_restart(self);
    else
        play_go_to(self, play_place_of(self, steered));
    if (forget_later_drops(self, error) < 0 || open_player(self, &self->par, par_name, error) < 0) {
        close_player(&self->par);
        return error->status;
    }
    self->steered = steered;
    walk_resume_from(&steered->unit, self->target);
    return TACPATH_OK;
}

void play_hand_back(play *self)
{
    close_player(&self->par);
    self->steered = NULL;
}

tacpath_status play_steer(play *self, tacpath_point step, tacpath_error *error)
{
    const tacpath_status status = walk_steer(&self->steered->unit, step, error);
    self->target = last_place(self->steered);
    return status;
}

tacpath_status play_take_back(play *self, size_t ticks, tacpath_error *error)
{
    self->target -= ticks < self->target ? ticks : self->target;
    walk_resume_from(&self->steered->unit, self->target);
    return forget_later_drops(self, error);
}
