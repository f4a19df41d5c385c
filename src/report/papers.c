#include "report/papers.h"

#include <math.h>
#include <string.h>

#include "base/array.h"

static const char *const searches[] = {
    "astar:euclid",     "astar:wall1",      "astar:wall2",     "soaa-paper:euclid",
    "soaa-paper:wall1", "soaa-paper:wall2", "astar:tactical1", "astar:tactical2",
};

/* The obstacle paper's Tables 1 to 5, and the tactical paper's Table 1. A 0 was not published. */
static const struct {
    const char *scene;
    int counts[TP_COUNT(searches)];
} tables[] = {
    {"bar", {127, 70, 0, 111, 46}},
    {"edge-bar", {112, 34, 0, 0, 26}},
    {"swamp", {131, 82, 0, 0, 47}},
    {"two-bars", {235, 160, 119, 0, 135, 82}},
    {"upward-swamp", {124, 83, 68, 0, 59, 45}},
    {"tactical-1", {790, [6] = 393, 61}},
    {"tactical-2", {650, [6] = 475, 51}},
    {"tactical-3", {1215, [6] = 914, 47}},
    {"tactical-4", {436, [6] = 217, 17}},
    {"tactical-5", {1133, [6] = 694, 217}},
};

double paper_count(const char *scene, const char *search)
{
    for (size_t row = 0; row < TP_COUNT(tables); row++) {
        if (strcmp(tables[row].scene, scene) != 0)
            continue;
        for (size_t i = 0; i < TP_COUNT(searches); i++)
            if (tables[row].counts[i] > 0 && strcmp(searches[i], search) == 0)
                return tables[row].counts[i];
    }
    return NAN;
}
