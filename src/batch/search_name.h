/* A search's full name, and the names that are made from its parts. */
#ifndef BATCH_SEARCH_NAME_H
#define BATCH_SEARCH_NAME_H

#include "tacpath.h"

/* Each returns text for tp_free, or NULL if memory runs out. */

char *name_of(const tacpath_search *search);
/* `algorithm`, with the same weights as the named search. */
char *name_with_pricing(const tacpath_map *map, const char *name, const char *algorithm);
/* A name for a field that is like the named search's, but has the map's own weights. */
char *name_with_map_weights(const tacpath_map *map, const char *name);

/* For a search with landmarks: the parts that choose them, and all the other parts. */
char *name_of_landmarks(const tacpath_map *map, const char *name);
char *name_without_landmarks(const tacpath_map *map, const char *name);

/* Whether the name gives this setting. The map may be NULL. */
bool name_has_setting(const tacpath_map *map, const char *name, const char *key);

#endif
