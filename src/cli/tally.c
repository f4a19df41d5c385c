#include "cli/tally.h"

#include <inttypes.h>
#include <math.h>

#include "batch/check.h"
#include "cli/message.h"
#include "cli/terminal.h"
#include "report/arrange.h"

enum { FAILURES_SHOWN = 10 };

static void report_failure(batch_tally *tally, const result_row *row, const char *fault)
{
    if (tally->failed_cases++ >= FAILURES_SHOWN)
        return;
    char number[32] = "";
    if (row->case_number > 0)
        snprintf(number, sizeof number, "case %" PRId64 ", ", row->case_number);
    progress_clear(tally->bar);
    cli_note("%s: %s%d,%d to %d,%d, %s: %s", row->source ? row->source : row->map, number,
             (int)row->start.x, (int)row->start.y, (int)row->goal.x, (int)row->goal.y, row->search,
             fault);
}

static void check_case(batch_tally *tally, const result_row *rows, size_t count)
{
    bool failed = false, published = false;
    for (const result_row *row = rows; row < rows + count; row++) {
        check_fault fault;
        published |= row->status != ROW_INVALID && !isnan(row->published);
        if (!failed && !(check_bound(row, &fault) && check_published(row, &fault))) {
            report_failure(tally, row, fault.text);
            tally->published_differs |= !check_published(row, &fault);
            failed = true;
        }
    }
    tally->published_cases += published;
}

tacpath_status tally_add_case(batch_tally *tally, const result_row *rows, size_t count,
                              tacpath_error *error)
{
    bool invalid = false;
    for (size_t i = 0; i < count; i++) {
        summary_row row = summary_row_of(&rows[i]);
        row.group = tally->by_map ? rows[i].map : NULL;
        tacpath_status status = summary_add(tally->totals, &row, error);
        if (status != TACPATH_OK)
            return status;
        invalid |= rows[i].status == ROW_INVALID;
    }
    summary_end_case(tally->totals);
    tally->rows += count;
    tally->cases++;
    tally->invalid_cases += invalid;
    if (tally->check)
        check_case(tally, rows, count);
    return TACPATH_OK;
}

tacpath_status tally_print(const batch_tally *tally, tacpath_error *error)
{
    terminal screen = terminal_of(stderr);
    comparison figures;
    tacpath_status status =
        comparison_make(&figures, tally->totals, tally->by_map ? "map" : NULL, error);
    if (status == TACPATH_OK && tally->by_map && figures.has_walks)
        status = arrange_columns(&figures, "map_cost,length,danger,waits,expanded,time", error);
    else if (status == TACPATH_OK && tally->by_map && comparison_has(&figures, FIGURE_PAPER))
        status = arrange_columns(&figures, "paper,closed,closed_gain,cost", error);
    if (status == TACPATH_OK)
        comparison_write_text(&figures, stderr, screen.columns, screen.utf8);
    comparison_free(&figures);
    if (tally->invalid_cases > 0)
        cli_note("invalid cases: %" PRIu64 " of %" PRIu64 "; the note column says why",
                 tally->invalid_cases, tally->cases);
    if (tally->failed_cases > 0)
        cli_note("check failed for %" PRIu64 " of %" PRIu64 " cases", tally->failed_cases,
                 tally->cases);
    else if (tally->check && tally->cases > tally->invalid_cases)
        cli_note("check passed; cases: %" PRIu64 ", with a published length: %" PRIu64,
                 tally->cases - tally->invalid_cases, tally->published_cases);
    if (tally->published_differs)
        cli_note("the check takes published lengths to be of 8-way routes that cut no corner and "
                 "keep off water; Moving AI's Warcraft III set and GPPC's any-angle scenarios "
                 "follow other rules, and fail it; see tacpath(5)");
    return status;
}
