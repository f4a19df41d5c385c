#include "tui/terminal/sequence.h"

#include <math.h>
#include <string.h>

#include "tui/geometry.h"

/* The bits of a mouse report's first number, as xterm defines them. */
enum { BUTTON = 3, SHIFT = 4, CONTROL = 16, MOTION = 32, WHEEL = 64, EXTRA = 128 };
enum { NUMBERS = 3, LARGEST_NUMBER = 99999, OLD_OFFSET = 32 };

static sequence_kind mouse_report(const int32_t numbers[NUMBERS], bool released, input *event)
{
    static const int ways[] = {INPUT_UP, INPUT_DOWN, INPUT_LEFT, INPUT_RIGHT};
    const int32_t code = numbers[0];
    if (code < 0 || code & EXTRA || numbers[1] < 1 || numbers[2] < 1)
        return SEQUENCE_IGNORED;
    *event = (input){.place = {numbers[1] - 1, numbers[2] - 1},
                     .right_button = (code & BUTTON) == 2,
                     .control = code & CONTROL};
    if (code & WHEEL) {
        event->kind = INPUT_WHEEL;
        event->key = ways[(code & BUTTON) | (code & SHIFT ? 2 : 0)];
        return released ? SEQUENCE_IGNORED : SEQUENCE_INPUT;
    }
    if (released || (code & BUTTON) == BUTTON)
        event->kind = INPUT_RELEASE;
    else
        event->kind = code & MOTION ? INPUT_DRAG : INPUT_PRESS;
    return SEQUENCE_INPUT;
}

sequence_kind sequence_read(int (*next_byte)(void), input *event)
{
    static const int arrows[] = {INPUT_UP, INPUT_DOWN, INPUT_RIGHT, INPUT_LEFT};
    int32_t numbers[NUMBERS] = {0};
    int byte = next_byte();
    if (byte == 'M') {
        for (int index = 0; index < NUMBERS; index++)
            numbers[index] = next_byte() - OLD_OFFSET;
        return mouse_report(numbers, false, event);
    }
    const bool is_mouse = byte == '<';
    for (int count = 0; byte >= ' ' && byte < '@'; byte = next_byte()) {
        if (byte == ';')
            count++;
        else if (byte >= '0' && byte <= '9' && count < NUMBERS)
            numbers[count] = least(numbers[count] * 10 + byte - '0', LARGEST_NUMBER);
    }
    if (is_mouse && (byte == 'M' || byte == 'm'))
        return mouse_report(numbers, byte == 'm', event);
    if (byte < 'A' || byte > 'D')
        return byte == 'n' ? SEQUENCE_ANSWER : SEQUENCE_IGNORED;
    *event = (input){.kind = INPUT_KEY, .key = arrows[byte - 'A']};
    return SEQUENCE_INPUT;
}

/* The report is "1;rgb:R/G/B", each in one to four hexadecimal digits, and then BEL or "Esc \". */
sequence_kind sequence_read_colour(int (*next_byte)(void), input *event)
{
    static const char opening[] = "1;rgb:";
    static const double weights[] = {0.3, 0.6, 0.1};
    char report[64] = "";
    int byte;
    for (size_t length = 0; (byte = next_byte()) >= ' ' && length + 1 < sizeof report;)
        report[length++] = (char)byte;
    if (byte == INPUT_ESCAPE)
        next_byte();
    if (strncmp(report, opening, strlen(opening)) != 0)
        return SEQUENCE_IGNORED;

    double lightness = 0;
    char *digits = report + strlen(opening), *end;
    for (int part = 0; part < 3; part++, digits = end + (*end == '/')) {
        const double level = (double)strtoul(digits, &end, 16);
        lightness += weights[part] * ldexp(level, -4 * (int)(end - digits));
    }
    *event = (input){.kind = lightness > 0.5 ? INPUT_LIGHT : INPUT_DARK};
    return SEQUENCE_INPUT;
}
