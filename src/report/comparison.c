#include "report/comparison.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/error.h"
#include "base/number.h"
#include "base/text.h"
#include "formats/path.h"
#include "report/overall.h"
#include "report/search_text.h"
#include "report/totals.h"

static void set_gain(double *values, gain_figures which, const paired_sums *sums)
{
    const estimate gain = paired_ratio(sums);
    values[which.gain] = gain.value;
    values[which.low] = gain.low;
    values[which.high] = gain.high;
}

/* NaN if the search prepares no longer than the baseline, and so has nothing to repay. */
static double break_even(const contest *sums)
{
    const double debt = mean_of(sums->prepare_us.ours) - mean_of(sums->prepare_us.theirs);
    const double saving = mean_of(sums->time_us.theirs) - mean_of(sums->time_us.ours);
    if (!(debt > 0) || isnan(saving))
        return NAN;
    return saving > 0 ? ceil(debt / saving) : INFINITY;
}

static void set_values(double *values, const line_totals *line, const contest *sums)
{
    for (figure_id i = 0; i < FIGURE_COUNT; i++)
        values[i] = mean_of(line->means[i]);
    values[FIGURE_CASES] = (double)line->cases;
    values[FIGURE_FOUND] = (double)line->found;
    values[FIGURE_INVALID] = (double)line->invalid;
    values[FIGURE_STUCK] = (double)line->stuck;
    values[FIGURE_COMPARED] = (double)sums->cases;
    values[FIGURE_WORST_RATIO] = line->means[FIGURE_COST_RATIO].count ? line->worst_ratio : NAN;
    set_gain(values, gain_in_expansions, &sums->expanded);
    set_gain(values, gain_in_time, &sums->time_us);
    values[FIGURE_CLOSED_GAIN] = paired_ratio(&sums->closed).value;
    values[FIGURE_BREAK_EVEN] = break_even(sums);
    if (line->means[FIGURE_PAPER].count < line->cases)
        values[FIGURE_PAPER] = NAN;
    /* Release 1.0 wrote neither, and a mean of some routes must not stand beside a mean of all. */
    if (line->means[FIGURE_DANGER].count < line->found)
        values[FIGURE_DANGER] = NAN;
    if (line->means[FIGURE_MAP_COST].count < line->found)
        values[FIGURE_MAP_COST] = NAN;
}

static comparison_line figures_of(const summary *totals, uint32_t number)
{
    const line_totals *sums = names_record(&totals->lines, number);
    const group_totals *group = names_record(&totals->groups, sums->group);
    /* A sweep over `diagonals` renames the searches, so a group may lack the very first one. */
    const bool on_its_own = !group->meets_baseline && !totals->wanted_baseline;
    comparison_line line = {
        .group = names_text(&totals->groups, sums->group),
        .search = names_text(&totals->searches, sums->search),
        .baseline =
            names_text(&totals->searches, on_its_own ? group->first_search : totals->baseline),
        .order = number,
    };
    set_values(line.values, sums, on_its_own ? &sums->against_group : &sums->against_baseline);
    if (totals->has_walks) /* each walk prepares anew */
        line.values[FIGURE_BREAK_EVEN] = NAN;
    return line;
}

static int by_group_then_search(const void *one, const void *other)
{
    const comparison_line *a = one, *b = other;
    if (a->group != b->group)
        return names_compare(a->group, b->group);
    return (a->order > b->order) - (a->order < b->order);
}

static size_t shared_folder_length(const comparison *figures)
{
    const char *first = figures->lines[0].group;
    size_t length = strlen(first);
    for (size_t i = 0; i < figures->count; i++)
        while (length > 0 &&
               (first[length - 1] != '/' || strncmp(first, figures->lines[i].group, length) != 0))
            length--;
    return length;
}

static size_t shared_extension_length(const comparison *figures)
{
    const char *first = path_extension(figures->lines[0].group);
    for (size_t i = 0; i < figures->count; i++)
        if (strcmp(path_extension(figures->lines[i].group), first) != 0)
            return 0;
    return strlen(first);
}

/* The groups must agree in what comes before the number. */
static double group_value(const char *group, const char *first_group)
{
    const char *equals = strchr(first_group, '=');
    const size_t prefix = equals ? (size_t)(equals - first_group) + 1 : 0;
    double value;
    if (strncmp(group, first_group, prefix) != 0 ||
        !tp_parse_number(group + prefix, strlen(group + prefix), &value))
        return NAN;
    return fabs(value) < 1e9 ? value : NAN;
}

/* False if memory runs out. */
static bool name_groups(comparison *figures)
{
    const bool paths = comparison_is_by(figures, "map");
    const size_t folder = paths ? shared_folder_length(figures) : 0;
    const size_t extension = paths ? shared_extension_length(figures) : 0;
    for (size_t i = 0; i < figures->count; i++) {
        comparison_line *line = &figures->lines[i];
        line->starts_group = i == 0 || line->group != line[-1].group;
        line->group_value = group_value(line->group, figures->lines[0].group);

        char *name = tp_copy_text(line->group + folder);
        if (!name)
            return false;
        name[strlen(name) - extension] = '\0';
        uint32_t number;
        const bool added = names_add(&figures->group_names, *name ? name : "(none)", &number);
        tp_free(name);
        if (!added)
            return false;
        line->group_name = names_text(&figures->group_names, number);
    }
    return true;
}

static bool join_series(comparison *figures, comparison_line *line)
{
    tacpath_part key;
    const bool swept = comparison_is_by(figures, "label") &&
                       search_text_find_key(line->search, line->group_value, &key);
    char name[1024];
    if (swept)
        snprintf(name, sizeof name, "%.*slabel%s", (int)(key.value - line->search), line->search,
                 key.value + key.value_length);
    return names_add(&figures->series_names, swept ? name : line->search, &line->series);
}

tacpath_status comparison_make(comparison *result, const summary *totals, const char *by,
                               tacpath_error *error)
{
    *result = (comparison){
        .by = by, .has_walks = totals->has_walks, .pools_labels = totals->pools_labels};
    if (totals->lines.count == 0)
        return TACPATH_OK;
    tacpath_status status = summary_check_baseline(totals, error);
    if (status != TACPATH_OK)
        return status;
    comparison_line *lines = tp_allocate(totals->lines.count, sizeof *lines);
    if (!lines)
        return tp_fail_memory(error);
    result->lines = lines;
    result->count = totals->lines.count;

    result->baseline = names_text(&totals->searches, totals->baseline);
    for (uint32_t i = 0; i < totals->lines.count; i++) {
        const line_totals *sums = names_record(&totals->lines, i);
        lines[i] = figures_of(totals, i);
        result->pools_walks |= sums->walked > 0 && sums->walked < sums->cases;
    }
    qsort(lines, result->count, sizeof *lines, by_group_then_search);
    if (!name_groups(result))
        return tp_fail_memory(error);
    for (size_t i = 0; i < result->count; i++)
        if (!join_series(result, &lines[i]))
            return tp_fail_memory(error);
    if (comparison_is_by(result, "map") && !overall_add_lines(result))
        return tp_fail_memory(error);
    return TACPATH_OK;
}

void comparison_free(comparison *figures)
{
    tp_free(figures->lines);
    tp_free(figures->aliases);
    names_free(&figures->series_names);
    names_free(&figures->group_names);
}

bool comparison_is_by(const comparison *figures, const char *column)
{
    return figures->by && strcmp(figures->by, column) == 0;
}

bool comparison_groups_apart(const comparison *figures)
{
    return comparison_is_by(figures, "map") || comparison_is_by(figures, "bucket");
}

bool comparison_has(const comparison *figures, figure_id which)
{
    for (size_t i = 0; i < figures->count; i++)
        if (!isnan(figures->lines[i].values[which]))
            return true;
    return false;
}

bool comparison_has_interval(const comparison *figures, gain_figures gain)
{
    for (size_t i = 0; i < figures->count; i++) {
        const comparison_line *line = &figures->lines[i];
        if (!isnan(line->values[gain.low]) && strcmp(line->search, line->baseline) != 0)
            return true;
    }
    return false;
}

bool comparison_differs(const comparison *figures, figure_id which)
{
    double first = NAN;
    for (size_t i = 0; i < figures->count; i++) {
        const double value = figures->lines[i].values[which];
        if (isnan(first) || (figures->lines[i].starts_group && comparison_groups_apart(figures)))
            first = value;
        if (fabs(value - first) > 1e-5) /* rows are rounded to six decimals */
            return true;
    }
    return false;
}

const char *comparison_shown(const comparison *figures, const char *name)
{
    for (size_t i = figures->alias_count; i-- > 0;)
        if (strcmp(figures->aliases[i].name, name) == 0)
            return figures->aliases[i].shown;
    return name;
}
