/*
 * Cutting a region in two by the cheapest curve across it. A curve pays one for each of the
 * region's cells that it passes through, and nothing for walls and other cells. It keeps to a band
 * that leaves a fair share of the region on each side. Several bands are tried.
 */
#include <string.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "lib/hierarchy/hierarchy.h"
#include "lib/queue/bits.h"

enum {
    PIECE = 1024,     /* cells */
    SPARE_CELLS = 32, /* that any cut or region may gain before it is cut afresh */
    /* Up to this size, making a cut's matrix again when it is needed costs less than keeping it. */
    SMALL_REGION = 1024
};

/* What a band knows of each of its cells. */
enum {
    DIRECTION = 7, /* of the curve's step to it */
    SEEN = 8,
    INSIDE = 16, /* the region; not so once it is on the curve */
    STEPS_DOWN_RIGHT = 32,
    STEPS_DOWN_LEFT = 64,
    FLIP = 128 /* the curve passes from here to the next row; later, the cell is right of it */
};

enum side { LEFT, RIGHT, ON_CURVE, SIDES };

/* A band of the map's columns or rows, with this much of the region left on each side of it. */
struct course {
    enum tp_axis axis;
    unsigned percent;
};

/* A narrow band gives an even cut, and a wide one may find a much shorter one. */
static const struct course courses[] = {
    {TP_COLUMNS, 40}, {TP_ROWS, 40}, {TP_COLUMNS, 22}, {TP_ROWS, 22}};

/* It is stored upright, whatever its course, and has a border above and at the sides. */
struct band {
    struct course course;
    int32_t left, top, width, height;
    size_t stride;
    uint8_t *cells;
    size_t capacity;
    size_t counts[SIDES];
    uint32_t end; /* where the curve reaches the last row */
};

struct tp_cutter {
    struct tp_spot *region;
    size_t region_size, kept;
    tacpath_point least, most; /* the corners of its bounds */
    struct band band, best;
    struct tp_job job;          /* on the band */
    uint32_t *tallies[TP_AXES]; /* of the region's cells in each column and each row */

    /* A ring of the cells that curves have reached, the cheapest first. */
    uint32_t *queue;
    size_t queue_capacity, queue_mask, head, tail;
};

void tp_cutter_free(struct tp_cutter *cutter)
{
    if (!cutter)
        return;
    tp_free(cutter->tallies[TP_COLUMNS]);
    tp_free(cutter->tallies[TP_ROWS]);
    tp_free(cutter->band.cells);
    tp_free(cutter->best.cells);
    tp_free(cutter->region);
    tp_free(cutter->queue);
    tp_free(cutter);
}

static struct tp_part *current_part(const tacpath_field *field)
{
    return &field->hierarchy->parts[field->hierarchy->current];
}

static struct band *current_band(const tacpath_field *field)
{
    return &field->hierarchy->cutter->band;
}

static struct tp_range piece_of(size_t piece, size_t count)
{
    return (struct tp_range){piece * PIECE,
                             count < (piece + 1) * PIECE ? count : (piece + 1) * PIECE};
}

/* A cut that has grown too much takes back its region, two leaves at a time. */
static tacpath_status gather(struct tp_work *work, size_t piece)
{
    (void)piece;
    tacpath_field *field = work->field;
    struct tp_hierarchy *hierarchy = field->hierarchy;
    const struct tp_part *parts = hierarchy->parts;
    while (!tp_is_leaf(current_part(field))) {
        if (work->budget == 0)
            return TACPATH_IN_PROGRESS;
        uint32_t id = hierarchy->current; /* goes down to a cut that has two leaves */
        for (uint32_t child = parts[id].children; child <= parts[id].children + 1;)
            child = tp_is_leaf(&parts[child]) ? child + 1 : parts[id = child].children;
        for (uint32_t child = parts[id].children; child <= parts[id].children + 1; child++) {
            for (size_t place = 0; place < parts[child].own; place++) {
                const struct tp_spot cell = parts[child].front[place];
                if (hierarchy->owners[tp_spot_index(field, cell)] == child &&
                    !tp_part_add_cell(field, hierarchy->current, cell))
                    return tp_fail_memory(work->error);
            }
            tp_spend(work, 1 + parts[child].own);
        }
        tp_part_remove_children(hierarchy, id);
    }
    return TACPATH_OK;
}

static tacpath_status take_region(struct tp_work *work, size_t piece)
{
    (void)piece;
    const tacpath_field *field = work->field;
    struct tp_cutter *cutter = field->hierarchy->cutter;
    if (!cutter) {
        cutter = field->hierarchy->cutter = tp_allocate(1, sizeof *cutter);
        if (!cutter)
            return tp_fail_memory(work->error);
        cutter->tallies[TP_COLUMNS] = tp_allocate((size_t)field->width, sizeof(uint32_t));
        cutter->tallies[TP_ROWS] = tp_allocate((size_t)field->height, sizeof(uint32_t));
        if (!cutter->tallies[TP_COLUMNS] || !cutter->tallies[TP_ROWS])
            return tp_fail_memory(work->error);
    }
    struct tp_part *part = current_part(field);
    tp_part_forget_costs(part);
    tp_free(cutter->region);
    cutter->region = part->front;
    cutter->region_size = part->own;
    for (int32_t x = cutter->least.x; x <= cutter->most.x; x++)
        cutter->tallies[TP_COLUMNS][x] = 0;
    for (int32_t y = cutter->least.y; y <= cutter->most.y; y++)
        cutter->tallies[TP_ROWS][y] = 0;
    cutter->least = (tacpath_point){field->width - 1, field->height - 1};
    cutter->most = (tacpath_point){0, 0};
    cutter->kept = 0;
    part->front = NULL;
    part->own = part->rim = 0;
    part->front_capacity = 0;
    return TACPATH_OK;
}

static size_t count_region_pieces(const tacpath_field *field)
{
    return (field->hierarchy->cutter->region_size + PIECE - 1) / PIECE;
}

/* Also drops the cells that have become walls, or have joined a cut above. */
static tacpath_status measure_region(struct tp_work *work, size_t piece)
{
    const tacpath_field *field = work->field;
    const struct tp_hierarchy *hierarchy = field->hierarchy;
    struct tp_cutter *cutter = hierarchy->cutter;
    const struct tp_range range = piece_of(piece, cutter->region_size);
    tacpath_point least = cutter->least;
    tacpath_point most = cutter->most;
    for (size_t i = range.first; i < range.end; i++) {
        const struct tp_spot cell = cutter->region[i];
        const size_t index = tp_spot_index(field, cell);
        if (hierarchy->owners[index] != hierarchy->current)
            continue;
        if (tp_field_is_wall(field, index)) {
            hierarchy->owners[index] = TP_NO_PART;
            continue;
        }
        cutter->region[cutter->kept++] = cell;
        cutter->tallies[TP_COLUMNS][cell.x]++;
        cutter->tallies[TP_ROWS][cell.y]++;
        least = (tacpath_point){tp_min(least.x, cell.x), tp_min(least.y, cell.y)};
        most = (tacpath_point){tp_max(most.x, cell.x), tp_max(most.y, cell.y)};
    }
    cutter->least = least;
    cutter->most = most;
    return tp_spend(work, 1 + (range.end - range.first) / 4);
}

/* Swaps x and y for a course along the rows, and so also swaps them back. */
static tacpath_point upright(struct course course, tacpath_point cell)
{
    return course.axis == TP_COLUMNS ? cell : (tacpath_point){cell.y, cell.x};
}

/* Its column and row, from 0 within the band. */
static tacpath_point point_in(const struct band *band, struct tp_spot cell)
{
    const tacpath_point point = upright(band->course, tp_spot_point(cell));
    return (tacpath_point){point.x - band->left, point.y - band->top};
}

static size_t index_in(const struct band *band, tacpath_point point)
{
    return (size_t)(point.y + 1) * band->stride + (size_t)point.x + 1;
}

static void place_band(struct tp_cutter *cutter, struct course course)
{
    const tacpath_point least = upright(course, cutter->least);
    const tacpath_point most = upright(course, cutter->most);
    const size_t share = (size_t)((uint64_t)cutter->region_size * course.percent / 100);
    int32_t first = least.x;
    int32_t last = least.x;
    size_t before = 0;
    for (int32_t column = least.x; column <= most.x; column++) {
        first = before <= share ? column : first;
        last = cutter->region_size - before > share ? column : last;
        before += cutter->tallies[course.axis][column];
    }
    cutter->band = (struct band){.course = course,
                                 .left = first,
                                 .top = least.y,
                                 .width = last - first + 1,
                                 .height = tp_max(most.y - least.y, 0) + 1,
                                 .stride = (size_t)(last - first) + 3,
                                 .cells = cutter->band.cells,
                                 .capacity = cutter->band.capacity};
}

static tacpath_status clear_band(struct tp_work *work, size_t piece)
{
    (void)piece;
    struct tp_cutter *cutter = work->field->hierarchy->cutter;
    struct band *band = &cutter->band;
    const size_t cell_count = band->stride * ((size_t)band->height + 1);
    uint8_t *cells = tp_reserve(band->cells, &band->capacity, cell_count, sizeof *cells);
    if (!cells)
        return tp_fail_memory(work->error);
    band->cells = cells;
    for (cutter->queue_mask = 1; cutter->queue_mask < cell_count;)
        cutter->queue_mask = cutter->queue_mask * 2 + 1;
    uint32_t *queue =
        tp_reserve(cutter->queue, &cutter->queue_capacity, cutter->queue_mask + 1, sizeof *queue);
    if (!queue)
        return tp_fail_memory(work->error);
    cutter->queue = queue;

    memset(cells, SEEN, band->stride);
    memset(cells + band->stride, 0, cell_count - band->stride);
    for (size_t row = band->stride; row < cell_count; row += band->stride)
        cells[row] = cells[row + band->stride - 1] = SEEN;
    return tp_spend(work, 1 + cell_count / 64);
}

static tacpath_status paint_band(struct tp_work *work, size_t piece)
{
    const tacpath_field *field = work->field;
    const struct tp_cutter *cutter = field->hierarchy->cutter;
    const struct band band = *current_band(field);
    const unsigned down_left = band.course.axis == TP_COLUMNS ? TP_SOUTH_WEST : TP_NORTH_EAST;
    const struct tp_range range = piece_of(piece, cutter->region_size);
    for (size_t i = range.first; i < range.end; i++) {
        const struct tp_spot cell = cutter->region[i];
        const tacpath_point point = point_in(&band, cell);
        if (point.x < 0 || point.x >= band.width)
            continue;
        const unsigned steps = tp_field_legal_steps(field, tp_spot_index(field, cell));
        band.cells[index_in(&band, point)] =
            (uint8_t)(INSIDE | tp_has_direction(steps, TP_SOUTH_EAST) * STEPS_DOWN_RIGHT |
                      tp_has_direction(steps, down_left) * STEPS_DOWN_LEFT);
    }
    return tp_spend(work, 1 + (range.end - range.first) / 4);
}

/* A free cell is as cheap as the one just taken from the queue, so it goes to the head. */
TP_INLINE void reach(struct tp_cutter *cutter, uint8_t *cells, size_t index, unsigned direction)
{
    if (cells[index] & SEEN)
        return;
    const size_t slot = cells[index] & INSIDE ? cutter->tail++ : --cutter->head;
    cutter->queue[slot & cutter->queue_mask] = (uint32_t)index;
    cells[index] |= (uint8_t)(SEEN | direction);
}

/* From the middle outward, so that of equal curves the one that divides most evenly wins. */
static tacpath_status start_curves(struct tp_work *work, size_t piece)
{
    (void)piece;
    struct tp_cutter *cutter = work->field->hierarchy->cutter;
    const struct band *band = current_band(work->field);
    cutter->head = cutter->tail = 0;
    for (int32_t i = 0; i < band->width; i++) {
        const int32_t column = (band->width - 1) / 2 + (i % 2 ? (i + 1) / 2 : -i / 2);
        reach(cutter, band->cells, index_in(band, (tacpath_point){column, 0}), TP_SOUTH);
    }
    return TACPATH_OK;
}

/* Whether a diagonal step of the region joins these two cells, so that no curve may pass. */
static bool are_joined(uint8_t upper, unsigned step, uint8_t lower)
{
    return (upper & step) && (lower & INSIDE);
}

static tacpath_status grow_curves(struct tp_work *work, size_t piece)
{
    (void)piece;
    struct tp_cutter cutter = *work->field->hierarchy->cutter;
    struct band *band = current_band(work->field);
    uint8_t *cells = band->cells;
    const size_t down = band->stride;
    const size_t last_row = band->stride * (size_t)band->height;
    uint64_t budget = work->budget;
    for (; budget > 0; budget--) {
        const size_t at = band->end = cutter.queue[cutter.head++ & cutter.queue_mask];
        if (at >= last_row)
            break;
        reach(&cutter, cells, at + down, TP_SOUTH);
        reach(&cutter, cells, at - 1, TP_WEST);
        reach(&cutter, cells, at + 1, TP_EAST);
        reach(&cutter, cells, at - down, TP_NORTH);
        if (!are_joined(cells[at + 1], STEPS_DOWN_LEFT, cells[at + down]))
            reach(&cutter, cells, at + down + 1, TP_SOUTH_EAST);
        if (!are_joined(cells[at - 1], STEPS_DOWN_RIGHT, cells[at + down]))
            reach(&cutter, cells, at + down - 1, TP_SOUTH_WEST);
        if (!are_joined(cells[at - down], STEPS_DOWN_RIGHT, cells[at + 1]))
            reach(&cutter, cells, at - down + 1, TP_NORTH_EAST);
        if (!are_joined(cells[at - down], STEPS_DOWN_LEFT, cells[at - 1]))
            reach(&cutter, cells, at - down - 1, TP_NORTH_WEST);
    }
    work->field->hierarchy->cutter->head = cutter.head;
    work->field->hierarchy->cutter->tail = cutter.tail;
    work->budget = budget;
    return budget > 0 ? TACPATH_OK : TACPATH_IN_PROGRESS;
}

static size_t back_along_curve(const struct band *band, size_t index)
{
    const tacpath_point step = tp_steps[band->cells[index] & DIRECTION];
    return index - (size_t)step.y * band->stride - (size_t)step.x;
}

static tacpath_status draw_curve(struct tp_work *work, size_t piece)
{
    (void)piece;
    const struct band *band = current_band(work->field);
    band->cells[band->end] ^= FLIP;
    for (size_t at = band->end; at >= band->stride; at = back_along_curve(band, at)) {
        const int32_t down = tp_steps[band->cells[at] & DIRECTION].y;
        if (down != 0)
            band->cells[down > 0 ? back_along_curve(band, at) : at] ^= FLIP;
        band->cells[at] &= (uint8_t)~INSIDE;
    }
    return tp_spend(work, (uint64_t)band->height);
}

static size_t count_band_pieces(const tacpath_field *field)
{
    const struct band *band = current_band(field);
    const size_t rows = 1 + PIECE / band->stride;
    return ((size_t)band->height + rows - 1) / rows;
}

/* A cell is right of the curve if that crosses its row an odd number of times on its left. */
static tacpath_status fill_sides(struct tp_work *work, size_t piece)
{
    const struct band *band = current_band(work->field);
    const size_t stride = band->stride;
    const size_t rows = 1 + PIECE / stride;
    for (size_t row = piece * rows; row < (piece + 1) * rows && row < (size_t)band->height; row++) {
        uint8_t *cells = band->cells + (row + 1) * stride;
        unsigned flip = 0;
        for (size_t column = 1; column < stride; column++) {
            const unsigned cell = cells[column] ^ flip;
            cells[column] = (uint8_t)cell;
            flip = cell & FLIP;
        }
        tp_spend(work, 1 + stride / 8);
    }
    return TACPATH_OK;
}

TP_INLINE enum side side_of(const struct band *band, struct tp_spot cell)
{
    const tacpath_point point = point_in(band, cell);
    if (point.x < 0 || point.x >= band->width)
        return point.x < 0 ? LEFT : RIGHT;
    const uint8_t known = band->cells[index_in(band, point)];
    if (!(known & INSIDE))
        return ON_CURVE;
    return known & FLIP ? RIGHT : LEFT;
}

static tacpath_status count_sides(struct tp_work *work, size_t piece)
{
    const struct tp_cutter *cutter = work->field->hierarchy->cutter;
    struct band *band = current_band(work->field);
    const struct tp_range range = piece_of(piece, cutter->region_size);
    size_t right = 0;
    size_t on_curve = 0;
    for (size_t i = range.first; i < range.end; i++) {
        const enum side side = side_of(band, cutter->region[i]);
        right += side == RIGHT;
        on_curve += side == ON_CURVE;
    }
    band->counts[LEFT] += range.end - range.first - right - on_curve;
    band->counts[RIGHT] += right;
    band->counts[ON_CURVE] += on_curve;
    return tp_spend(work, 1 + (range.end - range.first) / 4);
}

/* The pairs of cells that the cut parts, for each of its own. */
static uint64_t merit(const struct band *band)
{
    return (uint64_t)band->counts[LEFT] * band->counts[RIGHT] / (band->counts[ON_CURVE] + 1);
}

static size_t count_courses(const tacpath_field *field)
{
    (void)field;
    return TP_COUNT(courses);
}

static tacpath_status try_course(struct tp_work *work, size_t number)
{
    static const struct tp_stage stages[] = {
        {.run = clear_band},
        {.count_pieces = count_region_pieces, .run = paint_band},
        {.run = start_curves},
        {.run = grow_curves},
        {.run = draw_curve},
        {.count_pieces = count_band_pieces, .run = fill_sides},
        {.count_pieces = count_region_pieces, .run = count_sides},
    };
    struct tp_cutter *cutter = work->field->hierarchy->cutter;
    cutter->region_size = cutter->kept;
    if (cutter->job.stage == 0)
        place_band(cutter, courses[number]);
    const tacpath_status status = tp_job_run(&cutter->job, stages, TP_COUNT(stages), work);
    if (status != TACPATH_OK)
        return status;
    tp_job_restart(&cutter->job);
    if (number == 0 || merit(&cutter->band) > merit(&cutter->best)) {
        const struct band worse = cutter->best;
        cutter->best = cutter->band;
        cutter->band = worse;
    }
    return TACPATH_OK;
}

static tacpath_status make_children(struct tp_work *work, size_t piece)
{
    (void)piece;
    struct tp_hierarchy *hierarchy = work->field->hierarchy;
    struct tp_cutter *cutter = hierarchy->cutter;
    if (!tp_part_add_children(hierarchy, hierarchy->current))
        return tp_fail_memory(work->error);

    const struct band *band = &cutter->best;
    struct tp_part *part = current_part(work->field);
    part->axis = band->course.axis;
    part->middle = band->left + band->width / 2;
    part->most_own = 2 * (uint32_t)band->counts[ON_CURVE] + SPARE_CELLS;
    part->room = (uint32_t)cutter->region_size + SPARE_CELLS;
    part->keeps_matrix = cutter->region_size > SMALL_REGION || part->depth % TP_KEPT_DEPTHS == 0;
    for (enum side side = 0; side < SIDES; side++) {
        struct tp_part *heir = side == ON_CURVE ? part : &hierarchy->parts[part->children + side];
        heir->front_capacity = band->counts[side];
        heir->front = tp_resize(NULL, heir->front_capacity, sizeof *heir->front);
        if (!heir->front)
            return tp_fail_memory(work->error);
    }
    return TACPATH_OK;
}

static tacpath_status share_out(struct tp_work *work, size_t piece)
{
    const tacpath_field *field = work->field;
    const struct tp_hierarchy *hierarchy = field->hierarchy;
    const struct tp_cutter *cutter = hierarchy->cutter;
    const struct band band = cutter->best;
    const uint32_t children = current_part(field)->children;
    const struct tp_range range = piece_of(piece, cutter->region_size);
    for (size_t i = range.first; i < range.end; i++) {
        const struct tp_spot cell = cutter->region[i];
        const enum side side = side_of(&band, cell);
        if (side == ON_CURVE)
            continue;
        struct tp_part *child = &hierarchy->parts[children + side];
        child->front[child->own++] = cell;
        hierarchy->owners[tp_spot_index(field, cell)] = children + side;
    }
    return tp_spend(work, 1 + (range.end - range.first) / 4);
}

/* In order along the curve, so that each region below touches a run of them. */
static tacpath_status list_cut(struct tp_work *work, size_t piece)
{
    (void)piece;
    const tacpath_field *field = work->field;
    const struct tp_hierarchy *hierarchy = field->hierarchy;
    const struct band *band = &hierarchy->cutter->best;
    struct tp_part *part = current_part(field);
    for (size_t at = band->end; part->own < band->counts[ON_CURVE];
         at = back_along_curve(band, at)) {
        const tacpath_point cell =
            upright(band->course, (tacpath_point){band->left + (int32_t)(at % band->stride) - 1,
                                                  band->top + (int32_t)(at / band->stride) - 1});
        if (hierarchy->owners[tp_field_index(field, cell)] == hierarchy->current)
            part->front[part->own++] = (struct tp_spot){(uint16_t)cell.x, (uint16_t)cell.y};
    }
    return tp_spend(work, (uint64_t)band->height);
}

tacpath_status tp_hierarchy_cut(struct tp_work *work)
{
    static const struct tp_stage stages[] = {
        {.run = gather},
        {.run = take_region},
        {.count_pieces = count_region_pieces, .run = measure_region},
        {.count_pieces = count_courses, .run = try_course},
        {.run = make_children},
        {.count_pieces = count_region_pieces, .run = share_out},
        {.run = list_cut},
    };
    return tp_hierarchy_run(work, stages, TP_COUNT(stages));
}
