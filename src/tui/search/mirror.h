/*
 * A copy of a search, built from its events, that can be wound back and forward again. The library
 * never rewinds, so the mirror may show an earlier expansion than the search has reached. It holds
 * the search's nodes, of which a cell may have several, and a summary of each cell for drawing.
 */
#ifndef TUI_MIRROR_H
#define TUI_MIRROR_H

#include "tui/geometry.h"

enum {
    MIRROR_STEPS_KEPT = 100000,
    /* Any kind of event that the mirror has no rule for. It is kept and shown, as this. */
    MIRROR_OTHER_EVENT = TACPATH_EVENT_WITHDRAWN + 1,
    MIRROR_EVENTS,
    MIRROR_STEP_CELLS = 64,
    MIRROR_SAME_CELL = DIRECTIONS /* a ninth direction */
};

/* A cell's state in one byte, so that drawing can sweep a large map. */
typedef enum mirror_mark {
    MARK_OPEN = 1, /* these two hold if they do for any of the cell's nodes */
    MARK_EXPANDED = 2,
    MARK_REACHED = MARK_OPEN | MARK_EXPANDED,
    MARK_OBSTACLE = 4,
    MARK_SWAMP = 8,
    MARK_DEAD_RAY = 16,
    MARK_CUT_OFF = 32,
    MARK_FROM_GOAL = 64 /* reached by a search, or a half of one, that began at the goal */
} mirror_mark;

typedef struct mirror_node {
    double g, f;
    int64_t tie;
    uint32_t cell;   /* its place in the map, row by row */
    uint32_t parent; /* an id; its own if it has none */
    uint32_t slot;   /* its place in the open list */
    uint32_t tick;   /* since the start's, in a timed search */
} mirror_node;

/* The latest meeting of two sides, or new threshold. */
typedef struct mirror_milestone {
    double value;      /* the cost of the route through the meeting, or the threshold */
    uint64_t position; /* the expansion at which it came */
} mirror_milestone;

typedef struct mirror_cell mirror_cell;
typedef struct mirror_record mirror_record;

typedef struct mirror {
    /* An entry of `cells` or `nodes` means something only if its mark is MARK_REACHED. */
    tacpath_area area;
    uint8_t *marks;
    mirror_cell *cells;

    /* By id. */
    uint8_t *node_marks;
    mirror_node *nodes;
    size_t node_capacity;

    uint32_t *open; /* ids, in no order */
    size_t open_count, open_capacity;

    /* A ring of `held` records from `first`, of which `applied` are in effect. */
    mirror_record *records;
    size_t capacity, first, held, applied;

    unsigned traits; /* the search's */
    mirror_milestone milestone;
    int64_t first_tick;
    uint64_t oldest, position, newest; /* in expansions */
    uint64_t events[MIRROR_EVENTS];    /* how many of each, up to the position */
    bool is_falling_back, out_of_memory;
} mirror;

/* What one expansion did. */
typedef struct mirror_step {
    const mirror_node *node;
    tacpath_point cell;
    size_t events[MIRROR_EVENTS];
    uint16_t directions[MIRROR_EVENTS]; /* a bit for each direction in which the event happened */
    struct {
        tacpath_point cell;
        tacpath_event event;
    } touched[MIRROR_STEP_CELLS];
    size_t touched_count;
} mirror_step;

bool mirror_init(mirror *self, tacpath_area area);
void mirror_free(mirror *self);
/* Forgets everything and observes `search`, which must then be started. */
void mirror_follow(mirror *self, tacpath_search *search);
/* The observer. Its context is the mirror, which must be at its newest expansion. */
void mirror_observe(void *context, tacpath_event event, const tacpath_node *node);

/* One expansion back, if position > oldest; one forward, if position < newest. */
void mirror_undo(mirror *self);
void mirror_redo(mirror *self);

uint8_t mirror_mark_at(const mirror *self, tacpath_point cell);
/* The number of the cell's latest expansion; 0 if it has had none. */
uint32_t mirror_order_at(const mirror *self, tacpath_point cell);

/* Pointers to nodes last until the mirror next changes. */

/* The cell's node that was last opened or expanded; NULL if the cell has not been reached. */
const mirror_node *mirror_node_at(const mirror *self, tacpath_point cell);
tacpath_point mirror_cell_of(const mirror *self, const mirror_node *node);
bool mirror_is_from_goal(const mirror *self, const mirror_node *node);
/* NULL for a root, and where the parent is known only from an earlier query. */
const mirror_node *mirror_parent(const mirror *self, const mirror_node *node);
/* False before the first expansion. */
bool mirror_last_step(const mirror *self, mirror_step *step);
/*
 * Up to `wanted` open nodes, in the order in which they would be expanded. Returns how many. Where
 * two sides take turns, they are those of the side that is next.
 */
size_t mirror_best_open(const mirror *self, const mirror_node **best, size_t wanted);

/* Visits the route so far, from `cell` back to its root, and returns its steps. */
typedef void (*mirror_visitor)(void *context, tacpath_point cell);
size_t mirror_walk_back(const mirror *self, tacpath_point cell, bool four_way, mirror_visitor visit,
                        void *context);

#endif
