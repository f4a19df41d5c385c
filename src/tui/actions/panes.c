/* Keys that open and close panes. */
#include "tui/actions/handlers.h"

static bool is_on_show(const race *rivals, const char *algorithm)
{
    for (int index = 0; index < rivals->count; index++)
        if (choice_is(&rivals->panes[index]->choice, algorithm))
            return true;
    return false;
}

/* The first that is not on show yet. Where guards move, the rival that matters is `timed`. */
static const char *next_rival(const app *self)
{
    static const char *const rivals[] = {"timed", "astar", "soaa", "jps", "dijkstra"};
    size_t index = tacpath_map_threats_move(self->document.map) ? 0 : 1;
    while (is_on_show(&self->race, rivals[index]))
        index++;
    return rivals[index];
}

void add_pane(app *self, press key)
{
    (void)key;
    race *rivals = &self->race;
    if (rivals->count == TUI_MAX_SEARCHES) {
        app_say(self, "There are %d panes at most: c leaves one", TUI_MAX_SEARCHES);
        return;
    }
    if (!layout_has_room(self->screen, rivals->count + 1)) {
        app_say(self, "The screen is too small for another pane");
        return;
    }
    search_choice choice = race_pane(rivals)->choice;
    choice.algorithm = choice_lookup(TACPATH_ALGORITHMS, next_rival(self));
    tacpath_error error;
    if (!(rivals->panes[rivals->count] = pane_new(self->document.map, &choice, &error))) {
        app_warn(self, error.message);
        return;
    }
    if (rivals->seeking)
        race_pause(rivals);
    rivals->focus = rivals->count++;
    rivals->halted = false;
}

void toggle_second_pane(app *self, press key)
{
    race *rivals = &self->race;
    pane *kept = race_pane(rivals);
    if (rivals->count == 1) {
        add_pane(self, key);
        return;
    }
    for (int index = 0; index < rivals->count; index++)
        if (index != rivals->focus)
            pane_free(rivals->panes[index]);
    rivals->panes[0] = kept;
    rivals->count = 1;
    rivals->focus = 0;
}

void switch_pane(app *self, press key)
{
    race *rivals = &self->race;
    if (rivals->seeking)
        race_pause(rivals);
    if (rivals->count > 1)
        rivals->focus = press_cycle(key, rivals->focus, rivals->count);
    else
        app_say(self, "There is one pane: c opens a second");
}
