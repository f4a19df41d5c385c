/* Whether a route is legal, where it is first blocked, and what it pays to each layer. */
#include <math.h>

#include "base/alloc.h"
#include "base/array.h"
#include "tui/app/caption.h"
#include "tui/pages/questions/question.h"

/* The user's own route: straight legs from the start. */
typedef struct drawn_route {
    tacpath_point *cells;
    size_t count, capacity;
} drawn_route;

typedef struct given_route {
    const char *whose;
    const tacpath_point *cells;
    size_t count;
    int64_t tick;
} given_route;

static bool is_drawn(const app *state)
{
    const drawn_route *drawn = question_state(state);
    return drawn->count > 1 && same_point(drawn->cells[0], state->document.ends.start);
}

/* After an edit, the route that is worth a check is the one from before it. */
static given_route route_in_question(const app *state)
{
    const drawn_route *drawn = question_state(state);
    const pane *shown = race_pane(&state->race);
    const int64_t tick = pane_has_trait(shown, TACPATH_TRAIT_TIMED)
                             ? tacpath_map_get_time(shown->map)
                             : TACPATH_FROZEN;
    if (is_drawn(state))
        return (given_route){"Your route", drawn->cells, drawn->count, tick};
    if (pane_shows_ghost(shown))
        return (given_route){"The route before", shown->before.cells, shown->before.count, tick};
    return (given_route){"The route", shown->route.cells,
                         pane_shows_route(shown) ? shown->route.count : 0, tick};
}

static bool finish_search_first(app *self)
{
    const bool is_needed = self->race.target != PANE_END;
    race_go_to(&self->race, PANE_END);
    return is_needed;
}

/* On a cell that the route has already, it cuts the route back to there. */
static void add_leg(app *self)
{
    drawn_route *drawn = question_state(self);
    const tacpath_point to = self->view.cursor;
    if (!is_drawn(self))
        drawn->count = 0;
    for (size_t index = 0; index < drawn->count; index++)
        if (same_point(drawn->cells[index], to))
            drawn->count = index + 1;
    const tacpath_point from =
        drawn->count > 0 ? drawn->cells[--drawn->count] : self->document.ends.start;
    const int32_t steps = line_steps(from, to);
    tacpath_point *cells =
        tp_reserve(drawn->cells, &drawn->capacity, drawn->count + (size_t)steps + 1, sizeof *cells);
    if (!cells) {
        app_warn(self, "out of memory");
        return;
    }
    drawn->cells = cells;
    for (int32_t step = 0; step <= steps; step++)
        cells[drawn->count++] = line_point(from, to, step);
}

static void mark(const viewport *seen, const app *state)
{
    const given_route route = route_in_question(state);
    const size_t blocked = tacpath_field_first_blocked(seen->field, route.cells, route.count);
    for (size_t index = 0; index < route.count; index++)
        viewport_mark(seen, route.cells[index],
                      index < blocked    ? FIGURE_ROUTE
                      : index == blocked ? FIGURE_HIT
                                         : FIGURE_TRAIL);
}

/* NaN if it cannot be had. */
static double sum_of(const tacpath_field *field, const given_route *route, const char *layer)
{
    double sum = NAN;
    tacpath_field_sum_route(field, layer, route->cells, route->count, route->tick, &sum, NULL);
    return sum;
}

static void draw_answer(pen *out, const app *state)
{
    const pane *shown = race_pane(&state->race);
    const given_route route = route_in_question(state);
    const size_t blocked = tacpath_field_first_blocked(shown->field, route.cells, route.count);
    if (route.count == 0) {
        pen_wrap(out, TONE_PLAIN, 0, "There is no route to check: Space draws one");
        return;
    }
    if (blocked < route.count) {
        pen_wrap(out, TONE_WARNING, 0, "%s is blocked at %d,%d, step %zu", route.whose,
                 route.cells[blocked].x, route.cells[blocked].y, blocked);
        return;
    }
    pen_wrap(out, TONE_STRONG, 0, "%s is legal, and costs %s.", route.whose,
             format_score(sum_of(shown->field, &route, NULL)).text);
    const char *layer;
    for (size_t index = 0; (layer = tacpath_map_layer_name(shown->map, index)); index++) {
        const double sum = sum_of(shown->field, &route, layer);
        if (sum == 0 && out->area.height == 1)
            continue;
        part_answer(out);
        pen_print(out, TONE_PLAIN, "%s %s", layer, format_value(sum).text);
    }
}

static void free_route(void *state)
{
    tp_free(((drawn_route *)state)->cells);
}

const question route_question = {
    .name = "A route",
    .summary = "Is it still legal, and how much of each layer is on it?",
    .usage = "Space draws a route of your own to the cursor, or cuts it back",
    .draw_answer = draw_answer,
    .mark = mark,
    .state_size = sizeof(drawn_route),
    .work = finish_search_first,
    .use_cursor = add_leg,
    .free_state = free_route,
};
