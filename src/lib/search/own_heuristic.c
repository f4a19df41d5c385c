/* The heuristics that a caller has named on a map, for the names of its searches to use. */
#include "base/error.h"
#include "lib/search/catalog.h"

static tp_cost estimate(const struct tp_heuristic_context *context, tacpath_point cell)
{
    if (cell.x == context->goal.x && cell.y == context->goal.y)
        return 0;
    const struct tp_own_heuristic *own = context->own;
    return tp_to_estimate(own->estimate(own->context, context->field, cell, context->goal) *
                          (double)TP_UNIT);
}

const struct tp_heuristic tp_own_heuristic_row = {.texts = {"a heuristic of your own"},
                                                  .estimate = estimate,
                                                  .rate = tp_rate_cheapest,
                                                  .inconsistent = true,
                                                  .unbounded = true};

const struct tp_own_heuristic *tp_find_own_heuristic(const tacpath_map *map, tp_span name)
{
    for (size_t i = 0; map && i < map->heuristic_count; i++) {
        if (tp_span_is(name, map->heuristics[i].name))
            return &map->heuristics[i];
    }
    return NULL;
}

static tacpath_status check_name(tp_span name, tacpath_error *error)
{
    for (size_t i = 0; tp_heuristic_at(i); i++) {
        if (tp_span_is(name, tp_heuristic_at(i)->texts[TACPATH_CATALOG_NAME]))
            return tp_fail(error, TACPATH_ERROR_ARGUMENT, "a built-in heuristic is called %.*s",
                           TP_QUOTE(name));
    }
    return tp_check_word(name, "heuristic", error);
}

tacpath_status tacpath_map_name_heuristic(tacpath_map *map, const char *name,
                                          tacpath_map_heuristic heuristic, void *context,
                                          tacpath_error *error)
{
    if (!name || !heuristic)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "a heuristic needs a name and a function");
    const tacpath_status status = check_name(tp_span_of(name), error);
    if (status != TACPATH_OK)
        return status;
    const struct tp_own_heuristic *old = tp_find_own_heuristic(map, tp_span_of(name));
    if (!old && map->heuristic_count == TACPATH_MAX_HEURISTICS)
        return tp_fail(error, TACPATH_ERROR_LIMIT, "more heuristics than the limit of %d",
                       TACPATH_MAX_HEURISTICS);

    struct tp_own_heuristic *own =
        &map->heuristics[old ? (size_t)(old - map->heuristics) : map->heuristic_count++];
    *own = (struct tp_own_heuristic){.estimate = heuristic, .context = context};
    for (size_t i = 0; name[i]; i++)
        own->name[i] = tp_lower(name[i]);
    return TACPATH_OK;
}
