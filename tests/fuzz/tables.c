/* CSV, and the result files that are read through it. */
#include "fuzz/targets.h"

#include "base/alloc.h"
#include "base/lines.h"
#include "formats/csv.h"
#include "report/comparison.h"
#include "report/gather.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static tacpath_status check_row(void *context, const sheet_row *row, tacpath_error *error)
{
    (void)context;
    (void)error;
    REQUIRE(row->count > 0 && row->line > 0);
    for (size_t i = 0; i < row->count; i++)
        REQUIRE(tp_is_utf8(row->fields[i], strlen(row->fields[i])));
    return row->count > 1 ? TACPATH_OK : TACPATH_IN_PROGRESS;
}

static tacpath_status compare_text(void *wanted, const sheet_row *row, tacpath_error *error)
{
    (void)error;
    REQUIRE(row->count == 2 && (!row->fields[1][0] || !strchr("=+-@\t", row->fields[1][0])));
    REQUIRE(row->line == 1 || strcmp(sheet_text(row, 1), wanted) == 0);
    return TACPATH_OK;
}

static void require_text_survives(tp_span bytes)
{
    char *text = tp_copy_span(bytes), *file = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&file, &size);
    REQUIRE(text && stream);
    fputs("case,label\n1,", stream);
    sheet_write_text(stream, text);
    REQUIRE(fclose(stream) == 0);
    tp_span unread = {file, size};
    REQUIRE(sheet_read(tp_read_span, &unread, compare_text, text, NULL) == TACPATH_OK);
    free(file);
    tp_free(text);
}

void fuzz_csv(tp_span bytes)
{
    tacpath_error error = {0};
    tp_span unread = bytes;
    require_sound_outcome(sheet_read(tp_read_span, &unread, check_row, NULL, &error), &error);
    /* Every kind of line end reads back as a newline. */
    if (tp_is_utf8(bytes.text, bytes.length) && !memchr(bytes.text, '\r', bytes.length))
        require_text_survives(bytes);
}

static void ignore_warning(const char *message)
{
    (void)message;
}

static void write_every_form(const comparison *figures)
{
    FILE *sink = fopen("/dev/null", "w");
    REQUIRE(sink != NULL);
    comparison_write_text(figures, sink, 80, true);
    comparison_write_csv(figures, sink);
    comparison_write_markdown(figures, sink);
    comparison_write_latex(figures, sink);
    comparison_write_chart(figures, sink);
    if (comparison_check_chart(figures, true, NULL) == TACPATH_OK)
        comparison_write_tradeoff(figures, sink);
    fclose(sink);
}

void fuzz_results(tp_span bytes)
{
    char path[] = "/tmp/tacpath-fuzz-XXXXXX";
    const int file = mkstemp(path);
    REQUIRE(file >= 0 && write(file, bytes.text, bytes.length) == (ssize_t)bytes.length);
    close(file);

    static const char *const groupings[] = {NULL, "bucket", "map"};
    const char *paths[] = {path}, *culprit = NULL;
    const gather_request request = {
        .paths = paths, .path_count = 1, .by = groupings[bytes.length % 3], .warn = ignore_warning};
    tacpath_error error = {0};
    summary *totals = summary_new(NULL, &error);
    REQUIRE(totals != NULL);
    tacpath_status status = gather_results(totals, &request, &culprit, &error);
    unlink(path);

    comparison figures = {0};
    if (status == TACPATH_OK)
        status = comparison_make(&figures, totals, request.by, &error);
    require_sound_outcome(status, &error);
    if (status == TACPATH_OK)
        write_every_form(&figures);
    comparison_free(&figures);
    summary_free(totals);
}
