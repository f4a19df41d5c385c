/* One file of a batch, loaded and prepared. Threads run blocks of its cases. */
#ifndef BATCH_JOB_H
#define BATCH_JOB_H

#include "batch/lineup.h"
#include "batch/pairs.h"
#include "batch/plan.h"
#include "batch/row.h"

typedef struct batch_job {
    const batch_request *request;
    const plan_file *file;
    bool failed; /* then it has no cases */
    load_failure failure;
    loaded_map loaded;
    lineup team;
    pair_source pairs;
    case_dealer dealer;
    uint64_t case_count;        /* of this run's share */
    tacpath_search ***searches; /* for each thread, made when first needed */
} batch_job;

/* Consecutive cases of a job, and their results. It keeps its memory from use to use. */
typedef struct job_block {
    batch_job *job;
    uint64_t cursor;       /* where job_skip left off */
    uint64_t cases_before; /* in the job's earlier blocks */
    size_t case_count;

    tacpath_status status;
    tacpath_error error;
    result_row *rows; /* case by case */
    size_t row_capacity;
    char *text;        /* the rows as CSV */
    size_t *case_ends; /* in `text` */
    size_t case_capacity;
} job_block;

/* A failure is kept in the job. Close it whatever happens. */
void job_open(batch_job *job, const batch_request *request, const plan_file *file);
void job_close(batch_job *job);

/* Moves a cursor, which starts at 0, past `count` cases. */
uint64_t job_skip(const batch_job *job, uint64_t cursor, size_t count);
/* Threads are numbered from 0, and each runs one block at a time. */
void job_run(job_block *block, size_t thread);
void job_block_free(job_block *block);

#endif
