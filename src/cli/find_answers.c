#include "cli/find_answers.h"

#include <inttypes.h>
#include <math.h>

#include "base/array.h"
#include "base/number.h"
#include "cli/find_drawing.h"
#include "cli/message.h"
#include "cli/progress.h"

/* Each answer is TACPATH_OK for yes and TACPATH_NO_PATH for no. */

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

static void list_reached_cells(const find_subject *subject, const tacpath_search *search)
{
    const tacpath_area map = tacpath_map_area(subject->loaded->map);
    const char *gap = "";
    for (tacpath_point cell = {0, 0}; cell.y < map.height; cell.y++)
        for (cell.x = 0; cell.x < map.width; cell.x++) {
            tacpath_point parent;
            double cost = NAN;
            if (!tacpath_search_parent(search, cell, &parent))
                continue;
            tacpath_search_get_scores(search, TACPATH_SCORE_G, (tacpath_area){cell.x, cell.y, 1, 1},
                                      &cost, NULL);
            if (subject->format == AS_CSV)
                printf("%d,%d,%.6f,%d,%d\n", (int)cell.x, (int)cell.y, cost, (int)parent.x,
                       (int)parent.y);
            else
                printf(
                    "%s{\"x\": %d, \"y\": %d, \"cost\": %.6f, \"parent_x\": %d, \"parent_y\": %d}",
                    gap, (int)cell.x, (int)cell.y, cost, (int)parent.x, (int)parent.y);
            gap = ", ";
        }
}

static void print_within_json(const find_subject *subject, const tacpath_search *search)
{
    size_t count = 0;
    const tacpath_point *route = tacpath_search_route(search, &count);
    fputs("{\"cells\": [", stdout);
    list_reached_cells(subject, search);
    fputs("], \"path\": [", stdout);
    for (size_t i = 0; i < count; i++)
        printf("%s[%d, %d]", i > 0 ? ", " : "", (int)route[i].x, (int)route[i].y);
    puts("]}");
}

static tacpath_status draw_within(const find_subject *subject, const tacpath_field *field,
                                  tacpath_search *search, map_case query, tacpath_error *error)
{
    const find_request *request = subject->request;
    const picture_subject picture = {.map = subject->loaded->map,
                                     .field = field,
                                     .search = search,
                                     .start = query.start,
                                     .goal =
                                         request->has_goal ? query.goal : (tacpath_point){-1, -1},
                                     .step = TACPATH_UNLIMITED};
    const tacpath_status status = find_draw(&picture, terminal_of(stdout), error);
    if (status != TACPATH_OK)
        return status;
    const uint64_t count = tacpath_search_count(search, TACPATH_COUNT_EXPANDED);
    printf("%" PRIu64 " %s within %s of %d,%d, drawn as expanded\n", count,
           count == 1 ? "cell is" : "cells are", tp_format_number(request->within).text,
           (int)query.start.x, (int)query.start.y);
    if (tacpath_search_route(search, NULL))
        printf("%d,%d is one of them: cost %.6f\n", (int)query.goal.x, (int)query.goal.y,
               tacpath_search_cost(search));
    else if (request->has_goal)
        printf("%d,%d is not one of them\n", (int)query.goal.x, (int)query.goal.y);
    return TACPATH_OK;
}

static tacpath_status answer_within(const find_subject *subject, const tacpath_field *field,
                                    tacpath_search *search, map_case query, tacpath_error *error)
{
    /* Costs are printed to six decimals, and a cell is within the cost that is printed for it. */
    const double most = subject->request->within + 0.5e-6;
    tacpath_status status = tacpath_search_start_within(search, query.start, most, error);
    if (status == TACPATH_OK)
        status = tacpath_search_advance(search, TACPATH_UNLIMITED, error);
    if (status == TACPATH_OK && subject->request->has_goal)
        status = tacpath_search_route_to(search, query.goal, error);
    if (status < 0)
        return status;

    if (subject->format == AS_JSON) {
        print_within_json(subject, search);
    } else if (subject->format == AS_CSV) {
        puts("x,y,cost,parent_x,parent_y");
        list_reached_cells(subject, search);
    } else if (draw_within(subject, field, search, query, error) != TACPATH_OK) {
        return error->status;
    }
    return status;
}

static tacpath_status answer_sight(const find_subject *subject, map_case query,
                                   tacpath_error *error)
{
    const tacpath_map *map = subject->loaded->map;
    const tacpath_area area = tacpath_map_area(map);
    const tacpath_point ends[] = {query.start, query.goal};
    for (size_t i = 0; i < TP_COUNT(ends); i++)
        if (ends[i].x < 0 || ends[i].y < 0 || ends[i].x >= area.width || ends[i].y >= area.height)
            return tp_fail(error, TACPATH_ERROR_ARGUMENT, "the %s %d,%d is off the %dx%d map",
                           i == 0 ? "start" : "goal", (int)ends[i].x, (int)ends[i].y,
                           (int)area.width, (int)area.height);

    const bool sees = tacpath_map_sees(map, query.start, query.goal);
    if (subject->format == AS_JSON)
        printf("{\"sees\": %s}\n", truth(sees));
    else if (subject->format == AS_CSV)
        printf("sees\n%s\n", truth(sees));
    else
        printf("%d,%d %s %d,%d\n", (int)query.start.x, (int)query.start.y,
               sees ? "sees" : "does not see", (int)query.goal.x, (int)query.goal.y);
    return sees ? TACPATH_OK : TACPATH_NO_PATH;
}

/* The figures of a given route, as far as it is legal. */
typedef struct route_check {
    size_t legal_cells;
    bool is_legal;
    double cost;
    const char *layers[TACPATH_MAX_LAYERS];
    double sums[TACPATH_MAX_LAYERS];
    size_t layer_count;
} route_check;

/* A layer's name is a plain word, so no format needs to quote it. */
static void print_route_json(const route_check *check)
{
    printf("{\"legal\": %s, \"legal_cells\": %zu, \"cost\": %.6f, \"layers\": {",
           truth(check->is_legal), check->legal_cells, check->cost);
    for (size_t i = 0; i < check->layer_count; i++)
        printf("%s\"%s\": %.6f", i > 0 ? ", " : "", check->layers[i], check->sums[i]);
    puts("}}");
}

static void print_route_csv(const route_check *check)
{
    fputs("legal,legal_cells,cost", stdout);
    for (size_t i = 0; i < check->layer_count; i++)
        printf(",layer_%s", check->layers[i]);
    printf("\n%s,%zu,%.6f", truth(check->is_legal), check->legal_cells, check->cost);
    for (size_t i = 0; i < check->layer_count; i++)
        printf(",%.6f", check->sums[i]);
    putchar('\n');
}

static void print_route_text(const route_check *check, const tacpath_field *field,
                             const tacpath_point *cells)
{
    const size_t steps = check->legal_cells > 0 ? check->legal_cells - 1 : 0;
    const tacpath_point *blocked = &cells[check->legal_cells];
    if (check->is_legal)
        puts("the route is legal");
    else if (tacpath_field_first_blocked(field, blocked, 1) == 0)
        printf("the route is blocked at %d,%d, where the unit cannot stand\n", (int)blocked->x,
               (int)blocked->y);
    else
        printf("the route is blocked at %d,%d: no legal step leads there from %d,%d\n",
               (int)blocked->x, (int)blocked->y, (int)blocked[-1].x, (int)blocked[-1].y);
    printf("%ssteps %zu  cost %.6f\nbefore weights:", check->is_legal ? "" : "up to there: ", steps,
           check->cost);
    for (size_t i = 0; i < check->layer_count; i++)
        printf("  %s %.6f", check->layers[i], check->sums[i]);
    putchar('\n');
}

static tacpath_status answer_route(const find_subject *subject, const tacpath_field *field,
                                   tacpath_error *error)
{
    const tacpath_map *map = subject->loaded->map;
    const tacpath_point *cells = subject->request->cells;
    const size_t count = tacpath_field_first_blocked(field, cells, subject->request->count);
    const int64_t tick = subject->is_walked ? tacpath_map_get_time(map) : TACPATH_FROZEN;
    route_check check = {.legal_cells = count, .is_legal = count == subject->request->count};
    tacpath_status status =
        tacpath_field_sum_route(field, NULL, cells, count, tick, &check.cost, error);
    for (size_t i = 0; status == TACPATH_OK && tacpath_map_layer_name(map, i); i++) {
        check.layers[check.layer_count++] = tacpath_map_layer_name(map, i);
        status = tacpath_field_sum_route(field, check.layers[i], cells, count, tick, &check.sums[i],
                                         error);
    }
    if (status != TACPATH_OK)
        return status;

    if (subject->format == AS_JSON)
        print_route_json(&check);
    else if (subject->format == AS_CSV)
        print_route_csv(&check);
    else
        print_route_text(&check, field, cells);
    return check.is_legal ? TACPATH_OK : TACPATH_NO_PATH;
}

static tacpath_status answer_on(const find_subject *subject, tacpath_field *field,
                                tacpath_error *error)
{
    const find_request *request = subject->request;
    map_case query = subject->query;
    tacpath_status status = progress_prepare(field, NULL, error);
    if (status == TACPATH_OK)
        status = find_request_endpoints(request, field, subject->search_name, &query, error);
    if (status != TACPATH_OK)
        return status;
    if (request->question == FIND_SIGHT)
        return answer_sight(subject, query, error);
    if (request->question == FIND_GIVEN_ROUTE)
        return answer_route(subject, field, error);

    tacpath_search *search = tacpath_search_new(field, subject->search_name, error);
    status = search ? answer_within(subject, field, search, query, error) : error->status;
    tacpath_search_free(search);
    return find_explain_start(field, query.start, status, error);
}

cli_exit find_answer(const find_subject *subject)
{
    tacpath_error error;
    tacpath_field *field = tacpath_field_new(subject->loaded->map, subject->search_name, &error);
    const tacpath_status status = field ? answer_on(subject, field, &error) : error.status;
    tacpath_field_free(field);
    if (status < 0)
        return cli_fail_in(subject->loaded->path, &error);
    return status == TACPATH_OK ? CLI_DONE : CLI_NEGATIVE;
}
