/* A setting of the map as the user reads and types it. */
#ifndef TUI_SETTING_TEXT_H
#define TUI_SETTING_TEXT_H

#include "base/error.h"
#include "base/number.h"
#include "base/text.h"

/* It holds the longest, which is a unit with a value for every tile and layer. */
typedef struct setting_text {
    char text[8192];
} setting_text;

static inline tacpath_status parse_setting(tp_span word, double *value, tacpath_error *error)
{
    return tp_parse_number(word.text, word.length, value)
               ? TACPATH_OK
               : tp_fail(error, TACPATH_ERROR_ARGUMENT, "'%.*s' is not a number such as 2 or 0.5",
                         TP_QUOTE(word));
}

#endif
