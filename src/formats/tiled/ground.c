#include "formats/tiled/ground.h"

#include <math.h>
#include <stdlib.h>

/* In cells. Tiled rounds what it writes, and so does turning a shape. */
static const double rounding = 1e-4;

/* From the first to the last, both included. */
typedef struct cell_range {
    int64_t first, last;
} cell_range;

int64_t tiled_cell_at(double coordinate)
{
    return (int64_t)floor(coordinate + rounding);
}

/* The cells that a stretch enters. It is empty for a point on the line between two. */
static cell_range cells_between(double one, double other)
{
    return (cell_range){tiled_cell_at(fmin(one, other)),
                        (int64_t)ceil(fmax(one, other) - rounding) - 1};
}

static cell_range at_least_one(cell_range range)
{
    return (cell_range){range.first, range.last < range.first ? range.first : range.last};
}

static cell_range clipped(cell_range range, int64_t first, int64_t count)
{
    return (cell_range){range.first > first ? range.first : first,
                        range.last < first + count ? range.last : first + count - 1};
}

static void grow_to(int64_t *first, int64_t *count, cell_range range)
{
    if (*count > 0 && *first < range.first)
        range.first = *first;
    if (*count > 0 && *first + *count - 1 > range.last)
        range.last = *first + *count - 1;
    *first = range.first;
    *count = range.last - range.first + 1;
}

void tiled_paint_row(tiled_ground *ground, int64_t y, int64_t first_x, int64_t last_x,
                     double terrain)
{
    if (!ground->terrain) {
        grow_to(&ground->left, &ground->width, (cell_range){first_x, last_x});
        grow_to(&ground->top, &ground->height, (cell_range){y, y});
    } else if (!isnan(terrain) && y >= ground->top && y < ground->top + ground->height) {
        double *row = ground->terrain + (y - ground->top) * ground->width;
        const cell_range range =
            clipped((cell_range){first_x, last_x}, ground->left, ground->width);
        for (int64_t x = range.first - ground->left; x <= range.last - ground->left; x++)
            row[x] = isinf(row[x]) ? row[x] : terrain;
    }
}

/* Where the line through two spots of different heights is at `y`, kept between the two. */
static double x_at(tiled_spot from, tiled_spot to, double y)
{
    return from.x + (to.x - from.x) * fmin(fmax((y - from.y) / (to.y - from.y), 0), 1);
}

/* An edge along the line between cells enters neither, unless it is all that there is. */
static void paint_edge(tiled_ground *ground, int64_t y, tiled_spot from, tiled_spot to,
                       bool has_inside, double terrain)
{
    const cell_range rows = cells_between(from.y, to.y);
    if (y < rows.first || y > (has_inside ? rows : at_least_one(rows)).last)
        return;
    cell_range columns = rows.first >= rows.last ? cells_between(from.x, to.x)
                                                 : cells_between(x_at(from, to, (double)y),
                                                                 x_at(from, to, (double)y + 1));
    if (!has_inside)
        columns = at_least_one(columns);
    tiled_paint_row(ground, y, columns.first, columns.last, terrain);
}

static int compare_numbers(const void *one, const void *other)
{
    const double left = *(const double *)one, right = *(const double *)other;
    return (left > right) - (left < right);
}

/* The cells that an edge passes through, and those whose middle lies between two edges. */
static void paint_shape_row(tiled_ground *ground, const tiled_outline *outline, int64_t y,
                            bool has_inside, double terrain, double *crossings)
{
    const double middle = (double)y + 0.5;
    size_t count = 0;
    for (size_t i = 0; i < outline->count; i++) {
        const size_t next = i + 1 < outline->count ? i + 1 : outline->closed ? 0 : i;
        const tiled_spot from = outline->corners[i], to = outline->corners[next];
        if (from.x != to.x || from.y != to.y)
            paint_edge(ground, y, from, to, has_inside, terrain);
        if (has_inside && (from.y < middle) != (to.y < middle))
            crossings[count++] = x_at(from, to, middle);
    }
    qsort(crossings, count, sizeof *crossings, compare_numbers);
    for (size_t i = 0; i + 1 < count; i += 2) {
        const cell_range inside = cells_between(crossings[i], crossings[i + 1]);
        tiled_paint_row(ground, y, inside.first, inside.last, terrain);
    }
}

void tiled_paint_shape(tiled_reader *reader, tiled_ground *ground, const tiled_outline *outline,
                       double terrain)
{
    tiled_spot least = outline->corners[0], most = least;
    for (size_t i = 1; i < outline->count; i++) {
        const tiled_spot corner = outline->corners[i];
        least = (tiled_spot){fmin(least.x, corner.x), fmin(least.y, corner.y)};
        most = (tiled_spot){fmax(most.x, corner.x), fmax(most.y, corner.y)};
    }
    cell_range rows = cells_between(least.y, most.y), columns = cells_between(least.x, most.x);
    const bool has_inside =
        outline->closed && rows.first <= rows.last && columns.first <= columns.last;
    if (!has_inside) {
        rows.last = tiled_cell_at(most.y);
        columns.last = tiled_cell_at(most.x);
    }
    /* For measuring, and for a point, the corners are enough. */
    if (!ground->terrain || (least.x == most.x && least.y == most.y)) {
        tiled_paint_row(ground, rows.first, columns.first, columns.last, terrain);
        tiled_paint_row(ground, rows.last, columns.first, columns.last, terrain);
        return;
    }

    rows = clipped(rows, ground->top, ground->height);
    columns = at_least_one(clipped(columns, ground->left, ground->width));
    const uint64_t row_work = (uint64_t)(columns.last - columns.first) + outline->count;
    double *crossings = tp_allocate(outline->count, sizeof *crossings);
    for (int64_t y = rows.first; tiled_check_memory(reader, crossings != NULL) && y <= rows.last &&
                                 tiled_spend(reader, row_work);
         y++)
        paint_shape_row(ground, outline, y, has_inside, terrain, crossings);
    tp_free(crossings);
}
