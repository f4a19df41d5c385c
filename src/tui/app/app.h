/* The whole state of the simulator. Nothing here knows of curses or of drawing. */
#ifndef TUI_APP_H
#define TUI_APP_H

#include "base/error.h"
#include "tui/app/editor.h"
#include "tui/app/layout.h"
#include "tui/app/page.h"
#include "tui/document/paint.h"
#include "tui/document/recovery.h"

typedef struct menu_item {
    char label[256], detail[160];
    int kind; /* the page's own */
    size_t index;
} menu_item;

/* The table and the help use only the figures. */
typedef struct menu {
    menu_item *items;
    size_t capacity;
    int32_t count, selected, top;
} menu;

/* The dialog is closed by the time that this is called. */
typedef void (*dialog_handler)(app *self, const char *answer);

typedef struct dialog {
    bool is_open;
    char question[400];
    const char *const *choices; /* such as "y save", then NULL; without any, it asks for text */
    char text[PATH_SIZE];
    bool text_is_selected; /* typing replaces it */
    char complaint[600];
    dialog_handler accept;
} dialog;

/* When the recovery file of unsaved edits is written. */
typedef struct autosave {
    recovery file;
    uint64_t revision;  /* of the history, when the file was written */
    double deadline_us; /* for the oldest edit that the file lacks; 0 if it lacks none */
    double last_event_us, took_us;
    bool has_failed; /* and is not tried again until the user's next event */
} autosave;

struct app {
    tui_request request;
    look look;
    tacpath_point screen;
    layout layout;

    document document;
    race race;
    play play;
    view view;
    editor editor;
    formula_set typed_formulas;

    const page *map_page;
    const page *cover; /* the page that covers the map; NULL while that is on show */
    void *page_state;  /* the cover's own */
    menu menu;         /* the cover's rows */

    dialog dialog;
    char path[PATH_SIZE]; /* the file that a dialog is about */
    file_stamp stamp;     /* what the user believes that file to hold */
    void (*after_saving)(app *self);
    const struct export_kind *exporting;
    void (*after_frame)(app *self); /* work that cannot be sliced, so the message comes first */

    autosave autosave;
    recovery offered; /* left by an earlier run */

    char message[1700];
    bool message_is_warning;
    int32_t count; /* typed ahead of a key */
    bool mouse_is_down;
    tacpath_point mouse_place;
    bool has_changed, wants_repaint, has_quit;
};

/* On failure `self` holds nothing. */
tacpath_status app_start(app *self, const tui_request *request, load_failure *failure);
void app_free(app *self);
/* Shows `fresh` in place of the present document. Takes it even on failure. */
tacpath_status app_adopt(app *self, document *fresh, tacpath_error *error);

/* The page on show. */
const page *app_page(const app *self);
/* Brings the layout up to date, and then lets the page settle what depends on it. */
void app_arrange(app *self);
/* The first of those alone. */
void app_lay_out(app *self);
caption app_caption(const app *self, int index);
/* In a play, the one that the user steers, or else the one in focus. */
const player *app_player(const app *self);
/* Stops whatever runs by itself. */
void app_pause(app *self);
/* Works for about so long. Returns when more is due, by tp_clock_us; INFINITY if never. */
double app_work(app *self, double slice_us);
/* One slice of work on the searches on the map. False if there was none. */
bool app_work_searches(app *self);
/* Whether the user is waiting for something. */
bool app_is_busy(const app *self);
/* The first hidden search that has work to do for what is on show; HIDDEN_SEARCHES if none has. */
hidden_search app_next_hidden(const app *self, const pane *shown);

void app_say(app *self, const char *format, ...) TP_PRINTF(2, 3);
void app_warn(app *self, const char *text);
/* Shows the error if `status` is one, and returns whether all is well. */
bool app_check(app *self, tacpath_status status, const tacpath_error *error);

/* Covers the map with it. False, with a message, if memory runs out. */
bool app_open_page(app *self, const page *cover);
void app_close_page(app *self);
/* NULL, with a message, if memory runs out. */
menu_item *app_add_item(app *self, int kind, size_t index, const char *label, const char *detail);

void app_ask_text(app *self, const char *question, const char *text, dialog_handler accept);
void app_ask_choice(app *self, const char *question, const char *const *choices,
                    dialog_handler accept);
/* From a handler: opens its dialog again, with what was wrong. */
void app_complain(app *self, const char *complaint);
void take_dialog_key(app *self, int key);
void take_dialog_paste(app *self, const char *text);

/* Those typed, and the command line's of other names. They are borrowed. */
formula_set app_formulas(const app *self);

void autosave_note_event(autosave *self);
/* Writes or deletes the recovery file if that is due. Returns when it next will be. */
double autosave_if_due(app *self);
/* Writes it now, unless it is up to date. */
tacpath_status autosave_now(app *self, tacpath_error *error);

#endif
