#include "batch/check.h"

#include <math.h>

/* How exact the library's costs are, relatively. */
static const double COST_TOLERANCE = 1e-6;
/* Some scenarios give only two decimals. */
static const double PUBLISHED_TOLERANCE = 0.011;

bool check_bound(const result_row *row, check_fault *fault)
{
    if (row->status == ROW_NO_PATH && !isnan(row->best_cost)) {
        snprintf(fault->text, sizeof fault->text, "no path was found, but one costs %.6f",
                 row->best_cost);
        return false;
    }
    if (row->status == ROW_FOUND && isfinite(row->bound) &&
        row->cost > row->best_cost * row->bound * (1 + COST_TOLERANCE)) {
        snprintf(fault->text, sizeof fault->text,
                 "the cost %.6f breaks the bound %s, as the best is %.6f", row->cost,
                 row_format_bound(row->bound).text, row->best_cost);
        return false;
    }
    return true;
}

bool check_published(const result_row *row, check_fault *fault)
{
    if (row->status == ROW_INVALID || isnan(row->published))
        return true;
    bool same_cell = row->start.x == row->goal.x && row->start.y == row->goal.y;
    bool should_have_route = row->published > 0 || same_cell;
    if (isnan(row->best_cost)) {
        snprintf(fault->text, sizeof fault->text,
                 "there is no route, but the published length is %.6f", row->published);
        return !should_have_route;
    }
    if (!should_have_route) {
        snprintf(fault->text, sizeof fault->text,
                 "a route costs %.6f, but the scenario says that there is none", row->best_cost);
        return false;
    }
    snprintf(fault->text, sizeof fault->text,
             "the best cost is %.6f, but the published length is %.6f", row->best_cost,
             row->published);
    return fabs(row->best_cost - row->published) <= PUBLISHED_TOLERANCE;
}
