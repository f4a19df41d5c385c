/* A copy of a map that shares nothing with it. */
#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "lib/map/edit.h"
#include "lib/map/unit.h"

/* What is NULL stays so. */
static void *copy_items(const void *items, size_t count, size_t size, bool *failed)
{
    void *copy = items ? tp_duplicate(items, count, size) : NULL;
    *failed |= items && !copy;
    return copy;
}

static char *copy_text(const char *text, bool *failed)
{
    char *copy = text ? tp_copy_text(text) : NULL;
    *failed |= text && !copy;
    return copy;
}

tacpath_map *tacpath_map_copy(const tacpath_map *map, tacpath_error *error)
{
    tacpath_map *copy = tp_duplicate(map, 1, sizeof *map);
    if (!copy) {
        tp_fail_memory(error);
        return NULL;
    }
    /* Every pointer is replaced, even after a failure, so that the copy can be freed. */
    const size_t cells = tp_map_cell_count(map);
    copy->log = (struct tp_log){0};
    bool failed = !tp_log_open(&copy->log, tacpath_map_area(map));
    copy->tiles = copy_items(map->tiles, cells, sizeof *map->tiles, &failed);
    for (size_t i = 0; i < TP_TILE_COUNT; i++)
        copy->legend[i].name = copy_text(map->legend[i].name, &failed);
    for (size_t i = 0; i < map->layer_count; i++)
        copy->layers[i].values = copy_items(map->layers[i].values, cells, sizeof(double), &failed);
    for (size_t i = 0; i < TP_COUNT(map->texts); i++)
        copy->texts[i] = copy_text(map->texts[i], &failed);
    copy->cases = copy_items(map->cases, map->case_count, sizeof *map->cases, &failed);
    copy->case_capacity = map->case_count;
    copy->edges = copy_items(map->edges, map->edge_count, sizeof *map->edges, &failed);
    copy->edge_capacity = map->edge_count;
    copy->units = copy_items(map->units, map->unit_count, sizeof *map->units, &failed);
    copy->unit_capacity = map->unit_count;
    copy->threats = tp_guards_copy(map->threats, map->threat_count);
    copy->threat_capacity = map->threat_count;
    if (!failed && copy->threats)
        return copy;
    tacpath_map_free(copy);
    tp_fail_memory(error);
    return NULL;
}
