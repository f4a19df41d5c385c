/* The sentences under a table, each only where it bears on a column that is shown. */
#include <math.h>
#include <stdarg.h>
#include <string.h>

#include "base/error.h"
#include "report/search_text.h"
#include "report/table.h"

TP_PRINTF(2, 3) static void add_note(table_layout *layout, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(layout->notes[layout->note_count++], TABLE_NOTE_SIZE, format, arguments);
    va_end(arguments);
}

static bool shows_kind(const table_layout *layout, figure_kind kind)
{
    for (size_t i = 0; i < layout->column_count; i++)
        if (report_figures[layout->columns[i].figure].kind == kind)
            return true;
    return false;
}

static void explain_gains(table_layout *layout)
{
    const comparison *figures = layout->figures;
    bool other_baselines = false, other_cases = false;
    for (size_t i = 0; i < figures->count; i++) {
        const double *values = figures->lines[i].values;
        other_baselines |= strcmp(figures->lines[i].baseline, figures->baseline) != 0;
        other_cases |= values[FIGURE_COMPARED] + values[FIGURE_INVALID] != values[FIGURE_CASES];
    }
    const char *baseline = comparison_shown(figures, figures->baseline);
    const char *cases = other_cases ? ", on the cases that both ran" : "";
    if (table_shows(layout, FIGURE_GAIN))
        add_note(layout, "gain: times fewer expansions than %.200s%s.", baseline, cases);
    else
        add_note(layout, "Gains are over %.200s%s.", baseline, cases);
    if (other_baselines)
        add_note(layout, "Where that did not run, over the first search shown.");
    if (table_shows(layout, FIGURE_GAIN_LOW) || table_shows(layout, FIGURE_TIME_GAIN_LOW))
        add_note(layout, "95%% CI: a gain's confidence interval, from pairs of runs on %s.",
                 figures->lines[figures->count - 1].overall ? "a case or a map" : "each case");
}

static void explain_routes(table_layout *layout)
{
    const comparison *figures = layout->figures;
    bool own_weights = false, too_cheap = false;
    for (size_t i = 0; i < figures->count; i++) {
        own_weights |= search_text_has_weights(figures->lines[i].search);
        too_cheap |= figures->lines[i].values[FIGURE_COST_RATIO] < 0.9995; /* shown below 1.000 */
    }
    if (shows_kind(layout, KIND_RATIO)) {
        add_note(layout, "cost, worst: the mean and the largest ratio of a %s's cost to the best.",
                 figures->has_walks ? "walk" : "route");
        if (own_weights)
            add_note(layout, "A search with its own weights is held to the best cost under those.");
        if (too_cheap)
            add_note(layout,
                     "A cost below 1 beats the best: that search had other rules or cases.");
    }
    if (table_shows(layout, FIGURE_PAID) && figures->has_walks)
        add_note(layout, "paid, danger: what a walk cost and met, of those that arrived.");
    else if (table_shows(layout, FIGURE_DANGER))
        add_note(layout, "danger: the threat on a route, summed as its cost is.");
    if (table_shows(layout, FIGURE_PAID) && own_weights)
        add_note(layout, "A search with its own weights pays by those; map cost compares them.");
    if (table_shows(layout, FIGURE_EXPOSURE))
        add_note(layout, "exposure: the cells under threat on a route.");
    if (table_shows(layout, FIGURE_MAP_COST))
        add_note(layout, "map cost: the cost under the map's own weights.");
}

static bool lacks_a_mean(const table_layout *layout, const comparison_line *line)
{
    for (size_t i = 0; i < layout->column_count && line->overall; i++) {
        const figure_id which = layout->columns[i].figure;
        if (which != FIGURE_BREAK_EVEN && isnan(line->values[which]) &&
            comparison_has(layout->figures, which))
            return true;
    }
    return false;
}

void table_add_notes(table_layout *layout)
{
    const comparison *figures = layout->figures;
    const table_column *first = &layout->columns[0];
    if (figures->pivot)
        add_note(layout, "In each cell: %s%s.", report_figures[first->figure].heading,
                 table_unit_name(layout, first));
    if (shows_kind(layout, KIND_GAIN))
        explain_gains(layout);
    if (table_shows(layout, FIGURE_CLOSED))
        add_note(layout, "closed: expansions less reopenings%s.",
                 table_shows(layout, FIGURE_CLOSED_GAIN) ? ", followed by the gain in those" : "");
    if (table_shows(layout, FIGURE_PAPER))
        add_note(layout, "paper: the closed cells as published. The scenes were laid out to fit.");
    explain_routes(layout);
    if (table_shows(layout, FIGURE_BREAK_EVEN))
        add_note(layout, "break even: the queries on a map that repay the time to prepare it.");
    bool invalid = false, lacking = false;
    for (size_t i = 0; i < figures->count; i++) {
        invalid |= figures->lines[i].values[FIGURE_INVALID] > 0;
        lacking |= lacks_a_mean(layout, &figures->lines[i]);
    }
    if (lacking)
        add_note(layout, "A figure that is 0 or missing on some maps has no geometric mean.");
    if (figures->pools_labels)
        add_note(layout, "Rows with different labels are pooled; --by label sets them apart.");
    if (invalid)
        add_note(layout, "Invalid cases count as cases, and in no other figure.");
}
