/*
 * A game loop. Two kinds of unit cross a map on which a guard patrols. Each frame gives each unit a
 * fixed amount of thinking, so a search is spread over as many frames as it needs.
 *
 *     cc game.c $(pkg-config --cflags --libs tacpath)
 */
#include <tacpath.h>

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 48, HEIGHT = 24, UNITS = 2 };
enum { FRAMES_PER_TURN = 12, PREPARE_BUDGET = 20000, EXPANSIONS_PER_FRAME = 150 };

struct unit {
    const char *kind;
    const char *search_name; /* its keys say what this kind of unit minds */
    tacpath_point cell, goal;
    tacpath_field *field;
    tacpath_search *search;
    enum { PREPARING, SEARCHING, WAITING, ARRIVED } state;
    int steps, steps_under_threat;
};

static tacpath_error error;

static void require(bool ok)
{
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

static tacpath_map *make_map(void)
{
    tacpath_map *map = tacpath_map_new(WIDTH, HEIGHT, &error);
    require(map != NULL);
    for (int32_t x = 14; x < 34; x++)
        require(tacpath_map_set_wall(map, (tacpath_point){x, 17}, true, &error) == TACPATH_OK);

    /* An influence map is one more layer: here the enemy holds the north. */
    static double influence[HEIGHT][WIDTH];
    for (int y = 0; y < HEIGHT / 2; y++) {
        for (int x = 0; x < WIDTH; x++)
            influence[y][x] = HEIGHT / 2.0 - y;
    }
    require(tacpath_map_set_layer(map, "influence", tacpath_map_area(map), &influence[0][0],
                                  &error) == TACPATH_OK);
    return map;
}

static void move_guard(tacpath_map *map, int turn)
{
    const tacpath_point cell = {20 + abs(turn % 16 - 8), 11};
    require(tacpath_map_set_threat(map, 0, cell, 40, 8, &error) == TACPATH_OK);
}

static void enlist(struct unit *unit, const tacpath_map *map)
{
    unit->field = tacpath_field_new(map, unit->search_name, &error);
    require(unit->field != NULL);
    /* The landmarks are then built once, however the guard moves. */
    tacpath_field_set_moving_threats(unit->field, true);
    unit->search = tacpath_search_new(unit->field, unit->search_name, &error);
    require(unit->search != NULL);
}

static void take_step(struct unit *unit)
{
    size_t count;
    unit->cell = tacpath_search_route(unit->search, &count)[1];
    unit->state = count == 2 ? ARRIVED : WAITING;
    unit->steps++;

    double threat;
    const tacpath_area here = {unit->cell.x, unit->cell.y, 1, 1};
    require(tacpath_field_get_layer(unit->field, "threat", here, &threat, &error) == TACPATH_OK);
    unit->steps_under_threat += threat > 0;
}

/* One frame's share of the work. */
static void think(struct unit *unit)
{
    tacpath_status status = TACPATH_OK;
    if (unit->state == PREPARING) {
        status = tacpath_field_prepare(unit->field, unit->search, PREPARE_BUDGET, &error);
        if (status == TACPATH_OK) {
            status = tacpath_search_start(unit->search, unit->cell, unit->goal, &error);
            unit->state = SEARCHING;
        }
    } else if (unit->state == SEARCHING) {
        status = tacpath_search_advance(unit->search, EXPANSIONS_PER_FRAME, &error);
        if (status == TACPATH_OK)
            take_step(unit);
    }
    require(status >= 0); /* failures are negative */
}

int main(void)
{
    struct unit units[UNITS] = {
        {.kind = "scout",
         .search_name = "astar:landmarks:count=4",
         .cell = {1, 12},
         .goal = {46, 12}},
        {.kind = "tank",
         .search_name = "jps:threat=0:influence=0",
         .cell = {1, 12},
         .goal = {46, 12}},
    };
    tacpath_map *map = make_map();
    for (int i = 0; i < UNITS; i++)
        enlist(&units[i], map);

    for (int frame = 0; units[0].state != ARRIVED || units[1].state != ARRIVED; frame++) {
        /* New costs make a query start again, so the world moves only once a turn. */
        const bool new_turn = frame % FRAMES_PER_TURN == 0;
        if (new_turn)
            move_guard(map, frame / FRAMES_PER_TURN);
        for (int i = 0; i < UNITS; i++) {
            if (new_turn && units[i].state != ARRIVED)
                units[i].state = PREPARING;
            think(&units[i]);
        }
    }

    for (int i = 0; i < UNITS; i++) {
        printf("%s: %d steps, %d under threat\n", units[i].kind, units[i].steps,
               units[i].steps_under_threat);
        tacpath_search_free(units[i].search);
        tacpath_field_free(units[i].field);
    }
    tacpath_map_free(map);
    return 0;
}
