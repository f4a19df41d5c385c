/* From a search's name to what it does on this field: its scale, its bound and its tables. */
#include <math.h>

#include "lib/field/landmarks.h"
#include "lib/search/search.h"

const struct tp_heuristic *tp_search_heuristic(const tacpath_search *search)
{
    if (search->name.algorithm->ignores_h)
        return NULL;
    if (search->callback)
        return tp_custom_heuristic();
    if (search->name.heuristic)
        return search->name.heuristic;
    return tp_default_heuristic(tp_field_diagonals(search->field));
}

struct tp_needs tp_search_needs(const tacpath_search *search)
{
    const struct tp_heuristic *heuristic = tp_search_heuristic(search);
    const enum tp_rule rule = search->name.algorithm->rule;
    struct tp_needs needs = {.rays = rule == TP_RULE_PAPER,
                             .signposts = rule == TP_RULE_PRUNED || rule == TP_RULE_JUMPS};
    if (heuristic && heuristic->uses_landmarks)
        needs.landmarks =
            search->name.landmarks > 0 ? search->name.landmarks : TP_DEFAULT_LANDMARKS;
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

static enum tp_revisit choose_revisit(const struct tp_algorithm *algorithm,
                                      const struct tp_heuristic *heuristic, bool overestimates)
{
    if (algorithm->ignores_g)
        return TP_REVISIT_IGNORE;
    if (heuristic->inconsistent)
        return TP_REVISIT_REOPEN;
    if (algorithm->rule == TP_RULE_PAPER)
        return TP_REVISIT_IGNORE;
    if (!overestimates)
        return TP_REVISIT_IMPOSSIBLE;
    return algorithm->rule == TP_RULE_ALL ? TP_REVISIT_IGNORE : TP_REVISIT_ADD_TURNS;
}

struct tp_plan tp_search_plan(const tacpath_search *search)
{
    const struct tp_name *name = &search->name;
    struct tp_plan plan = {.heuristic = tp_search_heuristic(search), .inflation = 1, .bound = 1};
    if (!plan.heuristic)
        return plan;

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
    plan.revisit = choose_revisit(name->algorithm, plan.heuristic, plan.bound > 1);
    if (name->algorithm->unbounded)
        plan.bound = INFINITY;
    return plan;
}

static void add_landmarks(struct tp_guide *guide, size_t wanted)
{
    const struct tp_landmarks *landmarks = tp_field_landmarks(guide->field);
    guide->distances = landmarks->table;
    guide->stride = landmarks->stride;
    guide->goal_distances =
        landmarks->table + tp_field_index(guide->field, guide->goal) * landmarks->stride;
    guide->symmetric = landmarks->symmetric;
    guide->columns = tp_landmarks_that_fit(guide->field, wanted) * (landmarks->symmetric ? 1 : 2);
}

struct tp_guide tp_plan_guide(const tacpath_search *search, const struct tp_plan *plan,
                              tacpath_point goal)
{
    const tacpath_field *field = search->field;
    struct tp_guide guide = {.estimate = tp_estimate_open_ground, .field = field, .goal = goal};
    if (!plan->heuristic)
        return guide;

    /* Low enough for three lines across the map to fit. A lower rate keeps any bound. */
    const double highest_rate = (double)TP_MAX_ESTIMATE / 4 / (field->width + field->height);
    guide.estimate = plan->heuristic->estimate;
    guide.inflation = plan->inflation;
    guide.straight = (tp_cost)fmin(plan->rate * plan->inflation, highest_rate);
    guide.diagonal = tp_diagonal_cost(guide.straight);
    guide.sidestep = plan->manhattan ? guide.straight : guide.diagonal - guide.straight;
    guide.slanted = (double)guide.diagonal / TP_SQRT2;
    guide.jumps = search->name.algorithm->rule == TP_RULE_JUMPS;
    guide.callback = search->callback;
    guide.context = search->callback_context;
    if (plan->heuristic->uses_landmarks)
        add_landmarks(&guide, tp_search_needs(search).landmarks);
    return guide;
}

double tacpath_search_bound(const tacpath_search *search)
{
    if (tp_field_check(search->field, (struct tp_needs){0}, NULL) != TACPATH_OK)
        return NAN;
    return tp_search_plan(search).bound;
}
