#include "report/gather.h"

#include <inttypes.h>

#include "base/error.h"
#include "report/audit.h"
#include "report/sorter.h"

enum { ROWS_IN_MEMORY = 16384 };

/* A row as it is sorted: with numbers for its text, and without padding, as it goes into files. */
typedef struct packed_row {
    case_key key;
    audit_entry entry;
    uint32_t group;
    row_measures measures;
} packed_row;

typedef struct gathering {
    summary *totals;
    sorter *rows;
    audit checks;
    name_table groups;
    uint32_t file; /* being read */
    bool sorter_failed;
    unsigned details_in_all, details_in_any; /* of the rows */
    uint32_t file_without[CASE_DETAILS];
    bool in_case;
    case_key key; /* of the case at hand, with each detail that a row gave */
    row_origin detail_from[CASE_DETAILS]; /* that row */
} gathering;

static int by_case_then_label(const void *one, const void *other)
{
    const packed_row *a = one, *b = other;
    const int order = case_key_compare(&a->key, &b->key);
    if (order != 0)
        return order;
    if (a->entry.label != b->entry.label)
        return a->entry.label < b->entry.label ? -1 : 1;
    return row_origin_compare(a->entry.origin, b->entry.origin);
}

static sorter *new_sorter(tacpath_error *error)
{
    return sorter_new(sizeof(packed_row), ROWS_IN_MEMORY, by_case_then_label, error);
}

static void note_details(gathering *self, unsigned details)
{
    for (size_t i = 0; i < CASE_DETAILS; i++)
        if (!(details >> i & 1))
            self->file_without[i] = self->file;
    self->details_in_all &= details;
    self->details_in_any |= details;
}

static tacpath_status pack(void *context, const result *item, tacpath_error *error)
{
    gathering *self = context;
    summary_row row = summary_row_of(&item->row);
    row.group = item->group;
    packed_row packed = {.key = case_key_of(item), .measures = row.measures};
    packed.measures.lacks_best = !item->has_column[COLUMN_BEST_COST];
    note_details(self, case_key_details(&packed.key));
    if (!audit_enrol(&self->checks, item, self->file, &packed.entry) ||
        !names_add(&self->groups, row.group, &packed.group))
        return tp_fail_memory(error);
    tacpath_status status = summary_declare(self->totals, &row, error);
    if (status == TACPATH_OK)
        status = sorter_add(self->rows, &packed, error);
    self->sorter_failed = status == TACPATH_ERROR_IO;
    return status;
}

static tacpath_status repack(void *context, const void *record, tacpath_error *error)
{
    gathering *self = context;
    packed_row packed = *(const packed_row *)record;
    case_key_count_only(&packed.key, self->details_in_all);
    return sorter_add(self->rows, &packed, error);
}

/* Only the last file shows which columns they all have. If some lack any, the rows go round again.
 */
static tacpath_status sort_by_shared_columns(gathering *self, tacpath_error *error)
{
    if (self->details_in_all == self->details_in_any)
        return TACPATH_OK;
    sorter *first = self->rows;
    self->rows = new_sorter(error);
    const tacpath_status status =
        self->rows ? sorter_finish(first, repack, self, error) : TACPATH_ERROR_MEMORY;
    sorter_free(first);
    return status;
}

static void end_case(gathering *self)
{
    if (self->in_case) {
        summary_end_case(self->totals);
        audit_end_case(&self->checks);
    }
}

/* Fails if the columns that all files have are too few to tell two cases apart. */
static tacpath_status join_case(gathering *self, const packed_row *packed, tacpath_error *error)
{
    if (!self->in_case || case_key_compare(&self->key, &packed->key) != 0) {
        end_case(self);
        self->key = (case_key){packed->key.map_and_case, packed->key.shared, {0}};
        self->in_case = true;
    }
    const char *const *paths = self->checks.paths;
    const row_origin here = packed->entry.origin;
    for (size_t i = 0; i < CASE_DETAILS; i++) {
        const uint64_t detail = packed->key.details[i];
        const row_origin there = self->detail_from[i];
        if (self->key.details[i] == 0) {
            self->key.details[i] = detail;
            self->detail_from[i] = here;
        } else if (detail != 0 && detail != self->key.details[i]) {
            return tp_fail(error, TACPATH_ERROR_FORMAT,
                           "%.120s needs %s, to tell the case of %.120s:%" PRId32
                           " from that of %.120s:%" PRId32,
                           paths[self->file_without[i]], case_detail_name(i), paths[there.file],
                           there.line, paths[here.file], here.line);
        }
    }
    return TACPATH_OK;
}

static tacpath_status unpack(void *context, const void *record, tacpath_error *error)
{
    gathering *self = context;
    const packed_row *packed = record;
    const tacpath_status status = join_case(self, packed, error);
    if (status != TACPATH_OK || !audit_row(&self->checks, &packed->entry))
        return status;
    const summary_row row = {.search = audit_search(&self->checks, packed->entry.pair),
                             .group = names_text(&self->groups, packed->group),
                             .label = audit_label(&self->checks, packed->entry.pair),
                             .measures = packed->measures};
    return summary_add(self->totals, &row, error);
}

static tacpath_status gather(gathering *self, const gather_request *request, const char **culprit,
                             tacpath_error *error)
{
    tacpath_status status = TACPATH_OK;
    for (; self->file < request->path_count; self->file++) {
        status = results_load(request->paths[self->file], request->by, pack, self, error);
        if (status != TACPATH_OK) {
            *culprit = self->sorter_failed ? NULL : request->paths[self->file];
            return status;
        }
    }
    if (self->groups.count == 0) {
        *culprit = request->path_count == 1 ? request->paths[0] : NULL;
        return tp_fail(error, TACPATH_ERROR_FORMAT, "there are no rows under the header");
    }
    status = summary_check_baseline(self->totals, error);
    if (status == TACPATH_OK)
        status = sort_by_shared_columns(self, error);
    if (status == TACPATH_OK)
        status = sorter_finish(self->rows, unpack, self, error);
    if (status == TACPATH_OK) {
        end_case(self);
        audit_warn(&self->checks, request->warn);
    }
    return status;
}

tacpath_status gather_results(summary *totals, const gather_request *request, const char **culprit,
                              tacpath_error *error)
{
    gathering self = {.totals = totals,
                      .rows = new_sorter(error),
                      .checks = audit_new(request->paths),
                      .details_in_all = ALL_DETAILS};
    *culprit = NULL;
    const tacpath_status status =
        self.rows ? gather(&self, request, culprit, error) : TACPATH_ERROR_MEMORY;
    sorter_free(self.rows);
    audit_free(&self.checks);
    names_free(&self.groups);
    return status;
}
