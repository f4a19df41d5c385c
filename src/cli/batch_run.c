#include "cli/batch_run.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "batch/output.h"
#include "batch/pool.h"
#include "cli/advice.h"
#include "cli/batch_inputs.h"
#include "cli/inputs.h"
#include "cli/message.h"
#include "cli/tally.h"

typedef struct run_state {
    batch_plan plan;
    batch_output output;
    batch_tally tally;
    progress_bar bar;
    bool counts_rows;             /* in the bar, which otherwise shows only the preparing of maps */
    double work_done, work_total; /* in the sizes of the files' shares */
    size_t files_skipped;
} run_state;

static volatile sig_atomic_t caught_signal;

static void on_signal(int number)
{
    caught_signal = number;
}

/* Without SA_RESTART, so that a write to a full pipe gives way. */
static void catch_signals(void)
{
    static const int stops[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = on_signal}, before;
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < TP_COUNT(stops); i++) {
        if (sigaction(stops[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(stops[i], &action, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
}

/* The threads may be deep in a search, but they write nothing, so there is no need to wait. */
static void die_of_signal(run_state *run)
{
    progress_clear(&run->bar);
    tally_print(&run->tally, NULL);
    cli_note("interrupted; rows written: %" PRIu64, run->tally.rows);
    signal((int)caught_signal, SIG_DFL);
    raise((int)caught_signal);
}

static void report_file(const char *file, const char *text)
{
    cli_note("%s: %s", file, text);
}

static bool fail_output(run_state *run, int failure)
{
    progress_clear(&run->bar);
    if (failure != EINTR)
        cli_fail("%s: %s; rows written: %" PRIu64,
                 run->output.path ? run->output.path : "standard output", strerror(failure),
                 run->tally.rows);
    return false;
}

static void introduce(run_state *run, const batch_task *task)
{
    if (task->failed || task->loaded.notes.count > 0)
        progress_clear(&run->bar);
    for (size_t i = 0; i < task->loaded.notes.count; i++)
        cli_note("%s", task->loaded.notes.items[i]);
    if (task->failed) {
        cli_note("%s", task->failure.text);
        run->files_skipped++;
    } else {
        advise_on_searches(&task->set, &task->request->map_options->formulas, &run->bar);
    }
}

/* False if the run cannot go on. */
static bool take_block(run_state *run, const task_block *block)
{
    const batch_task *task = block->task;
    if (block->cases_before == 0)
        introduce(run, task);
    double part = task->case_count ? (double)block->case_count / (double)task->case_count : 1;
    run->work_done += part * (double)(task->file->share.end - task->file->share.first);
    if (task->failed)
        return true;
    /* The first file may be a pipe, which only now has named the files that it stands on. */
    if (run->output.descriptor < 0) {
        progress_clear(&run->bar);
        if (!inputs_check_output(run->output.path ? run->output.path : "-"))
            return false;
    }

    tacpath_error error = block->error;
    tacpath_status status = block->status;
    size_t written = 0, searches = task->set.asked_count;
    int failure = status == TACPATH_OK ? output_write(&run->output, block, &written) : 0;
    for (size_t i = 0; i < written && status == TACPATH_OK; i++)
        status = tally_add_case(&run->tally, &block->rows[i * searches], searches, &error);
    if (status != TACPATH_OK) {
        progress_clear(&run->bar);
        cli_fail_in(task->file->name, &error);
        return false;
    }
    return failure ? fail_output(run, failure) : true;
}

static bool take_all(run_state *run, batch_pool *pool)
{
    bool going = true;
    while (going && !caught_signal && !pool_finished(pool)) {
        const task_block *block = pool_wait(pool);
        if (block) {
            if (!run->counts_rows)
                progress_clear(&run->bar);
            going = take_block(run, block);
            pool_release(pool);
        }
        const bool preparing = !block && progress_draw_preparing(&run->bar);
        if (going && !preparing && run->counts_rows)
            progress_draw(&run->bar, run->work_done / run->work_total, run->tally.rows);
    }
    if (caught_signal)
        die_of_signal(run);
    progress_clear(&run->bar);
    return going;
}

static cli_exit finish(run_state *run)
{
    /* A shard with nothing to do still writes the header. A run that never began writes nothing. */
    int failure = run->files_skipped ? 0 : output_open(&run->output);
    if (!failure)
        failure = output_close(&run->output);
    if (failure) {
        fail_output(run, failure);
        return CLI_FAILED;
    }
    tacpath_error error;
    if (tally_print(&run->tally, &error) != TACPATH_OK)
        return cli_fail_in(NULL, &error);
    size_t skipped = run->files_skipped + run->plan.faults;
    if (skipped > 0 && run->tally.rows > 0)
        cli_note("the results are incomplete; files skipped: %zu", skipped);
    if (skipped > 0)
        return CLI_FAILED;
    return run->tally.failed_cases > 0 ? CLI_NEGATIVE : CLI_DONE;
}

static cli_exit run_plan(run_state *run, const batch_request *request)
{
    if (!batch_check_inputs(&run->plan, request))
        return CLI_FAILED;
    /* Rows that scroll up the terminal are progress enough. */
    run->counts_rows = isatty(STDERR_FILENO) && (request->output || !isatty(STDOUT_FILENO));
    if (run->counts_rows || request->shards > 1)
        plan_divide(&run->plan, request);
    for (size_t i = 0; i < run->plan.count; i++)
        run->work_total += (double)(run->plan.files[i].share.end - run->plan.files[i].share.first);

    catch_signals();
    run->bar = progress_begin();
    tacpath_error error;
    batch_pool *pool = pool_start(request, &run->plan, &error);
    if (!pool)
        return cli_fail_in(NULL, &error);
    cli_exit status = take_all(run, pool) ? finish(run) : CLI_FAILED;
    pool_stop(pool);
    return status;
}

cli_exit batch_run(const batch_request *request)
{
    run_state run = {
        .output = {.path = request->output, .descriptor = -1, .interrupted = &caught_signal}};
    tacpath_error error;
    run.tally = (batch_tally){.totals = summary_new(NULL, &error),
                              .check = request->check,
                              .by_map = request->preset_scenes,
                              .bar = &run.bar};
    bool planned =
        run.tally.totals && plan_gather(&run.plan, request, report_file, &error) == TACPATH_OK;
    cli_exit status = planned ? run_plan(&run, request) : cli_fail_in(NULL, &error);
    output_close(&run.output);
    plan_free(&run.plan);
    summary_free(run.tally.totals);
    return status;
}
