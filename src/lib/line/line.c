#include "lib/line/line.h"

#include "base/alloc.h"
#include "base/array.h"
#include "lib/line/stops.h"
#include "lib/queue/bits.h"

void tp_line_release(struct tp_line *line)
{
    tp_free(line->corners);
    tp_free(line->stops);
}

static bool goes_straight_on(tacpath_point from, tacpath_point through, tacpath_point to)
{
    const int64_t in_x = through.x - from.x, in_y = through.y - from.y;
    const int64_t out_x = to.x - through.x, out_y = to.y - through.y;
    return in_x * out_y == in_y * out_x && in_x * out_x + in_y * out_y >= 0;
}

/* There is room for it. */
static void append(struct tp_line *line, tacpath_point corner)
{
    const tacpath_point *end = line->corners + line->count;
    if (line->count > 0 && tp_same_cell(end[-1], corner))
        return;
    if (line->count > 1 && goes_straight_on(end[-2], end[-1], corner))
        line->count--;
    line->corners[line->count++] = corner;
}

bool tp_line_add(struct tp_line *line, tacpath_point corner)
{
    tacpath_point *corners =
        tp_reserve(line->corners, &line->capacity, line->count + 1, sizeof *corners);
    if (!corners)
        return false;
    line->corners = corners;
    append(line, corner);
    return true;
}

bool tp_line_copy(struct tp_line *line, const struct tp_line *other)
{
    line->count = 0;
    line->cost = other->cost;
    for (size_t i = 0; i < other->count; i++)
        if (!tp_line_add(line, other->corners[i]))
            return false;
    return true;
}

void tp_line_reverse(struct tp_line *line)
{
    for (size_t i = 0; i < line->count / 2; i++) {
        const tacpath_point corner = line->corners[i];
        line->corners[i] = line->corners[line->count - 1 - i];
        line->corners[line->count - 1 - i] = corner;
    }
}

void tp_line_price(struct tp_line *line, const tacpath_field *field)
{
    line->cost = 0;
    for (size_t i = 1; i < line->count; i++)
        line->cost += tp_leg_cost(field, line->corners[i - 1], line->corners[i]);
}

/* Of equally cheap legs to the corner, it takes the longest. */
static struct tp_stop best_stop(const struct tp_line *line, const tacpath_field *field, size_t to)
{
    enum { LOOK_BACK = 8 };
    struct tp_stop best = {INFINITY, to - 1};
    for (size_t from = to > LOOK_BACK ? to - LOOK_BACK : 0; from < to; from++) {
        const double cost =
            line->stops[from].cost + tp_leg_cost(field, line->corners[from], line->corners[to]);
        if (tp_is_cheaper(cost, best.cost))
            best = (struct tp_stop){cost, from};
    }
    return best;
}

static double cost_through(const tacpath_field *field, const tacpath_point *corner,
                           tacpath_point cell)
{
    const double first = tp_leg_cost(field, corner[-1], cell);
    return first < INFINITY ? first + tp_leg_cost(field, cell, corner[1]) : first;
}

static void nudge_corner(const tacpath_field *field, tacpath_point *corner)
{
    const tacpath_point centre = *corner;
    const unsigned walkable = field->prices.neighbours[tp_field_index(field, centre)];
    double least = cost_through(field, corner, centre);
    for (unsigned ways = walkable & TP_STRAIGHT_DIRECTIONS; ways; ways &= ways - 1) {
        const tacpath_point cell = tp_move(centre, tp_lowest_bit(ways), 1);
        const double cost = cost_through(field, corner, cell);
        if (tp_is_cheaper(cost, least)) {
            least = cost;
            *corner = cell;
        }
    }
}

static void straighten_once(struct tp_line *line, const tacpath_field *field)
{
    const size_t last = line->count - 1;
    line->stops[0] = (struct tp_stop){0, 0};
    for (size_t to = 1; to <= last; to++)
        line->stops[to] = best_stop(line, field, to);
    const size_t first = tp_stops_gather(line->stops, line->corners, last);
    for (size_t i = first + 1; i < last; i++)
        nudge_corner(field, &line->corners[i]);
    line->count = 0;
    for (size_t i = first; i <= last; i++)
        append(line, line->corners[i]);
}

/* Each pass reaches further, since the one before has left fewer corners. */
static bool straighten(struct tp_line *line, const tacpath_field *field, size_t worthwhile_fall)
{
    if (!tp_stops_reserve(line, line->count))
        return false;
    size_t before = 0;
    do {
        before = line->count;
        straighten_once(line, field);
    } while (line->count * worthwhile_fall < before);
    tp_line_price(line, field);
    return true;
}

/* Most of the gain is in the first pass, unless the ground is open. */
bool tp_line_straighten(struct tp_line *line, const tacpath_field *field)
{
    return straighten(line, field, 3);
}

bool tp_line_smooth(struct tp_line *line, const tacpath_field *field, const struct tp_route *route)
{
    line->count = 0;
    for (size_t i = 0; i < route->count; i++)
        if (!tp_line_add(line, route->cells[i]))
            return false;
    return straighten(line, field, 1);
}
