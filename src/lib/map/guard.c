#include "lib/map/guard.h"

#include <math.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/array.h"
#include "lib/map/area.h"

/* A patrol has a leg to each stop, and one more that leads home. */
struct leg {
    tacpath_point from, offset;
    int32_t steps;
    int64_t ticks; /* with the pause at its end */
};

static struct leg leg_of(const struct tp_guard *guard, size_t index)
{
    const tacpath_point from = index > 0 ? guard->stops[index - 1] : guard->home;
    const tacpath_point to = index < guard->stop_count ? guard->stops[index] : guard->home;
    struct leg leg = {.from = from, .offset = {to.x - from.x, to.y - from.y}};
    leg.steps = tp_max(abs(leg.offset.x), abs(leg.offset.y));
    /* Only the way home can have no length, after a last stop at home. It then takes no time. */
    const bool is_empty = index == guard->stop_count && leg.steps == 0;
    leg.ticks = is_empty ? 0 : (int64_t)leg.steps + guard->pause;
    return leg;
}

int64_t tp_common_divisor(int64_t a, int64_t b)
{
    while (b != 0) {
        const int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

int64_t tp_guard_period(const struct tp_guard *guard)
{
    if (guard->stop_count == 0 && guard->cone == TP_FULL_TURN)
        return 1;
    if (guard->stop_count == 0)
        return TP_FULL_TURN / tp_common_divisor(TP_FULL_TURN, abs(guard->turn));
    int64_t period = 0;
    for (size_t i = 0; i <= guard->stop_count; i++)
        period += leg_of(guard, i).ticks;
    return period;
}

/* offset * step / steps, with halves rounded away from zero. */
static int32_t part_of(int32_t offset, int64_t step, int64_t steps)
{
    const int32_t part = (int32_t)((2 * step * abs(offset) + steps) / (2 * steps));
    return offset < 0 ? -part : part;
}

struct tp_threat tp_guard_at(const struct tp_guard *guard, int64_t tick)
{
    struct tp_threat threat = {guard->home, guard->strength, guard->range, guard->cone, 0};
    if (guard->stop_count == 0) {
        const int64_t turned = (guard->facing + guard->turn * (tick % TP_FULL_TURN)) % TP_FULL_TURN;
        threat.facing = (double)(turned < 0 ? turned + TP_FULL_TURN : turned);
        return threat;
    }

    int64_t left = tick % tp_guard_period(guard);
    struct leg leg = leg_of(guard, 0);
    for (size_t next = 1; left >= leg.ticks; leg = leg_of(guard, next++))
        left -= leg.ticks;
    const int64_t step = left < leg.steps ? left : leg.steps;
    threat.cell = (tacpath_point){leg.from.x + part_of(leg.offset.x, step, leg.steps),
                                  leg.from.y + part_of(leg.offset.y, step, leg.steps)};
    const double degrees = atan2(leg.offset.x, -leg.offset.y) / TP_RADIANS_IN_A_DEGREE;
    threat.facing = degrees < 0 ? degrees + TP_FULL_TURN : degrees;
    return threat;
}

tacpath_area tp_guard_reach(tacpath_area whole, const struct tp_guard *guard)
{
    tacpath_area beat = {guard->home.x, guard->home.y, 1, 1};
    for (size_t i = 0; i < guard->stop_count; i++)
        tp_area_include(&beat, guard->stops[i]);
    return tp_area_widen(whole, beat, guard->range - 1);
}

struct tp_guard *tp_guards_copy(const struct tp_guard *guards, size_t count)
{
    struct tp_guard *copies = tp_duplicate(guards, count, sizeof *guards);
    for (size_t i = 0; copies && i < count; i++) {
        if (guards[i].stop_count == 0)
            continue;
        copies[i].stops =
            tp_duplicate(guards[i].stops, guards[i].stop_count, sizeof(tacpath_point));
        if (!copies[i].stops) {
            tp_guards_free(copies, i);
            return NULL;
        }
    }
    return copies;
}

void tp_guards_free(struct tp_guard *guards, size_t count)
{
    for (size_t i = 0; guards && i < count; i++)
        tp_free(guards[i].stops);
    tp_free(guards);
}
