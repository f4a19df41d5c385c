/* What a report reads from a search's name. In a result file that may be any text. */
#ifndef REPORT_SEARCH_TEXT_H
#define REPORT_SEARCH_TEXT_H

#include "base/text.h"
#include "tacpath.h"

typedef enum search_match { MATCH_NONE, MATCH_FOUR_WAY, MATCH_SURE } search_match;

/* Whether the user's words name the search. They may leave out a default heuristic. */
search_match search_text_match(tp_span words, const char *search);
bool search_text_has_weights(const char *search);
/* Finds a key that has this value. */
bool search_text_find_key(const char *search, double value, tacpath_part *key);

#endif
