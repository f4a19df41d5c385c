/*
 * Pockets. A run is a maximal column, or row, of walkable cells. A run that splits its region is a
 * gate, and a part behind it that holds neither endpoint is a pocket: going in and out again costs
 * more than walking along the gate, provided that no gate cell is dearer than any pocket cell.
 *
 * Runs are numbered in a depth-first order in which every such part is one span of numbers, or, on
 * the root's side of a gate, all but one span. So a query marks nothing: it compares numbers.
 *
 * Looking a cell's runs up misses the cache three times. But among rooms or scattered walls most
 * runs lie behind the same gates. That is the mainland, which a query judges once.
 */
#ifndef TP_POCKETS_H
#define TP_POCKETS_H

#include "lib/field/field.h"
#include "lib/queue/bits.h"

enum { TP_NO_RUN = 0 };

struct tp_run_span {
    uint32_t first, count;
};

struct tp_run {
    struct tp_run_span pocket; /* the smallest pocket that holds this run, away from the root */
    uint32_t shelter;  /* this run and all behind it, if the root's side is a pocket; else 0 runs */
    uint32_t outer;    /* the nearest run whose shelter holds this one */
    uint32_t shortcut; /* one further out, so that any is a logarithmic number of hops away */
};

/* What one query needs to know, for one axis. */
struct tp_way {
    uint32_t start, goal;
    struct tp_run_span shelter; /* the smallest that holds both; empty if they are not connected */
    bool has_mainland;
};

struct tp_way tp_pockets_way(const tacpath_field *field, enum tp_axis axis, size_t start,
                             size_t goal);

TP_INLINE bool tp_holds_run(struct tp_run_span span, uint32_t run)
{
    return run - span.first < span.count;
}

TP_INLINE bool tp_holds_an_end(struct tp_run_span span, const struct tp_way *way)
{
    return tp_holds_run(span, way->start) || tp_holds_run(span, way->goal);
}

TP_INLINE bool tp_is_mainland(const tacpath_field *field, size_t index)
{
    return !((unsigned)field->pockets.off_mainland[index / 8] >> index % 8 & 1U);
}

TP_INLINE bool tp_is_on_way(const tacpath_field *field, const struct tp_way ways[TP_AXES],
                            enum tp_axis axis, size_t index)
{
    const uint32_t run = field->pockets.cell_runs[index][axis];
    const struct tp_run_span pocket = field->pockets.runs[axis][run].pocket;
    return tp_holds_run(ways[axis].shelter, run) && tp_holds_an_end(pocket, &ways[axis]);
}

TP_INLINE bool tp_is_in_pocket(const tacpath_field *field, const struct tp_way ways[TP_AXES],
                               size_t index)
{
    return !tp_is_on_way(field, ways, TP_COLUMNS, index) ||
           !tp_is_on_way(field, ways, TP_ROWS, index);
}

#endif
