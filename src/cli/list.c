#include <limits.h>
#include <stdio.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/text.h"
#include "batch/preset.h"
#include "cli/commands.h"
#include "cli/help.h"
#include "cli/message.h"
#include "cli/terminal.h"
#include "formats/load.h"
#include "formats/text.h"

/* Wraps on a terminal only: elsewhere an entry is one line. */
static void describe(int column, const char *text)
{
    const terminal screen = terminal_of(stdout);
    help_wrap(text, column, screen.present ? screen.columns - 1 : INT_MAX);
}

static void list_catalog(tacpath_catalog_kind kind)
{
    const char *name;
    for (size_t i = 0; (name = tacpath_catalog(kind, i, TACPATH_CATALOG_NAME)); i++) {
        char text[256];
        snprintf(text, sizeof text, "%s (bound: %s)",
                 tacpath_catalog(kind, i, TACPATH_CATALOG_SUMMARY),
                 tacpath_catalog(kind, i, TACPATH_CATALOG_BOUND));
        describe(printf("  %-15s%-7s", name, tacpath_catalog(kind, i, TACPATH_CATALOG_PAPER_NAME)),
                 text);
    }
}

static cli_exit list_algorithms(void)
{
    list_catalog(TACPATH_ALGORITHMS);
    return CLI_DONE;
}

static cli_exit list_heuristics(void)
{
    list_catalog(TACPATH_HEURISTICS);
    return CLI_DONE;
}

static cli_exit list_keys(void)
{
    const char *name;
    for (size_t i = 0; (name = tacpath_catalog(TACPATH_KEYS, i, TACPATH_CATALOG_NAME)); i++)
        describe(printf("  %-12s", name),
                 tacpath_catalog(TACPATH_KEYS, i, TACPATH_CATALOG_SUMMARY));
    describe(printf("  %-12s", "LAYER"), "The weight of that layer, such as threat=0");
    return CLI_DONE;
}

static cli_exit list_presets(void)
{
    const preset *entry;
    for (size_t i = 0; (entry = preset_at(i)); i++) {
        text_builder line = {0};
        text_append(&line, "%s:", entry->summary);
        for (const char *const *search = entry->searches; *search; search++)
            text_append(&line, " %s", *search);
        char *text = text_finish(&line);
        if (!text)
            return cli_fail("out of memory");
        describe(printf("  %-17s", entry->name), text);
        tp_free(text);
    }
    return CLI_DONE;
}

static cli_exit list_map(const char *name)
{
    loaded_map loaded;
    load_failure failure;
    if (load_map(name, NULL, &loaded, &failure) != TACPATH_OK)
        return cli_fail("%s", failure.text);
    tacpath_area area = tacpath_map_area(loaded.map);
    char title[200];
    tp_safe_text(title, sizeof title, tacpath_map_get_text(loaded.map, TACPATH_TEXT_TITLE));
    printf("  %-18s%4dx%-4d %s\n", name, (int)area.width, (int)area.height, title);
    loaded_map_free(&loaded);
    return CLI_DONE;
}

static cli_exit list_maps(void)
{
    text_list names = {0};
    tacpath_error error;
    cli_exit status =
        list_bundled_maps(&names, &error) == TACPATH_OK ? CLI_DONE : cli_fail_in(NULL, &error);
    for (size_t i = 0; i < names.count; i++) {
        if (list_map(names.items[i]) != CLI_DONE)
            status = CLI_FAILED;
    }
    text_list_free(&names);
    return status;
}

/* In the order of the operand's choices. */
static const struct section {
    const char *heading;
    cli_exit (*print)(void);
} sections[] = {
    {"A search is ALGORITHM[:HEURISTIC][:KEY=VALUE], with any number of keys.\n\nAlgorithms",
     list_algorithms},
    {"Heuristics", list_heuristics},
    {"Keys", list_keys},
    {"Presets, for batch --preset", list_presets},
    {"Bundled maps", list_maps},
};

static cli_exit run(const cli_arguments *arguments)
{
    if (arguments->operand_count > 0)
        return sections[cli_operand_choice(arguments)].print();
    cli_exit status = CLI_DONE;
    for (size_t i = 0; i < TP_COUNT(sections) && status == CLI_DONE; i++) {
        printf("%s%s\n", i ? "\n" : "", sections[i].heading);
        status = sections[i].print();
    }
    return status;
}

const cli_command list_command = {
    .name = "list",
    .summary = "name the algorithms, heuristics, keys, presets and bundled maps",
    .operands = "[algorithms|heuristics|keys|presets|maps]",
    .description =
        "Lists the algorithms, heuristics, keys, presets and bundled maps, a line each, or "
        "only those of one kind. Beside a name stands the papers' name for it, if they "
        "have one. A route costs at most its search's bound times the best.",
    .max_operands = 1,
    .examples = "tacpath list\n"
                "tacpath list maps\n",
    .run = run,
};
