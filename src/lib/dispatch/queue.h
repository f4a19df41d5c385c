/* A path queue: requests that wait their turn, and the fields and searches that answer them. */
#ifndef TP_DISPATCH_QUEUE_H
#define TP_DISPATCH_QUEUE_H

#include "lib/search/search.h"

/* What serves all the requests that give one search's name. */
struct tp_server {
    char *name;
    tacpath_field *field;
    tacpath_search *search;
    tacpath_search *stand_in; /* A*, for while the tables of `search` are not built */
    bool upkeep_failed;       /* then there is no more until a request has refreshed the field */

    uint64_t fresh;  /* the last frame at which its costs were the map's */
    uint64_t ended;  /* the frame at which its latest refresh ended */
    bool has_rested; /* since then, the queue has been empty */
    struct tp_server *next;
};

struct tp_request {
    struct tp_server *server;
    tacpath_point start, goal;
    bool mends;
    uint64_t frame;    /* when it was made */
    uint64_t revision; /* of the map's log: it must be answered on walls no older than this */
    tacpath_answer answer;
    tacpath_point *cells; /* the route that is being mended, or that has been found */
    size_t count;
    size_t leaves, rejoins; /* where the detour that is being searched for meets it */
    char *message;
    struct tp_request *next;
};

/* First in, first out. */
struct tp_requests {
    struct tp_request *first, *last;
};

struct tacpath_queue {
    const tacpath_map *map;
    struct tp_server *servers;
    struct tp_requests waiting, answered;
    tacpath_search *searching; /* for the first that is waiting; NULL until that is started */
    struct tp_request *taken;  /* the answer that the caller may still be reading */

    uint64_t frame;  /* the runs so far */
    uint64_t slices; /* counts off the share of upkeep */
    tacpath_clock clock;
    void *clock_context;
};

void tp_requests_add(struct tp_requests *list, struct tp_request *request);
/* NULL if the list is empty. */
struct tp_request *tp_requests_take(struct tp_requests *list);

/*
 * The first starts the search for the next detour, or is TACPATH_OK if the route needs none. The
 * second takes the outcome of each slice of that search. TACPATH_NO_PATH means that none will do.
 */
tacpath_status tp_detour_start(tacpath_queue *queue, struct tp_request *request);
tacpath_status tp_detour_take(tacpath_queue *queue, struct tp_request *request,
                              tacpath_status outcome);
/* The route is legal on the field. */
double tp_request_cost(const struct tp_request *request);

/* The revision of the map's log at which a step last became legal or not. */
uint64_t tp_walls_revision(const tacpath_map *map);

#endif
