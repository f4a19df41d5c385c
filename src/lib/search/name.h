/* Search names: ALGORITHM[:HEURISTIC][:KEY=VALUE]... */
#ifndef TP_NAME_H
#define TP_NAME_H

#include "base/number.h"
#include "base/text.h"
#include "lib/search/catalog.h"

struct tp_named_weight {
    char layer[TP_LAYER_NAME_SIZE];
    double weight;
};

struct tp_name {
    const struct tp_algorithm *algorithm;
    const struct tp_heuristic *heuristic; /* NULL for the default */
    const struct tp_own_heuristic *own;   /* if it is one of the map's */
    unsigned keys_given;                  /* a bit for each place in the list of keys */
    double bound;                         /* 0 if not given */
    size_t landmarks;                     /* 0 if not given */
    int64_t horizon, replan;              /* in ticks; 0 if not given */
    char unit[TP_LAYER_NAME_SIZE];        /* in lower case; "" if not given */
    enum tp_ties ties;
    int32_t side; /* 0 if not given */
    bool costs_off, regions, smooth;
    size_t weight_count;
    struct tp_named_weight weights[TACPATH_MAX_LAYERS];
};

struct tp_key {
    const char *texts[TP_CATALOG_COLUMNS];
    const char *takes; /* what a good value is, for the message */
    tacpath_part_kind kind;
    bool is_reserved; /* no layer may have its name */
    bool (*parse)(struct tp_name *name, tp_span value);
    /* If the key was given, refuses a name that it does not suit. NULL if it suits all. */
    tacpath_status (*check)(const struct tp_name *name, tacpath_error *error);
    /* A setting's value in the search's full name; empty to leave the key out. */
    tp_number_text (*show)(const tacpath_search *search);
};

/* NULL past the last. */
const struct tp_key *tp_key_at(size_t index);

/* A NULL text is the default search. Without a map, any word may be a layer. */
tacpath_status tp_name_parse(const tacpath_map *map, const char *text, struct tp_name *name,
                             tacpath_error *error);

#endif
