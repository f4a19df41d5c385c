#include "report/statistics.h"

#include <math.h>

#include "base/array.h"

/* The 97.5th percentile of Student's t, to within 2e-7. */
static double student(uint64_t freedom)
{
    static const double first[] = {12.70620474, 4.30265273, 3.18244631, 2.77644511, 2.57058184,
                                   2.44691185,  2.36462425, 2.30600414, 2.26215716, 2.22813885,
                                   2.20098516,  2.17881283, 2.16036866, 2.14478669, 2.13144955,
                                   2.11990530,  2.10981558, 2.10092204, 2.09302405, 2.08596345};
    if (freedom <= TP_COUNT(first))
        return first[freedom - 1];
    /* Abramowitz and Stegun, 26.7.5. */
    const double z = 1.959963984540054, s = z * z, n = (double)freedom;
    const double g1 = (s + 1) / 4, g2 = ((5 * s + 16) * s + 3) / 96;
    const double g3 = (((3 * s + 19) * s + 17) * s - 15) / 384;
    const double g4 = ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160;
    return z * (1 + (g1 + (g2 + (g3 + g4 / n) / n) / n) / n);
}

/* `scatter` is the sum of the samples' squared deviations, on the scale of logarithms. */
static estimate with_interval(double value, double scatter, uint64_t samples)
{
    if (samples < 2 || !(value > 0) || !isfinite(scatter))
        return (estimate){value, NAN, NAN};
    const double n = (double)samples;
    const double factor = exp(student(samples - 1) * sqrt(fmax(scatter, 0) / (n - 1) / n));
    return (estimate){value, value / factor, value * factor};
}

void mean_add(running_mean *mean, double value)
{
    if (!isnan(value)) {
        mean->sum += value;
        mean->count++;
    }
}

double mean_of(running_mean mean)
{
    return mean.count ? mean.sum / (double)mean.count : NAN;
}

void geometric_add(geometric_mean *mean, double value)
{
    mean->zeros += value == 0;
    if (value > 0) {
        mean_add(&mean->logarithms, log(value));
        mean->squares += log(value) * log(value);
    }
}

estimate geometric_of(const geometric_mean *mean)
{
    if (mean->zeros > 0)
        return (estimate){mean->logarithms.count == 0 ? 0 : NAN, NAN, NAN};
    const double middle = mean_of(mean->logarithms);
    return with_interval(exp(middle), mean->squares - middle * mean->logarithms.sum,
                         mean->logarithms.count);
}

void paired_add(paired_sums *sums, double theirs, double ours)
{
    if (isnan(theirs) || isnan(ours))
        return;
    mean_add(&sums->theirs, theirs);
    mean_add(&sums->ours, ours);
    mean_add(&sums->their_part, theirs);
    mean_add(&sums->our_part, ours);
}

void paired_end_sample(paired_sums *sums)
{
    const double theirs = sums->their_part.sum, ours = sums->our_part.sum;
    sums->samples += sums->our_part.count > 0;
    sums->their_squares += theirs * theirs;
    sums->our_squares += ours * ours;
    sums->products += theirs * ours;
    sums->their_part = sums->our_part = (running_mean){0};
}

estimate paired_ratio(const paired_sums *sums)
{
    if (!(sums->ours.sum > 0))
        return (estimate){NAN, NAN, NAN};
    /* A sample deviates by theirs over their mean, less ours over our mean. */
    const double x = sums->theirs.sum / (double)sums->samples;
    const double y = sums->ours.sum / (double)sums->samples;
    const double scatter =
        sums->their_squares / (x * x) + sums->our_squares / (y * y) - 2 * sums->products / (x * y);
    return with_interval(sums->theirs.sum / sums->ours.sum, scatter, sums->samples);
}
