/* One file of a batch, loaded and prepared. Threads run blocks of its cases. */
#ifndef BATCH_TASK_H
#define BATCH_TASK_H

#include "batch/pairs.h"
#include "batch/plan.h"
#include "batch/trial.h"

typedef struct batch_task {
    const batch_request *request;
    const plan_file *file;
    bool failed; /* then it has no cases */
    load_failure failure;
    loaded_map loaded;
    search_set set;
    pair_source pairs;
    case_dealer dealer;
    uint64_t case_count; /* of this run's share */
    trial *trials;       /* for each thread, opened when first needed */
} batch_task;

/* Consecutive cases of a task, and their results. It keeps its memory from use to use. */
typedef struct task_block {
    batch_task *task;
    uint64_t cursor;       /* where task_skip left off */
    uint64_t cases_before; /* in the task's earlier blocks */
    size_t case_count;

    tacpath_status status;
    tacpath_error error;
    result_row *rows; /* case by case */
    size_t row_capacity;
    char *text;        /* the rows as CSV */
    size_t *case_ends; /* in `text` */
    size_t case_capacity;
} task_block;

/* A failure is kept in the task. Close it whatever happens. */
void task_open(batch_task *task, const batch_request *request, const plan_file *file);
void task_close(batch_task *task);

/* Moves a cursor, which starts at 0, past `count` cases. */
uint64_t task_skip(const batch_task *task, uint64_t cursor, size_t count);
/* Threads are numbered from 0, and each runs one block at a time. */
void task_run(task_block *block, size_t thread);
void task_block_free(task_block *block);

#endif
