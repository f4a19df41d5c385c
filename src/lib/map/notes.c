/* What a scene keeps that no cost depends on: texts and cases. */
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

size_t tacpath_map_case_count(const tacpath_map *map)
{
    return map->case_count;
}

bool tacpath_map_get_case(const tacpath_map *map, size_t index, tacpath_point *start,
                          tacpath_point *goal)
{
    if (index >= map->case_count)
        return false;
    if (start)
        *start = map->cases[index].start;
    if (goal)
        *goal = map->cases[index].goal;
    return true;
}

tacpath_status tp_check_case_count(size_t count, tacpath_error *error)
{
    if (count <= TACPATH_MAX_CASES)
        return TACPATH_OK;
    return tp_fail(error, TACPATH_ERROR_LIMIT, "more cases than the limit of %d",
                   TACPATH_MAX_CASES);
}

tacpath_status tacpath_map_set_case(tacpath_map *map, size_t index, tacpath_point start,
                                    tacpath_point goal, tacpath_error *error)
{
    tacpath_status status = tp_check_index(index, map->case_count + 1, "case", error);
    if (status == TACPATH_OK)
        status = tp_check_case_count(index + 1, error);
    if (status != TACPATH_OK)
        return status;
    struct tp_case *cases = tp_reserve(map->cases, &map->case_capacity, index + 1, sizeof *cases);
    if (!cases)
        return tp_fail_memory(error);
    map->cases = cases;
    cases[index] = (struct tp_case){start, goal};
    if (index == map->case_count)
        map->case_count++;
    return TACPATH_OK;
}

tacpath_status tacpath_map_remove_case(tacpath_map *map, size_t index, tacpath_error *error)
{
    const tacpath_status status = tp_check_index(index, map->case_count, "case", error);
    if (status != TACPATH_OK)
        return status;
    map->case_count--;
    memmove(map->cases + index, map->cases + index + 1,
            (map->case_count - index) * sizeof *map->cases);
    return TACPATH_OK;
}
