/* Searching for the nearest of several goals, or for the nearest cover. */
#include "lib/search/grid/grid.h"

/* Each estimate looks at every goal. With more, one is seldom so far that it pays. */
enum { MOST_GUIDING_GOALS = 32 };

static tp_cost estimate_nearest(const struct tp_heuristic_context *context, tacpath_point cell)
{
    struct tp_heuristic_context aimed = *context;
    tp_cost least = TP_CUT_OFF;
    for (size_t i = 0; i < context->goal_count; i++) {
        aimed.goal = context->goals[i];
        const tp_cost estimate = tp_open_ground(&aimed, cell);
        least = estimate < least ? estimate : least;
    }
    return least;
}

void tp_grid_aim_at_goals(struct tp_grid *grid)
{
    const struct tp_goals *goals = &grid->search->goals;
    if (goals->count > MOST_GUIDING_GOALS)
        return;
    const struct tp_plan plan = {.heuristic = tp_default_heuristic(grid->field->moves.diagonals),
                                 .rate = tp_rate_cheapest(grid->field),
                                 .inflation = 1,
                                 .manhattan =
                                     grid->field->moves.diagonals == TACPATH_DIAGONALS_NONE};
    grid->context = tp_plan_context(grid->search, &plan);
    grid->context.estimate = estimate_nearest;
    grid->context.goals = goals->cells;
    grid->context.goal_count = goals->count;
}

bool tp_grid_finds_goal(struct tp_grid *grid, tacpath_point cell)
{
    const bool is_goal = tp_is_goal(grid->search, cell);
    if (is_goal)
        grid->query->goal = cell;
    return is_goal;
}
