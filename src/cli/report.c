#include <string.h>

#include "base/array.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/message.h"
#include "cli/terminal.h"
#include "cli/write.h"
#include "report/arrange.h"
#include "report/gather.h"

enum { BY, BASELINE, FORMAT, COLUMNS, PIVOT, RENAME, IMAGE, CHART };
enum { AS_TEXT, AS_CSV, AS_MARKDOWN, AS_LATEX };
enum { OVERVIEW, TRADEOFF };

static const cli_option options[] = {
    [BY] = {0, "by", "map|bucket|label|settings", "compare the searches within each of these"},
    [BASELINE] = {0, "baseline", "SEARCH", "the search that gains are over; else the first"},
    [FORMAT] = {0, "format", "text|csv|markdown|latex", "the form of the table"},
    [COLUMNS] = {0, "columns", "FIGURE,...", "just these figures, such as expanded,gain,danger"},
    [PIVOT] = {0, "pivot", "FIGURE",
               "one figure, with a row for each map and a column for each search"},
    [RENAME] = {0, "rename", "OLD=NEW",
                "show a search, a map or a heading by another name; repeatable"},
    [IMAGE] = {0, "image", "FILE.svg", "draw a chart"},
    [CHART] = {0, "chart", "overview|tradeoff",
               "of expansions, time and cost, or of danger against length"},
};

static void warn(const char *message)
{
    cli_note("warning: %s", message);
}

static tacpath_status write_csv(const void *figures, FILE *stream, tacpath_error *error)
{
    (void)error;
    comparison_write_csv(figures, stream);
    return TACPATH_OK;
}

static tacpath_status write_chart(const void *figures, FILE *stream, tacpath_error *error)
{
    const tacpath_status status = comparison_check_chart(figures, false, error);
    if (status == TACPATH_OK)
        comparison_write_chart(figures, stream);
    return status;
}

static tacpath_status write_tradeoff(const void *figures, FILE *stream, tacpath_error *error)
{
    const tacpath_status status = comparison_check_chart(figures, true, error);
    if (status == TACPATH_OK)
        comparison_write_tradeoff(figures, stream);
    return status;
}

static bool print_table(const comparison *figures, size_t format)
{
    if (format == AS_CSV)
        return cli_write("-", write_csv, figures, NULL);
    const terminal screen = terminal_of(stdout);
    if (format == AS_MARKDOWN)
        comparison_write_markdown(figures, stdout);
    else if (format == AS_LATEX)
        comparison_write_latex(figures, stdout);
    else
        comparison_write_text(figures, stdout, screen.columns, screen.utf8);
    return true;
}

/* The chart comes first, as a pipe to `head` may end the program during the table. */
static cli_exit present(const comparison *figures, const cli_arguments *arguments)
{
    if (!inputs_check_output("-"))
        return CLI_FAILED;
    if (figures->pools_walks)
        warn("walks are averaged with routes that were not walked; --by settings sets them apart");
    const char *image = cli_value(arguments, IMAGE);
    const cli_writer chart =
        cli_choice(arguments, CHART) == TRADEOFF ? write_tradeoff : write_chart;
    bool written = !image || cli_write(image, chart, figures, NULL);
    if (!image || strcmp(image, "-") != 0)
        written &= print_table(figures, cli_choice(arguments, FORMAT));
    return written ? CLI_DONE : CLI_FAILED;
}

static tacpath_status arrange(comparison *figures, const cli_arguments *arguments,
                              tacpath_error *error)
{
    tacpath_status status = TACPATH_OK;
    if (cli_value(arguments, PIVOT))
        status = arrange_pivot(figures, cli_value(arguments, PIVOT), error);
    for (size_t i = 0; i < arguments->given_count && status == TACPATH_OK; i++) {
        const cli_given *given = &arguments->given[i];
        if (given->option == COLUMNS)
            status = arrange_columns(figures, given->value, error);
        else if (given->option == RENAME)
            status = arrange_rename(figures, given->value, error);
    }
    return status;
}

static cli_exit run(const cli_arguments *arguments)
{
    static const char *const groupings[] = {"map", "bucket", "label", "settings"};
    if (!cli_check_extension(arguments, IMAGE, ".svg"))
        return CLI_FAILED;
    if (cli_value(arguments, CHART) && !cli_value(arguments, IMAGE))
        return cli_fail("--chart needs --image FILE.svg, to draw it in");
    if (cli_value(arguments, PIVOT) && cli_value(arguments, COLUMNS))
        return cli_fail("--pivot has a column for each search, so it cannot go with --columns");
    const bool grouped = cli_value(arguments, BY) || cli_value(arguments, PIVOT);
    const gather_request request = {
        .paths = arguments->operands,
        .path_count = arguments->operand_count,
        .by = grouped ? groupings[cli_choice(arguments, BY)] : NULL,
        .warn = warn,
    };
    tacpath_error error;
    const char *culprit = NULL;
    comparison figures = {0};
    summary *totals = summary_new(cli_value(arguments, BASELINE), &error);
    const bool ready = totals && gather_results(totals, &request, &culprit, &error) == TACPATH_OK &&
                       comparison_make(&figures, totals, request.by, &error) == TACPATH_OK &&
                       arrange(&figures, arguments, &error) == TACPATH_OK;
    const cli_exit status = ready ? present(&figures, arguments) : cli_fail_in(culprit, &error);
    comparison_free(&figures);
    summary_free(totals);
    return status;
}

const cli_command report_command = {
    .name = "report",
    .summary = "turn result files into a comparison table and a chart",
    .operands = "FILE.csv...",
    .description = "Compares the searches in the results of batch, from any number of files in any "
                   "order; - is standard input. Gains compare the same cases only. Duplicate rows, "
                   "and cases or shards that are missing, get a warning.",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .options = options,
    .option_count = TP_COUNT(options),
    .examples = "tacpath batch --preset obstacle two-bars upward-swamp -o runs.csv\n"
                "tacpath report runs.csv --by map --format markdown --image chart.svg\n"
                "tacpath report runs.csv --pivot gain --rename 'astar:euclid=A*' --format latex\n",
    .run = run,
};
