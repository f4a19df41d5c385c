/* The searches that run unseen beside a pane's own, and what they say of it. */
#include <math.h>

#include "base/text.h"
#include "tui/search/pane.h"

static void close_one(pane *self, int which)
{
    tacpath_field *field = self->hidden[which].field;
    sliced_search_close(&self->hidden[which]);
    kept_route_free(&self->hidden_routes[which]);
    if (field != self->field)
        tacpath_field_free(field);
}

void pane_close_hidden(pane *self)
{
    for (int which = 0; which < HIDDEN_SEARCHES; which++)
        close_one(self, which);
}

void pane_reset_hidden(pane *self)
{
    for (int which = 0; which < HIDDEN_SEARCHES; which++) {
        /* These two are named by the map's weights, which the edit may have changed. */
        if (which == HIDDEN_QUICKEST || which == HIDDEN_SAFEST)
            close_one(self, which);
        sliced_search_reset(&self->hidden[which]);
        kept_route_free(&self->hidden_routes[which]);
    }
}

bool pane_hidden_has_work(const pane *self, hidden_search which)
{
    const sliced_search *helper = &self->hidden[which];
    if (!self->query.started)
        return false;
    if (!helper->search)
        return helper->outcome >= 0;
    /* Pockets are known as soon as a query has started. */
    return sliced_search_is_pending(helper) && !(which == HIDDEN_POCKETS && helper->started);
}

static choice_text hidden_name(const pane *self, hidden_search which)
{
    const char *optimal = pane_has_trait(self, TACPATH_TRAIT_TIMED) ? "timed" : "astar";
    search_choice choice = self->choice;
    switch (which) {
    case HIDDEN_PLAIN:
        choice.algorithm = choice_lookup(TACPATH_ALGORITHMS, "astar");
        return choice_name(&choice);
    case HIDDEN_TRUE_COSTS:
        return choice_name_with(&choice, "astar");
    case HIDDEN_POCKETS:
        return choice_name_with(&choice, "soaa");
    case HIDDEN_QUICKEST:
    case HIDDEN_SAFEST:
        choice = pane_choice_at_threat_weight(self, which == HIDDEN_SAFEST ? SAFEST_WEIGHT : 0);
        return choice_name_with(&choice, optimal);
    default:
        return choice_name_with(&choice, optimal);
    }
}

static void open_hidden(pane *self, hidden_search which)
{
    sliced_search *helper = &self->hidden[which];
    const choice_text name = hidden_name(self, which);
    tacpath_field *field = tacpath_field_suits(self->field, name.text)
                               ? self->field
                               : tacpath_field_new(self->map, name.text, &helper->error);
    if (field)
        sliced_search_open(helper, field, name.text);
    else
        helper->outcome = helper->error.status;
    helper->floods = which == HIDDEN_TRUE_COSTS;
}

void pane_work_hidden(pane *self, endpoints ends, hidden_search which)
{
    sliced_search *helper = &self->hidden[which];
    if (!helper->search) {
        open_hidden(self, which);
        return;
    }
    sliced_search_work(helper, ends, SLICE_EXPANSIONS);
    if (helper->outcome == TACPATH_OK)
        self->hidden_routes[which] = kept_route_of(helper, self->map);
}

pane_rival pane_as_rival(const pane *self)
{
    pane_rival rival = {.expanded = pane_shows_route(self) ? self->mirror.position : 0};
    tp_safe_text(rival.name, sizeof rival.name, self->name.text);
    return rival;
}

pane_rival pane_yardstick(const pane *self)
{
    const sliced_search *plain = &self->hidden[HIDDEN_PLAIN];
    if (!plain->started || plain->outcome != TACPATH_OK)
        return self->previous;
    pane_rival rival = {.expanded = tacpath_search_count(plain->search, TACPATH_COUNT_EXPANDED)};
    tacpath_search_name(plain->search, rival.name, sizeof rival.name);
    return rival;
}

double pane_best_cost(const pane *self)
{
    if (pane_shows_route(self) && tacpath_search_bound(self->query.search) == 1)
        return tacpath_search_cost(self->query.search);
    const sliced_search *best = &self->hidden[HIDDEN_BEST];
    return best->started && best->outcome == TACPATH_OK ? tacpath_search_cost(best->search) : NAN;
}
