#include "search/random_map.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/unit.h"

/* With the influence layer at its lowest and every weight at 1, the cheapest cell costs 0.001. */
static const char tiles[] = ".rfm";
static const double tile_values[] = {0, -0.749, 2, 40};

int32_t random_between(tp_random *random, int32_t least, int32_t most)
{
    return least + (int32_t)tp_random_below(random, (uint32_t)(most - least + 1));
}

static bool one_in(tp_random *random, uint32_t chances)
{
    return tp_random_below(random, chances) == 0;
}

tacpath_point random_cell(tp_random *random, const tacpath_map *map)
{
    const tacpath_area area = tacpath_map_area(map);
    const int32_t x = random_between(random, 0, area.width - 1);
    return (tacpath_point){x, random_between(random, 0, area.height - 1)};
}

bool random_walkable(tp_random *random, const tacpath_map *map, tacpath_point *cell)
{
    for (int attempt = 0; attempt < 20; attempt++) {
        *cell = random_cell(random, map);
        if (!tacpath_map_is_wall(map, *cell))
            return true;
    }
    return false;
}

static void check(tacpath_status status)
{
    assert_int_equal(status, TACPATH_OK);
}

static void paint(tp_random *random, tacpath_map *map, char tile, int32_t widest, int32_t tallest)
{
    const tacpath_area area = tacpath_map_area(map);
    const tacpath_point corner = random_cell(random, map);
    const int32_t right = corner.x + random_between(random, 1, widest);
    const int32_t bottom = corner.y + random_between(random, 1, tallest);
    for (int32_t y = corner.y; y < bottom && y < area.height; y++)
        for (int32_t x = corner.x; x < right && x < area.width; x++)
            check(tacpath_map_set_tiles(map, (tacpath_area){x, y, 1, 1}, &tile, NULL));
}

static void paint_bar(tp_random *random, tacpath_map *map)
{
    const bool upright = one_in(random, 2);
    paint(random, map, '#', upright ? 1 : 14, upright ? 14 : 1);
}

void random_threat(tp_random *random, tacpath_map *map, size_t index)
{
    const tacpath_point cell = random_cell(random, map);
    const double strength = random_between(random, 0, 40);
    if (index < tacpath_map_threat_count(map)) /* it might land on a stop of its patrol */
        check(tacpath_map_set_patrol(map, index, NULL, 0, 0, NULL));
    check(tacpath_map_set_threat(map, index, cell, strength, random_between(random, 1, 12), NULL));
}

static void set_influence(tp_random *random, tacpath_map *map, tacpath_point cell)
{
    const double value = random_between(random, -250, 5000) / 1000.0;
    check(tacpath_map_set_layer(map, "influence", (tacpath_area){cell.x, cell.y, 1, 1}, &value,
                                NULL));
}

static void set_hug(tp_random *random, tacpath_map *map)
{
    static const double levels[] = {9, 6, 3, 0, 1};
    check(tacpath_map_set_hug(map, levels, (size_t)random_between(random, 0, 5), NULL));
}

static bool is_normalized(const tacpath_map *map)
{
    return tacpath_map_get_switch(map, TACPATH_SWITCH_NORMALIZE);
}

/* Normalising can stretch a negative value to -1, so halve and quarter the layers that have any. */
static void normalize(tacpath_map *map)
{
    check(tacpath_map_set_switch(map, TACPATH_SWITCH_NORMALIZE, true, NULL));
    check(tacpath_map_set_weight(map, "terrain", 0.5, NULL));
    check(tacpath_map_set_layer(map, "influence", (tacpath_area){0, 0, 1, 1}, &(double){0}, NULL));
    check(tacpath_map_set_weight(map, "influence", 0.25, NULL));
}

static void add_costs(tp_random *random, tacpath_map *map)
{
    const tacpath_area area = tacpath_map_area(map);
    if (one_in(random, 3))
        check(tacpath_map_set_legend(map, '.', TACPATH_TILE_TERRAIN, 5, NULL, NULL));
    for (int32_t patches = random_between(random, 0, 8); patches > 0; patches--)
        paint(random, map, tiles[random_between(random, 1, 3)], 10, 10);
    if (one_in(random, 5))
        for (int32_t i = 0; i < area.width * area.height; i++)
            set_influence(random, map, (tacpath_point){i % area.width, i / area.width});
    if (one_in(random, 5))
        set_hug(random, map);
    while (one_in(random, 3))
        random_threat(random, map, tacpath_map_threat_count(map));
    if (one_in(random, 10))
        normalize(map);
}

tacpath_map *random_map(tp_random *random, int32_t longest_side)
{
    const int32_t width = one_in(random, 20) ? 1 : random_between(random, 2, longest_side);
    const int32_t height = one_in(random, 20) ? 1 : random_between(random, 2, longest_side);
    tacpath_map *map = tacpath_map_new(width, height, NULL);
    assert_non_null(map);
    for (size_t i = 1; tiles[i]; i++)
        check(tacpath_map_set_legend(map, tiles[i], TACPATH_TILE_TERRAIN, tile_values[i], NULL,
                                     NULL));
    check(tacpath_map_set_diagonals(map, (tacpath_diagonals)random_between(random, 0, 3), NULL));
    if (!one_in(random, 3))
        add_costs(random, map);

    const int32_t percent_walls = one_in(random, 2) ? random_between(random, 0, 50) : 0;
    for (int32_t walls = width * height * percent_walls / 100; walls > 0; walls--)
        paint(random, map, '#', 1, 1);
    for (int32_t bars = random_between(random, 0, 1 + width * height / 25); bars > 0; bars--)
        paint_bar(random, map);
    return map;
}

static void edit_setting(tp_random *random, tacpath_map *map)
{
    switch (random_between(random, 0, 5)) {
    case 0:
        check(
            tacpath_map_set_diagonals(map, (tacpath_diagonals)random_between(random, 0, 3), NULL));
        break;
    case 1:
        set_hug(random, map);
        break;
    case 2:
        check(tacpath_map_set_switch(map, TACPATH_SWITCH_SIGHT, one_in(random, 2), NULL));
        break;
    case 3:
        check(tacpath_map_set_weight(map, "threat", random_between(random, 0, 3), NULL));
        break;
    case 4:
        if (is_normalized(map))
            check(tacpath_map_set_switch(map, TACPATH_SWITCH_NORMALIZE, false, NULL));
        else
            normalize(map);
        break;
    default:
        check(tacpath_map_set_legend(map, 'f', TACPATH_TILE_TERRAIN, random_between(random, 0, 9),
                                     NULL, NULL));
    }
}

void random_edit(tp_random *random, tacpath_map *map)
{
    const size_t threats = tacpath_map_threat_count(map);
    switch (random_between(random, 0, 8)) {
    case 0:
        paint(random, map, '#', 1, 1);
        break;
    case 1:
        paint_bar(random, map);
        break;
    case 2:
        paint(random, map, '.', 3, 3);
        break;
    case 3:
        paint(random, map, tiles[random_between(random, 0, 3)], 12, 12);
        break;
    case 4:
    case 5:
        random_threat(random, map, (size_t)random_between(random, 0, (int32_t)threats));
        break;
    case 6:
        if (threats > 0)
            check(tacpath_map_remove_threat(map, tp_random_below(random, (uint32_t)threats), NULL));
        break;
    case 7:
        set_influence(random, map, random_cell(random, map));
        break;
    default:
        edit_setting(random, map);
    }
}

uint64_t random_rounds(uint64_t quick)
{
    const char *scale = getenv("TACPATH_TEST_SCALE");
    return quick * (scale ? strtoull(scale, NULL, 10) : 1);
}

static bool write_to_stderr(void *context, const void *bytes, size_t size)
{
    (void)context;
    return fwrite(bytes, 1, size, stderr) == size;
}

void print_map(const tacpath_map *map)
{
    check(tacpath_map_write(map, write_to_stderr, NULL, NULL));
}
