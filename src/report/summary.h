/* Totals for each search, gathered case by case. */
#ifndef REPORT_SUMMARY_H
#define REPORT_SUMMARY_H

#include "report/summary_row.h"

/* Its memory grows with the lines of the table, never with the cases. */
typedef struct summary summary;

/*
 * Gains are over the search named `baseline`, which may leave out a default heuristic and must
 * outlive the summary. With NULL they are over the first search seen.
 */
summary *summary_new(const char *baseline, tacpath_error *error);
void summary_free(summary *totals);

/* For rows that will be added out of order: makes their lines, in the order of these calls. */
tacpath_status summary_declare(summary *totals, const summary_row *row, tacpath_error *error);
/* Fails, naming the searches that there are, unless the baseline is among them. */
tacpath_status summary_check_baseline(const summary *totals, tacpath_error *error);

/* Add all the rows of a case, those of one label together, then end it. Text is copied. */
tacpath_status summary_add(summary *totals, const summary_row *row, tacpath_error *error);
void summary_end_case(summary *totals);

#endif
