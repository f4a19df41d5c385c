/*
 * The table of the search `hierarchy`: a binary tree of parts. A cut is a line of cells that
 * divides its region between two children, and a leaf is a region too small to cut. No step joins
 * the regions of two siblings.
 *
 * A part's rim is the cells outside its region that are a step away from it. They belong to cuts
 * above it. Its front is its own cells and then its rim, and a place is an index into the front.
 * Every cost that a part keeps is that of the best way through its region.
 */
#ifndef TP_HIERARCHY_H
#define TP_HIERARCHY_H

#include <string.h>

#include "lib/field/field.h"
#include "lib/hierarchy/kernels.h"

#define TP_HIERARCHY_MOST_BYTES (UINT64_C(2) << 30)

enum {
    TP_NO_PART = 0,
    TP_ROOT = 1,
    TP_NO_PLACE = UINT16_MAX,
    TP_KEPT_DEPTHS = 16, /* a part at a multiple of this depth always keeps its matrix */
    TP_LEAF_CELLS = UINT8_MAX,
    TP_LEAF_FRONT = TP_LEAF_CELLS * (1 + TP_DIRECTIONS)
};

/* A cell, in half the room of a point. */
struct tp_spot {
    uint16_t x, y;
};

enum tp_flow { TP_OUTWARD, TP_INWARD, TP_FLOWS };

struct tp_part {
    uint32_t own, rim; /* numbers of cells. A cell that becomes a wall keeps its place. */
    uint32_t children; /* the first of the two; TP_NO_PART in a leaf */
    uint32_t parent;
    struct tp_spot *front;

    /*
     * A cut has a row for each place, with an entry for each own cell: the cost from that cell
     * (outward), or to it (inward). From a cell to itself it is TP_NO_WAY.
     */
    tp_cost *costs[TP_FLOWS];
    uint16_t (*below)[2]; /* for each place, its index in each child's rim, or TP_NO_PLACE */

    /*
     * A leaf has a row for each rim cell, with the next step there from each place. That is an own
     * cell's place, or `own` for the step that arrives.
     */
    uint8_t *steps;

    tp_cost *matrix;   /* from each rim cell to each */
    bool keeps_matrix; /* else it is freed once the parent is solved, and made again when needed */

    uint32_t depth;
    size_t front_capacity;
    uint64_t bytes;

    /* Where it was cut, and how much it may grow before it is cut afresh. */
    enum tp_axis axis;
    int32_t middle;
    uint32_t most_own, room;

    /* What it is waiting for. A part that waits for shaping or a visit has a parent that does. */
    bool needs_shaping, needs_visit, needs_solving;
    uint64_t edition; /* of the repair that last solved it */
};

struct tp_hierarchy {
    const struct tp_kernels *kernels;
    uint32_t *owners; /* each cell's part; a wall may have none */
    struct tp_part *parts;
    size_t part_count, part_capacity;
    uint32_t spare;   /* a pair of parts not in use, whose `parent` is the next such pair */
    uint64_t bytes;   /* that the tables take, once they are solved */
    uint64_t edition; /* 0, and one more for each repair */

    /* The work under way. */
    uint32_t current;  /* the part that the walk has reached */
    struct tp_job job; /* on that part */
    bool is_busy;      /* with that job */
    size_t cells_shaped, cells_solved;
    struct tp_cutter *cutter;
    struct tp_solver *solver;
};

/* Each of these goes on until it is done, or the budget is spent. They are called in this order. */

/* Reads the field's log, gives new cells a part, and marks the parts that have to be redone. */
tacpath_status tp_hierarchy_take_changes(struct tp_work *work, struct tp_cursor *cursor);
/* Cuts the regions that are too large, and lists the fronts. */
tacpath_status tp_hierarchy_shape(struct tp_work *work);
/* Works out the costs, from the leaves up. */
tacpath_status tp_hierarchy_solve(struct tp_work *work);

/* Makes the current part a cut, with two new leaves that hold the rest of its region. */
tacpath_status tp_hierarchy_cut(struct tp_work *work);

/* Starts a job on the current part, or goes on with the one under way. */
tacpath_status tp_hierarchy_run(struct tp_work *work, const struct tp_stage *stages, size_t count);

void tp_cutter_free(struct tp_cutter *cutter);
void tp_solver_free(struct tp_solver *solver);

/* Gives a part two empty leaves, which may move all the parts. False if memory ran out. */
bool tp_part_add_children(struct tp_hierarchy *hierarchy, uint32_t id);
/* Takes them away again. They must be leaves. */
void tp_part_remove_children(struct tp_hierarchy *hierarchy, uint32_t id);
/* Makes the cell one of its own, and forgets its rim. False if memory ran out. */
bool tp_part_add_cell(tacpath_field *field, uint32_t id, struct tp_spot cell);
/* Frees what solving it made. */
void tp_part_forget_costs(struct tp_part *part);

static inline bool tp_is_leaf(const struct tp_part *part)
{
    return part->children == TP_NO_PART;
}

static inline size_t tp_front_size(const struct tp_part *part)
{
    return (size_t)part->own + part->rim;
}

/* The length of a row of a leaf's steps. */
static inline size_t tp_step_stride(const struct tp_part *leaf)
{
    return (tp_front_size(leaf) + TP_STEPS_PER_WORD - 1) / TP_STEPS_PER_WORD * TP_STEPS_PER_WORD;
}

static inline tacpath_point tp_spot_point(struct tp_spot spot)
{
    return (tacpath_point){spot.x, spot.y};
}

static inline size_t tp_spot_index(const tacpath_field *field, struct tp_spot spot)
{
    return tp_field_index(field, tp_spot_point(spot));
}

static inline bool tp_same_spot(struct tp_spot a, struct tp_spot b)
{
    return ((a.x ^ b.x) | (a.y ^ b.y)) == 0;
}

/* The cell's place among the first `count` of the front; `count` if it has none. */
static inline size_t tp_find_place(const struct tp_part *part, tacpath_point cell, size_t count)
{
    const struct tp_spot spot = {(uint16_t)cell.x, (uint16_t)cell.y};
    size_t place = 0;
    while (place < count && !tp_same_spot(part->front[place], spot))
        place++;
    return place;
}

/* Of a step in that direction which ends at the cell. */
static inline tp_cost tp_entry_cost(const tacpath_field *field, struct tp_spot cell,
                                    unsigned direction)
{
    return tp_cost_along(field->prices.cost[tp_spot_index(field, cell)], direction);
}

static inline void tp_fill_no_way(tp_cost *costs, size_t count)
{
    memset(costs, TP_NO_WAY & UINT8_MAX, count * sizeof *costs);
}

static inline tp_cost tp_least(tp_cost a, tp_cost b)
{
    return a < b ? a : b;
}

/* The part itself, if it is no deeper. */
static inline uint32_t tp_ancestor_at(const struct tp_hierarchy *hierarchy, uint32_t id,
                                      uint32_t depth)
{
    while (hierarchy->parts[id].depth > depth)
        id = hierarchy->parts[id].parent;
    return id;
}

/* The lowest part whose region holds both of theirs. */
static inline uint32_t tp_common_part(const struct tp_hierarchy *hierarchy, uint32_t a, uint32_t b)
{
    a = tp_ancestor_at(hierarchy, a, hierarchy->parts[b].depth);
    b = tp_ancestor_at(hierarchy, b, hierarchy->parts[a].depth);
    for (; a != b; b = hierarchy->parts[b].parent)
        a = hierarchy->parts[a].parent;
    return a;
}

#endif
