#include "tui/search/choice.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "base/number.h"
#include "base/text.h"

int choice_catalog_size(tacpath_catalog_kind kind)
{
    int size = 0;
    while (tacpath_catalog(kind, (size_t)size, TACPATH_CATALOG_NAME))
        size++;
    return size;
}

static int look_up(tacpath_catalog_kind kind, tp_span name)
{
    for (int index = choice_catalog_size(kind) - 1; index >= 0; index--)
        if (tp_span_is(name, tacpath_catalog(kind, (size_t)index, TACPATH_CATALOG_NAME)))
            return index;
    return CHOICE_DEFAULT;
}

int choice_lookup(tacpath_catalog_kind kind, const char *name)
{
    return look_up(kind, tp_span_of(name));
}

const char *choice_describe(const search_choice *choice, tacpath_catalog_kind kind,
                            tacpath_catalog_column column)
{
    const int index = kind == TACPATH_ALGORITHMS ? choice->algorithm : choice->heuristic;
    return index == CHOICE_DEFAULT ? "" : tacpath_catalog(kind, (size_t)index, column);
}

bool choice_is(const search_choice *choice, const char *algorithm)
{
    return choice->algorithm == choice_lookup(TACPATH_ALGORITHMS, algorithm);
}

/* False if there is no room for it. */
static bool append_key(char *keys, size_t size, const tacpath_part *part)
{
    const size_t length = strlen(keys);
    return (size_t)snprintf(keys + length, size - length, ":%.*s=%.*s", (int)part->word_length,
                            part->word, (int)part->value_length, part->value) < size - length;
}

/* The bound and the costs are kept apart because the user has a key for each. */
static bool take_part(search_choice *choice, const tacpath_part *part)
{
    const tp_span word = {part->word, part->word_length};
    if (part->kind == TACPATH_PART_ALGORITHM)
        choice->algorithm = look_up(TACPATH_ALGORITHMS, word);
    else if (part->kind == TACPATH_PART_HEURISTIC)
        choice->heuristic = look_up(TACPATH_HEURISTICS, word);
    else if (part->kind == TACPATH_PART_SETTING)
        return tp_span_is(word, "bound")
                   ? tp_parse_number(part->value, part->value_length, &choice->bound)
                   : append_key(choice->settings, sizeof choice->settings, part);
    else if (tp_span_is(word, "costs"))
        choice->costs_off = tp_span_is((tp_span){part->value, part->value_length}, "off");
    else
        return append_key(choice->weights, sizeof choice->weights, part);
    return true;
}

tacpath_status choice_parse(search_choice *choice, const tacpath_map *map, const char *name,
                            tacpath_error *error)
{
    const tacpath_status status = tacpath_check_name(name, error);
    if (status < 0)
        return status;
    *choice = (search_choice){.heuristic = CHOICE_DEFAULT};
    tacpath_part part;
    for (size_t index = 0; tacpath_name_part(map, name, index, &part); index++)
        if (!take_part(choice, &part))
            return tp_fail(error, TACPATH_ERROR_LIMIT, "the search's name is too long to show");
    return TACPATH_OK;
}

/* The library knows which parts go together, so each is offered to it in turn. */
static tacpath_status offer(choice_text *name, const char *key, const char *value,
                            tacpath_error *error)
{
    const size_t length = strlen(name->text);
    snprintf(name->text + length, sizeof name->text - length, "%s%s", key, value);
    const tacpath_status status = tacpath_check_name(name->text, error);
    if (status < 0)
        name->text[length] = '\0';
    return status;
}

choice_text choice_name_with(const search_choice *choice, const char *algorithm)
{
    choice_text name;
    snprintf(name.text, sizeof name.text, "%s%s", algorithm,
             choice->costs_off ? ":costs=off" : choice->weights);
    return name;
}

choice_text choice_name(const search_choice *choice)
{
    choice_text name = {""};
    offer(&name, "", choice_describe(choice, TACPATH_ALGORITHMS, TACPATH_CATALOG_NAME), NULL);
    if (choice->heuristic != CHOICE_DEFAULT)
        offer(&name, ":", choice_describe(choice, TACPATH_HEURISTICS, TACPATH_CATALOG_NAME), NULL);
    if (choice->bound > 0)
        offer(&name, ":bound=", tp_format_number(choice->bound).text, NULL);
    tacpath_part part;
    for (size_t index = 1; tacpath_name_part(NULL, choice->settings, index, &part); index++) {
        char key[sizeof choice->settings] = "";
        append_key(key, sizeof key, &part);
        offer(&name, "", key, NULL);
    }
    return choice_name_with(choice, name.text);
}

bool choice_suits_heuristic(const search_choice *choice)
{
    choice_text name = {""};
    offer(&name, "", choice_describe(choice, TACPATH_ALGORITHMS, TACPATH_CATALOG_NAME), NULL);
    return offer(&name, ":", choice_describe(choice, TACPATH_HEURISTICS, TACPATH_CATALOG_NAME),
                 NULL) == TACPATH_OK;
}

bool choice_takes_heuristic(const search_choice *choice)
{
    search_choice tried = *choice;
    for (tried.heuristic = choice_catalog_size(TACPATH_HEURISTICS); tried.heuristic-- > 0;)
        if (choice_suits_heuristic(&tried))
            return true;
    return false;
}

tacpath_status choice_shift_bound(search_choice *choice, bool up, tacpath_error *error)
{
    static const double bounds[] = {1.05, 1.1, 1.25, 1.5, 2, 3, 5, 10};
    search_choice unbounded = *choice;
    unbounded.bound = 0;
    choice_text name = choice_name(&unbounded);
    const tacpath_status status = offer(&name, ":bound=", "2", error);
    if (status < 0)
        return status;

    double lower = 0, higher = choice->bound;
    for (size_t index = 0; index < TP_COUNT(bounds); index++) {
        if (bounds[index] < choice->bound)
            lower = bounds[index];
        else if (higher == choice->bound)
            higher = bounds[index];
    }
    choice->bound = up ? higher : lower;
    return TACPATH_OK;
}
