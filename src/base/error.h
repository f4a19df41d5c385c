/* Filling in a tacpath_error, which may be NULL. Each function returns the status. */
#ifndef TP_ERROR_H
#define TP_ERROR_H

#include "tacpath.h"

#if defined(__GNUC__)
#define TP_PRINTF(format_index, first) __attribute__((format(printf, format_index, first)))
#else
#define TP_PRINTF(format_index, first)
#endif

/*
 * The message is made safe for a terminal, so users' text may go into it. Pass fractions through
 * tp_format_number: "%f" would follow the host program's locale.
 */
tacpath_status tp_fail(tacpath_error *error, tacpath_status status, const char *format, ...)
    TP_PRINTF(3, 4);
tacpath_status tp_fail_at(tacpath_error *error, int32_t line, tacpath_status status,
                          const char *format, ...) TP_PRINTF(4, 5);
tacpath_status tp_fail_memory(tacpath_error *error);
/* TACPATH_ERROR_IO for an errno value: "cannot read: Is a directory" for the action "read". */
tacpath_status tp_fail_system(tacpath_error *error, const char *action, int number);

#endif
