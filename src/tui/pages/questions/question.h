/* A question is a page that shows its answer on the map. list.c lists them. */
#ifndef TUI_QUESTION_H
#define TUI_QUESTION_H

#include "tui/actions/handlers.h"
#include "tui/draw/draw.h"

typedef struct question {
    const char *name, *summary;
    const char *usage; /* what the keys do here */
    /*
     * These two are called once the query has ended without a failure. The answer's first line must
     * make sense alone, as a small screen shows no more.
     */
    void (*draw_answer)(pen *out, const app *state);
    void (*mark)(const viewport *seen, const app *state);

    /* The rest may be left out. */

    size_t state_size; /* of question_state, which starts as all zeros */
    /* Starts the query, on the pane's field. It comes again whenever an endpoint has moved. */
    tacpath_status (*start)(app *self, tacpath_search *search, tacpath_error *error);
    /* One slice of the work that follows the query. False if there was none. */
    bool (*work)(app *self);
    void (*use_cursor)(app *self); /* Space, or a click on the cursor */
    void (*free_state)(void *state);
} question;

extern const question goals_question, cover_question, within_question, free_question,
    sight_question, route_question, heuristic_question;

void ask_question(app *self, const question *asked);
void *question_state(const app *self);
void ask_again(app *self);
sliced_search *question_query(const app *self);

/* The one that the pane in focus has, in use or not; NULL if it has none. */
const formula *pane_formula(const app *state);

/* Marks the route that the query found, if any. */
void mark_answer_route(const viewport *seen, const app *state);
/* Such as "4,2 for 7.41, in 7 steps". */
void draw_answer_route(pen *out, const app *state);
/* Between parts of an answer: a new line, or in the status line a space. */
void part_answer(pen *out);
/* A line of a legend. */
void draw_sampled(pen *out, figure shown, const char *format, ...) TP_PRINTF(3, 4);

#endif
