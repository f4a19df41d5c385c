#include "lib/search/weights.h"

#include <math.h>

#include "base/error.h"

static tacpath_status find_layer(const tacpath_map *map, const char *key, size_t *layer,
                                 tacpath_error *error)
{
    tacpath_error cause;
    const tacpath_status status = tp_map_find_layer(map, key, layer, &cause);
    if (status != TACPATH_OK)
        tp_fail(error, status, "a search's keys are bound, count, costs and layers, and %s",
                cause.message);
    return status;
}

tacpath_field *tacpath_field_new(const tacpath_map *map, const char *search_name,
                                 tacpath_error *error)
{
    struct tp_name name;
    if (tp_name_parse(search_name, &name, error) != TACPATH_OK)
        return NULL;
    tacpath_field *field = tp_field_new(map, error);
    if (!field)
        return NULL;

    field->costs_off = name.costs_off;
    for (size_t i = 0; i < name.weight_count; i++) {
        size_t layer = 0;
        if (find_layer(map, name.weights[i].layer, &layer, error) != TACPATH_OK) {
            tacpath_field_free(field);
            return NULL;
        }
        field->own_weights[layer] = fabs(name.weights[i].weight);
    }
    return field;
}

static tacpath_status match_weights(const tacpath_field *field, const struct tp_name *name,
                                    tacpath_error *error)
{
    size_t own_count = 0;
    for (size_t layer = 0; layer < field->map->layer_count; layer++)
        own_count += isnan(field->own_weights[layer]) ? 0 : 1;

    bool same = field->costs_off == name->costs_off && own_count == name->weight_count;
    for (size_t i = 0; i < name->weight_count; i++) {
        size_t layer = 0;
        const tacpath_status status = find_layer(field->map, name->weights[i].layer, &layer, error);
        if (status != TACPATH_OK)
            return status;
        same &= field->own_weights[layer] == name->weights[i].weight;
    }
    return same ? TACPATH_OK
                : tp_fail(error, TACPATH_ERROR_ARGUMENT,
                          "the field has other weights than the search's name: make one for it "
                          "with tacpath_field_new");
}

tacpath_status tp_check_weights(const tacpath_field *field, const struct tp_name *name,
                                tacpath_error *error)
{
    return name->costs_off || name->weight_count > 0 ? match_weights(field, name, error)
                                                     : TACPATH_OK;
}

bool tacpath_field_suits(const tacpath_field *field, const char *search_name)
{
    struct tp_name name;
    return tp_name_parse(search_name, &name, NULL) == TACPATH_OK &&
           match_weights(field, &name, NULL) == TACPATH_OK;
}
