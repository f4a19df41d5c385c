/* For sched_getaffinity. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include <inttypes.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/number.h"
#include "base/text.h"
#include "batch/preset.h"
#include "cli/batch_run.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/message.h"
#include "cli/parse.h"
#include "cli/progress.h"
#include "cli/walk_option.h"
#include "formats/path.h"

enum { MAX_THREADS = 1024, MAX_SHARDS = 1000000, MAX_REPEAT = 1000000 };

enum { SEARCH, PRESET, OUTPUT, LABEL, SAMPLE, RANDOM, JOBS, SHARD, REPEAT, CHECK, WALK };

static const cli_option options[] = {
    [SEARCH] = {'s', "search", "SEARCH", "a search to run; repeatable"},
    [PRESET] = {0, "preset", PRESET_NAMES, "a list of searches; repeatable; exact by default"},
    [OUTPUT] = {'o', "output", "FILE", "write the rows here, not to standard output"},
    [LABEL] = {0, "label", "TEXT", "tag the rows, for a sweep"},
    [SAMPLE] = {0, "sample", "N", "only N evenly spaced cases of each file"},
    [RANDOM] = {0, "random", "N",
                "instead of a file's cases, N pairs of cells that have a route, chosen by --seed"},
    [JOBS] = {'j', "jobs", "N|auto", "threads; the default, 1, times best"},
    [SHARD] = {0, "shard", "I/N", "only the Ith of N equal parts, from 1"},
    [REPEAT] = {0, "repeat", "N", "time each search N times and keep the least"},
    [CHECK] = {0, "check", NULL,
               "exit 1 if a search breaks its bound, or the best cost is not the published length"},
    [WALK] = WALK_OPTION,
};

typedef struct name_list {
    const char **names;
    size_t count, capacity;
} name_list;

static bool add_name(name_list *list, const char *name)
{
    const char **names =
        tp_reserve((void *)list->names, &list->capacity, list->count + 1, sizeof *names);
    if (!names) {
        cli_fail("out of memory");
        return false;
    }
    list->names = names;
    names[list->count++] = name;
    return true;
}

static bool add_search(name_list *list, const formula_set *formulas, const char *name)
{
    tacpath_error error;
    if (formula_set_check_name(formulas, name, &error) == TACPATH_OK)
        return add_name(list, name);
    cli_fail_in(NULL, &error);
    return false;
}

static bool add_preset(name_list *list, size_t index)
{
    for (const char *const *name = preset_at(index)->searches; *name; name++) {
        if (!add_name(list, *name))
            return false;
    }
    return true;
}

/* In the order given, as the first is the baseline. */
static bool read_searches(const cli_arguments *arguments, name_list *list)
{
    for (size_t i = 0; i < arguments->given_count; i++) {
        const cli_given *given = &arguments->given[i];
        size_t index;
        if (given->option == SEARCH &&
            !add_search(list, &arguments->map_options->formulas, given->value))
            return false;
        if (given->option == PRESET && cli_find_choice(PRESET_NAMES, given->value, &index) &&
            !add_preset(list, index))
            return false;
    }
    return list->count > 0 || add_preset(list, 0);
}

/* The presets that were given, from 0; NULL past the last. */
static const preset *given_preset(const cli_arguments *arguments, size_t number)
{
    const char *name = cli_nth_value(arguments, PRESET, number);
    size_t index;
    return name && cli_find_choice(PRESET_NAMES, name, &index) ? preset_at(index) : NULL;
}

static bool asks_for_walks(const cli_arguments *arguments)
{
    bool walks = cli_value(arguments, WALK) != NULL;
    const preset *given;
    for (size_t i = 0; (given = given_preset(arguments, i)); i++)
        walks |= given->walks;
    return walks;
}

static bool read_files(const cli_arguments *arguments, name_list *scenes, batch_request *request)
{
    if (arguments->operand_count > 0)
        return true;
    const preset *given;
    for (size_t i = 0; (given = given_preset(arguments, i)); i++)
        for (const char *const *scene = given->scenes; scene && *scene; scene++)
            if (!add_name(scenes, *scene))
                return false;
    if (scenes->count == 0)
        cli_fail("batch needs FILE...; see 'tacpath batch --help'");
    request->operands = scenes->names;
    request->operand_count = scenes->count;
    request->preset_scenes = true;
    return scenes->count > 0;
}

/* A cluster's scheduler may have given this job only some of the machine's. */
static long count_processors(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

static bool read_threads(const cli_arguments *arguments, int64_t *threads)
{
    const char *text = cli_value(arguments, JOBS);
    if (!text || !tp_same_word(text, "auto"))
        return cli_integer(arguments, JOBS, 1, MAX_THREADS, threads);
    long processors = count_processors();
    if (processors > 1)
        *threads = processors < MAX_THREADS ? processors : MAX_THREADS;
    return true;
}

static bool read_shard(const char *text, batch_request *request)
{
    if (!text)
        return true;
    const char *slash = strchr(text, '/');
    if (slash && tp_parse_integer(text, (size_t)(slash - text), &request->shard) &&
        tp_parse_integer(slash + 1, strlen(slash + 1), &request->shards) && request->shard >= 1 &&
        request->shard <= request->shards && request->shards <= MAX_SHARDS) {
        snprintf(request->shard_name, sizeof request->shard_name, "%" PRId64 " of %" PRId64,
                 request->shard, request->shards);
        return true;
    }
    cli_fail("--shard takes I/N, with I from 1 to N and N at most %d, not '%s'", MAX_SHARDS, text);
    return false;
}

static bool read_cases(const cli_arguments *arguments, batch_request *request)
{
    if (!cli_integer(arguments, SAMPLE, 1, INT32_MAX, &request->sample) ||
        !cli_integer(arguments, RANDOM, 1, INT32_MAX, &request->random))
        return false;
    const map_options *map = arguments->map_options;
    if (request->random &&
        (request->sample || map->has_from || map->has_to || map->case_number || map->scenario)) {
        cli_fail("--random makes its own cases, so it cannot go with --sample, --from, --to, "
                 "--case or --scen");
        return false;
    }
    return read_shard(cli_value(arguments, SHARD), request);
}

/* The name must neither be a map's nor promise a format that the rows will not have. */
static bool check_output_name(const char *path)
{
    static const char *const others[] = {".gz",  ".json", ".md",  ".ods", ".svg",
                                         ".tex", ".tsv",  ".xls", ".xlsx"};
    map_format format = format_of_name(path);
    if (format != FORMAT_UNKNOWN && format != FORMAT_MATRIX) {
        cli_fail("%s: results are CSV, but this is the name of %s", path,
                 format_description(format));
        return false;
    }
    for (size_t i = 0; i < TP_COUNT(others); i++) {
        if (tp_same_word(path_extension(path), others[i])) {
            cli_fail("%s: results are CSV, not %s; report makes tables and charts of them", path,
                     others[i]);
            return false;
        }
    }
    if (format == FORMAT_UNKNOWN && output_is_other_work(path) && !plan_holds_results(path)) {
        cli_fail("the output %s holds no results, and may be an input; write FILE.csv", path);
        return false;
    }
    return true;
}

static cli_exit run(const cli_arguments *arguments)
{
    const char *output = cli_value(arguments, OUTPUT);
    if (output && !check_output_name(output))
        return CLI_FAILED;
    const bool walks = asks_for_walks(arguments);
    char *settings = walk_settings(arguments->map_options, walks);
    if (!settings)
        return cli_fail("out of memory");
    batch_request request = {
        .operands = arguments->operands,
        .operand_count = arguments->operand_count,
        .map_options = arguments->map_options,
        .settings = settings,
        .label = cli_value(arguments, LABEL),
        .output = output && strcmp(output, "-") != 0 ? output : NULL,
        .shard = 1,
        .shards = 1,
        .threads = 1,
        .repeat = 1,
        .check = cli_value(arguments, CHECK) != NULL,
        .walk = walks,
        .prepare = progress_prepare_on_thread,
    };
    name_list searches = {0}, scenes = {0};
    cli_exit status = CLI_FAILED;
    if (read_files(arguments, &scenes, &request) && read_searches(arguments, &searches) &&
        read_cases(arguments, &request) && read_threads(arguments, &request.threads) &&
        cli_integer(arguments, REPEAT, 1, MAX_REPEAT, &request.repeat)) {
        request.searches = searches.names;
        request.search_count = searches.count;
        status = batch_run(&request);
    }
    tp_free((void *)searches.names);
    tp_free((void *)scenes.names);
    tp_free(settings);
    return status;
}

const cli_command batch_command = {
    .name = "batch",
    .summary = "run every case with every search, into CSV",
    .operands = "FILE...",
    .description = "Runs every case with every search, and writes a row of CSV for each. A FILE is "
                   "a scene, a scenario, a map, a bundled map's name, or a folder of them. A table "
                   "that compares the searches goes to standard error. Without a FILE, a paper's "
                   "preset reproduces that paper's table.",
    .max_operands = SIZE_MAX,
    .options = options,
    .option_count = TP_COUNT(options),
    .takes_map_options = true,
    .examples = "tacpath batch --preset obstacle bar swamp two-bars -o results.csv\n"
                "tacpath batch tactical-1 --random 100 -s astar -s jps:bound=1.5 --check\n"
                "tacpath batch heist --preset walk -s timed:horizon=16\n",
    .run = run,
};
