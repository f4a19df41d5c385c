/*
 * A game loop. Two kinds of unit cross a map on which a guard patrols and a gate shuts. A queue
 * does their pathfinding, within a budget for each frame.
 *
 *     cc game.c $(pkg-config --cflags --libs tacpath)
 */
#include <tacpath.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 64, HEIGHT = 32, UNITS = 2, LONGEST_ROUTE = 1000 };
enum { BUDGET = 20000, STEP_FRAMES = 6, GATE_FRAME = 30 };

struct unit {
    const char *kind, *search;
    const tacpath_field *field;
    tacpath_point route[LONGEST_ROUTE];
    size_t count, at; /* it stands at route[at] */
    bool waits, has_arrived;
    int steps, mends;
};

static tacpath_error error;

static void require(bool ok, const char *message)
{
    if (!ok) {
        fprintf(stderr, "%s\n", message);
        exit(EXIT_FAILURE);
    }
}

static void check(tacpath_status status)
{
    require(status >= 0, error.message); /* failures are negative */
}

static tacpath_map *make_map(void)
{
    tacpath_map *map = tacpath_map_new(WIDTH, HEIGHT, &error);
    require(map != NULL, error.message);
    check(tacpath_map_set_threat(map, 0, (tacpath_point){30, 14}, 40, 8, &error));
    check(tacpath_map_set_patrol(map, 0, &(tacpath_point){34, 14}, 1, 0, &error));
    check(tacpath_map_set_unit_size(map, "tank", 3, &error));
    check(tacpath_map_set_unit_weight(map, "tank", "threat", 0, &error));
    return map;
}

static void receive(struct unit *unit, const tacpath_answer *answer)
{
    require(answer->status != TACPATH_NO_PATH, "no path");
    require(answer->status == TACPATH_OK, answer->message);
    require(answer->count <= LONGEST_ROUTE, "the route is too long");
    memcpy(unit->route, answer->cells, answer->count * sizeof *unit->route);
    unit->count = answer->count;
    unit->at = 0;
    unit->waits = false;
}

/* Before each step, it checks the rest of its route against the map as it is now. */
static void step(struct unit *unit, uint64_t id, tacpath_queue *queue)
{
    const tacpath_point *rest = unit->route + unit->at;
    const size_t count = unit->count - unit->at;
    if (count == 1) {
        unit->has_arrived = true;
    } else if (tacpath_field_first_blocked(unit->field, rest, count) == count) {
        unit->at++;
        unit->steps++;
    } else {
        check(tacpath_queue_mend(queue, id, unit->search, rest, count, &error));
        unit->waits = true;
        unit->mends++;
    }
}

int main(void)
{
    struct unit units[UNITS] = {
        {.kind = "scout", .search = "astar:landmarks:bound=1.2", .waits = true},
        {.kind = "tank", .search = "astar:landmarks:bound=1.2:unit=tank", .waits = true},
    };
    tacpath_map *map = make_map();
    tacpath_queue *queue = tacpath_queue_new(map, &error);
    require(queue != NULL, error.message);
    for (uint64_t id = 0; id < UNITS; id++) {
        units[id].field = tacpath_queue_field(queue, units[id].search, &error);
        require(units[id].field != NULL, error.message);
    }
    check(tacpath_queue_run(queue, TACPATH_UNLIMITED, &error)); /* while the level loads */

    const tacpath_point start = {1, 16}, goal = {62, 16};
    for (uint64_t id = 0; id < UNITS; id++)
        check(tacpath_queue_request(queue, id, units[id].search, start, goal, &error));

    for (int frame = 0; !units[0].has_arrived || !units[1].has_arrived; frame++) {
        check(tacpath_map_set_time(map, frame, &error));
        check(
            tacpath_map_set_closed(map, (tacpath_area){50, 15, 1, 3}, frame >= GATE_FRAME, &error));

        check(tacpath_queue_run(queue, BUDGET, &error));
        for (const tacpath_answer *answer; (answer = tacpath_queue_take(queue));)
            receive(&units[answer->id], answer);
        for (uint64_t id = 0; id < UNITS; id++)
            if (frame % STEP_FRAMES == 0 && !units[id].waits)
                step(&units[id], id, queue);
    }

    for (int i = 0; i < UNITS; i++)
        printf("%s: %d steps, %d mended\n", units[i].kind, units[i].steps, units[i].mends);
    tacpath_queue_free(queue);
    tacpath_map_free(map);
    return 0;
}
