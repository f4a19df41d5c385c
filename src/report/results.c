#include "report/results.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "formats/csv.h"

#define ABSENT SIZE_MAX

enum { MOST_TITLE_LINES = 100 };

typedef struct result_reader {
    column_id by; /* COLUMN_COUNT for none */
    result_visitor visitor;
    void *context;
    size_t places[COLUMN_COUNT];
    bool has_column[COLUMN_COUNT];
    size_t width;      /* of the header; 0 until it is found */
    char decimal_mark; /* the first one seen since */
} result_reader;

/*
 * Compares letters and digits alone, so "Best Cost" is best_cost. That also passes over the
 * byte-order marks in files that were joined with `cat`.
 */
static bool has_letters_of(const char *heading, const char *name)
{
    for (;; heading++, name++) {
        while (*heading && !tp_is_letter(*heading) && !tp_is_digit(*heading))
            heading++;
        name += *name == '_';
        if (!*name || tp_lower(*heading) != *name)
            return !*name && !*heading;
    }
}

/* COLUMN_COUNT unless it is one that a report uses. */
static column_id column_named(const char *heading)
{
    column_id found = 0;
    while (found < COLUMN_COUNT && (result_columns[found].use == USE_NEVER ||
                                    !has_letters_of(heading, result_columns[found].name)))
        found++;
    return found;
}

static bool is_header(const sheet_row *row)
{
    size_t known = 0;
    for (size_t i = 0; i < row->count; i++)
        known += column_named(row->fields[i]) != COLUMN_COUNT;
    return known >= 3;
}

static tacpath_status read_header(result_reader *reader, const sheet_row *row, tacpath_error *error)
{
    for (column_id i = 0; i < COLUMN_COUNT; i++)
        reader->places[i] = ABSENT;
    for (size_t i = 0; i < row->count; i++) {
        const column_id named = column_named(row->fields[i]);
        if (*row->fields[i])
            reader->width = i + 1;
        if (named == COLUMN_COUNT)
            continue;
        if (reader->places[named] != ABSENT)
            return tp_fail(error, TACPATH_ERROR_FORMAT, "two columns are called '%s'",
                           result_columns[named].name);
        reader->places[named] = i;
    }
    for (column_id i = 0; i < COLUMN_COUNT; i++) {
        reader->has_column[i] = reader->places[i] != ABSENT;
        if (!reader->has_column[i] && (result_columns[i].use == USE_ALWAYS || i == reader->by))
            return tp_fail(error, TACPATH_ERROR_FORMAT,
                           "the header has no column '%s', as the results of `tacpath batch` do",
                           result_columns[i].name);
    }
    reader->decimal_mark = '\0';
    return TACPATH_OK;
}

static const char *text_of(const result_reader *reader, const sheet_row *row, column_id wanted)
{
    const char *text = sheet_text(row, reader->places[wanted]);
    /* R writes NA for an empty field, but a label may really be NA. */
    return wanted != COLUMN_LABEL && strcmp(text, "NA") == 0 ? "" : text;
}

static tacpath_status refuse_number(column_id at, const char *text, const char *why,
                                    tacpath_error *error)
{
    return tp_fail(error, TACPATH_ERROR_FORMAT, "%s is '%.*s', %s", result_columns[at].name,
                   TP_QUOTE(tp_span_of(text)), why);
}

/* Digits, with the marks and the no-break spaces that locales put between them. */
static bool looks_grouped(const char *text)
{
    return tp_is_digit(*text) && !text[strspn(text, "0123456789.,' \u00a0\u202f\u2019")];
}

/* NaN for an empty field. */
static tacpath_status read_number(result_reader *reader, const sheet_row *row, column_id at,
                                  double *value, tacpath_error *error)
{
    static const char grouped[] =
        "which may have a thousands separator: save the numbers without one";
    const char *text = text_of(reader, row, at);
    const column_content content = result_columns[at].content;
    const bool may_be_negative = content == CONTENT_INDEX || content == CONTENT_COORDINATE;
    const bool whole = may_be_negative || content == CONTENT_COUNT;
    *value = NAN;
    if (!*text || tp_same_word(text, "nan"))
        return TACPATH_OK;
    const char *mark = strpbrk(text, ".,");
    if (!sheet_number(row, reader->places[at], value))
        return refuse_number(at, text, looks_grouped(text) ? grouped : "which is not a number",
                             error);
    if (mark && !reader->decimal_mark)
        reader->decimal_mark = *mark;
    if (mark && (*mark != reader->decimal_mark || (whole && strlen(mark) == 4)))
        return refuse_number(at, text, grouped, error);
    if (whole && *value != floor(*value))
        return refuse_number(at, text, "which is not a whole number", error);
    if (fabs(*value) > (content == CONTENT_COORDINATE ? INT32_MAX : 1e18) ||
        (!may_be_negative && *value != 0 && *value < 1e-9))
        return refuse_number(at, text, "which is out of range", error);
    return TACPATH_OK;
}

static bool read_status(const char *text, row_status *status)
{
    for (*status = ROW_FOUND; *status <= ROW_INVALID; ++*status) {
        if (tp_span_is(tp_trim(tp_span_of(text)), row_status_name(*status)))
            return true;
    }
    return false;
}

static tacpath_status check_width(const result_reader *reader, const sheet_row *row,
                                  tacpath_error *error)
{
    size_t count = row->count;
    while (count > reader->width && !*row->fields[count - 1])
        count--;
    if (count == reader->width)
        return TACPATH_OK;
    return tp_fail(error, TACPATH_ERROR_FORMAT, "the header has %zu fields but this row has %zu%s",
                   reader->width, count, count < reader->width ? ": is it cut short?" : "");
}

/* Into its member of `into`. A column that is absent reads as an empty field. */
static tacpath_status read_field(result_reader *reader, const sheet_row *row, column_id at,
                                 result_row *into, tacpath_error *error)
{
    const column_content content = result_columns[at].content;
    void *member = (char *)into + result_columns[at].offset;
    if (content == CONTENT_TEXT || content == CONTENT_PATH || content == CONTENT_WORDS)
        *(const char **)member = text_of(reader, row, at);
    if (content < CONTENT_INDEX)
        return TACPATH_OK;
    /* Other programs write inf or -1 for the cost of no path. */
    const bool is_void = at == COLUMN_COST && into->status == ROW_NO_PATH;
    double value = NAN;
    if (!is_void && read_number(reader, row, at, &value, error) != TACPATH_OK)
        return error->status;
    if (content == CONTENT_INDEX || content == CONTENT_COUNT)
        *(int64_t *)member = isnan(value) ? -1 : (int64_t)value;
    else if (content == CONTENT_COORDINATE)
        *(int32_t *)member = isnan(value) ? -1 : (int32_t)value;
    else
        *(double *)member = value;
    return TACPATH_OK;
}

static tacpath_status read_result(result_reader *reader, const sheet_row *row, row_status status,
                                  tacpath_error *error)
{
    result item = {
        .row.status = status, .group = "", .has_column = reader->has_column, .line = row->line};
    for (column_id i = 0; i < COLUMN_COUNT; i++)
        if (read_field(reader, row, i, &item.row, error) != TACPATH_OK)
            return error->status;
    if (!*item.row.search)
        return tp_fail(error, TACPATH_ERROR_FORMAT, "the row names no search");
    char bucket[32];
    if (reader->by == COLUMN_BUCKET && item.row.bucket != -1) {
        snprintf(bucket, sizeof bucket, "%" PRId64, item.row.bucket);
        item.group = bucket;
    } else if (reader->by != COLUMN_BUCKET && reader->by != COLUMN_COUNT) {
        item.group = text_of(reader, row, reader->by);
    }
    return reader->visitor(reader->context, &item, error);
}

static tacpath_status fail_without_header(tacpath_error *error)
{
    return tp_fail(error, TACPATH_ERROR_FORMAT,
                   "not the results of `tacpath batch`: no header starts map,case,bucket,search");
}

static tacpath_status visit_row(void *context, const sheet_row *row, tacpath_error *error)
{
    result_reader *reader = context;
    if (reader->width == 0) {
        if (is_header(row))
            return read_header(reader, row, error);
        return row->line > MOST_TITLE_LINES ? fail_without_header(error) : TACPATH_IN_PROGRESS;
    }
    const char *status_text = text_of(reader, row, COLUMN_STATUS);
    row_status status;
    const bool is_result = read_status(status_text, &status);
    if (!is_result && sheet_row_is_empty(row))
        return TACPATH_OK;
    if (!is_result && is_header(row)) /* files joined end to end */
        return read_header(reader, row, error);
    if (check_width(reader, row, error) != TACPATH_OK)
        return error->status;
    if (!*status_text)
        return tp_fail(error, TACPATH_ERROR_FORMAT,
                       "the row has no status: remove totals and notes from among the results");
    if (!is_result)
        return tp_fail(error, TACPATH_ERROR_FORMAT,
                       "status is '%.*s', not found, no-path, partial, stuck or invalid",
                       TP_QUOTE(tp_span_of(status_text)));
    return read_result(reader, row, status, error);
}

tacpath_status results_load(const char *path, const char *by, result_visitor visitor, void *context,
                            tacpath_error *error)
{
    result_reader reader = {
        .by = by ? column_named(by) : COLUMN_COUNT, .visitor = visitor, .context = context};
    const tacpath_status status = sheet_load(path, visit_row, &reader, error);
    return status == TACPATH_OK && reader.width == 0 ? fail_without_header(error) : status;
}
