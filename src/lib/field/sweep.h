/* Distances from some cells to all others, or back, for building tables. It keeps no routes. */
#ifndef TP_SWEEP_H
#define TP_SWEEP_H

#include "lib/field/field.h"
#include "lib/queue/open_list.h"

/* Distances stop here: cut off at a constant they are still consistent lower bounds. */
#define TP_FAR (2 * TP_MAX_ROUTE_COST)

struct tp_sweep {
    const tacpath_field *field;
    const tp_cost *costs;
    tp_cost *distances; /* the caller sets them all to TP_FAR before adding sources */
    bool inward;        /* distances to the sources */
    /*
     * Cells wait in bands of distance no wider than the cheapest step. None can then improve
     * another in its band, so the open list need not sort a band, and distances are still exact.
     */
    unsigned band_shift;
    struct tp_open_list open;
};

/* Sets up a zeroed sweep. False if memory ran out. */
bool tp_sweep_init(struct tp_sweep *sweep, const tacpath_field *field);
void tp_sweep_release(struct tp_sweep *sweep);
void tp_sweep_start(struct tp_sweep *sweep, const tacpath_field *field, bool inward);
/* The same over other costs than the field's, of which none is below `cheapest`. */
void tp_sweep_start_on(struct tp_sweep *sweep, const tacpath_field *field, const tp_cost *costs,
                       tp_cost cheapest, bool inward);
void tp_sweep_add_source(struct tp_sweep *sweep, uint32_t index);
tacpath_status tp_sweep_run(struct tp_sweep *sweep, struct tp_work *work);

#endif
