/* The maps that are measured, and the files that they need. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/bench.h"
#include "generate/generate.h"

static char folder[] = "/tmp/tacpath-bench-XXXXXX";
static char paths[SCRATCH_FILES][sizeof folder + 16];

static void remove_scratch(void)
{
    for (int file = 0; file < SCRATCH_FILES; file++)
        unlink(paths[file]);
    rmdir(folder);
}

char *scratch_path(enum scratch file)
{
    if (!paths[file][0]) {
        if (!mkdtemp(folder))
            die(folder, strerror(errno));
        for (int each = 0; each < SCRATCH_FILES; each++)
            snprintf(paths[each], sizeof paths[each], "%s/%d", folder, each);
        atexit(remove_scratch);
    }
    return paths[file];
}

FILE *scratch_open(enum scratch file, const char *mode)
{
    FILE *stream = fopen(scratch_path(file), mode);
    if (!stream)
        die(scratch_path(file), strerror(errno));
    return stream;
}

void scratch_close(FILE *stream)
{
    if (fclose(stream) != 0)
        die(folder, strerror(errno));
}

static bool write_to_stream(void *stream, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, stream) == size;
}

const char *generate_scene(const char *kind, int32_t side, size_t cases)
{
    tacpath_error error;
    const bool is_open = strcmp(kind, OPEN_GROUND) == 0;
    tacpath_map *map =
        generate_map(&(generate_request){is_open ? "random" : kind, side, side, 1, cases}, &error);
    if (!map)
        die(kind, error.message);
    for (int32_t i = 0; is_open && i < side * side; i++)
        require(tacpath_map_set_wall(map, (tacpath_point){i % side, i / side}, false, &error),
                &error);
    FILE *stream = scratch_open(SCENE, "w");
    require(tacpath_map_write(map, write_to_stream, stream, &error), &error);
    scratch_close(stream);
    tacpath_map_free(map);
    return scratch_path(SCENE);
}

loaded_map load_or_die(const char *path, bool tactical)
{
    map_options options = {0};
    tacpath_error error;
    if (tactical) {
        require(map_options_parse(&options, "tactical", NULL, &error), &error);
        require(map_options_parse(&options, "threats", "1/2000", &error), &error);
        require(map_options_parse(&options, "threat-range", "16", &error), &error);
    }
    loaded_map loaded;
    load_failure failure;
    if (load_map(path, &options, &loaded, &failure) != TACPATH_OK)
        die("loading", failure.text);
    map_options_free(&options);
    return loaded;
}

/* warthog's plain searches know only walls, so neither side sees a scene's costs. */
static void drop_costs(tacpath_map *map)
{
    tacpath_error error;
    for (size_t layer = 0; tacpath_map_layer_name(map, layer); layer++)
        require(tacpath_map_set_weight(map, tacpath_map_layer_name(map, layer), 0, &error), &error);
}

static bool is_valid(const tacpath_map *map, const map_case *one)
{
    return !tacpath_map_is_wall(map, one->start) && !tacpath_map_is_wall(map, one->goal);
}

struct subject subject_open(const char *path, size_t sample)
{
    loaded_map plain = load_or_die(path, false);
    loaded_map tactical = load_or_die(path, true);
    struct subject subject = {path, plain.map, tactical.map, NULL, 0};
    subject.cases = require_memory(calloc(sample, sizeof *subject.cases));
    drop_costs(subject.plain);

    /* The same cases as batch's --sample. */
    const size_t wanted = sample < plain.case_count ? sample : plain.case_count;
    for (size_t i = 0; i < wanted; i++) {
        const map_case *one = &plain.cases[(2 * i + 1) * plain.case_count / (2 * wanted)];
        if (is_valid(plain.map, one))
            subject.cases[subject.case_count++] = *one;
    }
    plain.map = tactical.map = NULL;
    loaded_map_free(&plain);
    loaded_map_free(&tactical);
    return subject;
}

void subject_close(struct subject *subject)
{
    tacpath_map_free(subject->plain);
    tacpath_map_free(subject->tactical);
    free(subject->cases);
}
