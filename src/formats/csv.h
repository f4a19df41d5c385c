/* CSV and TSV as spreadsheets write them, through libcsv, which owns the prefix csv_. */
#ifndef FORMATS_CSV_H
#define FORMATS_CSV_H

#include <stdio.h>

#include "base/text.h"
#include "tacpath.h"

/* Valid during the visit. */
typedef struct sheet_row {
    const char *const *fields; /* UTF-8; trimmed unless quoted */
    size_t count;              /* at least 1: blank lines are not visited */
    int32_t line;              /* where the row starts */
    char separator;            /* tab, else semicolon, else comma, else space */
    tp_span text;              /* its line as written; the last, if it spans several */
} sheet_row;

/*
 * Return TACPATH_IN_PROGRESS for each row above the table, such as a title: those are split one
 * line at a time, each by its own separator, and may hold stray quotes. The first TACPATH_OK fixes
 * the separator and makes quoting strict. A failure ends the reading, and gets the row's line if
 * it has none. `error` is never NULL.
 */
typedef tacpath_status (*sheet_visitor)(void *context, const sheet_row *row, tacpath_error *error);

/* Streams the rows, keeping one at a time. */
tacpath_status sheet_read(tacpath_reader reader, void *reader_context, sheet_visitor visitor,
                          void *visitor_context, tacpath_error *error);
/* The same for a path, or "-" for standard input. Messages omit the path. */
tacpath_status sheet_load(const char *path, sheet_visitor visitor, void *context,
                          tacpath_error *error);

/* The separator that a line would be split by, were it the first of a table. */
char sheet_separator(tp_span line);

static inline tp_span sheet_field(const sheet_row *row, size_t index)
{
    return tp_trim(tp_span_of(row->fields[index]));
}

/* True for a row like ",,,", which spreadsheets leave round a table. */
bool sheet_row_is_empty(const sheet_row *row);
/* A finite number, with a decimal point or a decimal comma. */
bool sheet_parse_number(tp_span text, double *value);
/* The same for a field. False past the row's end. */
bool sheet_number(const sheet_row *row, size_t index, double *value);
/* The text that was given to one of the writers below, less its guard. "" past the row's end. */
const char *sheet_text(const sheet_row *row, size_t index);

/*
 * Writes one field, quoted if it needs to be. Text that a spreadsheet would run as a formula gets
 * an apostrophe in front. Bytes that are not UTF-8 become U+FFFD.
 */
void sheet_write_text(FILE *stream, const char *text);
/* The same for shell words such as "--hug 9,6,3", guarded by a space, which a shell ignores. */
void sheet_write_words(FILE *stream, const char *words);

#endif
