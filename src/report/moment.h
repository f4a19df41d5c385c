/* A picture's subject at one step: a search after so many expansions, or a walk after so many
 * ticks. */
#ifndef REPORT_MOMENT_H
#define REPORT_MOMENT_H

#include "report/picture.h"
#include "report/svg.h"

typedef struct moment {
    const picture_subject *subject;
    const tacpath_map *map; /* at the tick that is shown */
    const tacpath_field *field;
    const tacpath_search *search; /* NULL for a walk */
    uint64_t step;
    bool is_last;
    bool has_current;
    tacpath_point current;             /* the cell just expanded, or the unit's */
    const tacpath_point *route, *line; /* so far */
    size_t route_count, line_count;

    tacpath_map *world; /* a walk's own copy of the map */
    tacpath_field *world_field;
} moment;

/* Goes to the subject's own step. Close it whatever happens. */
tacpath_status moment_open(moment *self, const picture_subject *subject, tacpath_error *error);
void moment_close(moment *self);
/* With TACPATH_UNLIMITED, a whole walk is shown among the threats as they stood when it began. */
tacpath_status moment_go_to(moment *self, uint64_t step, tacpath_error *error);

/* The ticks that the unit stands at route[index], having just come there. */
size_t moment_wait_at(const moment *self, size_t index);
/* Whether a walking unit was under threat at route[index]. */
bool moment_is_seen_at(const moment *self, size_t index);
/* Where a threat is now. False past the last. */
bool moment_threat(const moment *self, size_t threat, tacpath_point *cell);
/* The ends of a leg of its patrol. False past the last. */
bool moment_patrol_leg(const moment *self, size_t threat, size_t leg, tacpath_point ends[2]);

/* The ends are in cells, from the map's top left corner. */
typedef void (*moment_pen)(const void *context, svg_point from, svg_point to);
/* Draws the sides of the search's mesh, or else the edges of its graph, if it has either. */
void moment_draw_graph(const moment *self, moment_pen pen, const void *context);

#endif
