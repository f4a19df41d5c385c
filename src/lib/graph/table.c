/*
 * A field's graphs. An edit only marks the blocks that it touches. The marked work is done when a
 * search next needs that graph, by the job that built it.
 */
#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "lib/graph/graph.h"

_Static_assert(TP_MOST_GRAPHS == 2 * TP_MAX_SIDE, "each side has a mesh and waypoints");

static void free_graph(tacpath_field *field, size_t number)
{
    struct tp_graph *graph = field->graphs[number];
    if (!graph)
        return;
    for (size_t block = 0; graph->patches && block < field->prices.block_count; block++) {
        tp_free(graph->patches[block].polygons);
        tp_free(graph->patches[block].arcs);
    }
    tp_free(graph->patches);
    tp_free(graph->polygon_places);
    tp_free(graph->arc_places);
    tp_free(graph);
    field->graphs[number] = NULL;
}

static void mark_costs(struct tp_graph *graph, const tacpath_field *field, tacpath_area area)
{
    size_t block = 0;
    for (int32_t i = 0; (block = tp_block_under(field, area, i)) != SIZE_MAX; i++) {
        tacpath_area *changed = &graph->patches[block].changed;
        *changed = tp_area_join(*changed, tp_area_shared(area, tp_block_area(field->whole, block)));
    }
}

/*
 * A block's polygons depend on the walls in and next to it. Its arcs depend on the polygons that
 * touch it, and on those that touch them.
 */
static void mark_walls(struct tp_graph *graph, const tacpath_field *field, tacpath_area area)
{
    const tacpath_area near = tp_area_widen(field->whole, area, 1);
    tacpath_area cut = {0};
    size_t block = 0;
    for (int32_t i = 0; (block = tp_block_under(field, near, i)) != SIZE_MAX; i++) {
        graph->patches[block].needs_polygons = true;
        cut = tp_area_join(cut, tp_block_area(field->whole, block));
    }
    const tacpath_area felt = tp_area_widen(field->whole, cut, graph->side + 1);
    for (int32_t i = 0; (block = tp_block_under(field, felt, i)) != SIZE_MAX; i++)
        graph->patches[block].needs_arcs = true;
    mark_costs(graph, field, cut);
}

/* No edit of the scene's edges changes a mesh. */
static uint64_t edition_of_edges(const struct tp_graph *graph, const tacpath_field *field)
{
    return graph->is_mesh ? 0 : field->map->log.anywhere.revisions[TP_CHANGE_EDGES];
}

static bool add_graph(struct tp_work *work, uint16_t number)
{
    tacpath_field *field = work->field;
    struct tp_graph *graph = field->graphs[number] = tp_allocate(1, sizeof *graph);
    if (!graph)
        return false;
    graph->is_mesh = number > TP_MAX_SIDE;
    graph->side = number - tp_graph_number(graph->is_mesh, 0);
    graph->edition = edition_of_edges(graph, field);
    graph->is_drawn = !graph->is_mesh && tacpath_map_edge_count(field->map) > 0;
    graph->patches = tp_allocate(field->prices.block_count, sizeof *graph->patches);
    graph->arc_places = tp_allocate(field->cell_count, sizeof *graph->arc_places);
    graph->polygon_places =
        tp_allocate(graph->is_drawn ? 0 : field->cell_count, sizeof *graph->polygon_places);
    if (!graph->patches || !graph->arc_places || !graph->polygon_places)
        return false;
    mark_walls(graph, field, field->whole);
    if (!graph->is_drawn)
        return true;
    /* All at once, since the map may be edited between two pieces. */
    tp_spend(work, tacpath_map_edge_count(field->map));
    return tp_graph_copy_edges(graph, field);
}

static struct tp_graph *graph_in_hand(const struct tp_work *work)
{
    return work->field->graphs[work->field->tables[TP_TABLE_GRAPHS].amount];
}

static size_t count_blocks(const tacpath_field *field)
{
    return field->prices.block_count;
}

static tacpath_status make_polygons(struct tp_work *work, size_t block)
{
    struct tp_graph *graph = graph_in_hand(work);
    if (!graph->patches[block].needs_polygons || graph->is_drawn)
        return TACPATH_OK;
    if (!tp_graph_cut_block(graph, work->field, block))
        return tp_fail_memory(work->error);
    graph->patches[block].needs_polygons = false;
    return tp_spend(work, TP_BLOCK_CELLS / 2);
}

static tacpath_status make_arcs(struct tp_work *work, size_t block)
{
    struct tp_graph *graph = graph_in_hand(work);
    if (!graph->patches[block].needs_arcs)
        return TACPATH_OK;
    if (!graph->is_drawn && !tp_graph_join_portals(graph, work->field, block))
        return tp_fail_memory(work->error);
    tp_graph_order_arcs(graph, work->field, block);
    graph->patches[block].needs_arcs = false;
    return tp_spend(work, 1 + 4 * graph->patches[block].arc_count);
}

static tacpath_status price_polygons(struct tp_work *work, size_t block)
{
    struct tp_graph *graph = graph_in_hand(work);
    return tp_spend(work, tp_graph_price_polygons(graph, work->field, block));
}

static tacpath_status price_arcs(struct tp_work *work, size_t block)
{
    return tp_spend(work, tp_graph_price_arcs(graph_in_hand(work), work->field, block));
}

static tacpath_status forget_changes(struct tp_work *work, size_t piece)
{
    (void)piece;
    for (size_t block = 0; block < count_blocks(work->field); block++)
        graph_in_hand(work)->patches[block].changed = (tacpath_area){0};
    return tp_spend(work, count_blocks(work->field) / 8);
}

static tacpath_status build(struct tp_work *work, struct tp_table_state *state)
{
    static const struct tp_stage stages[] = {
        {.count_pieces = count_blocks, .run = make_polygons},
        {.count_pieces = count_blocks, .run = make_arcs},
        {.count_pieces = count_blocks, .run = price_polygons},
        {.count_pieces = count_blocks, .run = price_arcs},
        {.run = forget_changes},
    };
    if (!graph_in_hand(work) && !add_graph(work, state->amount))
        return tp_fail_memory(work->error);
    struct tp_job *job = &graph_in_hand(work)->job;
    const tacpath_status status = tp_job_run(job, stages, TP_COUNT(stages), work);
    state->job.progress = job->progress;
    return status;
}

static void mark_changes(struct tp_graph *graph, const tacpath_field *field,
                         struct tp_cursor cursor)
{
    for (struct tp_change change; tp_log_next(&field->log, &cursor, &change);) {
        if (!graph->is_drawn &&
            (change.kind == TP_CHANGE_WALLS || change.kind == TP_CHANGE_DIAGONALS))
            mark_walls(graph, field, change.area);
        else
            mark_costs(graph, field, change.area);
        tp_job_restart(&graph->job);
    }
}

static tacpath_status repair(struct tp_work *work, struct tp_table_state *state)
{
    tacpath_field *field = work->field;
    for (size_t number = 1; number <= TP_MOST_GRAPHS; number++) {
        struct tp_graph *graph = field->graphs[number];
        if (graph && graph->edition != edition_of_edges(graph, field))
            free_graph(field, number);
        else if (graph)
            mark_changes(graph, field, state->cursor);
    }
    return TACPATH_OK;
}

static void drop(tacpath_field *field)
{
    for (size_t number = 1; number <= TP_MOST_GRAPHS; number++)
        free_graph(field, number);
}

bool tp_has_graph(const tacpath_field *field, uint16_t number)
{
    return field->graphs[number] && field->graphs[number]->job.done;
}

const struct tp_table tp_graphs_table = {build, repair, drop, .size = 1};
