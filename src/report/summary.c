#include "report/summary.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "report/search_text.h"
#include "report/totals.h"

/* A row of the case that has not ended yet. */
typedef struct held_row {
    line_totals *line;
    uint32_t label;
    row_measures measures;
} held_row;

/* Where a search's first row is, in the whole case and under the label at hand. May be stale. */
typedef struct search_places {
    size_t in_case, in_label;
} search_places;

summary *summary_new(const char *baseline, tacpath_error *error)
{
    summary *totals = tp_allocate(1, sizeof *totals);
    if (!totals) {
        tp_fail_memory(error);
        return NULL;
    }
    totals->wanted_baseline = baseline;
    totals->baseline = baseline ? NO_SEARCH : 0;
    totals->searches.record_size = sizeof(search_places);
    totals->groups.record_size = sizeof(group_totals);
    totals->lines.record_size = sizeof(line_totals);
    return totals;
}

void summary_free(summary *totals)
{
    if (!totals)
        return;
    names_free(&totals->searches);
    names_free(&totals->labels);
    names_free(&totals->groups);
    names_free(&totals->lines);
    tp_free(totals->held);
    tp_free(totals);
}

static void consider_as_baseline(summary *totals, uint32_t search)
{
    if (!totals->wanted_baseline)
        return;
    const search_match match = search_text_match(tp_span_of(totals->wanted_baseline),
                                                 names_text(&totals->searches, search));
    if (match == MATCH_SURE || (match == MATCH_FOUR_WAY && totals->baseline == NO_SEARCH))
        totals->baseline = search;
}

/* NULL if memory runs out. */
static line_totals *line_of(summary *totals, const summary_row *row)
{
    const uint32_t searches = totals->searches.count, groups = totals->groups.count;
    uint32_t search, group, number;
    if (!names_add(&totals->searches, row->search, &search) ||
        !names_add(&totals->groups, row->group ? row->group : "", &group) ||
        !names_add_pair(&totals->lines, group, search, &number))
        return NULL;
    if (search == searches)
        consider_as_baseline(totals, search);
    group_totals *part = names_record(&totals->groups, group);
    if (group == groups)
        part->first_search = search;
    line_totals *line = names_record(&totals->lines, number);
    line->group = group;
    line->search = search;
    return line;
}

tacpath_status summary_declare(summary *totals, const summary_row *row, tacpath_error *error)
{
    return line_of(totals, row) ? TACPATH_OK : tp_fail_memory(error);
}

tacpath_status summary_check_baseline(const summary *totals, tacpath_error *error)
{
    if (totals->baseline != NO_SEARCH)
        return TACPATH_OK;
    char list[sizeof error->message] = "";
    size_t used = 0;
    for (uint32_t i = 0; i < totals->searches.count && used < sizeof list; i++)
        used += (size_t)snprintf(list + used, sizeof list - used, "%s%s", i ? ", " : "",
                                 names_text(&totals->searches, i));
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "no row has the baseline '%s'; the rows have %s",
                   totals->wanted_baseline, list);
}

tacpath_status summary_add(summary *totals, const summary_row *row, tacpath_error *error)
{
    held_row *held =
        tp_reserve(totals->held, &totals->held_capacity, totals->held_count + 1, sizeof *held);
    if (!held)
        return tp_fail_memory(error);
    totals->held = held;
    line_totals *line = line_of(totals, row);
    uint32_t label;
    if (!line || !names_add(&totals->labels, row->label ? row->label : "", &label))
        return tp_fail_memory(error);
    held[totals->held_count++] = (held_row){line, label, row->measures};
    totals->has_walks |= row->measures.walked;
    return TACPATH_OK;
}

static double cost_ratio(const double *values)
{
    const double cost = values[MEASURE_COST], best = values[MEASURE_BEST_COST];
    if (cost == best) /* also from a cell to itself, where both are 0 */
        return 1;
    return best > 0 ? cost / best : NAN;
}

static double closed_of(const double *values)
{
    return values[MEASURE_EXPANDED] - values[MEASURE_REOPENED];
}

static void add_to_contest(contest *sums, const held_row *other, const double *ours)
{
    if (!other || other->measures.status == ROW_INVALID)
        return;
    const double *theirs = other->measures.values;
    sums->cases++;
    paired_add(&sums->expanded, theirs[MEASURE_EXPANDED], ours[MEASURE_EXPANDED]);
    paired_add(&sums->closed, closed_of(theirs), closed_of(ours));
    paired_add(&sums->time_us, theirs[MEASURE_TIME], ours[MEASURE_TIME]);
    paired_add(&sums->prepare_us, theirs[MEASURE_PREPARE], ours[MEASURE_PREPARE]);
}

static void end_sample(contest *sums)
{
    paired_end_sample(&sums->expanded);
    paired_end_sample(&sums->closed);
    paired_end_sample(&sums->time_us);
    paired_end_sample(&sums->prepare_us);
}

static void count_work(running_mean *means, const double *values)
{
    mean_add(&means[FIGURE_EXPANDED], values[MEASURE_EXPANDED]);
    mean_add(&means[FIGURE_CLOSED], closed_of(values));
    mean_add(&means[FIGURE_TIME], values[MEASURE_TIME]);
    mean_add(&means[FIGURE_PREPARE], values[MEASURE_PREPARE]);
    mean_add(&means[FIGURE_PAPER], values[MEASURE_PAPER]);
}

static void count_route(line_totals *line, const double *values)
{
    line->found++;
    line->worst_ratio = fmax(line->worst_ratio, cost_ratio(values));
    mean_add(&line->means[FIGURE_COST_RATIO], cost_ratio(values));
    mean_add(&line->means[FIGURE_PAID], values[MEASURE_COST]);
    mean_add(&line->means[FIGURE_LENGTH], values[MEASURE_LENGTH]);
    mean_add(&line->means[FIGURE_EXPOSURE], values[MEASURE_EXPOSURE]);
    mean_add(&line->means[FIGURE_DANGER], values[MEASURE_DANGER]);
    mean_add(&line->means[FIGURE_MAP_COST], values[MEASURE_MAP_COST]);
    mean_add(&line->means[FIGURE_WAITS], values[MEASURE_WAITS]);
    mean_add(&line->means[FIGURE_REPLANS], values[MEASURE_REPLANS]);
}

static search_places *places_of(const summary *totals, const held_row *row)
{
    return names_record(&totals->searches, row->line->search);
}

/*
 * The row of `search` to compare with: the one with the same label, or else the first of the case,
 * so that a sweep needs its baseline run only once. NULL if the case has none.
 */
static const held_row *rival(const summary *totals, uint32_t search, uint32_t label)
{
    if (search == NO_SEARCH)
        return NULL;
    const search_places *places = names_record(&totals->searches, search);
    if (places->in_case >= totals->held_count ||
        totals->held[places->in_case].line->search != search)
        return NULL;
    if (places->in_label < totals->held_count) {
        const held_row *row = &totals->held[places->in_label];
        if (row->line->search == search && row->label == label)
            return row;
    }
    return &totals->held[places->in_case];
}

static void count_row(summary *totals, const held_row *row)
{
    line_totals *line = row->line;
    group_totals *group = names_record(&totals->groups, line->group);
    const held_row *baseline = rival(totals, totals->baseline, row->label);
    group->meets_baseline |= baseline != NULL;
    totals->pools_labels |= line->cases++ > 0 && line->label != row->label;
    line->label = row->label;
    const row_measures *measures = &row->measures;
    line->walked += measures->walked;
    if (measures->status == ROW_INVALID) {
        line->invalid++;
        return;
    }
    line->stuck += measures->status == ROW_STUCK;
    count_work(line->means, measures->values);
    if (measures->status == ROW_FOUND)
        count_route(line, measures->values);
    add_to_contest(&line->against_baseline, baseline, measures->values);
    add_to_contest(&line->against_group, rival(totals, group->first_search, row->label),
                   measures->values);
}

/* Counts the rows that share a label. A search that is there twice counts once. */
static void count_label(summary *totals, size_t first, size_t end)
{
    for (size_t i = end; i-- > first;)
        places_of(totals, &totals->held[i])->in_label = i;
    for (size_t i = first; i < end; i++)
        if (places_of(totals, &totals->held[i])->in_label == i)
            count_row(totals, &totals->held[i]);
}

/* Where nobody walks, `timed` answers another question than the rest, and has its own best. */
static bool shares_best_cost(const summary *totals, const held_row *row)
{
    const char *search = names_text(&totals->searches, row->line->search);
    tp_span parts = tp_span_of(search);
    return !search_text_has_weights(search) &&
           (row->measures.walked || !tp_span_is(tp_next_item(&parts, ':'), "timed"));
}

/* A user's own results need not know the best cost, if ours do. */
static void lend_best_cost(summary *totals)
{
    held_row *const end = totals->held + totals->held_count;
    double best = NAN;
    for (const held_row *row = totals->held; row < end && isnan(best); row++)
        if (shares_best_cost(totals, row))
            best = row->measures.values[MEASURE_BEST_COST];
    for (held_row *row = totals->held; row < end; row++)
        if (row->measures.lacks_best && shares_best_cost(totals, row))
            row->measures.values[MEASURE_BEST_COST] = best;
}

void summary_end_case(summary *totals)
{
    lend_best_cost(totals);
    const held_row *held = totals->held;
    for (size_t i = totals->held_count; i-- > 0;)
        places_of(totals, &held[i])->in_case = i;
    for (size_t first = 0, end = 0; first < totals->held_count; first = end) {
        while (end < totals->held_count && held[end].label == held[first].label)
            end++;
        count_label(totals, first, end);
    }
    for (size_t i = 0; i < totals->held_count; i++) {
        end_sample(&held[i].line->against_baseline);
        end_sample(&held[i].line->against_group);
    }
    totals->held_count = 0;
}
