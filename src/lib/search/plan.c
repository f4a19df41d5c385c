/* From a search's name to what it does on this field: its scale, its bound and its tables. */
#include <math.h>

#include "lib/field/landmarks.h"
#include "lib/field/regions.h"
#include "lib/search/search.h"

const struct tp_heuristic *tp_search_heuristic(const tacpath_search *search)
{
    if (!tp_takes_heuristic(search->name.algorithm))
        return NULL;
    if (search->callback)
        return tp_custom_heuristic();
    if (search->name.heuristic)
        return search->name.heuristic;
    if (search->name.algorithm->heuristic)
        return search->name.algorithm->heuristic;
    return tp_default_heuristic(tp_field_diagonals(search->field));
}

unsigned tacpath_search_traits(const tacpath_search *search)
{
    const struct tp_heuristic *heuristic = tp_search_heuristic(search);
    return search->name.algorithm->traits | (heuristic ? heuristic->traits : 0);
}

size_t tp_search_landmarks(const tacpath_search *search)
{
    if (search->callback || !tp_reads_landmarks(search->name.heuristic))
        return 0;
    return search->name.landmarks > 0 ? search->name.landmarks : TP_DEFAULT_LANDMARKS;
}

struct tp_needs tp_search_needs(const tacpath_search *search)
{
    struct tp_needs needs = search->name.algorithm->engine->needs(&search->name);
    const size_t landmarks = tp_search_landmarks(search);
    needs.amounts[TP_TABLE_REGIONS] |= search->name.regions;
    if (landmarks > 0)
        tp_landmarks_add_needs(search->field, landmarks, &needs);
    return needs;
}

/* By how much the heuristic can overestimate, before bound= applies. */
static double own_bound(const tacpath_search *search, const struct tp_plan *plan)
{
    if (search->callback)
        return search->callback_bound;
    if (plan->heuristic->unbounded)
        return INFINITY;
    const bool cuts_corners =
        plan->manhattan && tp_field_diagonals(search->field) != TACPATH_DIAGONALS_NONE;
    return fmax(1, plan->rate / tp_rate_cheapest(search->field) * (cuts_corners ? TP_SQRT2 : 1));
}

/* The bound of a route that has no more steps than the best has. */
static double dearest_over_cheapest_step(const tacpath_field *field)
{
    const double ratio = (double)field->prices.range.dearest / tp_rate_cheapest(field);
    return tp_field_diagonals(field) == TACPATH_DIAGONALS_NONE ? ratio : ratio * TP_SQRT2;
}

/* Of these algorithms only timed takes bound=, for an estimate of its own. */
static struct tp_plan plan_without_heuristic(const tacpath_search *search)
{
    const double inflation = fmax(1, search->name.bound);
    struct tp_plan plan = {.inflation = inflation, .bound = inflation};
    if (search->name.horizon > 0)
        plan.bound = INFINITY;
    if (search->name.algorithm->traits & TACPATH_TRAIT_COUNTS_STEPS)
        plan.bound = dearest_over_cheapest_step(search->field);
    return plan;
}

struct tp_plan tp_search_plan(const tacpath_search *search)
{
    const struct tp_name *name = &search->name;
    struct tp_plan plan = {.heuristic = tp_search_heuristic(search), .inflation = 1};
    if (!plan.heuristic)
        return plan_without_heuristic(search);

    plan.rate = plan.heuristic->rate(search->field);
    plan.manhattan = plan.heuristic->metric == TP_METRIC_MANHATTAN ||
                     (plan.heuristic->metric == TP_METRIC_BY_RULE &&
                      tp_field_diagonals(search->field) == TACPATH_DIAGONALS_NONE);
    const double own = own_bound(search, &plan);
    plan.bound = own;
    if (name->bound > 0 && (own == 1 || own > name->bound)) {
        plan.inflation = name->bound / own;
        plan.bound = name->bound;
    }
    if (name->algorithm->unbounded)
        plan.bound = INFINITY;
    return plan;
}

static void add_landmarks(struct tp_heuristic_context *context, size_t wanted, tacpath_point start)
{
    if (!tp_are_connected(context->field, start, context->goal))
        context->estimate = tp_estimate_landmarks_apart;
    const struct tp_landmarks *landmarks = tp_field_landmarks(context->field);
    context->distances = landmarks->table;
    context->stride = landmarks->stride;
    tp_aim_estimate(context, context->goal);
    context->symmetric = landmarks->symmetric;
    context->columns =
        tp_landmarks_that_fit(context->field, wanted) * (landmarks->symmetric ? 1 : 2);
}

struct tp_heuristic_context tp_plan_context(const tacpath_search *search,
                                            const struct tp_plan *plan)
{
    const tacpath_field *field = search->field;
    struct tp_heuristic_context context = {
        .estimate = tp_estimate_open_ground, .field = field, .goal = search->query.goal};
    if (!plan->heuristic)
        return context;

    /* Low enough for three lines across the map to fit. A lower rate keeps any bound. */
    const double highest_rate = (double)TP_MAX_ESTIMATE / 4 / (field->width + field->height);
    context.estimate = plan->heuristic->estimate;
    context.inflation = plan->inflation;
    context.straight = (tp_cost)fmin(plan->rate * plan->inflation, highest_rate);
    context.diagonal = tp_diagonal_cost(context.straight);
    context.sidestep = plan->manhattan ? context.straight : context.diagonal - context.straight;
    context.slanted = (double)context.diagonal / TP_SQRT2;
    context.callback = search->callback;
    context.callback_context = search->callback_context;
    context.own = search->name.own;
    if (tp_reads_landmarks(plan->heuristic))
        add_landmarks(&context, tp_search_landmarks(search), search->query.start);
    return context;
}

double tacpath_search_bound(const tacpath_search *search)
{
    if (tp_field_check(search->field, (struct tp_needs){0}, NULL) != TACPATH_OK)
        return NAN;
    return tp_search_plan(search).bound;
}

int64_t tacpath_search_replan_ticks(const tacpath_search *search)
{
    const struct tp_name *name = &search->name;
    if (name->replan > 0)
        return name->replan;
    return name->horizon > 1 ? name->horizon / 2 : name->horizon;
}
