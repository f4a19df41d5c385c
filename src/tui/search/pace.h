/* How fast a search or a walk runs by itself. */
#ifndef TUI_PACE_H
#define TUI_PACE_H

#include <stddef.h>
#include <stdint.h>

typedef struct pace {
    int speed;         /* a place in the list of speeds */
    double stepped_us; /* when it last earned a step */
} pace;

/* The slowest that makes so many steps a second. */
pace pace_of_at_least(size_t steps);
void pace_shift(pace *self, int by);
uint32_t pace_steps_per_second(const pace *self);
/* Takes the steps that have been earned since it was last asked. */
uint64_t pace_take_steps(pace *self, double now_us);
double pace_next_step(const pace *self);

#endif
