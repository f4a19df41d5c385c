#include "tui/actions/actions.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"

enum {
    WATCH = KEYS_WATCH,
    EDIT = KEYS_EDITOR,
    BOTH = WATCH | EDIT,
    PLAY = KEYS_PLAY,
    STEER = KEYS_STEER,
    WALKS = PLAY | STEER,
    ASK = KEYS_QUESTION,
    LISTS = KEYS_LIST | KEYS_TABLE | KEYS_MAPS,
    PAGES = LISTS | KEYS_TEXT,
    STILL = AT_START | WHILE_PAUSED | AT_END,
    WATCHING = STILL | WHILE_RUNNING
};

#define HEADING(title)                   \
    {                                    \
        NULL, title, 0, NULL, NULL, 0, 0 \
    }
#define NO_HINT NULL, 0, 0

/* clang-format off */
static const action actions[] = {
    HEADING("Stepping"),
    {"n", "one expansion forward; a count repeats it: 25n", WATCH, step_forward,
     "n step", AT_START | WHILE_PAUSED, 9},
    {"p", "one expansion back", WATCH, step_back, "p back", WHILE_PAUSED | AT_END, 7},
    {"Space", "run or pause", WATCH, run_or_pause, "Space run", AT_START | WHILE_PAUSED, 6},
    {"+ -", "run faster, slower", WATCH, change_speed, "+/- speed", WHILE_RUNNING, 8},
    {"Enter", "finish the search", WATCH, finish_search,
     "Enter end", AT_START | WHILE_PAUSED | WHILE_RUNNING, 8},
    {"r", "restart it", WATCH, restart_search, "r restart", AT_END, 8},
    {"b", "run until the cursor's cell is expanded", WATCH, run_to_cursor,
     "b run to cursor", WHILE_PAUSED, 1},
    {"Esc", "cancel long work; pause; clear the overlay and other routes", WATCH, cancel_work,
     "Esc pause", WHILE_RUNNING, 9},

    HEADING("Choosing the search"),
    {"o", "SOAA*: off, as published, exact", BOTH, cycle_soaa, "o SOAA*", WATCHING, 9},
    {"e E", "next, previous heuristic", BOTH | PLAY, cycle_heuristic,
     "e heuristic", WATCHING | WITHOUT_PLAY, 7},
    {"a A", "next, previous algorithm", BOTH | PLAY, cycle_algorithm, "a algorithm", WATCHING, 2},
    {":", "pick from all algorithms, heuristics and keys, or type a name", BOTH, open_picker,
     ": pick", WATCHING, 4},
    {"F", "type a formula as the heuristic, and check it", WATCH | ASK, ask_formula, NO_HINT},
    {"y Y", "next, previous kind of unit", BOTH | PLAY, cycle_unit, NO_HINT},
    {"> <", "raise, lower the bound on the route's cost", WATCH | PLAY, change_bound, NO_HINT},
    {"C", "costs off or on, for this pane", BOTH | PLAY, toggle_costs, NO_HINT},
    {"d", "next rule for diagonal steps", BOTH, cycle_diagonals, NO_HINT},
    {"c", "two searches side by side, or one again", BOTH | PLAY, toggle_second_pane,
     "c compare", WATCHING | WITH_ONE_PANE, 5},
    {"|", "one more pane, up to four", WATCH | PLAY, add_pane, NO_HINT},
    {"Tab", "the next pane", BOTH | PLAY, switch_pane, "Tab pane", WATCHING | WITH_TWO_PANES, 8},
    {"t", "table of the searches on this case", WATCH, open_table, "t table", AT_END, 5},

    HEADING("Looking"),
    {"Left Down Up Right h j k l", "move the cursor, and inspect its cell", BOTH | PLAY | ASK, move_cursor,
     "arrows cursor", STILL | WHILE_EDITING | ON_PAGE, 2},
    {"H J K L", "move by a page", BOTH | PLAY | ASK, move_page, NO_HINT},
    {"z Z", "zoom in, out", BOTH | WALKS | ASK, change_zoom,
     "z zoom", WATCHING | WHILE_EDITING | WITH_LARGE_MAP, 7},
    {"f", "follow the search", WATCH, toggle_follow,
     "f follow", WHILE_PAUSED | WHILE_RUNNING | WITH_LARGE_MAP, 3},
    {"x", "show or hide the explanation", BOTH | WALKS | ASK, toggle_explanation,
     "x explain", STILL | WHILE_EDITING | ON_PAGE | WITHOUT_PANEL | OR_ASIDE, 3},
    {"v V", "next, previous overlay: cell cost, terrain, hug, threat, expansion order, "
     "heuristic error, pockets, a hierarchy's parts", BOTH | WALKS, cycle_overlay,
     "v overlay", WATCHING, 3},
    {"T", "colours for a light or a dark background", BOTH | WALKS | ASK, toggle_palette, NO_HINT},
    {"Ctrl-L", "draw the screen afresh", BOTH | PAGES | WALKS | ASK, repaint_screen, NO_HINT},

    HEADING("Safety"),
    {"P", "play: the guards move and the unit walks", WATCH, open_play,
     "P play", WATCHING | WITH_GUARDS, 10},
    {"D", "the quickest and the safest route, and what the detour buys", WATCH, toggle_detour,
     "D detour", AT_END | WITH_THREATS, 7},
    {"} {", "raise, lower the weight of threats, for this pane", WATCH | PLAY,
     change_threat_weight, NO_HINT},
    {"R", "the route alone, or the search too", WATCH, toggle_route_only,
     "R route", AT_END | WITH_THREATS, 3},

    HEADING("Questions"),
    {"/", "list them: the nearest goal, cover or free cell; what is within a cost; what a cell "
     "sees; a route's costs; the heuristic's faults", WATCH | ASK, list_questions,
     "/ questions", AT_END | ON_PAGE, 4},
    {"Space Enter", "add a goal or a stop, or set the cost", ASK, answer_with_cursor, NO_HINT},
    {"Esc q", "back to the search", ASK, close_page, "Esc back", ON_PAGE, 10},

    HEADING("In a play"),
    {"Space", "run or pause", PLAY, run_or_pause_play,
     "Space run/pause", WHILE_PAUSED | WHILE_RUNNING, 9},
    {"n p", "one tick forward, back", PLAY, step_play, "n/p tick", WHILE_PAUSED | AT_END, 8},
    {"+ -", "run faster, slower", PLAY, change_play_speed, "+/- speed", WHILE_RUNNING, 7},
    {"Enter", "go to the end", PLAY, finish_play, NO_HINT},
    {"r", "start again, keeping what was dropped", WALKS, restart_play, "r restart", AT_END, 9},
    {"# !", "drop a wall, a threat in the unit's way, or at the cursor once that is moved; "
     "# on a wall opens it", PLAY, drop_in_play, "#/! drop", WHILE_PAUSED | WHILE_RUNNING, 8},
    {"f", "follow the unit again", PLAY, follow_unit, NO_HINT},
    {"s", "steer the unit by hand, and be scored against timed", PLAY, start_steering,
     "s steer", WATCHING, 8},
    {"Esc P", "leave the play", PLAY, leave_play, "Esc leave", WATCHING, 9},

    HEADING("Steering"),
    {"Left Down Up Right h j k l", "take a step, and a tick", STEER, steer_straight,
     "arrows step", WHILE_PAUSED, 9},
    {"y u b n Home PgUp End PgDn", "step NW, NE, SW, SE", STEER, steer_diagonally,
     "yubn diagonal", WHILE_PAUSED, 8},
    {"Space .", "wait a tick", STEER, steer_nowhere, "Space wait", WHILE_PAUSED, 9},
    {"p", "take a tick back", STEER, take_back_step, "p back", WHILE_PAUSED | AT_END, 7},
    {"Esc s", "hand the unit back to its search", STEER, stop_steering,
     "Esc hand back", WHILE_PAUSED | AT_END, 9},

    HEADING("In the editor"),
    {"Space Enter", "paint the cell; end a line or rectangle; put down a threat, stop or waypoint",
     EDIT, use_brush, "Space paint", WHILE_EDITING, 9},
    {". Backspace Delete", "erase the cell, or its threat, waypoint or door; take back a stop", EDIT,
     erase_here, ". erase", WHILE_EDITING, 7},
    {"b B", "next, previous brush", EDIT, cycle_brush, "b brush", WHILE_EDITING, 8},
    {"p", "pen down or up: paint as the cursor moves", EDIT, toggle_pen, "p pen", WHILE_EDITING, 4},
    {"/", "start a line", EDIT, draw_line, "/ line", WHILE_EDITING, 6},
    {"r R", "start a rectangle: solid, hollow", EDIT, draw_rectangle, "r box", WHILE_EDITING, 6},
    {"f", "fill the cursor's region", EDIT, fill_region, "f fill", WHILE_EDITING, 4},
    {"|", "close a door on the cell, or open it", EDIT, toggle_door, "| door", WHILE_EDITING, 2},
    {"t", "add a threat, or pick one up to move it", EDIT, place_threat,
     "t threat", WHILE_EDITING, 8},
    {"+ -", "make the nearest threat stronger, weaker", EDIT, tune_strength, NO_HINT},
    {"> <", "lengthen, shorten its range", EDIT, tune_range, NO_HINT},
    {"O I", "widen, narrow its cone", EDIT, tune_cone, "O/I cone", WHILE_EDITING, 3},
    {") (", "turn it clockwise, back", EDIT, turn_cone, "(/) turn", WHILE_EDITING, 3},
    {"P", "draw its patrol, or end that", EDIT, draw_patrol, "P patrol", WHILE_EDITING, 7},
    {"!", "type its values; make it a camera; set its pause", EDIT, open_threat,
     "! its values", WHILE_EDITING, 3},
    {"n", "start a chain of waypoints, or end it", EDIT, draw_waypoints,
     "n waypoints", WHILE_EDITING, 2},
    {"Esc i", "drop the tool in hand; leave the editor", EDIT, leave_editor,
     "Esc leave", WHILE_EDITING, 8},

    HEADING("The map, help and quitting"),
    {"s g", "put the start, the goal at the cursor", BOTH | ASK, place_endpoint,
     "s/g start/goal", STILL | WHILE_EDITING | ON_PAGE, 1},
    {"] [", "next, previous case", BOTH, cycle_case, "] case", STILL | WITH_CASES, 6},
    {"m", "open another map", BOTH, browse_maps, "m maps", STILL, 2},
    {"N", "new map, blank or generated", BOTH, start_new_map, NO_HINT},
    {"i", "edit the map", WATCH, open_editor, "i edit", STILL, 4},
    {"=", "set tile values, what blocks sight, hug levels, weights and units", BOTH, open_settings,
     "= costs", WHILE_EDITING, 3},
    {"u U", "undo, redo", BOTH, undo_or_redo, "u undo", WHILE_EDITING | OR_ASIDE, 5},
    {"w Ctrl-S", "save as a scene", BOTH, save_map, "w save", WHILE_EDITING, 8},
    {"W", "save under another name", BOTH, save_map_as, NO_HINT},
    {"X", "save the search or the walk as a picture or a GIF", WATCH | WALKS, save_picture,
     NO_HINT},
    {"?", "help, with the legend", BOTH | WALKS, open_help, "? help", WATCHING | WHILE_EDITING, 10},
    {"q", "quit, asking first about unsaved edits", BOTH | KEYS_MAPS | WALKS, quit_simulator,
     "q quit", WATCHING | ON_PAGE | OR_ASIDE, 3},

    HEADING("In a list or the table"),
    {"Down Up j k", "move down, up", PAGES, move_selection, "arrows move", ON_PAGE, 7},
    {"PgDn PgUp End Home", "move by a page, or to either end", PAGES, page_selection, NO_HINT},
    {"Enter", "open the map, change the setting or watch the search", LISTS, pick_selection,
     "Enter choose", ON_PAGE, 9},
    {"s S", "sort the table by the next, previous column", KEYS_TABLE, sort_table,
     "s sort", ON_PAGE, 6},
    {"a", "every algorithm with every heuristic, or the short table again", KEYS_TABLE,
     toggle_every_pair, "a all pairs", ON_PAGE, 8},
    {"w", "save the table as CSV", KEYS_TABLE, save_table, "w save as CSV", ON_PAGE, 8},
    {"Esc ?", "back to the map", PAGES, close_page, "Esc back", ON_PAGE, 10},
    {"q", "the same; in the list of maps it quits", PAGES & ~KEYS_MAPS, close_page, NO_HINT},
};
/* clang-format on */

const action *action_at(size_t index)
{
    return index < TP_COUNT(actions) ? &actions[index] : NULL;
}

int action_key_named(tp_span name)
{
    static const struct {
        const char *name;
        int key;
    } names[] = {{"Space", ' '},
                 {"Enter", KEYCODE_ENTER},
                 {"Esc", KEYCODE_ESCAPE},
                 {"Tab", KEYCODE_TAB},
                 {"Ctrl-L", KEYCODE_REDRAW},
                 {"Ctrl-S", KEYCODE_SAVE},
                 {"Backspace", KEYCODE_BACKSPACE},
                 {"Delete", KEYCODE_DELETE},
                 {"Up", KEYCODE_UP},
                 {"Down", KEYCODE_DOWN},
                 {"Left", KEYCODE_LEFT},
                 {"Right", KEYCODE_RIGHT},
                 {"PgUp", KEYCODE_PAGE_UP},
                 {"PgDn", KEYCODE_PAGE_DOWN},
                 {"Home", KEYCODE_HOME},
                 {"End", KEYCODE_END}};
    for (size_t index = 0; index < TP_COUNT(names); index++)
        if (tp_span_is(name, names[index].name))
            return names[index].key;
    return *name.text;
}

const action *action_for_key(int key, key_set keys, int *variant)
{
    for (const action *each = actions; each < actions + TP_COUNT(actions); each++) {
        if (!(each->key_sets & keys))
            continue;
        tp_span rest = tp_span_of(each->keys), name;
        for (*variant = 0; (name = tp_next_word(&rest)).length > 0; ++*variant)
            if (action_key_named(name) == key)
                return each;
    }
    return NULL;
}

bool action_is_hinted(const action *self, const app *state)
{
    const bool is_large = state->layout.fitting_zoom > 1 || state->layout.is_cropped;
    const unsigned untrue = (state->race.count > 1 ? WITH_ONE_PANE : WITH_TWO_PANES) |
                            (is_large ? 0U : WITH_LARGE_MAP) |
                            (tacpath_map_case_count(state->document.map) > 1 ? 0U : WITH_CASES) |
                            (tacpath_map_threat_count(state->document.map) ? 0U : WITH_THREATS) |
                            (tacpath_map_threats_move(state->document.map) ? 0U : WITH_GUARDS) |
                            (state->play.stage ? WITHOUT_PLAY : 0U) |
                            (state->layout.panel.height > 0 ? WITHOUT_PANEL : 0U);
    const page *shown = app_page(state);
    const occasion now = shown->occasion ? shown->occasion(state) : ON_PAGE;
    return (self->key_sets & shown->keys) && (self->occasions & now) && !(self->occasions & untrue);
}

static void explain_idle_key(app *self, int key)
{
    int variant;
    const char *advice = "here: ? lists the keys";
    if (self->cover)
        advice = "here: Esc goes back to the map";
    else if (self->play.stage && action_for_key(key, KEYS_WATCH, &variant))
        advice =
            self->play.steered ? "while you steer: Esc hands back" : "in a play: Esc leaves it";
    if (key > ' ' && key < KEYCODE_BACKSPACE)
        app_say(self, "%c does nothing %s", key, advice);
}

static void take_key(app *self, int key)
{
    enum { LARGEST_COUNT = 99999999 };
    if (key >= '0' && key <= '9') {
        self->count = least(self->count * 10 + key - '0', LARGEST_COUNT);
        return;
    }
    press pressed = {.count = most(1, self->count)};
    const bool cancels_count = key == KEYCODE_ESCAPE && self->count > 0;
    self->count = 0;
    const action *bound = action_for_key(key, app_page(self)->keys, &pressed.variant);
    if (app_page(self)->type && key >= 'a' && key <= 'z' && key != 'q')
        app_page(self)->type(self, (char)key);
    else if (!bound)
        explain_idle_key(self, key);
    else if (!cancels_count)
        bound->run(self, pressed);
}

static void take_any_key(app *self, int key)
{
    if (key == KEYCODE_LEFT_OR_BACKSPACE)
        key = self->dialog.is_open ? KEYCODE_BACKSPACE : KEYCODE_LEFT;
    if (self->mouse_is_down)
        put_tools_down(self);
    self->mouse_is_down = false;
    if (self->dialog.is_open)
        take_dialog_key(self, key);
    else
        take_key(self, key);
}

static void take_alt_key(app *self, int key)
{
    self->count = 0;
    if (key > ' ' && key < KEYCODE_BACKSPACE)
        app_say(self, "Alt-%c does nothing", key);
    else
        app_say(self, "Alt with that key does nothing");
}

static void take_paste(app *self, const char *text)
{
    self->count = 0;
    if (self->dialog.is_open && !self->dialog.choices)
        take_dialog_paste(self, text);
    else
        app_warn(self, "Pasted text is ignored here: it goes only into a prompt");
}

void take_event(app *self, ui_event event)
{
    self->has_changed = true;
    if (event.kind == UI_DARK || event.kind == UI_LIGHT) {
        self->look.light = event.kind == UI_LIGHT;
        return;
    }
    app_arrange(self);
    autosave_note_event(&self->autosave);
    if (event.kind != UI_RELEASE)
        self->message[0] = '\0';
    if (event.kind == UI_KEY)
        take_any_key(self, event.key);
    else if (event.kind == UI_ALT_KEY)
        take_alt_key(self, event.key);
    else if (event.kind == UI_PASTE)
        take_paste(self, event.text);
    else if (!self->dialog.is_open)
        app_page(self)->take_mouse(self, event);
}
