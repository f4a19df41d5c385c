/* Counts the cases of each shard of a run, to notice one that is missing or was cut short. */
#ifndef REPORT_SHARDS_H
#define REPORT_SHARDS_H

#include "report/names.h"

typedef struct shard_list {
    name_table runs;   /* a run is a label and a number of shards */
    name_table shards; /* of a run and a shard's number */
} shard_list;

#define NO_SHARD UINT32_MAX

shard_list shards_new(void);
void shards_free(shard_list *list);
/* Gives NO_SHARD unless `shard` is such as "3 of 8". False if memory runs out. */
bool shards_enrol(shard_list *list, const char *shard, uint32_t label, uint32_t *number);
/* Takes a row of the case with that number, from 1. */
void shards_count(shard_list *list, uint32_t number, uint64_t case_number);
void shards_warn(const shard_list *list, const name_table *labels,
                 void (*warn)(const char *message));

#endif
