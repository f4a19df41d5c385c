/* Cell costs, from the map's layers. */
#ifndef TP_PRICES_H
#define TP_PRICES_H

#include "lib/field/field.h"

/* False if memory ran out. */
bool tp_prices_init(tacpath_field *field);
void tp_prices_release(tacpath_field *field);

/* Reads the map's log, and starts the job that prices what the edits touch. */
void tp_prices_take_edits(tacpath_field *field);
/* Goes on with that job, and logs the walls and costs that it changes. */
tacpath_status tp_prices_build(struct tp_work *work);

/* How far f tends to rise in one step, which sizes an open list's buckets. */
tp_cost tp_prices_usual_rise(const tacpath_field *field);

/* What a walkable cell would cost under this much threat; 0 if that is past a limit. */
tp_cost tp_price_cell(const tacpath_field *field, size_t index, double threat);
/* The errors of those who price cells at other ticks than the map's. */
tacpath_status tp_refuse_moving_cost(tacpath_point cell, tacpath_error *error);
tacpath_status tp_refuse_normalize(tacpath_error *error);

#endif
