#include "formats/patrols.h"

#include "base/array.h"
#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>

enum { RANDOM_TRIES = 8 };

static int32_t count_steps(tacpath_point from, tacpath_point to)
{
    const int32_t across = abs(to.x - from.x), down = abs(to.y - from.y);
    return across > down ? across : down;
}

/* Halves are rounded away from zero, as the library does when it moves a guard. */
static int32_t part_of(int32_t offset, int64_t step, int64_t steps)
{
    const int32_t part = (int32_t)((2 * step * abs(offset) + steps) / (2 * steps));
    return offset < 0 ? -part : part;
}

static tacpath_point cell_of_leg(tacpath_point from, tacpath_point to, int32_t step)
{
    const int32_t steps = count_steps(from, to);
    return steps == 0 ? from
                      : (tacpath_point){from.x + part_of(to.x - from.x, step, steps),
                                        from.y + part_of(to.y - from.y, step, steps)};
}

/* The steps before the first that enters a wall or slips between two. That one sets `wall`. */
static int32_t count_clear_steps(const tacpath_map *map, tacpath_point from, tacpath_point to,
                                 tacpath_point *wall)
{
    const bool may_slip = tacpath_map_get_diagonals(map) == TACPATH_DIAGONALS_ALWAYS;
    const int32_t steps = count_steps(from, to);
    tacpath_point last = from;
    for (int32_t step = 1; step <= steps; step++) {
        const tacpath_point cell = cell_of_leg(from, to, step);
        const tacpath_point sides[] = {{cell.x, last.y}, {last.x, cell.y}};
        const bool enters = tacpath_map_is_wall(map, cell);
        if (enters || (!may_slip && tacpath_map_is_wall(map, sides[0]) &&
                       tacpath_map_is_wall(map, sides[1]))) {
            *wall = enters ? cell : sides[0];
            return step - 1;
        }
        last = cell;
    }
    return steps;
}

static bool is_clear(const tacpath_map *map, tacpath_point from, tacpath_point to,
                     tacpath_point *wall)
{
    return count_clear_steps(map, from, to, wall) == count_steps(from, to);
}

/* The farthest cell on the way to `aim` that a guard can walk to and back from; else `home`. */
static tacpath_point farthest_stop(const tacpath_map *map, tacpath_point home, tacpath_point aim)
{
    tacpath_point wall;
    for (int32_t step = count_clear_steps(map, home, aim, &wall); step > 0; step--) {
        /* A shorter leg, or one walked the other way, may round to other cells. */
        const tacpath_point stop = cell_of_leg(home, aim, step);
        if (is_clear(map, home, stop, &wall) && is_clear(map, stop, home, &wall))
            return stop;
    }
    return home;
}

/*
 * Tries some ways at random, and then the four that corridors run in. Results are replayed from the
 * seed, so this must never change.
 */
static tacpath_point choose_stop(const tacpath_map *map, tacpath_point home, int32_t reach,
                                 tp_random *random)
{
    static const tacpath_point ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    tacpath_point best = home;
    for (uint32_t try = 0; try < RANDOM_TRIES + TP_COUNT(ways); try++) {
        tacpath_point way = ways[try % TP_COUNT(ways)];
        int32_t aside = 0;
        if (try < RANDOM_TRIES) {
            way = ways[tp_random_below(random, TP_COUNT(ways))];
            aside = (int32_t)tp_random_below(random, 2 * (uint32_t)reach) - reach;
        }
        const tacpath_point aim = {home.x + way.x * reach - way.y * aside,
                                   home.y + way.y * reach + way.x * aside};
        const tacpath_point stop = farthest_stop(map, home, aim);
        if (count_steps(home, stop) > count_steps(home, best))
            best = stop;
    }
    return best;
}

tacpath_status add_patrols(tacpath_map *map, int32_t most_steps, uint64_t seed,
                           tacpath_error *error)
{
    /* A stream apart from those that scatter threats and draw cases with the same seed. */
    tp_random random = {seed};
    random.state = tp_random_next(&random);

    tacpath_point home;
    for (size_t i = 0; most_steps > 0 && tacpath_map_get_threat(map, i, &home, NULL, NULL); i++) {
        size_t stops;
        int32_t pause, turn;
        tacpath_map_get_patrol(map, i, &stops, &pause);
        tacpath_map_get_cone(map, i, NULL, NULL, &turn);
        if (stops > 0 || turn != 0 || tacpath_map_is_wall(map, home))
            continue;
        const tacpath_point stop = choose_stop(map, home, most_steps, &random);
        if (count_steps(home, stop) > 0 &&
            tacpath_map_set_patrol(map, i, &stop, 1, pause, error) < 0)
            return error->status;
    }
    return TACPATH_OK;
}

bool patrol_crosses_wall(const tacpath_map *map, size_t threat, patrol_warning *warning)
{
    tacpath_point home, wall = {0, 0};
    if (!tacpath_map_get_threat(map, threat, &home, NULL, NULL))
        return false;
    size_t count;
    const tacpath_point *stops = tacpath_map_get_patrol(map, threat, &count, NULL);
    for (size_t leg = 0; count > 0 && leg <= count; leg++) {
        const tacpath_point from = leg > 0 ? stops[leg - 1] : home;
        const tacpath_point to = leg < count ? stops[leg] : home;
        if (!is_clear(map, from, to, &wall)) {
            snprintf(warning->text, sizeof warning->text,
                     "the patrol from %d,%d to %d,%d crosses the wall at %d,%d", from.x, from.y,
                     to.x, to.y, wall.x, wall.y);
            return true;
        }
    }
    return false;
}
