/* A kind of unit held apart from its map, to be typed and to be put back. */
#ifndef TUI_UNITS_H
#define TUI_UNITS_H

#include "tui/document/setting_text.h"

enum { UNIT_TILES = '~' + 1 };

typedef struct unit_state {
    char name[64];
    int32_t size;
    tacpath_tile_kind kinds[UNIT_TILES];
    double terrain[UNIT_TILES];
    double weights[TACPATH_MAX_LAYERS]; /* NaN follows the map */
} unit_state;

/* One that the map lacks has a size of 1, and nothing else of its own. */
unit_state unit_state_of(const tacpath_map *map, const char *name);
/* Replaces all the map's units. A failure leaves only some. */
tacpath_status units_write(tacpath_map *map, const unit_state *units, size_t count,
                           tacpath_error *error);

/* These two use the words of a scene's lines, such as "size 3 tile W 0 weight threat 2". */
setting_text unit_text(const tacpath_map *map, const char *name);
tacpath_status unit_parse(unit_state *unit, const tacpath_map *map, tp_span name, tp_span settings,
                          tacpath_error *error);

#endif
