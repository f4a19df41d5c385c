#include "map/unit_oracle.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "search/rig.h"

void random_unit_edit(tp_random *random, tacpath_map *map, const char *unit)
{
    const int32_t choice = random_between(random, 0, 5);
    if (choice < 2) {
        assert_ok(tacpath_map_set_unit_size(map, unit, random_between(random, 1, 4), NULL));
    } else if (choice < 5) {
        const char tile = "#rfm#"[random_between(random, 0, 4)];
        const tacpath_tile_kind kind = (tacpath_tile_kind)random_between(random, 0, 3);
        assert_ok(
            tacpath_map_set_unit_tile(map, unit, tile, kind, random_between(random, 0, 9), NULL));
    } else {
        const char *layer = random_between(random, 0, 1) ? "hug" : "threat";
        const double weight = random_between(random, -1, 3);
        assert_ok(tacpath_map_set_unit_weight(map, unit, layer, weight < 0 ? NAN : weight, NULL));
    }
}

static void random_door(tp_random *random, tacpath_map *map)
{
    const tacpath_area whole = tacpath_map_area(map);
    const tacpath_point corner = random_cell(random, map);
    const bool closes = random_between(random, 0, 1);
    const int32_t side = closes ? 2 : 8;
    const tacpath_area area = {corner.x, corner.y, corner.x + side <= whole.width ? side : 1,
                               corner.y + side <= whole.height ? side : 1};
    assert_ok(tacpath_map_set_closed(map, area, closes, NULL));
}

void random_unit_or_map_edit(tp_random *random, tacpath_map *map, const char *unit)
{
    const int32_t choice = random_between(random, 0, 3);
    if (choice == 0)
        random_unit_edit(random, map, unit);
    else if (choice == 1)
        random_door(random, map);
    else
        random_edit(random, map);
}

bool random_standing(tp_random *random, const struct oracle *oracle, tacpath_point *cell)
{
    for (int attempt = 0; attempt < 20; attempt++) {
        cell->x = random_between(random, 0, oracle->width - 1);
        cell->y = random_between(random, 0, oracle->height - 1);
        if (isfinite(oracle_cost(oracle, *cell)))
            return true;
    }
    return false;
}

const char *quick_algorithm(size_t index)
{
    const char *name = NULL;
    for (size_t i = 0; (name = tacpath_catalog(TACPATH_ALGORITHMS, i, TACPATH_CATALOG_NAME)); i++)
        if (strcmp(name, "ida") != 0 && index-- == 0)
            break;
    return name;
}

static bool is_on(const tacpath_map *map, tacpath_point cell)
{
    const tacpath_area whole = tacpath_map_area(map);
    return cell.x >= 0 && cell.y >= 0 && cell.x < whole.width && cell.y < whole.height;
}

static tacpath_tile_kind meaning_at(const tacpath_map *map, const char *unit, tacpath_point cell,
                                    double *terrain)
{
    char tile = 0;
    if (!is_on(map, cell) || tacpath_map_is_closed(map, cell))
        return TACPATH_TILE_WALL;
    assert_ok(tacpath_map_get_tiles(map, (tacpath_area){cell.x, cell.y, 1, 1}, &tile, NULL));
    const tacpath_tile_kind own = tacpath_map_get_unit_tile(map, unit, tile, terrain);
    return own != TACPATH_TILE_UNKNOWN ? own : tacpath_map_get_legend(map, tile, terrain, NULL);
}

static bool stands(const tacpath_map *map, const char *unit, tacpath_point cell)
{
    const int32_t size = tacpath_map_get_unit_size(map, unit);
    for (int32_t i = 0; i < size * size; i++) {
        const tacpath_point under = {cell.x - (size - 1) / 2 + i % size,
                                     cell.y - (size - 1) / 2 + i / size};
        if (meaning_at(map, unit, under, NULL) == TACPATH_TILE_WALL)
            return false;
    }
    return true;
}

static double hug_at(const tacpath_map *map, tacpath_point cell)
{
    size_t count = 0;
    const double *levels = tacpath_map_get_hug(map, &count);
    for (int32_t ring = 0; ring <= (int32_t)count; ring++)
        for (tacpath_point near = {0, cell.y - ring}; near.y <= cell.y + ring; near.y++)
            for (near.x = cell.x - ring; near.x <= cell.x + ring; near.x++)
                if (is_on(map, near) && tacpath_map_is_wall(map, near))
                    return ring > 0 ? levels[ring - 1] : 0;
    return 0;
}

/* The threats have no cones. */
static double threat_at(const tacpath_map *map, tacpath_point cell)
{
    double sum = 0, strength = 0;
    int32_t range = 0;
    for (size_t i = 0; tacpath_map_get_threat(map, i, NULL, &strength, &range); i++) {
        tacpath_point from;
        tacpath_map_threat_pose(map, i, tacpath_map_get_time(map), &from, NULL);
        const int32_t dx = cell.x - from.x, dy = cell.y - from.y;
        const double distance = floor(sqrt(dx * dx + dy * dy));
        if (distance < range && tacpath_map_sees(map, from, cell))
            sum += strength * (range - distance) / range;
    }
    return sum;
}

static double value_at(const tacpath_map *map, const char *unit, const char *layer,
                       tacpath_point cell)
{
    double value = 0;
    if (strcmp(layer, "hug") == 0)
        return hug_at(map, cell);
    if (strcmp(layer, "threat") == 0)
        return threat_at(map, cell);
    if (strcmp(layer, "terrain") == 0)
        meaning_at(map, unit, cell, &value);
    else
        assert_ok(
            tacpath_map_get_layer(map, layer, (tacpath_area){cell.x, cell.y, 1, 1}, &value, NULL));
    return value;
}

static void add_layer(struct oracle *oracle, const tacpath_map *map, const char *unit,
                      const char *layer)
{
    const int32_t width = oracle->width, count = width * oracle->height;
    double *values = oracle->best;
    double largest = 0;
    for (int32_t i = 0; i < count; i++) {
        const tacpath_point cell = {i % width, i / width};
        values[i] = isfinite(oracle->costs[i]) ? value_at(map, unit, layer, cell) : 0;
        largest = fmax(largest, fabs(values[i]));
    }
    const double own = tacpath_map_get_unit_weight(map, unit, layer);
    const double weight = isnan(own) ? tacpath_map_get_weight(map, layer) : own;
    const bool is_scaled = tacpath_map_get_switch(map, TACPATH_SWITCH_NORMALIZE) && largest > 0;
    for (int32_t i = 0; i < count; i++)
        oracle->costs[i] += weight * values[i] / (is_scaled ? largest : 1);
}

struct oracle oracle_for_unit(const tacpath_map *map, const char *unit)
{
    const tacpath_area area = tacpath_map_area(map);
    const int32_t count = area.width * area.height;
    struct oracle oracle = {area.width, area.height, tacpath_map_get_diagonals(map),
                            calloc((size_t)count, sizeof(double)),
                            calloc((size_t)count, sizeof(double))};
    if (!oracle.costs || !oracle.best)
        abort();
    for (int32_t i = 0; i < count; i++)
        oracle.costs[i] =
            stands(map, unit, (tacpath_point){i % area.width, i / area.width}) ? 1 : INFINITY;
    for (size_t layer = 0; tacpath_map_layer_name(map, layer); layer++)
        add_layer(&oracle, map, unit, tacpath_map_layer_name(map, layer));
    return oracle;
}

double oracle_cost(const struct oracle *oracle, tacpath_point cell)
{
    const bool inside =
        cell.x >= 0 && cell.y >= 0 && cell.x < oracle->width && cell.y < oracle->height;
    return inside ? oracle->costs[cell.y * oracle->width + cell.x] : INFINITY;
}

double oracle_route_cost(const struct oracle *oracle, const tacpath_point *cells, size_t count)
{
    double cost = 0;
    for (size_t i = 1; i < count; i++)
        cost += oracle_step(oracle, cells[i - 1], cells[i]);
    return cost;
}

size_t assert_outcome_suits(struct oracle *oracle, const tacpath_search *search,
                            tacpath_status status, tacpath_point start, tacpath_point goal)
{
    oracle_solve(oracle, start);
    const double best = oracle_best(oracle, goal), bound = tacpath_search_bound(search);
    assert_int_equal(status, isinf(best) ? TACPATH_NO_PATH : TACPATH_OK);
    size_t count = 0;
    const tacpath_point *route = tacpath_search_route(search, &count);
    if (!route)
        return 0;
    const double cost = oracle_route_cost(oracle, route, count);
    assert_true(isfinite(cost) && (isinf(bound) || cost <= bound * best * (1 + 1e-6)));
    assert_near(tacpath_search_cost(search), cost);
    return 1;
}
