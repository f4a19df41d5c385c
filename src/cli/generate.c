#include <string.h>

#include "base/array.h"
#include "base/number.h"
#include "base/size.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/message.h"
#include "cli/write.h"
#include "formats/format.h"
#include "formats/path.h"
#include "formats/patrols.h"
#include "generate/generate.h"

enum { SIZE, SEED, CASES, PATROLS, OUTPUT };
enum { DEFAULT_WIDTH = 80, DEFAULT_HEIGHT = 20 };

static const cli_option options[] = {
    [SIZE] = {0, "size", "WxH", "the width and height in cells; 80x20 by default"},
    [SEED] = {0, "seed", "N", "which scene of its kind; 1 by default"},
    [CASES] = {0, "cases", "N", "how many pairs of start and goal; 1 by default"},
    [PATROLS] = {0, "patrols", "N", "give a battlefield's threats beats of up to N steps"},
    [OUTPUT] = {'o', "output", "FILE.tac", "where to write it; else standard output"},
};

static bool read_size(const char *text, generate_request *request)
{
    const size_t split = strcspn(text, "xX");
    int64_t width, height;
    if (!text[split] || !tp_parse_integer(text, split, &width) ||
        !tp_parse_integer(text + split + 1, strlen(text + split + 1), &height)) {
        cli_fail("--size takes a width and a height, as in 256x128, not '%s'", text);
        return false;
    }
    tacpath_error error;
    if (tp_check_size(width, height, &error) != TACPATH_OK) {
        cli_fail_in("--size", &error);
        return false;
    }
    request->width = (int32_t)width;
    request->height = (int32_t)height;
    return true;
}

static bool read_request(const cli_arguments *arguments, generate_request *request)
{
    int64_t seed = 1, cases = 1;
    const char *size = cli_value(arguments, SIZE);
    *request = (generate_request){.kind = generate_kind_name(cli_operand_choice(arguments)),
                                  .width = DEFAULT_WIDTH,
                                  .height = DEFAULT_HEIGHT};
    const bool valid = (!size || read_size(size, request)) &&
                       cli_integer(arguments, SEED, 0, INT64_MAX, &seed) &&
                       cli_integer(arguments, CASES, 0, TACPATH_MAX_CASES, &cases);
    request->seed = (uint64_t)seed;
    request->cases = (size_t)cases;
    return valid;
}

/* The scene's comment is the command that made it, so that gains the option too. */
static tacpath_status add_beats(tacpath_map *map, int32_t most_steps, uint64_t seed,
                                tacpath_error *error)
{
    const char *command = tacpath_map_get_text(map, TACPATH_TEXT_COMMENTS);
    char comment[256];
    snprintf(comment, sizeof comment, "%.*s --patrols %d\n", (int)strcspn(command, "\n"), command,
             most_steps);
    const tacpath_status status = tacpath_map_set_text(map, TACPATH_TEXT_COMMENTS, comment, error);
    return status == TACPATH_OK ? add_patrols(map, most_steps, seed, error) : status;
}

static tacpath_status write_map(const void *map, FILE *stream, tacpath_error *error)
{
    return save_scene_to_stream(map, stream, error);
}

static bool may_hold_scene(const char *output)
{
    const map_format format = format_of_name(output);
    if (format != FORMAT_UNKNOWN)
        return format == FORMAT_SCENE;
    return !output_is_other_work(output) || file_starts_with(output, "tacpath ");
}

static cli_exit run(const cli_arguments *arguments)
{
    const char *output = cli_value(arguments, OUTPUT) ? cli_value(arguments, OUTPUT) : "-";
    if (!may_hold_scene(output))
        return cli_fail("generate writes a scene, so it will not write to %s; write FILE.tac, and "
                        "`tacpath convert` makes other formats of that",
                        output);
    generate_request request;
    int64_t steps = 0;
    if (!read_request(arguments, &request) ||
        !cli_integer(arguments, PATROLS, 0, MOST_BEAT_STEPS, &steps))
        return CLI_FAILED;
    if (steps > 0 && strcmp(request.kind, "battlefield") != 0)
        return cli_fail(
            "--patrols: only a battlefield has threats; for other kinds, give --threats "
            "and --patrols to the command that reads the scene");
    tacpath_error error;
    tacpath_map *map = generate_map(&request, &error);
    if (!map || (steps > 0 && add_beats(map, (int32_t)steps, request.seed, &error) < 0)) {
        tacpath_map_free(map);
        return cli_fail_in(NULL, &error);
    }
    const bool written = cli_write(output, write_map, map, NULL);
    tacpath_map_free(map);
    return written ? CLI_DONE : CLI_FAILED;
}

const cli_command generate_command = {
    .name = "generate",
    .summary = "make a seeded scene",
    .operands = "maze|rooms|caves|random|battlefield",
    .description = "Writes a scene of that kind, the same for a given seed and size on every "
                   "platform. A battlefield has terrain, buildings and threats. Every case has a "
                   "route: the first crosses the map, and the others are drawn at random.",
    .min_operands = 1,
    .max_operands = 1,
    .options = options,
    .option_count = TP_COUNT(options),
    .examples = "tacpath generate battlefield --size 256x256 --seed 7 --cases 20 -o front.tac\n"
                "tacpath generate caves | tacpath find -\n",
    .run = run,
};
