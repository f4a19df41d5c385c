/*
 * Threads that work through a plan. They hand back blocks of results in the plan's order, and
 * never run more than a few blocks and maps ahead of the caller, so memory stays flat.
 */
#ifndef BATCH_POOL_H
#define BATCH_POOL_H

#include "batch/task.h"

typedef struct batch_pool batch_pool;

/* The threads take no signals. */
batch_pool *pool_start(const batch_request *request, const batch_plan *plan, tacpath_error *error);
/* Waits for the blocks under way, and drops them. Accepts NULL. */
void pool_stop(batch_pool *pool);

bool pool_finished(const batch_pool *pool);
/*
 * The next block, or NULL if it is not ready within a tenth of a second. Every file gives at least
 * one, even if it failed.
 */
const task_block *pool_wait(batch_pool *pool);
/* Done with the block that pool_wait gave. */
void pool_release(batch_pool *pool);

#endif
