/* One or two panes that step together. */
#ifndef TUI_RACE_H
#define TUI_RACE_H

#include "tui/request.h"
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
    int speed;         /* a place in the list of speeds */
    double stepped_us; /* when running last earned a step */
} race;

void race_free(race *self);
pane *race_pane(const race *self);
/* The speed that shows a search of such a map in some seconds. */
void race_suit_speed(race *self, tacpath_area map);
void race_shift_speed(race *self, int by);
uint32_t race_steps_per_second(const race *self);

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

/* While running, these move the target on, and say when it is next due to move. */
void race_tick(race *self, double now_us);
double race_next_step(const race *self);
/* One slice of work. False if there was nothing to do. */
bool race_work(race *self, endpoints ends);

#endif
