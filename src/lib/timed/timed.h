/* What the parts of the timed engine share. */
#ifndef TP_TIMED_H
#define TP_TIMED_H

#include "lib/field/sweep.h"
#include "lib/search/search.h"
#include "lib/timed/states.h"
#include "lib/timed/timetable.h"

/* All the states of a cell, summed up for those who inspect it. */
struct tp_timed_cell {
    uint32_t cheapest; /* its place among the states, plus 1; 0 if the cell has none */
    uint32_t open_count;
    bool was_expanded;
};

/* How a unit that keeps asking for the same goal has got on. */
struct tp_headway {
    int64_t latest_tick, ticks_lost;
    tp_cost least_estimate;
};

struct tp_timed {
    tacpath_search *search;
    const tacpath_field *field;

    /* The estimate: each cell's cost to the goal, were every cell always at its least. */
    struct tp_sweep flood;
    bool has_flood;
    tacpath_point flood_goal;
    uint64_t flood_edition;

    struct tp_headway headway;
    double inflation;
    double impatience; /* time that is lost counts this many times over, on top of its cost */
    int64_t first_tick;

    struct tp_states states;
    struct tp_timed_cell *cells;
    struct tp_open_list open;
    struct tp_counts counts;
    bool passed_limit;
    uint32_t last; /* the state that ended the search */
    tp_cost cost;  /* of the whole route */
    size_t steps;
};

/* With the inflation of bound=. */
static inline tp_cost tp_timed_estimate(const struct tp_timed *timed, size_t cell)
{
    const tp_cost least = timed->flood.distances[cell];
    return timed->inflation > 1 ? tp_to_estimate((double)least * timed->inflation) : least;
}

/* Prices the route through the last state and on to the goal. False if it is past a limit. */
bool tp_timed_price_route(struct tp_timed *timed);
bool tp_timed_trace(const void *state, struct tp_route *route);

#endif
