#include "batch/shard.h"

/* total * index / count, without overflow. */
static uint64_t cut_at(uint64_t index, uint64_t count, uint64_t total)
{
    return total / count * index + total % count * index / count;
}

static uint64_t place_in_file(uint64_t cut, uint64_t before, uint64_t size)
{
    if (cut <= before)
        return 0;
    return cut - before < size ? cut - before : size;
}

file_share shard_share(uint64_t index, uint64_t count, uint64_t before, uint64_t size,
                       uint64_t total)
{
    return (file_share){
        .first = place_in_file(cut_at(index, count, total), before, size),
        .end = place_in_file(cut_at(index + 1, count, total), before, size),
        .size = size,
    };
}

static uint64_t greatest_common_divisor(uint64_t one, uint64_t other)
{
    while (other > 0) {
        uint64_t rest = one % other;
        one = other;
        other = rest;
    }
    return one;
}

case_dealer dealer_new(file_share share, uint64_t count)
{
    /* Steps of the golden ratio spread any range evenly; a coprime step visits each place once. */
    uint64_t stride = count * 618034 / 1000000;
    while (count > 0 && greatest_common_divisor(stride, count) != 1)
        stride++;
    return (case_dealer){
        .first = share.first * count / share.size,
        .end = share.end * count / share.size,
        .count = count,
        .stride = stride,
    };
}

bool dealer_gives(const case_dealer *dealer, uint64_t index)
{
    uint64_t place = index * dealer->stride % dealer->count;
    return place >= dealer->first && place < dealer->end;
}
