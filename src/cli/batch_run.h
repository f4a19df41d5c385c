/* Seeing a batch through: its output, its messages and the ways that it can end. */
#ifndef CLI_BATCH_RUN_H
#define CLI_BATCH_RUN_H

#include "batch/plan.h"
#include "cli/command.h"

/* After an interrupt it does not return, but dies of that signal. */
cli_exit batch_run(const batch_request *request);

#endif
