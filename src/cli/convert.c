#include "base/alloc.h"
#include "base/array.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/message.h"
#include "formats/cases.h"
#include "formats/export.h"
#include "formats/path.h"
#include "formats/save.h"
#include "formats/text.h"

enum { ONLY };

static const cli_option options[] = {
    [ONLY] = {0, "only", "LAYER", "write this layer's values to the .csv, not the cell costs"},
};

typedef struct conversion {
    loaded_map loaded;
    const char *output, *layer;
    map_format format;
    char *map_name; /* for a scenario */
} conversion;

static map_format output_format(const char *path)
{
    if (is_standard_stream(path))
        return FORMAT_SCENE;
    const map_format format = format_of_name(path);
    const bool writable = format == FORMAT_SCENE || format == FORMAT_MOVINGAI ||
                          format == FORMAT_SCENARIO || tp_same_word(path_extension(path), ".csv");
    return writable ? format : FORMAT_UNKNOWN;
}

/* Other programs that read a scenario want a Moving AI map to go with it. */
static char *name_of_map(const conversion *job)
{
    if (job->loaded.format == FORMAT_MOVINGAI && !is_standard_stream(job->loaded.path))
        return tp_copy_text(path_base(job->loaded.path));
    char *stem = path_with_extension(path_base(job->output), "");
    if (!stem || format_of_name(stem) == FORMAT_MOVINGAI)
        return stem;
    char *name = text_concat(stem, ".map");
    tp_free(stem);
    return name;
}

static tacpath_status write_output(const conversion *job, tacpath_error *error)
{
    const loaded_map *loaded = &job->loaded;
    if (job->format == FORMAT_SCENE) {
        const tacpath_status status = replace_cases(
            loaded->map, loaded->cases + loaded->first_chosen, loaded->chosen_count, error);
        return status == TACPATH_OK ? save_scene(loaded->map, job->output, error) : status;
    }
    save_file file;
    tacpath_status status = save_begin(&file, job->output, error);
    if (status != TACPATH_OK)
        return status;
    if (job->format == FORMAT_MOVINGAI)
        export_movingai(loaded->map, file.stream);
    else if (job->format == FORMAT_SCENARIO)
        status = export_scenario(loaded, job->map_name, file.stream, error);
    else
        status = export_matrix(loaded->map, job->layer, file.stream, error);
    if (status == TACPATH_OK)
        return save_commit(&file, error);
    save_abandon(&file);
    return status;
}

static void note_losses(const conversion *job, const char *losses)
{
    if (job->layer)
        cli_note("%s: holds only the layer %s, with 0 for walls, so it is not a map", job->output,
                 job->layer);
    else if (*losses)
        cli_note("%s: %s cannot keep: %s", job->output, format_description(job->format), losses);
    if (job->format == FORMAT_SCENARIO)
        cli_note("%s: keep its map beside it, as %s", job->output, job->map_name);
}

static cli_exit convert(conversion *job)
{
    char *losses = export_losses(&job->loaded, job->format);
    job->map_name = name_of_map(job);
    tacpath_error error;
    tacpath_status status;
    if (!losses || !job->map_name)
        status = tp_fail_memory(&error);
    else if ((status = write_output(job, &error)) == TACPATH_OK)
        note_losses(job, losses);
    tp_free(losses);
    tp_free(job->map_name);
    if (status == TACPATH_OK)
        return CLI_DONE;
    return cli_fail_in(status == TACPATH_ERROR_IO ? job->output : job->loaded.path, &error);
}

static cli_exit run(const cli_arguments *arguments)
{
    conversion job = {.output = arguments->operands[1], .layer = cli_value(arguments, ONLY)};
    job.format = output_format(job.output);
    if (job.format == FORMAT_UNKNOWN)
        return cli_fail("%s: the name to write must end in .tac, .map, .scen or .csv", job.output);
    if (job.layer && job.format != FORMAT_MATRIX)
        return cli_fail("%s: --only writes a matrix, so the name must end in .csv", job.output);

    load_failure failure;
    if (load_map(arguments->operands[0], arguments->map_options, &job.loaded, &failure) < 0)
        return cli_fail("%s", failure.text);
    for (size_t i = 0; i < job.loaded.notes.count; i++)
        cli_note("%s", job.loaded.notes.items[i]);
    const cli_exit status = convert(&job);
    loaded_map_free(&job.loaded);
    return status;
}

const cli_command convert_command = {
    .name = "convert",
    .summary = "write a map in another format",
    .operands = "IN OUT",
    .description = "Reads any map, applies the map options, and writes it in the format that OUT "
                   "ends in: .tac, a scene, which gives the same routes; .map or .scen, a Moving "
                   "AI map or scenario; or .csv, the cell costs with inf for walls. It says what "
                   "the format cannot keep. An OUT of - prints the scene.",
    .min_operands = 2,
    .max_operands = 2,
    .options = options,
    .option_count = TP_COUNT(options),
    .takes_map_options = true,
    .examples = "tacpath convert two-bars ambush.tac --tactical --threats 3\n"
                "tacpath convert ambush.tac danger.csv --only threat\n",
    .run = run,
};
