/*
 * Splitting a run. Lay every file's cases end to end and cut the line into equal parts: a shard
 * then meets few files. Within a file the cases are dealt out, not cut, because scenarios run from
 * short routes to long ones.
 */
#ifndef BATCH_SHARD_H
#define BATCH_SHARD_H

#include <stdbool.h>
#include <stdint.h>

/* The part from `first` up to `end` of a file that is taken to have `size` cases, at least 1. */
typedef struct file_share {
    uint64_t first, end, size;
} file_share;

/* What shard `index` (from 0) of `count` gets of `size` cases that follow `before` of `total`. */
file_share shard_share(uint64_t index, uint64_t count, uint64_t before, uint64_t size,
                       uint64_t total);

typedef struct case_dealer {
    uint64_t first, end, count, stride;
} case_dealer;

/* Every case goes to exactly one shard, even if `count` is not the size that was assumed. */
case_dealer dealer_new(file_share share, uint64_t count);
bool dealer_gives(const case_dealer *dealer, uint64_t index);

#endif
