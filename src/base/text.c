#include "base/text.h"

#include "base/alloc.h"

#include <string.h>

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

size_t tp_utf8_decode(const char *text, size_t length, uint32_t *character)
{
    static const uint32_t least_of_size[] = {0, 0, 0x80, 0x800, 0x10000};
    if (length == 0)
        return 0;
    const uint32_t lead = (unsigned char)text[0];
    if (lead < 0x80) {
        *character = lead;
        return 1;
    }
    const size_t size = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead < 0xc0 || lead > 0xf4 || size > length)
        return 0;
    uint32_t value = lead & (0x7fU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation(text[i]))
            return 0;
        value = value << 6 | ((unsigned char)text[i] & 0x3fU);
    }
    if (value < least_of_size[size] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff))
        return 0;
    *character = value;
    return size;
}

bool tp_is_utf8(const char *text, size_t length)
{
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        at += tp_utf8_decode(text + at, length - at, &character);
        if (character == 0)
            return false;
    }
    return true;
}

size_t tp_utf8_prefix(const char *text, size_t length, size_t most)
{
    if (length <= most)
        return length;
    while (most > 0 && is_continuation(text[most]))
        most--;
    return most;
}

bool tp_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character <= 0x9f) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

size_t tp_safe_text(char *buffer, size_t size, const char *text)
{
    const size_t length = strlen(text);
    size_t copied = 0;
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        const size_t taken = tp_utf8_decode(text + at, length - at, &character);
        const bool safe = !tp_is_control(character);
        const size_t given = safe ? taken : 1;
        if (copied + given >= size)
            break;
        memmove(buffer + copied, safe ? text + at : "?", given);
        copied += given;
        at += taken > 0 ? taken : 1;
    }
    buffer[copied] = '\0';
    return copied;
}

bool tp_same_word(const char *one, const char *other)
{
    return tp_span_is(tp_span_of(one), other);
}

bool tp_span_is(tp_span span, const char *word)
{
    for (size_t i = 0; i < span.length; i++) {
        if (word[i] == '\0' || tp_lower(span.text[i]) != tp_lower(word[i]))
            return false;
    }
    return word[span.length] == '\0';
}

tp_span tp_span_of(const char *text)
{
    return (tp_span){text, strlen(text)};
}

static tp_span skip_blanks(tp_span span)
{
    while (span.length > 0 && tp_is_blank(span.text[0])) {
        span.text++;
        span.length--;
    }
    return span;
}

tp_span tp_trim(tp_span span)
{
    span = skip_blanks(span);
    while (span.length > 0 && tp_is_blank(span.text[span.length - 1]))
        span.length--;
    return span;
}

tp_span tp_next_word(tp_span *rest)
{
    const tp_span span = skip_blanks(*rest);
    size_t length = 0;
    while (length < span.length && !tp_is_blank(span.text[length]))
        length++;
    *rest = (tp_span){span.text + length, span.length - length};
    return (tp_span){span.text, length};
}

tp_span tp_next_item(tp_span *rest, char separator)
{
    const tp_span all = rest->text ? *rest : tp_span_of("");
    const char *end = memchr(all.text, separator, all.length);
    if (!end) {
        *rest = (tp_span){0};
        return all;
    }
    const size_t length = (size_t)(end - all.text);
    *rest = (tp_span){end + 1, all.length - length - 1};
    return (tp_span){all.text, length};
}

char *tp_copy_text(const char *text)
{
    return tp_copy_span(tp_span_of(text));
}

char *tp_copy_span(tp_span span)
{
    char *copy = tp_allocate(span.length + 1, 1);
    if (copy)
        memcpy(copy, span.text, span.length);
    return copy;
}
