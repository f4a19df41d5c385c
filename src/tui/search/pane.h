/* One search on show, which seeks the expansion that the user asks for. */
#ifndef TUI_PANE_H
#define TUI_PANE_H

#include "tui/search/choice.h"
#include "tui/search/kept_route.h"
#include "tui/search/mirror.h"

#define PANE_END UINT64_MAX

enum { SAFEST_WEIGHT = 100 };

/* Searches that run unseen, when there is a call for what they find. */
typedef enum hidden_search {
    HIDDEN_BEST,  /* an optimal search */
    HIDDEN_PLAIN, /* A* with the pane's heuristic, to show what skipping saves */
    HIDDEN_TRUE_COSTS,
    HIDDEN_POCKETS,
    HIDDEN_QUICKEST, /* these two have fields of their own: threats weigh 0, and SAFEST_WEIGHT */
    HIDDEN_SAFEST,
    HIDDEN_SEARCHES
} hidden_search;

/* What a search runs on, if not on the bare grid. */
typedef enum structure {
    STRUCTURE_NONE,
    STRUCTURE_HIERARCHY,
    STRUCTURE_MESH,
    STRUCTURE_WAYPOINTS
} structure;

/* What another search made of the same case. */
typedef struct pane_rival {
    char name[96];
    uint64_t expanded; /* 0 if there was none */
} pane_rival;

/* The mirror's address is given to the library, so a pane must not move. */
typedef struct pane {
    search_choice choice;
    search_choice shown; /* the same, with the defaults that the library filled in */
    choice_text name;
    const tacpath_map *map;
    tacpath_field *field;
    sliced_search query;
    sliced_search hidden[HIDDEN_SEARCHES];
    mirror mirror;
    pane_rival previous;

    kept_route route;  /* the latest that was found, even while the search runs again */
    kept_route before; /* the one that an edit or a change of weights replaced */
    kept_route hidden_routes[HIDDEN_SEARCHES];
} pane;

/* NULL on failure. */
pane *pane_new(const tacpath_map *map, const search_choice *choice, tacpath_error *error);
void pane_free(pane *self);
/* A failure changes nothing. */
tacpath_status pane_choose(pane *self, const tacpath_map *map, const search_choice *choice,
                           tacpath_error *error);
/* After a change to the map or the endpoints. */
void pane_reset(pane *self);
/* Starts again without the work that the search has kept from earlier queries. */
void pane_start_afresh(pane *self);

/* One slice of work towards showing expansion `target`. False if there was nothing to do. */
bool pane_work(pane *self, endpoints ends, uint64_t target);
/* Goes to the end of the next leaf or cut of a hierarchy's query, or back to that of the last. */
void pane_step_by_part(pane *self, endpoints ends, bool forward);

bool pane_has_reached(const pane *self, uint64_t target);
/* Whether the search's end, be it a route, no path or an error, is what is on show. */
bool pane_is_finished(const pane *self);
bool pane_shows_route(const pane *self);
bool pane_shows_ghost(const pane *self);
/* Whether its route is known to be dearer than the best. */
bool pane_misses_best(const pane *self);

/* pane_hidden.c */
void pane_close_hidden(pane *self);
void pane_reset_hidden(pane *self);
bool pane_hidden_has_work(const pane *self, hidden_search which);
void pane_work_hidden(pane *self, endpoints ends, hidden_search which);
pane_rival pane_as_rival(const pane *self);
/* Plain A* for a search that rivals it, and else the search that it replaced. */
pane_rival pane_yardstick(const pane *self);
/* NaN until it is known. */
double pane_best_cost(const pane *self);

/* pane_kind.c */
bool pane_has_trait(const pane *self, tacpath_trait trait);
/* Whether its own search skips any neighbours, and whether it leaves pockets out. */
bool pane_skips(const pane *self);
bool pane_skips_pockets(const pane *self);
/* Whether it passes over the cells between a node and its parent. */
bool pane_jumps(const pane *self);
/* Whether it sets out to expand less than plain A* does. */
bool pane_rivals_astar(const pane *self);
bool pane_uses_wall_tips(const pane *self);
/* NaN if the search cannot say. */
double pane_estimate(const pane *self, tacpath_point cell);
/* A node's own, which is not its cell's if it has a tick or heads for the start. */
double pane_node_estimate(const pane *self, const mirror_node *node);
/* While a timed search is stepped, the tick of the state just expanded; else the map's time. */
int64_t pane_tick(const pane *self);

structure pane_structure(const pane *self);
/* Of the hierarchy's part that holds the cell; 0 while that is not known. */
uint32_t pane_part_value(const pane *self, tacpath_hierarchy_value which, tacpath_point cell);

/* Whether its unit cannot stand there, be it for a wall, a door or its own size. */
bool pane_bars(const pane *self, tacpath_point cell);
/* What a tile is to its unit. */
tacpath_tile_kind pane_tile_kind(const pane *self, char tile);
double pane_threat_weight(const pane *self);
search_choice pane_choice_at_threat_weight(const pane *self, double weight);

#endif
