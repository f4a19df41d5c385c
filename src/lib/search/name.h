/* Search names: ALGORITHM[:HEURISTIC][:KEY=VALUE]... */
#ifndef TP_NAME_H
#define TP_NAME_H

#include "lib/search/catalog.h"

struct tp_named_weight {
    char layer[TP_LAYER_NAME_SIZE];
    double weight;
};

struct tp_name {
    const struct tp_algorithm *algorithm;
    const struct tp_heuristic *heuristic; /* NULL for the default */
    double bound;                         /* 0 if not given */
    size_t landmarks;                     /* 0 if not given */
    bool costs_off;
    size_t weight_count;
    struct tp_named_weight weights[TACPATH_MAX_LAYERS];
};

/* NULL is the default search. */
tacpath_status tp_name_parse(const char *text, struct tp_name *name, tacpath_error *error);

#endif
