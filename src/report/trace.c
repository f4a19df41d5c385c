#include "report/trace.h"

#include <inttypes.h>
#include <math.h>

#include "base/array.h"

typedef struct trace {
    const tacpath_search *search;
    FILE *stream;
    uint64_t step;
} trace;

static void write_expansion(void *context, tacpath_event event, const tacpath_node *node)
{
    trace *listing = context;
    if (event != TACPATH_EVENT_EXPANDED)
        return;
    const tacpath_point cell = node->cell;
    fprintf(listing->stream, "%" PRIu64 ",%" PRId32 ",%" PRId32 ",%" PRId32 ",%" PRId32,
            ++listing->step, cell.x, cell.y, node->from.x, node->from.y);
    /* A cell may have several nodes, each with its own g. From the goal, h is towards the start. */
    double h = node->f - node->g;
    if (node->side == 0)
        tacpath_search_get_scores(listing->search, TACPATH_SCORE_H,
                                  (tacpath_area){cell.x, cell.y, 1, 1}, &h, NULL);
    const double scores[] = {node->g, h, node->f};
    for (size_t i = 0; i < TP_COUNT(scores); i++) {
        if (isfinite(scores[i]))
            fprintf(listing->stream, ",%.6f", scores[i]);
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
    tacpath_search_forget(search);
    tacpath_search_set_node_observer(search, write_expansion, &listing);
    tacpath_status status = tacpath_search_find(search, start, goal, error);
    tacpath_search_set_node_observer(search, NULL, NULL);
    return status == TACPATH_NO_PATH ? TACPATH_OK : status;
}
