/* The answers of find that are no row of results: --within, --sees and --route. */
#ifndef CLI_FIND_ANSWERS_H
#define CLI_FIND_ANSWERS_H

#include "cli/find_request.h"

/* In the order of --format's choices. */
typedef enum find_format { AS_TEXT, AS_JSON, AS_CSV } find_format;

typedef struct find_subject {
    const find_request *request;
    const loaded_map *loaded;
    map_case query;
    const char *search_name; /* for its unit and weights; may be NULL */
    find_format format;
    bool is_walked;
} find_subject;

static inline bool find_has_own_answer(const find_request *request)
{
    return request->question == FIND_WITHIN || request->question == FIND_SIGHT ||
           request->question == FIND_GIVEN_ROUTE;
}

/* Prints the answer, or reports the fault. */
cli_exit find_answer(const find_subject *subject);

#endif
