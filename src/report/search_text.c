#include "report/search_text.h"

#include <string.h>
#include <strings.h>

#include "base/number.h"

enum { MOST_PARTS = 100 };

static bool same_letters(const char *text, size_t length, const char *whole)
{
    return strlen(whole) == length && strncasecmp(text, whole, length) == 0;
}

/* Whether `search` is `words` with `heuristic` put in, as "astar:octile:hug=0" is "astar:hug=0". */
static bool abbreviates(tp_span words, const char *search, const char *heuristic)
{
    tacpath_part part;
    if (!tacpath_name_part(NULL, search, 1, &part) || part.kind != TACPATH_PART_HEURISTIC ||
        !tp_span_is((tp_span){part.word, part.word_length}, heuristic))
        return false;
    const size_t before = (size_t)(part.word - search) - 1;
    return before <= words.length && strncasecmp(search, words.text, before) == 0 &&
           same_letters(words.text + before, words.length - before, part.word + part.word_length);
}

search_match search_text_match(tp_span words, const char *search)
{
    if (same_letters(words.text, words.length, search) || abbreviates(words, search, "octile"))
        return MATCH_SURE;
    return abbreviates(words, search, "manhattan") ? MATCH_FOUR_WAY : MATCH_NONE;
}

bool search_text_has_weights(const char *search)
{
    tacpath_part part;
    for (size_t i = 1; i < MOST_PARTS && tacpath_name_part(NULL, search, i, &part); i++)
        if (part.kind == TACPATH_PART_PRICING)
            return true;
    return false;
}

bool search_text_find_key(const char *search, double value, tacpath_part *key)
{
    double found;
    for (size_t i = 1; i < MOST_PARTS && tacpath_name_part(NULL, search, i, key); i++)
        if (key->value && tp_parse_number(key->value, key->value_length, &found) && found == value)
            return true;
    return false;
}
