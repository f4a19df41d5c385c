#include "formats/grid_doubts.h"

#include "base/array.h"
#include "base/number.h"
#include "formats/grid_legend.h"
#include "formats/loader.h"

bool grid_is_title(tp_span line, const map_options *options)
{
    size_t strange = 0, drawn = 0;
    bool varied = false;
    char previous = '\0';
    for (size_t i = 0; i < line.length; i++) {
        const char byte = line.text[i];
        if (byte == '#' || byte == '.' || grid_options_name(options, byte)) {
            drawn++;
        } else if (tp_is_letter(byte) && !is_grid_row((tp_span){&byte, 1})) {
            varied |= strange++ > 0 && byte != previous;
            previous = byte;
        }
    }
    return varied && strange > drawn;
}

void grid_doubts_see_row(grid_doubts *doubts, tp_span row, int32_t y, int32_t line)
{
    doubts->odd_row_filled |= y % 2 == 1;
    if (y > 0)
        return;
    doubts->first_line = line;
    doubts->first_length = row.length;
    size_t count = 0;
    for (tp_span word; (word = tp_next_word(&row)).length > 0; count++) {
        if (count == TP_COUNT(doubts->sides) ||
            !tp_parse_integer(word.text, word.length, &doubts->sides[count]))
            return;
    }
    doubts->side_count = count;
}

/* Exercises put a line such as "5 7" first, which would pass for a row of floor. */
static bool starts_with_size(const grid_doubts *doubts, int32_t width, int32_t height)
{
    if (height == 1 || (doubts->side_count == 1 && doubts->first_length >= (size_t)width))
        return false;
    for (size_t i = 0; i < doubts->side_count; i++) {
        if (doubts->sides[i] == width || doubts->sides[i] == height - 1)
            return true;
    }
    return false;
}

static tacpath_status check_layout(const grid_doubts *doubts, int32_t width, int32_t height,
                                   tacpath_error *error)
{
    if (starts_with_size(doubts, width, height))
        return tp_fail_at(error, doubts->first_line, TACPATH_ERROR_FORMAT,
                          "this line looks like the grid's size: give --skip %d to leave it out, "
                          "or --input-format grid if it is a row",
                          doubts->first_line);
    if (height > 1 && width > 3 && !doubts->odd_column_filled && !doubts->even_column_blank)
        return tp_fail(error, TACPATH_ERROR_FORMAT,
                       "every other column is blank: remove the spaces between the cells, or give "
                       "--input-format grid if they are floor");
    if (height > 3 && !doubts->odd_row_filled)
        return tp_fail(error, TACPATH_ERROR_FORMAT,
                       "every other line is blank: remove those lines, or give --input-format "
                       "grid if they are floor");
    return TACPATH_OK;
}

tacpath_status grid_doubts_check(const grid_doubts *doubts, int32_t width, int32_t height,
                                 const map_options *options, tacpath_error *error)
{
    if (options->format != FORMAT_GRID && check_layout(doubts, width, height, error) != TACPATH_OK)
        return error->status;
    if (doubts->bare_zero_line == 0 || options->tiles['0'].kind != TACPATH_TILE_UNKNOWN)
        return TACPATH_OK;
    if (!doubts->has_big_digit)
        return fail_only_bits(error);
    return tp_fail_at(error, doubts->bare_zero_line, TACPATH_ERROR_FORMAT,
                      "0 is not a cost: give --wall 0 if it is a wall, or list the real walls "
                      "with --wall to make it floor");
}
