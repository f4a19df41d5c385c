/* Showing a search's graph, to be drawn. */
#include "lib/graph/graph.h"
#include "lib/search/search.h"

struct showing {
    const tacpath_field *field;
    tacpath_area area;
    tacpath_shape_visitor visitor;
    void *context;
};

static void show(const struct showing *showing, tacpath_shape_kind kind, tacpath_point from,
                 tacpath_point to, double mean)
{
    if (tp_areas_meet(tp_area_between(from, to), showing->area))
        showing->visitor(showing->context,
                         &(tacpath_shape){kind, from, to, mean / (double)TP_UNIT});
}

static void show_polygons(const struct showing *showing, const struct tp_patch *patch)
{
    for (size_t i = 0; i < patch->polygon_count; i++) {
        const tacpath_area area = patch->polygons[i].area;
        show(showing, TACPATH_SHAPE_POLYGON, (tacpath_point){area.x, area.y},
             (tacpath_point){area.x + area.width - 1, area.y + area.height - 1},
             patch->polygons[i].mean);
    }
}

static void show_edges(const struct showing *showing, const struct tp_patch *patch)
{
    for (size_t i = 0; i < patch->arc_count; i++) {
        const struct tp_arc *arc = &patch->arcs[i];
        const tacpath_point from = tp_field_cell(showing->field, arc->from);
        const tacpath_point to = tp_field_cell(showing->field, arc->to);
        if (arc->from < arc->to)
            show(showing, TACPATH_SHAPE_EDGE, from, to, arc->cost / tp_leg_length(from, to));
    }
}

tacpath_status tacpath_search_visit_graph(const tacpath_search *search, tacpath_area area,
                                          tacpath_shape_visitor visitor, void *context,
                                          tacpath_error *error)
{
    const tacpath_field *field = search->field;
    const struct tp_graph *graph = tp_graph_of(search);
    tacpath_status status = tp_map_check_area(field->map, area, error);
    if (status == TACPATH_OK)
        status = tp_field_check(field, tp_search_needs(search), error);
    if (status != TACPATH_OK || !graph)
        return status;

    const struct showing showing = {field, area, visitor, context};
    size_t block = 0;
    for (int32_t i = 0; graph->is_mesh && (block = tp_block_under(field, area, i)) != SIZE_MAX; i++)
        show_polygons(&showing, &graph->patches[block]);
    for (block = 0; block < field->prices.block_count; block++)
        if (tp_areas_meet(graph->patches[block].extent, area))
            show_edges(&showing, &graph->patches[block]);
    return TACPATH_OK;
}
