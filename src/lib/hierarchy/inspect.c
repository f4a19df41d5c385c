/* What the hierarchy and its queries show, when asked and to observers. */
#include <math.h>

#include "base/error.h"
#include "lib/hierarchy/query.h"

static uint32_t node_id(const tacpath_field *field, const struct tp_climb *climb,
                        struct tp_spot cell)
{
    return (uint32_t)(tp_spot_index(field, cell) * TP_FLOWS + climb->flow);
}

void tp_climb_notify(const struct tp_hierarchy_query *query, const struct tp_climb *climb,
                     tacpath_event event, struct tp_stop stop)
{
    const struct tp_spot cell = tp_stop_cell(climb, stop);
    const double cost = tp_cost_value(climb->levels[stop.depth].labels[stop.place]);
    const struct tp_spot from = tp_stop_cell(climb, tp_climb_parent(query, climb, &stop));
    const tacpath_node node = {.id = node_id(query->field, climb, cell),
                               .from_id = node_id(query->field, climb, from),
                               .cell = tp_spot_point(cell),
                               .from = tp_spot_point(from),
                               .g = cost,
                               .f = cost,
                               .tie = -(int64_t)query->counts.generated,
                               .side = climb->flow == TP_INWARD};
    tp_search_notify(query->search, event, &node);
}

/* Finds the cell's latest label in the climb. False if it has none. */
static bool find_label(const struct tp_hierarchy_query *query, enum tp_flow flow,
                       tacpath_point cell, struct tp_stop *stop)
{
    const struct tp_climb *climb = &query->climbs[flow];
    const struct tp_hierarchy *hierarchy = query->hierarchy;
    const struct tp_part *owner =
        &hierarchy->parts[hierarchy->owners[tp_field_index(query->field, cell)]];
    if (!query->is_ready || owner->depth > climb->end.depth ||
        climb->levels[owner->depth].part != owner)
        return false;
    stop->depth = owner->depth > climb->reached ? owner->depth : climb->reached;
    const struct tp_level *level = &climb->levels[stop->depth];
    stop->place = tp_find_place(level->part, cell, tp_front_size(level->part));
    return stop->place < tp_front_size(level->part) && level->labels[stop->place] < TP_NO_WAY;
}

uint8_t tp_hierarchy_flags(const void *state, tacpath_point cell)
{
    const struct tp_hierarchy_query *query = state;
    unsigned flags = 0;
    for (enum tp_flow flow = 0; flow < TP_FLOWS; flow++) {
        struct tp_stop stop;
        if (!find_label(query, flow, cell, &stop))
            continue;
        const struct tp_level *level = &query->climbs[flow].levels[stop.depth];
        const bool is_expanded =
            stop.place < level->part->own && level->expanded[stop.place] < TP_NO_WAY;
        flags |= is_expanded ? TACPATH_CELL_EXPANDED : TACPATH_CELL_OPEN;
    }
    return (uint8_t)flags;
}

double tp_hierarchy_score(const void *state, tacpath_score score, tacpath_point cell)
{
    const struct tp_hierarchy_query *query = state;
    struct tp_stop stop;
    if (score == TACPATH_SCORE_H)
        return 0;
    if (!find_label(query, TP_OUTWARD, cell, &stop))
        return NAN;
    return tp_cost_value(query->climbs[TP_OUTWARD].levels[stop.depth].labels[stop.place]);
}

/* Parents are worked out from the tables, so they are lost once those are repaired. */
bool tp_hierarchy_parent(const void *state, tacpath_point cell, tacpath_point *parent)
{
    const struct tp_hierarchy_query *query = state;
    const struct tp_climb *climb = &query->climbs[TP_OUTWARD];
    struct tp_stop stop;
    if (tp_log_has_any(&query->field->log, query->search->query.cursor) ||
        !find_label(query, TP_OUTWARD, cell, &stop))
        return false;
    *parent = tp_spot_point(tp_stop_cell(climb, tp_climb_parent(query, climb, &stop)));
    return true;
}

static uint32_t value_at(const tacpath_field *field, tacpath_hierarchy_value which, size_t index)
{
    const struct tp_hierarchy *hierarchy = field->hierarchy;
    if (tp_field_is_wall(field, index))
        return 0;
    const struct tp_part *part = &hierarchy->parts[hierarchy->owners[index]];
    switch (which) {
    case TACPATH_HIERARCHY_PART:
        return hierarchy->owners[index];
    case TACPATH_HIERARCHY_DEPTH:
        return part->depth;
    case TACPATH_HIERARCHY_IS_CUT:
        return !tp_is_leaf(part);
    case TACPATH_HIERARCHY_REDONE:
        return hierarchy->edition > 0 && part->edition == hierarchy->edition;
    }
    return 0;
}

tacpath_status tacpath_field_get_hierarchy(const tacpath_field *field,
                                           tacpath_hierarchy_value which, tacpath_area area,
                                           uint32_t *values, tacpath_error *error)
{
    tacpath_status status =
        tp_field_check(field, (struct tp_needs){.amounts[TP_TABLE_HIERARCHY] = 1}, error);
    if (status == TACPATH_OK)
        status = tp_map_check_area(field->map, area, error);
    if (status != TACPATH_OK)
        return status;
    if ((unsigned)which > TACPATH_HIERARCHY_REDONE)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "%d is not a value of the hierarchy",
                       (int)which);
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            *values++ = value_at(field, which, tp_field_index(field, (tacpath_point){x, y}));
    return TACPATH_OK;
}
