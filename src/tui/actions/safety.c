/* Keys for looking at how safe a route is. */
#include "base/array.h"
#include "tui/actions/handlers.h"

static bool has_threats(app *self)
{
    const bool any = tacpath_map_threat_count(self->document.map) > 0;
    if (!any)
        app_say(self, "This map has no threats: i edits it, and then t adds one");
    return any;
}

static double next_weight(double weight, bool up)
{
    static const double weights[] = {0, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5,
                                     1, 2,    5,    10,   20,  50,  SAFEST_WEIGHT};
    double next = weight;
    for (size_t index = 0; index < TP_COUNT(weights); index++)
        if (up ? weights[index] > weight && next == weight : weights[index] < weight)
            next = weights[index];
    return next;
}

void change_threat_weight(app *self, press key)
{
    const pane *shown = race_pane(&self->race);
    if (!has_threats(self))
        return;
    double weight = pane_threat_weight(shown);
    for (int32_t repeat = 0; repeat < least(key.count, 20); repeat++)
        weight = next_weight(weight, press_direction(key) > 0);
    const search_choice choice = pane_choice_at_threat_weight(shown, weight);
    if (watch_search(self, &choice))
        app_say(self, "Threat weight %g in this pane", weight);
}

void toggle_detour(app *self, press key)
{
    (void)key;
    self->view.shows_detour = !self->view.shows_detour && has_threats(self);
    self->race.halted = false;
}

void toggle_route_only(app *self, press key)
{
    (void)key;
    self->view.route_only = !self->view.route_only;
    app_say(self, "%s",
            self->view.route_only ? "The route alone: R shows the search again"
                                  : "The search is on show");
}
