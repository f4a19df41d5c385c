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

int choice_heuristic_count(const search_choice *choice)
{
    return choice_catalog_size(TACPATH_HEURISTICS) + (choice->formula[0] != '\0');
}

bool choice_uses_formula(const search_choice *choice)
{
    return choice->heuristic == choice_catalog_size(TACPATH_HEURISTICS);
}

static void copy_word(char copy[CHOICE_WORD_SIZE], tp_span word)
{
    snprintf(copy, CHOICE_WORD_SIZE, "%.*s", (int)word.length, word.text);
    for (; *copy; copy++)
        *copy = tp_lower(*copy);
}

static void use_formula(search_choice *choice, tp_span name)
{
    choice->heuristic = choice_catalog_size(TACPATH_HEURISTICS);
    copy_word(choice->formula, name);
}

void choice_use_formula(search_choice *choice, const char *name)
{
    use_formula(choice, tp_span_of(name));
}

const char *choice_describe(const search_choice *choice, tacpath_catalog_kind kind,
                            tacpath_catalog_column column)
{
    const char *const formula[] = {choice->formula, "", "A formula of your own: F shows it",
                                   "none"};
    if (kind == TACPATH_HEURISTICS && choice_uses_formula(choice))
        return formula[column];
    const int index = kind == TACPATH_ALGORITHMS ? choice->algorithm : choice->heuristic;
    return index == CHOICE_DEFAULT ? "" : tacpath_catalog(kind, (size_t)index, column);
}

const char *choice_unit(const search_choice *choice)
{
    return choice->unit[0] ? choice->unit : "default";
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

/* The bound, the costs and the unit are kept apart because the user has a key for each. */
static bool take_part(search_choice *choice, const tacpath_part *part)
{
    const tp_span word = {part->word, part->word_length}, value = {part->value, part->value_length};
    if (part->kind == TACPATH_PART_ALGORITHM)
        choice->algorithm = look_up(TACPATH_ALGORITHMS, word);
    else if (part->kind == TACPATH_PART_HEURISTIC &&
             look_up(TACPATH_HEURISTICS, word) == CHOICE_DEFAULT)
        use_formula(choice, word);
    else if (part->kind == TACPATH_PART_HEURISTIC)
        choice->heuristic = look_up(TACPATH_HEURISTICS, word);
    else if (part->kind == TACPATH_PART_SETTING)
        return tp_span_is(word, "bound")
                   ? tp_parse_number(part->value, part->value_length, &choice->bound)
                   : append_key(choice->settings, sizeof choice->settings, part);
    else if (tp_span_is(word, "costs"))
        choice->costs_off = tp_span_is(value, "off");
    else if (tp_span_is(word, "unit") && value.length < CHOICE_WORD_SIZE &&
             tp_is_letter(*value.text))
        copy_word(choice->unit, value);
    else
        return append_key(choice->weights, sizeof choice->weights, part);
    return true;
}

/* Only a field can check a name against a map's formulas. */
static tacpath_status check_name(const tacpath_map *map, const char *name, tacpath_error *error)
{
    const tacpath_status status = tacpath_check_name(name, error);
    tacpath_field *field = status < 0 && map ? tacpath_field_new(map, name, error) : NULL;
    const bool is_known = field != NULL;
    tacpath_field_free(field);
    return is_known ? TACPATH_OK : status;
}

tacpath_status choice_parse(search_choice *choice, const tacpath_map *map, const char *name,
                            tacpath_error *error)
{
    const tacpath_status status = check_name(map, name, error);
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
    /* The weights and the unit leave this much room, which is more than the other parts take. */
    snprintf(name.text, sizeof name.text, "%.280s%s%s%s", algorithm,
             choice->unit[0] ? ":unit=" : "", choice->unit,
             choice->costs_off ? ":costs=off" : choice->weights);
    return name;
}

static bool takes(const search_choice *choice, const char *heuristic)
{
    choice_text name = {""};
    offer(&name, "", choice_describe(choice, TACPATH_ALGORITHMS, TACPATH_CATALOG_NAME), NULL);
    return offer(&name, ":", heuristic, NULL) == TACPATH_OK;
}

bool choice_takes_heuristic(const search_choice *choice)
{
    const char *name;
    for (size_t index = 0;
         (name = tacpath_catalog(TACPATH_HEURISTICS, index, TACPATH_CATALOG_NAME)); index++)
        if (takes(choice, name))
            return true;
    return false;
}

bool choice_suits_heuristic(const search_choice *choice)
{
    return choice_uses_formula(choice)
               ? choice_takes_heuristic(choice)
               : takes(choice, choice_describe(choice, TACPATH_HEURISTICS, TACPATH_CATALOG_NAME));
}

choice_text choice_name(const search_choice *choice)
{
    const char *algorithm = choice_describe(choice, TACPATH_ALGORITHMS, TACPATH_CATALOG_NAME);
    const bool has_formula = choice_uses_formula(choice) && choice_takes_heuristic(choice);
    choice_text name = {""};
    offer(&name, "", algorithm, NULL);
    if (choice->heuristic != CHOICE_DEFAULT && !has_formula)
        offer(&name, ":", choice_describe(choice, TACPATH_HEURISTICS, TACPATH_CATALOG_NAME), NULL);
    if (choice->bound > 0 && !has_formula)
        offer(&name, ":bound=", tp_format_number(choice->bound).text, NULL);
    tacpath_part part;
    for (size_t index = 1; tacpath_name_part(NULL, choice->settings, index, &part); index++) {
        char key[sizeof choice->settings] = "";
        append_key(key, sizeof key, &part);
        offer(&name, "", key, NULL);
    }
    /* The offers are checked without a map, so a formula joins only after them. */
    choice_text whole;
    snprintf(whole.text, sizeof whole.text, "%s%s%s%s", algorithm, has_formula ? ":" : "",
             has_formula ? choice->formula : "", name.text + strlen(algorithm));
    return choice_name_with(choice, whole.text);
}

tacpath_status choice_shift_bound(search_choice *choice, bool up, tacpath_error *error)
{
    static const double bounds[] = {1.05, 1.1, 1.25, 1.5, 2, 3, 5, 10};
    if (choice_uses_formula(choice) && choice_takes_heuristic(choice))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "a formula has no bound to keep: multiply it instead");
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
