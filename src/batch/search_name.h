/* The parts of a search's name, as the library spells it in full. */
#ifndef BATCH_SEARCH_NAME_H
#define BATCH_SEARCH_NAME_H

#include "tacpath.h"

typedef enum name_part {
    NAME_ALGORITHM = 1,
    NAME_HEURISTIC = 2, /* other than landmarks */
    NAME_LANDMARKS = 4, /* that heuristic, and count= */
    NAME_BOUND = 8,
    NAME_WEIGHTS = 16
} name_part;

/* Both return text for tp_free, or NULL if memory runs out. */
char *name_of(const tacpath_search *search);
/* `prefix`, then those of the name's parts that are in the set `parts`, with their colons. */
char *name_select(const char *prefix, const char *name, unsigned parts);

#endif
