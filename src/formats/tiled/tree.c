#include "formats/tiled/tree.h"

#include "base/number.h"

#include <math.h>
#include <stdarg.h>

enum { MOST_NODES = 1000000, MOST_ATTRIBUTES = 100, MOST_CELLS = 1 << 29 };

/* Above any tile id, and small enough for sums of such numbers to stay exact. */
static const double largest_number = 1e10;

static void name_node(const tiled_node *node, char *name, size_t size)
{
    while (node && (node->kind == TILED_PROPERTY || node->kind == TILED_CHUNK))
        node = tiled_parent(node);
    const tiled_kind kind = node ? node->kind : TILED_OTHER;
    if (kind == TILED_OBJECT || kind == TILED_TILE)
        snprintf(name, size, "%s %.*s: ", kind == TILED_TILE ? "tile" : "object",
                 TP_QUOTE(tp_span_of(tiled_text(node, *tiled_text(node, "id") ? "id" : "name"))));
    else if (kind == TILED_GROUP || kind == TILED_TILE_LAYER || kind == TILED_OBJECT_LAYER)
        snprintf(name, size, "layer '%.*s': ", TP_QUOTE(tp_span_of(tiled_text(node, "name"))));
}

bool tiled_check(tiled_reader *reader, const tiled_node *node, tacpath_status status)
{
    if (reader->status != TACPATH_OK || status == TACPATH_OK)
        return reader->status == TACPATH_OK;
    reader->status = status;
    if (node) {
        char name[80] = "";
        name_node(node, name, sizeof name);
        loader_blame(reader->job, node->path);
        tp_fail_at(reader->job->error, node->line, status, "%s%s", name,
                   reader->job->error->message);
    }
    return false;
}

void tiled_fail(tiled_reader *reader, const tiled_node *node, tacpath_status status,
                const char *format, ...)
{
    if (reader->status != TACPATH_OK)
        return;
    char message[sizeof reader->job->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    tiled_check(reader, node, tp_fail(reader->job->error, status, "%s", message));
}

void tiled_fail_without(tiled_reader *reader, const char *library, const char *package,
                        const char *purpose)
{
    tiled_fail(reader, NULL, TACPATH_ERROR_FORMAT,
               "this tacpath was built without %s: to read %s, install it (%s on Debian) and "
               "build again",
               library, purpose, package);
}

bool tiled_spend(tiled_reader *reader, uint64_t cells)
{
    reader->cells += cells;
    if (reader->cells > MOST_CELLS)
        tiled_fail(reader, NULL, TACPATH_ERROR_LIMIT,
                   "its layers and shapes cover more than the limit of 536,870,912 cells in all");
    return reader->status == TACPATH_OK;
}

tiled_kind tiled_kind_named(const char *name)
{
    static const char *const names[TILED_OTHER][2] = {
        [TILED_MAP] = {"map", "map"},
        [TILED_TEMPLATE] = {"template", "template"},
        [TILED_TILESET] = {"tileset", "tilesets"},
        [TILED_TILE] = {"tile", "tiles"},
        [TILED_GROUP] = {"group", "group"},
        [TILED_TILE_LAYER] = {"layer", "tilelayer"},
        [TILED_OBJECT_LAYER] = {"objectgroup", "objectgroup"},
        [TILED_CHUNK] = {"chunk", "chunks"},
        [TILED_OBJECT] = {"object", "objects"},
        [TILED_PROPERTY] = {"property", "properties"},
    };
    tiled_kind kind = TILED_MAP;
    while (kind < TILED_OTHER && !tp_same_word(name, names[kind][0]) &&
           !tp_same_word(name, names[kind][1]))
        kind++;
    return kind;
}

void tiled_begin(tiled_reader *reader, tiled_file *file, tiled_kind kind, int32_t line)
{
    if (++reader->nodes > MOST_NODES)
        tiled_fail(reader, NULL, TACPATH_ERROR_LIMIT,
                   "more chunks, objects, tiles and properties than the limit of 1,000,000");
    if (reader->status != TACPATH_OK)
        return;
    const size_t up = file->open ? file->count - (size_t)(file->open - file->nodes) : 0;
    tiled_node *nodes = tp_reserve(file->nodes, &file->capacity, file->count + 1, sizeof *nodes);
    if (!tiled_check_memory(reader, nodes != NULL))
        return;
    file->nodes = nodes;
    file->open = &nodes[file->count++];
    *file->open = (tiled_node){.kind = kind, .path = file->path, .line = line, .up = up};
}

void tiled_set(tiled_reader *reader, tiled_file *file, const char *name, const char *value)
{
    if (reader->status != TACPATH_OK)
        return;
    text_list *attributes = &file->open->attributes;
    if (attributes->count == 2 * (size_t)MOST_ATTRIBUTES)
        tiled_fail(reader, file->open, TACPATH_ERROR_LIMIT,
                   "more attributes than the limit of 100");
    else
        tiled_check_memory(reader, text_list_add(attributes, tp_copy_text(name)) &&
                                       text_list_add(attributes, tp_copy_text(value)));
}

void tiled_append(tiled_reader *reader, tiled_file *file, tp_span data)
{
    if (reader->status != TACPATH_OK)
        return;
    store_append(&file->open->data, data.text, data.length);
    tiled_check_memory(reader, !file->open->data.lost);
}

void tiled_end(tiled_reader *reader, tiled_file *file)
{
    if (reader->status != TACPATH_OK)
        return;
    tiled_node *node = file->open;
    node->size = file->count - (size_t)(node - file->nodes);
    file->open = node->up > 0 ? node - node->up : NULL;
}

const tiled_node *tiled_next(const tiled_node *parent, const tiled_node *after, tiled_kind kind)
{
    if (!parent)
        return NULL;
    for (const tiled_node *child = after ? after + after->size : parent + 1;
         child < parent + parent->size; child += child->size) {
        if (child->kind == kind)
            return child;
    }
    return NULL;
}

const tiled_node *tiled_parent(const tiled_node *node)
{
    return node && node->up > 0 ? node - node->up : NULL;
}

const tiled_node *tiled_property(const tiled_node *node, const char *name)
{
    const tiled_node *property = NULL;
    do
        property = tiled_next(node, property, TILED_PROPERTY);
    while (property && !tp_same_word(tiled_text(property, "name"), name));
    return property;
}

const char *tiled_text(const tiled_node *node, const char *attribute)
{
    for (size_t i = 0; node && i + 1 < node->attributes.count; i += 2) {
        if (tp_same_word(node->attributes.items[i], attribute))
            return node->attributes.items[i + 1];
    }
    return "";
}

static double read_number(tiled_reader *reader, const tiled_node *node, const char *attribute,
                          double absent, bool whole)
{
    const tp_span text = tp_trim(tp_span_of(tiled_text(node, attribute)));
    double number = 0;
    if (text.length == 0)
        return absent;
    const bool is_number = tp_parse_number(text.text, text.length, &number);
    if (is_number && fabs(number) <= largest_number && (!whole || number == floor(number)))
        return number;
    tiled_fail(reader, node, TACPATH_ERROR_FORMAT, "%s is '%.*s', but must be a %snumber%s",
               node->kind == TILED_PROPERTY ? tiled_text(node, "name") : attribute, TP_QUOTE(text),
               whole ? "whole " : "", fabs(number) > largest_number ? " of up to 1e10" : "");
    return absent;
}

double tiled_number(tiled_reader *reader, const tiled_node *node, const char *attribute,
                    double absent)
{
    return read_number(reader, node, attribute, absent, false);
}

int64_t tiled_integer(tiled_reader *reader, const tiled_node *node, const char *attribute,
                      int64_t absent)
{
    return (int64_t)read_number(reader, node, attribute, (double)absent, true);
}
