/* How safe the route is, what an edit did to it, and what a detour would buy. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "tui/app/caption.h"
#include "tui/draw/draw.h"

static figure_text format_change(double from, double to)
{
    figure_text signed_figure;
    const double by = fabs(to - from) < 1e-9 * fabs(to) ? 0 : to - from;
    snprintf(signed_figure.text, sizeof signed_figure.text, "%c%.30s", by < 0 ? '-' : '+',
             format_value(fabs(by)).text);
    return signed_figure;
}

void draw_change(pen *out, const pane *shown)
{
    const kept_route *before = &shown->before, *now = &shown->route;
    pen_put(out, figure_glyph(FIGURE_BEFORE, out->sheet->look));
    out->at.x++;
    const bool by_cost = !isnan(before->cost);
    const double was = by_cost ? before->cost : before->length;
    pen_print(out, TONE_PLAIN, "%s ", by_cost ? "cost" : "length");
    if (now->count == 0) {
        pen_print(out, TONE_PLAIN, "%s before", format_score(was).text);
        return;
    }
    pen_print(out, TONE_PLAIN, "%s", format_change(was, by_cost ? now->cost : now->length).text);
    if (before->danger != now->danger)
        pen_print(out, TONE_PLAIN, ", danger %s", format_change(before->danger, now->danger).text);
}

int32_t change_width(const app *state, int index)
{
    frame nowhere = {.look = state->look};
    pen dry = {.sheet = &nowhere, .area = {.width = INT32_MAX}};
    if (!state->play.stage && pane_shows_ghost(state->race.panes[index]))
        draw_change(&dry, state->race.panes[index]);
    return dry.at.x;
}

static void draw_trade(pen *out, const pane *shown)
{
    const kept_route *quickest = &shown->hidden_routes[HIDDEN_QUICKEST];
    const kept_route *safest = &shown->hidden_routes[HIDDEN_SAFEST];
    const bool is_timed = pane_has_trait(shown, TACPATH_TRAIT_TIMED);
    for (int which = HIDDEN_QUICKEST; which <= HIDDEN_SAFEST; which++) {
        if (shown->hidden[which].outcome < 0) {
            pen_wrap(out, TONE_WARNING, 0, "%s", shown->hidden[which].error.message);
            return;
        }
    }
    if (quickest->count == 0 || safest->count == 0)
        pen_wrap(out, TONE_PLAIN, 0, "There are no routes to compare.");
    else if (safest->danger >= quickest->danger)
        pen_wrap(out, TONE_STRONG, 0, "No detour is safer.");
    else
        pen_wrap(out, TONE_STRONG, 0, "Detour: %s %s, danger %s", is_timed ? "ticks" : "length",
                 is_timed ? format_change((double)quickest->count, (double)safest->count).text
                          : format_change(quickest->length, safest->length).text,
                 format_change(quickest->danger, safest->danger).text);
}

void draw_detour_line(pen *out, const app *state)
{
    draw_figure(out, FIGURE_QUICKEST);
    draw_figure(out, FIGURE_SAFEST);
    pen_print(out, TONE_PLAIN, "  ");
    draw_trade(out, race_pane(&state->race));
}

static void draw_figures(pen *out, figure shown, const kept_route *route)
{
    if (route->count == 0)
        return;
    draw_sample(out, figure_glyph(shown, out->sheet->look));
    pen_print(out, TONE_PLAIN, "%8.1f %8" PRIu64 " %8.*f", route->length, route->exposure,
              route->danger < 1e5, route->danger);
    pen_newline(out);
}

void draw_safety(pen *out, const app *state)
{
    const pane *shown = race_pane(&state->race);
    pen_heading(out, "Safety");
    pen_print(out, TONE_FAINT, "%11s %8s %8s", "length", "exposure", "danger");
    pen_newline(out);
    if (pane_shows_route(shown))
        draw_figures(out, FIGURE_ROUTE, &shown->route);
    if (pane_shows_ghost(shown))
        draw_figures(out, FIGURE_BEFORE, &shown->before);
    if (!state->view.shows_detour)
        return;
    draw_figures(out, FIGURE_QUICKEST, &shown->hidden_routes[HIDDEN_QUICKEST]);
    draw_figures(out, FIGURE_SAFEST, &shown->hidden_routes[HIDDEN_SAFEST]);
}
