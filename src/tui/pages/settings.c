/* The page of a map's tile values, hug levels, weights, switches and kinds of unit. */
#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "base/number.h"
#include "base/text.h"
#include "tui/actions/tools.h"
#include "tui/document/setting_text.h"
#include "tui/draw/draw.h"

enum {
    SET_TITLE,
    SET_TILE,
    SET_NEW_TILE,
    SET_BRUSH,
    SET_HUG,
    SET_WEIGHT,
    SET_OPAQUE,
    SET_SWITCH,
    SET_UNIT,
    SET_NEW_UNIT
};

static const char *const questions[] = {
    [SET_TITLE] = "The scene's title",
    [SET_TILE] = "The tile's terrain value, or 'wall', and its name",
    [SET_NEW_TILE] = "A character, its terrain value and its name, such as: m 9 mud",
    [SET_BRUSH] = "The value that the terrain brush paints",
    [SET_HUG] = "The extra cost 1, 2, 3... cells from a wall, such as: 9 6 3",
    [SET_WEIGHT] = "The layer's weight",
    [SET_OPAQUE] = "The tiles that threats cannot see through, such as: # f",
    [SET_UNIT] = "The unit's size N, tile C VALUE|wall and weight LAYER W; 'none' removes it",
    [SET_NEW_UNIT] = "A name and its settings, such as: tank size 3 weight threat 0.25 tile f wall",
};

static setting_text tile_text(const tacpath_map *map, char tile)
{
    setting_text value;
    double terrain = 0;
    const char *name = "";
    const bool is_wall = tacpath_map_get_legend(map, tile, &terrain, &name) == TACPATH_TILE_WALL;
    snprintf(value.text, sizeof value.text, "%s%s%s",
             is_wall ? "wall" : tp_format_number(terrain).text, *name ? " " : "", name);
    return value;
}

static bool is_in_legend(const tacpath_map *map, int tile)
{
    return tacpath_map_get_legend(map, (char)tile, NULL, NULL) != TACPATH_TILE_UNKNOWN;
}

static setting_text opaque_text(const tacpath_map *map)
{
    setting_text value = {""};
    size_t length = 0;
    for (int tile = '!'; tile <= '~'; tile++)
        if (is_in_legend(map, tile) && tacpath_map_get_opaque(map, (char)tile))
            length += (size_t)snprintf(value.text + length, sizeof value.text - length, "%s%c",
                                       length ? " " : "", tile);
    return value;
}

static setting_text value_text(const app *self, int kind, size_t index)
{
    const tacpath_map *map = self->document.map;
    setting_text value = {""};
    size_t count = 0;
    const double *levels = tacpath_map_get_hug(map, &count);
    if (kind == SET_TILE)
        return tile_text(map, (char)index);
    if (kind == SET_UNIT)
        return unit_text(map, tacpath_map_unit_name(map, index));
    if (kind == SET_OPAQUE)
        return opaque_text(map);
    if (kind == SET_TITLE)
        tp_safe_text(value.text, sizeof value.text, tacpath_map_get_text(map, TACPATH_TEXT_TITLE));
    else if (kind == SET_SWITCH)
        snprintf(value.text, sizeof value.text, "%s",
                 tacpath_map_get_switch(map, (tacpath_switch)index) ? "on" : "off");
    else if (kind == SET_BRUSH || kind == SET_WEIGHT)
        snprintf(value.text, sizeof value.text, "%s",
                 tp_format_number(kind == SET_BRUSH ? self->editor.own_terrain
                                                    : tacpath_map_get_weight(
                                                          map, tacpath_map_layer_name(map, index)))
                     .text);
    for (size_t level = 0, length = 0; kind == SET_HUG && level < count; level++)
        length += (size_t)snprintf(value.text + length, sizeof value.text - length, "%s%s",
                                   level ? " " : "", tp_format_number(levels[level]).text);
    return value;
}

static void add_setting(app *self, int kind, size_t index, const char *label, const char *name)
{
    char text[96];
    snprintf(text, sizeof text, "%s%s", label, name);
    const setting_text value = value_text(self, kind, index);
    app_add_item(self, kind, index, text,
                 value.text[0] || kind == SET_NEW_TILE || kind == SET_NEW_UNIT ? value.text
                                                                               : "none");
}

static tacpath_status set_tile(app *self, char tile, tp_span rest, tacpath_error *error)
{
    const tp_span value = tp_next_word(&rest);
    change wanted = {.kind = CHANGE_LEGEND, .index = (unsigned char)tile};
    wanted.legend.kind = tp_span_is(value, "wall") ? TACPATH_TILE_WALL : TACPATH_TILE_TERRAIN;
    if (wanted.legend.kind == TACPATH_TILE_TERRAIN &&
        parse_setting(value, &wanted.legend.terrain, error) < 0)
        return error->status;
    /* A value alone keeps the name. */
    if (tp_trim(rest).length > 0 && !(wanted.text = tp_copy_span(tp_trim(rest))))
        return tp_fail_memory(error);
    return edit_map(self, wanted, error);
}

static tacpath_status set_hug(app *self, const char *answer, tacpath_error *error)
{
    setting_text words;
    snprintf(words.text, sizeof words.text, "%s", answer);
    for (char *comma = words.text; (comma = strchr(comma, ','));)
        *comma = ' ';
    change wanted = {.kind = CHANGE_HUG, .numbers = tp_allocate(strlen(answer), sizeof(double))};
    if (!wanted.numbers)
        return tp_fail_memory(error);
    tp_span rest = tp_span_of(words.text);
    for (tp_span word; (word = tp_next_word(&rest)).length > 0 && !tp_span_is(word, "none");) {
        if (parse_setting(word, &wanted.numbers[wanted.index++], error) < 0) {
            change_discard(&wanted);
            return error->status;
        }
    }
    return edit_map(self, wanted, error);
}

static tacpath_status set_opaque(app *self, const char *tiles, tacpath_error *error)
{
    const tacpath_map *map = self->document.map;
    if (tp_span_is(tp_trim(tp_span_of(tiles)), "none"))
        tiles = "";
    tp_span rest = tp_span_of(tiles);
    for (tp_span word; (word = tp_next_word(&rest)).length > 0;)
        if (word.length > 1 || !is_in_legend(map, *word.text))
            return tp_fail(
                error, TACPATH_ERROR_ARGUMENT,
                "'%.*s' is not a tile of this map: give each tile's character, with spaces between",
                TP_QUOTE(word));
    history_begin_group(&self->document.history);
    for (int tile = '!'; tile <= '~'; tile++) {
        const change wanted = {
            .kind = CHANGE_OPAQUE, .index = (size_t)tile, .on = strchr(tiles, tile) != NULL};
        if (is_in_legend(map, tile) && wanted.on != tacpath_map_get_opaque(map, (char)tile) &&
            edit_more(self, wanted, error) < 0)
            return error->status;
    }
    return TACPATH_OK;
}

static tacpath_status set_unit(app *self, tp_span name, tp_span settings, tacpath_error *error)
{
    const tacpath_map *map = self->document.map;
    const bool removes = tp_span_is(tp_trim(settings), "none");
    unit_state unit;
    change wanted;
    if (unit_parse(&unit, map, name, removes ? tp_span_of("") : settings, error) < 0 ||
        change_read_units(map, &wanted, error) < 0)
        return error->status;
    size_t place = 0;
    while (place < wanted.index && !tp_span_is(name, wanted.units[place].name))
        place++;
    wanted.index += place == wanted.index;
    wanted.units[place] = unit;
    if (removes)
        memmove(&wanted.units[place], &wanted.units[place + 1],
                (--wanted.index - place) * sizeof unit);
    return edit_map(self, wanted, error);
}

static tacpath_status set(app *self, const menu_item *item, const char *answer,
                          tacpath_error *error)
{
    tp_span text = tp_trim(tp_span_of(answer));
    change wanted = {.index = item->index};
    switch (item->kind) {
    case SET_TILE:
        return set_tile(self, (char)item->index, text, error);
    case SET_NEW_TILE: {
        const tp_span tile = tp_next_word(&text);
        return tile.length == 1 ? set_tile(self, *tile.text, text, error)
                                : tp_fail(error, TACPATH_ERROR_ARGUMENT,
                                          "start with one ASCII character and a space");
    }
    case SET_BRUSH:
        self->editor.brush = 2;
        return parse_setting(text, &self->editor.own_terrain, error);
    case SET_HUG:
        return set_hug(self, answer, error);
    case SET_UNIT:
        return set_unit(self, tp_span_of(tacpath_map_unit_name(self->document.map, item->index)),
                        text, error);
    case SET_NEW_UNIT: {
        const tp_span name = tp_next_word(&text);
        return set_unit(self, name, text, error);
    }
    case SET_OPAQUE:
        return set_opaque(self, answer, error);
    case SET_WEIGHT:
        wanted.kind = CHANGE_WEIGHT;
        return parse_setting(text, &wanted.weight, error) < 0 ? error->status
                                                              : edit_map(self, wanted, error);
    case SET_SWITCH:
        wanted.kind = CHANGE_SWITCH;
        wanted.on = !tacpath_map_get_switch(self->document.map, (tacpath_switch)item->index);
        return edit_map(self, wanted, error);
    default:
        wanted.kind = CHANGE_TITLE;
        wanted.text = tp_copy_span(text);
        return wanted.text ? edit_map(self, wanted, error) : tp_fail_memory(error);
    }
}

static void take_setting(app *self, const char *answer)
{
    const int32_t selected = self->menu.selected;
    tacpath_error error;
    if (set(self, &self->menu.items[selected], answer, &error) < 0) {
        app_complain(self, error.message);
        return;
    }
    open_settings(self, (press){0, 1});
    self->menu.selected = selected;
}

static void choose(app *self)
{
    const menu_item *item = &self->menu.items[self->menu.selected];
    if (item->kind == SET_SWITCH)
        take_setting(self, "");
    else
        app_ask_text(self, questions[item->kind], value_text(self, item->kind, item->index).text,
                     take_setting);
}

static void draw(frame *sheet, const app *state)
{
    pen out = draw_title(sheet, "Costs of this map");
    pen_print(&out, TONE_ASIDE, "a cell costs 1 + the sum of weight x layer");
    draw_list(sheet, state, state->layout.list.width, TONE_STRONG);
    draw_footer(sheet, state);
}

static const page settings_page = {
    .keys = KEYS_LIST,
    .draw = draw,
    .take_mouse = take_list_mouse,
    .choose = choose,
};

void open_settings(app *self, press key)
{
    (void)key;
    const tacpath_map *map = self->document.map;
    put_tools_down(self);
    if (!app_open_page(self, &settings_page))
        return;
    if (tacpath_map_has_tiles(map)) {
        for (int tile = '!'; tile <= '~'; tile++) {
            const tacpath_tile_kind kind = tacpath_map_get_legend(map, (char)tile, NULL, NULL);
            if (kind == TACPATH_TILE_TERRAIN || (tile == '.' && kind != TACPATH_TILE_UNKNOWN))
                add_setting(self, SET_TILE, (size_t)tile, "tile ", (char[]){(char)tile, '\0'});
        }
        add_setting(self, SET_NEW_TILE, 0, "another tile...", "");
    } else {
        add_setting(self, SET_BRUSH, 0, "terrain brush", "");
    }
    add_setting(self, SET_HUG, 0, "hug levels", "");
    for (size_t layer = 0; tacpath_map_layer_name(map, layer); layer++)
        add_setting(self, SET_WEIGHT, layer, "weight of ", tacpath_map_layer_name(map, layer));
    add_setting(self, SET_SWITCH, TACPATH_SWITCH_SIGHT, "walls block sight", "");
    add_setting(self, SET_OPAQUE, 0, "opaque tiles", "");
    add_setting(self, SET_SWITCH, TACPATH_SWITCH_NORMALIZE, "normalize layers", "");
    add_setting(self, SET_TITLE, 0, "title", "");
    for (size_t unit = 0; tacpath_map_unit_name(map, unit); unit++)
        add_setting(self, SET_UNIT, unit, "unit ", tacpath_map_unit_name(map, unit));
    add_setting(self, SET_NEW_UNIT, 0, "another unit...", "");
}
