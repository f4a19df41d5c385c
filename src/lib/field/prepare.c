/*
 * Keeping a field in step with its map, in rounds. A round takes in the edits so far, prices the
 * cells that they touch, and repairs the tables. If no edit has come meanwhile, it goes on to build
 * the tables that are needed. Work that has begun is finished before later edits are looked at.
 * A field that allows stale costs is ready after each round, whatever has come meanwhile.
 */
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "lib/field/prices.h"

bool tp_field_has_edits(const tacpath_field *field)
{
    return tp_log_has_any(&field->map->log, field->map_cursor) || field->has_new_weights ||
           field->moves.diagonals != tp_field_next_diagonals(field);
}

bool tp_field_has_prices(const tacpath_field *field)
{
    return field->edition > 0 && field->tables_repaired == TP_TABLES;
}

static void begin_round(tacpath_field *field)
{
    field->rounds++;
    field->progress.before_round = field->progress.latest;
    field->edition++;
    field->world_edition +=
        field->has_new_weights || field->moves.diagonals != tp_field_next_diagonals(field);
    field->has_new_weights = false;
    tp_prices_take_edits(field);
    tp_tables_expect_changes(field);
    if (field->moves.diagonals != tp_field_next_diagonals(field)) {
        tp_moves_init(&field->moves, tp_field_next_diagonals(field));
        tp_log_add(&field->log, TP_CHANGE_DIAGONALS, field->whole);
    }
}

static tacpath_status finish_round(struct tp_work *work, struct tp_needs needs)
{
    tacpath_field *field = work->field;
    tacpath_status status = field->prices.job.done ? TACPATH_OK : tp_prices_build(work);
    if (status == TACPATH_OK)
        status = tp_tables_repair(work);
    const bool is_overtaken = tp_field_has_edits(field) && !field->allows_stale;
    if (status != TACPATH_OK || (is_overtaken && !tp_tables_are_building(field, needs)))
        return status;
    field->rounds = 0;
    return tp_tables_build(work, needs);
}

/* A round that has been overtaken gets half of what is left, so that progress never falls. */
static double measure_progress(const tacpath_field *field, struct tp_needs needs)
{
    const struct tp_progress *progress = &field->progress;
    double built = 0;
    const double total = 1 + tp_tables_size(field, needs, &built);
    /* Until the round's repairs are done, any table may yet be dropped. */
    const double done =
        field->prices.job.progress + (field->tables_repaired < TP_TABLES ? 0 : built);
    const double room =
        (1 - progress->before_round) / (tp_field_has_edits(field) && !field->allows_stale ? 2 : 1);
    return fmax(progress->latest, progress->before_round + room * done / total);
}

tacpath_status tp_field_work(struct tp_work *work, struct tp_needs needs)
{
    tacpath_field *field = work->field;
    if (field->progress.latest == 1 || memcmp(&needs, &field->progress.needs, sizeof needs) != 0)
        field->progress = (struct tp_progress){.needs = needs};

    /* Nothing can overtake a call that has no limit, so that may as well start afresh. */
    tacpath_status status = TACPATH_OK;
    const bool is_under_way =
        field->edition > 0 && (!tp_field_has_prices(field) || tp_tables_are_building(field, needs));
    const bool goes_on = !tp_field_has_edits(field) ||
                         (!work->is_unlimited && (is_under_way || !field->allows_stale));
    if (goes_on)
        status = finish_round(work, needs);
    const bool is_ready = goes_on && field->allows_stale;
    /* A cost past the limits may have come from half of the later edits, or been mended by them. */
    if (tp_field_has_edits(field) &&
        ((status == TACPATH_OK && !is_ready) || status == TACPATH_ERROR_LIMIT)) {
        begin_round(field);
        status = finish_round(work, needs);
    }

    field->progress.latest = status == TACPATH_OK ? 1 : measure_progress(field, needs);
    for (enum tp_table_id id = 0; status == TACPATH_OK && id < TP_TABLES; id++)
        if (needs.amounts[id] > 0)
            field->tables[id].attempts = 0;
    return status;
}

/* The most times that any of the work has been begun without the field catching up. */
static unsigned count_attempts(const tacpath_field *field, struct tp_needs needs)
{
    unsigned most = field->rounds;
    for (enum tp_table_id id = 0; id < TP_TABLES; id++)
        if (needs.amounts[id] > 0 && field->tables[id].attempts > most)
            most = field->tables[id].attempts;
    return most;
}

/*
 * If edits spoil more than a call may repair, no number of such calls would catch up. So from the
 * third attempt on, each has twice the budget of the one before.
 */
static uint64_t stretch(const tacpath_field *field, struct tp_needs needs, uint64_t budget)
{
    enum { PLAIN_ATTEMPTS = 2 };
    unsigned attempts = field->allows_stale ? 0 : count_attempts(field, needs);
    for (; attempts > PLAIN_ATTEMPTS && budget <= UINT64_MAX / 2; attempts--)
        budget *= 2;
    return budget;
}

tacpath_status tp_field_prepare(tacpath_field *field, struct tp_needs needs, uint64_t budget,
                                tacpath_error *error)
{
    tacpath_error cause;
    struct tp_work work = {.field = field,
                           .budget = stretch(field, needs, budget > 0 ? budget : 1),
                           .is_unlimited = budget == TACPATH_UNLIMITED,
                           .error = &cause};
    const tacpath_status status = tp_field_work(&work, needs);
    if (status < 0 && error)
        *error = cause;
    return status;
}

double tacpath_field_progress(const tacpath_field *field)
{
    return field->progress.latest;
}

static tacpath_status refuse_stale(tacpath_error *error)
{
    return tp_fail(error, TACPATH_ERROR_STALE,
                   "the field is new or its map has changed: call tacpath_field_prepare");
}

tacpath_status tp_refuse_stale_timed(tacpath_status status, tacpath_error *error)
{
    return tp_fail(error, status,
                   "timed cannot search on stale costs, nor in a queue: it needs a field that has "
                   "been prepared since the last edit");
}

tacpath_status tp_field_check_current(const tacpath_field *field, tacpath_error *error)
{
    return tp_field_has_prices(field) && !tp_field_has_edits(field) ? TACPATH_OK
                                                                    : refuse_stale(error);
}

tacpath_status tp_field_check(const tacpath_field *field, struct tp_needs needs,
                              tacpath_error *error)
{
    if (!tp_field_has_prices(field) || (tp_field_has_edits(field) && !field->allows_stale))
        return refuse_stale(error);
    if (needs.amounts[TP_TABLE_TIMETABLE] > 0 && tp_field_has_edits(field))
        return tp_refuse_stale_timed(TACPATH_ERROR_STALE, error);
    if (!tp_tables_are_built(field, needs))
        return tp_fail(error, TACPATH_ERROR_STALE,
                       "the field lacks this search's tables: pass it to tacpath_field_prepare");
    return TACPATH_OK;
}
