/* What --check asks of a row. */
#ifndef BATCH_CHECK_H
#define BATCH_CHECK_H

#include "batch/row.h"

typedef struct check_fault {
    char text[200];
} check_fault;

/* Each returns true if all is well, and otherwise says what is wrong. */
bool check_bound(const result_row *row, check_fault *fault);
bool check_published(const result_row *row, check_fault *fault);

#endif
