/* Notes on a request that is valid, but may not do what the user expects. */
#ifndef CLI_ADVICE_H
#define CLI_ADVICE_H

#include "batch/search_set.h"
#include "cli/progress.h"
#include "formula/formula_set.h"

/*
 * Tells of a replan= that will not walk, of formulas that no search uses, and of moving threats
 * that a search takes as frozen. Each is told once in a run, after clearing any bar.
 */
void advise_on_searches(const search_set *set, const formula_set *formulas, progress_bar *bar);

#endif
