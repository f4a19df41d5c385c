/* Rectangles of cells, and the square blocks that a map is divided into. */
#ifndef TP_AREA_H
#define TP_AREA_H

#include "tacpath.h"

/* Changes are tracked, and costs repaired, by the block. Blocks are numbered in reading order. */
enum { TP_BLOCK_SIDE = 32, TP_BLOCK_CELLS = TP_BLOCK_SIDE * TP_BLOCK_SIDE };

static inline int32_t tp_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t tp_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline bool tp_same_cell(tacpath_point a, tacpath_point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool tp_area_has(tacpath_area area, tacpath_point cell)
{
    return cell.x >= area.x && cell.y >= area.y && cell.x - area.x < area.width &&
           cell.y - area.y < area.height;
}

static inline uint64_t tp_area_cells(tacpath_area area)
{
    return (uint64_t)area.width * (uint64_t)area.height;
}

/* The smallest area that holds both. `area` may be empty, and `more` is not. */
static inline tacpath_area tp_area_join(tacpath_area area, tacpath_area more)
{
    if (area.width == 0)
        return more;
    const int32_t x = tp_min(area.x, more.x);
    const int32_t y = tp_min(area.y, more.y);
    return (tacpath_area){x, y, tp_max(area.x + area.width, more.x + more.width) - x,
                          tp_max(area.y + area.height, more.y + more.height) - y};
}

static inline bool tp_areas_overlap(tacpath_area a, tacpath_area b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* What two areas that overlap have in common. */
static inline tacpath_area tp_area_meet(tacpath_area a, tacpath_area b)
{
    const int32_t x = tp_max(a.x, b.x);
    const int32_t y = tp_max(a.y, b.y);
    return (tacpath_area){x, y, tp_min(a.x + a.width, b.x + b.width) - x,
                          tp_min(a.y + a.height, b.y + b.height) - y};
}

static inline void tp_area_include(tacpath_area *area, tacpath_point cell)
{
    *area = tp_area_join(*area, (tacpath_area){cell.x, cell.y, 1, 1});
}

/* The area with a margin on every side, cut to the whole map. */
static inline tacpath_area tp_area_widen(tacpath_area whole, tacpath_area area, int32_t margin)
{
    const int32_t x = tp_max(area.x - margin, 0);
    const int32_t y = tp_max(area.y - margin, 0);
    return (tacpath_area){x, y, tp_min(area.x + area.width + margin, whole.width) - x,
                          tp_min(area.y + area.height + margin, whole.height) - y};
}

/* The blocks that an area touches, as an area measured in blocks. */
static inline tacpath_area tp_blocks_under(tacpath_area area)
{
    const int32_t x = area.x / TP_BLOCK_SIDE;
    const int32_t y = area.y / TP_BLOCK_SIDE;
    return (tacpath_area){x, y, (area.x + area.width - 1) / TP_BLOCK_SIDE + 1 - x,
                          (area.y + area.height - 1) / TP_BLOCK_SIDE + 1 - y};
}

static inline size_t tp_block_count(tacpath_area whole)
{
    return (size_t)tp_area_cells(tp_blocks_under(whole));
}

static inline tacpath_area tp_block_area(tacpath_area whole, size_t block)
{
    const size_t across = (size_t)tp_blocks_under(whole).width;
    const int32_t x = (int32_t)(block % across) * TP_BLOCK_SIDE;
    const int32_t y = (int32_t)(block / across) * TP_BLOCK_SIDE;
    return (tacpath_area){x, y, tp_min(TP_BLOCK_SIDE, whole.width - x),
                          tp_min(TP_BLOCK_SIDE, whole.height - y)};
}

#endif
