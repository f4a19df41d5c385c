/* Where the walls are, as each cell sees them. */
#ifndef TP_WALLS_H
#define TP_WALLS_H

#include "lib/field/field.h"

/*
 * Stages of the job that prices cells: copying the map's walls, finding where the unit can stand,
 * and finding how near walls are.
 */
extern const struct tp_stage tp_copy_walls, tp_fit_unit, tp_measure_walls;

#endif
