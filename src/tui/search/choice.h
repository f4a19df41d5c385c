/* A search name taken apart, so that keys can change one part of it at a time. */
#ifndef TUI_CHOICE_H
#define TUI_CHOICE_H

#include "tacpath.h"

enum { CHOICE_DEFAULT = -1, CHOICE_NAME_SIZE = 1024, CHOICE_WORD_SIZE = 32 };

/* A part that does not suit the others is kept, but left out of the name until it does. */
typedef struct search_choice {
    int algorithm; /* places in the catalog */
    int heuristic; /* or CHOICE_DEFAULT; the place after the last is the formula's */
    char formula[CHOICE_WORD_SIZE], unit[CHOICE_WORD_SIZE]; /* names on the map; "" for none */
    double bound;                                           /* 0 if not given */
    char settings[128]; /* the other keys that tune the search, such as ":count=4" */
    char weights[CHOICE_NAME_SIZE -
                 320]; /* the other keys that price its field, such as ":threat=0" */
    bool costs_off;
} search_choice;

typedef struct choice_text {
    char text[CHOICE_NAME_SIZE];
} choice_text;

int choice_catalog_size(tacpath_catalog_kind kind);
/* CHOICE_DEFAULT if the catalog lacks it. */
int choice_lookup(tacpath_catalog_kind kind, const char *name);
/* The catalog's text for the choice's algorithm or heuristic; "" for a default heuristic. */
const char *choice_describe(const search_choice *choice, tacpath_catalog_kind kind,
                            tacpath_catalog_column column);
/* The catalog's heuristics, and the choice's formula if it has one. */
int choice_heuristic_count(const search_choice *choice);
bool choice_uses_formula(const search_choice *choice);
void choice_use_formula(search_choice *choice, const char *name);
/* The name of the unit that it has, even if it names none. */
const char *choice_unit(const search_choice *choice);
bool choice_is(const search_choice *choice, const char *algorithm);

/* The map knows the formulas, and tells a layer from a key of the same name. It may be NULL. */
tacpath_status choice_parse(search_choice *choice, const tacpath_map *map, const char *name,
                            tacpath_error *error);
choice_text choice_name(const search_choice *choice);
/* The name of a search without a choice's heuristic and bound, but for its unit and weights. */
choice_text choice_name_with(const search_choice *choice, const char *algorithm);

/* Whether the algorithm takes the choice's heuristic, and whether it takes any. */
bool choice_suits_heuristic(const search_choice *choice);
bool choice_takes_heuristic(const search_choice *choice);
/* The next bound up or down from the choice's; past the lowest it is 0 again. */
tacpath_status choice_shift_bound(search_choice *choice, bool up, tacpath_error *error);

#endif
