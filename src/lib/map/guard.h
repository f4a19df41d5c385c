/* A threat over time: where it walks and which way it looks at each tick. */
#ifndef TP_GUARD_H
#define TP_GUARD_H

#include "tacpath.h"

enum { TP_FULL_TURN = 360 };
#define TP_RADIANS_IN_A_DEGREE (3.14159265358979323846 / 180)

/* A threat as it stands at one tick. */
struct tp_threat {
    tacpath_point cell;
    double strength;
    int32_t range, cone;
    double facing;
};

struct tp_guard {
    tacpath_point home;
    double strength;
    int32_t range, cone, facing, turn, pause;
    tacpath_point *stops;
    size_t stop_count;
};

/* The greatest one. */
int64_t tp_common_divisor(int64_t a, int64_t b);
/* The ticks after which it repeats itself; 1 if what it sees never changes. */
int64_t tp_guard_period(const struct tp_guard *guard);
struct tp_threat tp_guard_at(const struct tp_guard *guard, int64_t tick);
/* Holds every cell that it can reach at any tick, cut to the whole map. */
tacpath_area tp_guard_reach(tacpath_area whole, const struct tp_guard *guard);

/* With stops of their own. NULL if memory ran out. */
struct tp_guard *tp_guards_copy(const struct tp_guard *guards, size_t count);
void tp_guards_free(struct tp_guard *guards, size_t count);

#endif
