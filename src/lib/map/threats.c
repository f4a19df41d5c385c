/* The list of threats, their cones and patrols, and the time that says where they stand. */
#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "base/number.h"
#include "lib/map/edit.h"

#include <string.h>

size_t tacpath_map_threat_count(const tacpath_map *map)
{
    return map->threat_count;
}

bool tacpath_map_get_threat(const tacpath_map *map, size_t index, tacpath_point *cell,
                            double *strength, int32_t *range)
{
    if (index >= map->threat_count)
        return false;
    if (cell)
        *cell = map->threats[index].home;
    if (strength)
        *strength = map->threats[index].strength;
    if (range)
        *range = map->threats[index].range;
    return true;
}

bool tacpath_map_get_cone(const tacpath_map *map, size_t threat, int32_t *width, int32_t *facing,
                          int32_t *turn)
{
    if (threat >= map->threat_count)
        return false;
    if (width)
        *width = map->threats[threat].cone;
    if (facing)
        *facing = map->threats[threat].facing;
    if (turn)
        *turn = map->threats[threat].turn;
    return true;
}

const tacpath_point *tacpath_map_get_patrol(const tacpath_map *map, size_t threat, size_t *count,
                                            int32_t *pause)
{
    const struct tp_guard none = {0};
    const struct tp_guard *guard = threat < map->threat_count ? &map->threats[threat] : &none;
    if (count)
        *count = guard->stop_count;
    if (pause)
        *pause = guard->pause;
    return guard->stops;
}

int64_t tacpath_map_threat_pose(const tacpath_map *map, size_t threat, int64_t tick,
                                tacpath_point *cell, double *facing)
{
    if (threat >= map->threat_count)
        return 0;
    const struct tp_threat pose = tp_guard_at(&map->threats[threat], tick > 0 ? tick : 0);
    if (cell)
        *cell = pose.cell;
    if (facing)
        *facing = pose.facing;
    return tp_guard_period(&map->threats[threat]);
}

bool tacpath_map_threats_move(const tacpath_map *map)
{
    for (size_t i = 0; i < map->threat_count; i++)
        if (tp_guard_period(&map->threats[i]) > 1)
            return true;
    return false;
}

static tacpath_status check_reach(const tacpath_map *map, const struct tp_guard *guard,
                                  tacpath_error *error)
{
    if (!tp_map_contains(map, guard->home))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "the threat at %d,%d is off the %dx%d map",
                       guard->home.x, guard->home.y, map->width, map->height);
    if (guard->strength < 0)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "a threat's strength must be 0 or more, not %s",
                       tp_format_number(guard->strength).text);
    if (guard->range < 1)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "a threat's range must be 1 or more, not %d",
                       guard->range);
    if (guard->range > TACPATH_MAX_THREAT_RANGE)
        return tp_fail(error, TACPATH_ERROR_LIMIT, "a threat's range of %d is past the limit of %d",
                       guard->range, TACPATH_MAX_THREAT_RANGE);
    return tp_check_value(guard->strength, "a threat's strength", error);
}

static tacpath_status check_angle(int32_t degrees, int32_t least, const char *what,
                                  tacpath_error *error)
{
    if (degrees >= least && degrees <= TP_FULL_TURN)
        return TACPATH_OK;
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "a threat's %s is from %d to 360 degrees, not %d",
                   what, least, degrees);
}

tacpath_status tp_check_stop_count(size_t count, tacpath_error *error)
{
    if (count <= TACPATH_MAX_PATROL_STOPS)
        return TACPATH_OK;
    return tp_fail(error, TACPATH_ERROR_LIMIT, "a patrol has more stops than the limit of %d",
                   TACPATH_MAX_PATROL_STOPS);
}

static tacpath_status check_patrol(const tacpath_map *map, const struct tp_guard *guard,
                                   tacpath_error *error)
{
    if (guard->pause < 0)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "a pause must be 0 or more ticks, not %d",
                       guard->pause);
    if (guard->pause > TACPATH_MAX_PAUSE)
        return tp_fail(error, TACPATH_ERROR_LIMIT, "a pause of %d is past the limit of %d",
                       guard->pause, TACPATH_MAX_PAUSE);
    if (guard->stop_count > 0 && guard->turn != 0)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "a threat cannot both turn and patrol: on patrol it looks where it walks");
    for (size_t i = 0; i < guard->stop_count; i++) {
        const tacpath_point stop = guard->stops[i];
        if (!tp_map_contains(map, stop))
            return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                           "the patrol's stop at %d,%d is off the %dx%d map", stop.x, stop.y,
                           map->width, map->height);
        if (tp_same_cell(stop, i > 0 ? guard->stops[i - 1] : guard->home))
            return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                           "the patrol's leg to %d,%d has no length: the threat is there already",
                           stop.x, stop.y);
    }
    return TACPATH_OK;
}

static tacpath_status check_guard(const tacpath_map *map, const struct tp_guard *guard,
                                  tacpath_error *error)
{
    tacpath_status status = check_reach(map, guard, error);
    if (status == TACPATH_OK)
        status = check_angle(guard->cone, 1, "cone", error);
    if (status == TACPATH_OK)
        status = check_angle(guard->facing, -TP_FULL_TURN, "facing", error);
    if (status == TACPATH_OK)
        status = check_angle(guard->turn, -TP_FULL_TURN, "turn", error);
    if (status == TACPATH_OK)
        status = tp_check_stop_count(guard->stop_count, error);
    return status == TACPATH_OK ? check_patrol(map, guard, error) : status;
}

tacpath_status tp_check_threat_count(size_t count, tacpath_error *error)
{
    if (count <= TACPATH_MAX_THREATS)
        return TACPATH_OK;
    return tp_fail(error, TACPATH_ERROR_LIMIT, "more threats than the limit of %d",
                   TACPATH_MAX_THREATS);
}

static void log_reach(tacpath_map *map, enum tp_change_kind kind, struct tp_threat threat)
{
    tp_log_add(&map->log, kind, tp_threat_reach(map, &threat));
}

static void log_move(tacpath_map *map, enum tp_change_kind kind, struct tp_threat before,
                     struct tp_threat after)
{
    if (!tp_same_cell(before.cell, after.cell))
        log_reach(map, kind, before);
    else if (before.range > after.range)
        after = before;
    log_reach(map, kind, after);
}

tacpath_status tp_map_add_guard(tacpath_map *map, const struct tp_guard *guard,
                                tacpath_error *error)
{
    tacpath_status status = check_guard(map, guard, error);
    if (status == TACPATH_OK)
        status = tp_check_threat_count(map->threat_count + 1, error);
    if (status != TACPATH_OK)
        return status;
    struct tp_guard *threats =
        tp_reserve(map->threats, &map->threat_capacity, map->threat_count + 1, sizeof *threats);
    if (!threats)
        return tp_fail_memory(error);
    map->threats = threats;
    threats[map->threat_count++] = *guard;
    log_reach(map, TP_CHANGE_THREATS, tp_guard_at(guard, map->time));
    return TACPATH_OK;
}

static bool is_same_guard(const struct tp_guard *a, const struct tp_guard *b)
{
    return tp_same_cell(a->home, b->home) && a->strength == b->strength && a->range == b->range &&
           a->cone == b->cone && a->facing == b->facing && a->turn == b->turn &&
           a->pause == b->pause && a->stop_count == b->stop_count &&
           (a->stop_count == 0 ||
            memcmp(a->stops, b->stops, a->stop_count * sizeof *a->stops) == 0);
}

static tacpath_status replace_guard(tacpath_map *map, size_t index, struct tp_guard guard,
                                    tacpath_error *error)
{
    const tacpath_status status = check_guard(map, &guard, error);
    if (status != TACPATH_OK)
        return status;
    struct tp_guard *old = &map->threats[index];
    if (!is_same_guard(old, &guard))
        log_move(map, TP_CHANGE_THREATS, tp_guard_at(old, map->time),
                 tp_guard_at(&guard, map->time));
    *old = guard;
    return TACPATH_OK;
}

tacpath_status tacpath_map_set_threat(tacpath_map *map, size_t index, tacpath_point cell,
                                      double strength, int32_t range, tacpath_error *error)
{
    const tacpath_status status = tp_check_index(index, map->threat_count + 1, "threat", error);
    if (status != TACPATH_OK)
        return status;
    const bool is_new = index == map->threat_count;
    struct tp_guard guard = is_new ? (struct tp_guard){.cone = TP_FULL_TURN} : map->threats[index];
    guard.home = cell;
    guard.strength = strength;
    guard.range = range;
    return is_new ? tp_map_add_guard(map, &guard, error) : replace_guard(map, index, guard, error);
}

tacpath_status tacpath_map_set_cone(tacpath_map *map, size_t threat, int32_t width, int32_t facing,
                                    int32_t turn, tacpath_error *error)
{
    const tacpath_status status = tp_check_index(threat, map->threat_count, "threat", error);
    if (status != TACPATH_OK)
        return status;
    struct tp_guard guard = map->threats[threat];
    guard.cone = width;
    guard.facing = facing;
    guard.turn = turn;
    return replace_guard(map, threat, guard, error);
}

tacpath_status tacpath_map_set_patrol(tacpath_map *map, size_t threat, const tacpath_point *stops,
                                      size_t count, int32_t pause, tacpath_error *error)
{
    tacpath_status status = tp_check_index(threat, map->threat_count, "threat", error);
    if (status == TACPATH_OK)
        status = tp_check_stop_count(count, error);
    if (status != TACPATH_OK)
        return status;
    struct tp_guard guard = map->threats[threat];
    tacpath_point *old_stops = guard.stops;
    guard.stops = count > 0 ? tp_duplicate(stops, count, sizeof *stops) : NULL;
    if (count > 0 && !guard.stops)
        return tp_fail_memory(error);
    guard.stop_count = count;
    guard.pause = count > 0 ? pause : 0;
    status = replace_guard(map, threat, guard, error);
    tp_free(status == TACPATH_OK ? old_stops : guard.stops);
    return status;
}

tacpath_status tacpath_map_remove_threat(tacpath_map *map, size_t index, tacpath_error *error)
{
    const tacpath_status status = tp_check_index(index, map->threat_count, "threat", error);
    if (status != TACPATH_OK)
        return status;
    struct tp_guard *guard = &map->threats[index];
    log_reach(map, TP_CHANGE_THREATS, tp_guard_at(guard, map->time));
    tp_free(guard->stops);
    map->threat_count--;
    memmove(guard, guard + 1, (map->threat_count - index) * sizeof *guard);
    return TACPATH_OK;
}

int64_t tacpath_map_get_time(const tacpath_map *map)
{
    return map->time;
}

tacpath_status tp_check_tick(int64_t tick, tacpath_error *error)
{
    if (tick < 0)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "time starts at tick 0, so not %lld",
                       (long long)tick);
    if (tick > (int64_t)TACPATH_MAX_TIME)
        return tp_fail(error, TACPATH_ERROR_LIMIT, "tick %lld is past the limit of 1e15",
                       (long long)tick);
    return TACPATH_OK;
}

tacpath_status tacpath_map_set_time(tacpath_map *map, int64_t tick, tacpath_error *error)
{
    const tacpath_status status = tp_check_tick(tick, error);
    if (status != TACPATH_OK || tick == map->time)
        return status;
    for (size_t i = 0; i < map->threat_count; i++) {
        const struct tp_guard *guard = &map->threats[i];
        if (tp_guard_period(guard) > 1)
            log_move(map, TP_CHANGE_TIME, tp_guard_at(guard, map->time), tp_guard_at(guard, tick));
    }
    map->time = tick;
    return TACPATH_OK;
}
