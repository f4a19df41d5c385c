#include "lib/search/name.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/number.h"
#include "base/text.h"
#include "lib/field/landmarks.h"

/* Takes the text before the separator off `rest`, whose text becomes NULL after the last part. */
static tp_span next_part(tp_span *rest, char separator)
{
    const char *end = memchr(rest->text, separator, rest->length);
    const tp_span part = {rest->text, end ? (size_t)(end - rest->text) : rest->length};
    *rest = end ? (tp_span){end + 1, rest->length - part.length - 1} : (tp_span){NULL, 0};
    return tp_trim(part);
}

static tacpath_status look_up(tacpath_catalog_kind kind, tp_span word, size_t *index,
                              tacpath_error *error)
{
    char known[sizeof error->message] = "";
    const char *name = NULL;
    for (*index = 0; (name = tacpath_catalog(kind, *index, TACPATH_CATALOG_NAME)); ++*index) {
        if (tp_span_is(word, name))
            return TACPATH_OK;
        const size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", used > 0 ? ", " : "", name);
    }
    const char *what = kind == TACPATH_ALGORITHMS ? "algorithm" : "heuristic";
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "unknown %s '%.*s'; the %ss are %s", what,
                   TP_QUOTE(word), what, known);
}

static tacpath_status refuse_value(tp_span key, const char *wanted, tp_span value,
                                   tacpath_error *error)
{
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "%.*s= takes %s, not '%.*s'", TP_QUOTE(key),
                   wanted, TP_QUOTE(value));
}

static tacpath_status refuse_repeat(tp_span key, tacpath_error *error)
{
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "the search's name gives %.*s= twice",
                   TP_QUOTE(key));
}

static tacpath_status parse_weight(struct tp_name *name, tp_span key, tp_span value,
                                   tacpath_error *error)
{
    for (size_t i = 0; i < name->weight_count; i++)
        if (tp_span_is(key, name->weights[i].layer))
            return refuse_repeat(key, error);
    if (key.length == 0 || key.length >= TP_LAYER_NAME_SIZE)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "unknown key '%.*s'; the keys are bound, count, costs and a layer's name",
                       TP_QUOTE(key));
    if (name->weight_count == TACPATH_MAX_LAYERS)
        return tp_fail(error, TACPATH_ERROR_LIMIT, "a map has at most %d layers to weigh",
                       TACPATH_MAX_LAYERS);

    struct tp_named_weight *named = &name->weights[name->weight_count++];
    memcpy(named->layer, key.text, key.length);
    if (!tp_parse_number(value.text, value.length, &named->weight) || named->weight < 0)
        return refuse_value(key, "a layer's weight, from 0 up", value, error);
    return TACPATH_OK;
}

static tacpath_status parse_key(struct tp_name *name, tp_span key, tp_span value,
                                tacpath_error *error)
{
    if (tp_span_is(key, "bound")) {
        if (name->bound > 0)
            return refuse_repeat(key, error);
        if (!tp_parse_number(value.text, value.length, &name->bound) || name->bound < 1)
            return refuse_value(key, "a number from 1 up", value, error);
    } else if (tp_span_is(key, "count")) {
        int64_t count = 0;
        if (name->landmarks > 0)
            return refuse_repeat(key, error);
        if (!tp_parse_integer(value.text, value.length, &count) || count < 1 ||
            count > TP_MAX_LANDMARKS)
            return refuse_value(key, "a whole number from 1 to 256", value, error);
        name->landmarks = (size_t)count;
    } else if (tp_span_is(key, "costs")) {
        if (name->costs_off)
            return refuse_repeat(key, error);
        if (!tp_span_is(value, "off"))
            return refuse_value(key, "only 'off'", value, error);
        name->costs_off = true;
    } else {
        return parse_weight(name, key, value, error);
    }
    return TACPATH_OK;
}

static tacpath_status parse_heuristic(struct tp_name *name, tp_span word, tacpath_error *error)
{
    size_t index = 0;
    if (name->algorithm->ignores_h)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "%s takes no heuristic, so not '%.*s'",
                       name->algorithm->texts[TACPATH_CATALOG_NAME], TP_QUOTE(word));
    if (name->heuristic)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "'%.*s' is not KEY=VALUE, and the search already has a heuristic",
                       TP_QUOTE(word));
    const tacpath_status status = look_up(TACPATH_HEURISTICS, word, &index, error);
    name->heuristic = tp_heuristic_at(index);
    return status;
}

static tacpath_status check_bound(const struct tp_name *name, tacpath_error *error)
{
    const char *algorithm = name->algorithm->texts[TACPATH_CATALOG_NAME];
    if (name->bound == 0)
        return TACPATH_OK;
    if (name->algorithm->ignores_h)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "bound= scales a heuristic, and %s has none",
                       algorithm);
    if (name->algorithm->unbounded || (name->heuristic && name->heuristic->unbounded))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "bound= cannot be kept: %s has no bound",
                       name->algorithm->unbounded ? algorithm
                                                  : name->heuristic->texts[TACPATH_CATALOG_NAME]);
    return TACPATH_OK;
}

tacpath_status tp_name_parse(const char *text, struct tp_name *name, tacpath_error *error)
{
    tp_span rest = tp_span_of(text ? text : "jps");
    size_t index = 0;
    tacpath_status status = look_up(TACPATH_ALGORITHMS, next_part(&rest, ':'), &index, error);
    *name = (struct tp_name){.algorithm = tp_algorithm_at(index)};

    while (status == TACPATH_OK && rest.text) {
        tp_span value = next_part(&rest, ':');
        const tp_span word = next_part(&value, '=');
        status = value.text ? parse_key(name, word, tp_trim(value), error)
                            : parse_heuristic(name, word, error);
    }
    if (status != TACPATH_OK)
        return status;
    if (name->landmarks > 0 && !(name->heuristic && name->heuristic->uses_landmarks))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "count= is for the landmarks heuristic");
    return check_bound(name, error);
}

tacpath_status tacpath_check_name(const char *search_name, tacpath_error *error)
{
    struct tp_name name;
    return tp_name_parse(search_name, &name, error);
}
