/* A heuristic of the user's own, such as "mine=max(dx,dy)*c". Threads may share one. */
#ifndef FORMULA_FORMULA_H
#define FORMULA_FORMULA_H

#include "tacpath.h"

typedef struct formula formula;

/* From NAME=FORMULA. A message about the formula marks the place in it with "[here]". */
formula *formula_new(const char *definition, tacpath_error *error);
/* After the other threads that used it have ended. Accepts NULL. */
void formula_free(formula *self);
/* Both are in lower case, and the text has no blanks at its ends. */
const char *formula_name(const formula *self);
const char *formula_text(const formula *self);

/*
 * Makes its name a heuristic of the map and of the map's copies, as in "astar:mine". It takes the
 * place of any other of that name. Keep the formula as long as a search may use it.
 */
tacpath_status formula_attach(formula *self, tacpath_map *map, tacpath_error *error);

/* Where the formula gives no number of 0 or more, the estimate is 0. This tells of one such cell.
 */
bool formula_had_fault(const formula *self, tacpath_error *fault);

#endif
