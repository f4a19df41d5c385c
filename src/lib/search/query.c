/* Starting a query, advancing it, and its outcome. */
#include <string.h>

#include "base/error.h"
#include "lib/field/landmarks.h"
#include "lib/field/prices.h"
#include "lib/search/search.h"

/*
 * How far f moves in an expansion. An inflated heuristic moves it further, both ways. A jump is
 * many steps: on equal costs, about the length of a run.
 */
static tp_cost usual_rise(const tacpath_field *field, const struct tp_query *query)
{
    enum { INFLATED = 3, STEPS_ON_TERRAIN = 4, MOST_STEPS = 1024 };
    const tp_cost step = tp_prices_usual_rise(field) * (query->guide.inflation > 1 ? INFLATED : 1);
    if (query->rule != TP_RULE_JUMPS)
        return step;
    const tp_cost steps = tp_field_is_uniform(field) ? field->pockets.mean_run : STEPS_ON_TERRAIN;
    return step * (steps < MOST_STEPS ? steps : MOST_STEPS);
}

static void take_next_stamp(tacpath_search *search)
{
    search->stamp += TP_QUERY_STAMP;
    if (search->stamp == 0) { /* after four million queries */
        memset(search->nodes, 0, search->field->cell_count * sizeof *search->nodes);
        search->stamp = TP_QUERY_STAMP;
    }
}

static tacpath_status begin(tacpath_search *search, tacpath_error *error)
{
    const tacpath_field *field = search->field;
    struct tp_query *query = &search->query;
    query->started = true;
    query->status = TACPATH_IN_PROGRESS;
    query->route_edition = field->route_edition;
    query->landmarks_edition = tp_field_landmarks(field)->edition;
    search->pruner_count = 0;
    take_next_stamp(search);

    tp_open_reset(&search->open, query->guide.estimate(&query->guide, query->start),
                  usual_rise(field, query));
    tp_loop_seed(search);
    if (search->open.out_of_memory)
        return query->status = tp_fail_memory(error);
    return TACPATH_OK;
}

tacpath_status tacpath_search_start(tacpath_search *search, tacpath_point start, tacpath_point goal,
                                    tacpath_error *error)
{
    const tacpath_field *field = search->field;
    const struct tp_needs needs = tp_search_needs(search);
    struct tp_query *query = &search->query;
    /* Even if this fails, the last query's route must not pass for this one's. */
    *query = (struct tp_query){.needs = needs, .start = start};
    tacpath_status status = tp_field_check(field, needs, error);
    if (status == TACPATH_OK)
        status = tp_field_check_cell(field, start, "start", error);
    if (status == TACPATH_OK)
        status = tp_field_check_cell(field, goal, "goal", error);
    if (status != TACPATH_OK)
        return status;

    const struct tp_plan plan = tp_search_plan(search);
    query->goal = tp_pack(goal);
    query->rate = plan.rate;
    query->rule = search->name.algorithm->rule;
    query->revisit = plan.revisit;
    query->ignores_g = search->name.algorithm->ignores_g;
    query->guide = tp_plan_guide(search, &plan, goal);
    for (enum tp_axis axis = 0; needs.signposts && axis < TP_AXES; axis++)
        query->ways[axis] =
            tp_pockets_way(field, axis, tp_field_index(field, start), tp_field_index(field, goal));
    return begin(search, error);
}

tacpath_status tacpath_search_start_flood(tacpath_search *search, tacpath_point goal,
                                          tacpath_error *error)
{
    struct tp_query *query = &search->query;
    *query = (struct tp_query){.start = goal, .goal = TP_NO_CELL, .rule = TP_RULE_BACKWARD};
    tacpath_status status = tp_field_check(search->field, query->needs, error);
    if (status == TACPATH_OK)
        status = tp_field_check_cell(search->field, goal, "goal", error);
    if (status != TACPATH_OK)
        return status;
    query->guide = tp_plan_guide(search, &(struct tp_plan){0}, goal);
    return begin(search, error);
}

static bool is_flood(const struct tp_query *query)
{
    return query->rule == TP_RULE_BACKWARD;
}

static tacpath_status check_prepared(const tacpath_search *search, tacpath_error *error)
{
    if (!search->query.started)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "no query has been started");
    return tp_field_check(search->field, search->query.needs, error);
}

/* The tactical heuristics read layers, so their rates can change while no cost does. */
static bool is_outdated(const tacpath_search *search)
{
    const struct tp_query *query = &search->query;
    return query->route_edition != search->field->route_edition ||
           (query->needs.landmarks > 0 &&
            query->landmarks_edition != tp_field_landmarks(search->field)->edition) ||
           (!is_flood(query) && query->rate != tp_search_plan(search).rate);
}

tacpath_status tp_query_check(const tacpath_search *search, tacpath_error *error)
{
    const tacpath_status status = check_prepared(search, error);
    if (status == TACPATH_OK && is_outdated(search))
        return tp_fail(error, TACPATH_ERROR_STALE,
                       "the field changed under the query: start or advance it");
    return status;
}

static tacpath_status start_again(tacpath_search *search, tacpath_error *error)
{
    struct tp_query *query = &search->query;
    const uint64_t restarts = query->restarts + 1;
    const tacpath_status status =
        is_flood(query) ? tacpath_search_start_flood(search, query->start, error)
                        : tacpath_search_start(search, query->start, query->guide.goal, error);
    query->restarts = restarts;
    return status;
}

/* With cells dropped for their cost, an empty open list does not show that there is no route. */
static tacpath_status settle_exhausted(const tacpath_search *search)
{
    const struct tp_query *query = &search->query;
    if (is_flood(query))
        return query->passed_limit ? TACPATH_ERROR_LIMIT : TACPATH_OK;
    if (!query->passed_limit)
        return TACPATH_NO_PATH;
    tacpath_point nearest;
    const tacpath_status status =
        tacpath_field_nearest(search->field, query->start, query->guide.goal, &nearest, NULL);
    if (status != TACPATH_OK)
        return status;
    return tp_pack(nearest) == query->goal ? TACPATH_ERROR_LIMIT : TACPATH_NO_PATH;
}

static tacpath_status run(tacpath_search *search, uint64_t expansions)
{
    const tacpath_status status = tp_loop_run(search, expansions);
    if (search->open.out_of_memory)
        return TACPATH_ERROR_MEMORY;
    if (status == TACPATH_OK)
        return tp_route_trace(search) ? TACPATH_OK : TACPATH_ERROR_MEMORY;
    return status == TACPATH_NO_PATH ? settle_exhausted(search) : status;
}

static tacpath_status go_on(tacpath_search *search, uint64_t expansions, tacpath_error *error)
{
    struct tp_query *query = &search->query;
    if (query->status == TACPATH_IN_PROGRESS)
        query->status = run(search, expansions);

    if (query->status == TACPATH_ERROR_LIMIT)
        return tp_fail(error, query->status,
                       "this search's route costs more than the limit of 1,000,000,000");
    return query->status == TACPATH_ERROR_MEMORY ? tp_fail_memory(error) : query->status;
}

tacpath_status tacpath_search_advance(tacpath_search *search, uint64_t expansions,
                                      tacpath_error *error)
{
    tacpath_status usable = check_prepared(search, error);
    if (usable == TACPATH_OK && is_outdated(search))
        usable = start_again(search, error);
    return usable == TACPATH_OK ? go_on(search, expansions, error) : usable;
}

tacpath_status tacpath_search_find(tacpath_search *search, tacpath_point start, tacpath_point goal,
                                   tacpath_error *error)
{
    const tacpath_status status = tacpath_search_start(search, start, goal, error);
    return status == TACPATH_OK ? go_on(search, TACPATH_UNLIMITED, error) : status;
}
