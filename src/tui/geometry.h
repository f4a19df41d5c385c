/* Points and areas, on the map and on the screen. */
#ifndef TUI_GEOMETRY_H
#define TUI_GEOMETRY_H

#include <stdlib.h>

#include "tacpath.h"

typedef struct endpoints {
    tacpath_point start, goal;
} endpoints;

enum { DIRECTIONS = 8 };

static inline int32_t least(int32_t one, int32_t other)
{
    return one < other ? one : other;
}

static inline int32_t most(int32_t one, int32_t other)
{
    return one > other ? one : other;
}

/* `low` wins if the range is empty. */
static inline int32_t clamp(int32_t value, int32_t low, int32_t high)
{
    return most(low, least(value, high));
}

static inline int32_t sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

static inline int32_t divide_up(int32_t value, int32_t divisor)
{
    return (value + divisor - 1) / divisor;
}

static inline bool same_point(tacpath_point one, tacpath_point other)
{
    return one.x == other.x && one.y == other.y;
}

static inline bool area_holds(tacpath_area area, tacpath_point point)
{
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}

static inline size_t area_size(tacpath_area area)
{
    return (size_t)area.width * (size_t)area.height;
}

/* The place of `point` in an array that holds `area` row by row. */
static inline size_t area_index(tacpath_area area, tacpath_point point)
{
    return (size_t)(point.y - area.y) * (size_t)area.width + (size_t)(point.x - area.x);
}

static inline tacpath_point area_point(tacpath_area area, size_t index)
{
    return (tacpath_point){area.x + (int32_t)(index % (size_t)area.width),
                           area.y + (int32_t)(index / (size_t)area.width)};
}

static inline tacpath_area cell_area(tacpath_point cell)
{
    return (tacpath_area){cell.x, cell.y, 1, 1};
}

static inline tacpath_area area_between(tacpath_point one, tacpath_point other)
{
    return (tacpath_area){least(one.x, other.x), least(one.y, other.y), abs(one.x - other.x) + 1,
                          abs(one.y - other.y) + 1};
}

static inline tacpath_area area_overlap(tacpath_area one, tacpath_area other)
{
    const int32_t x = most(one.x, other.x), y = most(one.y, other.y);
    return (tacpath_area){x, y, most(0, least(one.x + one.width, other.x + other.width) - x),
                          most(0, least(one.y + one.height, other.y + other.height) - y)};
}

/* Directions run clockwise from north. */
static inline tacpath_point direction_step(int direction)
{
    static const tacpath_point steps[DIRECTIONS] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                    {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return steps[direction];
}

/* The two points must differ. */
static inline int direction_between(tacpath_point from, tacpath_point to)
{
    static const int directions[3][3] = {{7, 0, 1}, {6, 0, 2}, {5, 4, 3}};
    return directions[sign(to.y - from.y) + 1][sign(to.x - from.x) + 1];
}

static inline const char *direction_name(int direction)
{
    static const char *const names[DIRECTIONS] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    return names[direction];
}

/* A straight line has line_steps + 1 points, from step 0 at `from`. */
static inline int32_t line_steps(tacpath_point from, tacpath_point to)
{
    return most(abs(to.x - from.x), abs(to.y - from.y));
}

static inline tacpath_point line_point(tacpath_point from, tacpath_point to, int32_t step)
{
    const int64_t steps = most(1, line_steps(from, to));
    const int64_t across = (2 * (int64_t)abs(to.x - from.x) * step + steps) / (2 * steps);
    const int64_t down = (2 * (int64_t)abs(to.y - from.y) * step + steps) / (2 * steps);
    return (tacpath_point){from.x + sign(to.x - from.x) * (int32_t)across,
                           from.y + sign(to.y - from.y) * (int32_t)down};
}

/* The nearest of the eight directions to the line's own. */
static inline int line_direction(tacpath_point from, tacpath_point to)
{
    const int32_t across = abs(to.x - from.x), down = abs(to.y - from.y);
    return direction_between(from, (tacpath_point){5 * across < 2 * down ? from.x : to.x,
                                                   5 * down < 2 * across ? from.y : to.y});
}

#endif
