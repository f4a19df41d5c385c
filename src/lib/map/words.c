#include "lib/map/words.h"

#include "base/error.h"
#include "base/number.h"
#include "lib/map/edit.h"

#include <string.h>

tacpath_status tp_fail_word(tp_span word, const char *what, const char *expected,
                            tacpath_error *error)
{
    if (word.length == 0)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "%s is missing: give %s", what, expected);
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "%s must be %s, not '%.*s'", what, expected,
                   TP_QUOTE(word));
}

tacpath_status tp_take_number(tp_span *rest, const char *what, double *value, tacpath_error *error)
{
    const tp_span word = tp_next_word(rest);
    if (tp_parse_number(word.text, word.length, value))
        return TACPATH_OK;
    const bool has_comma = memchr(word.text, ',', word.length) != NULL;
    return tp_fail_word(word, what,
                        has_comma ? "a number with a decimal point, and spaces between numbers"
                                  : "a number",
                        error);
}

bool tp_is_whole_number(tp_span word)
{
    size_t digits = 0;
    while (digits < word.length && tp_is_digit(word.text[digits]))
        digits++;
    return digits > 0 && digits == word.length;
}

static bool parse_int32(tp_span word, int32_t *value)
{
    int64_t wide;
    if (!tp_parse_integer(word.text, word.length, &wide) || wide < INT32_MIN || wide > INT32_MAX)
        return false;
    *value = (int32_t)wide;
    return true;
}

tacpath_status tp_take_integer(tp_span *rest, const char *what, int32_t limit, int32_t *value,
                               tacpath_error *error)
{
    const tp_span word = tp_next_word(rest);
    if (parse_int32(word, value) && *value <= limit)
        return TACPATH_OK;
    if (tp_is_whole_number(word))
        return tp_fail(error, TACPATH_ERROR_LIMIT, "%s of %.*s is past the limit of %d", what,
                       TP_QUOTE(word), limit);
    return tp_fail_word(word, what, "a whole number", error);
}

tacpath_status tp_take_point(tp_span *rest, const char *what, tacpath_point *point,
                             tacpath_error *error)
{
    const tp_span word = tp_next_word(rest);
    const char *comma = memchr(word.text, ',', word.length);
    if (comma) {
        const tp_span x = {word.text, (size_t)(comma - word.text)};
        const tp_span y = {comma + 1, word.length - x.length - 1};
        if (parse_int32(x, &point->x) && parse_int32(y.length ? y : tp_next_word(rest), &point->y))
            return TACPATH_OK;
    }
    return tp_fail_word(word, what, "X,Y in whole numbers", error);
}

tacpath_status tp_take_tile(tp_span *rest, char *tile, tacpath_error *error)
{
    const tp_span word = tp_next_word(rest);
    if (word.length != 1 || !tp_is_tile(word.text[0]))
        return tp_fail_word(word, "the tile", "one printable ASCII character", error);
    *tile = word.text[0];
    return TACPATH_OK;
}

tacpath_status tp_take_meaning(tp_span *rest, tacpath_tile_kind *kind, double *terrain,
                               tacpath_error *error)
{
    const tp_span word = tp_next_word(rest);
    *kind = TACPATH_TILE_UNKNOWN;
    while (*kind < TACPATH_TILE_TERRAIN && !tp_span_is(word, tp_tile_kind_word(*kind)))
        (*kind)++;
    if (*kind < TACPATH_TILE_TERRAIN || tp_parse_number(word.text, word.length, terrain))
        return TACPATH_OK;
    return tp_fail_word(word, "the tile's value", "a number such as 2.5, or wall, floor or none",
                        error);
}

tacpath_status tp_take_weight(tp_span *rest, char *layer, double *weight, tacpath_error *error)
{
    const tp_span word = tp_next_word(rest);
    if (word.length == 0 || word.length >= TP_LAYER_NAME_SIZE)
        return tp_fail_word(word, "the layer", "a name such as terrain, hug or threat", error);
    memcpy(layer, word.text, word.length);
    return tp_take_number(rest, "the weight", weight, error);
}

tacpath_status tp_take_end(tp_span *rest, tacpath_error *error)
{
    const tp_span extra = tp_trim(*rest);
    if (extra.length == 0)
        return TACPATH_OK;
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "unexpected '%.*s' at the end of the line%s",
                   TP_QUOTE(extra), extra.text[0] == '#' ? "; a comment needs its own line" : "");
}

tacpath_status tp_blame_line(tacpath_status status, int32_t line, tacpath_error *error)
{
    const bool content = status == TACPATH_ERROR_ARGUMENT || status == TACPATH_ERROR_FORMAT ||
                         status == TACPATH_ERROR_LIMIT;
    if (!content || line == 0 || error->line != 0)
        return status;
    error->line = line;
    error->status = status == TACPATH_ERROR_LIMIT ? status : TACPATH_ERROR_FORMAT;
    return error->status;
}

size_t tp_count_words(tp_span line)
{
    size_t count = 0;
    bool after_blank = true;
    for (size_t i = 0; i < line.length; i++) {
        const bool blank = tp_is_blank(line.text[i]);
        count += after_blank & !blank; /* no branch to mispredict */
        after_blank = blank;
    }
    return count;
}
