/*
 * A path queue's work, in slices. Requests are answered in order. A field is refreshed only between
 * two searches, so no search ever starts again. Upkeep gets the time that is left, and a share of
 * the rest. It takes in new walls and builds tables; until those are built, plain A* stands in.
 */
#include <math.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "lib/dispatch/queue.h"

enum {
    SLICE = 2048,          /* in units of work, of which ... */
    EXPANSION_WORK = 8,    /* ... an expansion is this many */
    UPKEEP_SHARE = 4,      /* one slice in so many, while requests wait */
    FRAMES_TO_REFRESH = 10 /* how long a field serves a backlog before it takes in new costs */
};

static bool needs_refreshing(const tacpath_queue *queue, const struct tp_request *request)
{
    const struct tp_server *server = request->server;
    if (!tp_field_has_prices(server->field))
        return true;
    return tp_field_has_edits(server->field) &&
           (server->field->map_cursor.revision < request->revision || server->has_rested ||
            queue->frame - server->ended >= FRAMES_TO_REFRESH);
}

static tacpath_status refresh(const tacpath_queue *queue, struct tp_server *server,
                              struct tp_work *work)
{
    const uint64_t edition = server->field->edition;
    work->field = server->field;
    const tacpath_status status = tp_field_work(work, (struct tp_needs){0});
    if (server->field->edition != edition) {
        server->fresh = queue->frame;
        server->upkeep_failed = false;
    }
    server->ended = queue->frame;
    server->has_rested = false;
    return status;
}

static bool has_tables(const struct tp_server *server)
{
    return tp_tables_are_built(server->field, tp_search_needs(server->search));
}

static bool has_old_walls(const tacpath_field *field)
{
    return field->map_cursor.revision < tp_walls_revision(field->map);
}

/* Walls are taken in as they come, since tables mend one change far sooner than several. */
static bool needs_upkeep(const tacpath_queue *queue, const struct tp_server *server)
{
    const bool is_searching = queue->searching && queue->searching->field == server->field;
    return !server->upkeep_failed && (!tp_field_has_prices(server->field) || !has_tables(server) ||
                                      (has_old_walls(server->field) && !is_searching));
}

static struct tp_server *find_upkeep(const tacpath_queue *queue)
{
    struct tp_server *server = queue->servers;
    while (server && !needs_upkeep(queue, server))
        server = server->next;
    return server;
}

/* A failure is reported once. If it is the prices that failed, each request hears of it too. */
static tacpath_status keep_up(const tacpath_queue *queue, struct tp_server *server,
                              struct tp_work *work)
{
    work->field = server->field;
    const tacpath_status status = tp_field_has_prices(server->field) && !has_tables(server)
                                      ? tp_tables_build(work, tp_search_needs(server->search))
                                      : refresh(queue, server, work);
    server->upkeep_failed = status < 0;
    return status;
}

static tacpath_status advance(tacpath_search *search, struct tp_work *work)
{
    const uint64_t before = tacpath_search_count(search, TACPATH_COUNT_EXPANDED);
    const tacpath_status status =
        tacpath_search_advance(search, SLICE / EXPANSION_WORK, work->error);
    tp_spend(work,
             (tacpath_search_count(search, TACPATH_COUNT_EXPANDED) - before) * EXPANSION_WORK);
    return status;
}

static tacpath_status mend(tacpath_queue *queue, struct tp_request *request, struct tp_work *work)
{
    const tacpath_status status =
        queue->searching ? tp_detour_take(queue, request, advance(queue->searching, work))
                         : tp_detour_start(queue, request);
    const bool is_too_dear =
        status == TACPATH_OK && tp_request_cost(request) > TACPATH_MAX_ROUTE_COST;
    if (status != TACPATH_NO_PATH && !is_too_dear)
        return status;
    request->mends = false;
    queue->searching = NULL;
    return TACPATH_IN_PROGRESS;
}

static tacpath_status search(tacpath_queue *queue, struct tp_request *request, struct tp_work *work)
{
    const struct tp_server *server = request->server;
    tacpath_status status = TACPATH_OK;
    if (!queue->searching) {
        queue->searching = has_tables(server) ? server->search : server->stand_in;
        status = tacpath_search_start(queue->searching, request->start, request->goal, work->error);
    }
    if (status == TACPATH_OK)
        status = advance(queue->searching, work);
    if (status != TACPATH_OK)
        return status;
    const struct tp_route *route = &queue->searching->route;
    tp_free(request->cells);
    request->cells = tp_duplicate(route->cells, route->count, sizeof *route->cells);
    request->count = route->count;
    return request->cells ? TACPATH_OK : TACPATH_ERROR_MEMORY;
}

static bool is_blocked(const struct tp_request *request)
{
    const tacpath_field *field = request->server->field;
    return has_old_walls(field) &&
           tacpath_field_first_blocked(field, request->cells, request->count) < request->count;
}

/* False if memory ran out. */
static bool fill_answer(const tacpath_queue *queue, struct tp_request *request,
                        tacpath_status status, const tacpath_error *error)
{
    const struct tp_server *server = request->server;
    tacpath_answer *answer = &request->answer;
    *answer = (tacpath_answer){.id = answer->id,
                               .status = status,
                               .message = "",
                               .cost = NAN,
                               .waited = queue->frame - request->frame};
    answer->age = queue->frame - server->fresh;
    if (status == TACPATH_OK) {
        answer->cells = request->cells;
        answer->count = request->count;
        answer->cost = tp_request_cost(request);
    }
    if (status < 0)
        answer->message = request->message = tp_copy_text(error->message);
    return answer->message != NULL;
}

/* Fails only for memory, and then the request is still the first. */
static tacpath_status serve(tacpath_queue *queue, struct tp_work *work)
{
    struct tp_request *request = queue->waiting.first;
    const bool refreshes = !queue->searching && needs_refreshing(queue, request);
    tacpath_status status = refreshes ? refresh(queue, request->server, work) : TACPATH_OK;
    /* It starts at once, if the walls are new enough, or edits could hold it up for ever. */
    if (status == TACPATH_OK && request->server->field->map_cursor.revision < request->revision)
        return TACPATH_IN_PROGRESS;
    if (status == TACPATH_OK)
        status = request->mends ? mend(queue, request, work) : search(queue, request, work);
    if (status == TACPATH_IN_PROGRESS)
        return status;

    if (status == TACPATH_OK && is_blocked(request)) {
        request->revision = tp_walls_revision(queue->map);
        tp_requests_add(&queue->waiting, tp_requests_take(&queue->waiting));
    } else if (status != TACPATH_ERROR_MEMORY && fill_answer(queue, request, status, work->error)) {
        tp_requests_add(&queue->answered, tp_requests_take(&queue->waiting));
        status = TACPATH_OK;
    } else {
        status = tp_fail_memory(work->error);
    }
    queue->searching = NULL;
    return status;
}

/* TACPATH_OK if there was nothing to do. */
static tacpath_status do_slice(tacpath_queue *queue, struct tp_work *work)
{
    const bool has_requests = queue->waiting.first != NULL;
    struct tp_server *needy =
        !has_requests || ++queue->slices % UPKEEP_SHARE == 0 ? find_upkeep(queue) : NULL;
    if (!needy && !has_requests)
        return TACPATH_OK;
    const tacpath_status status = needy ? keep_up(queue, needy, work) : serve(queue, work);
    for (struct tp_server *server = queue->servers; server && !queue->waiting.first;
         server = server->next)
        server->has_rested = true;
    return status < 0 ? status : TACPATH_IN_PROGRESS;
}

tacpath_status tacpath_queue_run(tacpath_queue *queue, uint64_t budget, tacpath_error *error)
{
    enum { LEAST_WORK = 64 };
    queue->frame++;
    for (struct tp_server *server = queue->servers; server; server = server->next)
        if (tp_field_has_prices(server->field) && !tp_field_has_edits(server->field))
            server->fresh = queue->frame;
    const uint64_t began = queue->clock ? queue->clock(queue->clock_context) : 0;
    tacpath_error cause;
    tacpath_status status = TACPATH_IN_PROGRESS;
    uint64_t spent = 0;
    do {
        struct tp_work work = {.budget = SLICE, .error = &cause};
        status = do_slice(queue, &work);
        spent = queue->clock ? queue->clock(queue->clock_context) - began
                             : spent + LEAST_WORK + SLICE - work.budget;
    } while (status == TACPATH_IN_PROGRESS && spent < budget);
    if (status < 0 && error)
        *error = cause;
    if (status == TACPATH_IN_PROGRESS && !queue->waiting.first && !find_upkeep(queue))
        return TACPATH_OK;
    return status;
}
