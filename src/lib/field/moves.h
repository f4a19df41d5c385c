/* Directions, and the steps that each `diagonals` rule allows and needs. */
#ifndef TP_MOVES_H
#define TP_MOVES_H

#include "tacpath.h"

/* Clockwise, so that the odd ones are diagonal. A set of directions has one bit for each. */
enum {
    TP_EAST,
    TP_SOUTH_EAST,
    TP_SOUTH,
    TP_SOUTH_WEST,
    TP_WEST,
    TP_NORTH_WEST,
    TP_NORTH,
    TP_NORTH_EAST,
    TP_DIRECTIONS
};
enum { TP_ALL_DIRECTIONS = 0xff, TP_STRAIGHT_DIRECTIONS = 0x55, TP_DIAGONAL_DIRECTIONS = 0xaa };

static const tacpath_point tp_steps[TP_DIRECTIONS] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                                      {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

/* By eighths of a turn; clockwise if positive. */
static inline unsigned tp_turn(unsigned direction, int eighths)
{
    return (direction + (unsigned)eighths) % TP_DIRECTIONS;
}

static inline bool tp_has_direction(unsigned set, unsigned direction)
{
    return set >> direction & 1U;
}

static inline tacpath_point tp_move(tacpath_point cell, unsigned direction, int32_t steps)
{
    return (tacpath_point){cell.x + tp_steps[direction].x * steps,
                           cell.y + tp_steps[direction].y * steps};
}

static inline int32_t tp_sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* The direction with the signs of dx and dy; east if both are 0. */
static inline unsigned tp_direction_of(int32_t dx, int32_t dy)
{
    static const uint8_t directions[3][3] = {{TP_NORTH_WEST, TP_NORTH, TP_NORTH_EAST},
                                             {TP_WEST, TP_EAST, TP_EAST},
                                             {TP_SOUTH_WEST, TP_SOUTH, TP_SOUTH_EAST}};
    return directions[tp_sign(dy) + 1][tp_sign(dx) + 1];
}

/*
 * Of the equally short ways across open ground, the canonical one goes along a trunk first and
 * then along one of its two branches. Trunks are the diagonals, or with none, east and west.
 * The tables are indexed by the set of a cell's walkable neighbours.
 */
struct tp_moves {
    tacpath_diagonals diagonals;
    uint8_t trunks;
    int branch_turn; /* a trunk's branches are this many eighths to each side */
    uint8_t legal[256];
    uint8_t natural[TP_DIRECTIONS];        /* the canonical ways on from an arrival in the open */
    uint8_t canonical[TP_DIRECTIONS][256]; /* those that are legal, and the ones walls force */
};

void tp_moves_init(struct tp_moves *moves, tacpath_diagonals diagonals);
/* How many of the two cells beside a diagonal step must be walkable. */
int tp_sides_needed(tacpath_diagonals diagonals);

#endif
