/* Seeded scenes. The same request gives the same scene on every platform. */
#ifndef GENERATE_GENERATE_H
#define GENERATE_GENERATE_H

#include "tacpath.h"

typedef struct generate_request {
    const char *kind;
    int32_t width, height; /* from 1x1 to the limits of a map */
    uint64_t seed;
    size_t cases; /* each has a route; the first is a long one */
} generate_request;

/* "maze", "rooms", "caves", "random", "battlefield"; NULL past the last. */
const char *generate_kind_name(size_t index);
/* A line of help for that kind. */
const char *generate_kind_summary(size_t index);

/* An unknown kind gets an error that lists the valid ones. */
tacpath_map *generate_map(const generate_request *request, tacpath_error *error);

#endif
