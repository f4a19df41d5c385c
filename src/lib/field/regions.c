#include "lib/field/regions.h"

#include "lib/queue/bits.h"

/* Until it is numbered, a cell holds the index of an earlier cell of its region, or its own. */
static uint32_t find_root(uint32_t *links, size_t index)
{
    while (links[index] != index) {
        links[index] = links[links[index]];
        index = links[index];
    }
    return (uint32_t)index;
}

void tp_regions_link_row(const tacpath_field *field, uint32_t *regions, size_t row)
{
    enum { EARLIER = 1 << TP_WEST | 1 << TP_NORTH_WEST | 1 << TP_NORTH | 1 << TP_NORTH_EAST };
    const size_t width = (size_t)field->width;
    for (size_t index = row * width; index < (row + 1) * width; index++) {
        uint32_t root = regions[index] = (uint32_t)index;
        for (unsigned left = tp_field_legal_steps(field, index) & EARLIER; left; left &= left - 1) {
            const uint32_t other =
                find_root(regions, tp_field_step(field, index, tp_lowest_bit(left), 1));
            const uint32_t earlier = other < root ? other : root;
            regions[other] = regions[root] = earlier;
            root = earlier;
        }
    }
}

void tp_regions_number_row(const tacpath_field *field, uint32_t *regions, size_t row,
                           uint32_t *count)
{
    const size_t width = (size_t)field->width;
    for (size_t index = row * width; index < (row + 1) * width; index++) {
        if (tp_field_is_wall(field, index))
            regions[index] = 0;
        else
            regions[index] = regions[index] == index ? ++*count : regions[regions[index]];
    }
}

tacpath_status tacpath_field_regions(const tacpath_field *field, uint32_t *regions,
                                     tacpath_error *error)
{
    const tacpath_status status = tp_field_check(field, (struct tp_needs){0}, error);
    if (status != TACPATH_OK)
        return status;
    uint32_t count = 0;
    for (size_t row = 0; row < tp_field_rows(field); row++)
        tp_regions_link_row(field, regions, row);
    for (size_t row = 0; row < tp_field_rows(field); row++)
        tp_regions_number_row(field, regions, row, &count);
    return TACPATH_OK;
}
