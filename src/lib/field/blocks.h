/* The blocks that a field's costs are worked out in. */
#ifndef TP_BLOCKS_H
#define TP_BLOCKS_H

#include "lib/field/field.h"

static inline int32_t tp_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t tp_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline tacpath_area tp_block_area(const tacpath_field *field, size_t block)
{
    const int32_t x = (int32_t)(block % field->prices.blocks_across) * TP_BLOCK_SIDE;
    const int32_t y = (int32_t)(block / field->prices.blocks_across) * TP_BLOCK_SIDE;
    return (tacpath_area){x, y, tp_min(TP_BLOCK_SIDE, field->width - x),
                          tp_min(TP_BLOCK_SIDE, field->height - y)};
}

static inline struct tp_block *tp_block_at(const tacpath_field *field, int32_t x, int32_t y)
{
    return &field->prices.blocks[(size_t)y / TP_BLOCK_SIDE * field->prices.blocks_across +
                                 (size_t)x / TP_BLOCK_SIDE];
}

/* The area with a margin on every side, cut to the map. */
static inline tacpath_area tp_area_widen(const tacpath_field *field, tacpath_area area,
                                         int32_t margin)
{
    const int32_t x = tp_max(area.x - margin, 0);
    const int32_t y = tp_max(area.y - margin, 0);
    return (tacpath_area){x, y, tp_min(area.x + area.width + margin, field->width) - x,
                          tp_min(area.y + area.height + margin, field->height) - y};
}

#endif
