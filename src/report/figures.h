/* The figures that a report can give for a search. */
#ifndef REPORT_FIGURES_H
#define REPORT_FIGURES_H

/* In the order of the CSV table's columns. New ones go at the end. */
typedef enum figure_id {
    FIGURE_CASES,
    FIGURE_FOUND,
    FIGURE_INVALID,
    FIGURE_EXPANDED,
    FIGURE_GAIN,
    FIGURE_CLOSED,
    FIGURE_CLOSED_GAIN,
    FIGURE_COST_RATIO,
    FIGURE_WORST_RATIO,
    FIGURE_TIME,
    FIGURE_TIME_GAIN,
    FIGURE_PREPARE,
    FIGURE_COMPARED,
    FIGURE_GAIN_LOW,
    FIGURE_GAIN_HIGH,
    FIGURE_TIME_GAIN_LOW,
    FIGURE_TIME_GAIN_HIGH,
    FIGURE_GEOMEAN_GAIN,
    FIGURE_GEOMEAN_TIME_GAIN,
    FIGURE_BREAK_EVEN,
    FIGURE_PAID,
    FIGURE_LENGTH,
    FIGURE_EXPOSURE,
    FIGURE_DANGER,
    FIGURE_MAP_COST,
    FIGURE_WAITS,
    FIGURE_REPLANS,
    FIGURE_STUCK,
    FIGURE_PAPER,
    FIGURE_COUNT
} figure_id;

typedef enum figure_kind {
    KIND_CASES,   /* a number of cases */
    KIND_NODES,   /* a mean count of nodes */
    KIND_ROUTE,   /* a mean over the routes found */
    KIND_TIME,    /* a mean, in microseconds */
    KIND_GAIN,    /* the baseline's sum over this search's */
    KIND_RATIO,   /* of a route's cost to the best */
    KIND_QUERIES, /* whole, and INFINITY for never */
} figure_kind;

typedef struct figure {
    const char *name;    /* in CSV */
    const char *heading; /* in the other tables */
    figure_kind kind;
} figure;

extern const figure report_figures[FIGURE_COUNT];

/* A gain, and the ends of its 95% interval. */
typedef struct gain_figures {
    figure_id gain, low, high;
} gain_figures;

extern const gain_figures gain_in_expansions, gain_in_time;

#endif
