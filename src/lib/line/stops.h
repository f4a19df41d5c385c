/* The cheapest way along a list of cells when some may be left out, by dynamic programming. */
#ifndef TP_STOPS_H
#define TP_STOPS_H

#include "base/array.h"
#include "lib/line/line.h"

/* The cheapest way found to a place in the list. */
struct tp_stop {
    double cost;
    size_t previous;
};

/* False if memory ran out. */
static inline bool tp_stops_reserve(struct tp_line *line, size_t count)
{
    struct tp_stop *stops = tp_reserve(line->stops, &line->stop_capacity, count, sizeof *stops);
    line->stops = stops ? stops : line->stops;
    return stops != NULL;
}

/* Moves the cells on the way to the last one up against it. Returns where they then begin. */
static inline size_t tp_stops_gather(const struct tp_stop *stops, tacpath_point *cells, size_t last)
{
    size_t first = last;
    for (size_t kept = last; kept > 0; kept = stops[kept].previous)
        cells[--first] = cells[stops[kept].previous];
    return first;
}

#endif
