/* What `find` found, and how it is shown as text. */
#ifndef CLI_FIND_TEXT_H
#define CLI_FIND_TEXT_H

#include "batch/row.h"
#include "cli/terminal.h"
#include "report/picture.h"

/* The map with the search and its route on it, scaled down if it must be, and a legend. */
tacpath_status find_draw(const picture_subject *subject, terminal screen, tacpath_error *error);
void find_print_figures(const result_row *row);

#endif
