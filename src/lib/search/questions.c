/* Queries that ask for something other than the route between two cells. */
#include <math.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "base/number.h"
#include "lib/field/threats.h"
#include "lib/search/search.h"

static tacpath_status ask(tacpath_search *search, enum tp_question question, tacpath_point origin,
                          tp_cost most, tacpath_error *error)
{
    tp_route_free_kept(search);
    const struct tp_query asked = {.question = question, .start = origin, .most = most};
    return tp_query_begin(search, &asked, error);
}

tacpath_status tacpath_search_start_flood(tacpath_search *search, tacpath_point goal,
                                          tacpath_error *error)
{
    return ask(search, TP_ASK_FLOOD, goal, 0, error);
}

/* The last query's route must not pass for that of one that could not start. */
static tacpath_status abandon(tacpath_search *search, tacpath_status failure)
{
    search->query = (struct tp_query){0};
    return failure;
}

static int compare_cells(const void *one, const void *other)
{
    const tacpath_point *a = one, *b = other;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

bool tp_is_goal(const tacpath_search *search, tacpath_point cell)
{
    const struct tp_goals *goals = &search->goals;
    if (search->query.question == TP_ASK_ANY)
        return goals->count > 0 &&
               bsearch(&cell, goals->cells, goals->count, sizeof cell, compare_cells);
    if (search->query.question == TP_ASK_COVER) {
        const double *threat = tp_threats_read(search->field);
        return !threat || threat[tp_field_index(search->field, cell)] <= 0;
    }
    return search->query.question == TP_ASK_ROUTE && tp_same_cell(cell, search->query.goal);
}

tacpath_status tacpath_search_start_any(tacpath_search *search, tacpath_point start,
                                        const tacpath_point *goals, size_t count,
                                        tacpath_error *error)
{
    struct tp_goals *own = &search->goals;
    if (count > 0) {
        tacpath_point *cells = tp_reserve(own->cells, &own->capacity, count, sizeof *cells);
        if (!cells)
            return abandon(search, tp_fail_memory(error));
        own->cells = memcpy(cells, goals, count * sizeof *cells);
        qsort(cells, count, sizeof *cells, compare_cells);
    }
    own->count = count;
    return ask(search, TP_ASK_ANY, start, 0, error);
}

tacpath_status tacpath_search_start_cover(tacpath_search *search, tacpath_point start,
                                          tacpath_error *error)
{
    return ask(search, TP_ASK_COVER, start, 0, error);
}

tacpath_status tacpath_search_start_within(tacpath_search *search, tacpath_point start, double cost,
                                           tacpath_error *error)
{
    if (!(cost >= 0))
        return abandon(search, tp_fail(error, TACPATH_ERROR_ARGUMENT,
                                       "the cost to stay within is from 0 up, not %s",
                                       tp_format_number(cost).text));
    const tp_cost most = tp_to_estimate(round(cost * (double)TP_UNIT));
    return ask(search, TP_ASK_WITHIN, start, most, error);
}

tacpath_status tacpath_search_route_to(tacpath_search *search, tacpath_point cell,
                                       tacpath_error *error)
{
    struct tp_query *query = &search->query;
    if (query->question == TP_ASK_WITHIN)
        query->has_route = false;
    const tacpath_status status = tp_query_check(search, error);
    if (status != TACPATH_OK)
        return status;
    if (query->question != TP_ASK_WITHIN || query->status != TACPATH_OK)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "call tacpath_search_start_within first, and advance it to its end");
    if (!tacpath_search_parent(search, cell, NULL))
        return TACPATH_NO_PATH;
    query->goal = cell;
    query->has_route = tp_route_trace(search);
    return query->has_route ? TACPATH_OK : tp_fail_memory(error);
}
