/* From the field's log to the parts that have to be redone. */
#include "base/error.h"
#include "lib/hierarchy/hierarchy.h"

static void mark(struct tp_hierarchy *hierarchy, uint32_t id, bool walls)
{
    struct tp_part *parts = hierarchy->parts;
    hierarchy->edition += !parts[TP_ROOT].needs_visit;
    parts[id].needs_solving = true;
    for (; id != TP_NO_PART; id = parts[id].parent) {
        parts[id].needs_visit = true;
        parts[id].needs_shaping |= walls;
    }
}

static void mark_area(tacpath_field *field, tacpath_area area, bool walls)
{
    uint32_t last = TP_NO_PART;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const uint32_t *owners =
            field->hierarchy->owners + tp_field_index(field, (tacpath_point){area.x, y});
        for (int32_t x = 0; x < area.width; x++)
            if (owners[x] != last && owners[x] != TP_NO_PART)
                mark(field->hierarchy, last = owners[x], walls);
    }
}

/* TP_NO_PART where there is no step, or the neighbour has no part yet. */
static uint32_t neighbour_part(const tacpath_field *field, size_t index, unsigned direction)
{
    return tp_has_direction(tp_field_legal_steps(field, index), direction)
               ? field->hierarchy->owners[tp_field_step(field, index, direction, 1)]
               : TP_NO_PART;
}

/* For a new cell: the leaf that it lies in, below the deepest of its neighbours' parts. */
static uint32_t nearest_leaf(const tacpath_field *field, tacpath_point cell)
{
    const struct tp_part *parts = field->hierarchy->parts;
    uint32_t id = TP_ROOT;
    for (unsigned direction = 0; direction < TP_DIRECTIONS; direction++) {
        const uint32_t other = neighbour_part(field, tp_field_index(field, cell), direction);
        if (parts[other].depth > parts[id].depth)
            id = other;
    }
    while (!tp_is_leaf(&parts[id]))
        id = parts[id].children +
             ((parts[id].axis == TP_COLUMNS ? cell.x : cell.y) > parts[id].middle);
    return id;
}

/* A cell with a step across a cut joins that cut. False if memory ran out. */
static bool settle(tacpath_field *field, tacpath_point cell)
{
    struct tp_hierarchy *hierarchy = field->hierarchy;
    const size_t index = tp_field_index(field, cell);
    const uint32_t old = hierarchy->owners[index];
    uint32_t id = old == TP_NO_PART ? nearest_leaf(field, cell) : old;
    for (unsigned direction = 0; direction < TP_DIRECTIONS; direction++) {
        const uint32_t other = neighbour_part(field, index, direction);
        const uint32_t common = other == TP_NO_PART ? other : tp_common_part(hierarchy, id, other);
        if (common != other)
            id = common;
    }
    if (id == old)
        return true;

    if (old != TP_NO_PART)
        mark(hierarchy, old, true);
    else
        for (uint32_t above = id; above != TP_NO_PART; above = hierarchy->parts[above].parent)
            hierarchy->parts[above].room -= hierarchy->parts[above].room > 0;
    return tp_part_add_cell(field, id, (struct tp_spot){(uint16_t)cell.x, (uint16_t)cell.y});
}

static bool settle_area(tacpath_field *field, tacpath_area area)
{
    for (tacpath_point cell = {0, area.y}; cell.y < area.y + area.height; cell.y++)
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
            if (!tp_field_is_wall(field, tp_field_index(field, cell)) && !settle(field, cell))
                return false;
    return true;
}

tacpath_status tp_hierarchy_take_changes(struct tp_work *work, struct tp_cursor *cursor)
{
    tacpath_field *field = work->field;
    while (tp_log_has_any(&field->log, *cursor)) {
        struct tp_change change;
        if (work->budget == 0)
            return TACPATH_IN_PROGRESS;
        if (!tp_log_next(&field->log, cursor, &change))
            break;
        /* A cell's cost is paid from its neighbours, and as a wall it bars steps between them. */
        tacpath_area area = tp_area_widen(field->whole, change.area, 1);
        const bool walls = change.kind == TP_CHANGE_WALLS;
        if (walls) {
            if (!settle_area(field, area))
                return tp_fail_memory(work->error);
            /* A cell that joins a cut joins the rims of its own neighbours. */
            area = tp_area_widen(field->whole, area, 1);
        }
        mark_area(field, area, walls);
        tp_spend(work, 1 + tp_area_cells(area) / (walls ? 1 : 8));
    }
    return TACPATH_OK;
}
