/* Running warthog's programs on the same cases. */
#include <fcntl.h>
#include <math.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/bench.h"

enum { EXPANDED_COLUMN = 2, NANOS_COLUMN = 7, COST_COLUMN = 9 };
/* warthog prices tiles, not cells, so tactical costs are rounded to one of these. */
enum { FIRST_TILE = 'A', LAST_TILE = '~' };

static void write_map(enum scratch file, const tacpath_map *map)
{
    const tacpath_area area = tacpath_map_area(map);
    const struct runner runner = runner_new(map, "astar");
    FILE *stream = scratch_open(file, "w");
    fprintf(stream, "type octile\nheight %d\nwidth %d\nmap\n", area.height, area.width);
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            double cost = 0;
            tacpath_error error;
            require(
                tacpath_field_get_costs(runner.field, (tacpath_area){x, y, 1, 1}, &cost, &error),
                &error);
            const int priced = (int)fmin(FIRST_TILE + round(cost), LAST_TILE);
            fputc(isinf(cost) ? '@' : file == PLAIN_MAP ? '.' : priced, stream);
        }
        fputc('\n', stream);
    }
    scratch_close(stream);
    runner_free(runner);
}

void peer_write_files(const struct subject *subject)
{
    write_map(PLAIN_MAP, subject->plain);
    write_map(TACTICAL_MAP, subject->tactical);

    FILE *stream = scratch_open(COSTS, "w");
    fputs("@ 0\n", stream);
    for (int tile = FIRST_TILE; tile <= LAST_TILE; tile++)
        fprintf(stream, "%c %d\n", tile, tile > FIRST_TILE ? tile - FIRST_TILE : 1);
    scratch_close(stream);

    /* Twice over: the first pass warms warthog up, as ours is, and is not counted. */
    const tacpath_area area = tacpath_map_area(subject->plain);
    stream = scratch_open(CASES, "w");
    fputs("version 1\n", stream);
    for (size_t i = 0; i < 2 * subject->case_count; i++) {
        const map_case *one = &subject->cases[i % subject->case_count];
        fprintf(stream, "0\tmap\t%d\t%d\t%d\t%d\t%d\t%d\t0\n", area.width, area.height,
                one->start.x, one->start.y, one->goal.x, one->goal.y);
    }
    scratch_close(stream);
}

static void run_program(const char *program, const char *algorithm)
{
    const bool weighted = strcmp(algorithm, "astar_wgm") == 0;
    char *copy = require_memory(strdup(algorithm));
    char *arguments[] = {(char[]){"warthog"},
                         (char[]){"--alg"},
                         copy,
                         (char[]){"--scen"},
                         scratch_path(CASES),
                         (char[]){"--map"},
                         scratch_path(weighted ? TACTICAL_MAP : PLAIN_MAP),
                         weighted ? (char[]){"--costs"} : NULL,
                         scratch_path(COSTS),
                         NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, scratch_path(RESULTS),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = posix_spawnp(&child, program, &actions, NULL, arguments, (char *[]){NULL});
    if (status != 0)
        die(program, strerror(status));
    if (waitpid(child, &status, 0) != child || status != 0)
        die(program, "it failed");
    posix_spawn_file_actions_destroy(&actions);
    free(copy);
}

static double column_of(const char *line, int column)
{
    for (; line && column > 0; column--)
        line = strchr(line + 1, '\t');
    if (!line)
        die(scratch_path(RESULTS), "a row is too short");
    return strtod(line, NULL);
}

struct pass peer_pass(const char *program, const char *algorithm, const struct subject *subject)
{
    run_program(program, algorithm);
    FILE *stream = scratch_open(RESULTS, "r");
    struct pass pass = {0};
    size_t rows = 0;
    for (char line[512]; fgets(line, sizeof line, stream); rows++)
        if (rows > subject->case_count) {
            pass.expanded += column_of(line, EXPANDED_COLUMN);
            pass.seconds += column_of(line, NANOS_COLUMN) / 1e9;
            const double cost = column_of(line, COST_COLUMN);
            pass.cost += cost <= TACPATH_MAX_ROUTE_COST ? cost : 0;
        }
    scratch_close(stream);
    if (rows != 1 + 2 * subject->case_count)
        die(program, "it did not print a row for each case");
    return pass;
}
