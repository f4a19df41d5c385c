#include "tui/search/mirror.h"

#include <string.h>

#include "base/alloc.h"
#include "base/array.h"

#define NO_NODE UINT32_MAX

struct mirror_cell {
    uint32_t node;  /* the one last opened or expanded */
    uint32_t open;  /* how many of its nodes are */
    uint32_t order; /* the number of its latest expansion */
};

/* One event, with its node and cell as they are on the other side of it. Swapping undoes it. */
struct mirror_record {
    union {
        mirror_node node;
        mirror_milestone milestone;
    };
    mirror_cell summary;
    uint32_t id; /* NO_NODE if the event changes no node, and so only the cell's mark */
    uint32_t cell;
    uint8_t node_mark, mark, event;
    bool opens_step; /* an expansion does, or the falling back that leads to one */
};

bool mirror_init(mirror *self, tacpath_area area)
{
    *self = (mirror){.area = area,
                     .marks = tp_allocate(area_size(area), sizeof *self->marks),
                     .cells = tp_allocate(area_size(area), sizeof *self->cells)};
    if (self->marks && self->cells)
        return true;
    mirror_free(self);
    return false;
}

void mirror_free(mirror *self)
{
    tp_free(self->marks);
    tp_free(self->cells);
    tp_free(self->node_marks);
    tp_free(self->nodes);
    tp_free(self->open);
    tp_free(self->records);
    *self = (mirror){0};
}

static mirror_record *record_at(const mirror *self, size_t index)
{
    return &self->records[(self->first + index) & (self->capacity - 1)];
}

static void swap_node(mirror *self, mirror_record *record)
{
    const uint32_t id = record->id;
    const uint8_t mark = self->node_marks[id];
    const mirror_node node = mark ? self->nodes[id] : (mirror_node){0};
    self->nodes[id] = record->node;
    self->nodes[id].slot = node.slot;
    self->node_marks[id] = record->node_mark;

    if (record->node_mark & ~mark & MARK_OPEN) {
        self->nodes[id].slot = (uint32_t)self->open_count;
        self->open[self->open_count++] = id;
    } else if (mark & ~record->node_mark & MARK_OPEN) {
        const uint32_t last = self->open[--self->open_count];
        self->open[node.slot] = last;
        self->nodes[last].slot = node.slot;
    }
    record->node = node;
    record->node_mark = mark;
}

static bool is_milestone(unsigned event)
{
    return event == TACPATH_EVENT_MET || event == TACPATH_EVENT_NEW_THRESHOLD;
}

static void swap_record(mirror *self, mirror_record *record)
{
    const uint8_t mark = self->marks[record->cell];
    self->marks[record->cell] = record->mark;
    record->mark = mark;
    if (is_milestone(record->event)) {
        const mirror_milestone milestone = self->milestone;
        self->milestone = record->milestone;
        record->milestone = milestone;
    }
    if (record->id == NO_NODE)
        return;
    const mirror_cell summary = self->cells[record->cell];
    self->cells[record->cell] = record->summary;
    record->summary = summary;
    swap_node(self, record);
}

static void apply_next(mirror *self)
{
    mirror_record *record = record_at(self, self->applied++);
    swap_record(self, record);
    self->events[record->event]++;
}

/* Keeps the step at `oldest` whole, since it is still explained. */
static void forget_oldest_step(mirror *self)
{
    do {
        self->first++;
        self->held--;
        self->applied--;
    } while (!record_at(self, 0)->opens_step);
    self->oldest++;
}

/* The capacity stays a power of two. */
static bool grow_ring(mirror *self)
{
    const size_t old = self->capacity, capacity = old ? 2 * old : 1024;
    mirror_record *records = tp_resize(self->records, capacity, sizeof *records);
    if (!records)
        return false;
    self->first = old ? self->first & (old - 1) : 0;
    memcpy(records + old, records, self->first * sizeof *records);
    self->records = records;
    self->capacity = capacity;
    return true;
}

static bool make_room_for_node(mirror *self, uint32_t id)
{
    const size_t old = self->node_capacity;
    if (id < old)
        return true;
    size_t capacity = old;
    mirror_node *nodes = tp_reserve(self->nodes, &capacity, (size_t)id + 1, sizeof *nodes);
    if (!nodes)
        return false;
    self->nodes = nodes;
    uint8_t *marks = tp_resize(self->node_marks, capacity, sizeof *marks);
    if (!marks)
        return false;
    memset(marks + old, 0, capacity - old);
    self->node_marks = marks;
    self->node_capacity = capacity;
    return true;
}

static bool make_room(mirror *self)
{
    uint32_t *open =
        tp_reserve(self->open, &self->open_capacity, self->open_count + 1, sizeof *open);
    if (!open)
        return false;
    self->open = open;
    if (self->held < self->capacity)
        return true;
    if (self->newest - self->oldest <= MIRROR_STEPS_KEPT)
        return grow_ring(self);
    forget_oldest_step(self);
    return true;
}

/* Fills in the record for a node that has joined the open list, or left it. */
static void change_node(const mirror *self, mirror_record *record, const tacpath_node *news)
{
    const uint8_t before = self->node_marks[news->id];
    mirror_node *node = &record->node;
    mirror_cell *summary = &record->summary;
    record->id = news->id;
    *node = before ? self->nodes[news->id]
                   : (mirror_node){news->g, news->f, .cell = record->cell, .parent = news->from_id,
                                   .tick = (uint32_t)(news->tick - self->first_tick)};
    if (record->mark & MARK_REACHED)
        *summary = self->cells[record->cell];
    summary->node = news->id;
    summary->open -= before & MARK_OPEN;

    if (record->event == TACPATH_EVENT_EXPANDED) {
        record->node_mark = MARK_EXPANDED;
        summary->order = (uint32_t)self->position;
    } else if (record->event == TACPATH_EVENT_WITHDRAWN) {
        record->node_mark = before & MARK_EXPANDED;
    } else {
        record->node_mark = before | MARK_OPEN;
        summary->open++;
        node->g = news->g;
        node->f = news->f;
        node->tie = news->tie;
        if (record->event != TACPATH_EVENT_PUT_BACK)
            node->parent = news->from_id;
    }
    record->node_mark |= news->side ? MARK_FROM_GOAL : 0;
    record->mark = (uint8_t)((record->mark & ~MARK_OPEN) | record->node_mark |
                             (summary->open > 0 ? MARK_OPEN : 0));
    if (!(record->mark & MARK_REACHED))
        record->mark &= (uint8_t)~MARK_FROM_GOAL;
}

void mirror_observe(void *context, tacpath_event event, const tacpath_node *node)
{
    static const uint8_t skip_marks[MIRROR_EVENTS] = {[TACPATH_EVENT_SKIP_OBSTACLE] = MARK_OBSTACLE,
                                                      [TACPATH_EVENT_SKIP_SWAMP] = MARK_SWAMP,
                                                      [TACPATH_EVENT_SKIP_DEAD_RAY] = MARK_DEAD_RAY,
                                                      [TACPATH_EVENT_SKIP_CUT_OFF] = MARK_CUT_OFF};
    mirror *self = context;
    const bool changes_node = event == TACPATH_EVENT_EXPANDED || event == TACPATH_EVENT_GENERATED ||
                              event == TACPATH_EVENT_IMPROVED || event == TACPATH_EVENT_PUT_BACK ||
                              event == TACPATH_EVENT_WITHDRAWN;
    if (self->out_of_memory || !make_room(self) ||
        (changes_node && !make_room_for_node(self, node->id))) {
        self->out_of_memory = true;
        return;
    }
    if (self->held == 0)
        self->first_tick = node->tick;
    const size_t cell = area_index(self->area, node->cell);
    const uint8_t kind = (uint8_t)least((int32_t)event, MIRROR_OTHER_EVENT);
    mirror_record *record = record_at(self, self->held++);
    *record = (mirror_record){.id = NO_NODE,
                              .cell = (uint32_t)cell,
                              .mark = self->marks[cell] | skip_marks[kind],
                              .event = kind};
    if (event == TACPATH_EVENT_EXPANDED || event == TACPATH_EVENT_FELL_BACK) {
        record->opens_step = !self->is_falling_back;
        self->is_falling_back = event == TACPATH_EVENT_FELL_BACK;
    }
    if (event == TACPATH_EVENT_EXPANDED)
        self->position = ++self->newest;
    if (changes_node)
        change_node(self, record, node);
    if (is_milestone(event))
        record->milestone =
            (mirror_milestone){event == TACPATH_EVENT_MET ? node->g : node->f, self->position};
    apply_next(self);
}

void mirror_follow(mirror *self, tacpath_search *search)
{
    if (self->held)
        memset(self->marks, 0, area_size(self->area));
    if (self->held && self->node_marks)
        memset(self->node_marks, 0, self->node_capacity);
    memset(self->events, 0, sizeof self->events);
    self->open_count = self->first = self->held = self->applied = 0;
    self->oldest = self->position = self->newest = 0;
    self->is_falling_back = self->out_of_memory = false;
    self->traits = tacpath_search_traits(search);
    self->milestone = (mirror_milestone){0};
    tacpath_search_set_node_observer(search, mirror_observe, self);
}

void mirror_undo(mirror *self)
{
    mirror_record *record;
    do {
        record = record_at(self, --self->applied);
        swap_record(self, record);
        self->events[record->event]--;
    } while (!record->opens_step);
    self->position--;
}

void mirror_redo(mirror *self)
{
    do
        apply_next(self);
    while (self->applied < self->held && !record_at(self, self->applied)->opens_step);
    self->position++;
}

uint8_t mirror_mark_at(const mirror *self, tacpath_point cell)
{
    return self->marks[area_index(self->area, cell)];
}

uint32_t mirror_order_at(const mirror *self, tacpath_point cell)
{
    const size_t index = area_index(self->area, cell);
    return self->marks[index] & MARK_EXPANDED ? self->cells[index].order : 0;
}

const mirror_node *mirror_node_at(const mirror *self, tacpath_point cell)
{
    const size_t index = area_index(self->area, cell);
    return self->marks[index] & MARK_REACHED ? &self->nodes[self->cells[index].node] : NULL;
}

tacpath_point mirror_cell_of(const mirror *self, const mirror_node *node)
{
    return area_point(self->area, node->cell);
}

bool mirror_is_from_goal(const mirror *self, const mirror_node *node)
{
    return self->node_marks[node - self->nodes] & MARK_FROM_GOAL;
}

const mirror_node *mirror_parent(const mirror *self, const mirror_node *node)
{
    if (node->parent >= self->node_capacity || !self->node_marks[node->parent])
        return NULL;
    return &self->nodes[node->parent] == node ? NULL : &self->nodes[node->parent];
}

bool mirror_last_step(const mirror *self, mirror_step *step)
{
    if (self->position == 0)
        return false;
    size_t index = self->applied - 1;
    while (!record_at(self, index)->opens_step)
        index--;
    *step = (mirror_step){0};
    for (; record_at(self, index)->event != TACPATH_EVENT_EXPANDED; index++)
        step->events[record_at(self, index)->event]++;
    step->node = &self->nodes[record_at(self, index)->id];
    step->cell = area_point(self->area, record_at(self, index)->cell);

    while (++index < self->applied) {
        const mirror_record *record = record_at(self, index);
        const tacpath_point cell = area_point(self->area, record->cell);
        step->events[record->event]++;
        const int direction =
            same_point(step->cell, cell) ? MIRROR_SAME_CELL : direction_between(step->cell, cell);
        step->directions[record->event] |= (uint16_t)(1U << direction);
        if (step->touched_count < MIRROR_STEP_CELLS) {
            step->touched[step->touched_count].cell = cell;
            step->touched[step->touched_count++].event = record->event;
        }
    }
    return true;
}

static bool comes_before(const mirror *self, const mirror_node *one, const mirror_node *other)
{
    if (one->f != other->f && !(self->traits & TACPATH_TRAIT_DEPTH_FIRST))
        return one->f < other->f;
    return one->tie != other->tie ? one->tie < other->tie : one < other;
}

size_t mirror_best_open(const mirror *self, const mirror_node **best, size_t wanted)
{
    size_t count = 0;
    for (size_t index = 0; index < self->open_count; index++) {
        const mirror_node *node = &self->nodes[self->open[index]];
        if (self->traits & TACPATH_TRAIT_BOTH_ENDS &&
            mirror_is_from_goal(self, node) != self->position % 2)
            continue;
        size_t place = count;
        for (; place > 0 && comes_before(self, node, best[place - 1]); place--)
            if (place < wanted)
                best[place] = best[place - 1];
        if (place < wanted) {
            best[place] = node;
            count += count < wanted;
        }
    }
    return count;
}

/* A jump goes diagonally, then straight, or four-way along the row first. This retraces it. */
static tacpath_point step_towards(tacpath_point cell, tacpath_point parent, bool four_way)
{
    const int32_t across = parent.x - cell.x, down = parent.y - cell.y;
    if (four_way ? down == 0 : abs(across) >= abs(down))
        cell.x += sign(across);
    if (four_way || abs(down) >= abs(across))
        cell.y += sign(down);
    return cell;
}

size_t mirror_walk_back(const mirror *self, tacpath_point cell, bool four_way, mirror_visitor visit,
                        void *context)
{
    size_t steps = 0;
    const mirror_node *node = mirror_node_at(self, cell);
    /* In the middle of a repair, parents may go round in a ring. */
    for (size_t left = self->node_capacity; left > 0 && node && (node = mirror_parent(self, node));
         left--) {
        const tacpath_point child = cell, parent = mirror_cell_of(self, node);
        for (int32_t step = 1; !same_point(cell, parent); step++, steps++) {
            if (visit)
                visit(context, cell);
            cell = self->traits & TACPATH_TRAIT_HIERARCHY ? parent
                   : self->traits & TACPATH_TRAIT_LEGS    ? line_point(child, parent, step)
                                                          : step_towards(cell, parent, four_way);
        }
    }
    return steps;
}
