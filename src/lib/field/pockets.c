/* Finds the gates with Hopcroft and Tarjan's depth-first search, kept off the call stack. */
#include "lib/field/pockets.h"

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"

/* A run while the tree is built. Here runs go by the order in which they were found on the map. */
struct draft {
    tp_cost dearest;  /* of its own cells */
    tp_cost cheapest; /* of its own cells, and once finished, of its subtree's */
    uint16_t line, first, last;
    bool cut_off;     /* its subtree touches the rest at its parent alone */
    uint32_t scanned; /* cells looked at beside it, on one side and then the other */
    uint32_t parent;
    uint32_t visit;                    /* from 1 */
    uint32_t lowest_visit;             /* the earliest that its subtree touches */
    uint32_t cut_off_runs, other_runs; /* in the subtrees of its children of each kind */
    uint32_t number;                   /* at first, only its place among its parent's children */
};

struct tp_pocket_builder {
    enum tp_axis axis;
    struct draft *drafts; /* from 1 */
    size_t count, capacity;
    /* Each cell's run, line by line inside a border, so that a run's sides are read in order. */
    uint32_t *lines;
    size_t line_length;
    uint32_t *by_visit; /* from 0 */
    uint32_t *depths;   /* by number: the length of each run's chain of outer runs */
    uint32_t visits;
    uint32_t current; /* the top of the depth-first stack */
    uint32_t cheapest_run;
    size_t mainland_lead; /* in the vote */
};

static void drop_builder(struct tp_pockets *pockets)
{
    if (!pockets->builder)
        return;
    tp_free(pockets->builder->drafts);
    tp_free(pockets->builder->lines);
    tp_free(pockets->builder->by_visit);
    tp_free(pockets->builder->depths);
    tp_free(pockets->builder);
    pockets->builder = NULL;
}

static void drop(tacpath_field *field)
{
    drop_builder(&field->pockets);
    for (enum tp_axis axis = 0; axis < TP_AXES; axis++)
        tp_free(field->pockets.runs[axis]);
    tp_free(field->pockets.cell_runs);
    tp_free(field->pockets.off_mainland);
    field->pockets = (struct tp_pockets){0};
}

static tacpath_status begin(struct tp_work *work, size_t piece)
{
    (void)piece;
    const size_t width = (size_t)work->field->width + 2;
    const size_t height = (size_t)work->field->height + 2;
    struct tp_pockets *pockets = &work->field->pockets;
    struct tp_pocket_builder *builder = pockets->builder = tp_allocate(1, sizeof *builder);
    if (!builder)
        return tp_fail_memory(work->error);
    builder->axis = pockets->jobs[TP_COLUMNS].done ? TP_ROWS : TP_COLUMNS;
    builder->line_length = builder->axis == TP_COLUMNS ? height : width;
    builder->lines = tp_allocate(width * height, sizeof *builder->lines);
    if (builder->axis == TP_COLUMNS) {
        pockets->cell_runs = tp_allocate(work->field->cell_count, sizeof *pockets->cell_runs);
        pockets->off_mainland = tp_allocate(work->field->cell_count / 8 + 1, 1);
    }
    return builder->lines && pockets->cell_runs && pockets->off_mainland
               ? TACPATH_OK
               : tp_fail_memory(work->error);
}

static uint32_t *run_at(const struct tp_pocket_builder *builder, int32_t line, int32_t place)
{
    return &builder->lines[(size_t)(line + 1) * builder->line_length + (size_t)(place + 1)];
}

static uint32_t add_to_run(tacpath_field *field, tacpath_point cell, size_t index)
{
    struct tp_pocket_builder *builder = field->pockets.builder;
    const bool columns = builder->axis == TP_COLUMNS;
    const unsigned back = columns ? TP_NORTH : TP_WEST;
    const uint16_t line = (uint16_t)(columns ? cell.x : cell.y);
    const uint16_t place = (uint16_t)(columns ? cell.y : cell.x);
    const tp_cost cost = field->prices.cost[index];

    uint32_t run = TP_NO_RUN;
    if (tp_has_direction(field->prices.neighbours[index], back)) {
        run = field->pockets.cell_runs[tp_field_step(field, index, back, 1)][builder->axis];
    } else {
        run = (uint32_t)++builder->count;
        builder->drafts[run] = (struct draft){.cheapest = cost, .line = line, .first = place};
    }
    *run_at(builder, line, place) = run;
    struct draft *draft = &builder->drafts[run];
    draft->last = place;
    draft->cheapest = cost < draft->cheapest ? cost : draft->cheapest;
    draft->dearest = cost > draft->dearest ? cost : draft->dearest;
    if (builder->cheapest_run == TP_NO_RUN && cost == field->prices.range.cheapest)
        builder->cheapest_run = run;
    return run;
}

static tacpath_status find_runs(struct tp_work *work, size_t row)
{
    tacpath_field *field = work->field;
    struct tp_pocket_builder *builder = field->pockets.builder;
    struct draft *drafts = tp_reserve(builder->drafts, &builder->capacity,
                                      builder->count + (size_t)field->width + 1, sizeof *drafts);
    if (!drafts)
        return tp_fail_memory(work->error);
    builder->drafts = drafts;
    drafts[TP_NO_RUN] = (struct draft){0};

    for (tacpath_point cell = {0, (int32_t)row}; cell.x < field->width; cell.x++) {
        const size_t index = tp_field_index(field, cell);
        field->pockets.cell_runs[index][builder->axis] =
            tp_field_is_wall(field, index) ? TP_NO_RUN : add_to_run(field, cell, index);
    }
    return tp_spend(work, (uint64_t)field->width);
}

static tacpath_status make_room(struct tp_work *work, size_t piece)
{
    (void)piece;
    struct tp_pocket_builder *builder = work->field->pockets.builder;
    struct tp_run **runs = &work->field->pockets.runs[builder->axis];
    builder->by_visit = tp_allocate(builder->count, sizeof *builder->by_visit);
    builder->depths = tp_allocate(builder->count + 1, sizeof *builder->depths);
    *runs = tp_allocate(builder->count + 1, sizeof **runs);
    return builder->by_visit && builder->depths && *runs ? TACPATH_OK : tp_fail_memory(work->error);
}

static uint32_t next_neighbour(struct tp_work *work, struct draft *draft)
{
    const tacpath_field *field = work->field;
    const struct tp_pocket_builder *builder = field->pockets.builder;
    /* Only `always` links runs that meet at a corner; the others need a free cell beside it. */
    const int32_t overhang = field->moves.diagonals == TACPATH_DIAGONALS_ALWAYS;
    const uint32_t side_length = (uint32_t)(draft->last - draft->first + 1 + 2 * overhang);

    while (draft->scanned < 2 * side_length) {
        const bool far_side = draft->scanned >= side_length;
        const uint32_t along = draft->scanned++ - (far_side ? side_length : 0);
        const int32_t line = draft->line + (far_side ? 1 : -1);
        const int32_t place = draft->first - overhang + (int32_t)along;
        const uint32_t run = *run_at(builder, line, place);
        tp_spend(work, 1);
        if (run == TP_NO_RUN)
            continue;
        const uint32_t rest_of_run = (uint32_t)(builder->drafts[run].last - place);
        const uint32_t rest_of_side = side_length - along - 1;
        draft->scanned += rest_of_run < rest_of_side ? rest_of_run : rest_of_side;
        return run;
    }
    return TP_NO_RUN;
}

static void enter(struct tp_pocket_builder *builder, uint32_t run)
{
    struct draft *draft = &builder->drafts[run];
    builder->by_visit[builder->visits++] = run;
    draft->visit = draft->lowest_visit = builder->visits;
    draft->parent = builder->current;
    builder->current = run;
}

static uint32_t subtree_runs(const struct draft *draft)
{
    return 1 + draft->cut_off_runs + draft->other_runs;
}

static void leave(struct tp_pocket_builder *builder)
{
    struct draft *draft = &builder->drafts[builder->current];
    struct draft *parent = &builder->drafts[draft->parent];
    builder->current = draft->parent;

    /* A root's parent is TP_NO_RUN, whose visit is 0. So every root counts as cut off. */
    draft->cut_off = draft->lowest_visit >= parent->visit;
    uint32_t *siblings = draft->cut_off ? &parent->cut_off_runs : &parent->other_runs;
    draft->number = *siblings;
    *siblings += subtree_runs(draft);
    if (draft->lowest_visit < parent->lowest_visit)
        parent->lowest_visit = draft->lowest_visit;
    if (draft->cheapest < parent->cheapest)
        parent->cheapest = draft->cheapest;
}

/* Starts from the cheapest cell. Then the root's side of every gate in that region has one. */
static tacpath_status explore(struct tp_work *work, size_t piece)
{
    struct tp_pocket_builder *builder = work->field->pockets.builder;
    const uint32_t root = piece == 0 ? builder->cheapest_run : (uint32_t)piece;
    if (root != TP_NO_RUN && builder->drafts[root].visit == 0)
        enter(builder, root);

    while (builder->current != TP_NO_RUN) {
        if (work->budget == 0)
            return TACPATH_IN_PROGRESS;
        struct draft *draft = &builder->drafts[builder->current];
        const uint32_t neighbour = next_neighbour(work, draft);
        if (neighbour == TP_NO_RUN)
            leave(builder);
        else if (builder->drafts[neighbour].visit == 0)
            enter(builder, neighbour);
        else if (builder->drafts[neighbour].visit < draft->lowest_visit)
            draft->lowest_visit = builder->drafts[neighbour].visit;
    }
    return tp_spend(work, 1);
}

/*
 * Myers's skew-binary rule. If the outer run's shortcut is as long as the one after it, this run's
 * leads past both. Otherwise it leads just to the outer run.
 */
static void add_shortcut(struct tp_run *runs, uint32_t *depths, uint32_t run)
{
    const uint32_t outer = runs[run].outer;
    const uint32_t first = runs[outer].shortcut;
    const uint32_t second = runs[first].shortcut;
    depths[run] = depths[outer] + 1;
    runs[run].shortcut =
        depths[outer] - depths[first] == depths[first] - depths[second] ? second : outer;
}

static bool is_behind_same_gates(const struct tp_run *one, const struct tp_run *other)
{
    return one->pocket.first == other->pocket.first && one->outer == other->outer;
}

/* Boyer and Moore's vote, which finds the majority if there is one. Any winner is safe. */
static void vote_for_mainland(struct tp_pockets *pockets, uint32_t run)
{
    struct tp_pocket_builder *builder = pockets->builder;
    const struct tp_run *runs = pockets->runs[builder->axis];
    uint32_t *leader = &pockets->mainland[builder->axis];
    if (builder->mainland_lead == 0)
        *leader = run;
    if (is_behind_same_gates(&runs[run], &runs[*leader]))
        builder->mainland_lead++;
    else
        builder->mainland_lead--;
}

/* Parents come before their children. Cut-off children are numbered first. */
static tacpath_status number_run(struct tp_work *work, size_t visit)
{
    const tacpath_field *field = work->field;
    struct tp_pocket_builder *builder = field->pockets.builder;
    struct tp_run *runs = field->pockets.runs[builder->axis];
    struct draft *draft = &builder->drafts[builder->by_visit[visit]];
    const struct draft *parent = &builder->drafts[draft->parent];
    draft->number += parent->number + 1 + (draft->cut_off ? 0 : parent->cut_off_runs);

    const struct tp_run *parent_run = &runs[parent->number];
    struct tp_run *run = &runs[draft->number];
    const bool is_pocket = draft->cut_off && parent->dearest <= draft->cheapest;
    run->pocket =
        is_pocket ? (struct tp_run_span){draft->number, subtree_runs(draft)} : parent_run->pocket;
    const bool shelters =
        draft->parent == TP_NO_RUN || draft->dearest == field->prices.range.cheapest;
    run->shelter = shelters ? 1 + draft->cut_off_runs : 0;
    run->outer = draft->cut_off && parent_run->shelter > 0 ? parent->number : parent_run->outer;
    add_shortcut(runs, builder->depths, draft->number);
    vote_for_mainland(&work->field->pockets, draft->number);
    return tp_spend(work, 2);
}

static tacpath_status renumber_cells(struct tp_work *work, size_t row)
{
    tacpath_field *field = work->field;
    const struct tp_pocket_builder *builder = field->pockets.builder;
    const struct tp_run *runs = field->pockets.runs[builder->axis];
    const struct tp_run *mainland = &runs[field->pockets.mainland[builder->axis]];
    const size_t width = (size_t)field->width;
    for (size_t index = row * width; index < (row + 1) * width; index++) {
        uint32_t *run = &field->pockets.cell_runs[index][builder->axis];
        *run = builder->drafts[*run].number;
        field->pockets.off_mainland[index / 8] |=
            (uint8_t)(!is_behind_same_gates(&runs[*run], mainland) << index % 8);
    }
    return tp_spend(work, width);
}

static tacpath_status finish(struct tp_work *work, size_t piece)
{
    (void)piece;
    struct tp_pockets *pockets = &work->field->pockets;
    const size_t runs = pockets->builder->count;
    pockets->mean_run = runs > 0 ? work->field->prices.range.walkable / runs : 1;
    drop_builder(pockets);
    return TACPATH_OK;
}

static size_t count_runs(const tacpath_field *field)
{
    return field->pockets.builder->count;
}

static size_t count_roots(const tacpath_field *field)
{
    return count_runs(field) + 1;
}

static tacpath_status build_axis(struct tp_work *work, enum tp_axis axis)
{
    static const struct tp_stage stages[] = {
        {.run = begin},
        {.count_pieces = tp_field_rows, .run = find_runs},
        {.run = make_room},
        {.count_pieces = count_roots, .run = explore},
        {.count_pieces = count_runs, .run = number_run},
        {.count_pieces = tp_field_rows, .run = renumber_cells},
        {.run = finish},
    };
    return tp_job_run(&work->field->pockets.jobs[axis], stages, TP_COUNT(stages), work);
}

static tacpath_status build(struct tp_work *work, struct tp_table_state *state)
{
    const struct tp_job *jobs = work->field->pockets.jobs;
    tacpath_status status = TACPATH_OK;
    for (enum tp_axis axis = 0; axis < TP_AXES && status == TACPATH_OK; axis++)
        status = build_axis(work, axis);
    state->job.progress = (jobs[TP_COLUMNS].progress + jobs[TP_ROWS].progress) / TP_AXES;
    return status;
}

const struct tp_table tp_pockets_table = {.build = build, .drop = drop, .size = 2};

static bool is_end_of_climb(const struct tp_run *runs, uint32_t run, uint32_t goal)
{
    return run == TP_NO_RUN || tp_holds_run((struct tp_run_span){run, runs[run].shelter}, goal);
}

struct tp_way tp_pockets_way(const tacpath_field *field, enum tp_axis axis, size_t start,
                             size_t goal)
{
    const struct tp_run *runs = field->pockets.runs[axis];
    struct tp_way way = {.start = field->pockets.cell_runs[start][axis],
                         .goal = field->pockets.cell_runs[goal][axis]};
    uint32_t run = way.start;
    while (!is_end_of_climb(runs, run, way.goal))
        run = is_end_of_climb(runs, runs[run].shortcut, way.goal) ? runs[run].outer
                                                                  : runs[run].shortcut;
    way.shelter = (struct tp_run_span){run, runs[run].shelter};
    const struct tp_run *mainland = &runs[field->pockets.mainland[axis]];
    way.has_mainland =
        tp_holds_run(way.shelter, mainland->outer) && tp_holds_an_end(mainland->pocket, &way);
    return way;
}
