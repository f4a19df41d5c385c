#include "cli/find_route.h"

#include <math.h>

#include "base/alloc.h"
#include "base/text.h"
#include "batch/trial.h"
#include "cli/advice.h"
#include "cli/find_drawing.h"
#include "cli/find_figures.h"
#include "cli/message.h"
#include "cli/progress.h"
#include "cli/walk_option.h"
#include "cli/write.h"
#include "formats/path.h"
#include "report/trace.h"

typedef struct finder {
    const find_subject *subject;
    const route_wishes *wishes;
    search_set set;
    trial trial; /* its first search or walk is the user's */
    char *settings;
    result_row row;
    tacpath_point end; /* of the route: the goal, or the cell nearest to it */
} finder;

static const tacpath_field *field_of(const finder *find)
{
    return find->set.fields[find->set.entries[0].field].field;
}

static tacpath_search *search_of(const finder *find)
{
    return find->trial.walks ? find->trial.walks[0].search : find->trial.searches[0];
}

static tacpath_status run_case(finder *find, const map_case *query, tacpath_error *error)
{
    result_row common = {.map = find->subject->loaded->path,
                         .source = find->subject->loaded->source,
                         .settings = find->settings};
    find->end = query->goal;
    return trial_run(&find->trial, &common, query, 1, &find->row, error);
}

/* Leaves the row as it is if the fault lies with the start or the cost limit. */
static tacpath_status run_to_nearest(finder *find, map_case query, tacpath_error *error)
{
    tacpath_point goal = query.goal;
    tacpath_status status =
        tacpath_field_nearest(field_of(find), query.start, goal, &query.goal, error);
    if (status != TACPATH_OK || (query.goal.x == goal.x && query.goal.y == goal.y))
        return status == TACPATH_ERROR_ARGUMENT ? TACPATH_OK : status;
    query.published = NAN;
    status = run_case(find, &query, error);
    find->row.goal = goal;
    if (status == TACPATH_OK && find->row.status == ROW_FOUND) {
        find->row.status = ROW_PARTIAL;
        snprintf(find->row.note, sizeof find->row.note, "the nearest reachable cell is %d,%d",
                 (int)query.goal.x, (int)query.goal.y);
    }
    return status;
}

/* TACPATH_NO_PATH, with its reason, if there is no goal or cover to search for. */
static tacpath_status search(finder *find, tacpath_error *error)
{
    const find_subject *subject = find->subject;
    const char *name = subject->search_name;
    const bool walks = subject->is_walked;
    find->set =
        (search_set){.map = subject->loaded->map, .prepare = progress_prepare, .is_walked = walks};
    tacpath_status status = search_set_build(&find->set, &name, 1, REFEREES_IF_NEEDED, error);
    if (status == TACPATH_OK)
        status = trial_open(&find->trial, &find->set, error);
    if (status != TACPATH_OK)
        return status;
    advise_on_searches(&find->set, &find->wishes->map_options->formulas, NULL);
    find->settings = walk_settings(find->wishes->map_options, walks);
    if (!find->settings)
        return tp_fail_memory(error);

    map_case query = subject->query;
    status = find_request_endpoints(subject->request, field_of(find), name, &query, error);
    find->row = row_new(query.start, query.start);
    if (status == TACPATH_OK)
        status = run_case(find, &query, error);
    if (status == TACPATH_OK && find->row.status != ROW_FOUND && find->row.status != ROW_STUCK &&
        find->wishes->nearest)
        status = run_to_nearest(find, query, error);
    return status;
}

/* NULL if there is none. */
static const tacpath_point *route_of(const finder *find, size_t *count)
{
    if (isnan(find->row.cost))
        return NULL;
    if (!find->trial.walks)
        return tacpath_search_route(search_of(find), count);
    *count = find->trial.walks[0].trail_count;
    return find->trial.walks[0].cells;
}

static picture_subject picture_of(const finder *find)
{
    return (picture_subject){
        .name = find->subject->loaded->path,
        .map = find->subject->loaded->map,
        .field = field_of(find),
        .search = search_of(find),
        .start = find->row.start,
        .goal = find->row.goal,
        .end = find->end,
        .step = find->wishes->step,
        .unit = find->trial.walks,
    };
}

static bool names_a(const char *path, const char *extension)
{
    return tp_same_word(path_extension(path), extension);
}

static tacpath_status write_image(const void *subject, FILE *stream, tacpath_error *error)
{
    const finder *find = subject;
    picture_subject picture = picture_of(find);
    return (names_a(find->wishes->image, ".gif") ? picture_write_gif
                                                 : picture_write_svg)(&picture, stream, error);
}

static tacpath_status write_trace(const void *subject, FILE *stream, tacpath_error *error)
{
    const finder *find = subject;
    return (names_a(find->wishes->trace, ".json") ? trace_write_posthoc : trace_write)(
        search_of(find), find->row.start, find->end, stream, error);
}

static tacpath_status write_row(const void *row, FILE *stream, tacpath_error *error)
{
    (void)error;
    row_write_csv_header(stream);
    row_write_csv(stream, row);
    return TACPATH_OK;
}

static bool save(const finder *find, const char *path, cli_writer writer)
{
    return !path || cli_write(path, writer, find, NULL);
}

static bool print(const finder *find)
{
    const find_format format = find->subject->format;
    if (format == AS_CSV)
        return cli_write("-", write_row, &find->row, NULL);
    if (format == AS_JSON) {
        size_t count = 0;
        const tacpath_point *route = route_of(find, &count);
        const tacpath_point *line =
            find->row.corners > 0 ? tacpath_search_line(search_of(find), NULL, NULL) : NULL;
        row_write_json(stdout, &find->row, line, route, count);
    } else if (find->row.status != ROW_INVALID) {
        picture_subject picture = picture_of(find);
        tacpath_error error;
        if (find_draw(&picture, terminal_of(stdout), &error) != TACPATH_OK) {
            cli_fail_in(find->subject->loaded->path, &error);
            return false;
        }
        find_print_figures(&find->row);
    }
    return true;
}

/* There is nothing to draw, but a script still gets its row. */
static cli_exit report_no_goal(finder *find, const tacpath_error *reason)
{
    result_row *row = &find->row;
    row->map = find->subject->loaded->path;
    row->settings = find->settings;
    row->search = find->set.entries[0].name;
    row->status = ROW_NO_PATH;
    tp_safe_text(row->note, sizeof row->note, reason->message);
    cli_note("%s: %s", row->map, row->note);
    return find->subject->format == AS_TEXT || print(find) ? CLI_NEGATIVE : CLI_FAILED;
}

/* The option that would mend an endpoint on a wall, as the end of its message. */
static const char *remedy(const finder *find)
{
    if (tacpath_field_first_blocked(field_of(find), &find->row.start, 1) == 0)
        return FIND_START_REMEDY;
    const bool nearest_helps =
        tacpath_field_first_blocked(field_of(find), &find->row.goal, 1) == 0 &&
        !find->wishes->nearest;
    return nearest_helps ? "; --nearest gets as close as it can" : "";
}

static cli_exit answer(finder *find)
{
    const char *path = find->subject->loaded->path;
    const route_wishes *wishes = find->wishes;
    tacpath_error error;
    const tacpath_status status = search(find, &error);
    if (status == TACPATH_NO_PATH)
        return report_no_goal(find, &error);
    if (status != TACPATH_OK)
        return cli_fail_in(path, &error);
    if (!wishes->takes_stdout && !print(find))
        return CLI_FAILED;
    if (find->row.status == ROW_INVALID)
        return cli_fail("%s: %s%s", path, find->row.note, remedy(find));
    if (!save(find, wishes->image, write_image) || !save(find, wishes->trace, write_trace))
        return CLI_FAILED;
    return find->row.status == ROW_FOUND ? CLI_DONE : CLI_NEGATIVE;
}

cli_exit find_route(const find_subject *subject, const route_wishes *wishes)
{
    finder find = {.subject = subject, .wishes = wishes};
    const cli_exit status = answer(&find);
    tp_free(find.settings);
    trial_close(&find.trial);
    search_set_free(&find.set);
    return status;
}
