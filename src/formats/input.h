/* A file or a pipe whose first bytes can be looked at before it is read. */
#ifndef FORMATS_INPUT_H
#define FORMATS_INPUT_H

#include <stdio.h>

#include "base/text.h"
#include "tacpath.h"

enum { INPUT_HEAD_SIZE = 1 << 16 };

typedef struct input {
    const char *path; /* borrowed */
    tp_span head;     /* the whole file if it is shorter than INPUT_HEAD_SIZE */
    tp_span unread;   /* of the head, or of what was read ahead */
    FILE *stream;     /* NULL if the head is all there is */
    char *buffer, *ahead;
    size_t taken; /* from the stream */
    bool is_pipe; /* or anything else that has no size */
    /*
     * Set it for a slow parser. Once a pipe has proved long, the rest is taken into memory, so an
     * endless one meets the limit on size as fast as it can be read, not parsed.
     */
    bool reads_ahead;
    tacpath_error ahead_error;
} input;

bool is_standard_stream(const char *path);

/* "-" is standard input. After a failure there is nothing to close. */
tacpath_status input_open(input *in, const char *path, tacpath_error *error);
/* Reads bytes that are already in memory, and borrows them. */
input input_of_span(const char *path, tp_span bytes);
void input_close(input *in);

/* A tacpath_reader, whose context is an input. It returns less than `size` only at the end. */
ptrdiff_t input_read(void *in, void *buffer, size_t size);
/* A parser's status, unless reading ahead failed: then that status, and its cause in `error`. */
tacpath_status input_outcome(const input *in, tacpath_status status, tacpath_error *error);

#endif
