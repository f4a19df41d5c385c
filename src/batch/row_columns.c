/* The columns of a result row, as CSV and as JSON. New ones go at the end. */
#include "batch/row.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/array.h"
#include "base/number.h"
#include "base/text.h"
#include "formats/csv.h"

typedef enum column_type {
    TEXT,       /* const char * */
    PATH,       /* const char * */
    WORDS,      /* const char *, for a shell */
    NOTE,       /* char[] */
    STATUS,     /* row_status */
    VERSION,    /* not stored */
    COUNT,      /* int64_t */
    COORDINATE, /* int32_t */
    COST,       /* double */
    BOUND,      /* double */
    TIME        /* double */
} column_type;

typedef struct column {
    const char *name;
    column_type type;
    size_t offset;
} column;

static const column columns[] = {
    {"map", PATH, offsetof(result_row, map)},
    {"case", COUNT, offsetof(result_row, case_number)},
    {"bucket", COUNT, offsetof(result_row, bucket)},
    {"search", TEXT, offsetof(result_row, search)},
    {"start_x", COORDINATE, offsetof(result_row, start.x)},
    {"start_y", COORDINATE, offsetof(result_row, start.y)},
    {"goal_x", COORDINATE, offsetof(result_row, goal.x)},
    {"goal_y", COORDINATE, offsetof(result_row, goal.y)},
    {"status", STATUS, offsetof(result_row, status)},
    {"cost", COST, offsetof(result_row, cost)},
    {"best_cost", COST, offsetof(result_row, best_cost)},
    {"published", COST, offsetof(result_row, published)},
    {"bound", BOUND, offsetof(result_row, bound)},
    {"steps", COUNT, offsetof(result_row, steps)},
    {"length", COST, offsetof(result_row, length)},
    {"exposure", COUNT, offsetof(result_row, exposure)},
    {"expanded", COUNT, offsetof(result_row, expanded)},
    {"reopened", COUNT, offsetof(result_row, reopened)},
    {"generated", COUNT, offsetof(result_row, generated)},
    {"time_us", TIME, offsetof(result_row, time_us)},
    {"prepare_us", TIME, offsetof(result_row, prepare_us)},
    {"note", NOTE, offsetof(result_row, note)},
    {"source", PATH, offsetof(result_row, source)},
    {"settings", WORDS, offsetof(result_row, settings)},
    {"label", TEXT, offsetof(result_row, label)},
    {"version", VERSION, 0},
};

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
    /* The nearest six decimals, which keep a bound given as 1.1, unless they fall short. */
    double millionths = round(bound * 1e6);
    if (millionths / 1e6 < bound)
        millionths += 1;
    double rounded = bound < 1e9 ? millionths / 1e6 : ceil(bound);
    snprintf(shown.text, sizeof shown.text, "%s", tp_format_number(rounded).text);
    return shown;
}

static cell read_cell(const result_row *row, const column *which)
{
    const void *value = (const char *)row + which->offset;
    cell found = {NULL, ""};
    switch (which->type) {
    case TEXT:
    case PATH:
    case WORDS:
        found.text = *(const char *const *)value;
        break;
    case NOTE:
        found.text = value;
        break;
    case STATUS:
        found.text = row_status_name(*(const row_status *)value);
        break;
    case VERSION:
        found.text = tacpath_version();
        break;
    case COUNT:
        if (*(const int64_t *)value >= 0)
            snprintf(found.number, sizeof found.number, "%" PRId64, *(const int64_t *)value);
        break;
    case COORDINATE:
        snprintf(found.number, sizeof found.number, "%" PRId32, *(const int32_t *)value);
        break;
    case COST:
    case TIME:
        if (fabs(*(const double *)value) < 1e20)
            snprintf(found.number, sizeof found.number, "%.*f", which->type == COST ? 6 : 2,
                     *(const double *)value);
        break;
    case BOUND:
        memcpy(found.number, row_format_bound(*(const double *)value).text, sizeof found.number);
        break;
    }
    if (found.text && !*found.text)
        found.text = NULL;
    return found;
}

void row_write_csv_header(FILE *stream)
{
    for (size_t i = 0; i < TP_COUNT(columns); i++)
        fprintf(stream, "%s%c", columns[i].name, i + 1 < TP_COUNT(columns) ? ',' : '\n');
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
    for (size_t i = 0; i < TP_COUNT(columns); i++) {
        cell field = read_cell(row, &columns[i]);
        if (!field.text)
            fputs(field.number, stream);
        else if (columns[i].type == PATH)
            write_path(stream, field.text);
        else if (columns[i].type == WORDS)
            sheet_write_words(stream, field.text);
        else
            sheet_write_text(stream, field.text);
        putc(i + 1 < TP_COUNT(columns) ? ',' : '\n', stream);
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

void row_write_json(FILE *stream, const result_row *row, const tacpath_point *route, size_t count)
{
    putc('{', stream);
    for (size_t i = 0; i < TP_COUNT(columns); i++) {
        cell field = read_cell(row, &columns[i]);
        fprintf(stream, "\"%s\": ", columns[i].name);
        if (field.text)
            write_json_string(stream, field.text);
        else
            fputs(*field.number ? field.number : "null", stream);
        fputs(", ", stream);
    }
    fputs("\"path\": [", stream);
    for (size_t i = 0; route && i < count; i++)
        fprintf(stream, "%s[%" PRId32 ", %" PRId32 "]", i ? ", " : "", route[i].x, route[i].y);
    fputs("]}\n", stream);
}
