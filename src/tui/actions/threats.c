/* The editor's tools for threats, their cones and their patrols. */
#include <math.h>
#include <stdio.h>

#include "base/array.h"
#include "formats/patrols.h"
#include "tui/actions/tools.h"

enum { STRENGTH_STEP = 5, TURN_STEP = 15, FULL_CIRCLE = 360, FIRST_CONE = 90 };

static const threat_state first_threat = {
    .exists = true, .strength = 40, .range = 8, .width = FULL_CIRCLE};

/* A guard is found at its home, and where it stands at the map's time. */
static double distance_to(const app *self, size_t index)
{
    const tacpath_map *map = self->document.map;
    tacpath_point cells[2];
    tacpath_map_get_threat(map, index, &cells[0], NULL, NULL);
    tacpath_map_threat_pose(map, index, tacpath_map_get_time(map), &cells[1], NULL);
    double distance = INFINITY;
    for (const tacpath_point *cell = cells; cell < cells + TP_COUNT(cells); cell++)
        distance = fmin(distance,
                        area_holds(cursor_spot(self), *cell)
                            ? 0
                            : hypot(cell->x - self->view.cursor.x, cell->y - self->view.cursor.y));
    return distance;
}

/* SIZE_MAX if none is within that distance. */
static size_t nearest_threat(const app *self, double distance)
{
    size_t nearest = SIZE_MAX;
    for (size_t index = 0; index < tacpath_map_threat_count(self->document.map); index++) {
        const double away = distance_to(self, index);
        if (away <= distance) {
            distance = away;
            nearest = index;
        }
    }
    return nearest;
}

size_t threat_at_cursor(const app *self)
{
    return nearest_threat(self, 0);
}

bool choose_threat(app *self)
{
    editor *tools = &self->editor;
    if (tools->carries != CARRY_THREAT && tools->carries != CARRY_LEG)
        tools->threat = nearest_threat(self, INFINITY);
    if (tools->threat == SIZE_MAX)
        app_say(self, "There is no threat to tune: t adds one");
    return tools->threat != SIZE_MAX;
}

static threat_state chosen_threat(const app *self)
{
    return threat_state_of(self->document.map, self->editor.threat);
}

static tacpath_status set_threat(app *self, size_t index, threat_state threat, tacpath_error *error)
{
    change wanted;
    return change_of_threat(index, threat, &wanted, error) < 0 ? error->status
                                                               : edit_more(self, wanted, error);
}

tacpath_status edit_threat(app *self, threat_state threat, tacpath_error *error)
{
    history_begin_group(&self->document.history);
    return set_threat(self, self->editor.threat, threat, error);
}

static bool try_threat(app *self, threat_state threat)
{
    tacpath_error error;
    return app_check(self, edit_threat(self, threat, &error), &error);
}

static void warn_of_crossing(app *self, size_t index)
{
    patrol_warning warning;
    if (patrol_crosses_wall(self->document.map, index, &warning))
        app_warn(self, warning.text);
}

size_t count_crossings(const app *self)
{
    size_t count = 0;
    patrol_warning warning;
    for (size_t index = 0; index < tacpath_map_threat_count(self->document.map); index++)
        count += patrol_crosses_wall(self->document.map, index, &warning);
    return count;
}

void warn_of_more_crossings(app *self, size_t before)
{
    const size_t count = count_crossings(self);
    char text[64];
    snprintf(text, sizeof text, "%zu patrol%s a wall now", count,
             count == 1 ? " crosses" : "s cross");
    if (count > before)
        app_warn(self, text);
}

static tacpath_point last_stop(const threat_state *threat)
{
    return threat->stop_count > 0 ? threat->stops[threat->stop_count - 1] : threat->cell;
}

void carry_threat(app *self)
{
    const tacpath_point cell = self->view.cursor;
    threat_state threat = chosen_threat(self);
    /* On its own first stop, its first leg would have no length. */
    const bool is_on_stop = threat.stop_count > 0 && same_point(threat.stops[0], cell);
    if (is_on_stop || same_point(threat.cell, cell) ||
        tacpath_map_is_wall(self->document.map, cell))
        return;
    threat.cell = cell;
    tacpath_error error;
    if (app_check(self, set_threat(self, self->editor.threat, threat, &error), &error))
        warn_of_crossing(self, self->editor.threat);
}

/* The last threat takes its place, since only the last can be put back where it was. */
bool remove_threat_here(app *self)
{
    const tacpath_map *map = self->document.map;
    const size_t index = threat_at_cursor(self);
    if (index == SIZE_MAX)
        return false;
    const size_t last = tacpath_map_threat_count(map) - 1;
    tacpath_error error;
    if (app_check(self, set_threat(self, index, threat_state_of(map, last), &error), &error) &&
        app_check(self, set_threat(self, last, (threat_state){0}, &error), &error))
        app_say(self, "Threat removed");
    return true;
}

static void change_threat(app *self, threat_state threat)
{
    if (try_threat(self, threat))
        app_say(self,
                "Threat at %d,%d: strength %g (+ -), range %d (> <); t moves it, . removes it",
                threat.cell.x, threat.cell.y, threat.strength, threat.range);
}

void place_threat(app *self, press key)
{
    (void)key;
    const tacpath_map *map = self->document.map;
    const bool was_carried = self->editor.carries == CARRY_THREAT;
    put_tools_down(self);
    if (was_carried)
        return;
    if ((self->editor.threat = threat_at_cursor(self)) != SIZE_MAX) {
        self->editor.carries = CARRY_THREAT;
    } else if (tacpath_map_is_wall(map, self->view.cursor)) {
        app_say(self, "A threat stands on a free cell, not in a wall");
    } else {
        /* A new threat is like the last, so that a tuned one can be placed many times. */
        const size_t count = self->editor.threat = tacpath_map_threat_count(map);
        threat_state threat = count ? threat_state_of(map, count - 1) : first_threat;
        threat.cell = self->view.cursor;
        threat.stop_count = 0;
        threat.pause = 0;
        change_threat(self, threat);
    }
}

void tune_strength(app *self, press key)
{
    if (!choose_threat(self))
        return;
    threat_state threat = chosen_threat(self);
    threat.strength =
        fmax(0, threat.strength + (double)press_direction(key) * key.count * STRENGTH_STEP);
    change_threat(self, threat);
}

void tune_range(app *self, press key)
{
    if (!choose_threat(self))
        return;
    threat_state threat = chosen_threat(self);
    threat.range =
        clamp(threat.range + press_direction(key) * key.count, 1, TACPATH_MAX_THREAT_RANGE);
    change_threat(self, threat);
}

static void change_cone(app *self, threat_state threat)
{
    char facing[32] = "along its patrol";
    if (threat.stop_count == 0)
        snprintf(facing, sizeof facing, "%d (( ))", threat.facing);
    if (try_threat(self, threat))
        app_say(self, "Threat at %d,%d: cone %d (O I), facing %s; ! has the rest", threat.cell.x,
                threat.cell.y, threat.width, facing);
}

static int32_t next_width(int32_t width, bool wider)
{
    static const int32_t widths[] = {15, 30, 45, 60, 90, 120, 180, 270, FULL_CIRCLE};
    int32_t narrower = width;
    for (size_t index = 0; index < TP_COUNT(widths); index++) {
        if (wider && widths[index] > width)
            return widths[index];
        if (!wider && widths[index] < width)
            narrower = widths[index];
    }
    return narrower;
}

void tune_cone(app *self, press key)
{
    if (!choose_threat(self))
        return;
    threat_state threat = chosen_threat(self);
    for (int32_t repeat = 0; repeat < least(key.count, 10); repeat++)
        threat.width = next_width(threat.width, press_direction(key) > 0);
    change_cone(self, threat);
}

void turn_cone(app *self, press key)
{
    if (!choose_threat(self))
        return;
    threat_state threat = chosen_threat(self);
    if (threat.stop_count > 0) {
        app_say(self, "A guard on patrol looks the way that it walks");
        return;
    }
    /* Turning a full circle would show nothing. */
    if (threat.width == FULL_CIRCLE)
        threat.width = FIRST_CONE;
    key.count = key.count % FULL_CIRCLE * TURN_STEP;
    threat.facing = press_cycle(key, threat.facing, FULL_CIRCLE);
    change_cone(self, threat);
}

/* The next leg is drawn from the last stop. */
static void take_up_leg(app *self)
{
    const threat_state threat = chosen_threat(self);
    self->editor.carries = CARRY_LEG;
    self->editor.anchor = last_stop(&threat);
}

void draw_patrol(app *self, press key)
{
    (void)key;
    const bool was_drawing = self->editor.carries == CARRY_LEG;
    if (!choose_threat(self))
        return;
    put_tools_down(self);
    if (!was_drawing)
        take_up_leg(self);
}

void add_stop(app *self)
{
    const tacpath_point cell = self->view.cursor;
    threat_state threat = chosen_threat(self);
    if (same_point(cell, last_stop(&threat))) {
        app_say(self, "Move to the next stop first, or end the patrol with P");
        return;
    }
    if (same_point(cell, threat.cell)) {
        put_tools_down(self);
        app_say(self, "The patrol is done: ! sets its pause");
        return;
    }
    tacpath_point stops[TACPATH_MAX_PATROL_STOPS + 1];
    for (size_t stop = 0; stop < threat.stop_count; stop++)
        stops[stop] = threat.stops[stop];
    stops[threat.stop_count++] = cell;
    threat.stops = stops;
    if (threat.turn != 0)
        app_say(self, "It patrols now, so it is no longer a camera");
    threat.turn = 0;
    if (try_threat(self, threat))
        warn_of_crossing(self, self->editor.threat);
    take_up_leg(self);
}

void remove_last_stop(app *self)
{
    threat_state threat = chosen_threat(self);
    if (threat.stop_count == 0) {
        app_say(self, "The patrol has no stops left");
        return;
    }
    if (--threat.stop_count == 0)
        threat.pause = 0;
    if (try_threat(self, threat))
        warn_of_crossing(self, self->editor.threat);
    take_up_leg(self);
}
