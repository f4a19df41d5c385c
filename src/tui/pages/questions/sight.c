/* What the start sees, by the threats' own rule. */
#include "tui/pages/questions/question.h"

static void mark(const viewport *seen, const app *state)
{
    for (const spot *each = seen->spots; each < seen->spots + area_size(seen->extent); each++)
        if (tacpath_map_sees(seen->map, state->document.ends.start, each->cell))
            viewport_mark(seen, each->cell, FIGURE_CLOSED);
}

static void draw_answer(pen *out, const app *state)
{
    const tacpath_point from = state->document.ends.start, to = state->view.cursor;
    pen_wrap(out, TONE_STRONG, 0, "%d,%d %s %d,%d", from.x, from.y,
             tacpath_map_sees(state->document.map, from, to) ? "sees" : "does not see", to.x, to.y);
    draw_sampled(out, FIGURE_CLOSED, "seen from the start, range and cone apart");
}

const question sight_question = {
    .name = "Sight",
    .summary = "Does one cell see another?",
    .usage = "The start looks at the cursor; s moves the start",
    .draw_answer = draw_answer,
    .mark = mark,
};
