#include "cli/find_text.h"

#include <inttypes.h>
#include <math.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"

enum {
    TEXT_ROWS = 7,  /* the legend, the figures and the next prompt */
    FILE_SIDE = 200 /* the most that is drawn into a file or a pipe */
};

/* Where several fall on one character, the latest here wins. */
typedef enum mark { GROUND, DEAR, EXPANDED, WALL, THREAT, ROUTE, START, GOAL, MARK_COUNT } mark;

static const struct look {
    char character;
    const char *colour, *meaning;
} looks[MARK_COUNT] = {
    [GROUND] = {'.', "2", NULL},          [DEAR] = {':', "33", "dear"},
    [EXPANDED] = {'-', "36", "expanded"}, [WALL] = {'#', "", "wall"},
    [THREAT] = {'!', "1;31", "threat"},   [ROUTE] = {'*', "1;35", "route"},
    [START] = {'S', "1;7", "start"},      [GOAL] = {'G', "1;7", "goal"},
};

typedef struct block_counts {
    int32_t cells, walls, dear, expanded;
    mark overlay;
} block_counts;

/* Each character stands for a block of cells, `across` by `down`. */
typedef struct drawing {
    int32_t across, down, columns, rows;
    block_counts *blocks;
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
        return (drawing){1, 1, map.width, map.height, NULL};
    rows = rows > 2 * TEXT_ROWS ? rows - TEXT_ROWS : rows;
    /* Characters are twice as tall as they are wide. */
    int32_t down = 2;
    while (divide_up(map.width, divide_up(down, 2)) > columns || divide_up(map.height, down) > rows)
        down++;
    int32_t across = divide_up(down, 2);
    return (drawing){across, down, divide_up(map.width, across), divide_up(map.height, down), NULL};
}

static block_counts *block_at(const drawing *canvas, int32_t x, int32_t y)
{
    return &canvas->blocks[y / canvas->down * canvas->columns + x / canvas->across];
}

static tacpath_status count_cells(const drawing *canvas, const picture_subject *subject,
                                  tacpath_error *error)
{
    tacpath_area map = tacpath_map_area(subject->map);
    double cheapest = 1, *costs = tp_allocate((size_t)map.width, sizeof *costs);
    uint8_t *flags = tp_allocate((size_t)map.width, sizeof *flags);
    tacpath_status status = costs && flags
                                ? tacpath_field_cost_range(subject->field, &cheapest, NULL, error)
                                : tp_fail_memory(error);
    for (int32_t y = 0; costs && flags && y < map.height && status == TACPATH_OK; y++) {
        tacpath_area line = {0, y, map.width, 1};
        status = tacpath_field_get_costs(subject->field, line, costs, error);
        if (status == TACPATH_OK)
            status = tacpath_search_get_flags(subject->search, line, flags, error);
        for (int32_t x = 0; x < map.width; x++) {
            block_counts *block = block_at(canvas, x, y);
            block->cells++;
            block->walls += isinf(costs[x]) != 0;
            block->dear += isfinite(costs[x]) && costs[x] >= 2 * cheapest;
            block->expanded += (flags[x] & TACPATH_CELL_EXPANDED) != 0;
        }
    }
    tp_free(costs);
    tp_free(flags);
    return status;
}

static void overlay(const drawing *canvas, tacpath_area map, tacpath_point cell, mark what)
{
    if (cell.x >= 0 && cell.x < map.width && cell.y >= 0 && cell.y < map.height)
        block_at(canvas, cell.x, cell.y)->overlay = what;
}

static void overlay_all(const drawing *canvas, const picture_subject *subject)
{
    tacpath_area map = tacpath_map_area(subject->map);
    tacpath_point cell;
    for (size_t i = 0; tacpath_map_get_threat(subject->map, i, &cell, NULL, NULL); i++)
        overlay(canvas, map, cell, THREAT);
    size_t count = 0;
    const tacpath_point *route = tacpath_search_route(subject->search, &count);
    for (size_t i = 0; route && i < count; i++)
        overlay(canvas, map, route[i], ROUTE);
    overlay(canvas, map, subject->start, START);
    overlay(canvas, map, subject->goal, GOAL);
}

static mark mark_of(const block_counts *block)
{
    if (block->overlay != GROUND)
        return block->overlay;
    if (2 * block->walls >= block->cells)
        return WALL;
    if (block->expanded > 0)
        return EXPANDED;
    return 2 * block->dear > block->cells - block->walls ? DEAR : GROUND;
}

static void print_marks(mark what, int32_t count, bool colour)
{
    colour = colour && *looks[what].colour;
    if (colour)
        printf("\033[%sm", looks[what].colour);
    while (count-- > 0)
        putchar(looks[what].character);
    if (colour)
        fputs("\033[m", stdout);
}

static void print_drawing(const drawing *canvas, bool colour)
{
    bool used[MARK_COUNT] = {false};
    for (int32_t y = 0; y < canvas->rows; y++) {
        const block_counts *line = &canvas->blocks[y * canvas->columns];
        for (int32_t x = 0, run; x < canvas->columns; x += run) {
            mark what = mark_of(&line[x]);
            for (run = 1; x + run < canvas->columns && mark_of(&line[x + run]) == what;)
                run++;
            print_marks(what, run, colour);
            used[what] = true;
        }
        putchar('\n');
    }
    static const mark legend[] = {START, GOAL, ROUTE, EXPANDED, WALL, THREAT, DEAR};
    const char *gap = "";
    for (size_t i = 0; i < TP_COUNT(legend); i++) {
        if (!used[legend[i]])
            continue;
        fputs(gap, stdout);
        print_marks(legend[i], 1, colour);
        printf(" %s", looks[legend[i]].meaning);
        gap = "  ";
    }
    if (canvas->down > 1)
        printf("  (%dx%d cells each)", (int)canvas->across, (int)canvas->down);
    putchar('\n');
}

tacpath_status find_draw(const picture_subject *subject, terminal screen, tacpath_error *error)
{
    drawing canvas = fit(tacpath_map_area(subject->map), screen);
    canvas.blocks =
        tp_allocate((size_t)canvas.columns * (size_t)canvas.rows, sizeof *canvas.blocks);
    if (!canvas.blocks)
        return tp_fail_memory(error);
    tacpath_status status = count_cells(&canvas, subject, error);
    if (status == TACPATH_OK) {
        overlay_all(&canvas, subject);
        print_drawing(&canvas, screen.colour);
    }
    tp_free(canvas.blocks);
    return status;
}

static void print_cost(const result_row *row)
{
    printf("cost %.6f", row->cost);
    if (row->cost > row->best_cost * (1 + 1e-6))
        printf(" (%.3g%% above the best, %.6f)", 100 * (row->cost / row->best_cost - 1),
               row->best_cost);
    else
        fputs(" (the best)", stdout);
    if (!isnan(row->published))
        printf("  published %.6f", row->published);
    printf("\nsteps %" PRId64 "  length %.6f  exposure %" PRId64 "\n", row->steps, row->length,
           row->exposure);
}

void find_print_figures(const result_row *row)
{
    printf("%s (", row->search);
    if (row->bound == 1)
        fputs("optimal", stdout);
    else if (isinf(row->bound))
        fputs("no bound", stdout);
    else
        printf("at most %s times the best", row_format_bound(row->bound).text);
    printf(") from %d,%d to %d,%d: %s%s%s\n", (int)row->start.x, (int)row->start.y,
           (int)row->goal.x, (int)row->goal.y,
           row->status == ROW_NO_PATH ? "no path" : row_status_name(row->status),
           *row->note ? "; " : "", row->note);
    if (!isnan(row->cost))
        print_cost(row);
    printf("expanded %" PRId64 "  reopened %" PRId64 "  generated %" PRId64
           "  time %.0f us  tables %.0f us\n",
           row->expanded, row->reopened, row->generated, row->time_us, row->prepare_us);
}
