#include "lib/field/job.h"

tacpath_status tp_job_run(struct tp_job *job, const struct tp_stage *stages, size_t stage_count,
                          struct tp_work *work)
{
    for (; job->stage < stage_count; job->stage++, job->piece = 0) {
        const struct tp_stage *stage = &stages[job->stage];
        const size_t pieces = stage->count_pieces ? stage->count_pieces(work->field) : 1;
        for (; job->piece < pieces; job->piece++) {
            const tacpath_status status =
                work->budget > 0 ? stage->run(work, job->piece) : TACPATH_IN_PROGRESS;
            if (status != TACPATH_OK) {
                job->progress = ((double)job->stage + (double)job->piece / (double)pieces) /
                                (double)stage_count;
                return status;
            }
        }
    }
    job->done = true;
    job->progress = 1;
    return TACPATH_OK;
}
