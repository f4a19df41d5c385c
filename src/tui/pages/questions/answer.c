/* The page that every question is answered on. */
#include <stdarg.h>
#include <stdio.h>

#include "base/alloc.h"
#include "tui/app/caption.h"
#include "tui/draw/marks.h"
#include "tui/pages/questions/question.h"

typedef struct inquiry {
    const question *asked;
    void *state;
    sliced_search query;
    bool has_begun;
    endpoints ends; /* these two are as they were when it began */
    int focus;
} inquiry;

static inquiry *inquiry_of(const app *self)
{
    return self->page_state;
}

void *question_state(const app *self)
{
    return inquiry_of(self)->state;
}

sliced_search *question_query(const app *self)
{
    return &inquiry_of(self)->query;
}

void ask_again(app *self)
{
    inquiry_of(self)->has_begun = false;
}

static bool is_current(const app *self)
{
    const inquiry *under_way = inquiry_of(self);
    return under_way->has_begun && under_way->focus == self->race.focus &&
           same_point(under_way->ends.start, self->document.ends.start) &&
           same_point(under_way->ends.goal, self->document.ends.goal);
}

static bool is_answered(const app *self)
{
    const sliced_search *query = question_query(self);
    return is_current(self) && !sliced_search_is_pending(query) && query->outcome >= 0;
}

/* The pane's own search has prepared the costs, and Dijkstra's needs no more. */
static void begin(app *self)
{
    inquiry *under_way = inquiry_of(self);
    sliced_search *query = &under_way->query;
    const pane *shown = race_pane(&self->race);
    under_way->has_begun = true;
    under_way->ends = self->document.ends;
    under_way->focus = self->race.focus;
    sliced_search_close(query);
    if (!under_way->asked->start ||
        sliced_search_open(query, shown->field, choice_name_with(&shown->choice, "dijkstra").text) <
            0)
        return;
    const tacpath_status status = under_way->asked->start(self, query->search, &query->error);
    query->started = status == TACPATH_OK;
    query->outcome = query->started ? TACPATH_IN_PROGRESS : status;
}

static bool work(app *self)
{
    inquiry *under_way = inquiry_of(self);
    if (app_work_searches(self))
        return true;
    if (!is_current(self))
        begin(self);
    else if (sliced_search_is_pending(&under_way->query))
        sliced_search_work(&under_way->query, under_way->ends, SLICE_EXPANSIONS);
    else
        return is_answered(self) && under_way->asked->work && under_way->asked->work(self);
    return true;
}

void answer_with_cursor(app *self, press key)
{
    (void)key;
    if (inquiry_of(self)->asked->use_cursor)
        inquiry_of(self)->asked->use_cursor(self);
    else
        app_say(self, "%s", inquiry_of(self)->asked->usage);
}

static void press_on_map(app *self, ui_event event)
{
    const tacpath_point before = self->view.cursor;
    put_tools_down(self);
    if (pick_up_endpoint(self, event.place))
        return;
    put_cursor(self, cell_under(self, event.place));
    if (same_point(before, self->view.cursor))
        answer_with_cursor(self, (press){0, 1});
    else
        self->editor.carries = CARRY_MAP;
}

static void take_mouse(app *self, ui_event event)
{
    take_map_mouse(self, event, press_on_map);
}

void mark_answer_route(const viewport *seen, const app *state)
{
    size_t count = 0;
    const tacpath_point *route = tacpath_search_route(question_query(state)->search, &count);
    for (size_t index = 0; route && index < count; index++)
        viewport_mark(seen, route[index], FIGURE_ROUTE);
}

void draw_answer_route(pen *out, const app *state)
{
    const tacpath_search *search = question_query(state)->search;
    size_t count = 0;
    const tacpath_point *route = tacpath_search_route(search, &count);
    pen_wrap(out, TONE_STRONG, 0, "%d,%d for %s, in %zu step%s", route[count - 1].x,
             route[count - 1].y, format_score(tacpath_search_cost(search)).text, count - 1,
             count == 2 ? "" : "s");
}

void part_answer(pen *out)
{
    if (out->area.height > 1)
        pen_newline(out);
    else
        pen_print(out, TONE_PLAIN, " ");
}

void draw_sampled(pen *out, figure shown, const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (out->at.x > 0)
        pen_newline(out);
    draw_sample(out, figure_glyph(shown, out->sheet->look));
    pen_wrap(out, TONE_PLAIN, 3, "%s", text);
}

static void mark(viewport *seen, const app *state)
{
    seen->route_only = true;
    if (seen->pane == race_pane(&state->race) && is_answered(state))
        inquiry_of(state)->asked->mark(seen, state);
    mark_cursor(seen, state->view.cursor);
}

static void draw_answer(pen *out, const app *state)
{
    const sliced_search *query = question_query(state);
    if (is_answered(state))
        inquiry_of(state)->asked->draw_answer(out, state);
    else
        pen_wrap(out, TONE_PLAIN, 0, "%s",
                 is_current(state) && query->outcome < 0 ? query->error.message : "Searching...");
    if (out->at.x > 0)
        pen_newline(out);
}

static void draw_answer_section(pen *out, const app *state)
{
    pen_heading(out, "%s", inquiry_of(state)->asked->name);
    draw_answer(out, state);
}

static size_t choose_sections(const app *state, bool is_roomy, section *chosen)
{
    (void)state;
    (void)is_roomy;
    chosen[0] = (section){draw_answer_section, 0};
    return 1;
}

static void draw_status(pen *out, const app *state)
{
    if (state->layout.panel.height > 0)
        pen_print(out, TONE_PLAIN, "%s", inquiry_of(state)->asked->usage);
    else
        draw_answer(out, state);
}

static void draw(frame *sheet, const app *state)
{
    draw_map_page(sheet, state,
                  &(map_drawing){.mark = mark,
                                 .choose_sections = choose_sections,
                                 .draw_status = draw_status,
                                 .status_is_urgent = true});
}

static void close_answer(app *self)
{
    inquiry *under_way = inquiry_of(self);
    if (under_way->state && under_way->asked->free_state)
        under_way->asked->free_state(under_way->state);
    tp_free(under_way->state);
    sliced_search_close(&under_way->query);
    self->view.inspecting = false;
}

static const page answer_page = {
    .keys = KEYS_QUESTION,
    .draw = draw,
    .take_mouse = take_mouse,
    .work = work,
    .state_size = sizeof(inquiry),
    .close = close_answer,
};

void ask_question(app *self, const question *asked)
{
    if (!app_open_page(self, &answer_page))
        return;
    *inquiry_of(self) = (inquiry){.asked = asked, .state = tp_allocate(1, asked->state_size)};
    self->view.overlay = OVERLAY_NONE;
    self->race.halted = false;
    if (!question_state(self)) {
        app_close_page(self);
        app_warn(self, "out of memory");
    }
}
