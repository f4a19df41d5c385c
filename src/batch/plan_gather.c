/* From the names on the command line to the files of a plan. */
#include "batch/plan.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "base/text.h"
#include "batch/file_set.h"
#include "formats/path.h"
#include "formats/text.h"

typedef struct gatherer {
    batch_plan *plan;
    plan_reporter report;
    file_set seen;       /* files and folders, so that links and overlaps do no harm */
    file_set output;     /* the file that the results go to, if it exists */
    file_set companions; /* maps that scenarios use, and images that ROS descriptions use */
    text_list pending;   /* paths yet to visit, the next one last */
    size_t passed_over;
    char passed_example[128];
    bool passed_a_map, out_of_memory;
} gatherer;

/* Takes over the name, which is NULL if memory ran out. */
static void add_file(gatherer *walk, char *name)
{
    batch_plan *plan = walk->plan;
    plan_file *files =
        name ? tp_reserve(plan->files, &plan->capacity, plan->count + 1, sizeof *files) : NULL;
    if (!files) {
        tp_free(name);
        walk->out_of_memory = true;
        return;
    }
    plan->files = files;
    files[plan->count++] = (plan_file){name, {0, 1, 1}};
}

static bool is_first_visit(gatherer *walk, const struct stat *file)
{
    if (file_set_has(&walk->seen, file))
        return false;
    if (!file_set_add(&walk->seen, file))
        walk->out_of_memory = true;
    return true;
}

static char *join_path(const char *folder, const char *name)
{
    text_builder path = {0};
    text_append(&path, "%s%s%s", folder, *path_base(folder) ? "/" : "", name);
    return text_finish(&path);
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static void open_folder(gatherer *walk, const char *folder)
{
    /* The program leaves LC_COLLATE alone, so the order is the bytes' on every machine. */
    struct dirent **entries;
    int count = scandir(folder, &entries, is_visible, alphasort);
    if (count < 0) {
        walk->report(folder, strerror(errno));
        walk->plan->faults++;
        return;
    }
    while (count-- > 0) {
        if (!text_list_add(&walk->pending, join_path(folder, entries[count]->d_name)))
            walk->out_of_memory = true;
        free(entries[count]);
    }
    free(entries);
}

bool plan_holds_results(const char *path)
{
    return file_starts_with(path, "map,case,bucket,search,");
}

/*
 * Shards that write into the folder must all see the same files, whichever of them have begun. So
 * results are left out, even while they are empty. An output that holds something else may be a
 * map.
 */
static bool is_results(const gatherer *walk, const char *path, const struct stat *file)
{
    return (file_set_has(&walk->output, file) || format_of_name(path) == FORMAT_MATRIX) &&
           plan_holds_results(path);
}

/* A folder may hold other JSON and arrays, or a level and its export, so those must be named. */
static void pass_over(gatherer *walk, const char *path)
{
    if (walk->passed_over++ == 0)
        tp_safe_text(walk->passed_example, sizeof walk->passed_example, path_base(path));
    walk->passed_a_map = walk->passed_a_map || format_in_folder(path) != format_of_name(path);
}

static void visit(gatherer *walk, const char *path)
{
    struct stat file;
    bool exists = stat(path, &file) == 0;
    if (exists && S_ISDIR(file.st_mode)) {
        if (is_first_visit(walk, &file))
            open_folder(walk, path);
    } else if (exists && S_ISREG(file.st_mode) && is_results(walk, path, &file)) {
        /* The results of this run or another. */
    } else if (format_of_name(path) == FORMAT_UNKNOWN || (exists && !S_ISREG(file.st_mode))) {
        pass_over(walk, path);
    } else if (!exists || is_first_visit(walk, &file)) {
        add_file(walk, tp_copy_text(path));
    }
}

static void walk_folder(gatherer *walk, const char *folder)
{
    walk->passed_over = 0;
    walk->passed_a_map = false;
    open_folder(walk, folder);
    while (walk->pending.count > 0) {
        char *path = walk->pending.items[--walk->pending.count];
        visit(walk, path);
        tp_free(path);
    }
    if (walk->passed_over > 0) {
        char text[320];
        snprintf(
            text, sizeof text, "passed over %zu file%s without a map's extension, such as %s%s",
            walk->passed_over, walk->passed_over == 1 ? "" : "s", walk->passed_example,
            walk->passed_a_map ? "; Tiled levels, rasters and arrays run only if they are named"
                               : "");
        walk->report(folder, text);
    }
}

/* For bundled maps, which have a name but no file of it. */
static bool is_listed(const batch_plan *plan, const char *name)
{
    for (size_t i = 0; i < plan->count; i++) {
        if (strcmp(plan->files[i].name, name) == 0)
            return true;
    }
    return false;
}

static void take_operand(gatherer *walk, const char *name)
{
    struct stat file;
    bool exists = strcmp(name, "-") != 0 && stat(name, &file) == 0;
    if (exists ? !is_first_visit(walk, &file) : is_listed(walk->plan, name))
        return;
    if (exists && S_ISDIR(file.st_mode))
        walk_folder(walk, name);
    else
        add_file(walk, tp_copy_text(name));
}

static bool is_in(const file_set *set, const char *path)
{
    struct stat file;
    return path && stat(path, &file) == 0 && file_set_has(set, &file);
}

static void add_companion(gatherer *walk, const char *path)
{
    struct stat file;
    if (path && stat(path, &file) == 0 && !file_set_add(&walk->companions, &file))
        walk->out_of_memory = true;
}

static void find_companions(gatherer *walk, const map_options *options)
{
    add_companion(walk, options->map);
    add_companion(walk, options->scenario);
    for (size_t i = 0; i < options->layer_count; i++)
        add_companion(walk, options->layers[i].file);
    for (size_t i = 0; i < walk->plan->count; i++) {
        char *companion = load_companion(walk->plan->files[i].name);
        add_companion(walk, companion);
        tp_free(companion);
    }
}

/*
 * Drops the files that another brings along, such as a scenario's map. A scene stays, because it
 * has cases of its own. So does the only file of a plan.
 */
static void drop_companions(gatherer *walk)
{
    batch_plan *plan = walk->plan;
    size_t kept = 0;
    for (size_t i = 0; i < plan->count; i++) {
        plan_file file = plan->files[i];
        if (plan->count > 1 && is_in(&walk->companions, file.name) &&
            format_of_name(file.name) != FORMAT_SCENE)
            tp_free(file.name);
        else
            plan->files[kept++] = file;
    }
    plan->count = kept;
}

tacpath_status plan_gather(batch_plan *plan, const batch_request *request, plan_reporter report,
                           tacpath_error *error)
{
    *plan = (batch_plan){0};
    gatherer walk = {.plan = plan, .report = report};
    struct stat output;
    bool has_output =
        (request->output ? stat(request->output, &output) : fstat(STDOUT_FILENO, &output)) == 0 &&
        S_ISREG(output.st_mode);
    walk.out_of_memory = has_output && !file_set_add(&walk.output, &output);

    for (size_t i = 0; i < request->operand_count; i++)
        take_operand(&walk, request->operands[i]);
    find_companions(&walk, request->map_options);
    drop_companions(&walk);

    tacpath_status status = TACPATH_OK;
    if (walk.out_of_memory)
        status = tp_fail_memory(error);
    else if (plan->count == 0)
        status = tp_fail(error, TACPATH_ERROR_ARGUMENT, "found no maps or scenarios in %s",
                         request->operands[0]);
    file_set_free(&walk.seen);
    file_set_free(&walk.output);
    file_set_free(&walk.companions);
    text_list_free(&walk.pending);
    return status;
}

void plan_free(batch_plan *plan)
{
    for (size_t i = 0; i < plan->count; i++)
        tp_free(plan->files[i].name);
    tp_free(plan->files);
    *plan = (batch_plan){0};
}
