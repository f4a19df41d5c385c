/* Watches rows go by, case by case, for duplicates and for what is missing. */
#ifndef REPORT_AUDIT_H
#define REPORT_AUDIT_H

#include "report/case_key.h"
#include "report/shards.h"

/* Some rows, and the earliest of them. */
typedef struct row_tally {
    uint64_t count;
    row_origin first;
} row_tally;

typedef struct audit {
    const char *const *paths;
    name_table searches, labels, pairs; /* of label and search */
    shard_list shards;
    uint64_t cases;
    row_tally case_rows; /* of the case at hand */
    row_tally duplicates;
    row_origin duplicated; /* what the first duplicate repeats */
} audit;

/* A row, with numbers for its text. */
typedef struct audit_entry {
    row_origin origin;
    uint32_t label, pair, shard;
} audit_entry;

typedef void (*audit_warner)(const char *message);

audit audit_new(const char *const *paths);
void audit_free(audit *checks);
/* Call for every row before the first case. False if memory runs out. */
bool audit_enrol(audit *checks, const result *item, uint32_t file, audit_entry *entry);
const char *audit_label(const audit *checks, uint32_t pair);
const char *audit_search(const audit *checks, uint32_t pair);

/* Takes the next row of a case. False if it is a duplicate. */
bool audit_row(audit *checks, const audit_entry *entry);
void audit_end_case(audit *checks);
void audit_warn(const audit *checks, audit_warner warn);

int row_origin_compare(row_origin one, row_origin other);

#endif
