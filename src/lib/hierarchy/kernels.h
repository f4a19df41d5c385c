/*
 * The hierarchy's inner loops, once for each kind of processor. They work in whole numbers, so all
 * give the same results. Every cost that they are given is at most TP_NO_WAY.
 */
#ifndef TP_KERNELS_H
#define TP_KERNELS_H

#include "lib/field/moves.h"
#include "lib/field/units.h"

/*
 * No way, or one past the limit on a route's cost. Three of these add up without overflow. Its
 * bytes are all the same, so that memset can write it.
 */
#define TP_NO_WAY UINT64_C(0x2020202020202020)

enum {
    TP_OVERRUN = 8,       /* a kernel may touch this many costs past the end of an array */
    TP_TILE_ROWS = 4,     /* `eliminate` works on whole tiles, so a square has room for them */
    TP_TILE_COLUMNS = 16, /* the widest of any kernel */
    TP_STEPS_PER_WORD = 8
};

struct tp_range {
    size_t first, end;
};

/* The costs from each place of a front to each. */
struct tp_square {
    tp_cost *costs;
    size_t size, stride;
};

/* A leaf's legal steps, and where its results go. */
struct tp_leaf_problem {
    size_t own, rim;
    uint16_t (*links)[TP_DIRECTIONS];  /* the places a step away; the place itself where none is */
    tp_cost (*weights)[TP_DIRECTIONS]; /* TP_NO_WAY where there is no step */
    tp_cost *scratch;                  /* TP_TILE_COLUMNS for each place */
    struct tp_square matrix;           /* from each rim cell to each */
    uint8_t *steps;
    size_t step_stride;
};

struct tp_kernels {
    const char *name;
    /* Lowers a square to some rows of a child's matrix, whose rim has these places. */
    void (*merge)(struct tp_square square, const tp_cost *matrix, const uint16_t *places,
                  size_t rim, struct tp_range rows);
    /* Lowers each cost in the rows to that of going by way of any one of the pivots. */
    void (*eliminate)(struct tp_square square, struct tp_range rows, struct tp_range pivots);
    void (*solve_leaf)(const struct tp_leaf_problem *leaf);
    /* Each row's least sum of a label and its entry, up to TP_NO_WAY. Labels end in TP_NO_WAY. */
    void (*cross)(const tp_cost *labels, size_t length, const tp_cost *rows, size_t stride,
                  size_t row_count, tp_cost *results);
    /* The first index at which the two add up to `sum`; `length` or more if there is none. */
    size_t (*find)(const tp_cost *a, const tp_cost *b, size_t length, tp_cost sum);
};

/* Each is NULL where this processor cannot run it. */
const struct tp_kernels *tp_avx512_kernels(void);
const struct tp_kernels *tp_avx2_kernels(void);
const struct tp_kernels *tp_portable_kernels(void);

#endif
