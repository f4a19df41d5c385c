/* What polygons and edges cost. */
#include "lib/graph/graph.h"

static double mean_cost(const tacpath_field *field, tacpath_area area)
{
    tp_cost sum = 0;
    for (tacpath_point cell = {0, area.y}; cell.y < area.y + area.height; cell.y++)
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
            sum += field->prices.cost[tp_field_index(field, cell)];
    return (double)sum / (double)tp_area_cells(area);
}

uint64_t tp_graph_price_polygons(struct tp_graph *graph, const tacpath_field *field, size_t block)
{
    struct tp_patch *patch = &graph->patches[block];
    const tacpath_area changed = patch->changed;
    uint64_t work = 0;
    for (size_t i = 0; changed.width > 0 && i < patch->polygon_count; i++) {
        struct tp_polygon *polygon = &patch->polygons[i];
        if (!tp_areas_meet(polygon->area, changed))
            continue;
        polygon->mean = mean_cost(field, polygon->area);
        patch->changed = tp_area_join(patch->changed, polygon->area);
        work += 1 + tp_area_cells(polygon->area) / 8;
    }
    return work;
}

double tp_graph_edge_cost(const struct tp_graph *graph, const tacpath_field *field,
                          tacpath_point one, tacpath_point other)
{
    if (!graph->is_mesh)
        return tp_leg_cost(field, one, other);
    /* The middle is rounded towards the same end either way, and the edge crosses that cell. */
    const bool is_first = tp_field_index(field, one) < tp_field_index(field, other);
    const tacpath_point from = is_first ? one : other, to = is_first ? other : one;
    const tacpath_point middle = {from.x + (to.x - from.x) / 2, from.y + (to.y - from.y) / 2};
    return tp_leg_length(from, to) * tp_polygon_at(graph, field, middle)->mean;
}

uint64_t tp_graph_price_arcs(struct tp_graph *graph, const tacpath_field *field, size_t block)
{
    struct tp_patch *patch = &graph->patches[block];
    tacpath_area changed = {0};
    size_t other = 0;
    int32_t looked = 0;
    for (; (other = tp_block_under(field, patch->extent, looked)) != SIZE_MAX; looked++)
        if (tp_areas_meet(graph->patches[other].changed, patch->extent))
            changed = tp_area_join(changed, graph->patches[other].changed);

    uint64_t work = (uint64_t)looked / 16;
    for (size_t i = 0; changed.width > 0 && i < patch->arc_count; i++) {
        struct tp_arc *arc = &patch->arcs[i];
        const tacpath_point from = tp_field_cell(field, arc->from),
                            to = tp_field_cell(field, arc->to);
        const tacpath_area span = tp_area_between(from, to);
        if (!tp_areas_meet(span, changed))
            continue;
        arc->cost = tp_graph_edge_cost(graph, field, from, to);
        work += 1 + (uint64_t)tp_max(span.width, span.height) / 8;
    }
    return work;
}
