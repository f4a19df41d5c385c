#include "graph/ruler.h"

#include <math.h>

#include "lib/map/area.h"
#include "support/unit.h"

static const double tiny = 1e-9;

static void clip(double from, double to, double centre, double *enters, double *leaves)
{
    if (from == to) {
        *leaves = from == centre ? *leaves : -1;
        return;
    }
    const double one = (centre - 0.5 - from) / (to - from);
    const double other = (centre + 0.5 - from) / (to - from);
    *enters = fmax(*enters, fmin(one, other));
    *leaves = fmin(*leaves, fmax(one, other));
}

double share_inside(tacpath_point from, tacpath_point to, tacpath_point cell)
{
    double enters = 0, leaves = 1;
    clip(from.x, to.x, cell.x, &enters, &leaves);
    clip(from.y, to.y, cell.y, &enters, &leaves);
    return fabs(leaves - enters) < tiny ? 0 : leaves - enters;
}

/* Whether the leg goes through the corner after this cell, and the rule forbids that step. */
static bool is_stopped_after(const struct oracle *oracle, tacpath_point from, tacpath_point to,
                             tacpath_point cell)
{
    const tacpath_point next = {cell.x + (to.x > from.x ? 1 : -1),
                                cell.y + (to.y > from.y ? 1 : -1)};
    const bool meets_corner = (cell.x + next.x - 2 * from.x) * (to.y - from.y) ==
                              (cell.y + next.y - 2 * from.y) * (to.x - from.x);
    if (!meets_corner || tp_same_cell(cell, to))
        return false;
    struct oracle stepper = *oracle;
    if (stepper.diagonals == TACPATH_DIAGONALS_NONE)
        stepper.diagonals = TACPATH_DIAGONALS_CLEAR;
    return isinf(oracle_step(&stepper, cell, next));
}

double leg_cost(const struct oracle *oracle, tacpath_point from, tacpath_point to)
{
    double mean = 0;
    for (int32_t y = tp_min(from.y, to.y); y <= tp_max(from.y, to.y); y++)
        for (int32_t x = tp_min(from.x, to.x); x <= tp_max(from.x, to.x); x++) {
            const double share = share_inside(from, to, (tacpath_point){x, y});
            if (share <= 0)
                continue;
            mean += share * oracle->costs[y * oracle->width + x];
            if (isinf(mean) || is_stopped_after(oracle, from, to, (tacpath_point){x, y}))
                return INFINITY;
        }
    return mean * hypot(to.x - from.x, to.y - from.y);
}

double line_cost(const struct oracle *oracle, const tacpath_point *corners, size_t count)
{
    double cost = 0;
    for (size_t i = 1; i < count; i++)
        cost += leg_cost(oracle, corners[i - 1], corners[i]);
    return cost;
}

void random_edge(tp_random *random, tacpath_map *map)
{
    const size_t count = tacpath_map_edge_count(map);
    tacpath_point one = random_cell(random, map);
    const tacpath_point other = random_cell(random, map);
    if (count > 0 && tp_random_below(random, 4) > 0)
        tacpath_map_get_edge(map, tp_random_below(random, (uint32_t)count), NULL, &one);
    if (!tp_same_cell(one, other))
        assert_int_equal(tacpath_map_set_edge(map, count, one, other, NULL), TACPATH_OK);
}
