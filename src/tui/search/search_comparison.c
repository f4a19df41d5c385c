#include "tui/search/search_comparison.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "base/error.h"
#include "base/text.h"

/*
 * A search that expands more than there are cells is put off until the others are done. Then it
 * gets this much.
 */
enum { LEAST_ALLOWANCE = 200000, ALLOWANCE_PER_CELL = 8 };

search_choice search_comparison_choice(const search_comparison *self, int index)
{
    search_choice choice = self->base;
    choice.algorithm = self->entries[index].algorithm;
    choice.heuristic = self->entries[index].heuristic;
    return choice;
}

static void add_entry(search_comparison *self, const search_choice *choice)
{
    self->entries[self->count++] =
        (comparison_row){.algorithm = choice->algorithm,
                         .heuristic = choice->heuristic,
                         .name = choice_name(choice),
                         .row = row_new(self->ends.start, self->ends.goal)};
}

tacpath_status search_comparison_open(search_comparison *self, const document *shown,
                                      const search_choice *base, bool every_pair,
                                      tacpath_error *error)
{
    const int algorithms = choice_catalog_size(TACPATH_ALGORITHMS);
    const int heuristics = choice_heuristic_count(base);
    *self = (search_comparison){.base = *base,
                                .ends = shown->ends,
                                .has_every_pair = every_pair,
                                .cells = area_size(tacpath_map_area(shown->map)),
                                .threats_move = tacpath_map_threats_move(shown->map),
                                .best_costs = {NAN, NAN}};
    self->base.bound = 0;
    self->field = tacpath_field_new(shown->map, choice_name(base).text, error);
    self->map_field = self->field && tacpath_field_suits(self->field, NULL)
                          ? self->field
                          : tacpath_field_new(shown->map, NULL, error);
    self->time = tacpath_map_get_time(shown->map);
    self->entries = tp_allocate((size_t)algorithms * (size_t)heuristics, sizeof *self->entries);
    if (!self->field || !self->map_field || !self->entries) {
        search_comparison_close(self);
        return tp_fail_memory(error);
    }
    search_choice choice = self->base;
    for (choice.algorithm = 0; choice.algorithm < algorithms; choice.algorithm++) {
        choice.heuristic = base->heuristic;
        if (!choice_takes_heuristic(&choice) ||
            (!every_pair && choice.algorithm != base->algorithm))
            add_entry(self, &choice);
        else
            for (choice.heuristic = 0; choice.heuristic < heuristics; choice.heuristic++)
                if (choice_suits_heuristic(&choice))
                    add_entry(self, &choice);
    }
    return TACPATH_OK;
}

void search_comparison_close(search_comparison *self)
{
    sliced_search_close(&self->query);
    if (self->map_field != self->field)
        tacpath_field_free(self->map_field);
    tacpath_field_free(self->field);
    tp_free(self->entries);
    *self = (search_comparison){0};
}

static void take_result(search_comparison *self, comparison_row *entry)
{
    const sliced_search *query = &self->query;
    result_row *row = &entry->row;
    if (!query->search || row_take_result(row, query->search, query->outcome, &query->error) < 0) {
        row->status = ROW_INVALID;
        tp_safe_text(row->note, sizeof row->note, query->error.message);
    } else {
        tacpath_search_name(query->search, entry->name.text, sizeof entry->name.text);
        row->time_us = query->search_us;
        row->prepare_us = query->prepare_us;
        entry->is_timed =
            self->threats_move && tacpath_search_traits(query->search) & TACPATH_TRAIT_TIMED;
        row_sum_route(row, query->search, self->field, self->map_field,
                      entry->is_timed ? self->time : TACPATH_FROZEN);
    }
    if (row->status == ROW_FOUND && row->bound == 1)
        self->best_costs[entry->is_timed] = row->cost;
    if (row->expanded > self->most_expanded && (size_t)row->expanded <= self->cells)
        self->most_expanded = row->expanded;
    entry->is_done = true;
    self->done++;
}

static void put_off(search_comparison *self)
{
    comparison_row *entry = &self->entries[self->done], slow = *entry;
    memmove(entry, entry + 1, (size_t)(self->count - self->done - 1) * sizeof *entry);
    slow.was_put_off = true;
    self->entries[self->count - 1] = slow;
    sliced_search_close(&self->query);
}

static void check_progress(search_comparison *self)
{
    sliced_search *query = &self->query;
    if (!query->started || !sliced_search_is_pending(query))
        return;
    const uint64_t expanded = tacpath_search_count(query->search, TACPATH_COUNT_EXPANDED);
    const uint64_t allowance = LEAST_ALLOWANCE + (uint64_t)self->cells * ALLOWANCE_PER_CELL;
    if (expanded > self->cells && !self->entries[self->done].was_put_off)
        put_off(self);
    else if (expanded >= allowance)
        query->outcome = tp_fail(&query->error, TACPATH_ERROR_LIMIT,
                                 "stopped after %" PRIu64 " expansions", allowance);
}

bool search_comparison_work(search_comparison *self)
{
    if (self->done == self->count)
        return false;
    if (self->map_field != self->field &&
        tacpath_field_prepare(self->map_field, NULL, PREPARE_SLICE, NULL) == TACPATH_IN_PROGRESS)
        return true;
    comparison_row *entry = &self->entries[self->done];
    if (!self->query.search)
        sliced_search_open(&self->query, self->field, entry->name.text);
    if (sliced_search_is_pending(&self->query)) {
        sliced_search_work(&self->query, self->ends, SLICE_EXPANSIONS);
        check_progress(self);
        return true;
    }
    take_result(self, entry);
    sliced_search_close(&self->query);
    search_comparison_sort(self, self->order);
    return true;
}

static double sort_key(const comparison_row *entry, comparison_order order)
{
    const result_row *row = &entry->row;
    const double expanded = row->expanded < 0 ? NAN : (double)row->expanded;
    const double keys[ORDERS] = {0, expanded, row->cost, row->time_us};
    return isnan(keys[order]) ? INFINITY : keys[order];
}

static bool comes_before(const comparison_row *one, const comparison_row *other,
                         comparison_order order)
{
    if (sort_key(one, order) != sort_key(other, order))
        return sort_key(one, order) < sort_key(other, order);
    return one->algorithm != other->algorithm ? one->algorithm < other->algorithm
                                              : one->heuristic < other->heuristic;
}

/* Only the finished entries move; they are always at the front. */
void search_comparison_sort(search_comparison *self, comparison_order order)
{
    self->order = order;
    for (int index = 1; index < self->done; index++) {
        const comparison_row entry = self->entries[index];
        int place = index;
        for (; place > 0 && comes_before(&entry, &self->entries[place - 1], order); place--)
            self->entries[place] = self->entries[place - 1];
        self->entries[place] = entry;
    }
}

/* The options that give the map as it is now, but for edits. */
static char *settings_of(const document *shown, const formula_set *formulas)
{
    map_options options = shown->options ? *shown->options : (map_options){0};
    options.formulas = *formulas;
    if (tacpath_map_get_diagonals(shown->map) != shown->first_diagonals) {
        options.has_diagonals = true;
        options.diagonals = tacpath_map_get_diagonals(shown->map);
    }
    return map_options_settings(&options);
}

static void describe_case(result_row *row, const document *shown)
{
    const loaded_map *origin = &shown->origin;
    const bool is_edited =
        shown->history.revision > 0 || !history_is_saved(&shown->history) || !origin->path;
    row->map = is_edited ? shown->path : origin->path;
    if (!history_is_saved(&shown->history) && !row->note[0])
        snprintf(row->note, sizeof row->note, "the map had unsaved edits");
    if (is_edited || shown->case_index >= origin->case_count)
        return;
    const map_case *known = &origin->cases[shown->case_index];
    if (known->number > 0 && same_point(known->start, row->start) &&
        same_point(known->goal, row->goal)) {
        row->source = origin->source;
        row->case_number = known->number;
        row->bucket = known->bucket;
    }
}

tacpath_status search_comparison_write(const search_comparison *self, const document *shown,
                                       const formula_set *formulas, FILE *stream,
                                       tacpath_error *error)
{
    char *settings = settings_of(shown, formulas);
    if (!settings)
        return tp_fail_memory(error);
    row_write_csv_header(stream);
    for (const comparison_row *entry = self->entries; entry < self->entries + self->done; entry++) {
        result_row row = entry->row;
        row.search = entry->name.text;
        row.settings = settings;
        row.best_cost = self->best_costs[entry->is_timed];
        describe_case(&row, shown);
        row_write_csv(stream, &row);
    }
    tp_free(settings);
    return TACPATH_OK;
}
