/*
 * A file of the Tiled editor, as a tree of the parts that tacpath uses. Tiled's XML and JSON give
 * the same tree, so the rest of the reader need not know which it was.
 *
 * The first failure is kept in `status`, and later ones are ignored. So a function can read several
 * values and look at the status once.
 */
#ifndef FORMATS_TILED_TREE_H
#define FORMATS_TILED_TREE_H

#include "formats/loader.h"

enum { TILED_MOST_DEPTH = 64 };

typedef enum tiled_kind {
    TILED_MAP,
    TILED_TEMPLATE,
    TILED_TILESET,
    TILED_TILE,
    TILED_GROUP,
    TILED_TILE_LAYER,
    TILED_OBJECT_LAYER,
    TILED_CHUNK,
    TILED_OBJECT,
    TILED_PROPERTY,
    TILED_OTHER
} tiled_kind;

/* A file's nodes are one array, in which each is followed by its descendants. */
typedef struct tiled_node {
    tiled_kind kind;
    const char *path;
    int32_t line; /* 0 in JSON */
    size_t size;  /* with its descendants */
    size_t up;    /* how far before it its parent is; 0 for the root */
    /* A name, then its value, and so on. An object's outline is in "shape" and "points". */
    text_list attributes;
    row_store data; /* the tiles of a layer or a chunk, as CSV or base64 */
} tiled_node;

typedef struct tiled_file {
    char *path;
    tiled_node *nodes;
    size_t count, capacity;
    tiled_node *open; /* while it is parsed, the innermost node that has not ended */
} tiled_file;

/* The reading of one level and the files that it names. Start from zeros and a job. */
typedef struct tiled_reader {
    loader *job;
    tacpath_status status;
    tiled_file *files;
    size_t file_count, file_capacity;
    uint64_t bytes, nodes, cells; /* so far, against the limits */
} tiled_reader;

/* tree.c: failing. A message is put behind the node's file, line and name; `node` may be NULL. */

void tiled_fail(tiled_reader *reader, const tiled_node *node, tacpath_status status,
                const char *format, ...) TP_PRINTF(4, 5);
/* For the status of a call that has written to the job's error. True if all is well so far. */
bool tiled_check(tiled_reader *reader, const tiled_node *node, tacpath_status status);
void tiled_fail_without(tiled_reader *reader, const char *library, const char *package,
                        const char *purpose);
/* Counts work, so that a small file cannot ask for hours of it. True if all is well so far. */
bool tiled_spend(tiled_reader *reader, uint64_t cells);

/* Fails unless memory was `enough`. True if all is well so far. */
static inline bool tiled_check_memory(tiled_reader *reader, bool enough)
{
    if (!enough && reader->status == TACPATH_OK)
        reader->status = tp_fail_memory(reader->job->error);
    return enough && reader->status == TACPATH_OK;
}

/* tree.c: building, for the two parsers. Each does nothing after a failure. */

/* By its name in either format. */
tiled_kind tiled_kind_named(const char *name);
void tiled_begin(tiled_reader *reader, tiled_file *file, tiled_kind kind, int32_t line);
void tiled_set(tiled_reader *reader, tiled_file *file, const char *name, const char *value);
void tiled_append(tiled_reader *reader, tiled_file *file, tp_span data);
void tiled_end(tiled_reader *reader, tiled_file *file);

void tiled_parse_xml(tiled_reader *reader, tiled_file *file, tp_span text);
void tiled_parse_json(tiled_reader *reader, tiled_file *file, tp_span text);

/* tree.c: looking. Each takes a NULL node as one that has nothing. */

/* The first child of that kind past the child `after`, which may be NULL. */
const tiled_node *tiled_next(const tiled_node *parent, const tiled_node *after, tiled_kind kind);
const tiled_node *tiled_parent(const tiled_node *node);
const tiled_node *tiled_property(const tiled_node *node, const char *name);
/* "" if it is missing. */
const char *tiled_text(const tiled_node *node, const char *attribute);
/* These give `absent` for a value that is missing or wrong. */
double tiled_number(tiled_reader *reader, const tiled_node *node, const char *attribute,
                    double absent);
int64_t tiled_integer(tiled_reader *reader, const tiled_node *node, const char *attribute,
                      int64_t absent);

/* files.c. Each returns the file's root, or NULL after a failure. */

const tiled_node *tiled_read(tiled_reader *reader, input_file *in, tiled_kind root);
/* The file that an attribute names. It is read only once. */
const tiled_node *tiled_follow(tiled_reader *reader, const tiled_node *node, const char *attribute,
                               tiled_kind root);
void tiled_reader_free(tiled_reader *reader);

#endif
