/* Moving AI maps and scenarios. */
#include "base/array.h"
#include "base/lines.h"
#include "base/text.h"
#include "map/scenes.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

struct fault {
    const char *text;
    tacpath_status status;
    int32_t line;
    const char *words;
};

static void tiles_come_in_either_case(void **state)
{
    (void)state;
    tacpath_map *map = read_scene("Type Octile\r\nwidth 6\r\nheight 2\r\nmap\r\n.GS@OT\r\nWgstow");
    assert_scene(map, "tacpath 1\nmap\n.GS@OT\nWGSTOW\n");
    tacpath_map_free(map);
}

static void other_tiles_need_a_meaning(void **state)
{
    (void)state;
    const char *text = "type octile\nheight 2\nwidth 5\nmap\nAABAA\nAaAAA\n";
    tacpath_error error;
    assert_null(try_scene(text, NULL, &error));
    assert_error(&error, TACPATH_ERROR_FORMAT, 5, "--tile A=");
    tacpath_map *map = try_scene(text, "tile A 0\ntile B 4", NULL);
    assert_scene(map, "tacpath 1\ntile A 0\ntile B 4\nmap\nAABAA\nAAAAA\n");
    tacpath_map_free(map);
}

static void malformed_maps_name_the_line_and_the_cause(void **state)
{
    (void)state;
    static const struct fault faults[] = {
        {"type hex\n", TACPATH_ERROR_FORMAT, 1, "octile"},
        {"type octile\nheight 1\n", TACPATH_ERROR_FORMAT, 2, "ends before"},
        {"type octile\nheight 1\nmap\n.\n", TACPATH_ERROR_FORMAT, 3, "'width N'"},
        {"type octile\nheight 1\nheight 1\n", TACPATH_ERROR_FORMAT, 3, "twice"},
        {"type octile\nheight 0\n", TACPATH_ERROR_FORMAT, 2, "1 or more"},
        {"type octile\nheight 1\nwidth 1\n.\n", TACPATH_ERROR_FORMAT, 4, "'map'"},
        {"type octile\nheight 1\nwidth 2\nmap\n.\n", TACPATH_ERROR_FORMAT, 5, "2 wide"},
        {"type octile\nheight 2\nwidth 1\nmap\n.\n", TACPATH_ERROR_FORMAT, 5, "height of 2"},
        {"type octile\nheight 1\nwidth 1\nmap\n.\n.\n", TACPATH_ERROR_FORMAT, 6, "more rows"},
        {"type octile\nheight 99999999999999999999\n", TACPATH_ERROR_LIMIT, 2, "65535"},
        {"type octile\nheight 65535\nwidth 65535\nmap\n", TACPATH_ERROR_LIMIT, 3, "67,108,864"},
    };
    for (size_t i = 0; i < TP_COUNT(faults); i++) {
        tacpath_error error;
        assert_null(try_scene(faults[i].text, NULL, &error));
        assert_error(&error, faults[i].status, faults[i].line, faults[i].words);
    }
}

enum { LISTING_SIZE = 200 };

static tacpath_status list_row(void *context, const tacpath_scenario_row *row, tacpath_error *error)
{
    assert_non_null(error);
    char *listing = context;
    snprintf(listing + strlen(listing), LISTING_SIZE - strlen(listing),
             "%d: %d [%s] %dx%d %d,%d %d,%d %g\n", row->line, row->bucket, row->map, row->map_width,
             row->map_height, row->start.x, row->start.y, row->goal.x, row->goal.y, row->length);
    return row->bucket == 99 ? TACPATH_IN_PROGRESS : TACPATH_OK;
}

static void scenarios_are_read_until_the_visitor_stops(void **state)
{
    (void)state;
    tp_span text = tp_span_of("Version 1.0\r\n\r\n3\tmy maps/a 2.map\t9\t8\t1\t2\t3\t4\t2.5\t\r\n"
                              " 99  b 2.map 9 8 0 -1 0 0 0\r\nnever read");
    char listing[LISTING_SIZE] = "";
    assert_int_equal(tacpath_scenario_read(tp_read_span, &text, list_row, listing, NULL),
                     TACPATH_IN_PROGRESS);
    assert_string_equal(listing, "3: 3 [my maps/a 2.map] 9x8 1,2 3,4 2.5\n"
                                 "4: 99 [b 2.map] 9x8 0,-1 0,0 0\n");
}

static tacpath_status count_row(void *count, const tacpath_scenario_row *row, tacpath_error *error)
{
    (void)row, (void)error;
    ++*(size_t *)count;
    return TACPATH_OK;
}

static void malformed_scenarios_name_the_line_and_the_cause(void **state)
{
    (void)state;
    static const struct fault faults[] = {
        {"", TACPATH_ERROR_FORMAT, 0, "empty"},
        {"0 a.map 9 9 1 1 2 2 1\n", TACPATH_ERROR_FORMAT, 1, "starts with 'version 1'"},
        {"version 2\n", TACPATH_ERROR_FORMAT, 1, "not '2'"},
        {"version 1\n0 a.map 9 9 1 1 2 2\n", TACPATH_ERROR_FORMAT, 2, "9 columns"},
        {"version 1\n0\ta.map\t9\t9\t1\t1\t2\t2\t1\t7\n", TACPATH_ERROR_FORMAT, 2, "9 columns"},
        {"version 1\n0 a.map 9 9 1 1 2 2 1 7\n", TACPATH_ERROR_FORMAT, 2, "9 columns"},
        {"version 1\n0\ta 2\t9\t9\t1\t1\t2\t2\n", TACPATH_ERROR_FORMAT, 2, "9 columns"},
        {"version 1\n0 a.map 9 9 1 1.5 2 2 1\n", TACPATH_ERROR_FORMAT, 2, "the start's y"},
        {"version 1\n0 a.map 9 9 1 1 2 2 1,414.2\n", TACPATH_ERROR_FORMAT, 2, "the length"},
        {"version 1\n0 a.map 9 9 1 1 2 2 -1\n", TACPATH_ERROR_FORMAT, 2, "length must be 0 or"},
        {"version 1\n-1 a.map 9 9 1 1 2 2 1\n", TACPATH_ERROR_FORMAT, 2, "bucket must be 0 or"},
    };
    size_t count = 0;
    tacpath_error error;
    for (size_t i = 0; i < TP_COUNT(faults); i++) {
        tp_span text = tp_span_of(faults[i].text);
        assert_int_equal(tacpath_scenario_read(tp_read_span, &text, count_row, &count, &error),
                         faults[i].status);
        assert_error(&error, faults[i].status, faults[i].line, faults[i].words);
    }
    struct endless_input input = {"version 1\n", "0 a 1 1 0 0 0 0 0\n", 0};
    tacpath_scenario_read(read_endless, &input, count_row, &count, &error);
    assert_error(&error, TACPATH_ERROR_LIMIT, 1000002, "1000000");
    assert_int_equal(count, 1000000);
}

static void the_public_benchmarks_open(void **state)
{
    (void)state;
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/movingai/*/*", getenv("TEST_DATA"));
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0)
        skip();
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        tacpath_error error = {0};
        size_t count = 0;
        if (strcmp(strrchr(path, '.'), ".scen") == 0) {
            FILE *stream = fopen(path, "rb");
            assert_non_null(stream);
            tacpath_scenario_read(tp_read_stream, stream, count_row, &count, &error);
            fclose(stream);
            assert_true(count > 0);
        } else {
            tacpath_map_free(tacpath_map_load(path, NULL, &error));
        }
        assert_string_equal(error.message, "");
    }
    globfree(&found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_come_in_either_case),
        cmocka_unit_test(other_tiles_need_a_meaning),
        cmocka_unit_test(malformed_maps_name_the_line_and_the_cause),
        cmocka_unit_test(scenarios_are_read_until_the_visitor_stops),
        cmocka_unit_test(malformed_scenarios_name_the_line_and_the_cause),
        cmocka_unit_test(the_public_benchmarks_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
