/* A* over cells and ticks. Its estimate is consistent, so no state is expanded twice. */
#include "lib/timed/timed.h"

#include <math.h>

#include "base/alloc.h"
#include "base/error.h"
#include "lib/field/prices.h"

/* With their table and the open list, these stay within 1 GiB. */
enum { MOST_STATES = 16000000 };

static void free_timed(void *state)
{
    struct tp_timed *timed = state;
    tp_sweep_release(&timed->flood);
    tp_states_release(&timed->states);
    tp_open_release(&timed->open);
    tp_free(timed->cells);
    tp_free(timed);
}

static void *create(tacpath_search *search)
{
    struct tp_timed *timed = tp_allocate(1, sizeof *timed);
    if (!timed)
        return NULL;
    timed->search = search;
    timed->field = search->field;
    timed->cells = tp_allocate(timed->field->cell_count, sizeof *timed->cells);
    if (timed->cells && tp_sweep_init(&timed->flood, timed->field) && tp_open_init(&timed->open))
        return timed;
    free_timed(timed);
    return NULL;
}

static struct tp_needs needs(const struct tp_name *name)
{
    (void)name;
    return (struct tp_needs){.amounts[TP_TABLE_TIMETABLE] = 1};
}

static tacpath_status check(const tacpath_search *search, tacpath_error *error)
{
    if (search->name.smooth && tacpath_map_threats_move(search->field->map))
        return tp_fail(
            error, TACPATH_ERROR_ARGUMENT,
            "timed cannot take smooth=on while threats move: a line has no ticks or waits");
    return TACPATH_OK;
}

/* An edit may change what a cell will cost later, and nothing that it costs now. */
static uint64_t edition(const tacpath_search *search)
{
    return search->field->edition;
}

/* The flood holds for every tick, so a unit that searches again on its way finds it ready. */
static tacpath_status flood_from(struct tp_timed *timed, tacpath_point goal)
{
    const tacpath_field *field = timed->field;
    const struct tp_timetable *table = field->timetable;
    if (timed->search->may_reuse && timed->has_flood && tp_same_cell(goal, timed->flood_goal) &&
        timed->flood_edition == table->world_edition)
        return TACPATH_OK;
    for (size_t i = 0; i < field->cell_count; i++)
        timed->flood.distances[i] = TP_FAR;
    tp_sweep_start_on(&timed->flood, field, table->least, table->cheapest, true);
    tp_sweep_add_source(&timed->flood, (uint32_t)tp_field_index(field, goal));
    const tacpath_status status =
        tp_sweep_run(&timed->flood, &(struct tp_work){.budget = TACPATH_UNLIMITED});
    timed->has_flood = status == TACPATH_OK;
    timed->flood_goal = goal;
    timed->flood_edition = table->world_edition;
    timed->headway.latest_tick = INT64_MAX;
    return status;
}

/*
 * Within a horizon it can always seem cheaper to wait than to pass a guard who never leaves. So the
 * price of lost time doubles with each horizon of ticks in which the unit has made little headway,
 * and falls again as it gets on. At a high enough price it follows the estimate to the goal.
 */
static double measure_impatience(struct tp_timed *timed, tp_cost estimate)
{
    enum { MOST_DOUBLINGS = 60 };
    struct tp_headway *headway = &timed->headway;
    const int64_t horizon = timed->search->name.horizon;
    if (horizon == 0 || timed->first_tick <= headway->latest_tick) {
        *headway = (struct tp_headway){timed->first_tick, 0, estimate};
        return 0;
    }
    const int64_t elapsed = timed->first_tick - headway->latest_tick;
    const tp_cost gain =
        estimate < headway->least_estimate ? headway->least_estimate - estimate : 0;
    const bool got_on = 2 * gain / timed->field->timetable->cheapest >= (uint64_t)elapsed;
    headway->ticks_lost += got_on ? -elapsed : elapsed;
    headway->ticks_lost = headway->ticks_lost > 0 ? headway->ticks_lost : 0;
    headway->least_estimate -= gain;
    headway->latest_tick = timed->first_tick;
    const int64_t doublings = headway->ticks_lost / horizon;
    return ldexp(1, (int)(doublings < MOST_DOUBLINGS ? doublings : MOST_DOUBLINGS)) - 1;
}

static tp_cost f_of(const struct tp_timed *timed, const struct tp_state *state)
{
    return state->g + tp_timed_estimate(timed, state->cell);
}

static void notify(const struct tp_timed *timed, tacpath_event event, uint32_t id)
{
    if (!tp_is_observed(timed->search))
        return;
    const struct tp_state *state = &timed->states.list[id];
    const tacpath_node node = {
        .id = id,
        .from_id = state->parent,
        .cell = tp_field_cell(timed->field, state->cell),
        .from = tp_field_cell(timed->field, timed->states.list[state->parent].cell),
        .g = tp_cost_value(state->g),
        .f = tp_cost_value(f_of(timed, state)),
        .tie = -(int64_t)timed->counts.generated,
        .tick = timed->first_tick + state->ticks,
    };
    tp_search_notify(timed->search, event, &node);
}

static tacpath_status offer(struct tp_timed *timed, struct tp_state offered)
{
    if (offered.g + timed->flood.distances[offered.cell] > TP_MAX_ROUTE_COST) {
        timed->passed_limit = true;
        return TACPATH_IN_PROGRESS;
    }
    const uint32_t id = tp_states_reach(&timed->states, offered.cell, offered.ticks);
    if (id == TP_NO_STATE)
        return TACPATH_ERROR_MEMORY;
    struct tp_state *state = &timed->states.list[id];
    const bool is_new = state->g == UINT64_MAX;
    if (!is_new && (!state->is_open || state->g <= offered.g))
        return TACPATH_IN_PROGRESS;
    if (timed->counts.generated == MOST_STATES) {
        timed->search->query.limit = "timed has reached its limit of 16,000,000 states: give it "
                                     "bound=1.2, say, or horizon=32";
        return TACPATH_ERROR_LIMIT;
    }

    *state = offered;
    state->is_open = true;
    struct tp_timed_cell *cell = &timed->cells[state->cell];
    cell->open_count += is_new;
    if (cell->cheapest == 0 || state->g < timed->states.list[cell->cheapest - 1].g)
        cell->cheapest = id + 1;
    tp_open_push(&timed->open, f_of(timed, state), id);
    timed->counts.generated++;
    notify(timed, is_new ? TACPATH_EVENT_GENERATED : TACPATH_EVENT_IMPROVED, id);
    return timed->open.out_of_memory ? TACPATH_ERROR_MEMORY : TACPATH_IN_PROGRESS;
}

static tacpath_status start(void *state, const struct tp_plan *plan)
{
    struct tp_timed *timed = state;
    struct tp_query *query = &timed->search->query;
    const tacpath_field *field = timed->field;
    timed->counts = (struct tp_counts){0};
    query->counts = &timed->counts;
    for (size_t i = 0; i < timed->states.count; i++)
        timed->cells[timed->states.list[i].cell] = (struct tp_timed_cell){0};
    /* A horizon counts ticks, so it must tell one round from the next. */
    tp_states_reset(&timed->states, timed->search->name.horizon > 0 ? 0 : field->timetable->period);
    if (flood_from(timed, query->goal) != TACPATH_OK)
        return TACPATH_ERROR_MEMORY;

    const uint32_t first = (uint32_t)tp_field_index(field, query->start);
    timed->first_tick = query->tick;
    timed->inflation = plan->inflation;
    timed->impatience = measure_impatience(timed, timed->flood.distances[first]);
    timed->passed_limit = false;
    tp_open_reset(&timed->open, tp_timed_estimate(timed, first), 4 * tp_prices_usual_rise(field));
    return offer(timed, (struct tp_state){.cell = first}) < 0 ? TACPATH_ERROR_MEMORY : TACPATH_OK;
}

/* A step to the same cell is a wait. */
static tacpath_status try_step(struct tp_timed *timed, uint32_t id, tacpath_point from,
                               tacpath_point to)
{
    const tacpath_field *field = timed->field;
    const struct tp_state *state = &timed->states.list[id];
    const size_t next = tp_field_index(field, to);
    const tp_cost cost = tp_timetable_cost(field, to, timed->first_tick + state->ticks + 1);
    if (cost == 0) {
        timed->search->query.limit = "as the threats move, a cell costs more than the limit of "
                                     "1,000,000";
        return TACPATH_ERROR_LIMIT;
    }
    tp_cost g = state->g + tp_cost_between(cost, from, to);
    if (timed->impatience > 0) {
        const tp_cost *estimates = timed->flood.distances;
        const tp_cost lost = tp_cost_between(field->timetable->least[next], from, to) +
                             estimates[next] - estimates[state->cell];
        g += tp_to_estimate((double)lost * timed->impatience);
    }
    return offer(timed, (struct tp_state){g, (uint32_t)next, state->ticks + 1, id, true});
}

static tacpath_status expand(struct tp_timed *timed, uint32_t id)
{
    struct tp_state *state = &timed->states.list[id];
    state->is_open = false;
    timed->cells[state->cell].open_count--;
    timed->cells[state->cell].was_expanded = true;
    timed->counts.expanded++;
    notify(timed, TACPATH_EVENT_EXPANDED, id);

    const tacpath_point cell = tp_field_cell(timed->field, state->cell);
    const int64_t horizon = timed->search->name.horizon;
    if (tp_same_cell(cell, timed->flood_goal) || (horizon > 0 && state->ticks == horizon)) {
        timed->last = id;
        return tp_timed_price_route(timed) ? TACPATH_OK : TACPATH_ERROR_LIMIT;
    }
    const unsigned legal = tp_field_legal_steps(timed->field, state->cell);
    tacpath_status status = try_step(timed, id, cell, cell);
    for (unsigned way = 0; way < TP_DIRECTIONS && status == TACPATH_IN_PROGRESS; way++)
        if (tp_has_direction(legal, way))
            status = try_step(timed, id, cell, tp_move(cell, way, 1));
    return status;
}

static tacpath_status advance(void *state, uint64_t expansions)
{
    struct tp_timed *timed = state;
    tacpath_status status = TACPATH_IN_PROGRESS;
    while (expansions > 0 && status == TACPATH_IN_PROGRESS) {
        struct tp_open_entry entry;
        if (!tp_open_pop(&timed->open, &entry))
            return timed->passed_limit ? TACPATH_ERROR_LIMIT : TACPATH_NO_PATH;
        /* An improved state has left an older entry behind. */
        if (timed->states.list[entry.cell].is_open) {
            status = expand(timed, entry.cell);
            expansions--;
        }
    }
    return status;
}

static uint8_t flags(const void *state, tacpath_point at)
{
    const struct tp_timed *timed = state;
    const struct tp_timed_cell *cell = &timed->cells[tp_field_index(timed->field, at)];
    return (uint8_t)((cell->open_count > 0 ? TACPATH_CELL_OPEN : 0) |
                     (cell->was_expanded ? TACPATH_CELL_EXPANDED : 0));
}

/* A cell is described by its cheapest state. */
static const struct tp_state *state_at(const struct tp_timed *timed, tacpath_point cell)
{
    const uint32_t cheapest = timed->cells[tp_field_index(timed->field, cell)].cheapest;
    return cheapest > 0 ? &timed->states.list[cheapest - 1] : NULL;
}

static double score(const void *state, tacpath_score which, tacpath_point cell)
{
    const struct tp_timed *timed = state;
    const size_t index = tp_field_index(timed->field, cell);
    if (which == TACPATH_SCORE_H)
        return timed->has_flood && timed->flood.distances[index] < TP_FAR
                   ? tp_cost_value(tp_timed_estimate(timed, index))
                   : INFINITY;
    const struct tp_state *reached = state_at(timed, cell);
    if (!reached)
        return NAN;
    return tp_cost_value(which == TACPATH_SCORE_G ? reached->g : f_of(timed, reached));
}

static bool parent(const void *state, tacpath_point cell, tacpath_point *from)
{
    const struct tp_timed *timed = state;
    const struct tp_state *reached = state_at(timed, cell);
    if (reached)
        *from = tp_field_cell(timed->field, timed->states.list[reached->parent].cell);
    return reached != NULL;
}

const struct tp_engine tp_timed_engine = {
    .create = create,
    .free = free_timed,
    .needs = needs,
    .check = check,
    .edition = edition,
    .start = start,
    .advance = advance,
    .trace = tp_timed_trace,
    .flags = flags,
    .score = score,
    .parent = parent,
};
