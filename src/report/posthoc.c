/* A search trace for Posthoc (posthoc.pathfinding.ai), in version 1.4.0 of its format. */
#include <inttypes.h>
#include <math.h>

#include "report/trace.h"

/* Each event paints its cell in Posthoc's own colour for the event's type. */
static const char opening[] =
    "{\"version\": \"1.4.0\",\n"
    "\"views\": {\"main\": [{\"$\": \"rect\", \"x\": \"${{ $.x }}\", \"y\": \"${{ $.y }}\", "
    "\"width\": 1, \"height\": 1, \"fill\": \"${{ color[$.type] }}\"}]},\n"
    "\"pivot\": {\"x\": \"${{ $.x + 0.5 }}\", \"y\": \"${{ $.y + 0.5 }}\", \"scale\": 1},\n"
    "\"events\": [\n";

typedef struct posthoc {
    FILE *stream;
    bool timed, is_expanding;
    tacpath_node expanding;
} posthoc;

/* Posthoc takes an id of 0 for none, and would follow a node that is its own parent for ever. */
static void write_event(const posthoc *self, const char *type, const tacpath_node *node)
{
    FILE *stream = self->stream;
    fprintf(stream, ",\n{\"type\": \"%s\", \"id\": %" PRIu64, type, (uint64_t)node->id + 1);
    if (node->from_id != node->id)
        fprintf(stream, ", \"pId\": %" PRIu64, (uint64_t)node->from_id + 1);
    fprintf(stream, ", \"x\": %" PRId32 ", \"y\": %" PRId32, node->cell.x, node->cell.y);
    if (isfinite(node->g))
        fprintf(stream, ", \"g\": %.6f", node->g);
    if (isfinite(node->f))
        fprintf(stream, ", \"f\": %.6f", node->f);
    if (self->timed)
        fprintf(stream, ", \"tick\": %" PRId64, node->tick);
    fputc('}', stream);
}

static void observe(void *context, tacpath_event event, const tacpath_node *node)
{
    posthoc *self = context;
    if (event == TACPATH_EVENT_EXPANDED) {
        if (self->is_expanding)
            write_event(self, "closing", &self->expanding);
        write_event(self, "expanding", node);
        self->expanding = *node;
        self->is_expanding = true;
    } else if (event == TACPATH_EVENT_GENERATED) {
        write_event(self, "generating", node);
    } else if (event == TACPATH_EVENT_IMPROVED || event == TACPATH_EVENT_PUT_BACK) {
        write_event(self, "updating", node);
    }
}

tacpath_status trace_write_posthoc(tacpath_search *search, tacpath_point start, tacpath_point goal,
                                   FILE *stream, tacpath_error *error)
{
    posthoc self = {.stream = stream,
                    .timed = (tacpath_search_traits(search) & TACPATH_TRAIT_TIMED) != 0};
    /* Neither has a node yet, and a search may set out from either. */
    fprintf(stream,
            "%s{\"type\": \"source\", \"id\": \"start\", \"x\": %" PRId32 ", \"y\": %" PRId32 "},\n"
            "{\"type\": \"destination\", \"id\": \"goal\", \"x\": %" PRId32 ", \"y\": %" PRId32 "}",
            opening, start.x, start.y, goal.x, goal.y);
    tacpath_search_forget(search);
    tacpath_search_set_node_observer(search, observe, &self);
    const tacpath_status status = tacpath_search_find(search, start, goal, error);
    tacpath_search_set_node_observer(search, NULL, NULL);
    const tacpath_point last = self.expanding.cell;
    if (self.is_expanding)
        write_event(&self, last.x == goal.x && last.y == goal.y ? "end" : "closing",
                    &self.expanding);
    fputs("\n]}\n", stream);
    return status == TACPATH_NO_PATH ? TACPATH_OK : status;
}
