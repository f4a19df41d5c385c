/*
 * A heuristic of your own, compared with the library's on the first case of a scene.
 *
 *     cc heuristic.c $(pkg-config --cflags --libs tacpath)
 *     ./a.out tactical-1.tac
 */
#include <tacpath.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* Every step costs at least as much as the cheapest cell, so this never overestimates. */
static double chebyshev(void *cheapest, tacpath_point cell, tacpath_point goal)
{
    const int dx = abs(goal.x - cell.x), dy = abs(goal.y - cell.y);
    return (dx > dy ? dx : dy) * *(const double *)cheapest;
}

static bool run(tacpath_field *field, const char *name, tacpath_heuristic own, tacpath_point start,
                tacpath_point goal, tacpath_error *error)
{
    double cheapest;
    tacpath_search *search = tacpath_search_new(field, name, error);
    const bool found =
        search && tacpath_field_prepare(field, search, TACPATH_UNLIMITED, error) == TACPATH_OK &&
        tacpath_field_cost_range(field, &cheapest, NULL, error) == TACPATH_OK &&
        (!own || tacpath_search_set_heuristic(search, own, &cheapest, 1, error) == TACPATH_OK) &&
        tacpath_search_find(search, start, goal, error) == TACPATH_OK;
    if (found)
        printf("%-16s cost %f, bound %g, expanded %" PRIu64 "\n", own ? "your own" : name,
               tacpath_search_cost(search), tacpath_search_bound(search),
               tacpath_search_count(search, TACPATH_COUNT_EXPANDED));
    tacpath_search_free(search);
    return found;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "usage: %s SCENE\n", argv[0]);
        return 2;
    }
    tacpath_error error = {.message = "no case with a route"};
    tacpath_map *map = tacpath_map_load(argv[1], NULL, &error);
    tacpath_field *field = map ? tacpath_field_new(map, NULL, &error) : NULL;
    tacpath_point start, goal;
    const bool done = field && tacpath_map_get_case(map, 0, &start, &goal) &&
                      run(field, "astar", chebyshev, start, goal, &error) &&
                      run(field, "astar:octile", NULL, start, goal, &error) &&
                      run(field, "astar:landmarks", NULL, start, goal, &error);
    if (!done)
        fprintf(stderr, "%s:%d: %s\n", argv[1], error.line, error.message);
    tacpath_field_free(field);
    tacpath_map_free(map);
    return !done;
}
