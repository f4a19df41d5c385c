/* Mending a route: each blocked stretch is replaced by a short search round it. */
#include <string.h>

#include "base/alloc.h"
#include "lib/dispatch/queue.h"

enum {
    MARGIN = 6,             /* a detour leaves the route so many cells early, and rejoins as late */
    MOST_EXPANSIONS = 2048, /* past these two, a new route is likely to be better */
    MOST_TIMES_AS_LONG = 3
};

static bool can_stand(const tacpath_field *field, tacpath_point cell)
{
    return tp_area_has(field->whole, cell) && !tp_field_is_wall(field, tp_field_index(field, cell));
}

static size_t find_block(const struct tp_request *request)
{
    const tacpath_field *field = request->server->field;
    const tacpath_point *cells = request->cells;
    size_t i = 0;
    while (i < request->count && can_stand(field, cells[i]) &&
           (i == 0 || tp_field_can_step(field, cells[i - 1], cells[i])))
        i++;
    return i;
}

tacpath_status tp_detour_start(tacpath_queue *queue, struct tp_request *request)
{
    const size_t block = find_block(request);
    if (block == request->count)
        return TACPATH_OK;
    if (block == 0)
        return TACPATH_NO_PATH;
    request->leaves = block > MARGIN ? block - MARGIN : 0;
    request->rejoins = block;
    for (size_t clear = 0; request->rejoins + 1 < request->count; request->rejoins++) {
        clear = can_stand(request->server->field, request->cells[request->rejoins]) ? clear + 1 : 0;
        if (clear == MARGIN)
            break;
    }
    queue->searching = request->server->stand_in;
    const tacpath_status status = tacpath_search_start(
        queue->searching, request->cells[request->leaves], request->cells[request->rejoins], NULL);
    if (status == TACPATH_OK)
        return TACPATH_IN_PROGRESS;
    return status == TACPATH_ERROR_MEMORY ? status : TACPATH_NO_PATH;
}

static bool splice(struct tp_request *request, const struct tp_route *detour)
{
    const size_t after = request->count - request->rejoins - 1;
    const size_t count = request->leaves + detour->count + after;
    tacpath_point *cells = tp_allocate(count, sizeof *cells);
    if (!cells)
        return false;
    memcpy(cells, request->cells, request->leaves * sizeof *cells);
    memcpy(cells + request->leaves, detour->cells, detour->count * sizeof *cells);
    memcpy(cells + count - after, request->cells + request->count - after, after * sizeof *cells);
    tp_free(request->cells);
    request->cells = cells;
    request->count = count;
    return true;
}

tacpath_status tp_detour_take(tacpath_queue *queue, struct tp_request *request,
                              tacpath_status outcome)
{
    const tacpath_search *search = queue->searching;
    if (outcome == TACPATH_ERROR_MEMORY ||
        (outcome == TACPATH_IN_PROGRESS &&
         tacpath_search_count(search, TACPATH_COUNT_EXPANDED) < MOST_EXPANSIONS))
        return outcome;
    queue->searching = NULL;
    if (outcome != TACPATH_OK ||
        search->route.count > MOST_TIMES_AS_LONG * (request->rejoins - request->leaves + MARGIN))
        return TACPATH_NO_PATH;
    return splice(request, &search->route) ? TACPATH_IN_PROGRESS : TACPATH_ERROR_MEMORY;
}

double tp_request_cost(const struct tp_request *request)
{
    struct tp_route route = {.cells = request->cells, .count = request->count};
    tp_route_measure(request->server->field, &route);
    return tp_cost_value(route.cost);
}
