#include "lib/field/moves.h"

int tp_sides_needed(tacpath_diagonals diagonals)
{
    static const int sides[] = {[TACPATH_DIAGONALS_NONE] = 3,
                                [TACPATH_DIAGONALS_CLEAR] = 2,
                                [TACPATH_DIAGONALS_CORNER] = 1,
                                [TACPATH_DIAGONALS_ALWAYS] = 0};
    return sides[diagonals];
}

static unsigned legal_steps(tacpath_diagonals diagonals, unsigned walkable)
{
    unsigned legal = walkable;
    for (unsigned diagonal = TP_SOUTH_EAST; diagonal < TP_DIRECTIONS; diagonal += 2) {
        const int sides = tp_has_direction(walkable, tp_turn(diagonal, -1)) +
                          tp_has_direction(walkable, tp_turn(diagonal, 1));
        if (sides < tp_sides_needed(diagonals))
            legal &= ~(1U << diagonal);
    }
    return legal;
}

/* The turns to one side (-1 or 1) that no route round this cell can match, because of a wall. */
static unsigned forced_turns(const struct tp_moves *moves, unsigned arrival, unsigned walkable,
                             int side)
{
    const unsigned half_turn = 1U << tp_turn(arrival, side);
    const unsigned full_turn = 1U << tp_turn(arrival, 2 * side);
    const bool wall_beside = !(walkable & full_turn);
    const bool wall_behind = !tp_has_direction(walkable, tp_turn(arrival, 3 * side));
    const bool along_trunk = tp_has_direction(moves->trunks, arrival);

    if (moves->diagonals == TACPATH_DIAGONALS_NONE || moves->diagonals == TACPATH_DIAGONALS_CLEAR)
        return !along_trunk && wall_behind ? half_turn | full_turn : 0;
    if (along_trunk)
        return wall_behind ? full_turn : 0;
    return wall_beside ? half_turn : 0;
}

void tp_moves_init(struct tp_moves *moves, tacpath_diagonals diagonals)
{
    const bool four_way = diagonals == TACPATH_DIAGONALS_NONE;
    moves->diagonals = diagonals;
    moves->trunks = four_way ? 1U << TP_EAST | 1U << TP_WEST : TP_DIAGONAL_DIRECTIONS;
    moves->branch_turn = four_way ? 2 : 1;
    for (unsigned walkable = 0; walkable <= TP_ALL_DIRECTIONS; walkable++)
        moves->legal[walkable] = (uint8_t)legal_steps(diagonals, walkable);

    for (unsigned arrival = 0; arrival < TP_DIRECTIONS; arrival++) {
        unsigned natural = 1U << arrival;
        if (tp_has_direction(moves->trunks, arrival))
            natural |= 1U << tp_turn(arrival, -moves->branch_turn) |
                       1U << tp_turn(arrival, moves->branch_turn);
        moves->natural[arrival] = (uint8_t)natural;
        for (unsigned walkable = 0; walkable <= TP_ALL_DIRECTIONS; walkable++) {
            const unsigned forced = forced_turns(moves, arrival, walkable, -1) |
                                    forced_turns(moves, arrival, walkable, 1);
            moves->canonical[arrival][walkable] =
                (uint8_t)((natural | forced) & moves->legal[walkable]);
        }
    }
}
