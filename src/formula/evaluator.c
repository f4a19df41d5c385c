#include "config.h"

#include "formula/evaluator.h"

#include "base/error.h"

#ifdef HAVE_MUPARSER

#include "base/alloc.h"
#include "base/text.h"

#include <math.h>
#include <muParserDLL.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

enum { X, Y, GX, GY, DX, DY, C, COST, VARIABLES };

static const char *const variable_names[VARIABLES] = {"x",  "y",  "gx", "gy",
                                                      "dx", "dy", "c",  "cost"};

/* Of muparser's EErrorCodes, which its C header lacks. */
enum {
    MU_UNKNOWN_TOKEN = 1,
    MU_UNEXPECTED_END = 2,
    MU_UNEXPECTED_ARGUMENT = 4,
    MU_MISSING_PARENTHESIS = 11,
    MU_TOO_MANY_ARGUMENTS = 14,
    MU_TOO_FEW_ARGUMENTS = 15,
    MU_MISSING_ELSE = 33
};

struct evaluator {
    muParserHandle_t parser;
    double variables[VARIABLES];
};

/* Parsers share a locale and a buffer for errors. Once made, each runs by itself. */
static pthread_mutex_t parsing = PTHREAD_MUTEX_INITIALIZER;

static tacpath_status fail_at(const char *text, size_t place, const char *cause,
                              tacpath_error *error)
{
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "%.*s[here]%s: %s", (int)place, text,
                   text + place, cause);
}

/* muparser would take "x=9" as setting x, and "1,5" as 5. */
static tacpath_status check_characters(const char *text, tacpath_error *error)
{
    bool in_call[FORMULA_MOST_LENGTH + 1] = {false};
    size_t depth = 0;
    for (size_t i = 0; text[i]; i++) {
        if (strchr("<>=!", text[i]) && text[i + 1] == '=')
            i++;
        else if (text[i] == '=')
            return fail_at(text, i, "a formula cannot set a value; == compares two", error);
        else if (text[i] == ',' && !in_call[depth])
            return fail_at(text, i, "commas are for a function's values; a fraction is 1.5", error);
        else if (text[i] == '*' && text[i + 1] == '*')
            return fail_at(text, i, "a power is written with ^", error);
        else if (text[i] == '(')
            in_call[++depth] = i > 0 && (tp_is_letter(text[i - 1]) || tp_is_digit(text[i - 1]));
        else if (text[i] == ')' && depth > 0)
            depth--;
        else if (!tp_is_letter(text[i]) && !tp_is_digit(text[i]) &&
                 !strchr(" .,+-*/^()<>?:&|_", text[i]))
            return fail_at(text, i, "this character means nothing in a formula", error);
    }
    return TACPATH_OK;
}

static const char *cause_of(int code, const char *rest)
{
    if (code == MU_UNKNOWN_TOKEN && tp_is_letter(*rest))
        return "unknown name; there are x, y, gx, gy, dx, dy, c and cost, and functions such as "
               "min(a,b), max(a,b), abs(a) and sqrt(a)";
    if (code == MU_TOO_MANY_ARGUMENTS || code == MU_UNEXPECTED_ARGUMENT)
        return "the function is given too many values";
    if (code == MU_TOO_FEW_ARGUMENTS)
        return "the function is given too few values";
    if (code == MU_MISSING_PARENTHESIS)
        return "a ) is missing";
    if (code == MU_MISSING_ELSE)
        return "a ? needs its :, as in dx>dy ? dx : dy";
    if (code == MU_UNEXPECTED_END || !*rest)
        return "a value is missing";
    return tp_is_letter(*rest) || tp_is_digit(*rest) || *rest == '('
               ? "an operator such as * is missing"
               : "this cannot come here";
}

static tacpath_status parse(evaluator *self, const char *text, tacpath_error *error)
{
    self->parser = mupCreate(muBASETYPE_FLOAT);
    for (size_t i = 0; i < VARIABLES; i++)
        mupDefineVar(self->parser, variable_names[i], &self->variables[i]);
    mupDefineFun1(self->parser, "floor", floor, true);
    mupDefineFun1(self->parser, "ceil", ceil, true);
    mupSetExpr(self->parser, text);
    mupEval(self->parser); /* it parses only now */
    if (!mupError(self->parser))
        return TACPATH_OK;
    const int code = mupGetErrorCode(self->parser), found = mupGetErrorPos(self->parser);
    size_t place = found >= 0 && (size_t)found < strlen(text) ? (size_t)found : strlen(text);
    /* For these it points past the parenthesis. */
    if ((code == MU_TOO_MANY_ARGUMENTS || code == MU_TOO_FEW_ARGUMENTS) && place > 0)
        place -= text[place] != ')' && text[place - 1] == ')';
    return fail_at(text, place, cause_of(code, text + place), error);
}

/* muparser knows "max(" but not "max (". Moving the blanks keeps every other place as it was. */
static void join_calls(char *text)
{
    for (; *text; text++) {
        const size_t blanks = strspn(text + 1, " ");
        if (tp_is_letter(*text) && text[1 + blanks] == '(') {
            text[1 + blanks] = ' ';
            text[1] = '(';
        }
    }
}

evaluator *evaluator_new(const char *text, tacpath_error *error)
{
    char joined[FORMULA_MOST_LENGTH + 1];
    snprintf(joined, sizeof joined, "%s", text);
    join_calls(joined);
    if (check_characters(joined, error) != TACPATH_OK)
        return NULL;
    evaluator *self = tp_allocate(1, sizeof *self);
    if (!self) {
        tp_fail_memory(error);
        return NULL;
    }
    pthread_mutex_lock(&parsing);
    const tacpath_status status = parse(self, joined, error);
    pthread_mutex_unlock(&parsing);
    if (status == TACPATH_OK)
        return self;
    evaluator_free(self);
    return NULL;
}

void evaluator_free(evaluator *self)
{
    pthread_mutex_lock(&parsing);
    if (self)
        mupRelease(self->parser);
    pthread_mutex_unlock(&parsing);
    tp_free(self);
}

double evaluator_run(evaluator *self, const formula_inputs *inputs)
{
    double *variables = self->variables;
    variables[X] = inputs->cell.x;
    variables[Y] = inputs->cell.y;
    variables[GX] = inputs->goal.x;
    variables[GY] = inputs->goal.y;
    variables[DX] = fabs(variables[X] - variables[GX]);
    variables[DY] = fabs(variables[Y] - variables[GY]);
    variables[C] = inputs->cheapest;
    variables[COST] = inputs->cost;
    const double value = mupEval(self->parser);
    return mupError(self->parser) ? NAN : value;
}

#else

evaluator *evaluator_new(const char *text, tacpath_error *error)
{
    (void)text;
    tp_fail(error, TACPATH_ERROR_ARGUMENT,
            "this tacpath was built without muparser: to use formulas, install it "
            "(libmuparser-dev on Debian) and build again");
    return NULL;
}

void evaluator_free(evaluator *self)
{
    (void)self;
}

double evaluator_run(evaluator *self, const formula_inputs *inputs)
{
    (void)self;
    (void)inputs;
    return 0;
}

#endif
