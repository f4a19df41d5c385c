/* Setting the loop up for a query, and telling how it ended. */
#include "lib/search/grid/grid.h"

#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "lib/field/prices.h"

static void free_grid(void *state)
{
    struct tp_grid *grid = state;
    tp_open_release(&grid->open);
    tp_free(grid->node_memory);
    tp_free(grid->pruners);
    tp_free(grid->node_ties);
    tp_free(grid);
}

static void *create(tacpath_search *search)
{
    const tacpath_field *field = search->field;
    const size_t margin = tp_field_margin(field);
    struct tp_grid *grid = tp_allocate(1, sizeof *grid);
    if (!grid)
        return NULL;
    grid->node_memory = tp_allocate(field->cell_count + 2 * margin, sizeof *grid->nodes);
    const bool has_ties = search->name.ties != TP_TIES_NEWEST;
    grid->node_ties = has_ties ? tp_allocate(field->cell_count, sizeof *grid->node_ties) : NULL;
    if (!grid->node_memory || (has_ties && !grid->node_ties) || !tp_open_init(&grid->open)) {
        free_grid(grid);
        return NULL;
    }
    grid->search = search;
    grid->field = field;
    grid->query = &search->query;
    grid->nodes = grid->node_memory + margin;
    return grid;
}

static struct tp_needs needs(const struct tp_name *name)
{
    const enum tp_rule rule = name->algorithm->rule;
    struct tp_needs wanted = {0};
    wanted.amounts[TP_TABLE_RAYS] = rule == TP_RULE_PAPER;
    wanted.amounts[TP_TABLE_JUMPS] = wanted.amounts[TP_TABLE_POCKETS] = tp_rule_skips_pockets(rule);
    return wanted;
}

/* A threat that has no weight changes no cost, but it does change the cover. */
static uint64_t edition(const tacpath_search *search)
{
    return search->query.question == TP_ASK_COVER ? search->field->edition : 0;
}

static enum tp_revisit choose_revisit(const struct tp_grid *grid, const struct tp_plan *plan)
{
    if (!plan->heuristic)
        return TP_REVISIT_IMPOSSIBLE;
    if (grid->ignores_g)
        return TP_REVISIT_IGNORE;
    if (plan->heuristic->inconsistent)
        return TP_REVISIT_REOPEN;
    if (grid->rule == TP_RULE_PAPER)
        return TP_REVISIT_IGNORE;
    if (plan->bound == 1)
        return TP_REVISIT_IMPOSSIBLE;
    return grid->rule == TP_RULE_ALL ? TP_REVISIT_IGNORE : TP_REVISIT_ADD_TURNS;
}

/*
 * How far f moves in an expansion. An inflated heuristic moves it further, both ways. On equal
 * costs a jump is about as long as a run; on others, most are one step.
 */
static tp_cost usual_rise(const struct tp_grid *grid)
{
    enum { INFLATED = 3, MOST_STEPS = 1024 };
    const tacpath_field *field = grid->field;
    const tp_cost step = tp_prices_usual_rise(field) * (grid->context.inflation > 1 ? INFLATED : 1);
    if (grid->rule != TP_RULE_JUMPS || !tp_field_is_uniform(field))
        return step;
    const tp_cost steps = field->pockets.mean_run;
    return step * (steps < MOST_STEPS ? steps : MOST_STEPS);
}

static void take_next_stamp(struct tp_grid *grid)
{
    grid->stamp += TP_QUERY_STAMP;
    if (grid->stamp == 0) { /* after millions of queries */
        memset(grid->nodes, 0, grid->field->cell_count * sizeof *grid->nodes);
        grid->stamp = TP_QUERY_STAMP;
    }
}

static tacpath_status start(void *state, const struct tp_plan *plan)
{
    struct tp_grid *grid = state;
    const tacpath_field *field = grid->field;
    struct tp_query *query = grid->query;
    const struct tp_algorithm *algorithm = grid->search->name.algorithm;
    grid->counts = (struct tp_counts){0};
    query->counts = &grid->counts;
    const bool is_named = query->question == TP_ASK_ROUTE;
    grid->goal = is_named ? tp_pack(query->goal) : TP_NO_CELL;
    grid->most = query->question == TP_ASK_WITHIN ? query->most : UINT64_MAX;
    grid->rule = is_named                          ? algorithm->rule
                 : query->question == TP_ASK_FLOOD ? TP_RULE_BACKWARD
                                                   : TP_RULE_ALL;
    grid->ignores_g = is_named && (algorithm->traits & TACPATH_TRAIT_IGNORES_G);
    grid->ties = is_named ? grid->search->name.ties : TP_TIES_NEWEST;
    grid->slack = plan->bound > 1 && isfinite(plan->bound) ? plan->bound - 1 : 0;
    grid->passed_limit = false;
    grid->thrift = TP_REOPENS_AT_ONCE;
    grid->pruner_count = 0;
    grid->context = tp_plan_context(grid->search, plan);
    if (query->question == TP_ASK_ANY)
        tp_grid_aim_at_goals(grid);
    if (grid->context.distances && field->calm)
        tp_find_tolls(&grid->context);
    grid->context.jumps = grid->rule == TP_RULE_JUMPS;
    for (enum tp_axis axis = 0; tp_rule_skips_pockets(grid->rule) && axis < TP_AXES; axis++)
        grid->ways[axis] = tp_pockets_way(field, axis, tp_field_index(field, query->start),
                                          tp_field_index(field, query->goal));
    grid->mainland_is_on_way =
        grid->ways[TP_COLUMNS].has_mainland && grid->ways[TP_ROWS].has_mainland;

    const tp_cost first_estimate = grid->context.estimate(&grid->context, query->start);
    /* Only the general loop looks out for cells that are cut off. */
    grid->revisit = first_estimate == TP_CUT_OFF ? TP_REVISIT_IGNORE : choose_revisit(grid, plan);
    take_next_stamp(grid);
    tp_open_reset(&grid->open, first_estimate, usual_rise(grid));
    tp_loop_seed(grid);
    return grid->open.out_of_memory ? TACPATH_ERROR_MEMORY : TACPATH_OK;
}

static tacpath_status advance(void *state, uint64_t expansions)
{
    struct tp_grid *grid = state;
    const tacpath_status status = tp_loop_run(grid, expansions);
    if (grid->open.out_of_memory)
        return TACPATH_ERROR_MEMORY;
    return status == TACPATH_NO_PATH && grid->passed_limit ? TACPATH_ERROR_LIMIT : status;
}

const struct tp_engine tp_grid_engine = {
    .create = create,
    .free = free_grid,
    .needs = needs,
    .edition = edition,
    .start = start,
    .advance = advance,
    .trace = tp_grid_trace,
    .flags = tp_grid_flags,
    .score = tp_grid_score,
    .parent = tp_grid_parent,
    .takes_ties = true,
};
