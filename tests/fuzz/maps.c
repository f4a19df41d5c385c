/* The readers of maps. Whatever one accepts must be saved as a scene that reads back the same. */
#include "fuzz/targets.h"

#include "base/alloc.h"
#include "base/lines.h"
#include "formats/loader.h"
#include "formats/occupancy.h"
#include "formats/scenario.h"
#include "formats/store.h"

enum { MOST_CELLS_TO_SAVE = 4096 };

static bool keep_bytes(void *store, const void *bytes, size_t size)
{
    store_append(store, bytes, size);
    return true;
}

static row_store scene_of(const tacpath_map *map)
{
    row_store text = {0};
    REQUIRE(tacpath_map_write(map, keep_bytes, &text, NULL) == TACPATH_OK && !text.lost);
    return text;
}

static void require_round_trip(const tacpath_map *map)
{
    const tacpath_area area = tacpath_map_area(map);
    if (area.width * area.height > MOST_CELLS_TO_SAVE)
        return;
    const row_store first = scene_of(map);
    tp_span unread = {first.bytes, first.size};
    tacpath_map *copy = tacpath_map_read(tp_read_span, &unread, NULL, NULL);
    REQUIRE(copy != NULL);
    const row_store second = scene_of(copy);
    REQUIRE(first.size == second.size && memcmp(first.bytes, second.bytes, first.size) == 0);
    tacpath_map_free(copy);
    tp_free(first.bytes);
    tp_free(second.bytes);
}

static void finish(loader *job, tacpath_status status)
{
    require_sound_outcome(status, job->error);
    if (status == TACPATH_OK)
        require_round_trip(job->loaded->map);
    loaded_map_free(job->loaded);
}

/* `option` may be NULL. Standard input has no files beside it to look for. */
static void read_as(tp_span bytes, map_format format, const char *option, const char *value)
{
    map_options options = {0};
    REQUIRE(!option || map_options_parse(&options, option, value, NULL) == TACPATH_OK);
    loaded_map loaded = {0};
    tacpath_error error = {0};
    loader job = {.options = &options, .loaded = &loaded, .error = &error};
    input_file in = input_of_span("-", bytes);
    if (!option)
        REQUIRE(detect_format(&in, 0)->description != NULL);
    finish(&job, read_map(&job, &in, format_entry_of(format)));
    map_options_free(&options);
}

void fuzz_scene(tp_span bytes)
{
    read_as(bytes, FORMAT_SCENE, NULL, NULL);
}

void fuzz_movingai(tp_span bytes)
{
    read_as(bytes, FORMAT_MOVINGAI, "tile", "A=4");
}

void fuzz_grid(tp_span bytes)
{
    read_as(bytes, FORMAT_GRID, NULL, NULL);
    read_as(bytes, FORMAT_GRID, "wall", bytes.length % 2 ? "0" : "1,#");
    read_as(bytes, FORMAT_GRID, bytes.length % 2 ? "skip" : "floor", "1,2");
    read_as(bytes, FORMAT_GRID, "tile", bytes.length % 2 ? "#=3" : "0=wall");
}

void fuzz_matrix(tp_span bytes)
{
    read_as(bytes, FORMAT_MATRIX, NULL, NULL);
    read_as(bytes, FORMAT_MATRIX, bytes.length % 2 ? "wall" : "floor", "-1,0,x");
    read_as(bytes, FORMAT_MATRIX, "skip", bytes.length % 2 ? "1" : "0,2");
}

void fuzz_esri(tp_span bytes)
{
    read_as(bytes, FORMAT_ESRI, NULL, NULL);
    read_as(bytes, FORMAT_ESRI, bytes.length % 2 ? "wall" : "floor", "-9999,0,nan");
    read_as(bytes, FORMAT_ESRI, "skip", bytes.length % 2 ? "7" : "0,2");
}

void fuzz_json(tp_span bytes)
{
    read_as(bytes, FORMAT_JSON, NULL, NULL);
    read_as(bytes, FORMAT_JSON, bytes.length % 2 ? "wall" : "floor", "1,x");
}

void fuzz_npy(tp_span bytes)
{
    read_as(bytes, FORMAT_NPY, NULL, NULL);
    read_as(bytes, FORMAT_NPY, bytes.length % 2 ? "wall" : "floor", "0.1,1e308");
}

void fuzz_pgm(tp_span bytes)
{
    read_as(bytes, FORMAT_PGM, NULL, NULL);
}

void fuzz_png(tp_span bytes)
{
    read_as(bytes, FORMAT_PNG, NULL, NULL);
}

void fuzz_tmx(tp_span bytes)
{
    read_as(bytes, FORMAT_TMX, bytes.length % 2 ? "wall-layer" : NULL, "rocks");
}

void fuzz_tmj(tp_span bytes)
{
    read_as(bytes, FORMAT_TMJ, bytes.length % 2 ? "wall-layer" : NULL, "rocks");
}

void fuzz_layer(tp_span bytes)
{
    const map_options options = {0};
    loaded_map loaded = {.map = tacpath_map_new(3, 2, NULL)};
    REQUIRE(tacpath_map_set_wall(loaded.map, (tacpath_point){1, 1}, true, NULL) == TACPATH_OK);
    tacpath_error error = {0};
    loader job = {.options = &options, .loaded = &loaded, .error = &error};
    input_file in = input_of_span("-", bytes);
    finish(&job, read_layer(&job, &in, "danger"));
}

/* The image that the bytes name is never opened: one with every grey stands in for it. */
void fuzz_ros(tp_span bytes)
{
    uint8_t greys[WHITE + 1];
    for (size_t i = 0; i < sizeof greys; i++)
        greys[i] = (uint8_t)i;
    const image picture = {.width = 16, .height = 16, .grey = greys};
    loaded_map loaded = {0};
    tacpath_error error = {0};
    loader job = {.loaded = &loaded, .error = &error};
    input_file in = input_of_span("-", bytes);
    ros_settings settings;
    const tacpath_status status = ros_read_settings(&settings, &in, &error);
    finish(&job, status == TACPATH_OK ? map_from_ros_image(&job, &picture, &settings) : status);
    tp_free(settings.image);
}

void fuzz_scenario(tp_span bytes)
{
    scenario rows = {0};
    tacpath_error error = {0};
    input_file in = input_of_span("-", bytes);
    require_sound_outcome(scenario_read(&rows, &in, &error), &error);
    for (size_t i = 0; i < rows.count; i++)
        REQUIRE(rows.cases[i].published >= 0 && rows.cases[i].bucket >= 0);
    scenario_free(&rows);
}
