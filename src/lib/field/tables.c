#include "lib/field/tables.h"

#include "lib/field/field.h"

static const struct tp_table *const tables[TP_TABLES] = {
    [TP_TABLE_RAYS] = &tp_rays_table,
    [TP_TABLE_JUMPS] = &tp_jumps_table,
    [TP_TABLE_POCKETS] = &tp_pockets_table,
    [TP_TABLE_REGIONS] = &tp_regions_table,
    [TP_TABLE_LANDMARKS] = &tp_landmarks_table,
    [TP_TABLE_CALM_LANDMARKS] = &tp_calm_landmarks_table,
    [TP_TABLE_HIERARCHY] = &tp_hierarchy_table,
    [TP_TABLE_TIMETABLE] = &tp_timetable_table,
    [TP_TABLE_GRAPHS] = &tp_graphs_table,
};

void tp_table_drop(tacpath_field *field, enum tp_table_id id)
{
    struct tp_table_state *state = &field->tables[id];
    if (state->amount > 0)
        tables[id]->drop(field);
    *state = (struct tp_table_state){.attempts = state->attempts};
}

void tp_tables_expect_changes(tacpath_field *field)
{
    field->tables_repaired = 0;
    for (enum tp_table_id id = 0; id < TP_TABLES; id++)
        if (field->tables[id].is_built)
            tp_job_restart(&field->tables[id].job);
}

static tacpath_status repair(struct tp_work *work, enum tp_table_id id)
{
    struct tp_table_state *state = &work->field->tables[id];
    if (state->amount == 0)
        return TACPATH_OK;
    if (tables[id]->repair)
        return tables[id]->repair(work, state);
    return tp_log_has_any(&work->field->log, state->cursor) ? TACPATH_ERROR_STALE : TACPATH_OK;
}

tacpath_status tp_tables_repair(struct tp_work *work)
{
    tacpath_field *field = work->field;
    for (; field->tables_repaired < TP_TABLES; field->tables_repaired++) {
        const enum tp_table_id id = field->tables_repaired;
        const tacpath_status status = repair(work, id);
        if (status < 0)
            tp_table_drop(field, id);
        if (status != TACPATH_OK && status != TACPATH_ERROR_STALE)
            return status;
        field->tables[id].cursor = tp_log_end(&field->log);
    }
    return TACPATH_OK;
}

static bool is_built(const tacpath_field *field, enum tp_table_id id, uint16_t amount)
{
    const struct tp_table_state *state = &field->tables[id];
    if (amount == 0)
        return true;
    return id == TP_TABLE_GRAPHS ? tp_has_graph(field, amount)
                                 : state->is_built && state->amount >= amount;
}

static tacpath_status build(struct tp_work *work, enum tp_table_id id, uint16_t amount)
{
    tacpath_field *field = work->field;
    struct tp_table_state *state = &field->tables[id];
    if (is_built(field, id, amount))
        return TACPATH_OK;
    if (state->amount < amount && id != TP_TABLE_GRAPHS)
        tp_table_drop(field, id);
    if (state->amount == 0 || id == TP_TABLE_GRAPHS) {
        state->amount = amount;
        state->cursor = tp_log_end(&field->log);
    }

    state->attempts += !state->is_building;
    const tacpath_status status = tables[id]->build(work, state);
    state->is_building = status == TACPATH_IN_PROGRESS;
    state->is_built = status == TACPATH_OK;
    if (status < 0)
        tp_table_drop(field, id);
    return status;
}

tacpath_status tp_tables_build(struct tp_work *work, struct tp_needs needs)
{
    tacpath_status status = TACPATH_OK;
    for (enum tp_table_id id = 0; id < TP_TABLES && status == TACPATH_OK; id++)
        if (needs.amounts[id] > 0)
            status = build(work, id, needs.amounts[id]);
    return status;
}

bool tp_tables_are_building(const tacpath_field *field, struct tp_needs needs)
{
    for (enum tp_table_id id = 0; id < TP_TABLES; id++)
        if (needs.amounts[id] > 0 && field->tables[id].is_building)
            return true;
    return false;
}

bool tp_tables_are_built(const tacpath_field *field, struct tp_needs needs)
{
    for (enum tp_table_id id = 0; id < TP_TABLES; id++)
        if (!is_built(field, id, needs.amounts[id]))
            return false;
    return true;
}

double tp_tables_size(const tacpath_field *field, struct tp_needs needs, double *built)
{
    double total = *built = 0;
    for (enum tp_table_id id = 0; id < TP_TABLES; id++) {
        const struct tp_table_state *state = &field->tables[id];
        const uint16_t amount = needs.amounts[id];
        const double size = tables[id]->size * (id == TP_TABLE_GRAPHS ? amount > 0 : amount);
        total += size;
        if (is_built(field, id, amount))
            *built += size;
        else if (state->amount >= amount && state->is_building)
            *built += size * state->job.progress;
    }
    return total;
}
