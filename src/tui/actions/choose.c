/* Keys that choose the searches on show. */
#include <stdio.h>
#include <string.h>

#include "tui/actions/tools.h"
#include "tui/document/units.h"

bool watch_search(app *self, const search_choice *choice)
{
    tacpath_error error;
    if (self->race.seeking)
        race_pause(&self->race);
    self->race.halted = self->view.inspecting = false;
    return app_check(self, pane_choose(race_pane(&self->race), self->document.map, choice, &error),
                     &error);
}

void watch_and_describe(app *self, const search_choice *choice, tacpath_catalog_kind kind)
{
    if (watch_search(self, choice))
        app_say(self, "%s: %s", choice_describe(choice, kind, TACPATH_CATALOG_NAME),
                choice_describe(choice, kind, TACPATH_CATALOG_SUMMARY));
}

void cycle_heuristic(app *self, press key)
{
    const pane *shown = race_pane(&self->race);
    search_choice choice = shown->choice;
    if (!choice_takes_heuristic(&choice)) {
        app_say(self, "%s takes no heuristic: a changes the algorithm",
                choice_describe(&choice, TACPATH_ALGORITHMS, TACPATH_CATALOG_NAME));
        return;
    }
    const int heuristics = choice_heuristic_count(&choice);
    choice.heuristic = press_cycle(key, shown->shown.heuristic, heuristics);
    while (!choice_suits_heuristic(&choice))
        choice.heuristic = press_cycle((press){key.variant, 1}, choice.heuristic, heuristics);
    watch_and_describe(self, &choice, TACPATH_HEURISTICS);
}

void cycle_algorithm(app *self, press key)
{
    search_choice choice = race_pane(&self->race)->choice;
    choice.algorithm = press_cycle(key, choice.algorithm, choice_catalog_size(TACPATH_ALGORITHMS));
    watch_and_describe(self, &choice, TACPATH_ALGORITHMS);
}

void cycle_soaa(app *self, press key)
{
    static const struct {
        const char *algorithm, *news;
    } stages[] = {
        {"astar", "SOAA* off: plain A* tries every neighbour"},
        {"soaa-paper", "SOAA* as published: skips neighbours that face a wall or a dead end"},
        {"soaa", "SOAA* made exact: skips only what no best route needs"},
    };
    search_choice choice = race_pane(&self->race)->choice;
    const int32_t stage =
        press_cycle(key, choice_is(&choice, "soaa") ? 2 : choice_is(&choice, "soaa-paper"), 3);
    choice.algorithm = choice_lookup(TACPATH_ALGORITHMS, stages[stage].algorithm);
    if (watch_search(self, &choice))
        app_say(self, "%s", stages[stage].news);
}

void change_bound(app *self, press key)
{
    search_choice choice = race_pane(&self->race)->choice;
    tacpath_error error;
    for (int32_t repeat = 0; repeat < least(key.count, 10); repeat++)
        if (!app_check(self, choice_shift_bound(&choice, key.variant == 0, &error), &error))
            return;
    if (!watch_search(self, &choice))
        return;
    if (choice.bound > 0)
        app_say(self, "The route may cost up to %g times the best, for a quicker search",
                choice.bound);
    else
        app_say(self, "The heuristic has its own bound");
}

void toggle_costs(app *self, press key)
{
    (void)key;
    search_choice choice = race_pane(&self->race)->choice;
    choice.costs_off = !choice.costs_off;
    if (watch_search(self, &choice))
        app_say(self, "%s",
                choice.costs_off ? "Costs off: every cell costs 1 in this pane"
                                 : "Costs on: terrain, walls and threats count");
}

/* The unit called default is the one that a search has without naming any. */
static int list_units(const tacpath_map *map, const char *names[TACPATH_MAX_UNITS + 1])
{
    int count = 0;
    names[count++] = "";
    for (size_t index = 0; tacpath_map_unit_name(map, index); index++)
        if (strcmp(tacpath_map_unit_name(map, index), "default") != 0)
            names[count++] = tacpath_map_unit_name(map, index);
    return count;
}

void cycle_unit(app *self, press key)
{
    search_choice choice = race_pane(&self->race)->choice;
    const char *names[TACPATH_MAX_UNITS + 1];
    const int count = list_units(self->document.map, names);
    if (count == 1) {
        app_say(self, "This map has no kinds of unit to choose from: = adds one");
        return;
    }
    int place = count - 1;
    while (place > 0 && strcmp(names[place], choice.unit) != 0)
        place--;
    snprintf(choice.unit, sizeof choice.unit, "%s", names[press_cycle(key, place, count)]);
    const char *name = choice_unit(&choice);
    if (watch_search(self, &choice))
        app_say(self, "Unit %s: %.200s", name, unit_text(self->document.map, name).text);
}

void cycle_diagonals(app *self, press key)
{
    static const char *const meanings[] = {"four-way movement", "no cutting of corners",
                                           "may cut one corner", "may slip between two walls"};
    tacpath_map *map = self->document.map;
    const tacpath_diagonals rule =
        (tacpath_diagonals)press_cycle(key, (int32_t)tacpath_map_get_diagonals(map), 4);
    tacpath_error error;
    const tacpath_status status =
        self->map_page->edits
            ? edit_map(self, (change){.kind = CHANGE_DIAGONALS, .diagonals = rule}, &error)
            : tacpath_map_set_diagonals(map, rule, &error);
    race_reset(&self->race);
    if (app_check(self, status, &error))
        app_say(self, "Diagonals %s: %s", tacpath_diagonals_name(rule), meanings[rule]);
}
