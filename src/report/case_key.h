/* The columns that tell one case from another. A user's own file may have only map and case. */
#ifndef REPORT_CASE_KEY_H
#define REPORT_CASE_KEY_H

#include "report/results.h"

enum { DETAIL_SOURCE, DETAIL_SETTINGS, DETAIL_ENDPOINTS, CASE_DETAILS };
enum { ALL_DETAILS = (1 << CASE_DETAILS) - 1 };

/* Hashes. Rows are of one case if they agree in the first two. */
typedef struct case_key {
    uint64_t map_and_case;
    uint64_t shared;                /* of the details that count */
    uint64_t details[CASE_DETAILS]; /* 0 if the file lacks the columns */
} case_key;

/* With all its details counting. */
case_key case_key_of(const result *item);
/* A set of details has a bit for each. */
unsigned case_key_details(const case_key *key);
void case_key_count_only(case_key *key, unsigned details);
int case_key_compare(const case_key *one, const case_key *other);
/* "the column source", and so on. */
const char *case_detail_name(size_t detail);

/* Where a row is. */
typedef struct row_origin {
    uint32_t file;
    int32_t line;
} row_origin;

enum { CASE_COLUMNS = 8 };

/* The least value in each of those columns, over some rows. Starts as zeros. */
typedef struct case_sample {
    struct case_value {
        bool known;
        int64_t number;
        char text[200];
        row_origin origin;
    } least[CASE_COLUMNS];
} case_sample;

void case_sample_add(case_sample *sample, const result *item, row_origin origin);
/* Names the first column that differs, with a value from each side. False if there is none. */
bool case_sample_contrast(const case_sample *one, const case_sample *other,
                          const char *const *paths, char *text, size_t size);

#endif
