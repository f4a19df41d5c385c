/* Means and ratios with their 95% intervals, from running sums. Nothing here is random. */
#ifndef REPORT_STATISTICS_H
#define REPORT_STATISTICS_H

#include <stdint.h>

/* The value is NaN without a sample, and the ends are with fewer than two. */
typedef struct estimate {
    double value, low, high;
} estimate;

/* Each of these starts as zeros, and passes over a NaN. */

typedef struct running_mean {
    double sum;
    uint64_t count;
} running_mean;

void mean_add(running_mean *mean, double value);
double mean_of(running_mean mean);

typedef struct geometric_mean {
    running_mean logarithms;
    double squares; /* of those */
    uint64_t zeros;
} geometric_mean;

void geometric_add(geometric_mean *mean, double value);
/* With Student's interval for the logarithms. NaN if some values are 0 and others are not. */
estimate geometric_of(const geometric_mean *mean);

typedef struct paired_sums {
    running_mean theirs, ours;
    double their_squares, our_squares, products; /* of whole samples */
    uint64_t samples;
    running_mean their_part, our_part; /* of the sample that has not ended */
} paired_sums;

/* Pairs that are not independent, such as one case under two labels, go into one sample. */
void paired_add(paired_sums *sums, double theirs, double ours);
void paired_end_sample(paired_sums *sums);
/* Their sum over ours. The interval is Student's for its logarithm, by the delta method. */
estimate paired_ratio(const paired_sums *sums);

#endif
