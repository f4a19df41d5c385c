/* A graph's arcs, from the scene's edges or from the mesh's portals. */
#include <stdlib.h>

#include "base/array.h"
#include "lib/graph/graph.h"

static bool add_arc(struct tp_graph *graph, const tacpath_field *field, tacpath_point from,
                    tacpath_point to)
{
    if (tp_same_cell(from, to))
        return true;
    struct tp_patch *patch = tp_patch_at(graph, field, from);
    struct tp_arc *arcs =
        tp_reserve(patch->arcs, &patch->arc_capacity, patch->arc_count + 1, sizeof *arcs);
    if (!arcs)
        return false;
    patch->arcs = arcs;
    arcs[patch->arc_count++] = (struct tp_arc){.from = (uint32_t)tp_field_index(field, from),
                                               .to = (uint32_t)tp_field_index(field, to)};
    patch->extent = tp_area_join(patch->extent, tp_area_between(from, to));
    return true;
}

bool tp_graph_copy_edges(struct tp_graph *graph, const tacpath_field *field)
{
    tacpath_point one, other;
    for (size_t i = 0; tacpath_map_get_edge(field->map, i, &one, &other); i++)
        if (!add_arc(graph, field, one, other) || !add_arc(graph, field, other, one))
            return false;
    return true;
}

/* Joins each of the polygon's waypoints in the area to all its others. */
static bool join_within(struct tp_graph *graph, const tacpath_field *field,
                        const struct tp_polygon *polygon, tacpath_area area)
{
    struct tp_portal portals[TP_MOST_PORTALS];
    const size_t count = tp_graph_portals(graph, field, polygon, portals);
    for (size_t from = 0; from < count; from++)
        for (size_t to = 0; to < count && tp_area_has(area, portals[from].waypoint); to++)
            if (!add_arc(graph, field, portals[from].waypoint,
                         to == from ? portals[to].beyond : portals[to].waypoint))
                return false;
    return true;
}

bool tp_graph_join_portals(struct tp_graph *graph, const tacpath_field *field, size_t block)
{
    const tacpath_area area = tp_block_area(field->whole, block);
    const tacpath_area near = tp_area_widen(field->whole, area, 1);
    graph->patches[block].arc_count = 0;
    graph->patches[block].extent = (tacpath_area){0};
    size_t other = 0;
    for (int32_t i = 0; (other = tp_block_under(field, near, i)) != SIZE_MAX; i++) {
        const struct tp_patch *patch = &graph->patches[other];
        for (size_t place = 0; place < patch->polygon_count; place++)
            if (tp_areas_meet(patch->polygons[place].surround, area) &&
                !join_within(graph, field, &patch->polygons[place], area))
                return false;
    }
    return true;
}

static int compare_arcs(const void *first, const void *second)
{
    const struct tp_arc *one = first, *other = second;
    if (one->from != other->from)
        return one->from < other->from ? -1 : 1;
    return (one->to > other->to) - (one->to < other->to);
}

void tp_graph_order_arcs(struct tp_graph *graph, const tacpath_field *field, size_t block)
{
    struct tp_patch *patch = &graph->patches[block];
    struct tp_arc *arcs = patch->arcs;
    if (patch->arc_count == 0)
        return;
    qsort(arcs, patch->arc_count, sizeof *arcs, compare_arcs);
    size_t kept = 0;
    for (size_t i = 0; i < patch->arc_count; i++) {
        if (kept == 0 || arcs[i].from != arcs[kept - 1].from)
            graph->arc_places[arcs[i].from] = (uint32_t)kept;
        else if (arcs[i].to == arcs[kept - 1].to)
            continue;
        arcs[kept++] = arcs[i];
    }
    patch->arc_count = kept;
    patch->changed = tp_block_area(field->whole, block);
}
