/* A walk down the tree that cuts what is too large, lists each front, and counts the memory. */
#include <string.h>

#include "base/alloc.h"
#include "base/error.h"
#include "lib/hierarchy/hierarchy.h"
#include "lib/queue/bits.h"

static bool needs_cutting(const struct tp_part *part)
{
    if (tp_is_leaf(part))
        return part->own > TP_LEAF_CELLS;
    return part->own > part->most_own || part->room == 0;
}

/* Whether a cell of the parent's front is a step away from the part's region. */
static bool touches(const tacpath_field *field, uint32_t id, struct tp_spot cell)
{
    const struct tp_hierarchy *hierarchy = field->hierarchy;
    const size_t index = tp_spot_index(field, cell);
    const uint32_t depth = hierarchy->parts[id].depth;
    uint32_t last = hierarchy->owners[index];
    for (unsigned steps = tp_field_legal_steps(field, index); steps; steps &= steps - 1) {
        const uint32_t owner =
            hierarchy->owners[tp_field_step(field, index, tp_lowest_bit(steps), 1)];
        if (owner != last && tp_ancestor_at(hierarchy, owner, depth) == id)
            return true;
        last = owner;
    }
    return false;
}

/* A leaf's sweeps rely on this. Only cells that joined it in a repair are out of order. */
static void put_in_reading_order(const tacpath_field *field, struct tp_spot *cells, size_t count)
{
    for (size_t sorted = 1; sorted < count; sorted++) {
        const struct tp_spot cell = cells[sorted];
        size_t hole = sorted;
        for (; hole > 0 && tp_spot_index(field, cells[hole - 1]) > tp_spot_index(field, cell);
             hole--)
            cells[hole] = cells[hole - 1];
        cells[hole] = cell;
    }
}

/* Fronts keep their order, so a rim is in the order of the front above. False without memory. */
static bool list_front(tacpath_field *field, uint32_t id)
{
    const struct tp_hierarchy *hierarchy = field->hierarchy;
    struct tp_part *part = &hierarchy->parts[id];
    const struct tp_part *parent = &hierarchy->parts[part->parent];
    struct tp_spot *front = tp_resize(NULL, part->own + tp_front_size(parent), sizeof *front);
    if (!front)
        return false;

    uint32_t own = 0;
    for (size_t place = 0; place < part->own; place++)
        if (hierarchy->owners[tp_spot_index(field, part->front[place])] == id)
            front[own++] = part->front[place];
    if (tp_is_leaf(part))
        put_in_reading_order(field, front, own);
    uint32_t size = own;
    for (size_t place = 0; place < tp_front_size(parent); place++)
        if (touches(field, id, parent->front[place]))
            front[size++] = parent->front[place];

    if (own != part->own || size != tp_front_size(part) ||
        (size > 0 && memcmp(front, part->front, size * sizeof *front) != 0))
        tp_part_forget_costs(part);
    tp_free(part->front);
    part->front = front;
    part->front_capacity = size;
    part->own = own;
    part->rim = size - own;
    front = tp_resize(front, size, sizeof *front);
    if (front)
        part->front = front;
    return front != NULL;
}

static uint64_t count_bytes(const struct tp_part *part)
{
    const uint64_t size = tp_front_size(part);
    const uint64_t matrix = part->keeps_matrix ? (uint64_t)part->rim * part->rim : 0;
    const uint64_t common = sizeof *part + size * sizeof *part->front + matrix * sizeof(tp_cost);
    if (tp_is_leaf(part))
        return common + (uint64_t)part->rim * tp_step_stride(part) * sizeof *part->steps;
    return common + size * (sizeof *part->below + (uint64_t)part->own * TP_FLOWS * sizeof(tp_cost));
}

/* This also keeps every place within 16 bits. */
static tacpath_status check_size(struct tp_work *work, struct tp_part *part)
{
    struct tp_hierarchy *hierarchy = work->field->hierarchy;
    hierarchy->bytes -= part->bytes;
    part->bytes = count_bytes(part);
    hierarchy->bytes += part->bytes;
    const uint64_t square = (uint64_t)tp_front_size(part) * tp_front_size(part) * sizeof(tp_cost);
    if (hierarchy->bytes + square <= TP_HIERARCHY_MOST_BYTES)
        return TACPATH_OK;
    return tp_fail(work->error, TACPATH_ERROR_LIMIT,
                   "on this map the tables of hierarchy would pass the limit of %d GiB: use "
                   "astar:landmarks",
                   (int)(TP_HIERARCHY_MOST_BYTES >> 30));
}

static bool link_children(const struct tp_hierarchy *hierarchy, struct tp_part *part)
{
    uint16_t(*below)[2] = tp_resize(part->below, tp_front_size(part), sizeof *below);
    if (!below)
        return false;
    part->below = below;
    for (uint32_t side = 0; side < 2; side++) {
        const struct tp_part *child = &hierarchy->parts[part->children + side];
        uint16_t next = 0;
        for (size_t place = 0; place < tp_front_size(part); place++) {
            const bool is_next = next < child->rim &&
                                 tp_same_spot(child->front[child->own + next], part->front[place]);
            below[place][side] = is_next ? next++ : TP_NO_PLACE;
        }
        part->needs_solving |= child->needs_solving && !child->matrix;
    }
    return true;
}

static tacpath_status shape_part(struct tp_work *work)
{
    struct tp_hierarchy *hierarchy = work->field->hierarchy;
    if (hierarchy->is_busy || needs_cutting(&hierarchy->parts[hierarchy->current])) {
        const tacpath_status status = tp_hierarchy_cut(work);
        if (status != TACPATH_OK)
            return status;
    }
    if (!list_front(work->field, hierarchy->current))
        return tp_fail_memory(work->error);
    struct tp_part *part = &hierarchy->parts[hierarchy->current];
    part->needs_solving |= !part->costs[TP_OUTWARD] && !part->steps;
    hierarchy->cells_shaped += part->own;
    tp_spend(work, 1 + part->own / 4 + tp_front_size(&hierarchy->parts[part->parent]));
    return check_size(work, part);
}

/* Goes to the next part that needs shaping, and finishes those that it leaves on the way up. */
static bool move_on(struct tp_hierarchy *hierarchy)
{
    for (uint32_t id = hierarchy->current; id != TP_NO_PART; id = hierarchy->parts[id].parent) {
        struct tp_part *part = &hierarchy->parts[id];
        for (uint32_t side = 0; side < 2 && !tp_is_leaf(part); side++)
            if (hierarchy->parts[part->children + side].needs_shaping) {
                hierarchy->current = part->children + side;
                return true;
            }
        if (!tp_is_leaf(part) && !link_children(hierarchy, part))
            return false;
        part->needs_shaping = false;
    }
    hierarchy->current = TP_NO_PART;
    return true;
}

tacpath_status tp_hierarchy_shape(struct tp_work *work)
{
    struct tp_hierarchy *hierarchy = work->field->hierarchy;
    while (hierarchy->parts[TP_ROOT].needs_shaping) {
        if (hierarchy->current == TP_NO_PART)
            hierarchy->current = TP_ROOT;
        const tacpath_status status = work->budget > 0 ? shape_part(work) : TACPATH_IN_PROGRESS;
        if (status != TACPATH_OK)
            return status;
        if (!move_on(hierarchy))
            return tp_fail_memory(work->error);
    }
    return TACPATH_OK;
}
