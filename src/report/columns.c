#include "report/columns.h"

#define AT(member) offsetof(result_row, member)

const result_column result_columns[COLUMN_COUNT] = {
    [COLUMN_MAP] = {"map", AT(map), CONTENT_PATH, USE_ALWAYS},
    [COLUMN_CASE] = {"case", AT(case_number), CONTENT_INDEX, USE_ALWAYS},
    [COLUMN_BUCKET] = {"bucket", AT(bucket), CONTENT_INDEX, USE_IF_PRESENT},
    [COLUMN_SEARCH] = {"search", AT(search), CONTENT_TEXT, USE_ALWAYS},
    [COLUMN_START_X] = {"start_x", AT(start.x), CONTENT_COORDINATE, USE_IF_PRESENT},
    [COLUMN_START_Y] = {"start_y", AT(start.y), CONTENT_COORDINATE, USE_IF_PRESENT},
    [COLUMN_GOAL_X] = {"goal_x", AT(goal.x), CONTENT_COORDINATE, USE_IF_PRESENT},
    [COLUMN_GOAL_Y] = {"goal_y", AT(goal.y), CONTENT_COORDINATE, USE_IF_PRESENT},
    [COLUMN_STATUS] = {"status", AT(status), CONTENT_STATUS, USE_ALWAYS},
    [COLUMN_COST] = {"cost", AT(cost), CONTENT_COST, USE_IF_PRESENT},
    [COLUMN_BEST_COST] = {"best_cost", AT(best_cost), CONTENT_COST, USE_IF_PRESENT},
    [COLUMN_PUBLISHED] = {"published", AT(published), CONTENT_COST, USE_NEVER},
    [COLUMN_BOUND] = {"bound", AT(bound), CONTENT_BOUND, USE_NEVER},
    [COLUMN_STEPS] = {"steps", AT(steps), CONTENT_COUNT, USE_NEVER},
    [COLUMN_LENGTH] = {"length", AT(length), CONTENT_COST, USE_IF_PRESENT},
    [COLUMN_EXPOSURE] = {"exposure", AT(exposure), CONTENT_COUNT, USE_IF_PRESENT},
    [COLUMN_EXPANDED] = {"expanded", AT(expanded), CONTENT_COUNT, USE_ALWAYS},
    [COLUMN_REOPENED] = {"reopened", AT(reopened), CONTENT_COUNT, USE_IF_PRESENT},
    [COLUMN_GENERATED] = {"generated", AT(generated), CONTENT_COUNT, USE_NEVER},
    [COLUMN_TIME] = {"time_us", AT(time_us), CONTENT_TIME, USE_IF_PRESENT},
    [COLUMN_PREPARE] = {"prepare_us", AT(prepare_us), CONTENT_TIME, USE_IF_PRESENT},
    [COLUMN_NOTE] = {"note", AT(note), CONTENT_NOTE, USE_NEVER},
    [COLUMN_SOURCE] = {"source", AT(source), CONTENT_PATH, USE_IF_PRESENT},
    [COLUMN_SETTINGS] = {"settings", AT(settings), CONTENT_WORDS, USE_IF_PRESENT},
    [COLUMN_LABEL] = {"label", AT(label), CONTENT_TEXT, USE_IF_PRESENT},
    [COLUMN_VERSION] = {"version", 0, CONTENT_VERSION, USE_NEVER},
    [COLUMN_DANGER] = {"danger", AT(danger), CONTENT_COST, USE_IF_PRESENT},
    [COLUMN_MAP_COST] = {"map_cost", AT(map_cost), CONTENT_COST, USE_IF_PRESENT},
    [COLUMN_WAITS] = {"waits", AT(waits), CONTENT_COUNT, USE_IF_PRESENT},
    [COLUMN_REPLANS] = {"replans", AT(replans), CONTENT_COUNT, USE_IF_PRESENT},
    [COLUMN_CORNERS] = {"corners", AT(corners), CONTENT_COUNT, USE_NEVER},
    [COLUMN_LINE_LENGTH] = {"line_length", AT(line_length), CONTENT_COST, USE_NEVER},
    [COLUMN_LINE_COST] = {"line_cost", AT(line_cost), CONTENT_COST, USE_NEVER},
    [COLUMN_SHARD] = {"shard", AT(shard), CONTENT_TEXT, USE_IF_PRESENT},
};

const char *row_status_name(row_status status)
{
    static const char *const names[] = {
        [ROW_FOUND] = "found", [ROW_NO_PATH] = "no-path", [ROW_PARTIAL] = "partial",
        [ROW_STUCK] = "stuck", [ROW_INVALID] = "invalid",
    };
    return names[status];
}
