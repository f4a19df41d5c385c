/* A path queue's life, and what goes in and comes out. */
#include "lib/dispatch/queue.h"

#include <string.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"

tacpath_queue *tacpath_queue_new(const tacpath_map *map, tacpath_error *error)
{
    tacpath_queue *queue = tp_allocate(1, sizeof *queue);
    if (queue)
        queue->map = map;
    else
        tp_fail_memory(error);
    return queue;
}

void tp_requests_add(struct tp_requests *list, struct tp_request *request)
{
    request->next = NULL;
    *(list->first ? &list->last->next : &list->first) = request;
    list->last = request;
}

struct tp_request *tp_requests_take(struct tp_requests *list)
{
    struct tp_request *request = list->first;
    if (request)
        list->first = request->next;
    return request;
}

static void free_request(struct tp_request *request)
{
    if (!request)
        return;
    tp_free(request->cells);
    tp_free(request->message);
    tp_free(request);
}

static void free_server(struct tp_server *server)
{
    tacpath_search_free(server->search);
    tacpath_search_free(server->stand_in);
    tacpath_field_free(server->field);
    tp_free(server->name);
    tp_free(server);
}

void tacpath_queue_free(tacpath_queue *queue)
{
    if (!queue)
        return;
    while (queue->waiting.first)
        free_request(tp_requests_take(&queue->waiting));
    while (queue->answered.first)
        free_request(tp_requests_take(&queue->answered));
    free_request(queue->taken);
    while (queue->servers) {
        struct tp_server *server = queue->servers;
        queue->servers = server->next;
        free_server(server);
    }
    tp_free(queue);
}

void tacpath_queue_set_clock(tacpath_queue *queue, tacpath_clock clock, void *context)
{
    queue->clock = clock;
    queue->clock_context = context;
}

static bool open_server(struct tp_server *server, const tacpath_map *map, const char *name,
                        tacpath_error *error)
{
    server->field = tacpath_field_new(map, name, error);
    server->search = server->field ? tacpath_search_new(server->field, name, error) : NULL;
    server->stand_in = server->search ? tacpath_search_new(server->field, "astar", error) : NULL;
    if (!server->stand_in)
        return false;
    if (tp_is_timed(server->search->name.algorithm)) {
        tp_refuse_stale_timed(TACPATH_ERROR_ARGUMENT, error);
        return false;
    }
    server->stand_in->name.bound = server->search->name.bound;
    tacpath_field_set_moving_threats(server->field, true);
    tacpath_field_allow_stale(server->field, true);
    server->name = tp_copy_text(name);
    if (!server->name)
        tp_fail_memory(error);
    return server->name != NULL;
}

/* Finds the server of this name, or adds it. */
static struct tp_server *reach_server(tacpath_queue *queue, const char *name, tacpath_error *error)
{
    name = name ? name : "astar:landmarks";
    struct tp_server **place = &queue->servers;
    while (*place && strcmp((*place)->name, name) != 0)
        place = &(*place)->next;
    if (*place)
        return *place;
    struct tp_server *server = tp_allocate(1, sizeof *server);
    if (!server)
        tp_fail_memory(error);
    else if (open_server(server, queue->map, name, error))
        *place = server;
    else
        free_server(server);
    return *place;
}

const tacpath_field *tacpath_queue_field(tacpath_queue *queue, const char *search_name,
                                         tacpath_error *error)
{
    const struct tp_server *server = reach_server(queue, search_name, error);
    return server ? server->field : NULL;
}

static void remove_id(struct tp_requests *list, uint64_t id)
{
    struct tp_request *before = NULL;
    struct tp_request **place = &list->first;
    for (; *place && (*place)->answer.id != id; place = &before->next)
        before = *place;
    struct tp_request *found = *place;
    if (!found)
        return;
    *place = found->next;
    if (found == list->last)
        list->last = before;
    free_request(found);
}

void tacpath_queue_cancel(tacpath_queue *queue, uint64_t id)
{
    if (queue->waiting.first && queue->waiting.first->answer.id == id)
        queue->searching = NULL;
    remove_id(&queue->waiting, id);
    remove_id(&queue->answered, id);
}

uint64_t tp_walls_revision(const tacpath_map *map)
{
    const uint64_t *revisions = map->log.anywhere.revisions;
    const uint64_t walls = revisions[TP_CHANGE_WALLS], diagonals = revisions[TP_CHANGE_DIAGONALS];
    return walls > diagonals ? walls : diagonals;
}

/* Mending is quick, so it waits only for the search under way and for other mending. */
static void add_early(struct tp_requests *list, struct tp_request *request)
{
    struct tp_request *before = list->first;
    while (before && before->next && before->next->mends)
        before = before->next;
    if (!before || !before->next) {
        tp_requests_add(list, request);
        return;
    }
    request->next = before->next;
    before->next = request;
}

/* Takes `wanted.cells`, whatever the outcome. */
static tacpath_status add_request(tacpath_queue *queue, const char *search_name,
                                  struct tp_request wanted, tacpath_error *error)
{
    tacpath_error cause;
    wanted.server = reach_server(queue, search_name, &cause);
    wanted.frame = queue->frame;
    wanted.revision = tp_walls_revision(queue->map);
    struct tp_request *request = wanted.server ? tp_duplicate(&wanted, 1, sizeof wanted) : NULL;
    if (!request) {
        tp_free(wanted.cells);
        return wanted.server ? tp_fail_memory(error)
                             : tp_fail(error, cause.status, "%s", cause.message);
    }
    tacpath_queue_cancel(queue, wanted.answer.id);
    if (wanted.mends)
        add_early(&queue->waiting, request);
    else
        tp_requests_add(&queue->waiting, request);
    return TACPATH_OK;
}

tacpath_status tacpath_queue_request(tacpath_queue *queue, uint64_t id, const char *search_name,
                                     tacpath_point start, tacpath_point goal, tacpath_error *error)
{
    const struct tp_request wanted = {.start = start, .goal = goal, .answer.id = id};
    return add_request(queue, search_name, wanted, error);
}

tacpath_status tacpath_queue_mend(tacpath_queue *queue, uint64_t id, const char *search_name,
                                  const tacpath_point *cells, size_t count, tacpath_error *error)
{
    if (count == 0)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "a route to mend has at least one cell");
    const struct tp_request wanted = {.start = cells[0],
                                      .goal = cells[count - 1],
                                      .mends = true,
                                      .cells = tp_duplicate(cells, count, sizeof *cells),
                                      .count = count,
                                      .answer.id = id};
    return wanted.cells ? add_request(queue, search_name, wanted, error) : tp_fail_memory(error);
}

const tacpath_answer *tacpath_queue_take(tacpath_queue *queue)
{
    free_request(queue->taken);
    queue->taken = tp_requests_take(&queue->answered);
    return queue->taken ? &queue->taken->answer : NULL;
}
