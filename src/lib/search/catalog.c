#include "lib/search/catalog.h"

#include "base/array.h"
#include "lib/search/name.h"

enum { OCTILE, MANHATTAN, EUCLID, TACTICAL1 };

static const struct tp_heuristic heuristics[] = {
    [OCTILE] = {.texts = {"octile", "", "Eight-way distance over open ground", "optimal"},
                .estimate = tp_estimate_open_ground,
                .rate = tp_rate_cheapest},
    [MANHATTAN] = {.texts = {"manhattan", "", "Four-way distance over open ground",
                             "optimal four-way, else 1.42"},
                   .estimate = tp_estimate_open_ground,
                   .rate = tp_rate_cheapest,
                   .metric = TP_METRIC_MANHATTAN},
    [EUCLID] = {.texts = {"euclid", "h", "Straight-line distance", "optimal"},
                .estimate = tp_estimate_euclid,
                .rate = tp_rate_euclid},
    [TACTICAL1] = {.texts = {"tactical1", "h1", "Straight line, priced at each layer's least value",
                             "optimal"},
                   .estimate = tp_estimate_euclid,
                   .rate = tp_rate_tactical1},
    {.texts = {"tactical2", "h2", "Straight line, at each layer's least non-zero value",
               "a factor, by map"},
     .estimate = tp_estimate_euclid,
     .rate = tp_rate_tactical2},
    {.texts = {"wall1", "h1", "Straight lines round the first wall", "optimal"},
     .estimate = tp_estimate_wall1,
     .rate = tp_rate_cheapest,
     .traits = TACPATH_TRAIT_WALL_TIPS,
     .inconsistent = true},
    {.texts = {"wall2", "h2", "Straight lines round the first two walls", "none"},
     .estimate = tp_estimate_wall2,
     .rate = tp_rate_cheapest,
     .traits = TACPATH_TRAIT_WALL_TIPS,
     .inconsistent = true,
     .unbounded = true},
    {.texts = {"landmarks", "", "Bounds from true costs to a few landmarks (ALT)", "optimal"},
     .estimate = tp_estimate_landmarks,
     .rate = tp_rate_cheapest,
     .metric = TP_METRIC_BY_RULE,
     .traits = TACPATH_TRAIT_LANDMARKS},
};

static const struct tp_algorithm algorithms[] = {
    {.texts = {"astar", "A*", "Expands the open cell with the least g + h", "the heuristic's"},
     .engine = &tp_grid_engine,
     .rule = TP_RULE_ALL},
    {.texts = {"dijkstra", "", "Spreads evenly from the start, with no heuristic", "optimal"},
     .engine = &tp_grid_engine,
     .rule = TP_RULE_ALL,
     .traits = TACPATH_TRAIT_IGNORES_H},
    {.texts = {"greedy", "", "Follows the heuristic alone", "none"},
     .engine = &tp_grid_engine,
     .rule = TP_RULE_ALL,
     .traits = TACPATH_TRAIT_IGNORES_G,
     .unbounded = true},
    {.texts = {"soaa-paper", "SOAA*", "Skips cells that face a wall or a swamp, as published",
               "none"},
     .engine = &tp_grid_engine,
     .rule = TP_RULE_PAPER,
     .traits = TACPATH_TRAIT_SKIPS_OBSTACLES,
     .unbounded = true},
    {.texts = {"soaa", "", "SOAA* made exact: skips pockets and dead rays", "the heuristic's"},
     .engine = &tp_grid_engine,
     .rule = TP_RULE_PRUNED,
     .traits = TACPATH_TRAIT_SKIPS_POCKETS},
    {.texts = {"jps", "", "Prunes as soaa does, and jumps along the rays", "the heuristic's"},
     .engine = &tp_grid_engine,
     .rule = TP_RULE_JUMPS,
     .traits = TACPATH_TRAIT_SKIPS_POCKETS},
    {.texts = {"hierarchy", "", "Climbs a tree of cuts from both ends", "optimal"},
     .engine = &tp_hierarchy_engine,
     .traits = TACPATH_TRAIT_IGNORES_H | TACPATH_TRAIT_HIERARCHY},
    {.texts = {"timed", "", "Searches cells and ticks, and waits for guards to pass", "optimal"},
     .engine = &tp_timed_engine,
     .traits = TACPATH_TRAIT_IGNORES_H | TACPATH_TRAIT_TIMED},
    {.texts = {"theta", "", "Theta*: straight legs at any angle, priced cell by cell", "none"},
     .engine = &tp_graph_engine,
     .heuristic = &heuristics[TACTICAL1], /* a count of steps would overestimate its lines */
     .traits = TACPATH_TRAIT_LEGS,
     .unbounded = true},
    {.texts = {"navmesh", "", "Searches a mesh of rectangles, each at its mean cost", "none"},
     .engine = &tp_graph_engine,
     .graph = TP_GRAPH_MESH,
     .traits = TACPATH_TRAIT_LEGS,
     .unbounded = true},
    {.texts = {"waypoints", "", "Searches the scene's graph of waypoints, or makes one", "none"},
     .engine = &tp_graph_engine,
     .graph = TP_GRAPH_WAYPOINTS,
     .traits = TACPATH_TRAIT_LEGS,
     .unbounded = true},
    {.texts = {"bfs", "", "Breadth-first search: the fewest steps, whatever they cost",
               "a factor, by map"},
     .engine = &tp_grid_engine,
     .rule = TP_RULE_STEPS,
     .ties = TP_TIES_OLDEST,
     .traits = TACPATH_TRAIT_IGNORES_H | TACPATH_TRAIT_COUNTS_STEPS},
    {.texts = {"bidirectional", "", "A* from both ends, in turns", "the heuristic's"},
     .engine = &tp_bidirectional_engine,
     .traits = TACPATH_TRAIT_BOTH_ENDS},
    {.texts = {"ida", "", "IDA*: depth first, up to a rising threshold on f", "the heuristic's"},
     .engine = &tp_ida_engine,
     .traits = TACPATH_TRAIT_DEPTH_FIRST},
    {.texts = {"dstar-lite", "", "D* Lite: from the goal, and redoes only what has changed",
               "the heuristic's"},
     .engine = &tp_dstar_lite_engine,
     .traits = TACPATH_TRAIT_REUSES_WORK},
};

const struct tp_algorithm *tp_algorithm_at(size_t index)
{
    return index < TP_COUNT(algorithms) ? &algorithms[index] : NULL;
}

const struct tp_heuristic *tp_heuristic_at(size_t index)
{
    return index < TP_COUNT(heuristics) ? &heuristics[index] : NULL;
}

const struct tp_heuristic *tp_default_heuristic(tacpath_diagonals diagonals)
{
    return &heuristics[diagonals == TACPATH_DIAGONALS_NONE ? MANHATTAN : OCTILE];
}

const struct tp_heuristic *tp_custom_heuristic(void)
{
    static const struct tp_heuristic custom = {.texts = {"custom"},
                                               .estimate = tp_estimate_callback,
                                               .rate = tp_rate_cheapest,
                                               .inconsistent = true};
    return &custom;
}

const char *tacpath_catalog(tacpath_catalog_kind kind, size_t index, tacpath_catalog_column column)
{
    if ((unsigned)column >= TP_CATALOG_COLUMNS)
        return NULL;
    if (kind == TACPATH_ALGORITHMS && index < TP_COUNT(algorithms))
        return algorithms[index].texts[column];
    if (kind == TACPATH_HEURISTICS && index < TP_COUNT(heuristics))
        return heuristics[index].texts[column];
    if (kind == TACPATH_KEYS && tp_key_at(index))
        return tp_key_at(index)->texts[column];
    return NULL;
}
