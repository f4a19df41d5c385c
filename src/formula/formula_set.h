/* The formulas that the user has defined, each under its own name. */
#ifndef FORMULA_FORMULA_SET_H
#define FORMULA_FORMULA_SET_H

#include "formula/formula.h"

/* Start from all zeros. */
typedef struct formula_set {
    formula *items[TACPATH_MAX_HEURISTICS];
    size_t count;
} formula_set;

/*
 * Adds one from NAME=FORMULA, and frees any that had the name: a map that had that one must be
 * given the set again before it is searched. After a failure the set is as it was.
 */
tacpath_status formula_set_define(formula_set *set, const char *definition, tacpath_error *error);
void formula_set_free(formula_set *set);

tacpath_status formula_set_attach(const formula_set *set, tacpath_map *map, tacpath_error *error);
/* Like tacpath_check_name, for a search's name that may use one of these. */
tacpath_status formula_set_check_name(const formula_set *set, const char *search_name,
                                      tacpath_error *error);

#endif
