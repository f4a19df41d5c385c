/* find's usual answer: a search or a walk, with its row, drawing, picture and trace. */
#ifndef CLI_FIND_ROUTE_H
#define CLI_FIND_ROUTE_H

#include "cli/find_answers.h"

/* The options that only this answer has a use for. */
typedef struct route_wishes {
    const map_options *map_options;
    bool nearest;
    uint64_t step;             /* to draw; TACPATH_UNLIMITED for the end */
    const char *image, *trace; /* NULL for none */
    bool takes_stdout;         /* one of those two goes there, in place of the text */
} route_wishes;

cli_exit find_route(const find_subject *subject, const route_wishes *wishes);

#endif
