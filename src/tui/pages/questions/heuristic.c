/* Whether the pane's heuristic is admissible and consistent for this goal, and where not. */
#include <math.h>

#include "base/alloc.h"
#include "base/error.h"
#include "tui/app/caption.h"
#include "tui/pages/questions/question.h"

enum { RUN = 128 }; /* the cells of a row that are checked in one slice */

typedef enum fault_kind { TOO_HIGH, FALLS_TOO_FAST, FAULT_KINDS } fault_kind;

/* No search is drawn on this page, so two of its figures are free. */
static const figure figures[FAULT_KINDS] = {FIGURE_OBSTACLE, FIGURE_SWAMP};

/* An estimate, or its fall over a step, that is more than the cost which it stands for. */
typedef struct fault {
    tacpath_point cell, next;
    double estimate, cost;
} fault;

typedef struct audit {
    sliced_search astar; /* gives the estimates, since the pane's own search may aim elsewhere */
    uint8_t *faults;     /* for each cell, a bit for each kind */
    size_t checked, counts[FAULT_KINDS];
    fault worst[FAULT_KINDS];
} audit;

static void free_audit(void *state)
{
    audit *self = state;
    sliced_search_close(&self->astar);
    tp_free(self->faults);
}

/* A flood gives the true costs. */
static tacpath_status start(app *self, tacpath_search *search, tacpath_error *error)
{
    audit *check = question_state(self);
    free_audit(check);
    *check = (audit){.faults = tp_allocate(area_size(tacpath_map_area(self->document.map)), 1)};
    if (!check->faults)
        return tp_fail_memory(error);
    const pane *shown = race_pane(&self->race);
    search_choice choice = shown->shown;
    if (!choice_takes_heuristic(&choice))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "This search takes no heuristic");
    choice.algorithm = choice_lookup(TACPATH_ALGORITHMS, "astar");
    sliced_search_open(&check->astar, shown->field, choice_name(&choice).text);
    return tacpath_search_start_flood(search, self->document.ends.goal, error);
}

/* Costs are rounded to billionths, and so are estimates. */
static bool exceeds(double estimate, double cost)
{
    return estimate > cost + 1e-6 * fmax(1, cost);
}

static void note_fault(audit *self, fault_kind kind, fault found)
{
    uint8_t *bits = &self->faults[self->checked];
    const fault *worst = &self->worst[kind];
    if (self->counts[kind] == 0 || found.estimate - found.cost > worst->estimate - worst->cost)
        self->worst[kind] = found;
    self->counts[kind] += !(*bits & 1U << kind);
    *bits |= (uint8_t)(1U << kind);
}

/* `estimates` holds `near`, which is the cell and its neighbours at least. */
static void check_cell(audit *self, const sliced_search *flood, tacpath_point cell,
                       tacpath_area near, const double *estimates)
{
    const double estimate = estimates[area_index(near, cell)];
    double truth = NAN;
    tacpath_search_get_scores(flood->search, TACPATH_SCORE_G, cell_area(cell), &truth, NULL);
    if (isnan(truth))
        return;
    if (exceeds(estimate, truth))
        note_fault(self, TOO_HIGH, (fault){cell, cell, estimate, truth});
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const tacpath_point way = direction_step(direction);
        const tacpath_point step[] = {cell, {cell.x + way.x, cell.y + way.y}};
        if (!area_holds(near, step[1]))
            continue;
        const double fall = estimate - estimates[area_index(near, step[1])];
        double cost;
        if (fall > 0 &&
            tacpath_field_sum_route(flood->field, NULL, step, 2, TACPATH_FROZEN, &cost, NULL) ==
                TACPATH_OK &&
            exceeds(fall, cost))
            note_fault(self, FALLS_TOO_FAST, (fault){cell, step[1], fall, cost});
    }
}

static bool is_done(const audit *self, const app *state)
{
    return self->checked == area_size(tacpath_map_area(state->document.map));
}

static bool work(app *self)
{
    audit *check = question_state(self);
    sliced_search *flood = question_query(self);
    if (is_done(check, self))
        return false;
    if (!check->astar.started) {
        if (sliced_search_is_pending(&check->astar))
            sliced_search_work(&check->astar, self->document.ends, 0);
        if (check->astar.outcome < 0) {
            flood->outcome = check->astar.outcome;
            flood->error = check->astar.error;
        }
        return true;
    }
    const tacpath_area whole = tacpath_map_area(self->document.map);
    tacpath_point cell = area_point(whole, check->checked);
    const int32_t end = least(cell.x + RUN, whole.width);
    const tacpath_area near =
        area_overlap(whole, (tacpath_area){cell.x - 1, cell.y - 1, RUN + 2, 3});
    double estimates[3 * (RUN + 2)];
    flood->outcome = tacpath_search_get_scores(check->astar.search, TACPATH_SCORE_H, near,
                                               estimates, &flood->error);
    for (; flood->outcome == TACPATH_OK && cell.x < end; cell.x++, check->checked++)
        check_cell(check, flood, cell, near, estimates);
    return true;
}

static void mark(const viewport *seen, const app *state)
{
    const audit *check = question_state(state);
    const tacpath_area whole = tacpath_map_area(seen->map);
    for (size_t index = 0; index < area_size(seen->window); index++) {
        const tacpath_point cell = area_point(seen->window, index);
        const uint8_t bits = check->faults[area_index(whole, cell)];
        if (bits)
            viewport_mark(seen, cell, figures[bits & 1U << TOO_HIGH ? TOO_HIGH : FALLS_TOO_FAST]);
    }
}

static void draw_counts(pen *out, const audit *check)
{
    const size_t high = check->counts[TOO_HIGH], fast = check->counts[FALLS_TOO_FAST];
    if (high > 0)
        pen_wrap(out, TONE_WARNING, 0, "Not admissible at %zu cell%s.", high, high == 1 ? "" : "s");
    else
        pen_wrap(out, TONE_STRONG, 0, "Admissible.");
    part_answer(out);
    if (fast > 0)
        pen_wrap(out, TONE_WARNING, 0, "Not consistent at %zu cell%s.", fast, fast == 1 ? "" : "s");
    else
        pen_wrap(out, TONE_STRONG, 0, "Consistent.");
}

static void draw_formula(pen *out, const app *state)
{
    tacpath_error gap;
    if (!choice_uses_formula(&race_pane(&state->race)->shown))
        return;
    pen_newline(out);
    pen_wrap(out, TONE_PLAIN, 2, "h = %s", formula_text(pane_formula(state)));
    if (formula_had_fault(pane_formula(state), &gap)) {
        pen_newline(out);
        pen_wrap(out, TONE_WARNING, 0, "%s", gap.message);
    }
}

static void draw_answer(pen *out, const app *state)
{
    const audit *check = question_state(state);
    if (!is_done(check, state)) {
        pen_wrap(out, TONE_PLAIN, 0, "Checking every cell...");
        return;
    }
    draw_counts(out, check);
    const fault *high = &check->worst[TOO_HIGH], *fast = &check->worst[FALLS_TOO_FAST];
    if (check->counts[TOO_HIGH] > 0)
        draw_sampled(out, figures[TOO_HIGH],
                     "h is above the true cost: at %d,%d it is %s against %s", high->cell.x,
                     high->cell.y, format_score(high->estimate).text,
                     format_score(high->cost).text);
    if (check->counts[FALLS_TOO_FAST] > 0)
        draw_sampled(out, figures[FALLS_TOO_FAST],
                     "h falls by more than a step costs: from %d,%d to %d,%d by %s against %s",
                     fast->cell.x, fast->cell.y, fast->next.x, fast->next.y,
                     format_score(fast->estimate).text, format_score(fast->cost).text);
    draw_formula(out, state);
}

const question heuristic_question = {
    .name = "Heuristic",
    .summary = "Is it admissible and consistent for this goal?",
    .usage = "Each cell that can reach the goal is checked; g moves the goal",
    .draw_answer = draw_answer,
    .mark = mark,
    .state_size = sizeof(audit),
    .start = start,
    .work = work,
    .free_state = free_audit,
};
