/* UTF-8 text, whatever the locale. */
#ifndef TP_TEXT_H
#define TP_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A piece of someone else's text. It need not end in a NUL. */
typedef struct tp_span {
    const char *text;
    size_t length;
} tp_span;

/* For "%.*s" in a message: no more of a span than leaves room for the rest of the sentence. */
#define TP_QUOTE(span) (int)tp_utf8_prefix((span).text, (span).length, 60), (span).text

/* Reads the first character. Returns its size in bytes, or 0 if there is no valid one. */
size_t tp_utf8_decode(const char *text, size_t length, uint32_t *character);
/* A NUL byte counts as invalid. */
bool tp_is_utf8(const char *text, size_t length);
/* The length of the longest prefix, of at most `most` bytes, that splits no character. */
size_t tp_utf8_prefix(const char *text, size_t length, size_t most);

/* Whether a terminal might obey it rather than show it: C0, C1, line and direction controls. */
bool tp_is_control(uint32_t character);
/*
 * Copies as many whole characters as fit, with '?' for each control character or invalid byte, and
 * a NUL. `size` is at least 1, and `buffer` may be `text` itself. Returns the length of the copy.
 */
size_t tp_safe_text(char *buffer, size_t size, const char *text);

/* Equal but for the case of ASCII letters. */
bool tp_same_word(const char *one, const char *other);
bool tp_span_is(tp_span span, const char *word);

tp_span tp_span_of(const char *text);
/* Without blanks at either end. */
tp_span tp_trim(tp_span span);
/* Takes the next word off `rest`. It is empty if only blanks remain. */
tp_span tp_next_word(tp_span *rest);
/* Takes what stands before the next separator. After the last item, `rest->text` is NULL. */
tp_span tp_next_item(tp_span *rest, char separator);

/* Copies that end in a NUL, for tp_free. NULL if memory runs out. */
char *tp_copy_text(const char *text);
char *tp_copy_span(tp_span span);

static inline bool tp_is_blank(char byte)
{
    return byte == ' ' || byte == '\t';
}

static inline bool tp_is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline bool tp_is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static inline char tp_lower(char byte)
{
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

#endif
