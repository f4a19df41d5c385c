/* Starting a query, advancing it, and its outcome. */
#include "base/alloc.h"
#include "base/error.h"
#include "lib/field/landmarks.h"
#include "lib/field/regions.h"
#include "lib/search/search.h"

static tacpath_status check_field(const tacpath_search *search, tacpath_error *error)
{
    const struct tp_needs needs =
        search->query.question == TP_ASK_ROUTE ? tp_search_needs(search) : (struct tp_needs){0};
    return tp_field_check(search->field, needs, error);
}

static const tacpath_point *goals_of(const tacpath_search *search, size_t *count)
{
    const bool has_many = search->query.question == TP_ASK_ANY;
    *count = has_many ? search->goals.count : 1;
    return has_many ? search->goals.cells : &search->query.goal;
}

static tacpath_status check_endpoints(const tacpath_search *search, tacpath_error *error)
{
    const struct tp_query *query = &search->query;
    tacpath_status status = check_field(search, error);
    if (status == TACPATH_OK && query->question != TP_ASK_FLOOD)
        status = tp_field_check_cell(search->field, query->start, "start", error);
    size_t count = 0;
    const tacpath_point *goals = goals_of(search, &count);
    for (size_t i = 0; i < count && status == TACPATH_OK; i++)
        status = tp_field_check_cell(search->field, goals[i], "goal", error);
    return status;
}

/* Another search may have had the regions built. Only the key lets this one use them. */
static bool is_walled_off(const tacpath_search *search)
{
    const bool knows = search->name.regions && search->field->tables[TP_TABLE_REGIONS].is_built;
    size_t count = 0;
    const tacpath_point *goals = goals_of(search, &count);
    for (size_t i = 0; i < count; i++)
        if (!knows || tp_are_connected(search->field, search->query.start, goals[i]))
            return false;
    return true;
}

static uint64_t engine_edition(const tacpath_search *search)
{
    return search->engine->edition ? search->engine->edition(search) : 0;
}

tacpath_status tp_query_begin(tacpath_search *search, const struct tp_query *asked,
                              tacpath_error *error)
{
    const tacpath_field *field = search->field;
    struct tp_query *query = &search->query;
    const bool is_named = asked->question == TP_ASK_ROUTE;
    const struct tp_engine *engine = is_named ? search->name.algorithm->engine : &tp_grid_engine;
    /* Even if this fails, the last query's route must not pass for this one's. */
    *query = (struct tp_query){.question = asked->question,
                               .start = asked->start,
                               .goal = is_named ? asked->goal : asked->start,
                               .most = asked->most};
    tacpath_status status = check_endpoints(search, error);
    if (status == TACPATH_OK && engine->check)
        status = engine->check(search, error);
    if (status != TACPATH_OK)
        return status;
    if (!tp_search_use_engine(search, engine))
        return tp_fail_memory(error);

    const struct tp_plan plan = is_named ? tp_search_plan(search) : (struct tp_plan){0};
    query->started = true;
    query->status = is_walled_off(search) ? TACPATH_NO_PATH : TACPATH_IN_PROGRESS;
    query->cursor = tp_log_end(&field->log);
    query->landmarks_edition = tp_field_landmarks(field)->edition;
    query->engine_edition = engine_edition(search);
    query->tick = field->map->time;
    query->rate = plan.rate;
    if (search->engine->start(search->state, &plan) != TACPATH_OK)
        return query->status = tp_fail_memory(error);
    search->may_reuse = true;
    return TACPATH_OK;
}

void tacpath_search_forget(tacpath_search *search)
{
    search->may_reuse = false;
}

tacpath_status tacpath_search_start(tacpath_search *search, tacpath_point start, tacpath_point goal,
                                    tacpath_error *error)
{
    tp_route_free_kept(search);
    return tp_query_begin(search, &(struct tp_query){.start = start, .goal = goal}, error);
}

static tacpath_status check_prepared(const tacpath_search *search, tacpath_error *error)
{
    if (!search->query.started)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "no query has been started");
    return check_field(search, error);
}

/* The tactical heuristics read layers, so their rates can change while no cost does. */
static bool is_outdated(const tacpath_search *search)
{
    const struct tp_query *query = &search->query;
    if (tp_log_has_any(&search->field->log, query->cursor) ||
        query->engine_edition != engine_edition(search))
        return true;
    if (query->question != TP_ASK_ROUTE)
        return false;
    return query->rate != tp_search_plan(search).rate ||
           (tp_search_landmarks(search) > 0 &&
            query->landmarks_edition != tp_field_landmarks(search->field)->edition);
}

tacpath_status tp_query_check(const tacpath_search *search, tacpath_error *error)
{
    const tacpath_status status = check_prepared(search, error);
    if (status == TACPATH_OK && is_outdated(search))
        return tp_fail(error, TACPATH_ERROR_STALE,
                       "the field changed under the query: start or advance it");
    return status;
}

/* The caller did not ask for this start, so a route that it holds must stay as it is. */
static tacpath_status start_again(tacpath_search *search, tacpath_error *error)
{
    if (!tp_route_keep(search))
        return tp_fail_memory(error);
    const struct tp_query old = search->query;
    const tacpath_status status = tp_query_begin(search, &old, error);
    search->query.restarts = old.restarts + 1;
    return status;
}

/* The engine dropped nodes for their cost, so it cannot tell whether there is a route at all. */
static tacpath_status limit_or_no_path(const tacpath_search *search)
{
    const tacpath_field *field = search->field;
    uint32_t *regions = tp_allocate(field->cell_count, sizeof *regions);
    if (!regions)
        return TACPATH_ERROR_MEMORY;
    tacpath_field_regions(field, regions, NULL);
    const uint32_t home = regions[tp_field_index(field, search->query.start)];
    bool is_connected = false;
    for (size_t i = 0; i < field->cell_count && !is_connected; i++)
        is_connected = regions[i] == home && tp_is_goal(search, tp_field_cell(field, i));
    tp_free(regions);
    return is_connected ? TACPATH_ERROR_LIMIT : TACPATH_NO_PATH;
}

static tacpath_status run(tacpath_search *search, uint64_t expansions)
{
    const tacpath_status status = search->engine->advance(search->state, expansions);
    if (search->query.question == TP_ASK_FLOOD || search->query.question == TP_ASK_WITHIN)
        return status == TACPATH_NO_PATH ? TACPATH_OK : status;
    if (status != TACPATH_OK)
        return status == TACPATH_ERROR_LIMIT && !search->query.limit ? limit_or_no_path(search)
                                                                     : status;
    if (!tp_route_trace(search))
        return TACPATH_ERROR_MEMORY;
    /* The steps may cost more than what the engine counted, such as a line or their number. */
    if (search->route.cost > TP_MAX_ROUTE_COST)
        return TACPATH_ERROR_LIMIT;
    tp_route_reuse_kept(search);
    search->query.has_route = true;
    return TACPATH_OK;
}

static tacpath_status go_on(tacpath_search *search, uint64_t expansions, tacpath_error *error)
{
    struct tp_query *query = &search->query;
    if (query->status == TACPATH_IN_PROGRESS)
        query->status = run(search, expansions);

    if (query->status == TACPATH_ERROR_LIMIT)
        return tp_fail(error, query->status, "%s",
                       query->limit
                           ? query->limit
                           : "this search's route costs more than the limit of 1,000,000,000");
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
