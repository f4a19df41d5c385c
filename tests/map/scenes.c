#include "map/scenes.h"

#include "base/lines.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

tacpath_map *try_scene(const char *text, const char *overrides, tacpath_error *error)
{
    tp_span rest = tp_span_of(text);
    return tacpath_map_read(tp_read_span, &rest, overrides, error);
}

tacpath_map *read_scene(const char *text)
{
    tacpath_error error;
    tacpath_map *map = try_scene(text, NULL, &error);
    if (!map)
        fail_msg("line %d: %s\n%s", error.line, error.message, text);
    return map;
}

static bool write_stream(void *stream, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, stream) == size;
}

char *write_scene(const tacpath_map *map)
{
    char *text;
    size_t length;
    FILE *stream = open_memstream(&text, &length);
    assert_non_null(stream);
    assert_ok(tacpath_map_write(map, write_stream, stream, NULL));
    assert_int_equal(fclose(stream), 0);
    return text;
}

void assert_scene(const tacpath_map *map, const char *expected)
{
    assert_non_null(map);
    char *text = write_scene(map);
    assert_string_equal(text, expected);
    free(text);
}

void assert_error(const tacpath_error *error, tacpath_status status, int32_t line,
                  const char *words)
{
    if (error->status != status || error->line != line || !strstr(error->message, words))
        fail_msg("wanted status %d, line %d and '%s'; got %d, %d and '%s'", status, line, words,
                 error->status, error->line, error->message);
}

ptrdiff_t read_endless(void *input, void *buffer, size_t size)
{
    struct endless_input *endless = input;
    const size_t head = strlen(endless->head), body = strlen(endless->body);
    tp_span rest =
        tp_span_of(endless->given < head ? endless->head + endless->given
                                         : endless->body + (endless->given - head) % body);
    const ptrdiff_t count = tp_read_span(&rest, buffer, size);
    endless->given += (size_t)count;
    return count;
}
