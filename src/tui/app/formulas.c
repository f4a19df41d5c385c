/* The user's own heuristics, which outlast a change of map. */
#include <string.h>

#include "tui/app/app.h"

static bool has_name(const formula_set *set, const char *name)
{
    for (size_t index = 0; index < set->count; index++)
        if (strcmp(formula_name(set->items[index]), name) == 0)
            return true;
    return false;
}

formula_set app_formulas(const app *self)
{
    formula_set all = self->typed_formulas;
    const map_options *options = self->request.options;
    for (size_t index = 0; options && index < options->formulas.count; index++) {
        formula *given = options->formulas.items[index];
        if (all.count < TACPATH_MAX_HEURISTICS && !has_name(&all, formula_name(given)))
            all.items[all.count++] = given;
    }
    return all;
}
