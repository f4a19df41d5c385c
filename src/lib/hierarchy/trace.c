/* From the meeting of two climbs to every cell of the route. */
#include <stdlib.h>

#include "base/array.h"
#include "lib/hierarchy/query.h"
#include "lib/queue/bits.h"

struct tp_stop tp_climb_parent(const struct tp_hierarchy_query *query, const struct tp_climb *climb,
                               struct tp_stop *stop)
{
    const struct tp_level *level = &climb->levels[stop->depth];
    const tp_cost label = level->labels[stop->place];
    for (; stop->depth < climb->end.depth; level++) {
        const struct tp_part *child = level[1].part;
        const size_t side = child != &query->hierarchy->parts[level->part->children];
        const size_t below = level->part->below[stop->place][side];
        if (below == TP_NO_PLACE || level[1].labels[child->own + below] != label)
            break;
        *stop = (struct tp_stop){stop->depth + 1, child->own + below};
    }
    const struct tp_part *part = level->part;
    if (label == 0)
        return *stop;
    if (tp_is_leaf(part))
        return (struct tp_stop){stop->depth, climb->leaf_parents[stop->place]};
    const tp_cost *row = part->costs[climb->flow] + stop->place * part->own;
    return (struct tp_stop){
        stop->depth, query->hierarchy->kernels->find(level->expanded, row, part->own, label)};
}

/* Most of the time that a leg takes is spent waiting for this memory. */
TP_INLINE void prefetch(const struct tp_hierarchy *hierarchy, const struct tp_part *part,
                        size_t from, size_t to)
{
    enum { LINE = 8 }; /* costs in a line of the cache; an overrun allows for this many */
    const size_t own = part->own;
    if (tp_is_leaf(part)) {
        if (to >= own)
            tp_prefetch(part->steps + (to - own) * tp_step_stride(part) + from);
        return;
    }
    tp_prefetch(part->costs[TP_INWARD] + from * own);
    tp_prefetch(part->costs[TP_OUTWARD] + to * own);
    tp_prefetch(part->costs[TP_INWARD] + from * own + LINE);
    tp_prefetch(part->costs[TP_OUTWARD] + to * own + LINE);
    tp_prefetch(&part->below[from]);
    tp_prefetch(&part->below[to]);
    tp_prefetch(&part->front[from]);
    tp_prefetch(&part->front[to]);
    tp_prefetch(&hierarchy->parts[part->children]);
    tp_prefetch(&hierarchy->parts[part->children + 1]);
}

/* Puts a leg into the list after another. False if memory ran out. */
static bool insert(struct tp_hierarchy_query *query, size_t after, const struct tp_part *part,
                   size_t from, size_t to, tp_cost cost)
{
    if (query->leg_count == query->leg_capacity) {
        struct tp_leg *legs =
            tp_reserve(query->legs, &query->leg_capacity, query->leg_count + 1, sizeof *legs);
        if (!legs)
            return false;
        query->legs = legs;
    }
    const uint32_t next = query->leg_count > 0 ? query->legs[after].next : 0;
    query->legs[after].next = (uint32_t)query->leg_count;
    query->legs[query->leg_count++] =
        (struct tp_leg){part, cost, (uint16_t)from, (uint16_t)to, next};
    prefetch(query->hierarchy, part, from, to);
    return true;
}

/* The own cell of a cut that a way of this cost passes through; `own` or more if there is none. */
static size_t find_via(const struct tp_hierarchy *hierarchy, struct tp_leg leg)
{
    const size_t own = leg.part->own;
    return hierarchy->kernels->find(leg.part->costs[TP_INWARD] + leg.from * own,
                                    leg.part->costs[TP_OUTWARD] + leg.to * own, own, leg.cost);
}

static bool borders_child(struct tp_leg leg, size_t side)
{
    return leg.part->below[leg.from][side] != TP_NO_PLACE &&
           leg.part->below[leg.to][side] != TP_NO_PLACE;
}

static struct tp_leg in_child(const struct tp_hierarchy *hierarchy, struct tp_leg leg, size_t side)
{
    const struct tp_part *child = &hierarchy->parts[leg.part->children + side];
    return (struct tp_leg){.part = child,
                           .cost = leg.cost,
                           .from = (uint16_t)(child->own + leg.part->below[leg.from][side]),
                           .to = (uint16_t)(child->own + leg.part->below[leg.to][side])};
}

/* Whether the part's region holds a way of that cost between the two cells of its rim. */
static bool holds(const struct tp_hierarchy *hierarchy, struct tp_leg whole)
{
    struct tp_leg waiting[TP_KEPT_DEPTHS];
    waiting[0] = whole;
    for (size_t count = 1; count > 0;) {
        const struct tp_leg leg = waiting[--count];
        const struct tp_part *part = leg.part;
        if (part->keeps_matrix
                ? part->matrix[(leg.from - part->own) * part->rim + leg.to - part->own] == leg.cost
                : find_via(hierarchy, leg) < part->own)
            return true;
        for (size_t side = 0; side < 2 && !part->keeps_matrix; side++)
            if (borders_child(leg, side))
                waiting[count++] = in_child(hierarchy, leg, side);
    }
    return false;
}

static bool is_one_step(const tacpath_field *field, struct tp_leg leg)
{
    const struct tp_spot from = leg.part->front[leg.from];
    const struct tp_spot to = leg.part->front[leg.to];
    if (abs(to.x - from.x) > 1 || abs(to.y - from.y) > 1)
        return false;
    const unsigned direction = tp_direction_of(to.x - from.x, to.y - from.y);
    return tp_has_direction(tp_field_legal_steps(field, tp_spot_index(field, from)), direction) &&
           tp_entry_cost(field, to, direction) == leg.cost;
}

/* A leg in a cut is a step, or passes through one of its cells, or lies within one child. */
static bool split(struct tp_hierarchy_query *query, size_t number)
{
    const struct tp_hierarchy *hierarchy = query->hierarchy;
    const struct tp_leg leg = query->legs[number];
    const struct tp_part *part = leg.part;
    if (tp_is_leaf(part) || is_one_step(query->field, leg))
        return true;
    query->legs[number].part = NULL;

    const size_t own = part->own;
    const size_t via = find_via(hierarchy, leg);
    if (via < own)
        return insert(query, number, part, via, leg.to,
                      part->costs[TP_OUTWARD][leg.to * own + via]) &&
               insert(query, number, part, leg.from, via,
                      part->costs[TP_INWARD][leg.from * own + via]);

    const bool is_in_first =
        borders_child(leg, 0) &&
        (!borders_child(leg, 1) || holds(hierarchy, in_child(hierarchy, leg, 0)));
    const struct tp_leg below = in_child(hierarchy, leg, !is_in_first);
    return insert(query, number, below.part, below.from, below.to, leg.cost);
}

/* Follows a climb back from the meeting, which gives the start's legs last first. */
static bool follow_climb(struct tp_hierarchy_query *query, const struct tp_climb *climb)
{
    size_t after = 0;
    struct tp_stop stop = {query->meeting_depth, query->meeting[climb->flow]};
    while (climb->levels[stop.depth].labels[stop.place] > 0) {
        const struct tp_stop parent = tp_climb_parent(query, climb, &stop);
        const struct tp_level *level = &climb->levels[stop.depth];
        const tp_cost cost = level->labels[stop.place] - level->labels[parent.place];
        const bool is_outward = climb->flow == TP_OUTWARD;
        if (!insert(query, after, level->part, is_outward ? parent.place : stop.place,
                    is_outward ? stop.place : parent.place, cost))
            return false;
        after = is_outward ? after : query->leg_count - 1;
        stop = parent;
    }
    return true;
}

bool tp_hierarchy_unpack(struct tp_hierarchy_query *query)
{
    const struct tp_climb *outward = &query->climbs[TP_OUTWARD];
    const struct tp_climb *inward = &query->climbs[TP_INWARD];
    const struct tp_level *level = &outward->levels[query->meeting_depth];
    const size_t from = query->meeting[TP_OUTWARD];
    const size_t to = query->meeting[TP_INWARD];
    const tp_cost between =
        query->best - level->labels[from] - inward->levels[query->meeting_depth].labels[to];

    /* The first leg is the start alone. Each of these three puts its legs straight after that. */
    query->leg_count = 0;
    const struct tp_stop start = outward->end;
    if (!insert(query, 0, outward->levels[start.depth].part, start.place, start.place, 0) ||
        !follow_climb(query, inward) ||
        (from != to && !insert(query, 0, level->part, from, to, between)) ||
        !follow_climb(query, outward))
        return false;

    /* In the order in which they were made, so that their memory has had time to arrive. */
    for (size_t number = 1; number < query->leg_count; number++)
        if (!split(query, number))
            return false;
    return true;
}

/* Lists the cells that the leg enters. False if memory ran out. */
static bool list_cells(struct tp_route *route, struct tp_leg leg)
{
    const struct tp_part *part = leg.part;
    tacpath_point *cells =
        tp_reserve(route->cells, &route->capacity, route->count + TP_LEAF_CELLS + 1, sizeof *cells);
    if (!cells)
        return false;
    route->cells = cells;
    cells += route->count;
    const size_t own = part->own;
    if (tp_is_leaf(part) && leg.from >= part->own && leg.to >= part->own) {
        const uint8_t *steps = part->steps + (leg.to - part->own) * tp_step_stride(part);
        for (size_t at = steps[leg.from]; at < own; at = steps[at])
            *cells++ = tp_spot_point(part->front[at]);
    }
    *cells++ = tp_spot_point(part->front[leg.to]);
    route->count = (size_t)(cells - route->cells);
    return true;
}

bool tp_hierarchy_trace(const void *state, struct tp_route *route)
{
    const struct tp_hierarchy_query *query = state;
    route->count = 0;
    size_t number = 0;
    do {
        if (query->legs[number].part && !list_cells(route, query->legs[number]))
            return false;
        number = query->legs[number].next;
    } while (number != 0);

    size_t diagonal_steps = 0;
    for (size_t i = 1; i < route->count; i++) {
        const tacpath_point *cell = &route->cells[i];
        diagonal_steps += (size_t)((cell->x ^ cell[-1].x) & (cell->y ^ cell[-1].y) & 1);
    }
    route->diagonal_steps = diagonal_steps;
    route->cost = query->best;
    return true;
}
