#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/text.h"
#include "batch/trial.h"
#include "cli/commands.h"
#include "cli/find_answers.h"
#include "cli/find_drawing.h"
#include "cli/find_figures.h"
#include "cli/inputs.h"
#include "cli/message.h"
#include "cli/progress.h"
#include "cli/walk_option.h"
#include "cli/write.h"
#include "formats/path.h"
#include "report/trace.h"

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

typedef struct finder {
    const cli_arguments *arguments;
    find_request request;
    loaded_map loaded;
    search_set set;
    trial trial; /* its first search or walk is the user's */
    char *settings;
    result_row row;
    tacpath_point end; /* of the route: the goal, or the cell nearest to it */
    int64_t step;      /* to draw; -1 for the end */
} finder;

static const tacpath_field *field_of(const finder *find)
{
    return find->set.fields[find->set.entries[0].field].field;
}

static tacpath_search *search_of(const finder *find)
{
    return find->trial.walks ? find->trial.walks[0].search : find->trial.searches[0];
}

static tacpath_status run_case(finder *find, const map_case *query, tacpath_error *error)
{
    result_row common = {
        .map = find->loaded.path, .source = find->loaded.source, .settings = find->settings};
    find->end = query->goal;
    return trial_run(&find->trial, &common, query, 1, &find->row, error);
}

/* Leaves the row as it is if the fault lies with the start or the cost limit. */
static tacpath_status run_to_nearest(finder *find, map_case query, tacpath_error *error)
{
    tacpath_point goal = query.goal;
    tacpath_status status =
        tacpath_field_nearest(field_of(find), query.start, goal, &query.goal, error);
    if (status != TACPATH_OK || (query.goal.x == goal.x && query.goal.y == goal.y))
        return status == TACPATH_ERROR_ARGUMENT ? TACPATH_OK : status;
    query.published = NAN;
    status = run_case(find, &query, error);
    find->row.goal = goal;
    if (status == TACPATH_OK && find->row.status == ROW_FOUND) {
        find->row.status = ROW_PARTIAL;
        snprintf(find->row.note, sizeof find->row.note, "the nearest reachable cell is %d,%d",
                 (int)query.goal.x, (int)query.goal.y);
    }
    return status;
}

/* NULL for the library's default. */
static const char *search_name_of(const finder *find)
{
    const char *name = cli_value(find->arguments, SEARCH);
    const char *own = tacpath_map_get_text(find->loaded.map, TACPATH_TEXT_FIRST_SEARCH);
    return name || !*own ? name : own;
}

/* TACPATH_NO_PATH, with its reason, if there is no goal or cover to search for. */
static tacpath_status search(finder *find, tacpath_error *error)
{
    const loaded_map *loaded = &find->loaded;
    const char *name = search_name_of(find);
    const bool walks = cli_value(find->arguments, WALK) != NULL;
    note_idle_replan(loaded->map, &name, 1, walks);
    find->set = (search_set){.map = loaded->map, .prepare = progress_prepare, .is_walked = walks};
    tacpath_status status = search_set_build(&find->set, &name, 1, REFEREES_IF_NEEDED, error);
    if (status == TACPATH_OK)
        status = trial_open(&find->trial, &find->set, error);
    if (status != TACPATH_OK)
        return status;
    find->settings = walk_settings(find->arguments->map_options, walks);
    if (!find->settings)
        return tp_fail_memory(error);

    map_case query = loaded->cases[loaded->first_chosen];
    status = find_request_endpoints(&find->request, field_of(find), name, &query, error);
    find->row = row_new(query.start, query.start);
    if (status == TACPATH_OK)
        status = run_case(find, &query, error);
    if (status == TACPATH_OK && find->row.status != ROW_FOUND && find->row.status != ROW_STUCK &&
        cli_value(find->arguments, NEAREST))
        status = run_to_nearest(find, query, error);
    return status;
}

/* NULL if there is none. */
static const tacpath_point *route_of(const finder *find, size_t *count)
{
    if (isnan(find->row.cost))
        return NULL;
    if (!find->trial.walks)
        return tacpath_search_route(search_of(find), count);
    *count = find->trial.walks[0].trail_count;
    return find->trial.walks[0].cells;
}

static picture_subject subject_of(const finder *find)
{
    return (picture_subject){
        .name = find->loaded.path,
        .map = find->loaded.map,
        .field = field_of(find),
        .search = search_of(find),
        .start = find->row.start,
        .goal = find->row.goal,
        .end = find->end,
        .step = find->step < 0 ? TACPATH_UNLIMITED : (uint64_t)find->step,
        .unit = find->trial.walks,
    };
}

static bool names_a(const finder *find, size_t option, const char *extension)
{
    return tp_same_word(path_extension(cli_value(find->arguments, option)), extension);
}

static tacpath_status write_image(const void *find, FILE *stream, tacpath_error *error)
{
    picture_subject subject = subject_of(find);
    return (names_a(find, IMAGE, ".gif") ? picture_write_gif : picture_write_svg)(&subject, stream,
                                                                                  error);
}

static tacpath_status write_trace(const void *subject, FILE *stream, tacpath_error *error)
{
    const finder *find = subject;
    return (names_a(find, TRACE, ".json") ? trace_write_posthoc : trace_write)(
        search_of(find), find->row.start, find->end, stream, error);
}

static tacpath_status write_row(const void *row, FILE *stream, tacpath_error *error)
{
    (void)error;
    row_write_csv_header(stream);
    row_write_csv(stream, row);
    return TACPATH_OK;
}

static bool save(const finder *find, size_t option, cli_writer writer)
{
    const char *path = cli_value(find->arguments, option);
    return !path || cli_write(path, writer, find, NULL);
}

static bool print(const finder *find)
{
    size_t format = cli_choice(find->arguments, FORMAT);
    if (format == AS_CSV)
        return cli_write("-", write_row, &find->row, NULL);
    if (format == AS_JSON) {
        size_t count = 0;
        const tacpath_point *route = route_of(find, &count);
        const tacpath_point *line =
            find->row.corners > 0 ? tacpath_search_line(search_of(find), NULL, NULL) : NULL;
        row_write_json(stdout, &find->row, line, route, count);
    } else if (find->row.status != ROW_INVALID) {
        picture_subject subject = subject_of(find);
        tacpath_error error;
        if (find_draw(&subject, terminal_of(stdout), &error) != TACPATH_OK) {
            cli_fail_in(find->loaded.path, &error);
            return false;
        }
        find_print_figures(&find->row);
    }
    return true;
}

static bool goes_to_stdout(const cli_arguments *arguments, size_t option)
{
    const char *path = cli_value(arguments, option);
    return path && strcmp(path, "-") == 0;
}

/* Before the search, which may be long. */
static bool check_outputs(const cli_arguments *arguments)
{
    const char *image = cli_value(arguments, IMAGE), *trace = cli_value(arguments, TRACE);
    return inputs_check_output("-") && (!image || inputs_check_output(image)) &&
           (!trace || inputs_check_output(trace));
}

/* There is nothing to draw, but a script still gets its row. */
static cli_exit report_no_goal(finder *find, const tacpath_error *reason)
{
    result_row *row = &find->row;
    row->map = find->loaded.path;
    row->settings = find->settings;
    row->search = find->set.entries[0].name;
    row->status = ROW_NO_PATH;
    tp_safe_text(row->note, sizeof row->note, reason->message);
    cli_note("%s: %s", row->map, row->note);
    return cli_choice(find->arguments, FORMAT) == AS_TEXT || print(find) ? CLI_NEGATIVE
                                                                         : CLI_FAILED;
}

/* The option that would mend an endpoint on a wall, as the end of its message. */
static const char *remedy(const finder *find)
{
    if (tacpath_field_first_blocked(field_of(find), &find->row.start, 1) == 0)
        return "; --from-nearest starts as close as it can";
    const bool nearest_helps =
        tacpath_field_first_blocked(field_of(find), &find->row.goal, 1) == 0 &&
        !cli_value(find->arguments, NEAREST);
    return nearest_helps ? "; --nearest gets as close as it can" : "";
}

static cli_exit answer(finder *find)
{
    const cli_arguments *arguments = find->arguments;
    for (size_t i = 0; i < find->loaded.notes.count; i++)
        cli_note("%s", find->loaded.notes.items[i]);
    if (!check_outputs(arguments))
        return CLI_FAILED;
    const loaded_map *loaded = &find->loaded;
    if (loaded->chosen_count == 0)
        return cli_fail("%s: the map has no start and goal; give --from X,Y --to X,Y",
                        loaded->path);
    if (find_has_own_answer(&find->request))
        return find_answer(&(find_subject){
            &find->request, loaded, loaded->cases[loaded->first_chosen], search_name_of(find),
            (find_format)cli_choice(arguments, FORMAT), cli_value(arguments, WALK) != NULL});
    tacpath_error error;
    const tacpath_status status = search(find, &error);
    if (status == TACPATH_NO_PATH)
        return report_no_goal(find, &error);
    if (status != TACPATH_OK)
        return cli_fail_in(find->loaded.path, &error);
    if (!goes_to_stdout(arguments, IMAGE) && !goes_to_stdout(arguments, TRACE) && !print(find))
        return CLI_FAILED;
    if (find->row.status == ROW_INVALID)
        return cli_fail("%s: %s%s", find->loaded.path, find->row.note, remedy(find));
    if (!save(find, IMAGE, write_image) || !save(find, TRACE, write_trace))
        return CLI_FAILED;
    return find->row.status == ROW_FOUND ? CLI_DONE : CLI_NEGATIVE;
}

static bool check_arguments(const cli_arguments *arguments)
{
    const char *name = cli_value(arguments, SEARCH);
    tacpath_error error;
    if (cli_nth_value(arguments, SEARCH, 1))
        cli_fail("find runs one search; view shows two, and batch compares any number");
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

static cli_exit run(const cli_arguments *arguments)
{
    finder find = {.arguments = arguments, .step = -1};
    if (!check_arguments(arguments) || !cli_integer(arguments, STEP, 0, INT64_MAX, &find.step))
        return CLI_FAILED;
    load_failure failure;
    cli_exit status = CLI_FAILED;
    if (find_request_read(arguments, &find.request) && check_request(arguments, &find.request))
        status = find_request_load(&find.request, arguments, &find.loaded, &failure) < 0
                     ? cli_fail("%s", failure.text)
                     : answer(&find);
    find_request_free(&find.request);
    tp_free(find.settings);
    trial_close(&find.trial);
    search_set_free(&find.set);
    loaded_map_free(&find.loaded);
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
