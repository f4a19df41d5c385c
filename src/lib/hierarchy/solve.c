/*
 * A walk up the tree that works out the parts' costs. A cut lays its children's matrices and its
 * own steps out in a square, and lets ways pass through its own cells, as Floyd and Warshall do. It
 * is solved again only if one of those has changed.
 */
#include <string.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "lib/hierarchy/hierarchy.h"
#include "lib/queue/bits.h"

enum {
    BAND = 32,        /* rows in a piece */
    OWN_PIVOTS = 8,   /* in a piece of own rows, which has to wait for the pivots before them */
    RIM_PIVOTS = 64,  /* in a piece of rim rows */
    SUMS_A_UNIT = 64, /* of budget */
    COPIES_A_UNIT = 16,
    CACHE_LINE = 64
};

struct tp_solver {
    uint16_t *cell_places; /* for each cell; true of the current front's, and else of no use */
    uint16_t *rim_places;  /* of one child's rim, and then the other's */
    tp_cost *memory;
    size_t rim_capacity, capacity;
    struct tp_square square;
    uint16_t links[TP_LEAF_FRONT][TP_DIRECTIONS];
};

void tp_solver_free(struct tp_solver *solver)
{
    if (!solver)
        return;
    tp_free(solver->cell_places);
    tp_free(solver->rim_places);
    tp_free(solver->memory);
    tp_free(solver);
}

static struct tp_part *current_part(const tacpath_field *field)
{
    return &field->hierarchy->parts[field->hierarchy->current];
}

static size_t count_ranges(size_t count, size_t length)
{
    return (count + length - 1) / length;
}

static size_t round_up(size_t count, size_t multiple)
{
    return count_ranges(count, multiple) * multiple;
}

static struct tp_range range_at(size_t number, size_t length, size_t count)
{
    return (struct tp_range){number * length, (size_t)tp_least((number + 1) * length, count)};
}

/* Room for a square, and for `extra` costs after it. False if memory ran out. */
static bool make_square(const tacpath_field *field, size_t size, size_t extra)
{
    struct tp_hierarchy *hierarchy = field->hierarchy;
    if (!hierarchy->solver)
        hierarchy->solver = tp_allocate(1, sizeof *hierarchy->solver);
    struct tp_solver *solver = hierarchy->solver;
    if (!solver)
        return false;
    if (!solver->cell_places)
        solver->cell_places = tp_allocate(field->cell_count, sizeof *solver->cell_places);
    const size_t stride = round_up(size, TP_TILE_COLUMNS);
    const size_t needed = stride * stride + extra + TP_OVERRUN + CACHE_LINE / sizeof(tp_cost);
    if (needed > solver->capacity) {
        tp_free(solver->memory);
        solver->memory = tp_resize(NULL, needed, sizeof *solver->memory);
        solver->capacity = needed;
    }
    if (!solver->cell_places || !solver->memory)
        return false;
    const size_t to_line = (0 - (uintptr_t)solver->memory) % CACHE_LINE / sizeof(tp_cost);
    solver->square = (struct tp_square){solver->memory + to_line, size, stride};

    const struct tp_part *part = current_part(field);
    for (size_t place = 0; place < tp_front_size(part); place++)
        solver->cell_places[tp_spot_index(field, part->front[place])] = (uint16_t)place;
    return true;
}

static tp_cost *allocate_costs(size_t count)
{
    tp_cost *costs = tp_resize(NULL, count + TP_OVERRUN, sizeof *costs);
    if (costs)
        tp_fill_no_way(costs + count, TP_OVERRUN);
    return costs;
}

/* A matrix that is not kept cannot be compared with the last, so it counts as changed. */
static bool make_matrix(const struct tp_hierarchy *hierarchy, struct tp_part *part)
{
    if (part->matrix)
        return true;
    hierarchy->parts[part->parent].needs_solving = true;
    part->matrix = allocate_costs((size_t)part->rim * part->rim);
    return part->matrix != NULL;
}

static void store_matrix_row(const struct tp_hierarchy *hierarchy, const struct tp_part *part,
                             size_t row, const tp_cost *costs)
{
    tp_cost *stored = part->matrix + row * part->rim;
    bool *has_changed = &hierarchy->parts[part->parent].needs_solving;
    *has_changed = *has_changed || memcmp(stored, costs, part->rim * sizeof *costs) != 0;
    if (*has_changed)
        memcpy(stored, costs, part->rim * sizeof *costs);
}

/* Steps between two rim cells belong to a cut above. */
static void link_leaf(const tacpath_field *field, const struct tp_part *leaf,
                      uint16_t (*links)[TP_DIRECTIONS], tp_cost (*weights)[TP_DIRECTIONS])
{
    const uint16_t *places = field->hierarchy->solver->cell_places;
    for (size_t place = 0; place < tp_front_size(leaf); place++)
        for (unsigned direction = 0; direction < TP_DIRECTIONS; direction++) {
            links[place][direction] = (uint16_t)place;
            weights[place][direction] = TP_NO_WAY;
        }
    for (size_t place = 0; place < leaf->own; place++) {
        const size_t index = tp_spot_index(field, leaf->front[place]);
        for (unsigned steps = tp_field_legal_steps(field, index); steps; steps &= steps - 1) {
            const unsigned direction = tp_lowest_bit(steps);
            const uint16_t next = places[tp_field_step(field, index, direction, 1)];
            links[place][direction] = next;
            weights[place][direction] = tp_entry_cost(field, leaf->front[next], direction);
            if (next < leaf->own)
                continue;
            links[next][tp_turn(direction, 4)] = (uint16_t)place;
            weights[next][tp_turn(direction, 4)] =
                tp_entry_cost(field, leaf->front[place], direction);
        }
    }
}

static tacpath_status solve_leaf(struct tp_work *work)
{
    const tacpath_field *field = work->field;
    const struct tp_hierarchy *hierarchy = field->hierarchy;
    struct tp_part *leaf = current_part(field);
    const size_t size = tp_front_size(leaf);
    if (!leaf->steps)
        leaf->steps = tp_resize(NULL, leaf->rim * tp_step_stride(leaf), sizeof *leaf->steps);
    if (!leaf->steps || !make_matrix(hierarchy, leaf) ||
        !make_square(field, leaf->rim, size * (TP_TILE_COLUMNS + TP_DIRECTIONS)))
        return tp_fail_memory(work->error);

    const struct tp_square square = hierarchy->solver->square;
    tp_cost *scratch = square.costs + square.stride * square.stride;
    const struct tp_leaf_problem problem = {
        .own = leaf->own,
        .rim = leaf->rim,
        .links = hierarchy->solver->links,
        .weights = (tp_cost(*)[TP_DIRECTIONS])(scratch + size * TP_TILE_COLUMNS),
        .scratch = scratch,
        .matrix = square,
        .steps = leaf->steps,
        .step_stride = tp_step_stride(leaf)};
    link_leaf(field, leaf, problem.links, problem.weights);
    hierarchy->kernels->solve_leaf(&problem);
    for (size_t row = 0; row < leaf->rim; row++)
        store_matrix_row(hierarchy, leaf, row, square.costs + row * square.stride);
    return tp_spend(work, 1 + size + size * leaf->rim / 8);
}

static tacpath_status make_room(struct tp_work *work, size_t piece)
{
    (void)piece;
    const tacpath_field *field = work->field;
    struct tp_part *part = current_part(field);
    const size_t size = tp_front_size(part);
    if (!part->costs[TP_OUTWARD])
        part->costs[TP_OUTWARD] = allocate_costs(TP_FLOWS * size * part->own);
    if (!part->costs[TP_OUTWARD] || !make_matrix(field->hierarchy, part) ||
        !make_square(field, size, 0))
        return tp_fail_memory(work->error);
    part->costs[TP_INWARD] = part->costs[TP_OUTWARD] + size * part->own;

    struct tp_solver *solver = field->hierarchy->solver;
    uint16_t *places =
        tp_reserve(solver->rim_places, &solver->rim_capacity, 2 * size + 1, sizeof *places);
    if (!places)
        return tp_fail_memory(work->error);
    solver->rim_places = places;
    for (size_t side = 0; side < 2; side++)
        for (size_t place = 0; place < size; place++)
            if (part->below[place][side] != TP_NO_PLACE)
                places[side * size + part->below[place][side]] = (uint16_t)place;
    return tp_spend(work, 1 + size / 4);
}

static size_t count_bands(const tacpath_field *field)
{
    return count_ranges(tp_front_size(current_part(field)), BAND);
}

static tacpath_status clear_band(struct tp_work *work, size_t band)
{
    const struct tp_square square = work->field->hierarchy->solver->square;
    const struct tp_range rows = range_at(band, BAND, round_up(square.size, TP_TILE_ROWS));
    const size_t count = (rows.end - rows.first) * square.stride;
    tp_fill_no_way(square.costs + rows.first * square.stride, count + TP_OVERRUN);
    return tp_spend(work, 1 + count / SUMS_A_UNIT);
}

static tacpath_status add_steps(struct tp_work *work, size_t piece)
{
    (void)piece;
    const tacpath_field *field = work->field;
    const struct tp_solver *solver = field->hierarchy->solver;
    const struct tp_square square = solver->square;
    const struct tp_part *part = current_part(field);
    for (size_t place = 0; place < part->own; place++) {
        const size_t index = tp_spot_index(field, part->front[place]);
        for (unsigned steps = tp_field_legal_steps(field, index); steps; steps &= steps - 1) {
            const unsigned direction = tp_lowest_bit(steps);
            const size_t neighbour = tp_field_step(field, index, direction, 1);
            const size_t next = solver->cell_places[neighbour];
            if (next >= square.size || tp_spot_index(field, part->front[next]) != neighbour)
                continue;
            square.costs[place * square.stride + next] =
                tp_entry_cost(field, part->front[next], direction);
            square.costs[next * square.stride + place] =
                tp_entry_cost(field, part->front[place], direction);
        }
    }
    return tp_spend(work, part->own);
}

static tacpath_status merge_band(struct tp_work *work, size_t band)
{
    const struct tp_hierarchy *hierarchy = work->field->hierarchy;
    const struct tp_solver *solver = hierarchy->solver;
    for (uint32_t side = 0; side < 2; side++) {
        const struct tp_part *child = &hierarchy->parts[current_part(work->field)->children + side];
        if (band * BAND >= child->rim)
            continue;
        hierarchy->kernels->merge(solver->square, child->matrix,
                                  solver->rim_places + side * solver->square.size, child->rim,
                                  range_at(band, BAND, child->rim));
        tp_spend(work, BAND * child->rim / COPIES_A_UNIT);
    }
    return TACPATH_OK;
}

static tacpath_status eliminate(struct tp_work *work, struct tp_range rows, struct tp_range pivots)
{
    const struct tp_hierarchy *hierarchy = work->field->hierarchy;
    const struct tp_square square = hierarchy->solver->square;
    hierarchy->kernels->eliminate(square, rows, pivots);
    return tp_spend(work, 1 + (rows.end - rows.first) * (pivots.end - pivots.first) * square.size /
                                  SUMS_A_UNIT);
}

static size_t count_own_pieces(const tacpath_field *field)
{
    const size_t own = current_part(field)->own;
    return count_ranges(own, OWN_PIVOTS) * count_ranges(own, BAND);
}

static tacpath_status eliminate_in_own_rows(struct tp_work *work, size_t piece)
{
    const size_t own = current_part(work->field)->own;
    const size_t bands = count_ranges(own, BAND);
    const struct tp_range pivots = range_at(piece / bands, OWN_PIVOTS, own);
    /* Once the pivots' own rows are done, the others can take all of these pivots together. */
    for (size_t pivot = pivots.first; piece % bands == 0 && pivot < pivots.end; pivot++)
        eliminate(work, pivots, (struct tp_range){pivot, pivot + 1});
    const struct tp_range rows = range_at(piece % bands, BAND, own);
    if (pivots.first < rows.first || pivots.first >= rows.end)
        return eliminate(work, rows, pivots);
    eliminate(work, (struct tp_range){rows.first, pivots.first}, pivots);
    return eliminate(work, (struct tp_range){pivots.end, rows.end}, pivots);
}

/* The rows before this share a tile with own rows, and so were done with them. */
static size_t first_rim_row(const struct tp_part *part)
{
    return (size_t)tp_least(round_up(part->own, TP_TILE_ROWS), tp_front_size(part));
}

static size_t count_rim_pieces(const tacpath_field *field)
{
    const struct tp_part *part = current_part(field);
    return count_ranges(part->own, RIM_PIVOTS) *
           count_ranges(tp_front_size(part) - first_rim_row(part), BAND);
}

static tacpath_status eliminate_in_rim_rows(struct tp_work *work, size_t piece)
{
    const struct tp_part *part = current_part(work->field);
    const size_t first = first_rim_row(part);
    const size_t groups = count_ranges(part->own, RIM_PIVOTS);
    const struct tp_range rows = range_at(piece / groups, BAND, tp_front_size(part) - first);
    return eliminate(work, (struct tp_range){first + rows.first, first + rows.end},
                     range_at(piece % groups, RIM_PIVOTS, part->own));
}

static tacpath_status store_band(struct tp_work *work, size_t band)
{
    const struct tp_hierarchy *hierarchy = work->field->hierarchy;
    const struct tp_square square = hierarchy->solver->square;
    const struct tp_part *part = current_part(work->field);
    const size_t own = part->own;
    const struct tp_range places = range_at(band, BAND, square.size);
    for (size_t place = places.first; place < places.end; place++) {
        const tp_cost *row = square.costs + place * square.stride;
        tp_cost *outward = part->costs[TP_OUTWARD] + place * own;
        tp_cost *inward = part->costs[TP_INWARD] + place * own;
        for (size_t cell = 0; cell < own; cell++)
            outward[cell] = square.costs[cell * square.stride + place];
        memcpy(inward, row, own * sizeof *row);
        if (place < own)
            outward[place] = inward[place] = TP_NO_WAY;
        else
            store_matrix_row(hierarchy, part, place - own, row + own);
    }
    return tp_spend(work, 1 + (places.end - places.first) * square.size / COPIES_A_UNIT);
}

static tacpath_status solve_cut(struct tp_work *work)
{
    static const struct tp_stage stages[] = {
        {.run = make_room},
        {.count_pieces = count_bands, .run = clear_band},
        {.run = add_steps},
        {.count_pieces = count_bands, .run = merge_band},
        {.count_pieces = count_own_pieces, .run = eliminate_in_own_rows},
        {.count_pieces = count_rim_pieces, .run = eliminate_in_rim_rows},
        {.count_pieces = count_bands, .run = store_band},
    };
    const tacpath_status status = tp_hierarchy_run(work, stages, TP_COUNT(stages));
    for (uint32_t side = 0; side < 2 && status == TACPATH_OK; side++) {
        struct tp_part *child =
            &work->field->hierarchy->parts[current_part(work->field)->children + side];
        if (!child->keeps_matrix) {
            tp_free(child->matrix);
            child->matrix = NULL;
        }
    }
    return status;
}

/* A child that has to be visited first, or TP_NO_PART. */
static uint32_t waiting_child(const struct tp_hierarchy *hierarchy, const struct tp_part *part)
{
    if (tp_is_leaf(part))
        return TP_NO_PART;
    for (uint32_t id = part->children; id <= part->children + 1; id++) {
        struct tp_part *child = &hierarchy->parts[id];
        if (!child->needs_visit && part->needs_solving && !child->matrix)
            child->needs_visit = child->needs_solving = true;
        if (child->needs_visit)
            return id;
    }
    return TP_NO_PART;
}

tacpath_status tp_hierarchy_solve(struct tp_work *work)
{
    struct tp_hierarchy *hierarchy = work->field->hierarchy;
    while (hierarchy->parts[TP_ROOT].needs_visit) {
        if (hierarchy->current == TP_NO_PART)
            hierarchy->current = TP_ROOT;
        struct tp_part *part = current_part(work->field);
        const uint32_t child = waiting_child(hierarchy, part);
        if (child != TP_NO_PART) {
            hierarchy->current = child;
            continue;
        }
        if (part->needs_solving) {
            if (work->budget == 0)
                return TACPATH_IN_PROGRESS;
            const tacpath_status status = tp_is_leaf(part) ? solve_leaf(work) : solve_cut(work);
            if (status != TACPATH_OK)
                return status;
            part->edition = hierarchy->edition;
            hierarchy->cells_solved += part->own;
        }
        part->needs_visit = part->needs_solving = false;
        hierarchy->current = part->parent;
    }
    return TACPATH_OK;
}
