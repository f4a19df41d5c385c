#include "tui/search/mirror.h"

#include <string.h>

#include "base/alloc.h"
#include "base/array.h"

/* One event, with the state of its cell on the other side of it. Swapping undoes or redoes it. */
struct mirror_record {
    mirror_node node;
    uint32_t cell;
    uint8_t mark, event;
    bool opens_step; /* an expansion does, or the falling back that leads to one */
};

bool mirror_init(mirror *self, tacpath_area area)
{
    *self = (mirror){.area = area,
                     .marks = tp_allocate(area_size(area), sizeof *self->marks),
                     .nodes = tp_allocate(area_size(area), sizeof *self->nodes)};
    if (self->marks && self->nodes)
        return true;
    mirror_free(self);
    return false;
}

void mirror_free(mirror *self)
{
    tp_free(self->marks);
    tp_free(self->nodes);
    tp_free(self->open);
    tp_free(self->records);
    *self = (mirror){0};
}

static mirror_record *record_at(const mirror *self, size_t index)
{
    return &self->records[(self->first + index) & (self->capacity - 1)];
}

static void swap_record(mirror *self, mirror_record *record)
{
    const uint32_t cell = record->cell;
    const mirror_node node = self->nodes[cell];
    const uint8_t mark = self->marks[cell];
    self->nodes[cell] = record->node;
    self->nodes[cell].slot = node.slot;
    self->marks[cell] = record->mark;

    if (record->mark & ~mark & MARK_OPEN) {
        self->nodes[cell].slot = (uint32_t)self->open_count;
        self->open[self->open_count++] = cell;
    } else if (mark & ~record->mark & MARK_OPEN) {
        const uint32_t last = self->open[--self->open_count];
        self->open[node.slot] = last;
        self->nodes[last].slot = node.slot;
    }
    record->node = node;
    record->mark = mark;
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

static void insert(mirror *self, mirror_record *record, tacpath_point cell)
{
    record->mark |= MARK_OPEN;
    record->node.serial = ++self->serial;
    tacpath_search_get_scores(self->search, TACPATH_SCORE_G, cell_area(cell), &record->node.g,
                              NULL);
    tacpath_search_get_scores(self->search, TACPATH_SCORE_F, cell_area(cell), &record->node.f,
                              NULL);
}

static void observe(void *context, tacpath_event event, tacpath_point cell, tacpath_point from)
{
    static const uint8_t skip_marks[MIRROR_EVENTS] = {[TACPATH_EVENT_SKIP_OBSTACLE] = MARK_OBSTACLE,
                                                      [TACPATH_EVENT_SKIP_SWAMP] = MARK_SWAMP,
                                                      [TACPATH_EVENT_SKIP_DEAD_RAY] = MARK_DEAD_RAY,
                                                      [TACPATH_EVENT_SKIP_CUT_OFF] = MARK_CUT_OFF};
    mirror *self = context;
    if ((int)event >= MIRROR_EVENTS || self->out_of_memory)
        return;
    if (!make_room(self)) {
        self->out_of_memory = true;
        return;
    }
    const size_t index = area_index(self->area, cell);
    mirror_record *record = record_at(self, self->held++);
    *record = (mirror_record){self->nodes[index], (uint32_t)index,
                              self->marks[index] | skip_marks[event], (uint8_t)event, false};
    if (event == TACPATH_EVENT_EXPANDED || event == TACPATH_EVENT_FELL_BACK) {
        record->opens_step = !self->is_falling_back;
        self->is_falling_back = event == TACPATH_EVENT_FELL_BACK;
    }
    if (event == TACPATH_EVENT_EXPANDED) {
        record->mark = (uint8_t)((record->mark & ~MARK_OPEN) | MARK_EXPANDED);
        self->position = ++self->newest;
        record->node.order = (uint32_t)self->position;
    } else if (event == TACPATH_EVENT_GENERATED || event == TACPATH_EVENT_IMPROVED) {
        record->node.parent = (uint32_t)area_index(self->area, from);
        insert(self, record, cell);
    } else if (event == TACPATH_EVENT_PUT_BACK) {
        insert(self, record, cell);
    }
    apply_next(self);
}

void mirror_follow(mirror *self, tacpath_search *search)
{
    if (self->held)
        memset(self->marks, 0, area_size(self->area));
    memset(self->events, 0, sizeof self->events);
    self->open_count = self->first = self->held = self->applied = 0;
    self->oldest = self->position = self->newest = 0;
    self->serial = 0;
    self->is_falling_back = self->out_of_memory = false;
    self->search = search;
    tacpath_search_set_observer(search, observe, self);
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

const mirror_node *mirror_node_at(const mirror *self, tacpath_point cell)
{
    const size_t index = area_index(self->area, cell);
    return self->marks[index] & MARK_REACHED ? &self->nodes[index] : NULL;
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
    step->cell = area_point(self->area, record_at(self, index)->cell);

    while (++index < self->applied) {
        const mirror_record *record = record_at(self, index);
        const tacpath_point cell = area_point(self->area, record->cell);
        step->events[record->event]++;
        step->directions[record->event] |= (uint8_t)(1U << direction_between(step->cell, cell));
        if (step->touched_count < MIRROR_STEP_CELLS) {
            step->touched[step->touched_count].cell = cell;
            step->touched[step->touched_count++].event = record->event;
        }
    }
    return true;
}

static bool comes_before(const mirror_node *one, const mirror_node *other)
{
    return one->f < other->f || (one->f == other->f && one->serial > other->serial);
}

size_t mirror_best_open(const mirror *self, tacpath_point *cells, size_t wanted)
{
    size_t count = 0;
    for (size_t index = 0; index < self->open_count; index++) {
        const mirror_node *node = &self->nodes[self->open[index]];
        size_t place = count;
        for (; place > 0 && comes_before(node, mirror_node_at(self, cells[place - 1])); place--)
            if (place < wanted)
                cells[place] = cells[place - 1];
        if (place < wanted) {
            cells[place] = area_point(self->area, self->open[index]);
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
    for (const mirror_node *node; (node = mirror_node_at(self, cell));) {
        const tacpath_point parent = area_point(self->area, node->parent);
        if (same_point(parent, cell))
            break;
        for (; !same_point(cell, parent); cell = step_towards(cell, parent, four_way), steps++)
            if (visit)
                visit(context, cell);
    }
    return steps;
}
