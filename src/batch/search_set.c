#include "batch/search_set.h"

#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "base/error.h"
#include "batch/search_name.h"
#include "batch/tables.h"

static tacpath_status add_field(search_set *set, const char *name, tacpath_error *error)
{
    tacpath_field *field = tacpath_field_new(set->map, name, error);
    if (!field)
        return error->status;
    set->fields[set->field_count++] = (search_set_field){.field = field, .landmarks_us = NAN};
    return set->prepare(field, NULL, error);
}

/* Sets `pricing` to the first field that has the name's weights, adding one if none has. */
static tacpath_status find_pricing(search_set *set, const char *name, size_t *pricing,
                                   tacpath_error *error)
{
    for (*pricing = 0; *pricing < set->field_count; ++*pricing) {
        if (tacpath_field_suits(set->fields[*pricing].field, name))
            return TACPATH_OK;
    }
    return add_field(set, name, error);
}

static tacpath_status find_map_pricing(search_set *set, search_set_entry *entry,
                                       tacpath_error *error)
{
    char *name = name_with_map_weights(set->map, entry->name);
    const tacpath_status status =
        name ? find_pricing(set, name, &entry->map_pricing, error) : tp_fail_memory(error);
    tp_free(name);
    /* The map's own weights may pass a limit that the search's keep. Then map_cost is empty. */
    return status == TACPATH_ERROR_LIMIT ? TACPATH_OK : status;
}

/* A field holds one set of landmarks, so each count=N gets a field of its own. */
static tacpath_status find_field(search_set *set, search_set_entry *entry, tacpath_error *error)
{
    entry->field = entry->pricing;
    if (!entry->has_landmarks)
        return TACPATH_OK;
    char *landmarks = name_of_landmarks(set->map, entry->name);
    if (!landmarks)
        return tp_fail_memory(error);
    for (; entry->field < set->field_count; entry->field++) {
        const search_set_field *other = &set->fields[entry->field];
        if (tacpath_field_suits(other->field, entry->name) &&
            (!other->landmarks || strcmp(other->landmarks, landmarks) == 0))
            break;
    }
    tacpath_status status =
        entry->field < set->field_count ? TACPATH_OK : add_field(set, entry->name, error);
    if (status == TACPATH_OK && !set->fields[entry->field].landmarks)
        set->fields[entry->field].landmarks = landmarks;
    else
        tp_free(landmarks);
    return status;
}

static bool has_walls_of_map(const tacpath_map *map, const tacpath_field *field)
{
    const tacpath_area area = tacpath_map_area(map);
    if (!tacpath_map_unit_name(map, 0))
        return true;
    for (tacpath_point cell = {0}; cell.y < area.height; cell.y++)
        for (cell.x = 0; cell.x < area.width; cell.x++)
            if ((tacpath_field_first_blocked(field, &cell, 1) == 0) !=
                tacpath_map_is_wall(map, cell))
                return false;
    return true;
}

static bool is_plain(const search_set *set, const tacpath_field *field)
{
    double cheapest, dearest;
    return tacpath_map_get_diagonals(set->map) == TACPATH_DIAGONALS_CLEAR &&
           tacpath_field_cost_range(field, &cheapest, &dearest, NULL) == TACPATH_OK &&
           cheapest == 1 && dearest == 1 && has_walls_of_map(set->map, field);
}

static bool has_entry(const search_set *set, const char *name)
{
    for (size_t i = 0; i < set->entry_count; i++) {
        if (strcmp(set->entries[i].name, name) == 0)
            return true;
    }
    return false;
}

/* Does nothing if the search is there already, under any spelling. */
static tacpath_status add_entry(search_set *set, const char *name, tacpath_error *error)
{
    search_set_entry entry = {0};
    tacpath_status status = find_pricing(set, name, &entry.pricing, error);
    if (status != TACPATH_OK)
        return status;
    const tacpath_field *field = set->fields[entry.pricing].field;
    tacpath_search *search = tacpath_search_new(field, name, error);
    if (!search)
        return error->status;
    entry.name = name_of(search);
    entry.bound = tacpath_search_bound(search);
    entry.has_landmarks = tacpath_search_traits(search) & TACPATH_TRAIT_LANDMARKS;
    entry.is_timed = tacpath_search_traits(search) & TACPATH_TRAIT_TIMED;
    entry.meets_moves = (entry.is_timed || set->is_walked) && tacpath_map_threats_move(set->map);
    entry.plain = is_plain(set, field) && !entry.meets_moves;
    /* A walk keeps a bound only if it was foreseen. Searching again keeps only the best. */
    if (set->is_walked &&
        (!entry.is_timed || (entry.bound > 1 && tacpath_search_replan_ticks(search) > 0)))
        entry.bound = NAN;
    tacpath_search_free(search);
    if (!entry.name)
        return tp_fail_memory(error);
    if (has_entry(set, entry.name)) {
        tp_free(entry.name);
        return TACPATH_OK;
    }
    set->entries[set->entry_count] = entry;
    return find_field(set, &set->entries[set->entry_count++], error);
}

static bool has_optimal(const search_set *set, const search_set_entry *entry)
{
    for (size_t i = 0; i < set->entry_count; i++) {
        if (search_set_costs_compare(&set->entries[i], entry) && set->entries[i].bound == 1)
            return true;
    }
    return false;
}

static tacpath_status add_referee(search_set *set, const search_set_entry *entry,
                                  search_referees referees, tacpath_error *error)
{
    if (referees == REFEREES_IF_NEEDED && has_optimal(set, entry))
        return TACPATH_OK;
    const char *algorithm = entry->meets_moves || set->is_walked ? "timed"
                            : referees == REFEREES_ALWAYS        ? "astar"
                                                                 : "jps";
    char *name = name_with_pricing(set->map, entry->name, algorithm);
    tacpath_status status = name ? add_entry(set, name, error) : tp_fail_memory(error);
    tp_free(name);
    return status;
}

tacpath_status search_set_build(search_set *set, const char *const *names, size_t count,
                                search_referees referees, tacpath_error *error)
{
    /* At most, each search brings two fields and a referee. */
    set->fields = tp_allocate(3 * count, sizeof *set->fields);
    set->entries = tp_allocate(2 * count, sizeof *set->entries);
    if (!set->fields || !set->entries)
        return tp_fail_memory(error);
    tacpath_status status = TACPATH_OK;
    for (size_t i = 0; i < count && status == TACPATH_OK; i++)
        status = add_entry(set, names[i], error);
    set->asked_count = set->entry_count;
    for (size_t i = 0; i < set->asked_count && status == TACPATH_OK; i++)
        status = add_referee(set, &set->entries[i], referees, error);
    if (set->is_walked)
        return status;
    for (size_t i = 0; i < set->asked_count && status == TACPATH_OK; i++)
        status = find_map_pricing(set, &set->entries[i], error);
    return status == TACPATH_OK ? tables_build(set, error) : status;
}

void search_set_free(search_set *set)
{
    for (size_t i = 0; i < set->entry_count; i++)
        tp_free(set->entries[i].name);
    for (size_t i = 0; i < set->field_count; i++) {
        tacpath_field_free(set->fields[i].field);
        tp_free(set->fields[i].landmarks);
    }
    tp_free(set->entries);
    tp_free(set->fields);
    *set = (search_set){0};
}
