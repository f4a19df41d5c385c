/*
 * D* Lite (Koenig and Likhachev, 2002). It searches from the goal, so its tree stays of use when
 * the start moves, and it mends the tree where costs have changed.
 *
 * Each cell has a settled cost to the goal, and an offer: the best that its neighbours' settled
 * costs allow. The paper calls them g and rhs. A cell is open just when the two differ, and its
 * node's g is the lesser.
 *
 * As in the paper's first version, the open list is put in order again for each query. That also
 * copes with an estimate that has changed, as it does when the cheapest cell's cost has.
 */
#include "base/alloc.h"
#include "lib/search/textbook/tree.h"

struct costs {
    tp_cost settled, offer;
};

struct dstar {
    struct tp_tree tree;
    struct tp_counts counts;
    struct tp_query *query;
    struct costs *costs; /* of the cells that the tree has */
    uint32_t start, goal;
    uint32_t doubtful;       /* the start, or the cell at which its route was last found open */
    struct tp_cursor cursor; /* in the field's log: the tree knows of the changes up to here */
};

static void free_state(void *state)
{
    struct dstar *self = state;
    tp_tree_release(&self->tree);
    tp_free(self->costs);
    tp_free(self);
}

static void *create(tacpath_search *search)
{
    struct dstar *self = tp_allocate(1, sizeof *self);
    if (!self)
        return NULL;
    self->query = &search->query;
    self->tree = (struct tp_tree){
        .search = search, .counts = &self->counts, .from_goal = true, .ties = TP_TIES_LOW_G};
    self->costs = tp_allocate(search->field->cell_count, sizeof *self->costs);
    if (self->costs && tp_tree_init(&self->tree))
        return self;
    free_state(self);
    return NULL;
}

static struct costs costs_at(const struct dstar *self, uint32_t cell)
{
    return tp_tree_has(&self->tree, cell) ? self->costs[cell]
                                          : (struct costs){TP_INFINITE, TP_INFINITE};
}

static bool is_open(const struct dstar *self, uint32_t cell)
{
    return tp_tree_has(&self->tree, cell) && self->tree.nodes[cell].is_open;
}

/* Gives a cell these costs and its next step, and puts it on the open list or takes it off. */
static void update(struct dstar *self, uint32_t cell, struct costs costs, uint32_t next)
{
    struct tp_tree *tree = &self->tree;
    struct tp_tree_node *node = &tree->nodes[cell];
    const tp_cost g = costs.settled < costs.offer ? costs.settled : costs.offer;
    const bool was_open = is_open(self, cell);
    const bool opens = costs.settled != costs.offer;
    self->costs[cell] = costs;
    if (opens && !(was_open && node->g == g)) {
        tp_tree_open(tree, cell, next, g, tp_tree_f(tree, cell, g));
        return;
    }
    node->g = g;
    node->parent = next;
    node->is_open = opens;
    if (was_open && !opens)
        tp_tree_notify(tree, TACPATH_EVENT_WITHDRAWN, cell, next, g, node->f);
}

/* A cost past the limit counts as none. */
static tp_cost add(struct dstar *self, tp_cost settled, tp_cost step)
{
    if (settled == TP_INFINITE)
        return TP_INFINITE;
    self->tree.passed_limit |= settled + step > TP_MAX_ROUTE_COST;
    return settled + step > TP_MAX_ROUTE_COST ? TP_INFINITE : settled + step;
}

/* Works a cell's offer out afresh, from all its neighbours. */
static void reconsider(struct dstar *self, uint32_t cell)
{
    const tacpath_field *field = self->tree.search->field;
    if (cell == self->goal)
        return;
    const bool is_wall = tp_field_is_wall(field, cell);
    struct costs costs = {is_wall ? TP_INFINITE : costs_at(self, cell).settled, TP_INFINITE};
    uint32_t next = cell;
    for (unsigned steps = is_wall ? 0 : tp_field_legal_steps(field, cell); steps;
         steps &= steps - 1) {
        const unsigned direction = tp_lowest_bit(steps);
        const uint32_t neighbour = (uint32_t)tp_field_step(field, cell, direction, 1);
        const tp_cost cost = field->prices.cost[neighbour];
        const tp_cost offer =
            add(self, costs_at(self, neighbour).settled, tp_cost_along(cost, direction));
        if (offer < costs.offer) {
            costs.offer = offer;
            next = neighbour;
        }
    }
    update(self, cell, costs, next);
}

/* The estimates are from the start, which may have moved. */
static void reorder(struct dstar *self)
{
    struct tp_tree *tree = &self->tree;
    const size_t count = tree->open.count;
    /* The new heap grows in the room that the old one's entries leave as they are read. */
    tree->open.count = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t cell = tree->open.entries[i].cell;
        const struct tp_tree_node *node = &tree->nodes[cell];
        if (node->is_open && node->reached_in < tree->pass)
            tp_tree_open(tree, cell, node->parent, node->g, tp_tree_f(tree, cell, node->g));
    }
}

/* A change bears on the steps into a cell and round its corners, which its neighbours take. */
static void take_in_changes(struct dstar *self)
{
    const tacpath_field *field = self->tree.search->field;
    for (struct tp_change change; tp_log_next(&field->log, &self->cursor, &change);) {
        const tacpath_area area = tp_area_widen(field->whole, change.area, 1);
        for (tacpath_point cell = {0, area.y}; cell.y < area.y + area.height; cell.y++)
            for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
                reconsider(self, tp_tree_index(&self->tree, cell));
    }
}

static tacpath_status start(void *state, const struct tp_plan *plan)
{
    struct dstar *self = state;
    struct tp_tree *tree = &self->tree;
    const uint32_t goal = tp_tree_index(tree, self->query->goal);
    const bool reuses =
        tree->search->may_reuse && tree->pass > 0 && goal == self->goal && !tree->out_of_memory;
    self->query->counts = &self->counts;
    self->start = self->doubtful = tp_tree_index(tree, self->query->start);
    self->goal = goal;
    tp_tree_begin(tree, plan);
    if (reuses) {
        reorder(self);
        take_in_changes(self);
    } else {
        tp_tree_clear(tree);
        self->cursor = tp_log_end(&tree->search->field->log);
        update(self, goal, (struct costs){TP_INFINITE, 0}, goal);
    }
    return tp_tree_outcome(tree, TACPATH_OK);
}

/* The cell has got cheaper, which may better its neighbours' offers. */
static void lower(struct dstar *self, uint32_t cell, const struct tp_branch *branches, size_t count)
{
    const tp_cost settled = self->costs[cell].settled = self->costs[cell].offer;
    for (size_t i = 0; i < count; i++) {
        const struct costs old = costs_at(self, branches[i].cell);
        const tp_cost offer = add(self, settled, branches[i].cost);
        if (offer < old.offer)
            update(self, branches[i].cell, (struct costs){old.settled, offer}, cell);
    }
}

/* The cell has got dearer. Its settled cost goes, and so do the offers built on it. */
static void raise_cell(struct dstar *self, uint32_t cell, const struct tp_branch *branches,
                       size_t count)
{
    const struct tp_tree_node *nodes = self->tree.nodes;
    const struct costs old = self->costs[cell];
    tp_tree_notify(&self->tree, TACPATH_EVENT_RAISED, cell, nodes[cell].parent, old.settled,
                   nodes[cell].f);
    update(self, cell, (struct costs){TP_INFINITE, old.offer}, nodes[cell].parent);
    for (size_t i = 0; i < count; i++)
        if (tp_tree_has(&self->tree, branches[i].cell) && nodes[branches[i].cell].parent == cell)
            reconsider(self, branches[i].cell);
}

static void expand(struct dstar *self)
{
    const uint32_t cell = tp_tree_close(&self->tree);
    struct tp_branch branches[TP_DIRECTIONS];
    const size_t count = tp_tree_branches(&self->tree, cell, branches);
    if (self->costs[cell].offer < self->costs[cell].settled)
        lower(self, cell, branches, count);
    else
        raise_cell(self, cell, branches, count);
}

/*
 * No open cell may promise less than the start costs. With a consistent heuristic the paper's
 * order then has the whole route settled. Any other can leave an open cell on it, so that is
 * checked: a settled route costs what it says, and so keeps the heuristic's bound.
 */
static bool is_finished(struct dstar *self)
{
    const struct tp_tree_node *first = tp_tree_peek(&self->tree);
    const tp_cost cost = costs_at(self, self->start).settled;
    if (!first)
        return true;
    if (first->f < cost || is_open(self, self->doubtful))
        return false;
    uint32_t cell = self->start;
    while (!is_open(self, cell) && cost != TP_INFINITE && cell != self->goal)
        cell = self->tree.nodes[cell].parent;
    self->doubtful = cell;
    return !is_open(self, cell);
}

static tacpath_status advance(void *state, uint64_t expansions)
{
    struct dstar *self = state;
    for (; !self->tree.out_of_memory && !is_finished(self); expansions--) {
        if (expansions == 0)
            return TACPATH_IN_PROGRESS;
        expand(self);
    }
    const bool is_found = costs_at(self, self->start).settled != TP_INFINITE;
    return tp_tree_outcome(&self->tree, is_found ? TACPATH_OK : TACPATH_NO_PATH);
}

static bool trace(const void *state, struct tp_route *route)
{
    const struct dstar *self = state;
    route->count = 0;
    return tp_tree_extend_route(&self->tree, self->start, route);
}

const struct tp_engine tp_dstar_lite_engine = {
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
