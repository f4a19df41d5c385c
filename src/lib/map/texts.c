/* A scene's title, comments and first search. */
#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "lib/map/edit.h"

#include <string.h>

tacpath_status tp_check_comments_length(size_t length, tacpath_error *error)
{
    if (length <= TP_MAX_COMMENTS_LENGTH)
        return TACPATH_OK;
    return tp_fail(error, TACPATH_ERROR_LIMIT, "the comments are longer than the limit of 1 MiB");
}

/* With `ending`, if not NUL, after it. Empty text is kept as NULL. */
static tacpath_status replace_text(char **slot, tp_span text, char ending, tacpath_error *error)
{
    if (!tp_is_utf8(text.text, text.length))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "the text is not UTF-8");
    if (memchr(text.text, '\r', text.length))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "text cannot hold a carriage return");
    char *copy = NULL;
    if (text.length > 0) {
        copy = tp_allocate(text.length + 2, 1);
        if (!copy)
            return tp_fail_memory(error);
        memcpy(copy, text.text, text.length);
        copy[text.length] = ending;
    }
    tp_free(*slot);
    *slot = copy;
    return TACPATH_OK;
}

tacpath_status tp_replace_line(char **slot, tp_span text, tacpath_error *error)
{
    if (memchr(text.text, '\n', text.length))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "only comments may hold a newline");
    if (tp_trim(text).length > TP_MAX_TITLE_LENGTH)
        return tp_fail(error, TACPATH_ERROR_LIMIT,
                       "a title or a name is longer than the limit of 32 KiB");
    return replace_text(slot, tp_trim(text), '\0', error);
}

const char *tacpath_map_get_text(const tacpath_map *map, tacpath_text which)
{
    return (size_t)which < TP_COUNT(map->texts) && map->texts[which] ? map->texts[which] : "";
}

tacpath_status tacpath_map_set_text(tacpath_map *map, tacpath_text which, const char *text,
                                    tacpath_error *error)
{
    if ((size_t)which >= TP_COUNT(map->texts))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "%d is not a kind of text", (int)which);
    const tp_span span = tp_span_of(text ? text : "");
    if (which != TACPATH_TEXT_COMMENTS)
        return tp_replace_line(&map->texts[which], span, error);
    const bool ended = span.length == 0 || span.text[span.length - 1] == '\n';
    const tacpath_status status = tp_check_comments_length(span.length + (ended ? 0 : 1), error);
    if (status != TACPATH_OK)
        return status;
    return replace_text(&map->texts[which], span, ended ? '\0' : '\n', error);
}
