/* The tile ids of a layer, and what its tilesets say of each. */
#ifndef FORMATS_TILED_TILES_H
#define FORMATS_TILED_TILES_H

#include "formats/tiled/tree.h"

/* The top four bits of an id flip or turn the tile. An id of 0 is an empty cell. */
enum { TILED_ID_MASK = 0x0fffffff };

/* decode.c. The ids in `block`, which is the layer or a chunk of it. NULL after a failure. */
uint32_t *tiled_decode(tiled_reader *reader, const tiled_node *layer, const tiled_node *block,
                       size_t count);

typedef struct tiled_tile {
    const tiled_node *tileset; /* NULL if none has the id */
    const tiled_node *node;    /* NULL unless the tileset says something of this tile */
} tiled_tile;

/* Ids count within the file of `user`, which is a layer or an object. */
tiled_tile tiled_find_tile(tiled_reader *reader, const tiled_node *user, uint32_t id);
/* From two properties, which may be NULL: INFINITY for a wall, and NaN if neither says. */
double tiled_terrain(tiled_reader *reader, const tiled_node *collides, const tiled_node *cost);

#endif
