/* A game's loop on a path queue: many units, threats that never rest, and buildings. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/random.h"
#include "bench/bench.h"

enum {
    FRAMES = 1800,
    FRAME_US = 2000,
    UNITS = 200,
    KINDS = 3,
    STEP_FRAMES = 6,
    THREATS = 40,
    THREAT_RANGE = 12,
    BUILDING_FRAMES = 10,
    BUILDING_SIDE = 4,
    MOST_BUILDINGS = 8,
    GROUP = 20,
    GROUP_FRAMES = 120,
    MOST_SAMPLES = 1 << 16,
    MOST_TRIES = 10000
};

static const char *const searches[KINDS] = {"astar:landmarks:bound=1.5",
                                            "astar:landmarks:bound=1.5:unit=scout",
                                            "astar:landmarks:bound=1.5:unit=tank"};

struct unit {
    const tacpath_field *field;
    tacpath_point cell, goal;
    tacpath_point *route;
    size_t count, next;
    enum { WALKING, ORDERED, BLOCKED } state;
    int since; /* the frame of its order, or at which its route was blocked */
    bool is_first;
};

struct samples {
    double values[MOST_SAMPLES];
    size_t count;
};

struct game {
    tp_random random;
    tacpath_map *map;
    tacpath_queue *queue;
    uint32_t *regions; /* the largest kind's; every goal is in `mainland` */
    uint32_t mainland;
    struct unit units[UNITS];
    tacpath_point threats[THREATS];
    tacpath_area buildings[MOST_BUILDINGS];
    size_t built, razed;
    int frame, first_served, first_left;
    size_t asked, replaced, delivered, refused;
    uint64_t oldest;
    struct samples orders, mends, frame_ms, threat_ms;
};

/* Of this thread's own work, so that a busy machine changes little. */
static uint64_t microseconds(void *context)
{
    (void)context;
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

static double ms_since(uint64_t began)
{
    return (double)(microseconds(NULL) - began) / 1e3;
}

static void note(struct samples *samples, double value)
{
    if (samples->count == MOST_SAMPLES)
        die("game loop", "too many samples");
    samples->values[samples->count++] = value;
}

static int compare_values(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(struct samples *samples, size_t percent)
{
    qsort(samples->values, samples->count, sizeof *samples->values, compare_values);
    return samples->count > 0 ? samples->values[(samples->count * percent + 99) / 100 - 1] : 0;
}

static int32_t below(struct game *game, size_t limit)
{
    return (int32_t)tp_random_below(&game->random, (uint32_t)limit);
}

static int32_t steps_between(tacpath_point a, tacpath_point b)
{
    const int32_t dx = abs(a.x - b.x), dy = abs(a.y - b.y);
    return dx > dy ? dx : dy;
}

/* A cell where every kind can stand, at least half the map's width from `from` if that is given. */
static tacpath_point pick_cell(struct game *game, const tacpath_point *from)
{
    const tacpath_area area = tacpath_map_area(game->map);
    for (int tries = 0;; tries++) {
        const int32_t index = below(game, (size_t)area.width * (size_t)area.height);
        const tacpath_point cell = {index % area.width, index / area.width};
        const int32_t far = tries < MOST_TRIES ? area.width / 2 : 0;
        if (game->regions[index] == game->mainland &&
            (!from || steps_between(cell, *from) >= far) &&
            tacpath_field_first_blocked(game->units[KINDS - 1].field, &cell, 1) == 1)
            return cell;
    }
}

/* Returns the number of its cells. */
static size_t find_mainland(struct game *game)
{
    tacpath_error error;
    const tacpath_area area = tacpath_map_area(game->map);
    const size_t count = (size_t)area.width * (size_t)area.height;
    game->regions = require_memory(calloc(count, sizeof *game->regions));
    size_t *sizes = require_memory(calloc(count + 1, sizeof *sizes));
    require(tacpath_field_regions(game->units[KINDS - 1].field, game->regions, &error), &error);
    for (size_t i = 0; i < count; i++)
        if (game->regions[i] > 0 && ++sizes[game->regions[i]] > sizes[game->mainland])
            game->mainland = game->regions[i];
    const size_t size = sizes[game->mainland];
    free(sizes);
    return size;
}

static void ask(struct game *game, struct unit *unit, bool is_blocked)
{
    tacpath_error error;
    const size_t id = (size_t)(unit - game->units);
    const char *search = searches[id % KINDS];
    if (is_blocked)
        require(tacpath_queue_mend(game->queue, id, search, unit->route + unit->next - 1,
                                   unit->count - unit->next + 1, &error),
                &error);
    else
        require(tacpath_queue_request(game->queue, id, search, unit->cell, unit->goal, &error),
                &error);
    game->asked++;
    game->replaced += unit->state != WALKING;
    unit->state = is_blocked ? BLOCKED : ORDERED;
    unit->since = game->frame;
}

static void order(struct game *game, struct unit *unit, tacpath_point goal)
{
    unit->goal = goal;
    ask(game, unit, false);
}

static void move_threats(struct game *game)
{
    for (size_t i = 0; i < THREATS; i++) {
        tacpath_error error;
        tacpath_point *cell = &game->threats[i], next = *cell;
        while (steps_between(next, *cell) == 0 || tacpath_map_is_wall(game->map, next)) {
            next = (tacpath_point){cell->x + below(game, 3) - 1, cell->y + below(game, 3) - 1};
            if (tacpath_map_is_wall(game->map, *cell))
                next = pick_cell(game, NULL);
        }
        *cell = next;
        require(tacpath_map_set_threat(game->map, i, next, 40, THREAT_RANGE, &error), &error);
    }
}

static bool is_near(tacpath_area site, tacpath_point cell, int32_t margin)
{
    return cell.x >= site.x - margin && cell.x < site.x + site.width + margin &&
           cell.y >= site.y - margin && cell.y < site.y + site.height + margin;
}

/* It leaves a way round for the largest kind, and buries no unit and no goal. */
static bool is_good_site(const struct game *game, tacpath_area site)
{
    enum { LANE = 3 };
    for (int32_t y = site.y - LANE; y < site.y + site.height + LANE; y++)
        for (int32_t x = site.x - LANE; x < site.x + site.width + LANE; x++)
            if (tacpath_map_is_wall(game->map, (tacpath_point){x, y}))
                return false;
    for (const struct unit *unit = game->units; unit < game->units + UNITS; unit++)
        if (is_near(site, unit->cell, 1) || is_near(site, unit->goal, 1))
            return false;
    return true;
}

/* Each goes up on some unit's route. Returns it, or an empty area if one came down instead. */
static tacpath_area build_or_raze(struct game *game)
{
    tacpath_error error;
    if (game->built - game->razed == MOST_BUILDINGS) {
        const tacpath_area oldest = game->buildings[game->razed++ % MOST_BUILDINGS];
        require(tacpath_map_set_closed(game->map, oldest, false, &error), &error);
        return (tacpath_area){0};
    }
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        const struct unit *unit = &game->units[below(game, UNITS)];
        if (unit->state != WALKING)
            continue;
        const tacpath_point cell = unit->route[below(game, unit->count)];
        const tacpath_area site = {cell.x - 1, cell.y - 1, BUILDING_SIDE, BUILDING_SIDE};
        if (is_good_site(game, site)) {
            require(tacpath_map_set_closed(game->map, site, true, &error), &error);
            return game->buildings[game->built++ % MOST_BUILDINGS] = site;
        }
    }
    return (tacpath_area){0};
}

static void mend_routes(struct game *game, tacpath_area site)
{
    for (struct unit *unit = game->units; site.width > 0 && unit < game->units + UNITS; unit++) {
        for (size_t i = unit->next; unit->state == WALKING && i < unit->count; i++)
            if (is_near(site, unit->route[i], 2) &&
                tacpath_field_first_blocked(unit->field, &unit->route[i - 1], 2) < 2)
                ask(game, unit, true);
    }
}

static void move_units(struct game *game)
{
    for (int i = game->frame % STEP_FRAMES; i < UNITS; i += STEP_FRAMES) {
        struct unit *unit = &game->units[i];
        if (unit->state != WALKING)
            continue;
        if (unit->next == unit->count)
            order(game, unit, pick_cell(game, &unit->cell));
        else if (tacpath_field_first_blocked(unit->field, &unit->route[unit->next - 1], 2) == 2)
            unit->cell = unit->route[unit->next++];
        else
            die("game loop", "a unit was given a step that is not legal");
    }
}

static void order_group(struct game *game)
{
    const int32_t first = below(game, UNITS / GROUP) * GROUP;
    const tacpath_point goal = pick_cell(game, &game->units[first].cell);
    for (int32_t i = first; i < first + GROUP; i++)
        order(game, &game->units[i], goal);
}

static void receive(struct game *game, const tacpath_answer *answer)
{
    struct unit *unit = &game->units[answer->id];
    if (answer->status != TACPATH_OK) {
        game->refused++;
        unit->state = WALKING;
        order(game, unit, pick_cell(game, &unit->cell));
        return;
    }
    game->delivered++;
    game->oldest = answer->age > game->oldest ? answer->age : game->oldest;
    if (game->first_left == 0 && unit->since > game->first_served)
        note(unit->state == BLOCKED ? &game->mends : &game->orders, (double)answer->waited);
    if (unit->is_first && --game->first_left == 0)
        game->first_served = game->frame;
    unit->is_first = false;
    unit->route = require_memory(realloc(unit->route, answer->count * sizeof *unit->route));
    memcpy(unit->route, answer->cells, answer->count * sizeof *unit->route);
    unit->count = answer->count;
    unit->next = 1;
    unit->state = WALKING;
}

/* Checking routes counts as pathfinding, and comes out of the frame's budget. */
static void find_paths(struct game *game, tacpath_area new_building)
{
    tacpath_error error;
    const uint64_t began = microseconds(NULL);
    mend_routes(game, new_building);
    const uint64_t used = microseconds(NULL) - began;
    require(tacpath_queue_run(game->queue, used < FRAME_US ? FRAME_US - used : 0, &error), &error);
    for (const tacpath_answer *answer; (answer = tacpath_queue_take(game->queue));)
        receive(game, answer);
    note(&game->frame_ms, ms_since(began));
}

static void play(struct game *game)
{
    game->first_left = UNITS;
    for (struct unit *unit = game->units; unit < game->units + UNITS; unit++) {
        unit->cell = pick_cell(game, NULL);
        unit->is_first = true;
        order(game, unit, pick_cell(game, &unit->cell));
    }
    for (; game->frame < FRAMES; game->frame++) {
        move_threats(game);
        move_units(game);
        if (game->frame % GROUP_FRAMES == GROUP_FRAMES - 1)
            order_group(game);
        const bool builds = game->frame % BUILDING_FRAMES == BUILDING_FRAMES - 1;
        find_paths(game, builds ? build_or_raze(game) : (tacpath_area){0});
    }
    /* The last orders get their frames too. */
    for (;
         game->frame < 2 * FRAMES && game->delivered + game->replaced + game->refused < game->asked;
         game->frame++) {
        move_threats(game);
        find_paths(game, (tacpath_area){0});
    }
}

static void time_threats(struct game *game)
{
    enum { MOVES = 200 };
    const struct runner runner = runner_new(game->map, "astar");
    for (int i = 0; i < MOVES; i++) {
        tacpath_error error;
        const uint64_t began = microseconds(NULL);
        move_threats(game);
        require(tacpath_field_prepare(runner.field, NULL, TACPATH_UNLIMITED, &error), &error);
        note(&game->threat_ms, ms_since(began));
    }
    runner_free(runner);
}

/* Returns the milliseconds that the fields and their tables took. */
static double set_up(struct game *game, const tacpath_map *map)
{
    tacpath_error error;
    game->random.state = 1;
    game->map = require_memory(tacpath_map_copy(map, &error));
    for (size_t count = tacpath_map_threat_count(map); count > 0; count--)
        require(tacpath_map_remove_threat(game->map, count - 1, &error), &error);
    require(tacpath_map_set_unit_weight(game->map, "scout", "threat", 3, &error), &error);
    require(tacpath_map_set_unit_weight(game->map, "tank", "threat", 0.25, &error), &error);
    require(tacpath_map_set_unit_size(game->map, "tank", 3, &error), &error);

    const uint64_t began = microseconds(NULL);
    game->queue = require_memory(tacpath_queue_new(game->map, &error));
    tacpath_queue_set_clock(game->queue, microseconds, NULL);
    for (size_t i = 0; i < UNITS; i++) {
        game->units[i].field = tacpath_queue_field(game->queue, searches[i % KINDS], &error);
        if (!game->units[i].field)
            die("libtacpath", error.message);
    }
    require(tacpath_queue_run(game->queue, TACPATH_UNLIMITED, &error), &error);
    return ms_since(began);
}

static void print_figures(struct game *game, double setup_ms)
{
    printf("  game loop: %zu of %zu routes delivered (%zu more orders were replaced), the first %d "
           "by frame %d; tables %.0f ms\n",
           game->delivered, game->asked - game->replaced, game->replaced, UNITS, game->first_served,
           setup_ms);
    printf("             95th percentile of frames to a route %.0f (of %zu), and to mend one %.0f "
           "(of %zu); oldest costs %d frames\n",
           percentile(&game->orders, 95), game->orders.count, percentile(&game->mends, 95),
           game->mends.count, (int)game->oldest);
    printf(
        "             a frame %.2f ms at the 99th percentile, and %.2f at most; moving %d threats "
        "%.3f ms a field\n",
        percentile(&game->frame_ms, 99), percentile(&game->frame_ms, 100), THREATS,
        percentile(&game->threat_ms, 50));
}

void measure_game_loop(const struct subject *subject)
{
    enum { LEAST_CELLS = 10000 };
    struct game *game = require_memory(calloc(1, sizeof *game));
    const double setup_ms = set_up(game, subject->tactical);
    if (find_mainland(game) < LEAST_CELLS) {
        printf("  game loop: too little room for a unit of size 3\n");
    } else {
        for (size_t i = 0; i < THREATS; i++)
            game->threats[i] = pick_cell(game, NULL);
        move_threats(game);
        time_threats(game);
        play(game);
        print_figures(game, setup_ms);
    }
    for (size_t i = 0; i < UNITS; i++)
        free(game->units[i].route);
    free(game->regions);
    tacpath_queue_free(game->queue);
    tacpath_map_free(game->map);
    free(game);
}
