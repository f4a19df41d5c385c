#include "lib/timed/timetable.h"

#include <math.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "lib/field/prices.h"
#include "lib/map/sight.h"

/* Views of so many cells take 128 MiB, and some seconds to cast. */
#define MOST_VIEWED_CELLS (UINT64_C(1) << 30)
/* A view has memory of its own, so a small one counts as this large. */
enum { LEAST_VIEW_CELLS = 1024 };

static size_t bit_of(const struct tp_view *view, tacpath_point cell)
{
    return view->first_bit + (size_t)(cell.y - view->reach.y) * (size_t)view->reach.width +
           (size_t)(cell.x - view->reach.x);
}

static double value_in(const struct tp_timetable *table, const struct tp_view *view,
                       tacpath_point cell)
{
    if (!tp_area_has(view->reach, cell))
        return 0;
    const size_t bit = bit_of(view, cell);
    return table->seen[bit / 64] >> bit % 64 & 1 ? tp_threat_value(&view->threat, cell) : 0;
}

static size_t block_of(const tacpath_field *field, tacpath_point cell)
{
    return (size_t)(cell.y / TP_BLOCK_SIDE) * (size_t)field->prices.blocks_across +
           (size_t)(cell.x / TP_BLOCK_SIDE);
}

/* Threats are summed in their order, so that the cost equals the frozen map's to the last bit. */
tp_cost tp_timetable_cost(const tacpath_field *field, tacpath_point cell, int64_t tick)
{
    const struct tp_timetable *table = field->timetable;
    const size_t index = tp_field_index(field, cell);
    if (!table->varies || !table->varies[index])
        return table->least[index];
    const size_t block = block_of(field, cell);
    double threat = 0;
    for (size_t i = table->block_starts[block]; i < table->block_starts[block + 1]; i++) {
        const struct tp_round *round = &table->rounds[table->block_guards[i]];
        threat += value_in(table, &round->views[tick % round->period], cell);
    }
    return threat > 0 ? tp_price_cell(field, index, threat) : table->least[index];
}

static uint32_t common_period(uint32_t so_far, int64_t period)
{
    if (so_far == 0)
        return 0;
    const int64_t both = so_far / tp_common_divisor(so_far, period) * period;
    return both <= INT32_MAX ? (uint32_t)both : 0;
}

/* Counts the views and their cells, before any memory is taken for them. */
static tacpath_status measure_views(struct tp_work *work, size_t *cells)
{
    const tacpath_map *map = work->field->map;
    struct tp_timetable *table = work->field->timetable;
    uint64_t total = 0;
    for (size_t i = 0; i < map->threat_count; i++) {
        const int32_t side = 2 * map->threats[i].range - 1;
        const int32_t reach = tp_min(side, map->width) * tp_min(side, map->height);
        const int64_t period = tp_guard_period(&map->threats[i]);
        total += (uint64_t)period * (uint64_t)tp_max(reach, LEAST_VIEW_CELLS);
        if (total > MOST_VIEWED_CELLS)
            return tp_fail(work->error, TACPATH_ERROR_LIMIT,
                           "over their rounds the threats look at more cells than timed's limit of "
                           "2^30: shorten their patrols, pauses or ranges");
        table->view_count += (size_t)period;
        table->period = common_period(table->period, period);
    }
    *cells = (size_t)total;
    return TACPATH_OK;
}

/* Run once to count the guards of each block, and once more to list them. */
static void list_guards(const tacpath_field *field, bool is_counting)
{
    const struct tp_timetable *table = field->timetable;
    for (size_t guard = table->guard_count; guard-- > 0;) {
        const tacpath_area under =
            tp_blocks_under(tp_guard_reach(field->whole, &table->guards[guard]));
        for (int32_t row = under.y; row < under.y + under.height; row++) {
            size_t *starts = table->block_starts + (size_t)(row * field->prices.blocks_across);
            for (int32_t column = under.x; column < under.x + under.width; column++) {
                if (is_counting)
                    starts[column]++;
                else
                    table->block_guards[--starts[column]] = (uint32_t)guard;
            }
        }
    }
}

static bool allocate_views(const tacpath_field *field, size_t cells)
{
    struct tp_timetable *table = field->timetable;
    const size_t blocks = field->prices.block_count;
    table->guard_count = field->map->threat_count;
    table->guards = tp_guards_copy(field->map->threats, table->guard_count);
    table->rounds = tp_allocate(table->guard_count, sizeof *table->rounds);
    table->views = tp_allocate(table->view_count, sizeof *table->views);
    table->seen = tp_allocate(cells / 64 + 1, sizeof *table->seen);
    table->varies = tp_allocate(field->cell_count, sizeof *table->varies);
    table->least = table->least_memory = tp_allocate(field->cell_count, sizeof *table->least);
    table->block_starts = tp_allocate(blocks + 1, sizeof *table->block_starts);
    if (!table->guards || !table->rounds || !table->views || !table->seen || !table->varies ||
        !table->least || !table->block_starts)
        return false;

    struct tp_view *views = table->views;
    for (size_t i = 0; i < table->guard_count; views += table->rounds[i++].period)
        table->rounds[i] = (struct tp_round){tp_guard_period(&table->guards[i]), views};
    list_guards(field, true);
    for (size_t block = 1; block <= blocks; block++)
        table->block_starts[block] += table->block_starts[block - 1];
    table->block_guards = tp_allocate(table->block_starts[blocks], sizeof *table->block_guards);
    if (table->block_guards)
        list_guards(field, false);
    return table->block_guards != NULL;
}

/* The guards are copied, since the map may be edited while the rest is built. */
static tacpath_status set_up(struct tp_work *work, size_t piece)
{
    (void)piece;
    tacpath_field *field = work->field;
    const bool threats_move = tacpath_map_threats_move(field->map);
    if (threats_move && field->map->normalize)
        return tp_refuse_normalize(work->error);
    field->timetable = tp_allocate(1, sizeof *field->timetable);
    if (!field->timetable)
        return tp_fail_memory(work->error);
    *field->timetable = (struct tp_timetable){.world_edition = field->world_edition,
                                              .least = field->prices.cost,
                                              .cheapest = field->prices.range.cheapest,
                                              .period = 1};
    if (!threats_move || field->prices.weights[TP_LAYER_THREAT] == 0)
        return TACPATH_OK;

    size_t cells = 0;
    const tacpath_status status = measure_views(work, &cells);
    if (status != TACPATH_OK)
        return status;
    return allocate_views(field, cells) ? tp_spend(work, field->map->threat_count)
                                        : tp_fail_memory(work->error);
}

struct casting {
    const tacpath_field *field;
    const struct tp_view *view;
    bool moves;
};

static void note_seen(const void *context, tacpath_point cell, double value)
{
    (void)value;
    const struct casting *casting = context;
    const struct tp_timetable *table = casting->field->timetable;
    const size_t bit = bit_of(casting->view, cell);
    table->seen[bit / 64] |= UINT64_C(1) << bit % 64;
    table->varies[tp_field_index(casting->field, cell)] |= casting->moves;
}

static size_t count_views(const tacpath_field *field)
{
    return field->timetable ? field->timetable->view_count : 0;
}

static tacpath_status cast_view(struct tp_work *work, size_t piece)
{
    const tacpath_field *field = work->field;
    struct tp_timetable *table = field->timetable;
    const struct tp_round *round = &table->rounds[table->next_guard];
    struct tp_view *view = &table->views[piece];
    const int64_t tick = view - round->views;
    view->threat = tp_guard_at(&table->guards[table->next_guard], tick);
    view->reach = tp_threat_reach(field->map, &view->threat);
    view->first_bit = table->next_bit;
    tp_threat_cast(field->map, field->prices.ground, field->map->sight, &view->threat, note_seen,
                   &(struct casting){field, view, round->period > 1});
    table->next_bit += (size_t)tp_area_cells(view->reach);
    table->next_guard += tick + 1 == round->period;
    return tp_spend(work, tp_area_cells(view->reach));
}

/* Each threat at its mildest. They may never all be so at once, which keeps it a lower bound. */
static double least_threat(const struct tp_timetable *table, size_t block, tacpath_point cell,
                           struct tp_work *work)
{
    double sum = 0;
    for (size_t i = table->block_starts[block]; i < table->block_starts[block + 1]; i++) {
        const struct tp_round *round = &table->rounds[table->block_guards[i]];
        double least = INFINITY;
        int64_t tick = 0;
        while (tick < round->period && least > 0)
            least = fmin(least, value_in(table, &round->views[tick++], cell));
        sum += least;
        tp_spend(work, (uint64_t)tick);
    }
    return sum;
}

static size_t count_rows(const tacpath_field *field)
{
    return count_views(field) > 0 ? tp_field_rows(field) : 0;
}

static tacpath_status find_least_costs(struct tp_work *work, size_t row)
{
    const tacpath_field *field = work->field;
    struct tp_timetable *table = field->timetable;
    for (tacpath_point cell = {0, (int32_t)row}; cell.x < field->width; cell.x++) {
        const size_t index = tp_field_index(field, cell);
        tp_cost least = field->prices.cost[index];
        if (least > 0 && table->varies[index]) {
            const double threat = least_threat(table, block_of(field, cell), cell, work);
            least = tp_price_cell(field, index, threat);
            if (least == 0)
                return tp_refuse_moving_cost(cell, work->error);
            table->cheapest = least < table->cheapest ? least : table->cheapest;
        }
        table->least_memory[index] = least;
    }
    return tp_spend(work, (uint64_t)field->width);
}

static tacpath_status build(struct tp_work *work, struct tp_table_state *state)
{
    static const struct tp_stage stages[] = {
        {.run = set_up},
        {.count_pieces = count_views, .run = cast_view},
        {.count_pieces = count_rows, .run = find_least_costs},
    };
    return tp_job_run(&state->job, stages, TP_COUNT(stages), work);
}

static tacpath_status repair(struct tp_work *work, struct tp_table_state *state)
{
    (void)state;
    const tacpath_field *field = work->field;
    return field->timetable && field->timetable->world_edition == field->world_edition
               ? TACPATH_OK
               : TACPATH_ERROR_STALE;
}

static void drop(tacpath_field *field)
{
    struct tp_timetable *table = field->timetable;
    if (!table)
        return;
    tp_guards_free(table->guards, table->guard_count);
    tp_free(table->rounds);
    tp_free(table->views);
    tp_free(table->seen);
    tp_free(table->varies);
    tp_free(table->least_memory);
    tp_free(table->block_guards);
    tp_free(table->block_starts);
    tp_free(table);
    field->timetable = NULL;
}

const struct tp_table tp_timetable_table = {build, repair, drop, 4};
