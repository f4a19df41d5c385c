/* Where the walls are, as each cell sees them. */
#ifndef TP_WALLS_H
#define TP_WALLS_H

#include "lib/field/field.h"

/* How far from a wall its coming or going is felt, threats' shadows apart. */
int32_t tp_walls_reach(const tacpath_map *map);
/* Brings a block's neighbours and wall distances, and the rays through it, up to date. */
void tp_walls_survey(struct tp_work *work, tacpath_area block);

#endif
