/* A heuristic typed as a formula, which is checked at once. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "tui/pages/questions/question.h"

static const formula *formula_named(const app *state, const char *name)
{
    const formula_set formulas = app_formulas(state);
    for (size_t index = 0; index < formulas.count; index++)
        if (tp_same_word(formula_name(formulas.items[index]), name))
            return formulas.items[index];
    return NULL;
}

const formula *pane_formula(const app *state)
{
    return formula_named(state, race_pane(&state->race)->choice.formula);
}

/* A name may come first, as on the command line; "dx==dy" is a comparison. */
static void take_formula(app *self, const char *answer)
{
    tp_span text = tp_span_of(answer), name = tp_trim(tp_next_item(&text, '='));
    if (!text.text || *text.text == '=' || strcspn(answer, "<>!(") < strcspn(answer, "=")) {
        name = tp_span_of(pane_formula(self) ? formula_name(pane_formula(self)) : "mine");
        text = tp_span_of(answer);
    }
    char word[2 * CHOICE_WORD_SIZE], definition[sizeof word + sizeof self->dialog.text];
    snprintf(word, sizeof word, "%.*s", TP_QUOTE(name));
    snprintf(definition, sizeof definition, "%s=%s", word, text.text);
    if (!formula_named(self, word) && app_formulas(self).count == TACPATH_MAX_HEURISTICS) {
        app_complain(self, "there is no room for another name: use one of those that you have");
        return;
    }
    tacpath_error error;
    if (formula_set_define(&self->typed_formulas, definition, &error) < 0 ||
        formula_set_attach(&self->typed_formulas, self->document.map, &error) < 0) {
        app_complain(self, error.message);
        return;
    }
    search_choice choice = race_pane(&self->race)->choice;
    choice_use_formula(&choice, word);
    if (!choice_takes_heuristic(&choice))
        choice.algorithm = choice_lookup(TACPATH_ALGORITHMS, "astar");
    /* Another pane may have been using the formula that this replaces. */
    race_reset(&self->race);
    if (watch_search(self, &choice))
        ask_question(self, &heuristic_question);
}

void ask_formula(app *self, press key)
{
    (void)key;
    app_ask_text(self,
                 "A heuristic, from the cell x, y, the goal gx, gy, the distances dx, dy, the "
                 "cheapest cost c and the cell's own cost",
                 pane_formula(self) ? formula_text(pane_formula(self)) : "max(dx,dy)*c",
                 take_formula);
}
