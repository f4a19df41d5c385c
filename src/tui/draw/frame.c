#include "tui/draw/frame.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/text.h"

enum { TEXT_SIZE = 4352 };

bool frame_reset(frame *self, tacpath_point size, look style)
{
    const tacpath_area whole = {0, 0, size.x, size.y};
    glyph *glyphs = tp_resize(self->glyphs, area_size(whole), sizeof *glyphs);
    if (!glyphs)
        return false;
    *self = (frame){size, style, glyphs};
    for (size_t index = 0; index < area_size(whole); index++)
        glyphs[index] = (glyph){' ', tone_ink(TONE_PLAIN, style)};
    return true;
}

void frame_free(frame *self)
{
    tp_free(self->glyphs);
    *self = (frame){0};
}

static uint32_t ascii_likeness(uint32_t character)
{
    static const struct {
        uint32_t symbol;
        char plain;
    } likenesses[] = {{U'─', '-'}, {U'│', '|'}, {U'╭', '+'}, {U'╮', '+'}, {U'╰', '+'}, {U'╯', '+'},
                      {U'█', '#'}, {U'·', '.'}, {U'▸', '>'}, {U'▾', 'v'}, {U'◂', '<'}, {U'▴', '^'},
                      {U'━', '='}, {U'╸', '-'}, {U'▏', '|'}, {U'▔', '-'}};
    for (size_t index = 0; index < TP_COUNT(likenesses); index++)
        if (likenesses[index].symbol == character)
            return (uint32_t)likenesses[index].plain;
    return '?';
}

void frame_put(frame *self, tacpath_point place, glyph drawn)
{
    const tacpath_area whole = {0, 0, self->size.x, self->size.y};
    if (!area_holds(whole, place))
        return;
    if (drawn.character > '~' && !self->look.unicode)
        drawn.character = ascii_likeness(drawn.character);
    glyph *target = &self->glyphs[area_index(whole, place)];
    /* Half of a wide character cannot stay. */
    if (target->character == 0 && place.x > 0)
        target[-1].character = ' ';
    if (place.x + 1 < self->size.x && target[1].character == 0)
        target[1].character = ' ';
    *target = drawn;
}

void frame_cover(frame *self, tacpath_area area, glyph drawn)
{
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            frame_put(self, (tacpath_point){x, y}, drawn);
}

pen pen_on(frame *sheet, tacpath_area area, tone paper)
{
    const pen self = {.sheet = sheet, .area = area, .paper = tone_ink(paper, sheet->look)};
    frame_cover(sheet, area, (glyph){' ', self.paper});
    return self;
}

int32_t pen_room(const pen *self)
{
    return self->area.width - self->at.x;
}

void pen_newline(pen *self)
{
    self->at = (tacpath_point){0, self->at.y + 1};
}

void pen_put(pen *self, glyph drawn)
{
    const tacpath_point place = {self->area.x + self->at.x, self->area.y + self->at.y};
    if (area_holds(self->area, place))
        frame_put(self->sheet, place, drawn);
    self->at.x++;
}

/* Takes one character off the text, and returns how many columns it needs. */
static int32_t take_character(tp_span *text, look style, uint32_t *character)
{
    const size_t size = tp_utf8_decode(text->text, text->length, character);
    text->text += size ? size : 1;
    text->length -= size ? size : 1;
    if (size == 0 || tp_is_control(*character))
        *character = '?';
    const int width = style.unicode ? wcwidth((wchar_t)*character) : 1;
    if (width < 0)
        *character = '?';
    return width < 0 ? 1 : width;
}

static int32_t span_width(tp_span text, look style)
{
    int32_t width = 0;
    for (uint32_t character; text.length > 0;)
        width += take_character(&text, style, &character);
    return width;
}

int32_t text_width(const char *text, look style)
{
    return span_width(tp_span_of(text), style);
}

/* With an indent of -1, what does not fit the line is cut off. */
static void write_span(pen *self, tone which, tp_span text, int32_t indent)
{
    ink mixed = tone_ink(which, self->sheet->look);
    if (mixed.fore == NO_COLOUR)
        mixed.fore = self->paper.fore;
    if (mixed.back == NO_COLOUR)
        mixed.back = self->paper.back;
    mixed.flags |= self->paper.flags;
    while (text.length > 0) {
        uint32_t character;
        const int32_t width = take_character(&text, self->sheet->look, &character);
        if (indent >= 0 && width > pen_room(self))
            self->at = (tacpath_point){indent, self->at.y + 1};
        if (width > 0)
            pen_put(self, (glyph){width > pen_room(self) ? ' ' : character, mixed});
        if (width > 1)
            pen_put(self, (glyph){0, mixed});
    }
}

static void wrap(pen *self, tone which, int32_t indent, const char *text)
{
    tp_span rest = tp_span_of(text), word;
    for (bool first = true; (word = tp_next_word(&rest)).length > 0; first = false) {
        const int32_t width = span_width(word, self->sheet->look);
        if (self->at.x > indent && width + !first > pen_room(self))
            self->at = (tacpath_point){indent, self->at.y + 1};
        else if (!first)
            write_span(self, which, tp_span_of(" "), -1);
        write_span(self, which, word, indent);
    }
}

int32_t text_rows(const char *text, int32_t width, look style)
{
    frame nowhere = {.look = style};
    pen dry = {.sheet = &nowhere, .area = {0, 0, width, 0}};
    wrap(&dry, TONE_PLAIN, 0, text);
    return dry.at.y + 1;
}

#define FORMAT_TEXT(text, format)                         \
    do {                                                  \
        va_list arguments;                                \
        va_start(arguments, format);                      \
        vsnprintf(text, sizeof(text), format, arguments); \
        va_end(arguments);                                \
    } while (0)

void pen_print(pen *self, tone which, const char *format, ...)
{
    char text[TEXT_SIZE];
    FORMAT_TEXT(text, format);
    write_span(self, which, tp_span_of(text), -1);
}

void pen_wrap(pen *self, tone which, int32_t indent, const char *format, ...)
{
    char text[TEXT_SIZE];
    FORMAT_TEXT(text, format);
    wrap(self, which, indent, text);
}

void pen_heading(pen *self, const char *format, ...)
{
    char text[TEXT_SIZE];
    FORMAT_TEXT(text, format);
    pen_print(self, TONE_HEADING, "%s ", text);
    while (pen_room(self) > 0)
        pen_print(self, TONE_FAINT, "─");
    pen_newline(self);
}
