/* A query cut into slices so short that the keyboard is never kept waiting. */
#ifndef TUI_JOB_H
#define TUI_JOB_H

#include "tui/geometry.h"

enum { JOB_SLICE = 32 }; /* expansions */

typedef struct job {
    tacpath_field *field; /* borrowed */
    tacpath_search *search;
    bool floods; /* outward from the goal, in place of a query */
    bool started;
    tacpath_status outcome; /* TACPATH_IN_PROGRESS until it ends */
    tacpath_error error;
    double prepare_us, search_us;
} job;

/* A failure is also the job's outcome. */
tacpath_status job_open(job *self, tacpath_field *field, const char *name);
void job_close(job *self);
void job_reset(job *self);
bool job_is_pending(const job *self);
/* One slice: of building tables until the job has started, then of up to `expansions`. */
void job_work(job *self, endpoints ends, uint64_t expansions);

#endif
