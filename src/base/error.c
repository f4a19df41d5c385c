#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

TP_PRINTF(4, 0)
static void describe(tacpath_error *error, int32_t line, tacpath_status status, const char *format,
                     va_list arguments)
{
    if (!error)
        return;
    /* Apart from the error, whose old message may be an argument, and longer by one character. */
    char text[sizeof error->message + 4];
    vsnprintf(text, sizeof text, format, arguments);
    error->status = status;
    error->line = line;
    tp_safe_text(error->message, sizeof error->message, text);
}

tacpath_status tp_fail(tacpath_error *error, tacpath_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    describe(error, 0, status, format, arguments);
    va_end(arguments);
    return status;
}

tacpath_status tp_fail_at(tacpath_error *error, int32_t line, tacpath_status status,
                          const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    describe(error, line, status, format, arguments);
    va_end(arguments);
    return status;
}

tacpath_status tp_fail_memory(tacpath_error *error)
{
    return tp_fail(error, TACPATH_ERROR_MEMORY, "out of memory");
}

tacpath_status tp_fail_system(tacpath_error *error, const char *action, int number)
{
    char cause[128];
    if (strerror_r(number, cause, sizeof cause) != 0)
        snprintf(cause, sizeof cause, "error %d", number);
    return tp_fail(error, TACPATH_ERROR_IO, "cannot %s: %s", action, cause);
}
