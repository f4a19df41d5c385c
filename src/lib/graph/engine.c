/* The seeker's loop, and what it shows of its nodes. */
#include <string.h>

#include "base/alloc.h"
#include "lib/field/prices.h"
#include "lib/graph/seeker.h"

static void free_seeker(void *state)
{
    struct tp_seeker *seeker = state;
    tp_open_release(&seeker->open);
    tp_free(seeker->visits);
    tp_free(seeker);
}

static void *create(tacpath_search *search)
{
    struct tp_seeker *seeker = tp_allocate(1, sizeof *seeker);
    if (!seeker)
        return NULL;
    seeker->search = search;
    seeker->field = search->field;
    seeker->visits = tp_allocate(search->field->cell_count, sizeof *seeker->visits);
    if (seeker->visits && tp_open_init(&seeker->open))
        return seeker;
    free_seeker(seeker);
    return NULL;
}

static uint16_t graph_wanted(const struct tp_name *name)
{
    const enum tp_graph_kind kind = name->algorithm->graph;
    if (kind == TP_GRAPH_NONE)
        return 0;
    return tp_graph_number(kind == TP_GRAPH_MESH, name->side > 0 ? name->side : TP_DEFAULT_SIDE);
}

static struct tp_needs needs(const struct tp_name *name)
{
    return (struct tp_needs){.amounts[TP_TABLE_GRAPHS] = graph_wanted(name)};
}

const struct tp_graph *tp_graph_of(const tacpath_search *search)
{
    return search->field->graphs[graph_wanted(&search->name)];
}

/* An edit of the scene's edges changes its graph, and no cost. */
static uint64_t edition(const tacpath_search *search)
{
    return tp_graph_of(search) ? tp_graph_of(search)->edition : 0;
}

static tp_cost estimate(const struct tp_seeker *seeker, tacpath_point cell)
{
    return seeker->context.estimate(&seeker->context, cell);
}

static tp_cost priority(const struct tp_seeker *seeker, size_t node, tp_cost h)
{
    return tp_to_estimate(seeker->visits[node].g) + h;
}

static uint8_t flags(const void *state, tacpath_point cell)
{
    const struct tp_seeker *seeker = state;
    return (uint8_t)tp_seeker_flags(seeker, tp_field_index(seeker->field, cell));
}

static double score(const void *state, tacpath_score which, tacpath_point cell)
{
    const struct tp_seeker *seeker = state;
    const size_t node = tp_field_index(seeker->field, cell);
    if (which != TACPATH_SCORE_H && !flags(seeker, cell))
        return NAN;
    if (which == TACPATH_SCORE_G)
        return seeker->visits[node].g / (double)TP_UNIT;
    const tp_cost h = estimate(seeker, cell);
    if (h == TP_CUT_OFF)
        return INFINITY;
    return tp_cost_value(which == TACPATH_SCORE_H ? h : priority(seeker, node, h));
}

static bool parent_of(const void *state, tacpath_point cell, tacpath_point *parent)
{
    const struct tp_seeker *seeker = state;
    const tacpath_field *field = seeker->field;
    if (!flags(seeker, cell))
        return false;
    *parent = tp_field_cell(field, seeker->visits[tp_field_index(field, cell)].parent);
    return true;
}

static void tell_observers(const struct tp_seeker *seeker, tacpath_event event, uint32_t id,
                           uint32_t from)
{
    tacpath_node node = {.id = id,
                         .from_id = from,
                         .cell = tp_field_cell(seeker->field, id),
                         .from = tp_field_cell(seeker->field, from),
                         .g = NAN,
                         .f = NAN,
                         .tie = -(int64_t)seeker->counts.generated};
    if (seeker->search->node_observer && event <= TACPATH_EVENT_PUT_BACK) {
        node.g = score(seeker, TACPATH_SCORE_G, node.cell);
        node.f = score(seeker, TACPATH_SCORE_F, node.cell);
    }
    tp_search_notify(seeker->search, event, &node);
}

TP_INLINE void notify(const struct tp_seeker *seeker, tacpath_event event, uint32_t node,
                      uint32_t from)
{
    if (tp_is_observed(seeker->search))
        tell_observers(seeker, event, node, from);
}

TP_INLINE void enqueue(struct tp_seeker *seeker, uint32_t node, tp_cost h)
{
    seeker->counts.generated++;
    tp_open_push(&seeker->open, priority(seeker, node, h), node);
}

/*
 * A graph is larger than the caches, and waiting for it was a third of a search's time. A waypoint
 * that is reached will soon be expanded. So this asks for its first arcs, and for the far ends of
 * those that it asked for last time, which have come by now.
 */
static void fetch_ahead(struct tp_seeker *seeker, uint32_t node, tacpath_point cell)
{
    enum { ARCS = 8 };
    const struct tp_graph *graph = seeker->graph;
    for (size_t i = 0; seeker->fetching && i < ARCS; i++) {
        tp_prefetch(&seeker->visits[seeker->fetching[i].to]);
        tp_prefetch(&graph->arc_places[seeker->fetching[i].to]);
    }
    const struct tp_patch *patch = tp_patch_at(graph, seeker->field, cell);
    const size_t first = graph->arc_places[node];
    seeker->fetching = first + ARCS <= patch->arc_count ? patch->arcs + first : NULL;
    if (!seeker->fetching)
        return;
    tp_prefetch(seeker->fetching);
    tp_prefetch(seeker->fetching + ARCS / 2);
    tp_prefetch(seeker->fetching + ARCS - 1);
}

void tp_seeker_improve(struct tp_seeker *seeker, uint32_t node, uint32_t parent, double g)
{
    const tacpath_point cell = tp_field_cell(seeker->field, node);
    if (seeker->graph)
        fetch_ahead(seeker, node, cell);
    const tp_cost h = estimate(seeker, cell);
    if (h == TP_CUT_OFF && node != seeker->start) {
        notify(seeker, TACPATH_EVENT_SKIP_CUT_OFF, node, parent);
        return;
    }
    const uint32_t before = tp_seeker_flags(seeker, node);
    seeker->visits[node] = (struct tp_visit){g, parent, seeker->stamp | before | TACPATH_CELL_OPEN};
    enqueue(seeker, node, h);
    notify(seeker, before ? TACPATH_EVENT_IMPROVED : TACPATH_EVENT_GENERATED, node, parent);
}

void tp_seeker_put_back(struct tp_seeker *seeker, uint32_t node)
{
    if (tp_seeker_flags(seeker, node) != TACPATH_CELL_EXPANDED)
        return;
    seeker->visits[node].mark |= TACPATH_CELL_OPEN;
    enqueue(seeker, node, estimate(seeker, tp_field_cell(seeker->field, node)));
    notify(seeker, TACPATH_EVENT_PUT_BACK, node, node);
}

static tacpath_status start(void *state, const struct tp_plan *plan)
{
    struct tp_seeker *seeker = state;
    const tacpath_field *field = seeker->field;
    struct tp_query *query = &seeker->search->query;
    seeker->counts = (struct tp_counts){0};
    query->counts = &seeker->counts;
    seeker->start = (uint32_t)tp_field_index(field, query->start);
    seeker->goal = (uint32_t)tp_field_index(field, query->goal);
    seeker->passed_limit = false;
    seeker->fetching = NULL;
    seeker->context = tp_plan_context(seeker->search, plan);
    const struct tp_graph *graph = seeker->graph = tp_graph_of(seeker->search);
    seeker->context.jumps = graph != NULL;
    if (graph && !graph->is_drawn)
        seeker->goal_surround = tp_polygon_at(graph, field, query->goal)->surround;

    seeker->stamp += TP_VISIT_FLAGS + 1;
    if (seeker->stamp == 0) { /* after a billion queries */
        memset(seeker->visits, 0, field->cell_count * sizeof *seeker->visits);
        seeker->stamp = TP_VISIT_FLAGS + 1;
    }
    tp_open_reset(&seeker->open, estimate(seeker, query->start),
                  tp_prices_usual_rise(field) * (tp_cost)(graph ? graph->side : 1));
    tp_seeker_improve(seeker, seeker->start, seeker->start, 0);
    return seeker->open.out_of_memory ? TACPATH_ERROR_MEMORY : TACPATH_OK;
}

/* Takes the best open node off the list, past any stale entries. False if there is none. */
static bool close_next(struct tp_seeker *seeker, uint32_t *node)
{
    for (struct tp_open_entry entry; tp_open_pop(&seeker->open, &entry);) {
        struct tp_visit *visit = &seeker->visits[entry.cell];
        if (!(visit->mark & TACPATH_CELL_OPEN))
            continue;
        if (visit->g > (double)TP_MAX_ROUTE_COST) {
            seeker->passed_limit = true;
            continue;
        }
        seeker->counts.expanded++;
        seeker->counts.reopened += (visit->mark & TACPATH_CELL_EXPANDED) != 0;
        visit->mark = seeker->stamp | TACPATH_CELL_EXPANDED;
        notify(seeker, TACPATH_EVENT_EXPANDED, entry.cell, visit->parent);
        *node = entry.cell;
        return true;
    }
    return false;
}

/* Only the scene's own graph can fail to connect what the grid does. */
static bool fall_back(struct tp_seeker *seeker)
{
    if (!seeker->graph || !seeker->graph->is_drawn || seeker->counts.fell_back)
        return false;
    seeker->counts.fell_back = true;
    notify(seeker, TACPATH_EVENT_FELL_BACK, seeker->start, seeker->start);
    tp_seeker_fall_back(seeker);
    return true;
}

static tacpath_status run(struct tp_seeker *seeker, uint64_t expansions)
{
    for (; expansions > 0; expansions--) {
        uint32_t node = 0;
        while (!close_next(seeker, &node))
            if (!fall_back(seeker))
                return seeker->passed_limit ? TACPATH_ERROR_LIMIT : TACPATH_NO_PATH;
        if (node == seeker->goal)
            return TACPATH_OK;
        tp_seeker_expand(seeker, node);
    }
    return TACPATH_IN_PROGRESS;
}

static tacpath_status advance(void *state, uint64_t expansions)
{
    struct tp_seeker *seeker = state;
    /* The field may have built the graph anew since the last call, though never differently. */
    seeker->graph = tp_graph_of(seeker->search);
    seeker->fetching = NULL;
    const tacpath_status status = run(seeker, expansions);
    return seeker->open.out_of_memory ? TACPATH_ERROR_MEMORY : status;
}

/* A way through a graph's waypoints is straightened. Theta's line is the one that it searched. */
static bool trace(const void *state, struct tp_route *route)
{
    const struct tp_seeker *seeker = state;
    const tacpath_field *field = seeker->field;
    struct tp_line *line = &seeker->search->line;
    for (uint32_t node = seeker->goal;; node = seeker->visits[node].parent) {
        if (!tp_line_add(line, tp_field_cell(field, node)))
            return false;
        if (node == seeker->start)
            break;
    }
    tp_line_reverse(line);
    if (!seeker->graph)
        tp_line_price(line, field);
    else if (!tp_line_straighten(line, field))
        return false;
    return tp_line_walk(line, field, route);
}

const struct tp_engine tp_graph_engine = {
    .create = create,
    .free = free_seeker,
    .needs = needs,
    .edition = edition,
    .start = start,
    .advance = advance,
    .trace = trace,
    .flags = flags,
    .score = score,
    .parent = parent_of,
};
