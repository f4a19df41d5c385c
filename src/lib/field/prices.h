/* Cell costs, from the map's layers. */
#ifndef TP_PRICES_H
#define TP_PRICES_H

#include "lib/field/field.h"

/* False if memory ran out. */
bool tp_prices_init(tacpath_field *field);
void tp_prices_release(tacpath_field *field);

/* Notes that the area changed, so that the next build repairs the costs that depend on it. */
void tp_prices_spoil(tacpath_field *field, tacpath_area area, bool walls_changed);
tacpath_status tp_prices_build(struct tp_work *work);

/* How far f tends to rise in one step, which sizes an open list's buckets. */
tp_cost tp_prices_usual_rise(const tacpath_field *field);

#endif
