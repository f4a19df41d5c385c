#include "batch/task.h"

#include <math.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"

/* How many cases the file has in the whole run, over all its shards. */
static uint64_t count_cases(const batch_task *task)
{
    const batch_request *request = task->request;
    if (request->random > 0)
        return (uint64_t)request->random;
    if (request->sample > 0 && (uint64_t)request->sample < task->loaded.chosen_count)
        return (uint64_t)request->sample;
    return task->loaded.chosen_count;
}

static map_case case_at(const batch_task *task, uint64_t index)
{
    if (task->request->random > 0) {
        map_case pair = {.number = (int32_t)index + 1, .bucket = -1, .published = NAN};
        pairs_get(&task->pairs, index, &pair.start, &pair.goal);
        return pair;
    }
    /* The middle of each of so many equal stretches; without --sample, simply each case. */
    uint64_t place = (2 * index + 1) * task->loaded.chosen_count / (2 * task->dealer.count);
    return task->loaded.cases[task->loaded.first_chosen + place];
}

static tacpath_status prepare(batch_task *task, tacpath_error *error)
{
    const batch_request *request = task->request;
    if (count_cases(task) == 0)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "the map has no cases; give --random N, --scen FILE, or --from and --to");
    task->dealer = dealer_new(task->file->share, count_cases(task));
    task->trials = tp_allocate((size_t)request->threads, sizeof *task->trials);
    if (!task->trials)
        return tp_fail_memory(error);
    task->set = (search_set){
        .map = task->loaded.map, .prepare = request->prepare, .is_walked = request->walk};
    tacpath_status status =
        search_set_build(&task->set, request->searches, request->search_count,
                         request->check ? REFEREES_ALWAYS : REFEREES_IF_NEEDED, error);
    if (status == TACPATH_OK && request->random > 0)
        status =
            pairs_open(&task->pairs, &task->set, map_options_seed(request->map_options), error);
    return status;
}

void task_open(batch_task *task, const batch_request *request, const plan_file *file)
{
    *task = (batch_task){.request = request, .file = file, .failed = true};
    if (load_map(file->name, request->map_options, &task->loaded, &task->failure) != TACPATH_OK)
        return;
    tacpath_error error;
    if (prepare(task, &error) != TACPATH_OK) {
        snprintf(task->failure.text, sizeof task->failure.text, "%s: %s", file->name,
                 error.message);
        return;
    }
    task->case_count = task->dealer.end - task->dealer.first;
    task->failed = false;
}

void task_close(batch_task *task)
{
    for (int64_t i = 0; task->trials && i < task->request->threads; i++)
        trial_close(&task->trials[i]);
    tp_free(task->trials);
    pairs_free(&task->pairs);
    search_set_free(&task->set);
    loaded_map_free(&task->loaded);
    *task = (batch_task){0};
}

uint64_t task_skip(const batch_task *task, uint64_t cursor, size_t count)
{
    for (; count > 0; cursor++)
        count -= dealer_gives(&task->dealer, cursor);
    return cursor;
}

static tacpath_status open_trial(batch_task *task, size_t thread, tacpath_error *error)
{
    trial *mine = &task->trials[thread];
    if (mine->set)
        return TACPATH_OK;
    const tacpath_status status = trial_open(mine, &task->set, error);
    const map_case typical = case_at(task, task->dealer.count / 2);
    if (status == TACPATH_OK)
        trial_warm_up(mine, &typical);
    else
        trial_close(mine);
    return status;
}

static tacpath_status make_room(task_block *block)
{
    const batch_task *task = block->task;
    result_row *rows = tp_reserve(block->rows, &block->row_capacity,
                                  block->case_count * task->set.asked_count, sizeof *rows);
    block->rows = rows ? rows : block->rows;
    size_t *ends =
        tp_reserve(block->case_ends, &block->case_capacity, block->case_count, sizeof *ends);
    block->case_ends = ends ? ends : block->case_ends;
    return rows && ends ? TACPATH_OK : tp_fail_memory(&block->error);
}

static tacpath_status run_cases(task_block *block, size_t thread)
{
    const batch_task *task = block->task;
    const batch_request *request = task->request;
    result_row common = {
        .map = task->loaded.path,
        .source = request->random > 0 ? NULL : task->loaded.source,
        .settings = request->settings,
        .label = request->label,
        .shard = request->shard_name,
    };
    uint64_t cursor = block->cursor;
    tacpath_status status = TACPATH_OK;
    for (size_t i = 0; i < block->case_count && status == TACPATH_OK; i++) {
        cursor = task_skip(task, cursor, 1);
        map_case query = case_at(task, cursor - 1);
        status = trial_run(&task->trials[thread], &common, &query, request->repeat,
                           &block->rows[i * task->set.asked_count], &block->error);
    }
    return status;
}

/* On small maps this takes longer than the searches, so it is the threads' work too. */
static tacpath_status format_rows(task_block *block)
{
    size_t size;
    free(block->text);
    block->text = NULL;
    FILE *stream = open_memstream(&block->text, &size);
    if (!stream)
        return tp_fail_memory(&block->error);
    const result_row *row = block->rows;
    flockfile(stream);
    for (size_t i = 0; i < block->case_count; i++) {
        for (size_t search = 0; search < block->task->set.asked_count; search++)
            row_write_csv(stream, row++);
        block->case_ends[i] = (size_t)ftell(stream);
    }
    funlockfile(stream);
    bool failed = ferror(stream);
    if (fclose(stream) != 0 || failed || !block->text)
        return tp_fail_memory(&block->error);
    return TACPATH_OK;
}

void task_run(task_block *block, size_t thread)
{
    block->status = TACPATH_OK;
    if (block->case_count == 0)
        return;
    block->status = make_room(block);
    if (block->status == TACPATH_OK)
        block->status = open_trial(block->task, thread, &block->error);
    if (block->status == TACPATH_OK)
        block->status = run_cases(block, thread);
    if (block->status == TACPATH_OK)
        block->status = format_rows(block);
}

void task_block_free(task_block *block)
{
    tp_free(block->rows);
    tp_free(block->case_ends);
    free(block->text);
}
