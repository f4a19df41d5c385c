/* What a file is: by its first line, then its extension, then whether its rows are numbers. */
#include "formats/loader.h"

#include "base/array.h"
#include "base/number.h"
#include "formats/cell.h"
#include "formats/csv.h"
#include "formats/grid_legend.h"
#include "formats/path.h"

#include <string.h>

static bool starts_with(tp_span text, const char *prefix)
{
    return text.length >= strlen(prefix) && memcmp(text.text, prefix, strlen(prefix)) == 0;
}

static bool is_among(char byte, const char *set)
{
    return byte != '\0' && strchr(set, byte);
}

/* Takes what stands before the next of `stops` off `rest`, and that stop too. */
static tp_span take_until(tp_span *rest, const char *stops)
{
    tp_span taken = {rest->text, 0};
    while (taken.length < rest->length && !is_among(rest->text[taken.length], stops))
        taken.length++;
    const size_t used = taken.length + (taken.length < rest->length);
    *rest = (tp_span){rest->text + used, rest->length - used};
    return taken;
}

static tp_span take_line(tp_span *rest)
{
    const tp_span line = take_until(rest, "\r\n");
    if (starts_with(*rest, "\n") && line.text[line.length] == '\r')
        take_until(rest, "\n");
    return line;
}

static map_format format_by_magic(tp_span head)
{
    if (starts_with(head, "\x89PNG"))
        return FORMAT_PNG;
    /* Its reader says what to do about the other kinds of Netpbm picture. */
    if (head.length < 4 || head.text[0] != 'P' || !is_among(head.text[1], "123456") ||
        !is_among(head.text[2], " \t\r\n"))
        return FORMAT_UNKNOWN;
    /* P is also a plain grid's start, but then no size follows. */
    tp_span rest = {head.text + 2, head.length - 2};
    int numbers = 0;
    while (rest.length > 0 && numbers < 3) {
        tp_span line = take_line(&rest);
        line = take_until(&line, "#");
        int64_t number;
        for (tp_span word; numbers < 3 && (word = tp_next_word(&line)).length > 0; numbers++) {
            if (!tp_parse_integer(word.text, word.length, &number))
                return FORMAT_UNKNOWN;
        }
    }
    return numbers == 3 ? FORMAT_PGM : FORMAT_UNKNOWN;
}

static map_format format_by_first_line(tp_span line)
{
    static const char *const ros_keys[] = {
        "image:", "mode:", "resolution:", "origin:", "negate:", "occupied_thresh:", "free_thresh:"};
    const tp_span keyword = tp_next_word(&line), value = tp_next_word(&line);
    double number;
    const bool numbered = tp_parse_number(value.text, value.length, &number);
    if (tp_span_is(keyword, "tacpath") && numbered)
        return FORMAT_SCENE;
    if (tp_span_is(keyword, "type") && tp_span_is(value, "octile"))
        return FORMAT_MOVINGAI;
    if (tp_span_is(keyword, "version") && numbered && tp_trim(line).length == 0)
        return FORMAT_SCENARIO;
    for (size_t i = 0; i < TP_COUNT(ros_keys); i++) {
        if (keyword.length == strlen(ros_keys[i]) && starts_with(keyword, ros_keys[i]))
            return FORMAT_ROS;
    }
    return FORMAT_UNKNOWN;
}

/* 1 if the line speaks for a matrix, -1 if for a plain grid, else 0. */
static int vote(tp_span line)
{
    const char separator = sheet_separator(line);
    const row_census row = census_of_line(line, separator, NULL);
    if (separator != ' ')
        return row.numbers > 0 && row.numbers >= row.texts;
    if (row.fields >= 2 && row.texts == 0)
        return row.numbers > 0;
    if (is_grid_row(line))
        return row.fields > 0 ? -1 : 0;
    return row.texts == 1 && row.numbers > 1; /* a label and its row */
}

/* With something above it, a header would pass for a title, and its grid for a plain one. */
static map_format format_by_later_line(tp_span line)
{
    const map_format format = format_by_first_line(line);
    if (format == FORMAT_SCENE || format == FORMAT_MOVINGAI || starts_with(line, "free_thresh:"))
        return format;
    return FORMAT_UNKNOWN; /* the likes of "version 2" and "mode: fast" may well be titles */
}

static map_format format_by_rows(tp_span text, int32_t skipped_lines)
{
    int votes = 0;
    for (int32_t number = 1; text.length > 0; number++) {
        const tp_span line = take_line(&text);
        if (number <= skipped_lines)
            continue;
        const map_format format = format_by_later_line(line);
        if (format != FORMAT_UNKNOWN)
            return format;
        votes += vote(line);
    }
    return votes > 0 ? FORMAT_MATRIX : FORMAT_GRID;
}

map_format detect_format(const input *in, int32_t skipped_lines)
{
    tp_span text = in->head;
    if (starts_with(text, "\xef\xbb\xbf"))
        text = (tp_span){text.text + 3, text.length - 3};
    tp_span first = {text.text, 0};
    for (tp_span rest = text; rest.length > 0 && first.length == 0;)
        first = tp_trim(take_line(&rest));
    if (first.length == 0 && in->head.length < INPUT_HEAD_SIZE)
        return FORMAT_UNKNOWN;

    map_format format = format_by_magic(text);
    if (format == FORMAT_UNKNOWN)
        format = format_by_first_line(first);
    if (format == FORMAT_UNKNOWN)
        format = format_of_name(in->path);
    return format != FORMAT_UNKNOWN ? format : format_by_rows(text, skipped_lines);
}

map_format format_of_file(const char *path)
{
    input in;
    if (!path_is_regular(path) || input_open(&in, path, NULL) != TACPATH_OK)
        return FORMAT_UNKNOWN;
    const map_format format = detect_format(&in, 0);
    input_close(&in);
    return format;
}
