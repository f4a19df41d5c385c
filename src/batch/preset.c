#include "batch/preset.h"

#include "base/array.h"

static const char *const exact[] = {"astar", "soaa", "jps", "astar:landmarks", NULL};

static const char *const obstacle[] = {
    "astar:euclid",     "astar:wall1",      "astar:wall2", "soaa-paper:euclid",
    "soaa-paper:wall1", "soaa-paper:wall2", NULL,
};

static const char *const tactical[] = {"astar:euclid", "astar:tactical1", "astar:tactical2", NULL};

static const preset presets[] = {
    {"exact", "searches that always find the best route", exact},
    {"obstacle", "the tables of the obstacle paper", obstacle},
    {"tactical", "the table of the tactical paper", tactical},
};

const preset *preset_at(size_t index)
{
    return index < TP_COUNT(presets) ? &presets[index] : NULL;
}
