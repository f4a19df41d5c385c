/* A map, a field and a search together, for tests that need one of each. */
#ifndef TEST_RIG_H
#define TEST_RIG_H

#include "map/scenes.h"

struct rig {
    tacpath_map *map;
    tacpath_field *field;
    tacpath_search *search;
};

/* These return a prepared rig, which owns the map. */
struct rig rig_on(tacpath_map *map, const char *search_name);
/* `scene` is a scene's text after its first line. */
struct rig rig_of(const char *scene, const char *search_name);
struct rig rig_bundled(const char *scene_name, const char *search_name);
void rig_free(struct rig rig);

void rig_prepare(struct rig rig);
/* Runs the map's first case. */
tacpath_status rig_find(struct rig rig);
uint64_t rig_expanded(struct rig rig);

/* To six decimals. cmocka's own assertion takes floats. */
void assert_near(double value, double expected);
void assert_cell(tacpath_point cell, int32_t x, int32_t y);

#endif
