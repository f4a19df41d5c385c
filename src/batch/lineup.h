/* The searches to compare on one map, with the fields and tables that they share. */
#ifndef BATCH_LINEUP_H
#define BATCH_LINEUP_H

#include "tacpath.h"

typedef struct lineup_field {
    tacpath_field *field;
    char *landmarks;     /* how its searches spell their landmarks; NULL if none has any */
    double landmarks_us; /* NaN until they are built */
    bool has_tables;
} lineup_field;

typedef struct lineup_entry {
    char *name;     /* in full */
    size_t field;   /* in `fields` */
    size_t pricing; /* the same for searches with the same weights, whose costs compare */
    double bound, prepare_us;
    bool plain; /* every cell costs 1 and diagonals are clear, as published lengths assume */
    bool needs_tables;
} lineup_entry;

/* Read-only once it is built, so that threads can share it. */
typedef struct lineup {
    const tacpath_map *map;
    lineup_field *fields;
    size_t field_count;
    /* First those asked for, each once. Then the referees, which only supply best costs. */
    lineup_entry *entries;
    size_t asked_count, entry_count;
} lineup;

typedef enum lineup_referees {
    REFEREES_IF_NEEDED, /* for weights that no optimal search was asked for */
    REFEREES_ALWAYS     /* plain A*, so that optimal searches are checked too */
} lineup_referees;

/* A NULL name is the library's default search. Free `team` whatever the outcome. */
tacpath_status lineup_build(lineup *team, const tacpath_map *map, const char *const *names,
                            size_t count, lineup_referees referees, tacpath_error *error);
void lineup_free(lineup *team);

/* One thread's searches, one for each entry. Free them before the lineup. */
tacpath_search **lineup_searches_new(const lineup *team, tacpath_error *error);
void lineup_searches_free(const lineup *team, tacpath_search **searches);

#endif
