/*
 * A unit that walks to its goal, a step or a wait each tick, while the threats move. It follows a
 * search's route or is steered by hand. It keeps its whole trail, so any past tick can be shown.
 */
#ifndef PLAY_WALK_H
#define PLAY_WALK_H

#include "tacpath.h"

typedef enum walk_state {
    WALK_UNDER_WAY,
    WALK_ARRIVED,
    WALK_NO_PATH, /* its latest search found no route */
    WALK_STUCK    /* it has taken 20 times the steps of its first route, plus 100 */
} walk_state;

/* Where the unit was at one tick, and all that it had paid and met by then. */
typedef struct walk_step {
    tacpath_point cell;
    double cost, map_cost, length, danger;
    int64_t exposure, waits;
} walk_step;

/* Summed over all its searches. */
typedef struct walk_work {
    int64_t searches, expanded, reopened, generated;
    double time_us, prepare_us;
    bool fell_back;
} walk_work;

/* Only the functions below change it. */
typedef struct walk {
    tacpath_map *world;       /* borrowed. The walk sets its time, and other walks may share it. */
    tacpath_field *field;     /* with the search's weights */
    tacpath_field *map_field; /* with the map's own; NULL if those are the same */
    tacpath_search *search;

    tacpath_point goal;
    walk_state state;
    int64_t first_tick;
    walk_step *trail;     /* trail[i] is tick first_tick + i */
    tacpath_point *cells; /* the trail's, as a route */
    size_t trail_count, trail_capacity, cell_capacity;
    walk_work work;

    const tacpath_point *ahead; /* the rest of its route, from its cell on; NULL until it plans */
    size_t ahead_count;
    int64_t ticks_followed, most_ticks;
    bool is_searching;
} walk;

/* A NULL name is the default search. Close it whatever happens. */
tacpath_status walk_open(walk *unit, tacpath_map *world, const char *search_name,
                         tacpath_error *error);
void walk_close(walk *unit);

/* Forgets any earlier walk. The first tick checks the endpoints. */
tacpath_status walk_start(walk *unit, tacpath_point start, tacpath_point goal, int64_t tick,
                          tacpath_error *error);
/*
 * Searches if that is due, and takes one tick. After TACPATH_IN_PROGRESS the budget, which counts
 * expansions, has run out: leave the world's time alone and call again. Does nothing once the walk
 * has ended.
 */
tacpath_status walk_tick(walk *unit, uint64_t budget, tacpath_error *error);
/* Takes one tick by hand; a step of 0,0 waits. One that is not legal is an error, and takes none.
 */
tacpath_status walk_steer(walk *unit, tacpath_point step, tacpath_error *error);
/* Forgets what came after trail[index], and has it search again from there. Call after an edit. */
void walk_resume_from(walk *unit, size_t index);

static inline const walk_step *walk_latest(const walk *unit)
{
    return &unit->trail[unit->trail_count - 1];
}

#endif
