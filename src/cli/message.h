/* Lines on standard error, as "tacpath: FILE:LINE: cause". Users' text is made safe first. */
#ifndef CLI_MESSAGE_H
#define CLI_MESSAGE_H

#include "base/error.h"
#include "cli/command.h"

void cli_note(const char *format, ...) TP_PRINTF(1, 2);
/* Each of these returns CLI_FAILED. */
cli_exit cli_fail(const char *format, ...) TP_PRINTF(1, 2);
/* `file` may be NULL. */
cli_exit cli_fail_in(const char *file, const tacpath_error *error);

#endif
