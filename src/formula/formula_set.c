#include "formula/formula_set.h"

#include "base/alloc.h"
#include "base/error.h"

#include <stdio.h>
#include <string.h>

tacpath_status formula_set_define(formula_set *set, const char *definition, tacpath_error *error)
{
    formula *added = formula_new(definition, error);
    if (!added)
        return error->status;
    size_t at = 0;
    while (at < set->count && strcmp(formula_name(set->items[at]), formula_name(added)) != 0)
        at++;
    if (at == TACPATH_MAX_HEURISTICS) {
        formula_free(added);
        return tp_fail(error, TACPATH_ERROR_LIMIT, "more heuristics than the limit of %d",
                       TACPATH_MAX_HEURISTICS);
    }
    formula_free(set->items[at]);
    set->items[at] = added;
    set->count += at == set->count;
    return TACPATH_OK;
}

void formula_set_free(formula_set *set)
{
    for (size_t i = 0; i < set->count; i++)
        formula_free(set->items[i]);
    *set = (formula_set){0};
}

tacpath_status formula_set_attach(const formula_set *set, tacpath_map *map, tacpath_error *error)
{
    tacpath_status status = TACPATH_OK;
    for (size_t i = 0; status == TACPATH_OK && i < set->count; i++)
        status = formula_attach(set->items[i], map, error);
    return status;
}

/* For tp_free; NULL if memory runs out. */
static char *without_pricing(const char *search_name)
{
    char *kept = tp_allocate(strlen(search_name) + 1, 1), *end = kept;
    tacpath_part part;
    for (size_t i = 0; kept && tacpath_name_part(NULL, search_name, i, &part); i++) {
        if (part.kind != TACPATH_PART_PRICING)
            end += sprintf(end, "%s%.*s%s%.*s", i > 0 ? ":" : "", (int)part.word_length, part.word,
                           part.value ? "=" : "", (int)part.value_length,
                           part.value ? part.value : "");
    }
    return kept;
}

/* Only a map knows the formulas, so a small one stands in. It lacks the real one's layers. */
tacpath_status formula_set_check_name(const formula_set *set, const char *search_name,
                                      tacpath_error *error)
{
    if (set->count == 0)
        return tacpath_check_name(search_name, error);
    char *name = without_pricing(search_name);
    if (!name)
        return tp_fail_memory(error);
    tacpath_map *map = tacpath_map_new(1, 1, error);
    tacpath_field *field = map && formula_set_attach(set, map, error) == TACPATH_OK
                               ? tacpath_field_new(map, name, error)
                               : NULL;
    const tacpath_status status = field ? TACPATH_OK : error->status;
    tacpath_field_free(field);
    tacpath_map_free(map);
    tp_free(name);
    return status;
}
