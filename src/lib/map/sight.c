/*
 * Symmetric shadowcasting, as Albert Ford describes it. Each quadrant is scanned in rows of growing
 * depth, within a beam between two exact slopes. An opaque cell shades the slopes that its width
 * covers at its own depth, and a cell is seen if its centre lies in a beam, edges included.
 */
#include "lib/map/sight.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>

/* Columns per unit of depth. `across` is at most `along` in magnitude, which is at most 2,048. */
struct slope {
    int16_t across, along;
};

/* What remains to be scanned of one row. */
struct beam {
    int16_t depth;
    struct slope start, end;
};

struct cast {
    const tacpath_map *map;
    const uint8_t *ground;
    const struct tp_threat *threat;
    double look_x, look_y, least_cosine; /* of the cone */
    tp_sight_visitor visit;
    const void *context;
};

/* Column c at depth d is the threat's cell + d * ahead + c * side. */
struct quadrant {
    tacpath_point ahead, side;
    int32_t last_depth, first_column, last_column; /* within the threat's reach */
};

static struct cast cast_of(const tacpath_map *map, const uint8_t *ground,
                           const struct tp_threat *threat, tp_sight_visitor visit,
                           const void *context)
{
    struct cast cast = {map, ground, threat, .visit = visit, .context = context};
    if (threat->cone < TP_FULL_TURN) {
        cast.look_x = sin(threat->facing * TP_RADIANS_IN_A_DEGREE);
        cast.look_y = -cos(threat->facing * TP_RADIANS_IN_A_DEGREE);
        /* The slack is far above rounding, so that a cell on the edge is seen on every machine. */
        cast.least_cosine = cos(threat->cone * TP_RADIANS_IN_A_DEGREE / 2) - 1e-13;
    }
    return cast;
}

static double value_at(const struct tp_threat *threat, double distance)
{
    return threat->strength * (threat->range - (int32_t)distance) / threat->range;
}

double tp_threat_value(const struct tp_threat *threat, tacpath_point cell)
{
    const int32_t dx = cell.x - threat->cell.x, dy = cell.y - threat->cell.y;
    return value_at(threat, sqrt(dx * dx + dy * dy));
}

/* Whether a cell at these offsets is within its range and its cone. */
static inline bool is_in_view(const struct cast *cast, int32_t dx, int32_t dy)
{
    const struct tp_threat *threat = cast->threat;
    const int32_t squared = dx * dx + dy * dy;
    return squared < threat->range * threat->range &&
           (threat->cone == TP_FULL_TURN ||
            dx * cast->look_x + dy * cast->look_y >= sqrt(squared) * cast->least_cosine);
}

static inline void reveal(const struct cast *cast, int32_t dx, int32_t dy)
{
    const struct tp_threat *threat = cast->threat;
    if (is_in_view(cast, dx, dy))
        cast->visit(cast->context, (tacpath_point){threat->cell.x + dx, threat->cell.y + dy},
                    value_at(threat, sqrt(dx * dx + dy * dy)));
}

/* The slope of the edge between a column and the one before it. */
static struct slope edge_before(int32_t column, int32_t depth)
{
    return (struct slope){(int16_t)(2 * column - 1), (int16_t)(2 * depth)};
}

/* depth * across / along, rounded half up. Adding `depth` first makes the division round down. */
static int32_t nearest_column(int32_t across, int32_t along, int32_t depth)
{
    return (2 * depth * (across + along) + along) / (2 * along) - depth;
}

/*
 * Reveals the beam's row as far as the opaque cell that ends its first clear run. Gives the part of
 * the beam that passes through that run, one row deeper, and the part beyond that cell. A depth of
 * 0 means none.
 */
static void scan_run(const struct cast *cast, const struct quadrant *quadrant, struct beam beam,
                     struct beam *through, struct beam *beyond)
{
    const tacpath_map *map = cast->map;
    const int32_t depth = beam.depth;
    const tacpath_point ahead = {quadrant->ahead.x * depth, quadrant->ahead.y * depth};
    const tacpath_point side = quadrant->side, origin = cast->threat->cell;
    const ptrdiff_t stride = (ptrdiff_t)side.y * map->width + side.x;
    const ptrdiff_t axis = (ptrdiff_t)(origin.y + ahead.y) * map->width + origin.x + ahead.x;
    const int32_t first =
        tp_max(nearest_column(beam.start.across, beam.start.along, depth), quadrant->first_column);
    const int32_t last =
        tp_min(-nearest_column(-beam.end.across, beam.end.along, depth), quadrant->last_column);
    through->depth = beyond->depth = 0;

    int32_t run = first;
    while (run <= last && cast->ground[axis + run * stride] & TP_GROUND_OPAQUE)
        run++;
    int32_t column = run;
    while (column <= last && !(cast->ground[axis + column * stride] & TP_GROUND_OPAQUE))
        column++;
    /*
     * Only a cell at an end of the row can have its centre outside the beam. The first diagonal is
     * also the previous quadrant's last, and is left to that one.
     */
    int32_t seen = tp_max(first, 1 - depth), last_seen = tp_min(column, last);
    seen += seen * beam.start.along < depth * beam.start.across;
    last_seen -= last_seen * beam.end.along > depth * beam.end.across;
    for (; seen <= last_seen; seen++)
        reveal(cast, ahead.x + seen * side.x, ahead.y + seen * side.y);
    if (run > last)
        return;
    if (run > first)
        beam.start = edge_before(run, depth);
    if (column < last)
        *beyond = (struct beam){beam.depth, edge_before(column + 1, depth), beam.end};
    if (column <= last)
        beam.end = edge_before(column, depth);
    if (depth < quadrant->last_depth)
        *through = (struct beam){(int16_t)(depth + 1), beam.start, beam.end};
}

static void scan_quadrant(const struct cast *cast, const struct quadrant *quadrant,
                          struct slope start, struct slope end)
{
    /* Depths rise from the bottom of the stack to its top, so it holds one beam a row at most. */
    struct beam stack[TACPATH_MAX_THREAT_RANGE];
    size_t count = 0;
    if (quadrant->last_depth > 0)
        stack[count++] = (struct beam){1, start, end};
    while (count > 0) {
        struct beam through, beyond;
        scan_run(cast, quadrant, stack[--count], &through, &beyond);
        if (beyond.depth > 0)
            stack[count++] = beyond;
        if (through.depth > 0)
            stack[count++] = through;
    }
}

static void reveal_all(const struct cast *cast, tacpath_area area)
{
    const tacpath_point origin = cast->threat->cell;
    for (tacpath_point cell = {0, area.y}; cell.y < area.y + area.height; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
            reveal(cast, cell.x - origin.x, cell.y - origin.y);
    }
}

enum { QUADRANTS = 4 };

static const struct slope first_diagonal = {-1, 1}, last_diagonal = {1, 1};

static void find_quadrants(const struct cast *cast, struct quadrant quadrants[QUADRANTS])
{
    const tacpath_area reach = tp_threat_reach(cast->map, cast->threat);
    const int32_t west = cast->threat->cell.x - reach.x, east = reach.width - 1 - west;
    const int32_t north = cast->threat->cell.y - reach.y, south = reach.height - 1 - north;
    quadrants[0] = (struct quadrant){{0, -1}, {1, 0}, north, -west, east};
    quadrants[1] = (struct quadrant){{1, 0}, {0, 1}, east, -north, south};
    quadrants[2] = (struct quadrant){{0, 1}, {-1, 0}, south, -east, west};
    quadrants[3] = (struct quadrant){{-1, 0}, {0, -1}, west, -south, north};
}

void tp_threat_cast(const tacpath_map *map, const uint8_t *ground, bool sight,
                    const struct tp_threat *threat, tp_sight_visitor visit, const void *context)
{
    const struct cast cast = cast_of(map, ground, threat, visit, context);
    if (!sight) {
        reveal_all(&cast, tp_threat_reach(map, threat));
        return;
    }
    reveal(&cast, 0, 0);
    struct quadrant quadrants[QUADRANTS];
    find_quadrants(&cast, quadrants);
    for (size_t i = 0; i < QUADRANTS; i++)
        scan_quadrant(&cast, &quadrants[i], first_diagonal, last_diagonal);
}

/* Without a copy, it reads the map. */
static bool hides(const tacpath_map *map, const uint8_t *ground, ptrdiff_t index)
{
    return ground ? ground[index] & TP_GROUND_OPAQUE : tp_map_opaque_at(map, (size_t)index);
}

/*
 * What casting comes to for a single cell. Row by row, the line between the centres passes through
 * a cell, which must be clear, or between two. It may graze opaque cells on one side, but not both.
 */
static bool line_is_clear(const tacpath_map *map, const uint8_t *ground, tacpath_point from,
                          tacpath_point to)
{
    const int32_t dx = abs(to.x - from.x), dy = abs(to.y - from.y);
    const ptrdiff_t along_x = to.x < from.x ? -1 : 1;
    const ptrdiff_t along_y = to.y < from.y ? -map->width : map->width;
    const ptrdiff_t ahead = dx > dy ? along_x : along_y, side = dx > dy ? along_y : along_x;
    const int32_t depth = tp_max(dx, dy), column = tp_min(dx, dy);

    ptrdiff_t index = (ptrdiff_t)tp_map_index(map, from);
    int32_t past_edge = depth; /* how far the line is into the cell, where 2 * depth is its width */
    bool grazed_near = false, grazed_far = false;
    for (int32_t row = 1; row < depth; row++) {
        index += ahead;
        past_edge += 2 * column;
        if (past_edge >= 2 * depth) {
            past_edge -= 2 * depth;
            index += side;
        }
        if (past_edge > 0 && hides(map, ground, index))
            return false;
        if (past_edge == 0) {
            grazed_near |= hides(map, ground, index - side);
            grazed_far |= hides(map, ground, index);
        }
    }
    return !grazed_near || !grazed_far;
}

bool tp_threat_sees(const tacpath_map *map, const uint8_t *ground, const struct tp_threat *threat,
                    tacpath_point cell)
{
    const int32_t dx = cell.x - threat->cell.x, dy = cell.y - threat->cell.y;
    if (abs(dx) >= threat->range || abs(dy) >= threat->range)
        return false;
    const struct cast cast = cast_of(map, ground, threat, NULL, NULL);
    return is_in_view(&cast, dx, dy) &&
           (!map->sight || line_is_clear(map, ground, threat->cell, cell));
}

bool tacpath_map_sees(const tacpath_map *map, tacpath_point from, tacpath_point to)
{
    return tp_map_contains(map, from) && tp_map_contains(map, to) &&
           (!map->sight || line_is_clear(map, NULL, from, to));
}
