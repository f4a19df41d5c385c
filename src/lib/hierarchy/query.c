/* The engine of `hierarchy`. The two climbs take turns, a part at a time, from the deepest up. */
#include "lib/hierarchy/query.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/array.h"

static void *create(tacpath_search *search)
{
    struct tp_hierarchy_query *query = tp_allocate(1, sizeof *query);
    uint16_t *cell_places = tp_allocate(search->field->cell_count, sizeof *cell_places);
    if (!query || !cell_places) {
        tp_free(query);
        tp_free(cell_places);
        return NULL;
    }
    query->leaf.cell_places = cell_places;
    query->search = search;
    query->field = search->field;
    query->climbs[TP_INWARD].flow = TP_INWARD;
    return query;
}

static void release(void *state)
{
    struct tp_hierarchy_query *query = state;
    for (enum tp_flow flow = 0; flow < TP_FLOWS; flow++) {
        tp_free(query->climbs[flow].levels);
        tp_free(query->climbs[flow].memory);
    }
    tp_free(query->leaf.cell_places);
    tp_free(query->sums);
    tp_free(query->legs);
    tp_free(query);
}

static struct tp_needs needs(const struct tp_name *name)
{
    (void)name;
    return (struct tp_needs){.amounts[TP_TABLE_HIERARCHY] = 1};
}

/* Lists the parts above the cell, with room for their labels. False if memory ran out. */
static bool begin_climb(struct tp_hierarchy_query *query, struct tp_climb *climb,
                        tacpath_point cell)
{
    const struct tp_part *parts = query->hierarchy->parts;
    const struct tp_part *part =
        &parts[query->hierarchy->owners[tp_field_index(query->field, cell)]];
    struct tp_level *levels =
        tp_reserve(climb->levels, &climb->level_capacity, part->depth + 1, sizeof *levels);
    if (!levels)
        return false;
    climb->levels = levels;
    climb->end = (struct tp_stop){part->depth, tp_find_place(part, cell, part->own)};
    climb->reached = part->depth;

    size_t total = 0;
    for (; part != parts; part = &parts[part->parent]) {
        levels[part->depth].part = part;
        total += tp_front_size(part) + part->own + TP_OVERRUN;
    }
    tp_cost *memory = tp_reserve(climb->memory, &climb->capacity, total, sizeof *memory);
    if (!memory)
        return false;
    climb->memory = memory;
    tp_cost *sums = tp_reserve(query->sums, &query->sum_capacity, total, sizeof *sums);
    if (!sums)
        return false;
    query->sums = sums;
    for (struct tp_level *level = levels; level <= levels + climb->reached; level++) {
        level->labels = memory;
        level->expanded = memory + tp_front_size(level->part);
        memory = level->expanded + level->part->own + TP_OVERRUN;
    }
    tp_fill_no_way(levels[climb->reached].labels, (size_t)(memory - levels[climb->reached].labels));
    levels[climb->reached].labels[climb->end.place] = 0;
    return true;
}

/* Hands the labels of a child's rim up to its parent's front. */
static void lift(const struct tp_hierarchy_query *query, struct tp_climb *climb)
{
    const struct tp_level *child = &climb->levels[climb->reached];
    const struct tp_level *level = &climb->levels[--climb->reached];
    const struct tp_part *part = level->part;
    const size_t side = child->part != &query->hierarchy->parts[part->children];
    const tp_cost *rim = child->labels + child->part->own;
    /* Past the rim come the expanded cells, and then a TP_NO_WAY for the places off the rim. */
    const size_t off_rim = tp_front_size(child->part);
    for (size_t place = 0; place < tp_front_size(part); place++)
        level->labels[place] = rim[tp_least(part->below[place][side], off_rim)];
    tp_fill_no_way(level->expanded, part->own + TP_OVERRUN);
}

/* Tries the places that both climbs have labelled. False if no better route can be left. */
static bool compare_labels(struct tp_hierarchy_query *query)
{
    const struct tp_level *level = &query->climbs[TP_OUTWARD].levels[query->depth];
    const tp_cost *outward = level->labels;
    const tp_cost *inward = query->climbs[TP_INWARD].levels[query->depth].labels;
    tp_cost least_outward = TP_NO_WAY;
    tp_cost least_inward = TP_NO_WAY;
    for (size_t place = 0; place < tp_front_size(level->part); place++) {
        tp_offer_meeting(query, outward[place] + inward[place], place, place);
        least_outward = tp_least(least_outward, outward[place]);
        least_inward = tp_least(least_inward, inward[place]);
    }
    query->least_label[TP_OUTWARD] = least_outward;
    query->least_label[TP_INWARD] = least_inward;
    return least_outward + least_inward < query->best;
}

/* Whether a route that leaves the climb's labels at this place may beat the best. */
TP_INLINE bool is_promising(const struct tp_hierarchy_query *query, const struct tp_climb *climb,
                            size_t place)
{
    const struct tp_level *level = &climb->levels[query->depth];
    const tp_cost label = level->labels[place];
    if (query->depth > query->common_depth)
        return label < TP_NO_WAY;
    if (label + query->least_label[!climb->flow] >= query->best)
        return false;
    const struct tp_query *ends = &query->search->query;
    const tacpath_point other = climb->flow == TP_OUTWARD ? ends->goal : ends->start;
    const int32_t dx = abs(other.x - level->part->front[place].x);
    const int32_t dy = abs(other.y - level->part->front[place].y);
    const tp_cost straight = query->rate;
    const tp_cost sidestep = tp_diagonal_cost(straight) - straight;
    return label + (tp_cost)tp_max(dx, dy) * straight + (tp_cost)tp_min(dx, dy) * sidestep <
           query->best;
}

/* Into `sums`: the least cost between the expanded cells and each of these places. */
static void cross(const struct tp_hierarchy_query *query, const struct tp_climb *climb,
                  struct tp_range cells, struct tp_range places)
{
    const struct tp_level *level = &climb->levels[query->depth];
    const size_t own = level->part->own;
    query->hierarchy->kernels->cross(level->expanded + cells.first, cells.end - cells.first,
                                     level->part->costs[climb->flow] + places.first * own +
                                         cells.first,
                                     own, places.end - places.first, query->sums + places.first);
}

/* Tries the routes that enter the cut at one cell and leave it at another. */
static void meet_in_cut(struct tp_hierarchy_query *query, struct tp_range cells)
{
    const struct tp_climb *climb = &query->climbs[TP_OUTWARD];
    const struct tp_level *level = &climb->levels[query->depth];
    const tp_cost *inward = query->climbs[TP_INWARD].levels[query->depth].labels;
    const size_t own = level->part->own;
    for (size_t place = 0; place < own; place++) {
        if (!is_promising(query, &query->climbs[TP_INWARD], place))
            continue;
        cross(query, climb, cells, (struct tp_range){place, place + 1});
        const tp_cost sum = query->sums[place];
        if (sum + inward[place] < query->best)
            tp_offer_meeting(
                query, sum + inward[place],
                query->hierarchy->kernels->find(
                    level->expanded, level->part->costs[TP_OUTWARD] + place * own, own, sum),
                place);
    }
}

static void lower_rim(struct tp_hierarchy_query *query, const struct tp_climb *climb)
{
    const struct tp_level *level = &climb->levels[query->depth];
    const size_t size = tp_front_size(level->part);
    const bool is_observed = query->is_observed;
    uint64_t generated = query->counts.generated;
    for (size_t place = level->part->own; place < size; place++) {
        const tp_cost old = level->labels[place];
        const tp_cost cost = query->sums[place];
        level->labels[place] = tp_least(cost, old);
        generated += cost < old;
        if (is_observed && cost < old) {
            query->counts.generated = generated;
            tp_notify_label(query, climb, place, old);
        }
    }
    query->counts.generated = generated;
}

/* A cut's cells do not wait for each other, so all their ways to the rim are relaxed at the end. */
static tacpath_status search_cut(struct tp_hierarchy_query *query, const struct tp_climb *climb,
                                 uint64_t *expansions)
{
    const struct tp_level *level = &climb->levels[query->depth];
    const struct tp_part *part = level->part;
    for (; query->next < part->own; query->next++) {
        if (!is_promising(query, climb, query->next))
            continue;
        if (*expansions == 0)
            return TACPATH_IN_PROGRESS;
        --*expansions;
        tp_expand(query, climb, query->next);
    }
    struct tp_range cells = {0, part->own};
    while (cells.first < cells.end && level->expanded[cells.first] == TP_NO_WAY)
        cells.first++;
    if (cells.first == cells.end)
        return TACPATH_OK;
    while (level->expanded[cells.end - 1] == TP_NO_WAY)
        cells.end--;

    if (query->depth <= query->common_depth && climb->flow == TP_OUTWARD)
        meet_in_cut(query, cells);
    cross(query, climb, cells, (struct tp_range){part->own, tp_front_size(part)});
    lower_rim(query, climb);
    return TACPATH_OK;
}

static void begin_turn(struct tp_hierarchy_query *query)
{
    const struct tp_climb *climb = &query->climbs[query->turn];
    query->next = 0;
    if (query->depth == climb->end.depth && tp_is_leaf(climb->levels[query->depth].part))
        tp_leaf_begin(query, climb);
}

static tacpath_status start(void *state, const struct tp_plan *plan)
{
    (void)plan;
    struct tp_hierarchy_query *query = state;
    const tacpath_field *field = query->field;
    struct tp_query *ends = &query->search->query;
    query->hierarchy = field->hierarchy;
    query->counts = (struct tp_counts){0};
    ends->counts = &query->counts;
    struct tp_climb *climbs = query->climbs;
    query->is_ready = begin_climb(query, &climbs[TP_OUTWARD], ends->start) &&
                      begin_climb(query, &climbs[TP_INWARD], ends->goal);
    if (!query->is_ready)
        return TACPATH_ERROR_MEMORY;

    const size_t depths[TP_FLOWS] = {climbs[TP_OUTWARD].end.depth, climbs[TP_INWARD].end.depth};
    size_t common = (size_t)tp_least(depths[TP_OUTWARD], depths[TP_INWARD]);
    while (climbs[TP_OUTWARD].levels[common].part != climbs[TP_INWARD].levels[common].part)
        common--;
    query->common_depth = common;
    query->depth = depths[depths[TP_INWARD] > depths[TP_OUTWARD]];
    query->turn = TP_OUTWARD;
    query->best = TP_NO_WAY;
    query->least_label[TP_OUTWARD] = query->least_label[TP_INWARD] = 0;
    /* Low enough for a line across the map to fit. */
    query->rate =
        tp_least(field->prices.range.cheapest, TP_NO_WAY / (tp_cost)(field->width + field->height));
    for (enum tp_flow flow = 0; flow < TP_FLOWS; flow++) {
        query->counts.generated++;
        if (tp_is_observed(query->search))
            tp_notify_label(query, &climbs[flow], climbs[flow].end.place, TP_NO_WAY);
    }
    if (query->depth == common)
        compare_labels(query);
    begin_turn(query);
    return TACPATH_OK;
}

/* False if the query is over. */
static bool go_up(struct tp_hierarchy_query *query)
{
    if (query->depth == 0)
        return false;
    query->depth--;
    for (enum tp_flow flow = 0; flow < TP_FLOWS; flow++)
        if (query->climbs[flow].reached > query->depth)
            lift(query, &query->climbs[flow]);
    return query->depth > query->common_depth || compare_labels(query);
}

static tacpath_status outcome(struct tp_hierarchy_query *query)
{
    if (query->best <= TP_MAX_ROUTE_COST)
        return tp_hierarchy_unpack(query) ? TACPATH_OK : TACPATH_ERROR_MEMORY;
    /* Only where the cells together cost this much can TP_NO_WAY stand for a way that exists. */
    const bool may_be_too_dear = query->field->prices.range.total > TACPATH_MAX_ROUTE_COST;
    return query->best < TP_NO_WAY || may_be_too_dear ? TACPATH_ERROR_LIMIT : TACPATH_NO_PATH;
}

static tacpath_status advance(void *state, uint64_t expansions)
{
    struct tp_hierarchy_query *query = state;
    query->is_observed = tp_is_observed(query->search);
    for (;;) {
        struct tp_climb *climb = &query->climbs[query->turn];
        if (climb->reached == query->depth) {
            const tacpath_status status = tp_is_leaf(climb->levels[query->depth].part)
                                              ? tp_leaf_search_on(query, climb, &expansions)
                                              : search_cut(query, climb, &expansions);
            if (status != TACPATH_OK)
                return status;
        }
        query->turn = !query->turn;
        if (query->turn == TP_OUTWARD && !go_up(query))
            return outcome(query);
        begin_turn(query);
    }
}

const struct tp_engine tp_hierarchy_engine = {.create = create,
                                              .free = release,
                                              .needs = needs,
                                              .start = start,
                                              .advance = advance,
                                              .trace = tp_hierarchy_trace,
                                              .flags = tp_hierarchy_flags,
                                              .score = tp_hierarchy_score,
                                              .parent = tp_hierarchy_parent};
