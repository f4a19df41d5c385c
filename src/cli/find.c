#include <string.h>

#include "base/array.h"
#include "cli/commands.h"
#include "cli/find_route.h"
#include "cli/inputs.h"
#include "cli/message.h"
#include "cli/walk_option.h"

enum { SEARCH, FORMAT, NEAREST, STEP, IMAGE, TRACE, WALK };

static const cli_option options[] = {
    [SEARCH] = {'s', "search", "SEARCH", "the search; else the scene's own, else jps"},
    [FORMAT] = {0, "format", "text|json|csv", "a drawing with figures, or a row of results"},
    [NEAREST] = {0, "nearest", NULL, "if the goal cannot be reached, go as near as possible"},
    [STEP] = {0, "step", "N", "draw the search after N expansions, or the walk after N ticks"},
    [IMAGE] = {0, "image", "FILE", "a picture in a .svg file, or an animation in a .gif"},
    [TRACE] = {0, "trace", "FILE", "each expansion, in a .csv file or a .trace.json for Posthoc"},
    [WALK] = WALK_OPTION,
    FIND_REQUEST_OPTIONS,
};

static bool goes_to_stdout(const cli_arguments *arguments, size_t option)
{
    const char *path = cli_value(arguments, option);
    return path && strcmp(path, "-") == 0;
}

static bool check_arguments(const cli_arguments *arguments)
{
    const char *name = cli_value(arguments, SEARCH);
    tacpath_error error;
    if (cli_nth_value(arguments, SEARCH, 1))
        cli_fail("find runs one search; view shows up to four, and batch compares any number");
    else if (name &&
             formula_set_check_name(&arguments->map_options->formulas, name, &error) != TACPATH_OK)
        cli_fail_in(NULL, &error);
    else if (cli_value(arguments, WALK) && cli_value(arguments, TRACE))
        cli_fail("--trace lists one search, and a walk may make many; leave out --walk");
    else if (goes_to_stdout(arguments, IMAGE) && goes_to_stdout(arguments, TRACE))
        cli_fail("only one of --image and --trace can go to standard output");
    else
        return cli_check_extension(arguments, IMAGE, ".svg or .gif") &&
               cli_check_extension(arguments, TRACE, ".csv or .trace.json");
    return false;
}

/* Refuses the options that the question has no use for. */
static bool check_request(const cli_arguments *arguments, const find_request *request)
{
    for (size_t option = NEAREST; request->option && option <= WALK; option++) {
        const bool applies = find_has_own_answer(request)
                                 ? option == WALK && request->question == FIND_GIVEN_ROUTE
                                 : option != NEAREST;
        if (!applies && cli_value(arguments, option)) {
            cli_fail("--%s does not go with --%s", options[option].name, request->option);
            return false;
        }
    }
    return true;
}

/* Before the search, which may be long. */
static bool check_outputs(const route_wishes *wishes)
{
    return inputs_check_output("-") && (!wishes->image || inputs_check_output(wishes->image)) &&
           (!wishes->trace || inputs_check_output(wishes->trace));
}

/* NULL for the library's default. */
static const char *search_name_of(const cli_arguments *arguments, const tacpath_map *map)
{
    const char *name = cli_value(arguments, SEARCH);
    const char *own = tacpath_map_get_text(map, TACPATH_TEXT_FIRST_SEARCH);
    return name || !*own ? name : own;
}

static cli_exit answer(const cli_arguments *arguments, const find_request *request,
                       const loaded_map *loaded, int64_t step)
{
    const route_wishes wishes = {
        .map_options = arguments->map_options,
        .nearest = cli_value(arguments, NEAREST) != NULL,
        .step = step < 0 ? TACPATH_UNLIMITED : (uint64_t)step,
        .image = cli_value(arguments, IMAGE),
        .trace = cli_value(arguments, TRACE),
        .takes_stdout = goes_to_stdout(arguments, IMAGE) || goes_to_stdout(arguments, TRACE),
    };
    for (size_t i = 0; i < loaded->notes.count; i++)
        cli_note("%s", loaded->notes.items[i]);
    if (!check_outputs(&wishes))
        return CLI_FAILED;
    if (loaded->chosen_count == 0)
        return cli_fail("%s: the map has no start and goal; give --from X,Y --to X,Y",
                        loaded->path);
    const find_subject subject = {
        .request = request,
        .loaded = loaded,
        .query = loaded->cases[loaded->first_chosen],
        .search_name = search_name_of(arguments, loaded->map),
        .format = (find_format)cli_choice(arguments, FORMAT),
        .is_walked = cli_value(arguments, WALK) != NULL,
    };
    return find_has_own_answer(request) ? find_answer(&subject) : find_route(&subject, &wishes);
}

static cli_exit run(const cli_arguments *arguments)
{
    int64_t step = -1;
    if (!check_arguments(arguments) || !cli_integer(arguments, STEP, 0, INT64_MAX, &step))
        return CLI_FAILED;
    find_request request;
    loaded_map loaded = {0};
    load_failure failure;
    cli_exit status = CLI_FAILED;
    if (find_request_read(arguments, &request) && check_request(arguments, &request))
        status = find_request_load(&request, arguments, &loaded, &failure) < 0
                     ? cli_fail("%s", failure.text)
                     : answer(arguments, &request, &loaded, step);
    find_request_free(&request);
    loaded_map_free(&loaded);
    return status;
}

const cli_command find_command = {
    .name = "find",
    .summary = "find one route, and draw it with its figures",
    .operands = "MAP",
    .description = "Finds the route for the map's first case, or for the one that the options "
                   "give. MAP is a file, a bundled map's name, or - for standard input. The exit "
                   "status is 1 if the goal cannot be reached, or the answer is no.",
    .min_operands = 1,
    .max_operands = 1,
    .options = options,
    .option_count = TP_COUNT(options),
    .takes_map_options = true,
    .examples = "tacpath find two-bars -s soaa:wall1\n"
                "tacpath find tactical-1 --from 1,10 --within 12\n"
                "tacpath find sentry -s astar:replan=1 --walk\n"
                "tacpath find tactical-1 --from 1,10 --to 60,3 --format json --image route.svg\n",
    .run = run,
};
