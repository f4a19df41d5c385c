/* A matrix as a map: each number is the cost of a cell. */
#include "formats/matrix.h"

#include "base/number.h"
#include "base/size.h"

#include <math.h>
#include <stdlib.h>

/* The kinds of cell that a matrix holds. */
typedef struct cell_census {
    bool empty, zero, one, minus_one, negative, fraction, above_one;
} cell_census;

typedef struct pricing {
    const matrix *table;
    tacpath_error *error;
    bool by_walls, by_floors;
    double *listed; /* the numbers of --wall or --floor, sorted */
    size_t listed_count;
    bool matched;
} pricing;

static cell_census count_cells(const matrix *table)
{
    cell_census seen = {0};
    for (int32_t y = 0; y < table->height; y++) {
        const double *row = matrix_row(table, y);
        for (int32_t x = 0; x < table->width; x++) {
            const double value = row[x];
            if (!isfinite(value)) {
                seen.empty |= isnan(value);
                continue;
            }
            seen.zero |= value == 0;
            seen.one |= value == 1;
            seen.minus_one |= value == -1;
            seen.negative |= value < 0;
            seen.above_one |= value > 1;
            seen.fraction = seen.fraction || value != floor(value);
        }
    }
    return seen;
}

static tacpath_status settle_walls(loader *job, cell_census seen)
{
    if (seen.zero && !seen.negative && !seen.fraction && !seen.above_one)
        return fail_only_bits(job->error);
    if (seen.minus_one && !seen.one && !seen.fraction)
        return tp_fail(job->error, TACPATH_ERROR_FORMAT,
                       "whole numbers with -1 and no 1 are probably Tiled's tile ids: give --floor "
                       "-1 if the tiles are walls, or --wall -1 if the numbers are costs");
    if (seen.empty || seen.zero || seen.negative)
        loader_note(job, "took %s%s%s cells as walls; --wall or --floor says otherwise",
                    seen.empty ? (seen.zero || seen.negative ? "empty and " : "empty") : "",
                    seen.zero ? (seen.negative ? "zero and " : "zero") : "",
                    seen.negative ? "negative" : "");
    return TACPATH_OK;
}

static int compare_numbers(const void *one, const void *other)
{
    const double left = *(const double *)one, right = *(const double *)other;
    return (left > right) - (left < right);
}

static bool list_numbers(pricing *prices, const option_values *values)
{
    prices->listed = tp_allocate(values->count, sizeof *prices->listed);
    if (!prices->listed)
        return false;
    for (size_t i = 0; i < values->count; i++)
        prices->listed_count += tp_parse_number(values->words[i], strlen(values->words[i]),
                                                &prices->listed[prices->listed_count]);
    qsort(prices->listed, prices->listed_count, sizeof *prices->listed, compare_numbers);
    return true;
}

/* INFINITY for a wall. */
static double cost_of(pricing *prices, double value)
{
    if (!prices->by_walls && !prices->by_floors)
        return value > 0 ? value : INFINITY;
    const bool listed = isinf(value)
                            ? (value > 0) == prices->by_walls
                            : !isnan(value) && bsearch(&value, prices->listed, prices->listed_count,
                                                       sizeof value, compare_numbers);
    prices->matched |= listed;
    if (prices->by_floors)
        return listed ? 1 : INFINITY;
    return listed ? INFINITY : value == 0 || isnan(value) ? 1 : value;
}

static tacpath_status price_row(void *context, int32_t y, double *terrain)
{
    pricing *prices = context;
    const double *row = matrix_row(prices->table, y);
    for (int32_t x = 0; x < prices->table->width; x++) {
        const double cost = cost_of(prices, row[x]);
        if (!isinf(cost) && (cost < TACPATH_MIN_CELL_COST || cost > TACPATH_MAX_CELL_COST))
            return tp_fail_at(prices->error, matrix_line(prices->table, y), TACPATH_ERROR_LIMIT,
                              "cell %d,%d costs %s, past the limits of 0.001 to 1,000,000; list "
                              "it in --wall if it is a wall",
                              x, y, tp_format_number(cost).text);
        terrain[x] = cost - 1;
    }
    return TACPATH_OK;
}

static tacpath_status price_matrix(loader *job, const matrix *table)
{
    const map_options *options = job->options;
    pricing prices = {.table = table,
                      .error = job->error,
                      .by_walls = options->walls.count > 0,
                      .by_floors = options->floors.count > 0};
    const bool by_hand = prices.by_walls || prices.by_floors;
    if (table->width == 1 && table->height > 1 && options->format != FORMAT_MATRIX)
        loader_note(job, "read one cell a row; if each digit is a cell, give --input-format grid");
    const cell_census seen = count_cells(table);
    if (!by_hand && settle_walls(job, seen) != TACPATH_OK)
        return job->error->status;
    if (prices.by_walls && seen.empty)
        loader_note(job, "took empty cells as floor, since --wall names the walls");
    if (!list_numbers(&prices, prices.by_walls ? &options->walls : &options->floors))
        return tp_fail_memory(job->error);

    const tacpath_status status =
        loader_build_map(job, table->width, table->height, price_row, &prices);
    if (by_hand && !prices.matched)
        loader_note(job, "no cell has a value of --%s", prices.by_walls ? "wall" : "floor");
    tp_free(prices.listed);
    return status;
}

tacpath_status read_costs(loader *job, input *in)
{
    matrix table;
    tacpath_status status = matrix_read(&table, job, in, job->options);
    if (status == TACPATH_OK)
        status = matrix_drop_margins(&table, job);
    if (status == TACPATH_OK)
        status = matrix_drop_counters(&table, job);
    if (status == TACPATH_OK)
        status = tp_check_size(table.width, table.height, job->error);
    if (status == TACPATH_OK)
        status = price_matrix(job, &table);
    matrix_free(&table);
    return status;
}
