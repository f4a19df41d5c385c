#include "batch/pairs.h"

#include <stdlib.h>
#include <string.h>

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
        return TACPATH_NO_PATH;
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

struct member {
    uint64_t regions; /* one in each half */
    uint32_t cell;
};

static int compare_members(const void *one, const void *other)
{
    const struct member *a = one, *b = other;
    return (a->regions > b->regions) - (a->regions < b->regions);
}

/* Leaves two cells in one region only if they are so in `others` too. False if memory ran out. */
static bool split_regions(uint32_t *regions, const uint32_t *others, uint32_t count)
{
    struct member *members = tp_allocate(count, sizeof *members);
    if (!members)
        return false;
    size_t member_count = 0;
    for (uint32_t cell = 0; cell < count; cell++) {
        if (regions[cell] > 0 && others[cell] > 0)
            members[member_count++] =
                (struct member){(uint64_t)regions[cell] << 32 | others[cell], cell};
        regions[cell] = 0;
    }
    qsort(members, member_count, sizeof *members, compare_members);
    uint32_t region = 0;
    for (size_t i = 0; i < member_count; i++) {
        region += i == 0 || members[i].regions != members[i - 1].regions;
        regions[members[i].cell] = region;
    }
    tp_free(members);
    return true;
}

/* Only units give the searches of one map different walls. */
static tacpath_status split_by_units(const search_set *set, uint32_t *regions, uint32_t count,
                                     bool *were_split, tacpath_error *error)
{
    if (!tacpath_map_unit_name(set->map, 0))
        return TACPATH_OK;
    uint32_t *others = tp_allocate(count, sizeof *others);
    if (!others)
        return tp_fail_memory(error);
    tacpath_status status = TACPATH_OK;
    for (size_t i = 1; status == TACPATH_OK && i < set->asked_count; i++) {
        status = tacpath_field_regions(set->fields[set->entries[i].field].field, others, error);
        if (status != TACPATH_OK || memcmp(regions, others, count * sizeof *others) == 0)
            continue;
        *were_split = true;
        status = split_regions(regions, others, count) ? TACPATH_OK : tp_fail_memory(error);
    }
    tp_free(others);
    return status;
}

tacpath_status pairs_open(pair_source *pairs, const search_set *set, uint64_t seed,
                          tacpath_error *error)
{
    tacpath_area area = tacpath_map_area(set->map);
    uint32_t count = (uint32_t)area.width * (uint32_t)area.height;
    *pairs = (pair_source){.width = area.width, .seed = seed};
    uint32_t *regions = tp_allocate(count, sizeof *regions);
    if (!regions)
        return tp_fail_memory(error);
    bool were_split = false;
    tacpath_status status = tacpath_field_regions(set->fields[0].field, regions, error);
    if (status == TACPATH_OK)
        status = split_by_units(set, regions, count, &were_split, error);
    if (status == TACPATH_OK)
        status = sort_by_region(pairs, regions, count, error);
    tp_free(regions);
    if (status == TACPATH_NO_PATH)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "no two cells have a route between them%s",
                       were_split ? " for all of these units: give each a batch of its own" : "");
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
