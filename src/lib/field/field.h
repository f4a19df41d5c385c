/*
 * A field as the rest of the library reads it. Arrays are indexed like the map's cells. A wall, to
 * a field, is any cell where its unit cannot stand.
 */
#ifndef TP_FIELD_H
#define TP_FIELD_H

#include "lib/field/moves.h"
#include "lib/field/tables.h"
#include "lib/field/units.h"
#include "lib/map/unit.h"

/* Over walkable cells, before weights. A least value is INFINITY where there is none. */
struct tp_layer_range {
    double least, least_nonzero, magnitude;
};

struct tp_cost_range {
    tp_cost cheapest, dearest;
    double total; /* in units */
    size_t walkable;
};

struct tp_block {
    unsigned marks;      /* see blocks.h */
    tacpath_area recast; /* the part in which threats may have changed, if it is so marked */
    struct tp_cost_range costs;
};

struct tp_prices {
    struct tp_job job;
    tp_cost *cost_memory;
    tp_cost *cost;       /* 0 at a wall, and in a margin before the first cell and after the last */
    uint8_t *neighbours; /* the directions of walkable ones */
    uint8_t *wall_distance; /* 0 at a wall; else to the map's, as far as there are hug levels */
    uint8_t *ground;        /* see sight.h */
    struct tp_unit unit;    /* as it was when the round began */
    double *threat;         /* NULL until there is a threat; read it with tp_threats_read */
    struct tp_threats *threats;

    int32_t blocks_across;
    size_t block_count;
    unsigned marks; /* all that any block may have */
    struct tp_block *blocks;
    struct tp_patch *patches;            /* see ranges.c */
    struct tp_layer_range *block_layers; /* layer_count for each block */
    size_t layer_count;

    struct tp_layer_range layers[TACPATH_MAX_LAYERS];
    double weights[TACPATH_MAX_LAYERS];  /* as they were when the round began */
    double divisors[TACPATH_MAX_LAYERS]; /* 1 unless the map is normalised */
    /* What terrain adds to a cost for each of the map's bytes, and hug for each wall_distance. */
    double by_tile[UINT8_MAX + 1], by_distance[UINT8_MAX + 1];
    struct tp_cost_range range;
};

struct tp_rays {
    uint8_t (*lengths)[TP_DIRECTIONS];
    size_t repairs; /* cells mended so far in this round */
};

enum tp_axis { TP_COLUMNS, TP_ROWS, TP_AXES };

struct tp_signpost {
    uint8_t jumps[TP_DIRECTIONS];
};

struct tp_jumps {
    struct tp_signpost *signposts;
    uint8_t *mixed; /* the directions that lead to, or just past, a neighbour of another cost */
};

struct tp_pockets {
    struct tp_job jobs[TP_AXES];
    struct tp_run *runs[TP_AXES];
    uint32_t (*cell_runs)[TP_AXES];
    uint32_t mainland[TP_AXES]; /* one of its runs: see pockets.h */
    uint8_t *off_mainland;      /* a bit for each cell */
    size_t mean_run;            /* the length of those along rows */
    struct tp_pocket_builder *builder;
};

struct tp_regions {
    uint32_t *numbers; /* 0 at a wall; else equal just where cells are connected */
    uint32_t count;
    bool is_half_numbered;
};

struct tp_landmarks {
    uint64_t edition; /* rises with every rebuild */
    size_t stride;    /* distances for each cell */
    bool symmetric;   /* costs were equal, so one distance serves both ways */
    int64_t *table;   /* for each landmark: the distance from it, then minus the distance to it */
    struct tp_landmark_builder *builder;
};

struct tp_progress {
    struct tp_needs needs; /* what it is progress towards */
    double latest, before_round;
};

struct tacpath_field {
    const tacpath_map *map;
    tacpath_area whole;
    int32_t width, height;
    size_t cell_count;
    ptrdiff_t offsets[TP_DIRECTIONS];

    char unit[TP_LAYER_NAME_SIZE];          /* "" if it names none */
    double own_weights[TACPATH_MAX_LAYERS]; /* NaN where it follows the unit and the map */
    bool costs_off;                         /* a layer without an own weight has 0 */
    bool has_own_diagonals;
    bool moving_threats;
    bool allows_stale;
    tacpath_diagonals own_diagonals;
    tacpath_field *calm;          /* see calm.c */
    const tacpath_field *calm_of; /* in a calm field, the one that owns it */

    struct tp_cursor map_cursor;
    bool has_new_weights;
    uint64_t edition;       /* rises with every round */
    uint64_t world_edition; /* rises with every round that takes in more than the time */
    struct tp_progress progress;
    unsigned rounds;                  /* begun since the costs last caught up with the map */
    enum tp_table_id tables_repaired; /* those before this one, in the latest round */
    struct tp_table_state tables[TP_TABLES];

    struct tp_moves moves;
    struct tp_prices prices;
    struct tp_rays rays;
    struct tp_jumps jumps;
    struct tp_pockets pockets;
    struct tp_regions regions;
    struct tp_landmarks landmarks;
    struct tp_hierarchy *hierarchy;
    struct tp_timetable *timetable;
    struct tp_graph *graphs[TP_MOST_GRAPHS + 1]; /* by their numbers, from 1 */
    struct tp_log log;                           /* of every change that a route could notice */
};

tacpath_field *tp_field_new(const tacpath_map *map, tacpath_error *error);
double tp_field_weight(const tacpath_field *field, size_t layer);
void tp_field_set_weight(tacpath_field *field, size_t layer, double weight);
/* The rule that searches follow, and the one that the next round will take in. */
tacpath_diagonals tp_field_diagonals(const tacpath_field *field);
tacpath_diagonals tp_field_next_diagonals(const tacpath_field *field);

/* Whether anything has changed since the latest round began, and whether that round has ended. */
bool tp_field_has_edits(const tacpath_field *field);
bool tp_field_has_prices(const tacpath_field *field);

tacpath_status tp_field_prepare(tacpath_field *field, struct tp_needs needs, uint64_t budget,
                                tacpath_error *error);
/* The same, from a budget that is already in use. */
tacpath_status tp_field_work(struct tp_work *work, struct tp_needs needs);
/*
 * TACPATH_ERROR_STALE unless the costs and those tables are ready. If the field allows it, the map
 * may have moved on since, so what follows this check must not read the map's cells or threats.
 */
tacpath_status tp_field_check(const tacpath_field *field, struct tp_needs needs,
                              tacpath_error *error);
/* For those that do read them. */
tacpath_status tp_field_check_current(const tacpath_field *field, tacpath_error *error);
tacpath_status tp_refuse_stale_timed(tacpath_status status, tacpath_error *error);
/* `role` names the cell in the message: "start" or "goal". */
tacpath_status tp_field_check_cell(const tacpath_field *field, tacpath_point cell, const char *role,
                                   tacpath_error *error);

/* The number of pieces in a stage that goes row by row. */
size_t tp_field_rows(const tacpath_field *field);

/* The room before and after an array that lets every cell's eight neighbours be read. */
static inline size_t tp_field_margin(const tacpath_field *field)
{
    return (size_t)field->width + 1;
}

static inline size_t tp_field_index(const tacpath_field *field, tacpath_point cell)
{
    return (size_t)cell.y * (size_t)field->width + (size_t)cell.x;
}

static inline tacpath_point tp_field_cell(const tacpath_field *field, size_t index)
{
    return (tacpath_point){(int32_t)((uint32_t)index % (uint32_t)field->width),
                           (int32_t)((uint32_t)index / (uint32_t)field->width)};
}

static inline size_t tp_field_step(const tacpath_field *field, size_t index, unsigned direction,
                                   int32_t steps)
{
    return index + (size_t)(field->offsets[direction] * steps);
}

static inline bool tp_field_is_wall(const tacpath_field *field, size_t index)
{
    return field->prices.wall_distance[index] == 0;
}

static inline unsigned tp_field_legal_steps(const tacpath_field *field, size_t index)
{
    return field->moves.legal[field->prices.neighbours[index]];
}

/* Both cells are on the map. A step to the same cell is a wait. */
static inline bool tp_field_can_step(const tacpath_field *field, tacpath_point from,
                                     tacpath_point to)
{
    const unsigned direction = tp_direction_of(to.x - from.x, to.y - from.y);
    return tp_same_cell(from, to) ||
           (tp_same_cell(tp_move(from, direction, 1), to) &&
            tp_has_direction(tp_field_legal_steps(field, tp_field_index(field, from)), direction));
}

static inline bool tp_is_diagonal(tacpath_point from, tacpath_point to)
{
    return (from.x != to.x) & (from.y != to.y);
}

/* Of a step or a wait that ends in a cell of this cost. */
static inline tp_cost tp_cost_between(tp_cost entered, tacpath_point from, tacpath_point to)
{
    return tp_is_diagonal(from, to) ? tp_diagonal_cost(entered) : entered;
}

static inline tp_cost tp_cost_along(tp_cost entered, unsigned direction)
{
    return direction % 2 ? tp_diagonal_cost(entered) : entered;
}

static inline bool tp_field_is_uniform(const tacpath_field *field)
{
    return field->prices.range.cheapest == field->prices.range.dearest;
}

#endif
