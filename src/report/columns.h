/* A row of results and its columns, for those who write it and those who read it. */
#ifndef REPORT_COLUMNS_H
#define REPORT_COLUMNS_H

#include "tacpath.h"

typedef enum row_status { ROW_FOUND, ROW_NO_PATH, ROW_PARTIAL, ROW_STUCK, ROW_INVALID } row_status;

/* "found", "no-path", "partial", "stuck" or "invalid". */
const char *row_status_name(row_status status);

/* What does not apply is NULL, NaN or -1, and is written as an empty field. Text is borrowed. */
typedef struct result_row {
    const char *map, *source, *search, *settings, *label, *shard;
    int64_t case_number, bucket;
    tacpath_point start, goal;
    row_status status;
    double cost, best_cost, published, length, danger, map_cost, line_length, line_cost;
    double bound; /* INFINITY for none */
    int64_t steps, exposure, expanded, reopened, generated, waits, replans, corners;
    double time_us, prepare_us;
    char note[160];
} result_row;

/* In the order that they are written. New ones go at the end. */
typedef enum column_id {
    COLUMN_MAP,
    COLUMN_CASE,
    COLUMN_BUCKET,
    COLUMN_SEARCH,
    COLUMN_START_X,
    COLUMN_START_Y,
    COLUMN_GOAL_X,
    COLUMN_GOAL_Y,
    COLUMN_STATUS,
    COLUMN_COST,
    COLUMN_BEST_COST,
    COLUMN_PUBLISHED,
    COLUMN_BOUND,
    COLUMN_STEPS,
    COLUMN_LENGTH,
    COLUMN_EXPOSURE,
    COLUMN_EXPANDED,
    COLUMN_REOPENED,
    COLUMN_GENERATED,
    COLUMN_TIME,
    COLUMN_PREPARE,
    COLUMN_NOTE,
    COLUMN_SOURCE,
    COLUMN_SETTINGS,
    COLUMN_LABEL,
    COLUMN_VERSION,
    COLUMN_DANGER,
    COLUMN_MAP_COST,
    COLUMN_WAITS,
    COLUMN_REPLANS,
    COLUMN_CORNERS,
    COLUMN_LINE_LENGTH,
    COLUMN_LINE_COST,
    COLUMN_SHARD,
    COLUMN_COUNT
} column_id;

/* Beside each is its type in a result_row. Those from CONTENT_INDEX on are numbers. */
typedef enum column_content {
    CONTENT_TEXT,       /* const char * */
    CONTENT_PATH,       /* const char * */
    CONTENT_WORDS,      /* const char *, for a shell */
    CONTENT_NOTE,       /* char[] */
    CONTENT_STATUS,     /* row_status */
    CONTENT_VERSION,    /* not stored */
    CONTENT_INDEX,      /* int64_t */
    CONTENT_COUNT,      /* int64_t */
    CONTENT_COORDINATE, /* int32_t */
    CONTENT_COST,       /* double */
    CONTENT_BOUND,      /* double */
    CONTENT_TIME        /* double */
} column_content;

/* What `report` makes of a column. */
typedef enum column_use { USE_NEVER, USE_IF_PRESENT, USE_ALWAYS } column_use;

typedef struct result_column {
    const char *name;
    size_t offset; /* in a result_row */
    column_content content;
    column_use use;
} result_column;

extern const result_column result_columns[COLUMN_COUNT];

#endif
