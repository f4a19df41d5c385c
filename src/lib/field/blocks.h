/* The marks that say what each of a field's blocks is waiting for. */
#ifndef TP_BLOCKS_H
#define TP_BLOCKS_H

#include "lib/field/field.h"
#include "lib/queue/bits.h"

enum tp_block_mark {
    TP_BLOCK_COPY_WALLS = 1,
    TP_BLOCK_NEW_SHADOWS = 2, /* what is opaque differed from the copy */
    TP_BLOCK_MEASURE_WALLS = 4,
    TP_BLOCK_CAST_THREATS = 8,
    TP_BLOCK_PRICE = 16,
    TP_BLOCK_FIT_UNIT = 32,
    TP_BLOCK_PRICE_THREATS = 64 /* only they have changed, and only where they were cast again */
};

static inline struct tp_block *tp_block_at(const tacpath_field *field, int32_t column, int32_t row)
{
    return &field->prices.blocks[row * field->prices.blocks_across + column];
}

static inline void tp_mark_blocks(tacpath_field *field, tacpath_area area, unsigned marks)
{
    const tacpath_area under = tp_blocks_under(area);
    for (int32_t row = under.y; row < under.y + under.height; row++)
        for (int32_t column = under.x; column < under.x + under.width; column++)
            tp_block_at(field, column, row)->marks |= marks;
    field->prices.marks |= marks;
}

static inline bool tp_has_mark(const tacpath_field *field, size_t block, enum tp_block_mark mark)
{
    return field->prices.blocks[block].marks & mark;
}

static inline bool tp_any_has_mark(const tacpath_field *field, tacpath_area area,
                                   enum tp_block_mark mark)
{
    const tacpath_area under = tp_blocks_under(area);
    for (int32_t row = under.y; row < under.y + under.height; row++)
        for (int32_t column = under.x; column < under.x + under.width; column++)
            if (tp_block_at(field, column, row)->marks & mark)
                return true;
    return false;
}

/* The pieces of a stage that looks for these marks: none at all, unless some block has one. */
static inline size_t tp_count_blocks(const tacpath_field *field, unsigned marks)
{
    return field->prices.marks & marks ? field->prices.block_count : 0;
}

/*
 * The rows of a small area lie far apart, where the processor does not foresee them. Waiting for
 * each in turn was a quarter of the time that moving threats took.
 */
TP_INLINE void tp_prefetch_area(const tacpath_field *field, const void *items, size_t item_size,
                                tacpath_area area)
{
    enum { CACHE_LINE = 64 };
    const size_t last = (size_t)area.width * item_size - 1;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const char *row =
            (const char *)items + tp_field_index(field, (tacpath_point){area.x, y}) * item_size;
        for (size_t byte = 0; byte < last; byte += CACHE_LINE)
            tp_prefetch(row + byte);
        tp_prefetch(row + last);
    }
}

static inline size_t tp_count_blocks_to_price(const tacpath_field *field)
{
    return tp_count_blocks(field, TP_BLOCK_PRICE | TP_BLOCK_PRICE_THREATS);
}

static inline size_t tp_once_if_pricing(const tacpath_field *field)
{
    return tp_count_blocks_to_price(field) > 0;
}

/* All of the block, a part of it, or nothing. */
static inline tacpath_area tp_area_to_price(const tacpath_field *field, size_t block)
{
    if (tp_has_mark(field, block, TP_BLOCK_PRICE))
        return tp_block_area(field->whole, block);
    return tp_has_mark(field, block, TP_BLOCK_PRICE_THREATS) ? field->prices.blocks[block].recast
                                                             : (tacpath_area){0};
}

#endif
