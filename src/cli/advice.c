#include "cli/advice.h"

#include <inttypes.h>

#include "base/text.h"
#include "batch/search_name.h"
#include "cli/message.h"

static bool uses_a_formula(const char *name, const formula_set *formulas)
{
    for (tp_span parts = tp_span_of(name); parts.length > 0;) {
        const tp_span part = tp_next_item(&parts, ':');
        for (size_t i = 0; i < formulas->count; i++)
            if (tp_span_is(part, formula_name(formulas->items[i])))
                return true;
    }
    return false;
}

static bool is_news(bool *told, progress_bar *bar)
{
    if (*told)
        return false;
    if (bar)
        progress_clear(bar);
    *told = true;
    return true;
}

void advise_on_searches(const search_set *set, const formula_set *formulas, progress_bar *bar)
{
    static bool told_replan, told_formulas, told_frozen;
    bool idle_replan = false, idle_formulas = formulas->count > 0, frozen = false;
    for (size_t i = 0; i < set->asked_count; i++) {
        const search_set_entry *entry = &set->entries[i];
        idle_replan |= !set->is_walked && name_has_setting(set->map, entry->name, "replan");
        idle_formulas &= !uses_a_formula(entry->name, formulas);
        frozen |= !entry->meets_moves && tacpath_map_threats_move(set->map);
    }
    if (idle_replan && is_news(&told_replan, bar))
        cli_note("replan= changes nothing without --walk");
    if (idle_formulas && is_news(&told_formulas, bar))
        cli_note("--heuristic only defines a formula; -s astar:%s uses it",
                 formula_name(formulas->items[0]));
    if (frozen && is_news(&told_frozen, bar))
        cli_note("the threats move, but only timed sees that; other routes are priced as at tick "
                 "%" PRId64 ", unless you give --walk",
                 tacpath_map_get_time(set->map));
}
