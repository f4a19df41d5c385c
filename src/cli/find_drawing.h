/* The map with a search and its route on it, as `find` draws it in text. */
#ifndef CLI_FIND_DRAWING_H
#define CLI_FIND_DRAWING_H

#include "cli/terminal.h"
#include "report/picture.h"

/* Scales the map down if it must, and adds a legend. */
tacpath_status find_draw(const picture_subject *subject, terminal screen, tacpath_error *error);

#endif
