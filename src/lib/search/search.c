/* A search's life and its settings. */
#include "lib/search/search.h"

#include <math.h>
#include <stdio.h>

#include "base/alloc.h"
#include "base/error.h"
#include "base/number.h"
#include "lib/search/weights.h"

bool tp_search_use_engine(tacpath_search *search, const struct tp_engine *engine)
{
    if (search->engine == engine)
        return true;
    void *state = engine->create(search);
    if (!state)
        return false;
    if (search->engine)
        search->engine->free(search->state);
    search->engine = engine;
    search->state = state;
    return true;
}

tacpath_search *tacpath_search_new(const tacpath_field *field, const char *name,
                                   tacpath_error *error)
{
    struct tp_name parsed;
    if (tp_name_parse(field->map, name, &parsed, error) != TACPATH_OK ||
        tp_check_weights(field, &parsed, error) != TACPATH_OK)
        return NULL;

    tacpath_search *search = tp_allocate(1, sizeof *search);
    if (search)
        *search = (tacpath_search){.field = field, .name = parsed};
    if (!search || !tp_search_use_engine(search, parsed.algorithm->engine)) {
        tp_free(search);
        tp_fail_memory(error);
        return NULL;
    }
    search->kept.was_given = &search->kept.given_flag;
    return search;
}

void tacpath_search_free(tacpath_search *search)
{
    if (!search)
        return;
    search->engine->free(search->state);
    tp_route_free_kept(search);
    tp_free(search->kept.routes);
    tp_free(search->route.cells);
    tp_line_release(&search->line);
    tp_line_release(&search->smoothed);
    tp_free(search->goals.cells);
    tp_free(search);
}

tacpath_status tacpath_field_prepare(tacpath_field *field, const tacpath_search *search,
                                     uint64_t budget, tacpath_error *error)
{
    if (search && search->field != field)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "the search was made for another field");
    return tp_field_prepare(field, search ? tp_search_needs(search) : (struct tp_needs){0}, budget,
                            error);
}

struct name_writer {
    char *buffer;
    size_t size, length;
};

static void append(struct name_writer *writer, const char *word, const char *value)
{
    const bool fits = writer->length < writer->size;
    const int added = snprintf(
        fits ? writer->buffer + writer->length : NULL, fits ? writer->size - writer->length : 0,
        "%s%s%s%s", writer->length > 0 ? ":" : "", word, value ? "=" : "", value ? value : "");
    writer->length += (size_t)added;
}

size_t tacpath_search_name(const tacpath_search *search, char *buffer, size_t size)
{
    const tacpath_field *field = search->field;
    const struct tp_heuristic *heuristic = tp_search_heuristic(search);
    struct name_writer writer = {.size = size};
    writer.buffer = buffer;

    append(&writer, search->name.algorithm->texts[TACPATH_CATALOG_NAME], NULL);
    if (heuristic == &tp_own_heuristic_row)
        append(&writer, search->name.own->name, NULL);
    else if (heuristic)
        append(&writer, heuristic->texts[TACPATH_CATALOG_NAME], NULL);
    const struct tp_key *key = NULL;
    for (size_t i = 0; (key = tp_key_at(i)); i++) {
        const tp_number_text value = key->show ? key->show(search) : (tp_number_text){""};
        if (*value.text)
            append(&writer, key->texts[TACPATH_CATALOG_NAME], value.text);
    }
    if (*field->unit)
        append(&writer, "unit", field->unit);
    if (field->costs_off)
        append(&writer, "costs", "off");
    for (size_t layer = 0; layer < field->map->layer_count; layer++)
        if (!isnan(field->own_weights[layer]))
            append(&writer, field->map->layers[layer].name,
                   tp_format_number(field->own_weights[layer]).text);
    return writer.length;
}

tacpath_status tacpath_search_set_heuristic(tacpath_search *search, tacpath_heuristic heuristic,
                                            void *context, double bound, tacpath_error *error)
{
    if (heuristic && !tp_takes_heuristic(search->name.algorithm))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "%s takes no heuristic",
                       search->name.algorithm->texts[TACPATH_CATALOG_NAME]);
    if (heuristic && !(bound >= 1))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "a heuristic's bound is from 1 up, not %s",
                       tp_format_number(bound).text);
    if (heuristic && isinf(bound) && search->name.bound > 0)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "bound= cannot be kept: the heuristic claims no bound");
    search->callback = heuristic;
    search->callback_context = context;
    search->callback_bound = bound;
    search->query.started = false;
    return TACPATH_OK;
}

void tacpath_search_set_observer(tacpath_search *search, tacpath_observer observer, void *context)
{
    search->observer = observer;
    search->observer_context = context;
}

void tacpath_search_set_node_observer(tacpath_search *search, tacpath_node_observer observer,
                                      void *context)
{
    search->node_observer = observer;
    search->node_observer_context = context;
}

void tp_search_notify(const tacpath_search *search, tacpath_event event, const tacpath_node *node)
{
    if (search->observer)
        search->observer(search->observer_context, event, node->cell, node->from);
    if (search->node_observer)
        search->node_observer(search->node_observer_context, event, node);
}
