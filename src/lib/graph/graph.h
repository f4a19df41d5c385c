/*
 * A graph laid over a field: waypoints at the centres of cells, joined by legs. It is the scene's
 * own, or is made from a mesh of rectangles. All of it is kept by the block, so that an edit redoes
 * only the blocks nearby, and leaves just the graph that a new field would have.
 */
#ifndef TP_GRAPH_H
#define TP_GRAPH_H

#include "lib/line/leg.h"

enum { TP_DEFAULT_SIDE = 8, TP_MAX_SIDE = TP_BLOCK_SIDE };

/* Names one of a field's graphs in struct tp_needs. It is from 1 to TP_MOST_GRAPHS. */
static inline uint16_t tp_graph_number(bool is_mesh, int32_t side)
{
    return (uint16_t)(side + (is_mesh ? TP_MAX_SIDE : 0));
}

/* The graph that the search reads, which its field has; NULL for any but navmesh and waypoints. */
const struct tp_graph *tp_graph_of(const tacpath_search *search);

struct tp_polygon {
    tacpath_area area;
    /* The area, a cell wider on each side that has no wall. So any leg within it is clear. */
    tacpath_area surround;
    double mean; /* of its cells' costs */
};

/* An edge in one direction, between the indices of two cells. */
struct tp_arc {
    uint32_t from, to;
    double cost; /* INFINITY while it is not clear */
};

/* A block's polygons, and the arcs that leave its cells. */
struct tp_patch {
    struct tp_polygon *polygons;
    size_t polygon_count, polygon_capacity;
    struct tp_arc *arcs; /* in order, and each once */
    size_t arc_count, arc_capacity;
    tacpath_area extent; /* holds all its arcs */

    /* The work that is waiting */
    bool needs_polygons, needs_arcs;
    tacpath_area changed; /* what touches these cells of the block needs a new price */
};

struct tp_graph {
    int32_t side;
    bool is_mesh;     /* an arc costs its length times a polygon's mean, not what its cells do */
    bool is_drawn;    /* it is the scene's, and has no polygons */
    uint64_t edition; /* of the scene's edges, when it was made */
    struct tp_job job;
    struct tp_patch *patches;
    /* For each cell, places within its patch. They mean nothing at a wall, or without an arc. */
    uint16_t *polygon_places;
    uint32_t *arc_places;
};

/* Where a polygon meets another. */
struct tp_portal {
    tacpath_point waypoint; /* within the polygon's surround */
    tacpath_point beyond;   /* the other polygon's: the same cell, or else one step away */
};

enum { TP_MOST_PORTALS = 4 * TP_MAX_SIDE + 4 };

struct tp_arcs {
    const struct tp_arc *first, *end;
};

/* polygons.c. Those that return a bool return false if memory ran out. */
bool tp_graph_cut_block(struct tp_graph *graph, const tacpath_field *field, size_t block);
size_t tp_graph_portals(const struct tp_graph *graph, const tacpath_field *field,
                        const struct tp_polygon *polygon, struct tp_portal *portals);

/* arcs.c. The first two add arcs, and the last makes a block's arcs ready to be priced. */
bool tp_graph_copy_edges(struct tp_graph *graph, const tacpath_field *field);
bool tp_graph_join_portals(struct tp_graph *graph, const tacpath_field *field, size_t block);
void tp_graph_order_arcs(struct tp_graph *graph, const tacpath_field *field, size_t block);

/* price.c. The first two return the work that they did, in cells. */
uint64_t tp_graph_price_polygons(struct tp_graph *graph, const tacpath_field *field, size_t block);
uint64_t tp_graph_price_arcs(struct tp_graph *graph, const tacpath_field *field, size_t block);
/* What an edge would cost. In a mesh, it must be clear. */
double tp_graph_edge_cost(const struct tp_graph *graph, const tacpath_field *field,
                          tacpath_point one, tacpath_point other);

static inline tacpath_area tp_area_between(tacpath_point one, tacpath_point other)
{
    return tp_area_join((tacpath_area){one.x, one.y, 1, 1}, (tacpath_area){other.x, other.y, 1, 1});
}

/* The cells that are in both; all zeros if there are none. */
static inline tacpath_area tp_area_shared(tacpath_area one, tacpath_area other)
{
    const int32_t x = tp_max(one.x, other.x);
    const int32_t y = tp_max(one.y, other.y);
    const tacpath_area shared = {x, y, tp_min(one.x + one.width, other.x + other.width) - x,
                                 tp_min(one.y + one.height, other.y + other.height) - y};
    return shared.width > 0 && shared.height > 0 ? shared : (tacpath_area){0};
}

static inline bool tp_areas_meet(tacpath_area one, tacpath_area other)
{
    return tp_area_shared(one, other).width > 0;
}

/* The number of the ith block that an area touches, in reading order; SIZE_MAX past the last. */
static inline size_t tp_block_under(const tacpath_field *field, tacpath_area area, int32_t i)
{
    const tacpath_area under = tp_blocks_under(area);
    if (area.width == 0 || area.height == 0 || i >= under.width * under.height)
        return SIZE_MAX;
    return (size_t)(under.y + i / under.width) * (size_t)field->prices.blocks_across +
           (size_t)(under.x + i % under.width);
}

static inline struct tp_patch *tp_patch_at(const struct tp_graph *graph, const tacpath_field *field,
                                           tacpath_point cell)
{
    return &graph
                ->patches[(uint32_t)cell.y / TP_BLOCK_SIDE * (uint32_t)field->prices.blocks_across +
                          (uint32_t)cell.x / TP_BLOCK_SIDE];
}

/* The cell is walkable. */
static inline const struct tp_polygon *tp_polygon_at(const struct tp_graph *graph,
                                                     const tacpath_field *field, tacpath_point cell)
{
    return &tp_patch_at(graph, field, cell)
                ->polygons[graph->polygon_places[tp_field_index(field, cell)]];
}

/* None unless the cell is a waypoint. */
static inline struct tp_arcs tp_arcs_from(const struct tp_graph *graph, const tacpath_field *field,
                                          tacpath_point cell)
{
    const struct tp_patch *patch = tp_patch_at(graph, field, cell);
    const size_t index = tp_field_index(field, cell);
    const size_t first = graph->arc_places[index];
    size_t end = first;
    while (end < patch->arc_count && patch->arcs[end].from == index)
        end++;
    return end > first ? (struct tp_arcs){patch->arcs + first, patch->arcs + end}
                       : (struct tp_arcs){NULL, NULL};
}

#endif
