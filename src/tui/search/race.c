#include "tui/search/race.h"

void race_free(race *self)
{
    for (int index = 0; index < self->count; index++)
        pane_free(self->panes[index]);
    *self = (race){0};
}

pane *race_pane(const race *self)
{
    return self->panes[self->focus];
}

void race_reset(race *self)
{
    if (self->seeking)
        race_pause(self);
    self->halted = false;
    for (int index = 0; index < self->count; index++)
        pane_reset(self->panes[index]);
}

uint64_t race_position(const race *self)
{
    uint64_t position = 0;
    for (int index = 0; index < self->count; index++)
        if (self->panes[index]->mirror.position > position)
            position = self->panes[index]->mirror.position;
    return position;
}

static bool all_have_reached(const race *self, uint64_t target)
{
    for (int index = 0; index < self->count; index++)
        if (!pane_has_reached(self->panes[index], target))
            return false;
    return true;
}

bool race_is_finished(const race *self)
{
    return all_have_reached(self, PANE_END);
}

bool race_is_settled(const race *self)
{
    return !self->seeking && all_have_reached(self, self->target);
}

void race_go_to(race *self, uint64_t target)
{
    self->target = target;
    self->stepping = self->halted = self->seeking = self->running = false;
}

void race_pause(race *self)
{
    race_go_to(self, race_is_finished(self) ? PANE_END : race_position(self));
}

void race_step(race *self, int64_t by)
{
    /* Keys typed ahead of the work count from where it is going. */
    const bool under_way = self->target != PANE_END && !race_is_settled(self);
    const int64_t target = (int64_t)(under_way ? self->target : race_position(self)) + by;
    race_go_to(self, target > 0 ? (uint64_t)target : 0);
    self->stepping = by > 0;
}

void race_seek(race *self, tacpath_point cell)
{
    const mirror *seen = &race_pane(self)->mirror;
    if (mirror_mark_at(seen, cell) & MARK_EXPANDED) {
        race_go_to(self, mirror_order_at(seen, cell));
        return;
    }
    race_pause(self);
    self->seeking = true;
    self->sought = cell;
}

void race_run(race *self, double now_us)
{
    race_go_to(self, race_is_finished(self) ? 0 : race_position(self));
    self->running = self->stepping = true;
    self->pace.stepped_us = now_us;
}

static void seek(race *self, endpoints ends)
{
    pane *leader = race_pane(self);
    for (int step = 0; step < SLICE_EXPANSIONS && self->seeking; step++) {
        pane_work(leader, ends, leader->mirror.position + 1);
        self->target = leader->mirror.position;
        if (mirror_mark_at(&leader->mirror, self->sought) & MARK_EXPANDED)
            race_go_to(self, self->target);
        else if (pane_is_finished(leader))
            race_go_to(self, PANE_END);
        else if (!leader->query.started)
            return;
    }
}

bool race_work(race *self, endpoints ends)
{
    if (self->halted)
        return false;
    bool worked = self->seeking;
    if (self->seeking)
        seek(self, ends);
    for (int index = 0; index < self->count; index++)
        worked |= pane_work(self->panes[index], ends, self->target);
    if (worked)
        return true;

    /*
     * Stepping to the end finishes. A search that merely ends before the expansion at which another
     * was paused does not, so that switching back returns there.
     */
    if (self->stepping && race_is_finished(self)) {
        race_go_to(self, PANE_END);
        worked = true;
    }
    self->stepping = self->running;
    return worked;
}
