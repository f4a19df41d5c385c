#include "formats/input.h"

#include "base/alloc.h"
#include "base/error.h"
#include "base/lines.h"
#include "formats/store.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum { LONG_PIPE_SIZE = 1 << 23, AHEAD_CHUNK_SIZE = 1 << 16 };

bool is_standard_stream(const char *path)
{
    return strcmp(path, "-") == 0;
}

static ptrdiff_t take(input *in, void *buffer, size_t size)
{
    const ptrdiff_t count = tp_read_stream(in->stream, buffer, size);
    in->taken += count > 0 ? (size_t)count : 0;
    return count;
}

static tacpath_status read_head(input *in, tacpath_error *error)
{
    struct stat facts;
    in->is_pipe = fstat(fileno(in->stream), &facts) != 0 || !S_ISREG(facts.st_mode);
    if (!in->is_pipe && facts.st_size > TP_MAX_FILE_SIZE)
        return tp_fail_too_large(error);

    in->buffer = tp_resize(NULL, INPUT_HEAD_SIZE, 1);
    if (!in->buffer)
        return tp_fail_memory(error);
    const ptrdiff_t count = take(in, in->buffer, INPUT_HEAD_SIZE);
    if (count < 0)
        return tp_fail_system(error, "read", errno);
    in->head = in->unread = (tp_span){in->buffer, (size_t)count};
    return TACPATH_OK;
}

tacpath_status input_open(input *in, const char *path, tacpath_error *error)
{
    *in = (input){.path = path, .stream = is_standard_stream(path) ? stdin : fopen(path, "rb")};
    if (!in->stream)
        return tp_fail_system(error, "open", errno);
    const tacpath_status status = read_head(in, error);
    if (status != TACPATH_OK)
        input_close(in);
    return status;
}

input input_of_span(const char *path, tp_span bytes)
{
    const tp_span head = {bytes.text,
                          bytes.length < INPUT_HEAD_SIZE ? bytes.length : INPUT_HEAD_SIZE};
    return (input){.path = path, .head = head, .unread = bytes};
}

void input_close(input *in)
{
    if (in->stream && in->stream != stdin)
        fclose(in->stream);
    tp_free(in->buffer);
    tp_free(in->ahead);
    *in = (input){0};
}

static tacpath_status read_ahead(input *in, tacpath_error *error)
{
    row_store rest = {0};
    char chunk[AHEAD_CHUNK_SIZE];
    ptrdiff_t count;
    while ((count = take(in, chunk, sizeof chunk)) > 0 && in->taken <= TP_MAX_FILE_SIZE)
        store_append(&rest, chunk, (size_t)count);
    in->reads_ahead = false;
    in->ahead = rest.bytes;
    in->unread = (tp_span){rest.bytes, rest.size};
    if (count != 0)
        return count < 0 ? tp_fail_system(error, "read", errno) : tp_fail_too_large(error);
    return rest.lost ? tp_fail_memory(error) : TACPATH_OK;
}

ptrdiff_t input_read(void *in, void *buffer, size_t size)
{
    input *from = in;
    if (from->reads_ahead && from->is_pipe && from->taken >= LONG_PIPE_SIZE)
        from->ahead_error.status = read_ahead(from, &from->ahead_error);
    if (from->ahead_error.status != TACPATH_OK)
        return -1;
    const ptrdiff_t early = tp_read_span(&from->unread, buffer, size);
    if ((size_t)early == size || !from->stream || feof(from->stream))
        return early;
    const ptrdiff_t late = take(from, (char *)buffer + early, size - (size_t)early);
    return late < 0 ? late : early + late;
}

tacpath_status input_outcome(const input *in, tacpath_status status, tacpath_error *error)
{
    if (in->ahead_error.status == TACPATH_OK)
        return status;
    *error = in->ahead_error;
    return error->status;
}
