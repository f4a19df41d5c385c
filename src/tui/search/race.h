/* Panes that step together. */
#ifndef TUI_RACE_H
#define TUI_RACE_H

#include "tui/request.h"
#include "tui/search/pace.h"
#include "tui/search/pane.h"

typedef struct race {
    pane *panes[TUI_MAX_SEARCHES];
    int count, focus;
    uint64_t target; /* the expansion to show, or PANE_END */

    bool stepping; /* forward, at the user's request */
    bool halted;   /* the user cancelled the work under way */
    bool seeking;
    tacpath_point sought; /* while seeking, stop when the pane in focus expands this cell */

    bool running;
    pace pace;
} race;

void race_free(race *self);
pane *race_pane(const race *self);

/* After a change to the map or the endpoints. */
void race_reset(race *self);
/* Pauses, and sets out for that expansion. */
void race_go_to(race *self, uint64_t target);
void race_step(race *self, int64_t by);
void race_seek(race *self, tacpath_point cell);
void race_run(race *self, double now_us);
/* Stays at the expansion now on show. */
void race_pause(race *self);

uint64_t race_position(const race *self);
bool race_is_finished(const race *self);
/* Whether every pane shows what was asked of it. */
bool race_is_settled(const race *self);

/* One slice of work. False if there was nothing to do. */
bool race_work(race *self, endpoints ends);

#endif
