/* The successors of soaa and jps: canonical steps, along live rays, and into no pocket. */
#ifndef TP_RULE_PRUNED_H
#define TP_RULE_PRUNED_H

#include "lib/field/jumps.h"
#include "lib/search/grid/rule_all.h"

/* The canonical way from a cell to the goal, were nothing in between. */
struct tp_beeline {
    unsigned first; /* the trunk, or the branch if the trunk has no steps */
    unsigned branch;
    int32_t trunk_steps, branch_steps;
};

TP_INLINE struct tp_beeline tp_beeline_from(const struct tp_grid *grid, tacpath_point cell)
{
    const int32_t dx = grid->context.goal.x - cell.x;
    const int32_t dy = grid->context.goal.y - cell.y;
    const bool four_way = grid->field->moves.diagonals == TACPATH_DIAGONALS_NONE;
    const int32_t trunk_steps = four_way || abs(dx) < abs(dy) ? abs(dx) : abs(dy);
    const int32_t rest_x = dx - tp_sign(dx) * trunk_steps;
    const int32_t rest_y = four_way ? dy : dy - tp_sign(dy) * trunk_steps;
    const unsigned branch = tp_direction_of(rest_x, rest_y);
    const unsigned trunk = tp_direction_of(dx, four_way ? 0 : dy);
    return (struct tp_beeline){trunk_steps > 0 ? trunk : branch, branch, trunk_steps,
                               abs(rest_x + rest_y)};
}

/* Whether the beeline gets to the goal without passing a stop. */
TP_INLINE bool tp_beeline_is_clear(const tacpath_field *field, size_t index, struct tp_beeline line)
{
    for (int32_t left = line.trunk_steps; left > 0;) {
        const struct tp_jump jump = tp_jump_from(field, index, line.first);
        if (jump.length < left && !jump.live)
            return false;
        const int32_t steps = jump.length < left ? jump.length : left;
        index = tp_field_step(field, index, line.first, steps);
        left -= steps;
        if (jump.length == steps && tp_jump_stops_at(field, index, line.first))
            return false; /* that stop is a successor in any case */
    }
    return tp_jump_from(field, index, line.branch).length >= line.branch_steps;
}

TP_INLINE unsigned tp_live_steps(const tacpath_field *field, size_t index)
{
    /* Gathers the top bit of each byte. */
    const uint8_t *jumps = field->jumps.signposts[index].jumps;
    uint64_t bytes = 0;
#pragma GCC unroll 8
    for (unsigned direction = 0; direction < TP_DIRECTIONS; direction++)
        bytes |= (uint64_t)jumps[direction] << 8 * direction;
    return (unsigned)((bytes & UINT64_C(0x8080808080808080)) * UINT64_C(0x0002040810204081) >> 56);
}

/* The origin's canonical steps whose rays are live, and whether the beeline is one to take. */
struct tp_choices {
    unsigned live;
    bool beeline_is_clear;
    struct tp_beeline beeline;
};

TP_INLINE struct tp_choices tp_choose_steps(const struct tp_grid *grid, struct tp_shape shape,
                                            const struct tp_origin *origin)
{
    const tacpath_field *field = grid->field;
    const unsigned canonical = tp_canonical_steps(field, shape, origin->index, origin->arrivals);
    struct tp_choices choices = {.live = canonical & tp_live_steps(field, origin->index),
                                 .beeline = tp_beeline_from(grid, origin->cell)};
    choices.beeline_is_clear = tp_has_direction(canonical, choices.beeline.first) &&
                               tp_beeline_is_clear(field, origin->index, choices.beeline);

    const unsigned to_goal = (unsigned)choices.beeline_is_clear << choices.beeline.first;
    tp_notify_skips(grid, shape, TACPATH_EVENT_SKIP_SYMMETRIC, origin,
                    tp_field_legal_steps(field, origin->index) & ~canonical);
    tp_notify_skips(grid, shape, TACPATH_EVENT_SKIP_DEAD_RAY, origin,
                    canonical & ~(choices.live | to_goal));
    return choices;
}

TP_INLINE void tp_arrive(struct tp_grid *grid, struct tp_shape shape,
                         const struct tp_origin *origin, tacpath_point cell, size_t index,
                         unsigned direction, tp_cost g)
{
    tp_prefetch(&grid->nodes[index]); /* so that it loads while the pockets do */
    const bool is_known = grid->mainland_is_on_way && tp_is_mainland(grid->field, index);
    if (!is_known && tp_is_in_pocket(grid->field, grid->ways, index)) {
        tp_notify(grid, shape, TACPATH_EVENT_SKIP_SWAMP, cell, origin->cell);
        return;
    }
    if (!shape.plain && grid->revisit == TP_REVISIT_ADD_TURNS &&
        grid->nodes[index].mark >= grid->stamp)
        tp_add_turns(grid, origin, cell, direction);
    if (tp_is_better(grid, &grid->nodes[index], g))
        tp_improve(grid, shape, origin, cell, index, direction, g);
}

TP_INLINE void tp_expand_pruned(struct tp_grid *grid, struct tp_shape shape,
                                const struct tp_origin *origin)
{
    const struct tp_choices choices = tp_choose_steps(grid, shape, origin);
    unsigned steps = choices.live | (unsigned)choices.beeline_is_clear << choices.beeline.first;
    for (; steps; steps &= steps - 1) {
        const unsigned direction = tp_lowest_bit(steps);
        tp_arrive(grid, shape, origin, tp_move(origin->cell, direction, 1),
                  tp_field_step(grid->field, origin->index, direction, 1), direction,
                  origin->g + tp_step_cost(grid->field, shape, origin->index, direction));
    }
}

#endif
