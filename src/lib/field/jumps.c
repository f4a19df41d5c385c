#include "lib/field/jumps.h"

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"

static tacpath_status make_room(struct tp_work *work, size_t piece)
{
    (void)piece;
    struct tp_jumps *jumps = &work->field->jumps;
    jumps->signposts = tp_allocate(work->field->cell_count, sizeof *jumps->signposts);
    jumps->mixed = tp_allocate(work->field->cell_count, sizeof *jumps->mixed);
    return jumps->signposts && jumps->mixed ? TACPATH_OK : tp_fail_memory(work->error);
}

/*
 * A step is skipped for a way round that enters only the step's own cell and the two beside it. So
 * the skip is safe if those cost what this cell does, whatever the other neighbours cost.
 */
static uint8_t mixed_steps(const tacpath_field *field, size_t index)
{
    const tp_cost *cost = field->prices.cost + index;
    unsigned other = 0;
    for (unsigned direction = 0; direction < TP_DIRECTIONS; direction++)
        other |= (unsigned)(cost[field->offsets[direction]] != *cost) << direction;
    other &= field->prices.neighbours[index];
    return (uint8_t)(other | other << 1 | other >> 7 | other >> 1 | other << 7);
}

static tacpath_status find_mixed(struct tp_work *work, size_t row)
{
    tacpath_field *field = work->field;
    const size_t width = (size_t)field->width;
    const bool uniform = tp_field_is_uniform(field);
    for (size_t index = row * width; index < (row + 1) * width; index++)
        field->jumps.mixed[index] = uniform ? 0 : mixed_steps(field, index);
    return tp_spend(work, width);
}

static uint8_t work_out(const tacpath_field *field, size_t index, unsigned direction, bool trunk)
{
    if (!tp_has_direction(tp_field_legal_steps(field, index), direction))
        return 0;
    const size_t next = tp_field_step(field, index, direction, 1);
    const uint8_t *onward = field->jumps.signposts[next].jumps;
    const int turn = field->moves.branch_turn;
    const unsigned branches =
        trunk ? onward[tp_turn(direction, -turn)] | onward[tp_turn(direction, turn)] : 0;
    if (tp_jump_stops_at(field, next, direction) || (branches & TP_LIVE_JUMP))
        return TP_LIVE_JUMP | 1;
    return (uint8_t)(onward[direction] + ((onward[direction] & TP_LONG_JUMP) < TP_LONG_JUMP));
}

/* Each ray is worked out from the next cell's, so go against its direction. */
static tacpath_status fill_rows(struct tp_work *work, size_t row, bool trunks)
{
    tacpath_field *field = work->field;
    const size_t width = (size_t)field->width;
    for (unsigned direction = 0; direction < TP_DIRECTIONS; direction++) {
        if (tp_has_direction(field->moves.trunks, direction) != trunks)
            continue;
        const bool backwards = direction < TP_WEST;
        for (size_t at = row * width; at < (row + 1) * width; at++) {
            const size_t index = backwards ? field->cell_count - 1 - at : at;
            field->jumps.signposts[index].jumps[direction] =
                work_out(field, index, direction, trunks);
        }
    }
    return tp_spend(work, width);
}

static tacpath_status fill_branches(struct tp_work *work, size_t row)
{
    return fill_rows(work, row, false);
}

static tacpath_status fill_trunks(struct tp_work *work, size_t row)
{
    return fill_rows(work, row, true);
}

static tacpath_status build(struct tp_work *work, struct tp_table_state *state)
{
    static const struct tp_stage stages[] = {
        {.run = make_room},
        {.count_pieces = tp_field_rows, .run = find_mixed},
        {.count_pieces = tp_field_rows, .run = fill_branches},
        {.count_pieces = tp_field_rows, .run = fill_trunks},
    };
    return tp_job_run(&state->job, stages, TP_COUNT(stages), work);
}

static void drop(tacpath_field *field)
{
    tp_free(field->jumps.signposts);
    tp_free(field->jumps.mixed);
    field->jumps = (struct tp_jumps){0};
}

const struct tp_table tp_jumps_table = {.build = build, .drop = drop, .size = 1};
