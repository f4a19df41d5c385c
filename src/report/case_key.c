#include "report/case_key.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "report/names.h"

/* In the order that a difference is looked for: a later one may follow from an earlier. */
static const column_id case_columns[CASE_COLUMNS] = {
    COLUMN_MAP,     COLUMN_SOURCE,  COLUMN_SETTINGS, COLUMN_CASE,
    COLUMN_START_X, COLUMN_START_Y, COLUMN_GOAL_X,   COLUMN_GOAL_Y,
};

static uint64_t hash_text(uint64_t seed, const char *text)
{
    const tp_span trimmed = tp_trim(tp_span_of(text));
    return names_hash(seed, trimmed.text, trimmed.length);
}

case_key case_key_of(const result *item)
{
    const result_row *row = &item->row;
    const bool *has = item->has_column;
    const tacpath_point endpoints[] = {row->start, row->goal};
    case_key key = {.map_and_case = hash_text((uint64_t)row->case_number, row->map)};
    if (has[COLUMN_SOURCE])
        key.details[DETAIL_SOURCE] = hash_text(0, row->source) | 1;
    if (has[COLUMN_SETTINGS])
        key.details[DETAIL_SETTINGS] = hash_text(0, row->settings) | 1;
    if (has[COLUMN_START_X] || has[COLUMN_START_Y] || has[COLUMN_GOAL_X] || has[COLUMN_GOAL_Y])
        key.details[DETAIL_ENDPOINTS] = names_hash(0, endpoints, sizeof endpoints) | 1;
    case_key_count_only(&key, ALL_DETAILS);
    return key;
}

unsigned case_key_details(const case_key *key)
{
    unsigned details = 0;
    for (size_t i = 0; i < CASE_DETAILS; i++)
        details |= (unsigned)(key->details[i] != 0) << i;
    return details;
}

void case_key_count_only(case_key *key, unsigned details)
{
    key->shared = 0;
    for (size_t i = 0; i < CASE_DETAILS; i++)
        if (details >> i & 1)
            key->shared = names_hash(key->shared, &key->details[i], sizeof key->details[i]);
}

int case_key_compare(const case_key *one, const case_key *other)
{
    if (one->map_and_case != other->map_and_case)
        return one->map_and_case < other->map_and_case ? -1 : 1;
    return (one->shared > other->shared) - (one->shared < other->shared);
}

const char *case_detail_name(size_t detail)
{
    static const char *const names[CASE_DETAILS] = {
        [DETAIL_SOURCE] = "the column source",
        [DETAIL_SETTINGS] = "the column settings",
        [DETAIL_ENDPOINTS] = "the columns start_x, start_y, goal_x and goal_y",
    };
    return names[detail];
}

void case_sample_add(case_sample *sample, const result *item, row_origin origin)
{
    const result_row *row = &item->row;
    const char *const texts[CASE_COLUMNS] = {row->map, row->source, row->settings};
    const int64_t numbers[CASE_COLUMNS] = {
        0, 0, 0, row->case_number, row->start.x, row->start.y, row->goal.x, row->goal.y};
    for (size_t i = 0; i < CASE_COLUMNS; i++) {
        struct case_value *least = &sample->least[i];
        const char *text = texts[i] ? texts[i] + strspn(texts[i], " ") : NULL;
        const bool less = text ? strcmp(text, least->text) < 0 : numbers[i] < least->number;
        if (!item->has_column[case_columns[i]] || (least->known && !less))
            continue;
        *least = (struct case_value){.known = true, .number = numbers[i], .origin = origin};
        if (text)
            snprintf(least->text, sizeof least->text, "%s", text);
        else if (numbers[i] != -1)
            snprintf(least->text, sizeof least->text, "%" PRId64, numbers[i]);
    }
}

bool case_sample_contrast(const case_sample *one, const case_sample *other,
                          const char *const *paths, char *text, size_t size)
{
    for (size_t i = 0; i < CASE_COLUMNS; i++) {
        const struct case_value *a = &one->least[i], *b = &other->least[i];
        if (a->known && b->known && strcmp(a->text, b->text) != 0) {
            snprintf(text, size,
                     "the column %s: '%s' at %.200s:%" PRId32 ", but '%s' at %.200s:%" PRId32,
                     result_columns[case_columns[i]].name, a->text, paths[a->origin.file],
                     a->origin.line, b->text, paths[b->origin.file], b->origin.line);
            return true;
        }
    }
    return false;
}
