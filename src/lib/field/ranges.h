/* The least and the greatest of each layer and of the costs, for each block and for the map. */
#ifndef TP_RANGES_H
#define TP_RANGES_H

#include "lib/field/field.h"

/* Both are false if memory ran out. The second makes room for the map's layers. */
bool tp_ranges_init(tacpath_field *field);
bool tp_ranges_resize(tacpath_field *field);
void tp_ranges_release(tacpath_field *field);

/* Stages of the job that prices cells. Cells are priced after the second. */
extern const struct tp_stage tp_measure_layers, tp_merge_layers, tp_merge_costs;
/* Call it after pricing a block. */
void tp_measure_costs(tacpath_field *field, size_t block);

#endif
