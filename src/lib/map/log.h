/*
 * A log of changes. A map logs its edits for its fields, and a field logs what came of them for its
 * tables. Each reader has a cursor of its own. The latest changes are kept as they were given.
 * Older ones are kept by the block, so a reader that is far behind still redoes only those blocks.
 */
#ifndef TP_LOG_H
#define TP_LOG_H

#include "lib/map/area.h"

enum { TP_CHANGE_LOG_SIZE = 1024 };

enum tp_change_kind {
    /* In both logs */
    TP_CHANGE_WALLS, /* walls came or went; in a map, sight and values may have changed too */
    TP_CHANGE_DIAGONALS,
    /* In a map's. For a setting, the area is the whole map. */
    TP_CHANGE_VALUES,
    TP_CHANGE_THREATS,
    TP_CHANGE_TIME, /* a threat moved on along its round */
    TP_CHANGE_EDGES,
    /* In a field's. A wall counts as dearer than any cell. */
    TP_CHANGE_DEARER,
    TP_CHANGE_CHEAPER,
    TP_CHANGE_KINDS
};

struct tp_change {
    enum tp_change_kind kind;
    tacpath_area area; /* within the map */
};

/* For each kind of change, the revision that the last one began. */
struct tp_latest {
    uint64_t revisions[TP_CHANGE_KINDS];
};

struct tp_log {
    tacpath_area whole;
    uint64_t revision; /* the number of changes so far */
    struct tp_latest anywhere;
    struct tp_latest *blocks;                     /* of the changes that have been overwritten */
    struct tp_change changes[TP_CHANGE_LOG_SIZE]; /* the one that ended revision r is at r % size */
};

struct tp_cursor {
    uint64_t revision; /* all changes up to here have been read */
    /* While it goes through the blocks: where it is, and the revision that they lead to. */
    size_t place;
    uint64_t next_revision;
};

/* Sets up a zeroed log, which ignores changes until then. False if memory ran out. */
bool tp_log_open(struct tp_log *log, tacpath_area whole);
void tp_log_close(struct tp_log *log);
/* Does nothing if the area is empty. */
void tp_log_add(struct tp_log *log, enum tp_change_kind kind, tacpath_area area);

/* Reads a change, in no set order. False if none is left. */
bool tp_log_next(const struct tp_log *log, struct tp_cursor *cursor, struct tp_change *change);

static inline struct tp_cursor tp_log_end(const struct tp_log *log)
{
    return (struct tp_cursor){.revision = log->revision};
}

static inline bool tp_log_has_any(const struct tp_log *log, struct tp_cursor cursor)
{
    return log->revision > cursor.revision;
}

static inline bool tp_log_has(const struct tp_log *log, struct tp_cursor cursor,
                              enum tp_change_kind kind)
{
    return log->anywhere.revisions[kind] > cursor.revision;
}

#endif
