/* The lines of a scene's header, which are also the language of overrides. */
#include "base/array.h"
#include "base/error.h"
#include "lib/map/read.h"
#include "lib/map/words.h"

#include <string.h>

static tacpath_status read_comment(struct tp_reading *reading, tp_span text, tacpath_error *error)
{
    const size_t length = reading->comments_length + text.length + 1;
    const tacpath_status status = tp_check_comments_length(length, error);
    if (status != TACPATH_OK)
        return status;
    char *comments = tp_reserve(reading->comments, &reading->comments_capacity, length + 1, 1);
    if (!comments)
        return tp_fail_memory(error);
    memcpy(comments + reading->comments_length, text.text, text.length);
    comments[length - 1] = '\n';
    comments[length] = '\0';
    reading->comments = comments;
    reading->comments_length = length;
    return TACPATH_OK;
}

static tp_span take_all(tp_span *rest)
{
    const tp_span all = *rest;
    rest->length = 0;
    return all;
}

static tacpath_status read_title(struct tp_reading *reading, tp_span *rest, tacpath_error *error)
{
    return tp_replace_line(&reading->map->texts[TACPATH_TEXT_TITLE], take_all(rest), error);
}

static tacpath_status read_search(struct tp_reading *reading, tp_span *rest, tacpath_error *error)
{
    if (!tp_has_words(*rest))
        return tp_fail_word(tp_next_word(rest), "the search", "a name such as astar:euclid", error);
    return tp_replace_line(&reading->map->texts[TACPATH_TEXT_FIRST_SEARCH], take_all(rest), error);
}

static tacpath_status read_diagonals(struct tp_reading *reading, tp_span *rest,
                                     tacpath_error *error)
{
    const tp_span word = tp_next_word(rest);
    for (tacpath_diagonals rule = 0; tacpath_diagonals_name(rule); rule++) {
        if (tp_span_is(word, tacpath_diagonals_name(rule)))
            return tacpath_map_set_diagonals(reading->map, rule, error);
    }
    return tp_fail_word(word, "the rule for diagonals", "none, clear, corner or always", error);
}

static tacpath_status take_switch(tp_span *rest, const char *what, bool *on, tacpath_error *error)
{
    const tp_span word = tp_next_word(rest);
    *on = tp_span_is(word, "on");
    if (*on || tp_span_is(word, "off"))
        return TACPATH_OK;
    return tp_fail_word(word, what, "on or off", error);
}

static tacpath_status read_sight(struct tp_reading *reading, tp_span *rest, tacpath_error *error)
{
    return take_switch(rest, "the value of sight", &reading->map->sight, error);
}

static tacpath_status read_normalize(struct tp_reading *reading, tp_span *rest,
                                     tacpath_error *error)
{
    return take_switch(rest, "the value of normalize", &reading->map->normalize, error);
}

static tacpath_status read_tile(struct tp_reading *reading, tp_span *rest, tacpath_error *error)
{
    char tile = 0;
    tacpath_tile_kind kind = TACPATH_TILE_UNKNOWN;
    double terrain = 0;
    tacpath_status status = tp_take_tile(rest, &tile, error);
    if (status == TACPATH_OK)
        status = tp_take_meaning(rest, &kind, &terrain, error);
    if (status != TACPATH_OK)
        return status;
    reading->has_tile_lines = true;
    /* The name is the rest of the line, so it ends in a NUL. */
    const char *name = tp_has_words(*rest) ? take_all(rest).text : NULL;
    return tacpath_map_set_legend(reading->map, tile, kind, terrain, name, error);
}

static tacpath_status read_hug(struct tp_reading *reading, tp_span *rest, tacpath_error *error)
{
    double levels[TACPATH_MAX_HUG_LEVELS + 1]; /* one too many, for the setter to refuse */
    size_t count = 0;
    for (; count < TP_COUNT(levels) && tp_has_words(*rest); count++) {
        const tacpath_status status = tp_take_number(rest, "a hug level", &levels[count], error);
        if (status != TACPATH_OK)
            return status;
    }
    return tacpath_map_set_hug(reading->map, levels, count, error);
}

static tacpath_status read_weight(struct tp_reading *reading, tp_span *rest, tacpath_error *error)
{
    struct tp_waiting_weight waiting = {.line = reading->line};
    const tacpath_status status = tp_take_weight(rest, waiting.layer, &waiting.weight, error);
    if (status != TACPATH_OK)
        return status;

    const tp_span layer = tp_span_of(waiting.layer);
    size_t index = 0;
    while (index < reading->weight_count && !tp_span_is(layer, reading->weights[index].layer))
        index++;
    if (index == TP_COUNT(reading->weights))
        return tp_fail(error, TACPATH_ERROR_LIMIT, "weights for more layers than the limit of %d",
                       TACPATH_MAX_LAYERS);
    reading->weights[index] = waiting;
    if (index == reading->weight_count)
        reading->weight_count++;
    return TACPATH_OK;
}

static tacpath_status read_opaque(struct tp_reading *reading, tp_span *rest, tacpath_error *error)
{
    char tile = 0;
    const tacpath_status status = tp_take_tile(rest, &tile, error);
    if (status != TACPATH_OK)
        return status;
    struct tp_waiting_opacity *waiting = &reading->opacities[(size_t)tile];
    *waiting = (struct tp_waiting_opacity){.is_given = true, .line = reading->line};
    return take_switch(rest, "the value of opaque", &waiting->opaque, error);
}

static tacpath_status read_edge(struct tp_reading *reading, tp_span *rest, tacpath_error *error)
{
    struct tp_edge edge;
    tacpath_status status = tp_check_edge_count(reading->edge_count + 1, error);
    if (status == TACPATH_OK)
        status = tp_take_point(rest, "the edge's first waypoint", &edge.one, error);
    if (status == TACPATH_OK)
        status = tp_take_point(rest, "the edge's second waypoint", &edge.other, error);
    if (status != TACPATH_OK)
        return status;
    struct tp_waiting_edge *edges =
        tp_reserve(reading->edges, &reading->edge_capacity, reading->edge_count + 1, sizeof *edges);
    if (!edges)
        return tp_fail_memory(error);
    reading->edges = edges;
    edges[reading->edge_count++] = (struct tp_waiting_edge){edge, reading->line};
    return TACPATH_OK;
}

static tacpath_status read_closed(struct tp_reading *reading, tp_span *rest, tacpath_error *error)
{
    do {
        struct tp_waiting_cell waiting = {.line = reading->line};
        const tacpath_status status = tp_take_point(rest, "a closed cell", &waiting.cell, error);
        if (status != TACPATH_OK)
            return status;
        struct tp_waiting_cell *closed = tp_reserve(reading->closed, &reading->closed_capacity,
                                                    reading->closed_count + 1, sizeof *closed);
        if (!closed)
            return tp_fail_memory(error);
        reading->closed = closed;
        closed[reading->closed_count++] = waiting;
    } while (tp_has_words(*rest));
    return TACPATH_OK;
}

static tacpath_status read_case(struct tp_reading *reading, tp_span *rest, tacpath_error *error)
{
    tacpath_point start, goal;
    tacpath_status status = tp_take_point(rest, "the case's start", &start, error);
    if (status == TACPATH_OK)
        status = tp_take_point(rest, "the case's goal", &goal, error);
    if (status == TACPATH_OK)
        status = tacpath_map_set_case(reading->map, reading->map->case_count, start, goal, error);
    return status;
}

static const struct keyword {
    const char *word;
    tacpath_status (*read)(struct tp_reading *reading, tp_span *rest, tacpath_error *error);
} keywords[] = {
    {"title", read_title},   {"diagonals", read_diagonals}, {"tile", read_tile},
    {"hug", read_hug},       {"weight", read_weight},       {"normalize", read_normalize},
    {"sight", read_sight},   {"threat", tp_read_threat},    {"case", read_case},
    {"search", read_search}, {"opaque", read_opaque},       {"edge", read_edge},
    {"unit", tp_read_unit},  {"closed", read_closed},
};

tacpath_status tp_read_header_line(struct tp_reading *reading, tp_span line, tacpath_error *error)
{
    tp_span rest = line;
    const tp_span word = tp_next_word(&rest);
    if (word.text[0] == '#')
        return read_comment(reading, tp_span_of(word.text + 1), error);
    for (size_t i = 0; i < TP_COUNT(keywords); i++) {
        if (tp_span_is(word, keywords[i].word)) {
            const tacpath_status status = keywords[i].read(reading, &rest, error);
            return status == TACPATH_OK ? tp_take_end(&rest, error) : status;
        }
    }
    return tp_fail(
        error, TACPATH_ERROR_ARGUMENT,
        "unknown keyword '%.*s'; the header takes title, diagonals, tile, hug, weight, "
        "normalize, sight, opaque, closed, threat, unit, edge, case and search, and then map or "
        "terrain before the grid",
        TP_QUOTE(word));
}

static tacpath_status read_overrides(struct tp_reading *reading, tacpath_error *error)
{
    tp_span text = tp_span_of(reading->overrides);
    tp_lines lines = tp_lines_open(tp_read_span, &text);
    reading->line = 0;
    tacpath_status status = tp_lines_next_filled(&lines, error);
    while (status == TACPATH_OK && lines.text) {
        status = tp_read_header_line(reading, tp_current_line(&lines), error);
        if (status == TACPATH_OK)
            status = tp_lines_next_filled(&lines, error);
    }
    tp_lines_close(&lines);
    if (status == TACPATH_OK || status == TACPATH_ERROR_MEMORY)
        return status;
    return tp_fail(error, status == TACPATH_ERROR_LIMIT ? status : TACPATH_ERROR_ARGUMENT, "%s",
                   error->message);
}

tacpath_status tp_end_header(struct tp_reading *reading, tacpath_error *error)
{
    const tacpath_status status = read_overrides(reading, error);
    for (size_t tile = 0; tile < TP_TILE_COUNT; tile++) {
        if (reading->map->legend[tile].kind != TACPATH_TILE_UNKNOWN)
            reading->spellings[tile] = (uint8_t)tile;
    }
    return status;
}

tacpath_status tp_apply_waiting(struct tp_reading *reading, tacpath_error *error)
{
    tacpath_map *map = reading->map;
    tacpath_status status =
        tacpath_map_set_text(map, TACPATH_TEXT_COMMENTS, reading->comments, error);
    for (size_t i = 0; status == TACPATH_OK && i < reading->weight_count; i++) {
        const struct tp_waiting_weight *waiting = &reading->weights[i];
        status = tacpath_map_set_weight(map, waiting->layer, waiting->weight, error);
        status = tp_blame_line(status, waiting->line, error);
    }
    for (size_t i = 0; status == TACPATH_OK && i < reading->threat_count; i++) {
        status = tp_map_add_guard(map, &reading->threats[i].guard, error);
        status = tp_blame_line(status, reading->threats[i].line, error);
    }
    for (size_t i = 0; status == TACPATH_OK && i < reading->edge_count; i++) {
        const struct tp_waiting_edge *waiting = &reading->edges[i];
        status = tacpath_map_set_edge(map, i, waiting->edge.one, waiting->edge.other, error);
        status = tp_blame_line(status, waiting->line, error);
    }
    for (size_t tile = 0; status == TACPATH_OK && tile < TP_TILE_COUNT; tile++) {
        const struct tp_waiting_opacity *waiting = &reading->opacities[tile];
        if (waiting->is_given)
            status = tp_blame_line(tacpath_map_set_opaque(map, (char)tile, waiting->opaque, error),
                                   waiting->line, error);
    }
    for (size_t i = 0; status == TACPATH_OK && i < reading->closed_count; i++) {
        const tacpath_point cell = reading->closed[i].cell;
        status = tacpath_map_set_closed(map, (tacpath_area){cell.x, cell.y, 1, 1}, true, error);
        status = tp_blame_line(status, reading->closed[i].line, error);
    }
    return status == TACPATH_OK ? tp_apply_units(reading, error) : status;
}
