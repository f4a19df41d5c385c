/* A page is what fills the screen and takes the keys. Each is a file in pages/. */
#ifndef TUI_PAGE_H
#define TUI_PAGE_H

#include "tui/app/ui_event.h"

typedef struct app app;
struct frame;

/* Each row of the action table names the sets that it belongs to. Pages may share a set. */
typedef enum key_set {
    KEYS_WATCH = 1,
    KEYS_EDITOR = 2,
    KEYS_TEXT = 4, /* scrolling, and going back */
    KEYS_LIST = 8, /* the same, and choosing a row */
    KEYS_TABLE = 16,
    KEYS_MAPS = 32,
    KEYS_QUESTION = 64,
    KEYS_PLAY = 128,
    KEYS_STEER = 256
} key_set;

/* When an action is worth a hint at the foot of the screen. */
typedef enum occasion {
    AT_START = 1,
    WHILE_PAUSED = 2,
    WHILE_RUNNING = 4,
    AT_END = 8,
    WHILE_EDITING = 16,
    ON_PAGE = 32,
    WITH_ONE_PANE = 64, /* these narrow the others */
    WITH_TWO_PANES = 128,
    WITH_LARGE_MAP = 256,
    WITH_CASES = 512,
    WITHOUT_PANEL = 1024,
    WITH_THREATS = 2048,
    WITH_GUARDS = 4096, /* threats that move */
    WITHOUT_PLAY = 8192,
    OR_ASIDE = 16384 /* if the hints have no room for it, the status line may */
} occasion;

typedef struct page {
    key_set keys;
    /* Everything on the screen but a dialog. */
    void (*draw)(struct frame *sheet, const app *state);
    void (*take_mouse)(app *self, ui_event event);

    /* The rest may be left out. */

    /* Which hints suit the moment; without it, those for ON_PAGE. */
    occasion (*occasion)(const app *state);
    /* Comes before each event and each frame, to settle whatever depends on the layout. */
    void (*arrange)(app *self);
    /* Moves the page's clock on, and returns when it is next due; INFINITY while it stands. */
    double (*tick)(app *self, double now_us);
    /* One slice of work, in place of the searches on the map. False if there was none. */
    bool (*work)(app *self);

    /* For a page that shows the map. */
    bool edits;           /* moving an endpoint or changing the diagonals is an edit here */
    bool explains_search; /* so it is worth running plain A* beside one that rivals it */

    /* For a page that covers the map. */
    size_t state_size;                    /* of app.page_state, which starts as all zeros */
    void (*select)(app *self);            /* another row has been selected */
    void (*choose)(app *self);            /* Enter, or a click, on the selected row */
    void (*type)(app *self, char letter); /* takes the small letters but q, ahead of the table */
    void (*close)(app *self);             /* frees what the state holds */
} page;

/* The page that every map opens on. */
extern const page watch_page;

#endif
