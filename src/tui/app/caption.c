#include "tui/app/caption.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MARGIN = 1, GAP = 2, RESULT_WIDTH = 18, SAFETY_WIDTH = 38 };

figure_text format_score(double value)
{
    figure_text figure = {"?"};
    if (isinf(value))
        snprintf(figure.text, sizeof figure.text, "infinite");
    else if (value != 0 && fabs(value) < 0.1)
        snprintf(figure.text, sizeof figure.text, "%.2g", value);
    else if (!isnan(value))
        snprintf(figure.text, sizeof figure.text, "%.*f", fabs(value) < 1e5 ? 2 : 0, value);
    return figure;
}

figure_text format_value(double value)
{
    figure_text figure = format_score(value);
    char *point = strchr(figure.text, '.');
    if (point && strcmp(point, ".00") == 0)
        *point = '\0';
    return figure;
}

/* Whole from 10 up. */
static figure_text format_danger(double value)
{
    figure_text figure = format_value(value);
    if (value >= 10)
        snprintf(figure.text, sizeof figure.text, "%.0f", value);
    return figure;
}

static void name_in_papers(caption *self, const search_choice *choice)
{
    const char *algorithm = choice_describe(choice, TACPATH_ALGORITHMS, TACPATH_CATALOG_PAPER_NAME);
    const char *heuristic = choice_describe(choice, TACPATH_HEURISTICS, TACPATH_CATALOG_PAPER_NAME);
    if (*algorithm || *heuristic)
        snprintf(self->paper_name, sizeof self->paper_name, " (%s%s%s)", algorithm,
                 *algorithm && *heuristic ? ", " : "", heuristic);
}

static void word_bound(caption *self, double bound)
{
    /* A bound is rounded up, so that what is shown still holds. */
    if (bound > 1 && isfinite(bound))
        snprintf(self->bound, sizeof self->bound, "within %.12gx", ceil(bound * 100 - 1e-9) / 100);
    else
        snprintf(self->bound, sizeof self->bound, "%s",
                 isnan(bound) ? "bound ?"
                 : bound > 1  ? "no bound"
                              : "optimal");
}

static void word_result(caption *self, const pane *shown)
{
    if (!pane_shows_route(shown)) {
        if (pane_is_finished(shown))
            snprintf(self->result, sizeof self->result, "%s",
                     shown->query.outcome == TACPATH_NO_PATH ? "no path" : "cannot search");
        else if (pane_has_trait(shown, TACPATH_TRAIT_TIMED))
            snprintf(self->result, sizeof self->result, "tick %" PRId64, pane_tick(shown));
        snprintf(self->short_result, sizeof self->short_result, "%.20s", self->result);
        return;
    }
    const double cost = tacpath_search_cost(shown->query.search), best = pane_best_cost(shown);
    char excess[24] = "";
    const char *words = "";
    if (cost <= best * (1 + 1e-12)) {
        snprintf(excess, sizeof excess, " = best");
    } else if (!isnan(best)) {
        snprintf(excess, sizeof excess, " +%.1f%%", fmax(0.1, (cost / best - 1) * 100));
        words = " over best";
    }
    snprintf(self->short_result, sizeof self->short_result, "cost %s%s", format_score(cost).text,
             excess);
    snprintf(self->result, sizeof self->result, "%s%s", self->short_result, words);
}

static void word_safety(caption *self, const pane *shown)
{
    const kept_route *route = &shown->route;
    if (tacpath_map_threat_count(shown->map) == 0)
        return;
    if (pane_shows_route(shown))
        snprintf(self->safety, sizeof self->safety, "length %.1f  exposure %" PRIu64 "  danger %s",
                 route->length, route->exposure, format_danger(route->danger).text);
    self->widths[CAPTION_SAFETY] = SAFETY_WIDTH;
}

caption caption_of(const pane *shown)
{
    caption self = {.name = shown->name.text};
    name_in_papers(&self, &shown->shown);
    word_bound(&self, tacpath_search_bound(shown->query.search));
    snprintf(self.count, sizeof self.count, "expanded %" PRIu64, shown->mirror.position);
    word_result(&self, shown);
    word_safety(&self, shown);

    self.widths[CAPTION_NAME] = (int32_t)(strlen(self.name) + strlen(self.paper_name));
    self.widths[CAPTION_BOUND] = (int32_t)strlen(self.bound);
    self.widths[CAPTION_COUNT] =
        most((int32_t)strlen(self.count),
             snprintf(NULL, 0, "expanded %zu", area_size(shown->mirror.area)));
    self.widths[CAPTION_RESULT] = most((int32_t)strlen(self.short_result), RESULT_WIDTH);
    return self;
}

static const char *deed_of(const play *game, const player *walker)
{
    static const char *const endings[] = {
        [WALK_ARRIVED] = "arrived", [WALK_NO_PATH] = "no path", [WALK_STUCK] = "stuck"};
    const walk_step *trail = walker->unit.trail;
    const size_t place = play_place_of(game, walker);
    if (play_shows_stop(game, walker))
        return walker->error.status < 0 ? "failed" : endings[walker->unit.state];
    if (player_was_seen(walker, place))
        return "SEEN";
    if (place == 0)
        return "ready";
    return trail[place].waits > trail[place - 1].waits ? "waiting" : "walking";
}

caption caption_of_player(const play *game, const player *walker)
{
    enum { DEED_WIDTH = 7, TICK_WIDTH = 8, TALLY_WIDTH = 24 };
    const size_t place = play_place_of(game, walker);
    const walk_step *now = &walker->unit.trail[place];
    caption self = {.name = walker == game->steered ? "you" : walker->name.text};
    snprintf(self.bound, sizeof self.bound, "%s", deed_of(game, walker));
    snprintf(self.count, sizeof self.count, "tick %" PRId64, game->first_tick + (int64_t)place);
    snprintf(self.short_result, sizeof self.short_result, "danger %s",
             format_danger(now->danger).text);
    snprintf(self.result, sizeof self.result, "%.39s  cost %s", self.short_result,
             format_score(now->cost).text);
    snprintf(self.safety, sizeof self.safety, "length %.1f  exposure %" PRId64, now->length,
             now->exposure);

    self.widths[CAPTION_NAME] = (int32_t)strlen(self.name);
    self.widths[CAPTION_BOUND] = DEED_WIDTH;
    self.widths[CAPTION_COUNT] = most((int32_t)strlen(self.count), TICK_WIDTH);
    self.widths[CAPTION_RESULT] = most((int32_t)strlen(self.result), TALLY_WIDTH);
    self.widths[CAPTION_SAFETY] = TALLY_WIDTH;
    return self;
}

int32_t caption_flow(const caption *self, int32_t width, tacpath_point places[CAPTION_PARTS])
{
    tacpath_point at = {MARGIN, 0};
    for (int part = 0; part < CAPTION_PARTS; part++) {
        /* The figures go down to a second row together. */
        const bool leads_figures = part == CAPTION_COUNT && at.y == 0;
        const int32_t needed =
            self->widths[part] + (leads_figures ? GAP + self->widths[CAPTION_RESULT] : 0);
        if (part > 0 && needed > 0 && at.x + needed > width)
            at = (tacpath_point){MARGIN, at.y + 1};
        if (places)
            places[part] = at;
        at.x += self->widths[part] + GAP;
    }
    return at.y + 1;
}
