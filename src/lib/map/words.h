/* Numbers and cells as the words of a line. Each function takes them off the front of `rest`. */
#ifndef TP_WORDS_H
#define TP_WORDS_H

#include "base/text.h"
#include "tacpath.h"

/* `what` names the word in the message, as in "a threat's range". */
tacpath_status tp_take_number(tp_span *rest, const char *what, double *value, tacpath_error *error);
tacpath_status tp_take_integer(tp_span *rest, const char *what, int32_t limit, int32_t *value,
                               tacpath_error *error);
/* X,Y */
tacpath_status tp_take_point(tp_span *rest, const char *what, tacpath_point *point,
                             tacpath_error *error);
tacpath_status tp_take_tile(tp_span *rest, char *tile, tacpath_error *error);
/* A tile's terrain, or wall, floor or none. */
tacpath_status tp_take_meaning(tp_span *rest, tacpath_tile_kind *kind, double *terrain,
                               tacpath_error *error);
/* LAYER W. `layer` is zeroed, and has room for a layer's name. */
tacpath_status tp_take_weight(tp_span *rest, char *layer, double *weight, tacpath_error *error);
/* Fails unless only blanks remain. */
tacpath_status tp_take_end(tp_span *rest, tacpath_error *error);

/* Says that `word` is missing, if it is empty, or else that it should have been `expected`. */
tacpath_status tp_fail_word(tp_span word, const char *what, const char *expected,
                            tacpath_error *error);

/*
 * Turns a failure into one of the file at `line`: a bad value there is a malformed file. Does
 * nothing to an error that has a line already, or that the file is not to blame for.
 */
tacpath_status tp_blame_line(tacpath_status status, int32_t line, tacpath_error *error);

size_t tp_count_words(tp_span line);
/* Digits alone, however many. */
bool tp_is_whole_number(tp_span word);

static inline bool tp_has_words(tp_span rest)
{
    return tp_trim(rest).length > 0;
}

#endif
