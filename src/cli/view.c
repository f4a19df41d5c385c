#include "base/array.h"
#include "cli/commands.h"
#include "cli/message.h"
#include "tui/tui.h"

enum { SEARCH, ASCII };

static const cli_option options[] = {
    [SEARCH] = {'s', "search", "SEARCH", "the search to start with; up to four, side by side"},
    [ASCII] = {0, "ascii", NULL, "draw with plain ASCII"},
};

static cli_exit run(const cli_arguments *arguments)
{
    if (cli_nth_value(arguments, SEARCH, TUI_MAX_SEARCHES))
        return cli_fail("view shows at most %d searches; batch compares any number",
                        TUI_MAX_SEARCHES);
    tui_request request = {
        .map = arguments->operand_count > 0 ? arguments->operands[0] : NULL,
        .options = arguments->map_options,
        .ascii = cli_value(arguments, ASCII) != NULL,
    };
    for (size_t i = 0; i < TUI_MAX_SEARCHES; i++)
        request.searches[i] = cli_nth_value(arguments, SEARCH, i);
    load_failure failure;
    return tui_run(&request, &failure) < 0 ? cli_fail("%s", failure.text) : CLI_DONE;
}

const cli_command view_command = {
    .name = "view",
    .summary = "step through searches and edit maps in the terminal (the default)",
    .operands = "[MAP]",
    .description = "Opens the simulator on a map's file or a bundled map, or on the list of "
                   "bundled maps. There, n steps, Space runs, ? shows every key and q quits. The "
                   "word 'view' may be left out.",
    .max_operands = 1,
    .options = options,
    .option_count = TP_COUNT(options),
    .takes_map_options = true,
    .examples = "tacpath two-bars\n"
                "tacpath view swamp -s astar:euclid -s soaa:wall1\n",
    .run = run,
};
