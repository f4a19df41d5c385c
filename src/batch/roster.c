#include "batch/roster.h"

#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "base/error.h"
#include "batch/search_name.h"
#include "batch/tables.h"

static tacpath_status add_field(roster *team, const char *name, tacpath_error *error)
{
    tacpath_field *field = tacpath_field_new(team->map, name, error);
    if (!field)
        return error->status;
    team->fields[team->field_count++] = (roster_field){.field = field, .landmarks_us = NAN};
    return tacpath_field_prepare(field, NULL, TACPATH_UNLIMITED, error);
}

/* The pricing is the first field with the name's weights. */
static tacpath_status find_pricing(roster *team, const char *name, size_t *pricing,
                                   tacpath_error *error)
{
    for (*pricing = 0; *pricing < team->field_count; ++*pricing) {
        if (tacpath_field_suits(team->fields[*pricing].field, name))
            return TACPATH_OK;
    }
    return add_field(team, name, error);
}

/* A field holds one set of landmarks, so each count=N gets a field of its own. */
static tacpath_status find_field(roster *team, roster_entry *entry, tacpath_error *error)
{
    char *landmarks = name_select("", entry->name, NAME_LANDMARKS);
    if (!landmarks)
        return tp_fail_memory(error);
    for (entry->field = entry->pricing; *landmarks && entry->field < team->field_count;
         entry->field++) {
        const roster_field *other = &team->fields[entry->field];
        if (tacpath_field_suits(other->field, entry->name) &&
            (!other->landmarks || strcmp(other->landmarks, landmarks) == 0))
            break;
    }
    tacpath_status status =
        entry->field < team->field_count ? TACPATH_OK : add_field(team, entry->name, error);
    if (status == TACPATH_OK && *landmarks && !team->fields[entry->field].landmarks)
        team->fields[entry->field].landmarks = landmarks;
    else
        tp_free(landmarks);
    return status;
}

static bool is_plain(const roster *team, const tacpath_field *field)
{
    double cheapest, dearest;
    return tacpath_map_get_diagonals(team->map) == TACPATH_DIAGONALS_CLEAR &&
           tacpath_field_cost_range(field, &cheapest, &dearest, NULL) == TACPATH_OK &&
           cheapest == 1 && dearest == 1;
}

static bool has_entry(const roster *team, const char *name)
{
    for (size_t i = 0; i < team->entry_count; i++) {
        if (strcmp(team->entries[i].name, name) == 0)
            return true;
    }
    return false;
}

/* Does nothing if the search is there already, under any spelling. */
static tacpath_status add_entry(roster *team, const char *name, tacpath_error *error)
{
    roster_entry entry = {0};
    tacpath_status status = find_pricing(team, name, &entry.pricing, error);
    if (status != TACPATH_OK)
        return status;
    const tacpath_field *field = team->fields[entry.pricing].field;
    tacpath_search *search = tacpath_search_new(field, name, error);
    if (!search)
        return error->status;
    entry.name = name_of(search);
    entry.bound = tacpath_search_bound(search);
    entry.plain = is_plain(team, field);
    tacpath_search_free(search);
    if (!entry.name)
        return tp_fail_memory(error);
    if (has_entry(team, entry.name)) {
        tp_free(entry.name);
        return TACPATH_OK;
    }
    team->entries[team->entry_count] = entry;
    return find_field(team, &team->entries[team->entry_count++], error);
}

static bool has_optimal(const roster *team, size_t pricing)
{
    for (size_t i = 0; i < team->entry_count; i++) {
        if (team->entries[i].pricing == pricing && team->entries[i].bound == 1)
            return true;
    }
    return false;
}

static tacpath_status add_referee(roster *team, const roster_entry *entry, roster_referees referees,
                                  tacpath_error *error)
{
    if (referees == REFEREES_IF_NEEDED && has_optimal(team, entry->pricing))
        return TACPATH_OK;
    const char *algorithm = referees == REFEREES_ALWAYS ? "astar" : "jps";
    char *name = name_select(algorithm, entry->name, NAME_WEIGHTS);
    tacpath_status status = name ? add_entry(team, name, error) : tp_fail_memory(error);
    tp_free(name);
    return status;
}

tacpath_status roster_build(roster *team, const tacpath_map *map, const char *const *names,
                            size_t count, roster_referees referees, tacpath_error *error)
{
    /* At most, each search brings a field and a referee. */
    *team = (roster){
        .map = map,
        .fields = tp_allocate(2 * count, sizeof *team->fields),
        .entries = tp_allocate(2 * count, sizeof *team->entries),
    };
    if (!team->fields || !team->entries)
        return tp_fail_memory(error);
    tacpath_status status = TACPATH_OK;
    for (size_t i = 0; i < count && status == TACPATH_OK; i++)
        status = add_entry(team, names[i], error);
    team->asked_count = team->entry_count;
    for (size_t i = 0; i < team->asked_count && status == TACPATH_OK; i++)
        status = add_referee(team, &team->entries[i], referees, error);
    return status == TACPATH_OK ? tables_build(team, error) : status;
}

void roster_free(roster *team)
{
    for (size_t i = 0; i < team->entry_count; i++)
        tp_free(team->entries[i].name);
    for (size_t i = 0; i < team->field_count; i++) {
        tacpath_field_free(team->fields[i].field);
        tp_free(team->fields[i].landmarks);
    }
    tp_free(team->entries);
    tp_free(team->fields);
    *team = (roster){0};
}

tacpath_search **roster_searches_new(const roster *team, tacpath_error *error)
{
    tacpath_search **searches = tp_allocate(team->entry_count, sizeof(tacpath_search *));
    if (!searches) {
        tp_fail_memory(error);
        return NULL;
    }
    for (size_t i = 0; i < team->entry_count; i++) {
        const roster_entry *entry = &team->entries[i];
        searches[i] = tacpath_search_new(team->fields[entry->field].field, entry->name, error);
        if (!searches[i]) {
            roster_searches_free(team, searches);
            return NULL;
        }
    }
    return searches;
}

void roster_searches_free(const roster *team, tacpath_search **searches)
{
    for (size_t i = 0; searches && i < team->entry_count; i++)
        tacpath_search_free(searches[i]);
    tp_free(searches);
}
