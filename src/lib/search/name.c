#include "lib/search/name.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/number.h"

/* A name's piece between two colons. */
struct part {
    tacpath_part_kind kind;
    tp_span word, value;
    size_t key; /* its place in the list of keys, or past the last */
};

/* The place in the catalog; past the last if it is not there. */
static size_t place_of(tacpath_catalog_kind kind, tp_span word)
{
    size_t index = 0;
    const char *name = NULL;
    while ((name = tacpath_catalog(kind, index, TACPATH_CATALOG_NAME)) && !tp_span_is(word, name))
        index++;
    return index;
}

static bool is_layer(const tacpath_map *map, tp_span word)
{
    return map && tp_map_layer_index(map, word) < map->layer_count;
}

static struct part take_part(const tacpath_map *map, tp_span *rest, bool is_first)
{
    struct part part = {.kind = TACPATH_PART_ALGORITHM, .word = tp_trim(tp_next_item(rest, ':'))};
    if (is_first)
        return part;
    part.value = part.word;
    part.word = tp_trim(tp_next_item(&part.value, '='));
    if (!part.value.text) {
        part.kind = TACPATH_PART_HEURISTIC;
        return part;
    }
    /* A scene may be older than a key, so a layer of the same name comes first. */
    part.key = is_layer(map, part.word) ? SIZE_MAX : place_of(TACPATH_KEYS, part.word);
    part.kind = tp_key_at(part.key) ? tp_key_at(part.key)->kind : TACPATH_PART_PRICING;
    part.value = tp_trim(part.value);
    return part;
}

static tp_span span_of_name(const char *text)
{
    return tp_span_of(text ? text : "jps");
}

bool tacpath_name_part(const tacpath_map *map, const char *search_name, size_t index,
                       tacpath_part *part)
{
    tp_span rest = span_of_name(search_name);
    for (size_t at = 0; rest.text; at++) {
        const struct part found = take_part(map, &rest, at == 0);
        if (at < index)
            continue;
        if (part)
            *part = (tacpath_part){found.kind, found.word.text, found.value.text, found.word.length,
                                   found.value.length};
        return true;
    }
    return false;
}

struct name_list {
    char text[256];
};

static struct name_list list_names(tacpath_catalog_kind kind)
{
    struct name_list list = {""};
    const char *name = NULL;
    for (size_t i = 0; (name = tacpath_catalog(kind, i, TACPATH_CATALOG_NAME)); i++) {
        const size_t used = strlen(list.text);
        snprintf(list.text + used, sizeof list.text - used, "%s%s", i > 0 ? ", " : "", name);
    }
    return list;
}

static tacpath_status refuse_unknown(tacpath_catalog_kind kind, tp_span word, tacpath_error *error)
{
    const char *what = kind == TACPATH_ALGORITHMS ? "algorithm" : "heuristic";
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "unknown %s '%.*s'; the %ss are %s", what,
                   TP_QUOTE(word), what, list_names(kind).text);
}

static tacpath_status refuse_algorithm(const tacpath_map *map, tp_span word, tacpath_error *error)
{
    if (!tp_heuristic_at(place_of(TACPATH_HEURISTICS, word)) && !tp_find_own_heuristic(map, word))
        return refuse_unknown(TACPATH_ALGORITHMS, word, error);
    return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                   "'%.*s' is a heuristic: put an algorithm before it, as in astar:%.*s",
                   TP_QUOTE(word), TP_QUOTE(word));
}

static tacpath_status refuse_unknown_key(const tacpath_map *map, tp_span word, tacpath_error *error)
{
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "unknown key '%.*s'; the keys are %s and %s%s",
                   TP_QUOTE(word), list_names(TACPATH_KEYS).text,
                   map ? "the map's layers: " : "a layer's name",
                   map ? tp_map_list_layers(map).text : "");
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

static tacpath_status parse_weight(const tacpath_map *map, struct tp_name *name, tp_span key,
                                   tp_span value, tacpath_error *error)
{
    for (size_t i = 0; i < name->weight_count; i++)
        if (tp_span_is(key, name->weights[i].layer))
            return refuse_repeat(key, error);
    if (map ? !is_layer(map, key) : key.length == 0 || key.length >= TP_LAYER_NAME_SIZE)
        return refuse_unknown_key(map, key, error);
    if (name->weight_count == TACPATH_MAX_LAYERS)
        return tp_fail(error, TACPATH_ERROR_LIMIT, "a map has at most %d layers to weigh",
                       TACPATH_MAX_LAYERS);

    struct tp_named_weight *named = &name->weights[name->weight_count++];
    memcpy(named->layer, key.text, key.length);
    if (!tp_parse_number(value.text, value.length, &named->weight) || named->weight < 0)
        return refuse_value(key, "a layer's weight, from 0 up", value, error);
    return TACPATH_OK;
}

static tacpath_status parse_key(struct tp_name *name, const struct part *part, tacpath_error *error)
{
    const struct tp_key *key = tp_key_at(part->key);
    if (name->keys_given & 1U << part->key)
        return refuse_repeat(part->word, error);
    name->keys_given |= 1U << part->key;
    return key->parse(name, part->value) ? TACPATH_OK
                                         : refuse_value(part->word, key->takes, part->value, error);
}

/* Without the map, a key's word with a weight after it may yet prove to be a layer's. */
static bool is_surely_key(const tacpath_map *map, const struct part *part)
{
    const struct tp_key *key = tp_key_at(part->key);
    double weight = 0;
    return key && (map || key->is_reserved ||
                   !tp_parse_number(part->value.text, part->value.length, &weight) || weight < 0);
}

static tacpath_status parse_heuristic(const tacpath_map *map, struct tp_name *name, tp_span word,
                                      tacpath_error *error)
{
    if (!tp_takes_heuristic(name->algorithm))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "%s takes no heuristic, so not '%.*s'",
                       name->algorithm->texts[TACPATH_CATALOG_NAME], TP_QUOTE(word));
    if (name->heuristic)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "'%.*s' is not KEY=VALUE, and the search already has a heuristic",
                       TP_QUOTE(word));
    name->own = tp_find_own_heuristic(map, word);
    name->heuristic =
        name->own ? &tp_own_heuristic_row : tp_heuristic_at(place_of(TACPATH_HEURISTICS, word));
    if (name->heuristic)
        return TACPATH_OK;
    const tacpath_status status = refuse_unknown(TACPATH_HEURISTICS, word, error);
    for (size_t i = 0; error && map && i < map->heuristic_count; i++)
        tp_fail(error, status, "%s, %s", error->message, map->heuristics[i].name);
    return status;
}

static tacpath_status check_keys(const struct tp_name *name, tacpath_error *error)
{
    tacpath_status status = TACPATH_OK;
    for (size_t i = 0; tp_key_at(i) && status == TACPATH_OK; i++)
        if (name->keys_given & 1U << i && tp_key_at(i)->check)
            status = tp_key_at(i)->check(name, error);
    return status;
}

tacpath_status tp_name_parse(const tacpath_map *map, const char *text, struct tp_name *name,
                             tacpath_error *error)
{
    tp_span rest = span_of_name(text);
    const tp_span first = take_part(map, &rest, true).word;
    *name = (struct tp_name){.algorithm = tp_algorithm_at(place_of(TACPATH_ALGORITHMS, first))};
    if (!name->algorithm)
        return refuse_algorithm(map, first, error);
    name->ties = name->algorithm->ties;

    while (rest.text) {
        const struct part part = take_part(map, &rest, false);
        const tacpath_status status =
            part.kind == TACPATH_PART_HEURISTIC ? parse_heuristic(map, name, part.word, error)
            : is_surely_key(map, &part)         ? parse_key(name, &part, error)
                                        : parse_weight(map, name, part.word, part.value, error);
        if (status != TACPATH_OK)
            return status;
    }
    if (map && !tp_map_unit(map, name->unit))
        return tp_refuse_unit(map, tp_span_of(name->unit), error);
    return check_keys(name, error);
}

tacpath_status tacpath_check_name(const char *search_name, tacpath_error *error)
{
    struct tp_name name;
    return tp_name_parse(NULL, search_name, &name, error);
}
