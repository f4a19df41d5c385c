#include "cli/message.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

TP_PRINTF(1, 0) static void write_line(const char *format, va_list values)
{
    char line[8192];
    vsnprintf(line, sizeof line, format, values);
    tp_safe_text(line, sizeof line, line);
    fprintf(stderr, "tacpath: %s\n", line);
}

void cli_note(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    write_line(format, values);
    va_end(values);
}

cli_exit cli_fail(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    write_line(format, values);
    va_end(values);
    return CLI_FAILED;
}

cli_exit cli_fail_in(const char *file, const tacpath_error *error)
{
    if (!file || !*file)
        return cli_fail("%s", error->message);
    if (error->line > 0)
        return cli_fail("%s:%d: %s", file, (int)error->line, error->message);
    return cli_fail("%s: %s", file, error->message);
}
