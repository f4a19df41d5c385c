#include "report/trace.h"

#include <inttypes.h>
#include <math.h>

#include "base/array.h"

typedef struct trace {
    const tacpath_search *search;
    FILE *stream;
    uint64_t step;
} trace;

static void write_expansion(void *context, tacpath_event event, tacpath_point cell,
                            tacpath_point parent)
{
    static const tacpath_score scores[] = {TACPATH_SCORE_G, TACPATH_SCORE_H, TACPATH_SCORE_F};
    trace *listing = context;
    if (event != TACPATH_EVENT_EXPANDED)
        return;
    fprintf(listing->stream, "%" PRIu64 ",%" PRId32 ",%" PRId32 ",%" PRId32 ",%" PRId32,
            ++listing->step, cell.x, cell.y, parent.x, parent.y);
    for (size_t i = 0; i < TP_COUNT(scores); i++) {
        double value = NAN;
        tacpath_search_get_scores(listing->search, scores[i], (tacpath_area){cell.x, cell.y, 1, 1},
                                  &value, NULL);
        if (isfinite(value))
            fprintf(listing->stream, ",%.6f", value);
        else
            fputc(',', listing->stream);
    }
    fputc('\n', listing->stream);
}

tacpath_status trace_write(tacpath_search *search, tacpath_point start, tacpath_point goal,
                           FILE *stream, tacpath_error *error)
{
    trace listing = {.search = search, .stream = stream};
    fputs("step,x,y,parent_x,parent_y,g,h,f\n", stream);
    tacpath_search_set_observer(search, write_expansion, &listing);
    tacpath_status status = tacpath_search_find(search, start, goal, error);
    tacpath_search_set_observer(search, NULL, NULL);
    return status == TACPATH_NO_PATH ? TACPATH_OK : status;
}
