/* Text in CSV that stays text when a spreadsheet opens it. */
#include "formats/csv.h"

#include <string.h>

/* Looks past guards too, so that text which starts with one of its own comes back unchanged. */
static bool needs_guard(const char *text)
{
    const char first = text[strspn(text, "' \n")];
    return first != '\0' && strchr("=+-@\t\r", first) != NULL;
}

const char *sheet_text(const sheet_row *row, size_t index)
{
    const char *text = index < row->count ? row->fields[index] : "";
    return text + ((text[0] == '\'' || text[0] == ' ') && needs_guard(text));
}

static void write_field(FILE *stream, const char *text, char guard)
{
    const size_t length = strlen(text);
    const bool guarded = needs_guard(text);
    const bool quoted =
        guarded || strpbrk(text, "\",;\t\r\n") || tp_trim((tp_span){text, length}).length != length;
    if (quoted)
        putc('"', stream);
    if (guarded)
        putc(guard, stream);
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        const size_t size = tp_utf8_decode(text + at, length - at, &character);
        if (size == 0)
            fputs("\xef\xbf\xbd", stream);
        else if (character == '"')
            fputs("\"\"", stream);
        else
            fwrite(text + at, 1, size, stream);
        at += size > 0 ? size : 1;
    }
    if (quoted)
        putc('"', stream);
}

void sheet_write_text(FILE *stream, const char *text)
{
    write_field(stream, text, '\'');
}

void sheet_write_words(FILE *stream, const char *words)
{
    write_field(stream, words, strncmp(words, "--", 2) == 0 ? ' ' : '\'');
}
