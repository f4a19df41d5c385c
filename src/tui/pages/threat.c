/* The page of one threat's values, named as a scene names them. */
#include <stdio.h>

#include "base/array.h"
#include "base/number.h"
#include "base/text.h"
#include "tui/actions/tools.h"
#include "tui/draw/draw.h"

typedef enum value_kind { STRENGTH, RANGE, CONE, FACING, TURN, PAUSE } value_kind;

static const struct {
    const char *name, *meaning;
} values[] = {
    [STRENGTH] = {"strength", "The cost that it adds to its own cell"},
    [RANGE] = {"range", "The cells over which that falls to nothing"},
    [CONE] = {"cone", "How wide it sees, in degrees: 360 is all round"},
    [FACING] = {"facing", "The way it looks, in degrees clockwise from up"},
    [TURN] = {"turn", "Degrees a tick: any but 0 makes it a camera"},
    [PAUSE] = {"pause", "The ticks that it stands at each stop of its patrol"},
};

/* For all but the strength. */
static int32_t *whole_value(threat_state *threat, value_kind kind)
{
    int32_t *const members[] = {NULL,          &threat->range, &threat->width, &threat->facing,
                                &threat->turn, &threat->pause};
    return members[kind];
}

static tp_number_text value_text(const app *state, value_kind kind)
{
    threat_state threat = threat_state_of(state->document.map, state->editor.threat);
    return tp_format_number(kind == STRENGTH ? threat.strength : *whole_value(&threat, kind));
}

static bool parse_value(threat_state *threat, value_kind kind, tp_span text)
{
    int64_t whole;
    if (kind == STRENGTH)
        return tp_parse_number(text.text, text.length, &threat->strength);
    if (!tp_parse_integer(text.text, text.length, &whole) || whole < -INT32_MAX ||
        whole > INT32_MAX)
        return false;
    *whole_value(threat, kind) = (int32_t)whole;
    return true;
}

static void take_value(app *self, const char *answer)
{
    const value_kind kind = (value_kind)self->menu.selected;
    threat_state threat = threat_state_of(self->document.map, self->editor.threat);
    tacpath_error error;
    if (!parse_value(&threat, kind, tp_trim(tp_span_of(answer))))
        app_complain(self, kind == STRENGTH ? "type a number, such as 40" : "type a whole number");
    else if (edit_threat(self, threat, &error) < 0)
        app_complain(self, error.message);
    else if (threat.turn != 0 && threat.width == 360)
        app_say(self, "It sees all round, so its turning will not show until its cone is narrower");
}

static void choose(app *self)
{
    const value_kind kind = (value_kind)self->menu.selected;
    if (kind == PAUSE && threat_state_of(self->document.map, self->editor.threat).stop_count == 0)
        app_say(self, "It has no patrol: P draws one, on the map");
    else
        app_ask_text(self, values[kind].meaning, value_text(self, kind).text, take_value);
}

static void draw(frame *sheet, const app *state)
{
    const threat_state threat = threat_state_of(state->document.map, state->editor.threat);
    pen out = draw_title(sheet, threat.stop_count > 0 ? "Guard"
                                : threat.turn         ? "Camera"
                                                      : "Threat");
    pen_print(&out, TONE_ASIDE, "at %d,%d%s", threat.cell.x, threat.cell.y,
              threat.stop_count > 0 ? ", patrolling" : "");
    for (size_t stop = 0; stop < threat.stop_count && pen_room(&out) > 0; stop++)
        pen_print(&out, TONE_ASIDE, " %d,%d", threat.stops[stop].x, threat.stops[stop].y);
    const int32_t end = least(state->menu.count, state->menu.top + state->layout.list.height);
    for (int32_t row = state->menu.top; row < end; row++) {
        out = draw_row(sheet, state, row, state->layout.list.width);
        pen_print(&out, TONE_PLAIN, "%-10s", values[row].name);
        pen_print(&out, TONE_STRONG, "%-8s ", value_text(state, (value_kind)row).text);
        pen_print(&out, TONE_PLAIN, "%s", values[row].meaning);
    }
    draw_footer(sheet, state);
}

static const page threat_page = {
    .keys = KEYS_LIST,
    .draw = draw,
    .take_mouse = take_list_mouse,
    .choose = choose,
};

void open_threat(app *self, press key)
{
    (void)key;
    if (!choose_threat(self))
        return;
    put_tools_down(self);
    if (app_open_page(self, &threat_page))
        self->menu.count = (int32_t)TP_COUNT(values);
}
