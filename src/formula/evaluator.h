/* A formula made ready for one thread to work out. All of muparser is behind this. */
#ifndef FORMULA_EVALUATOR_H
#define FORMULA_EVALUATOR_H

#include "tacpath.h"

enum { FORMULA_MOST_LENGTH = 200 };

typedef struct evaluator evaluator;

typedef struct formula_inputs {
    tacpath_point cell, goal;
    double cheapest, cost;
} formula_inputs;

/* `text` is in lower case, and at most FORMULA_MOST_LENGTH long. */
evaluator *evaluator_new(const char *text, tacpath_error *error);
void evaluator_free(evaluator *self);
/* It may be negative, infinite or NaN. */
double evaluator_run(evaluator *self, const formula_inputs *inputs);

#endif
