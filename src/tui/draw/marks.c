#include "tui/draw/marks.h"

#include <math.h>

figure figure_of_event(tacpath_event event)
{
    switch (event) {
    case TACPATH_EVENT_SKIP_OBSTACLE:
        return FIGURE_OBSTACLE;
    case TACPATH_EVENT_SKIP_SWAMP:
        return FIGURE_SWAMP;
    case TACPATH_EVENT_SKIP_DEAD_RAY:
        return FIGURE_DEAD_RAY;
    case TACPATH_EVENT_SKIP_SYMMETRIC:
        return FIGURE_SYMMETRIC;
    case TACPATH_EVENT_SKIP_CUT_OFF:
        return FIGURE_CUT_OFF;
    case TACPATH_EVENT_SKIP_THRESHOLD:
        return FIGURE_TOO_FAR;
    default:
        return FIGURE_NEW;
    }
}

static figure figure_of_mark(unsigned mark)
{
    static const struct {
        mirror_mark mark;
        figure shown;
    } figures[] = {{MARK_OPEN, FIGURE_OPEN},         {MARK_EXPANDED, FIGURE_CLOSED},
                   {MARK_OBSTACLE, FIGURE_OBSTACLE}, {MARK_SWAMP, FIGURE_SWAMP},
                   {MARK_DEAD_RAY, FIGURE_DEAD_RAY}, {MARK_CUT_OFF, FIGURE_CUT_OFF}};
    if (mark == 0)
        return FIGURE_GROUND;
    if (mark & MARK_FROM_GOAL)
        return mark & MARK_OPEN ? FIGURE_OPEN_BACK : FIGURE_CLOSED_BACK;
    size_t index = 0;
    while (!(mark & figures[index].mark))
        index++;
    return figures[index].shown;
}

static bool is_close_up(const viewport *self)
{
    return self->grain.cells.y == 1;
}

/* Every cell is looked at, since a jumping search leaves its marks few and far between. */
static void mark_states(const viewport *self)
{
    const mirror *seen = &self->pane->mirror;
    const tacpath_area window = self->window;
    const unsigned wanted = is_close_up(self) ? ~0U : MARK_REACHED;
    const bool is_timed = pane_has_trait(self->pane, TACPATH_TRAIT_TIMED);
    for (tacpath_point row = {window.x, window.y}; row.y < window.y + window.height; row.y++) {
        const uint8_t *marks = &seen->marks[area_index(seen->area, row)];
        spot *each = viewport_spot(self, row);
        for (int32_t x = 0; x < window.width; each++) {
            unsigned any = 0;
            for (const int32_t end = least(x + self->grain.cells.x, window.width); x < end; x++)
                any |= marks[x];
            /* In time nearly every cell is open at some tick, and none may hide a cone. */
            if (is_timed && each->ground >= GROUND_THREATENED)
                continue;
            if (is_timed && any & MARK_EXPANDED)
                any = MARK_EXPANDED;
            if (any & wanted && figure_of_mark(any) > each->figure)
                each->figure = figure_of_mark(any);
        }
    }
}

/* ida forgets everything with each new threshold. */
static void fade_earlier_passes(const viewport *self)
{
    const mirror *seen = &self->pane->mirror;
    for (spot *each = self->spots; each < self->spots + area_size(self->extent); each++)
        if (each->figure == FIGURE_CLOSED &&
            mirror_order_at(seen, each->cell) <= seen->milestone.position)
            each->figure = FIGURE_EARLIER;
}

static void mark_parents(const viewport *self)
{
    const mirror *seen = &self->pane->mirror;
    for (spot *each = self->spots; each < self->spots + area_size(self->extent); each++) {
        const mirror_node *node = mirror_node_at(seen, each->cell);
        if (!node || each->figure == FIGURE_EARLIER)
            continue;
        const mirror_node *parent = mirror_parent(seen, node);
        each->f = node->f;
        each->g = node->g;
        each->h = self->grain.columns > LARGE_COLUMNS ? pane_node_estimate(self->pane, node) : NAN;
        if (parent && parent->cell != node->cell && each->figure != FIGURE_THREAT &&
            each->figure > FIGURE_STOP)
            each->direction = line_direction(each->cell, mirror_cell_of(seen, parent));
    }
}

/* On the grid, a jump goes diagonally and then straight, or four-way along the row first. */
static void mark_jump(const viewport *self, tacpath_point from, tacpath_point to)
{
    if (pane_has_trait(self->pane, TACPATH_TRAIT_LEGS)) {
        viewport_mark_line(self, from, to, FIGURE_JUMP);
        return;
    }
    const int32_t diagonal = least(abs(to.x - from.x), abs(to.y - from.y));
    const tacpath_point bend = tacpath_map_get_diagonals(self->map) == TACPATH_DIAGONALS_NONE
                                   ? (tacpath_point){to.x, from.y}
                                   : (tacpath_point){from.x + sign(to.x - from.x) * diagonal,
                                                     from.y + sign(to.y - from.y) * diagonal};
    viewport_mark_line(self, from, bend, FIGURE_JUMP);
    viewport_mark_line(self, bend, to, FIGURE_JUMP);
}

static void mark_jumps(const viewport *self)
{
    enum { MARGIN = 128 }; /* a jump may cross the window and land outside it */
    const mirror *seen = &self->pane->mirror;
    /* A graph has so many open nodes that their legs would hide it. */
    const unsigned wanted =
        pane_has_trait(self->pane, TACPATH_TRAIT_LEGS) ? MARK_EXPANDED : MARK_REACHED;
    const tacpath_area near =
        area_overlap(seen->area, (tacpath_area){self->window.x - MARGIN, self->window.y - MARGIN,
                                                self->window.width + 2 * MARGIN,
                                                self->window.height + 2 * MARGIN});
    for (tacpath_point cell = {near.x, near.y}; cell.y < near.y + near.height; cell.y++) {
        const uint8_t *mark = &seen->marks[area_index(seen->area, (tacpath_point){near.x, cell.y})];
        for (cell.x = near.x; cell.x < near.x + near.width; cell.x++) {
            const mirror_node *parent =
                *mark++ & wanted ? mirror_parent(seen, mirror_node_at(seen, cell)) : NULL;
            if (parent && line_steps(mirror_cell_of(seen, parent), cell) > 1)
                mark_jump(self, mirror_cell_of(seen, parent), cell);
        }
    }
}

static void mark_pockets(const viewport *self)
{
    const sliced_search *source =
        pane_skips_pockets(self->pane) ? &self->pane->query : &self->pane->hidden[HIDDEN_POCKETS];
    for (size_t index = 0; source->started && index < area_size(self->extent); index++) {
        const tacpath_point cell = self->spots[index].cell;
        uint8_t flags = 0;
        tacpath_search_get_flags(source->search, cell_area(cell), &flags, NULL);
        if (flags & TACPATH_CELL_POCKET && !pane_bars(self->pane, cell))
            viewport_mark(self, cell, FIGURE_POCKET);
    }
}

/* A wall may have been put on a route since. */
static void mark_free_cell(const viewport *self, tacpath_point cell, figure shown)
{
    if (area_holds(self->window, cell) && tacpath_field_first_blocked(self->field, &cell, 1) > 0)
        viewport_mark(self, cell, shown);
}

static void mark_route(const viewport *self, const kept_route *route, figure shown)
{
    for (size_t index = 0; index < route->count; index++) {
        const bool waits = index > 0 && same_point(route->cells[index - 1], route->cells[index]);
        mark_free_cell(self, route->cells[index],
                       waits && shown == FIGURE_ROUTE ? FIGURE_WAIT : shown);
    }
}

static void mark_line(const viewport *self, const kept_route *route)
{
    for (size_t index = 1; index < route->corner_count; index++) {
        viewport_mark_line(self, route->corners[index - 1], route->corners[index], FIGURE_LINE);
        viewport_mark(self, route->corners[index], FIGURE_CORNER);
    }
}

static void mark_routes(const viewport *self)
{
    const pane *shown = self->pane;
    if (pane_shows_route(shown)) {
        mark_route(self, &shown->route, FIGURE_ROUTE);
        mark_line(self, &shown->route);
    }
    if (pane_shows_ghost(shown))
        mark_route(self, &shown->before, FIGURE_BEFORE);
    if (pane_misses_best(shown))
        mark_route(self, &shown->hidden_routes[HIDDEN_BEST], FIGURE_BETTER);
    if (self->shows_detour) {
        mark_route(self, &shown->hidden_routes[HIDDEN_QUICKEST], FIGURE_QUICKEST);
        mark_route(self, &shown->hidden_routes[HIDDEN_SAFEST], FIGURE_SAFEST);
    }
}

static void mark_step(const viewport *self, const mirror_step *step)
{
    viewport_mark(self, step->cell, FIGURE_CURRENT);
    for (size_t index = 0; index < step->touched_count && is_close_up(self); index++) {
        const tacpath_event event = step->touched[index].event;
        if (event != TACPATH_EVENT_WITHDRAWN)
            viewport_mark(self, step->touched[index].cell,
                          event == TACPATH_EVENT_MET ? FIGURE_MET : figure_of_event(event));
    }
}

void mark_search(viewport *self)
{
    const bool is_plain = self->overlay == OVERLAY_NONE && !self->route_only;
    mirror_step step;
    if (is_plain)
        mark_states(self);
    if (is_close_up(self) && pane_has_trait(self->pane, TACPATH_TRAIT_DEPTH_FIRST))
        fade_earlier_passes(self);
    if (is_close_up(self))
        mark_parents(self);
    if (self->overlay == OVERLAY_POCKETS || (is_plain && pane_skips_pockets(self->pane)))
        mark_pockets(self);
    if (is_plain && pane_jumps(self->pane))
        mark_jumps(self);
    mark_structure(self);
    mark_routes(self);
    if (!pane_shows_route(self->pane) && !self->route_only &&
        mirror_last_step(&self->pane->mirror, &step))
        mark_step(self, &step);
}

void mark_walk(viewport *self, const play *game)
{
    const player *walker = self->player;
    const size_t now = play_place_of(game, walker);
    tacpath_point cell;
    for (size_t place = 0; player_cell_at(walker, place, &cell); place++) {
        if (place > now)
            viewport_mark(self, cell, FIGURE_AHEAD);
        else if (player_was_seen(walker, place))
            mark_free_cell(self, cell, place == now ? FIGURE_SEEN : FIGURE_EXPOSED);
        else
            mark_free_cell(self, cell, place == now ? FIGURE_UNIT : FIGURE_WALKED);
    }
    self->unit = viewport_spot(self, walker->unit.trail[now].cell);
}

static void mark_trail(void *context, tacpath_point cell)
{
    viewport_mark(context, cell, FIGURE_TRAIL);
}

void mark_rays(const viewport *self, tacpath_point from)
{
    if (!is_close_up(self) || self->overlay != OVERLAY_NONE || !pane_skips(self->pane))
        return;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const tacpath_point step = direction_step(direction);
        int32_t length = 0;
        tacpath_field_ray(self->pane->field, from, step, &length, NULL, NULL);
        for (int32_t along = 1; along <= length; along++) {
            spot *each = viewport_spot(
                self, (tacpath_point){from.x + step.x * along, from.y + step.y * along});
            if (each && each->figure < FIGURE_RAY) {
                each->figure = FIGURE_RAY;
                each->direction = direction;
            }
        }
    }
}

void mark_inspection(viewport *self, tacpath_point cell)
{
    const pane *shown = self->pane;
    if (pane_bars(shown, cell) || !shown->query.started)
        return;
    mirror_walk_back(&shown->mirror, cell,
                     tacpath_map_get_diagonals(self->map) == TACPATH_DIAGONALS_NONE, mark_trail,
                     self);
    tacpath_point wall, tips[2];
    if (pane_uses_wall_tips(shown) &&
        tacpath_search_wall_tips(shown->query.search, cell, &wall, tips)) {
        viewport_mark(self, wall, FIGURE_HIT);
        viewport_mark(self, tips[0], FIGURE_TIP);
        viewport_mark(self, tips[1], FIGURE_TIP);
    }
}

void mark_cursor(const viewport *self, tacpath_point cell)
{
    spot *under = viewport_spot(self, cell);
    if (under)
        under->has_cursor = true;
}
