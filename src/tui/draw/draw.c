#include "tui/draw/draw.h"

#include <string.h>

/* False if it has a change to tell of, but no room. */
static bool draw_caption(frame *sheet, const app *state, int index)
{
    const bool has_focus = index == state->race.focus;
    const caption words = app_caption(state, index);
    pen out = pen_on(sheet, state->layout.captions[index], has_focus ? TONE_FOCUS : TONE_BAR);
    tacpath_point places[CAPTION_PARTS];
    caption_flow(&words, out.area.width, places);

    if (has_focus && state->race.count > 1)
        pen_print(&out, TONE_KEY, "▸");
    out.at = places[CAPTION_NAME];
    pen_print(&out, TONE_STRONG, "%s", words.name);
    pen_print(&out, TONE_ASIDE, "%s", words.paper_name);
    out.at = places[CAPTION_BOUND];
    pen_print(&out, TONE_ASIDE, "%s", words.bound);
    out.at = places[CAPTION_COUNT];
    pen_print(&out, TONE_PLAIN, "%s", words.count);
    out.at = places[CAPTION_RESULT];
    pen_print(&out, TONE_KEY, "%s",
              (int32_t)strlen(words.result) <= pen_room(&out) ? words.result : words.short_result);
    if (state->layout.has_safety && words.widths[CAPTION_SAFETY] > 0) {
        out.at = places[CAPTION_SAFETY];
        pen_print(&out, words.safety[0] ? TONE_PLAIN : TONE_ASIDE, "%s",
                  words.safety[0] ? words.safety : "length ?  exposure ?  danger ?");
    }
    const int32_t width = change_width(state, index);
    out.at.x += 2;
    if (width > 0 && width <= pen_room(&out))
        draw_change(&out, state->race.panes[index]);
    else if (width > 0)
        return false;
    return true;
}

void draw_map_page(frame *sheet, const app *state, const map_drawing *parts)
{
    const value_range range = draw_boards(sheet, state, parts);
    draw_panel(sheet, state, parts);
    bool owes_change = false;
    for (int index = 0; index < state->race.count; index++)
        owes_change |= !draw_caption(sheet, state, index) && index == state->race.focus;
    draw_map_footer(sheet, state, parts, range, owes_change);
}

void draw_screen(frame *sheet, const app *state)
{
    app_page(state)->draw(sheet, state);
    if (state->dialog.is_open)
        draw_dialog(sheet, state);
}
