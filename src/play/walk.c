#include "play/walk.h"

#include <math.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/clock.h"
#include "base/error.h"
#include "batch/search_name.h"

/* Preparing a cell takes about this much less than expanding one. */
enum { PREPARED_FOR_AN_EXPANSION = 8 };

tacpath_status walk_open(walk *unit, tacpath_map *world, const char *search_name,
                         tacpath_error *error)
{
    *unit = (walk){.world = world, .field = tacpath_field_new(world, search_name, error)};
    if (unit->field)
        unit->search = tacpath_search_new(unit->field, search_name, error);
    if (!unit->search)
        return error->status;
    char *name = name_with_map_weights(world, search_name);
    tacpath_status status = name ? TACPATH_OK : tp_fail_memory(error);
    if (name && !tacpath_field_suits(unit->field, name)) {
        unit->map_field = tacpath_field_new(world, name, error);
        status = unit->map_field ? TACPATH_OK : error->status;
    }
    tp_free(name);
    return status;
}

void walk_close(walk *unit)
{
    tacpath_search_free(unit->search);
    tacpath_field_free(unit->field);
    tacpath_field_free(unit->map_field);
    tp_free(unit->trail);
    tp_free(unit->cells);
    *unit = (walk){0};
}

static tacpath_status add_to_trail(walk *unit, walk_step step, tacpath_error *error)
{
    walk_step *trail =
        tp_reserve(unit->trail, &unit->trail_capacity, unit->trail_count + 1, sizeof *trail);
    unit->trail = trail ? trail : unit->trail;
    tacpath_point *cells =
        tp_reserve(unit->cells, &unit->cell_capacity, unit->trail_count + 1, sizeof *cells);
    unit->cells = cells ? cells : unit->cells;
    if (!trail || !cells)
        return tp_fail_memory(error);
    cells[unit->trail_count] = step.cell;
    trail[unit->trail_count++] = step;
    return TACPATH_OK;
}

tacpath_status walk_start(walk *unit, tacpath_point start, tacpath_point goal, int64_t tick,
                          tacpath_error *error)
{
    tacpath_search_forget(unit->search);
    unit->goal = goal;
    unit->first_tick = tick;
    unit->work = (walk_work){0};
    unit->trail_count = 0;
    const tacpath_status status = add_to_trail(unit, (walk_step){.cell = start}, error);
    if (status == TACPATH_OK)
        walk_resume_from(unit, 0);
    return status;
}

void walk_resume_from(walk *unit, size_t index)
{
    unit->trail_count = index < unit->trail_count ? index + 1 : unit->trail_count;
    unit->state = WALK_UNDER_WAY;
    unit->ahead = NULL;
    unit->ahead_count = 0;
    unit->most_ticks = 0;
    unit->is_searching = false;
}

static int64_t ticks_taken(const walk *unit)
{
    return (int64_t)unit->trail_count - 1;
}

static tacpath_status prepare(walk *unit, const tacpath_search *search, uint64_t budget,
                              tacpath_error *error)
{
    const double began = tp_clock_us();
    const tacpath_status status = tacpath_field_prepare(unit->field, search, budget, error);
    unit->work.prepare_us += tp_clock_us() - began;
    return status;
}

static void add_counts(walk *unit)
{
    const tacpath_search *search = unit->search;
    walk_work *work = &unit->work;
    work->searches++;
    work->expanded += (int64_t)tacpath_search_count(search, TACPATH_COUNT_EXPANDED);
    work->reopened += (int64_t)tacpath_search_count(search, TACPATH_COUNT_REOPENED);
    work->generated += (int64_t)tacpath_search_count(search, TACPATH_COUNT_GENERATED);
    work->fell_back |= tacpath_search_count(search, TACPATH_COUNT_FALLBACKS) > 0;
}

static tacpath_status search_on(walk *unit, uint64_t budget, tacpath_error *error)
{
    const uint64_t cells = budget < TACPATH_UNLIMITED / PREPARED_FOR_AN_EXPANSION
                               ? budget * PREPARED_FOR_AN_EXPANSION
                               : TACPATH_UNLIMITED;
    tacpath_status status =
        tacpath_map_set_time(unit->world, unit->first_tick + ticks_taken(unit), error);
    if (status == TACPATH_OK)
        status = prepare(unit, unit->search, cells, error);
    if (status != TACPATH_OK)
        return status;

    const double began = tp_clock_us();
    if (!unit->is_searching)
        status = tacpath_search_start(unit->search, walk_latest(unit)->cell, unit->goal, error);
    if (status == TACPATH_OK)
        status = tacpath_search_advance(unit->search, budget, error);
    unit->ahead = tacpath_search_route(unit->search, &unit->ahead_count);
    unit->work.time_us += tp_clock_us() - began;
    unit->is_searching = status == TACPATH_IN_PROGRESS;
    if (status != TACPATH_OK && status != TACPATH_NO_PATH)
        return status;

    add_counts(unit);
    unit->ticks_followed = 0;
    if (status == TACPATH_NO_PATH)
        unit->state = WALK_NO_PATH;
    else if (unit->ahead_count == 1)
        unit->state = WALK_ARRIVED;
    else if (unit->most_ticks == 0)
        unit->most_ticks = ticks_taken(unit) + 20 * ((int64_t)unit->ahead_count - 1) + 100;
    return TACPATH_OK;
}

/* Costs are whole billionths. Keeping the total so makes it equal the cost that a search gives. */
static double add_cost(double total, double cost)
{
    return round((total + cost) * 1e9) / 1e9;
}

static tacpath_status price_step(walk *unit, const tacpath_point cells[2], walk_step *paid,
                                 tacpath_error *error)
{
    int64_t tick = unit->first_tick + ticks_taken(unit);
    tacpath_status status = TACPATH_OK;
    /* A normalised cost depends on the whole map at that tick, so the map must be brought there. */
    if (tacpath_map_get_switch(unit->world, TACPATH_SWITCH_NORMALIZE)) {
        status = tacpath_map_set_time(unit->world, tick + 1, error);
        tick = TACPATH_FROZEN;
    }
    if (status == TACPATH_OK)
        status = prepare(unit, NULL, TACPATH_UNLIMITED, error);
    if (status == TACPATH_OK)
        status = tacpath_field_sum_route(unit->field, NULL, cells, 2, tick, &paid->cost, error);
    if (status == TACPATH_OK)
        status =
            tacpath_field_sum_route(unit->field, "threat", cells, 2, tick, &paid->danger, error);
    paid->map_cost = paid->cost;
    if (status != TACPATH_OK || !unit->map_field)
        return status;
    status = tacpath_field_prepare(unit->map_field, NULL, TACPATH_UNLIMITED, error);
    if (status == TACPATH_OK)
        status =
            tacpath_field_sum_route(unit->map_field, NULL, cells, 2, tick, &paid->map_cost, error);
    /* The map's own weights may pass a limit that the search's keep. That does not stop the unit.
     */
    if (status == TACPATH_ERROR_LIMIT)
        paid->map_cost = NAN;
    return status == TACPATH_ERROR_LIMIT ? TACPATH_OK : status;
}

static tacpath_status step_to(walk *unit, tacpath_point cell, tacpath_error *error)
{
    walk_step step = *walk_latest(unit), paid = {0};
    tacpath_status status = price_step(unit, (tacpath_point[]){step.cell, cell}, &paid, error);
    if (status != TACPATH_OK)
        return status;
    const int axes = (cell.x != step.cell.x) + (cell.y != step.cell.y);
    step.cell = cell;
    step.cost = add_cost(step.cost, paid.cost);
    step.map_cost = add_cost(step.map_cost, paid.map_cost);
    step.length = add_cost(step.length, sqrt(axes));
    step.danger += paid.danger;
    step.exposure += paid.danger > 0;
    step.waits += axes == 0;
    status = add_to_trail(unit, step, error);
    if (status == TACPATH_OK && cell.x == unit->goal.x && cell.y == unit->goal.y)
        unit->state = WALK_ARRIVED;
    return status;
}

tacpath_status walk_tick(walk *unit, uint64_t budget, tacpath_error *error)
{
    const int64_t replan = tacpath_search_replan_ticks(unit->search);
    tacpath_status status = TACPATH_OK;
    if (unit->state == WALK_UNDER_WAY &&
        (!unit->ahead || (replan > 0 && unit->ticks_followed >= replan)))
        status = search_on(unit, budget, error);
    if (status != TACPATH_OK || unit->state != WALK_UNDER_WAY)
        return status;

    status = step_to(unit, unit->ahead[1], error);
    if (status != TACPATH_OK)
        return status;
    unit->ahead++;
    unit->ahead_count--;
    unit->ticks_followed++;
    if (unit->state == WALK_UNDER_WAY && ticks_taken(unit) >= unit->most_ticks)
        unit->state = WALK_STUCK;
    return TACPATH_OK;
}

tacpath_status walk_steer(walk *unit, tacpath_point step, tacpath_error *error)
{
    if (unit->state == WALK_ARRIVED)
        return TACPATH_OK;
    walk_resume_from(unit, unit->trail_count - 1);
    const tacpath_point from = walk_latest(unit)->cell;
    return step_to(unit, (tacpath_point){from.x + step.x, from.y + step.y}, error);
}
