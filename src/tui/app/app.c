#include "tui/app/app.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/clock.h"
#include "base/text.h"

/* A search starts at a speed that covers the whole map in some seconds. */
enum { SLOWEST_START = 10, SECONDS_TO_SEARCH = 25 };

/* What the scene asks for, unless the command line did; else what was on show. */
static search_choice first_choice(const app *self, const document *fresh, int index)
{
    search_choice choice;
    const char *own = tacpath_map_get_text(fresh->map, TACPATH_TEXT_FIRST_SEARCH);
    if (index == 0 && !self->request.searches[0] &&
        choice_parse(&choice, fresh->map, own, NULL) == TACPATH_OK)
        return choice;
    if (index < self->race.count)
        return self->race.panes[index]->choice;
    choice_parse(&choice, fresh->map, "astar", NULL);
    return choice;
}

static pane *first_pane(const app *self, const document *fresh, int index, tacpath_error *error)
{
    search_choice choice = first_choice(self, fresh, index);
    if (self->race.count == 0 && self->request.searches[index])
        return choice_parse(&choice, fresh->map, self->request.searches[index], error) == TACPATH_OK
                   ? pane_new(fresh->map, &choice, error)
                   : NULL;
    pane *made = pane_new(fresh->map, &choice, error);
    /* The weights and the unit may name what this map lacks. */
    choice.weights[0] = choice.unit[0] = '\0';
    return made ? made : pane_new(fresh->map, &choice, error);
}

static void tell_notes(app *self)
{
    const text_list *notes = &self->document.origin.notes;
    for (size_t index = 0; index < notes->count; index++) {
        const size_t length = strlen(self->message);
        snprintf(self->message + length, sizeof self->message - length, "%s%s", length ? "; " : "",
                 notes->items[index]);
    }
}

/* A scenario may start with routes so short that they show nothing. */
static void tell_of_cases(app *self)
{
    const loaded_map *origin = &self->document.origin;
    size_t longest = 0;
    for (size_t index = 1; index < origin->chosen_count; index++)
        if (origin->cases[index].published > origin->cases[longest].published)
            longest = index;
    if (longest > 0 && !self->message[0])
        app_say(self, "Case 1 of %zu: ] is the next, and %zu] the longest", origin->case_count,
                longest);
}

tacpath_status app_adopt(app *self, document *fresh, tacpath_error *error)
{
    const formula_set formulas = app_formulas(self);
    if (formula_set_attach(&formulas, fresh->map, error) < 0) {
        document_free(fresh);
        return error->status;
    }
    race rivals = {.count = most(1, self->race.count)};
    while (self->race.count == 0 && rivals.count < TUI_MAX_SEARCHES &&
           self->request.searches[rivals.count])
        rivals.count++;
    for (int index = 0; index < rivals.count; index++) {
        if (!(rivals.panes[index] = first_pane(self, fresh, index, error))) {
            race_free(&rivals);
            document_free(fresh);
            return error->status;
        }
    }
    app_close_page(self);
    play_close(&self->play);
    race_free(&self->race);
    document_free(&self->document);
    recovery_delete(&self->autosave.file);
    self->autosave = (autosave){0};
    self->document = *fresh;
    self->race = rivals;
    self->map_page = &watch_page;
    self->editor = (editor){.own_terrain = 5};

    const tacpath_area area = tacpath_map_area(fresh->map);
    self->race.pace = pace_of_at_least(
        (size_t)most(SLOWEST_START, divide_up(area.width * area.height, SECONDS_TO_SEARCH)));
    self->view = (view){.cursor = {clamp(fresh->ends.start.x, 0, area.width - 1),
                                   clamp(fresh->ends.start.y, 0, area.height - 1)},
                        .explanation = self->view.explanation};
    tell_notes(self);
    tell_of_cases(self);
    if (tacpath_map_threats_move(fresh->map) && !self->message[0])
        app_say(self, "The guards here move: press P to play, and watch the unit walk past them");
    return TACPATH_OK;
}

tacpath_status app_start(app *self, const tui_request *request, load_failure *failure)
{
    *self = (app){.request = *request, .screen = {80, 24}, .has_changed = true};
    document first;
    tacpath_error *error = &failure->cause;
    if (request->map && document_load(&first, request->map, request->options, failure) < 0)
        return error->status;
    if ((!request->map &&
         document_create(&first, "blank", (tacpath_point){24, 18}, 0, error) < 0) ||
        app_adopt(self, &first, error) < 0) {
        snprintf(failure->text, sizeof failure->text, "%s", error->message);
        return error->status;
    }
    return TACPATH_OK;
}

void app_free(app *self)
{
    app_close_page(self);
    tp_free(self->menu.items);
    play_close(&self->play);
    race_free(&self->race);
    document_free(&self->document);
    formula_set_free(&self->typed_formulas);
    recovery_leave(&self->autosave.file);
    recovery_leave(&self->offered);
}

const page *app_page(const app *self)
{
    return self->cover ? self->cover : self->map_page;
}

caption app_caption(const app *self, int index)
{
    return self->play.stage ? caption_of_player(&self->play, &self->play.players[index])
                            : caption_of(self->race.panes[index]);
}

const player *app_player(const app *self)
{
    return self->play.steered ? self->play.steered : &self->play.players[self->race.focus];
}

void app_pause(app *self)
{
    if (self->race.running)
        race_pause(&self->race);
    if (self->play.running)
        play_go_to(&self->play, self->play.shown);
}

void app_lay_out(app *self)
{
    caption captions[TUI_MAX_SEARCHES];
    for (int index = 0; index < self->race.count; index++)
        captions[index] = app_caption(self, index);
    self->layout = layout_screen(self->screen, tacpath_map_area(self->document.map), captions,
                                 self->race.count, &self->view, self->look);
}

void app_arrange(app *self)
{
    app_lay_out(self);
    if (app_page(self)->arrange)
        app_page(self)->arrange(self);

    menu *list = &self->menu;
    const int32_t rows = most(1, self->layout.list.height);
    list->selected = clamp(list->selected, 0, list->count - 1);
    list->top =
        clamp(clamp(list->top, list->selected - rows + 1, list->selected), 0, list->count - rows);
}

static bool wants_hidden(const app *self, const pane *shown, hidden_search which)
{
    switch (which) {
    case HIDDEN_BEST:
        return pane_shows_route(shown) && isnan(pane_best_cost(shown));
    case HIDDEN_PLAIN:
        return pane_shows_route(shown) && pane_rivals_astar(shown) && self->race.count == 1 &&
               self->map_page->explains_search;
    case HIDDEN_TRUE_COSTS:
        return self->view.overlay == OVERLAY_ERROR;
    case HIDDEN_QUICKEST:
    case HIDDEN_SAFEST:
        return self->view.shows_detour;
    default:
        return self->view.overlay == OVERLAY_POCKETS && !pane_skips_pockets(shown);
    }
}

hidden_search app_next_hidden(const app *self, const pane *shown)
{
    hidden_search which = 0;
    while (which < HIDDEN_SEARCHES &&
           !(wants_hidden(self, shown, which) && pane_hidden_has_work(shown, which)))
        which++;
    return which;
}

bool app_work_searches(app *self)
{
    if (self->race.halted)
        return false;
    if (race_work(&self->race, self->document.ends))
        return true;
    for (int index = 0; index < self->race.count; index++) {
        pane *each = self->race.panes[index];
        const hidden_search which = app_next_hidden(self, each);
        if (which != HIDDEN_SEARCHES) {
            pane_work_hidden(each, self->document.ends, which);
            return true;
        }
    }
    return false;
}

bool app_is_busy(const app *self)
{
    if (self->race.halted || self->play.stage)
        return false;
    for (int index = 0; index < self->race.count; index++) {
        const pane *each = self->race.panes[index];
        if (each->query.started ? app_next_hidden(self, each) != HIDDEN_SEARCHES
                                : sliced_search_is_pending(&each->query))
            return true;
    }
    return !self->race.running && !race_is_settled(&self->race);
}

/* Slices are measured in processor time, so a busy machine does not change what a key does. */
static double processor_us(void)
{
    return (double)clock() * (1e6 / CLOCKS_PER_SEC);
}

double app_work(app *self, double slice_us)
{
    const page *shown = app_page(self);
    const double tick_due = shown->tick ? shown->tick(self, tp_clock_us()) : INFINITY;
    /* First, because a long search may leave no time over for minutes. */
    const double autosave_due = autosave_if_due(self);
    const double deadline = processor_us() + slice_us;
    while (app_page(self)->work ? app_page(self)->work(self) : app_work_searches(self)) {
        self->has_changed = true;
        if (processor_us() >= deadline)
            return 0;
    }
    return fmin(autosave_due, tick_due);
}

void app_say(app *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->message, sizeof self->message, format, arguments);
    va_end(arguments);
    self->message_is_warning = false;
    self->has_changed = true;
}

void app_warn(app *self, const char *text)
{
    app_say(self, "%s", text);
    self->message_is_warning = true;
}

bool app_check(app *self, tacpath_status status, const tacpath_error *error)
{
    if (status < 0)
        app_warn(self, error->message);
    return status >= 0;
}

void app_close_page(app *self)
{
    if (self->cover && self->cover->close)
        self->cover->close(self);
    tp_free(self->page_state);
    self->page_state = NULL;
    self->cover = NULL;
    self->menu.count = self->menu.selected = self->menu.top = 0;
}

bool app_open_page(app *self, const page *cover)
{
    app_pause(self);
    app_close_page(self);
    if (!(self->page_state = tp_allocate(1, cover->state_size))) {
        app_warn(self, "out of memory");
        return false;
    }
    self->cover = cover;
    return true;
}

menu_item *app_add_item(app *self, int kind, size_t index, const char *label, const char *detail)
{
    menu *list = &self->menu;
    menu_item *items =
        tp_reserve(list->items, &list->capacity, (size_t)list->count + 1, sizeof *items);
    if (!items) {
        app_say(self, "out of memory");
        return NULL;
    }
    list->items = items;
    menu_item *item = &items[list->count++];
    *item = (menu_item){.kind = kind, .index = index};
    snprintf(item->label, sizeof item->label, "%s", label);
    tp_safe_text(item->detail, sizeof item->detail, detail);
    return item;
}
