#include "batch/pairs.h"

#include "base/alloc.h"
#include "base/error.h"
#include "base/random.h"

static const uint32_t LEFT_OUT = UINT32_MAX;

/* A counting sort. `ends` first holds each region's size, then where its next cell goes. */
static tacpath_status sort_by_region(pair_source *pairs, const uint32_t *regions, uint32_t count,
                                     tacpath_error *error)
{
    uint32_t last = 0;
    for (uint32_t cell = 0; cell < count; cell++)
        last = regions[cell] > last ? regions[cell] : last;
    uint32_t *ends = pairs->ends = tp_allocate(last + 1, sizeof *ends);
    if (!ends)
        return tp_fail_memory(error);
    for (uint32_t cell = 0; cell < count; cell++)
        ends[regions[cell]]++;

    uint32_t total = 0;
    for (uint32_t region = 0; region <= last; region++) {
        uint32_t size = region > 0 && ends[region] > 1 ? ends[region] : 0;
        ends[region] = size ? total : LEFT_OUT;
        total += size;
    }
    if (total == 0)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "no two cells have a route between them");
    pairs->cells = tp_allocate(total, sizeof *pairs->cells);
    if (!pairs->cells)
        return tp_fail_memory(error);
    for (uint32_t cell = 0; cell < count; cell++) {
        if (ends[regions[cell]] != LEFT_OUT)
            pairs->cells[ends[regions[cell]]++] = cell;
    }
    for (uint32_t region = 0; region <= last; region++) {
        if (ends[region] != LEFT_OUT)
            ends[pairs->region_count++] = ends[region];
    }
    return TACPATH_OK;
}

tacpath_status pairs_open(pair_source *pairs, const tacpath_map *map, const tacpath_field *field,
                          uint64_t seed, tacpath_error *error)
{
    tacpath_area area = tacpath_map_area(map);
    uint32_t count = (uint32_t)area.width * (uint32_t)area.height;
    *pairs = (pair_source){.width = area.width, .seed = seed};
    uint32_t *regions = tp_allocate(count, sizeof *regions);
    if (!regions)
        return tp_fail_memory(error);
    tacpath_status status = tacpath_field_regions(field, regions, error);
    if (status == TACPATH_OK)
        status = sort_by_region(pairs, regions, count, error);
    tp_free(regions);
    return status;
}

void pairs_free(pair_source *pairs)
{
    tp_free(pairs->cells);
    tp_free(pairs->ends);
    *pairs = (pair_source){0};
}

static uint32_t region_at(const pair_source *pairs, uint32_t place)
{
    uint32_t low = 0, high = pairs->region_count - 1;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (place < pairs->ends[middle])
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static tacpath_point point_at(const pair_source *pairs, uint32_t place)
{
    int32_t cell = (int32_t)pairs->cells[place];
    return (tacpath_point){cell % pairs->width, cell / pairs->width};
}

void pairs_get(const pair_source *pairs, uint64_t index, tacpath_point *start, tacpath_point *goal)
{
    /* Scrambling the seed first keeps neighbouring seeds from sharing pairs. */
    tp_random random = {pairs->seed};
    random.state = tp_random_next(&random) + index;
    random.state = tp_random_next(&random);

    uint32_t from = tp_random_below(&random, pairs->ends[pairs->region_count - 1]);
    uint32_t region = region_at(pairs, from);
    uint32_t first = region > 0 ? pairs->ends[region - 1] : 0;
    uint32_t to = first + tp_random_below(&random, pairs->ends[region] - first - 1);
    *start = point_at(pairs, from);
    *goal = point_at(pairs, to + (to >= from));
}
