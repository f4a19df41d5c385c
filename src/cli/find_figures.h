/* The outcome of `find`, in words and figures. */
#ifndef CLI_FIND_FIGURES_H
#define CLI_FIND_FIGURES_H

#include "batch/row.h"

void find_print_figures(const result_row *row);

#endif
