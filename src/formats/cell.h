/* One field of a matrix. */
#ifndef FORMATS_CELL_H
#define FORMATS_CELL_H

#include "base/text.h"
#include "formats/options.h"

/* inf, nan, NA, # and their like. */
bool is_wall_word(tp_span text);
/*
 * A number; NaN for an empty field; INFINITY for a wall word or a character of --wall; -INFINITY
 * for one of --floor. False for any other text. `options` may be NULL.
 */
bool parse_cell(tp_span text, const map_options *options, double *value);
/* For text that parse_cell refused. Columns count from 0. */
tacpath_status fail_cell(tp_span text, int32_t line, size_t column, tacpath_error *error);

/* What the fields of one row are. Start from all zeros. */
typedef struct row_census {
    size_t fields;
    size_t cells;   /* numbers, and words for walls or floor */
    size_t numbers; /* of those */
    size_t texts, first_text_column;
    tp_span first_text;
} row_census;

void census_add(row_census *census, tp_span field, const map_options *options);
/* A rough one, for a line that may be no CSV at all: it splits within quotes too. */
row_census census_of_line(tp_span line, char separator, const map_options *options);

/* How one of '.' and ',' has been used in a file's numbers. */
typedef struct mark_use {
    bool is_decimal;      /* somewhere it can be nothing else */
    int32_t grouped_line; /* of the first number such as 1,000; else 0 */
    char grouped[12];
} mark_use;

/* Start from all zeros. */
typedef struct number_style {
    mark_use point, comma;
    bool has_plain; /* a number with neither mark */
} number_style;

void number_style_see(number_style *style, tp_span number, int32_t line);
/* Fails if some mark may be a thousands separator, which would make a cost 1,000 times too low. */
tacpath_status number_style_check(const number_style *style, char separator, tacpath_error *error);

#endif
