/*
 * A* from both ends, in turns. Each cell that both have reached gives a route. Either side's least
 * f is a lower bound on any route that is still to be found, so the best so far is then final.
 */
#include "base/alloc.h"
#include "lib/search/textbook/tree.h"

enum { FORWARD, BACKWARD, SIDES };

struct bidirectional {
    struct tp_tree trees[SIDES];
    struct tp_counts counts;
    struct tp_query *query;
    bool reopens;
    tp_cost best; /* of the routes so far */
    uint32_t meeting;
};

static void free_state(void *state)
{
    struct bidirectional *self = state;
    tp_tree_release(&self->trees[FORWARD]);
    tp_tree_release(&self->trees[BACKWARD]);
    tp_free(self);
}

static void *create(tacpath_search *search)
{
    struct bidirectional *self = tp_allocate(1, sizeof *self);
    if (!self)
        return NULL;
    self->query = &search->query;
    for (size_t side = 0; side < SIDES; side++) {
        self->trees[side] = (struct tp_tree){.search = search,
                                             .counts = &self->counts,
                                             .from_goal = side == BACKWARD,
                                             .has_twin = true,
                                             .ties = search->name.ties};
        if (!tp_tree_init(&self->trees[side])) {
            free_state(self);
            return NULL;
        }
    }
    return self;
}

static void reach(struct bidirectional *self, size_t side, uint32_t cell, uint32_t parent,
                  tp_cost g, tp_cost f)
{
    tp_tree_open(&self->trees[side], cell, parent, g, f);
    const tp_cost rest = tp_tree_g(&self->trees[1 - side], cell);
    if (rest == TP_INFINITE || g + rest >= self->best)
        return;
    self->best = g + rest;
    self->meeting = cell;
    tp_tree_notify(&self->trees[side], TACPATH_EVENT_MET, cell, parent, self->best, self->best);
}

static tacpath_status outcome(const struct bidirectional *self, tacpath_status status)
{
    return tp_tree_outcome(&self->trees[FORWARD], tp_tree_outcome(&self->trees[BACKWARD], status));
}

static tacpath_status start(void *state, const struct tp_plan *plan)
{
    struct bidirectional *self = state;
    self->query->counts = &self->counts;
    self->reopens = plan->heuristic->inconsistent;
    self->best = TP_INFINITE;
    for (size_t side = 0; side < SIDES; side++) {
        tp_tree_begin(&self->trees[side], plan);
        tp_tree_clear(&self->trees[side]);
    }
    for (size_t side = 0; side < SIDES; side++) {
        const struct tp_tree *tree = &self->trees[side];
        const uint32_t root =
            tp_tree_index(tree, side == FORWARD ? self->query->start : self->query->goal);
        reach(self, side, root, root, 0, tp_tree_f(tree, root, 0));
    }
    return outcome(self, TACPATH_OK);
}

static void expand(struct bidirectional *self, size_t side)
{
    struct tp_tree *tree = &self->trees[side];
    const uint32_t cell = tp_tree_close(tree);
    struct tp_branch branches[TP_DIRECTIONS];
    const size_t count = tp_tree_branches(tree, cell, branches);
    for (size_t i = 0; i < count; i++) {
        const uint32_t next = branches[i].cell;
        const tp_cost g = tree->nodes[cell].g + branches[i].cost;
        tp_cost f = 0;
        if (g < tp_tree_g(tree, next) && (self->reopens || !tp_tree_has_expanded(tree, next)) &&
            tp_tree_admits(tree, next, cell, g, &f))
            reach(self, side, next, cell, g, f);
    }
}

static bool can_do_better(struct bidirectional *self, size_t side)
{
    const struct tp_tree_node *first = tp_tree_peek(&self->trees[side]);
    return first && first->f < self->best;
}

static tacpath_status advance(void *state, uint64_t expansions)
{
    struct bidirectional *self = state;
    for (; expansions > 0; expansions--) {
        expand(self, self->counts.expanded % SIDES);
        if (can_do_better(self, FORWARD) && can_do_better(self, BACKWARD))
            continue;
        return outcome(self, self->best == TP_INFINITE ? TACPATH_NO_PATH : TACPATH_OK);
    }
    return outcome(self, TACPATH_IN_PROGRESS);
}

static bool trace(const void *state, struct tp_route *route)
{
    const struct bidirectional *self = state;
    route->count = 0;
    if (!tp_tree_extend_route(&self->trees[FORWARD], self->meeting, route))
        return false;
    route->count--; /* the other half begins with the same cell */
    return tp_tree_extend_route(&self->trees[BACKWARD], self->meeting, route);
}

static uint8_t flags(const void *state, tacpath_point cell)
{
    const struct bidirectional *self = state;
    return tp_tree_flags(&self->trees[FORWARD], cell) | tp_tree_flags(&self->trees[BACKWARD], cell);
}

/* A cell is shown as the side from the start has it, unless only the other side has reached it. */
static const struct tp_tree *tree_to_show(const struct bidirectional *self, tacpath_point cell)
{
    const struct tp_tree *trees = self->trees;
    const uint32_t index = tp_tree_index(trees, cell);
    return &trees[!tp_tree_has(&trees[FORWARD], index) && tp_tree_has(&trees[BACKWARD], index)];
}

static double score(const void *state, tacpath_score which, tacpath_point cell)
{
    return tp_tree_score(tree_to_show(state, cell), which, cell);
}

static bool parent(const void *state, tacpath_point cell, tacpath_point *found)
{
    return tp_tree_parent(tree_to_show(state, cell), cell, found);
}

const struct tp_engine tp_bidirectional_engine = {
    .create = create,
    .free = free_state,
    .needs = tp_tree_needs,
    .start = start,
    .advance = advance,
    .trace = trace,
    .flags = flags,
    .score = score,
    .parent = parent,
    .takes_ties = true,
};
