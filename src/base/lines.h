/* Reads UTF-8 text a line at a time, and refuses input that never ends. */
#ifndef TP_LINES_H
#define TP_LINES_H

#include "tacpath.h"

enum {
    TP_MAX_FILE_SIZE = 1 << 30,
    TP_MAX_LINE_LENGTH = 1 << 22, /* 64 bytes for each cell of the widest map */
    TP_MAX_BLANK_LINES = 100000   /* in a row: more than the tallest map has rows */
};

/* For a file past TP_MAX_FILE_SIZE. */
tacpath_status tp_fail_too_large(tacpath_error *error);

typedef struct tp_lines {
    /* The current line, which ends in a NUL and may be changed in place. NULL past the last. */
    char *text;
    size_t length;
    int32_t number; /* from 1; past the last line, still the last line's */

    tacpath_reader reader;
    void *context;
    char *buffer;
    size_t capacity, start, end; /* bytes from `start` to `end` are read but not yet given out */
    size_t total;
    int32_t blank_run;
    bool at_end, after_return;
} tp_lines;

/* Stands before the first line. Close it whatever happens. */
tp_lines tp_lines_open(tacpath_reader reader, void *context);
/*
 * Moves to the next line, or past the last. A line ends in LF, CRLF, CR or the end of the input,
 * and a byte-order mark is dropped. Fails, with the line's number, on a NUL or other bytes that are
 * not UTF-8, and past the limits above.
 */
tacpath_status tp_lines_next(tp_lines *lines, tacpath_error *error);
/* The same, passing over lines of only spaces and tabs. */
tacpath_status tp_lines_next_filled(tp_lines *lines, tacpath_error *error);
void tp_lines_close(tp_lines *lines);

/* Readers. The context is a FILE, or a tp_span (base/text.h) that is used up as it is read. */
ptrdiff_t tp_read_stream(void *stream, void *buffer, size_t size);
ptrdiff_t tp_read_span(void *span, void *buffer, size_t size);

#endif
