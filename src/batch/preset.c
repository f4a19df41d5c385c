#include "batch/preset.h"

#include "base/array.h"

static const char *const exact[] = {"astar", "soaa", "jps", "astar:landmarks", NULL};

static const char *const obstacle[] = {
    "astar:euclid",     "astar:wall1",      "astar:wall2", "soaa-paper:euclid",
    "soaa-paper:wall1", "soaa-paper:wall2", NULL,
};

static const char *const obstacle_scenes[] = {
    "bar", "edge-bar", "swamp", "two-bars", "upward-swamp", NULL,
};

/* The last is the shortest route, which that paper sets against the safe one. */
static const char *const tactical[] = {
    "astar:euclid", "astar:tactical1", "astar:tactical2", "astar:euclid:costs=off", NULL,
};

static const char *const tactical_scenes[] = {
    "tactical-1", "tactical-2", "tactical-3", "tactical-4", "tactical-5", NULL,
};

static const char *const walking[] = {"astar:threat=0", "astar", "astar:replan=1", "timed", NULL};

static const char *const walking_scenes[] = {"sentry", "heist", NULL};

static const char *const representations[] = {
    "astar:euclid",        "astar:tactical1",
    "astar:tactical2",     "waypoints:euclid",
    "waypoints:tactical1", "waypoints:tactical2",
    "navmesh:euclid",      "navmesh:tactical1",
    "navmesh:tactical2",   NULL,
};

static const preset presets[] = {
    {"exact", "searches that always find the best route", exact, NULL, false},
    {"obstacle", "the obstacle paper's tables", obstacle, obstacle_scenes, false},
    {"tactical", "the tactical paper's table and figures", tactical, tactical_scenes, false},
    {"walk", "walks that ignore threats, plan once, plan each tick and foresee", walking,
     walking_scenes, true},
    {"representations", "the tactical paper's heuristics on a grid, waypoints and a mesh",
     representations, tactical_scenes, false},
};

const preset *preset_at(size_t index)
{
    return index < TP_COUNT(presets) ? &presets[index] : NULL;
}
