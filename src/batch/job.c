#include "batch/job.h"

#include <math.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "batch/trial.h"

/* How many cases the file has in the whole run, over all its shards. */
static uint64_t count_cases(const batch_job *job)
{
    const batch_request *request = job->request;
    if (request->random > 0)
        return (uint64_t)request->random;
    if (request->sample > 0 && (uint64_t)request->sample < job->loaded.chosen_count)
        return (uint64_t)request->sample;
    return job->loaded.chosen_count;
}

static map_case case_at(const batch_job *job, uint64_t index)
{
    if (job->request->random > 0) {
        map_case pair = {.number = (int32_t)index + 1, .bucket = -1, .published = NAN};
        pairs_get(&job->pairs, index, &pair.start, &pair.goal);
        return pair;
    }
    /* The middle of each of so many equal stretches; without --sample, simply each case. */
    uint64_t place = (2 * index + 1) * job->loaded.chosen_count / (2 * job->dealer.count);
    return job->loaded.cases[job->loaded.first_chosen + place];
}

static tacpath_status prepare(batch_job *job, tacpath_error *error)
{
    const batch_request *request = job->request;
    if (count_cases(job) == 0)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "the map has no cases; give --random N, --scen FILE, or --from and --to");
    job->dealer = dealer_new(job->file->share, count_cases(job));
    job->searches = tp_allocate((size_t)request->threads, sizeof *job->searches);
    if (!job->searches)
        return tp_fail_memory(error);
    tacpath_status status =
        lineup_build(&job->team, job->loaded.map, request->searches, request->search_count,
                     request->check ? REFEREES_ALWAYS : REFEREES_IF_NEEDED, error);
    if (status == TACPATH_OK && request->random > 0)
        status = pairs_open(&job->pairs, job->loaded.map, job->team.fields[0].field,
                            map_options_seed(request->map_options), error);
    return status;
}

void job_open(batch_job *job, const batch_request *request, const plan_file *file)
{
    *job = (batch_job){.request = request, .file = file, .failed = true};
    if (load_map(file->name, request->map_options, &job->loaded, &job->failure) != TACPATH_OK)
        return;
    tacpath_error error;
    if (prepare(job, &error) != TACPATH_OK) {
        snprintf(job->failure.text, sizeof job->failure.text, "%s: %s", file->name, error.message);
        return;
    }
    job->case_count = job->dealer.end - job->dealer.first;
    job->failed = false;
}

void job_close(batch_job *job)
{
    for (int64_t i = 0; job->searches && i < job->request->threads; i++)
        lineup_searches_free(&job->team, job->searches[i]);
    tp_free(job->searches);
    pairs_free(&job->pairs);
    lineup_free(&job->team);
    loaded_map_free(&job->loaded);
    *job = (batch_job){0};
}

uint64_t job_skip(const batch_job *job, uint64_t cursor, size_t count)
{
    for (; count > 0; cursor++)
        count -= dealer_gives(&job->dealer, cursor);
    return cursor;
}

static tacpath_status make_room(job_block *block, size_t thread)
{
    batch_job *job = block->job;
    result_row *rows = tp_reserve(block->rows, &block->row_capacity,
                                  block->case_count * job->team.asked_count, sizeof *rows);
    block->rows = rows ? rows : block->rows;
    size_t *ends =
        tp_reserve(block->case_ends, &block->case_capacity, block->case_count, sizeof *ends);
    block->case_ends = ends ? ends : block->case_ends;
    if (!rows || !ends)
        return tp_fail_memory(&block->error);
    if (!job->searches[thread])
        job->searches[thread] = lineup_searches_new(&job->team, &block->error);
    return job->searches[thread] ? TACPATH_OK : block->error.status;
}

static tacpath_status run_cases(job_block *block, size_t thread)
{
    const batch_job *job = block->job;
    const batch_request *request = job->request;
    result_row common = {
        .map = job->loaded.path,
        .source = request->random > 0 ? NULL : job->loaded.source,
        .settings = request->settings,
        .label = request->label,
    };
    uint64_t cursor = block->cursor;
    tacpath_status status = TACPATH_OK;
    for (size_t i = 0; i < block->case_count && status == TACPATH_OK; i++) {
        cursor = job_skip(job, cursor, 1);
        map_case query = case_at(job, cursor - 1);
        status = trial_run(&job->team, job->searches[thread], &common, &query, request->repeat,
                           &block->rows[i * job->team.asked_count], &block->error);
    }
    return status;
}

/* On small maps this takes longer than the searches, so it is the threads' work too. */
static tacpath_status format_rows(job_block *block)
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
        for (size_t search = 0; search < block->job->team.asked_count; search++)
            row_write_csv(stream, row++);
        block->case_ends[i] = (size_t)ftell(stream);
    }
    funlockfile(stream);
    bool failed = ferror(stream);
    if (fclose(stream) != 0 || failed || !block->text)
        return tp_fail_memory(&block->error);
    return TACPATH_OK;
}

void job_run(job_block *block, size_t thread)
{
    block->status = TACPATH_OK;
    if (block->case_count == 0)
        return;
    block->status = make_room(block, thread);
    if (block->status == TACPATH_OK)
        block->status = run_cases(block, thread);
    if (block->status == TACPATH_OK)
        block->status = format_rows(block);
}

void job_block_free(job_block *block)
{
    tp_free(block->rows);
    tp_free(block->case_ends);
    free(block->text);
}
