#include "formula/formula.h"

#include "base/alloc.h"
#include "base/error.h"
#include "base/number.h"
#include "base/text.h"
#include "formula/evaluator.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>

struct formula {
    char *name, *text;
    pthread_key_t evaluators; /* each thread makes its own, as an evaluator holds the variables */
    bool has_key;
    atomic_bool had_fault;
    tacpath_error fault; /* written by the thread that set `had_fault` */
};

static void release(void *own)
{
    evaluator_free(own);
}

static evaluator *own_evaluator(formula *self, tacpath_error *error)
{
    evaluator *own = pthread_getspecific(self->evaluators);
    if (own)
        return own;
    own = evaluator_new(self->text, error);
    if (!own || pthread_setspecific(self->evaluators, own) == 0)
        return own;
    evaluator_free(own);
    tp_fail_memory(error);
    return NULL;
}

static double estimate(void *context, const tacpath_field *field, tacpath_point cell,
                       tacpath_point goal)
{
    formula *self = context;
    formula_inputs inputs = {.cell = cell, .goal = goal};
    tacpath_field_cost_range(field, &inputs.cheapest, NULL, NULL);
    tacpath_field_get_costs(field, (tacpath_area){cell.x, cell.y, 1, 1}, &inputs.cost, NULL);
    evaluator *own = own_evaluator(self, NULL);
    const double value = own ? evaluator_run(own, &inputs) : NAN;
    if (value >= 0 && isfinite(value))
        return value;
    if (!atomic_exchange(&self->had_fault, true))
        tp_fail(&self->fault, TACPATH_ERROR_ARGUMENT,
                "the heuristic %s gives %s at %d,%d for the goal %d,%d; every such estimate was "
                "taken as 0",
                self->name,
                isnan(value)   ? "no number"
                : isinf(value) ? "infinity"
                               : tp_format_number(value).text,
                cell.x, cell.y, goal.x, goal.y);
    return 0;
}

static char *copy_in_lower_case(tp_span text)
{
    char *copy = tp_copy_span(text);
    for (size_t i = 0; copy && i < text.length; i++)
        copy[i] = (char)(tp_is_blank(copy[i]) ? ' ' : tp_lower(copy[i]));
    return copy;
}

/* The library has the last word on what a heuristic may be called. */
static tacpath_status check_name(formula *self, tacpath_error *error)
{
    tacpath_map *map = tacpath_map_new(1, 1, error);
    const tacpath_status status = map ? formula_attach(self, map, error) : error->status;
    tacpath_map_free(map);
    return status;
}

static tacpath_status define(formula *self, tp_span rest, tacpath_error *error)
{
    const tp_span name = tp_trim(tp_next_item(&rest, '='));
    const tp_span text = rest.text ? tp_trim(rest) : rest;
    if (text.length == 0)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "expected NAME=FORMULA, such as 'mine=max(dx,dy)*c'");
    if (text.length > FORMULA_MOST_LENGTH)
        return tp_fail(error, TACPATH_ERROR_LIMIT,
                       "the formula is longer than the limit of %d characters",
                       FORMULA_MOST_LENGTH);
    self->name = copy_in_lower_case(name);
    self->text = copy_in_lower_case(text);
    self->has_key = pthread_key_create(&self->evaluators, release) == 0;
    if (!self->name || !self->text || !self->has_key)
        return tp_fail_memory(error);
    return check_name(self, error) == TACPATH_OK && own_evaluator(self, error) ? TACPATH_OK
                                                                               : error->status;
}

formula *formula_new(const char *definition, tacpath_error *error)
{
    formula *self = tp_allocate(1, sizeof *self);
    if (!self) {
        tp_fail_memory(error);
        return NULL;
    }
    if (define(self, tp_span_of(definition), error) == TACPATH_OK)
        return self;
    formula_free(self);
    return NULL;
}

void formula_free(formula *self)
{
    if (!self)
        return;
    if (self->has_key) {
        evaluator_free(pthread_getspecific(self->evaluators));
        pthread_key_delete(self->evaluators);
    }
    tp_free(self->name);
    tp_free(self->text);
    tp_free(self);
}

const char *formula_name(const formula *self)
{
    return self->name;
}

const char *formula_text(const formula *self)
{
    return self->text;
}

tacpath_status formula_attach(formula *self, tacpath_map *map, tacpath_error *error)
{
    return tacpath_map_name_heuristic(map, self->name, estimate, self, error);
}

bool formula_had_fault(const formula *self, tacpath_error *fault)
{
    if (self->had_fault)
        *fault = self->fault;
    return self->had_fault;
}
