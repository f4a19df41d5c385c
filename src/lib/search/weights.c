#include "lib/search/weights.h"

#include <math.h>
#include <string.h>

#include "base/error.h"

/* The name was parsed with this map, so the layer is there. */
static size_t layer_of(const tacpath_map *map, const struct tp_named_weight *named)
{
    return tp_map_layer_index(map, tp_span_of(named->layer));
}

tacpath_field *tacpath_field_new(const tacpath_map *map, const char *search_name,
                                 tacpath_error *error)
{
    struct tp_name name;
    if (tp_name_parse(map, search_name, &name, error) != TACPATH_OK)
        return NULL;
    tacpath_field *field = tp_field_new(map, error);
    if (!field)
        return NULL;

    memcpy(field->unit, name.unit, sizeof field->unit);
    field->costs_off = name.costs_off;
    for (size_t i = 0; i < name.weight_count; i++)
        field->own_weights[layer_of(map, &name.weights[i])] = fabs(name.weights[i].weight);
    return field;
}

static bool has_same_weights(const tacpath_field *field, const struct tp_name *name)
{
    size_t own_count = 0;
    for (size_t layer = 0; layer < field->map->layer_count; layer++)
        own_count += isnan(field->own_weights[layer]) ? 0 : 1;

    bool same = strcmp(field->unit, name->unit) == 0 && field->costs_off == name->costs_off &&
                own_count == name->weight_count;
    for (size_t i = 0; i < name->weight_count; i++)
        same &=
            field->own_weights[layer_of(field->map, &name->weights[i])] == name->weights[i].weight;
    return same;
}

tacpath_status tp_check_weights(const tacpath_field *field, const struct tp_name *name,
                                tacpath_error *error)
{
    if ((!*name->unit && !name->costs_off && name->weight_count == 0) ||
        has_same_weights(field, name))
        return TACPATH_OK;
    return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                   "the field has other weights, or another unit, than the search's name: "
                   "make one for it with tacpath_field_new");
}

bool tacpath_field_suits(const tacpath_field *field, const char *search_name)
{
    struct tp_name name;
    return tp_name_parse(field->map, search_name, &name, NULL) == TACPATH_OK &&
           has_same_weights(field, &name);
}
