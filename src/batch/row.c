#include "batch/row.h"

#include <math.h>

#include "base/clock.h"
#include "base/text.h"

result_row row_new(tacpath_point start, tacpath_point goal)
{
    return (result_row){
        .case_number = -1,
        .bucket = -1,
        .start = start,
        .goal = goal,
        .status = ROW_INVALID,
        .cost = NAN,
        .best_cost = NAN,
        .published = NAN,
        .length = NAN,
        .danger = NAN,
        .map_cost = NAN,
        .line_length = NAN,
        .line_cost = NAN,
        .bound = NAN,
        .steps = -1,
        .exposure = -1,
        .expanded = -1,
        .reopened = -1,
        .generated = -1,
        .waits = -1,
        .replans = -1,
        .corners = -1,
        .time_us = NAN,
        .prepare_us = NAN,
    };
}

/* A bad endpoint or a limit spoils only this row. Any other failure is passed on. */
static tacpath_status take_failure(result_row *row, tacpath_status failure,
                                   const tacpath_error *error)
{
    if (failure != TACPATH_ERROR_ARGUMENT && failure != TACPATH_ERROR_LIMIT)
        return failure;
    row->status = ROW_INVALID;
    tp_safe_text(row->note, sizeof row->note, error->message);
    return TACPATH_OK;
}

static void take_line(result_row *row, const tacpath_search *search)
{
    size_t count = 0;
    const tacpath_point *line = tacpath_search_line(search, &count, &row->line_cost);
    if (!line)
        return;
    row->corners = (int64_t)count;
    row->line_length = 0;
    for (size_t i = 1; i < count; i++) {
        const double dx = line[i].x - line[i - 1].x, dy = line[i].y - line[i - 1].y;
        row->line_length += sqrt(dx * dx + dy * dy);
    }
}

tacpath_status row_take_result(result_row *row, const tacpath_search *search,
                               tacpath_status outcome, const tacpath_error *error)
{
    row->bound = tacpath_search_bound(search);
    if (outcome < 0)
        return take_failure(row, outcome, error);

    row->status = outcome == TACPATH_OK ? ROW_FOUND : ROW_NO_PATH;
    row->expanded = (int64_t)tacpath_search_count(search, TACPATH_COUNT_EXPANDED);
    row->reopened = (int64_t)tacpath_search_count(search, TACPATH_COUNT_REOPENED);
    row->generated = (int64_t)tacpath_search_count(search, TACPATH_COUNT_GENERATED);
    if (tacpath_search_count(search, TACPATH_COUNT_FALLBACKS) > 0)
        tp_safe_text(row->note, sizeof row->note, "fell back");

    row->replans = 0;

    size_t cells = 0;
    const tacpath_point *route = tacpath_search_route(search, &cells);
    if (route) {
        row->waits = 0;
        for (size_t i = 1; i < cells; i++)
            row->waits += route[i].x == route[i - 1].x && route[i].y == route[i - 1].y;
        row->cost = tacpath_search_cost(search);
        row->length = tacpath_search_length(search);
        row->steps = (int64_t)cells - 1;
        row->exposure = (int64_t)tacpath_search_count(search, TACPATH_COUNT_EXPOSURE);
        take_line(row, search);
    }
    return TACPATH_OK;
}

tacpath_status row_run(result_row *row, tacpath_search *search, int64_t repeat,
                       tacpath_error *error)
{
    tacpath_error cause;
    tacpath_status outcome;
    double least = INFINITY;
    do {
        size_t cells;
        tacpath_search_forget(search); /* a row must not depend on the one before */
        double began = tp_clock_us();
        outcome = tacpath_search_find(search, row->start, row->goal, &cause);
        tacpath_search_route(search, &cells);
        least = fmin(least, tp_clock_us() - began);
    } while (outcome >= 0 && --repeat > 0);

    if (outcome >= 0)
        row->time_us = least;
    tacpath_status status = row_take_result(row, search, outcome, &cause);
    if (status != TACPATH_OK && error)
        *error = cause;
    return status;
}

void row_sum_route(result_row *row, const tacpath_search *search, const tacpath_field *field,
                   const tacpath_field *map_field, int64_t tick)
{
    size_t count = 0;
    const tacpath_point *route = tacpath_search_route(search, &count);
    if (!route)
        return;
    /* A sum that fails leaves its column empty. */
    tacpath_field_sum_route(field, "threat", route, count, tick, &row->danger, NULL);
    if (map_field == field)
        row->map_cost = row->cost;
    else
        tacpath_field_sum_route(map_field, NULL, route, count, tick, &row->map_cost, NULL);
}

static void take_walk(result_row *row, const walk *unit)
{
    const walk_step *end = walk_latest(unit);
    row->status = unit->state == WALK_ARRIVED ? ROW_FOUND
                  : unit->state == WALK_STUCK ? ROW_STUCK
                                              : ROW_NO_PATH;
    row->expanded = unit->work.expanded;
    row->reopened = unit->work.reopened;
    row->generated = unit->work.generated;
    row->replans = unit->work.searches - 1;
    if (unit->work.fell_back)
        tp_safe_text(row->note, sizeof row->note, "fell back");
    if (row->status == ROW_NO_PATH)
        return;
    row->cost = end->cost;
    row->map_cost = end->map_cost;
    row->length = end->length;
    row->danger = end->danger;
    row->exposure = end->exposure;
    row->waits = end->waits;
    row->steps = (int64_t)unit->trail_count - 1;
}

tacpath_status row_walk(result_row *row, walk *unit, int64_t tick, int64_t repeat,
                        tacpath_error *error)
{
    row->prepare_us = NAN;
    for (; repeat > 0; repeat--) {
        tacpath_status status = walk_start(unit, row->start, row->goal, tick, error);
        while (status == TACPATH_OK && unit->state == WALK_UNDER_WAY)
            status = walk_tick(unit, TACPATH_UNLIMITED, error);
        if (status != TACPATH_OK)
            return take_failure(row, status, error);
        row->time_us = fmin(row->time_us, unit->work.time_us);
        row->prepare_us = fmin(row->prepare_us, unit->work.prepare_us);
    }
    take_walk(row, unit);
    return TACPATH_OK;
}
