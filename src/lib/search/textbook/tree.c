#include "lib/search/textbook/tree.h"

#include <math.h>

#include "base/alloc.h"
#include "base/array.h"

bool tp_tree_init(struct tp_tree *tree)
{
    tree->nodes = tp_allocate(tree->search->field->cell_count, sizeof *tree->nodes);
    return tree->nodes != NULL;
}

void tp_tree_release(struct tp_tree *tree)
{
    tp_free(tree->nodes);
    tp_free(tree->open.entries);
}

void tp_tree_begin(struct tp_tree *tree, const struct tp_plan *plan)
{
    *tree->counts = (struct tp_counts){0};
    tree->context = tp_plan_context(tree->search, plan);
    tree->first_pass_of_query = ++tree->pass;
}

void tp_tree_clear(struct tp_tree *tree)
{
    tree->first_pass_of_tree = tree->pass;
    tree->open.count = 0;
    tree->passed_limit = tree->out_of_memory = false;
}

static tacpath_point point_of(const struct tp_tree *tree, uint32_t cell)
{
    return tp_field_cell(tree->search->field, cell);
}

size_t tp_tree_branches(const struct tp_tree *tree, uint32_t cell,
                        struct tp_branch branches[TP_DIRECTIONS])
{
    const tacpath_field *field = tree->search->field;
    size_t count = 0;
    for (unsigned steps = tp_field_legal_steps(field, cell); steps; steps &= steps - 1) {
        const unsigned direction = tp_lowest_bit(steps);
        const uint32_t next = (uint32_t)tp_field_step(field, cell, direction, 1);
        const tp_cost cost = field->prices.cost[tree->from_goal ? cell : next];
        branches[count++] = (struct tp_branch){next, tp_cost_along(cost, direction)};
    }
    return count;
}

/* A route costs differently each way, so from the goal the cell stands in for the goal. */
static tp_cost estimate(const struct tp_tree *tree, tacpath_point cell)
{
    if (!tree->from_goal)
        return tree->context.estimate(&tree->context, cell);
    struct tp_heuristic_context context = tree->context;
    tp_aim_estimate(&context, cell);
    return context.estimate(&context, tree->search->query.start);
}

tp_cost tp_tree_f(const struct tp_tree *tree, uint32_t cell, tp_cost g)
{
    const tp_cost h = estimate(tree, point_of(tree, cell));
    return h == TP_CUT_OFF || g == TP_INFINITE ? TP_INFINITE : g + h;
}

bool tp_tree_admits(struct tp_tree *tree, uint32_t cell, uint32_t parent, tp_cost g, tp_cost *f)
{
    if (g > TP_MAX_ROUTE_COST) {
        tree->passed_limit = true;
        return false;
    }
    *f = tp_tree_f(tree, cell, g);
    if (*f == TP_INFINITE)
        tp_tree_notify(tree, TACPATH_EVENT_SKIP_CUT_OFF, cell, parent, g, *f);
    return *f != TP_INFINITE;
}

static struct tp_heap_entry entry_of(const struct tp_tree *tree, uint32_t cell)
{
    const struct tp_tree_node *node = &tree->nodes[cell];
    return (struct tp_heap_entry){tree->is_a_stack ? 0 : node->f, tp_tie_order(node->tie), cell};
}

void tp_tree_open(struct tp_tree *tree, uint32_t cell, uint32_t parent, tp_cost g, tp_cost f)
{
    struct tp_tree_node *node = &tree->nodes[cell];
    const bool is_known = node->reached_in == tree->pass;
    const int64_t tie = tp_tie(tree->ties, g, ++tree->counts->generated);
    *node = (struct tp_tree_node){g, f, tie, tree->pass, node->expanded_in, parent, true};
    tree->out_of_memory |= !tp_heap_push(&tree->open, entry_of(tree, cell));
    tp_tree_notify(tree, is_known ? TACPATH_EVENT_IMPROVED : TACPATH_EVENT_GENERATED, cell, parent,
                   g, f);
}

const struct tp_tree_node *tp_tree_peek(struct tp_tree *tree)
{
    for (; tree->open.count > 0; tp_heap_pop(&tree->open)) {
        const struct tp_heap_entry first = tree->open.entries[0];
        const struct tp_heap_entry latest = entry_of(tree, first.cell);
        if (tree->nodes[first.cell].is_open && first.f == latest.f && first.order == latest.order)
            return &tree->nodes[first.cell];
    }
    return NULL;
}

uint32_t tp_tree_close(struct tp_tree *tree)
{
    tp_tree_peek(tree);
    const uint32_t cell = tp_heap_pop(&tree->open).cell;
    struct tp_tree_node *node = &tree->nodes[cell];
    tree->counts->expanded++;
    tree->counts->reopened += tp_tree_has_expanded(tree, cell);
    node->expanded_in = tree->pass;
    node->is_open = false;
    tp_tree_notify(tree, TACPATH_EVENT_EXPANDED, cell, node->parent, node->g, node->f);
    return cell;
}

static double value_of(tp_cost cost)
{
    return cost == TP_INFINITE ? INFINITY : tp_cost_value(cost);
}

static uint32_t id_of(const struct tp_tree *tree, uint32_t cell)
{
    return tree->has_twin ? 2 * cell + tree->from_goal : cell;
}

void tp_tree_notify(const struct tp_tree *tree, tacpath_event event, uint32_t cell, uint32_t from,
                    tp_cost g, tp_cost f)
{
    if (!tp_is_observed(tree->search))
        return;
    /* The observers have not seen the parents that a tree kept from an earlier query. */
    const bool is_kept = tree->first_pass_of_tree < tree->first_pass_of_query;
    tp_search_notify(tree->search, event,
                     &(tacpath_node){.id = id_of(tree, cell),
                                     .from_id = id_of(tree, is_kept ? cell : from),
                                     .cell = point_of(tree, cell),
                                     .from = point_of(tree, from),
                                     .g = value_of(g),
                                     .f = value_of(f),
                                     .tie = tree->nodes[cell].tie,
                                     .side = tree->from_goal});
}

tacpath_status tp_tree_outcome(const struct tp_tree *tree, tacpath_status status)
{
    if (tree->out_of_memory)
        return TACPATH_ERROR_MEMORY;
    return status == TACPATH_NO_PATH && tree->passed_limit ? TACPATH_ERROR_LIMIT : status;
}

bool tp_tree_extend_route(const struct tp_tree *tree, uint32_t cell, struct tp_route *route)
{
    size_t count = 1;
    for (uint32_t at = cell; tree->nodes[at].parent != at; at = tree->nodes[at].parent)
        count++;
    tacpath_point *cells =
        tp_reserve(route->cells, &route->capacity, route->count + count, sizeof *cells);
    if (!cells)
        return false;
    route->cells = cells;
    for (size_t i = 0; i < count; i++, cell = tree->nodes[cell].parent)
        cells[route->count + (tree->from_goal ? i : count - 1 - i)] = point_of(tree, cell);
    route->count += count;
    tp_route_measure(tree->search->field, route);
    return true;
}

uint8_t tp_tree_flags(const void *state, tacpath_point cell)
{
    const struct tp_tree *tree = state;
    const uint32_t index = tp_tree_index(tree, cell);
    const bool is_open = tp_tree_has(tree, index) && tree->nodes[index].is_open;
    return (uint8_t)((is_open ? TACPATH_CELL_OPEN : 0) |
                     (tp_tree_has_expanded(tree, index) ? TACPATH_CELL_EXPANDED : 0));
}

double tp_tree_score(const void *state, tacpath_score score, tacpath_point cell)
{
    const struct tp_tree *tree = state;
    const uint32_t index = tp_tree_index(tree, cell);
    const tp_cost g = score == TACPATH_SCORE_H ? 0 : tp_tree_g(tree, index);
    if (g == TP_INFINITE)
        return NAN;
    return value_of(score == TACPATH_SCORE_G ? g : tp_tree_f(tree, index, g));
}

bool tp_tree_parent(const void *state, tacpath_point cell, tacpath_point *parent)
{
    const struct tp_tree *tree = state;
    const uint32_t index = tp_tree_index(tree, cell);
    if (tp_tree_g(tree, index) == TP_INFINITE)
        return false;
    *parent = point_of(tree, tree->nodes[index].parent);
    return true;
}

struct tp_needs tp_tree_needs(const struct tp_name *name)
{
    (void)name;
    return (struct tp_needs){0};
}
