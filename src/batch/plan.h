/* What a batch is to do: its files, and the share of each that is this run's. */
#ifndef BATCH_PLAN_H
#define BATCH_PLAN_H

#include "base/preparer.h"
#include "batch/shard.h"
#include "formats/load.h"

typedef struct batch_request {
    const char *const *operands;
    size_t operand_count;
    const char *const *searches;
    size_t search_count;
    const map_options *map_options;
    const char *settings, *label;
    const char *output;     /* NULL for standard output */
    int64_t sample, random; /* 0 if not asked for */
    int64_t shard, shards;  /* from 1 */
    char shard_name[48];    /* such as "3 of 8", which no spreadsheet takes for a date */
    int64_t threads, repeat;
    bool check, walk;
    bool preset_scenes;  /* no file was given; the closing table goes scene by scene */
    tp_preparer prepare; /* called on the threads */
} batch_request;

typedef struct plan_file {
    char *name;
    file_share share;
} plan_file;

typedef struct batch_plan {
    plan_file *files;
    size_t count, capacity;
    size_t faults; /* folders that could not be read */
} batch_plan;

/* Is told of each fault, and for each thing that the user may not expect. */
typedef void (*plan_reporter)(const char *file, const char *text);

/*
 * Lists the files, walking folders in sorted order, with each file once and none that another
 * brings along. Free `plan` whatever the outcome.
 */
tacpath_status plan_gather(batch_plan *plan, const batch_request *request, plan_reporter report,
                           tacpath_error *error);
/* Counts each file's cases, and keeps the files and shares of the request's shard. */
void plan_divide(batch_plan *plan, const batch_request *request);
void plan_free(batch_plan *plan);

/* Whether the name is a bundled map's or a regular file's, which reading does not use up. */
bool plan_can_read_twice(const char *name);
/* Whether the file is empty, or begins as a batch's results do. Then it is no map. */
bool plan_holds_results(const char *path);

#endif
