/* The hierarchy's life as one of a field's tables, and the memory of its parts. */
#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "lib/hierarchy/hierarchy.h"

void tp_part_forget_costs(struct tp_part *part)
{
    tp_free(part->costs[TP_OUTWARD]); /* both ways are in one block */
    tp_free(part->steps);
    tp_free(part->matrix);
    part->costs[TP_OUTWARD] = part->costs[TP_INWARD] = part->matrix = NULL;
    part->steps = NULL;
}

static void release_part(struct tp_hierarchy *hierarchy, struct tp_part *part)
{
    tp_part_forget_costs(part);
    tp_free(part->front);
    tp_free(part->below);
    hierarchy->bytes -= part->bytes;
    *part = (struct tp_part){0};
}

static struct tp_part new_leaf(uint32_t parent, uint32_t depth)
{
    return (struct tp_part){.parent = parent,
                            .depth = depth,
                            .keeps_matrix = true,
                            .needs_shaping = true,
                            .needs_visit = true};
}

/* The first of two unused parts; TP_NO_PART too if memory ran out. */
static uint32_t take_pair(struct tp_hierarchy *hierarchy)
{
    const uint32_t spare = hierarchy->spare;
    if (spare != TP_NO_PART) {
        hierarchy->spare = hierarchy->parts[spare].parent;
        return spare;
    }
    struct tp_part *parts = tp_reserve(hierarchy->parts, &hierarchy->part_capacity,
                                       hierarchy->part_count + 2, sizeof *parts);
    if (!parts)
        return TP_NO_PART;
    hierarchy->parts = parts;
    hierarchy->part_count += 2;
    return (uint32_t)hierarchy->part_count - 2;
}

bool tp_part_add_children(struct tp_hierarchy *hierarchy, uint32_t id)
{
    const uint32_t pair = take_pair(hierarchy);
    if (pair == TP_NO_PART)
        return false;
    struct tp_part *parts = hierarchy->parts;
    parts[id].children = pair;
    parts[pair] = parts[pair + 1] = new_leaf(id, parts[id].depth + 1);
    return true;
}

void tp_part_remove_children(struct tp_hierarchy *hierarchy, uint32_t id)
{
    const uint32_t pair = hierarchy->parts[id].children;
    release_part(hierarchy, &hierarchy->parts[pair]);
    release_part(hierarchy, &hierarchy->parts[pair + 1]);
    hierarchy->parts[pair].parent = hierarchy->spare;
    hierarchy->spare = pair;
    hierarchy->parts[id].children = TP_NO_PART;
}

bool tp_part_add_cell(tacpath_field *field, uint32_t id, struct tp_spot cell)
{
    struct tp_part *part = &field->hierarchy->parts[id];
    struct tp_spot *front =
        tp_reserve(part->front, &part->front_capacity, (size_t)part->own + 1, sizeof *front);
    if (!front)
        return false;
    part->front = front;
    part->rim = 0;
    front[part->own++] = cell;
    field->hierarchy->owners[tp_spot_index(field, cell)] = id;
    tp_part_forget_costs(part);
    return true;
}

tacpath_status tp_hierarchy_run(struct tp_work *work, const struct tp_stage *stages, size_t count)
{
    struct tp_hierarchy *hierarchy = work->field->hierarchy;
    if (!hierarchy->is_busy)
        tp_job_restart(&hierarchy->job);
    const tacpath_status status = tp_job_run(&hierarchy->job, stages, count, work);
    hierarchy->is_busy = status != TACPATH_OK;
    return status;
}

static const struct tp_kernels *best_kernels(void)
{
    if (tp_avx512_kernels())
        return tp_avx512_kernels();
    return tp_avx2_kernels() ? tp_avx2_kernels() : tp_portable_kernels();
}

/* It begins as one leaf that holds every cell. */
static tacpath_status make_root(struct tp_work *work, size_t piece)
{
    (void)piece;
    tacpath_field *field = work->field;
    struct tp_hierarchy *hierarchy = field->hierarchy = tp_allocate(1, sizeof *hierarchy);
    if (!hierarchy)
        return tp_fail_memory(work->error);
    hierarchy->kernels = best_kernels();
    hierarchy->bytes = (uint64_t)field->cell_count * sizeof *hierarchy->owners;
    hierarchy->parts = tp_allocate(TP_ROOT + 1, sizeof *hierarchy->parts);
    if (!hierarchy->parts)
        return tp_fail_memory(work->error);
    hierarchy->part_count = hierarchy->part_capacity = TP_ROOT + 1;

    struct tp_part *root = &hierarchy->parts[TP_ROOT];
    *root = new_leaf(TP_NO_PART, 0);
    root->front_capacity = field->prices.range.walkable;
    root->front = tp_resize(NULL, root->front_capacity, sizeof *root->front);
    hierarchy->owners = tp_allocate(field->cell_count, sizeof *hierarchy->owners);
    return root->front && hierarchy->owners ? TACPATH_OK : tp_fail_memory(work->error);
}

static tacpath_status fill_root(struct tp_work *work, size_t row)
{
    const tacpath_field *field = work->field;
    struct tp_part *root = &field->hierarchy->parts[TP_ROOT];
    for (struct tp_spot cell = {0, (uint16_t)row}; cell.x < field->width; cell.x++) {
        const size_t index = tp_spot_index(field, cell);
        if (tp_field_is_wall(field, index))
            continue;
        root->front[root->own++] = cell;
        field->hierarchy->owners[index] = TP_ROOT;
    }
    return tp_spend(work, 1 + (uint64_t)field->width / 4);
}

static void free_scratch(struct tp_hierarchy *hierarchy)
{
    tp_cutter_free(hierarchy->cutter);
    tp_solver_free(hierarchy->solver);
    hierarchy->cutter = NULL;
    hierarchy->solver = NULL;
}

static tacpath_status catch_up(struct tp_work *work)
{
    tacpath_status status = tp_hierarchy_shape(work);
    if (status == TACPATH_OK)
        status = tp_hierarchy_solve(work);
    if (status == TACPATH_OK)
        free_scratch(work->field->hierarchy);
    return status;
}

static tacpath_status build(struct tp_work *work, struct tp_table_state *state)
{
    static const struct tp_stage stages[] = {{.run = make_root},
                                             {.count_pieces = tp_field_rows, .run = fill_root}};
    tacpath_status status = tp_job_run(&state->job, stages, TP_COUNT(stages), work);
    if (status == TACPATH_OK)
        status = catch_up(work);
    if (status == TACPATH_IN_PROGRESS) {
        const struct tp_hierarchy *hierarchy = work->field->hierarchy;
        const size_t done = hierarchy ? hierarchy->cells_shaped + hierarchy->cells_solved : 0;
        state->job.progress = (double)done / (2 * (double)work->field->prices.range.walkable + 1);
    }
    return status;
}

static tacpath_status repair(struct tp_work *work, struct tp_table_state *state)
{
    const struct tp_log *log = &work->field->log;
    struct tp_hierarchy *hierarchy = work->field->hierarchy;
    if (!state->is_built)
        return tp_log_has_any(log, state->cursor) ? TACPATH_ERROR_STALE : TACPATH_OK;

    if (tp_log_has_any(log, state->cursor)) {
        /* A part that is half solved can be solved again, but a half-made cut has moved cells. */
        if (tp_log_has(log, state->cursor, TP_CHANGE_DIAGONALS) ||
            (hierarchy->is_busy && hierarchy->parts[TP_ROOT].needs_shaping))
            return TACPATH_ERROR_STALE;
        hierarchy->current = TP_NO_PART;
        hierarchy->is_busy = false;
    }
    tacpath_status status = tp_hierarchy_take_changes(work, &state->cursor);
    if (status == TACPATH_OK)
        status = catch_up(work);
    /* Only a search that needs it should hear that it has grown too large, when it is built. */
    return status == TACPATH_ERROR_LIMIT ? TACPATH_ERROR_STALE : status;
}

static void drop(tacpath_field *field)
{
    struct tp_hierarchy *hierarchy = field->hierarchy;
    if (!hierarchy)
        return;
    for (size_t id = 0; id < hierarchy->part_count; id++)
        release_part(hierarchy, &hierarchy->parts[id]);
    free_scratch(hierarchy);
    tp_free(hierarchy->parts);
    tp_free(hierarchy->owners);
    tp_free(hierarchy);
    field->hierarchy = NULL;
}

const struct tp_table tp_hierarchy_table = {build, repair, drop, .size = 10};
