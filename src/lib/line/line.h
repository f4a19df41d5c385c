/* Lines: corners at the centres of cells, joined by clear legs. */
#ifndef TP_LINE_H
#define TP_LINE_H

#include "lib/line/leg.h"
#include "lib/search/engine.h"

struct tp_line {
    tacpath_point *corners; /* the start and the goal among them */
    size_t count, capacity;
    double cost;           /* as tp_leg_cost gives it, once the line is priced or straightened */
    struct tp_stop *stops; /* working memory */
    size_t stop_capacity;
};

/* Those that return a bool return false if memory ran out. */

void tp_line_release(struct tp_line *line);
/* A corner that the line would pass straight through is dropped. */
bool tp_line_add(struct tp_line *line, tacpath_point corner);
bool tp_line_copy(struct tp_line *line, const struct tp_line *other);
void tp_line_reverse(struct tp_line *line);
void tp_line_price(struct tp_line *line, const tacpath_field *field);

/*
 * Drops the corners that it is cheapest to do without, and moves each of the rest by a cell if its
 * two legs cost less that way. The line never gets dearer.
 */
bool tp_line_straighten(struct tp_line *line, const tacpath_field *field);
/* Makes a line that costs no more than the route's steps do as legs. */
bool tp_line_smooth(struct tp_line *line, const tacpath_field *field, const struct tp_route *route);
/*
 * Makes the cheapest route of legal steps that keeps to the cells that the line crosses, and visits
 * every corner. Its cost stops rising once it is past the limit.
 */
bool tp_line_walk(struct tp_line *line, const tacpath_field *field, struct tp_route *route);

#endif
