#include "base/number.h"

#include "base/array.h"
#include "base/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_NUMBER = 400, /* the largest double takes 316 characters under "%f" */
    EXACT_DIGITS = 15,    /* any integer this long is a double */
    ROUND_TRIP_DIGITS = 17,
    HUGE_EXPONENT = 9999
};

/* All that a double holds exactly. */
static const double powers_of_ten[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                       1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                       1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

static size_t sign_length(const char *text, size_t length)
{
    return length > 0 && (text[0] == '-' || text[0] == '+') ? 1 : 0;
}

bool tp_parse_integer(const char *text, size_t length, int64_t *value)
{
    size_t at = sign_length(text, length);
    if (at == length)
        return false;
    int64_t magnitude = 0;
    for (; at < length; at++) {
        const int digit = text[at] - '0';
        if (!tp_is_digit(text[at]) || magnitude > (INT64_MAX - digit) / 10)
            return false;
        magnitude = magnitude * 10 + digit;
    }
    *value = text[0] == '-' ? -magnitude : magnitude;
    return true;
}

/* Takes the likes of "e-3", or nothing. */
static bool parse_exponent(const char *text, size_t length, int64_t *exponent)
{
    *exponent = 0;
    return length == 0 ||
           (tp_lower(text[0]) == 'e' && tp_parse_integer(text + 1, length - 1, exponent) &&
            llabs(*exponent) <= HUGE_EXPONENT);
}

/* Without a decimal point, strtod reads a number alike in every locale. */
static double convert_slowly(const char *mantissa, size_t length, int64_t exponent)
{
    char plain[LONGEST_NUMBER + 32];
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        if (tp_is_digit(mantissa[i]))
            plain[count++] = mantissa[i];
    }
    snprintf(plain + count, sizeof plain - count, "e%" PRId64, exponent);
    return strtod(plain, NULL);
}

/* The end of the digits that start at `at`, and of those before the zeros that trail. */
static size_t scan_fraction(const char *text, size_t at, size_t length, size_t *significant_end)
{
    for (*significant_end = at; at < length && tp_is_digit(text[at]); at++) {
        if (text[at] != '0')
            *significant_end = at + 1;
    }
    return at;
}

bool tp_parse_number(const char *text, size_t length, double *value)
{
    uint64_t significand = 0;
    size_t digits = 0, decimals = 0, at = sign_length(text, length);
    for (; at < length && tp_is_digit(text[at]); at++, digits++)
        significand = significand * 10 + (uint64_t)(text[at] - '0');
    size_t end = at;
    bool has_digits = digits > 0;
    if (at < length && text[at] == '.') {
        /* numpy pads to 18 decimals, which would put every number on the slow path. */
        size_t significant_end;
        end = scan_fraction(text, ++at, length, &significant_end);
        has_digits |= end > at;
        for (; at < significant_end; at++, digits++, decimals++)
            significand = significand * 10 + (uint64_t)(text[at] - '0');
    }
    int64_t exponent;
    if (!has_digits || length > LONGEST_NUMBER ||
        !parse_exponent(text + end, length - end, &exponent))
        return false;
    exponent -= (int64_t)decimals;

    /* One operation on two exact doubles is correctly rounded. */
    double magnitude;
    if (digits > EXACT_DIGITS || (size_t)llabs(exponent) >= TP_COUNT(powers_of_ten))
        magnitude = convert_slowly(text, at, exponent);
    else if (exponent < 0)
        magnitude = (double)significand / powers_of_ten[-exponent];
    else
        magnitude = (double)significand * powers_of_ten[exponent];
    if (!isfinite(magnitude))
        return false;
    *value = text[0] == '-' ? -magnitude : magnitude;
    return true;
}

static tp_number_text format_fixed(bool negative, uint64_t significand, size_t decimals)
{
    tp_number_text number;
    char reversed[sizeof number.text];
    size_t count = 0, length = 0;
    for (; significand > 0 || count <= decimals; significand /= 10)
        reversed[count++] = (char)('0' + significand % 10);
    if (negative)
        number.text[length++] = '-';
    while (count > 0) {
        if (count == decimals)
            number.text[length++] = '.';
        number.text[length++] = reversed[--count];
    }
    number.text[length] = '\0';
    return number;
}

/* printf's "%g", with '.' for the locale's decimal point, which may take several bytes. */
static tp_number_text format_general(double value, int precision)
{
    tp_number_text number = {""};
    char local[2 * sizeof number.text];
    snprintf(local, sizeof local, "%.*g", precision, value);
    const size_t whole = strspn(local, "0123456789+-e");
    const char *fraction = local + whole + strcspn(local + whole, "0123456789");
    memcpy(number.text, local, whole);
    if (*fraction) {
        number.text[whole] = '.';
        memcpy(number.text + whole + 1, fraction, strlen(fraction));
    }
    return number;
}

tp_number_text tp_format_number(double value)
{
    if (isnan(value))
        return (tp_number_text){"nan"};
    if (isinf(value))
        return value < 0 ? (tp_number_text){"-inf"} : (tp_number_text){"inf"};

    /* Most numbers in a map are short, and printf is slow. */
    const double magnitude = fabs(value);
    for (size_t decimals = 0; decimals <= 9; decimals++) {
        const double scaled = magnitude * powers_of_ten[decimals] + 0.5;
        if (scaled >= powers_of_ten[EXACT_DIGITS])
            break;
        const uint64_t significand = (uint64_t)scaled;
        if ((double)significand / powers_of_ten[decimals] == magnitude)
            return format_fixed(signbit(value), significand, decimals);
    }
    for (int precision = EXACT_DIGITS; precision < ROUND_TRIP_DIGITS; precision++) {
        const tp_number_text number = format_general(value, precision);
        double read_back;
        if (tp_parse_number(number.text, strlen(number.text), &read_back) && read_back == value)
            return number;
    }
    return format_general(value, ROUND_TRIP_DIGITS);
}
