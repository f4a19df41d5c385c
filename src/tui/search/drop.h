/* A change that the user makes to the world of a play, and that stepping back takes away. */
#ifndef TUI_DROP_H
#define TUI_DROP_H

#include "tui/geometry.h"

/* A dropped wall is a closed cell, which stops any unit and keeps the ground beneath. */
typedef enum drop_kind { DROP_TOGGLE_WALL, DROP_BREACH, DROP_THREAT } drop_kind;

typedef struct drop {
    drop_kind kind;
    tacpath_point cell;
    size_t place; /* in ticks from the play's first */
    char tile;    /* what a breach replaces */
} drop;

tacpath_status drop_apply(const drop *self, tacpath_map *map, tacpath_error *error);
/* It must be the latest that the map has had. */
tacpath_status drop_revert(const drop *self, tacpath_map *map, tacpath_error *error);

#endif
