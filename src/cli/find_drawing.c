#include "cli/find_drawing.h"

#include <inttypes.h>
#include <math.h>

#include "base/alloc.h"
#include "base/error.h"
#include "report/moment.h"

enum {
    TEXT_ROWS = 7,  /* the legend, the scale, the figures and the next prompt */
    FILE_SIDE = 200 /* the most that is drawn into a file or a pipe */
};

/* In the order of the legend. */
typedef enum mark {
    START,
    GOAL,
    CURRENT,
    ROUTE,
    CORNER,
    WAIT,
    SEEN,
    EXPANDED,
    OPEN,
    COSTLY,
    COSTLY_EXPANDED,
    WALL,
    THREAT,
    PATROL,
    GROUND,
    MARK_COUNT
} mark;

/* The eight colours that every colour terminal has, and its background. */
typedef enum paint { RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, UNPAINTED = 9 } paint;

static const struct look {
    const char *meaning;
    const char *style; /* of the character */
    char character;
    paint pixel;
} looks[MARK_COUNT] = {
    [START] = {"start", "1;7", 'S', UNPAINTED}, [GOAL] = {"goal", "1;7", 'G', UNPAINTED},
    [ROUTE] = {"route", "1;35", '*', MAGENTA},  [EXPANDED] = {"expanded", "36", '-', CYAN},
    [COSTLY] = {"costly", "33", ':', YELLOW},   [COSTLY_EXPANDED] = {"both", "36", '=', BLUE},
    [WALL] = {"wall", "", '#', WHITE},          [THREAT] = {"threat", "1;31", '!', RED},
    [CURRENT] = {"now", "1;7", '@', UNPAINTED}, [CORNER] = {"corner", "1;35", '+', MAGENTA},
    [WAIT] = {"wait", "1;35", 'w', MAGENTA},    [SEEN] = {"seen", "1;31", 'x', RED},
    [OPEN] = {"open", "32", 'o', GREEN},        [PATROL] = {"patrol", "31", '~', UNPAINTED},
    [GROUND] = {NULL, "2", '.', UNPAINTED},
};

typedef struct block_counts {
    int32_t cells, walls, expanded, open;
    double cost; /* of all its walkable cells */
    bool overlaid;
    mark overlay;
} block_counts;

/* The map in blocks of cells, `across` by `down`. */
typedef struct drawing {
    int32_t across, down, columns, rows;
    bool pixels; /* a block is half a character, in colour; else a whole one */
    block_counts *blocks;
    double costly; /* a cell that costs more than this is so */
} drawing;

static int32_t divide_up(int32_t amount, int32_t divisor)
{
    return (amount + divisor - 1) / divisor;
}

static drawing fit(tacpath_area map, terminal screen)
{
    int32_t columns = screen.present ? screen.columns : FILE_SIDE;
    int32_t rows = screen.present ? screen.rows : FILE_SIDE;
    if (map.width <= columns && map.height <= rows)
        return (drawing){.across = 1, .down = 1, .columns = map.width, .rows = map.height};
    rows = rows > 2 * TEXT_ROWS ? rows - TEXT_ROWS : rows;
    drawing plan = {.pixels = screen.colour && screen.utf8};
    do {
        plan.down++;
        /* Characters are twice as tall as they are wide. */
        plan.across = plan.pixels ? plan.down : divide_up(plan.down, 2);
        plan.columns = divide_up(map.width, plan.across);
        plan.rows = divide_up(map.height, plan.down);
    } while (plan.columns > columns || plan.rows > (plan.pixels ? 2 * rows : rows));
    return plan;
}

static block_counts *block_at(const drawing *plan, int32_t x, int32_t y)
{
    return &plan->blocks[y / plan->down * plan->columns + x / plan->across];
}

static tacpath_status count_cells(const drawing *plan, const moment *now, tacpath_error *error)
{
    tacpath_area map = tacpath_map_area(now->map);
    double *costs = tp_allocate((size_t)map.width, sizeof *costs);
    uint8_t *flags = tp_allocate((size_t)map.width, sizeof *flags);
    tacpath_status status = costs && flags ? TACPATH_OK : tp_fail_memory(error);
    for (int32_t y = 0; costs && flags && y < map.height && status == TACPATH_OK; y++) {
        tacpath_area line = {0, y, map.width, 1};
        status = tacpath_field_get_costs(now->field, line, costs, error);
        if (status == TACPATH_OK && now->search)
            status = tacpath_search_get_flags(now->search, line, flags, error);
        for (int32_t x = 0; x < map.width; x++) {
            block_counts *block = block_at(plan, x, y);
            block->cells++;
            block->walls += isinf(costs[x]) != 0;
            block->cost += isinf(costs[x]) ? 0 : costs[x];
            block->expanded += (flags[x] & TACPATH_CELL_EXPANDED) != 0;
            block->open += !now->is_last && (flags[x] & TACPATH_CELL_OPEN) != 0;
        }
    }
    tp_free(costs);
    tp_free(flags);
    return status;
}

static double mean_cost(const drawing *plan)
{
    double sum = 0, count = 0;
    for (int32_t i = 0; i < plan->columns * plan->rows; i++) {
        sum += plan->blocks[i].cost;
        count += plan->blocks[i].cells - plan->blocks[i].walls;
    }
    return sum / fmax(count, 1);
}

static void overlay(const drawing *plan, tacpath_area map, tacpath_point cell, mark what)
{
    if (cell.x < 0 || cell.x >= map.width || cell.y < 0 || cell.y >= map.height)
        return;
    block_counts *block = block_at(plan, cell.x, cell.y);
    block->overlaid = true;
    block->overlay = what;
}

static void overlay_patrol(const drawing *plan, tacpath_area map, const tacpath_point ends[2])
{
    const double across = ends[1].x - ends[0].x, down = ends[1].y - ends[0].y;
    const int32_t steps = divide_up((int32_t)fmax(fabs(across), fabs(down)), plan->across);
    for (int32_t i = 0; i <= steps; i++)
        overlay(plan, map,
                (tacpath_point){ends[0].x + (int32_t)lround(across * i / steps),
                                ends[0].y + (int32_t)lround(down * i / steps)},
                PATROL);
}

/* Each kind of mark covers those before it. */
static void overlay_all(const drawing *plan, const moment *now)
{
    const tacpath_area map = tacpath_map_area(now->map);
    tacpath_point cell, ends[2];
    /* In blocks of colour a patrol would pass for a row of threats. */
    for (size_t i = 0; i < tacpath_map_threat_count(now->map) && !plan->pixels; i++)
        for (size_t leg = 0; moment_patrol_leg(now, i, leg, ends); leg++)
            overlay_patrol(plan, map, ends);
    for (size_t i = 0; moment_threat(now, i, &cell); i++)
        overlay(plan, map, cell, THREAT);
    for (size_t i = 0; i < now->route_count; i++)
        overlay(plan, map, now->route[i], ROUTE);
    for (size_t i = 0; i < now->route_count && !plan->pixels; i++)
        if (moment_is_seen_at(now, i) || moment_wait_at(now, i) > 0)
            overlay(plan, map, now->route[i], moment_is_seen_at(now, i) ? SEEN : WAIT);
    for (size_t i = 0; i < now->line_count && !plan->pixels; i++)
        overlay(plan, map, now->line[i], CORNER);
    overlay(plan, map, now->subject->start, START);
    overlay(plan, map, now->subject->goal, GOAL);
    if (now->has_current)
        overlay(plan, map, now->current, CURRENT);
}

/* Below the last row there is only ground. */
static mark mark_at(const drawing *plan, int32_t x, int32_t y)
{
    if (y >= plan->rows)
        return GROUND;
    const block_counts *block = &plan->blocks[y * plan->columns + x];
    if (block->overlaid)
        return block->overlay;
    /* A large block may hold a whole corridor and still be mostly wall. */
    if (block->cells <= 4 ? 2 * block->walls >= block->cells : 3 * block->walls >= 2 * block->cells)
        return WALL;
    if (block->open > block->expanded)
        return OPEN;
    if (block->cost > plan->costly * (block->cells - block->walls))
        return block->expanded > 0 ? COSTLY_EXPANDED : COSTLY;
    return block->expanded > 0 ? EXPANDED : GROUND;
}

static void print_characters(mark what, int32_t count, bool colour)
{
    colour = colour && *looks[what].style;
    if (colour)
        printf("\033[%sm", looks[what].style);
    while (count-- > 0)
        putchar(looks[what].character);
    if (colour)
        fputs("\033[m", stdout);
}

/* Characters of two pixels each. The start, the goal and the current cell stay letters. */
static void print_pixels(mark upper, mark lower, int32_t count)
{
    if (upper <= CURRENT || lower <= CURRENT) {
        print_characters(upper < lower ? upper : lower, count, true);
        return;
    }
    const paint top = looks[upper].pixel, bottom = looks[lower].pixel;
    const bool lower_half = top == UNPAINTED;
    printf("\033[3%d;4%dm", (int)(lower_half ? bottom : top), (int)(lower_half ? top : bottom));
    while (count-- > 0)
        fputs(top == bottom ? " " : lower_half ? "\u2584" : "\u2580", stdout);
    fputs("\033[m", stdout);
}

static void print_marks(const drawing *plan, mark upper, mark lower, int32_t count, bool colour)
{
    if (plan->pixels)
        print_pixels(upper, lower, count);
    else
        print_characters(upper, count, colour);
}

static void print_legend(const drawing *plan, bool used[MARK_COUNT], bool colour)
{
    used[EXPANDED] |= used[COSTLY_EXPANDED];
    used[COSTLY] |= used[COSTLY_EXPANDED];
    const char *gap = "";
    for (mark what = START; what < GROUND; what++) {
        if (!used[what])
            continue;
        fputs(gap, stdout);
        print_marks(plan, what, what, 1, colour);
        printf(" %s", looks[what].meaning);
        gap = "  ";
    }
    putchar('\n');
    if (plan->down > 1)
        printf("scaled down: each mark is %dx%d cells; --image FILE.svg shows more\n",
               (int)plan->across, (int)plan->down);
}

static void print_drawing(const drawing *plan, bool colour)
{
    bool used[MARK_COUNT] = {false};
    const int32_t below = plan->pixels; /* the row of a character's lower half */
    for (int32_t y = 0; y < plan->rows; y += 1 + below) {
        for (int32_t x = 0, run; x < plan->columns; x += run) {
            const mark upper = mark_at(plan, x, y), lower = mark_at(plan, x, y + below);
            for (run = 1; x + run < plan->columns && mark_at(plan, x + run, y) == upper &&
                          mark_at(plan, x + run, y + below) == lower;)
                run++;
            print_marks(plan, upper, lower, run, colour);
            used[upper] = used[lower] = true;
        }
        putchar('\n');
    }
    print_legend(plan, used, colour);
}

static tacpath_status draw_moment(const moment *now, terminal screen, tacpath_error *error)
{
    drawing plan = fit(tacpath_map_area(now->map), screen);
    plan.blocks = tp_allocate((size_t)plan.columns * (size_t)plan.rows, sizeof *plan.blocks);
    if (!plan.blocks)
        return tp_fail_memory(error);
    tacpath_status status = count_cells(&plan, now, error);
    if (status == TACPATH_OK) {
        /* With a margin, so that neither rounding nor a few cheap roads make everything costly. */
        plan.costly = 1.1 * mean_cost(&plan);
        overlay_all(&plan, now);
        print_drawing(&plan, screen.colour);
    }
    tp_free(plan.blocks);
    return status;
}

tacpath_status find_draw(const picture_subject *subject, terminal screen, tacpath_error *error)
{
    moment now;
    tacpath_status status = moment_open(&now, subject, error);
    if (status == TACPATH_OK)
        status = draw_moment(&now, screen, error);
    if (status == TACPATH_OK && !now.is_last)
        printf("drawn after %" PRIu64 " %s%s; the figures below are from the end\n", now.step,
               now.search ? "expansion" : "tick", now.step == 1 ? "" : "s");
    moment_close(&now);
    return status;
}
