/* The nearest of several goals, the nearest cover, and the nearest free cell. */
#include "tui/pages/questions/question.h"

enum { MOST_GOALS = 100 };

/* The case's own goal has the first place, which the user does not change here. */
typedef struct goal_list {
    tacpath_point cells[MOST_GOALS];
    size_t added;
} goal_list;

static tacpath_status start_goals(app *self, tacpath_search *search, tacpath_error *error)
{
    goal_list *goals = question_state(self);
    goals->cells[0] = self->document.ends.goal;
    return tacpath_search_start_any(search, self->document.ends.start, goals->cells,
                                    goals->added + 1, error);
}

static void toggle_goal(app *self)
{
    goal_list *goals = question_state(self);
    ask_again(self);
    for (size_t index = 1; index <= goals->added; index++) {
        if (area_holds(cursor_spot(self), goals->cells[index])) {
            goals->cells[index] = goals->cells[goals->added--];
            return;
        }
    }
    if (pane_bars(race_pane(&self->race), self->view.cursor))
        app_say(self, "A goal stands on a free cell, not in a wall");
    else if (goals->added + 1 == MOST_GOALS)
        app_say(self, "There is room for %d goals here; find --to-any takes more", MOST_GOALS);
    else
        goals->cells[++goals->added] = self->view.cursor;
}

static void mark_goals(const viewport *seen, const app *state)
{
    const goal_list *goals = question_state(state);
    mark_answer_route(seen, state);
    for (size_t index = 1; index <= goals->added; index++)
        viewport_mark(seen, goals->cells[index], FIGURE_GOAL);
}

static void draw_goals(pen *out, const app *state)
{
    const goal_list *goals = question_state(state);
    if (question_query(state)->outcome == TACPATH_NO_PATH) {
        pen_wrap(out, TONE_WARNING, 0, "No goal can be reached");
        return;
    }
    pen_print(out, TONE_PLAIN, "Nearest of %zu: ", goals->added + 1);
    draw_answer_route(out, state);
}

const question goals_question = {
    .name = "Nearest goal",
    .summary = "Which of several goals is cheapest to reach?",
    .usage = "Space adds a goal at the cursor, or takes it away",
    .draw_answer = draw_goals,
    .mark = mark_goals,
    .state_size = sizeof(goal_list),
    .start = start_goals,
    .use_cursor = toggle_goal,
};

static tacpath_status start_cover(app *self, tacpath_search *search, tacpath_error *error)
{
    return tacpath_search_start_cover(search, self->document.ends.start, error);
}

static void draw_cover(pen *out, const app *state)
{
    const sliced_search *query = question_query(state);
    if (query->outcome == TACPATH_NO_PATH) {
        pen_wrap(out, TONE_WARNING, 0, "Every cell in reach is seen");
    } else if (tacpath_search_cost(query->search) == 0) {
        pen_wrap(out, TONE_STRONG, 0, "No threat sees the start: s moves it");
    } else {
        pen_print(out, TONE_PLAIN, "Cover at ");
        draw_answer_route(out, state);
    }
}

const question cover_question = {
    .name = "Nearest cover",
    .summary = "Which is the cheapest way out of every threat's sight?",
    .usage = "s puts the start at the cursor",
    .draw_answer = draw_cover,
    .mark = mark_answer_route,
    .start = start_cover,
};

static bool find_free_cell(const app *state, tacpath_point *cell)
{
    return tacpath_field_nearest_walkable(race_pane(&state->race)->field, state->view.cursor, cell,
                                          NULL) == TACPATH_OK;
}

static void mark_free(const viewport *seen, const app *state)
{
    tacpath_point cell;
    if (find_free_cell(state, &cell))
        viewport_mark(seen, cell, FIGURE_CURRENT);
}

static void draw_free(pen *out, const app *state)
{
    const tacpath_point cursor = state->view.cursor;
    tacpath_point cell;
    if (!find_free_cell(state, &cell))
        pen_wrap(out, TONE_WARNING, 0, "No cell is free");
    else if (same_point(cell, cursor))
        pen_wrap(out, TONE_STRONG, 0, "%d,%d is free itself", cell.x, cell.y);
    else
        draw_sampled(out, FIGURE_CURRENT, "%d,%d is the free cell nearest to %d,%d", cell.x, cell.y,
                     cursor.x, cursor.y);
}

const question free_question = {
    .name = "Nearest free cell",
    .summary = "Where can a unit stand, if it is put in a wall?",
    .usage = "Move the cursor into a wall",
    .draw_answer = draw_free,
    .mark = mark_free,
};
