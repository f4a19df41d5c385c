#include "tui/draw/viewport.h"

#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "base/array.h"

/* More rows than this for one spot would take time and change nothing that can be seen. */
enum { ROWS_SAMPLED = 16, TILES = 128 };

static ground graded(ground first, int grades, double share)
{
    return (ground)((int)first + (int)fmin(grades - 1, fmax(0, ceil(share * grades) - 1)));
}

ground ground_for(const char *name, double terrain, double plain, double dearest)
{
    static const struct {
        const char *word;
        ground look;
    } words[] = {{"ice", GROUND_ICE},       {"snow", GROUND_ICE},    {"water", GROUND_WATER},
                 {"ford", GROUND_WATER},    {"river", GROUND_WATER}, {"lake", GROUND_WATER},
                 {"forest", GROUND_FOREST}, {"wood", GROUND_FOREST}, {"tree", GROUND_FOREST},
                 {"road", GROUND_ROAD},     {"bridge", GROUND_ROAD}};
    for (size_t index = 0; index < TP_COUNT(words); index++)
        if (strstr(name, words[index].word))
            return words[index].look;
    if (terrain <= plain)
        return terrain < plain ? GROUND_ROAD : GROUND_PLAIN;
    return graded(GROUND_ROUGH, 3, (terrain - plain) / (fmax(dearest, terrain) - plain));
}

ground ground_of_tile(const tacpath_map *map, char tile)
{
    double terrain = 0, plain = 0, dearest = 0;
    const char *name = "";
    for (int other = '!'; other <= '~'; other++)
        if (tacpath_map_get_legend(map, (char)other, &terrain, NULL) == TACPATH_TILE_TERRAIN)
            dearest = fmax(dearest, terrain);
    tacpath_map_get_legend(map, '.', &plain, NULL);
    const tacpath_tile_kind kind = tacpath_map_get_legend(map, tile, &terrain, &name);
    if (kind == TACPATH_TILE_TERRAIN)
        return ground_for(name, terrain, plain, dearest);
    /* Moving AI's maps name no tiles. */
    const bool is_water = *name ? ground_for(name, 0, 0, 0) == GROUND_WATER : tile == 'W';
    return kind == TACPATH_TILE_WALL && is_water ? GROUND_WATER : GROUND_PLAIN;
}

spot *viewport_spot(const viewport *self, tacpath_point cell)
{
    if (!area_holds(self->window, cell))
        return NULL;
    const tacpath_point place = {(cell.x - self->window.x) / self->grain.cells.x,
                                 (cell.y - self->window.y) / self->grain.cells.y};
    return &self->spots[area_index(self->extent, place)];
}

void viewport_mark(const viewport *self, tacpath_point cell, figure shown)
{
    spot *target = viewport_spot(self, cell);
    if (target && shown > target->figure)
        target->figure = shown;
}

void viewport_mark_line(const viewport *self, tacpath_point from, tacpath_point to, figure shown)
{
    if (same_point(from, to) || area_size(area_overlap(area_between(from, to), self->window)) == 0)
        return;
    const int32_t steps = line_steps(from, to);
    for (int32_t step = 0; step <= steps; step++) {
        spot *each = viewport_spot(self, line_point(from, to, step));
        if (each && shown > each->figure) {
            each->figure = shown;
            each->direction = line_direction(from, to);
        }
    }
}

typedef struct tile_look {
    bool is_wall;
    ground ground;
} tile_look;

/* A wall that the unit can enter, as a boat does water, is drawn as ground. */
static void look_up_tiles(const viewport *self, tile_look looks[TILES])
{
    for (int tile = 0; tile < TILES; tile++) {
        const tacpath_tile_kind kind = tacpath_map_get_legend(self->map, (char)tile, NULL, NULL);
        looks[tile].is_wall =
            kind == TACPATH_TILE_WALL &&
            (!self->pane || pane_tile_kind(self->pane, (char)tile) == TACPATH_TILE_WALL);
        looks[tile].ground =
            kind == TACPATH_TILE_UNKNOWN ? GROUND_PLAIN : ground_of_tile(self->map, (char)tile);
    }
}

static void count_row(const viewport *self, int32_t y, const char *tiles, const tile_look *looks)
{
    const int32_t across = self->grain.cells.x;
    const bool is_early = (y - self->window.y) % self->grain.cells.y <= self->grain.cells.y / 2;
    spot *each = viewport_spot(self, (tacpath_point){self->window.x, y});
    for (int32_t first = 0; first < self->window.width; first += across, each++) {
        const int32_t end = least(first + across, self->window.width);
        int32_t floor = -1;
        uint32_t walls = 0, waters = 0;
        for (int32_t x = first; x < end; x++) {
            const tile_look tile = looks[tiles[x] & (TILES - 1)];
            walls += tile.is_wall;
            waters += tile.is_wall && tile.ground == GROUND_WATER;
            floor = !tile.is_wall && (floor < 0 || x - first <= across / 2) ? x : floor;
        }
        /* The walkable cell nearest the middle speaks for the spot. */
        if (each->cells == 0 || (floor >= 0 && (is_early || each->walls == each->cells))) {
            each->cell = (tacpath_point){self->window.x + most(floor, first), y};
            each->tile = tiles[most(floor, first)];
            each->terrain = floor < 0 ? GROUND_PLAIN : looks[each->tile & (TILES - 1)].ground;
        }
        each->cells += (uint32_t)(end - first);
        each->walls += walls;
        each->waters += waters;
    }
}

static void read_tiles(const viewport *self, char *tiles)
{
    tile_look looks[TILES];
    look_up_tiles(self, looks);
    const tacpath_area window = self->window;
    const int32_t stride = divide_up(self->grain.cells.y, ROWS_SAMPLED);
    for (int32_t row = 0; row < window.height; row++) {
        if (row % self->grain.cells.y % stride != 0)
            continue;
        const tacpath_area line = {window.x, window.y + row, window.width, 1};
        tacpath_map_get_tiles(self->map, line, tiles, NULL);
        count_row(self, line.y, tiles, looks);
    }
}

/* From afar the thin features must not vanish: walls in open country, passages in rock. */
static void weigh_walls(const viewport *self)
{
    static const double average_solidity = 0.35;
    spot *const end = self->spots + area_size(self->extent);
    double walls = 1, cells = 2;
    for (const spot *each = self->spots; each < end; each++) {
        walls += each->walls;
        cells += each->cells;
    }
    const double power = fmax(0.5, fmin(4, log(average_solidity) / log(walls / cells)));
    for (spot *each = self->spots; each < end; each++)
        each->solidity = each->walls ? pow((double)each->walls / each->cells, power) : 0;
}

void viewport_set_value(viewport *self, spot *each, double value)
{
    each->value = value;
    if (isfinite(value)) {
        self->lowest = fmin(self->lowest, value);
        self->highest = fmax(self->highest, value);
    }
}

static bool is_all_wall(const spot *each)
{
    return each->walls == each->cells;
}

/* Without tiles, terrain is graded between the lowest and the highest on show. */
static void grade_values(viewport *self)
{
    spot *const end = self->spots + area_size(self->extent);
    self->lowest = INFINITY;
    self->highest = -INFINITY;
    for (spot *each = self->spots; each < end; each++) {
        double terrain = NAN;
        if (!is_all_wall(each))
            tacpath_map_get_layer(self->map, "terrain", cell_area(each->cell), &terrain, NULL);
        viewport_set_value(self, each, terrain);
    }
    for (spot *each = self->spots; each < end; each++)
        if (!is_all_wall(each))
            each->terrain = ground_for("", each->value, fmax(0, self->lowest), self->highest);
}

double viewport_layer(const viewport *self, const char *layer, tacpath_point cell)
{
    double value = NAN;
    /* The field holds only the map's own tick. At a later one, this is what a wait would meet. */
    if (self->tick > tacpath_map_get_time(self->map))
        tacpath_field_sum_route(self->field, layer, (tacpath_point[]){cell, cell}, 2,
                                self->tick - 1, &value, NULL);
    else if (layer)
        tacpath_field_get_layer(self->field, layer, cell_area(cell), &value, NULL);
    else
        tacpath_field_get_costs(self->field, cell_area(cell), &value, NULL);
    return isfinite(value) ? value : NAN;
}

static void mark_patrol(const viewport *self, size_t threat, tacpath_point home)
{
    size_t count = 0;
    const tacpath_point *stops = tacpath_map_get_patrol(self->map, threat, &count, NULL);
    for (size_t leg = 0; count > 0 && leg <= count; leg++) {
        const tacpath_point to = leg < count ? stops[leg] : home;
        viewport_mark_line(self, leg > 0 ? stops[leg - 1] : home, to, FIGURE_PATROL);
        viewport_mark(self, to, FIGURE_STOP);
    }
}

static void mark_threats(const viewport *self)
{
    tacpath_point home, cell;
    for (size_t index = 0; tacpath_map_get_threat(self->map, index, &home, NULL, NULL); index++) {
        double facing;
        int32_t cone;
        tacpath_map_threat_pose(self->map, index, self->tick, &cell, &facing);
        tacpath_map_get_cone(self->map, index, &cone, NULL, NULL);
        if (self->grain.half_rows > 1 && self->grain.cells.y == 1)
            mark_patrol(self, index, home);
        spot *each = viewport_spot(self, cell);
        if (!each)
            continue;
        each->figure = FIGURE_THREAT;
        each->direction = cone < 360
                              ? (int)(lround(facing / 45) % DIRECTIONS + DIRECTIONS) % DIRECTIONS
                              : NO_DIRECTION;
    }
}

static double strongest_threat(const tacpath_map *map)
{
    double strongest = 0, strength;
    for (size_t index = 0; tacpath_map_get_threat(map, index, NULL, &strength, NULL); index++)
        strongest = fmax(strongest, strength);
    return strongest;
}

/* The costs say it at once, whatever the unit's size. While they are stale nothing is barred. */
static bool is_barred(const viewport *self, tacpath_point cell)
{
    double cost = 0;
    tacpath_field_get_costs(self->field, cell_area(cell), &cost, NULL);
    return isinf(cost);
}

static void lay_ground(viewport *self)
{
    const double strongest = strongest_threat(self->map);
    const bool has_units = tacpath_map_unit_name(self->map, 0);
    size_t hug_levels = 0;
    const double *hug = tacpath_map_get_hug(self->map, &hug_levels);
    self->lowest = INFINITY;
    self->highest = -INFINITY;
    for (spot *each = self->spots; each < self->spots + area_size(self->extent); each++) {
        each->ground = each->terrain;
        each->direction = NO_DIRECTION;
        each->value = each->f = NAN;
        if (each->solidity > 0.7)
            each->figure = FIGURE_WALL;
        if (is_all_wall(each) || !self->field)
            continue;
        if (tacpath_map_is_closed(self->map, each->cell))
            each->figure = FIGURE_DOOR;
        else if (has_units && each->figure == FIGURE_GROUND && is_barred(self, each->cell))
            each->figure = FIGURE_BARRED;
        const double threat = strongest > 0 ? viewport_layer(self, "threat", each->cell) : 0;
        if (threat > 0)
            each->ground = graded(GROUND_THREATENED, 4, threat / strongest);
        else if (hug_levels > 0 && each->ground == GROUND_PLAIN && hug[0] > 0 &&
                 viewport_layer(self, "hug", each->cell) > hug[0] / 2)
            each->ground = GROUND_HUGGED;
        viewport_set_value(self, each, viewport_overlay(self, each->cell));
    }
}

static double heuristic_error(const pane *shown, tacpath_point cell)
{
    const sliced_search *flood = &shown->hidden[HIDDEN_TRUE_COSTS];
    double truth = NAN;
    if (flood->started && flood->outcome == TACPATH_OK)
        tacpath_search_get_scores(flood->search, TACPATH_SCORE_G, cell_area(cell), &truth, NULL);
    if (isnan(truth))
        return NAN;
    const double error = truth - pane_estimate(shown, cell);
    return fabs(error) <= 1e-6 * truth ? 0 : error;
}

double viewport_overlay(const viewport *self, tacpath_point cell)
{
    const pane *shown = self->player ? NULL : self->pane;
    switch (self->overlay) {
    case OVERLAY_COST:
        return viewport_layer(self, NULL, cell);
    case OVERLAY_TERRAIN:
        return viewport_layer(self, "terrain", cell);
    case OVERLAY_HUG:
        return viewport_layer(self, "hug", cell);
    case OVERLAY_THREAT:
        return viewport_layer(self, "threat", cell);
    case OVERLAY_ORDER:
        return shown && mirror_mark_at(&shown->mirror, cell) & MARK_EXPANDED
                   ? (double)mirror_order_at(&shown->mirror, cell)
                   : NAN;
    case OVERLAY_PARTS:
        return shown && pane_part_value(shown, TACPATH_HIERARCHY_PART, cell)
                   ? (double)pane_part_value(shown, TACPATH_HIERARCHY_DEPTH, cell)
                   : NAN;
    case OVERLAY_ERROR:
        return shown ? heuristic_error(shown, cell) : NAN;
    default:
        return NAN;
    }
}

bool viewport_fill(viewport *self)
{
    self->extent = (tacpath_area){0, 0, divide_up(self->window.width, self->grain.cells.x),
                                  divide_up(self->window.height, self->grain.cells.y)};
    self->spots = tp_allocate(area_size(self->extent), sizeof *self->spots);
    char *tiles = tp_allocate((size_t)self->window.width, 1);
    const bool has_memory = self->spots && tiles;
    if (has_memory) {
        read_tiles(self, tiles);
        weigh_walls(self);
        if (!tacpath_map_has_tiles(self->map))
            grade_values(self);
        lay_ground(self);
        mark_threats(self);
        viewport_mark(self, self->ends.start, FIGURE_START);
        viewport_mark(self, self->ends.goal, FIGURE_GOAL);
    }
    tp_free(tiles);
    return has_memory;
}

void viewport_free(viewport *self)
{
    tp_free(self->spots);
    self->spots = NULL;
}
