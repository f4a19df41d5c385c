#include "batch/search_name.h"

#include <math.h>

#include "base/alloc.h"
#include "base/text.h"
#include "formats/text.h"

char *name_of(const tacpath_search *search)
{
    size_t size = tacpath_search_name(search, NULL, 0) + 1;
    char *name = tp_allocate(size, 1);
    if (name)
        tacpath_search_name(search, name, size);
    return name;
}

static char *select_parts(const tacpath_map *map, const char *name, const char *prefix,
                          bool (*wanted)(const tacpath_part *part))
{
    text_builder selected = {0};
    text_append(&selected, "%s", prefix);
    tacpath_part part;
    for (size_t i = 0; tacpath_name_part(map, name, i, &part); i++) {
        if (!wanted(&part))
            continue;
        text_append(&selected, "%s%.*s", i > 0 ? ":" : "", (int)part.word_length, part.word);
        if (part.value)
            text_append(&selected, "=%.*s", (int)part.value_length, part.value);
    }
    return text_finish(&selected);
}

static bool is_pricing(const tacpath_part *part)
{
    return part->kind == TACPATH_PART_PRICING;
}

static bool has_word(const tacpath_part *part, const char *word)
{
    return tp_span_is((tp_span){part->word, part->word_length}, word);
}

static bool is_unit(const tacpath_part *part)
{
    return is_pricing(part) && has_word(part, "unit");
}

static bool chooses_landmarks(const tacpath_part *part)
{
    return part->kind == TACPATH_PART_HEURISTIC ||
           (part->kind == TACPATH_PART_SETTING && has_word(part, "count"));
}

static bool leaves_landmarks(const tacpath_part *part)
{
    return !chooses_landmarks(part);
}

char *name_with_pricing(const tacpath_map *map, const char *name, const char *algorithm)
{
    return select_parts(map, name, algorithm, is_pricing);
}

char *name_with_map_weights(const tacpath_map *map, const char *name)
{
    const bool has_layer_called_unit = !isnan(tacpath_map_get_weight(map, "unit"));
    return has_layer_called_unit ? tp_copy_text("astar")
                                 : select_parts(map, name, "astar", is_unit);
}

char *name_of_landmarks(const tacpath_map *map, const char *name)
{
    return select_parts(map, name, "", chooses_landmarks);
}

char *name_without_landmarks(const tacpath_map *map, const char *name)
{
    return select_parts(map, name, "", leaves_landmarks);
}

bool name_has_setting(const tacpath_map *map, const char *name, const char *key)
{
    tacpath_part part;
    for (size_t i = 0; tacpath_name_part(map, name, i, &part); i++) {
        if (part.kind == TACPATH_PART_SETTING && has_word(&part, key))
            return true;
    }
    return false;
}
