/*
 * Landmarks that outlive moves of threats, and doors. They are built on a second, calm field, which
 * is priced once from the first, without threats and with nothing closed. Its distances are lower
 * bounds for as long as no cell of the first is cheaper than it is there.
 */
#include "base/array.h"
#include "lib/field/landmarks.h"
#include "lib/field/prices.h"

enum { MAKING, PRICING, CHECKING, MEASURING };

static bool is_undercut(const tacpath_field *field, tacpath_area area)
{
    const tp_cost *costs = field->prices.cost, *calm_costs = field->calm->prices.cost;
    bool undercut = false;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const size_t first = tp_field_index(field, (tacpath_point){area.x, y});
        /* Less one, a wall's 0 wraps round to the dearest of all. */
        for (size_t i = first; i < first + (size_t)area.width; i++)
            undercut |= costs[i] - 1 < calm_costs[i] - 1;
    }
    return undercut;
}

static tacpath_status make_calm_field(struct tp_work *work, size_t piece)
{
    (void)piece;
    tacpath_field *field = work->field;
    field->calm = tp_field_new(field->map, work->error);
    if (!field->calm)
        return TACPATH_ERROR_MEMORY;
    field->calm->calm_of = field;
    field->calm->moves = field->moves;
    field->calm->landmarks.edition = field->landmarks.edition;
    tp_job_restart(&field->calm->prices.job);
    return TACPATH_OK;
}

static tacpath_status price(struct tp_work *work, size_t piece)
{
    (void)piece;
    tacpath_field *field = work->field;
    work->field = field->calm;
    const tacpath_status status = tp_prices_build(work);
    work->field = field;
    return status;
}

/* The field may have taken in edits while the calm one was being priced. */
static tacpath_status check_row(struct tp_work *work, size_t row)
{
    const tacpath_area area = {0, (int32_t)row, work->field->width, 1};
    return is_undercut(work->field, area) ? TACPATH_ERROR_STALE
                                          : tp_spend(work, 1 + (uint64_t)area.width / 16);
}

static tacpath_status measure(struct tp_work *work, size_t piece)
{
    (void)piece;
    tacpath_field *field = work->field;
    const uint16_t amount = field->tables[TP_TABLE_CALM_LANDMARKS].amount;
    work->field = field->calm;
    const tacpath_status status =
        tp_tables_build(work, (struct tp_needs){.amounts[TP_TABLE_LANDMARKS] = amount});
    work->field = field;
    return status;
}

static void drop(tacpath_field *field)
{
    /* Editions go on rising, so that no query takes the next landmarks for these. */
    field->landmarks.edition = tp_field_landmarks(field)->edition + 1;
    tacpath_field_free(field->calm);
    field->calm = NULL;
}

static tacpath_status build(struct tp_work *work, struct tp_table_state *state)
{
    static const struct tp_stage stages[] = {
        [MAKING] = {.run = make_calm_field},
        [PRICING] = {.run = price},
        [CHECKING] = {.count_pieces = tp_field_rows, .run = check_row},
        [MEASURING] = {.run = measure},
    };
    tacpath_status status = tp_job_run(&state->job, stages, TP_COUNT(stages), work);
    if (status == TACPATH_ERROR_STALE) {
        drop(work->field);
        tp_job_restart(&state->job);
        status = tp_job_run(&state->job, stages, TP_COUNT(stages), work);
    }
    const tacpath_field *calm = work->field->calm;
    state->job.progress = calm ? calm->tables[TP_TABLE_LANDMARKS].job.progress : 0;
    return status;
}

static tacpath_status repair(struct tp_work *work, struct tp_table_state *state)
{
    const tacpath_field *field = work->field;
    if (tp_log_has(&field->log, state->cursor, TP_CHANGE_DIAGONALS))
        return TACPATH_ERROR_STALE;
    if (!state->is_built && state->job.stage < CHECKING)
        return TACPATH_OK;
    for (struct tp_change change; tp_log_next(&field->log, &state->cursor, &change);) {
        if (change.kind != TP_CHANGE_CHEAPER)
            continue;
        if (is_undercut(field, change.area))
            return TACPATH_ERROR_STALE;
        tp_spend(work, tp_area_cells(change.area) / 16);
    }
    return TACPATH_OK;
}

const struct tp_table tp_calm_landmarks_table = {build, repair, drop, TP_LANDMARK_SIZE};
