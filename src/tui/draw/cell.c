/* The inspector: all that is known of the cell at the cursor. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "tui/actions/handlers.h"
#include "tui/app/caption.h"
#include "tui/draw/draw.h"

void draw_scores(pen *out, const pane *shown, tacpath_point cell, const mirror_node *node)
{
    const double estimate = node ? pane_node_estimate(shown, node) : pane_estimate(shown, cell);
    if (!node) {
        if (!isnan(estimate))
            pen_print(out, TONE_PLAIN, "h %s", format_score(estimate).text);
        return;
    }
    if (shown->mirror.traits & (TACPATH_TRAIT_HIERARCHY | TACPATH_TRAIT_COUNTS_STEPS)) {
        if (pane_has_trait(shown, TACPATH_TRAIT_HIERARCHY))
            pen_print(out, TONE_PLAIN, "g %s", format_score(node->g).text);
        else
            pen_print(out, TONE_PLAIN, "g %.0f step%s", node->g, node->g == 1 ? "" : "s");
        return;
    }
    /* Some searches order by something other than the sum. */
    const bool is_sum = fabs(node->g + estimate - node->f) <= 1e-6 * node->f;
    char text[128];
    snprintf(text, sizeof text, "g %s %s h %s %s f %s", format_score(node->g).text,
             is_sum ? "+" : "", format_score(estimate).text, is_sum ? "=" : "",
             format_score(node->f).text);
    if ((int32_t)strlen(text) > pen_room(out))
        snprintf(text, sizeof text, "g %.1f h %.1f f %.1f", node->g, estimate, node->f);
    pen_print(out, TONE_PLAIN, "%s", text);
}

/* Returns false where the unit cannot stand. */
static bool draw_ground(pen *out, const app *state)
{
    const tacpath_map *map = state->document.map;
    const tacpath_point cell = state->view.cursor;
    const bool is_wall = tacpath_map_is_wall(map, cell) && !tacpath_map_is_closed(map, cell);
    const char *name = "";
    char tile = '.';
    tacpath_map_get_tiles(map, cell_area(cell), &tile, NULL);
    tacpath_map_get_legend(map, tile, NULL, &name);
    pen_print(out, TONE_PLAIN, "%.20s", *name ? name : is_wall ? "wall" : "ground");
    const viewport seen = viewport_of_pane(state, state->race.focus);
    const double cost = viewport_layer(&seen, NULL, cell);
    if (!isnan(cost))
        pen_print(out, TONE_PLAIN, "  cost %g", cost);
    const bool is_barred = pane_bars(seen.pane, cell);
    if (tacpath_map_is_closed(map, cell))
        pen_print(out, TONE_PLAIN, ", shut");
    else if (is_barred && !is_wall)
        pen_print(out, TONE_PLAIN, ": cannot stand");
    return !is_barred;
}

static void draw_layers(pen *out, const app *state)
{
    const viewport seen = viewport_of_pane(state, state->race.focus);
    const char *layer;
    for (size_t index = 0; (layer = tacpath_map_layer_name(state->document.map, index)); index++) {
        char text[80];
        const double value = viewport_layer(&seen, layer, state->view.cursor);
        const int width = snprintf(text, sizeof text, "%s %.4g", layer, isnan(value) ? 0 : value);
        if (out->at.x > 0 && width + 2 > pen_room(out))
            pen_newline(out);
        pen_print(out, TONE_PLAIN, "%s%s", out->at.x > 0 ? "  " : "", text);
    }
}

static void draw_state(pen *out, const pane *shown, tacpath_point cell)
{
    static const struct {
        mirror_mark mark;
        figure reason;
    } skips[] = {{MARK_OBSTACLE, FIGURE_OBSTACLE},
                 {MARK_SWAMP, FIGURE_SWAMP},
                 {MARK_DEAD_RAY, FIGURE_DEAD_RAY},
                 {MARK_CUT_OFF, FIGURE_CUT_OFF}};
    const uint8_t mark = mirror_mark_at(&shown->mirror, cell);
    uint8_t flags = 0;
    if (shown->query.started)
        tacpath_search_get_flags(shown->query.search, cell_area(cell), &flags, NULL);
    if (mark & MARK_OPEN) {
        pen_print(out, TONE_PLAIN, "%s", mark & MARK_EXPANDED ? "open again" : "open");
    } else if (mark & MARK_EXPANDED) {
        pen_print(out, TONE_PLAIN, "closed #%u", (unsigned)mirror_order_at(&shown->mirror, cell));
    } else if (mark) {
        size_t index = 0;
        while (!(mark & skips[index].mark))
            index++;
        pen_print(out, TONE_PLAIN, "skipped: %s", figure_name(skips[index].reason));
    } else {
        pen_print(out, TONE_PLAIN, "%s",
                  flags & TACPATH_CELL_POCKET ? "in a pocket" : "not reached");
    }
}

static void draw_parent(pen *out, const pane *shown, tacpath_point cell)
{
    const mirror_node *node = mirror_node_at(&shown->mirror, cell);
    if (!node || !(node = mirror_parent(&shown->mirror, node)))
        return;
    const tacpath_point parent = mirror_cell_of(&shown->mirror, node);
    if (line_steps(cell, parent) == 1)
        pen_print(out, TONE_PLAIN, "  from %s", direction_name(direction_between(cell, parent)));
    else
        pen_print(out, TONE_PLAIN, "  from %d,%d", parent.x, parent.y);
}

/* Laid out as a compass. A '#' marks a ray that ends at a wall. */
static void draw_rays(pen *out, const pane *shown, tacpath_point cell)
{
    enum { COLUMN = 9 };
    const int32_t middle = out->at.y + 1;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const tacpath_point step = direction_step(direction);
        int32_t length;
        bool ends_at_wall;
        if (tacpath_field_ray(shown->field, cell, step, &length, &ends_at_wall, NULL) < 0)
            return;
        out->at = (tacpath_point){(step.x + 1) * COLUMN, middle + step.y};
        pen_print(out, TONE_FAINT, "%-3s", direction_name(direction));
        pen_print(out, TONE_PLAIN, "%d%s", length, ends_at_wall ? "#" : "");
    }
    out->at = (tacpath_point){COLUMN, middle};
    pen_print(out, TONE_FAINT, "rays");
    out->at = (tacpath_point){0, middle + 2};
}

static void draw_wall_tips(pen *out, const pane *shown, tacpath_point cell)
{
    tacpath_point wall, tips[2];
    if (!pane_uses_wall_tips(shown))
        return;
    if (!tacpath_search_wall_tips(shown->query.search, cell, &wall, tips)) {
        pen_print(out, TONE_PLAIN, "no wall hides the goal");
    } else {
        pen_print(out, TONE_PLAIN, "wall %d,%d, tips", wall.x, wall.y);
        for (int index = 0; index < 2; index++) {
            pen_print(out, TONE_PLAIN, " ");
            if (tips[index].x < 0)
                pen_wrap(out, TONE_PLAIN, 1, "none");
            else
                pen_wrap(out, TONE_PLAIN, 1, "%d,%d", tips[index].x, tips[index].y);
        }
    }
    pen_newline(out);
}

static bool draw_threat(pen *out, const app *state)
{
    const threat_state threat = threat_state_of(state->document.map, threat_at_cursor(state));
    if (threat.exists)
        pen_print(out, TONE_PLAIN, "threat: strength %g, range %d", threat.strength, threat.range);
    return threat.exists;
}

static void draw_cell(pen *out, const app *state)
{
    const pane *shown = race_pane(&state->race);
    const tacpath_point cell = state->view.cursor;
    pen_heading(out, "Cursor %d,%d", cell.x, cell.y);
    if (!draw_ground(out, state))
        return;
    pen_newline(out);
    draw_layers(out, state);
    pen_newline(out);
    if (draw_threat(out, state))
        pen_newline(out);
    draw_state(out, shown, cell);
    draw_parent(out, shown, cell);
    pen_newline(out);
    draw_scores(out, shown, cell, mirror_node_at(&shown->mirror, cell));
    pen_newline(out);
    if (mirror_node_at(&shown->mirror, cell) && !pane_has_trait(shown, TACPATH_TRAIT_HIERARCHY)) {
        const bool four_way =
            tacpath_map_get_diagonals(state->document.map) == TACPATH_DIAGONALS_NONE;
        const size_t steps = mirror_walk_back(&shown->mirror, cell, four_way, NULL, NULL);
        pen_print(out, TONE_PLAIN, "route so far: %zu step%s", steps, steps == 1 ? "" : "s");
        pen_newline(out);
    }
    draw_wall_tips(out, shown, cell);
    draw_rays(out, shown, cell);
}

section cell_section(const app *state)
{
    enum { ROWS = 9 };
    return (section){draw_cell, ROWS + pane_uses_wall_tips(race_pane(&state->race))};
}

/* Returns false for a wall, of which there is no more to say. */
static bool begin_line(pen *out, const app *state)
{
    pen_print(out, TONE_PLAIN, "cell %d,%d  ", state->view.cursor.x, state->view.cursor.y);
    if (!draw_ground(out, state))
        return false;
    pen_print(out, TONE_PLAIN, "  ");
    return true;
}

void draw_ground_line(pen *out, const app *state)
{
    if (begin_line(out, state))
        draw_threat(out, state);
}

void draw_cell_line(pen *out, const app *state)
{
    const pane *shown = race_pane(&state->race);
    const tacpath_point cell = state->view.cursor;
    if (!begin_line(out, state))
        return;
    draw_state(out, shown, cell);
    pen_print(out, TONE_PLAIN, "  ");
    draw_scores(out, shown, cell, mirror_node_at(&shown->mirror, cell));
    draw_parent(out, shown, cell);
}
