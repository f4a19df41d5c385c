/* Every cell within a cost of the start, and the route to the one under the cursor. */
#include <math.h>

#include "base/number.h"
#include "base/text.h"
#include "tui/app/caption.h"
#include "tui/pages/questions/question.h"

enum { FIRST_STEPS = 8 };

typedef struct reach {
    bool has_cost, is_routed;
    double cost;
    tacpath_point routed; /* the cell that a route was last asked for */
} reach;

static tacpath_status start(app *self, tacpath_search *search, tacpath_error *error)
{
    reach *asked = question_state(self);
    double cheapest = 1;
    tacpath_field_cost_range(race_pane(&self->race)->field, &cheapest, NULL, NULL);
    if (!asked->has_cost)
        asked->cost = ceil(cheapest * FIRST_STEPS);
    asked->is_routed = false;
    return tacpath_search_start_within(search, self->document.ends.start, asked->cost, error);
}

static bool route_to_cursor(app *self)
{
    reach *asked = question_state(self);
    if (asked->is_routed && same_point(asked->routed, self->view.cursor))
        return false;
    asked->is_routed = true;
    asked->routed = self->view.cursor;
    tacpath_error error;
    app_check(self, tacpath_search_route_to(question_query(self)->search, asked->routed, &error),
              &error);
    return true;
}

static void take_cost(app *self, const char *answer)
{
    const tp_span text = tp_trim(tp_span_of(answer));
    double cost;
    if (!tp_parse_number(text.text, text.length, &cost) || cost < 0) {
        app_complain(self, "type a cost from 0 up, such as 12.5");
        return;
    }
    *(reach *)question_state(self) = (reach){.has_cost = true, .cost = cost};
    ask_again(self);
}

static void ask_cost(app *self)
{
    const reach *asked = question_state(self);
    app_ask_text(self, "The most that a route may cost", tp_format_number(asked->cost).text,
                 take_cost);
}

static void mark(const viewport *seen, const app *state)
{
    for (const spot *each = seen->spots; each < seen->spots + area_size(seen->extent); each++)
        if (tacpath_search_parent(question_query(state)->search, each->cell, NULL))
            viewport_mark(seen, each->cell, FIGURE_CLOSED);
    mark_answer_route(seen, state);
}

static void draw_answer(pen *out, const app *state)
{
    const reach *asked = question_state(state);
    const tacpath_search *search = question_query(state)->search;
    const double cells = (double)tacpath_search_count(search, TACPATH_COUNT_EXPANDED);
    pen_wrap(out, TONE_PLAIN, 0, "%.0f cell%s within %s;", cells, cells == 1 ? "" : "s",
             format_value(asked->cost).text);
    part_answer(out);
    if (tacpath_search_route(search, NULL))
        draw_answer_route(out, state);
    else
        pen_wrap(out, TONE_STRONG, 0, "%d,%d is not one", state->view.cursor.x,
                 state->view.cursor.y);
}

const question within_question = {
    .name = "Within a cost",
    .summary = "Where can a unit get to from the start, and how?",
    .usage = "Space sets the cost, and the route follows the cursor",
    .draw_answer = draw_answer,
    .mark = mark,
    .state_size = sizeof(reach),
    .start = start,
    .work = route_to_cursor,
    .use_cursor = ask_cost,
};
