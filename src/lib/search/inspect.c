/* Looking inside a query. */
#include <math.h>

#include "base/error.h"
#include "lib/search/search.h"

static tacpath_status check_area(const tacpath_search *search, tacpath_area area,
                                 tacpath_error *error)
{
    const tacpath_status status = tp_query_check(search, error);
    return status == TACPATH_OK ? tp_map_check_area(search->field->map, area, error) : status;
}

static bool is_reached(const tacpath_search *search, tacpath_point cell)
{
    return tp_node_at(search, cell)->mark >= search->stamp;
}

static uint8_t flags_at(const tacpath_search *search, tacpath_point cell)
{
    const size_t index = tp_field_index(search->field, cell);
    const uint32_t mark = is_reached(search, cell) ? search->nodes[index].mark : 0;
    const bool in_pocket = search->query.needs.signposts &&
                           !tp_field_is_wall(search->field, index) &&
                           tp_is_in_pocket(search->field, search->query.ways, index);
    return (uint8_t)((mark & TP_NODE_OPEN ? TACPATH_CELL_OPEN : 0) |
                     (mark & TP_NODE_EXPANDED ? TACPATH_CELL_EXPANDED : 0) |
                     (in_pocket ? TACPATH_CELL_POCKET : 0));
}

tacpath_status tacpath_search_get_flags(const tacpath_search *search, tacpath_area area,
                                        uint8_t *flags, tacpath_error *error)
{
    const tacpath_status status = check_area(search, area, error);
    if (status != TACPATH_OK)
        return status;
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            *flags++ = flags_at(search, (tacpath_point){x, y});
    return TACPATH_OK;
}

static double score_at(const tacpath_search *search, tacpath_score score, tacpath_point cell)
{
    const struct tp_query *query = &search->query;
    if (tp_field_is_wall(search->field, tp_field_index(search->field, cell)) ||
        (score != TACPATH_SCORE_H && !is_reached(search, cell)))
        return NAN;
    const bool with_g = score == TACPATH_SCORE_G || (score == TACPATH_SCORE_F && !query->ignores_g);
    const tp_cost g = with_g ? tp_node_at(search, cell)->g : 0;
    const tp_cost h = score == TACPATH_SCORE_G ? 0 : query->guide.estimate(&query->guide, cell);
    return h == TP_CUT_OFF ? INFINITY : tp_cost_value(g + h);
}

tacpath_status tacpath_search_get_scores(const tacpath_search *search, tacpath_score score,
                                         tacpath_area area, double *values, tacpath_error *error)
{
    const tacpath_status status = check_area(search, area, error);
    if (status != TACPATH_OK)
        return status;
    if ((unsigned)score > TACPATH_SCORE_F)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "%d is not a score", (int)score);
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            *values++ = score_at(search, score, (tacpath_point){x, y});
    return TACPATH_OK;
}

bool tacpath_search_parent(const tacpath_search *search, tacpath_point cell, tacpath_point *parent)
{
    if (!search->query.started || !tp_map_contains(search->field->map, cell) ||
        !is_reached(search, cell))
        return false;
    if (parent)
        *parent = tp_unpack(tp_node_at(search, cell)->parent);
    return true;
}

bool tacpath_search_wall_tips(const tacpath_search *search, tacpath_point cell, tacpath_point *wall,
                              tacpath_point tips[2])
{
    tacpath_point unwanted[3];
    return tp_query_check(search, NULL) == TACPATH_OK &&
           tp_map_contains(search->field->map, cell) &&
           tp_find_wall_tips(search->field, cell, search->query.guide.goal,
                             wall ? wall : &unwanted[2], tips ? tips : unwanted);
}
