/* Signs that the characters of a plain grid are not one cell each, or do not mean what they seem.
 */
#ifndef FORMATS_GRID_DOUBTS_H
#define FORMATS_GRID_DOUBTS_H

#include "base/text.h"
#include "formats/options.h"

/* Start from all zeros. */
typedef struct grid_doubts {
    bool has_zero, has_big_digit; /* as written, whatever they mean */
    int32_t bare_zero_line;       /* of the first 0 that no option explains */
    bool odd_column_filled, even_column_blank, odd_row_filled;

    /* The first row, if it is one or two whole numbers */
    int64_t sides[2];
    size_t side_count, first_length;
    int32_t first_line;
} grid_doubts;

/* Words, rather than a row with a few unknown tiles. */
bool grid_is_title(tp_span line, const map_options *options);

void grid_doubts_see_row(grid_doubts *doubts, tp_span row, int32_t y, int32_t line);

static inline void grid_doubts_see_cell(grid_doubts *doubts, char first_byte, int32_t x)
{
    doubts->has_zero |= first_byte == '0';
    doubts->has_big_digit |= first_byte >= '2' && first_byte <= '9';
    if (x % 2 == 1)
        doubts->odd_column_filled |= first_byte != ' ';
    else
        doubts->even_column_blank |= first_byte == ' ';
}

/* Once all rows are seen. A failure names the option that settles the doubt. */
tacpath_status grid_doubts_check(const grid_doubts *doubts, int32_t width, int32_t height,
                                 const map_options *options, tacpath_error *error);

#endif
