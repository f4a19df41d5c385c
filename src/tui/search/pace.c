#include "tui/search/pace.h"

#include <math.h>

#include "base/array.h"
#include "tui/geometry.h"

static const uint32_t speeds[] = {1,    2,    5,    10,    20,    50,    100,    200,    500,
                                  1000, 2000, 5000, 10000, 20000, 50000, 100000, 200000, 500000};

pace pace_of_at_least(size_t steps)
{
    pace self = {0};
    while (speeds[self.speed] < steps && self.speed + 1 < (int)TP_COUNT(speeds))
        self.speed++;
    return self;
}

void pace_shift(pace *self, int by)
{
    self->speed = clamp(self->speed + by, 0, (int32_t)TP_COUNT(speeds) - 1);
}

uint32_t pace_steps_per_second(const pace *self)
{
    return speeds[self->speed];
}

uint64_t pace_take_steps(pace *self, double now_us)
{
    const double period_us = 1e6 / pace_steps_per_second(self);
    /* Time in which the search could not keep up, or the program was stopped, is not made good. */
    self->stepped_us = fmax(self->stepped_us, now_us - fmax(period_us, 2e5));
    const double steps = floor((now_us - self->stepped_us) / period_us + 1e-6);
    self->stepped_us += steps * period_us;
    return (uint64_t)steps;
}

double pace_next_step(const pace *self)
{
    return self->stepped_us + 1e6 / pace_steps_per_second(self);
}
