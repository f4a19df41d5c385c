/* Reading and writing scenes. */
#include "base/array.h"
#include "base/random.h"
#include "map/scenes.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static tacpath_map *load_fixture(const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/tests/map/%s", getenv("SOURCE_DIR"), name);
    tacpath_error error;
    tacpath_map *map = tacpath_map_load(path, NULL, &error);
    if (!map)
        fail_msg("%s:%d: %s", path, error.line, error.message);
    return map;
}

static void version_1_opens_for_good(void **state)
{
    (void)state;
    tacpath_map *map = load_fixture("version-1-tiles.tac");
    assert_ok(tacpath_map_set_text(map, TACPATH_TEXT_COMMENTS, "", NULL));
    assert_scene(map, "tacpath 1\ntitle Ambush at the ford: 여울목\ndiagonals corner\n"
                      "tile . 5 open ground\ntile G floor gate\ntile W none\ntile f 18 forest\n"
                      "tile r -0.5\ntile ~ wall river\nhug 9 6 0.5\n"
                      "weight threat 2\nweight influence 0.25\nnormalize on\nsight off\n"
                      "threat 6,0 25.5 4\nthreat 4,1 40 8\nthreat 0,2 10 8\n"
                      "case 0,0 8,2\ncase 8,0 0,0\nsearch astar:tactical1:influence=0\n"
                      "map\nG...~...S\n..ff#.@OT\n.rrrrrrr.\nlayer influence\n"
                      "0 0 0 0 0 0 0 0 0\n0 1 2 3 4 3 2 1 0\n0 0 -1.5 0.1 0.001 0 0 0 0\n");
    double values[6];
    assert_ok(tacpath_map_get_layer(map, "terrain", (tacpath_area){1, 1, 2, 2}, values, NULL));
    assert_true(values[0] == 5 && values[1] == 18 && values[2] == -0.5);
    assert_true(tacpath_map_is_wall(map, (tacpath_point){4, 0}));
    tacpath_map_free(map);

    map = load_fixture("version-1-terrain.tac");
    assert_ok(tacpath_map_get_layer(map, "terrain", tacpath_map_area(map), values, NULL));
    assert_memory_equal(values, ((double[]){0, 0, 2.5, -0.5, 100, 0}), sizeof values);
    assert_true(tacpath_map_is_wall(map, (tacpath_point){2, 1}));
    tacpath_map_free(map);
}

static void scenes_may_be_typed_loosely(void **state)
{
    (void)state;
    tacpath_map *map = read_scene("\xef\xbb\xbf\r\n TacPath\t1 \r\n\r\n  Title  A ford \r\n"
                                  "WEIGHT Danger 2\r\ncase 0, 0  1,0\r\nDiagonals NONE\r\nMap \r\n"
                                  ".#\t \r\n\r\nLayer DANGER\r\n 1\t2 ");
    assert_scene(map, "tacpath 1\ntitle A ford\ndiagonals none\nweight danger 2\ncase 0,0 1,0\n"
                      "map\n.#\nlayer danger\n1 2\n");
    tacpath_map_free(map);
}

static void awkward_scenes_are_written_as_they_were_read(void **state)
{
    (void)state;
    const char *const scenes[] = {
        "tacpath 1\n#\n##  spaced \t\n#map\ntitle # \033[1m map\nmap\n#\n",
        ("tacpath 1\ntile a 1\ntile e 2\ntile l 3\ntile r 4\ntile y 5\nmap\nlayer\nlayer\n"
         "layer layer\n1 2 3 4 5\n6 7 8 9 10\nlayer map\n0 0 0 0 0\n0 0 0 0 0\n"),
        "tacpath 1\ntile # 0 wall\ntile . none\ntile T floor\ncase -1,2147483647 0,0\nmap\n#T\n",
        "tacpath 1\nterrain\n# #\n# 0.30000000000000004\n",
    };
    for (size_t i = 0; i < TP_COUNT(scenes); i++) {
        tacpath_map *map = read_scene(scenes[i]);
        assert_scene(map, scenes[i]);
        tacpath_map_free(map);
    }
}

static void every_tile_and_every_bit_of_a_number_survive(void **state)
{
    (void)state;
    enum { WIDTH = '~' - ' ', HEIGHT = 20, CELLS = WIDTH * HEIGHT };
    tacpath_map *map = tacpath_map_new(WIDTH, HEIGHT, NULL);
    const tacpath_area all = tacpath_map_area(map);
    static char tiles[CELLS], tiles_read[CELLS];
    static double values[CELLS], values_read[CELLS];
    tp_random random = {1};
    for (int i = 0; i < CELLS; i++) {
        tiles[i] = (char)('!' + i % WIDTH);
        values[i] = ldexp((double)tp_random_next(&random), -25 - i % 100) * (i % 2 ? -1 : 1);
        assert_ok(
            tacpath_map_set_legend(map, tiles[i], TACPATH_TILE_TERRAIN, i / 7.0, "a b", NULL));
    }
    assert_ok(tacpath_map_set_tiles(map, all, tiles, NULL));
    assert_ok(tacpath_map_set_layer(map, "noise", all, values, NULL));
    assert_ok(tacpath_map_set_text(map, TACPATH_TEXT_COMMENTS, "one\n\ntwo", NULL));

    char *text = write_scene(map);
    tacpath_map *copy = read_scene(text);
    assert_scene(copy, text);
    assert_ok(tacpath_map_get_tiles(copy, all, tiles_read, NULL));
    assert_memory_equal(tiles_read, tiles, sizeof tiles);
    assert_ok(tacpath_map_get_layer(copy, "noise", all, values_read, NULL));
    assert_memory_equal(values_read, values, sizeof values);
    assert_string_equal(tacpath_map_get_text(copy, TACPATH_TEXT_COMMENTS), "one\n\ntwo\n");
    free(text);
    tacpath_map_free(copy);
    tacpath_map_free(map);
}

static void overrides_come_after_the_header(void **state)
{
    (void)state;
    const char *scene = "tacpath 1\ntile f 18 forest\nhug 9\nweight hug 2\nmap\nfA\n";
    tacpath_error error;
    tacpath_map *map = try_scene(scene, "tile f 3\ntile A wall\nhug\nweight HUG 4", &error);
    assert_scene(map, "tacpath 1\ntile A wall\ntile f 3 forest\nweight hug 4\nmap\nfA\n");
    tacpath_map_free(map);
    assert_null(try_scene(scene, "\ntile A x", &error));
    assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, "not 'x'");
    assert_null(try_scene(scene, "tile A 1\nthreat 5,5", &error));
    assert_error(&error, TACPATH_ERROR_ARGUMENT, 0, "off the 2x1 map");
}

static void malformed_scenes_name_the_line_and_the_cause(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int32_t line;
        const char *words;
    } faults[] = {
        {"\n \n", 0, "empty"},
        {"map\n.\n", 1, "starts with 'tacpath 1'"},
        {"tacpath\nmap\n.\n", 1, "version is missing"},
        {"tacpath 3\nmap\n.\n", 1, "version 3, which is newer"},
        {"tacpath 1\ntitle A\n", 2, "no grid"},
        {"tacpath 1\nmap\n", 2, "no rows"},
        {"tacpath 1\n...\n", 2, "unknown keyword '...'"},
        {"tacpath 1\ntitle caf\xe9\nmap\n.\n", 2, "not UTF-8"},
        {"tacpath 1\ndiagonals yes\nmap\n.\n", 2, "none, clear, corner or always, not 'yes'"},
        {"tacpath 1\nsight off # why\nmap\n.\n", 2, "a comment needs its own line"},
        {"tacpath 1\nnormalize\nmap\n.\n", 2, "on or off"},
        {"tacpath 1\ntile é 5\nmap\n.\n", 2, "ASCII"},
        {"tacpath 1\ntile f 1,5\nmap\n.\n", 2, "not '1,5'"},
        {"tacpath 1\ntile f -1\nmap\n.\n", 2, "above -1"},
        {"tacpath 1\nhug 9,6,3\nmap\n.\n", 2, "spaces between numbers"},
        {"tacpath 1\nweight threats 2\nmap\n.\n", 2, "the map has terrain, hug, threat"},
        {"tacpath 1\nweight hug -2\nmap\n.\n", 2, "0 or more"},
        {"tacpath 1\n\nthreat 1,0\nmap\n.\n", 3, "1,0 is off the 1x1 map"},
        {"tacpath 1\nthreat 0,0 40 2.5\nmap\n.\n", 2, "whole number"},
        {"tacpath 1\ncase 0,0\nmap\n.\n", 2, "goal is missing"},
        {"tacpath 1\ncase 0,0 4294967296,0\nmap\n.\n", 2, "X,Y"},
        {"tacpath 1\nmap\n..\n.\n", 4, "1 cells, but the map is 2 wide"},
        {"tacpath 1\nmap\n..\n.t\n", 4, "'t' at 1,1: give it a meaning with --tile"},
        {"tacpath 1\nmap\n.█\n", 3, "U+2588"},
        {"tacpath 1\nmap\n..\n# note\n", 4, "comments are for the header"},
        {"tacpath 1\ntile f 1\nterrain\n0\n", 3, "has no tiles"},
        {"tacpath 1\nterrain\n0 1\n0 x\n", 4, "not 'x'"},
        {"tacpath 1\nterrain\n0 1\n0 1 2\n", 4, "3 cells"},
        {"tacpath 1\nmap\n.\n.\nlayer a\n1\n", 6, "after 1 of the map's 2 rows"},
        {"tacpath 1\nmap\n.\nlayer a\n1\n2\n", 6, "more rows"},
        {"tacpath 1\nmap\n.\nlayer a\n1 2\n", 5, "2 numbers"},
        {"tacpath 1\nmap\n.\nlayer a\nnan\n", 5, "not 'nan'"},
        {"tacpath 1\nmap\n.\nlayer a\n1\nlayer A\n1\n", 6, "already has"},
        {"tacpath 1\nmap\n.\nlayer bound\n1\n", 4, "cannot name a layer"},
    };
    for (size_t i = 0; i < TP_COUNT(faults); i++) {
        tacpath_error error;
        assert_null(try_scene(faults[i].text, NULL, &error));
        assert_error(&error, TACPATH_ERROR_FORMAT, faults[i].line, faults[i].words);
        assert_null(try_scene(faults[i].text, NULL, NULL));
    }
}

static void endless_scenes_meet_a_limit(void **state)
{
    (void)state;
    static const struct {
        const char *head, *body;
        int32_t line;
        const char *words;
    } inputs[] = {
        {"tacpath 1\n", "# 4567890123456\n", 69907, "1 MiB"},
        {"tacpath 1\n", "hug\n", 2500001, "2500000 lines"},
        {"tacpath 1\n", "title Sixty-four bytes make up this line, counting its newline.\n",
         1048577, "64 MiB"},
        {"tacpath 1\n", "threat 0,0\n", 65537, "65535"},
        {"tacpath 1\n", "case 0,0 0,0\n", 1000002, "1000000"},
        {"tacpath 1\nmap\n", ".\n", 65538, "65,535"},
        {"tacpath 1\nterrain\n", "1\n", 65538, "65,535"},
        {"tacpath 1\nmap\n.\n", "\n", 100004, "blank lines"},
        {"tacpath 1\nthreat 0,0 1 1025\n", "\n", 2, "1024"},
        {"tacpath 1\ntile f 1e13\n", "\n", 2, "1e12"},
    };
    for (size_t i = 0; i < TP_COUNT(inputs); i++) {
        struct endless_input input = {inputs[i].head, inputs[i].body, 0};
        tacpath_error error;
        assert_null(tacpath_map_read(read_endless, &input, NULL, &error));
        assert_error(&error, TACPATH_ERROR_LIMIT, inputs[i].line, inputs[i].words);
    }
}

static bool write_to_full_disk(void *calls, const void *bytes, size_t size)
{
    (void)bytes, (void)size;
    ++*(int *)calls;
    errno = ENOSPC;
    return false;
}

static void the_system_is_quoted_when_it_fails(void **state)
{
    (void)state;
    tacpath_error error;
    assert_null(tacpath_map_load("no such file.tac", NULL, &error));
    assert_error(&error, TACPATH_ERROR_IO, 0, strerror(ENOENT));
    tacpath_map *map = tacpath_map_new(300, 300, NULL);
    int calls = 0;
    tacpath_map_write(map, write_to_full_disk, &calls, &error);
    assert_error(&error, TACPATH_ERROR_IO, 0, strerror(ENOSPC));
    assert_int_equal(calls, 1);
    tacpath_map_free(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens_for_good),
        cmocka_unit_test(scenes_may_be_typed_loosely),
        cmocka_unit_test(awkward_scenes_are_written_as_they_were_read),
        cmocka_unit_test(every_tile_and_every_bit_of_a_number_survive),
        cmocka_unit_test(overrides_come_after_the_header),
        cmocka_unit_test(malformed_scenes_name_the_line_and_the_cause),
        cmocka_unit_test(endless_scenes_meet_a_limit),
        cmocka_unit_test(the_system_is_quoted_when_it_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
