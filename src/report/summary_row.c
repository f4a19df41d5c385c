#include "report/summary_row.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "report/papers.h"

static double known(int64_t count)
{
    return count < 0 ? NAN : (double)count;
}

static bool has_word(const char *words, const char *word)
{
    tp_span rest = tp_span_of(words ? words : "");
    while (rest.length > 0)
        if (tp_span_is(tp_next_word(&rest), word))
            return true;
    return false;
}

/* A random case has no source. */
static bool is_scene_as_it_stands(const result_row *row)
{
    return row->case_number == 1 && row->source && strcmp(row->source, row->map) == 0 &&
           !(row->settings && *row->settings);
}

summary_row summary_row_of(const result_row *row)
{
    const row_measures measures = {
        .values =
            {
                [MEASURE_COST] = row->cost,
                [MEASURE_BEST_COST] = row->best_cost,
                [MEASURE_EXPANDED] = known(row->expanded),
                [MEASURE_REOPENED] = known(row->reopened),
                [MEASURE_TIME] = row->time_us,
                [MEASURE_PREPARE] = row->prepare_us,
                [MEASURE_LENGTH] = row->length,
                [MEASURE_EXPOSURE] = known(row->exposure),
                [MEASURE_DANGER] = row->danger,
                [MEASURE_MAP_COST] = row->map_cost,
                [MEASURE_WAITS] = known(row->waits),
                [MEASURE_REPLANS] = known(row->replans),
                [MEASURE_PAPER] =
                    is_scene_as_it_stands(row) ? paper_count(row->map, row->search) : NAN,
            },
        .status = row->status,
        .walked = has_word(row->settings, "--walk"),
    };
    return (summary_row){.search = row->search, .label = row->label, .measures = measures};
}
