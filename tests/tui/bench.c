/* What the simulator costs over SSH: bytes, frames, idle wake-ups and the time to answer a key. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "tui/actions/actions.h"
#include "tui/console.h"

enum {
    STEPS = 150,
    TICKS = 35,
    MOST_KEYS = 128,
    QUIET_MS = 150,
    WATCH_MS = 3000,
    PATIENCE_MS = 60000
};

typedef struct situation {
    const char *name;
    const char *arguments; /* $MAP is the large map */
    const char *keys;      /* typed, and their work awaited, before the measuring starts */
} situation;

static console line;
static int columns = 80, rows = 24;

static void await_frame(void)
{
    const size_t frames = line.frames;
    const double deadline = console_clock_ms() + PATIENCE_MS;
    while (line.frames == frames || !console_is_between_frames(&line)) {
        console_pump(&line, 1);
        if (!line.child || console_clock_ms() > deadline) {
            fprintf(stderr, "no frame came; wait status %d:\n%s", line.status, console_text(&line));
            exit(1);
        }
    }
}

static void pump_for(double duration_ms)
{
    for (const double end = console_clock_ms() + duration_ms; console_clock_ms() < end;)
        console_pump(&line, 1);
}

static void await_quiet(void)
{
    for (size_t sent = 0; sent != line.sent; pump_for(QUIET_MS))
        sent = line.sent;
}

static void start(situation wanted)
{
    char command[512];
    snprintf(command, sizeof command,
             "exec env TERM=xterm-256color LC_ALL=C.UTF-8 NO_COLOR= XDG_STATE_HOME=\"$STATE\" "
             "TMPDIR=\"$STATE\" \"$TACPATH\" %s",
             wanted.arguments);
    console_close(&line);
    console_open(&line, columns, rows, command);
    await_frame();
    /* An earlier run's edits may be on offer. */
    while (strstr(console_text(&line), "Recover the edits")) {
        console_type(&line, "d");
        await_quiet();
    }
    console_type(&line, wanted.keys);
    await_quiet();
}

static int ascending(const void *one, const void *other)
{
    const double first = *(const double *)one, second = *(const double *)other;
    return (first > second) - (first < second);
}

static void measure_steps(situation wanted, int steps)
{
    double bytes[STEPS];
    start(wanted);
    for (int step = 0; step < steps; step++) {
        const size_t before = line.sent;
        console_type(&line, "n");
        await_frame();
        bytes[step] = (double)(line.sent - before);
    }
    qsort(bytes, (size_t)steps, sizeof *bytes, ascending);
    printf("  %-40s median %4.0f, most %5.0f\n", wanted.name, bytes[steps / 2], bytes[steps - 1]);
}

/* -1 on a system without /proc. */
static long count_wake_ups(void)
{
    char path[64], row[256];
    long count = -1;
    snprintf(path, sizeof path, "/proc/%ld/status", (long)line.child);
    FILE *status = fopen(path, "r");
    while (status && fgets(row, sizeof row, status))
        if (strstr(row, "ctxt_switches:"))
            count = (count < 0 ? 0 : count) + strtol(strchr(row, ':') + 1, NULL, 10);
    if (status)
        fclose(status);
    return count;
}

static void measure_idling(situation wanted)
{
    start(wanted);
    const long wake_ups = count_wake_ups();
    const size_t sent = line.sent;
    pump_for(WATCH_MS);
    printf("  %-40s %zu bytes", wanted.name, line.sent - sent);
    if (wake_ups >= 0)
        printf(", %ld wake-ups", count_wake_ups() - wake_ups);
    printf("\n");
}

static void measure_running(situation wanted, double bytes_per_second)
{
    start(wanted);
    line.bytes_per_second = bytes_per_second;
    console_type(&line, " ");
    await_frame();
    const size_t frames = line.frames;
    const double began = console_clock_ms();
    pump_for(WATCH_MS);
    const double paused = console_clock_ms();
    const double rate = (double)(line.frames - frames) * 1000 / (paused - began);
    console_type(&line, " ");
    while (strstr(console_text(&line), "Running at"))
        console_pump(&line, 1);
    printf("  %-40s %4.1f frames a second; a pause shows in %.0f ms\n", wanted.name, rate,
           console_clock_ms() - paused);
}

/* `trigger` sets the work going, and the key follows its first frame. */
static double time_key(situation wanted, const char *trigger, int key)
{
    start(wanted);
    if (*trigger) {
        console_type(&line, trigger);
        await_frame();
    }
    pump_for(1);
    const double began = console_clock_ms();
    console_type(&line, console_key(key));
    await_frame();
    return console_clock_ms() - began;
}

/* The median of three, so that one hiccup of the machine does not pass for a slow key. */
static double time_key_thrice(situation wanted, const char *trigger, int key)
{
    double times[3];
    for (size_t run = 0; run < TP_COUNT(times); run++)
        times[run] = time_key(wanted, trigger, key);
    qsort(times, TP_COUNT(times), sizeof *times, ascending);
    return times[1];
}

/* Every key of a mode but the one that quits, each in a run of its own. The slowest are rerun. */
static void measure_keys(situation wanted, const char *trigger, key_set keys_of)
{
    double times[MOST_KEYS], slowest = 0;
    size_t count = 0;
    tp_span slowest_key = {"", 0};
    const action *each;
    for (size_t index = 0; (each = action_at(index)); index++) {
        if (!(each->key_sets & keys_of) || each->run == quit_simulator)
            continue;
        tp_span rest = tp_span_of(each->keys);
        for (tp_span name; (name = tp_next_word(&rest)).length > 0 && count < MOST_KEYS; count++) {
            times[count] = time_key(wanted, trigger, action_key_named(name));
            if (times[count] > slowest)
                times[count] = time_key_thrice(wanted, trigger, action_key_named(name));
            if (times[count] > slowest) {
                slowest = times[count];
                slowest_key = name;
            }
        }
    }
    qsort(times, count, sizeof *times, ascending);
    printf("  %-40s %zu keys: median %4.1f, slowest %4.1f (%.*s)\n", wanted.name, count,
           times[count / 2], slowest, TP_QUOTE(slowest_key));
}

int main(int count, char **arguments)
{
    /* '[' goes round to a scenario's last case, which is most often among its longest. */
    static const situation stepped[] = {
        {"the map, zoomed to fit", "\"$MAP\"", "[5000n"},
        {"the map, close up and following", "\"$MAP\"", "[5000n5z"},
        {"two-bars, astar", "two-bars", ""},
        {"two-bars, soaa-paper", "two-bars", "o"},
        {"two-bars, two panes", "two-bars -s astar:euclid -s soaa-paper:euclid", ""},
        {"tactical-1", "tactical-1", ""},
    };
    static const situation played[] = {
        {"sentry", "sentry", "Pr"},
        {"heist", "heist", "Pr"},
        {"heist, two panes", "heist -s timed -s astar:replan=1", "Pr"},
        {"the map with 100 patrols, zoomed to fit",
         "\"$MAP\" --threats 100 --threat-range 16 --threat-cone 120 --patrols 24", "[Pr"},
    };
    if (count == 3) {
        columns = (int)strtol(arguments[1], NULL, 10);
        rows = (int)strtol(arguments[2], NULL, 10);
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("At %dx%d, with TERM=xterm-256color\nBytes per step\n", columns, rows);
    for (size_t index = 0; index < TP_COUNT(stepped); index++)
        measure_steps(stepped[index], STEPS);
    printf("Bytes per tick of a play\n");
    for (size_t index = 0; index < TP_COUNT(played); index++)
        measure_steps(played[index], TICKS);

    printf("Idle for %d s\n", WATCH_MS / 1000);
    measure_idling((situation){"paused", "\"$MAP\"", "[5000n"});
    measure_idling((situation){"finished", "\"$MAP\"", "[\r"});
    measure_idling((situation){"a paused play", "heist", "P 9n"});

    printf("Running\n");
    measure_running((situation){"on a fast link", "\"$MAP\" -s dijkstra", "["}, 0);
    measure_running((situation){"at 56 kbit/s", "\"$MAP\" -s dijkstra", "["}, 7000);

    printf("Milliseconds from a key to the end of its frame\n");
    measure_keys((situation){"running", "\"$MAP\"", "[100000n"}, " ", KEYS_WATCH);
    measure_keys((situation){"finishing", "\"$MAP\" -s dijkstra", "["}, "\r", KEYS_WATCH);
    measure_keys((situation){"building landmarks", "\"$MAP\"", "["}, "E", KEYS_WATCH);
    measure_keys((situation){"editing", "\"$MAP\"", "[ill"}, "", KEYS_EDITOR);
    console_close(&line);
    return 0;
}
