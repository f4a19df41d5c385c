/* Keys that move a play on, and change its world. */
#include "base/clock.h"
#include "tui/actions/handlers.h"

void run_or_pause_play(app *self, press key)
{
    (void)key;
    play *game = &self->play;
    if (game->running) {
        play_go_to(game, game->shown);
        return;
    }
    if (play_is_over(game))
        play_restart(game);
    game->running = true;
    game->pace.stepped_us = tp_clock_us();
}

void step_play(app *self, press key)
{
    play *game = &self->play;
    const size_t from = game->target == PLAY_END ? game->shown : game->target;
    const size_t ticks = (size_t)key.count;
    play_go_to(game, press_direction(key) > 0 ? from + ticks : from > ticks ? from - ticks : 0);
}

void change_play_speed(app *self, press key)
{
    pace_shift(&self->play.pace, press_direction(key) * key.count);
    const unsigned speed = pace_steps_per_second(&self->play.pace);
    app_say(self, "Speed: %u tick%s a second", speed, speed == 1 ? "" : "s");
}

void finish_play(app *self, press key)
{
    (void)key;
    play_go_to(&self->play, PLAY_END);
}

void restart_play(app *self, press key)
{
    (void)key;
    self->view.inspecting = false;
    play_restart(&self->play);
}

void follow_unit(app *self, press key)
{
    (void)key;
    self->view.inspecting = false;
}

/* The cursor if the user has moved it, and else a few steps along the unit's route. */
static tacpath_point cell_to_drop_on(const app *self)
{
    enum { STEPS_AHEAD = 4 };
    const player *walker = app_player(self);
    tacpath_point cell = self->view.cursor, next;
    size_t place = play_place_of(&self->play, walker);
    for (int steps = 0;
         !self->view.inspecting && steps < STEPS_AHEAD && player_cell_at(walker, ++place, &next) &&
         !same_point(next, self->play.ends.goal);
         cell = next)
        steps += !same_point(next, cell);
    return cell;
}

void drop_in_play(app *self, press key)
{
    const bool is_wall = key.variant == 0;
    const tacpath_point cell = cell_to_drop_on(self);
    tacpath_error error;
    const tacpath_status status = is_wall ? play_toggle_wall(&self->play, cell, &error)
                                          : play_drop_threat(&self->play, cell, &error);
    if (app_check(self, status, &error))
        app_say(self, "%s at %d,%d, in this play only",
                !is_wall                                        ? "A threat"
                : tacpath_map_is_closed(self->play.stage, cell) ? "A wall"
                                                                : "A gap",
                cell.x, cell.y);
}

static void steer(app *self, tacpath_point step, int32_t count)
{
    enum { LONGEST_RUN = 200 };
    tacpath_error error;
    tacpath_status status = TACPATH_OK;
    self->view.inspecting = false;
    for (int32_t left = least(count, LONGEST_RUN);
         left > 0 && status >= 0 && !player_has_stopped(self->play.steered); left--)
        status = play_steer(&self->play, step, &error);
    app_check(self, status, &error);
}

void steer_straight(app *self, press key)
{
    static const tacpath_point steps[] = {{-1, 0}, {0, 1}, {0, -1}, {1, 0}};
    steer(self, steps[key.variant % 4], key.count);
}

void steer_diagonally(app *self, press key)
{
    static const tacpath_point steps[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    steer(self, steps[key.variant % 4], key.count);
}

void steer_nowhere(app *self, press key)
{
    steer(self, (tacpath_point){0, 0}, key.count);
}

void take_back_step(app *self, press key)
{
    tacpath_error error;
    app_check(self, play_take_back(&self->play, (size_t)key.count, &error), &error);
}
