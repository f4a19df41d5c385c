/* What the keys do. The table in actions.c binds them. */
#ifndef TUI_HANDLERS_H
#define TUI_HANDLERS_H

#include "tui/app/app.h"

typedef struct press {
    int variant;   /* which of its action's keys, from 0 */
    int32_t count; /* at least 1 */
} press;

/* For actions whose keys come in pairs: forward, then back. */
static inline int32_t press_direction(press key)
{
    return key.variant % 2 ? -1 : 1;
}

/* The place that such a press leads to among `size`, going round. */
static inline int32_t press_cycle(press key, int32_t place, int32_t size)
{
    return ((place + press_direction(key) * key.count) % size + size) % size;
}

/* choose.c */
void cycle_heuristic(app *self, press key);
void cycle_algorithm(app *self, press key);
void cycle_soaa(app *self, press key);
void change_bound(app *self, press key);
void toggle_costs(app *self, press key);
void cycle_unit(app *self, press key);
void cycle_diagonals(app *self, press key);
bool watch_search(app *self, const search_choice *choice);
/* The same, and says what the algorithm or the heuristic does. */
void watch_and_describe(app *self, const search_choice *choice, tacpath_catalog_kind kind);

/* panes.c */
void toggle_second_pane(app *self, press key);
void add_pane(app *self, press key);
void switch_pane(app *self, press key);

/* safety.c */
void change_threat_weight(app *self, press key);
void toggle_detour(app *self, press key);
void toggle_route_only(app *self, press key);

/* play.c */
void run_or_pause_play(app *self, press key);
void step_play(app *self, press key);
void change_play_speed(app *self, press key);
void finish_play(app *self, press key);
void restart_play(app *self, press key);
void follow_unit(app *self, press key);
void drop_in_play(app *self, press key);
void steer_straight(app *self, press key);
void steer_diagonally(app *self, press key);
void steer_nowhere(app *self, press key);
void take_back_step(app *self, press key);

/* navigate.c */
void move_cursor(app *self, press key);
void move_page(app *self, press key);
void change_zoom(app *self, press key);
void toggle_explanation(app *self, press key);
void cycle_overlay(app *self, press key);
void toggle_palette(app *self, press key);
void repaint_screen(app *self, press key);
void place_endpoint(app *self, press key);
void cycle_case(app *self, press key);
/* Clamps the cell to the map, and brings along whatever the cursor carries or paints. */
void put_cursor(app *self, tacpath_point cell);
/* By so many spots, taking the cursor along. */
void scroll_map(app *self, tacpath_point by);
/* The cells that are drawn as one with the cursor's. */
tacpath_area cursor_spot(const app *self);

/* tools.c */
void undo_or_redo(app *self, press key);
void cycle_brush(app *self, press key);
void use_brush(app *self, press key);
void erase_here(app *self, press key);
void toggle_pen(app *self, press key);
void draw_line(app *self, press key);
void draw_rectangle(app *self, press key);
void toggle_door(app *self, press key);
void fill_region(app *self, press key);
/* Paints with the pen or moves the threat in hand, for a cursor that has come from `from`. */
void edit_along(app *self, tacpath_point from);
/* Lifts the pen, and drops the stroke or threat in hand. False if there was none. */
bool put_tools_down(app *self);

/* threats.c and waypoints.c */
void place_threat(app *self, press key);
void tune_strength(app *self, press key);
void tune_range(app *self, press key);
void tune_cone(app *self, press key);
void turn_cone(app *self, press key);
void draw_patrol(app *self, press key);
void draw_waypoints(app *self, press key);
/* SIZE_MAX if no threat is in the cursor's spot. */
size_t threat_at_cursor(const app *self);

/* files.c */
void save_map(app *self, press key);
void save_map_as(app *self, press key);
void quit_simulator(app *self, press key);
/* Goes on to `then` once unsaved edits, if any, are saved or given up. */
void guard_edits(app *self, void (*then)(app *self));
/* Copies a typed path to `self->path`, expanding "~/" and adding the extension if it has none. */
bool take_path(app *self, const char *typed, const char *extension);
/* These ask about `self->path`, and the answer starts with y or n. The second renews the stamp. */
void ask_to_replace(app *self, const char *reason, dialog_handler accept);
void ask_about_change(app *self, dialog_handler accept);

/* picture.c */
void save_picture(app *self, press key);

/* recover.c */
void offer_recovery(app *self);

/* list.c */
void move_selection(app *self, press key);
void page_selection(app *self, press key);
void pick_selection(app *self, press key);
void close_page(app *self, press key);
void take_list_mouse(app *self, ui_event event);

/* mouse.c */
enum { WHEEL_STEP = 3 }; /* spots or rows */
typedef void (*mouse_handler)(app *self, ui_event event);
/* Scrolls, zooms and drags. What a press on the map begins is the page's to say. */
void take_map_mouse(app *self, ui_event event, mouse_handler press_on_map);
tacpath_point cell_under(const app *self, tacpath_point place);
/* False if there is none at that place on the screen. */
bool pick_up_endpoint(app *self, tacpath_point place);
bool pick_up_threat(app *self, tacpath_point place);

/* pages/watch.c */
void step_forward(app *self, press key);
void step_back(app *self, press key);
void run_or_pause(app *self, press key);
void change_speed(app *self, press key);
void finish_search(app *self, press key);
void restart_search(app *self, press key);
void run_to_cursor(app *self, press key);
void cancel_work(app *self, press key);
void toggle_follow(app *self, press key);

/* pages/play.c */
void open_play(app *self, press key);
void leave_play(app *self, press key);
void start_steering(app *self, press key);
void stop_steering(app *self, press key);

/* pages/editor.c */
void open_editor(app *self, press key);
void leave_editor(app *self, press key);

/* pages/picker.c */
void open_picker(app *self, press key);

/* pages/questions/ */
void list_questions(app *self, press key);
void answer_with_cursor(app *self, press key);
void ask_formula(app *self, press key);

/* pages/table.c */
void open_table(app *self, press key);
void sort_table(app *self, press key);
void toggle_every_pair(app *self, press key);
void save_table(app *self, press key);

/* pages/maps.c, pages/settings.c, pages/threat.c and pages/help.c */
void browse_maps(app *self, press key);
void start_new_map(app *self, press key);
void open_settings(app *self, press key);
void open_threat(app *self, press key);
void open_help(app *self, press key);

#endif
