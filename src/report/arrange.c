#include "report/arrange.h"

#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "report/search_text.h"

/* A space and an underscore are alike. */
static bool spells(tp_span word, const char *name)
{
    if (strlen(name) != word.length)
        return false;
    for (size_t i = 0; i < word.length; i++)
        if (tp_lower(word.text[i]) != name[i] && !(word.text[i] == '_' && name[i] == ' '))
            return false;
    return true;
}

/* FIGURE_COUNT if there is none. Of two with the same heading, the first. */
static figure_id figure_named(tp_span word)
{
    figure_id found = 0;
    while (found < FIGURE_COUNT && !spells(word, report_figures[found].name) &&
           !spells(word, report_figures[found].heading))
        found++;
    return found;
}

static tacpath_status choose(comparison *figures, tp_span word, tacpath_error *error)
{
    const figure_id which = figure_named(word);
    if (which == FIGURE_COUNT)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "no figure is called '%.*s'; use a heading of the table, such as expanded, "
                       "gain, cost, time or danger, or a column of --format csv",
                       TP_QUOTE(word));
    if (figures->chosen_count == MOST_COLUMNS)
        return tp_fail(error, TACPATH_ERROR_LIMIT, "a table has at most %d columns", MOST_COLUMNS);
    figures->chosen[figures->chosen_count++] = which;
    return TACPATH_OK;
}

tacpath_status arrange_columns(comparison *figures, const char *list, tacpath_error *error)
{
    tacpath_status status = TACPATH_OK;
    for (tp_span rest = tp_span_of(list); rest.text && status == TACPATH_OK;) {
        const tp_span word = tp_trim(tp_next_item(&rest, ','));
        /* Every table starts with these. */
        if (!spells(word, "search") && !(figures->by && spells(word, figures->by)))
            status = choose(figures, word, error);
    }
    return status;
}

tacpath_status arrange_pivot(comparison *figures, const char *name, tacpath_error *error)
{
    if (figures->series_names.count > MOST_COLUMNS)
        return tp_fail(error, TACPATH_ERROR_LIMIT,
                       "a table has at most %d columns, but there are %u searches", MOST_COLUMNS,
                       (unsigned)figures->series_names.count);
    figures->pivot = true;
    return choose(figures, tp_trim(tp_span_of(name)), error);
}

/* The table's own text for what the words name; NULL if they name nothing. */
static const char *find_name(const comparison *figures, tp_span words)
{
    const char *likely = NULL;
    for (size_t i = 0; i < figures->count; i++) {
        const comparison_line *line = &figures->lines[i];
        const char *const searches[] = {line->search,
                                        names_text(&figures->series_names, line->series)};
        for (size_t j = 0; j < TP_COUNT(searches); j++) {
            const search_match match = search_text_match(words, searches[j]);
            if (match == MATCH_SURE)
                return searches[j];
            likely = match == MATCH_FOUR_WAY ? searches[j] : likely;
        }
        if (tp_span_is(words, line->group_name) || tp_span_is(words, line->group))
            likely = line->group_name;
    }
    if (likely)
        return likely;
    if (spells(words, "search"))
        return "search";
    if (figures->by && spells(words, figures->by))
        return figures->by;
    const figure_id which = figure_named(words);
    return which == FIGURE_COUNT ? NULL : report_figures[which].name;
}

static tacpath_status add_alias(comparison *figures, comparison_alias alias, tacpath_error *error)
{
    comparison_alias *aliases = tp_reserve(figures->aliases, &figures->alias_capacity,
                                           figures->alias_count + 1, sizeof *aliases);
    if (!aliases)
        return tp_fail_memory(error);
    figures->aliases = aliases;
    aliases[figures->alias_count++] = alias;
    return TACPATH_OK;
}

tacpath_status arrange_rename(comparison *figures, const char *text, tacpath_error *error)
{
    for (size_t at = strlen(text); at-- > 1;) {
        const char *name =
            text[at] == '=' ? find_name(figures, tp_trim((tp_span){text, at})) : NULL;
        if (name) {
            const char *shown = text + at + 1;
            return add_alias(figures, (comparison_alias){name, shown + strspn(shown, " ")}, error);
        }
    }
    return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                   "--rename takes OLD=NEW, where OLD is a search, a group or a heading of the "
                   "table, not '%.*s'",
                   TP_QUOTE(tp_span_of(text)));
}
