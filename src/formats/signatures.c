/* A signature outranks the extension, so each must be more than a table's title could be. */
#include "formats/signatures.h"

#include "base/array.h"
#include "base/number.h"
#include "formats/input.h"
#include "formats/scan.h"

#include <string.h>

static bool take_word(tp_span *line, const char *word)
{
    return tp_span_is(tp_next_word(line), word);
}

static bool take_numbers(tp_span *line, int count)
{
    for (double number; count > 0; count--) {
        const tp_span word = tp_next_word(line);
        if (!tp_parse_number(word.text, word.length, &number))
            return false;
    }
    return true;
}

static bool is_used_up(tp_span line)
{
    return tp_trim(line).length == 0;
}

bool is_scene(tp_span text)
{
    tp_span line = scan_take_line(&text);
    return take_word(&line, "tacpath") && take_numbers(&line, 1);
}

bool is_moving_ai_map(tp_span text)
{
    tp_span line = scan_take_line(&text);
    return take_word(&line, "type") && take_word(&line, "octile");
}

bool is_scenario(tp_span text)
{
    tp_span line = scan_take_line(&text);
    return take_word(&line, "version") && take_numbers(&line, 1) && is_used_up(line);
}

bool is_ros_map(tp_span text)
{
    static const char *const keys[] = {
        "image:", "mode:", "resolution:", "origin:", "negate:", "occupied_thresh:", "free_thresh:"};
    tp_span line = scan_take_line(&text);
    const tp_span key = tp_next_word(&line);
    for (size_t i = 0; i < TP_COUNT(keys); i++) {
        if (key.length == strlen(keys[i]) && scan_starts_with(key, keys[i]))
            return true;
    }
    return false;
}

static bool comes_next(tp_span text, const char *set)
{
    text = scan_past_space(text);
    return text.length > 0 && scan_is_among(text.text[0], set);
}

bool is_json_rows(tp_span text)
{
    if (!scan_take(&text, "["))
        return false;
    return scan_take(&text, "[") && comes_next(text, "-0123456789tfnNI\"[]{");
}

/* A title above a matrix may begin as JSON does, but then the file ends in a number. */
static bool ends_in_digit(tp_span text)
{
    while (text.length > 0 && scan_is_among(text.text[text.length - 1], " \t\r\n"))
        text.length--;
    return text.length > 0 && tp_is_digit(text.text[text.length - 1]);
}

bool is_json(tp_span text)
{
    const bool is_whole_file = text.length < INPUT_HEAD_SIZE / 2; /* leading blanks are gone */
    if (is_whole_file && ends_in_digit(text))
        return false;
    if (scan_take(&text, "{"))
        return comes_next(text, "\"");
    if (!scan_take(&text, "["))
        return false;
    if (comes_next(text, "{\""))
        return true;
    /* A flat array of numbers, but not the "[1,]" that R prints before a row. */
    if (!comes_next(text, "-0123456789"))
        return false;
    text = scan_past(scan_past_space(text), "-0123456789.");
    return scan_take(&text, ",") && comes_next(text, "-0123456789");
}

/* Tiled sorts its keys, so one of these comes before the first layer's tiles or soon after. */
bool is_tiled_json(tp_span text)
{
    return scan_take(&text, "{") && comes_next(text, "\"") &&
           (scan_after(text, "\"infinite\"").text || scan_after(text, "\"tilelayer\"").text);
}

bool is_xml(tp_span text)
{
    return scan_starts_with(text, "<?xml") ||
           (text.length > 1 && text.text[0] == '<' &&
            (tp_is_letter(text.text[1]) || text.text[1] == '!') && scan_after(text, "</").text);
}

/* P is also a plain grid's start, but then no size follows. */
static bool is_netpbm(tp_span text, const char *kinds, int numbers)
{
    if (text.length < 4 || text.text[0] != 'P' || !scan_is_among(text.text[1], kinds) ||
        !scan_is_among(text.text[2], " \t\r\n"))
        return false;
    tp_span rest = {text.text + 2, text.length - 2};
    while (rest.length > 0 && numbers > 0) {
        tp_span line = scan_take_line(&rest);
        line = scan_take_until(&line, "#");
        int64_t number;
        for (tp_span word; numbers > 0 && (word = tp_next_word(&line)).length > 0; numbers--) {
            if (!tp_parse_integer(word.text, word.length, &number))
                return false;
        }
    }
    return numbers == 0;
}

bool is_pgm(tp_span text)
{
    return is_netpbm(text, "25", 3);
}

bool is_pbm(tp_span text)
{
    return is_netpbm(text, "14", 2);
}

bool is_ppm(tp_span text)
{
    return is_netpbm(text, "36", 3);
}

bool is_tiff(tp_span text)
{
    return text.length >= 4 &&
           (memcmp(text.text, "II*\0", 4) == 0 || memcmp(text.text, "MM\0*", 4) == 0);
}

bool is_utf16(tp_span text)
{
    return scan_starts_with(text, "\xff\xfe") || scan_starts_with(text, "\xfe\xff");
}

bool is_binary(tp_span text)
{
    return !is_utf16(text) && memchr(text.text, '\0', text.length);
}

/* Comments that start with "c", and then a line such as "p sp 264346 733846". */
bool is_dimacs_graph(tp_span text)
{
    tp_span line, first;
    do {
        line = scan_take_line(&text);
        first = tp_next_word(&line);
    } while (text.length > 0 && (first.length == 0 || tp_span_is(first, "c")));
    const tp_span problem = tp_next_word(&line);
    return tp_span_is(first, "p") && problem.length > 0 && tp_is_letter(problem.text[0]) &&
           take_numbers(&line, 2);
}

/* As Polyanya has it: a line "mesh", then one with the version. */
bool is_mesh(tp_span text)
{
    tp_span first = scan_take_line(&text), second = scan_take_line(&text);
    return take_word(&first, "mesh") && is_used_up(first) && take_numbers(&second, 1) &&
           is_used_up(second);
}

/* It has no header, but three vertices. One such line could be a row labelled "v". */
bool is_obj_model(tp_span text)
{
    int vertices = 0;
    while (text.length > 0 && vertices < 3) {
        tp_span line = scan_take_line(&text);
        vertices += scan_starts_with(line, "v ") && take_word(&line, "v") && take_numbers(&line, 3);
    }
    return vertices == 3;
}
