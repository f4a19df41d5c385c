/* The mesh: rectangles that cover the walkable cells, and the portals between them. */
#include "base/array.h"
#include "lib/graph/graph.h"
#include "lib/queue/bits.h"

static bool is_walkable(const tacpath_field *field, tacpath_point cell)
{
    return tp_area_has(field->whole, cell) && !tp_field_is_wall(field, tp_field_index(field, cell));
}

/* The row or column of cells just outside the area, in a straight direction. */
static tacpath_area strip_beside(tacpath_area area, unsigned direction)
{
    const tacpath_point way = tp_steps[direction];
    if (way.x != 0)
        return (tacpath_area){way.x > 0 ? area.x + area.width : area.x - 1, area.y, 1, area.height};
    return (tacpath_area){area.x, way.y > 0 ? area.y + area.height : area.y - 1, area.width, 1};
}

static tacpath_point cell_along(tacpath_area strip, int32_t place)
{
    return strip.width > 1 ? (tacpath_point){strip.x + place, strip.y}
                           : (tacpath_point){strip.x, strip.y + place};
}

static tacpath_area surround_of(const tacpath_field *field, tacpath_area area)
{
    for (unsigned direction = TP_EAST; direction < TP_DIRECTIONS; direction += 2) {
        const tacpath_area strip = strip_beside(area, direction);
        int32_t left = strip.width * strip.height;
        while (left > 0 && is_walkable(field, cell_along(strip, left - 1)))
            left--;
        if (left == 0)
            area = tp_area_join(area, strip);
    }
    return area;
}

/* A block being cut up. Each row has a bit for each walkable cell that no polygon has taken. */
struct cutting {
    tacpath_area block;
    uint64_t rows[TP_BLOCK_SIDE + 1];
};

/* The columns that are free in all of `height` rows. */
static uint64_t free_columns(const struct cutting *cutting, int32_t y, int32_t height)
{
    uint64_t columns = UINT64_MAX;
    for (int32_t row = y; row < y + height && columns; row++)
        columns &= cutting->rows[row];
    return columns;
}

/* Takes the first free square whose top is in this row, made as long as may be. False if none. */
static bool take_rectangle(struct cutting *cutting, int32_t y, int32_t size, int32_t side,
                           tacpath_area *taken)
{
    const uint64_t columns = free_columns(cutting, y, size);
    uint64_t corners = columns;
    for (int32_t shift = 1; shift < size && corners; shift++)
        corners &= columns >> shift;
    if (!corners)
        return false;
    const unsigned x = tp_lowest_bit(corners);
    const int32_t width = tp_min((int32_t)tp_lowest_bit(~(columns >> x)), side);
    const uint64_t cells = ((UINT64_C(1) << width) - 1) << x;
    int32_t height = 0;
    for (; height < side && (cutting->rows[y + height] & cells) == cells; height++)
        cutting->rows[y + height] &= ~cells;
    *taken = (tacpath_area){cutting->block.x + (int32_t)x, cutting->block.y + y, width, height};
    return true;
}

static bool add_polygon(struct tp_graph *graph, const tacpath_field *field, struct tp_patch *patch,
                        tacpath_area area)
{
    struct tp_polygon *polygons = tp_reserve(patch->polygons, &patch->polygon_capacity,
                                             patch->polygon_count + 1, sizeof *polygons);
    if (!polygons)
        return false;
    patch->polygons = polygons;
    for (tacpath_point cell = {0, area.y}; cell.y < area.y + area.height; cell.y++)
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
            graph->polygon_places[tp_field_index(field, cell)] = (uint16_t)patch->polygon_count;
    polygons[patch->polygon_count++] =
        (struct tp_polygon){.area = area, .surround = surround_of(field, area)};
    return true;
}

/* The largest squares come first, which keeps slivers to the walls. */
bool tp_graph_cut_block(struct tp_graph *graph, const tacpath_field *field, size_t block)
{
    const tacpath_area area = tp_block_area(field->whole, block);
    struct cutting cutting = {.block = area};
    for (int32_t y = 0; y < area.height; y++)
        for (int32_t x = 0; x < area.width; x++)
            cutting.rows[y] |= (uint64_t)is_walkable(field, (tacpath_point){area.x + x, area.y + y})
                               << x;

    struct tp_patch *patch = &graph->patches[block];
    patch->polygon_count = 0;
    for (int32_t size = graph->side; size > 0; size--)
        for (int32_t y = 0; y + size <= area.height; y++)
            for (tacpath_area taken; take_rectangle(&cutting, y, size, graph->side, &taken);)
                if (!add_polygon(graph, field, patch, taken))
                    return false;
    return true;
}

/* An even coordinate beside this one and within the span, if there is one. */
static int32_t make_even(int32_t value, int32_t first, int32_t count)
{
    if (value % 2 == 0 || count == 1)
        return value;
    return value > first ? value - 1 : value + 1;
}

/*
 * One waypoint serves both polygons if it is within both surrounds, which halves the nodes. At even
 * coordinates it often serves other portals too. The two polygons must choose alike, so they begin
 * from the larger one's cell, which is further from walls, or else from the earlier cell.
 */
static struct tp_portal portal_between(const struct tp_polygon *polygon, tacpath_point inside,
                                       const struct tp_polygon *other, tacpath_point outside)
{
    const tacpath_area both = tp_area_shared(polygon->surround, other->surround);
    if (!tp_area_has(both, inside) && !tp_area_has(both, outside))
        return (struct tp_portal){inside, outside};
    const int64_t lead =
        (int64_t)tp_area_cells(polygon->area) - (int64_t)tp_area_cells(other->area);
    const bool prefers_inside = lead != 0 ? lead > 0 : inside.x + inside.y < outside.x + outside.y;
    const tacpath_point cell =
        !tp_area_has(both, outside) || (prefers_inside && tp_area_has(both, inside)) ? inside
                                                                                     : outside;
    const tacpath_point waypoint = {make_even(cell.x, both.x, both.width),
                                    make_even(cell.y, both.y, both.height)};
    return (struct tp_portal){waypoint, waypoint};
}

/* Lists a portal at the middle of the border with each polygon on one side. */
static size_t list_side(const struct tp_graph *graph, const tacpath_field *field,
                        const struct tp_polygon *polygon, unsigned direction,
                        struct tp_portal *portals)
{
    const tacpath_area strip = strip_beside(polygon->area, direction);
    size_t count = 0;
    for (int32_t place = 0; place < strip.width * strip.height;) {
        if (!is_walkable(field, cell_along(strip, place))) {
            place++;
            continue;
        }
        const struct tp_polygon *other = tp_polygon_at(graph, field, cell_along(strip, place));
        const int32_t length = (int32_t)tp_area_cells(tp_area_shared(strip, other->area));
        const tacpath_point outside = cell_along(strip, place + length / 2);
        portals[count++] = portal_between(polygon, tp_move(outside, direction, -1), other, outside);
        place += length;
    }
    return count;
}

/* A diagonal step between two walls is the one kind of step that straight ones cannot replace. */
static size_t list_corner(const tacpath_field *field, tacpath_area area, unsigned direction,
                          struct tp_portal *portal)
{
    const tacpath_point corner = {area.x + (tp_steps[direction].x > 0 ? area.width - 1 : 0),
                                  area.y + (tp_steps[direction].y > 0 ? area.height - 1 : 0)};
    const unsigned steps = tp_field_legal_steps(field, tp_field_index(field, corner));
    *portal = (struct tp_portal){corner, tp_move(corner, direction, 1)};
    return tp_has_direction(steps, direction) && !tp_has_direction(steps, tp_turn(direction, -1)) &&
           !tp_has_direction(steps, tp_turn(direction, 1));
}

size_t tp_graph_portals(const struct tp_graph *graph, const tacpath_field *field,
                        const struct tp_polygon *polygon, struct tp_portal *portals)
{
    size_t count = 0;
    for (unsigned direction = TP_EAST; direction < TP_DIRECTIONS; direction += 2) {
        count += list_side(graph, field, polygon, direction, portals + count);
        count += list_corner(field, polygon->area, direction + 1, portals + count);
    }
    return count;
}
