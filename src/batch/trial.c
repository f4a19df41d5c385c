#include "batch/trial.h"

#include <math.h>

#include "base/alloc.h"
#include "base/error.h"

/* Beyond this, memory that no case needs is better left untouched. */
enum { MOST_WARMED_CELLS = 2048 * 2048 };

static tacpath_status open_walks(trial *self, tacpath_error *error)
{
    const search_set *set = self->set;
    self->world = tacpath_map_copy(set->map, error);
    self->walks = tp_allocate(set->entry_count, sizeof *self->walks);
    tacpath_status status = self->world && self->walks ? TACPATH_OK : tp_fail_memory(error);
    for (size_t i = 0; i < set->entry_count && status == TACPATH_OK; i++)
        status = walk_open(&self->walks[i], self->world, set->entries[i].name, error);
    return status;
}

tacpath_status trial_open(trial *self, const search_set *set, tacpath_error *error)
{
    *self = (trial){.set = set, .rows = tp_allocate(set->entry_count, sizeof *self->rows)};
    if (!self->rows)
        return tp_fail_memory(error);
    if (set->is_walked)
        return open_walks(self, error);
    self->searches = tp_allocate(set->entry_count, sizeof(tacpath_search *));
    if (!self->searches)
        return tp_fail_memory(error);
    for (size_t i = 0; i < set->entry_count; i++) {
        const search_set_entry *entry = &set->entries[i];
        self->searches[i] = tacpath_search_new(set->fields[entry->field].field, entry->name, error);
        if (!self->searches[i])
            return error->status;
    }
    return TACPATH_OK;
}

void trial_close(trial *self)
{
    for (size_t i = 0; self->searches && i < self->set->entry_count; i++)
        tacpath_search_free(self->searches[i]);
    for (size_t i = 0; self->walks && i < self->set->entry_count; i++)
        walk_close(&self->walks[i]);
    tp_free(self->searches);
    tp_free(self->walks);
    tp_free(self->rows);
    tacpath_map_free(self->world);
    *self = (trial){0};
}

/* What fails here fails again in its turn, and is reported then. */
void trial_warm_up(const trial *self, const map_case *query)
{
    const search_set *set = self->set;
    tacpath_area area = tacpath_map_area(set->map);
    if (set->is_walked || area.width * area.height > MOST_WARMED_CELLS)
        return;
    for (size_t i = 0; i < set->asked_count; i++) {
        /* A timed search is long beside that, and would keep this goal's estimates for later. */
        if (set->entries[i].is_timed)
            continue;
        tacpath_search_find(self->searches[i], query->start, query->goal, NULL);
        if (tacpath_search_start_flood(self->searches[i], query->goal, NULL) == TACPATH_OK)
            tacpath_search_advance(self->searches[i], TACPATH_UNLIMITED, NULL);
    }
}

static result_row blank_row(const search_set_entry *entry, const result_row *common,
                            const map_case *query)
{
    result_row row = row_new(query->start, query->goal);
    row.map = common->map;
    row.settings = common->settings;
    row.label = common->label;
    row.shard = common->shard;
    row.source = query->number > 0 ? common->source : NULL;
    row.case_number = query->number > 0 ? query->number : -1;
    row.bucket = query->bucket;
    row.published = entry->plain ? query->published : NAN;
    row.search = entry->name;
    row.prepare_us = entry->prepare_us;
    return row;
}

/* An optimal search that a published length can check needs no second opinion. */
static bool needs_referee(const search_set *set, const search_set_entry *referee,
                          const result_row *rows)
{
    for (size_t i = 0; i < set->asked_count; i++) {
        if (search_set_costs_compare(&set->entries[i], referee) && rows[i].bound == 1 &&
            !isnan(rows[i].published))
            return false;
    }
    return true;
}

/*
 * The best cost is the least that any search found. That exposes a wrong claim to be optimal. But
 * if an optimal search found nothing, as at timed's limit, the others' costs prove nothing.
 */
static void find_best_cost(const search_set *set, size_t index, const result_row *all,
                           result_row *row)
{
    double least = NAN;
    bool is_unknown = false;
    for (size_t i = 0; i < set->entry_count; i++) {
        const search_set_entry *other = &set->entries[i];
        if (!search_set_costs_compare(other, &set->entries[index]))
            continue;
        if (all[i].status == ROW_FOUND)
            least = fmin(least, all[i].cost);
        is_unknown |= other->meets_moves && other->bound == 1 && all[i].status == ROW_INVALID;
    }
    row->best_cost = is_unknown ? NAN : least;
}

static tacpath_status run_entry(const trial *self, size_t index, int64_t repeat, result_row *row,
                                tacpath_error *error)
{
    const search_set *set = self->set;
    const search_set_entry *entry = &set->entries[index];
    const int64_t tick = tacpath_map_get_time(set->map);
    if (set->is_walked) {
        row->bound = entry->bound;
        return row_walk(row, &self->walks[index], tick, repeat, error);
    }
    const tacpath_status status = row_run(row, self->searches[index], repeat, error);
    if (index < set->asked_count)
        row_sum_route(row, self->searches[index], set->fields[entry->field].field,
                      set->fields[entry->map_pricing].field,
                      entry->is_timed ? tick : TACPATH_FROZEN);
    return status;
}

tacpath_status trial_run(const trial *self, const result_row *common, const map_case *query,
                         int64_t repeat, result_row *rows, tacpath_error *error)
{
    const search_set *set = self->set;
    result_row *all = self->rows;
    for (size_t i = 0; i < set->entry_count; i++) {
        all[i] = blank_row(&set->entries[i], common, query);
        const bool asked = i < set->asked_count;
        if (!asked && !needs_referee(set, &set->entries[i], all))
            continue;
        const tacpath_status status = run_entry(self, i, asked ? repeat : 1, &all[i], error);
        if (status != TACPATH_OK)
            return status;
    }
    for (size_t i = 0; i < set->asked_count; i++) {
        rows[i] = all[i];
        find_best_cost(set, i, all, &rows[i]);
    }
    return TACPATH_OK;
}
