/*
 * What each cell costs at any tick. Each threat's view is worked out once for each tick of its
 * round. The table outlives changes of the map's time, and any other edit drops it.
 */
#ifndef TP_TIMETABLE_H
#define TP_TIMETABLE_H

#include "lib/field/field.h"

/* A threat at one tick of its round. */
struct tp_view {
    struct tp_threat threat;
    tacpath_area reach;
    size_t first_bit; /* of those that say, row by row, which cells of its reach it sees */
};

struct tp_round {
    int64_t period;
    struct tp_view *views;
};

struct tp_timetable {
    uint64_t world_edition; /* the field's, when this was begun */
    const tp_cost *least;   /* no cell costs less at any tick */
    tp_cost cheapest;       /* of those */
    uint32_t period;        /* after which all costs repeat; 0 if that takes too long to matter */

    /* The rest is empty if no cost ever changes. */
    tp_cost *least_memory;
    bool *varies; /* a moving threat sees the cell at some tick */
    struct tp_guard *guards;
    struct tp_round *rounds;
    size_t guard_count;
    struct tp_view *views;
    size_t view_count;
    uint64_t *seen;
    /* The guards that can reach block b are those from block_starts[b] to block_starts[b + 1]. */
    uint32_t *block_guards;
    size_t *block_starts;

    size_t next_guard, next_bit; /* while the views are cast */
};

/* The cell is walkable. Returns 0 if its cost is past a limit at that tick. */
tp_cost tp_timetable_cost(const tacpath_field *field, tacpath_point cell, int64_t tick);

#endif
