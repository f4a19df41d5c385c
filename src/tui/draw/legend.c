/* Samples of what is on the map, with their names. */
#include <math.h>
#include <stdio.h>

#include "base/array.h"
#include "tui/draw/draw.h"

enum { SAMPLE_WIDTH = 3, ENTRY_WIDTH = 15 };

void draw_sample(pen *out, glyph sample)
{
    pen_put(out, sample);
    pen_put(out, (glyph){sample.character == U'█' ? sample.character : ' ', sample.ink});
    pen_print(out, TONE_PLAIN, " ");
}

/* In a single row the entries are packed; in more they keep to columns. */
static void draw_entry(pen *out, glyph sample, tone which, const char *name)
{
    const int32_t width = SAMPLE_WIDTH + text_width(name, out->sheet->look);
    if (out->at.x > 0)
        out->at.x = out->area.height == 1 ? out->at.x + 2
                                          : divide_up(out->at.x + 1, ENTRY_WIDTH) * ENTRY_WIDTH;
    if (out->at.x > 0 && width > pen_room(out))
        pen_newline(out);
    draw_sample(out, sample);
    pen_print(out, which, "%s", name);
}

void draw_figure(pen *out, figure shown)
{
    draw_entry(out, figure_glyph(shown, out->sheet->look), TONE_PLAIN, figure_name(shown));
}

static glyph brush_glyph(const brush *paint, const app *state)
{
    const tacpath_map *map = state->document.map;
    if (paint->is_wall)
        return ground_of_tile(map, paint->tile) == GROUND_WATER
                   ? water_glyph(state->look)
                   : figure_glyph(FIGURE_WALL, state->look);
    const bool is_known =
        tacpath_map_has_tiles(map) &&
        tacpath_map_get_legend(map, paint->tile, NULL, NULL) != TACPATH_TILE_UNKNOWN;
    return ground_glyph(is_known ? ground_of_tile(map, paint->tile)
                                 : ground_for(paint->name, paint->terrain, 0, paint->terrain),
                        paint->tile, state->look);
}

/* Whether an overlay colours every free cell, so that no ground is to be seen. */
static bool hides_ground(overlay_kind overlay)
{
    return overlay != OVERLAY_NONE && overlay != OVERLAY_ORDER && overlay != OVERLAY_POCKETS;
}

static void draw_threats(pen *out, const app *state, overlay_kind overlay)
{
    const tacpath_map *map = state->play.stage ? state->play.stage : state->document.map;
    bool any_patrol = false;
    for (size_t index = 0, stops = 0; index < tacpath_map_threat_count(map); index++) {
        tacpath_map_get_patrol(map, index, &stops, NULL);
        any_patrol |= stops > 0;
    }
    if (tacpath_map_threat_count(map) == 0)
        return;
    draw_figure(out, FIGURE_THREAT);
    if (!hides_ground(overlay))
        draw_entry(out, ground_glyph(GROUND_THREATENED + 1, '.', state->look), TONE_PLAIN,
                   "in sight");
    if (any_patrol)
        draw_figure(out, FIGURE_PATROL);
}

static void draw_grounds(pen *out, const app *state, overlay_kind overlay)
{
    const tacpath_map *map = state->document.map;
    if (overlay != OVERLAY_NONE && overlay != OVERLAY_POCKETS) {
        draw_entry(out, ramp_glyph(0, state->look), TONE_PLAIN, "lowest");
        draw_entry(out, ramp_glyph(1, state->look), TONE_PLAIN, "highest");
    }
    draw_threats(out, state, overlay);
    if (hides_ground(overlay))
        return;
    brush_box box;
    brush_box_fill(&box, map, 0);
    for (const brush *each = box.brushes + 2; each < box.brushes + box.count; each++)
        if (tacpath_map_has_tiles(map) &&
            tacpath_map_get_legend(map, each->tile, NULL, NULL) == TACPATH_TILE_TERRAIN)
            draw_entry(out, brush_glyph(each, state), TONE_PLAIN, each->name);
}

/* Only a named tile is known to be in use: every map has Moving AI's W in its legend. */
static void draw_walls(pen *out, const app *state)
{
    const tacpath_map *map = state->document.map;
    draw_figure(out, FIGURE_WALL);
    if (tacpath_map_unit_name(map, 0))
        draw_figure(out, FIGURE_BARRED);
    for (int tile = '!'; tile <= '~'; tile++) {
        const char *name;
        if (tacpath_map_get_legend(map, (char)tile, NULL, &name) == TACPATH_TILE_WALL && *name &&
            ground_of_tile(map, (char)tile) == GROUND_WATER)
            draw_entry(out,
                       pane_tile_kind(race_pane(&state->race), (char)tile) == TACPATH_TILE_WALL
                           ? water_glyph(state->look)
                           : ground_glyph(GROUND_WATER, (char)tile, state->look),
                       TONE_PLAIN, name);
    }
}

static const char *skip_meaning(figure skip, bool as_published)
{
    switch (skip) {
    case FIGURE_OBSTACLE:
        return "a wall is ahead";
    case FIGURE_SWAMP:
        return as_published ? "walled on 3 sides" : "leads to a pocket";
    case FIGURE_POCKET:
        return "a known dead end";
    case FIGURE_DEAD_RAY:
        return "leads nowhere";
    case FIGURE_SYMMETRIC:
        return "has a twin route";
    case FIGURE_TOO_FAR:
        return "past ida's threshold";
    default:
        return "no way to the goal";
    }
}

static void draw_meaning(pen *out, figure shown, const char *meaning)
{
    if (out->at.x > 0)
        pen_newline(out);
    draw_sample(out, figure_glyph(shown, out->sheet->look));
    pen_wrap(out, TONE_PLAIN, SAMPLE_WIDTH, "%s: %s", figure_name(shown), meaning);
}

static void draw_skips(pen *out, const pane *shown)
{
    static const figure published[] = {FIGURE_OBSTACLE, FIGURE_SWAMP};
    static const figure exact[] = {FIGURE_DEAD_RAY, FIGURE_SYMMETRIC, FIGURE_POCKET, FIGURE_SWAMP};
    const bool as_published = pane_has_trait(shown, TACPATH_TRAIT_SKIPS_OBSTACLES);
    const figure *skips = as_published ? published : exact;
    const size_t count = as_published                ? TP_COUNT(published)
                         : pane_skips_pockets(shown) ? TP_COUNT(exact)
                                                     : 0;
    for (size_t index = 0; index < count; index++) {
        if (out->area.height == 1)
            draw_figure(out, skips[index]);
        else
            draw_meaning(out, skips[index], skip_meaning(skips[index], as_published));
    }
    if (count > 0 && out->area.height > 1)
        pen_newline(out);
}

static void draw_routes(pen *out, const app *state, overlay_kind overlay)
{
    const pane *shown = race_pane(&state->race);
    const double share = overlay == OVERLAY_NONE || overlay == OVERLAY_POCKETS ? NAN : 0;
    draw_entry(out, overlaid_glyph(FIGURE_ROUTE, share, state->look), TONE_PLAIN,
               figure_name(FIGURE_ROUTE));
    if (pane_has_trait(shown, TACPATH_TRAIT_TIMED))
        draw_figure(out, FIGURE_WAIT);
    if (shown->route.corners) {
        draw_figure(out, FIGURE_LINE);
        draw_figure(out, FIGURE_CORNER);
    }
    if (pane_shows_ghost(shown))
        draw_figure(out, FIGURE_BEFORE);
    if (pane_misses_best(shown))
        draw_figure(out, FIGURE_BETTER);
    if (state->view.shows_detour) {
        draw_figure(out, FIGURE_QUICKEST);
        draw_figure(out, FIGURE_SAFEST);
    }
}

static void draw_structure(pen *out, structure shown)
{
    if (shown == STRUCTURE_HIERARCHY) {
        draw_figure(out, FIGURE_CUT);
        draw_figure(out, FIGURE_CUT_REDONE);
        draw_figure(out, FIGURE_LEAF_REDONE);
    } else if (shown == STRUCTURE_WAYPOINTS) {
        draw_figure(out, FIGURE_WAYPOINT);
        draw_entry(out, overlaid_glyph(FIGURE_EDGE, 0, out->sheet->look), TONE_PLAIN, "cheap edge");
        draw_entry(out, overlaid_glyph(FIGURE_EDGE, 1, out->sheet->look), TONE_PLAIN, "dear edge");
        draw_figure(out, FIGURE_NOT_CLEAR);
    }
}

void draw_map_legend(pen *out, const app *state)
{
    const structure shown = viewport_of_pane(state, state->race.focus).structure;
    /* Polygons cover the ground, in the colours of their costs. */
    const overlay_kind overlay = shown == STRUCTURE_MESH ? OVERLAY_COST : state->view.overlay;
    draw_structure(out, shown);
    draw_grounds(out, state, overlay);
    draw_routes(out, state, overlay);
    draw_walls(out, state);
    draw_figure(out, FIGURE_START);
    draw_figure(out, FIGURE_GOAL);
}

static void draw_states(pen *out, const pane *shown)
{
    const unsigned from_goal =
        TACPATH_TRAIT_BOTH_ENDS | TACPATH_TRAIT_HIERARCHY | TACPATH_TRAIT_REUSES_WORK;
    draw_skips(out, shown);
    if (!pane_has_trait(shown, TACPATH_TRAIT_REUSES_WORK)) {
        draw_figure(out, FIGURE_OPEN);
        draw_figure(out, FIGURE_CLOSED);
    }
    if (shown->mirror.traits & from_goal) {
        draw_figure(out, FIGURE_OPEN_BACK);
        draw_figure(out, FIGURE_CLOSED_BACK);
    }
    if (pane_has_trait(shown, TACPATH_TRAIT_DEPTH_FIRST)) {
        draw_figure(out, FIGURE_TOO_FAR);
        draw_figure(out, FIGURE_EARLIER);
    }
    if (pane_jumps(shown))
        draw_figure(out, FIGURE_JUMP);
}

void draw_search_legend(pen *out, const app *state)
{
    const viewport seen = viewport_of_pane(state, state->race.focus);
    if (seen.overlay == OVERLAY_POCKETS)
        draw_figure(out, FIGURE_POCKET);
    if (seen.overlay == OVERLAY_NONE && !seen.route_only)
        draw_states(out, seen.pane);
    draw_map_legend(out, state);
}

static void draw_walk_figures(pen *out)
{
    static const figure walks[] = {FIGURE_UNIT, FIGURE_SEEN, FIGURE_WALKED, FIGURE_EXPOSED,
                                   FIGURE_AHEAD};
    for (size_t index = 0; index < TP_COUNT(walks); index++)
        draw_figure(out, walks[index]);
}

void draw_play_legend(pen *out, const app *state)
{
    draw_walk_figures(out);
    draw_grounds(out, state, state->view.overlay);
    draw_walls(out, state);
}

void draw_whole_legend(pen *out, const app *state)
{
    static const struct {
        figure shown;
        const char *meaning;
    } states[] = {
        {FIGURE_CURRENT, "the cell just expanded"},
        {FIGURE_NEW, "opened by that step"},
        {FIGURE_OPEN, "waiting to be expanded"},
        {FIGURE_CLOSED, "expanded; an arrow points to its parent"},
        {FIGURE_OPEN_BACK, "likewise, in a search from the goal"},
        {FIGURE_CLOSED_BACK, "likewise"},
        {FIGURE_MET, "the two sides have joined in a better route"},
        {FIGURE_EARLIER, "expanded before ida's threshold last rose"},
        {FIGURE_JUMP, "cells passed over, by jps or along a graph's edge"},
        {FIGURE_CUT, "divides the hierarchy's leaves"},
        {FIGURE_LEAF_REDONE, "worked out again after the last edit"},
        {FIGURE_LINE, "the route as straight legs"},
        {FIGURE_DOOR, "a closed door, or a wall dropped in a play"},
        {FIGURE_BARRED, "too narrow for the unit, or not its ground"},
        {FIGURE_TRAIL, "the route to the cursor"},
        {FIGURE_WAIT, "a timed route stands still here"},
        {FIGURE_BEFORE, "the route before the last edit that changed it"},
        {FIGURE_BETTER, "where the search missed it"},
        {FIGURE_QUICKEST, "the route that ignores threats"},
        {FIGURE_SAFEST, "the one that fears them most"},
        {FIGURE_RAY, "free cells in line with it; in the inspector, # ends one at a wall"},
        {FIGURE_HIT, "what wall1 and wall2 see"},
        {FIGURE_TIP, "where they go round it"},
    };
    draw_figure(out, FIGURE_START);
    draw_figure(out, FIGURE_GOAL);
    draw_figure(out, FIGURE_ROUTE);
    draw_walls(out, state);
    draw_grounds(out, state, OVERLAY_NONE);
    for (size_t index = 0; index < TP_COUNT(states); index++)
        draw_meaning(out, states[index].shown, states[index].meaning);
    pen_newline(out);
    pen_newline(out);
    pen_heading(out, "In a play");
    draw_walk_figures(out);
    pen_newline(out);
    pen_newline(out);
    pen_heading(out, "Why a neighbour is skipped");
    draw_meaning(out, FIGURE_POCKET, skip_meaning(FIGURE_POCKET, false));
    draw_meaning(out, FIGURE_SWAMP, "walled on 3 sides, or leads to a pocket");
    static const figure others[] = {FIGURE_OBSTACLE, FIGURE_DEAD_RAY, FIGURE_SYMMETRIC,
                                    FIGURE_CUT_OFF, FIGURE_TOO_FAR};
    for (size_t index = 0; index < TP_COUNT(others); index++)
        draw_meaning(out, others[index], skip_meaning(others[index], false));
    pen_newline(out);
}

/* A single row has only the brush in hand. */
void draw_brushes(pen *out, const app *state)
{
    brush_box box;
    brush_box_fill(&box, state->document.map, state->editor.own_terrain);
    for (int index = 0; index < box.count; index++) {
        const brush *each = &box.brushes[index];
        const bool is_in_hand = index == state->editor.brush % box.count;
        char name[64];
        if (each->is_wall || each->terrain == 0)
            snprintf(name, sizeof name, "%s", each->name);
        else
            snprintf(name, sizeof name, "%s %g", each->name, each->terrain);
        if (is_in_hand || out->area.height > 1)
            draw_entry(out, brush_glyph(each, state), is_in_hand ? TONE_FOCUS : TONE_PLAIN, name);
    }
}
