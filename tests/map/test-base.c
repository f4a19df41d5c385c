/* Numbers, text, errors and lines. */
#include "base/array.h"
#include "base/error.h"
#include "base/lines.h"
#include "base/number.h"
#include "base/random.h"
#include "base/text.h"
#include "map/scenes.h"

#include <errno.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static double parse(const char *text)
{
    double value = 0;
    if (!tp_parse_number(text, strlen(text), &value))
        fail_msg("'%s' was refused", text);
    return value;
}

static void numbers_read_as_strtod_reads_them(void **state)
{
    (void)state;
    tp_random random = {1};
    for (int i = 0; i < 100000; i++) {
        char text[80];
        const unsigned long long whole = tp_random_next(&random) >> tp_random_below(&random, 64);
        const unsigned long long part = tp_random_next(&random) >> tp_random_below(&random, 64);
        snprintf(text, sizeof text, "%s%llu.%llue%d", i % 2 ? "-" : "", whole, part,
                 (int)tp_random_below(&random, 61) - 30);
        assert_true(parse(text) == strtod(text, NULL));
    }
    assert_true(parse(".5") == 0.5 && parse("5.") == 5 && parse("+1E+2") == 100);
    assert_true(parse("1.050000000000000000e+02") == 105 && parse("100.00") == 100);
    assert_true(parse(".000") == 0 && parse(".0e99") == 0 && parse("2.500e-40") == 2.5e-40);
}

static void only_whole_finite_decimals_are_numbers(void **state)
{
    (void)state;
    const char *const refused[] = {"",   "-",   ".",   "1,5",  "1e",    "1e+", "e5",   " 1",
                                   "1 ", "inf", "nan", "0x10", "1e999", "--1", "1.2.3"};
    for (size_t i = 0; i < TP_COUNT(refused); i++) {
        double number;
        int64_t integer;
        assert_false(tp_parse_number(refused[i], strlen(refused[i]), &number));
        assert_false(tp_parse_integer(refused[i], strlen(refused[i]), &integer));
    }
    int64_t integer = 0;
    assert_false(tp_parse_integer("9223372036854775808", 19, &integer));
    assert_true(tp_parse_integer("-9223372036854775807", 20, &integer) && integer == -INT64_MAX);
    assert_true(tp_parse_integer("129", 2, &integer) && integer == 12);
}

static void numbers_are_written_short_and_exact(void **state)
{
    (void)state;
    const char *const texts[] = {"0",     "-0",     "40",      "-0.25",
                                 "0.001", "1e+300", "1.5e-20", "0.30000000000000004"};
    for (size_t i = 0; i < TP_COUNT(texts); i++)
        assert_string_equal(tp_format_number(parse(texts[i])).text, texts[i]);
    tp_random random = {2};
    for (int i = 0; i < 20000; i++) {
        const uint64_t bits = tp_random_next(&random);
        double value = (double)(bits % 100000000) / 1000;
        if (i % 2)
            memcpy(&value, &bits, sizeof value);
        assert_true(!isfinite(value) || parse(tp_format_number(value).text) == value);
    }
}

static void numbers_ignore_the_locale(void **state)
{
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8"))
        skip();
    only_whole_finite_decimals_are_numbers(state);
    numbers_are_written_short_and_exact(state);
    setlocale(LC_NUMERIC, "C");
}

static void bad_utf8_is_told_from_good(void **state)
{
    (void)state;
    const char *const bad[] = {"\x80",         "\xc0\xaf",      "\xe0\x80\xaf",     "caf\xe9",
                               "\xed\xa0\x80", "\xe2\x96 \x88", "\xf4\x90\x80\x80", "\xff"};
    for (size_t i = 0; i < TP_COUNT(bad); i++)
        assert_false(tp_is_utf8(bad[i], strlen(bad[i])));
    const char *good = "café █ 길 \xf4\x8f\xbf\xbf";
    assert_true(tp_is_utf8(good, strlen(good)));
    assert_false(tp_is_utf8("a\0b", 3));
    assert_int_equal(tp_utf8_prefix("a█", 4, 3), 1);
}

static void messages_are_safe_for_a_terminal(void **state)
{
    (void)state;
    tacpath_error error;
    tp_fail_at(&error, 3, TACPATH_ERROR_FORMAT, "%s", "\033[2J\n\xc2\x9b\xff\xe2\x80\xa8é");
    assert_error(&error, TACPATH_ERROR_FORMAT, 3,
                 "?[2J?"
                 "???é");

    tp_fail(&error, TACPATH_ERROR_IO, "%*s█", (int)sizeof error.message - 2, "");
    assert_int_equal(strlen(error.message), sizeof error.message - 2);
}

static ptrdiff_t read_one_byte(void *span, void *buffer, size_t size)
{
    (void)size;
    return tp_read_span(span, buffer, 1);
}

static void lines_end_as_any_system_ends_them(void **state)
{
    (void)state;
    const char *const expected[] = {"one", "", "a longer line, café", "four", "", "last"};
    const tacpath_reader readers[] = {tp_read_span, read_one_byte};
    for (size_t r = 0; r < TP_COUNT(readers); r++) {
        tp_span text = tp_span_of("\xef\xbb\xbfone\r\n\r\na longer line, café\rfour\n\nlast");
        tp_lines lines = tp_lines_open(readers[r], &text);
        for (size_t i = 0; i < TP_COUNT(expected); i++) {
            assert_ok(tp_lines_next(&lines, NULL));
            assert_string_equal(lines.text, expected[i]);
            assert_int_equal(lines.length, strlen(expected[i]));
            assert_int_equal(lines.number, i + 1);
        }
        assert_ok(tp_lines_next(&lines, NULL));
        assert_null(lines.text);
        tp_lines_close(&lines);
    }
}

static tacpath_error read_all(tacpath_reader reader, void *context)
{
    tacpath_error error = {0};
    tp_lines lines = tp_lines_open(reader, context);
    while (tp_lines_next(&lines, &error) == TACPATH_OK && lines.text)
        continue;
    tp_lines_close(&lines);
    return error;
}

static ptrdiff_t read_nothing(void *context, void *buffer, size_t size)
{
    (void)context, (void)buffer, (void)size;
    errno = EIO;
    return -1;
}

static void lines_that_cannot_be_read_say_why(void **state)
{
    (void)state;
    tacpath_error error = read_all(tp_read_span, &(tp_span){"ok\ncaf\xe9\n", 8});
    assert_error(&error, TACPATH_ERROR_FORMAT, 2, "not UTF-8");
    error = read_all(tp_read_span, &(tp_span){"o\0k\0", 4});
    assert_error(&error, TACPATH_ERROR_FORMAT, 1, "not UTF-8");
    error = read_all(read_nothing, NULL);
    assert_error(&error, TACPATH_ERROR_IO, 0, strerror(EIO));
}

static void endless_input_is_refused(void **state)
{
    (void)state;
    static char long_line[1 << 15];
    memset(long_line, '.', sizeof long_line - 1);
    tacpath_error error = read_all(read_endless, &(struct endless_input){"\n", long_line, 0});
    assert_error(&error, TACPATH_ERROR_LIMIT, 2, "4 MiB");
    error = read_all(read_endless, &(struct endless_input){"", " \t\r\n", 0});
    assert_error(&error, TACPATH_ERROR_LIMIT, 100001, "blank lines");
    long_line[0] = '\n';
    error = read_all(read_endless, &(struct endless_input){"", long_line, 0});
    assert_error(&error, TACPATH_ERROR_LIMIT, 0, "1 GiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_read_as_strtod_reads_them),
        cmocka_unit_test(only_whole_finite_decimals_are_numbers),
        cmocka_unit_test(numbers_are_written_short_and_exact),
        cmocka_unit_test(numbers_ignore_the_locale),
        cmocka_unit_test(bad_utf8_is_told_from_good),
        cmocka_unit_test(messages_are_safe_for_a_terminal),
        cmocka_unit_test(lines_end_as_any_system_ends_them),
        cmocka_unit_test(lines_that_cannot_be_read_say_why),
        cmocka_unit_test(endless_input_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
