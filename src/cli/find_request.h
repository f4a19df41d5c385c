/* What find can be asked besides the route between two cells, and how that is read. */
#ifndef CLI_FIND_REQUEST_H
#define CLI_FIND_REQUEST_H

#include "cli/command.h"
#include "formats/load.h"

/* The order of these is that of their options. */
typedef enum find_question {
    FIND_TO_ANY,
    FIND_TO_COVER,
    FIND_WITHIN,
    FIND_SIGHT,
    FIND_GIVEN_ROUTE,
    FIND_TO_GOAL
} find_question;

/* They come last among find's options. */
/* clang-format off */
#define FIND_REQUEST_OPTIONS \
    {0, "to-any", "X,Y", "end at the nearest of these cells; repeatable"}, \
    {0, "to", "cover", "end at the nearest cell that no threat sees"}, \
    {0, "within", "COST", "show every cell that the start reaches for this much"}, \
    {0, "sees", NULL, "say whether the start sees the goal"}, \
    {0, "route", "'X,Y X,Y...'", "check this route, and give its cost by layer"}, \
    {0, "from-nearest", NULL, "if the start is in a wall, start at the nearest free cell"}
/* clang-format on */

typedef struct find_request {
    find_question question;
    const char *option; /* the name of the one that asks it; NULL for FIND_TO_GOAL */
    bool from_nearest, has_goal;
    double within;
    tacpath_point *cells; /* the goals, or the given route */
    size_t count, capacity;
} find_request;

/* Reports a fault and returns false. Free the request either way. */
bool find_request_read(const cli_arguments *arguments, find_request *request);
void find_request_free(find_request *request);

/* Loads the map, without asking for an endpoint that the question has no use for. */
tacpath_status find_request_load(const find_request *request, const cli_arguments *arguments,
                                 loaded_map *loaded, load_failure *failure);

/*
 * Moves the start out of a wall and finds the nearest goal or cover, as far as those were asked
 * for. The field is prepared, and suits the name. TACPATH_NO_PATH comes with its reason.
 */
tacpath_status find_request_endpoints(const find_request *request, const tacpath_field *field,
                                      const char *search_name, map_case *query,
                                      tacpath_error *error);

#define FIND_START_REMEDY "; --from-nearest starts as close as it can"
/* Returns the status. If a search refused a start in a wall, it adds that remedy to the message. */
tacpath_status find_explain_start(const tacpath_field *field, tacpath_point start,
                                  tacpath_status status, tacpath_error *error);

#endif
