/* A Moving AI map: "type octile", its height and width, "map", and that many rows. */
#include "base/error.h"
#include "lib/map/read.h"
#include "lib/map/words.h"

struct size {
    int32_t width, height; /* 0 until given */
};

static tacpath_status read_type(tp_span rest, tacpath_error *error)
{
    const tp_span type = tp_trim(rest);
    if (tp_span_is(type, "octile"))
        return TACPATH_OK;
    return tp_fail_word(type, "the map's type", "octile", error);
}

static tacpath_status read_side(tp_span rest, const char *what, int32_t *side, tacpath_error *error)
{
    if (*side != 0)
        return tp_fail(error, TACPATH_ERROR_FORMAT, "%s is given twice", what);
    const tacpath_status status = tp_take_integer(&rest, what, TACPATH_MAX_SIDE, side, error);
    if (status == TACPATH_OK && *side < 1)
        return tp_fail(error, TACPATH_ERROR_FORMAT, "%s must be 1 or more, not %d", what, *side);
    return status == TACPATH_OK ? tp_take_end(&rest, error) : status;
}

static tacpath_status next_header_line(tp_lines *lines, tacpath_error *error)
{
    const tacpath_status status = tp_lines_next_filled(lines, error);
    if (status == TACPATH_OK && !lines->text)
        return tp_fail(error, TACPATH_ERROR_FORMAT, "the file ends before its line 'map'");
    return status;
}

static tacpath_status read_size(tp_lines *lines, struct size *size, tacpath_error *error)
{
    while (size->width == 0 || size->height == 0) {
        tacpath_status status = next_header_line(lines, error);
        if (status != TACPATH_OK)
            return status;
        tp_span rest = tp_current_line(lines);
        const tp_span word = tp_next_word(&rest);
        if (tp_span_is(word, "height"))
            status = read_side(rest, "the map's height", &size->height, error);
        else if (tp_span_is(word, "width"))
            status = read_side(rest, "the map's width", &size->width, error);
        else
            status =
                tp_fail_word(word, "this line", size->height ? "'width N'" : "'height N'", error);
        if (status != TACPATH_OK)
            return status;
    }
    return tp_check_size(size->width, size->height, error);
}

static tacpath_status read_header(tp_lines *lines, tp_span rest, struct size *size,
                                  tacpath_error *error)
{
    tacpath_status status = read_type(rest, error);
    if (status == TACPATH_OK)
        status = read_size(lines, size, error);
    if (status == TACPATH_OK)
        status = next_header_line(lines, error);
    if (status != TACPATH_OK)
        return status;
    const tp_span line = tp_trim(tp_current_line(lines));
    return tp_span_is(line, "map") ? TACPATH_OK : tp_fail_word(line, "this line", "'map'", error);
}

/* A letter that is not in the legend stands for its other case. */
static void accept_either_case(uint8_t *spellings)
{
    for (size_t upper = 'A', lower = 'a'; upper <= 'Z'; upper++, lower++) {
        if (spellings[lower] == 0)
            spellings[lower] = spellings[upper];
        else if (spellings[upper] == 0)
            spellings[upper] = spellings[lower];
    }
}

static tacpath_status read_rows(struct tp_reading *reading, struct size size, tacpath_error *error)
{
    tacpath_map *map = reading->map;
    map->width = size.width;
    tacpath_status status = tp_lines_next_filled(&reading->lines, error);
    while (status == TACPATH_OK && reading->lines.text) {
        if (map->height == size.height)
            return tp_fail(error, TACPATH_ERROR_FORMAT,
                           "the map has more rows than the height of %d in its header",
                           size.height);
        status = tp_read_tile_row(reading, error);
        if (status == TACPATH_OK)
            status = tp_lines_next_filled(&reading->lines, error);
    }
    if (status == TACPATH_OK && map->height < size.height)
        return tp_fail(error, TACPATH_ERROR_FORMAT,
                       "the map ends after %d rows, but its header gives a height of %d",
                       map->height, size.height);
    return status;
}

tacpath_status tp_read_moving_ai(struct tp_reading *reading, tp_span rest, tacpath_error *error)
{
    struct size size = {0};
    tacpath_status status = read_header(&reading->lines, rest, &size, error);
    if (status != TACPATH_OK)
        return tp_blame_line(status, reading->lines.number, error);
    status = tp_end_header(reading, error);
    if (status != TACPATH_OK)
        return status;
    accept_either_case(reading->spellings);
    status = read_rows(reading, size, error);
    return tp_blame_line(status, reading->lines.number, error);
}
