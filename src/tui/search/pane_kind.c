/* What depends on a pane's kind of search, and on its kind of unit. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "tui/search/pane.h"

bool pane_has_trait(const pane *self, tacpath_trait trait)
{
    return tacpath_search_traits(self->query.search) & trait;
}

bool pane_skips_pockets(const pane *self)
{
    return pane_has_trait(self, TACPATH_TRAIT_SKIPS_POCKETS);
}

bool pane_skips(const pane *self)
{
    return pane_skips_pockets(self) || pane_has_trait(self, TACPATH_TRAIT_SKIPS_OBSTACLES);
}

bool pane_jumps(const pane *self)
{
    const structure base = pane_structure(self);
    return choice_is(&self->choice, "jps") || base == STRUCTURE_MESH || base == STRUCTURE_WAYPOINTS;
}

bool pane_rivals_astar(const pane *self)
{
    return pane_skips(self) || pane_structure(self) != STRUCTURE_NONE ||
           pane_has_trait(self, TACPATH_TRAIT_REUSES_WORK);
}

double pane_estimate(const pane *self, tacpath_point cell)
{
    double estimate = NAN;
    if (self->query.started)
        tacpath_search_get_scores(self->query.search, TACPATH_SCORE_H, cell_area(cell), &estimate,
                                  NULL);
    return estimate;
}

bool pane_uses_wall_tips(const pane *self)
{
    return self->query.started && pane_has_trait(self, TACPATH_TRAIT_WALL_TIPS);
}

double pane_node_estimate(const pane *self, const mirror_node *node)
{
    return self->mirror.traits & (TACPATH_TRAIT_TIMED | TACPATH_TRAIT_HIERARCHY) ||
                   mirror_is_from_goal(&self->mirror, node)
               ? node->f - node->g
               : pane_estimate(self, mirror_cell_of(&self->mirror, node));
}

int64_t pane_tick(const pane *self)
{
    mirror_step step;
    const bool is_stepped = pane_has_trait(self, TACPATH_TRAIT_TIMED) && !pane_is_finished(self) &&
                            mirror_last_step(&self->mirror, &step);
    return tacpath_map_get_time(self->map) + (is_stepped ? step.node->tick : 0);
}

structure pane_structure(const pane *self)
{
    if (pane_has_trait(self, TACPATH_TRAIT_HIERARCHY))
        return STRUCTURE_HIERARCHY;
    return choice_is(&self->choice, "navmesh")     ? STRUCTURE_MESH
           : choice_is(&self->choice, "waypoints") ? STRUCTURE_WAYPOINTS
                                                   : STRUCTURE_NONE;
}

uint32_t pane_part_value(const pane *self, tacpath_hierarchy_value which, tacpath_point cell)
{
    uint32_t value = 0;
    tacpath_field_get_hierarchy(self->field, which, cell_area(cell), &value, NULL);
    return value;
}

bool pane_bars(const pane *self, tacpath_point cell)
{
    return tacpath_field_first_blocked(self->field, &cell, 1) == 0;
}

tacpath_tile_kind pane_tile_kind(const pane *self, char tile)
{
    const char *unit = choice_unit(&self->choice);
    const tacpath_tile_kind own = tacpath_map_get_unit_tile(self->map, unit, tile, NULL);
    return own != TACPATH_TILE_UNKNOWN ? own : tacpath_map_get_legend(self->map, tile, NULL, NULL);
}

static bool is_threat_weight(const tacpath_part *part)
{
    return tp_span_is((tp_span){part->word, part->word_length}, "threat");
}

/* Its unit's, or else the map's. */
static double usual_threat_weight(const pane *self)
{
    const double own = tacpath_map_get_unit_weight(self->map, choice_unit(&self->choice), "threat");
    return isnan(own) ? tacpath_map_get_weight(self->map, "threat") : own;
}

double pane_threat_weight(const pane *self)
{
    double weight = usual_threat_weight(self);
    tacpath_part part;
    for (size_t index = 1; tacpath_name_part(self->map, self->choice.weights, index, &part);
         index++)
        if (is_threat_weight(&part))
            tp_parse_number(part.value, part.value_length, &weight);
    return self->choice.costs_off ? 0 : weight;
}

search_choice pane_choice_at_threat_weight(const pane *self, double weight)
{
    search_choice choice = self->choice;
    choice.costs_off = false;
    choice.weights[0] = '\0';
    if (weight != usual_threat_weight(self))
        snprintf(choice.weights, sizeof choice.weights, ":threat=%s",
                 tp_format_number(weight).text);
    tacpath_part part;
    for (size_t index = 1; tacpath_name_part(self->map, self->choice.weights, index, &part);
         index++) {
        const size_t length = strlen(choice.weights);
        if (!is_threat_weight(&part))
            snprintf(choice.weights + length, sizeof choice.weights - length, ":%.*s=%.*s",
                     (int)part.word_length, part.word, (int)part.value_length, part.value);
    }
    return choice;
}
