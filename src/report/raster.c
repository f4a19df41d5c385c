#include "report/raster.h"

#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "base/error.h"

/* A run takes about 8 bytes of SVG. */
enum { MOST_RUNS = 120000 };

typedef struct block_sums {
    double cost;
    int32_t floor, threatened, walls, water, trees;
    uint8_t flags;
} block_sums;

/* One row of cells, and the row of blocks that it is in. */
typedef struct strip {
    double *costs, *threat;
    uint8_t *flags;
    char *tiles;
    block_sums *sums;
} strip;

static tacpath_status add_row(const strip *row, const moment *now, tacpath_area area, int32_t block,
                              tacpath_error *error)
{
    tacpath_status status = tacpath_field_get_costs(now->field, area, row->costs, error);
    if (status == TACPATH_OK)
        status = tacpath_field_get_layer(now->field, "threat", area, row->threat, error);
    if (status == TACPATH_OK && now->search)
        status = tacpath_search_get_flags(now->search, area, row->flags, error);
    if (status == TACPATH_OK)
        status = tacpath_map_get_tiles(now->map, area, row->tiles, error);
    for (int32_t x = 0; x < area.width && status == TACPATH_OK; x++) {
        block_sums *sums = &row->sums[x / block];
        if (isinf(row->costs[x])) {
            sums->walls++;
            sums->water += row->tiles[x] == 'W';
            sums->trees += row->tiles[x] == 'T';
        } else {
            sums->floor++;
            sums->cost += row->costs[x];
            sums->threatened += row->threat[x] > 0;
            sums->flags |= row->flags[x];
        }
    }
    return status;
}

static uint8_t ground_of(const raster *blocks, const block_sums *sums)
{
    /* Later in a walk, a cell may cost more or less than any did when the scale was set. */
    const double cost = fmin(fmax(sums->cost / sums->floor, blocks->cheapest), blocks->dearest);
    int level = 0;
    if (blocks->dearest > blocks->cheapest)
        level = (int)lround(log(cost / blocks->cheapest) / log(blocks->dearest / blocks->cheapest) *
                            (RASTER_COST_LEVELS - 1));
    return (uint8_t)(level + (2 * sums->threatened > sums->floor ? RASTER_COST_LEVELS : 0));
}

static uint8_t wall_of(const block_sums *sums)
{
    const int32_t cells = sums->walls + sums->floor;
    if (2 * sums->water > cells)
        return RASTER_WATER;
    if (2 * sums->trees > cells)
        return RASTER_TREES;
    return (uint8_t)((RASTER_WALL * sums->walls + cells / 2) / cells);
}

static void set_blocks(const raster *blocks, int32_t y, const block_sums *sums)
{
    uint8_t ground = 0, search = 0;
    for (int32_t x = 0; x < blocks->width; x++) {
        /* Ground under a wall is never seen. It repeats its neighbour's, which makes fewer runs. */
        if (sums[x].floor > 0)
            ground = ground_of(blocks, &sums[x]);
        search = sums[x].flags & TACPATH_CELL_EXPANDED ? RASTER_EXPANDED
                 : sums[x].flags & TACPATH_CELL_OPEN   ? RASTER_OPEN
                                                       : 0;
        const size_t place = (size_t)y * (size_t)blocks->width + (size_t)x;
        blocks->layers[RASTER_GROUND][place] = ground;
        blocks->layers[RASTER_SEARCH][place] = search;
        blocks->layers[RASTER_WALLS][place] = wall_of(&sums[x]);
    }
}

static size_t block_count(const raster *blocks)
{
    return (size_t)blocks->width * (size_t)blocks->height;
}

static size_t count_runs(const raster *blocks)
{
    size_t runs = 0;
    for (size_t layer = 0; layer < RASTER_LAYERS; layer++) {
        const uint8_t *values = blocks->layers[layer];
        for (size_t i = 1; i < block_count(blocks); i++)
            runs += values[i] != 0 && values[i] != values[i - 1];
    }
    return runs;
}

static void set_block_size(raster *blocks, tacpath_area area, int32_t block)
{
    blocks->block = block;
    blocks->width = (area.width + block - 1) / block;
    blocks->height = (area.height + block - 1) / block;
}

static tacpath_status add_rows(const raster *blocks, const moment *now, const strip *row,
                               tacpath_error *error)
{
    const tacpath_area area = tacpath_map_area(now->map);
    for (int32_t y = 0; y < area.height; y++) {
        if (y % blocks->block == 0)
            memset(row->sums, 0, (size_t)blocks->width * sizeof *row->sums);
        const tacpath_status status =
            add_row(row, now, (tacpath_area){0, y, area.width, 1}, blocks->block, error);
        if (status != TACPATH_OK)
            return status;
        if ((y + 1) % blocks->block == 0 || y + 1 == area.height)
            set_blocks(blocks, y / blocks->block, row->sums);
    }
    return TACPATH_OK;
}

tacpath_status raster_fill(const raster *blocks, const moment *now, tacpath_error *error)
{
    const size_t width = (size_t)tacpath_map_area(now->map).width;
    const strip row = {tp_allocate(width, sizeof *row.costs),
                       tp_allocate(width, sizeof *row.threat), tp_allocate(width, 1),
                       tp_allocate(width, 1), tp_allocate((size_t)blocks->width, sizeof *row.sums)};
    const tacpath_status status = row.costs && row.threat && row.flags && row.tiles && row.sums
                                      ? add_rows(blocks, now, &row, error)
                                      : tp_fail_memory(error);
    tp_free(row.costs);
    tp_free(row.threat);
    tp_free(row.flags);
    tp_free(row.tiles);
    tp_free(row.sums);
    return status;
}

tacpath_status raster_fill_briefly(raster *blocks, const moment *now, tacpath_error *error)
{
    for (;;) {
        const tacpath_status status = raster_fill(blocks, now, error);
        const double excess = (double)count_runs(blocks) / MOST_RUNS;
        if (status != TACPATH_OK || excess <= 1)
            return status;
        set_block_size(blocks, tacpath_map_area(now->map),
                       (int32_t)(blocks->block * sqrt(excess)) + 1);
    }
}

tacpath_status raster_open(raster *blocks, const moment *now, tacpath_error *error)
{
    const tacpath_area area = tacpath_map_area(now->map);
    const int32_t side = area.width > area.height ? area.width : area.height;
    *blocks = (raster){0};
    set_block_size(blocks, area, (side + RASTER_LONGEST_SIDE - 1) / RASTER_LONGEST_SIDE);
    for (size_t layer = 0; layer < RASTER_LAYERS; layer++) {
        blocks->layers[layer] = tp_allocate(block_count(blocks), 1);
        if (!blocks->layers[layer])
            return tp_fail_memory(error);
    }
    return tacpath_field_cost_range(now->field, &blocks->cheapest, &blocks->dearest, error);
}

int raster_block_size(const raster *blocks, int largest)
{
    return (int)fmin(largest, RASTER_LONGEST_SIDE / fmax(blocks->width, blocks->height));
}

void raster_free(raster *blocks)
{
    for (size_t layer = 0; layer < RASTER_LAYERS; layer++)
        tp_free(blocks->layers[layer]);
}

size_t raster_count(const raster *blocks, raster_layer layer, uint8_t value)
{
    size_t count = 0;
    for (size_t i = 0; i < block_count(blocks); i++)
        count += blocks->layers[layer][i] == value;
    return count;
}

static void write_row(const uint8_t *values, int width, int y, uint8_t value, bool dots,
                      FILE *stream)
{
    int pen = -1;
    for (int x = 0; x < width; x++) {
        if (values[x] != value)
            continue;
        const int start = x;
        while (!dots && x + 1 < width && values[x + 1] == value)
            x++;
        if (pen < 0)
            fprintf(stream, "\nM%d%s %d.5", start, dots ? ".5" : "", y);
        else
            fprintf(stream, "m%d 0", start - pen);
        pen = dots ? start : x + 1;
        fprintf(stream, "h%d", pen - start);
    }
}

void raster_write_path(const raster *blocks, raster_layer layer, uint8_t value, bool dots,
                       const char *attributes, FILE *stream)
{
    if (!memchr(blocks->layers[layer], value, block_count(blocks)))
        return;
    fprintf(stream, "<path %s d=\"", attributes);
    for (int32_t y = 0; y < blocks->height; y++)
        write_row(blocks->layers[layer] + y * blocks->width, blocks->width, y, value, dots, stream);
    fputs("\"/>\n", stream);
}
