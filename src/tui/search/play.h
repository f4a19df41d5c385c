/*
 * Play: each pane's search walks a unit while the guards move. All of it happens on copies of the
 * map. The stage is the copy that is drawn, and its time moves only once every unit has got there.
 */
#ifndef TUI_PLAY_H
#define TUI_PLAY_H

#include "play/walk.h"
#include "tui/search/drop.h"
#include "tui/search/race.h"

#define PLAY_END (SIZE_MAX / 2)

typedef struct player {
    choice_text name;
    tacpath_map *world;   /* a copy of its own, since a search may hold its time still for long */
    tacpath_field *field; /* on the stage, with its weights */
    walk unit;
    tacpath_error error; /* its status is negative if the walk has failed */
} player;

typedef struct play {
    tacpath_map *stage; /* NULL while nothing is played */
    endpoints ends;
    int64_t first_tick;
    player players[TUI_MAX_SEARCHES];
    int count;

    drop *drops; /* oldest first. Each player's world has them all, and the stage the first few. */
    size_t drop_count, drop_capacity, staged_drops;

    player *steered; /* by the user; NULL if none is */
    player par;      /* meanwhile `timed` walks unseen, to score the user against */

    size_t shown, target; /* in ticks from the first */
    bool stage_is_stale;
    uint64_t slices; /* of work since the stage last showed the target */
    bool running;
    pace pace;
} play;

/* Close it whatever happens. It has no players until they are cast. */
tacpath_status play_open(play *self, const tacpath_map *map, endpoints ends, tacpath_error *error);
void play_close(play *self);
/* Gives each pane a player. If that changes any, all walk to the target again. */
tacpath_status play_cast(play *self, const race *rivals, tacpath_error *error);
/* From the first tick, with whatever has been dropped still in place. */
void play_restart(play *self);

/* Pauses, and sets out for that tick. */
void play_go_to(play *self, size_t target);
/* One slice of work. False if there was nothing to do. */
bool play_work(play *self);
/* Whether the last unit to stop has done so by the tick on show. */
bool play_is_over(const play *self);

/*
 * These change the world from the tick on show, and each unit under way searches again. Like
 * steering, they forget whatever was dropped at a later tick.
 */
tacpath_status play_toggle_wall(play *self, tacpath_point cell, tacpath_error *error);
tacpath_status play_drop_threat(play *self, tacpath_point cell, tacpath_error *error);

/* The user takes the unit over at the tick on show; if it has stopped, at the first. */
tacpath_status play_take_over(play *self, player *steered, const char *par_name,
                              tacpath_error *error);
void play_hand_back(play *self);
tacpath_status play_steer(play *self, tacpath_point step, tacpath_error *error);
tacpath_status play_take_back(play *self, size_t ticks, tacpath_error *error);

bool player_has_stopped(const player *self);
/* The place in its trail that is on show, and whether it goes no further than that. */
size_t play_place_of(const play *self, const player *each);
bool play_shows_stop(const play *self, const player *each);
/* Whether a threat saw it at that place in its trail. */
bool player_was_seen(const player *self, size_t place);
/* The cell that it means to be in at a place in its trail, or past that. False beyond the goal. */
bool player_cell_at(const player *self, size_t place, tacpath_point *cell);

#endif
