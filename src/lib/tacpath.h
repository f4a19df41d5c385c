/*
 * libtacpath: pathfinding on grids with terrain, wall-hugging and threat costs.
 *
 * A map holds what is there. A field prices a map for one kind of unit and owns the tables built
 * from those prices. A search finds routes on a field. Free them in the opposite order.
 *
 * There is no global state. Any number of threads may search one prepared field, each with a
 * search of its own, while nobody edits the map or prepares the field.
 *
 * A call that can fail takes an error last. It may be NULL, and is written only on failure.
 * An edit that fails changes nothing. Arrays for an area are row by row, width * height long.
 * Enumerations may gain values. See libtacpath(3).
 */
#ifndef TACPATH_H
#define TACPATH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define TACPATH_API __attribute__((visibility("default")))
#else
#define TACPATH_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Limits */

#define TACPATH_MAX_SIDE 65535
#define TACPATH_MAX_CELLS 67108864
#define TACPATH_MIN_CELL_COST 0.001
#define TACPATH_MAX_CELL_COST 1e6
#define TACPATH_MAX_ROUTE_COST 1e9
#define TACPATH_MAX_THREATS 65535
#define TACPATH_MAX_THREAT_RANGE 1024
#define TACPATH_MAX_HUG_LEVELS 64
#define TACPATH_MAX_LAYERS 32
#define TACPATH_MAX_HEURISTICS 16
#define TACPATH_MAX_CASES 1000000
#define TACPATH_MAX_EDGES 400000
#define TACPATH_MAX_UNITS 64
#define TACPATH_MAX_UNIT_SIZE 64
#define TACPATH_MAX_PATROL_STOPS 1024
#define TACPATH_MAX_PAUSE 100000
#define TACPATH_MAX_TIME 1e15

/* A budget that lets tacpath_field_prepare or tacpath_search_advance run to the end. */
#define TACPATH_UNLIMITED UINT64_MAX

/* Basics */

typedef struct tacpath_map tacpath_map;
typedef struct tacpath_field tacpath_field;
typedef struct tacpath_search tacpath_search;
typedef struct tacpath_queue tacpath_queue;

/* Column and row, from 0,0 at the top left. */
typedef struct tacpath_point {
    int32_t x, y;
} tacpath_point;

typedef struct tacpath_area {
    int32_t x, y, width, height;
} tacpath_area;

/* Failures are negative. */
typedef enum tacpath_status {
    TACPATH_OK = 0,              /* done; for a search, the route is found */
    TACPATH_IN_PROGRESS = 1,     /* the budget ran out: call again */
    TACPATH_NO_PATH = 2,         /* no route exists */
    TACPATH_ERROR_MEMORY = -1,   /* out of memory */
    TACPATH_ERROR_ARGUMENT = -2, /* a bad name, value or endpoint */
    TACPATH_ERROR_FORMAT = -3,   /* a malformed file */
    TACPATH_ERROR_LIMIT = -4,    /* past one of the limits above */
    TACPATH_ERROR_IO = -5,       /* a read or write failed */
    TACPATH_ERROR_STALE = -6     /* the field must be prepared first */
} tacpath_status;

typedef struct tacpath_error {
    tacpath_status status;
    int32_t line;      /* in the file being read, from 1; else 0 */
    char message[504]; /* UTF-8, one line, without control characters */
} tacpath_error;

typedef enum tacpath_diagonals {
    TACPATH_DIAGONALS_NONE = 0,   /* four-way movement */
    TACPATH_DIAGONALS_CLEAR = 1,  /* both cells beside the step are walkable; the default */
    TACPATH_DIAGONALS_CORNER = 2, /* at least one of them is */
    TACPATH_DIAGONALS_ALWAYS = 3
} tacpath_diagonals;

/* Such as "1.1.0". */
TACPATH_API const char *tacpath_version(void);
/* "none", "clear", "corner" or "always"; NULL for any other value. */
TACPATH_API const char *tacpath_diagonals_name(tacpath_diagonals diagonals);

/* Maps: the grid */

typedef enum tacpath_tile_kind {
    TACPATH_TILE_UNKNOWN = 0, /* not in the legend */
    TACPATH_TILE_WALL = 1,
    TACPATH_TILE_FLOOR = 2,  /* walkable, and given no value: terrain 0 */
    TACPATH_TILE_TERRAIN = 3 /* walkable, with a terrain value */
} tacpath_tile_kind;

/* A map of '.' tiles. In its legend "#@OTW" are walls and ".GS" are floor. */
TACPATH_API tacpath_map *tacpath_map_new(int32_t width, int32_t height, tacpath_error *error);
/* A map of its own with all that this one has, to be edited or to have its time moved. */
TACPATH_API tacpath_map *tacpath_map_copy(const tacpath_map *map, tacpath_error *error);
/* Like every tacpath_*_free, accepts NULL. */
TACPATH_API void tacpath_map_free(tacpath_map *map);
/* The whole map: 0, 0, its width and its height. */
TACPATH_API tacpath_area tacpath_map_area(const tacpath_map *map);

/* True off the map too. */
TACPATH_API bool tacpath_map_is_wall(const tacpath_map *map, tacpath_point cell);
/* Unless the cell is so already, gives it a wall or walkable tile: '#' or '.' where they serve. */
TACPATH_API tacpath_status tacpath_map_set_wall(tacpath_map *map, tacpath_point cell, bool wall,
                                                tacpath_error *error);

/*
 * Doors and buildings. A closed cell is an opaque wall to every unit, and keeps its tile and its
 * terrain for when it opens.
 */
TACPATH_API bool tacpath_map_is_closed(const tacpath_map *map, tacpath_point cell);
TACPATH_API tacpath_status tacpath_map_set_closed(tacpath_map *map, tacpath_area area, bool closed,
                                                  tacpath_error *error);

/*
 * A tile is a printable ASCII character other than space; the legend says what it means. A map
 * whose terrain was set cell by cell has no tiles: its cells read and write as '#' and '.'.
 */
TACPATH_API bool tacpath_map_has_tiles(const tacpath_map *map);
TACPATH_API tacpath_status tacpath_map_get_tiles(const tacpath_map *map, tacpath_area area,
                                                 char *tiles, tacpath_error *error);
TACPATH_API tacpath_status tacpath_map_set_tiles(tacpath_map *map, tacpath_area area,
                                                 const char *tiles, tacpath_error *error);
/* Here and below, a pointer to a single result may be NULL. A tile without a name has "". */
TACPATH_API tacpath_tile_kind tacpath_map_get_legend(const tacpath_map *map, char tile,
                                                     double *terrain, const char **name);
/* Terrain is above -1. A NULL name keeps the old one. A tile in use cannot become unknown. */
TACPATH_API tacpath_status tacpath_map_set_legend(tacpath_map *map, char tile,
                                                  tacpath_tile_kind kind, double terrain,
                                                  const char *name, tacpath_error *error);

/* Whether a tile hides what is behind it. Until this is set, walls do and other tiles do not. */
TACPATH_API bool tacpath_map_get_opaque(const tacpath_map *map, char tile);
TACPATH_API tacpath_status tacpath_map_set_opaque(tacpath_map *map, char tile, bool opaque,
                                                  tacpath_error *error);

/* Whether a threat at `from` would see `to`, range and cone apart. The same both ways. */
TACPATH_API bool tacpath_map_sees(const tacpath_map *map, tacpath_point from, tacpath_point to);

/* Maps: costs. A cell costs 1 + the sum of weight * layer. */

/* "terrain", "hug", "threat", then the user's layers; NULL past the last. */
TACPATH_API const char *tacpath_map_layer_name(const tacpath_map *map, size_t index);
/* Reads "terrain" or a user's layer. Hug and threat are worked out by a field. */
TACPATH_API tacpath_status tacpath_map_get_layer(const tacpath_map *map, const char *layer,
                                                 tacpath_area area, double *values,
                                                 tacpath_error *error);
/*
 * Writes a user's layer, which starts as zeros, or "terrain", which takes the map's tiles away.
 * A wall has no terrain: set the walls first.
 */
TACPATH_API tacpath_status tacpath_map_set_layer(tacpath_map *map, const char *layer,
                                                 tacpath_area area, const double *values,
                                                 tacpath_error *error);
/* NaN if the map has no such layer. */
TACPATH_API double tacpath_map_get_weight(const tacpath_map *map, const char *layer);
TACPATH_API tacpath_status tacpath_map_set_weight(tacpath_map *map, const char *layer,
                                                  double weight, tacpath_error *error);

/* Level i is the hug layer's value i + 1 cells from the nearest wall. */
TACPATH_API const double *tacpath_map_get_hug(const tacpath_map *map, size_t *count);
TACPATH_API tacpath_status tacpath_map_set_hug(tacpath_map *map, const double *levels, size_t count,
                                               tacpath_error *error);

TACPATH_API size_t tacpath_map_threat_count(const tacpath_map *map);
/* False past the last. The cell of one that patrols is its home, where it is at tick 0. */
TACPATH_API bool tacpath_map_get_threat(const tacpath_map *map, size_t index, tacpath_point *cell,
                                        double *strength, int32_t *range);
/* Moves or retunes a threat; an index equal to the count adds one. */
TACPATH_API tacpath_status tacpath_map_set_threat(tacpath_map *map, size_t index,
                                                  tacpath_point cell, double strength,
                                                  int32_t range, tacpath_error *error);
/* Later threats move down by one. */
TACPATH_API tacpath_status tacpath_map_remove_threat(tacpath_map *map, size_t index,
                                                     tacpath_error *error);

TACPATH_API tacpath_diagonals tacpath_map_get_diagonals(const tacpath_map *map);
TACPATH_API tacpath_status tacpath_map_set_diagonals(tacpath_map *map, tacpath_diagonals diagonals,
                                                     tacpath_error *error);

typedef enum tacpath_switch {
    TACPATH_SWITCH_SIGHT = 0,    /* walls hide cells from threats; on by default */
    TACPATH_SWITCH_NORMALIZE = 1 /* divide each layer by its largest magnitude; off by default */
} tacpath_switch;

TACPATH_API bool tacpath_map_get_switch(const tacpath_map *map, tacpath_switch which);
TACPATH_API tacpath_status tacpath_map_set_switch(tacpath_map *map, tacpath_switch which, bool on,
                                                  tacpath_error *error);

/* Maps: guards and time. Angles are degrees, clockwise from up. Time is in ticks, from 0. */

/* A threat sees `width` degrees about its facing, which changes by `turn` each tick. */
TACPATH_API bool tacpath_map_get_cone(const tacpath_map *map, size_t threat, int32_t *width,
                                      int32_t *facing, int32_t *turn);
TACPATH_API tacpath_status tacpath_map_set_cone(tacpath_map *map, size_t threat, int32_t width,
                                                int32_t facing, int32_t turn, tacpath_error *error);
/* The stops that it walks to before it comes home, and the ticks that it stands at each. */
TACPATH_API const tacpath_point *tacpath_map_get_patrol(const tacpath_map *map, size_t threat,
                                                        size_t *count, int32_t *pause);
/* With a count of 0 it stays at home. A threat cannot both patrol and turn. */
TACPATH_API tacpath_status tacpath_map_set_patrol(tacpath_map *map, size_t threat,
                                                  const tacpath_point *stops, size_t count,
                                                  int32_t pause, tacpath_error *error);
/*
 * Where a threat is at a tick, and the way it looks. Returns the ticks after which it repeats
 * itself: 1 if it stays as it is, and 0 past the last threat.
 */
TACPATH_API int64_t tacpath_map_threat_pose(const tacpath_map *map, size_t threat, int64_t tick,
                                            tacpath_point *cell, double *facing);
/* Whether any threat patrols or turns. */
TACPATH_API bool tacpath_map_threats_move(const tacpath_map *map);

/* Setting the time moves the threats, as an edit would. A scene does not keep it. */
TACPATH_API int64_t tacpath_map_get_time(const tacpath_map *map);
TACPATH_API tacpath_status tacpath_map_set_time(tacpath_map *map, int64_t tick,
                                                tacpath_error *error);

/*
 * Maps: kinds of unit. Setting anything of a new name adds it. A field picks one with the key
 * unit=NAME; otherwise it has the one called "default", if there is one.
 */

/* NULL past the last. */
TACPATH_API const char *tacpath_map_unit_name(const tacpath_map *map, size_t index);
/* It covers a square this wide, which must all be walkable. 0 if there is no such unit. */
TACPATH_API int32_t tacpath_map_get_unit_size(const tacpath_map *map, const char *unit);
TACPATH_API tacpath_status tacpath_map_set_unit_size(tacpath_map *map, const char *unit,
                                                     int32_t size, tacpath_error *error);
/* What a tile is to this unit. With TACPATH_TILE_UNKNOWN it follows the legend. */
TACPATH_API tacpath_tile_kind tacpath_map_get_unit_tile(const tacpath_map *map, const char *unit,
                                                        char tile, double *terrain);
TACPATH_API tacpath_status tacpath_map_set_unit_tile(tacpath_map *map, const char *unit, char tile,
                                                     tacpath_tile_kind kind, double terrain,
                                                     tacpath_error *error);
/* With NaN it follows the map's weight. */
TACPATH_API double tacpath_map_get_unit_weight(const tacpath_map *map, const char *unit,
                                               const char *layer);
TACPATH_API tacpath_status tacpath_map_set_unit_weight(tacpath_map *map, const char *unit,
                                                       const char *layer, double weight,
                                                       tacpath_error *error);
TACPATH_API tacpath_status tacpath_map_remove_unit(tacpath_map *map, const char *unit,
                                                   tacpath_error *error);

/* Maps: the edges of a graph of waypoints. An index equal to the count adds one. */

TACPATH_API size_t tacpath_map_edge_count(const tacpath_map *map);
TACPATH_API bool tacpath_map_get_edge(const tacpath_map *map, size_t index, tacpath_point *one,
                                      tacpath_point *other);
TACPATH_API tacpath_status tacpath_map_set_edge(tacpath_map *map, size_t index, tacpath_point one,
                                                tacpath_point other, tacpath_error *error);
TACPATH_API tacpath_status tacpath_map_remove_edge(tacpath_map *map, size_t index,
                                                   tacpath_error *error);

/* Maps: what a scene keeps besides. None of it makes a field stale. */

typedef enum tacpath_text {
    TACPATH_TEXT_TITLE = 0,
    TACPATH_TEXT_FIRST_SEARCH = 1, /* the name of the search to start with */
    TACPATH_TEXT_COMMENTS = 2 /* the header's comments, less their '#', each ending in a newline */
} tacpath_text;

/* "" if unset. Text is UTF-8; only comments may hold newlines. */
TACPATH_API const char *tacpath_map_get_text(const tacpath_map *map, tacpath_text which);
TACPATH_API tacpath_status tacpath_map_set_text(tacpath_map *map, tacpath_text which,
                                                const char *text, tacpath_error *error);

TACPATH_API size_t tacpath_map_case_count(const tacpath_map *map);
TACPATH_API bool tacpath_map_get_case(const tacpath_map *map, size_t index, tacpath_point *start,
                                      tacpath_point *goal);
/* An index equal to the count adds a case. Endpoints are checked by a search, not here. */
TACPATH_API tacpath_status tacpath_map_set_case(tacpath_map *map, size_t index, tacpath_point start,
                                                tacpath_point goal, tacpath_error *error);
TACPATH_API tacpath_status tacpath_map_remove_case(tacpath_map *map, size_t index,
                                                   tacpath_error *error);

/* Files. See tacpath(5). */

/* Returns the number of bytes read, 0 at the end, or -1 with errno set. */
typedef ptrdiff_t (*tacpath_reader)(void *context, void *buffer, size_t size);
/* Writes all the bytes, or returns false with errno set. */
typedef bool (*tacpath_writer)(void *context, const void *bytes, size_t size);

/*
 * Reads a scene or a Moving AI map. `overrides` is NULL, or scene header lines that apply after
 * the file's own, such as "tile A 0\ntile B 4".
 */
TACPATH_API tacpath_map *tacpath_map_read(tacpath_reader reader, void *context,
                                          const char *overrides, tacpath_error *error);
TACPATH_API tacpath_map *tacpath_map_load(const char *path, const char *overrides,
                                          tacpath_error *error);
/* Writes a scene that reads back as the same map. */
TACPATH_API tacpath_status tacpath_map_write(const tacpath_map *map, tacpath_writer writer,
                                             void *context, tacpath_error *error);

/* A row of a Moving AI scenario, valid during the visit. It may gain members at its end. */
typedef struct tacpath_scenario_row {
    const char *map;
    int32_t line, bucket, map_width, map_height;
    tacpath_point start, goal;
    double length;
} tacpath_scenario_row;

/* Any status but TACPATH_OK ends the reading and is passed on. `error` is never NULL. */
typedef tacpath_status (*tacpath_scenario_visitor)(void *context, const tacpath_scenario_row *row,
                                                   tacpath_error *error);
TACPATH_API tacpath_status tacpath_scenario_read(tacpath_reader reader, void *reader_context,
                                                 tacpath_scenario_visitor visitor,
                                                 void *visitor_context, tacpath_error *error);

/* Search names: ALGORITHM[:HEURISTIC][:KEY=VALUE]... */

typedef enum tacpath_catalog_kind {
    TACPATH_ALGORITHMS = 0,
    TACPATH_HEURISTICS = 1,
    TACPATH_KEYS = 2 /* but for the names of layers */
} tacpath_catalog_kind;

typedef enum tacpath_catalog_column {
    TACPATH_CATALOG_NAME = 0,
    TACPATH_CATALOG_PAPER_NAME = 1, /* such as "h1" or "SOAA*"; "" if the papers lack it */
    TACPATH_CATALOG_SUMMARY = 2,
    TACPATH_CATALOG_BOUND = 3 /* in words */
} tacpath_catalog_column;

/* NULL past the last. */
TACPATH_API const char *tacpath_catalog(tacpath_catalog_kind kind, size_t index,
                                        tacpath_catalog_column column);
/* Checks all that can be checked without a map: everything but the names of layers. */
TACPATH_API tacpath_status tacpath_check_name(const char *search_name, tacpath_error *error);

typedef enum tacpath_part_kind {
    TACPATH_PART_ALGORITHM = 0,
    TACPATH_PART_HEURISTIC = 1,
    TACPATH_PART_SETTING = 2, /* a key that tunes the search, such as bound= */
    TACPATH_PART_PRICING = 3  /* a key that belongs to its field: unit=, costs= or a weight */
} tacpath_part_kind;

/* Its texts point into the name and do not end in a NUL. Only a key has a value. */
typedef struct tacpath_part {
    tacpath_part_kind kind;
    const char *word, *value;
    size_t word_length, value_length;
} tacpath_part;

/*
 * Takes a name apart without checking it. False past the last part. The map may be NULL; if it has
 * a layer with a key's name, the word is that layer's weight.
 */
TACPATH_API bool tacpath_name_part(const tacpath_map *map, const char *search_name, size_t index,
                                   tacpath_part *part);

/* Fields */

/*
 * A field follows its map's weights and diagonals, but for those given to it: by the setters
 * below, or by the keys of `search_name`, as in "astar:unit=tank:threat=0". The name may be NULL.
 */
TACPATH_API tacpath_field *tacpath_field_new(const tacpath_map *map, const char *search_name,
                                             tacpath_error *error);
TACPATH_API void tacpath_field_free(tacpath_field *field);
/* Whether the field's unit and own weights are just the name's, so that it can be shared. */
TACPATH_API bool tacpath_field_suits(const tacpath_field *field, const char *search_name);
TACPATH_API tacpath_status tacpath_field_set_weight(tacpath_field *field, const char *layer,
                                                    double weight, tacpath_error *error);
TACPATH_API tacpath_status tacpath_field_set_diagonals(tacpath_field *field,
                                                       tacpath_diagonals diagonals,
                                                       tacpath_error *error);
/* Builds landmarks that outlive moves of threats and doors, and so guide less well. */
TACPATH_API void tacpath_field_set_moving_threats(tacpath_field *field, bool moving);
/*
 * Lets searches go on with the field as it was last prepared, whatever has been edited since. Their
 * routes, costs and bounds are then those of that time. It does not hold for timed.
 */
TACPATH_API void tacpath_field_allow_stale(tacpath_field *field, bool allow);

/*
 * Builds or repairs the cell costs and whatever tables `search` needs; with NULL, the costs only.
 * A unit of budget is roughly one cell's work, 5 to 50 ns; a call may overrun it. After
 * TACPATH_IN_PROGRESS you may call again, edit the map, prepare for another search, or give up.
 * It finishes whatever you edit: if edits keep spoiling its work, it overruns by more and more.
 */
TACPATH_API tacpath_status tacpath_field_prepare(tacpath_field *field, const tacpath_search *search,
                                                 uint64_t budget, tacpath_error *error);
/* From 0 to 1: how far the calls of tacpath_field_prepare for one search have got. */
TACPATH_API double tacpath_field_progress(const tacpath_field *field);

/*
 * The index of a route's first cell that the field's unit cannot stand on or step to, or `count` if
 * it is all legal. It reads the map as it is now, whether or not the field is prepared.
 */
TACPATH_API size_t tacpath_field_first_blocked(const tacpath_field *field,
                                               const tacpath_point *cells, size_t count);

/* The calls below need the costs prepared, and otherwise return TACPATH_ERROR_STALE. */

/* Cell costs. A wall, which here is any cell where the unit cannot stand, reads as INFINITY. */
TACPATH_API tacpath_status tacpath_field_get_costs(const tacpath_field *field, tacpath_area area,
                                                   double *costs, tacpath_error *error);
/* Any layer, before it is normalised and weighted; a wall reads as 0. */
TACPATH_API tacpath_status tacpath_field_get_layer(const tacpath_field *field, const char *layer,
                                                   tacpath_area area, double *values,
                                                   tacpath_error *error);
TACPATH_API tacpath_status tacpath_field_cost_range(const tacpath_field *field, double *cheapest,
                                                    double *dearest, tacpath_error *error);
/* The free cells from `cell` along `step`, such as {1, -1}, and whether a wall ends them. */
TACPATH_API tacpath_status tacpath_field_ray(const tacpath_field *field, tacpath_point cell,
                                             tacpath_point step, int32_t *length,
                                             bool *ends_at_wall, tacpath_error *error);
/* Numbers the whole map's connected regions from 1, in reading order; a wall gets 0. */
TACPATH_API tacpath_status tacpath_field_regions(const tacpath_field *field, uint32_t *regions,
                                                 tacpath_error *error);
/* The cell reachable from `start` that is nearest to `goal`. Reads the whole map. */
TACPATH_API tacpath_status tacpath_field_nearest(const tacpath_field *field, tacpath_point start,
                                                 tacpath_point goal, tacpath_point *nearest,
                                                 tacpath_error *error);

/* The search "hierarchy" divides the map into parts: cuts, and the leaves between them. */
typedef enum tacpath_hierarchy_value {
    TACPATH_HIERARCHY_PART = 0,   /* a number for the cell's part, from 1 */
    TACPATH_HIERARCHY_DEPTH = 1,  /* how many cuts lie above that part; 0 for the first cut */
    TACPATH_HIERARCHY_IS_CUT = 2, /* 1 in a cut, 0 in a leaf */
    TACPATH_HIERARCHY_REDONE = 3  /* 1 if the latest repair worked the part out again */
} tacpath_hierarchy_value;

/* The field must be prepared for that search. A wall reads as 0. */
TACPATH_API tacpath_status tacpath_field_get_hierarchy(const tacpath_field *field,
                                                       tacpath_hierarchy_value which,
                                                       tacpath_area area, uint32_t *values,
                                                       tacpath_error *error);
/* The walkable cell at or nearest to any point; TACPATH_NO_PATH if there is none. */
TACPATH_API tacpath_status tacpath_field_nearest_walkable(const tacpath_field *field,
                                                          tacpath_point cell,
                                                          tacpath_point *nearest,
                                                          tacpath_error *error);

/* In place of a tick: the map as it stands, however long the route takes. */
#define TACPATH_FROZEN (-1)

/*
 * Adds up a layer, unweighted, over the cells that a route enters, with a diagonal step counting
 * the root of 2. A NULL layer gives the cost. The route leaves its first cell at `tick`, and takes
 * a tick for each further one. A cell that is repeated is a wait; any other step must be legal.
 */
TACPATH_API tacpath_status tacpath_field_sum_route(const tacpath_field *field, const char *layer,
                                                   const tacpath_point *cells, size_t count,
                                                   int64_t tick, double *sum, tacpath_error *error);

/* Searches */

/* A NULL name gives the default, "jps". Weights in the name must be the field's own. */
TACPATH_API tacpath_search *tacpath_search_new(const tacpath_field *field, const char *name,
                                               tacpath_error *error);
TACPATH_API void tacpath_search_free(tacpath_search *search);
/* The full name, such as "astar:octile:threat=0". Writes and returns as snprintf does. */
TACPATH_API size_t tacpath_search_name(const tacpath_search *search, char *buffer, size_t size);
/*
 * A route costs at most this times the best: 1 is optimal, INFINITY promises nothing. NaN while
 * the field's costs are stale.
 */
TACPATH_API double tacpath_search_bound(const tacpath_search *search);

typedef enum tacpath_trait {
    TACPATH_TRAIT_IGNORES_G = 1,       /* it orders cells by the estimate alone */
    TACPATH_TRAIT_IGNORES_H = 2,       /* it takes no heuristic */
    TACPATH_TRAIT_SKIPS_OBSTACLES = 4, /* it skips obstacles and swamps, as the paper does */
    TACPATH_TRAIT_SKIPS_POCKETS = 8,   /* it skips pockets, dead rays and symmetric steps */
    TACPATH_TRAIT_WALL_TIPS = 16,      /* its estimate goes round the tips of walls */
    TACPATH_TRAIT_LANDMARKS = 32,      /* its estimate reads landmarks */
    TACPATH_TRAIT_TIMED = 64,      /* its route has a cell for each tick, from the map's time on */
    TACPATH_TRAIT_HIERARCHY = 128, /* it climbs the field's hierarchy from both ends */
    TACPATH_TRAIT_LEGS = 256,      /* straight legs join its nodes to their parents */
    TACPATH_TRAIT_COUNTS_STEPS = 512, /* its g and f count steps, not costs */
    TACPATH_TRAIT_BOTH_ENDS = 1024,   /* its two sides take turns, each with an open list */
    TACPATH_TRAIT_DEPTH_FIRST = 2048, /* its open list is a stack, ordered by the tie alone */
    TACPATH_TRAIT_REUSES_WORK = 4096  /* it searches from the goal, and keeps its tree */
} tacpath_trait;

/* The search's tacpath_trait values, or-ed together. */
TACPATH_API unsigned tacpath_search_traits(const tacpath_search *search);

/* The ticks for which a walking unit should follow a route before it searches again; 0 for all. */
TACPATH_API int64_t tacpath_search_replan_ticks(const tacpath_search *search);

/* Estimates the cost from `cell` to `goal`. */
typedef double (*tacpath_heuristic)(void *context, tacpath_point cell, tacpath_point goal);
/*
 * Replaces the named heuristic; NULL brings it back. You claim that an estimate is at most `bound`
 * times the true cost: 1, more, or INFINITY. Ends the query under way.
 */
TACPATH_API tacpath_status tacpath_search_set_heuristic(tacpath_search *search,
                                                        tacpath_heuristic heuristic, void *context,
                                                        double bound, tacpath_error *error);

/*
 * Estimates the cost from `cell` to `goal` on the field that is being searched. Several threads may
 * call it at once.
 */
typedef double (*tacpath_map_heuristic)(void *context, const tacpath_field *field,
                                        tacpath_point cell, tacpath_point goal);
/*
 * Names a heuristic for the searches of this map and its copies, as in "astar:mine". It claims no
 * bound. Giving a name again replaces its function: start afresh any query that uses it.
 */
TACPATH_API tacpath_status tacpath_map_name_heuristic(tacpath_map *map, const char *name,
                                                      tacpath_map_heuristic heuristic,
                                                      void *context, tacpath_error *error);

/* Starts, and advances to the end: TACPATH_OK, TACPATH_NO_PATH or a failure. */
TACPATH_API tacpath_status tacpath_search_find(tacpath_search *search, tacpath_point start,
                                               tacpath_point goal, tacpath_error *error);
/* Puts the start on the open list. Returns TACPATH_OK or a failure; either ends the last query. */
TACPATH_API tacpath_status tacpath_search_start(tacpath_search *search, tacpath_point start,
                                                tacpath_point goal, tacpath_error *error);
/* dstar-lite reuses its work while the goal stays the same. After this, it starts afresh. */
TACPATH_API void tacpath_search_forget(tacpath_search *search);

/* These four start other queries. Their answers are exact, whatever the search's name. */

/* For the cheapest route to any of the goals, which are copied. The route ends at the one found. */
TACPATH_API tacpath_status tacpath_search_start_any(tacpath_search *search, tacpath_point start,
                                                    const tacpath_point *goals, size_t count,
                                                    tacpath_error *error);
/* For the cheapest route to a cell that no threat sees. */
TACPATH_API tacpath_status tacpath_search_start_cover(tacpath_search *search, tacpath_point start,
                                                      tacpath_error *error);
/*
 * For every cell that can be reached from `start` for at most `cost`. Once it has advanced to
 * TACPATH_OK, just those cells have a g, which is their best cost from the start.
 */
TACPATH_API tacpath_status tacpath_search_start_within(tacpath_search *search, tacpath_point start,
                                                       double cost, tacpath_error *error);
/*
 * A flood outward from `goal`. Once it has advanced to TACPATH_OK, a cell's g is its best cost to
 * the goal, and its parent the next step there.
 */
TACPATH_API tacpath_status tacpath_search_start_flood(tacpath_search *search, tacpath_point goal,
                                                      tacpath_error *error);

/*
 * Makes up to `expansions` more. After the end it repeats the outcome. If the field has been
 * prepared with other costs or steps since the query started, the query starts again, even a
 * finished one.
 */
TACPATH_API tacpath_status tacpath_search_advance(tacpath_search *search, uint64_t expansions,
                                                  tacpath_error *error);

/*
 * After a query for the cells within a cost, makes the route to one of them the search's route, in
 * place of the last. TACPATH_NO_PATH for any other cell.
 */
TACPATH_API tacpath_status tacpath_search_route_to(tacpath_search *search, tacpath_point cell,
                                                   tacpath_error *error);
/*
 * Every cell from start to goal; NULL unless a route was found. It stays as it is until you start
 * the next query, even if advancing starts this one again. Its memory is held that long.
 */
TACPATH_API const tacpath_point *tacpath_search_route(const tacpath_search *search, size_t *count);
/* The route's cost, and its length without costs; NaN unless a route was found. */
TACPATH_API double tacpath_search_cost(const tacpath_search *search);
TACPATH_API double tacpath_search_length(const tacpath_search *search);
/*
 * The route as straight legs: their corners, start and goal included, and their cost. NULL unless
 * the search has TACPATH_TRAIT_LEGS or smooth=on. Valid until the query starts again.
 */
TACPATH_API const tacpath_point *tacpath_search_line(const tacpath_search *search, size_t *count,
                                                     double *cost);

typedef enum tacpath_counter {
    TACPATH_COUNT_EXPANDED = 0,  /* removals from the open list, start and goal included */
    TACPATH_COUNT_REOPENED = 1,  /* those of cells that were expanded before */
    TACPATH_COUNT_GENERATED = 2, /* insertions and improvements */
    TACPATH_COUNT_EXPOSURE = 3,  /* cells of the route entered under threat; ask before any edit */
    TACPATH_COUNT_FALLBACKS = 4, /* 1 once TACPATH_EVENT_FELL_BACK has come */
    TACPATH_COUNT_RESTARTS = 5   /* times that advancing had to start again, with the others at 0 */
} tacpath_counter;

TACPATH_API uint64_t tacpath_search_count(const tacpath_search *search, tacpath_counter counter);

/* Looking inside a search */

typedef enum tacpath_event {
    TACPATH_EVENT_EXPANDED = 0,       /* `cell` left the open list; `from` is its parent */
    TACPATH_EVENT_GENERATED = 1,      /* first reached, from `from`; the start, from itself */
    TACPATH_EVENT_IMPROVED = 2,       /* reached more cheaply, and open again if it was closed */
    TACPATH_EVENT_PUT_BACK = 3,       /* closed, and open again with the same g and parent */
    TACPATH_EVENT_FELL_BACK = 4,      /* it goes on as astar would; both points are the start */
    TACPATH_EVENT_SKIP_OBSTACLE = 5,  /* soaa-paper: a wall lies ahead of `from` */
    TACPATH_EVENT_SKIP_SWAMP = 6,     /* soaa-paper: walls on three sides. Else: in a pocket */
    TACPATH_EVENT_SKIP_DEAD_RAY = 7,  /* the ray through `cell` leads nowhere */
    TACPATH_EVENT_SKIP_SYMMETRIC = 8, /* a route that avoids `from` reaches `cell` as cheaply */
    TACPATH_EVENT_SKIP_CUT_OFF = 9,   /* the heuristic shows that `cell` has no route to the goal */
    TACPATH_EVENT_MET = 10, /* the two sides join at `cell` in a better route, of cost g */
    TACPATH_EVENT_NEW_THRESHOLD = 11,  /* ida starts from the start, to go no further than f */
    TACPATH_EVENT_SKIP_THRESHOLD = 12, /* ida: by way of `from`, the f of `cell` is too high */
    TACPATH_EVENT_RAISED = 13,   /* dstar-lite: the cell just expanded has got dearer than g */
    TACPATH_EVENT_WITHDRAWN = 14 /* dstar-lite: it left the open list without an expansion */
} tacpath_event;

/* Called once the event has taken effect. It may read the search, but not start or advance it. */
typedef void (*tacpath_observer)(void *context, tacpath_event event, tacpath_point cell,
                                 tacpath_point from);
/* NULL removes the observer. */
TACPATH_API void tacpath_search_set_observer(tacpath_search *search, tacpath_observer observer,
                                             void *context);

/*
 * What an event is about, valid during the call. It may gain members at its end. Ids count from 0
 * within a query, with gaps, and a cell may have more than one node.
 */
typedef struct tacpath_node {
    uint32_t id, from_id;
    tacpath_point cell, from;
    double g, f; /* if the node has just joined or left the open list, or the event says so */
    /* On joining: of open nodes of equal f, the least tie goes first, then the least id. */
    int64_t tie;
    int64_t tick; /* in a timed search, when the unit is in the cell; else 0 */
    int32_t side; /* 0, or 1 if it was reached from the goal */
} tacpath_node;

/* Like tacpath_observer, with more to see. A search may have one of each. */
typedef void (*tacpath_node_observer)(void *context, tacpath_event event, const tacpath_node *node);
TACPATH_API void tacpath_search_set_node_observer(tacpath_search *search,
                                                  tacpath_node_observer observer, void *context);

/*
 * These describe the latest query. All but its parents are refused while it is out of date. The
 * parents of hierarchy are lost once the field is prepared with other costs or steps.
 */

typedef enum tacpath_cell_flag {
    TACPATH_CELL_OPEN = 1,     /* on the open list */
    TACPATH_CELL_EXPANDED = 2, /* at least once */
    TACPATH_CELL_POCKET = 4    /* soaa and jps: in a pocket that this query will not enter */
} tacpath_cell_flag;

typedef enum tacpath_score {
    TACPATH_SCORE_G = 0, /* cost from the start; NaN if not reached */
    TACPATH_SCORE_H = 1, /* the estimate, for any cell; NaN at a wall, INFINITY if cut off */
    TACPATH_SCORE_F = 2  /* what orders the open list; NaN if not reached */
} tacpath_score;

/* Each cell's tacpath_cell_flag values, or-ed together. */
TACPATH_API tacpath_status tacpath_search_get_flags(const tacpath_search *search, tacpath_area area,
                                                    uint8_t *flags, tacpath_error *error);
TACPATH_API tacpath_status tacpath_search_get_scores(const tacpath_search *search,
                                                     tacpath_score score, tacpath_area area,
                                                     double *values, tacpath_error *error);
/*
 * The cell whose expansion reached `cell`; the start's is itself. False if not reached. A jump
 * from a parent goes diagonally, then straight; with no diagonals, along the row, then the column.
 */
TACPATH_API bool tacpath_search_parent(const tacpath_search *search, tacpath_point cell,
                                       tacpath_point *parent);
/*
 * What wall1 and wall2 see from `cell`: the first wall on the line to the goal, and its two tips.
 * A tip that runs off the map is -1,-1. False if the line is clear.
 */
TACPATH_API bool tacpath_search_wall_tips(const tacpath_search *search, tacpath_point cell,
                                          tacpath_point *wall, tacpath_point tips[2]);

typedef enum tacpath_shape_kind {
    TACPATH_SHAPE_POLYGON = 0, /* a rectangle, from its top left cell to its bottom right one */
    TACPATH_SHAPE_EDGE = 1     /* a leg between two waypoints, both ways */
} tacpath_shape_kind;

/* A part of a graph, valid during the visit. It may gain members at its end. */
typedef struct tacpath_shape {
    tacpath_shape_kind kind;
    tacpath_point from, to;
    double cost; /* for a unit of length; INFINITY for an edge that is not clear */
} tacpath_shape;

typedef void (*tacpath_shape_visitor)(void *context, const tacpath_shape *shape);
/*
 * Visits the polygons of navmesh, then the edges of navmesh or waypoints, whose bounding boxes meet
 * the area. Other searches have none. It needs the field prepared for the search, but no query.
 */
TACPATH_API tacpath_status tacpath_search_visit_graph(const tacpath_search *search,
                                                      tacpath_area area,
                                                      tacpath_shape_visitor visitor, void *context,
                                                      tacpath_error *error);

/* Queues: routes for many units on a map that keeps changing, within a budget for each frame */

TACPATH_API tacpath_queue *tacpath_queue_new(const tacpath_map *map, tacpath_error *error);
TACPATH_API void tacpath_queue_free(tacpath_queue *queue);
/* The queue makes a field for each name that it is given. NULL means "astar:landmarks". */
TACPATH_API const tacpath_field *tacpath_queue_field(tacpath_queue *queue, const char *search_name,
                                                     tacpath_error *error);

/* The id is yours to choose. A request replaces any of that id whose answer is not yet taken. */
TACPATH_API tacpath_status tacpath_queue_request(tacpath_queue *queue, uint64_t id,
                                                 const char *search_name, tacpath_point start,
                                                 tacpath_point goal, tacpath_error *error);
/* A request to mend a blocked route with short detours, or failing that to search afresh. */
TACPATH_API tacpath_status tacpath_queue_mend(tacpath_queue *queue, uint64_t id,
                                              const char *search_name, const tacpath_point *cells,
                                              size_t count, tacpath_error *error);
TACPATH_API void tacpath_queue_cancel(tacpath_queue *queue, uint64_t id);

/*
 * Call it once a frame. The budget is work, as for tacpath_field_prepare, or with a clock, time in
 * that clock's units. TACPATH_IN_PROGRESS means that work is left.
 */
TACPATH_API tacpath_status tacpath_queue_run(tacpath_queue *queue, uint64_t budget,
                                             tacpath_error *error);
typedef uint64_t (*tacpath_clock)(void *context);
TACPATH_API void tacpath_queue_set_clock(tacpath_queue *queue, tacpath_clock clock, void *context);

/* It may gain members at its end. */
typedef struct tacpath_answer {
    uint64_t id;
    tacpath_status status;      /* TACPATH_OK, TACPATH_NO_PATH or a failure */
    const char *message;        /* of a failure; else "" */
    const tacpath_point *cells; /* legal on the map as it was in the run that found them */
    size_t count;
    double cost;
    uint64_t waited, age; /* in frames: since the request, and since its costs were the map's */
} tacpath_answer;

/* The next answer, valid until you take another; NULL if none is ready. */
TACPATH_API const tacpath_answer *tacpath_queue_take(tacpath_queue *queue);

#ifdef __cplusplus
}
#endif

#endif
