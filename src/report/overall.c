#include "report/overall.h"

#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "base/array.h"
#include "report/statistics.h"

typedef struct series_sums {
    const comparison_line *first;
    struct figure_sums {
        running_mean plain;
        geometric_mean geometric;
        double most;
    } of[FIGURE_COUNT];
} series_sums;

/* Counts, for each figure, the maps on which some search has it. */
static void add_maps(const comparison *figures, series_sums *sums, uint64_t *maps)
{
    bool counted[FIGURE_COUNT];
    for (const comparison_line *line = figures->lines; line < figures->lines + figures->count;
         line++) {
        if (line == figures->lines || line->starts_group)
            memset(counted, 0, sizeof counted);
        series_sums *series = &sums[line->series];
        series->first = series->first ? series->first : line;
        for (figure_id i = 0; i < FIGURE_COUNT; i++) {
            const double value = line->values[i];
            mean_add(&series->of[i].plain, value);
            geometric_add(&series->of[i].geometric, value);
            series->of[i].most = fmax(series->of[i].most, value);
            maps[i] += !counted[i] && !isnan(value);
            counted[i] |= !isnan(value);
        }
    }
}

/* A mean over fewer maps than the others' could not be set beside them. */
static estimate mean_over_maps(const series_sums *series, figure_id which, const uint64_t *maps)
{
    return series->of[which].plain.count == maps[which] ? geometric_of(&series->of[which].geometric)
                                                        : (estimate){NAN, NAN, NAN};
}

static comparison_line overall_line(const series_sums *series, const uint64_t *maps)
{
    comparison_line line = *series->first;
    line.group = line.group_name = "geometric mean";
    line.group_value = NAN;
    line.starts_group = line.series == 0;
    line.overall = true;
    for (figure_id i = 0; i < FIGURE_COUNT; i++)
        line.values[i] = report_figures[i].kind == KIND_CASES
                             ? series->of[i].plain.sum
                             : mean_over_maps(series, i, maps).value;
    if (!isnan(line.values[FIGURE_WORST_RATIO]))
        line.values[FIGURE_WORST_RATIO] = series->of[FIGURE_WORST_RATIO].most;
    /* Each map has its own tables to repay. */
    line.values[FIGURE_BREAK_EVEN] = NAN;
    const gain_figures gains[] = {gain_in_expansions, gain_in_time};
    for (size_t i = 0; i < TP_COUNT(gains); i++) {
        const estimate gain = mean_over_maps(series, gains[i].gain, maps);
        line.values[gains[i].low] = gain.low;
        line.values[gains[i].high] = gain.high;
    }
    return line;
}

static bool append_lines(comparison *figures, series_sums *sums)
{
    const size_t maps_end = figures->count, end = maps_end + figures->series_names.count;
    comparison_line *lines =
        tp_reserve(figures->lines, &(size_t){figures->count}, end, sizeof *lines);
    if (!lines)
        return false;
    figures->lines = lines;
    uint64_t maps[FIGURE_COUNT] = {0};
    add_maps(figures, sums, maps);
    for (; figures->count < end; figures->count++)
        lines[figures->count] = overall_line(&sums[figures->count - maps_end], maps);
    for (size_t i = 0; i < end; i++) {
        const double *overall = lines[maps_end + lines[i].series].values;
        lines[i].values[FIGURE_GEOMEAN_GAIN] = overall[FIGURE_GAIN];
        lines[i].values[FIGURE_GEOMEAN_TIME_GAIN] = overall[FIGURE_TIME_GAIN];
    }
    return true;
}

bool overall_add_lines(comparison *figures)
{
    if (figures->lines[0].group == figures->lines[figures->count - 1].group)
        return true;
    series_sums *sums = tp_allocate(figures->series_names.count, sizeof *sums);
    const bool added = sums && append_lines(figures, sums);
    tp_free(sums);
    return added;
}
