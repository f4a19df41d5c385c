#include "formats/input.h"

#include "base/alloc.h"
#include "base/error.h"
#include "base/lines.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

bool is_standard_stream(const char *path)
{
    return strcmp(path, "-") == 0;
}

static tacpath_status read_head(input *in, tacpath_error *error)
{
    struct stat facts;
    if (fstat(fileno(in->stream), &facts) == 0 && S_ISREG(facts.st_mode) &&
        facts.st_size > TP_MAX_FILE_SIZE)
        return tp_fail(error, TACPATH_ERROR_LIMIT, "the file is larger than the limit of 1 GiB");

    in->buffer = tp_resize(NULL, INPUT_HEAD_SIZE, 1);
    if (!in->buffer)
        return tp_fail_memory(error);
    const ptrdiff_t count = tp_read_stream(in->stream, in->buffer, INPUT_HEAD_SIZE);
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
    *in = (input){0};
}

ptrdiff_t input_read(void *in, void *buffer, size_t size)
{
    input *from = in;
    const ptrdiff_t early = tp_read_span(&from->unread, buffer, size);
    if ((size_t)early == size || !from->stream || feof(from->stream))
        return early;
    const ptrdiff_t late =
        tp_read_stream(from->stream, (char *)buffer + early, size - (size_t)early);
    return late < 0 ? late : early + late;
}
