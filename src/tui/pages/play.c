/* The pages on which units walk among the guards: by their searches, or steered by the user. */
#include <math.h>

#include "tui/actions/handlers.h"
#include "tui/draw/draw.h"
#include "tui/draw/marks.h"

static bool work(app *self)
{
    tacpath_error error;
    if (app_check(self, play_cast(&self->play, &self->race, &error), &error))
        return play_work(&self->play);
    leave_play(self, (press){0, 1});
    return true;
}

static double tick(app *self, double now_us)
{
    play *game = &self->play;
    if (!game->running)
        return INFINITY;
    if (game->shown == game->target && !game->stage_is_stale)
        game->target += (size_t)pace_take_steps(&game->pace, now_us);
    return pace_next_step(&game->pace);
}

/* Along one axis. A scroll redraws the whole map, so the view leaps now and then. */
static int32_t keep_in_middle(int32_t origin, int32_t shown, int32_t cell)
{
    const bool is_near_edge = cell < origin + shown / 5 || cell >= origin + shown - shown / 5;
    return is_near_edge ? most(0, cell - shown / 2) : origin;
}

static void follow_player(app *self)
{
    const player *walker = app_player(self);
    const tacpath_point cell = walker->unit.trail[play_place_of(&self->play, walker)].cell;
    const tacpath_area window = self->layout.window;
    if (self->view.inspecting || !area_holds(tacpath_map_area(self->play.stage), cell))
        return;
    self->view.cursor = cell;
    self->view.origin = (tacpath_point){keep_in_middle(window.x, window.width, cell.x),
                                        keep_in_middle(window.y, window.height, cell.y)};
    app_lay_out(self);
}

static occasion occasion_now(const app *state)
{
    const play *game = &state->play;
    if (game->running)
        return WHILE_RUNNING;
    return (game->steered ? player_has_stopped(game->steered) : play_is_over(game)) ? AT_END
                                                                                    : WHILE_PAUSED;
}

static void press_on_map(app *self, ui_event event)
{
    put_cursor(self, cell_under(self, event.place));
    if (event.right_button)
        drop_in_play(self, (press){0, 1});
    else
        self->editor.carries = CARRY_MAP;
}

static void take_mouse(app *self, ui_event event)
{
    take_map_mouse(self, event, press_on_map);
}

static void mark(viewport *seen, const app *state)
{
    mark_walk(seen, &state->play);
    if (state->view.inspecting)
        mark_cursor(seen, state->view.cursor);
}

static void draw_tips(pen *out, const app *state)
{
    pen_heading(out, "Try");
    if (state->play.steered) {
        draw_tip(out, "arrows", "a step; y u b n go diagonally");
        draw_tip(out, "Space", "wait a tick");
        draw_tip(out, "p", "take a tick back");
        return;
    }
    draw_tip(out, "#", "drop a wall in its way");
    draw_tip(out, "!", "drop a threat");
    draw_tip(out, "s", "steer it yourself");
    if (state->race.count == 1)
        draw_tip(out, "c", "race another search");
}

static void draw_legend_section(pen *out, const app *state)
{
    pen_heading(out, "Legend");
    draw_play_legend(out, state);
    pen_newline(out);
}

static size_t choose_sections(const app *state, bool is_roomy, section *chosen)
{
    (void)state, (void)is_roomy;
    size_t count = 0;
    chosen[count++] = (section){draw_walk, 4};
    chosen[count++] = (section){draw_tips, 0};
    chosen[count++] = (section){draw_legend_section, 0};
    return count;
}

static void draw(frame *sheet, const app *state)
{
    draw_map_page(sheet, state,
                  &(map_drawing){.mark = mark,
                                 .choose_sections = choose_sections,
                                 .draw_status = draw_walk_line,
                                 .status_is_urgent = walk_line_is_urgent(state)});
}

#define PLAY_PAGE(own_keys)                                                                   \
    {                                                                                         \
        .keys = (own_keys), .draw = draw, .take_mouse = take_mouse, .occasion = occasion_now, \
        .arrange = follow_player, .tick = tick, .work = work                                  \
    }

static const page play_page = PLAY_PAGE(KEYS_PLAY), steering_page = PLAY_PAGE(KEYS_STEER);

void open_play(app *self, press key)
{
    tacpath_error error;
    app_pause(self);
    if (play_open(&self->play, self->document.map, self->document.ends, &error) < 0 ||
        play_cast(&self->play, &self->race, &error) < 0) {
        play_close(&self->play);
        app_warn(self, error.message);
        return;
    }
    self->map_page = &play_page;
    self->view.inspecting = false;
    run_or_pause_play(self, key);
}

void leave_play(app *self, press key)
{
    (void)key;
    play_close(&self->play);
    self->map_page = &watch_page;
    self->view.inspecting = false;
}

void start_steering(app *self, press key)
{
    (void)key;
    tacpath_error error;
    const choice_text par = choice_name_with(&race_pane(&self->race)->choice, "timed");
    player *steered = &self->play.players[self->race.focus];
    if (!app_check(self, play_take_over(&self->play, steered, par.text, &error), &error))
        return;
    self->map_page = &steering_page;
    self->view.inspecting = false;
}

void stop_steering(app *self, press key)
{
    (void)key;
    play_hand_back(&self->play);
    self->map_page = &play_page;
}
