/*
 * IDA*: depth-first passes that turn back where f passes a threshold. The next threshold is the
 * least f that was turned back from.
 *
 * A grid has so many ways to each cell that the bare algorithm cannot get round a short wall. So
 * each cell keeps its least g. A pass ignores any dearer way to it, and takes an equal one once.
 */
#include "base/alloc.h"
#include "lib/search/textbook/tree.h"

enum { MOST_EXPANSIONS = 1000000 };

struct ida {
    struct tp_tree tree;
    struct tp_counts counts;
    struct tp_query *query;
    tp_cost threshold, next_threshold;
};

struct child {
    uint32_t cell;
    tp_cost g, f;
};

static void free_state(void *state)
{
    struct ida *self = state;
    tp_tree_release(&self->tree);
    tp_free(self);
}

static void *create(tacpath_search *search)
{
    struct ida *self = tp_allocate(1, sizeof *self);
    if (!self)
        return NULL;
    self->query = &search->query;
    self->tree = (struct tp_tree){
        .search = search, .counts = &self->counts, .is_a_stack = true, .ties = TP_TIES_NEWEST};
    if (tp_tree_init(&self->tree))
        return self;
    free_state(self);
    return NULL;
}

static void begin_pass(struct ida *self, tp_cost threshold)
{
    struct tp_tree *tree = &self->tree;
    const uint32_t root = tp_tree_index(tree, self->query->start);
    self->threshold = threshold;
    self->next_threshold = TP_INFINITE;
    tree->pass++;
    tp_tree_notify(tree, TACPATH_EVENT_NEW_THRESHOLD, root, root, 0, threshold);
    tp_tree_open(tree, root, root, 0, tp_tree_f(tree, root, 0));
}

static tacpath_status start(void *state, const struct tp_plan *plan)
{
    struct ida *self = state;
    struct tp_tree *tree = &self->tree;
    self->query->counts = &self->counts;
    tp_tree_begin(tree, plan);
    tp_tree_clear(tree);
    begin_pass(self, tp_tree_f(tree, tp_tree_index(tree, self->query->start), 0));
    return tp_tree_outcome(tree, TACPATH_OK);
}

static bool is_worth_taking(const struct tp_tree *tree, struct child child)
{
    const tp_cost known = tp_tree_g(tree, child.cell);
    return child.g < known || (child.g == known && tree->nodes[child.cell].reached_in < tree->pass);
}

/* The children go on the stack by falling f, so that the most promising is tried first. */
static void expand(struct ida *self, uint32_t cell)
{
    struct tp_tree *tree = &self->tree;
    struct tp_branch branches[TP_DIRECTIONS];
    struct child children[TP_DIRECTIONS];
    size_t child_count = 0;
    const size_t count = tp_tree_branches(tree, cell, branches);
    for (size_t i = 0; i < count; i++) {
        struct child child = {branches[i].cell, tree->nodes[cell].g + branches[i].cost, 0};
        if (!is_worth_taking(tree, child) ||
            !tp_tree_admits(tree, child.cell, cell, child.g, &child.f))
            continue;
        if (child.f > self->threshold) {
            if (child.f < self->next_threshold)
                self->next_threshold = child.f;
            tp_tree_notify(tree, TACPATH_EVENT_SKIP_THRESHOLD, child.cell, cell, child.g, child.f);
            continue;
        }
        size_t place = child_count++;
        for (; place > 0 && children[place - 1].f < child.f; place--)
            children[place] = children[place - 1];
        children[place] = child;
    }
    for (size_t i = 0; i < child_count; i++)
        tp_tree_open(tree, children[i].cell, cell, children[i].g, children[i].f);
}

static tacpath_status step(struct ida *self)
{
    struct tp_tree *tree = &self->tree;
    const uint32_t cell = tp_tree_close(tree);
    if (cell == tp_tree_index(tree, self->query->goal))
        return TACPATH_OK;
    expand(self, cell);
    if (!tp_tree_peek(tree)) {
        if (self->next_threshold == TP_INFINITE)
            return TACPATH_NO_PATH;
        begin_pass(self, self->next_threshold);
    }
    if (self->counts.expanded < MOST_EXPANSIONS)
        return TACPATH_IN_PROGRESS;
    self->query->limit = "ida stopped at its limit of 1,000,000 expansions: it starts again for "
                         "each new value of f, so use astar here";
    return TACPATH_ERROR_LIMIT;
}

static tacpath_status advance(void *state, uint64_t expansions)
{
    struct ida *self = state;
    tacpath_status status = TACPATH_IN_PROGRESS;
    for (; expansions > 0 && status == TACPATH_IN_PROGRESS; expansions--)
        status = tp_tree_outcome(&self->tree, step(self));
    return status;
}

static bool trace(const void *state, struct tp_route *route)
{
    const struct ida *self = state;
    route->count = 0;
    return tp_tree_extend_route(&self->tree, tp_tree_index(&self->tree, self->query->goal), route);
}

const struct tp_engine tp_ida_engine = {
    .create = create,
    .free = free_state,
    .needs = tp_tree_needs,
    .start = start,
    .advance = advance,
    .trace = trace,
    .flags = tp_tree_flags,
    .score = tp_tree_score,
    .parent = tp_tree_parent,
};
