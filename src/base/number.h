/* Numbers to and from text, with a decimal point in every locale. */
#ifndef TP_NUMBER_H
#define TP_NUMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct tp_number_text {
    char text[32];
} tp_number_text;

/* Each takes all `length` bytes or fails. A number is finite and decimal, with any exponent. */
bool tp_parse_number(const char *text, size_t length, double *value);
bool tp_parse_integer(const char *text, size_t length, int64_t *value);

/* Short text that reads back as exactly `value`. */
tp_number_text tp_format_number(double value);

#endif
