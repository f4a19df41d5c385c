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
static bool take_part(search_choice *choice, tp_span part)
{
    const char *equals = memchr(part.text, '=', part.length);
    if (!equals) {
        choice->heuristic = look_up(TACPATH_HEURISTICS, part);
        return true;
    }
    const tp_span key = tp_trim((tp_span){part.text, (size_t)(equals - part.text)});
    const tp_span value =
        tp_trim((tp_span){equals + 1, (size_t)(part.text + part.length - equals - 1)});
    if (tp_span_is(key, "bound"))
        return tp_parse_number(value.text, value.length, &choice->bound);
    if (tp_span_is(key, "costs")) {
        choice->costs_off = tp_span_is(value, "off");
        return true;
    }
    const bool is_count = tp_span_is(key, "count");
    char *end = is_count ? choice->count : strchr(choice->weights, '\0');
    const size_t room =
        is_count ? sizeof choice->count : sizeof choice->weights - (size_t)(end - choice->weights);
    return (size_t)snprintf(end, room, ":%.*s", (int)part.length, part.text) < room;
}

tacpath_status choice_parse(search_choice *choice, const char *name, tacpath_error *error)
{
    const tacpath_status status = tacpath_check_name(name, error);
    if (status < 0)
        return status;
    size_t length = strcspn(name, ":");
    *choice =
        (search_choice){.algorithm = look_up(TACPATH_ALGORITHMS, tp_trim((tp_span){name, length})),
                        .heuristic = CHOICE_DEFAULT};
    while (name[length]) {
        name += length + 1;
        length = strcspn(name, ":");
        if (!take_part(choice, tp_trim((tp_span){name, length})))
            return tp_fail(error, TACPATH_ERROR_LIMIT, "the search's name is too long to show");
    }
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
    offer(&name, "", choice->count, NULL);
    return choice_name_with(choice, name.text);
}

bool choice_takes_heuristic(const search_choice *choice)
{
    choice_text name = {""};
    offer(&name, "", choice_describe(choice, TACPATH_ALGORITHMS, TACPATH_CATALOG_NAME), NULL);
    return offer(&name, ":", tacpath_catalog(TACPATH_HEURISTICS, 0, TACPATH_CATALOG_NAME), NULL) ==
           TACPATH_OK;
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
