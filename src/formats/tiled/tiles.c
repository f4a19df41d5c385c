#include "formats/tiled/tiles.h"

#include "base/number.h"

#include <math.h>

/* The tileset with the highest first id that is not above `id`. */
static const tiled_node *find_tileset(tiled_reader *reader, const tiled_node *root, uint32_t id,
                                      int64_t *first_id)
{
    const tiled_node *found = NULL;
    *first_id = 0;
    for (const tiled_node *each = NULL;
         (each = tiled_next(root, each, TILED_TILESET)) && tiled_spend(reader, 1);) {
        const int64_t first = tiled_integer(reader, each, "firstgid", 1);
        if (first <= id && first > *first_id) {
            found = each;
            *first_id = first;
        }
    }
    return *tiled_text(found, "source") ? tiled_follow(reader, found, "source", TILED_TILESET)
                                        : found;
}

tiled_tile tiled_find_tile(tiled_reader *reader, const tiled_node *user, uint32_t id)
{
    const tiled_node *root = user;
    while (tiled_parent(root))
        root = tiled_parent(root);
    int64_t first_id;
    tiled_tile tile = {find_tileset(reader, root, id, &first_id), NULL};
    do
        tile.node = tiled_next(tile.tileset, tile.node, TILED_TILE);
    while (tile.node && tiled_spend(reader, 1) &&
           tiled_integer(reader, tile.node, "id", -1) != id - first_id);
    return tile;
}

static bool is_true(tiled_reader *reader, const tiled_node *property)
{
    const tp_span value = tp_trim(tp_span_of(tiled_text(property, "value")));
    if (tp_span_is(value, "true") || tp_span_is(value, "1"))
        return true;
    if (value.length > 0 && !tp_span_is(value, "false") && !tp_span_is(value, "0"))
        tiled_fail(reader, property, TACPATH_ERROR_FORMAT,
                   "collides is '%.*s', but must be true or false", TP_QUOTE(value));
    return false;
}

double tiled_terrain(tiled_reader *reader, const tiled_node *collides, const tiled_node *cost)
{
    if (is_true(reader, collides))
        return INFINITY;
    const double value = tiled_number(reader, cost, "value", NAN);
    if (value < TACPATH_MIN_CELL_COST || value > TACPATH_MAX_CELL_COST)
        tiled_fail(reader, cost, TACPATH_ERROR_LIMIT,
                   "its cost is %s, past the limits of 0.001 to 1,000,000; if it is a wall, give "
                   "it a true property 'collides'",
                   tp_format_number(value).text);
    return value - 1;
}
