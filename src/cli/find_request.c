#include "cli/find_request.h"

#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/number.h"
#include "base/text.h"
#include "cli/message.h"

static const cli_option options[] = {FIND_REQUEST_OPTIONS};
enum { FROM_NEAREST = TP_COUNT(options) - 1 };

/* So that a list from JSON or Python can be pasted as it is. */
static const char between_cells[] = " \t\r\n,;[]()";
static const char blanks[] = " \t\r\n";

static bool read_coordinate(const char **text, int32_t *coordinate)
{
    const size_t length = strcspn(*text, between_cells);
    int64_t value = 0;
    if (!tp_parse_integer(*text, length, &value) || value < -INT32_MAX || value > INT32_MAX)
        return false;
    *coordinate = (int32_t)value;
    *text += length + strspn(*text + length, blanks);
    return true;
}

static bool read_cell(const char **text, tacpath_point *cell)
{
    if (!read_coordinate(text, &cell->x) || **text != ',')
        return false;
    *text += 1 + strspn(*text + 1, blanks);
    return read_coordinate(text, &cell->y);
}

static bool add_cells(find_request *request, const char *text)
{
    do {
        const tp_span rest = tp_span_of(text += strspn(text, between_cells));
        tacpath_point *cells =
            tp_reserve(request->cells, &request->capacity, request->count + 1, sizeof *cells);
        if (!cells) {
            cli_fail("out of memory");
            return false;
        }
        request->cells = cells;
        if (!read_cell(&text, &cells[request->count++])) {
            cli_fail("--%s takes cells as X,Y, such as 0,12, not '%.*s'", request->option,
                     TP_QUOTE(rest));
            return false;
        }
    } while (text[strspn(text, between_cells)]);
    return true;
}

static bool read_values(const cli_arguments *arguments, size_t option, find_request *request)
{
    if (request->question == FIND_WITHIN) {
        const tp_span cost = tp_trim(tp_span_of(cli_value(arguments, option)));
        if (tp_parse_number(cost.text, cost.length, &request->within) && request->within >= 0)
            return true;
        cli_fail("--within takes a cost from 0 up, such as 12.5, not '%.*s'", TP_QUOTE(cost));
        return false;
    }
    const bool takes_cells =
        request->question == FIND_TO_ANY || request->question == FIND_GIVEN_ROUTE;
    const char *text = NULL;
    for (size_t i = 0; takes_cells && (text = cli_nth_value(arguments, option, i)); i++)
        if (!add_cells(request, text))
            return false;
    return true;
}

static bool check_endpoints(const find_request *request, const map_options *map)
{
    const find_question question = request->question;
    if (question == FIND_GIVEN_ROUTE && (map->has_from || map->has_to || request->from_nearest))
        cli_fail("--route gives its own start and goal");
    else if ((question == FIND_TO_ANY || question == FIND_TO_COVER) && map->has_to)
        cli_fail("--%s finds the goal, so leave out --to X,Y", request->option);
    else
        return true;
    return false;
}

bool find_request_read(const cli_arguments *arguments, find_request *request)
{
    const size_t first = arguments->command->option_count - TP_COUNT(options);
    *request = (find_request){.question = FIND_TO_GOAL,
                              .from_nearest = cli_value(arguments, first + FROM_NEAREST) != NULL,
                              .has_goal = arguments->map_options->has_to};
    for (find_question question = 0; question < FIND_TO_GOAL; question++) {
        if (!cli_value(arguments, first + question))
            continue;
        const char *name = question == FIND_TO_COVER ? "to cover" : options[question].name;
        if (request->option) {
            cli_fail("--%s and --%s are two questions; ask one at a time", request->option, name);
            return false;
        }
        request->question = question;
        request->option = name;
        if (!read_values(arguments, first + question, request))
            return false;
    }
    return check_endpoints(request, arguments->map_options);
}

void find_request_free(find_request *request)
{
    tp_free(request->cells);
}

tacpath_status find_request_load(const find_request *request, const cli_arguments *arguments,
                                 loaded_map *loaded, load_failure *failure)
{
    /* An endpoint that is of no use is given as 0,0, which every map has. */
    map_options map = *arguments->map_options;
    map.has_from |= request->question == FIND_GIVEN_ROUTE;
    map.has_to |= request->question != FIND_TO_GOAL && request->question != FIND_SIGHT;
    return load_map(arguments->operands[0], &map, loaded, failure);
}

static tacpath_status leave_wall(const tacpath_field *field, map_case *query, tacpath_error *error)
{
    const tacpath_point given = query->start;
    const tacpath_status status =
        tacpath_field_nearest_walkable(field, given, &query->start, error);
    if (status == TACPATH_NO_PATH)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "the map has no free cell to start at");
    if (query->start.x != given.x || query->start.y != given.y) {
        query->published = NAN;
        cli_note("starting at %d,%d, the free cell nearest to %d,%d", (int)query->start.x,
                 (int)query->start.y, (int)given.x, (int)given.y);
    }
    return status;
}

static tacpath_status find_goal(const find_request *request, tacpath_search *search,
                                map_case *query, tacpath_error *error)
{
    const bool is_cover = request->question == FIND_TO_COVER;
    tacpath_status status =
        is_cover
            ? tacpath_search_start_cover(search, query->start, error)
            : tacpath_search_start_any(search, query->start, request->cells, request->count, error);
    if (status == TACPATH_OK)
        status = tacpath_search_advance(search, TACPATH_UNLIMITED, error);
    size_t count = 0;
    const tacpath_point *route = tacpath_search_route(search, &count);
    if (route)
        query->goal = route[count - 1];
    else if (status == TACPATH_NO_PATH)
        tp_fail(error, status, "no path leads from %d,%d to %s", (int)query->start.x,
                (int)query->start.y, is_cover ? "a cell that no threat sees" : "any of the goals");
    return status;
}

tacpath_status find_request_endpoints(const find_request *request, const tacpath_field *field,
                                      const char *search_name, map_case *query,
                                      tacpath_error *error)
{
    tacpath_status status = request->from_nearest ? leave_wall(field, query, error) : TACPATH_OK;
    if (status != TACPATH_OK ||
        (request->question != FIND_TO_ANY && request->question != FIND_TO_COVER))
        return status;
    tacpath_search *search = tacpath_search_new(field, search_name, error);
    status = search ? find_goal(request, search, query, error) : error->status;
    tacpath_search_free(search);
    return find_explain_start(field, query->start, status, error);
}

tacpath_status find_explain_start(const tacpath_field *field, tacpath_point start,
                                  tacpath_status status, tacpath_error *error)
{
    if (status != TACPATH_ERROR_ARGUMENT || tacpath_field_first_blocked(field, &start, 1) > 0)
        return status;
    const tacpath_error cause = *error;
    return tp_fail(error, status, "%s" FIND_START_REMEDY, cause.message);
}
