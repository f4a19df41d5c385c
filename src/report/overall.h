/* The geometric means over maps, in which a small map counts for as much as a large one. */
#ifndef REPORT_OVERALL_H
#define REPORT_OVERALL_H

#include "report/comparison.h"

/* If there are several groups, adds a line for each series. False if memory runs out. */
bool overall_add_lines(comparison *figures);

#endif
