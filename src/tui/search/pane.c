#include "tui/search/pane.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "base/error.h"
#include "base/number.h"
#include "base/text.h"

pane *pane_new(const tacpath_map *map, const search_choice *choice, tacpath_error *error)
{
    pane *self = tp_allocate(1, sizeof *self);
    if (!self || !mirror_init(&self->mirror, tacpath_map_area(map)))
        tp_fail_memory(error);
    else if (pane_choose(self, map, choice, error) == TACPATH_OK)
        return self;
    pane_free(self);
    return NULL;
}

static void close_hidden(pane *self)
{
    for (int which = 0; which < HIDDEN_SEARCHES; which++) {
        tacpath_field *field = self->hidden[which].field;
        sliced_search_close(&self->hidden[which]);
        kept_route_free(&self->hidden_routes[which]);
        if (field != self->field)
            tacpath_field_free(field);
    }
}

static void forget_routes(pane *self)
{
    kept_route_free(&self->route);
    kept_route_free(&self->before);
}

void pane_free(pane *self)
{
    if (!self)
        return;
    close_hidden(self);
    sliced_search_close(&self->query);
    tacpath_field_free(self->field);
    mirror_free(&self->mirror);
    forget_routes(self);
    tp_free(self);
}

static void restart(pane *self)
{
    sliced_search_reset(&self->query);
    mirror_follow(&self->mirror, self->query.search);
    /* The default heuristic depends on the map's diagonals. */
    tacpath_search_name(self->query.search, self->name.text, sizeof self->name.text);
    if (choice_parse(&self->shown, self->map, self->name.text, NULL) < 0)
        self->shown = self->choice;
}

tacpath_status pane_choose(pane *self, const tacpath_map *map, const search_choice *choice,
                           tacpath_error *error)
{
    const choice_text name = choice_name(choice);
    const bool keeps_field = self->field && tacpath_field_suits(self->field, name.text);
    tacpath_field *field = keeps_field ? self->field : tacpath_field_new(map, name.text, error);
    if (!field)
        return error->status;
    sliced_search query;
    if (sliced_search_open(&query, field, name.text) < 0) {
        if (!keeps_field)
            tacpath_field_free(field);
        *error = query.error;
        return error->status;
    }

    self->previous = pane_as_rival(self);
    close_hidden(self);
    sliced_search_close(&self->query);
    if (keeps_field)
        forget_routes(self);
    else
        tacpath_field_free(self->field);
    self->map = map;
    self->field = field;
    self->query = query;
    self->choice = *choice;
    restart(self);
    return TACPATH_OK;
}

void pane_reset(pane *self)
{
    for (int which = 0; which < HIDDEN_SEARCHES; which++) {
        sliced_search_reset(&self->hidden[which]);
        kept_route_free(&self->hidden_routes[which]);
    }
    self->previous.expanded = 0;
    restart(self);
}

void pane_start_afresh(pane *self)
{
    tacpath_search_forget(self->query.search);
    restart(self);
}

bool pane_is_finished(const pane *self)
{
    return self->query.outcome != TACPATH_IN_PROGRESS &&
           self->mirror.position == self->mirror.newest;
}

bool pane_shows_route(const pane *self)
{
    return self->query.started && self->query.outcome == TACPATH_OK && pane_is_finished(self);
}

bool pane_shows_ghost(const pane *self)
{
    return self->before.count > 0 && self->query.started && pane_is_finished(self);
}

bool pane_misses_best(const pane *self)
{
    return pane_shows_route(self) && self->route.cost > pane_best_cost(self) * (1 + 1e-12);
}

bool pane_has_reached(const pane *self, uint64_t target)
{
    if (self->mirror.position == target && self->query.started)
        return true;
    return self->mirror.position <= target && pane_is_finished(self);
}

/* An edit that leaves the route alone keeps the ghost, so that it outlasts a stroke of the pen. */
static void keep_route(pane *self, endpoints ends)
{
    kept_route found = kept_route_of(&self->query, self->map);
    if (self->route.count > 0 && !kept_route_equals(&found, &self->route)) {
        kept_route_free(&self->before);
        self->before = self->route;
    } else {
        kept_route_free(&self->route);
    }
    self->route = found;
    if (!kept_route_joins(&self->before, ends) || kept_route_equals(&found, &self->before))
        kept_route_free(&self->before);
}

bool pane_work(pane *self, endpoints ends, uint64_t target)
{
    mirror *seen = &self->mirror;
    if (pane_has_reached(self, target))
        return false;
    if (target < seen->oldest) {
        pane_start_afresh(self);
    } else if (target < seen->position) {
        for (int step = 0; step < SLICE_EXPANSIONS && target < seen->position; step++)
            mirror_undo(seen);
    } else if (seen->position < seen->newest) {
        for (int step = 0;
             step < SLICE_EXPANSIONS && seen->position < target && seen->position < seen->newest;
             step++)
            mirror_redo(seen);
    } else {
        sliced_search_work(&self->query, ends, target - seen->position);
        if (seen->out_of_memory)
            self->query.outcome = tp_fail_memory(&self->query.error);
        if (!sliced_search_is_pending(&self->query))
            keep_route(self, ends);
    }
    return true;
}

bool pane_hidden_has_work(const pane *self, hidden_search which)
{
    const sliced_search *helper = &self->hidden[which];
    if (!self->query.started)
        return false;
    if (!helper->search)
        return helper->outcome >= 0;
    /* Pockets are known as soon as a query has started. */
    return sliced_search_is_pending(helper) && !(which == HIDDEN_POCKETS && helper->started);
}

static choice_text hidden_name(const pane *self, hidden_search which)
{
    const char *optimal = pane_has_trait(self, TACPATH_TRAIT_TIMED) ? "timed" : "astar";
    search_choice choice = self->choice;
    switch (which) {
    case HIDDEN_PLAIN:
        choice.algorithm = choice_lookup(TACPATH_ALGORITHMS, "astar");
        return choice_name(&choice);
    case HIDDEN_TRUE_COSTS:
        return choice_name_with(&choice, "astar");
    case HIDDEN_POCKETS:
        return choice_name_with(&choice, "soaa");
    case HIDDEN_QUICKEST:
    case HIDDEN_SAFEST:
        choice = pane_choice_at_threat_weight(self, which == HIDDEN_SAFEST ? SAFEST_WEIGHT : 0);
        return choice_name_with(&choice, optimal);
    default:
        return choice_name_with(&choice, optimal);
    }
}

static void open_hidden(pane *self, hidden_search which)
{
    sliced_search *helper = &self->hidden[which];
    const choice_text name = hidden_name(self, which);
    tacpath_field *field = helper->field ? helper->field
                           : tacpath_field_suits(self->field, name.text)
                               ? self->field
                               : tacpath_field_new(self->map, name.text, &helper->error);
    if (field)
        sliced_search_open(helper, field, name.text);
    else
        helper->outcome = helper->error.status;
    helper->floods = which == HIDDEN_TRUE_COSTS;
}

void pane_work_hidden(pane *self, endpoints ends, hidden_search which)
{
    sliced_search *helper = &self->hidden[which];
    if (!helper->search) {
        open_hidden(self, which);
        return;
    }
    sliced_search_work(helper, ends, SLICE_EXPANSIONS);
    if (helper->outcome == TACPATH_OK)
        self->hidden_routes[which] = kept_route_of(helper, self->map);
}

pane_rival pane_as_rival(const pane *self)
{
    pane_rival rival = {.expanded = pane_shows_route(self) ? self->mirror.position : 0};
    tp_safe_text(rival.name, sizeof rival.name, self->name.text);
    return rival;
}

pane_rival pane_yardstick(const pane *self)
{
    const sliced_search *plain = &self->hidden[HIDDEN_PLAIN];
    if (!plain->started || plain->outcome != TACPATH_OK)
        return self->previous;
    pane_rival rival = {.expanded = tacpath_search_count(plain->search, TACPATH_COUNT_EXPANDED)};
    tacpath_search_name(plain->search, rival.name, sizeof rival.name);
    return rival;
}

double pane_best_cost(const pane *self)
{
    if (pane_shows_route(self) && tacpath_search_bound(self->query.search) == 1)
        return tacpath_search_cost(self->query.search);
    const sliced_search *best = &self->hidden[HIDDEN_BEST];
    return best->started && best->outcome == TACPATH_OK ? tacpath_search_cost(best->search) : NAN;
}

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

static void go_to(pane *self, endpoints ends, uint64_t target)
{
    while (pane_work(self, ends, target))
        continue;
}

/* Tells the turns of a hierarchy's query apart, by their part and side. 0 before the first. */
static uint64_t turn_on_show(const pane *self)
{
    mirror_step step;
    if (!mirror_last_step(&self->mirror, &step))
        return 0;
    return 2 * (uint64_t)pane_part_value(self, TACPATH_HIERARCHY_PART, step.cell) +
           mirror_is_from_goal(&self->mirror, step.node);
}

/* A part is so small that this needs no slices. */
void pane_step_by_part(pane *self, endpoints ends, bool forward)
{
    const mirror *seen = &self->mirror;
    if (forward)
        go_to(self, ends, seen->position + 1);
    const uint64_t turn = turn_on_show(self);
    while (turn_on_show(self) == turn && (forward ? !pane_is_finished(self) : seen->position > 0))
        go_to(self, ends, forward ? seen->position + 1 : seen->position - 1);
    if (forward && turn_on_show(self) != turn)
        go_to(self, ends, seen->position - 1);
}

bool pane_bars(const pane *self, tacpath_point cell)
{
    return tacpath_field_first_blocked(self->field, &cell, 1) == 0;
}

tacpath_tile_kind pane_tile_kind(const pane *self, char tile)
{
    char unit[CHOICE_NAME_SIZE] = "default";
    tacpath_part part;
    for (size_t index = 1; tacpath_name_part(self->map, self->name.text, index, &part); index++)
        if (tp_span_is((tp_span){part.word, part.word_length}, "unit") && part.value)
            snprintf(unit, sizeof unit, "%.*s", (int)part.value_length, part.value);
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
