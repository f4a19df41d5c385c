/* A Moving AI scenario: "version 1", then a row for each case. */
#include "base/array.h"
#include "base/error.h"
#include "base/number.h"
#include "lib/map/read.h"
#include "lib/map/words.h"

#include <string.h>

enum { NUMBERS_AFTER_NAME = 7 };

static tacpath_status read_version(tp_lines *lines, tacpath_error *error)
{
    const tacpath_status status = tp_lines_next_filled(lines, error);
    if (status != TACPATH_OK)
        return status;
    if (!lines->text)
        return tp_fail(error, TACPATH_ERROR_FORMAT, "the file is empty");
    tp_span rest = tp_current_line(lines);
    if (!tp_span_is(tp_next_word(&rest), "version"))
        return tp_fail(error, TACPATH_ERROR_FORMAT, "a scenario starts with 'version 1'");
    const tp_span word = tp_trim(rest);
    double version;
    if (tp_parse_number(word.text, word.length, &version) && version == 1)
        return TACPATH_OK;
    return tp_fail_word(word, "the scenario's version", "1 or 1.0", error);
}

/* Cuts the last word off `line`, and returns it. */
static tp_span take_last_word(tp_span *line)
{
    *line = tp_trim(*line);
    const size_t whole = line->length;
    while (line->length > 0 && !tp_is_blank(line->text[line->length - 1]))
        line->length--;
    return (tp_span){line->text + line->length, whole - line->length};
}

/*
 * Cuts the map's name, which may hold spaces, off the front of `rest`. It ends at a tab, or else
 * before the row's last seven words.
 */
static tp_span take_name(tp_span *rest)
{
    const tp_span all = tp_trim(*rest);
    const char *tab = memchr(all.text, '\t', all.length);
    tp_span name = all;
    if (tab) {
        name.length = (size_t)(tab - all.text);
    } else {
        for (int i = 0; i < NUMBERS_AFTER_NAME; i++)
            take_last_word(&name);
    }
    *rest = (tp_span){all.text + name.length, all.length - name.length};
    return tp_trim(name);
}

/* Without tabs, a column too many would pass for the end of the name. */
static bool swallowed_a_column(tp_span name, tp_span numbers)
{
    return !memchr(numbers.text, '\t', numbers.length) &&
           tp_is_whole_number(take_last_word(&name)) && name.length > 0;
}

static tacpath_status read_numbers(tp_span rest, tacpath_scenario_row *row, tacpath_error *error)
{
    static const char *const names[] = {"the map's width", "the map's height", "the start's x",
                                        "the start's y",   "the goal's x",     "the goal's y"};
    int32_t *const values[] = {&row->map_width, &row->map_height, &row->start.x,
                               &row->start.y,   &row->goal.x,     &row->goal.y};
    for (size_t i = 0; i < TP_COUNT(values); i++) {
        const tacpath_status status = tp_take_integer(&rest, names[i], INT32_MAX, values[i], error);
        if (status != TACPATH_OK)
            return status;
    }
    return tp_take_number(&rest, "the length", &row->length, error);
}

/* Only the length has a fraction, and a spreadsheet may have given it a decimal comma. */
static void point_last_word(tp_lines *lines)
{
    tp_span line = tp_current_line(lines);
    const tp_span word = take_last_word(&line);
    const char *comma = memchr(word.text, ',', word.length);
    if (comma && tp_is_whole_number((tp_span){word.text, (size_t)(comma - word.text)}))
        lines->text[comma - lines->text] = '.';
}

static tacpath_status read_row(tp_lines *lines, tacpath_scenario_row *row, tacpath_error *error)
{
    point_last_word(lines);
    tp_span rest = tp_current_line(lines);
    tp_span bucket = tp_next_word(&rest);
    const tp_span name = take_name(&rest);
    if (name.length == 0 || tp_count_words(rest) != NUMBERS_AFTER_NAME ||
        swallowed_a_column(name, rest))
        return tp_fail(error, TACPATH_ERROR_FORMAT,
                       "a row needs 9 columns, with tabs or spaces between: bucket, map, width, "
                       "height, start x and y, goal x and y, and length");
    *row = (tacpath_scenario_row){.map = name.text, .line = lines->number};
    tacpath_status status = tp_take_integer(&bucket, "the bucket", INT32_MAX, &row->bucket, error);
    if (status == TACPATH_OK)
        status = read_numbers(rest, row, error);
    if (status == TACPATH_OK && (row->bucket < 0 || row->length < 0))
        return tp_fail(error, TACPATH_ERROR_FORMAT, "the %s must be 0 or more",
                       row->bucket < 0 ? "bucket" : "length");
    lines->text[(size_t)(name.text - lines->text) + name.length] = '\0';
    return status;
}

static tacpath_status read_rows(tp_lines *lines, tacpath_scenario_visitor visitor, void *context,
                                tacpath_error *error)
{
    for (size_t count = 1;; count++) {
        tacpath_status status = tp_lines_next_filled(lines, error);
        if (status != TACPATH_OK || !lines->text)
            return status;
        tacpath_scenario_row row;
        status = tp_check_case_count(count, error);
        if (status == TACPATH_OK)
            status = read_row(lines, &row, error);
        if (status != TACPATH_OK)
            return tp_blame_line(status, lines->number, error);
        status = visitor(context, &row, error);
        if (status != TACPATH_OK)
            return status;
    }
}

tacpath_status tacpath_scenario_read(tacpath_reader reader, void *reader_context,
                                     tacpath_scenario_visitor visitor, void *visitor_context,
                                     tacpath_error *error)
{
    /* The message stands if the visitor fails without one of its own. */
    tacpath_error cause = {.message = "the visitor ended the reading"};
    tp_lines lines = tp_lines_open(reader, reader_context);
    tacpath_status status = read_version(&lines, &cause);
    status = tp_blame_line(status, lines.number, &cause);
    if (status == TACPATH_OK)
        status = read_rows(&lines, visitor, visitor_context, &cause);
    tp_lines_close(&lines);
    cause.status = status;
    if (status < 0 && error)
        *error = cause;
    return status;
}
