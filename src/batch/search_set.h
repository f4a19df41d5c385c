/* The searches to compare on one map, with the fields and tables that they share. */
#ifndef BATCH_SEARCH_SET_H
#define BATCH_SEARCH_SET_H

#include "base/preparer.h"

typedef struct search_set_field {
    tacpath_field *field;
    char *landmarks;     /* how its searches spell their landmarks; NULL if none has any */
    double landmarks_us; /* NaN until they are built */
    bool has_tables;
} search_set_field;

typedef struct search_set_entry {
    char *name;         /* in full */
    size_t field;       /* in `fields` */
    size_t pricing;     /* the same for searches with the same weights, whose costs compare */
    size_t map_pricing; /* the field that gives its routes their map_cost */
    double bound, prepare_us;
    bool is_timed;
    bool meets_moves; /* it pays as the threats move, so its costs compare only with the like */
    bool plain;       /* every cell costs 1 and diagonals are clear, as published lengths assume */
    bool has_landmarks;
    bool needs_tables; /* other than landmarks */
} search_set_entry;

/* Read-only once it is built, so that threads can share it. */
typedef struct search_set {
    const tacpath_map *map;
    tp_preparer prepare;
    bool is_walked; /* then it has no tables, since each walk builds its own */
    search_set_field *fields;
    size_t field_count;
    /* First those asked for, each once. Then the referees, which only supply best costs. */
    search_set_entry *entries;
    size_t asked_count, entry_count;
} search_set;

typedef enum search_referees {
    REFEREES_IF_NEEDED, /* for weights that no optimal search was asked for */
    REFEREES_ALWAYS     /* plain A*, so that optimal searches are checked too */
} search_referees;

/*
 * Start from a set that has only its `map`, `prepare` and `is_walked`, and free it whatever the
 * outcome. A NULL name is the library's default search.
 */
tacpath_status search_set_build(search_set *set, const char *const *names, size_t count,
                                search_referees referees, tacpath_error *error);
void search_set_free(search_set *set);

static inline bool search_set_costs_compare(const search_set_entry *a, const search_set_entry *b)
{
    return a->pricing == b->pricing && a->meets_moves == b->meets_moves;
}

#endif
