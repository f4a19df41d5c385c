/* A level of the Tiled editor as a map. */
#include "formats/tiled/objects.h"

#include "base/size.h"

#include <inttypes.h>
#include <math.h>

enum { REMEMBERED_TILES = 1 << 14 };

/* An infinite level is measured first. Markers come last, since they need the map. */
typedef enum pass { PASS_MEASURE, PASS_PAINT, PASS_MARK } pass;

/* Looking a tile up takes long, and most layers use few. */
typedef struct remembered_tile {
    uint32_t id;
    double terrain;
} remembered_tile;

typedef struct level {
    tiled_reader reader;
    const tiled_node *root;
    tiled_spot cell_size;
    tiled_ground ground;
    tiled_markers markers;
    remembered_tile *tiles;
    bool tells_walls;
} level;

typedef struct layer {
    const tiled_node *node;
    tiled_frame frame;
    bool is_wall;
} layer;

/* Layers and groups, from the bottom one up, starting after `node`. NULL past the last. */
static const tiled_node *next_layer(const level *self, const tiled_node *node)
{
    do
        node += node == self->root || node->kind == TILED_GROUP ? 1 : node->size;
    while (node < self->root + self->root->size && node->kind != TILED_GROUP &&
           node->kind != TILED_TILE_LAYER && node->kind != TILED_OBJECT_LAYER);
    return node < self->root + self->root->size ? node : NULL;
}

static bool is_called(const tiled_node *node, const char *name)
{
    const char *own = tiled_text(node, "name");
    return tp_same_word(own, name) || tp_span_is(tp_trim(tp_span_of(own)), name);
}

static bool is_wall_layer(const level *self, const tiled_node *node)
{
    const text_list *names = &self->reader.job->options->wall_layers;
    for (size_t i = 0; i < names->count; i++) {
        if (is_called(node, names->items[i]))
            return true;
    }
    return is_called(node, "walls") || is_called(node, "collision");
}

/* A group passes its offset and its being wall on to all that is in it. */
static layer layer_of(level *self, const tiled_node *node)
{
    layer found = {node, .frame.cell_size = self->cell_size};
    for (; node != self->root; node = tiled_parent(node)) {
        found.frame.offset.x += tiled_number(&self->reader, node, "offsetx", 0);
        found.frame.offset.y += tiled_number(&self->reader, node, "offsety", 0);
        found.is_wall = found.is_wall || is_wall_layer(self, node);
    }
    return found;
}

/* Fails with the names of the layers after the sentence. */
static void fail_listing_layers(level *self, const char *sentence)
{
    enum { ROOM = 280 };
    text_builder list = {0};
    const tiled_node *node = next_layer(self, self->root);
    for (; node && list.length < ROOM; node = next_layer(self, node))
        text_append(&list, "%s'%.*s'", list.length > 0 ? ", " : "",
                    TP_QUOTE(tp_span_of(tiled_text(node, "name"))));
    char *names = text_finish(&list);
    if (tiled_check_memory(&self->reader, names != NULL))
        tiled_fail(&self->reader, NULL, TACPATH_ERROR_FORMAT, "%s; %s%s%s", sentence,
                   *names ? "its layers are " : "it has no layers", names, node ? " and more" : "");
    tp_free(names);
}

static void check_wall_layers(level *self)
{
    const text_list *names = &self->reader.job->options->wall_layers;
    for (size_t i = 0; i < names->count; i++) {
        const tiled_node *node = next_layer(self, self->root);
        while (node && !is_called(node, names->items[i]))
            node = next_layer(self, node);
        char sentence[128];
        snprintf(sentence, sizeof sentence, "--wall-layer: no layer is called '%.*s'",
                 TP_QUOTE(tp_span_of(names->items[i])));
        if (!node)
            fail_listing_layers(self, sentence);
    }
}

static double terrain_of_tile(level *self, const tiled_node *user, uint32_t id)
{
    remembered_tile *known = &self->tiles[id % REMEMBERED_TILES];
    if (known->id != id) {
        const tiled_node *tile = tiled_find_tile(&self->reader, user, id).node;
        *known =
            (remembered_tile){id, tiled_terrain(&self->reader, tiled_property(tile, "collides"),
                                                tiled_property(tile, "cost"))};
        self->tells_walls |= isinf(known->terrain) != 0;
    }
    return known->terrain;
}

/* `block` is the layer itself or one of its chunks. */
static void paint_block(level *self, const layer *on, const tiled_node *block)
{
    tiled_reader *reader = &self->reader;
    const int64_t width = tiled_integer(reader, block, "width", self->ground.width);
    const int64_t height = tiled_integer(reader, block, "height", self->ground.height);
    /* An offset moves the tiles by the nearest whole number of cells. */
    const int64_t left = tiled_integer(reader, block, "x", 0) +
                         tiled_cell_at(on->frame.offset.x / self->cell_size.x + 0.5);
    const int64_t top = tiled_integer(reader, block, "y", 0) +
                        tiled_cell_at(on->frame.offset.y / self->cell_size.y + 0.5);
    if (reader->status != TACPATH_OK ||
        !tiled_check(reader, block, tp_check_size(width, height, reader->job->error)) ||
        !tiled_spend(reader, (uint64_t)(width * height)))
        return;

    uint32_t *ids = tiled_decode(reader, on->node, block, (size_t)(width * height));
    for (int64_t y = 0; ids && y < height && reader->status == TACPATH_OK; y++) {
        for (int64_t x = 0; x < width; x++) {
            const uint32_t id = ids[y * width + x] & TILED_ID_MASK;
            if (id > 0)
                tiled_paint_row(&self->ground, top + y, left + x, left + x,
                                on->is_wall ? INFINITY : terrain_of_tile(self, block, id));
        }
    }
    tp_free(ids);
}

static bool is_infinite(const level *self)
{
    const char *flag = tiled_text(self->root, "infinite");
    return tp_same_word(flag, "1") || tp_same_word(flag, "true");
}

static void paint_tiles(level *self, const layer *on)
{
    const tiled_node *chunk = tiled_next(on->node, NULL, TILED_CHUNK);
    if (!chunk && !is_infinite(self))
        paint_block(self, on, on->node);
    for (; chunk; chunk = tiled_next(on->node, chunk, TILED_CHUNK))
        paint_block(self, on, chunk);
}

static void take_object(level *self, const layer *on, const tiled_node *node, pass now)
{
    tiled_reader *reader = &self->reader;
    const tiled_object object = tiled_object_of(reader, node);
    const bool is_marker = object.role != TILED_SCENERY;
    if (now == (is_marker ? PASS_PAINT : PASS_MARK))
        return;
    /* An object's own cost is more likely a price, so only its tile's counts. */
    const double terrain = is_marker ? NAN
                           : on->is_wall
                               ? INFINITY
                               : tiled_terrain(reader, tiled_object_property(&object, "collides"),
                                               tiled_property(object.tile.node, "cost"));
    self->tells_walls |= isinf(terrain) != 0;

    tiled_outline outline = {0};
    if ((is_marker || !isnan(terrain)) && tiled_trace(reader, &object, on->frame, &outline)) {
        if (!is_marker)
            tiled_paint_shape(reader, &self->ground, &outline, terrain);
        else if (now == PASS_MEASURE)
            tiled_measure_marker(&object, &outline, &self->ground);
        else
            tiled_add_marker(reader, &object, &outline, &self->ground, &self->markers);
    }
    tp_free(outline.corners);
}

/* True if all is well so far. */
static bool take_layers(level *self, pass now)
{
    for (const tiled_node *node = self->root;
         self->reader.status == TACPATH_OK && (node = next_layer(self, node));) {
        const layer on = layer_of(self, node);
        self->tells_walls |= on.is_wall;
        if (node->kind == TILED_TILE_LAYER && now != PASS_MARK)
            paint_tiles(self, &on);
        for (const tiled_node *object = NULL; self->reader.status == TACPATH_OK &&
                                              (object = tiled_next(node, object, TILED_OBJECT));)
            take_object(self, &on, object, now);
    }
    return self->reader.status == TACPATH_OK;
}

static void read_grid_size(level *self)
{
    tiled_reader *reader = &self->reader;
    const tp_span orientation = tp_span_of(tiled_text(self->root, "orientation"));
    if (orientation.length > 0 && !tp_span_is(orientation, "orthogonal"))
        tiled_fail(reader, self->root, TACPATH_ERROR_FORMAT,
                   "this level is %.*s, and tacpath reads only orthogonal ones",
                   TP_QUOTE(orientation));
    self->cell_size = (tiled_spot){tiled_number(reader, self->root, "tilewidth", 0),
                                   tiled_number(reader, self->root, "tileheight", 0)};
    if (self->cell_size.x < 1 || self->cell_size.y < 1)
        tiled_fail(reader, self->root, TACPATH_ERROR_FORMAT,
                   "a level needs a tilewidth and a tileheight of 1 or more");
    if (!is_infinite(self)) {
        self->ground.width = tiled_integer(reader, self->root, "width", 0);
        self->ground.height = tiled_integer(reader, self->root, "height", 0);
    }
}

static tacpath_status copy_row(void *context, int32_t y, double *terrain)
{
    const tiled_ground *ground = context;
    memcpy(terrain, ground->terrain + y * ground->width, (size_t)ground->width * sizeof *terrain);
    return TACPATH_OK;
}

/* True if all is well so far. */
static bool build_map(level *self)
{
    tiled_reader *reader = &self->reader;
    tiled_ground *ground = &self->ground;
    if (is_infinite(self))
        take_layers(self, PASS_MEASURE);
    if (reader->status != TACPATH_OK ||
        !tiled_check(reader, NULL,
                     tp_check_size(ground->width, ground->height, reader->job->error)))
        return false;
    ground->terrain = tp_allocate((size_t)(ground->width * ground->height), sizeof(double));
    if (!tiled_check_memory(reader, ground->terrain != NULL) || !take_layers(self, PASS_PAINT))
        return false;
    if (!self->tells_walls) {
        fail_listing_layers(self, "nothing in this level says what is wall: name a layer with "
                                  "--wall-layer, or give tiles a true property 'collides'");
        return false;
    }
    if (ground->left != 0 || ground->top != 0)
        loader_note(reader->job, "the level is infinite: cell 0,0 is Tiled's %" PRId64 ",%" PRId64,
                    ground->left, ground->top);
    return tiled_check(reader, NULL,
                       loader_build_map(reader->job, (int32_t)ground->width,
                                        (int32_t)ground->height, copy_row, ground));
}

tacpath_status read_tiled_level(loader *job, input_file *in)
{
    level self = {.reader.job = job, .tiles = tp_allocate(REMEMBERED_TILES, sizeof *self.tiles)};
    if (tiled_check_memory(&self.reader, self.tiles != NULL))
        self.root = tiled_read(&self.reader, in, TILED_MAP);
    if (self.root) {
        read_grid_size(&self);
        check_wall_layers(&self);
        if (build_map(&self) && take_layers(&self, PASS_MARK))
            tiled_add_cases(&self.reader, &self.markers);
    }
    tp_free(self.tiles);
    tp_free(self.ground.terrain);
    tp_free(self.markers.starts.bytes);
    tp_free(self.markers.goals.bytes);
    tiled_reader_free(&self.reader);
    return self.reader.status;
}
