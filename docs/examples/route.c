/*
 * A route on a map made in memory.
 *
 *     cc route.c $(pkg-config --cflags --libs tacpath)
 */
#include <tacpath.h>

#include <stdio.h>

enum { WIDTH = 9, HEIGHT = 4 };

static const char tiles[] = "....#...."
                            ".ff.#.##."
                            ".ff...#.."
                            "....#.#..";

int main(void)
{
    tacpath_error error = {.message = "no route"};
    tacpath_map *map = tacpath_map_new(WIDTH, HEIGHT, &error);
    tacpath_field *field = map ? tacpath_field_new(map, NULL, &error) : NULL;
    tacpath_search *search = field ? tacpath_search_new(field, "jps", &error) : NULL;

    /* TACPATH_OK is 0, so the first call that fails ends the chain. */
    const tacpath_point start = {0, 1}, goal = {8, 3};
    const bool failed =
        !search || tacpath_map_set_legend(map, 'f', TACPATH_TILE_TERRAIN, 18, "forest", &error) ||
        tacpath_map_set_tiles(map, tacpath_map_area(map), tiles, &error) ||
        tacpath_field_prepare(field, search, TACPATH_UNLIMITED, &error) ||
        tacpath_search_find(search, start, goal, &error);
    if (failed) {
        fprintf(stderr, "%s\n", error.message);
    } else {
        size_t count;
        const tacpath_point *route = tacpath_search_route(search, &count);
        for (size_t i = 0; i < count; i++)
            printf("%d,%d ", route[i].x, route[i].y);
        printf("costs %f\n", tacpath_search_cost(search));
    }

    tacpath_search_free(search);
    tacpath_field_free(field);
    tacpath_map_free(map);
    return failed;
}
