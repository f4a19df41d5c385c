/* The searches to compare on one map, with the fields and tables that they share. */
#ifndef BATCH_ROSTER_H
#define BATCH_ROSTER_H

#include "tacpath.h"

typedef struct roster_field {
    tacpath_field *field;
    char *landmarks;     /* how its searches spell their landmarks; NULL if none has any */
    double landmarks_us; /* NaN until they are built */
    bool has_tables;
} roster_field;

typedef struct roster_entry {
    char *name;     /* in full */
    size_t field;   /* in `fields` */
    size_t pricing; /* the same for searches with the same weights, whose costs compare */
    double bound, prepare_us;
    bool plain; /* every cell costs 1 and diagonals are clear, as published lengths assume */
    bool needs_tables;
} roster_entry;

/* Read-only once it is built, so that threads can share it. */
typedef struct roster {
    const tacpath_map *map;
    roster_field *fields;
    size_t field_count;
    /* First those asked for, each once. Then the referees, which only supply best costs. */
    roster_entry *entries;
    size_t asked_count, entry_count;
} roster;

typedef enum roster_referees {
    REFEREES_IF_NEEDED, /* for weights that no optimal search was asked for */
    REFEREES_ALWAYS     /* plain A*, so that optimal searches are checked too */
} roster_referees;

/* A NULL name is the library's default search. Free `team` whatever the outcome. */
tacpath_status roster_build(roster *team, const tacpath_map *map, const char *const *names,
                            size_t count, roster_referees referees, tacpath_error *error);
void roster_free(roster *team);

/* One thread's searches, one for each entry. Free them before the roster. */
tacpath_search **roster_searches_new(const roster *team, tacpath_error *error);
void roster_searches_free(const roster *team, tacpath_search **searches);

#endif
