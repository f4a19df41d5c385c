/* The threat layer: the sum, at each cell, of the threats that see it. */
#ifndef TP_THREATS_H
#define TP_THREATS_H

#include "lib/field/field.h"

/* Copies the map's threats, for the stages below to work from. False if memory ran out. */
bool tp_threats_copy(tacpath_field *field);
void tp_threats_release(tacpath_field *field);

/* Has the next job cast the threats again over this area. */
void tp_threats_mark(tacpath_field *field, tacpath_area area);
/* Stages of the job that prices cells, in their order. */
extern const struct tp_stage tp_mark_shadows, tp_clear_threats, tp_cast_threats;

/* Ends that job. Returns whether it left the marked blocks to be cast when they are read. */
bool tp_threats_finish(tacpath_field *field);

/* The layer, brought up to date; NULL if it never had a threat. Threads may call this at once. */
const double *tp_threats_read(const tacpath_field *field);
/* The layer's value at one cell at any tick, from the map's threats as they are now. */
double tp_threat_at(const tacpath_field *field, tacpath_point cell, int64_t tick);

#endif
