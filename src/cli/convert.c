#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/message.h"
#include "cli/progress.h"
#include "cli/write.h"
#include "formats/cases.h"
#include "formats/export.h"
#include "formats/path.h"
#include "formats/text.h"

enum { ONLY };

static const cli_option options[] = {
    [ONLY] = {0, "only", "LAYER", "write this layer's values to the .csv, not the cell costs"},
};

typedef struct conversion {
    loaded_map loaded;
    const char *output, *layer;
    map_format format;
    bool has_settings; /* options that change the map, rather than choose among its cases */
    file_stamp stamp;  /* of the output, from before anything was read */
    char *map_name;    /* for a scenario */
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
static char *name_of_map(const conversion *self)
{
    if (self->loaded.format == FORMAT_MOVINGAI && !is_standard_stream(self->loaded.path))
        return tp_copy_text(path_base(self->loaded.path));
    char *stem = path_with_extension(path_base(self->output), "");
    if (!stem || format_of_name(stem) == FORMAT_MOVINGAI)
        return stem;
    char *name = text_concat(stem, ".map");
    tp_free(stem);
    return name;
}

static tacpath_status write_output(const void *subject, FILE *stream, tacpath_error *error)
{
    const conversion *self = subject;
    const loaded_map *loaded = &self->loaded;
    if (self->format == FORMAT_MOVINGAI) {
        export_movingai(loaded->map, stream);
        return TACPATH_OK;
    }
    if (self->format == FORMAT_SCENARIO)
        return export_scenario(loaded, self->map_name, progress_prepare, stream, error);
    if (self->format == FORMAT_MATRIX)
        return export_matrix(loaded->map, self->layer, progress_prepare, stream, error);
    const tacpath_status status = replace_cases(loaded->map, loaded->cases + loaded->first_chosen,
                                                loaded->chosen_count, error);
    return status == TACPATH_OK ? save_scene_to_stream(loaded->map, stream, error) : status;
}

/* Those of the file that they came from, without the one that --from or --to adds. */
static size_t count_file_cases(const loaded_map *loaded)
{
    const size_t count = loaded->case_count;
    return count - (count > 0 && loaded->cases[count - 1].number == 0);
}

static bool scenario_replaced_cases(const loaded_map *loaded)
{
    if (strcmp(loaded->source, loaded->path) == 0)
        return false;
    const map_case *chosen = loaded->cases + loaded->first_chosen;
    for (size_t i = 0; i < loaded->own_case_count; i++) {
        tacpath_point ends[2];
        if (i == loaded->chosen_count ||
            !tacpath_map_get_case(loaded->map, i, &ends[0], &ends[1]) ||
            memcmp(&ends[0], &chosen[i].start, sizeof *ends) != 0 ||
            memcmp(&ends[1], &chosen[i].goal, sizeof *ends) != 0)
            return true;
    }
    return false;
}

static const char dropped_cases[] = "cases would be lost";

static const char *scenario_harm(const conversion *self)
{
    const loaded_map *loaded = &self->loaded;
    if (count_file_cases(loaded) > loaded->chosen_count)
        return dropped_cases;
    if (loaded->cases[0].number > 0 && isnan(loaded->cases[0].published))
        return "its published lengths would be lost";
    char *map = path_beside(self->output, self->map_name);
    const bool same_map = map && output_is_file(map, loaded->path);
    tp_free(map);
    return same_map ? NULL : "it would name another map";
}

/* For an output that is an input: why the new file cannot stand in for the old; NULL if it can. */
static const char *harm_in_place(const conversion *self)
{
    const loaded_map *loaded = &self->loaded;
    const bool is_map = output_is_file(self->output, loaded->path);
    if (is_standard_stream(self->output))
        return "the scene would be added to it";
    if (!is_map && self->format == FORMAT_SCENARIO && output_is_file(self->output, loaded->source))
        return scenario_harm(self);
    if (!is_map || self->format != loaded->format || self->layer)
        return "what it holds would be lost";
    if (self->format == FORMAT_SCENE)
        return scenario_replaced_cases(loaded) || loaded->own_case_count > loaded->chosen_count
                   ? dropped_cases
                   : NULL;
    /* Only a scene keeps settings apart from the cells, and text that is not cells. */
    if (self->has_settings)
        return "only a scene keeps options apart from its cells";
    return loaded->notes.count > 0 ? "it was not read just as it stands" : NULL;
}

static void note_dropped(const conversion *self)
{
    const loaded_map *loaded = &self->loaded;
    if (self->format != FORMAT_SCENE && self->format != FORMAT_SCENARIO)
        return;
    const size_t count = count_file_cases(loaded);
    if (count > loaded->chosen_count)
        cli_note("%s: --from, --to and --case keep one case, and drop the other %zu",
                 loaded->source, count - loaded->chosen_count);
    if (scenario_replaced_cases(loaded))
        cli_note("%s: the cases of %s take the place of its own %zu", loaded->path, loaded->source,
                 loaded->own_case_count);
}

static void note_losses(const conversion *self, const char *losses)
{
    if (self->layer)
        cli_note("%s: holds only the layer %s, with 0 for walls, so it is not a map", self->output,
                 self->layer);
    else if (*losses)
        cli_note("%s: %s cannot keep: %s", self->output, format_description(self->format), losses);
    if (self->format != FORMAT_SCENARIO)
        return;
    cli_note("%s: keep its map beside it, as %s", self->output, self->map_name);
    if (strpbrk(self->map_name, " \v\f"))
        cli_note("warning: %s: the map's name has a space, so readers that split at spaces, such "
                 "as GPPC's, will load no case",
                 self->output);
}

static cli_exit save(conversion *self, const char *losses)
{
    note_dropped(self);
    const bool in_place = inputs_include(self->output);
    const char *harm = in_place ? harm_in_place(self) : NULL;
    if (harm)
        return cli_fail("the output %s is also an input, and %s; choose another name",
                        is_standard_stream(self->output) ? "file" : self->output, harm);
    if (!cli_write(self->output, write_output, self, in_place ? &self->stamp : NULL))
        return CLI_FAILED;
    note_losses(self, losses);
    return CLI_DONE;
}

static cli_exit convert(conversion *self, const map_options *map)
{
    char *losses = export_losses(&self->loaded, self->format);
    char *settings = map_options_settings(map);
    self->has_settings = settings && *settings;
    self->map_name = name_of_map(self);
    const cli_exit status =
        losses && settings && self->map_name ? save(self, losses) : cli_fail("out of memory");
    tp_free(losses);
    tp_free(settings);
    tp_free(self->map_name);
    return status;
}

static cli_exit run(const cli_arguments *arguments)
{
    conversion self = {.output = arguments->operands[1], .layer = cli_value(arguments, ONLY)};
    self.format = output_format(self.output);
    if (self.format == FORMAT_UNKNOWN)
        return cli_fail("%s: the name to write must end in .tac, .map, .scen or .csv", self.output);
    if (self.layer && self.format != FORMAT_MATRIX)
        return cli_fail("%s: --only writes a matrix, so the name must end in .csv", self.output);

    self.stamp = file_stamp_of(self.output);
    load_failure failure;
    if (load_map(arguments->operands[0], arguments->map_options, &self.loaded, &failure) < 0)
        return cli_fail("%s", failure.text);
    for (size_t i = 0; i < self.loaded.notes.count; i++)
        cli_note("%s", self.loaded.notes.items[i]);
    if (arguments->map_options->formulas.count > 0)
        cli_note("--heuristic has no effect, as no file keeps a formula");
    const cli_exit status = convert(&self, arguments->map_options);
    loaded_map_free(&self.loaded);
    return status;
}

const cli_command convert_command = {
    .name = "convert",
    .summary = "write a map in another format",
    .operands = "IN OUT",
    .description = "Reads any map, applies the map options, and writes it in the format that OUT "
                   "ends in: .tac, a scene, which gives the same routes; .map or .scen, a Moving "
                   "AI map or scenario; or .csv, the cell costs with inf for walls. It says what "
                   "the format cannot keep. OUT may be IN only if nothing is lost. An OUT of - "
                   "prints the scene.",
    .min_operands = 2,
    .max_operands = 2,
    .options = options,
    .option_count = TP_COUNT(options),
    .takes_map_options = true,
    .examples = "tacpath convert two-bars ambush.tac --tactical --threats 3\n"
                "tacpath convert ambush.tac danger.csv --only threat\n",
    .run = run,
};
