/* The objects of class start, goal and threat. */
#include "formats/tiled/objects.h"

#include "formats/option_values.h"

#include <inttypes.h>
#include <math.h>

static size_t count_spots(const tiled_object *object, const tiled_outline *outline)
{
    return object->role == TILED_THREAT && outline->is_path ? outline->count : 1;
}

/* A patrol marks each of its corners, and anything else its middle. */
static tiled_spot spot_at(const tiled_object *object, const tiled_outline *outline, size_t index)
{
    if (object->role == TILED_THREAT && outline->is_path)
        return outline->corners[index];
    tiled_spot sum = {0, 0};
    for (size_t i = 0; i < outline->count; i++)
        sum = (tiled_spot){sum.x + outline->corners[i].x, sum.y + outline->corners[i].y};
    return (tiled_spot){sum.x / (double)outline->count, sum.y / (double)outline->count};
}

void tiled_measure_marker(const tiled_object *object, const tiled_outline *outline,
                          tiled_ground *ground)
{
    for (size_t i = 0; i < count_spots(object, outline); i++) {
        const tiled_spot spot = spot_at(object, outline, i);
        const int64_t x = tiled_cell_at(spot.x);
        tiled_paint_row(ground, tiled_cell_at(spot.y), x, x, NAN);
    }
}

/* Leaves out a cell that only repeats the one before. Returns how many are left. */
static size_t list_cells(tiled_reader *reader, const tiled_object *object,
                         const tiled_outline *outline, const tiled_ground *ground,
                         tacpath_point *cells)
{
    size_t count = 0;
    for (size_t i = 0; i < count_spots(object, outline); i++) {
        const tiled_spot spot = spot_at(object, outline, i);
        const int64_t x = tiled_cell_at(spot.x) - ground->left;
        const int64_t y = tiled_cell_at(spot.y) - ground->top;
        if (x < 0 || y < 0 || x >= ground->width || y >= ground->height)
            tiled_fail(reader, object->own, TACPATH_ERROR_FORMAT,
                       "it marks the cell %" PRId64 ",%" PRId64 ", which is off the map of %" PRId64
                       "x%" PRId64,
                       x, y, ground->width, ground->height);
        else if (count == 0 || cells[count - 1].x != x || cells[count - 1].y != y)
            cells[count++] = (tacpath_point){(int32_t)x, (int32_t)y};
    }
    return count;
}

/* A number too large for 32 bits is passed on as the largest, for the library to refuse. */
static int32_t whole_property(tiled_reader *reader, const tiled_object *object, const char *name,
                              int32_t absent)
{
    const int64_t value =
        tiled_integer(reader, tiled_object_property(object, name), "value", absent);
    return value > INT32_MAX ? INT32_MAX : value < -INT32_MAX ? -INT32_MAX : (int32_t)value;
}

/* The first cell is its home, and the others are its stops. */
static void add_threat(tiled_reader *reader, const tiled_object *object, const tacpath_point *cells,
                       size_t count)
{
    const double strength = tiled_number(reader, tiled_object_property(object, "strength"), "value",
                                         THREAT_STRENGTH_DEFAULT);
    const int32_t range = whole_property(reader, object, "range", THREAT_RANGE_DEFAULT);
    const int32_t cone = whole_property(reader, object, "cone", FULL_CONE);
    const int32_t facing = whole_property(reader, object, "facing", 0);
    const int32_t turn = whole_property(reader, object, "turn", 0);
    const int32_t pause = whole_property(reader, object, "pause", 0);
    if (reader->status != TACPATH_OK)
        return;

    tacpath_map *map = reader->job->loaded->map;
    tacpath_error *error = reader->job->error;
    const size_t index = tacpath_map_threat_count(map);
    tacpath_status status = tacpath_map_set_threat(map, index, cells[0], strength, range, error);
    if (status == TACPATH_OK)
        status = tacpath_map_set_cone(map, index, cone, facing, turn, error);
    if (status == TACPATH_OK && count > 1)
        status = tacpath_map_set_patrol(map, index, cells + 1, count - 1, pause, error);
    tiled_check(reader, object->own, status);
}

/* A guard on an open line comes home along it. `cells` has room for that. Returns the new count. */
static size_t add_way_back(tacpath_point *cells, size_t count)
{
    if (count < 3 || (cells[0].x == cells[count - 1].x && cells[0].y == cells[count - 1].y))
        return count;
    for (size_t back = count - 2; back > 0; back--)
        cells[count++] = cells[back];
    return count;
}

void tiled_add_marker(tiled_reader *reader, const tiled_object *object,
                      const tiled_outline *outline, const tiled_ground *ground,
                      tiled_markers *markers)
{
    tacpath_point *cells = tp_allocate(outline->count, 2 * sizeof *cells);
    if (tiled_check_memory(reader, cells != NULL)) {
        const size_t count = list_cells(reader, object, outline, ground, cells);
        if (object->role == TILED_THREAT)
            add_threat(reader, object, cells, outline->closed ? count : add_way_back(cells, count));
        else
            store_append(object->role == TILED_START ? &markers->starts : &markers->goals, cells,
                         sizeof *cells);
        tiled_check_memory(reader, !markers->starts.lost && !markers->goals.lost);
    }
    tp_free(cells);
}

void tiled_add_cases(tiled_reader *reader, const tiled_markers *markers)
{
    loader *job = reader->job;
    const tacpath_point *starts = markers->starts.bytes, *goals = markers->goals.bytes;
    const size_t start_count = markers->starts.size / sizeof *starts;
    const size_t goal_count = markers->goals.size / sizeof *goals;
    job->has_start = start_count == 1;
    job->has_goal = goal_count == 1;
    if (job->has_start)
        job->start = *starts;
    if (job->has_goal)
        job->goal = *goals;
    if ((start_count == 0 || goal_count == 0) && start_count + goal_count > 1)
        loader_note(job, "its %zu %s make no case, as it has no %s", start_count + goal_count,
                    start_count > 0 ? "starts" : "goals", start_count > 0 ? "goal" : "start");

    for (size_t i = 0; i < (uint64_t)start_count * goal_count && reader->status == TACPATH_OK; i++)
        tiled_check(reader, NULL,
                    tacpath_map_set_case(job->loaded->map, i, starts[i / goal_count],
                                         goals[i % goal_count], job->error));
}
