/* The list of questions. */
#include "base/array.h"
#include "tui/pages/questions/question.h"

static const question *const questions[] = {
    &goals_question, &cover_question, &within_question,    &sight_question,
    &route_question, &free_question,  &heuristic_question,
};

static void choose(app *self)
{
    ask_question(self, questions[self->menu.selected]);
}

static void draw(frame *sheet, const app *state)
{
    pen out = draw_title(sheet, "Questions");
    pen_print(&out, TONE_ASIDE, "answered on the map, for %s", race_pane(&state->race)->name.text);
    draw_list(sheet, state, state->layout.list.width, TONE_PLAIN);
    out = pen_on(sheet, state->layout.status, TONE_PLAIN);
    pen_print(&out, TONE_FAINT, "  %s", questions[state->menu.selected]->usage);
    draw_footer(sheet, state);
}

static const page list_page = {
    .keys = KEYS_LIST,
    .draw = draw,
    .take_mouse = take_list_mouse,
    .choose = choose,
};

void list_questions(app *self, press key)
{
    (void)key;
    if (!app_open_page(self, &list_page))
        return;
    for (size_t index = 0; index < TP_COUNT(questions); index++)
        app_add_item(self, 0, index, questions[index]->name, questions[index]->summary);
}
