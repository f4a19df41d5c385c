/*
 * The kernels, for any width of vector. The file that includes this one defines:
 *
 *   KERNEL         how to declare a function for its processor, and NAME, which names that
 *   lanes          a type of LANES costs, on which +, |, ^ and << work
 *   spread         a cost in every lane
 *   least          the lower of two, lane by lane
 *   least_lane     the lowest lane
 *   equal_lanes    a bit for each lane in which two are equal
 *   where_less     lane by lane, a < b ? x : y
 */
#include <string.h>

#include "lib/hierarchy/kernels.h"
#include "lib/queue/bits.h"

/* Two vectors side by side keep the processor busy while it waits for either. */
enum { PAIR = 2 * LANES };

KERNEL inline lanes load(const tp_cost *costs)
{
    lanes vector;
    memcpy(&vector, costs, sizeof vector);
    return vector;
}

KERNEL inline void store(tp_cost *costs, lanes vector)
{
    memcpy(costs, &vector, sizeof vector);
}

/* A rim runs along a few cuts, so its places come in runs, which are merged a vector at a time. */
KERNEL void merge(struct tp_square square, const tp_cost *matrix, const uint16_t *places,
                  size_t rim, struct tp_range rows)
{
    static const tp_cost blanks[2 * TP_OVERRUN] = {[TP_OVERRUN] = TP_NO_WAY,
                                                   TP_NO_WAY,
                                                   TP_NO_WAY,
                                                   TP_NO_WAY,
                                                   TP_NO_WAY,
                                                   TP_NO_WAY,
                                                   TP_NO_WAY,
                                                   TP_NO_WAY};
    for (size_t first = 0, count = 0; first < rim; first += count) {
        count = 1;
        while (count < LANES && first + count < rim &&
               places[first + count] == places[first] + count)
            count++;
        const lanes past_the_run = load(blanks + TP_OVERRUN - count);
        tp_cost *column = square.costs + places[first];
        for (size_t row = rows.first; row < rows.end; row++) {
            tp_cost *target = column + places[row] * square.stride;
            store(target, least(load(target), load(matrix + row * rim + first) | past_the_run));
        }
    }
}

KERNEL inline void eliminate_tile(struct tp_square square, size_t row, size_t column,
                                  struct tp_range pivots)
{
    tp_cost *rows = square.costs + row * square.stride;
    lanes tile[TP_TILE_ROWS][2];
#pragma GCC unroll 4
    for (size_t i = 0; i < TP_TILE_ROWS; i++) {
        tile[i][0] = load(rows + i * square.stride + column);
        tile[i][1] = load(rows + i * square.stride + column + LANES);
    }
    for (size_t pivot = pivots.first; pivot < pivots.end; pivot++) {
        const lanes left = load(square.costs + pivot * square.stride + column);
        const lanes right = load(square.costs + pivot * square.stride + column + LANES);
#pragma GCC unroll 4
        for (size_t i = 0; i < TP_TILE_ROWS; i++) {
            const lanes to_pivot = spread(rows[i * square.stride + pivot]);
            tile[i][0] = least(tile[i][0], to_pivot + left);
            tile[i][1] = least(tile[i][1], to_pivot + right);
        }
    }
#pragma GCC unroll 4
    for (size_t i = 0; i < TP_TILE_ROWS; i++) {
        store(rows + i * square.stride + column, tile[i][0]);
        store(rows + i * square.stride + column + LANES, tile[i][1]);
    }
}

KERNEL void eliminate(struct tp_square square, struct tp_range rows, struct tp_range pivots)
{
    for (size_t column = 0; column < square.size; column += PAIR)
        for (size_t row = rows.first; row < rows.end; row += TP_TILE_ROWS)
            eliminate_tile(square, row, column, pivots);
}

/*
 * Lowers each own cell's costs by way of the four neighbours that the sweep has passed. It goes in
 * reading order from TP_WEST on, or backwards from TP_EAST on. True if any cost fell.
 */
KERNEL inline bool sweep(const struct tp_leaf_problem *leaf, unsigned behind)
{
    tp_cost *scratch = leaf->scratch;
    const size_t own = leaf->own;
    uint16_t(*links)[TP_DIRECTIONS] = leaf->links;
    tp_cost(*weights)[TP_DIRECTIONS] = leaf->weights;
    lanes changes = spread(0);
    for (size_t i = 0; i < own; i++) {
        const size_t place = behind == TP_WEST ? i : own - 1 - i;
        tp_cost *costs = scratch + place * PAIR;
        lanes left = load(costs);
        lanes right = load(costs + LANES);
#pragma GCC unroll 4
        for (unsigned turn = 4; turn-- > 0;) {
            const tp_cost *onward = scratch + links[place][behind + turn] * (size_t)PAIR;
            const lanes weight = spread(weights[place][behind + turn]);
            left = least(left, weight + load(onward));
            right = least(right, weight + load(onward + LANES));
        }
        changes |= (left ^ load(costs)) | (right ^ load(costs + LANES));
        store(costs, left);
        store(costs + LANES, right);
    }
    return equal_lanes(changes, spread(0)) != (1U << LANES) - 1;
}

/* The best first step from a place to the targets in `costs`, and in `best` what that way costs. */
KERNEL inline lanes choose_step(const struct tp_leaf_problem *leaf, const tp_cost *costs,
                                size_t place, lanes *best)
{
    lanes step = spread(0);
    *best = spread(TP_NO_WAY);
#pragma GCC unroll 8
    for (unsigned direction = 0; direction < TP_DIRECTIONS; direction++) {
        const size_t next = leaf->links[place][direction];
        const lanes cost = spread(leaf->weights[place][direction]) + load(costs + next * PAIR);
        step = where_less(cost, *best, spread(next < leaf->own ? next : leaf->own), step);
        *best = least(cost, *best);
    }
    return step;
}

/* The lowest first, whatever the processor's own order. */
KERNEL inline void store_bytes(uint8_t *bytes, uint64_t word)
{
#pragma GCC unroll 8
    for (unsigned i = 0; i < TP_STEPS_PER_WORD; i++)
        bytes[i] = (uint8_t)(word >> i * 8);
}

/* Writes the steps and the matrix's columns for one vector of targets. */
KERNEL void write_leaf(const struct tp_leaf_problem *leaf, const tp_cost *costs, size_t target)
{
    const size_t size = leaf->own + leaf->rim;
    for (size_t first = 0, place = 0; first < size; first = place) {
        lanes steps = spread(0);
        for (unsigned i = 0; i < TP_STEPS_PER_WORD && place < size; i++, place++) {
            lanes best;
            steps |= choose_step(leaf, costs, place, &best) << i * 8;
            if (place >= leaf->own)
                store(leaf->matrix.costs + (place - leaf->own) * leaf->matrix.stride + target,
                      best);
        }
        uint64_t each[LANES];
        store(each, steps);
        for (size_t lane = 0; lane < LANES && target + lane < leaf->rim; lane++)
            store_bytes(leaf->steps + (target + lane) * leaf->step_stride + first, each[lane]);
    }
}

/* Each lane finds every cell's cost to one rim cell, its target. */
KERNEL void solve_leaf(const struct tp_leaf_problem *leaf)
{
    for (size_t target = 0; target < leaf->rim; target += PAIR) {
        for (size_t i = 0; i < (leaf->own + leaf->rim) * PAIR; i += LANES)
            store(leaf->scratch + i, spread(TP_NO_WAY));
        for (size_t lane = 0; lane < PAIR && target + lane < leaf->rim; lane++)
            leaf->scratch[(leaf->own + target + lane) * PAIR + lane] = 0;
        sweep(leaf, TP_WEST);
        while (sweep(leaf, TP_EAST) && sweep(leaf, TP_WEST))
            continue;
        write_leaf(leaf, leaf->scratch, target);
        if (target + LANES < leaf->rim)
            write_leaf(leaf, leaf->scratch + LANES, target + LANES);
    }
}

KERNEL void cross(const tp_cost *labels, size_t length, const tp_cost *rows, size_t stride,
                  size_t row_count, tp_cost *results)
{
    for (size_t row = 0; row < row_count; row++, rows += stride) {
        lanes best = spread(TP_NO_WAY);
        for (size_t i = 0; i < length; i += LANES)
            best = least(best, load(labels + i) + load(rows + i));
        results[row] = least_lane(best);
    }
}

KERNEL size_t find(const tp_cost *a, const tp_cost *b, size_t length, tp_cost sum)
{
    for (size_t i = 0; i < length; i += LANES) {
        const unsigned found = equal_lanes(load(a + i) + load(b + i), spread(sum));
        if (found)
            return i + tp_lowest_bit(found);
    }
    return length;
}

static const struct tp_kernels kernels = {NAME, merge, eliminate, solve_leaf, cross, find};
