/* A result row as CSV and as JSON. */
#include "batch/row.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "formats/csv.h"

/* One field of one row. With neither text nor a number it is empty. */
typedef struct cell {
    const char *text;
    char number[32];
} cell;

row_bound_text row_format_bound(double bound)
{
    row_bound_text shown = {""};
    if (!isfinite(bound))
        return shown;
    /* Rounding to the nearest keeps 1.1 as 1.1. If that understates the bound, round up. */
    double millionths = round(bound * 1e6);
    if (millionths / 1e6 < bound)
        millionths += 1;
    double rounded = bound < 1e9 ? millionths / 1e6 : ceil(bound);
    snprintf(shown.text, sizeof shown.text, "%s", tp_format_number(rounded).text);
    return shown;
}

static cell read_cell(const result_row *row, const result_column *which)
{
    const void *value = (const char *)row + which->offset;
    cell found = {NULL, ""};
    switch (which->content) {
    case CONTENT_TEXT:
    case CONTENT_PATH:
    case CONTENT_WORDS:
        found.text = *(const char *const *)value;
        break;
    case CONTENT_NOTE:
        found.text = value;
        break;
    case CONTENT_STATUS:
        found.text = row_status_name(*(const row_status *)value);
        break;
    case CONTENT_VERSION:
        found.text = tacpath_version();
        break;
    case CONTENT_INDEX:
    case CONTENT_COUNT:
        if (*(const int64_t *)value >= 0)
            snprintf(found.number, sizeof found.number, "%" PRId64, *(const int64_t *)value);
        break;
    case CONTENT_COORDINATE:
        snprintf(found.number, sizeof found.number, "%" PRId32, *(const int32_t *)value);
        break;
    case CONTENT_COST:
    case CONTENT_TIME:
        if (fabs(*(const double *)value) < 1e20)
            snprintf(found.number, sizeof found.number, "%.*f",
                     which->content == CONTENT_COST ? 6 : 2, *(const double *)value);
        break;
    case CONTENT_BOUND:
        memcpy(found.number, row_format_bound(*(const double *)value).text, sizeof found.number);
        break;
    }
    if (found.text && !*found.text)
        found.text = NULL;
    return found;
}

void row_write_csv_header(FILE *stream)
{
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        fprintf(stream, "%s%c", result_columns[i].name, i + 1 < COLUMN_COUNT ? ',' : '\n');
}

/* "./" keeps a spreadsheet from running the name, and unlike an apostrophe it leaves a path. */
static void write_path(FILE *stream, const char *path)
{
    char guarded[4096];
    if (strchr("=+-@' \t\r\n", *path) && strcmp(path, "-") != 0 &&
        (size_t)snprintf(guarded, sizeof guarded, "./%s", path) < sizeof guarded)
        path = guarded;
    sheet_write_text(stream, path);
}

void row_write_csv(FILE *stream, const result_row *row)
{
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        cell field = read_cell(row, &result_columns[i]);
        if (!field.text)
            fputs(field.number, stream);
        else if (result_columns[i].content == CONTENT_PATH)
            write_path(stream, field.text);
        else if (result_columns[i].content == CONTENT_WORDS)
            sheet_write_words(stream, field.text);
        else
            sheet_write_text(stream, field.text);
        putc(i + 1 < COLUMN_COUNT ? ',' : '\n', stream);
    }
}

/* Whatever a terminal might obey is escaped, and bytes that are not UTF-8 become U+FFFD. */
static void write_json_string(FILE *stream, const char *text)
{
    putc('"', stream);
    for (size_t left = strlen(text), size; left > 0; text += size, left -= size) {
        uint32_t character;
        size = tp_utf8_decode(text, left, &character);
        if (size == 0) {
            fputs("\\ufffd", stream);
            size = 1;
        } else if (character == '"' || character == '\\') {
            fprintf(stream, "\\%c", (char)character);
        } else if (character < ' ' || tp_is_control(character)) {
            fprintf(stream, "\\u%04" PRIx32, character);
        } else {
            fwrite(text, 1, size, stream);
        }
    }
    putc('"', stream);
}

/* The cells may be NULL. */
static void write_json_cells(FILE *stream, const char *key, const tacpath_point *cells,
                             size_t count)
{
    fprintf(stream, "\"%s\": [", key);
    for (size_t i = 0; cells && i < count; i++)
        fprintf(stream, "%s[%" PRId32 ", %" PRId32 "]", i ? ", " : "", cells[i].x, cells[i].y);
    putc(']', stream);
}

void row_write_json(FILE *stream, const result_row *row, const tacpath_point *line,
                    const tacpath_point *route, size_t count)
{
    putc('{', stream);
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        cell field = read_cell(row, &result_columns[i]);
        fprintf(stream, "\"%s\": ", result_columns[i].name);
        if (field.text)
            write_json_string(stream, field.text);
        else
            fputs(*field.number ? field.number : "null", stream);
        fputs(", ", stream);
    }
    write_json_cells(stream, "line", line, row->corners > 0 ? (size_t)row->corners : 0);
    fputs(", ", stream);
    write_json_cells(stream, "path", route, count);
    fputs("}\n", stream);
}
