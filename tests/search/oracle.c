#include "search/oracle.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/unit.h"

static size_t count_cells(const struct oracle *oracle)
{
    return (size_t)oracle->width * (size_t)oracle->height;
}

static tacpath_point cell_at(const struct oracle *oracle, size_t index)
{
    return (tacpath_point){(int32_t)index % oracle->width, (int32_t)index / oracle->width};
}

static double hug_at(const tacpath_map *map, tacpath_point cell)
{
    const tacpath_area area = tacpath_map_area(map);
    size_t count = 0;
    const double *levels = tacpath_map_get_hug(map, &count);
    for (int32_t ring = 1; ring <= (int32_t)count; ring++)
        for (int32_t y = cell.y - ring; y <= cell.y + ring; y++)
            for (int32_t x = cell.x - ring; x <= cell.x + ring; x++)
                if (x >= 0 && y >= 0 && x < area.width && y < area.height &&
                    tacpath_map_is_wall(map, (tacpath_point){x, y}))
                    return levels[ring - 1];
    return 0;
}

static void add_layer(struct oracle *oracle, const tacpath_map *map, const tacpath_field *field,
                      const char *layer)
{
    const tacpath_area area = tacpath_map_area(map);
    double *values = oracle->best;
    if (strcmp(layer, "threat") == 0)
        assert_int_equal(tacpath_field_get_layer(field, layer, area, values, NULL), TACPATH_OK);
    else if (strcmp(layer, "hug") != 0)
        assert_int_equal(tacpath_map_get_layer(map, layer, area, values, NULL), TACPATH_OK);
    else
        for (size_t i = 0; i < count_cells(oracle); i++)
            values[i] = hug_at(map, cell_at(oracle, i));

    double largest = 0;
    for (size_t i = 0; i < count_cells(oracle); i++)
        if (isfinite(oracle->costs[i]))
            largest = fmax(largest, fabs(values[i]));
    const double divisor =
        tacpath_map_get_switch(map, TACPATH_SWITCH_NORMALIZE) && largest > 0 ? largest : 1;
    for (size_t i = 0; i < count_cells(oracle); i++)
        oracle->costs[i] += tacpath_map_get_weight(map, layer) * values[i] / divisor;
}

struct oracle oracle_new(const tacpath_map *map, const tacpath_field *field)
{
    const tacpath_area area = tacpath_map_area(map);
    struct oracle oracle = {area.width, area.height, tacpath_map_get_diagonals(map), NULL, NULL};
    oracle.costs = calloc(count_cells(&oracle), sizeof *oracle.costs);
    oracle.best = calloc(count_cells(&oracle), sizeof *oracle.best);
    if (!oracle.costs || !oracle.best)
        abort();
    for (size_t i = 0; i < count_cells(&oracle); i++)
        oracle.costs[i] = tacpath_map_is_wall(map, cell_at(&oracle, i)) ? INFINITY : 1;
    for (size_t layer = 0; tacpath_map_layer_name(map, layer); layer++)
        add_layer(&oracle, map, field, tacpath_map_layer_name(map, layer));
    return oracle;
}

void oracle_free(struct oracle *oracle)
{
    free(oracle->costs);
    free(oracle->best);
}

static double cost_at(const struct oracle *oracle, int32_t x, int32_t y)
{
    const bool inside = x >= 0 && y >= 0 && x < oracle->width && y < oracle->height;
    return inside ? oracle->costs[y * oracle->width + x] : INFINITY;
}

double oracle_step(const struct oracle *oracle, tacpath_point from, tacpath_point to)
{
    const int32_t dx = abs(to.x - from.x);
    const int32_t dy = abs(to.y - from.y);
    if (dx + dy == 1)
        return cost_at(oracle, to.x, to.y);
    if (dx != 1 || dy != 1)
        return INFINITY;
    const bool one_side = cost_at(oracle, from.x, to.y) < INFINITY;
    const bool other_side = cost_at(oracle, to.x, from.y) < INFINITY;
    const bool legal =
        oracle->diagonals == TACPATH_DIAGONALS_ALWAYS ||
        (oracle->diagonals == TACPATH_DIAGONALS_CORNER && (one_side || other_side)) ||
        (oracle->diagonals == TACPATH_DIAGONALS_CLEAR && one_side && other_side);
    return legal ? sqrt(2) * cost_at(oracle, to.x, to.y) : INFINITY;
}

void oracle_solve(struct oracle *oracle, tacpath_point start)
{
    double *best = oracle->best;
    int32_t *frontier = calloc(count_cells(oracle), sizeof *frontier);
    if (!frontier)
        abort();
    for (size_t i = 0; i < count_cells(oracle); i++)
        best[i] = INFINITY;
    frontier[0] = start.y * oracle->width + start.x;
    best[frontier[0]] = 0;

    for (size_t count = 1; count > 0;) {
        size_t least = 0;
        for (size_t i = 1; i < count; i++)
            if (best[frontier[i]] < best[frontier[least]])
                least = i;
        const int32_t index = frontier[least];
        const tacpath_point from = cell_at(oracle, (size_t)index);
        frontier[least] = frontier[--count];
        for (int32_t around = 0; around < 9; around++) {
            const tacpath_point to = {from.x + around % 3 - 1, from.y + around / 3 - 1};
            const double cost = best[index] + oracle_step(oracle, from, to);
            const int32_t next = to.y * oracle->width + to.x;
            if (isinf(cost) || cost >= best[next])
                continue;
            if (isinf(best[next]))
                frontier[count++] = next;
            best[next] = cost;
        }
    }
    free(frontier);
}

double oracle_best(const struct oracle *oracle, tacpath_point goal)
{
    return oracle->best[goal.y * oracle->width + goal.x];
}
