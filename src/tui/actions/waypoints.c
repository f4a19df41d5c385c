/* The editor's tools for the graph of waypoints. A waypoint is an end of an edge, and no more. */
#include "tui/actions/tools.h"

/* Where a spot is many cells, the user means its waypoint. False if it has none. */
static bool find_waypoint(const app *self, tacpath_point *found)
{
    const tacpath_area spot = cursor_spot(self);
    tacpath_point one, other;
    for (size_t index = 0; tacpath_map_get_edge(self->document.map, index, &one, &other); index++) {
        if (area_holds(spot, one) || area_holds(spot, other)) {
            *found = area_holds(spot, one) ? one : other;
            return true;
        }
    }
    return false;
}

/* The waypoint at the cursor, or the cell for a new one. False, with a message, in a wall. */
static bool find_place(app *self, tacpath_point *place)
{
    *place = self->view.cursor;
    if (find_waypoint(self, place) || !pane_bars(race_pane(&self->race), *place))
        return true;
    app_say(self, "A waypoint stands on a free cell, not in a wall");
    return false;
}

static bool ends_at(const change *edge, tacpath_point cell)
{
    return same_point(edge->edge.ends.start, cell) || same_point(edge->edge.ends.goal, cell);
}

/* Removes the edges that have both cells as ends, or with one cell twice, that cell. */
static size_t remove_edges(app *self, tacpath_point one, tacpath_point other)
{
    const tacpath_map *map = self->document.map;
    size_t removed = 0;
    tacpath_error error;
    for (size_t index = tacpath_map_edge_count(map); index-- > 0;) {
        const change edge = change_read_edge(map, index);
        if (!ends_at(&edge, one) || !ends_at(&edge, other))
            continue;
        /* The last edge takes its place, since only the last can be put back where it was. */
        change moved = change_read_edge(map, tacpath_map_edge_count(map) - 1), gone = moved;
        moved.index = index;
        gone.edge.exists = false;
        if (!app_check(self, edit_more(self, moved, &error), &error) ||
            !app_check(self, edit_more(self, gone, &error), &error))
            break;
        app_say(self, "%s removed", same_point(one, other) ? "Waypoint" : "Edge");
        removed++;
    }
    return removed;
}

bool remove_waypoint_here(app *self)
{
    tacpath_point cell;
    if (!find_waypoint(self, &cell))
        return false;
    remove_edges(self, cell, cell);
    return true;
}

void draw_waypoints(app *self, press key)
{
    (void)key;
    const bool was_drawing = self->editor.carries == CARRY_EDGE;
    put_tools_down(self);
    if (!was_drawing && find_place(self, &self->editor.anchor))
        self->editor.carries = CARRY_EDGE;
}

/* It may cross none of the unit's walls, and pass a corner only as a diagonal step may. */
static bool is_clear(const pane *shown, tacpath_point from, tacpath_point to)
{
    const tacpath_diagonals rule = tacpath_map_get_diagonals(shown->map);
    const int walls_allowed =
        rule == TACPATH_DIAGONALS_ALWAYS ? 2 : rule == TACPATH_DIAGONALS_CORNER;
    const int64_t across = abs(to.x - from.x), down = abs(to.y - from.y);
    tacpath_point at = from;
    while (!same_point(at, to) && !pane_bars(shown, at)) {
        /* Below 0 if the line leaves this cell by its side, and above if by its top or bottom. */
        const int64_t order =
            (2 * abs(at.x - from.x) + 1) * down - (2 * abs(at.y - from.y) + 1) * across;
        const tacpath_point next = {at.x + (order <= 0 ? sign(to.x - from.x) : 0),
                                    at.y + (order >= 0 ? sign(to.y - from.y) : 0)};
        if (order == 0 && pane_bars(shown, (tacpath_point){at.x, next.y}) +
                                  pane_bars(shown, (tacpath_point){next.x, at.y}) >
                              walls_allowed)
            return false;
        at = next;
    }
    return !pane_bars(shown, at);
}

/* Drawing over an edge removes it. */
void join_waypoint(app *self)
{
    const tacpath_map *map = self->document.map;
    endpoints ends = {.start = self->editor.anchor};
    if (!find_place(self, &ends.goal))
        return;
    if (same_point(ends.start, ends.goal)) {
        app_say(self, "Move to the next waypoint first, or end the chain with n");
        return;
    }
    history_begin_group(&self->document.history);
    self->editor.anchor = ends.goal;
    if (remove_edges(self, ends.start, ends.goal) > 0)
        return;
    const change added = {
        .kind = CHANGE_EDGE, .index = tacpath_map_edge_count(map), .edge = {true, ends}};
    tacpath_error error;
    if (app_check(self, edit_more(self, added, &error), &error) &&
        !is_clear(race_pane(&self->race), ends.start, ends.goal))
        app_warn(self, "A wall blocks that edge, so it will not be used: u undoes it");
}
